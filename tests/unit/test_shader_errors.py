"""What a shader may not do is refused, at its line and with the reason."""

import pytest
from support.oracles import OPENCL
from support.shaders import SAMPLER, Shader, buffer, image, refused
from support.tables import hlsl_names

UV, XY = "<2 x float> zeroinitializer", "<2 x i32> zeroinitializer"
FLOAT4 = "<4 x float>"


@pytest.mark.parametrize("name", sorted(hlsl_names("Private to LLVM's backend")))
def test_an_intrinsic_that_is_private_to_llvm(name):
    s = Shader()
    s.call("void", name)
    message, text = refused(s)
    assert f"llvm.spv.{name} is private to LLVM's backend; use " in message
    assert name in text


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (("float", "saturat", "float 1.0"), "did you mean 'llvm.spv.saturate'"),
        (("i32", "lerp", "i32 1", "i32 1", "i32 1"), "F: one floating-point type"),
        (("float", "step", "float 1.0"), "step is F<n>(F<n>~, F<n>)"),
        (("<2 x float>", "cross", UV, UV), "F<3>(F<3>, F<3>)"),
        (("double", "ddx", "double 1.0"), "32-bit floats only"),
        (("i128", "wave.reduce.sum", "i128 1"), "up to 64 bits"),
        (("i1", "wave.all.equal", "[99 x [99 x i32]] undef"), "the limit is 4096 members"),
        (("void", "discard"), "only a pixel shader can"),
        (("float", "ddx", "float 1.0"), "workgroup of 1x1x1 must be a row"),
    ],
)
def test_a_call(call, reason):
    s = Shader()
    result = s.call(*call)
    if result:
        s.store(result, 0, 0, "i32")
    message, text = refused(s)
    assert reason in message
    assert call[1] in text


@pytest.mark.parametrize(
    ("header", "reason"),
    [
        ('void @main() "hlsl.shader"="mesh"', "the stages are compute, vertex and pixel"),
        ('void @main() "hlsl.numthreads"="4,0,1"', "not three positive integers"),
        ('void @main(i32 %x) "hlsl.shader"="pixel"', "must take no arguments"),
        ("spir_kernel void @main(ptr addrspace(7) %p)", "a host cannot pass a pointer"),
    ],
)
def test_an_entry_point(header, reason):
    message, text = refused(f"define {header} {{\n  ret void\n}}")
    assert reason in message
    assert "@main" in text


def test_resources_need_vulkan():
    s = Shader()
    s.store("i32 1", 0, 0)
    assert "needs a Vulkan triple" in refused(s, OPENCL)[0]


@pytest.mark.parametrize(
    ("ty", "reason"),
    [
        ('target("spirv.Event")', "Vulkan has no descriptor"),
        ('target("spirv.SampledImage", float, 1, 2, 0, 0, 2, 0)', "an image that can be sampled"),
    ],
)
def test_a_type_that_cannot_be_bound(ty, reason):
    s = Shader()
    s.bind(ty, 0)
    assert reason in refused(s)[0]


def test_a_binding_must_be_constant():
    s = Shader()
    place = ("i32 0", s.thread(), "i32 1", "i32 0", "ptr null")
    s.do(
        f"store i32 1, {s.pointer(s.call(buffer('i32'), 'resource.handlefrombinding', *place), 0)}"
    )
    assert "the binding of a resource must be a constant" in refused(s)[0]


@pytest.mark.parametrize(
    ("ty", "name", "operands", "reason"),
    [
        (image("double"), "sample", [UV, XY], "must be half, float, or integers"),
        (image(format=24), "sample", [UV, XY], "holds signed i32, not float"),
        (image(dim=2, arrayed=1), "sample", [UV, XY], "can be arrayed"),
        (image(sampled=2), "sample", [UV, XY], "so not sampled"),
        (image(dim=2), "sample", [UV, XY], "has 3 components"),
        (image(), "sample", [UV, "loaded"], "must be a constant on Vulkan"),
        (image(), "gather", [UV, "i32 4", XY], "from 0 to 3"),
        (image(dim=0), "gather", ["float 0.0", "i32 0", "i32 0"], "needs a 2D or cube image"),
        (image(sampled=2), "load.level", [XY, "i32 1", XY], "has no mip levels"),
        (image(dim=6, sampled=2), "load.typedbuffer", [XY], "needs an InputAttachmentIndex"),
        (image(dim=6, sampled=2), "load.typedbuffer", ["loaded"], "at the constant (0, 0)"),
    ],
)
def test_an_image(ty, name, operands, reason):
    s = Shader("pixel")
    handles = [s.bind(ty, 0), s.bind(SAMPLER, 1)][: 1 if name.startswith("load") else 2]
    operands = [s.load("<2 x i32>", 3, 0) if item == "loaded" else item for item in operands]
    s.store(s.call(FLOAT4, "resource." + name, *handles, *operands), 2, 0)
    assert reason in refused(s)[0]


