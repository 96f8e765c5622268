# ruff: noqa: E501
"""Pointers, handles and puns on lavapipe, in the forms that random programs do not reach."""

import numpy as np
import pytest
from support import vulkan
from support.oracles import VULKAN, build

WORDS = 'target("spirv.VulkanBuffer", [0 x i32], 12, 1)'
TEXELS = 'target("spirv.Image", i32, 5, 2, 0, 0, 2, 33)'
DEVICE = "ptr addrspace(5349)"


def bind(name, ty, binding, count=1, index=0):
    place = f"i32 0, i32 {binding}, i32 {count}, i32 {index}, ptr null"
    return f"%{name} = call {ty} @llvm.spv.resource.handlefrombinding.{name}({place})"


def element(name, ty, handle, index=0):
    operands = f"{ty} %{handle}, i32 {index}"
    return f"%{name} = call ptr addrspace(11) @llvm.spv.resource.getpointer.{name}({operands})"


def shader(body, size=4, before=""):
    """`%x` is the invocation's word of binding 0, which `%result` replaces."""
    return f"""{before}
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="{size},1,1" {{
entry:
  %id = call i32 @llvm.spv.thread.id.i32(i32 0)
  {bind("io", WORDS, 0)}
  {element("slot", WORDS, "io", "%id")}
  %x = load i32, ptr addrspace(11) %slot
{body}
  store i32 %result, ptr addrspace(11) %slot
  ret void
}}"""


def words(*numbers):
    return np.array(numbers, np.int64).astype(np.uint32)


def run(body, given, before="", more=None, push=b"", **options):
    """The results, and then the other bindings."""
    binary = build(shader(body, len(given), before), VULKAN, **options).binary
    found = vulkan.run(binary, {0: words(*given), **(more or {})}, push=push)
    return found[0].tolist(), found


def test_an_index_runs_on_into_the_next_row_and_back():
    table = "@t = internal addrspace(10) global [2 x [3 x i32]] "
    table += "[[3 x i32] [i32 1, i32 2, i32 3], [3 x i32] [i32 4, i32 5, i32 6]]"
    body = """%p = getelementptr inbounds [2 x [3 x i32]], ptr addrspace(10) @t, i32 0, i32 1, i32 %x
      %result = load i32, ptr addrspace(10) %p"""
    assert run(body, [-3, -1, 0, 2], table)[0] == [1, 3, 4, 6]


def test_an_index_without_its_array_reaches_every_member():
    pair = "@t = internal addrspace(10) global { [2 x i32], float } { [2 x i32] [i32 1, i32 2], float 1.0 }"
    body = """%p = getelementptr inbounds nuw i32, ptr addrspace(10) @t, i32 %x
      %result = load i32, ptr addrspace(10) %p"""
    assert run(body, [2, 1, 0], pair)[0] == [0x3F800000, 2, 1]


def test_an_array_of_one_element_may_be_longer():
    before = "@t = internal addrspace(10) global { [1 x i32], i32 } { [1 x i32] [i32 1], i32 2 }"
    body = """%p = getelementptr { [1 x i32] }, ptr addrspace(10) @t, i32 0, i32 0, i32 %x
      %result = load i32, ptr addrspace(10) %p"""
    assert run(body, [1, 0], before)[0] == [2, 1]


def test_a_read_only_buffer_is_indexed_across_its_members():
    ty = 'target("spirv.VulkanBuffer", { [1 x float], [2 x i32], i32 }, 2, 0)'
    body = f"""{bind("constants", ty, 1)}
      %first = call ptr addrspace(12) @llvm.spv.resource.getbasepointer({ty} %constants)
      %p = getelementptr i32, ptr addrspace(12) %first, i32 %x
      %result = load i32, ptr addrspace(12) %p"""
    more = {1: vulkan.Descriptor("uniform_buffer", words(5, 6, 7, 8))}
    assert run(body, [3, 0, 2], more=more)[0] == [8, 5, 7]


