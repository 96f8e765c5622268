"""Modules for named devices, on wgpu and on SwiftShader."""

import re

import numpy as np
import pytest
from support.kernels import Local, launch, opencl_c
from support.operations import operations_on
from support.oracles import BUILT, VULKAN, build
from support.programs import Program, parse_type
from support.shaders import Shader, from_hlsl, refused
from support.vulkan import Descriptor, call, run

each_device = pytest.mark.parametrize("device", ["wgpu", "baseline"])
INTS = "RWStructuredBuffer<int> o : register(u0);"


def compute(declarations, body, size="1, 1, 1", level="-O3"):
    main = f"[numthreads({size})] void main(uint id : SV_GroupIndex) {{ {body} }}"
    return from_hlsl(declarations + "\n" + main, level)


def ints(*values):
    return np.array(values, np.int32)


def on_wgpu(source, bindings, **more):
    return run(build(str(source), device="wgpu", opt_level=0).binary, bindings, **more)


def test_the_layer_objects_to_a_feature_that_reflection_does_not_name():
    s = Shader()
    s.store(s.value("i64", f"add {s.load('i64', 0, 0)}, 1"), 0, 0)
    binary = build(str(s), VULKAN, device=None).binary
    assert run(binary, {0: np.ones(1, np.int64)})[0] == 2
    BUILT[binary] = build(str(Shader()), VULKAN, device=None)
    with pytest.raises(AssertionError, match="shaderInt64"):
        run(binary, {0: np.ones(1, np.int64)})


@pytest.mark.parametrize("name", "i32 i64 i16 3xi1 2xi32 float double".split())
def test_every_operation_on_wgpu(name):
    ty, program = parse_type(name), Program()
    operands = [program.input(ty) for _ in range(3)]
    for operation in operations_on(ty):
        for result in operation(program, *operands):
            program.output(result)
    program.check("vulkan", opt_level=0, device="wgpu")


@each_device
def test_a_loop_is_left_from_a_switch(device):
    body = """int sum = 0;
        for (int i = 0; i < 9; ++i) {
          switch (o[i]) { case 1: sum += 10; case 2: ++sum; break; case 3: o[0] = sum; return;
                          case 4: continue; case 5: default: sum *= 2; }
          sum += 100;
        }"""
    binary = build(compute(INTS, body, level="-Od"), device=device).binary
    assert run(binary, {0: ints(1, 4, 5, 2, 7, 3, 1, 1, 1)})[0][0] == ((111 * 2 + 201) * 2 + 100)


@pytest.mark.parametrize("level", [0, 2])
def test_lanes_that_leave_a_loop_early_keep_what_they_loaded(level):
    body = "int i = id, v; do { v = o[i++]; } while (v < 10); o[8 + id] = v;"
    source = compute(INTS, body, "4, 1, 1", "-O3" if level else "-Od")
    binary = build(source, device="swiftshader", opt_level=level).binary
    after = run(binary, {0: ints(1, 11, 2, 3, 4, 12, *[0] * 6)})[0]
    assert after[8:].tolist() == [11, 11, 12, 12]


def test_a_continue_construct_uses_nothing_of_its_loop_directly():
    """naga's Metal and Direct3D output would evaluate such a value after the phis have changed."""
    body = "int a = o[0], b = o[1]; do { int c = a + b; a = b; b = c; if (c & 1) o[3] = c; }"
    result = build(compute(INTS, body + " while (a < 50); o[2] = b;"), device="wgpu")
    assert run(result.binary, {0: ints(1, 1, 0, 0)})[0].tolist() == [1, 1, 89, 89]
    text = result.assembly
    header, target = re.search(
        r"(%\d+) = OpLabel\n(?:(?!.*OpLabel).*\n)*?\tOpLoopMerge \S+ (\S+)", text
    ).groups()
    start = text.index(f"{target} = OpLabel")
    made = set(re.findall(r"(%\d+) = Op(?!Label)", text[text.index(f"{header} = OpLabel") : start]))
    *construct, branch = text[start : text.index("\n", text.index("OpBranch", start))].splitlines()
    assert made and made.isdisjoint(re.findall(r"%\d+", "\n".join(construct)))
    assert "Conditional" not in branch or re.search(rf"{branch.split()[1]} = OpLoad", text)


