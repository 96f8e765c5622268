"""OpenCL C kernels on Vulkan: each way of passing an argument, launched by its reflection."""

import re
import struct

import numpy as np
import pytest
from benchmarks.kernels import FOLDER, KERNELS, scan
from descriptors import Assembled, Descriptor
from launcher import sampler
from support.kernels import Local, SameAs, launch, opencl_c
from support.oracles import VULKAN, build

import spvbackend
from spvbackend import CompileError

each_level = pytest.mark.parametrize("level", ["O0", "O2"])
SAXPY = """
kernel void saxpy(float a, global const float *x, global float *y) {
  size_t i = get_global_id(0);
  y[i] = a * x[i] + y[i];
}"""


def kernels(source, level="O2", triple=VULKAN, target="spirv64", **options):
    return build(opencl_c(source, level, target=target), triple, opt_level=0, **options)


def ints(*values):
    return np.array(values, np.int32)


def zeros(count, dtype=np.int32):
    return np.zeros(count, dtype)


@each_level
def test_saxpy_is_plain(level):
    result = kernels(SAXPY, level)
    x = np.arange(8, dtype=np.float32)
    assert list(launch(result, "saxpy", [np.float32(3), x, x * 10], 8, 4)[2]) == list(13 * x)
    assert list(launch(result, "saxpy", [np.float32(3), x, SameAs(1)], 8, 2)[1]) == list(4 * x)
    text = result.assembly
    assert not {"Int64", "Int8"} & set(result.reflection.capabilities)
    assert text.count("OpVariable") == 4  # x, y, the push constants and the id
    assert text.count("Aliased") == 2 and text.count("NonWritable") == 1
    assert "OpBitcast" not in text and "OpFunctionCall" not in text


@each_level
def test_values_of_every_kind(level):
    source = """
    typedef struct { char c; short s[3]; double d; } Mixed;
    kernel void k(char c, global double *out, ushort s, float3 v, long l, Mixed m, uchar8 u,
                  int i) {
      m.s[0] += 1;
      double all[] = {c, s, v.z, l, m.c, m.s[i], m.s[0], m.d, u.s7};
      for (int n = 0; n < 9; n++) out[n] = all[n];
    }"""
    result = kernels(source, level)
    given = [
        np.int8(-5), zeros(9, float), np.uint16(60000), np.float32([1, 2, 3]), np.int64(-1 << 40),
        struct.pack("<bxhhhd", 7, 8, 9, -10, 0.25), np.arange(8, dtype=np.uint8), np.int32(2),
    ]  # fmt: skip
    assert list(launch(result, "k", given)[1]) == [-5, 60000, 3, -1 << 40, 7, -10, 9, 0.25, 7]
    offsets = [each.offset for each in result.reflection.entry_points[0].arguments]
    assert offsets == [0, None, 2, 16, 32, 40, 56, 64]
    assert not any("PushConstant" in name for name in result.reflection.capabilities)


def test_booleans_and_empty_structs():
    source = """
    define spir_kernel void @k({} %e, i1 %no, ptr byval({}) %f, i1 %yes, ptr addrspace(4) %out) {
      %a = select i1 %yes, i32 10, i32 20
      %b = select i1 %no, i32 1, i32 2
      %sum = add i32 %a, %b
      store i32 %sum, ptr addrspace(4) %out
      ret void
    }"""
    assert launch(build(source, VULKAN), "k", [b"", b"\0", b"", b"\1", zeros(1)])[4] == 12


@pytest.mark.parametrize("addresses", [False, True], ids=["descriptors", "addresses"])
def test_more_values_than_push_constants_hold(addresses):
    names = [f"v{n}" for n in range(40)]
    source = f"""
    typedef struct {{ int a[50]; }} Table;
    kernel void k(global int *out, {", ".join("int " + name for name in names)}, Table t) {{
      out[get_global_id(0)] = {" - ".join(names)} + t.a[get_global_id(0) * 49];
    }}"""
    result = kernels(source, device_addresses=addresses)
    given = [zeros(2), *np.arange(40, dtype=np.int32), np.arange(100, 150, dtype=np.int32)]
    assert list(launch(result, "k", given, 2)[0]) == [-780 + 100, -780 + 149]
    assert not result.reflection.push_constants


