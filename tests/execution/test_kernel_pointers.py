"""Kernels address the bytes that the module's data layout says, whatever types are deduced."""

import random
import struct

import numpy as np
import pytest
from support.opencl import run, to_ir
from support.oracles import OPENCL, build

P = "ptr addrspace(1)"
# A source type, further indices, the type's size, and the offset that the indices add.
STEPS = [
    ("i8", "", 1, 0),
    ("i32", "", 4, 0),
    ("[4 x i8]", "", 4, 0),
    ("ptr", "", 8, 0),
    ("<3 x i16>", ", i32 2", 8, 4),
    ("[3 x i16]", ", i64 1", 6, 2),
    ("{ i8, i32, [2 x i16] }", ", i32 2, i64 1", 12, 10),
    ("<{ i8, i32, i16 }>", ", i32 2", 7, 5),
    ("{ i8, [0 x i32] }", ", i32 1, i64 1", 4, 8),
]
SIZE = 1024


def wander(seed):
    """A kernel that stores through random pointers, and the bytes that it leaves."""
    rng = random.Random(seed)
    memory = bytearray(SIZE)
    lines = ["%slot = alloca { i8, ptr addrspace(1) }", f"%p = getelementptr i8, {P} %in, i64 512"]
    pointers = {"%p": 512}
    for n in range(60):
        (base, offset), other = rng.choice(list(pointers.items())), rng.choice(list(pointers))
        way = rng.randrange(7)
        if way < 3:
            source, indices, size, added = rng.choice(STEPS)
            index, number = rng.choice(
                [("%one", 1), ("%minus", -1), ("0", 0), ("3", 3), ("-2", -2)]
            )
            offset += number * size + added
            lines.append(f"%p{n} = getelementptr {source}, {P} {base}, i16 {index}{indices}")
        elif way == 3:
            lines.append(f"%p{n} = select i1 %yes, {P} {base}, {P} {other}")
        elif way == 4:
            lines.append(f"%p{n} = call {P} @same({P} {base})")
        elif way == 5:
            lines.append(f"%m{n} = getelementptr i8, ptr %slot, i64 8")
            lines.append(f"store {P} {base}, ptr %m{n}")
            lines.append(f"%s{n} = load {{ i8, {P} }}, ptr %slot")
            lines.append(f"%p{n} = extractvalue {{ i8, {P} }} %s{n}, 1")
        else:
            lines.append(f"%g{n} = addrspacecast {P} {base} to ptr addrspace(4)")
            lines.append(f"%p{n} = addrspacecast ptr addrspace(4) %g{n} to {P}")
        width = rng.choice([1, 2, 4, 8])
        if 0 <= offset <= SIZE - width:
            pointers[f"%p{n}"] = offset
            value = rng.getrandbits(8 * width)
            lines.append(f"store i{8 * width} {value}, {P} %p{n}, align 1")
            memory[offset : offset + width] = value.to_bytes(width, "little")
    body = "\n".join(lines)
    source = f"""
        define spir_kernel void @k{seed}({P} %in, i16 %one) {{
          %minus = sub i16 0, %one
          %yes = icmp eq i16 %one, 1
          {body}
          ret void
        }}"""
    return source, bytes(memory)


@pytest.mark.parametrize("level", [0, 2])
def test_random_pointers_reach_the_right_bytes(level):
    kernels = [wander(seed) for seed in range(6)]
    same = f"define {P} @same({P} %p) {{\nret {P} %p\n}}"
    binary = build(
        "\n".join([same, *[text for text, _ in kernels]]), OPENCL, opt_level=level
    ).binary
    for seed, (_, expected) in enumerate(kernels):
        memory, _ = run(binary, f"k{seed}", [np.zeros(SIZE, np.uint8), np.int16(1)])
        assert memory.tobytes() == expected


