"""Inlining and calls through pointers, on lavapipe."""

import numpy as np
import pytest
from support import graphs, vulkan
from support.oracles import VULKAN, build

SEEDS = [3, 8, 21, 6, 100, 7, 12, 1]
OPERATIONS = """
define internal i32 @twice(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}
define internal i32 @square(i32 %x) {
  %r = mul i32 %x, %x
  ret i32 %r
}
define internal i32 @next(i32 %x) {
  %r = add i32 %x, 1
  ret i32 %r
}
"""
CASES = {}

CASES["table"] = (
    lambda x: [2 * x, x * x, x + 1][x % 3],
    """
@table = internal addrspace(10) constant [3 x ptr] [ptr @twice, ptr @square, ptr @next]
define i32 @walk(i32 %x, i32 %bit) {
  %i = urem i32 %x, 3
  %at = getelementptr ptr, ptr addrspace(10) @table, i32 %i
  %f = load ptr, ptr addrspace(10) %at
  %r = call i32 %f(i32 %x)
  ret i32 %r
}""",
)

CASES["argument"] = (
    lambda x: (2 * x if x % 2 else x * x) + 1,
    """
define internal i32 @apply(ptr %f, i32 %x) {
  %r = call i32 %f(i32 %x)
  ret i32 %r
}
define i32 @walk(i32 %x, i32 %bit) {
  %odd = trunc i32 %x to i1
  %f = select i1 %odd, ptr @twice, ptr @square
  %y = call i32 @apply(ptr %f, i32 %x)
  %r = call i32 @apply(ptr @next, i32 %y)
  ret i32 %r
}""",
)

CASES["callback in a global, which may be null"] = (
    lambda x: x if x < 5 else x + 10 if x % 2 else 0,
    """
@callback = internal addrspace(10) global ptr null
define internal void @clear(ptr %p) {
  store i32 0, ptr %p
  ret void
}
define internal void @raise(ptr %p) {
  %old = load i32, ptr %p
  %new = add i32 %old, 10
  store i32 %new, ptr %p
  ret void
}
define internal void @choose(i32 %x) {
  %small = icmp ult i32 %x, 5
  br i1 %small, label %end, label %set
set:
  %odd = trunc i32 %x to i1
  %f = select i1 %odd, ptr @raise, ptr @clear
  store ptr %f, ptr addrspace(10) @callback
  br label %end
end:
  ret void
}
define i32 @walk(i32 %x, i32 %bit) {
  %v = alloca i32
  store i32 %x, ptr %v
  call void @choose(i32 %x)
  %f = load ptr, ptr addrspace(10) @callback
  %none = icmp eq ptr %f, null
  br i1 %none, label %end, label %call
call:
  call void %f(ptr %v)
  br label %end
end:
  %r = load i32, ptr %v
  ret i32 %r
}""",
)

CASES["byval in a loop, and several returns"] = (
    lambda x: sum(x + turn if (x + turn) % 2 else 50 for turn in range(3)),
    """
define internal i32 @spoil(ptr byval([2 x i32]) %own, i32 %turn) {
  %old = load i32, ptr %own
  %new = add i32 %old, %turn
  store i32 %new, ptr %own
  %odd = trunc i32 %new to i1
  br i1 %odd, label %first, label %second
first:
  ret i32 %new
second:
  %at = getelementptr i32, ptr %own, i32 1
  %other = load i32, ptr %at
  ret i32 %other
}
define i32 @walk(i32 %x, i32 %bit) {
entry:
  %pair = alloca [2 x i32]
  %both = insertvalue [2 x i32] [i32 0, i32 50], i32 %x, 0
  store [2 x i32] %both, ptr %pair
  br label %loop
loop:
  %turn = phi i32 [ 0, %entry ], [ %following, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %got = call i32 @spoil(ptr byval([2 x i32]) %pair, i32 %turn)
  %total = add i32 %sum, %got
  %following = add i32 %turn, 1
  %more = icmp ult i32 %following, 3
  br i1 %more, label %loop, label %end
end:
  ret i32 %total
}""",
)

CASES["pointer as a result"] = (
    lambda x: 1 - x if x > 7 else x - 1,
    """
define internal ptr @larger(ptr %a, ptr %b) {
  %x = load i32, ptr %a
  %y = load i32, ptr %b
  %first = icmp ugt i32 %x, %y
  br i1 %first, label %left, label %right
left:
  ret ptr %a
right:
  ret ptr %b
}
define i32 @walk(i32 %x, i32 %bit) {
  %a = alloca i32
  %b = alloca i32
  store i32 %x, ptr %a
  store i32 7, ptr %b
  %p = call ptr @larger(ptr %a, ptr %b)
  store i32 1, ptr %p
  %left = load i32, ptr %a
  %right = load i32, ptr %b
  %first = icmp eq ptr %p, %a
  %taken = select i1 %first, i32 %x, i32 %right
  %r = sub i32 %left, %taken
  ret i32 %r
}""",
)

CASES["a trap stops every caller, so nothing is stored"] = (
    lambda x: x if x % 2 or x > 99 else 2 * x + 1,
    """
define internal void @panic() {
  call void @llvm.trap()
  unreachable
}
define internal i32 @halve(i32 %x) {
  %odd = trunc i32 %x to i1
  br i1 %odd, label %bad, label %good
bad:
  call void @panic()
  unreachable
good:
  %r = lshr i32 %x, 1
  ret i32 %r
}
define internal i32 @refuse(i32 %x) {
  call void @llvm.ubsantrap(i8 1)
  ret i32 0
}
define i32 @walk(i32 %x, i32 %bit) {
  %half = call i32 @halve(i32 %x)
  %large = icmp ugt i32 %x, 99
  %f = select i1 %large, ptr @refuse, ptr @twice
  %whole = call i32 %f(i32 %half)
  %more = call i32 @next(i32 %whole)
  %r = add i32 %more, %x
  ret i32 %r
}""",
)


@pytest.mark.parametrize("level", [0, 1])
@pytest.mark.parametrize("name", CASES)
def test_calls(name, level):
    model, functions = CASES[name]
    binary = build(graphs.shader_text(OPERATIONS + functions), VULKAN, opt_level=level).binary
    found = vulkan.run(binary, {0: np.array(SEEDS, np.int32)})[0]
    assert found.tolist() == [model(seed) for seed in SEEDS]
