"""Buffers, counters, constants and their bindings, on lavapipe."""

import struct

import numpy as np
import pytest
from support.oracles import VULKAN, build
from support.shaders import Shader, buffer, from_hlsl, name_of
from support.vulkan import Descriptor, run

LEVELS = pytest.mark.parametrize("level", ["-Od", "-O3"])
WORDS = np.arange(64, dtype=np.int32)
COUNTER = 'target("spirv.VulkanBuffer", i32, 12, 1)'


def zeros(count=1):
    return np.zeros(count, np.int32)


@LEVELS
def test_a_cbuffer_is_packed_in_rows_of_sixteen_bytes(level):
    source = """
        struct Pair { int a; int2 b; };
        cbuffer Constants : register(b0) { int unused; int list[3]; int after; Pair pairs[2]; }
        RWStructuredBuffer<int> io : register(u1);
        [numthreads(1, 1, 1)] void main() {
          int i = io[0];
          Pair copy = pairs[i];
          io[0] = list[i + 1];
          io[1] = after;
          io[2] = copy.b.y;
          io[3] = i ? list[0] : pairs[0].a;
        }"""
    bindings = {0: Descriptor("uniform_buffer", WORDS), 1: np.ones(4, np.int32)}
    assert list(run(build(from_hlsl(source, level)).binary, bindings)[1]) == [12, 13, 22, 4]


def test_a_cbuffer_whose_layout_is_a_list_of_offsets():
    inner = 'target("spirv.Layout", { i32, i32 }, 12, 0, 8)'
    handle = (
        'target("spirv.VulkanBuffer", '
        f'target("spirv.Layout", {{ i32, i32, {inner} }}, 48, 44, 4, 16), 2, 0)'
    )
    s = Shader()
    s.globals += [
        f"@C.cb = internal global {handle} poison",
        "@last = external addrspace(12) global i32",
        f"@inner = external addrspace(12) global {inner}",
        "!hlsl.cbs = !{!0}",
        "!0 = !{ptr @C.cb, ptr addrspace(12) @last, null, ptr addrspace(12) @inner}",
    ]
    constants = s.bind(handle, 0)
    s.do(f"store {constants}, ptr @C.cb")
    pointers = [
        "ptr addrspace(12) @last",
        "ptr addrspace(12) getelementptr (i8, ptr addrspace(12) @inner, i32 8)",
        s.call("ptr addrspace(12)", "resource.getpointer", constants, "i32 1"),
    ]
    for at, pointer in enumerate(pointers):
        s.store(s.value("i32", f"load i32, {pointer}"), 1, at)
    bindings = {0: Descriptor("uniform_buffer", WORDS), 1: zeros(3)}
    assert list(run(build(str(s), VULKAN).binary, bindings)[1]) == [11, 6, 1]


@LEVELS
def test_implicit_bindings_fill_the_gaps_and_skip_what_is_unused(level):
    source = """
        RWStructuredBuffer<int> first;
        RWStructuredBuffer<int> unused;
        RWStructuredBuffer<int> fixed : register(u1);
        RWStructuredBuffer<int> counted;
        RWStructuredBuffer<int> elsewhere : register(space1);
        static RWStructuredBuffer<int> alias = first;
        [numthreads(1, 1, 1)] void main() {
          alias[0] = 10;
          fixed[0] = 11;
          counted[0] = counted.IncrementCounter();
          elsewhere[0] = counted.DecrementCounter() + 1;
        }"""
    result = build(from_hlsl(source, level))
    places = {item.name: (item.set, item.binding) for item in result.reflection.bindings}
    assert places == {
        "first": (0, 0), "fixed": (0, 1), "counted": (0, 2), "counted.counter": (0, 3),
        "elsewhere": (1, 0),
    }  # fmt: skip
    found = run(result.binary, {place: zeros() + 12 for place in places.values()})
    assert [found[place][0] for place in sorted(found)] == [10, 11, 12, 12, 13]
    assert "Int8" not in result.assembly


@LEVELS
def test_resources_in_structs_locals_and_arguments(level):
    source = """
        RWStructuredBuffer<int> a : register(u0);
        RWStructuredBuffer<int> b[2] : register(u1);
        struct Slot { RWStructuredBuffer<int> where; uint at; };
        void put(Slot slot, int value) { slot.where[slot.at] = value; }
        [numthreads(3, 1, 1)] void main(uint i : SV_GroupIndex) {
          RWStructuredBuffer<int> all[3] = {b[1], a, b[0]};
          Slot slot = {all[i], i};
          put(slot, i + 1);
        }"""
    found = run(build(from_hlsl(source, level)).binary, {0: zeros(3), 1: [zeros(3), zeros(3)]})
    assert [list(x) for x in (found[0], *found[1])] == [[0, 2, 0], [0, 0, 3], [1, 0, 0]]