def test_data_layout_that_differs_from_opencl_s():
    source = """
        target datalayout = "e-i64:32-f64:32-v96:32"
        %s = type { i32, i64, [2 x { i16, double }], <3 x float>, i8 }
        @g = addrspace(2) constant %s {
          i32 1, i64 2, [2 x { i16, double }] [{ i16, double } { i16 3, double 4.0 },
          { i16, double } zeroinitializer], <3 x float> <float 5.0, float 6.0, float 7.0>, i8 8 }
        define spir_kernel void @k(ptr addrspace(1) %out) {
          %copy = alloca %s
          %first = load %s, ptr addrspace(2) @g
          store %s %first, ptr %copy
          %member = getelementptr %s, ptr %copy, i32 0, i32 2, i32 1, i32 1
          store double 9.0, ptr %member
          %second = load %s, ptr %copy
          %next = getelementptr %s, ptr addrspace(1) %out, i32 1
          store %s %second, ptr addrspace(1) %next
          ret void
        }"""
    expected = struct.pack("<52xiqh2xdh2xd3fb3x", 1, 2, 3, 4, 0, 9, 5, 6, 7, 8)
    (memory,) = run(build(source, OPENCL, opt_level=0).binary, "k", [np.zeros(104, np.uint8)])
    assert memory.tobytes() == expected


def test_constant_that_is_too_long_for_one_instruction():
    table = [index * 7 % 251 for index in range(70000)]
    members = ", ".join(f"i8 {value}" for value in table)
    source = f"""
        @table = addrspace(2) constant [70000 x i8] [{members}]
        define spir_kernel void @k(ptr addrspace(1) %data) {{
          %indices = load <4 x i32>, ptr addrspace(1) %data
          %at = getelementptr [70000 x i8], ptr addrspace(2) @table, i32 0, <4 x i32> %indices
          %x = call <4 x i8> @llvm.masked.gather.v4i8.v4p2(<4 x ptr addrspace(2)> %at, i32 1,
            <4 x i1> splat (i1 true), <4 x i8> poison)
          %wide = zext <4 x i8> %x to <4 x i32>
          store <4 x i32> %wide, ptr addrspace(1) %data
          ret void
        }}
        declare <4 x i8> @llvm.masked.gather.v4i8.v4p2(<4 x ptr addrspace(2)>, i32,
          <4 x i1>, <4 x i8>)
        """
    indices = [1, 65531, 65532, 69999]
    (found,) = run(build(source, OPENCL).binary, "k", [np.array(indices, np.int32)])
    assert list(found) == [table[index] for index in indices]


def test_addresses_in_initializers_and_globals_in_address_space_zero():
    source = """
        @a = addrspace(2) constant i32 3
        @b = addrspace(2) constant [2 x i32] [i32 4, i32 5]
        @table = addrspace(2) constant [2 x ptr addrspace(2)] [ptr addrspace(2) @a,
          ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @b, i64 4)]
        @factors = private constant [2 x i32] [i32 10, i32 100]
        define spir_kernel void @k(ptr addrspace(1) %data) {
          %id = call i64 @_Z13get_global_idj(i32 0)
          %row = getelementptr ptr addrspace(2), ptr addrspace(2) @table, i64 %id
          %pointer = load ptr addrspace(2), ptr addrspace(2) %row
          %x = load i32, ptr addrspace(2) %pointer
          %factor = getelementptr i32, ptr @factors, i64 %id
          %y = load i32, ptr %factor
          %product = mul i32 %x, %y
          %out = getelementptr i32, ptr addrspace(1) %data, i64 %id
          store i32 %product, ptr addrspace(1) %out
          ret void
        }
        declare i64 @_Z13get_global_idj(i32)"""
    (found,) = run(build(source, OPENCL).binary, "k", [np.zeros(2, np.int32)], size=(2,))
    assert list(found) == [30, 500]


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_driver_takes_loop_controls_and_annotations(level):
    source = """
        kernel void k(global int *data, int n) {
          int sum __attribute__((annotate("total"))) = 0;
          #pragma unroll 2
          for (int i = 0; i < n; i++) {
            #pragma nounroll
            for (int j = 0; j < i; j++) {
              if (data[j] < 0) break;
              sum += data[j] * i;
            }
          }
          data[0] = sum;
        }"""
    result = build(to_ir(source, level), OPENCL)
    assert "OpLoopMerge" in result.assembly
    found, _ = run(result.binary, "k", [np.array([1, 2, 3, -1, 5], np.int32), np.int32(6)])
    assert found[0] == sum(i * sum([1, 2, 3][:i]) for i in range(6))