def test_a_table_is_longer_than_one_constant():
    numbers = ", ".join(f"i16 {n % 1000}" for n in range(70000))
    body = """%p = getelementptr i16, ptr addrspace(10) @t, i32 %x
      %short = load i16, ptr addrspace(10) %p
      %result = zext i16 %short to i32"""
    before = f"@t = internal addrspace(10) constant [70000 x i16] [{numbers}]"
    text = build(shader(body, before=before), VULKAN).assembly
    assert text.count("OpConstantComposite") == 69 + 1


@pytest.mark.parametrize(
    "ty", ["[1 x i72]", "i72", "{ [1 x i72] }", "[1 x <3 x i32>]", "<3 x i32>"]
)
def test_the_padding_at_the_end_of_a_variable_holds_data(ty):
    body = f"""%m = alloca {ty}, align 16
      %last = getelementptr i8, ptr %m, i32 8
      store volatile i32 1, ptr %last
      %p = getelementptr i32, ptr %m, i32 %x
      store volatile i32 20, ptr %p
      %a = load volatile i32, ptr %last
      %b = load volatile i32, ptr %p
      %result = add i32 %a, %b"""
    assert run(body, [1, 2, 3])[0] == [21, 40, 21]


def test_initializers_hold_addresses():
    before = """
      @a = internal addrspace(10) global [2 x i32] [i32 10, i32 20]
      @self = internal addrspace(10) global { ptr addrspace(10), i32 } { ptr addrspace(10) getelementptr (i8, ptr addrspace(10) @self, i32 8), i32 30 }
      @table = internal addrspace(10) constant [3 x i64] [
        i64 ptrtoint (ptr addrspace(10) @a to i64),
        i64 add (i64 ptrtoint (ptr addrspace(10) @a to i64), i64 4),
        i64 ptrtoint (ptr addrspace(10) getelementptr (i32, ptr addrspace(10) @self, i32 2) to i64)]"""
    body = """%at = getelementptr i64, ptr addrspace(10) @table, i32 %x
      %address = load i64, ptr addrspace(10) %at
      %p = inttoptr i64 %address to ptr addrspace(10)
      %first = load i32, ptr addrspace(10) %p
      %q = load ptr addrspace(10), ptr addrspace(10) @self
      %same = icmp eq ptr addrspace(10) %p, %q
      %one = zext i1 %same to i32
      %result = add i32 %first, %one"""
    assert run(body, [0, 1, 2], before)[0] == [10, 20, 31]


def test_a_list_is_walked_to_null():
    node = "@n{0} = internal global {{ i32, ptr }} {{ i32 {1}, ptr {2} }}"
    links = [f"@n{n + 1}" for n in range(19)] + ["null"]
    before = "\n".join(node.format(n, n + 1, link) for n, link in enumerate(links))
    body = """%far = icmp ne i32 %x, 0
      %head = select i1 %far, ptr @n17, ptr @n0
      br label %loop
    loop:
      %p = phi ptr [ %head, %entry ], [ %next, %loop ]
      %sum = phi i32 [ 0, %entry ], [ %result, %loop ]
      %value = load i32, ptr %p
      %result = add i32 %sum, %value
      %link = getelementptr i8, ptr %p, i32 8
      %next = load ptr, ptr %link
      %end = icmp eq ptr %next, null
      br i1 %end, label %done, label %loop
    done:"""
    assert run(body, [0, 1], before)[0] == [210, 57]


def test_another_function_reaches_an_alloca_through_a_global():
    before = """@where = internal addrspace(10) global ptr null
      define internal void @double() noinline {
        %p = load ptr, ptr addrspace(10) @where
        %old = load i32, ptr %p
        %new = shl i32 %old, 1
        store i32 %new, ptr %p
        ret void
      }"""
    body = """%own = alloca i32
      store i32 %x, ptr %own
      store ptr %own, ptr addrspace(10) @where
      call void @double()
      call void @double()
      %result = load i32, ptr %own"""
    assert run(body, [1, 5], before)[0] == [4, 20]


