"""Lifting what other producers write, and refusing what cannot be lifted. Input is assembly."""

import subprocess
import time

import numpy as np
import pytest
from support import opencl, vulkan
from support.oracles import build, tool, validate
from support.spirv import assemble, binary_of, words_of

from spvbackend import CompileError, lift
from spvbackend.ir import types
from spvbackend.lifter.mangle import mangle, parameter

COMMON = """%void = OpTypeVoid; %i32 = OpTypeInt 32 0; %f32 = OpTypeFloat 32; %bool = OpTypeBool;
    %0u = OpConstant %i32 0; %1u = OpConstant %i32 1; %2u = OpConstant %i32 2"""


def kernel(body, top="", notes=""):
    """A kernel whose parameter %out points to words."""
    source = f"""OpCapability Kernel; OpCapability Addresses; OpCapability Int64; OpCapability Int8;
        OpMemoryModel Physical64 OpenCL; OpEntryPoint Kernel %main "main"; {notes}; {COMMON};
        %p = OpTypePointer CrossWorkgroup %i32; %fn = OpTypeFunction %void %p; {top};
        %main = OpFunction %void None %fn; %out = OpFunctionParameter %p; %entry = OpLabel;
        {body}; OpReturn; OpFunctionEnd"""
    return assemble(source.replace(";", "\n"), "spv1.4")


def shader(body, top="", notes="", model="GLCompute"):
    source = f"""OpCapability Shader; %glsl = OpExtInstImport "GLSL.std.450";
        OpMemoryModel Logical GLSL450;
        OpEntryPoint {model} %main "main"; OpExecutionMode %main LocalSize 1 1 1; {notes}; {COMMON};
        %fn = OpTypeFunction %void; {top};
        %main = OpFunction %void None %fn; %entry = OpLabel; {body}; OpReturn; OpFunctionEnd"""
    return assemble(source.replace(";", "\n"), "spv1.0")


def accepted(binary):
    text = lift(binary)
    done = subprocess.run([tool("llvm-as"), "--disable-output"], input=text.encode())
    assert done.returncode == 0
    return text


VECTORS = """%v2 = OpTypeVector %i32 2; %v3 = OpTypeVector %i32 3; %i8 = OpTypeInt 8 0;
    %i64 = OpTypeInt 64 0; %s = OpTypeStruct %i32 %v3; %7u = OpConstant %i32 7;
    %3b = OpConstant %i8 3; %a = OpConstantComposite %v2 %1u %2u; %none = OpConstantNull %s"""
THREE = "%b = OpCompositeConstruct %v3 %a %x;"
# With %x = -20: a body that defines %r, and its value.
COMPUTATIONS = {
    "narrow shift amount": ("%r = OpShiftLeftLogical %i32 %x %3b", -160),
    "modulus": ("%r = OpSMod %i32 %x %7u", 1),
    "remainder": ("%r = OpSRem %i32 %x %7u", -6),
    "negation": ("%n = OpSNegate %i32 %x; %r = OpNot %i32 %n", -21),
    "signed narrowing": ("%n = OpSConvert %i8 %x; %r = OpUConvert %i32 %n", 236),
    "shuffle of two lengths": (
        THREE + "%c = OpVectorShuffle %v2 %a %b 0xFFFFFFFF 4; %r = OpCompositeExtract %i32 %c 1",
        -20,
    ),
    "lane in a struct": (
        "%c = OpCompositeInsert %s %x %none 1 2; %r = OpCompositeExtract %i32 %c 1 2",
        -20,
    ),
    "pointer as an integer": (
        "%l = OpBitcast %i64 %out; %q = OpBitcast %p %l; %r = OpLoad %i32 %q",
        -20,
    ),
    "exchange": (
        "%o = OpAtomicCompareExchange %i32 %out %1u %0u %0u %7u %x; %r = OpLoad %i32 %out",
        7,
    ),
    "decrement": ("%o = OpAtomicIDecrement %i32 %out %1u %0u; %r = OpLoad %i32 %out", -21),
    "unreachable block": (
        "OpBranch %on; %dead = OpLabel; %d = OpIAdd %i32 %x %x; OpBranch %on; %on = OpLabel;"
        "%r = OpPhi %i32 %x %entry %d %dead",
        -20,
    ),
}


