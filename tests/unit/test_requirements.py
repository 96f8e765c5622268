"""Module analysis declares exactly what a module needs. spirv-val is the judge."""

from typing import NamedTuple

import pytest
from support.oracles import refusal
from support.spirv import assemble, binary_of, instructions_of, words_of

from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import decode
from spvbackend.spirv.encoder import encode
from spvbackend.spirv.operands import text
from spvbackend.spirv.requirements import Unmet, analyse
from spvbackend.spirv.sections import SpirvModule, emit
from spvbackend.target import parse_triple

VULKAN, VULKAN_1_1, OPENCL = "spirv1.6-vulkan1.3", "spirv-vulkan1.1", "spirv64-unknown-unknown"
EVERY = grammar.extension_names()

# What the specifications require and spirv-val does not check.
UNCHECKED = {
    "ImageMipmap",
    "ImageReadWrite",
    "StorageBufferArrayDynamicIndexing",
    "SampledImageArrayDynamicIndexing",
    "DotProductInput4x8BitPacked",
    "DotProductInputAll",
    "SPV_EXT_shader_atomic_float_add",  # beside SPV_EXT_shader_atomic_float16_add
}
SECTIONS = {
    "OpExtInstImport": "imports",
    "OpMemoryModel": "memory_model",
    "OpEntryPoint": "entry_points",
    "OpExecutionMode": "execution_modes",
    "OpName": "names",
    "OpDecorate": "annotations",
    "OpMemberDecorate": "annotations",
}


class Case(NamedTuple):
    """A module's parts, and what it must declare besides the environment's own capabilities."""

    triple: str
    declares: str
    globals: str
    body: str = ""
    version: tuple[int, int] | None = None
    model: str = "GLSL450"


def module(case):
    target = parse_triple(case.triple)
    lines = [line.strip() for line in case.globals.split(";")]
    variables = [line.split()[0] for line in lines if "OpVariable" in line]
    interface = " ".join(variables) if target.min_version >= (1, 4) else ""
    start = f'OpMemoryModel Physical64 OpenCL; OpEntryPoint Kernel %main "main" {interface}'
    if target.vulkan:
        start = f"""OpMemoryModel Logical {case.model};
            OpEntryPoint GLCompute %main "main" {interface};
            OpExecutionMode %main LocalSize 1 1 1"""
    source = f"""{start}; %void = OpTypeVoid; %fn = OpTypeFunction %void; %i32 = OpTypeInt 32 0;
        %f32 = OpTypeFloat 32; %0u = OpConstant %i32 0; %1u = OpConstant %i32 1;
        %3u = OpConstant %i32 3; {case.globals};
        %main = OpFunction %void None %fn; %entry = OpLabel; {case.body}; OpReturn; OpFunctionEnd"""
    binary = assemble(source.replace(";", "\n"))
    spv, section = SpirvModule(), "globals"
    spv.bound = words_of(binary)[3]
    for words in instructions_of(binary):
        name = grammar.find_opcode(words[0] & 0xFFFF).name
        section = "definitions" if name == "OpFunction" else section
        getattr(spv, SECTIONS.get(name, section)).extend(words)
    return spv, target


def capability(inst):
    return grammar.spell("Capability", inst.args[0])


def declared(binary):
    """The name of each capability and extension, which are the first instructions."""
    return [
        text(inst.args[0]) if inst.name == "OpExtension" else capability(inst)
        for inst in decode(binary).instructions
        if inst.name in ("OpCapability", "OpExtension")
    ]


def buffer(type_, storage="StorageBuffer"):
    binding = "OpDecorate %buffer DescriptorSet 0; OpDecorate %buffer Binding 0;"
    return f"""%t = {type_}; %block = OpTypeStruct %t; OpDecorate %block Block;
        OpMemberDecorate %block 0 Offset 0; %pblock = OpTypePointer {storage} %block;
        %pt = OpTypePointer {storage} %t; {binding * (storage != "PushConstant")}
        %buffer = OpVariable %pblock {storage}"""


