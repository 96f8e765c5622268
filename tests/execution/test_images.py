"""Images and pointers to their texels, on lavapipe."""

import numpy as np
import pytest
from support.oracles import VULKAN, build
from support.shaders import SAMPLER, Shader, buffer, from_hlsl, image, name_of, type_of
from support.vulkan import Descriptor, run

FLOAT4 = "<4 x float>"
RGBA32F = image(dim=5, sampled=2, format=1)
TEXELS = np.arange(64, dtype=np.float32).reshape(4, 4, 4)
CLAMP = {"addressModeU": 2, "addressModeV": 2, "maxLod": 8}
# The middle of the texel at x = 1, y = 2, and the corner that it shares with x = 2, y = 3.
MIDDLE = "<2 x float> <float 0.375, float 0.625>"
CORNER = "<2 x float> <float 0.5, float 0.75>"
NO_OFFSET, UP_RIGHT = "<2 x i32> zeroinitializer", "<2 x i32> <i32 1, i32 -1>"
FLAT = "<2 x float> zeroinitializer"


def execute(s, bindings):
    return run(build(str(s), VULKAN).binary, bindings)


def texel_buffer(data, format="R32G32B32A32_SFLOAT"):
    return Descriptor("storage_texel_buffer", data, format)


def test_sampling_and_gathering():
    cases = [
        ("sample", [MIDDLE, NO_OFFSET], TEXELS[2, 1]),
        ("sample.clamp", [MIDDLE, UP_RIGHT, "float 0.0"], TEXELS[1, 2]),
        ("samplebias", [MIDDLE, "float 1.0", UP_RIGHT], TEXELS[1, 2]),
        ("samplebias.clamp", [MIDDLE, "float 1.0", NO_OFFSET, "float 0.0"], TEXELS[2, 1]),
        ("samplegrad", [MIDDLE, FLAT, FLAT, UP_RIGHT], TEXELS[1, 2]),
        ("samplegrad.clamp", [MIDDLE, FLAT, FLAT, NO_OFFSET, "float 0.0"], TEXELS[2, 1]),
        ("samplelevel", [MIDDLE, "float 0.0", UP_RIGHT], TEXELS[1, 2]),
        ("gather", [CORNER, "i32 1", NO_OFFSET], TEXELS[[3, 3, 2, 2], [1, 2, 2, 1], 1]),
        ("gather", [CORNER, "i32 3", "given"], TEXELS[[2, 2, 1, 1], [2, 3, 3, 2], 3]),
    ]
    s = Shader(size="2,2,1")
    texture, sampler = s.bind(image(), 0), s.bind(SAMPLER, 1)
    offset = s.load("<2 x i32>", 3, 0)
    for at, (name, args, _) in enumerate(cases):
        args = [offset if arg == "given" else arg for arg in args]
        s.store(s.call(FLOAT4, "resource." + name, texture, sampler, *args), 2, at)
    bindings = {
        0: Descriptor("sampled_image", TEXELS, "R32G32B32A32_SFLOAT"),
        1: Descriptor("sampler", CLAMP),
        2: np.zeros((len(cases), 4), np.float32),
        3: np.array([1, -1], np.int32),
    }
    np.testing.assert_array_equal(execute(s, bindings)[2], [texel for _, _, texel in cases])


def test_comparisons():
    depths = np.arange(16, dtype=np.float32).reshape(4, 4) / 16  # 9/16 in the middle
    s = Shader(size="4,1,1")
    both = s.bind(image(), 0), s.bind(SAMPLER, 1)
    results = [
        s.call("float", "resource.samplecmp", *both, MIDDLE, "float 0.5", NO_OFFSET),
        s.call(
            "float", "resource.samplecmp.clamp", *both, MIDDLE, "float 0.5", UP_RIGHT, "float 0.0"
        ),
        s.call("float", "resource.samplecmplevelzero", *both, MIDDLE, "float 0.75", NO_OFFSET),
        s.call("float", "resource.samplecmplevelzero", *both, MIDDLE, "float 0.25", UP_RIGHT),
        s.call(FLOAT4, "resource.gather.cmp", *both, CORNER, "float 0.75", NO_OFFSET),
    ]
    for at, result in enumerate(results):
        s.store(result, 2, at, "float")
    bindings = {
        0: Descriptor("sampled_image", depths, "D32_SFLOAT"),
        1: Descriptor("sampler", {**CLAMP, "compareEnable": 1, "compareOp": 1}),  # less
        2: np.zeros(8, np.float32),
    }
    assert list(execute(s, bindings)[2]) == [1, 0, 0, 1, 1, 1, 0, 0]


