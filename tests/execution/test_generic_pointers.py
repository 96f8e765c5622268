"""Pointers that mix address spaces, and indices that leave their arrays, on lavapipe."""

import re
import subprocess

import numpy as np
import pytest
from support import vulkan
from support.oracles import VULKAN, build, tool
from support.shaders import Shader, buffer, name_of

MATRIX = 'target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)'


def shader(body, before="", size=4):
    """`%x` is the invocation's word of binding 0, at `%slot`, and `%r` replaces it."""
    made = Shader(size=f"{size},1,1")
    slot = made.pointer(made.bind(buffer("i32"), 0), made.thread())
    made.do(f"%x = load i32, {slot}", body.replace("%slot", name_of(slot)), f"store i32 %r, {slot}")
    made.globals.append(before)
    return str(made)


def run(body, given, before="", more=None, push=b"", **options):
    result = build(shader(body, before, len(given)), VULKAN, **options)
    words = np.array(given, np.int64).astype(np.int32)
    return vulkan.run(result.binary, {0: words, **(more or {})}, push=push)[0].tolist(), result


SPACES = """@shared = internal addrspace(3) global i32 undef
@table = internal addrspace(1) constant i32 40
@push = external addrspace(13) global { i64 }"""
CHOICES = [
    "addrspacecast ptr %own", "addrspacecast ptr addrspace(3) @shared",
    "addrspacecast ptr addrspace(11) %slot", "addrspacecast ptr addrspace(1) @table",
    "addrspacecast ptr addrspace(5349) %device",
]  # fmt: skip


def generic(count):
    """`%p` is the `%x`th of the first `count` choices, and null beyond them."""
    lines = [
        "%own = alloca i32\nstore i32 10, ptr %own\nstore i32 20, ptr addrspace(3) @shared",
        "%device = load ptr addrspace(5349), ptr addrspace(13) @push" * (count == 5),
    ]
    last = "null"
    for n, cast in enumerate(CHOICES[:count]):
        lines += [f"%g{n} = {cast} to ptr addrspace(4)", f"%is{n} = icmp eq i32 %x, {n}"]
        name = "%p" if n == count - 1 else f"%p{n}"
        lines.append(f"{name} = select i1 %is{n}, ptr addrspace(4) %g{n}, ptr addrspace(4) {last}")
        last = name
    return "\n".join(lines)


@pytest.mark.parametrize("count", [1, 4, 5])
@pytest.mark.parametrize(
    ("name", "space", "values"),
    [
        ("private", 0, {0: 10}),
        ("local", 3, {1: 20}),
        ("global", 1, {2: 2, 3: 40, 4: 50}),
    ],
)
def test_a_generic_pointer_says_which_space_it_is_in(name, space, values, count):
    ty = f"ptr addrspace({space})"
    body = f"""{generic(count)}
      %q = call {ty} @__to_{name}(ptr addrspace(4) %p)
      %is = icmp ne {ty} %q, null
      br i1 %is, label %read, label %end
    read:
      %value = load i32, {ty} %q
      br label %end
    end:
      %r = phi i32 [ -1, %entry ], [ %value, %read ]"""
    before = f"{SPACES}\ndeclare {ty} @__to_{name}(ptr addrspace(4))"
    found, _ = run(body, range(6), before, {1: np.array([50], np.int32)}, [1])
    assert found == [values.get(n, -1) if n < count else -1 for n in range(6)]


def test_a_generic_pointer_gives_the_fence_of_its_space():
    name = "@_Z9get_fencePU3AS4v"
    body = f"{generic(4)}\n%r = call i32 {name}(ptr addrspace(4) %p)"
    found, _ = run(body, range(4), f"{SPACES}\ndeclare i32 {name}(ptr addrspace(4))")
    assert found == [0, 1, 2, 2]


def test_by_option_a_pointer_that_the_host_wrote_is_a_device_address():
    body = """%own = alloca i32
      store i32 10, ptr %own
      %device = load ptr, ptr addrspace(13) @push
      %element = getelementptr i32, ptr %device, i32 %x
      %none = icmp eq i32 %x, 9
      %p = select i1 %none, ptr %own, ptr %element
      %r = atomicrmw add ptr %p, i32 1 monotonic"""
    more = {1: np.array([50, 60], np.int32)}
    assert run(body, [1, 9, 0], SPACES, more, [1], device_addresses=True)[0] == [60, 10, 50]


PAIR = "{ [2 x i32], [2 x i32] }"
TWO_ARRAYS = f"@s = internal addrspace(10) global {PAIR} {{ [2 x i32] [i32 1, i32 2], [2 x i32] [i32 3, i32 4] }}"  # noqa: E501
INDEXED = "%p = getelementptr {} " + PAIR.replace("{", "{{").replace("}", "}}")
INDEXED += ", ptr addrspace(10) @s, i32 0, i32 {}, i32 {}\n"
READ = "%r = load i32, ptr addrspace(10) %p"


@pytest.mark.parametrize(("member", "given"), [(0, [3, 2, 1, 0]), (1, [1, 0, -1, -2])])
def test_an_index_reaches_the_other_member(member, given):
    assert run(INDEXED.format("inbounds", member, "%x") + READ, given, TWO_ARRAYS)[0] == [
        4,
        3,
        2,
        1,
    ]


GUARDED = f"""%in = icmp ult i32 %x, 2
  br i1 %in, label %read, label %end
read:
  {INDEXED.format("", 0, "%x")}
  %value = load i32, ptr addrspace(10) %p
  br label %end
end:
  %r = phi i32 [ 0, %entry ], [ %value, %read ]"""
