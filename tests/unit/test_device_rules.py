"""What the specifications ask of a module, and neither spirv-val nor lavapipe holds it to."""

import re

import pytest
from support.oracles import OPENCL, VULKAN, build
from support.shaders import SAMPLER, Shader, buffer, image, name_of

import spvbackend

FLOAT_CONTROLS2 = ["SPV_KHR_float_controls2"]
WORDS = buffer("i32")
READ_ONLY = 'target("spirv.VulkanBuffer", [0 x i32], 12, 0)'
TEXELS = image("i32", dim=5, sampled=2, format=33)
UNKNOWN_TEXELS = image("i32", dim=5, sampled=2)


def assembly(s, triple=VULKAN, **options):
    return build(str(s), triple, **options).assembly


def bindings_with(decoration, text):
    """The binding of each variable that has a decoration."""
    variables = re.findall(rf"OpDecorate (%\d+) {decoration}$", text, re.M)
    return sorted(
        int(re.search(rf"OpDecorate {each} Binding (\d+)", text)[1]) for each in variables
    )


def copy(s, source, target):
    s.do(f"store {s.value('i32', f'load i32, {s.pointer(source, 0)}')}, {s.pointer(target, 1)}")


# Publishing


@pytest.mark.parametrize(
    ("ordering", "coherent"),
    [
        ("store atomic i32 1, {} release, align 4", [1, 2, 3]),
        ("load atomic i32, {} acquire, align 4", [1, 2, 3]),
        ('fence syncscope("workgroup") seq_cst', [1, 2, 3]),
        ("call void @llvm.spv.device.memory.barrier.with.group.sync()", [1, 2, 3]),
        ("call void @llvm.spv.group.memory.barrier.with.group.sync()", []),
        ("atomicrmw add {}, i32 1 monotonic", []),
    ],
)
def test_what_an_ordering_covers_is_coherent(ordering, coherent):
    s = Shader()
    flags = s.bind(WORDS, 3)
    copy(s, s.bind(READ_ONLY, 0), s.bind(WORDS, 1))
    copy(s, flags, s.bind(TEXELS, 2))
    s.do(ordering.format(s.pointer(flags, 0)))
    assert bindings_with("Coherent", assembly(s)) == coherent
    assert bindings_with("Coherent", assembly(s, vulkan_memory_model=True)) == []


def through_address(ordering):
    s = Shader()
    address = s.value(
        "ptr addrspace(5349)", f"inttoptr {s.load('i64', 0, 0)} to ptr addrspace(5349)"
    )
    s.do(
        f"store i32 42, {address}",
        f"atomicrmw add {s.pointer(s.bind(WORDS, 1), 0)}, i32 1 {ordering}",
    )
    return str(s)


def test_device_addresses_are_published_by_the_vulkan_memory_model():
    assert "GLSL450" in assembly(through_address("monotonic"))
    text = assembly(through_address("release"))
    assert re.search(r"OpMemoryModel PhysicalStorageBuffer64 Vulkan", text)
    assert re.search(r"OpStore .*NonPrivatePointer", text)
    device = ["Int64", "PhysicalStorageBufferAddresses"]
    (warning,) = build(through_address("release"), VULKAN, capabilities=device).warnings
    assert "VulkanMemoryModel" in warning.message


# Descriptors


@pytest.mark.parametrize("types", [(TEXELS, UNKNOWN_TEXELS), (READ_ONLY, WORDS)])
def test_two_declarations_on_one_binding_are_aliased(types):
    s = Shader()
    copy(s, s.bind(types[0], 4), s.bind(types[1], 4))
    copy(s, s.bind(types[0], 5), s.bind(types[1], 6))
    assert bindings_with("Aliased", assembly(s)) == [4, 4]


def test_a_global_on_the_binding_of_a_handle_is_aliased():
    s = Shader()
    place = "!spirv.Decorations !{!{i32 34, i32 0}, !{i32 33, i32 2}}"
    s.globals.append(f"@same = external addrspace(11) global [4 x i32], {place}")
    s.store(s.value("i32", "load i32, ptr addrspace(11) @same"), 2, 1)
    assert bindings_with("Aliased", assembly(s)) == [2, 2]