def test_loads_and_queries_of_a_signed_texture():
    texels = -np.arange(6, dtype=np.int32).reshape(2, 3)
    s = Shader()
    texture = s.bind(image("i32", signed=True), 0)
    place, offset = "<2 x i32> <i32 0, i32 1>", s.load("<2 x i32>", 2, 0)
    results = {
        0: s.call("i32", "resource.load.level", texture, place, "i32 0", UP_RIGHT),
        1: s.call("i32", "resource.load.level", texture, place, "i32 0", offset),
        2: s.value("i32", f"load i32, {s.pointer(texture, place)}"),
        3: s.call("<2 x i32>", "resource.getdimensions.xy", texture),
        5: s.call("<3 x i32>", "resource.getdimensions.levels.xy", texture, "i32 0"),
    }
    for at, result in results.items():
        s.store(result, 1, at, "i32")
    bindings = {
        0: Descriptor("sampled_image", texels, "R32_SINT"),
        1: np.zeros(8, np.int32),
        2: np.array([2, 0], np.int32),
    }
    assert list(execute(s, bindings)[1]) == [-1, -5, -3, 3, 2, 3, 2, 1]


def test_the_level_of_detail_follows_the_derivatives():
    s = Shader(size="2,2,1")
    both = s.bind(image(), 0), s.bind(SAMPLER, 1)
    x = s.value("float", f"uitofp {s.thread()} to float")  # a step of four texels
    place = s.value("<2 x float>", f"insertelement {FLAT}, {x}, i32 0")
    s.store(s.call("float", "resource.calculate.lod", *both, place), 2, 0)
    s.store(s.call("float", "resource.calculate.lod.unclamped", *both, place), 2, 1)
    bindings = {
        0: Descriptor("sampled_image", TEXELS, "R32G32B32A32_SFLOAT"),
        1: Descriptor("sampler", CLAMP),
        2: np.ones(2, np.float32),
    }
    np.testing.assert_allclose(execute(s, bindings)[2], [0, 2], atol=0.1)


def test_a_store_to_some_lanes_keeps_the_others():
    s = Shader()
    texels = s.bind(RGBA32F, 0)
    lane = s.load("i32", 1, 0)

    def within(index, ty, offset):
        return s.value(
            "ptr addrspace(11)", f"getelementptr {ty}, {s.pointer(texels, index)}, {offset}"
        )

    s.do(f"store float -1.0, {s.pointer(texels, 0)}")
    s.do(f"store <2 x float> <float -2.0, float -3.0>, {within(1, 'i8', 'i64 4')}, align 4")
    bits = s.value("i32", f"load i32, {within(3, 'float', lane)}")
    s.do(f"store {bits}, {within(2, 'float', lane)}")
    s.do(f"store i16 -16256, {within(3, 'i8', 'i32 2')}")  # the upper half of -4.0
    expected = TEXELS[0].copy()
    expected[0, 0], expected[1, 1:3], expected[2, 3], expected[3, 0] = -1, (-2, -3), 15, -4
    found = execute(s, {0: texel_buffer(TEXELS[0]), 1: np.array([3], np.int32)})[0]
    np.testing.assert_array_equal(found, expected)


def test_typed_buffer_intrinsics_and_narrow_texels():
    s = Shader()
    halves = s.bind(image("half", dim=5, sampled=2, format=6), 0)
    pair = s.call("<2 x half>", "resource.load.typedbuffer", halves, "i32 1")
    negated = s.value("<2 x half>", f"fneg {pair}")
    s.call("void", "resource.store.typedbuffer", halves, "i32 0", negated)
    count = s.call("i32", "resource.getdimensions.x", halves)
    s.do(f"store {s.value('half', f'uitofp {count} to half')}, {s.pointer(halves, 2)}")
    found = execute(s, {0: texel_buffer(np.arange(6, dtype=np.float32), "R32G32_SFLOAT")})[0]
    assert list(found) == [-2, -3, 2, 3, 3, 5]


