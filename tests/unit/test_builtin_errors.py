"""Calls of builtins that are refused, by a diagnostic on the line of the call."""

import re

import pytest
from support.oracles import OPENCL, VULKAN

import spvbackend

A = 'target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0)'
B = 'target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 1)'
C = 'target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)'
IMAGE = 'target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)'
SAMPLED = IMAGE.replace("Image", "SampledImage")
XY = "<2 x i32>"


def refusal(result, name, arguments, triple):
    """An argument is a type, which stands for a parameter, or an i32's value."""
    kinds = ["i32" if isinstance(each, int) else each for each in arguments]
    params = ", ".join(f"{ty} %a{index}" for index, ty in enumerate(kinds))
    passed = [f"i32 {x}" if isinstance(x, int) else f"{x} %a{i}" for i, x in enumerate(arguments)]
    source = f"""define void @f({params}) {{
      call {result} @{name}({", ".join(passed)})
      ret void
    }}
    declare {result} @{name}({", ".join(kinds)})"""
    with pytest.raises(spvbackend.CompileError) as caught:
        spvbackend.compile(source, triple, opt_level=0)
    (diagnostic,) = caught.value.diagnostics
    assert diagnostic.line == 2
    return diagnostic.message


@pytest.mark.parametrize(
    ("result", "name", "arguments", "message"),
    [
        ("i32", "_Z12__spirv_IAdii", [1, 2], "unknown builtin '__spirv_IAdi'.*'__spirv_IAdd'"),
        ("float", "__spirv_ocl_sine", ["float"], "unknown builtin '__spirv_ocl_sine'"),
        ("i8", "__builtin_spirv_Shrink", ["half"], "unknown builtin '__builtin_spirv_Shrink'"),
        ("void", "__spirv_TypeInt", [32, 0], "cannot be called"),
        ("i32", "_Z3sini", [1], "F: one floating-point type"),
        ("float", "_Z6vload4m", ["i64"], "it takes 2 arguments"),
        ("i32", "__spirv_GroupIAdd", [2, "i32", 1], "must be .*constant"),
        ("i32", "__spirv_GroupIAdd", [9, 0, 1], "is 9, which is no Scope"),
        (
            "void",
            "__spirv_MemoryBarrier",
            [5, 0],
            "QueueFamily, .* is only for Vulkan",
        ),
        ("<1 x i32>", "_Z12convert_uinti", [1], "cannot call 'convert_uint'"),
        ("ptr", "__spirv_GenericCastToPtrExplicit", ["ptr addrspace(4)", 5], "not the result's"),
        ("i33", "_Z8atom_incPi", ["ptr"], "no atomic i33"),
        ("<2 x i32>", "_Z6vload2mPi", ["i64", "ptr addrspace(7)"], "address space 7"),
        ("<4 x float>", "__spirv_ImageRead", [IMAGE, "<2 x i16>"], "must have 32 bits"),
        ("float", "__spirv_FAdd_sat", ["float", "float"], "only a conversion"),
        ("float", "__spirv_glsl_Sqrt", ["float"], "GLSL.std.450/Sqrt is not available"),
        ("i32", "_Z20atomic_load_explicitPi12memory_order", ["ptr", 7], "no memory_order"),
        ("i32", "_Z30sub_group_clustered_reduce_addij", [1, 3], "power of two"),
        ("i32", "_Z15get_image_depth14ocl_image2d_ro", [IMAGE], "no such dimension"),
        ("<4 x float>", "_Z11read_imagef14ocl_image2d_roi", [IMAGE, 0], "2 coordinates"),
        (C, "__spirv_CooperativeMatrixMulAddKHR", [A, B, C], "MxK matrix A, a KxN matrix B"),
        (C, "__spirv_CooperativeMatrixLoadKHR", ["ptr addrspace(1)", 0], "needs a stride"),
        (C, "__spirv_CompositeConstruct", ["half"], "not the result's members"),
        ("ptr", "__spirv_AccessChain", ["ptr", 0], "what the pointer points to"),
        ("<4 x float>", "__spirv_ImageSampleExplicitLod", [SAMPLED, XY, 8, 0], "Lod or Grad"),
        ("<4 x float>", "__spirv_ImageSampleExplicitLod", [SAMPLED, XY, 2, 0], "must be of float"),
        ("bfloat", "_Z4cbrtf", ["bfloat"], "does not take bfloat"),
        ("i1", "__spirv_FOrdEqual", ["bfloat", "bfloat"], "does not take bfloat"),
        ("<2 x i1>", "__spirv_ocl_shuffle", ["<2 x i1>", "<2 x i1>"], "does not take i1"),
        ("void", "__spirv_ocl_vstore_half", ["half", "i64", "ptr"], r"void\(float, size"),
        ("i32", "__spirv_AtomicLoad", ["ptr addrspace(7)", 1, 0], "address space 7"),
        ("i32", "__spirv_AtomicLoad", ["ptr", 1, 4], "cannot be Release"),
        ("i32", "__spirv_AtomicCompareExchange", ["ptr", 1, 8, 8, 0, 0], "Unequal .* cannot be"),
        ("void", "__spirv_MemoryBarrier", [1, 6], "two orderings, Acquire and Release"),
        ("<1 x half>", "__builtin_spirv_ConvertE2M1ToFP16EXT", ["<1 x i4>"], "as a scalar"),
    ],
)
def test_kernels(result, name, arguments, message):
    assert re.search(message, refusal(result, name, arguments, OPENCL))