@pytest.mark.parametrize("name", COMPUTATIONS)
def test_kernel_computes_the_same(name):
    body, expected = COMPUTATIONS[name]
    binary = kernel(f"%x = OpLoad %i32 %out; {body}; OpStore %out %r", VECTORS)
    validate(binary, "spv1.4")
    (out,) = opencl.run(build(accepted(binary)).binary, "main", [np.array([-20], np.int32)])
    assert out[0] == expected


def test_specialization_constants_are_computed_in_the_function():
    top = "%n = OpSpecConstant %i32 6; %m = OpSpecConstantOp %i32 IMul %n %2u"
    text = accepted(kernel("OpStore %out %m", top, "OpDecorate %n SpecId 9"))
    assert "@_Z20__spirv_SpecConstantii(i32 9, i32 6)" in text
    again = build(text)
    assert "SpecId 9" in again.assembly
    assert opencl.run(again.binary, "main", [np.zeros(1, np.int32)])[0][0] == 12


def test_decoration_groups():
    notes = "OpDecorate %g Alignment 16; %g = OpDecorationGroup; OpGroupDecorate %g %out"
    assert "(ptr addrspace(1) align 16 %0)" in accepted(kernel("", notes=notes))


def test_whole_structs_keep_the_layout_of_a_buffer_block():
    """SPIR-V 1.0's storage buffer, with members out of order and an array with gaps."""
    notes = """OpDecorate %pair ArrayStride 12; OpMemberDecorate %item 0 Offset 28;
        OpMemberDecorate %item 1 Offset 4; OpDecorate %items ArrayStride 32;
        OpDecorate %block BufferBlock; OpMemberDecorate %block 0 Offset 0;
        OpDecorate %buffer DescriptorSet 0; OpDecorate %buffer Binding 0"""
    top = """%pair = OpTypeArray %i32 %2u; %item = OpTypeStruct %i32 %pair;
        %items = OpTypeRuntimeArray %item; %block = OpTypeStruct %items;
        %pblock = OpTypePointer Uniform %block; %pitem = OpTypePointer Uniform %item;
        %buffer = OpVariable %pblock Uniform"""
    body = """%from = OpAccessChain %pitem %buffer %0u %0u; %x = OpLoad %item %from;
        %n = OpArrayLength %i32 %buffer 0; %y = OpCompositeInsert %item %n %x 1 0;
        %to = OpAccessChain %pitem %buffer %0u %1u; OpStore %to %y"""
    binary = shader(body, top, notes)
    validate(binary, "vulkan1.0")
    out = vulkan.run(build(accepted(binary)).binary, {0: np.arange(16, dtype=np.uint32)})[0]
    assert out[8:].tolist() == [8, 2, 10, 11, 4, 13, 14, 7]


PRODUCTS = {
    "%r = OpMatrixTimesVector %v3 %a %x": lambda a, x: a @ x,
    "%r = OpVectorTimesMatrix %v3 %x %a": lambda a, x: x @ a,
    "%t = OpTranspose %m %a; %b = OpMatrixTimesMatrix %m %a %t; %r = OpCompositeExtract %v3 %b 1":
        lambda a, x: (a @ a.T)[:, 1],
    "%y = OpCompositeExtract %v3 %a 0; %o = OpOuterProduct %m %x %y; %2f = OpConvertUToF %f32 %2u;"
    "%b = OpMatrixTimesScalar %m %o %2f; %r = OpCompositeExtract %v3 %b 2":
        lambda a, x: 2 * np.outer(x, a[:, 0])[:, 2],
    "%d = OpExtInst %f32 %glsl Determinant %a; %r = OpVectorTimesScalar %v3 %x %d":
        lambda a, x: np.linalg.det(a) * x,
    "%b = OpExtInst %m %glsl MatrixInverse %a; %r = OpMatrixTimesVector %v3 %b %x":
        lambda a, x: np.linalg.solve(a, x),
    "%pc = OpAccessChain %pv %pa %1u; OpStore %pc %x; %b = OpLoad %m %pa;"
    "%r = OpMatrixTimesVector %v3 %b %x":
        lambda a, x: np.stack([a[:, 0], x, a[:, 2]], 1) @ x,
    "%pf = OpAccessChain %pfloat %buffer %0u %2u %1u; %e = OpLoad %f32 %pf;"
    "%r = OpVectorTimesScalar %v3 %x %e":
        lambda a, x: a[1, 2] * x,
}  # fmt: skip


