"""An `alloca` in a loop, and symbols that are no object at all."""

import numpy as np
import pytest
from support import vulkan
from support.oracles import OPENCL, VULKAN, build
from support.shaders import Shader, name_of, refused

HELPERS = """
@kept = internal addrspace(10) global ptr null
define internal void @keep(ptr %place, ptr %object) {
  %copy = alloca ptr
  store ptr %object, ptr %copy
  %again = load ptr, ptr %copy
  store ptr %again, ptr %place
  ret void
}
define internal ptr @double(ptr %object) {
  %copy = alloca ptr
  store ptr %object, ptr %copy
  %again = load ptr, ptr %copy
  %old = load i32, ptr %again
  %new = shl i32 %old, 1
  store i32 %new, ptr %again
  ret ptr %again
}
declare ptr @llvm.stacksave.p0()
declare void @llvm.stackrestore.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)
"""


def summing(body, before="", phi=""):
    """`@sum(n)` adds the `%value` of n iterations, each with a new `%object` that holds `%i`."""
    return f"""{HELPERS}
    define internal i32 @sum(i32 %n) {{
    entry:
      %slot = alloca ptr
      store ptr null, ptr %slot
      br label %loop
    loop:
      %i = phi i32 [ 0, %entry ], [ %next, %loop ]
      %total = phi i32 [ 0, %entry ], [ %more, %loop ]
      {phi}
      {before}
      %object = alloca i32
      store i32 %i, ptr %object
      {body}
      %more = add i32 %total, %value
      %next = add i32 %i, 1
      %again = icmp ult i32 %next, %n
      br i1 %again, label %loop, label %done
    done:
      ret i32 %more
    }}"""


READ = "%value = load i32, ptr %object"
KEEP = "call void @keep(ptr %slot, ptr %object)\n"
SAVE, RESTORE = "%s = call ptr @llvm.stacksave.p0()\n", "\ncall void @llvm.stackrestore.p0(ptr %s)"
PHI = "%last = phi ptr [ null, %entry ], [ %same, %loop ]"
OUTLIVING = {
    "callee": summing(KEEP + READ),
    "import": summing("call void @_Z4keepPi(ptr %object)\n" + READ)
    + "declare void @_Z4keepPi(ptr)",
    "global": summing("store ptr %object, ptr addrspace(10) @kept\n" + READ),
    "variable": summing("%last = load ptr, ptr %slot\nstore ptr %object, ptr %slot\n" + READ),
    "result": summing("%same = call ptr @double(ptr %object)\n" + READ, phi=PHI),
    "integer": summing(
        "%number = ptrtoint ptr %object to i64\n%same = inttoptr i64 %number to ptr\n" + READ,
        phi=PHI,
    ),
    "loaded early": summing(
        "store ptr %object, ptr %slot\n%value = load i32, ptr %last", "%last = load ptr, ptr %slot"
    ),
    "intrinsic's result": summing(
        "%number = ptrtoint ptr %object to i64\n"
        "%hinted = call i64 @llvm.expect.i64(i64 %number, i64 0)\n"
        "%same = inttoptr i64 %hinted to ptr\n" + READ,
        phi=PHI,
    ),
    "intrinsic's store": summing(
        "%lanes = insertelement <1 x ptr> poison, ptr %object, i32 0\n"
        "call void @llvm.masked.store.v1p0.p0(<1 x ptr> %lanes, ptr %slot, <1 x i1> <i1 true>)\n"
        + READ
    ),
    "restored too little": summing(SAVE + KEEP + READ + RESTORE),
}
SHORT_LIVED = {
    "callee": (summing("%same = call ptr @double(ptr %object)\n%value = load i32, ptr %same"), 20),
    "variable": (
        summing(
            "store ptr %object, ptr %slot\n%p = load ptr, ptr %slot\n%value = load i32, ptr %p"
        ),
        10,
    ),
    "restored": (summing(KEEP + READ + RESTORE, SAVE), 10),
    "ended": (summing(KEEP + READ + "\ncall void @llvm.lifetime.end.p0(ptr %object)"), 10),
}


def calling(source, function):
    shader = Shader()
    given = shader.load("i32", 0, 0)
    shader.store(shader.value("i32", f"call i32 @{function}(i32 {name_of(given)})"), 0, 0)
    return str(shader) + source


def run(source, function, given, **options):
    result = build(calling(source, function), VULKAN, **options)
    assert not result.warnings
    return vulkan.run(result.binary, {0: np.array([given], np.int32)})[0][0]


@pytest.mark.parametrize("triple", [VULKAN, OPENCL])
@pytest.mark.parametrize("name", OUTLIVING)
def test_an_address_that_outlives_its_iteration_is_refused(name, triple):
    message, line = refused(OUTLIVING[name], triple)
    assert "later iteration" in message and "%object = alloca" in line


@pytest.mark.parametrize("name", SHORT_LIVED)
def test_an_object_that_dies_with_its_iteration_is_one_variable(name):
    source, total = SHORT_LIVED[name]
    assert run(source, "sum", 5) == total


@pytest.mark.parametrize("level", [0, 1])
def test_undefined_weak_symbols_are_null(level):
    source = """
    @variable = extern_weak addrspace(10) global i32
    @shared = extern_weak addrspace(3) global i32
    @table = internal addrspace(10) global ptr addrspace(3) @shared
    declare extern_weak i32 @hook(i32)
    define internal i32 @choose(i32 %x) {
    entry:
      %held = load ptr addrspace(3), ptr addrspace(10) @table
      %a = icmp ne ptr addrspace(10) @variable, null
      %b = icmp ne ptr addrspace(3) %held, null
      %c = icmp ne ptr @hook, null
      %either = or i1 %a, %b
      %any = or i1 %either, %c
      br i1 %any, label %present, label %absent
    present:
      %value = load i32, ptr addrspace(10) @variable
      %hooked = call i32 @hook(i32 %value)
      ret i32 %hooked
    absent:
      %result = add i32 %x, 7
      ret i32 %result
    }"""
    assert run(source, "choose", 5, opt_level=level) == 12
