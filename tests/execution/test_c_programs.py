"""Variadic functions, virtual calls, and floats that are only copied, on both targets."""

import subprocess

import numpy as np
import pytest
from support import opencl, vulkan
from support.oracles import OPENCL, VULKAN, build, tool
from support.shaders import buffer, refused

on_both = pytest.mark.parametrize("target", [OPENCL, VULKAN])
at_each_level = pytest.mark.parametrize("level", [0, 2])


def program(target, functions, body):
    """A module whose entry point runs `body` on a buffer at `P %io`."""
    if target == OPENCL:
        head, space = "define spir_kernel void @test(P %io) {", 1
    else:
        space, handle = 11, buffer("i32")
        head = f"""define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {{
    %h = call {handle} @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
    %io = call P @llvm.spv.resource.getpointer({handle} %h, i32 0)"""
    entry = f"{head}\n{body}\nret void\n}}".replace("P ", f"ptr addrspace({space}) ")
    return f"{functions}\n{entry}"


def run(target, source, values, level):
    binary, values = build(source, target, opt_level=level).binary, np.array(values, np.int32)
    if target == OPENCL:
        return opencl.run(binary, "test", [values])[0].tolist()
    return vulkan.run(binary, {(0, 0): values})[0, 0].view(np.int32).tolist()


def compiled(source, *flags):
    command = [tool("clang"), "-target", "spirv64", *flags, "-S", "-emit-llvm", "-", "-o-"]
    return subprocess.run(command, input=source, capture_output=True, text=True, check=True).stdout


COMPUTE = "%x = load i32, P %io\n%y = call spir_func i32 @compute(i32 %x)\nstore i32 %y, P %io"
C = """
typedef struct { char small; int rest[3]; } Big;
typedef int int4 __attribute__((ext_vector_type(4)));
static int next(__builtin_va_list *list) { return __builtin_va_arg(*list, int); }
static int mixed(int n, ...) {
  __builtin_va_list list, again;
  __builtin_va_start(list, n);
  __builtin_va_copy(again, list);
  int total = 0;
  while (n--) total = 10 * total + next(&list);
  total += __builtin_va_arg(list, long) >> 32;
  total += __builtin_va_arg(list, Big).rest[2];
  total += __builtin_va_arg(list, int4).w;
  total += *__builtin_va_arg(list, int *);
  total -= next(&again);
  __builtin_va_end(again);
  __builtin_va_end(list);
  return total;
}
int compute(int x) {
  Big big = {1, {2, 3, 20000}};
  int far = 4000000;
  return mixed(3, x, 2, 3, 1000l << 32, big, (int4){0, 0, 0, 300000}, &far);
}"""


@on_both
@pytest.mark.parametrize("flag", ["-O0", "-O2"])
def test_variadic_functions_as_clang_writes_them(target, flag):
    source = program(target, compiled(C, flag, "-xc"), COMPUTE)
    assert run(target, source, [7], 1) == [4321723 - 7]


CPP = """
struct Named { virtual int name() const { return 1000; } };
struct Shape {
  virtual int side() const = 0;
  virtual int area() const { return side() * side(); }
};
struct Small : Shape { int side() const override { return 2; } };
struct Large : Named, Shape {
  int side() const override { return 5; }
  int area() const override { return Shape::area() + name(); }
};
__attribute__((noinline)) static int measure(const Shape *shape) { return shape->area(); }
extern "C" int compute(int x) {
  Small small;
  Large large;
  return measure(x & 1 ? (Shape *)&large : &small) + 10000 * measure(&small);
}"""


@on_both
@pytest.mark.parametrize("flag", ["-O0", "-O2"])
def test_a_virtual_method_calls_another_of_its_type(target, flag):
    functions = compiled(CPP, flag, "-xc++", "-fno-rtti", "-fno-exceptions")
    assert run(target, program(target, functions, COMPUTE), [7], 1) == [41025]


@on_both
@at_each_level
def test_va_arg_through_a_pointer_to_the_function(target, level):
    functions = """define internal i32 @weigh(i32 %first, ...) {
      %list = alloca ptr
      call void @llvm.va_start.p0(ptr %list)
      %a = va_arg ptr %list, i32
      %b = va_arg ptr %list, <2 x i32>
      %c = va_arg ptr %list, i32
      %high = extractelement <2 x i32> %b, i32 1
      %ab = mul i32 %a, %high
      %abc = sub i32 %ab, %c
      %all = add i32 %abc, %first
      ret i32 %all
    }
    define internal i32 @ignore(i32 %first, ...) {
      ret i32 %first
    }"""
    body = """%x = load i32, P %io
      %odd = trunc i32 %x to i1
      %f = select i1 %odd, ptr @weigh, ptr @ignore
      %none = call i32 (i32, ...) @ignore(i32 1000)
      %y = call i32 (i32, ...) %f(i32 %none, i32 %x, <2 x i32> <i32 5, i32 10>, i32 4)
      store i32 %y, P %io"""
    assert run(target, program(target, functions, body), [7], level) == [1066]


def test_slots_are_four_bytes_apart_on_amdgcn_s_stack():
    functions = """target datalayout = "e-i64:64-S32"
    define internal i32 @high(...) {
      %list = alloca ptr
      call void @llvm.va_start.p0(ptr %list)
      %first = load ptr, ptr %list
      %at = getelementptr i8, ptr %first, i64 8
      %word = load i32, ptr %at
      ret i32 %word
    }"""
    body = "%y = call i32 (...) @high(i32 1, i64 u0x300000002)\nstore i32 %y, P %io"
    assert run(OPENCL, program(OPENCL, functions, body), [0], 1) == [3]


@on_both
@at_each_level
def test_an_fp128_keeps_its_bits_and_its_alignment(target, level):
    functions = """define internal fp128 @pick(i1 %c, fp128 %x) {
      %y = select i1 %c, fp128 %x, fp128 0xL00000002000000010000000400000003
      ret fp128 %y
    }"""
    body = """%pair = load { i32, fp128 }, P %io
      %x = extractvalue { i32, fp128 } %pair, 1
      %slot = alloca [2 x fp128]
      %second = getelementptr fp128, ptr %slot, i32 1
      store volatile fp128 %x, ptr %second
      %y = load volatile fp128, ptr %second
      %kept = call fp128 @pick(i1 true, fp128 %y)
      %constant = call fp128 @pick(i1 false, fp128 %y)
      store fp128 %kept, P %io
      %after = getelementptr fp128, P %io, i32 1
      %bits = bitcast fp128 %constant to i128
      store i128 %bits, P %after
      %last = getelementptr fp128, P %io, i32 2
      %extended = load volatile x86_fp80, P %io
      store x86_fp80 %extended, P %last"""
    given = [0, 0, 0, 0, 5, 6, -7, 8, 0, 0, 0, 0]
    found = run(target, program(target, functions, body), given, level)
    assert found == [5, 6, -7, 8, 1, 2, 3, 4, 5, 6, 0xFFF9, 0]


@on_both
@pytest.mark.parametrize(
    "use", ["fadd fp128 %x, %x", "fptrunc fp128 %x to float", "call fp128 @llvm.sqrt(fp128 %x)"]
)
def test_computing_in_fp128_is_refused(target, use):
    message, line = refused(program(target, "", f"%x = load fp128, P %io\n%y = {use}"), target)
    assert "no type fp128" in message and use in line
