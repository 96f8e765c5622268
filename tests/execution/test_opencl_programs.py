"""What C++, C and Zig programs ask of a kernel beyond OpenCL C, on PoCL and without extensions."""

import re
import subprocess

import numpy as np
import pytest
from support import opencl
from support.oracles import OPENCL, build, program, tool
from support.shaders import refused

import spvbackend

G = "ptr addrspace(1)"
LEVELS = pytest.mark.parametrize("level", [0, 2])


def run(source, values, *more, level=1, kernel="test", size=(1,)):
    binary = build(source, OPENCL, opt_level=level).binary
    return opencl.run(binary, kernel, [np.array(values, np.int32), *more], size)[0].tolist()


def warnings(source):
    return [note.message for note in build(source, OPENCL).warnings]


FUNCTIONS = """
define internal i32 @square(i32 %x) {
  %r = mul i32 %x, %x
  ret i32 %r
}
define internal i32 @negate(i32 %x) {
  %r = sub i32 0, %x
  ret i32 %r
}
"""


@LEVELS
def test_callbacks_pass_through_parameters_memory_and_comparisons(level):
    source = f"""{FUNCTIONS}
    define internal i32 @apply(ptr %slot, i32 %x) {{
      %f = load ptr, ptr %slot
      %none = icmp eq ptr %f, null
      br i1 %none, label %skip, label %call
    call:
      %y = call i32 %f(i32 %x)
      %squared = icmp eq ptr %f, @square
      %extra = select i1 %squared, i32 1000, i32 0
      %z = add i32 %y, %extra
      ret i32 %z
    skip:
      ret i32 %x
    }}
    define spir_kernel void @test({G} %io) {{
      %table = alloca [3 x ptr]
      store [3 x ptr] [ptr @square, ptr null, ptr @negate], ptr %table
      %id = call i64 @_Z13get_global_idj(i32 0)
      %slot = getelementptr ptr, ptr %table, i64 %id
      %at = getelementptr i32, {G} %io, i64 %id
      %x = load i32, {G} %at
      %y = call i32 @apply(ptr %slot, i32 %x)
      store i32 %y, {G} %at
      ret void
    }}
    declare i64 @_Z13get_global_idj(i32)"""
    assert run(source, [5, 6, 7], level=level, size=(3,)) == [1025, 6, -7]


@pytest.mark.parametrize("flag", ["-O0", "-O2"])
def test_virtual_calls_as_clang_writes_them(flag):
    source = """
    #pragma OPENCL EXTENSION __cl_clang_function_pointers : enable
    int square(int x) { return x * x; }
    int negate(int x) { return -x; }
    typedef struct { int (*first)(int), (*second)(int); } Table;
    constant Table tables[2] = {{square, negate}, {negate, square}};
    kernel void test(global int *io) {
      constant Table *table = &tables[get_global_id(0)];
      io[get_global_id(0)] = table->second(table->first(io[get_global_id(0)]) + 1);
    }"""
    assert run(opencl.to_ir(source, flag), [5, 7], size=(2,)) == [-26, 36]


def test_a_call_that_no_function_can_reach_names_the_extension():
    source = f"""{FUNCTIONS}define spir_kernel void @test({G} %io) {{
      store ptr @square, {G} %io
      %f = load volatile ptr, {G} %io
      call void %f()
      ret void
    }}"""
    message, line = refused(source, OPENCL)
    assert "SPV_INTEL_function_pointers" in message and "call void %f" in line


def test_an_address_that_another_module_may_get_has_a_warning():
    source = f"""{FUNCTIONS}declare void @register(ptr)
    define spir_kernel void @test() {{
      call void @register(ptr @square)
      ret void
    }}"""
    (message,) = warnings(source)
    assert "'@register'" in message and "SPV_INTEL_function_pointers" in message


def test_recursion_that_a_kernel_reaches_has_a_warning():
    source = """define void @again() {
      call void @again()
      ret void
    }
    define spir_kernel void @test() {
      CALL
      ret void
    }"""
    (message,) = warnings(source.replace("CALL", "call void @again()"))
    assert "recursion" in message and "'@again'" in message
    assert not warnings(source.replace("CALL", ""))


@LEVELS
def test_boolean_parameters_are_bytes(level):
    source = f"""define spir_kernel void @test({G} %io, i1 zeroext %on, i1 %off, <4 x i1> %lanes) {{
      %wide = zext <4 x i1> %lanes to <4 x i32>
      store <4 x i32> %wide, {G} %io
      %a = select i1 %on, i32 10, i32 20
      %b = select i1 %off, i32 1, i32 2
      %sum = add i32 %a, %b
      %at = getelementptr i32, {G} %io, i64 4
      store i32 %sum, {G} %at
      ret void
    }}"""
    flags = map(np.uint8, (1, 0, 0b1101))
    assert run(source, [9] * 5, *flags, level=level) == [1, 0, 1, 1, 12]
    assert not warnings(source)


@pytest.mark.parametrize(
    ("parameter", "words"),
    [
        ("ptr addrspace(4)", "a pointer to Generic memory"),
        ("ptr", "a pointer to Function memory"),
        ("[2 x i32]", "an array"),
        ("i24", "of the type i24"),
        ("<5 x float>", "a vector of 5 lanes"),
        ('target("spirv.Event")', "a spirv.Event"),
        ("ptr byval({ i32 })", ""),
        ("{ i1, float }", ""),
    ],
)
def test_parameters_that_opencl_forbids_have_warnings(parameter, words):
    found = warnings(f"define spir_kernel void @test(i32 %n, {parameter} %p) {{\n ret void\n}}")
    assert len(found) == bool(words)
    assert all("parameter 2 of the kernel 'test'" in text and words in text for text in found)


