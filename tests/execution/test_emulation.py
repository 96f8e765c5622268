"""What a device lacks, emulated. `baseline` runs on SwiftShader, which has only 32-bit numbers."""

import numpy as np
import pytest
from support.kernels import launch, opencl_c
from support.oracles import build
from support.shaders import DTYPES, Shader, from_hlsl, name_of, refused, vector
from support.vulkan import Descriptor, call, run

import spvbackend

WAVES = "baseline,+VK_SUBGROUP_FEATURE_ARITHMETIC_BIT,+VK_SUBGROUP_FEATURE_SHUFFLE_BIT"
SMALL = pytest.mark.parametrize("device", ["baseline", "webgpu"])
EVERY_HALF = np.arange(1 << 16, dtype="u2").view("f2")


def compiled(source, device="baseline", **options):
    result = build(str(source), device=device, **options)
    wide = {"Int8", "Int16", "Int64", "Float16", "Float64"} & set(result.reflection.capabilities)
    assert not wide or device == "wgpu"
    return result


def kernel(source, *flags, **options):
    pragma = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
    return compiled(opencl_c(pragma + source, "O2", *flags), **options)


def elementwise(instructions, given, types, dtype, device="baseline", **options):
    """Run `instructions` on each element of the arrays `given`. `types` ends with the result's."""
    s = Shader(size="64,1,1")
    i = s.thread()
    operands = [s.load(ty, binding, i) for binding, ty in enumerate(types[:-1])]
    s.store(instructions(s, *operands), len(given), i)
    bindings = dict(enumerate([*given, np.zeros(len(given[0]), dtype)]))
    return run(compiled(s, device, **options).binary, bindings, (len(given[0]) // 64, 1, 1))[
        len(given)
    ]


def assert_same(got, expected):
    """Bit for bit, but that any NaN will do for another."""
    is_nan, unsigned = np.isnan(expected), f"u{got.itemsize}"
    assert (np.isnan(got) == is_nan).all()
    np.testing.assert_array_equal(got[~is_nan].view(unsigned), expected[~is_nan].view(unsigned))


def conversion(name, ty):
    return lambda s, x: s.value(ty, f"{name} {x} to {ty}")


@SMALL
def test_every_half_extends_exactly(device):
    got = elementwise(conversion("fpext", "float"), [EVERY_HALF], ["half", "float"], "f4", device)
    assert_same(got, EVERY_HALF.astype("f4"))


@SMALL
@np.errstate(all="ignore")
def test_floats_round_to_the_nearest_half(device):
    """Each tie between two halves, and the floats on both sides of it."""
    halves = EVERY_HALF[:0x7C00].astype("f4")
    ties = (halves + np.append(halves[1:], np.float32(65536))) / 2
    special = np.resize(np.array([np.inf, np.nan, 1e30, 1e-30, 1e-42, 0], "f4"), 64)
    x = np.concatenate(
        [ties, -np.nextafter(ties, 0), np.nextafter(ties, np.inf), special, -special]
    )
    got = elementwise(conversion("fptrunc", "half"), [x], ["float", "half"], "f2", device)
    assert_same(got, x.astype("f2"))


@np.errstate(all="ignore")
def test_each_operation_on_halves_is_rounded():
    def body(s, x, y, z):
        product = s.value("half", f"fmul {x}, {name_of(y)}")
        return s.value("half", f"fsub {product}, {name_of(z)}")

    x, y, z = np.random.default_rng(0).choice(EVERY_HALF, (3, 4096))
    z[::2] = (x * y)[::2]  # the exact product would leave a remainder
    assert_same(elementwise(body, [x, y, z], ["half"] * 4, "f2"), x * y - z)


def test_a_fused_product_of_halves_is_rounded_once():
    def body(s, *operands):
        s.globals.append("declare half @llvm.fma.f16(half, half, half)")
        return s.value("half", f"call half @llvm.fma.f16({', '.join(operands)})")

    x, y = np.random.default_rng(1).uniform(-9, 9, (2, 256)).astype("f2")
    exact = x.astype("f8") * y - (x * y)
    assert_same(elementwise(body, [x, y, -(x * y)], ["half"] * 4, "f2"), exact.astype("f2"))


def test_the_sine_of_a_small_half_is_itself():
    def body(s, x):
        s.globals.append("declare half @llvm.sin.f16(half)")
        return s.value("half", f"call half @llvm.sin.f16({x})")

    x = np.concatenate([EVERY_HALF[:0x2400], -EVERY_HALF[:0x2400], EVERY_HALF[0x7C40:0x8000]])
    with np.errstate(invalid="ignore"):
        assert_same(elementwise(body, [x], ["half"] * 2, "f2"), np.sin(x.astype("f8")).astype("f2"))


@pytest.mark.parametrize("device", ["baseline", "webgpu", "wgpu"])
def test_narrow_stores_leave_their_neighbours(device):
    """Neighbours in a word belong to different workgroups, and every third byte to none."""
    result = kernel(
        """kernel void k(global char *bytes, global short *shorts, char step) {
          int i = get_local_id(0) * get_num_groups(0) + get_group_id(0);
          if (i % 3) bytes[i] += step;
          shorts[i] = shorts[i] * 3 + bytes[i];
        }""",
        device=device,
        workgroup_size=[16],
    )
    given = np.random.default_rng(2).integers(-128, 128, 1024).astype("i1")
    shorts = np.arange(1024, dtype="i2") * 61
    _, got, _ = outputs = launch(result, "k", [given.copy(), shorts.copy(), np.int8(-7)], 1024, 16)
    expected = np.where(np.arange(1024) % 3, given + np.int8(-7), given)
    assert (outputs[0] == expected).all()
    assert (got == shorts * np.int16(3) + expected).all()


def test_narrow_data_behind_device_addresses():
    result = kernel(
        """kernel void k(global uchar *bytes, global half *halves) {
          int i = get_global_id(0);
          if (i % 3) halves[i] += bytes[i]++;
        }""",
        device="metal,+bufferDeviceAddress,-shaderInt8,-shaderInt16,-shaderInt64,-shaderFloat16,"
        "-storageBuffer8BitAccess,-storageBuffer16BitAccess",
        device_addresses=True,
    )
    given, chosen = np.arange(200, 264).astype("u1"), np.arange(64) % 3 > 0
    bytes_, halves = launch(result, "k", [given.copy(), np.full(64, 0.5, "f2")], 64, 8)
    assert (bytes_ == given + chosen).all()
    assert (halves == 0.5 + given * chosen).all()


@pytest.mark.parametrize(("count", "is_packed"), [(64, False), (16000, True)])
def test_bytes_in_workgroup_memory_are_packed_only_when_they_must_be(count, is_packed):
    result = kernel(
        f"""kernel void k(global int *out) {{
          local char tile[{count}];
          int i = get_local_id(0);
          tile[{count} - 64 + i] = out[i];
          barrier(CLK_LOCAL_MEM_FENCE);
          out[i] = tile[{count} - 1 - i];
        }}"""
    )
    given = np.arange(64, dtype="i4") * 5
    assert (launch(result, "k", [given.copy()], 64, 64)[0] == given[::-1].astype("i1")).all()
    assert ("OpAtomicOr" in result.assembly) == is_packed


@SMALL
def test_layouts_that_need_a_feature(device):
    """Vectors at a stride of 12 bytes, and floats in a uniform buffer at one of 4."""
    s = Shader(size="4,1,1")
    s.globals += [
        'target datalayout = "e-ve-i64:64"',
        "@scales = external addrspace(12) constant [4 x float], "
        "!spirv.Decorations !{!{i32 34, i32 0}, !{i32 33, i32 1}}",
    ]
    i = s.thread()
    at = s.value("ptr addrspace(12)", f"getelementptr float, ptr addrspace(12) @scales, {i}")
    scale = s.value("float", f"load float, {at}")
    x = s.load("<3 x float>", 0, i)
    s.store(s.value("<3 x float>", f"insertelement {x}, {scale}, i32 1"), 0, i)
    text = s.globals.pop(0) + "\n" + str(s)
    assert "scalarBlockLayout" in build(text, "spirv-vulkan1.1").reflection.vulkan_features
    scales = Descriptor("uniform_buffer", np.array([-1, -2, -3, -4], "f4"))
    got = run(compiled(text, device).binary, {0: np.arange(12, dtype="f4"), 1: scales})[0]
    assert got.tolist() == [0, -1, 2, 3, -2, 5, 6, -3, 8, 9, -4, 11]


PUSHED = """
%Pushed = type { i8, half, [3 x i32], i64 }
@pushed = external addrspace(13) constant %Pushed
"""


@SMALL
def test_push_constants(device):
    s = Shader(size="3,1,1")
    i = s.thread()

    def member(ty, indices):
        at = f"getelementptr %Pushed, ptr addrspace(13) @pushed, i32 0, {indices}"
        return s.value(ty, f"load {ty}, {s.value('ptr addrspace(13)', at)}")

    high = s.value("i64", f"lshr {member('i64', 'i32 3')}, 32")
    total = member("i32", f"i32 2, {i}")
    for name, x in [
        ("sext", member("i8", "i32 0")),
        ("fptosi", member("half", "i32 1")),
        ("trunc", high),
    ]:
        total = s.value("i32", f"add {total}, {name_of(s.value('i32', f'{name} {x} to i32'))}")
    s.store(total, 0, i)
    result = compiled(PUSHED + str(s), device)
    data = np.array((-1, 20, [100, 200, 300], 4000 << 32), np.dtype("i1,f2,3i4,i8", align=True))
    (block,) = result.reflection.push_constants
    bindings, pushed = {0: np.zeros(3, "i4")}, data.tobytes()
    assert block.name == "pushed"
    if device == "webgpu":
        padded = np.frombuffer(pushed.ljust(block.size, b"\0"), "u1")
        bindings[block.set, block.binding] = Descriptor("uniform_buffer", padded)
    assert (block.set, block.binding) == ((0, 999) if device == "webgpu" else (None, None))
    assert run(result.binary, bindings, push=pushed)[0].tolist() == [4119, 4219, 4319]


def test_workgroup_memory_is_zeroed_for_each_workgroup():
    s = Shader(size="4,2,1")
    s.globals += [
        "@tile = internal addrspace(3) global [5 x [7 x i16]] zeroinitializer",
        "@count = internal addrspace(3) global i32 0",
    ]
    s.value("i32", "atomicrmw add ptr addrspace(3) @count, i32 1 monotonic")
    group = s.call("i32", "group.id", "i32 0")
    at = s.value(
        "ptr addrspace(3)",
        f"getelementptr i16, ptr addrspace(3) @tile, {s.value('i32', f'urem {group}, 35')}",
    )
    old = s.value("i32", f"zext {s.value('i16', f'load i16, {at}')} to i32")
    s.call("void", "group.memory.barrier.with.group.sync")
    count = s.value("i32", "load i32, ptr addrspace(3) @count")
    s.store(s.value("i32", f"add {old}, {name_of(count)}"), 0, group)
    s.do(f"store i16 100, {at}")
    result = compiled(s)
    assert "shaderZeroInitializeWorkgroupMemory" not in result.reflection.vulkan_features
    assert (run(result.binary, {0: np.zeros(350, "i4")}, (350, 1, 1))[0] == 8).all()


@pytest.mark.parametrize("device", ["baseline", "metal"])
def test_float_atomics(device):
    """Metal adds floats by an instruction in buffers, and not in workgroup memory."""
    s = Shader(size="16,1,1")
    s.globals.append("@sum = internal addrspace(3) global float 0.0")
    x = s.value("float", f"uitofp {s.thread()} to float")
    s.value("float", f"atomicrmw fadd ptr addrspace(3) @sum, {x} monotonic")
    s.call("void", "group.memory.barrier.with.group.sync")
    total = s.value("float", "load float, ptr addrspace(3) @sum")
    at = s.pointer(s.bind('target("spirv.VulkanBuffer", [0 x float], 12, 1)', 0), 0)
    s.value("float", f"atomicrmw fadd {at}, {total} monotonic")
    got = run(compiled(s, device).binary, {0: np.zeros(1, "f4")}, (4, 1, 1))[0]
    assert got.tolist() == [16 * sum(range(64))]


def scan(accumulate, identity):
    return lambda x: np.vstack([np.full_like(x[:1], identity), accumulate(x, axis=0)[:-1]])


def unsigned(function):
    return lambda x: function(x.view(f"u{x.itemsize}"), axis=0).view(x.dtype)


WAVE_OPERATIONS = {
    "wave.reduce.sum": lambda x: x.sum(axis=0),
    "wave.product": lambda x: x.prod(axis=0),
    "wave.reduce.min": lambda x: x.min(axis=0),
    "wave.reduce.max": lambda x: x.max(axis=0),
    "wave.prefix.sum": scan(np.cumsum, 0),
    "wave.prefix.product": scan(np.cumprod, 1),
    "wave.reduce.umin": unsigned(np.min),
    "wave.reduce.umax": unsigned(np.max),
    "wave.reduce.xor": np.bitwise_xor.reduce,
}


@pytest.mark.parametrize(
    ("device", "scalar"),
    [(WAVES, "i64"), (WAVES, "i16"), (WAVES, "half"), ("wgpu", "i64"), ("wgpu", "half")],
)
def test_wave_operations(device, scalar):
    """The second of four lanes is inactive. Of the others, two share their high words."""
    s, ty, dtype = Shader(size="4,1,1"), vector(scalar, 2), DTYPES[scalar]
    chosen = list(WAVE_OPERATIONS.items())[: 6 if scalar == "half" else None]
    i = s.thread()
    s.do(f"br {s.value('i1', f'icmp ne {i}, 1')}, label %active, label %end", "active:")
    x = s.load(ty, 0, i)
    for row, (name, _) in enumerate(chosen):
        s.store(s.call(ty, name, x), 1, s.value("i32", f"add {i}, {4 * row}"))
    s.do("br label %end", "end:")
    given = np.random.default_rng(3).integers(-(2**63), 2**63, (4, 2))
    given[3] = given[0] ^ 0x80000001
    given = (given % 9 - 4.5 if scalar == "half" else given).astype(dtype)
    bindings = {0: given, 1: np.zeros((len(chosen), 4, 2), dtype)}
    for got, (name, expect) in zip(
        run(compiled(s, device).binary, bindings)[1], chosen, strict=True
    ):
        assert (got[[0, 2, 3]] == expect(given[[0, 2, 3]]).astype(dtype)).all(), name


DOUBLES = """
typedef struct { char tag; double x, y; } Pair;
kernel void k(global Pair *p, global double *out, double scale) {
  int i = get_global_id(0);
  out[2 * i] = p[i].y;
  out[2 * i + 1] = p[i].x < 0 ? floor(p[i].x) : p[i].x * scale;
}
"""


def test_doubles_are_refused_unless_they_may_be_floats():
    with pytest.raises(spvbackend.CompileError, match=r"Float64.*--doubles-as-floats"):
        kernel(DOUBLES)
    pairs = np.zeros(8, np.dtype("i1,f8,f8", align=True))
    pairs["f1"] = [0, 1 / 3, -2.5, 1e10, 1e300, np.inf, 1e-300, 7]
    pairs["f2"] = np.pi ** np.arange(-400, 400, 100)
    result = kernel(DOUBLES, doubles_as_floats=True)
    got = launch(result, "k", [pairs.view("u1"), np.zeros(16), np.float64(0.1)], 8, 8)[1]
    with np.errstate(over="ignore"):
        x = pairs["f1"].astype("f4")
    assert_same(got[::2], pairs["f2"])  # what is only moved keeps all its bits
    assert_same(got[1::2], np.where(x < 0, np.floor(x), x * np.float32(0.1)).astype("f8"))


def test_every_kind_of_float_becomes_its_double():
    x = np.random.default_rng(4).integers(0, 2**32, 1024, "u4")
    x[:512] = (x[:512] >> np.arange(512, dtype="u4") % 32) | (x[:512] << 31)
    x[:4] = 0, 1 << 31, 0x7F800000, 0xFF800000
    given, types = [x.view("f4")], ["float", "double"]
    got = elementwise(conversion("fpext", "double"), given, types, "f8", doubles_as_floats=True)
    with np.errstate(invalid="ignore"):
        assert_same(got, given[0].astype("f8"))


def test_the_option_leaves_doubles_where_the_device_has_them():
    result = build(opencl_c(DOUBLES), device="wgpu", doubles_as_floats=True, workgroup_size=[8])
    assert "Float64" in result.reflection.capabilities


STAGES = """
struct Between {
  float4 position : SV_Position;
  half2 shade : SHADE;
  int16_t number : NUMBER;
};
#ifdef VERTEX
Between main(uint i : SV_VertexID) {
  Between o;
  o.position = float4(i == 1 ? 3 : -1, i == 2 ? 3 : -1, 0, 1);
  o.shade = half2(0.2, 0.6);
  o.number = int16_t(i) - 51;
  return o;
}
#else
half4 main(Between i) : SV_Target { return half4(i.shade, half(-i.number) / 255, 1); }
#endif
"""


@SMALL
def test_stage_variables_of_16_bits(device):
    stages = [
        compiled(from_hlsl(STAGES, "-O3", profile, "-enable-16bit-types", *more), device)
        for profile, *more in (["vs_6_6", "-DVERTEX"], ["ps_6_6"])
    ]
    assert [each.type for each in stages[1].reflection.entry_points[0].inputs] == [
        "<2 x f32>",
        "i32",
    ]
    vertex, pixel = [(stage.binary, "main") for stage in stages]
    canvas = np.zeros((4, 4, 4), "u1")
    drawn = call([vertex[0], pixel[0]], "triangle.render", "render", vertex, pixel, {}, canvas)
    assert (drawn == (51, 153, 51, 255)).all()


def test_what_cannot_be_emulated_is_refused_at_its_line():
    s = Shader()
    s.globals.append("declare i16 @_Z20__spirv_SpecConstantis(i32, i16)")
    s.store(s.value("i16", "call i16 @_Z20__spirv_SpecConstantis(i32 1, i16 7)"), 0, 0)
    message, line = refused(s, None, device="baseline")
    assert "Int16" in message
    assert "SpecConstant" in line
    assert run(
        compiled(s, "wgpu").binary, {0: np.zeros(2, "i2")}, constants={1: np.int32(-9).tobytes()}
    )[0].tolist() == [-9, 0]


def test_integers_that_are_only_moved_need_no_arithmetic():
    source = """kernel void k(global char *given, global short *out) {
      int3 x = convert_int3(vload3(0, given)) >> 1;
      vstore3(convert_short3(x < 0 ? (int3)(-1000) : (int3)(1000)), 0, out);
      out[3] = (int)(given[3] * 0.5f);
    }"""
    result = build(opencl_c(source, "O0"), "spirv1.6-vulkan1.3")
    assert set(result.reflection.vulkan_features) <= {
        "storageBuffer8BitAccess",
        "storageBuffer16BitAccess",
        "maintenance4",
    }
    got = launch(result, "k", [np.array([-3, 5, -128, -100], "i1"), np.zeros(4, "i2")])[1]
    assert got.tolist() == [-1000, 1000, -1000, -50]
