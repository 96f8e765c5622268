"""Reading a device's description, and holding modules against it."""

import copy
import json
import pickle
import subprocess
import sys

import pytest
from support.oracles import OPENCL, ROOT, VULKAN, build, program
from support.shaders import Shader, from_hlsl, refused

import spvbackend

SAXPY = ROOT / "examples" / "saxpy" / "shader.ll"
PHONE = {
    "capabilities": {
        "common": {
            "extensions": {"VK_KHR_shader_float_controls": 4},
            "features": {"VkPhysicalDeviceFeatures": {"shaderInt64": False, "shaderInt16": True}},
            "properties": {
                "VkPhysicalDeviceProperties": {
                    "limits": {
                        "maxComputeWorkGroupInvocations": 512,
                        "maxComputeWorkGroupSize": [512, 256, 64],
                    }
                },
                "VkPhysicalDeviceSubgroupProperties": {
                    "supportedOperations": 0b111,
                    "supportedStages": ["VK_SHADER_STAGE_COMPUTE_BIT"],
                },
                "VkPhysicalDeviceFloatControlsPropertiesKHR": {
                    "shaderSignedZeroInfNanPreserveFloat32": True
                },
            },
        },
        "doubles": {"features": {"VkPhysicalDeviceFeatures": {"shaderFloat64": True}}},
        "longs": {"features": {"VkPhysicalDeviceFeatures": {"shaderInt64": True}}},
    },
    "profiles": {
        "old": {"api-version": "1.1.128", "capabilities": ["common"]},
        "new": {"api-version": "1.3.250", "profiles": ["old"], "capabilities": ["doubles"]},
        "either": {"api-version": "1.2.0", "capabilities": ["common", ["doubles", "longs"]]},
    },
}


def adding(ty="float", size="1,1,1", stage="compute"):
    s = Shader(stage, size)
    s.store(s.value(ty, f"fadd {s.load(ty, 0, 0)}, 1.0"), 0, 1)
    return str(s)


def failure(device, source=SAXPY, triple=None):
    with pytest.raises(spvbackend.CompileError) as caught:
        spvbackend.compile(source, triple, device=device)
    return caught.value.diagnostics[0].message


@pytest.fixture
def phone(tmp_path):
    path = tmp_path / "a,phone.json"
    path.write_text(json.dumps(PHONE))
    return path


def test_a_profile_is_read_from_a_path_a_string_or_parsed(phone):
    results = [build(adding(), VULKAN, device=each) for each in (phone, str(phone), PHONE)]
    assert len({result.binary for result in results}) == 1
    assert pickle.loads(pickle.dumps(results[0])).reflection == results[0].reflection


def test_a_module_runs_on_every_profile_unless_one_is_chosen(phone):
    assert build(adding(), VULKAN, device=phone).triple == "spirv1.3-unknown-vulkan1.1"
    for device in (phone, f"{phone},profile=either"):
        assert "shaderFloat64" in refused(adding("double"), device=device)[0]
    result = build(adding("double", "512,1,1"), VULKAN, device=f"{phone},profile=new")
    assert result.triple == "spirv1.6-unknown-vulkan1.3"


@pytest.mark.parametrize(
    "triple, device, used, header",
    [
        (None, "baseline", "spirv-unknown-vulkan1.1", 3),
        (None, "metal", "spirv-unknown-vulkan1.3", 4),
        ("spirv1.5-vulkan1.2-compute", "metal", "spirv1.5-unknown-vulkan1.2-compute", 5),
        (VULKAN, "wgpu", "spirv1.3-unknown-vulkan1.1", 3),
        (VULKAN, "baseline,+VK_KHR_spirv_1_4", "spirv1.4-unknown-vulkan1.1", 4),
    ],
)
def test_the_device_sets_the_versions(triple, device, used, header):
    result = build(SAXPY, triple, device=device)
    assert (result.triple, result.binary[5]) == (used, header)


def test_the_device_sets_the_extensions():
    s = Shader()
    pointer = s.pointer(s.bind('target("spirv.VulkanBuffer", [0 x float], 12, 1)', 0), 0)
    s.value("float", f"atomicrmw fadd {pointer}, float 1.0 monotonic")
    name = "SPV_EXT_shader_atomic_float_add"
    found = build(str(s), device="baseline,+shaderBufferFloat32AtomicAdd").reflection
    assert name in found.extensions
    assert "VK_EXT_shader_atomic_float" in found.vulkan_extensions
    for device, extensions in (("baseline", [name]), ("metal", ["-" + name])):
        assert name not in build(str(s), device=device, extensions=extensions).assembly