def test_signed_atomics_and_atomics_on_lanes():
    source = """kernel void k(global int *least, global int4 *v) {
        atomic_min(least, 3 - (int)get_global_id(0));
        atomic_add((global int *)v + 2, (int)get_global_id(0));
        if (get_global_id(0) == 0) v[1] = v[2].wzyx;
    }"""
    result = build(opencl_c(source), device="wgpu", workgroup_size=[8])
    least, v = launch(result, "k", [ints(2), np.arange(12, dtype=np.int32)], 8)
    assert (least[0], v[:8].tolist()) == (-4, [0, 1, 30, 3, 11, 10, 9, 8])


def test_layouts_that_wgsl_lacks():
    declarations = """struct Particle { float mass; float3 at; float2 speed; };
        RWStructuredBuffer<Particle> o : register(u0);
        cbuffer Packed : register(b1) { float a; float3 b; float c[2]; float d; };"""
    body = "Particle p = o[1]; p.at += b * c[p.mass > 0]; p.speed.y = a + d; o[0] = p;"
    given = np.arange(16, dtype=np.float32)
    after = on_wgpu(
        compute(declarations, body), {0: given[:12], 1: Descriptor("uniform_buffer", given)}
    )
    assert after[0][:6].tolist() == [6, 7 + 8, 8 + 16, 9 + 24, 10, 9]


def test_two_views_of_one_binding():
    s = Shader()
    wide = s.load("<2 x double>", 0, 1)
    s.store(
        s.value("i32", f"fptosi {s.value('double', f'extractelement {wide}, i32 1')} to i32"), 0, 1
    )
    s.store("double 0.5", 0, 1)
    after = on_wgpu(s, {0: np.array([0, 0, 1, -7], np.float64)})[0]
    assert (after.view(np.int32)[1], after[1]) == (-7, 0.5)


def test_constants_that_naga_refuses_or_evaluates():
    s = Shader()
    s.globals += [
        "@table = internal addrspace(10) global [2 x float] [float 0x7FF0000000000000, float 3.0]",
        "declare i32 @_Z20__spirv_SpecConstantii(i32, i32)",
        "declare i32 @llvm.ctpop.i32(i32)",
    ]
    zero = s.value("i32", f"fptoui {s.load('float', 0, 0)} to i32")
    at = s.value("ptr addrspace(10)", f"getelementptr float, ptr addrspace(10) @table, {zero}")
    s.store(s.value("float", f"load float, {at}"), 0, 0)
    s.store("float 0xFFF0000000000000", 0, 1)
    n = s.value("i32", "call i32 @_Z20__spirv_SpecConstantii(i32 1, i32 2)")
    ones = s.value("i32", f"call i32 @llvm.ctpop.i32({n})")
    s.store(s.value("float", f"uitofp {ones} to float"), 0, 2)
    s.do(f"br {s.value('i1', f'icmp eq {zero}, 0')}, label %end, label %never", "never:")
    undefined = s.value("i32", f"shl {s.value('i32', f'udiv {zero}, 0')}, 40")
    s.store(s.value("float", f"uitofp {undefined} to float"), 0, 3)
    s.do("br label %end", "end:")
    after = on_wgpu(s, {0: np.zeros(4, np.float32)}, constants={1: ints(7).tobytes()})
    assert after[0].tolist() == [np.inf, -np.inf, 3, 0]


def test_waves_in_a_two_dimensional_workgroup():
    body = """if (id % 3) {
          int lane = WaveGetLaneIndex();
          o[id] = lane + 10 * WaveIsFirstLane() + 100 * WaveActiveCountBits(lane > 4)
              + 1000 * WaveActiveAllEqual(lane / 8) + 10000 * WaveActiveMin(2 - lane);
        }"""
    after = on_wgpu(compute(INTS, body, "4, 2, 1"), {0: np.zeros(8, np.int32)})[0]
    assert after.tolist() == [(n + 10 * (n == 1) - 48800) * (n % 3 > 0) for n in range(8)]