def test_an_image_without_a_format_that_is_only_written_is_not_readable():
    s = Shader()
    s.call("void", "resource.store.typedbuffer", s.bind(UNKNOWN_TEXELS, 1), "i32 0", "i32 7")
    assert bindings_with("NonReadable", assembly(s, "spirv-vulkan1.2")) == [1]
    copy(s, s.bind(UNKNOWN_TEXELS, 1), s.bind(WORDS, 0))
    assert bindings_with("NonReadable", assembly(s, "spirv-vulkan1.2")) == []


def test_a_texel_offset_is_signed():
    s = Shader()
    operands = ["<2 x float> zeroinitializer", "float 0.0", "<2 x i32> <i32 -3, i32 2>"]
    both = s.bind(image(), 0), s.bind(SAMPLER, 1)
    s.store(s.call("<4 x float>", "resource.samplelevel", *both, *operands), 2, 0)
    text = assembly(s)
    offset = re.search(r"ConstOffset %\d+ (%\d+)", text)[1]
    first = re.search(rf"{offset} = OpConstantComposite %\d+ (%\d+)", text)[1]
    signed = re.search(r"(%\d+) = OpTypeInt 32 1", text)[1]
    assert re.search(rf"{first} = OpConstant {signed} (-3|{2**32 - 3})\b", text)


@pytest.mark.parametrize("name", ["Layer", "ViewportIndex"])
@pytest.mark.parametrize("version", ["1.1", "1.2", "1.3"])
def test_a_vertex_shader_picks_a_layer_without_a_geometry_shader(name, version):
    s = Shader("vertex")
    decoration = f'!spirv.Decorations !{{!{{!"BuiltIn", !"{name}"}}}}'
    s.globals.append(f"@out = external addrspace(8) global i32, {decoration}")
    s.do("store i32 1, ptr addrspace(8) @out")
    wanted = "ShaderViewportIndexLayerEXT" if version == "1.1" else f"Shader{name}"
    found = re.findall(r"OpCapability (\w+)", assembly(s, f"spirv-vulkan{version}"))
    assert found == ["Shader", wanted]


# Poison


@pytest.mark.parametrize(
    ("use", "promised"),
    [
        ("store i32 %sum, ptr addrspace(1) %p", False),
        ("%r = select i1 %c, i32 %sum, i32 0\nstore i32 %r, ptr addrspace(1) %p", False),
        ("store i32 0, ptr addrspace(1) %at", True),
        (
            "%i = freeze i32 %sum\n%q = getelementptr i32, ptr addrspace(1) %p, i32 %i\n"
            "store i32 0, ptr addrspace(1) %q",
            False,
        ),
        ("call void @may_not_return()\nstore i32 0, ptr addrspace(1) %at", False),
        ("br i1 %c, label %use, label %end\nuse:\nstore i32 0, ptr addrspace(1) %at", False),
    ],
)
def test_no_wrap_is_promised_only_where_wrapping_is_undefined_anyway(use, promised):
    source = f"""
declare void @may_not_return()
define spir_kernel void @k(i32 %x, ptr addrspace(1) %p) {{
  %c = icmp slt i32 %x, 100
  %sum = add nsw i32 %x, 1
  %wide = sext i32 %sum to i64
  %at = getelementptr i32, ptr addrspace(1) %p, i64 %wide
  {use}
  br label %end
end:
  ret void
}}"""
    assert ("NoSignedWrap" in assembly(source, OPENCL)) == promised


# Floats


@pytest.mark.parametrize("conversion", ["fptrunc float", "sitofp i32"])
def test_strict_conversions_to_half_round_to_nearest(conversion):
    name, ty = conversion.split()
    s = Shader()
    s.store(s.value("half", f"{name} {s.load(ty, 0, 0)} to half"), 1, 0)
    assert "RoundingModeRTE 16" in assembly(s)
    assert "RoundingModeRTE" not in assembly(s, strict=False)
    device = ["Float16", "StorageBuffer16BitAccess", "SignedZeroInfNanPreserve"]
    (warning,) = build(str(s), VULKAN, capabilities=device).warnings
    assert "toward zero" in warning.message
    s.globals.append("!spirv.ExecutionMode = !{!0}\n!0 = !{ptr @main, i32 4463, i32 16}")
    assert re.findall(r"RoundingModeRT. 16", assembly(s)) == ["RoundingModeRTZ 16"]