def test_booleans_and_odd_integers_keep_their_bytes():
    body = """%m = alloca { [2 x i1], <4 x i1>, i5 }
      store { [2 x i1], <4 x i1>, i5 } { [2 x i1] [i1 0, i1 1], <4 x i1> <i1 1, i1 0, i1 1, i1 1>, i5 -3 }, ptr %m
      %p = getelementptr i8, ptr %m, i32 %x
      %byte = load i8, ptr %p
      %low = and i8 %byte, 15
      %result = zext i8 %low to i32"""
    assert run(body, [0, 1, 2, 3])[0] == [0, 1, 13, 13]


@pytest.mark.parametrize("model", [False, True])
def test_neighbouring_bytes_of_shared_memory_do_not_race(model):
    body = f"""{bind("bytes", WORDS, 1)}
      {element("first", WORDS, "bytes")}
      %byte = trunc i32 %x to i8
      %far = getelementptr i8, ptr addrspace(11) %first, i32 %id
      store i8 %byte, ptr addrspace(11) %far
      %near = getelementptr i8, ptr addrspace(3) @shared, i32 %id
      store i8 %byte, ptr addrspace(3) %near
      call void @llvm.spv.group.memory.barrier.with.group.sync()
      %other = xor i32 %id, 1
      %p = getelementptr i8, ptr addrspace(3) @shared, i32 %other
      %seen = load i8, ptr addrspace(3) %p
      %result = zext i8 %seen to i32"""
    before = "@shared = internal addrspace(3) global [8 x double] undef"
    given = range(100, 164)
    more = {1: words(*[-1] * 17)}
    results, found = run(body, given, before, more, vulkan_memory_model=model)
    assert results == [n ^ 1 for n in given]
    assert found[1].view(np.uint8).tolist() == [*given, 255, 255, 255, 255]


def test_punned_atomics_in_workgroup_memory():
    before = "@shared = internal addrspace(3) global { float, <2 x i16>, double } zeroinitializer"
    body = """%half = getelementptr i8, ptr addrspace(3) @shared, i32 6
      %wide = getelementptr i8, ptr addrspace(3) @shared, i32 8
      atomicrmw add ptr addrspace(3) @shared, i32 %x monotonic
      atomicrmw add ptr addrspace(3) %half, i16 30000 monotonic
      atomicrmw add ptr addrspace(3) %wide, i64 u0x180000000 monotonic
      call void @llvm.spv.group.memory.barrier.with.group.sync()
      %p = getelementptr i32, ptr addrspace(3) @shared, i32 %id
      %result = load i32, ptr addrspace(3) %p"""
    assert run(body, [1, 2, 3, 4], before)[0] == [10, (120000 & 0xFFFF) << 16, 0, 6]


def test_pointers_are_exchanged_atomically():
    before = """@cell = internal addrspace(3) global ptr addrspace(11) zeroinitializer"""
    body = """%pair = cmpxchg ptr addrspace(3) @cell, ptr addrspace(11) null, ptr addrspace(11) %slot monotonic monotonic
      %won = extractvalue { ptr addrspace(11), i1 } %pair, 1
      %old = extractvalue { ptr addrspace(11), i1 } %pair, 0
      %winner = select i1 %won, ptr addrspace(11) %slot, ptr addrspace(11) %old
      %result = load i32, ptr addrspace(11) %winner"""
    assert run(body, [5, 6, 7, 8], before)[0] in [[n] * 4 for n in (5, 6, 7, 8)]