@pytest.mark.parametrize(
    ("result", "name", "arguments", "message"),
    [
        ("i32", "__spirv_GenericPtrMemSemantics", ["ptr"], "generic"),
        (C, "__spirv_CooperativeMatrixLoadKHR", ["ptr", 0, 8], "storage buffer or workgroup"),
    ],
)
def test_shaders(result, name, arguments, message):
    assert re.search(message, refusal(result, name, arguments, VULKAN))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("@p = global ptr @_Z3sinf\ndeclare float @_Z3sinf(float)", "'sin' has no address"),
        ("@__spirv_BuiltInWarp = external constant i32", "unknown builtin '__spirv_BuiltInWarp'"),
        (
            "@__spirv_BuiltInWorkDim = external global i32\n"
            "define void @f() {\n store i32 1, ptr @__spirv_BuiltInWorkDim\n ret void\n}",
            "can only be loaded from",
        ),
    ],
)
def test_symbols(source, message):
    with pytest.raises(spvbackend.CompileError, match=message):
        spvbackend.compile(source, OPENCL)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (
            f"%m = call {C} @__spirv_CompositeConstruct(float 1.0)\n"
            f"store {C} %m, ptr addrspace(3) @shared\n ret void }}\n"
            f"declare {C} @__spirv_CompositeConstruct(float)",
            "cannot be kept in address space 3",
        ),
        (
            f"%m = alloca {C}\n store volatile {C} zeroinitializer, ptr %m\n ret void }}",
            "needs --vulkan-memory-model",
        ),
    ],
    ids=["shared", "without a builtin"],
)
def test_where_matrices_are_kept(body, message):
    source = f"""@shared = internal addrspace(3) global [64 x float] poison
    define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {{ {body}"""
    with pytest.raises(spvbackend.CompileError, match=message):
        spvbackend.compile(source, VULKAN, ["SPV_KHR_cooperative_matrix"])


@pytest.mark.parametrize("parameters", ["i1, 3, 8, 8, 2", "half, 9, 8, 8, 2", "half, 3, 8, 8"])
def test_ill_formed_matrix_types(parameters):
    source = f'define void @f(target("spirv.CooperativeMatrixKHR", {parameters})) {{ ret void }}'
    with pytest.raises(spvbackend.CompileError, match="must be numbers|scope"):
        spvbackend.compile(source, OPENCL, ["SPV_KHR_cooperative_matrix"])