@pytest.mark.parametrize("merge", ["phi", "select"])
def test_a_pointer_to_either_of_two_images_or_a_buffer(merge):
    s, pointer = Shader(size="3,1,1"), "ptr addrspace(11)"
    lane = s.thread()
    chosen = s.pointer(s.bind(RGBA32F, 0), lane)
    picture = s.pointer(s.bind(image(sampled=2, format=1), 1), "<2 x i32> <i32 1, i32 2>")
    plain = s.pointer(s.bind(buffer(FLOAT4), 2), lane)
    s.do("br label %join0", "join0:")
    for turn, other in enumerate((picture, plain), 1):
        mine = s.value("i1", f"icmp eq {lane}, {turn}")
        if merge == "select":
            chosen = s.value(pointer, f"select {mine}, {other}, {chosen}")
            continue
        s.do(f"br {mine}, label %arm{turn}, label %join{turn}")
        s.do(f"arm{turn}:", f"br label %join{turn}", f"join{turn}:")
        arms = f"[{name_of(other)}, %arm{turn}], [{name_of(chosen)}, %join{turn - 1}]"
        chosen = s.value(pointer, f"phi {pointer} {arms}")
    third = s.value(pointer, f"getelementptr i8, {chosen}, i32 8")
    old = s.value("float", f"load float, {third}")
    s.do(f"store {s.value('float', f'fneg {old}')}, {third}")
    bindings = {
        0: texel_buffer(TEXELS[0]),
        1: Descriptor("storage_image", TEXELS, "R32G32B32A32_SFLOAT"),
        2: TEXELS[1],
    }
    found = execute(s, bindings)
    assert [list(found[n][found[n] < 0]) for n in range(3)] == [[-2], [-38], [-26]]
    np.testing.assert_array_equal(abs(found[1]), TEXELS)


def test_a_loop_walks_along_a_texel():
    s = Shader()
    start = s.pointer(s.bind(RGBA32F, 0), 1)
    s.do(f"""
        br label %loop
        loop:
        %p = phi ptr addrspace(11) [{name_of(start)}, %entry], [%next, %loop]
        %x = phi float [-1.0, %entry], [%less, %loop]
        store float %x, ptr addrspace(11) %p
        %next = getelementptr float, ptr addrspace(11) %p, i32 1
        %less = fsub float %x, 1.0
        %again = fcmp ogt float %less, -4.0
        br i1 %again, label %loop, label %end
        end:""")
    assert list(execute(s, {0: texel_buffer(TEXELS[0])})[0][1]) == [-1, -2, -3, 7]


@pytest.mark.parametrize("bits", [32, 64])
def test_atomics_on_texels(bits):
    s, ty = Shader(size="16,1,1"), f"i{bits}"
    formats = {32: (24, 33), 64: (41, 40)}[bits]
    line = s.bind(image(ty, dim=5, sampled=2, format=formats[0], signed=True), 0)
    square = s.bind(image(ty, sampled=2, format=formats[1]), 1)
    lane = s.call(ty, "thread.id", "i32 0")
    negative = s.value(ty, f"sub {ty} 0, {name_of(lane)}")
    s.call(ty, "interlocked.add", s.pointer(line, 0), lane)
    s.do(f"atomicrmw min {s.pointer(line, 1)}, {negative} monotonic")
    s.do(f"cmpxchg {s.pointer(line, 2)}, {ty} 0, {ty} 7 monotonic monotonic")
    s.do(f"atomicrmw umax {s.pointer(square, '<2 x i32> <i32 1, i32 0>')}, {lane} monotonic")
    bindings = {
        0: texel_buffer(np.zeros(3, f"i{bits // 8}"), f"R{bits}_SINT"),
        1: Descriptor("storage_image", np.zeros((2, 2), f"u{bits // 8}"), f"R{bits}_UINT"),
    }
    found = execute(s, bindings)
    assert list(found[0]) == [120, -15, 7]
    assert found[1].tolist() == [[0, 15], [0, 0]]