@pytest.mark.parametrize("marked", ["by an operand", "by an intrinsic"])
def test_an_array_of_buffers_has_an_array_of_counters(marked):
    s = Shader(size="5,1,1")
    index = s.value("i32", f"urem {s.thread()}, 2")
    rest = ["i1 true", "ptr null"]
    if marked == "by an intrinsic":
        index, rest = s.call("i32", "resource.nonuniformindex", index), ["ptr null"]
    place = ("i32 0", "i32 0", "i32 2", index, *rest)
    items = s.call(buffer("i32"), "resource.handlefrombinding", *place)
    counter = s.call(COUNTER, "resource.counterhandlefrombinding", items, "i32 3", "i32 1")
    slot = s.call("i32", "resource.updatecounter", counter, "i8 1")
    s.do(f"store {s.call('i32', 'resource.getdimensions.x', items)}, {s.pointer(items, slot)}")
    result = build(str(s), VULKAN)
    assert "OpCapability StorageBufferArrayNonUniformIndexing" in result.assembly
    # The lengths are equal because lavapipe measures the first lane's buffer for every lane.
    found = run(result.binary, {0: [zeros(4), zeros(4)], (1, 3): [zeros(), zeros()]})
    assert [list(x) for x in found[0] + found[1, 3]] == [[4, 4, 4, 0], [4, 4, 0, 0], [3], [2]]


def test_a_counter_leaves_its_unused_buffer_a_binding():
    s = Shader()
    items = s.bind(buffer("i32"), 0)
    counter = s.call(COUNTER, "resource.counterhandlefromimplicitbinding", items, "i32 0", "i32 0")
    s.call("i32", "resource.updatecounter", counter, "i8 1")
    found = run(build(str(s), VULKAN).binary, {0: zeros(), 1: zeros()})
    assert [found[0][0], found[1][0]] == [0, 1]


def test_llvm_21_counts_on_the_buffer_itself():
    s = Shader()
    for binding, step in ((2, -1), (0, 1), (0, 1)):
        items = s.bind(buffer("i32"), binding)
        s.store(s.call("i32", "resource.updatecounter", items, f"i8 {step}"), binding, 0)
    found = run(build(str(s), VULKAN).binary, {n: zeros() + 10 * n for n in range(4)})
    assert [found[n][0] for n in range(4)] == [11, 12, 29, 29]


def test_a_global_can_be_a_buffer():
    s = Shader()
    for name, space, binding in (("given", 12, 0), ("taken", 11, 1)):
        place = f"!{{!{{i32 34, i32 0}}, !{{i32 33, i32 {binding}}}}}"
        s.globals.append(
            f"@{name} = external addrspace({space}) global <2 x i32>, !spirv.Decorations {place}"
        )
    pair = s.value("<2 x i32>", "load <2 x i32>, ptr addrspace(12) @given")
    s.do(f"store {pair}, ptr addrspace(11) @taken")
    bindings = {0: Descriptor("uniform_buffer", WORDS[4:8]), 1: zeros(2)}
    assert list(run(build(str(s), VULKAN).binary, bindings)[1]) == [4, 5]


def test_an_implicit_binding_avoids_that_of_a_global():
    s = Shader()
    place = "!{!{i32 34, i32 0}, !{i32 33, i32 0}}"
    s.globals.append(f"@g = external addrspace(11) global i32, !spirv.Decorations {place}")
    operands = ("i32 0", "i32 0", "i32 1", "i32 0", "ptr null")
    implicit = s.call(buffer("i32"), "resource.handlefromimplicitbinding", *operands)
    s.do("store i32 5, ptr addrspace(11) @g", f"store i32 6, {s.pointer(implicit, 0)}")
    found = run(build(str(s), VULKAN).binary, {0: zeros(), 1: zeros()})
    assert [found[0][0], found[1][0]] == [5, 6]


def test_a_byte_address_buffer_needs_no_bytes():
    s = Shader()
    raw = s.bind(buffer("i8"), 0)
    size = s.call("i32", "resource.getdimensions.x", raw)
    s.do(f"store {size}, {s.pointer(raw, s.value('i32', f'sub {size}, 8'))}")
    result = build(str(s), VULKAN)
    assert list(run(result.binary, {0: zeros(5)})[0]) == [0, 0, 0, 20, 0]
    assert "OpTypeInt 8" not in result.assembly


