"""What `result.reflection` tells a host."""
# ruff: noqa: E501

import attrs
import pytest
from support.oracles import OPENCL, VULKAN, build, refusal

from spvbackend import builder as sb

COMPUTE = 'attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="4,2,1" }'


def rows(records):
    return [attrs.astuple(record) for record in records]


def test_buffers_and_push_constants():
    module = sb.Module()
    source = module.buffer("source", sb.f64, 3, set=1)
    counter, out = module.buffer("counter", sb.u64, 0), module.buffer("out", sb.f64, 1)
    module.buffer("unused", sb.f32, 2)
    pushed = module.push_constants("params", sb.u32, sb.f64, sb.vector(sb.f32, 2))
    b = module.entry_point("scale", (8, 2)).entry
    scaled = b.binary("*", b.load(b.element(source, 0)), b.load(b.element(pushed, 1)))
    b.store(b.element(out, b.atomic("+", b.element(counter, 0), 1)), scaled)
    b.ret()
    found = build(module, strict=False).reflection
    assert rows(found.entry_points) == [("scale", "compute", (8, 2, 1), (), (), (), None, None)]
    assert rows(found.bindings) == [
        (0, 0, "counter", "storage_buffer", 1, True, True),
        (0, 1, "out", "storage_buffer", 1, False, True),
        (1, 3, "source", "storage_buffer", 1, True, False),
    ]
    members = (("i32", 0, 4), ("f64", 8, 8), ("<2 x f32>", 16, 8))
    assert rows(found.push_constants) == [("params", 24, members, None, None)]
    assert found.vulkan_features == ("shaderBufferInt64Atomics", "shaderFloat64", "shaderInt64")
    assert found.vulkan_extensions == ()


@pytest.mark.parametrize(
    ("triple", "extensions"), [("spirv-vulkan1.1", ("VK_KHR_8bit_storage",)), (VULKAN, ())]
)
def test_promoted_extensions_depend_on_the_version(triple, extensions):
    module = sb.Module(triple)
    data = module.buffer("data", sb.u8, 0)
    b = module.entry_point("main").entry
    b.store(b.element(data, 1), b.load(b.element(data, 0)))
    b.ret()
    found = build(module).reflection
    assert (found.vulkan_features, found.vulkan_extensions) == (
        ("storageBuffer8BitAccess",),
        extensions,
    )


def test_images_arrays_and_specialization_constants():
    read = 'target("spirv.Image", float, 5, 2, 0, 0, 1, 0)'
    written = 'target("spirv.Image", float, 1, 2, 0, 0, 2, 3)'
    found = build(
        f"""@a = private constant [7 x i8] c"texels\\00"
@b = private constant [7 x i8] c"canvas\\00"
declare float @_Z20__spirv_SpecConstantif(i32, float)
define void @main() #0 {{
  %in = call {read} @llvm.spv.resource.handlefrombinding.a(i32 0, i32 0, i32 5, i32 2, ptr @a)
  %out = call {written} @llvm.spv.resource.handlefrombinding.b(i32 0, i32 1, i32 1, i32 0, ptr @b)
  %from = call ptr addrspace(11) @llvm.spv.resource.getpointer.a({read} %in, i32 0)
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer.b({written} %out, <2 x i32> zeroinitializer)
  %x = load float, ptr addrspace(11) %from
  %gain = call float @_Z20__spirv_SpecConstantif(i32 7, float 1.5)
  %y = fmul float %x, %gain
  store float %y, ptr addrspace(11) %to
  ret void
}}
{COMPUTE}""",
        VULKAN,
    ).reflection
    assert rows(found.bindings) == [
        (0, 0, "texels", "uniform_texel_buffer", 5, True, False),
        (0, 1, "canvas", "storage_image", 1, False, True),
    ]
    assert [(c.id, c.type, c.size, c.default) for c in found.specialization_constants] == [
        (7, "f32", 4, 1.5)
    ]


def test_kernel_arguments():
    text = """define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(3) %scratch,
    <3 x float> %v, ptr byval({ i8, i64 }) %s) {
  store float 1.0, ptr addrspace(1) %out
  store i16 1, ptr addrspace(3) %scratch
  ret void
}"""
    (entry,) = build(text, OPENCL).reflection.entry_points
    assert (entry.name, entry.stage, entry.workgroup_size) == ("k", "kernel", None)
    assert [row[:4] for row in rows(entry.arguments)] == [
        ("out", "f32*", "global", None),
        ("scratch", "i16*", "local", None),
        ("v", "<3 x f32>", "value", 16),
        ("s", "{i8, i64}", "value", 16),
    ]


@pytest.mark.parametrize(
    ("element", "scalar"),
    [
        ("<3 x float>", True),
        ("<4 x float>", False),
        ("{ <3 x float>, float }", False),
        ("{ float, float, <3 x float>, [3 x float] }", True),
    ],
)
def test_scalar_layout_is_asked_for_when_spirv_val_needs_it(element, scalar):
    handle = f'target("spirv.VulkanBuffer", [0 x {element}], 12, 1)'
    result = build(
        f"""target datalayout = "e-ve-i64:64"
@name = private constant [2 x i8] c"b\\00"
define void @main() #0 {{
  %h = call {handle} @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer({handle} %h, i32 1)
  store {element} zeroinitializer, ptr addrspace(11) %p
  ret void
}}
{COMPUTE}""",
        VULKAN,
    )
    assert bool(refusal(result.binary, "--target-env", "vulkan1.3")) == scalar
    assert ("scalarBlockLayout" in result.reflection.vulkan_features) == scalar


@pytest.mark.parametrize(
    ("stage", "writable", "index", "features"),
    [
        ("pixel", 1, "1", ("fragmentStoresAndAtomics",)),
        ("vertex", 1, "1", ("vertexPipelineStoresAndAtomics",)),
        ("vertex", 0, "1", ()),
        ("vertex", 0, "%i", ("shaderStorageBufferArrayDynamicIndexing",)),
    ],
)
def test_features_that_no_capability_shows(stage, writable, index, features):
    handle = f'target("spirv.VulkanBuffer", [0 x i32], 12, {writable})'
    text = f"""@name = private constant [2 x i8] c"b\\00"
@pushed = external addrspace(13) global {{ i32 }}
define void @main() "hlsl.shader"="{stage}" {{
  %i = load i32, ptr addrspace(13) @pushed
  %h = call {handle} @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 {index}, ptr @name)
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer({handle} %h, i32 1)
  %x = load volatile i32, ptr addrspace(11) %p
  ret void
}}"""
    assert build(text, VULKAN).reflection.vulkan_features == features