def test_each_invocation_samples_its_own_texture_of_an_unbounded_array():
    s = Shader(size="3,1,1")
    lane = s.thread()
    index = s.value("i32", f"sub i32 2, {name_of(s.call('i32', 'resource.nonuniformindex', lane))}")
    both = s.bind(image(), 0, 0, index), s.bind(SAMPLER, 1)
    s.store(s.call("float", "resource.samplelevel", *both, MIDDLE, "float 0.0", NO_OFFSET), 2, lane)
    bindings = {
        0: [
            Descriptor("sampled_image", np.full((1, 1), n, np.float32), "R32_SFLOAT")
            for n in (5, 6, 7)
        ],
        1: Descriptor("sampler", CLAMP),
        2: np.zeros(3, np.float32),
    }
    result = build(str(s), VULKAN)
    assert "OpCapability SampledImageArrayNonUniformIndexing" in result.assembly
    assert list(run(result.binary, bindings)[2]) == [7, 6, 5]


def floats(*values):
    lanes = ", ".join(f"float {float(value)}" for value in values)
    return f"<{len(values)} x float> <{lanes}>" if len(values) > 1 else lanes


def ints(*values):
    lanes = ", ".join(f"i32 {value}" for value in values)
    return f"<{len(values)} x i32> <{lanes}>" if len(values) > 1 else lanes


def test_each_way_to_choose_a_mip_level():
    """Every texel holds its level. The invocations step by one texel, which is level 0."""
    s = Shader(size="2,2,1")
    texture, sampler = s.bind(image(), 0), s.bind(SAMPLER, 1)
    x = s.value("float", f"fmul {s.value('float', f'uitofp {s.thread()} to float')}, 0.125")
    both = texture, sampler, s.value("<2 x float>", f"insertelement {FLAT}, {x}, i32 0")
    results = [
        s.call("float", "resource.sample", *both, NO_OFFSET),
        s.call("float", "resource.sample.clamp", *both, NO_OFFSET, floats(1)),
        s.call("float", "resource.samplebias", *both, floats(2), NO_OFFSET),
        s.call("float", "resource.samplebias.clamp", *both, floats(1), NO_OFFSET, floats(3)),
        s.call("float", "resource.samplegrad", *both, floats(0.5, 0), FLAT, NO_OFFSET),
        s.call("float", "resource.samplegrad.clamp", *both, FLAT, FLAT, NO_OFFSET, floats(1)),
        s.call("float", "resource.samplelevel", *both, floats(3), NO_OFFSET),
        s.call("float", "resource.load.level", texture, NO_OFFSET, "i32 2", NO_OFFSET),
    ]
    for at, result in enumerate(results):
        s.store(result, 2, at)
    s.store(s.call("<3 x i32>", "resource.getdimensions.levels.xy", texture, "i32 1"), 3, 0, "i32")
    first, *mips = [np.full((8 >> n, 8 >> n), n, np.float32) for n in range(4)]
    bindings = {
        0: Descriptor("sampled_image", first, "R32_SFLOAT", mips=mips),
        1: Descriptor("sampler", CLAMP),
        2: np.ones(len(results), np.float32),
        3: np.zeros(3, np.int32),
    }
    found = execute(s, bindings)
    assert list(found[2]) == [0, 1, 2, 3, 2, 1, 3, 2]
    assert list(found[3]) == [4, 4, 4]


# The view, its Dim, the array's shape, a place to sample, the texel there, and the image's size.
SHAPES = [
    ("1D", 0, (1, 1, 4), [0.625], (0, 0, 2), [4]),
    ("1D_ARRAY", 0, (3, 1, 4), [0.625, 1], (1, 0, 2), [4, 3]),
    ("2D_ARRAY", 1, (3, 2, 4), [0.625, 0.75, 2], (2, 1, 2), [4, 2, 3]),
    ("3D", 2, (3, 2, 4), [0.625, 0.25, 0.5], (1, 0, 2), [4, 2, 3]),
    ("CUBE", 3, (6, 2, 2), [0.5, 0.5, 1], (4, 0, 1), [2, 2]),
    ("CUBE_ARRAY", 3, (12, 2, 2), [0.5, 0.5, 1, 1], (10, 0, 1), [2, 2, 2]),
]