def special_values(flags=""):
    s = Shader()
    x = s.load("float", 0, 0)
    x = s.value("float", f"call {flags} float @llvm.minnum.f32({x}, float 1.0)")
    x = s.value("float", f"call {flags} float @llvm.fabs.f32({x})")
    s.store(s.value("float", f"fadd {x}, {name_of(x)}"), 0, 1)
    return str(s)


def test_extended_instructions_keep_special_values_under_float_controls2():
    text = assembly(special_values(), extensions=FLOAT_CONTROLS2)
    extended = re.findall(r"(%\d+) = OpExtInst ", text)
    assert len(extended) == 2
    assert re.findall(r"OpDecorate (%\d+) FPFastMathMode None", text) == extended
    assert "SignedZeroInfNanPreserve 32" in text
    assert "FloatControls2" not in assembly(special_values("fast"), extensions=FLOAT_CONTROLS2)


def test_a_remark_names_each_instruction_that_may_lose_special_values():
    remarks = build(special_values(), VULKAN, remarks="select").warnings
    assert [re.search(r"450/(\w+)", remark.message)[1] for remark in remarks] == ["NMin", "FAbs"]
    assert not build(special_values(), VULKAN, remarks="select", strict=False).warnings


def test_emulation_is_exact_under_a_fast_default():
    s = Shader()
    s.store(s.value("double", f"call double @llvm.log.f64({s.load('double', 0, 0)})"), 0, 1)
    mode = "!{ptr @main, i32 6028, double poison, i32 458767}"
    s.globals.append(f"!spirv.ExecutionMode = !{{!0}}\n!0 = {mode}")
    text = assembly(s, extensions=FLOAT_CONTROLS2)
    computed = re.findall(r"(%\d+) = Op(?:FAdd|FSub|FMul|FDiv|FOrd\w+|FUnord\w+|IsNan) ", text)
    assert len(computed) > 10
    assert set(computed) <= set(re.findall(r"OpDecorate (%\d+) FPFastMathMode None", text))


# Control flow and atomics


@pytest.mark.parametrize("barrier", ["@llvm.spv.group.memory.barrier.with.group.sync", "@sync"])
@pytest.mark.parametrize("level", [0, 1])
def test_a_branch_before_the_next_barrier_has_a_merge_block(barrier, level):
    s = Shader(size="64,1,1")
    thread = s.thread()
    s.globals.append("define internal void @sync() {")
    s.globals.append("call void @llvm.spv.all.memory.barrier.with.group.sync()\nret void\n}")
    s.do(
        "br label %head",
        "head:\n%left = phi i32 [ 64, %entry ], [ %half, %body ], [ %half, %work ]",
        "%more = icmp ne i32 %left, 0\nbr i1 %more, label %body, label %end",
        f"body:\ncall void {barrier}()\n%half = lshr i32 %left, 1",
        f"%busy = icmp ult {thread}, %half\nbr i1 %busy, label %work, label %head",
        "work:",
    )
    s.store("i32 %half", 0, thread)
    s.do("br label %head", "end:")
    text = assembly(s, opt_level=level)
    busy = re.search(r"(%\d+) = OpULessThan", text)[1]
    assert re.search(rf"OpSelectionMerge .*\n\s*OpBranchConditional {busy} ", text)


def test_a_wave_operation_meets_those_that_a_retry_loop_parted():
    s = Shader(size="64,1,1")
    s.do("%token = call token @llvm.experimental.convergence.entry()")
    s.do(f"%some = icmp ult {s.thread()}, 20", "br i1 %some, label %in, label %end", "in:")
    s.do(f"atomicrmw fadd {s.pointer(s.bind(buffer('float'), 0), 0)}, float 1.0 monotonic")
    under = ' [ "convergencectrl"(token %token) ]'
    s.store(s.call("i32", "wave.reduce.sum", "i32 1", suffix=under), 1, 0)
    s.do("br label %end", "end:")
    text = assembly(s)
    merge = re.search(r"OpLoopMerge (%\d+)", text)[1]
    assert "OpGroupNonUniformIAdd" in text.partition(f"{merge} = OpLabel")[2].split("OpLabel")[0]
    (remark,) = build(str(s), VULKAN, extensions="all", remarks="structurize").warnings
    assert "wave.reduce.sum" in remark.text
    device = "baseline,+VK_SUBGROUP_FEATURE_ARITHMETIC_BIT,+shaderMaximalReconvergence"
    named = build(str(s), "spirv-vulkan1.1", device=device, remarks="structurize", strict=False)
    assert "MaximallyReconvergesKHR" in named.assembly
    assert not named.warnings


