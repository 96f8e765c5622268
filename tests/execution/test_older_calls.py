"""Calls of builtins whose types the IR does not spell out."""

import re

import numpy as np
import pytest
from support import opencl
from support.opencl import Image, Sampler
from support.oracles import OPENCL, build
from support.shaders import refused

G, L, EVENT = "ptr addrspace(1)", "ptr addrspace(3)", 'target("spirv.Event")'


def with_pointers(source, flag):
    """The IR as clang wrote it before it had target types."""
    text = opencl.to_ir(source, flag, "-cl-std=CL2.0")
    for names, pointer in (("Image|Pipe", G), ("Sampler", "ptr addrspace(2)"), (r"\w+", "ptr")):
        text = re.sub(rf'target\("spirv\.({names})"[^)]*\)', pointer, text)
    return text


def kernel_types(source):
    """The declarations of the types of the first kernel's parameters."""
    assembly = build(source, OPENCL).assembly
    entry = re.search(r"OpEntryPoint Kernel (%\d+)", assembly)[1]
    signature = re.search(rf"{entry} = OpFunction \S+ \S+ (%\d+)", assembly)[1]
    params = re.search(rf"{signature} = OpTypeFunction \S+(.*)", assembly)[1].split()
    return [re.sub(r" %\d+", "", re.search(rf"{ty} = (.*)", assembly)[1]) for ty in params]


@pytest.mark.parametrize("flag", ["-O0", "-O2"])
@pytest.mark.parametrize(
    "source",
    [
        """kernel void test(read_only pipe int in, write_only pipe int out, pipe int unused) {
          int x;
          reserve_id_t id = reserve_read_pipe(in, 1);
          if (is_valid_reserve_id(id)) { read_pipe(in, id, 0, &x); commit_read_pipe(in, id); }
          x += get_pipe_num_packets(out);
          write_pipe(out, &x);
        }""",
        """kernel void test(queue_t queue, global int *out) {
          clk_event_t done, start = create_user_event();
          enqueue_kernel(queue, 0, ndrange_1D(1), 1, &start, &done, ^{ *out = 1; });
          release_event(done);
        }""",
        """kernel void test(write_only image2d_t out, image3d_t unused, sampler_t sampler) {
          write_imagef(out, (int2)0, 1.0f);
        }""",
    ],
    ids=["pipes", "queues", "images"],
)
def test_handles_that_are_pointers_get_the_types_that_clang_now_gives(source, flag):
    modern = opencl.to_ir(source, flag, "-cl-std=CL2.0")
    assert kernel_types(with_pointers(source, flag)) == kernel_types(modern)
    assert not build(modern, OPENCL).warnings


def test_an_unmangled_call_takes_its_image_from_the_kernel_s_metadata():
    source = f"""define spir_kernel void @test({G} %image, ptr addrspace(2) %sampler, {G} %out)
        !kernel_arg_type !{{!"image2d_t", !"sampler_t", !"int4*"}}
        !kernel_arg_access_qual !{{!"read_only", !"none", !"none"}} {{
      %texel = call <4 x i32> @__spirv_ImageRead({G} %image, <2 x i32> <i32 1, i32 0>)
      store <4 x i32> %texel, {G} %out
      ret void
    }}
    declare <4 x i32> @__spirv_ImageRead({G}, <2 x i32>)"""
    image = Image("2D", np.arange(8, dtype=np.int32).reshape(1, 2, 4))
    arguments = [image, Sampler(False, "NONE", "NEAREST"), np.zeros(4, np.int32)]
    assert opencl.run(build(source, OPENCL).binary, "test", arguments)[2].tolist() == [4, 5, 6, 7]


