"""Illegal types where they must be one value or some bytes: across calls, and in memory."""

from functools import reduce

import numpy as np
import pytest
from support import opencl, vulkan
from support.oracles import OPENCL, VULKAN, build
from support.programs import I32, WORDS_ONLY, Program, Value, parse_type
from support.shaders import Shader

TYPES = "i1 i5 i24 i47 i64 i128 i200 1xi32 5xi8 100xi16 11xi1 3xi13 2xi128 bfloat 6xfloat".split()
DEVICES = {"vulkan": {}, "opencl": {}, "words": {"capabilities": WORDS_ONLY}}


def check(program, device):
    program.check(device.replace("words", "vulkan"), opt_level=0, **DEVICES[device])


@pytest.mark.parametrize("device", DEVICES)
def test_arguments_and_results(device):
    p = Program(8)
    for ty in map(parse_type, TYPES):
        callee, pair = f"@wrap.{ty.mangled}", f"{{i32, [1 x {ty}]}}"
        p.globals[callee] = f"""
            define internal {pair} {callee}(i32 %id, {ty} %x, {ty} %y) noinline {{
              %odd = trunc i32 %id to i1
              %chosen = select i1 %odd, {ty} %x, {ty} %y
              %pair = insertvalue {pair} poison, {ty} %chosen, 1, 0
              ret {pair} %pair
            }}"""
        result = p.value(pair, f"call {pair} {callee}(i32 %id, {p.input(ty)}, {p.input(ty)})")
        p.output(p.value(ty, f"extractvalue {result}, 1, 0"))
    check(p, device)


@pytest.mark.parametrize("device", DEVICES)
def test_members_of_a_variable(device):
    p = Program(8)
    types = [parse_type(name) for name in TYPES]
    struct = f"{{{', '.join(map(str, types))}}}"
    p.do(f"%two = alloca [2 x {struct}]")
    p.do(f"store [2 x {struct}] zeroinitializer, ptr %two")
    written, read = p.op("and", Value(I32, "%id"), 1), p.op("lshr", Value(I32, "%id"), 2)
    for at, ty in enumerate(types):
        member = p.value("ptr", f"getelementptr {struct}, ptr %two, {written}, i32 {at}")
        p.do(f"store {p.input(ty)}, {member}")
    whole = p.value("ptr", f"getelementptr {struct}, ptr %two, {read}")
    whole = p.value(struct, f"load {struct}, {whole}")
    for at, ty in enumerate(types):
        p.output(p.value(ty, f"extractvalue {whole}, {at}"))
    check(p, device)


def test_a_kernel_sees_the_bytes_that_llvm_lays_out():
    """A store of an i24 writes three bytes, and a vector of i1 is packed."""
    source = """
        %S = type { i1, <5 x i8>, i24, <10 x i1>, i128, <2 x i12>, bfloat }
        @table = internal addrspace(2) constant [2 x %S] [%S zeroinitializer, %S {
          i1 true, <5 x i8> <i8 1, i8 2, i8 3, i8 4, i8 5>, i24 u0xABCDEF,
          <10 x i1> <i1 1, i1 0, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 1>,
          i128 u0x0F0E0D0C0B0A09080706050403020100, <2 x i12> <i12 u0x123, i12 u0x456>,
          bfloat 1.0 }]
        define spir_kernel void @copy(ptr addrspace(1) %out, i32 %i) {
          %at = getelementptr [2 x %S], ptr addrspace(2) @table, i32 0, i32 %i
          %s = load %S, ptr addrspace(2) %at
          store %S %s, ptr addrspace(1) %out
          ret void
        }"""
    out, _ = opencl.run(build(source, OPENCL).binary, "copy", [np.full(48, 255, "u1"), np.int32(1)])
    assert out.tobytes().hex(" ", 8).split() == [
        "01ffffffffffffff", "0102030405ffffff", "efcdabff0502ffff",
        "0001020304050607", "08090a0b0c0d0e0f", "236145ff803fffff",
    ]  # fmt: skip


@pytest.mark.parametrize("name, dtype", [("i16", "u2"), ("i64", "u8"), ("<2 x i64>", "u8")])
def test_buffers_of_a_width_that_the_device_cannot_compute_in(name, dtype):
    shader = Shader(size="2,1,1")
    x = shader.load(name, 0, shader.thread())
    shader.store(shader.value(name, f"mul {x}, {x.split()[-1]}"), 0, shader.thread())
    given = np.array([0x123456789, 2**64 - 3, 7, 2**32], "u8").astype(dtype)[
        : 4 if "<" in name else 2
    ]
    binary = build(str(shader), VULKAN, capabilities=WORDS_ONLY).binary
    assert vulkan.run(binary, {0: given.copy()})[0].tolist() == (given * given).tolist()


@pytest.mark.parametrize("device", ["vulkan", "words"])
def test_wave_operations(device):
    p = Program(8)
    long, narrow, matrix = [p.input(parse_type(name)) for name in ("i64", "i16", "6xi32")]
    p.output(p.call("spv.wave.reduce.xor", long.type, long))
    p.output(p.call("spv.wave.reduce.sum", narrow.type, narrow))
    p.output(p.call("spv.wave.reduce.or", matrix.type, matrix))
    rows = p.samples()
    longs, narrows, matrices = zip(*rows, strict=True)
    expected = [reduce(int.__xor__, longs), sum(narrows) % 2**16, reduce(int.__or__, matrices)]
    assert p.run("vulkan", rows, **DEVICES[device])[0] == [expected] * 8