def test_features_and_limits_can_be_amended():
    build(adding("double", "256,1,1"), device="webgpu,+shaderFloat64")
    assert "shaderFloat64" in refused(adding("double"), device="wgpu,-shaderFloat64")[0]
    limits = "maxComputeWorkGroupSize[0]=200,maxComputeWorkGroupInvocations=200"
    build(adding(size="200,1,1"), device=f"baseline,{limits}")


def test_a_profile_of_swiftshader_has_its_quirks():
    document = broken(*LIMITS[:-1], "deviceName", value="SwiftShader Device (Subzero)")
    quirks = [
        build(adding(), device=each).device.quirks for each in (document, "swiftshader", PHONE)
    ]
    assert quirks[0] == quirks[1] != quirks[2]


def test_capabilities_narrow_a_device():
    message, _ = refused(adding("double"), device="wgpu", capabilities=["Shader"])
    assert "Float64" in message


def broken(*keys, value):
    document = inner = copy.deepcopy(PHONE)
    for key in keys[:-1]:
        inner = inner[key]
    inner[keys[-1]] = value
    return document


LIMITS = ("capabilities", "common", "properties", "VkPhysicalDeviceProperties", "limits")


@pytest.mark.parametrize(
    "device, words",
    [
        ("wgpuu", "did you mean 'wgpu'?"),
        ("metal,+shaderInt46", "did you mean 'shaderInt64'?"),
        ("metal,maxPushConstantSize=4", "did you mean 'maxPushConstantsSize'?"),
        ("metal,maxPushConstantsSize=big", "must be an integer, not 'big'"),
        (ROOT / "docs", "cannot read the file"),
        (ROOT / "README.md", "is not JSON"),
        ({"features": {}}, "is not Vulkan Profiles JSON"),
        (broken("profiles", value={}), "has no profile"),
        (broken("profiles", "old", value=[]), "profiles.old must be an object"),
        (broken("profiles", "old", "api-version", value="one"), "api-version must be a version"),
        (broken("profiles", "old", "api-version", value="1.0.68"), "needs 1.1 or later"),
        (
            broken("profiles", "old", "capabilities", value=["none"]),
            "lists the capabilities 'none'",
        ),
        (
            broken("capabilities", "longs", "features", "A", value={"b": "yes"}),
            "A.b must be a Bool",
        ),
        (broken(*LIMITS, "maxComputeWorkGroupSize", value=7), "Size must be an array"),
        (broken(*LIMITS, "maxPushConstantsSize", value=[]), "Size must be an integer"),
    ],
)
def test_a_bad_device_gets_a_clear_error(device, words):
    assert words in failure(device)


def test_a_device_is_not_for_opencl_and_not_a_number():
    assert "is OpenCL" in failure("baseline", triple=OPENCL)
    with pytest.raises(TypeError, match="device"):
        spvbackend.compile(SAXPY, device=1)


def hlsl(declarations, body, profile="cs_6_6"):
    start = "[numthreads(1, 1, 1)] void" if profile[0] == "c" else "void"
    text = f"{declarations}\n{start} main() {{ {body} }}"
    return from_hlsl(text, "-O3", profile)


OUT = "RWStructuredBuffer<uint> o : register(u0);"
FIVE = " ".join(f"RWStructuredBuffer<uint> b{n} : register(u{n});" for n in range(5))


@pytest.mark.parametrize(
    "source, words",
    [
        (
            lambda: adding(size="16,16,1"),
            "256 invocations, and the device 'baseline' has a maxComp",
        ),
        (lambda: adding(size="1,1,65"), "maxComputeWorkGroupSize[2] of 64"),
        (lambda: adding(stage="pixel"), "needs the feature fragmentStoresAndAtomics"),
        (
            lambda: hlsl(OUT + "groupshared uint4 s[1025];", "s[o[0]] = o[1]; o[2] = s[o[3]].y;"),
            "16400 bytes, and the device 'baseline' has a maxComputeSharedMemorySize of 16384",
        ),
        (
            lambda: hlsl(FIVE, "b0[0] = b1[0] + b2[0] + b3[0] + b4[0];"),
            "maxPerStageDescriptorStorageBuffers of 4",
        ),
        (
            lambda: hlsl("RWStructuredBuffer<uint> o : register(u0, space4);", "o[0] = 1;"),
            "5 descriptor sets are needed",
        ),
        (lambda: hlsl(OUT, "o[0] = WaveActiveSum(o[1]);"), "VK_SUBGROUP_FEATURE_ARITHMETIC_BIT"),
    ],
)
def test_what_the_device_lacks_is_named_at_its_place(source, words):
    assert words in refused(source(), device="baseline")[0]