@each_level
def test_local_pointers_have_the_sizes_of_the_launch(level):
    source = """
    kernel void k(local float4 *wide, global int *x, local char *bytes) {
      int i = get_local_id(0), other = get_local_size(0) - 1 - i;
      wide[i] = (float4)(x[i]);
      ((local int *)bytes)[i] = x[i] << 8;
      barrier(CLK_LOCAL_MEM_FENCE);
      x[i] = wide[other].z + 100 * bytes[4 * other + 1];
    }"""
    result, x = kernels(source, level), np.arange(32, dtype=np.int32)
    after = launch(result, "k", [Local(16 * 32), x, Local(4 * 32)], 32, 32)
    assert list(after[1]) == list(101 * x[::-1])
    wide, _, narrow = result.reflection.entry_points[0].arguments
    assert (wide.specialization_id, narrow.specialization_id) == (3, 4)
    text = result.assembly
    assert f"Int {8 * narrow.element_size} " in text and wide.element_size in (4, 16)


def test_shared_arrays_without_a_length_are_one_last_argument():
    source = """
    @floats = external addrspace(3) global [0 x float]
    @words = external addrspace(3) global [0 x i32]
    define void @put(i32 %i) {
      %p = getelementptr inbounds float, ptr addrspace(3) @floats, i32 %i
      store float 1.0, ptr addrspace(3) %p
      ret void
    }
    define spir_kernel void @k(ptr addrspace(1) %x, i32 %i) {
      call void @put(i32 %i)
      %bits = load i32, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @words, i32 99)
      store i32 %bits, ptr addrspace(1) %x
      ret void
    }"""
    after = launch(build(source, VULKAN), "k", [zeros(1), np.int32(99), Local(400)])
    assert after[0] == 0x3F800000


SIZES = """
__attribute__((noinline)) int sizes(void) { return get_local_size(0) * 100 + get_local_size(1); }
kernel void any(global int *out) { out[get_global_id(1)] = sizes() + 1000 * get_global_size(1); }
__attribute__((reqd_work_group_size(2, 3, 1)))
kernel void fixed(global int *out) { any(out); }
"""


@pytest.mark.parametrize("triple", [VULKAN, "spirv1.3-vulkan1.1"])
def test_each_kernel_has_its_own_size(triple):
    result = kernels(SIZES, "O0", triple)
    assert list(launch(result, "any", [zeros(4)], (5, 4), (5, 2))[0]) == [4502] * 4
    assert list(launch(result, "fixed", [zeros(6)], (2, 6))[0]) == [6203] * 6
    unsized, fixed = result.reflection.entry_points
    assert (unsized.workgroup_size, unsized.workgroup_size_ids) == (None, (0, 1, 2))
    assert fixed.workgroup_size == (2, 3, 1)
    assert bool(fixed.workgroup_size_ids) == bool(result.warnings) == (triple != VULKAN)


def test_the_option_sizes_kernels_that_name_no_size():
    result = kernels(SIZES, workgroup_size=(4, 2))
    assert [each.workgroup_size for each in result.reflection.entry_points] == [
        (4, 2, 1),
        (2, 3, 1),
    ]
    assert not result.reflection.specialization_constants
    assert list(launch(result, "any", [zeros(2)], (4, 2))[0]) == [2402] * 2


@pytest.mark.parametrize("wanted", [False, True])
def test_global_offset(wanted):
    source = """
    kernel void k(global int *out) {
      int hundreds = get_global_id(1), tens = get_global_offset(0);
      out[get_global_linear_id()] = hundreds * 100 + tens * 10 + get_work_dim();
    }"""
    result = kernels(source, global_offset=wanted)
    found = launch(result, "k", [zeros(2)], (1, 2), offset=(3, 5))[0]
    assert list(found) == ([532, 632] if wanted else [2, 102])


def test_our_ids_avoid_the_modules_own():
    source = """
    declare i32 @_Z20__spirv_SpecConstantii(i32, i32)
    define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(3) %unused) {
      %first = call i32 @_Z20__spirv_SpecConstantii(i32 0, i32 700)
      %second = call i32 @_Z20__spirv_SpecConstantii(i32 4, i32 50)
      %size = call i32 @llvm.spv.workgroup.size.i32(i32 0)
      %both = add i32 %first, %second
      %sum = add i32 %both, %size
      store i32 %sum, ptr addrspace(1) %out
      ret void
    }"""
    assert launch(build(source, VULKAN), "k", [zeros(1), Local(64)], 4, 4)[0] == 754


