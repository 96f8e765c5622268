"""`spvbackend.run`, through wgpu on lavapipe."""

import contextlib
import functools
import io
import os
import subprocess
import sys

import numpy as np
import pytest
from support import vulkan
from support.gpu_frontends import to_ir
from support.kernels import opencl_c
from support.oracles import ROOT
from support.worker import Worker

import spvbackend
from spvbackend import builder as sb
from spvbackend.run import Buffer, LaunchError, Program, adapter, subgroup_size

LAUNCHER = Worker(vulkan.environment)  # of its own, since a process sets wgpu up only once
SHADER = ROOT / "examples/saxpy/shader.ll"
SAXPY = """
kernel void saxpy(float a, global const float *x, global float *y) {
  size_t i = get_global_id(0);
  y[i] += a * x[i];
}"""


def on_lavapipe(test):
    """A process finds its driver when it starts, so the test runs in one that has lavapipe."""

    @functools.wraps(test)
    def in_worker(**arguments):
        LAUNCHER.call("embedding.test_run", "run_here", test.__name__, **arguments)

    return in_worker


def run_here(name, **arguments):
    globals()[name].__wrapped__(**arguments)


def refused(message):
    return pytest.raises(LaunchError, match=message)


def floats(count):
    return np.arange(count, dtype=np.float32)


@on_lavapipe
def test_a_shader_takes_its_buffers_in_order_or_by_name():
    saxpy, x, y = Program(SHADER), floats(128), np.ones(128, np.float32)
    saxpy(x, y, threads=128)
    saxpy(y=y, x=x, groups=1)
    assert y.tolist() == (1 + x * np.repeat([5, 2.5], 64)).tolist()


@pytest.mark.parametrize("settings", [{}, {"device": "webgpu"}], ids=["pushed", "uniform"])
@on_lavapipe
def test_values_reach_a_shader_and_a_kernel(settings):
    module = sb.Module()
    out = module.buffer("out", sb.f32, binding=3, set=1)
    pushed = module.push_constants("settings", sb.i32, sb.f32)
    b = module.entry_point("main", workgroup_size=[1]).entry
    count, factor = (b.load(b.element(pushed, n)) for n in (0, 1))
    b.store(b.element(out, 1), b.binary("*", b.convert(count, sb.f32), factor))
    b.ret()
    found = floats(3)
    Program(module, **settings)(found, (-3, 0.5), threads=1)
    assert found.tolist() == [0, -1.5, 2]
    Program(opencl_c(SAXPY), **settings)(2, floats(3), found, threads=3)
    assert found.tolist() == [0, 0.5, 6]


@on_lavapipe
def test_values_of_each_kind():
    source = """
    typedef struct { int n; float by[70]; } Table;
    kernel void k(global float *out, char c, uint u, long l, double d, float3 v, Table t) {
      out[0] = c, out[1] = u >> 28, out[2] = l >> 40, out[3] = d, out[4] = v.z, out[5] = t.by[t.n];
    }"""
    out, table = floats(6), np.array((69, floats(70) * 2), "i4,70f4")
    Program(opencl_c(source))(out, -3, 0xF << 28, -5 << 40, 0.25, (1, 2, 3), table, threads=1)
    assert out.tolist() == [-3, 15, -5, 0.25, 3, 138]


@pytest.mark.parametrize("frontend", ["cuda", "hip"])
@on_lavapipe
def test_a_block_with_shared_memory_sized_at_launch(frontend):
    source = """__global__ void k(int *x) {
      extern __shared__ int tile[];
      tile[tid] = x[gid];
      __syncthreads();
      x[gid] = tile[9 - tid];
    }"""
    reverse, x = Program(to_ir(source, frontend)), np.arange(20, dtype=np.int32)
    reverse(x, 40, groups=2, workgroup_size=10)
    assert x.tolist() == [*range(9, -1, -1), *range(19, 9, -1)]
    with refused("asks for 1048576 bytes of workgroup memory, and 32768 are left"):
        reverse(x, 1 << 20, groups=2, workgroup_size=10)


@on_lavapipe
def test_warps_must_be_the_adapters_subgroups():
    source = "__global__ void k(int *x) { x[tid] = __nvvm_shfl_sync_bfly_i32(-1, x[tid], 1, 31); }"
    x = np.arange(16, dtype=np.int32)
    with refused("needs subgroups of 32, and the adapter's have 8.*warp_size=8"):
        Program(to_ir(source))(x, threads=16)
    Program(to_ir(source), warp_size=subgroup_size())(x, threads=16)
    assert x.tolist() == [n ^ 1 for n in range(16)]


@on_lavapipe
def test_threads_are_exact_in_each_dimension():
    source = """kernel void k(global int *x) {
      x[get_global_id(1) * get_global_size(0) + get_global_id(0)] += get_work_dim();
    }"""
    x = np.zeros(6 * 67 + 5, np.int32)
    Program(opencl_c(source))(x, threads=(6, 67))
    assert x.tolist() == [2] * 6 * 67 + [0] * 5