@pytest.mark.parametrize("level", [0, 2])
def test_generic_pointers_to_constant_memory_are_passed_on(level):
    source = """
        @table = addrspace(2) constant [4 x i32] [i32 1, i32 20, i32 300, i32 4000]
        @last = addrspace(1) global GENERIC addrspacecast (
          ptr addrspace(2) getelementptr (i32, ptr addrspace(2) @table, i64 3) to GENERIC)
        define internal i32 @read({ GENERIC } %first, GENERIC %p, GENERIC %q) noinline {
          %f = extractvalue { GENERIC } %first, 0
          %x = load i32, GENERIC %f
          %y = load i32, GENERIC %p
          %sum = add i32 %x, %y
          %same = icmp eq GENERIC %p, %q
          %result = select i1 %same, i32 -1, i32 %sum
          ret i32 %result
        }
        define spir_kernel void @k(ptr addrspace(1) %data) {
          %id = call i64 @_Z13get_global_idj(i32 0)
          %at = getelementptr i32, ptr addrspace(2) @table, i64 %id
          %p = addrspacecast ptr addrspace(2) %at to GENERIC
          %q = load GENERIC, ptr addrspace(1) @last
          %x = call i32 @read({ GENERIC } {
            GENERIC addrspacecast (ptr addrspace(2) @table to GENERIC) }, GENERIC %p, GENERIC %q)
          %out = getelementptr i32, ptr addrspace(1) %data, i64 %id
          store i32 %x, ptr addrspace(1) %out
          ret void
        }
        declare i64 @_Z13get_global_idj(i32)""".replace("GENERIC", "ptr addrspace(4)")
    binary = build(source, OPENCL, opt_level=level).binary
    (found,) = run(binary, "k", [np.zeros(4, np.int32)], size=(4,))
    assert list(found) == [2, 21, 301, -1]


@pytest.mark.parametrize(
    ("declared", "layout"), [("<3 x i32>", "<3I"), ("<3 x i64>", "<3Q"), ("[3 x i16]", "<3H")]
)
def test_built_in_variable_has_the_bytes_of_its_declared_type(declared, layout):
    sizes = (258, 3, 5)
    memory = struct.pack(layout, *sizes)
    loads = [
        (ty, size, offset)
        for ty, size in (("i8", 1), ("i16", 2), ("i32", 4), ("i64", 8), ("<2 x i32>", 8))
        for offset in range(0, len(memory) - size + 1, size)
    ]
    lines, expected = [], b""
    for n, (ty, size, offset) in enumerate(loads * 2):
        lines += [
            f"%late{n} = add i32 %zero, {offset}",
            f"%p{n} = getelementptr i8, {P} @size, i32 {offset if n < len(loads) else f'%late{n}'}",
            f"%x{n} = load {ty}, {P} %p{n}",
            f"%q{n} = getelementptr i64, {P} %out, i32 {n}",
            f"store {ty} %x{n}, {P} %q{n}",
        ]
        expected += memory[offset : offset + size].ljust(8, b"\0")
    body = "\n".join(lines)
    source = f"""
        @size = external addrspace(1) constant {declared}, !spirv.Decorations !{{!0}}
        define spir_kernel void @k({P} %out, i32 %zero) {{
          {body}
          ret void
        }}
        !0 = !{{!"BuiltIn", !"GlobalSize"}}"""
    arguments = [np.zeros(len(expected), np.uint8), np.int32(0)]
    found, _ = run(build(source, OPENCL).binary, "k", arguments, sizes, (1, 1, 1))
    assert found.tobytes() == expected
