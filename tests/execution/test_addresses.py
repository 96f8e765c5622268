"""Pointers that are used as numbers, as Rust, Swift and Zig use them, on lavapipe."""

import numpy as np
import pytest
from support import graphs, vulkan
from support.oracles import VULKAN, build
from support.shaders import refused

SEEDS = [0, 1, 2, 3, 6, 77, 5000, 1234567]
SPREAD = 0x0123456789ABCDEF
HIGH_WORD = """%n = ptrtoint ptr %p to i64
  %high = lshr i64 %n, 32
  %r = trunc i64 %high to i32"""
CASES = {}

CASES["a number in an initializer, read as a pointer"] = (
    lambda x: [0x01234567, 7][x % 2],
    f"@numbers = internal global [2 x i64] [i64 {SPREAD}, i64 {7 << 32}]",
    f"""%i = and i32 %x, 1
  %at = getelementptr i64, ptr @numbers, i32 %i
  %p = load ptr, ptr %at
  {HIGH_WORD}""",
)

CASES["a number added to null"] = (
    lambda x: x * SPREAD >> 32 & 0xFFFFFFFF,
    "",
    f"%p = getelementptr i8, ptr null, i64 %spread\n{HIGH_WORD}",
)

CASES["a number added to null, through a phi"] = (
    lambda x: x * SPREAD >> 32 & 0xFFFFFFFF,
    "",
    f"""br label %loop
loop:
  %p = phi ptr [ null, %entry ], [ %next, %loop ]
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %next = getelementptr i8, ptr %p, i64 %spread
  br i1 %again, label %loop, label %end
end:
  {HIGH_WORD}""",
)

CASES["a tag in the top byte"] = (
    lambda x: x + x % 256,
    "",
    """%a = alloca i32
  store i32 %x, ptr %a
  %tag = shl i64 %wide, 56
  %p = getelementptr i8, ptr %a, i64 %tag
  %n = ptrtoint ptr %p to i64
  %top = lshr i64 %n, 56
  %read = trunc i64 %top to i32
  %bare = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 72057594037927935)
  %held = load i32, ptr %bare
  %r = add i32 %held, %read""",
)

CASES["an address below the error codes"] = (
    lambda x: x % 2,
    "",
    """%a = alloca i32
  %p = select i1 %odd, ptr %a, ptr inttoptr (i64 -1 to ptr)
  %valid = icmp ult ptr %p, inttoptr (i64 -4095 to ptr)
  %r = zext i1 %valid to i32""",
)

CASES["numbers in order"] = (
    lambda x: int(x * SPREAD % 2**64 > 4096),
    "",
    """%p = inttoptr i64 %spread to ptr
  %above = icmp ugt ptr %p, inttoptr (i64 4096 to ptr)
  %r = zext i1 %above to i32""",
)

CASES["the low bits of an aligned function"] = (
    lambda x: 1 + x % 2,
    """define internal i32 @one() align 16 { ret i32 1 }
define internal i32 @two() align 16 { ret i32 2 }""",
    """%f = select i1 %odd, ptr @two, ptr @one
  %n = ptrtoint ptr %f to i64
  %marked = or i64 %n, 8
  %bare = and i64 %marked, -16
  %g = inttoptr i64 %bare to ptr
  %r = call i32 %g()""",
)

CASES["an index that is masked to the struct, and leaves its array"] = (
    lambda x: 1 + x % 4,
    "@s = internal global { [2 x i32], i32, i32 } { [2 x i32] [i32 1, i32 2], i32 3, i32 4 }",
    """%i = and i32 %x, 3
  %p = getelementptr [2 x i32], ptr @s, i32 0, i32 %i
  %r = load i32, ptr %p""",
)

CASES["an index that is checked by its address"] = (
    lambda x: int(x == 0),
    "@a = internal global [4 x i32] zeroinitializer",
    """%i = shl i64 %wide, 30
  %p = getelementptr i32, ptr @a, i64 %i
  %inside = icmp ult ptr %p, getelementptr (i32, ptr @a, i64 4)
  %r = zext i1 %inside to i32""",
)

CASES["a small step that carries into the high word"] = (
    lambda x: x + 0x7FFFFFF8 + 12 >> 32,
    "",
    f"""%number = add i64 %wide, 2147483640
  %q = inttoptr i64 %number to ptr
  %p = getelementptr i32, ptr %q, i64 3
  {HIGH_WORD}""",
)

CASES["a constant index that wraps round"] = (
    lambda x: 2,
    "@a = internal global [2 x i32] [i32 1, i32 2]",
    f"%p = getelementptr i32, ptr @a, i64 {2**62 + 1}\n%r = load i32, ptr %p",
)

CASES["memcmp"] = (
    lambda x: 0 if x % 5 < 3 else 0xFF - ord("c"),
    """@a = internal constant [4 x i8] c"ab\\FFa"
@b = internal constant [4 x i8] c"abcd"
declare i32 @memcmp(ptr, ptr, i64)""",
    "%n = urem i64 %wide, 5\n%r = call i32 @memcmp(ptr @a, ptr @b, i64 %n)",
)

CASES["a strided load, and a strided store backwards"] = (
    lambda x: [5, 3, 1, 4, 5, 6][x % 6],
    "@a = internal global [6 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6]",
    """%v = call <4 x i32> @llvm.experimental.vp.strided.load.v4i32.p0.i64(
      ptr @a, i64 8, <4 x i1> splat (i1 true), i32 3)
  %third = getelementptr i32, ptr @a, i32 2
  call void @llvm.experimental.vp.strided.store.v4i32.p0.i8(
      <4 x i32> %v, ptr %third, i8 -4, <4 x i1> splat (i1 true), i32 3)
  %i = urem i32 %x, 6
  %p = getelementptr i32, ptr @a, i32 %i
  %r = load i32, ptr %p""",
)


def shader(before, body):
    return graphs.shader_text(f"""{before}
define i32 @walk(i32 %x, i32 %bit) {{
entry:
  %odd = trunc i32 %x to i1
  %wide = zext i32 %x to i64
  %spread = mul i64 %wide, {SPREAD}
  {body}
  ret i32 %r
}}""")


@pytest.mark.parametrize("name", CASES)
def test_addresses(name):
    model, before, body = CASES[name]
    binary = build(shader(before, body), VULKAN).binary
    found = vulkan.run(binary, {0: np.array(SEEDS, np.uint32)})[0]
    assert found.tolist() == [model(seed) for seed in SEEDS]


def test_a_far_step_keeps_its_access_plain():
    before = "@a = internal global [4 x float] zeroinitializer"
    body = """%p = getelementptr float, ptr @a, i64 %spread
  store volatile float 1.0, ptr %p
  %first = icmp eq ptr %p, @a
  %r = zext i1 %first to i32"""
    assert not build(shader(before, body), VULKAN, remarks="memory").warnings


def test_a_relative_pointer_is_refused():
    before = """@a = internal constant i32 1
@t = internal global i32 trunc (i64 sub (i64 ptrtoint (ptr @a to i64),
                                         i64 ptrtoint (ptr @t to i64)) to i32)"""
    message, text = refused(shader(before, "%r = load i32, ptr @t"))
    assert "distance between two variables" in message and text.startswith("@t")
