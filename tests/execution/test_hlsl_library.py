"""HLSL's functions as clang spells them, with its own overload suffixes."""

import re

import numpy as np
import pytest
from support.oracles import build, tool
from support.shaders import from_hlsl
from support.vulkan import run

LEVELS = pytest.mark.parametrize("level", ["-Od", "-O3"])
DECLARATION = re.compile(r"^(?:__attribute__\S+ )?(\w+) (\w+)\((.*)\);", re.M)
SCALAR_OR_THREE = re.compile(r"void|bool3?|half3?|float3?|double3?|u?int(16_t|64_t)?3?")


def overloads():
    """The result, name and parameters of what clang declares for scalars and vectors of three."""
    (header,) = tool("clang").parents[1].glob("lib/clang/*/include/hlsl_alias_intrinsics_gen.inc")
    for result, name, listed in DECLARATION.findall(header.read_text()):
        parameters = [item.split()[0] for item in listed.split(",") if item]
        if all(SCALAR_OR_THREE.fullmatch(ty) for ty in parameters):
            yield result, name, parameters


@LEVELS
def test_every_function_that_clang_declares_gives_a_valid_module(level):
    lines = []
    for at, (result, name, parameters) in enumerate(overloads()):
        operands = [f"io.Load<{ty}>({32 * n})" for n, ty in enumerate(parameters)]
        call = f"{name}({', '.join(operands)})"
        # Only a pixel shader can clip, and clang refuses its own signed reversebits.
        if name != "clip" and not (name == "reversebits" and result.startswith("int")):
            lines.append(f"{call};" if result == "void" else f"out_.Store({32 * at}, {call});")
    assert len(lines) > 500
    source = "ByteAddressBuffer io; RWByteAddressBuffer out_; [numthreads(4, 1, 1)] void main() {"
    ir = from_hlsl(source + "\n".join(lines) + "}", level, "cs_6_6", "-enable-16bit-types")
    assert "PackHalf2x16" in build(ir, verify_each=False).assembly


@LEVELS
def test_floats_to_the_bits_of_halves_and_back(level):
    source = """
        RWStructuredBuffer<uint> io : register(u0);
        float at(uint i) { return __builtin_bit_cast(float, io[i]); }
        [numthreads(1, 1, 1)] void main() {
          uint3 three = f32tof16(float3(at(1), at(2), at(3)));
          io[0] = f32tof16(at(0));
          io[1] = three.x, io[2] = three.y, io[3] = three.z;
          io[4] = f16tof32(three).y;
        }"""
    given = np.array([1, -0.375, 2048, 65504, 0], np.float32).view(np.uint32)
    found = run(build(from_hlsl(source, level)).binary, {0: given})[0]
    assert list(found) == [0x3C00, 0xB600, 0x6800, 0x7BFF, 2048]