@each_level
def test_program_scope_variables(level):
    source = f"""
    constant short squares[] = {{{", ".join(str(n * n) for n in range(100))}}};
    constant int small[] = {{1, 2}};
    constant short *constant ends[] = {{squares + 3, squares + 99}};
    global char flag = 3;
    global struct {{ float f; long l; }} state = {{0.5f, 40}};
    __attribute__((noinline)) int next(void) {{ return state.l += flag; }}
    kernel void k(global int *io) {{
      io[0] = squares[io[0]] + small[io[1]] + *ends[io[1]] + next();
    }}
    """
    result = kernels(source, level)
    io, state = launch(result, "k", [ints(7, 1)], symbols={"state": None})
    assert io[0] == 49 + 2 + 9801 + 43 and state.tobytes() == struct.pack("<f4xq", 0.5, 43)
    assert launch(result, "k", [ints(0, 0)], symbols={"flag": np.int8([-40])})[0][0] == 10
    constants, variables = result.reflection.program_buffers
    assert [each.name for each in constants.symbols] == ["squares"] and constants.constant
    assert [(s.name, s.offset, s.size) for s in variables.symbols] == [
        ("flag", 0, 1),
        ("state", 8, 16),
    ]


def test_variables_beyond_one_string():
    source = """
    @gap = addrspace(1) global [100000 x i32] zeroinitializer
    @last = addrspace(1) global i32 77
    define spir_kernel void @k(ptr addrspace(1) %out) {
      %x = load i32, ptr addrspace(1) @last
      store i32 %x, ptr addrspace(1) %out
      ret void
    }"""
    result = build(source, VULKAN)
    assert launch(result, "k", [zeros(1)])[0] == 77
    assert "ClspvReflection can describe only" in result.warnings[0].message


@each_level
def test_pointers_in_private_memory_and_generic_ones(level):
    source = """
    typedef struct { global int *unused; int value; } Node;
    __attribute__((noinline)) void add(int *to, int x) { *to += x; }
    kernel void k(global Node *nodes, global int *a, global int *b, local int *c) {
      int own = 0;
      *c = 0;
      int *places[] = {a, b, c, &own};
      for (int n = 0; n < 4; n++) add(places[(n + a[1]) & 3], nodes[n].value);
      b[1] = *c * 10 + own;
    }"""
    nodes = ints(*[(0, 0, n + 1, 0) for n in range(4)])
    result = kernels(source, level)
    _, a, b, _ = launch(result, "k", [nodes, ints(10, 1), ints(20, 0), Local(4)])
    assert (a[0], b[0], b[1]) == (14, 21, 23)


@each_level
def test_the_layout_is_the_frontends(level):
    source = """
    typedef struct { global int *unused; size_t value; } Node;
    kernel void k(global Node *nodes, uint n) {
      nodes[0].value = nodes[n].value + get_global_id(0);
    }
    """
    result = kernels(source, level, target="spir")
    assert launch(result, "k", [ints(0, 1, 2, 3, 4, 5), np.int32(2)])[0][1] == 5


@each_level
def test_addresses_in_initializers_and_between_launches(level):
    source = """
    constant int fixed[] = {5, 6};
    global int counters[] = {10, 20, 30};
    constant int *global to_constant = &fixed[1];
    global int *global cursor = &counters[1];
    kernel void advance(global int *out) { *out = (*cursor++ += *to_constant); }
    kernel void peek(global int *out) { *out = cursor[-1] + cursor[0]; }"""
    result = kernels(source, level)
    names = dict.fromkeys(["counters", "cursor"])
    out, *state = launch(result, "advance", [zeros(1)], symbols=names)
    assert out == 26
    assert launch(result, "peek", [zeros(1)], symbols=dict(zip(names, state, strict=True)))[0] == 56


def test_constructors_are_a_kernel_of_their_own():
    source = """
    @x = addrspace(1) global i32 1
    @llvm.global_ctors = appending global [1 x {i32, ptr, ptr}]
      [{i32, ptr, ptr} {i32 1, ptr @set, ptr null}]
    define internal void @set() {
      store i32 7, ptr addrspace(1) @x
      ret void
    }
    define spir_kernel void @k() {
      ret void
    }"""
    result = build(source, VULKAN)
    assert launch(result, "k", [], symbols={"x": ints(3)}) == [3]
    assert launch(result, "spirv.initializer", [], symbols={"x": ints(3)}) == [7]
    assert "launch one work-item" in result.warnings[0].message


def test_no_kernel_sees_the_arguments_of_another():
    source = """
    __attribute__((noinline)) int at(size_t address) { return *(global int *)(address + 4); }
    kernel void few(global int *x) { x[0] = at((size_t)x); }
    kernel void many(global int *restrict x, global int *restrict y, int n) {
      x[0] = at((size_t)y) + n;
    }"""
    result = kernels(source, "O0")
    assert launch(result, "few", [ints(0, 8)])[0][0] == 8
    assert launch(result, "many", [ints(0), ints(0, 30), np.int32(4)])[0] == 34
    few = re.search(r'OpEntryPoint .* "few"(.*)', result.assembly)[1]
    assert len(few.split()) == 1 and "Aliased" not in result.assembly