def test_handles_come_out_of_an_array_in_memory():
    body = f"""{bind("single", WORDS, 1)}
      {bind("second", WORDS, 2, 2, 1)}
      {bind("first", WORDS, 2, 2, 0)}
      %table = alloca [3 x {WORDS}]
      %all.0 = insertvalue [3 x {WORDS}] poison, {WORDS} %single, 0
      %all.1 = insertvalue [3 x {WORDS}] %all.0, {WORDS} %second, 1
      %all = insertvalue [3 x {WORDS}] %all.1, {WORDS} %first, 2
      store [3 x {WORDS}] %all, ptr %table
      %at = getelementptr {WORDS}, ptr %table, i32 %x
      %chosen = load {WORDS}, ptr %at
      {element("p", WORDS, "chosen", 1)}
      %value = load i32, ptr addrspace(11) %p
      %length = call i32 @llvm.spv.resource.getdimensions.x({WORDS} %chosen)
      %result = add i32 %value, %length"""
    more = {1: words(0, 10), 2: [words(0, 20, 0), words(0, 30, 0)]}
    assert run(body, [0, 1, 2], more=more)[0] == [12, 33, 23]


def test_an_atomic_goes_to_the_chosen_image():
    body = f"""{bind("a", TEXELS, 1)}
      {bind("b", TEXELS, 2)}
      %odd = trunc i32 %id to i1
      %chosen = select i1 %odd, {TEXELS} %b, {TEXELS} %a
      {element("texel", TEXELS, "chosen", 1)}
      atomicrmw add ptr addrspace(11) %texel, i32 %x monotonic
      {element("other", TEXELS, "chosen", 0)}
      %result = load i32, ptr addrspace(11) %other"""
    more = {n: vulkan.Descriptor("storage_texel_buffer", words(n, 0), "R32_UINT") for n in (1, 2)}
    results, found = run(body, [1, 10, 100, 1000], more=more)
    assert results == [1, 2, 1, 2]
    assert [found[n].tolist() for n in (1, 2)] == [[1, 101], [2, 1010]]


def test_device_addresses_are_followed_passed_and_punned():
    before = f"""@push = external addrspace(13) global {{ {DEVICE} }}
      define {DEVICE} @step({DEVICE} %p, i32 %n) noinline {{
        %q = getelementptr <{{ i8, i32 }}>, {DEVICE} %p, i32 %n, i32 1
        ret {DEVICE} %q
      }}"""
    body = f"""%base = load {DEVICE}, ptr addrspace(13) @push
      %home = getelementptr i8, {DEVICE} %base, i32 32
      store {DEVICE} %base, {DEVICE} %home
      %again = load {DEVICE}, {DEVICE} %home
      %none = icmp eq i32 %x, 9
      %chosen = select i1 %none, {DEVICE} null, {DEVICE} %again
      %p = call {DEVICE} @step({DEVICE} %chosen, i32 %x)
      %result = load i32, {DEVICE} %p, align 1
      %count = getelementptr i8, {DEVICE} %base, i32 41
      atomicrmw add {DEVICE} %count, i8 1 monotonic
      %copy = getelementptr i8, {DEVICE} %base, i32 44
      call void @llvm.memcpy({DEVICE} align 4 %copy, {DEVICE} align 4 %base, i32 7, i1 0)"""
    more = {1: np.arange(52, dtype=np.uint8)}
    results, found = run(body, [0, 1, 2], before, more, push=[1])
    assert results == [0x04030201, 0x09080706, 0x0E0D0C0B]
    assert found[1][40:].tolist() == [40, 44, 42, 43, 0, 1, 2, 3, 4, 5, 6, 51]


def test_push_constants_are_read_as_bytes():
    before = "@push = external addrspace(13) global { float, i64, <2 x i32> }"
    body = """%p = getelementptr i8, ptr addrspace(13) @push, i32 %x
      %pair = load i16, ptr addrspace(13) %p, align 1
      %result = zext i16 %pair to i32"""
    assert run(body, [7], before, push=bytes(range(24)))[0] == [0x0807]


