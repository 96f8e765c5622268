"""`spvbackend.compile` inside a host process."""

import functools
import gc
import multiprocessing
import pickle
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import pytest
from benchmarks.ordinary import ordinary, shader
from support.oracles import OPENCL, ROOT, VULKAN, build, tool
from support.vulkan import run

import spvbackend
from spvbackend import CompileError, Options
from spvbackend.cli.output import attempt
from spvbackend.ir.types import TYPES

PATH = ROOT / "examples/saxpy/shader.ll"
TEXT = PATH.read_text()
LIBRARY = [ordinary(target, size) for target in ("vulkan", "opencl") for size in range(40, 400, 60)]
BINARIES = functools.cache(lambda: [spvbackend.compile(text).binary for text in LIBRARY])


@pytest.mark.parametrize(
    "source",
    [
        PATH,
        TEXT.encode(),
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.replace("  ", "\t").rstrip(),
        b"; caf\xe9\n" + TEXT.encode(),
    ],
    ids=["path", "bytes", "bom", "crlf", "tabs", "latin-1 comment"],
)
def test_forms_of_one_input(source):
    assert spvbackend.compile(source, VULKAN).binary == build(TEXT, VULKAN).binary


def test_llvmlite_modules():
    from llvmlite import binding, ir

    module = ir.Module()
    function = ir.Function(module, ir.FunctionType(ir.IntType(32), [ir.IntType(32)]), "square")
    b = ir.IRBuilder(function.append_basic_block())
    b.ret(b.mul(*function.args * 2))
    for source in (module, binding.parse_assembly(str(module))):
        assert "OpIMul" in build(source, OPENCL).assembly


def test_bitcode_errors(monkeypatch):
    bitcode = subprocess.run([tool("llvm-as"), PATH, "-o", "-"], capture_output=True).stdout
    with pytest.raises(CompileError, match="cannot read the bitcode"):
        spvbackend.compile(bitcode[:100], VULKAN)
    monkeypatch.setitem(sys.modules, "llvmlite", None)
    with pytest.raises(CompileError, match=r"spvbackend\[bitcode\]"):
        spvbackend.compile(bitcode, VULKAN)


def test_misuse_is_a_type_error():
    with pytest.raises(TypeError, match="cannot compile"):
        spvbackend.compile(3)
    with pytest.raises(TypeError, match="stirct"):
        spvbackend.compile(TEXT, stirct=False)
    for name, value in {"triple": 3, "extensions": [3], "remarks": True, "options": {}}.items():
        with pytest.raises(TypeError, match=name):
            spvbackend.compile(TEXT, **{name: value})


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("shaders/blur.ll", "pathlib.Path"),
        (TEXT.encode("utf-16"), "save it as UTF-8"),
        (b"\x03\x02\x23\x07" + bytes(16), "SPIR-V already"),
    ],
    ids=["a path", "UTF-16", "SPIR-V"],
)
def test_what_is_not_ir_is_named(source, message):
    with pytest.raises(CompileError, match=message):
        spvbackend.compile(source, VULKAN)


def test_keywords_replace_options():
    options = Options(triple=VULKAN, strict=False)
    assert "NoContraction" not in spvbackend.compile(TEXT, options=options).assembly
    assert "NoContraction" in spvbackend.compile(TEXT, options=options, strict=True).assembly


def test_the_device_limits_the_capabilities():
    doubles = shader("""  %real = uitofp i32 %id to double
  %third = fdiv double %real, 3.0
  %result = fptoui double %third to i32""")
    assert "Float64" in build(doubles, capabilities=["Shader", "Float64"]).reflection.capabilities
    with pytest.raises(CompileError, match="Float64") as caught:
        spvbackend.compile(doubles, capabilities=["Shader"])
    assert "double" in caught.value.diagnostics[0].text


def test_all_leaves_out_what_few_vulkan_drivers_have():
    text = """define <8 x float> @f(<8 x float> %x) {
  %y = fneg <8 x float> %x
  ret <8 x float> %y
}"""
    assert "long_vector" not in spvbackend.compile(text, VULKAN, ["all"]).assembly
    assert "long_vector" in spvbackend.compile(text, VULKAN, ["all,+SPV_EXT_long_vector"]).assembly


def test_a_device_without_int64_gets_halves():
    wide = shader("""  %wide = zext i32 %id to i64
  %product = mul i64 %wide, 4000000000
  %high = lshr i64 %product, 32
  %result = trunc i64 %high to i32""")
    result = build(wide, capabilities=["Shader"])
    assert result.reflection.capabilities == ("Shader",)
    found = run(result.binary, {0: np.zeros(64, np.uint32)})[0]
    assert found.tolist() == [i * 4000000000 >> 32 for i in range(64)]