def copy(access):
    signature = f"i32, {L}, {G}, i64, i64, {EVENT}"
    return f"""define spir_kernel void @test({G} %io, {L} %tile) {{
      %slot = alloca {EVENT}
      %from = getelementptr i8, {G} %io, i64 2
      %event = call {EVENT} @__spirv_GroupAsyncCopy(
          i32 2, {L} %tile, {G} %from, i64 2, i64 2, {EVENT} zeroinitializer)
      store {EVENT} %event, ptr %slot
      %events = addrspacecast ptr %slot to ptr addrspace(4)
      call void @__spirv_GroupWaitEvents(i32 2, i32 1, ptr addrspace(4) %events)
      {access}
      ret void
    }}
    declare {EVENT} @__spirv_GroupAsyncCopy({signature})
    declare void @__spirv_GroupWaitEvents(i32, i32, ptr addrspace(4))"""


def test_an_unmangled_copy_takes_its_elements_from_the_accesses():
    access = (
        f"%at = getelementptr i8, {L} %tile, i64 2\n%x = load i16, {L} %at\nstore i16 %x, {G} %io"
    )
    arguments = [np.array([0, 11, 12, 13], np.int16), opencl.Local(8)]
    assert opencl.run(build(copy(access), OPENCL).binary, "test", arguments)[0][0] == 13


@pytest.mark.parametrize("access", ["", f"%x = load i16, {L} %tile\nstore i32 0, {G} %from"])
def test_elements_are_not_guessed(access):
    assert "cannot call '__spirv_GroupAsyncCopy'" in refused(copy(access), OPENCL)[0]


def test_sycl_s_half_is_passed_as_a_half():
    source = f"""%half = type {{ half }}
    define spir_kernel void @test({G} %io) {{
      %x = load %half, {G} %io
      %in = alloca %half
      %out = alloca %half
      store %half %x, ptr %in
      call void @__spirv_FMul(ptr sret(%half) %out, ptr byval(%half) %in, %half {{ half 1.5 }})
      %product = load %half, ptr %out
      %negated = call %half @__spirv_FNegate(%half %product)
      store %half %negated, {G} %io
      ret void
    }}
    declare void @__spirv_FMul(ptr sret(%half), ptr byval(%half), %half)
    declare %half @__spirv_FNegate(%half)"""
    binary = build(source, OPENCL).binary
    found = [opencl.run(binary, "test", [np.array([x], np.float16)])[0][0] for x in (1, 2)]
    assert found == [-1.5, -3]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("i32 @__spirv_ImageGather(i32 0, i32 0, i32 0)", "Sampled Image operand"),
        ("i32 @__spirv_SizeOf(float 0.0)", "must be a pointer"),
        ("i32 @__spirv_SizeOf(ptr null, i32 1)", "too many operands"),
        ("void @__spirv_SizeOf(ptr null)", "has a result"),
    ],
)
def test_an_instruction_without_a_signature_is_held_to_the_grammar(call, words):
    declared = re.sub(r" (0|1|0\.0|null)\b(?=[,)])", "", call)
    source = f"define void @f() {{\ncall {call}\nret void\n}}\ndeclare {declared}"
    assert words in refused(source, OPENCL)[0]


@pytest.mark.parametrize("name", ["llvm.sqrt", "llvm.sqrt.float", "llvm.sqrt.f64.7"])
def test_an_overloaded_intrinsic_takes_any_suffix(name):
    source = f"""define spir_kernel void @test({G} %io) {{
      %x = load float, {G} %io
      %y = call float @{name}(float %x)
      store float %y, {G} %io
      ret void
    }}"""
    assert opencl.run(build(source, OPENCL).binary, "test", [np.float32([16])])[0][0] == 4


@pytest.mark.parametrize(
    ("name", "refused_name"),
    [
        ("__spirv_DebugPrintf", "__spirv_bugPrintf"),
        ("__spirv_Labl", "__spirv_Label"),
        ("llvm.spv.extractvv", "'llvm.spv.extractv'"),
        ("llvm.memcpy.element.unordered.atomc", "llvm.memcpy.element.unordered.atomic"),
    ],
)
def test_a_name_that_would_be_refused_is_not_suggested(name, refused_name):
    source = f"define void @f() {{\ncall void @{name}()\nret void\n}}\ndeclare void @{name}()"
    assert refused_name not in refused(source, OPENCL)[0]
