"""The demangler, on names that clang mangles and on broken ones."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.opencl import to_ir
from support.opencl_header import HALVES

from spvbackend.dialects import demangle as kinds
from spvbackend.dialects import source_types
from spvbackend.dialects.demangle import base_name, demangle
from spvbackend.ir import types

MATRIX_CHAIN = (
    "_Z19__spirv_AccessChainIffLm8ELm16ELN5__spv9MatrixUseE2ELNS0_5Scope4FlagE3EEPT_"
    "PPNS0_28__spirv_CooperativeMatrixKHRIT0_XT4_EXT1_EXT2_EXT3_EEEm"
)


def spell(node):
    inner = [spell(child) for child in node.children]
    if node.kind == kinds.POINTER:
        return inner[0] + "*"
    if node.kind == kinds.QUALIFIED:
        return f"{node.name} {inner[0]}"
    if node.kind == kinds.VECTOR:
        return f"{inner[0]}{node.number}"
    if node.kind == kinds.LITERAL:
        return str(node.number)
    return node.name + (f"<{', '.join(inner)}>" if inner else "")


def params(symbol):
    return ", ".join(map(spell, demangle(symbol).params))


@pytest.mark.parametrize(
    ("declared", "wanted"),
    [
        ("void", ""),
        ("char, uchar, ushort, long, half, double", "char, uchar, ushort, long, half, double"),
        ("float4, global float4 *, float4", "float4, AS1 float4*, float4"),
        ("int2, uint2, int2, uint2", "int2, uint2, int2, uint2"),
        (
            "const local uchar3 *, uchar3, const local uchar3 *",
            "AS3 const uchar3*, uchar3, AS3 const uchar3*",
        ),
        (
            "volatile global atomic_uint *, uint4, uint4, memory_order, memory_order",
            "AS1 volatile _Atomic uint*, uint4, uint4, memory_order, memory_order",
        ),
        (
            "read_only image2d_array_t, sampler_t, float2, float2",
            "ocl_image2d_array_ro, ocl_sampler, float2, float2",
        ),
    ],
)
def test_what_clang_mangles(declared, wanted):
    named = (
        "void" if declared == "void" else re.sub(r",|$", lambda m: f" a{m.start()}{m[0]}", declared)
    )
    ir = to_ir(f"{HALVES}__attribute__((overloadable)) void probe({named}) {{}}")
    symbol = re.search(r"@(_Z\w+)", ir)[1]
    assert (base_name(symbol), params(symbol)) == ("probe", wanted)


def test_a_template_gives_its_result_and_resolves_its_parameters():
    symbol = "_Z17__spirv_ImageReadIDv4_j14ocl_image2d_roDv2_iET_T0_T1_"
    assert spell(demangle(symbol).result) == "uint4"
    assert params(symbol) == "ocl_image2d_ro, int2"


def test_a_matrix_of_sycl():
    pointer, index = demangle(MATRIX_CHAIN).params
    matrix = types.target_type("spirv.CooperativeMatrixKHR", (types.F32,), (3, 8, 16, 2))
    assert source_types.pointee_type(pointer) is matrix
    assert source_types.is_unsigned(index)


@pytest.mark.parametrize(
    ("symbol", "name", "wanted"),
    [
        ("printf", "printf", ""),
        ("_ZN2ns3sinEf", "_ZN2ns3sinEf", ""),
        ("_Z99short", "_Z99short", ""),
        ("_Z3maxjj.1", "max", "uint, uint"),
        ("_Z3maxjS7_", "max", "uint"),
        ("_Z3maxi" + "P" * 5000 + "i", "max", "int"),
    ],
    ids=range(6),
)
def test_reading_stops_at_what_is_unreadable(symbol, name, wanted):
    assert (demangle(symbol).name, params(symbol)) == (name, wanted)


@given(st.integers(23, len(MATRIX_CHAIN)), st.text("PKUNSTILXJEFADvijf_0139.", max_size=12))
def test_damage_keeps_the_name(at, text):
    found = demangle(MATRIX_CHAIN[:at] + text + MATRIX_CHAIN[at:])
    assert found.name == "__spirv_AccessChain"
    for node in found.params:
        assert isinstance(source_types.pointee_type(node), types.Type | None)
