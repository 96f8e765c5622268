"""Every overload in clang's opencl-c.h becomes valid SPIR-V, and none is left as an import."""

import re

import pytest
from support.opencl import to_ir
from support.opencl_header import FLAGS, HALVES, IMPORTED, declarations
from support.oracles import build

NEEDED = (
    "SPV_INTEL_bfloat16_conversion", "SPV_INTEL_subgroup_buffer_prefetch", "SPV_INTEL_subgroups",
    "SPV_INTEL_split_barrier", "SPV_KHR_shader_clock", "SPV_KHR_subgroup_rotate",
)  # fmt: skip
OPTIONAL = (
    "SPV_EXT_shader_atomic_float16_add", "SPV_EXT_shader_atomic_float_add",
    "SPV_EXT_shader_atomic_float_min_max", "SPV_KHR_bit_instructions",
    "SPV_KHR_integer_dot_product",
)  # fmt: skip


def wrapper(number, declaration):
    result, name, params = declaration
    arguments = [f"a{index}" for index in range(len(params))]
    spelt = ", ".join(f"{ty} {argument}" for ty, argument in zip(params, arguments, strict=True))
    if "clustered" in name:
        arguments[-1] = "4"
    return f"{result} f{number}({spelt}) {{ return {name}({', '.join(arguments)}); }}\n"


def writes_a_level(declaration):
    """OpenCL allows a Lod on OpImageWrite, but spirv-val does not know."""
    return declaration.name.startswith("write_image") and len(declaration.params) == 4


def check(wanted, version, bits, extensions):
    source = "".join(
        wrapper(number, each)
        for number, each in enumerate(wanted)
        if not each.name.startswith(IMPORTED) and not writes_a_level(each)
    )
    ir = to_ir(HALVES + source, *FLAGS, f"-cl-std={version}", "-O1", target=f"spirv{bits}")
    binary = build(ir, f"spirv{bits}-unknown-unknown", extensions=extensions).binary
    assert not re.findall(rb"_Z[0-9]+\w+", binary)


def test_opencl_3():
    assert len(declarations()) > 13000
    check(declarations(), "CL3.0", 64, NEEDED + OPTIONAL)


@pytest.mark.parametrize("version", ["CL1.2", "CL2.0"])
def test_what_older_versions_declare_otherwise(version):
    newer = set(declarations())
    check([each for each in declarations(version) if each not in newer], version, 64, NEEDED)


def test_32_bits_and_no_optional_extension():
    sensitive = r"atom|get_|async|vload|vstore|work_group|bit|dot|ndrange|prefetch|.*image"
    wanted = [each for each in declarations() if re.match(sensitive, each.name)]
    check([each for each in wanted if not has_half_or_word_atomic(each)], "CL3.0", 32, NEEDED)


def has_half_or_word_atomic(declaration):
    """The first need an extension, and the header declares the second only for 64 bits."""
    return re.search(r"atomic_(half|u?intptr_t)", " ".join(declaration.params))