@pytest.mark.parametrize("product", PRODUCTS)
@pytest.mark.parametrize("order", ["ColMajor", "RowMajor"])
def test_matrices(order, product):
    notes = f"""OpDecorate %block BufferBlock; OpMemberDecorate %block 0 Offset 0;
        OpMemberDecorate %block 0 {order}; OpMemberDecorate %block 0 MatrixStride 16;
        OpMemberDecorate %block 1 Offset 48;
        OpDecorate %buffer DescriptorSet 0; OpDecorate %buffer Binding 0"""
    top = """%v3 = OpTypeVector %f32 3; %m = OpTypeMatrix %v3 3; %block = OpTypeStruct %m %v3;
        %pblock = OpTypePointer Uniform %block; %pm = OpTypePointer Uniform %m;
        %pfloat = OpTypePointer Uniform %f32;
        %pv = OpTypePointer Uniform %v3; %buffer = OpVariable %pblock Uniform"""
    body = f"""%pa = OpAccessChain %pm %buffer %0u; %a = OpLoad %m %pa;
        %px = OpAccessChain %pv %buffer %1u; %x = OpLoad %v3 %px; {product}; OpStore %px %r"""
    binary = shader(body, top, notes)
    validate(binary, "vulkan1.0")
    given = np.arange(16, dtype=np.float32) ** 2
    out = vulkan.run(build(accepted(binary)).binary, {0: given})[0]
    stored = given.reshape(4, 4)[:3, :3].astype(np.float64)
    expected = PRODUCTS[product](stored if order == "RowMajor" else stored.T, given[12:15])
    np.testing.assert_allclose(out[12:15], expected, rtol=1e-5)


def test_a_lane_of_booleans_is_loaded_and_stored():
    notes = """OpDecorate %block BufferBlock; OpMemberDecorate %block 0 Offset 0;
        OpDecorate %buffer DescriptorSet 0; OpDecorate %buffer Binding 0"""
    top = """%v = OpTypeVector %bool 3; %pv = OpTypePointer Function %v; %none = OpConstantNull %v;
        %pb = OpTypePointer Function %bool; %true = OpConstantTrue %bool;
        %block = OpTypeStruct %i32; %pblock = OpTypePointer Uniform %block;
        %p = OpTypePointer Uniform %i32; %buffer = OpVariable %pblock Uniform"""
    body = """%flags = OpVariable %pv Function %none; %at = OpAccessChain %p %buffer %0u;
        %i = OpLoad %i32 %at; %to = OpAccessChain %pb %flags %i; OpStore %to %true;
        %from = OpAccessChain %pb %flags %2u; %set = OpLoad %bool %from;
        %r = OpSelect %i32 %set %1u %0u; OpStore %at %r"""
    binary = build(accepted(shader(body, top, notes))).binary
    assert [vulkan.run(binary, {0: np.array([i], np.uint32)})[0][0] for i in range(3)] == [0, 0, 1]


def test_a_texel_buffer_with_a_sampler():
    """GLSL's samplerBuffer, before SPIR-V 1.6."""
    notes = """OpDecorate %block BufferBlock; OpMemberDecorate %block 0 Offset 0;
        OpDecorate %buffer DescriptorSet 0; OpDecorate %buffer Binding 0;
        OpDecorate %texels DescriptorSet 0; OpDecorate %texels Binding 1"""
    top = """%v = OpTypeVector %f32 4; %block = OpTypeStruct %v; %p = OpTypePointer Uniform %v;
        %pblock = OpTypePointer Uniform %block; %buffer = OpVariable %pblock Uniform;
        %image = OpTypeImage %f32 Buffer 0 0 0 1 Unknown; %both = OpTypeSampledImage %image;
        %pboth = OpTypePointer UniformConstant %both; %texels = OpVariable %pboth UniformConstant"""
    body = """%a = OpLoad %both %texels; %b = OpImage %image %a; %r = OpImageFetch %v %b %2u;
        %at = OpAccessChain %p %buffer %0u; OpStore %at %r"""
    binary = build(accepted(shader(body, top, notes))).binary
    texels = vulkan.Descriptor("uniform_texel_buffer", np.arange(5, 9, dtype="f4"), "R32_SFLOAT")
    assert vulkan.run(binary, {0: np.zeros(4, "f4"), 1: texels})[0].tolist() == [7, 0, 0, 1]