def test_several_errors_with_source_positions():
    text = """define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" !dbg !1 {
  call void @llvm.unheard.of(), !dbg !2
  call void @llvm.never.seen(), !dbg !3
  ret void
}
!0 = !DIFile(filename: "kernel.py", directory: "")
!1 = distinct !DISubprogram(name: "main", file: !0)
!2 = !DILocation(line: 12, column: 5, scope: !1)
!3 = !DILocation(line: 14, column: 9, scope: !1)
"""
    with pytest.raises(CompileError, match="kernel.py:14:9: note") as caught:
        spvbackend.compile(text, VULKAN)
    found = [(d.line, d.column, d.source) for d in caught.value.diagnostics]
    assert found == [(2, 3, ("kernel.py", 12, 5)), (3, 3, ("kernel.py", 14, 9))]


def test_a_fault_of_ours_names_the_pass_and_the_function(monkeypatch):
    def faulty(fn, ctx):
        raise KeyError("oops")

    monkeypatch.setattr("spvbackend.passes.logical.structurize.structurize", faulty)
    status, message = attempt("spv-llc", lambda: spvbackend.compile(TEXT, VULKAN))
    assert status == 70
    assert "internal compiler error: pass 'structurize' failed on function '@main'" in message


def test_threads_give_the_same_bytes():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(6) as pool:
            results = list(pool.map(spvbackend.compile, LIBRARY * 8))
    finally:
        sys.setswitchinterval(interval)
    assert [result.binary for result in results] == BINARIES() * 8
    assert gc.isenabled()


@pytest.mark.parametrize("collecting", [False, True])
def test_the_host_is_left_as_found(collecting):
    (gc.enable if collecting else gc.disable)()
    before = gc.isenabled(), gc.get_threshold(), sys.getrecursionlimit()
    try:
        spvbackend.compile(TEXT, VULKAN)
        with pytest.raises(CompileError):
            spvbackend.compile("nonsense", VULKAN)
        assert (gc.isenabled(), gc.get_threshold(), sys.getrecursionlimit()) == before
    finally:
        gc.enable()


def test_memory_does_not_grow_over_ten_thousand_different_modules():
    template = """%s{0} = type {{ [{0} x i32] }}
define i32 @f{0}(ptr addrspace(1) %p) {{
  %q = getelementptr %s{0}, ptr addrspace(1) %p, i32 {0}
  store i32 {0}, ptr addrspace(1) %q
  ret i32 {0}
}}"""
    blocks = []
    for n in range(1, 10_001):
        spvbackend.compile(template.format(n), OPENCL)
        if n % 2000 == 0:
            gc.collect()
            blocks.append(sys.getallocatedblocks())
    assert blocks[-1] - blocks[0] < 8000, blocks  # less than one object for each call
    assert len(TYPES) < 3000


def test_results_options_and_errors_can_be_pickled():
    result = spvbackend.compile(TEXT, VULKAN)
    for thing in (result, result.reflection, Options(extensions=["all"])):
        assert pickle.loads(pickle.dumps(thing)) == thing
    with pytest.raises(CompileError) as caught:
        spvbackend.compile("nonsense")
    assert pickle.loads(pickle.dumps(caught.value)).diagnostics == caught.value.diagnostics


def test_a_process_pool():
    compile_one = functools.partial(spvbackend.compile, options=Options(verify_each=True))
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert [result.binary for result in pool.map(compile_one, LIBRARY)] == BINARIES()
        assert pool.submit(compile_one, "nonsense").exception().diagnostics[0].line == 1


def test_a_dask_cluster():
    from distributed import Client

    local = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    }
    with Client(n_workers=2, threads_per_worker=2, **local) as client:
        results = client.gather(client.map(spvbackend.compile, LIBRARY, options=Options()))
        assert [result.binary for result in results] == BINARIES()
        assert client.submit(spvbackend.compile, "nonsense").exception().diagnostics[0].line == 1


def test_start_up_loads_only_what_the_input_needs():
    script = f"""import sys, pathlib, spvbackend
spvbackend.compile(pathlib.Path({str(PATH)!r}), {VULKAN!r})
print(*sys.modules)"""
    loaded = subprocess.run([sys.executable, "-P", "-c", script], capture_output=True, text=True)
    heavy = {"attr", "typing", "yaml", "spvbackend.dialects.opencl", "spvbackend.lifter"}
    assert "spvbackend.select" in loaded.stdout.split()
    assert not heavy & set(loaded.stdout.split())


def test_a_vulkan_library_passes_validation(monkeypatch):
    monkeypatch.setenv("PATH", str(tool("spirv-val").parent))
    result = spvbackend.compile("define i32 @f() {\n  ret i32 1\n}", VULKAN, validate=True)
    assert "Linkage" in result.reflection.capabilities


@pytest.mark.parametrize("target", ["vulkan", "opencl"])
def test_a_call_leaves_little_for_the_collector(target):
    text = ordinary(target, 2000, True)
    spvbackend.compile(text)
    gc.collect()
    gc.disable()
    try:
        spvbackend.compile(text)
        assert gc.collect() < 500  # of 2,000 instructions, only a function that is never called
    finally:
        gc.enable()