@pytest.mark.parametrize("ty", ["float8e4m3", "float4e2m1"])
def test_a_small_float_in_a_buffer_of_words_is_refused(ty):
    s = Shader()
    s.store(s.load(ty, 0, 0), 0, 1)
    message, line = refused(s, device="baseline")
    assert f"'{ty}' cannot be packed into words" in message and "load" in line


def test_a_uniform_buffer_and_a_texel_offset_are_bounded():
    source = hlsl(OUT + "cbuffer C { uint4 rows[1025]; };", "o[0] = rows[o[1]].x;")
    assert "maxUniformBufferRange of 16384" in refused(source, device="baseline")[0]
    body = "o[0] = t.SampleLevel(s, 0.5, 0, int2(-8, 7)).x;"
    source = hlsl(OUT + "Texture2D<float4> t : register(t1); SamplerState s : register(s2);", body)
    build(source, device="baseline")
    assert "an offset is -8" in refused(source, device="baseline,minTexelOffset=-7")[0]


def test_subgroup_stages_are_checked():
    s = Shader("vertex")
    s.globals.append(
        "@out = external addrspace(8) global i32, !spirv.Decorations !{!{i32 30, i32 0}}"
    )
    s.do(f"store {s.call('i32', 'wave.reduce.sum', 'i32 1')}, ptr addrspace(8) @out")
    message, line = refused(s, device=PHONE)
    assert "the stage Vertex in subgroupSupportedStages" in message and "wave.reduce" in line


def test_strict_mode_takes_what_the_device_offers_and_remarks_on_the_rest(phone):
    s = Shader()
    for binding, ty in enumerate(("float", "double")):
        s.store(s.value(ty, f"fadd {s.load(ty, binding, 0)}, 1.0"), binding, 1)
    result = build(str(s), device=f"{phone},profile=new", remarks="select")
    assert result.reflection.vulkan_properties == ("shaderSignedZeroInfNanPreserveFloat32",)
    (remark,) = result.warnings
    assert remark.severity == "remark"
    assert "lacks shaderSignedZeroInfNanPreserveFloat64" in remark.message
    assert not build(adding(), device="wgpu").warnings
    remarks = build(adding(), device="wgpu", remarks=".").warnings
    assert any("may fuse" in remark.message for remark in remarks)


def test_reflection_names_dependencies_and_properties():
    """As vk.xml has it: VK_KHR_spirv_1_4 depends on VK_KHR_shader_float_controls."""
    found = build(adding(), "spirv1.4-vulkan1.1", strict=False).reflection
    assert found.vulkan_extensions == ("VK_KHR_shader_float_controls", "VK_KHR_spirv_1_4")
    found = build(adding("double"), VULKAN).reflection
    assert found.vulkan_properties == ("shaderSignedZeroInfNanPreserveFloat64",)
    found = build(hlsl(OUT, "o[0] = WaveActiveSum(o[1]);")).reflection
    bits = ("VK_SUBGROUP_FEATURE_ARITHMETIC_BIT", "VK_SUBGROUP_FEATURE_BASIC_BIT")
    assert found.vulkan_properties == bits


def test_the_command_line_takes_a_device(phone):
    command = [*program("spv-llc"), str(SAXPY), "-o", "-"]
    done = subprocess.run([*command, f"--device={phone}"], capture_output=True, text=True)
    assert "OpEntryPoint" in done.stdout
    done = subprocess.run([*command, "--device", "nothing"], capture_output=True, text=True)
    assert done.returncode == 1 and "built-in devices are baseline, metal" in done.stderr


def test_without_a_device_nothing_of_devices_is_imported():
    code = (
        f"import spvbackend, sys; spvbackend.compile({SAXPY.read_text()!r}, {VULKAN!r});"
        "print([name for name in sys.modules if 'devices' in name or 'vulkan_features' in name])"
    )
    assert subprocess.check_output([sys.executable, "-P", "-c", code]).strip() == b"[]"