def descriptor(type_, more=""):
    return f"""{more}; %t = {type_}; %pt = OpTypePointer UniformConstant %t;
        %var = OpVariable %pt UniformConstant; OpDecorate %var DescriptorSet 0;
        OpDecorate %var Binding 0; %v4 = OpTypeVector %f32 4; %v2 = OpTypeVector %i32 2;
        %v3 = OpTypeVector %i32 3; %at2 = OpConstantNull %v2; %at3 = OpConstantNull %v3;
        %texel = OpConstantNull %v4"""


ELEMENT = "%p = OpAccessChain %pt %buffer %0u;"
LOAD = ELEMENT + "%x = OpLoad %t %p;"
IMAGE = "%image = OpLoad %t %var;"
TEXTURES = "%e = OpTypeImage %f32 2D 0 0 0 1 Unknown; %pe = OpTypePointer UniformConstant %e"
PICK = "%i = OpIAdd %i32 %0u %1u; %p = OpAccessChain %pe %var %i; %image = OpLoad %e %p"
GLOBAL = "%pt = OpTypePointer CrossWorkgroup %t; %p = OpVariable %pt CrossWorkgroup"
HALF, BYTE = "OpTypeFloat 16", "OpTypeInt 8 0"
CASES = {
    "nothing": Case(VULKAN, "", ""),
    "wide scalars": Case(VULKAN, "Int64 Float64", "%a = OpTypeInt 64 0; %b = OpTypeFloat 64"),
    "stored half": Case(
        VULKAN, "StorageBuffer16BitAccess", buffer(HALF), LOAD + "%y = OpFConvert %f32 %x"
    ),
    "named half": Case(
        VULKAN, "StorageBuffer16BitAccess", buffer(HALF) + '; OpName %x "x"', LOAD
    ),
    "added half": Case(
        VULKAN, "StorageBuffer16BitAccess Float16", buffer(HALF), LOAD + "%y = OpFAdd %t %x %x"
    ),
    "half as an operand only": Case(
        VULKAN, "StorageBuffer16BitAccess Float16", buffer(HALF),
        LOAD + "%y = OpConvertFToU %i32 %x",
    ),
    "whole struct of bytes": Case(
        VULKAN, "StorageBuffer8BitAccess Int8", buffer(BYTE), "%x = OpLoad %block %buffer"
    ),
    "constant byte": Case(
        VULKAN,
        "StorageBuffer8BitAccess Int8",
        buffer(BYTE) + "; %c = OpConstant %t 7",
        ELEMENT + "OpStore %p %c",
    ),
    "shared byte": Case(
        VULKAN, "Int8",
        f"%t = {BYTE}; %pt = OpTypePointer Workgroup %t; %v = OpVariable %pt Workgroup",
    ),
    "pushed byte on Vulkan 1.1": Case(
        VULKAN_1_1, "StoragePushConstant8 SPV_KHR_8bit_storage", buffer(BYTE, "PushConstant"), LOAD,
        (1, 3),
    ),
    "uniform short": Case(
        VULKAN, "UniformAndStorageBuffer16BitAccess", buffer("OpTypeInt 16 0", "Uniform"), LOAD
    ),
    "64-bit atomic": Case(
        VULKAN, "Int64Atomics", buffer("OpTypeInt 64 0"), LOAD + "OpAtomicStore %p %1u %0u %x"
    ),
    "double atomic": Case(
        VULKAN,
        "Float64 AtomicFloat64MinMaxEXT SPV_EXT_shader_atomic_float_min_max",
        buffer("OpTypeFloat 64"),
        LOAD + "%y = OpAtomicFMinEXT %t %p %1u %0u %x",
    ),
    "device scope": Case(
        VULKAN_1_1,
        "VulkanMemoryModel VulkanMemoryModelDeviceScope SPV_KHR_vulkan_memory_model",
        "%pt = OpTypePointer Workgroup %i32; %p = OpVariable %pt Workgroup",
        "%y = OpAtomicIAdd %i32 %p %1u %0u %1u",
        model="Vulkan",
    ),
    "typed buffer": Case(
        VULKAN,
        "ImageBuffer StorageImageWriteWithoutFormat",
        descriptor("OpTypeImage %f32 Buffer 2 0 0 2 Unknown"),
        IMAGE + "OpImageWrite %image %0u %texel",
    ),
    "extended format": Case(
        VULKAN,
        "StorageImageExtendedFormats ImageQuery",
        descriptor("OpTypeImage %f32 2D 2 0 0 2 Rg32f"),
        IMAGE + "%x = OpImageRead %v4 %image %at2; %size = OpImageQuerySize %v2 %image",
    ),
    "storage cube array": Case(
        VULKAN,
        "ImageCubeArray StorageImageReadWithoutFormat",
        descriptor("OpTypeImage %f32 Cube 0 1 0 2 Unknown"),
        IMAGE + "%x = OpImageRead %v4 %image %at3",
    ),
    "dynamic index": Case(
        VULKAN, "SampledImageArrayDynamicIndexing", descriptor("OpTypeArray %e %3u", TEXTURES), PICK
    ),
    "non-uniform index": Case(
        VULKAN_1_1,
        "RuntimeDescriptorArray SampledImageArrayNonUniformIndexing SPV_EXT_descriptor_indexing",
        descriptor("OpTypeRuntimeArray %e", TEXTURES + "; OpDecorate %p NonUniform"),
        PICK,
    ),
    "reduction": Case(
        VULKAN, "GroupNonUniformArithmetic", "", "%x = OpGroupNonUniformIAdd %i32 %3u Reduce %1u"
    ),
    "clustered reduction": Case(
        VULKAN, "GroupNonUniformClustered", "",
        "%x = OpGroupNonUniformIAdd %i32 %3u ClusteredReduce %1u %1u",
    ),
    "broadcast from any lane": Case(
        "spirv-vulkan1.3", "GroupNonUniformBallot", "",
        "%i = OpIAdd %i32 %0u %1u; %x = OpGroupNonUniformBroadcast %i32 %3u %1u %i", (1, 5),
    ),
    "packed dot product": Case(
        "spirv-vulkan1.2",
        "DotProduct DotProductInput4x8BitPacked SPV_KHR_integer_dot_product",
        "",
        "%x = OpUDot %i32 %1u %3u PackedVectorFormat4x8Bit",
        (1, 4),
    ),
    "long vector": Case(VULKAN, "LongVectorEXT SPV_EXT_long_vector", "%t = OpTypeVector %f32 8"),
    "kernel's vector": Case(OPENCL, "Vector16 Int8", f"%t = {BYTE}; %v = OpTypeVector %t 16"),
    "pointer to half": Case(OPENCL, "Float16Buffer", f"%t = {HALF}; {GLOBAL}"),
    "loaded half": Case(OPENCL, "Float16", f"%t = {HALF}; {GLOBAL}", "%x = OpLoad %t %p"),
    "half atomic": Case(
        OPENCL,
        "Float16 AtomicFloat16AddEXT SPV_EXT_shader_atomic_float16_add "
        "SPV_EXT_shader_atomic_float_add",
        f"%t = {HALF}; {GLOBAL}; %c = OpConstantNull %t",
        "%y = OpAtomicFAddEXT %t %p %1u %0u %c",
    ),
    "bfloat dot product": Case(
        OPENCL,
        "BFloat16DotProductKHR SPV_KHR_bfloat16",
        "%t = OpTypeFloat 16 BFloat16KHR; %v = OpTypeVector %t 2; %c = OpConstantNull %v",
        "%x = OpDot %t %c %c",
    ),
    "float4": Case(
        OPENCL, "Float4EXT SPV_EXT_ocp_microscaling_types", "%t = OpTypeFloat 4 Float4E2M1EXT"
    ),
    "int4": Case(OPENCL, "Int4TypeINTEL SPV_INTEL_int4", "%t = OpTypeInt 4 0"),
    "generic pointer": Case(OPENCL, "GenericPointer", "%t = OpTypePointer Generic %i32"),
    "kernel's image": Case(
        OPENCL,
        "ImageMipmap ImageReadWrite",
        "%t = OpTypeImage %void 2D 0 0 0 0 Unknown ReadWrite; %image = OpUndef %t",
        "%x = OpImageQueryLevels %i32 %image",
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_module_declares_exactly_what_it_needs(name):
    case = CASES[name]
    spv, target = module(case)
    analyse(spv, target, EVERY)
    binary = encode(spv)
    base = ["Shader"] if target.vulkan else ["Kernel", "Addresses"]
    assert sorted(declared(binary)) == sorted(base + case.declares.split())
    assert spv.version == (case.version or target.min_version)
    env = f"vulkan1.{target.vulkan_version[1]}" if target.vulkan else "spv1.6"
    assert refusal(binary, "--target-env", env) == ""

    header, instructions = words_of(binary)[:5], instructions_of(binary)
    for index, each in enumerate(declared(binary)):
        # Nor does it check a storage capability where the type may be computed with.
        excused = "BitAccess" in each and {"Int8", "Float16"} & set(case.declares.split())
        if each not in base and each not in UNCHECKED and not excused:
            rest = sum(instructions[:index] + instructions[index + 1 :], header)
            assert refusal(binary_of(rest), "--target-env", env), f"valid without {each}"


DOT = Case(OPENCL, "", "%v = OpTypeVector %i32 2; %c = OpConstantNull %v", "%x = OpUDot %i32 %c %c")


@pytest.mark.parametrize(
    "extensions, version, more",
    [((), (1, 6), []), (EVERY, (1, 4), ["SPV_KHR_integer_dot_product"])],
)
def test_version_is_raised_only_without_the_extension(extensions, version, more):
    spv, target = module(DOT)
    analyse(spv, target, extensions)
    assert spv.version == version
    assert declared(encode(spv))[2:] == ["DotProduct", "DotProductInputAll", *more]


def test_extension_enables_the_one_that_it_builds_on():
    atomic = "%c = OpConstantNull %t; %x = OpAtomicFAddEXT %t %p %1u %0u %c".split(";")
    spv, target = module(Case(OPENCL, "", f"%t = {HALF}; {GLOBAL}; {atomic[0]}", atomic[1]))
    analyse(spv, target, ["SPV_EXT_shader_atomic_float16_add"])
    assert "SPV_EXT_shader_atomic_float_add" in declared(encode(spv))


def refused(case, *options):
    spv, target = module(case)
    with pytest.raises(Unmet) as caught:
        analyse(spv, target, *options)
    error = caught.value
    assert getattr(spv, error.section)[error.offset] & 0xFFFF == error.opcode
    return error


def test_version_in_the_triple_is_a_ceiling():
    message = refused(DOT._replace(triple="spirv64v1.2-unknown-unknown")).message
    assert message.startswith("OpUDot needs SPIR-V 1.6")
    assert "at most 1.2" in message and "--spirv-ext=+SPV_KHR_integer_dot_product" in message


def test_disabled_extension_is_named():
    message = refused(CASES["double atomic"]).message
    assert message.startswith("OpAtomicFMinEXT of f64 needs")
    assert message.endswith("add --spirv-ext=+SPV_EXT_shader_atomic_float_min_max")


def test_type_that_the_device_lacks_is_blamed_on_its_user():
    error = refused(CASES["double atomic"], EVERY, ["AtomicFloat64MinMaxEXT"])
    assert error.section == "definitions"
    assert error.message == (
        "OpAccessChain uses OpTypeFloat of f64, which needs the capability Float64, which the "
        "device does not have; it comes with shaderFloat64; or give up precision with "
        "--doubles-as-floats"
    )


def test_device_settles_a_choice():
    spv, target = module(CASES["pointer to half"])
    analyse(spv, target, (), ["Float16"])
    assert declared(encode(spv)) == ["Kernel", "Addresses", "Float16"]


def test_other_environments_capability_is_refused():
    error = refused(Case(OPENCL, "", "%t = OpTypePointer Uniform %i32"))
    assert error.message.endswith("needs the capability Shader, which OpenCL does not have")


def test_overlong_instruction_is_refused():
    spv, target = module(CASES["nothing"])
    emit(spv.globals, grammar.opcode("OpTypeStruct"), [spv.new_id()] + [4] * 70_000)
    with pytest.raises(Unmet, match="OpTypeStruct has 70000 operands"):
        analyse(spv, target)