@pytest.mark.parametrize(
    ("ty", "use", "reason"),
    [
        (image(), "store float 1.0, {}", "is read-only"),
        (image("i32", sampled=2), "atomicrmw add {}, i32 1 monotonic", "a format of one i32"),
        (image(sampled=2), "store <8 x float> zeroinitializer, {}", "does not fit a texel"),
    ],
)
def test_a_pointer_to_a_texel(ty, use, reason):
    s = Shader()
    s.do(use.format(s.pointer(s.bind(ty, 0), XY)))
    assert reason in refused(s)[0]


@pytest.mark.parametrize(
    ("stage", "outputs", "reason"),
    [
        ("vertex", [("float", "")], "needs a Location or a BuiltIn"),
        ("vertex", [("float", "!{i32 11, i32 0}")], "must have the type <4 x float>"),
        ("vertex", [("float", "!{i32 11, i32 3}")], "must have the type [N x float]"),
        ("vertex", [("i32", "!{i32 11, i32 25}")], "call llvm.spv.workgroup.size"),
        ("pixel", [(FLOAT4, "!{i32 11, i32 0}")], "it is a vertex output"),
        ("vertex", [("i32", '!{!"BuiltIn", !"SMIDNV"}')], "vertex input"),
        ("pixel", [("float", "!{i32 30, i32 0}, !{i32 14}")], "cannot have Flat"),
        ("vertex", [("i1", "!{i32 30, i32 0}")], "made of 16, 32 and 64-bit numbers"),
        ("vertex", [("[99 x [99 x float]]", "!{i32 30, i32 0}")], "at most 1024 locations"),
        ("vertex", [(FLOAT4, "!{i32 30, i32 0}, !{i32 31, i32 1}")], "start at component 1"),
        ("vertex", [(FLOAT4, "!{i32 30, i32 0}, !{i32 11, i32 0}")], "cannot have a location"),
        ("compute", [("float", "!{i32 30, i32 0}")], "can have no output"),
        (
            "vertex",
            [("[2 x float]", "!{i32 30, i32 0}"), ("float", "!{i32 30, i32 1}")],
            "both 'o0' and 'o1' as the output at location 1",
        ),
    ],
)
def test_an_output(stage, outputs, reason):
    s = Shader(stage)
    for n, (ty, nodes) in enumerate(outputs):
        s.globals.append(
            f"@o{n} = external addrspace(8) global {ty}, !spirv.Decorations !{{{nodes}}}"
        )
        s.do(f"store {ty} zeroinitializer, ptr addrspace(8) @o{n}")
    assert reason in refused(s)[0]


@pytest.mark.parametrize(
    ("space", "nodes", "reason"),
    [
        (11, "", "is bound nowhere"),
        (12, "!{i32 33, i32 0}", "is bound nowhere"),
        (13, "!{i32 30, i32 0}", "PushConstant variable 'g' cannot have the decoration Location"),
        (3, "!{i32 2}", "cannot have the decoration Block"),
    ],
)
def test_a_global(space, nodes, reason):
    s = Shader()
    s.globals.append(
        f"@g = external addrspace({space}) global i32, !spirv.Decorations !{{{nodes}}}"
    )
    s.store(s.value("i32", f"load i32, ptr addrspace({space}) @g"), 0, 0)
    assert reason in refused(s)[0]


def test_a_vertex_shader_has_no_workgroup():
    s = Shader("vertex")
    s.call("void", "group.memory.barrier.with.group.sync")
    assert "has no workgroup" in refused(s)[0]


def test_an_offset_from_a_counter_whose_test_does_not_end_the_loop():
    s = Shader("pixel")
    handles = [s.bind(image(dim=0), 0), s.bind(SAMPLER, 1)]
    s.do("br label %loop", "loop:", "%i = phi i32 [0, %entry], [%next, %latch]")
    s.do("%few = icmp slt i32 %i, 2", "br i1 %few, label %early, label %latch")
    s.do("early:", "br label %latch", "latch:", "%next = add i32 %i, 1")
    s.store(s.call(FLOAT4, "resource.sample", *handles, "float 0.0", "i32 %i"), 2, 0)
    s.do(f"br {s.load('i1', 3, 0, 'i32')}, label %loop, label %end", "end:")
    assert "must be a constant on Vulkan" in refused(s)[0]


@pytest.mark.parametrize(
    ("name", "more"), [("interlocked.or", []), ("cmpxchg", ["i65 2", "i32 2", "i32 0", "i32 0"])]
)
def test_an_atomic_intrinsic_of_an_odd_width(name, more):
    s = Shader()
    s.call("i65", name, "ptr addrspace(3) null", "i65 1", *more)
    assert "8, 16, 32 or 64 bits, not i65" in refused(s)[0]