def test_a_buffer_ends_in_an_array_after_a_header():
    ty = 'target("spirv.VulkanBuffer", { i32, [0 x <2 x i32>] }, 12, 0)'
    body = f"""{bind("list", ty, 1)}
      {element("items", ty, "list", 1)}
      %p = getelementptr [0 x <2 x i32>], ptr addrspace(11) %items, i32 0, i32 %x, i32 1
      %value = load i32, ptr addrspace(11) %p
      %length = call i32 @llvm.spv.resource.getdimensions.x({ty} %list)
      %result = add i32 %value, %length"""
    assert run(body, [0, 2], more={1: words(*range(0, 80, 10))})[0] == [33, 73]


def test_a_large_aggregate_goes_by_a_loop():
    body = f"""{bind("big", WORDS, 1)}
      {element("from", WORDS, "big")}
      {element("to", WORDS, "big", 1000)}
      %all = load [1000 x i32], ptr addrspace(11) %from
      %changed = insertvalue [1000 x i32] %all, i32 %x, 1
      store [1000 x i32] %changed, ptr addrspace(11) %to
      store [500 x i32] zeroinitializer, ptr addrspace(11) %from
      %result = extractvalue [1000 x i32] %all, 999"""
    assert len(build(shader(body), VULKAN).binary) < 4000
    results, found = run(body, [77], more={1: words(*range(2000))})
    assert results == [999]
    assert found[1].tolist() == [0] * 500 + [*range(500, 1000), 0, 77, *range(2, 1000)]


def test_zeros_cost_nothing_in_a_punned_initializer():
    ty = "{ [50000 x float], i16, [50000 x i8] }"
    before = f"@big = internal addrspace(10) global {ty} "
    before += "{ [50000 x float] zeroinitializer, i16 258, [50000 x i8] zeroinitializer }"
    body = """%p = getelementptr i8, ptr addrspace(10) @big, i32 %x
      %byte = load i8, ptr addrspace(10) %p
      %result = zext i8 %byte to i32"""
    assert len(build(shader(body, before=before), VULKAN).binary) < 8000


def test_matrices_of_two_types_share_workgroup_bytes():
    halves = 'target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 2)'
    floats = 'target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)'
    load, store = "_Z32__spirv_CooperativeMatrixLoadKHR", "_Z33__spirv_CooperativeMatrixStoreKHR"
    before = f"""@shared = internal addrspace(3) global [384 x i8] undef, align 16
      declare {halves} @{load}PU4AS11Dhii(ptr addrspace(11), i32, i32)
      declare {floats} @{load}PU4AS11fii(ptr addrspace(11), i32, i32)
      declare void @{store}PU3AS3DhPvii(ptr addrspace(3), {halves}, i32, i32)
      declare void @{store}PU3AS3fPvii(ptr addrspace(3), {floats}, i32, i32)"""
    body = f"""{bind("data", WORDS, 1)}
      {element("first", WORDS, "data")}
      {element("second", WORDS, "data", 32)}
      %a = call {halves} @{load}PU4AS11Dhii(ptr addrspace(11) %first, i32 0, i32 8)
      %b = call {floats} @{load}PU4AS11fii(ptr addrspace(11) %second, i32 0, i32 8)
      %later = getelementptr i8, ptr addrspace(3) @shared, i32 128
      call void @{store}PU3AS3DhPvii(ptr addrspace(3) @shared, {halves} %a, i32 0, i32 8)
      call void @{store}PU3AS3fPvii(ptr addrspace(3) %later, {floats} %b, i32 0, i32 8)
      call void @llvm.spv.group.memory.barrier.with.group.sync()
      %p = getelementptr i32, ptr addrspace(3) @shared, i32 %x
      %result = load i32, ptr addrspace(3) %p"""
    picks, data = [0, 3, 4, 31, 32, 39, 40, 95], words(*range(0x3C003C00, 0x3C003C60))
    results = run(body, picks, before, {1: data}, extensions=["SPV_KHR_cooperative_matrix"])[0]
    assert results == data[picks].tolist()