@pytest.mark.parametrize(("view", "dim", "shape", "place", "texel", "size"), SHAPES)
def test_each_dimension(view, dim, shape, place, texel, size):
    """A sample is stored at its own texel of a storage image, and both images are measured."""
    s, arrayed = Shader(), int(view.endswith("ARRAY"))
    texture = s.bind(image(dim=dim, arrayed=arrayed), 0)
    storage = s.bind(image(dim=dim, arrayed=arrayed, sampled=2, format=3), 1)
    at = (floats(*place), "float 0.0", ints(0))
    sample = s.call("float", "resource.samplelevel", texture, s.bind(SAMPLER, 2), *at)
    layer, y, x = texel
    coordinate = (x, layer)[: 1 + arrayed] if dim == 0 else (x, y, layer)
    s.do(f"store {sample}, {s.pointer(storage, ints(*coordinate))}")
    query = "resource.getdimensions." + "xyz"[: len(size)]
    for start, handle in ((0, texture), (len(size), storage)):
        s.store(s.call(type_of(ints(*size)), query, handle), 3, start, "i32")
    given = np.arange(1, 1 + np.prod(shape), dtype=np.float32).reshape(shape)
    expected = np.zeros_like(given)
    bindings = {
        0: Descriptor("sampled_image", given, "R32_SFLOAT", view),
        1: Descriptor("storage_image", expected, "R32_SFLOAT", view),
        2: Descriptor("sampler", CLAMP),
        3: np.zeros(2 * len(size), np.int32),
    }
    found = execute(s, bindings)
    expected[texel] = given[texel]
    np.testing.assert_array_equal(found[1], expected)
    assert list(found[3]) == size * 2


@pytest.mark.parametrize("level", ["-Od", "-O3"])
def test_a_texture_and_a_sampler_that_are_chosen_at_run_time(level):
    source = """
        Texture2D<float4> many[2] : register(t0);
        Texture2D<float4> one : register(t1);
        SamplerState clamped : register(s2);
        SamplerState repeated : register(s3);
        RWStructuredBuffer<float> io : register(u4);
        [numthreads(4, 1, 1)] void main(uint i : SV_GroupIndex) {
          Texture2D<float4> t = one;
          SamplerState s = clamped;
          if (i < 2) t = many[NonUniformResourceIndex(i)];
          if (i & 1) s = repeated;
          io[i] = t.SampleLevel(s, float2(1.25, 0.5), 0).x + 100 * t[uint2(0, 0)].x;
        }"""
    pictures = [
        Descriptor("sampled_image", np.array([[n, n + 1]], np.float32), "R32_SFLOAT")
        for n in (1, 3, 5)
    ]
    bindings = {
        0: pictures[:2],
        1: pictures[2],
        2: Descriptor("sampler", CLAMP),
        3: Descriptor("sampler", {}),
        4: np.zeros(4, np.float32),
    }
    assert list(run(build(from_hlsl(source, level)).binary, bindings)[4]) == [102, 303, 506, 505]


@pytest.mark.parametrize("level", ["-Od", "-O3"])
def test_offsets_from_counted_loops_branches_and_tables(level):
    source = """
        Texture2D<float4> picture : register(t0);
        SamplerState nearest : register(s1);
        RWStructuredBuffer<float> io : register(u2);
        static const int2 table[3] = {int2(2, 0), int2(0, 2), int2(-1, 0)};
        float at(int2 offset) { return picture.SampleLevel(nearest, (float2)0.375, 0, offset).x; }
        [numthreads(1, 1, 1)] void main() {
          uint n = 0;
          io[13] = at(io[13] ? int2(1, 2) : int2(2, 1));
          [unroll] for (int y = -1; y <= 1; y++)
            [unroll] for (int x = 2; x > -1; x--) io[n++] = at(int2(x - 1, y));
          [unroll] for (uint i = 0; i < 3; i++) io[n++] = at(table[i]);
          int after = 0;
          while (after < 2) after++;
          io[12] = at((int2)after);
          const int2 local[2] = {int2(0, -1), int2(2, 1)};
          [unroll] for (uint j = 0; j < 2; j++) io[14 + j] = at(local[j]);
        }"""
    bindings = {
        0: Descriptor("sampled_image", TEXELS, "R32G32B32A32_SFLOAT"),
        1: Descriptor("sampler", CLAMP),
        2: np.ones(16, np.float32),
    }
    offsets = [(x, y) for y in (-1, 0, 1) for x in (1, 0, -1)]
    offsets += [(2, 0), (0, 2), (-1, 0), (2, 2), (1, 2), (0, -1), (2, 1)]
    found = run(build(from_hlsl(source, level)).binary, bindings)[2]
    assert list(found) == [TEXELS[1 + y, 1 + x, 0] for x, y in offsets]