def test_both_byte_orders():
    binary = kernel("OpStore %out %2u")
    assert lift(binary_of(words_of(binary), ">")) == lift(binary)


def doubling(first, template, count=40):
    return ";".join([first, *[template.format(new=n + 1, old=n) for n in range(count)]])


ARRAYS = doubling(
    "%t0 = OpTypeArray %i32 %2u; %c0 = OpConstantComposite %t0 %1u %2u",
    "%t{new} = OpTypeArray %t{old} %2u; %c{new} = OpConstantComposite %t{new} %c{old} %c{old}",
)
REFUSALS = {
    "OpEntryPoint: a Vertex entry point cannot be lifted": lambda: shader("", model="Vertex"),
    "OpStore: a store to one lane of a shared vector": lambda: shader(
        "%lane = OpAccessChain %pb %shared %1u; OpStore %lane %true",
        "%v = OpTypeVector %bool 2; %pv = OpTypePointer Workgroup %v; %true = OpConstantTrue %bool;"
        "%pb = OpTypePointer Workgroup %bool; %shared = OpVariable %pv Workgroup",
    ),
    "OpTypeArray: the length is OpSpecConstant": lambda: kernel(
        "",
        "%n = OpSpecConstant %i32 6; %t = OpTypeArray %i32 %n; %s = OpTypeStruct %t",
        "OpDecorate %n SpecId 0",
    ),
    "OpFAdd: ": lambda: kernel("%x = OpFAdd %i32 %1u %1u"),
    "OpIAdd: its result type is float": lambda: kernel("%x = OpIAdd %f32 %1u %1u"),
    "OpStore: .* is not a value that is defined before": lambda: kernel(
        "OpStore %out %x; %x = OpLoad %i32 %out"
    ),
    "OpLoad: the alignment 3 is not": lambda: kernel("%x = OpLoad %i32 %out Aligned 3"),
    "OpBranch: .* is not a block": lambda: kernel("OpBranch %1u; %next = OpLabel"),
    "OpTypeArray: the nesting of a type is over": lambda: kernel(
        "", doubling("%t0 = OpTypeStruct", "%t{new} = OpTypeArray %t{old} %1u", 2000)
    ),
    "OpTypeStruct: the number of members in a type is over": lambda: kernel(
        "", doubling("%t0 = OpTypeStruct", "%t{new} = OpTypeStruct %t{old} %t{old}")
    ),
    "OpCopyObject: the IR would be over the limit": lambda: kernel(
        "%x = OpCopyObject %t40 %c40", ARRAYS
    ),
}


@pytest.mark.parametrize("message", REFUSALS)
def test_refusal_names_the_word_and_the_instruction(message):
    with pytest.raises(CompileError, match=rf"^a\.spv: error: word \d+: {message}"):
        lift(REFUSALS[message](), filename="a.spv")


def test_every_truncation_is_refused():
    binary = kernel("OpStore %out %2u")
    for size in range(len(binary)):
        with pytest.raises(CompileError, match=r"word \d+: "):
            lift(binary[:size])


def test_time_grows_linearly():
    def seconds(count):
        step = "OpBranch %b{new}; %b{new} = OpLabel; %x{new} = OpIAdd %i32 %x{old} %1u"
        binary = kernel(doubling("%x0 = OpLoad %i32 %out", step, count))
        started = time.process_time()
        lift(binary)
        return time.process_time() - started

    assert min(seconds(8000), seconds(8000)) < 24 * min(seconds(1000), seconds(1000))


def test_names_are_mangled_as_clang_mangles_them():
    vector, pointer = types.vector_type(types.F32, 4), types.pointer_type(1)
    params = [(pointer, vector), (vector, types.VOID), (pointer, vector), (pointer, types.I32)]
    name = mangle("f", [parameter(ty, pointee, True) for ty, pointee in params])
    source = """__attribute__((overloadable))
        void f(global float4 *a, float4 b, global float4 *c, global uint *d) {}"""
    assert f"@{name}(" in opencl.to_ir(source)