@on_lavapipe
def test_views_and_odd_sizes_are_written_back():
    source = "kernel void k(global uchar *x) { x[get_global_id(0)] = get_global_id(0) + 1; }"
    whole = np.zeros((3, 5), np.uint8)
    Program(opencl_c(source))(whole[:, ::2], threads=9)
    assert whole.tolist() == [[1, 0, 2, 0, 3], [4, 0, 5, 0, 6], [7, 0, 8, 0, 9]]
    Program(opencl_c(SAXPY))(1, floats(0), floats(0), threads=0)


@on_lavapipe
def test_buffers_stay_on_the_device_and_pipelines_are_reused():
    saxpy, x, y = Program(opencl_c(SAXPY)), Buffer(floats(8)), Buffer(np.zeros(8), np.float32)
    saxpy(1, x, y, threads=8)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(spvbackend.api, "compile", None)
        patch.setattr(adapter.open_device(), "create_compute_pipeline", None)
        x.write(np.ones(8))
        saxpy(10, x, y, threads=8)
    assert y.read().tolist() == np.asarray(y).tolist() == list(range(10, 18))
    with refused(r"the shape \(8,\), and the array \(3,\)"):
        x.write([1, 2, 3])


@on_lavapipe
def test_kernels_share_variables_and_print():
    source = """
    global int total = 5;
    kernel void add(int n) { total += n; }
    kernel void show(float f) { printf("%d %.1f %s\\n", total, f, "done"); }"""
    program = Program(opencl_c(source, "O2", "-cl-std=CL2.0"))
    program["add"](2, threads=1)
    assert program.read("total", np.int32).tolist() == [7]
    program.write("total", np.int32(-4))
    with contextlib.redirect_stdout(io.StringIO()) as output:
        program["show"](1.5, threads=1)
    assert output.getvalue() == "-4 1.5 done\n"
    with refused("has the kernels add, show; choose one"):
        program(1, threads=1)
    with refused("no kernel 'sho'; did you mean 'show'"):
        program["sho"]
    with refused("'total' has 4 bytes, and the array 8"):
        program.write("total", np.int64(0))


@on_lavapipe
def test_specialization_constants():
    program, x = Program("""
    define spir_kernel void @k(ptr addrspace(1) %x) {
      %n = call i32 @_Z20__spirv_SpecConstantii(i32 7, i32 3)
      %f = call float @_Z20__spirv_SpecConstantif(i32 8, float 1.0)
      %g = sitofp i32 %n to float
      %p = fmul float %f, %g
      store float %p, ptr addrspace(1) %x
      ret void
    }
    declare i32 @_Z20__spirv_SpecConstantii(i32, i32)
    declare float @_Z20__spirv_SpecConstantif(i32, float)"""), floats(1)  # fmt: skip
    for constants, expected in [({}, 3), ({7: -4}, -4), ({7: 5, 8: 0.5}, 2.5)]:
        program(x, threads=1, constants=constants)
        assert x[0] == expected
    with refused("no specialization constant 9"):
        program(x, threads=1, constants={9: 1})


@on_lavapipe
def test_wrong_arguments_are_named():
    saxpy, x, y = Program(opencl_c(SAXPY)), floats(8), floats(8)
    for arguments, message in [
        ((x, y), r"'saxpy' takes 3 arguments \(a, x, y\), not 2"),
        ((x, x, y), "'a' of 'saxpy' must be one number, not an array of float32"),
        (("2", x, y), "'a' of 'saxpy' must be a number, not the str 2"),
        ((b"12", x, y), "'a' of 'saxpy' must have 4 bytes, not 2"),
        ((2, [1.0], y), "'x' of 'saxpy' must be a NumPy array or a Buffer, not the list"),
        ((2, np.ones(8), y), "'x' of 'saxpy' must be an array of float32, not of float64"),
        ((2, x.astype(">f4"), y), "must be an array of float32, not of >f4"),
        ((2, x, np.broadcast_to(x[0], 8)), "'y' of 'saxpy' is written, and the array is read-only"),
        ((2, y[:4], y), "'x' and 'y' share memory"),
    ]:
        with refused(message):
            saxpy(*arguments, threads=8)
    with refused("'z' is none of them"):
        saxpy(2, x, z=y, threads=8)
    fill = Program(to_ir("__global__ void k(int *x, int n) { *x = n; }"))
    for arguments, message in [
        ((np.zeros(1, np.int64), 1), "an array of int32, not of int64"),
        ((np.zeros(1, np.int32), 1.5), "an integer, not the float 1.5"),
        ((np.zeros(1, np.int32), 1 << 32), "fit in 32 bits"),
    ]:
        with refused(message):
            fill(*arguments, threads=1)
    assert y.tolist() == x.tolist()