LIST = """
typedef struct Node { global struct Node *next; long value; } Node;
kernel void sum(global Node *first, global int *out) {
  long none = 1000, total = 0;
  global Node *node = first + get_global_id(0);
  long *second = node->next ? (long *)&node->next->value : &none;
  for (; node; node = node->next) total += node->value;
  out[get_global_id(0)] = total + *second;
}"""


@each_level
def test_device_addresses_let_buffers_hold_pointers(level):
    result = kernels(LIST, level, device_addresses=True)
    first, _ = result.reflection.entry_points[0].arguments
    assert (first.kind, first.passed_in, first.size) == ("global", "push_constant", 8)
    middle = Assembled("storage_buffer", [(3, 0), struct.pack("<q", 20)])
    heads = Assembled("storage_buffer", [(3, 1), struct.pack("<3q", 1, 0, 5)])
    others = {(3, 0): np.int64([0, 300]), (3, 1): middle}
    assert list(launch(result, "sum", [heads, zeros(2)], 2, 2, shared=others)[1]) == [341, 1005]


def test_without_them_the_hosts_pointers_are_refused():
    with pytest.raises(CompileError, match="argument 'first'.*--device-addresses") as refused:
        kernels(LIST)
    assert "load ptr" in str(refused.value)


def test_images_and_samplers_are_descriptors():
    source = """
    constant sampler_t literal =
      CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_NEAREST;
    kernel void k(read_only image2d_t a, global float *x, read_only image2d_t b, sampler_t given,
                  write_only image2d_t out) {
      float2 place = (float2)(1.75f, 0.25f);
      x[1] = x[0] > 0 ? read_imagef(a, literal, place).x : read_imagef(b, literal, place).x;
      x[2] = read_imagef(a, given, place).x;
      write_imagei(out, (int2)(1, 0), (int4)(-7));
    }"""
    result = kernels(source)
    a, b = (Descriptor("sampled_image", np.float32([[n, n + 1]]), "R32_SFLOAT") for n in (1, 3))
    out = Descriptor("storage_image", zeros((1, 2)), "R32_SINT")
    after = launch(result, "k", [a, zeros(3, np.float32), b, sampler(0x12), out])
    assert list(after[1]) == [0, 4, 2] and after[4].tolist() == [[0, -7]]
    found = [(each.kind, each.binding) for each in result.reflection.entry_points[0].arguments]
    assert found == [("image", 0), ("global", 1), ("image", 2), ("sampler", 3), ("image", 4)]


def test_a_device_without_non_semantic_instructions_gets_none():
    result = kernels(SAXPY, triple="spirv1.3-vulkan1.1", device="baseline", strict=False)
    x = np.arange(4, dtype=np.float32)
    assert list(launch(result, "saxpy", [np.float32(2), x, x], 4, 4)[2]) == list(3 * x)
    assert "NonSemantic" not in result.assembly


@pytest.mark.parametrize("again", ["lift", "lower-kernel-arguments"])
def test_the_launch_survives_lifting_and_printing(again):
    given, ir = scan(16), opencl_c((FOLDER / "scan.cl").read_text())
    if again == "lift":
        result = build(spvbackend.lift(build(ir, VULKAN).binary))
    else:
        result = build(spvbackend.compile(ir, VULKAN, stop_after=again).ir, start_after=again)
    assert given.is_right(launch(result, "scan", *given[:3]))


@pytest.mark.parametrize("kernel", KERNELS, ids=lambda kernel: kernel.__name__)
def test_the_benchmarks_agree_with_numpy(kernel):
    name, given = kernel.__name__, kernel(32)
    result = kernels((FOLDER / f"{name}.cl").read_text())
    assert given.is_right(launch(result, name, *given[:3]))
    assert "Int64" not in result.reflection.capabilities


@pytest.mark.parametrize("level", ["O0", "O2"])
@pytest.mark.parametrize("test", ["y ? 1 : 2", "x == y"])
def test_comparing_a_descriptor_gives_a_warning(test, level):
    ir = opencl_c(f"kernel void k(global int *x, global int *y) {{ *x = {test}; }}", level)
    assert "a descriptor has no address" in build(ir, VULKAN).warnings[0].message
    assert not build(ir, VULKAN, device_addresses=True).warnings


@pytest.mark.parametrize("level", ["O0", "O2"])
def test_short_pointers_have_distances_and_alignment(level):
    source = """kernel void k(global int *x) {
      global int *p = x + x[0];
      x[1] = p - x, x[2] = (size_t)p & 15;
    }"""
    result = build(opencl_c(source, level, target="spir"), VULKAN)
    assert launch(result, "k", [np.int32([3, 0, 0, 0])])[0].tolist() == [3, 3, 12, 0]