@pytest.mark.parametrize("space", [3, 11])
@pytest.mark.parametrize(
    "access",
    [
        "load atomic float, {} monotonic, align 4",
        "store atomic float 1.5, {} monotonic, align 4",
        "atomicrmw xchg {}, float 1.5 monotonic",
    ],
)
def test_a_float_is_moved_atomically_as_an_integer(space, access):
    s = Shader()
    s.globals.append("@shared = internal addrspace(3) global float undef")
    pointer = (
        s.pointer(s.bind(buffer("float"), 0), 0) if space == 11 else "ptr addrspace(3) @shared"
    )
    s.do(access.format(pointer))
    text = assembly(s, opt_level=0)
    word = re.search(r"(%\d+) = OpTypeInt 32 0", text)[1]
    address = re.search(r"(?:OpAtomicStore|OpAtomic\w+ %\d+) (%\d+)", text)[1]
    ty = re.search(rf"{address} = Op\w+ (%\d+)", text)[1]
    assert re.search(rf"{ty} = OpTypePointer \w+ {word}$", text, re.M)


@pytest.mark.parametrize(
    "update", ["atomicrmw fadd {}, float 1.0", "cmpxchg {}, i32 1, i32 2 acquire"]
)
def test_a_swap_succeeds_in_a_helper_invocation(update):
    s = Shader("pixel")
    s.call("void", "discard")
    s.do(update.format(s.pointer(s.bind(WORDS, 0), 0)) + " monotonic")
    text = assembly(s, opt_level=0)
    builtin = re.search(r"OpDecorate (%\d+) BuiltIn HelperInvocation", text)[1]
    flag = re.search(rf"= OpLoad %\d+ {builtin}\n\s*OpStore (%\d+)", text)[1]
    assert re.search(rf"OpDemoteToHelperInvocation\n\s*OpStore {flag} ", text)
    assert re.search(
        rf"(%\d+) = OpAtomicCompareExchange .* (%\d+)\n\s*(%\d+) = OpLoad %\d+ {flag}\n"
        r".* = OpSelect %\d+ \3 \2 \1\n",
        text,
    )


def test_a_retry_loop_may_serve_a_pixel_and_a_compute_shader():
    s = Shader()
    s.do(f"atomicrmw nand {s.pointer(s.bind(WORDS, 0), 0)}, i32 1 monotonic")
    assert "HelperInvocation" not in assembly(s)
    s.globals.append('define void @pixel() "hlsl.shader"="pixel" {\ncall void @main()\nret void\n}')
    assert "HelperInvocation" in assembly(s)


def test_a_module_without_an_entry_point_is_told_how_to_declare_one():
    source = "\ndefine void @main() {\nret void\n}"
    (warning,) = spvbackend.compile(source, VULKAN).warnings
    assert warning.line == 2
    assert '"hlsl.shader"="compute"' in warning.message
    assert not spvbackend.compile(source, "spirv1.6-unknown-vulkan1.3-library").warnings


def discarding(before, after):
    s = Shader("pixel")
    s.globals.append("define internal void @hide() {\ncall void @llvm.spv.discard()\nret void\n}")
    x = s.load("float", 0, 0)
    s.do(before.format(x), f"br {s.value('i1', f'fcmp olt {x}, 0.5')}, label %hide, label %draw")
    s.do("hide:", "call void @hide()", "br label %draw", "draw:", after.format(x))
    return str(s)


def test_a_derivative_after_a_discard_needs_demotion():
    derivative = "call float @llvm.spv.ddx.f32({})"
    (warning,) = build(discarding("", derivative), "spirv-vulkan1.2").warnings
    assert "ddx" in warning.text
    assert not build(discarding(derivative, ""), "spirv-vulkan1.2").warnings
    demoted = build(discarding("", derivative), "spirv-vulkan1.3")
    assert "OpDemoteToHelperInvocation" in demoted.assembly
    assert not demoted.warnings