def test_two_views_of_one_binding_are_the_same_memory():
    s = Shader()
    s.store("float 1.0", 0, 0)
    s.store(s.load("i32", 0, 0), 0, 1)
    result = build(str(s), VULKAN)
    assert result.assembly.count("Aliased") == 2
    assert list(run(result.binary, {0: np.zeros(2, np.float32)})[0]) == [1, 1]


@LEVELS
def test_push_and_specialization_constants(level):
    source = """
        struct Pushed { int a; int3 b; int c[2]; };
        [[vk::push_constant]] Pushed pushed;
        [[vk::constant_id(4)]] const int given = 1;
        [[vk::constant_id(5)]] const int left = 2;
        RWStructuredBuffer<int> io : register(u0);
        [numthreads(1, 1, 1)] void main() {
          io[0] = pushed.b.z + 10 * pushed.c[io[0]] + 100 * given + 1000 * left;
        }"""
    binary = build(from_hlsl(source, level)).binary
    found = run(binary, {0: zeros() + 1}, push=WORDS[:6].tobytes(), constants={4: b"\7\0\0\0"})
    assert found[0][0] == 2753


def test_a_named_boolean_specialization_constant():
    s = Shader()
    flag = s.call("i1", "named.boolean.spec.constant", "i32 3", "i1 false", 'metadata !"fast"')
    s.store(s.value("i32", f"select {flag}, i32 8, i32 9"), 0, 0)
    binary = build(str(s), VULKAN).binary
    assert run(binary, {0: zeros()})[0][0] == 9
    assert run(binary, {0: zeros()}, constants={3: struct.pack("I", 1)})[0][0] == 8


@pytest.mark.parametrize("version", ["1.1", "1.3"])
def test_a_device_address_in_a_push_constant(version):
    s, block = Shader(size="4,1,1"), "{ ptr addrspace(5349), i32 }"
    s.globals.append(
        f'@pushed = external addrspace(13) global target("spirv.PushConstant", {block})'
    )
    pushed = s.call("ptr addrspace(13)", "pushconstant.getpointer", "ptr addrspace(13) @pushed")
    base = s.value("ptr addrspace(5349)", f"load ptr addrspace(5349), {pushed}")
    second = s.value("ptr addrspace(13)", f"getelementptr {block}, {pushed}, i32 0, i32 1")
    mine = s.value("ptr addrspace(5349)", f"getelementptr i32, {base}, {s.thread()}")
    step = s.value("i32", f"load i32, {second}")
    total = s.value("i32", f"add {s.value('i32', f'load i32, {mine}')}, {name_of(step)}")
    s.do(f"store {total}, {mine}")
    result = build(str(s), f"spirv-vulkan{version}", extensions=["SPV_KHR_physical_storage_buffer"])
    found = run(result.binary, {0: WORDS[:4]}, push=[0, struct.pack("i", 10)])
    assert list(found[0]) == [10, 11, 12, 13]


def test_intrinsics_that_stand_for_instructions():
    s = Shader()
    s.globals.append("declare i32 @llvm.spv.cmpxchg.p11(ptr addrspace(11), ...)")
    cell = s.call(
        "ptr addrspace(11)",
        "ptrcast",
        s.pointer(s.bind(buffer("i32"), 0), 0),
        "metadata i32 0",
        "i32 11",
    )
    operands = f"{cell}, i32 5, i32 6, i32 1, i32 0, i32 0"
    exchange = f"call i32 (ptr addrspace(11), ...) @llvm.spv.cmpxchg.p11({operands})"
    old = s.call("i32", "freeze", s.value("i32", exchange))
    s.call("void", "assign.name", old, 'metadata !"old"')
    s.call("void", "assume", "i1 true")
    old = s.call("i32", "track.constant", s.call("i32", "expect", old, "i32 0"), "metadata i32 0")
    pair = s.call("<2 x i32>", "insertelt", s.call("<2 x i32>", "poison"), old, "i32 1")
    pair = s.call("<2 x i32>", "insertelt", pair, s.value("i32", exchange), "i32 0")
    floats = s.call("<2 x float>", "bitcast", pair)
    s.store(s.call("float", "extractelt", floats, "i32 1"), 1, 0)
    s.store(s.call("float", "extractelt", floats, "i32 0"), 1, 1)
    found = run(build(str(s), VULKAN).binary, {0: zeros() + 5, 1: zeros(2)})
    assert [found[0][0], *found[1]] == [6, 5, 6]