@on_lavapipe
def test_wrong_sizes_are_named():
    shader, kernel, x, y = Program(SHADER), Program(opencl_c(SAXPY)), floats(64), floats(64)
    for launch, message in [
        ({}, "give either threads="),
        ({"threads": 64, "groups": 1}, "give either threads="),
        ({"threads": 100}, r"not whole work-groups of \(64, 1, 1\)"),
        ({"threads": 6.0}, "threads must be one to three integers"),
        ({"groups": 1, "workgroup_size": 32}, r"has the work-group size \(64, 1, 1\)"),
        ({"groups": 1 << 20}, "exceed the adapter's 65535"),
    ]:
        with refused(message):
            shader(x, y, **launch)
    with refused("has no work-group size, so give workgroup_size="):
        kernel(1, x, y, groups=1)
    with pytest.raises(spvbackend.CompileError, match="maxComputeWorkGroup"):
        kernel(1, x, y, groups=1, workgroup_size=2048)
    image = "kernel void k(write_only image2d_t i) { write_imagef(i, (int2)0, (float4)1); }"
    with pytest.raises((LaunchError, spvbackend.CompileError), match="image"):
        Program(opencl_c(image))(x, threads=1)


def test_the_compiler_learns_what_the_adapter_lacks():
    limits = dict.fromkeys(adapter._LIMITS, 256)
    compile_for = functools.partial(spvbackend.compile, workgroup_size=[8])
    bare, full = adapter.describe([], limits), adapter.describe(adapter._FEATURES, limits)
    (kernel,) = compile_for(opencl_c(SAXPY), device=bare).reflection.entry_points
    assert kernel.arguments[0].passed_in == "uniform_buffer"
    for statement in ("*x = get_sub_group_size()", "*(global double *)x *= 3"):
        source = opencl_c(f"kernel void k(global int *x) {{ {statement}; }}", "O2", "-cl-std=CL3.0")
        compile_for(source, device=full)
        with pytest.raises(spvbackend.CompileError):
            compile_for(source, device=bare)


def python(code, **variables):
    environment = {**os.environ, **vulkan.environment(), **variables}
    command = [sys.executable, "-P", "-c", code]
    return subprocess.run(command, env=environment, capture_output=True, text=True).stderr


def test_no_adapter(tmp_path):
    nothing = {"VK_DRIVER_FILES": str(tmp_path / "none.json"), "WGPU_BACKEND_TYPE": "Vulkan"}
    said = python("from spvbackend.run import Buffer; Buffer([1])", **nothing)
    assert "LaunchError: wgpu finds no adapter" in said


def test_only_the_launcher_needs_the_extra():
    code = f"""import pathlib, sys
sys.modules["wgpu"] = sys.modules["numpy"] = None
import spvbackend
spvbackend.compile(pathlib.Path({str(SHADER)!r}), device="wgpu").reflection
import spvbackend.run"""
    assert python(code).endswith("needs numpy: pip install 'spvbackend[run]'\n")


@pytest.mark.parametrize("settings", [{}, {"device": "webgpu"}], ids=["pushed", "uniform"])
@on_lavapipe
def test_a_block_that_became_words_still_takes_its_members(settings):
    module = sb.Module()
    out = module.buffer("out", sb.f32, binding=0)
    table = module.uniform_buffer("table", sb.array(sb.f32, 3), sb.f32, binding=1)
    pushed = module.push_constants("pushed", sb.u8, sb.u16, sb.f32)
    with module.entry_point("main"):
        out[0], out[1], out[2] = sb.f32(pushed[0]), sb.f32(pushed[1]), pushed[2]
        out[3], out[4] = table[0, 1], table[1]
    found = floats(5)
    Program(module, **settings)(found, ((0, 1.5, 0), 4), (1, 300, 3), groups=1)
    assert found.tolist() == [1, 300, 3, 1.5, 4]


@on_lavapipe
def test_a_measured_buffer_is_whole_words():
    module = sb.Module()
    out, data = module.buffer("out", sb.u32, binding=0), module.buffer("data", sb.u8, binding=1)
    with module.entry_point("main") as main:
        out[0] = main.size(data)
    program, size = Program(module), np.zeros(1, np.uint32)
    program(size, np.ones(12, np.uint8), groups=1)
    assert size == 12
    with refused("has 5 bytes, and must have whole words"):
        program(size, np.ones(5, np.uint8), groups=1)


@pytest.mark.parametrize(
    "kind, operator",
    [("i32", "max"), ("u8", "min"), ("f32", "min"), ("f64", "max"), ("f16", "max"), ("u32", "^")],
)
@on_lavapipe
def test_scans_that_wgpu_lacks(kind, operator):
    module = sb.Module()
    with module.kernel("k", [8], x=sb.pointer(getattr(sb, kind))) as k:
        (x,), i = k.params, k.builtin("lane")
        with k.if_(i != 2):
            x[i] = k.scan(operator, x[i])
    x = np.array([5, -3, 90, 7, 2, -8, 9, 1]).astype(f"{kind[0]}{int(kind[1:]) // 8}")
    fold = {"max": np.maximum, "min": np.minimum, "^": np.bitwise_xor}[operator]
    expected = np.insert(fold.accumulate(np.delete(x, 2)), 2, 90)
    Program(module)(x, groups=1)
    assert x.tolist() == expected.tolist()