@pytest.mark.parametrize("kernel", ["first", "second"])
def test_a_kernel_is_exported_by_each_of_its_aliases(kernel):
    source = f"""
    @first = alias void ({G}), ptr @module.fill
    @second = alias void ({G}), ptr @first
    define private spir_kernel void @module.fill({G} %io) {{
      store i32 3, {G} %io
      ret void
    }}"""
    assert run(source, [0], kernel=kernel) == [3]
    assert not warnings(source)


def test_memcmp_compares_unsigned_bytes_in_any_space():
    source = f"""@text = internal addrspace(2) constant [4 x i8] c"ab\\F0d"
    define spir_kernel void @test({G} %io) {{
      %id = call i64 @_Z13get_global_idj(i32 0)
      %at = getelementptr i32, {G} %io, i64 %id
      %order = call i32 @memcmp({G} %at, ptr addrspace(2) @text, i64 3)
      store i32 %order, {G} %at
      ret void
    }}
    declare i32 @memcmp({G}, ptr addrspace(2), i64)
    declare i64 @_Z13get_global_idj(i32)"""
    words = np.frombuffer(b"ab\xf0Xabcdac\0\0", np.int32)
    assert np.sign(run(source, words, size=(3,))).tolist() == [0, -1, 1]


@pytest.mark.parametrize("name", ["llvm.embedded.module", "llvm.table"])
def test_a_variable_may_be_named_like_an_intrinsic(name):
    source = f"""@{name} = private addrspace(2) constant [2 x i32] [i32 4, i32 9]
    define spir_kernel void @test({G} %io) {{
      %i = load i32, {G} %io
      %at = getelementptr i32, ptr addrspace(2) @{name}, i32 %i
      %x = load i32, ptr addrspace(2) %at
      store i32 %x, {G} %io
      ret void
    }}"""
    assert run(source, [1]) == [9]


def test_an_atomic_on_private_memory_is_a_load_and_a_store():
    source = f"""define internal void @bump(ptr %p) {{
      %old = atomicrmw add ptr %p, i32 10 seq_cst
      ret void
    }}
    define spir_kernel void @test({G} %io) {{
      %own = alloca i32
      store i32 5, ptr %own
      %generic = addrspacecast ptr %own to ptr addrspace(4)
      %pair = cmpxchg ptr addrspace(4) %generic, i32 5, i32 7 acq_rel monotonic
      call void @bump(ptr %own)
      %x = load atomic i32, ptr %own acquire, align 4
      store i32 %x, {G} %io
      ret void
    }}"""
    assert run(source, [0]) == [17]
    assert "OpAtomic" not in build(source, OPENCL).assembly


@LEVELS
@pytest.mark.parametrize("length", [None, 9])
def test_an_array_is_sized_by_specialization_constants(level, length):
    source = f"""define spir_kernel void @test({G} %io) {{
    entry:
      %slot = alloca i32
      %n = call i32 @_Z20__spirv_SpecConstantii(i32 7, i32 3)
      store i32 %n, ptr %slot
      br label %body
    body:
      %again = load i32, ptr %slot
      %wide = zext i32 %again to i64
      %count = shl i64 %wide, 1
      %first = alloca i32, i64 %count
      %second = alloca i32, i32 %n
      store volatile i32 1000, ptr %second
      br label %fill
    fill:
      %i = phi i64 [0, %body], [%next, %fill]
      %at = getelementptr i32, ptr %first, i64 %i
      %x = trunc i64 %i to i32
      store volatile i32 %x, ptr %at
      %next = add i64 %i, 1
      %more = icmp ult i64 %next, %count
      br i1 %more, label %fill, label %done
    done:
      %last = load volatile i32, ptr %at
      %guard = load volatile i32, ptr %second
      %sum = add i32 %last, %guard
      store i32 %sum, {G} %io
      ret void
    }}
    declare i32 @_Z20__spirv_SpecConstantii(i32, i32)"""
    binary = build(source, OPENCL, opt_level=level).binary
    if length:
        command = [tool("spirv-opt"), f"--set-spec-const-default-value=7:{length}", "-", "-o", "-"]
        binary = subprocess.run(command, input=binary, capture_output=True, check=True).stdout
    assert opencl.run(binary, "test", [np.zeros(1, np.int32)])[0][0] == 999 + 2 * (length or 3)
    assert re.search(rf"alloca \[{2 * (length or 3)} x i32\]", opencl.read_back(binary))
    assert run(spvbackend.lift(binary), [0]) == [999 + 2 * (length or 3)]


def test_unknown_intrinsics_with_an_allowed_prefix_are_imported():
    source = """define i32 @f(float %x) {
      %root = call float @llvm.sqrt.f32(float %x)
      %y = call i32 @llvm.acme.shuffle.i32(float %root)
      ret i32 %y
    }"""
    assembly = build(source, OPENCL, allow_unknown_intrinsics=["llvm.s", "llvm.acme"]).assembly
    assert re.findall(r'"(\S+)" Import', assembly) == ["spirv.llvm_acme_shuffle_i32"]
    assert "is unknown" in refused(source, OPENCL, allow_unknown_intrinsics=["llvm.other"])[0]
    command = [*program("spv-llc"), "-mtriple", OPENCL, "--spv-allow-unknown-intrinsics", "-"]
    assert "Import" in subprocess.run(command, input=source, capture_output=True, text=True).stdout