@each_device
def test_textures(device):
    declarations = """Texture2D<float4> t : register(t1); SamplerState s : register(s2);
        RWStructuredBuffer<float4> o : register(u0);"""
    body = """o[0] = t.SampleLevel(s, float2(0.375, 0.625), 0, int2(1, -1));
        o[1] = t.Load(int3(2, 2, 0), int2(-1, 1));
        o[2] = t.GatherGreen(s, float2(0.5, 0.75));"""
    texels = np.arange(64, dtype=np.float32).reshape(4, 4, 4)
    bindings = {
        0: np.zeros((3, 4), np.float32),
        1: Descriptor("sampled_image", texels, "R32G32B32A32_SFLOAT"),
        2: Descriptor("sampler", {}),
    }
    after = run(build(compute(declarations, body), device=device).binary, bindings)[0]
    gathered = texels[[3, 3, 2, 2], [1, 2, 2, 1], 1]
    np.testing.assert_array_equal(after, [texels[1, 2], texels[3, 1], gathered])


@each_device
def test_a_vertex_and_a_pixel_shader(device):
    vertex = """struct Corner { float4 at : SV_Position; int n[2] : N; bool yes : YES; };
        Corner main(uint i : SV_VertexID) {
          Corner corner = {float4(i == 1 ? 3 : -1, i == 2 ? 3 : -1, 0, 1), 7, -51, true};
          return corner;
        }"""
    pixel = """float4 main(float4 at : SV_Position, int n[2] : N, bool yes : YES) : SV_Target {
          if (at.x < 2) discard;
          return float4(n[!yes], -n[yes], ddx_fine(at.x) * 9, 255) / 255.0;
        }"""
    binaries = [
        build(from_hlsl(text, "-Od", profile), device=device).binary
        for text, profile in ((vertex, "vs_6_0"), (pixel, "ps_6_0"))
    ]
    stages = [(binary, "main") for binary in binaries]
    picture = call(binaries, "triangle.render", "render", *stages, {}, np.zeros((4, 4, 4), "u1"))
    assert (picture[:, 2:] == (7, 51, 9, 255)).all() and not picture[:, :2].any()


KERNEL = """kernel void k(global int *x, int by) {
    local int tile[4];
    size_t i = get_global_id(0);
    tile[get_local_id(0)] = x[i] / by;
    barrier(CLK_LOCAL_MEM_FENCE);
    x[i] = tile[3 - get_local_id(0)];
}"""


@pytest.mark.parametrize("device", ["wgpu", "webgpu", "baseline"])
def test_a_kernel(device):
    result = build(opencl_c(KERNEL), device=device, workgroup_size=[4])
    x, _ = launch(result, "k", [np.arange(-8, 0, dtype=np.int32), np.int32(2)], 8)
    assert x.tolist() == [-2, -3, -3, -4, 0, -1, -1, -2]


def test_local_memory_that_is_sized_at_launch():
    source = KERNEL.replace("int by)", "int by, local int *tile)").replace("local int tile[4];", "")
    result = build(opencl_c(source), device="webgpu", workgroup_size=[4])
    x = launch(result, "k", [ints(2, 4, 6, 8), np.int32(2), Local(16)], 4)[0]
    assert x.tolist() == [4, 3, 2, 1]


@pytest.mark.parametrize(
    "source, words",
    [
        (lambda: opencl_c(KERNEL), "--workgroup-size"),
        (
            lambda: opencl_c("kernel void k(global int *x) { x[1] = atomic_cmpxchg(x, 1, 2); }"),
            "loses the result of a compare-exchange",
        ),
        (
            lambda: compute("RWStructuredBuffer<int> o[2] : register(u0);", "o[1][0] = 1;"),
            "an array of buffers",
        ),
        (
            lambda: compute(INTS, "o[0] = WaveActiveSum(o[1]) + WaveGetLaneCount();", "4, 1, 1"),
            "VK_SUBGROUP_FEATURE_ARITHMETIC_BIT",
        ),
    ],
)
def test_what_wgpu_cannot_do_is_refused(source, words):
    assert words in refused(source(), device="webgpu")[0]