STRUCTURED = "%p = call ptr addrspace(10) (ptr addrspace(10), ...) @llvm.structured.gep.p10"
STRUCTURED += f"(ptr addrspace(10) elementtype({PAIR}) @s, i32 0, i32 %x)\n"


@pytest.mark.parametrize(
    ("body", "values", "promised"),
    [
        ("%i = and i32 %x, 1\n" + INDEXED.format("", 0, "%i") + READ, [2, 1], False),
        (GUARDED, [2, 1], False),
        (INDEXED.format("nuw", 1, "%x") + READ, [4, 3], False),
        (STRUCTURED + READ, [2, 1], False),
        (INDEXED.format("", 0, "%x") + READ, [2, 1], True),
    ],
    ids=["masked", "guarded", "last member", "structured", "promised"],
)
def test_an_index_that_stays_in_its_member_is_one_chain(body, values, promised):
    found, result = run(body, [1, 0], TWO_ARRAYS, remarks="memory", in_member_indices=promised)
    assert found == values and not result.warnings


def test_memory_that_keeps_its_type_branches_on_the_member():
    ty = f"{{ [2 x i32], {MATRIX}, [3 x i32] }}"
    body = f"""%s = alloca {ty}
      %second = getelementptr {ty}, ptr %s, i32 0, i32 2
      store [2 x i32] [i32 1, i32 2], ptr %s
      store [3 x i32] [i32 3, i32 4, i32 5], ptr %second
      %from = ptrtoint ptr %s to i32
      %to = ptrtoint ptr %second to i32
      %bytes = sub i32 %to, %from
      %words = lshr i32 %bytes, 2
      %later = icmp sge i32 %x, 0
      %skipped = add i32 %x, %words
      %early = add i32 %x, 2
      %i = select i1 %later, i32 %skipped, i32 %early
      %p = getelementptr inbounds {ty}, ptr %s, i32 0, i32 0, i32 %i
      %r = load i32, ptr %p"""
    given = [-2, -1, 0, 1, 2, 0, 0, 0]
    found, _ = run(body, given, extensions=["SPV_KHR_cooperative_matrix"], vulkan_memory_model=True)
    assert found[:5] == [1, 2, 3, 4, 5]


def test_a_matrix_is_found_in_either_member():
    ty = f"{{ [2 x {MATRIX}], i32, [2 x {MATRIX}] }}"
    body = f"""%s = alloca {ty}
      %p = getelementptr {ty}, ptr %s, i32 0, i32 0, i32 %x
      store volatile {MATRIX} zeroinitializer, ptr %p
      %r = add i32 %x, 1"""
    options = {"extensions": ["SPV_KHR_cooperative_matrix"], "vulkan_memory_model": True}
    for promised, stores in ((False, 2), (True, 1)):
        text = build(shader(body), VULKAN, in_member_indices=promised, **options).assembly
        assert text.count("Volatile") == stores


def test_an_exported_function_branches_on_the_member_of_its_parameter():
    source = f"""define i32 @read(ptr %s, i32 %i) {{
      %p = getelementptr inbounds {PAIR}, ptr %s, i32 0, i32 0, i32 %i
      %r = load i32, ptr %p
      ret i32 %r
    }}"""
    text = build(source, VULKAN + "-library").assembly
    assert text.count("OpAccessChain") == 2 and "OpBranchConditional" in text


def test_an_address_far_beyond_its_array_compares_as_a_number():
    body = """%p = getelementptr [3 x i32], ptr addrspace(10) @s, i32 %x
      %end = getelementptr inbounds i8, ptr addrspace(10) @s, i32 16
      %below = icmp slt ptr addrspace(10) %p, %end
      %r = zext i1 %below to i32"""
    found, result = run(body, [1, 2, 1 << 28, 1 << 30, -(1 << 28)], TWO_ARRAYS)
    assert found == [1, 0, 0, 0, 1] and "Int64" not in result.assembly


def test_an_index_wraps_round_addresses_of_32_bits():
    body = f"%p = getelementptr i32, ptr addrspace(10) @s, i32 %x\n{READ}"
    binary = build(shader(body, TWO_ARRAYS, 2), "spirv32v1.6-vulkan1.3").binary
    given = np.array([1 + (1 << 30), 3 - (1 << 30)], np.int32)
    assert vulkan.run(binary, {0: given})[0].tolist() == [2, 4]


PUSHED = "@push = external addrspace(13) global { i32, [2 x <2 x i32>] }"
DYNAMIC_CHAIN = r"OpAccessChain %\S*PushConstant\S* \S+( %u?int_\d+)* %(?!u?int_)"


@pytest.mark.parametrize(("index", "values"), [("%x", [5, 3]), ("%first", [5, 5])])
def test_push_constants_get_only_uniform_indices(index, values):
    body = f"""%first = load i32, ptr addrspace(13) @push
      %array = getelementptr i8, ptr addrspace(13) @push, i32 8
      %p = getelementptr nuw [2 x <2 x i32>], ptr addrspace(13) %array, i32 0, i32 {index}, i32 1
      %r = load i32, ptr addrspace(13) %p"""
    push = np.array([1, 0, 2, 3, 4, 5], np.int32).tobytes()
    found, result = run(body, [1, 0], PUSHED, push=push)
    assert found == values
    text = subprocess.run([tool("spirv-dis"), "-"], input=result.binary, capture_output=True).stdout
    assert bool(re.search(DYNAMIC_CHAIN, text.decode())) == (index == "%first")
