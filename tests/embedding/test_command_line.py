"""spv-llc as a user runs it."""

import json
import os
import pty
import resource
import shutil
import subprocess

import numpy as np
import pytest
from support.oracles import ROOT, VULKAN, program, tool, validate
from support.vulkan import run

import spvbackend

SHADER = ROOT / "examples/saxpy/shader.ll"
TRIPLE = f"-mtriple={VULKAN}"
BROKEN = f'target triple = "{VULKAN}"\ndefine i32 @f() {{\n  ret i32 %missing\n}}\n'


@pytest.fixture(autouse=True)
def in_scratch_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SHADER, "shader.ll")


def llc(*arguments, **more):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "input": b"", **more}
    return subprocess.run([*program("spv-llc"), *arguments], **streams)


def expected(**options):
    return spvbackend.compile(SHADER, VULKAN, **{"strict": False, "opt_level": 2, **options})


def assert_one_line(done, *words):
    assert done.returncode == 1
    assert done.stderr.count(b"\n") == 1, done.stderr
    assert all(word.encode() in done.stderr for word in words), done.stderr


def test_the_readme_example_runs(tmp_path):
    assert llc(TRIPLE, "shader.ll", "-filetype=obj", "-o", "shader.spv").returncode == 0
    binary = (tmp_path / "shader.spv").read_bytes()
    validate(binary)
    x, y = np.arange(128, dtype=np.float32), np.full(128, 3, np.float32)
    assert run(binary, {0: x, 1: y}, (2, 1, 1))[1].tolist() == (2.5 * x + y).tolist()


def test_spellings_of_flags():
    words = ["--mtriple", VULKAN, "--filetype", "obj", "-O3", "-O=0", "--o=-", "--", "shader.ll"]
    assert llc(*words).stdout == expected(opt_level=0).binary


def test_march_keeps_the_rest_of_the_modules_triple():
    text = b'target triple = "spirv1.6-unknown-vulkan1.2"'
    done = llc("-march=spirv1.4", "-stop-after=parse", input=text)
    assert b'"spirv1.4-unknown-vulkan1.2"' in done.stdout


def test_standard_input_gives_assembly_on_standard_output():
    assert llc(TRIPLE, input=SHADER.read_bytes()).stdout.decode() == expected().assembly


def test_output_is_named_after_the_input():
    for filetype in ("asm", "obj", "null"):
        assert llc(TRIPLE, f"-filetype={filetype}", "shader.ll").returncode == 0
    assert sorted(os.listdir()) == ["shader.ll", "shader.o", "shader.s"]


def test_strict_is_off_unless_asked_for():
    assert b"NoContraction" not in llc(TRIPLE, "shader.ll", "-o", "-").stdout
    assert b"NoContraction" in llc(TRIPLE, "--strict", "shader.ll", "-o", "-").stdout


def test_bytes_do_not_depend_on_the_hash_seed():
    environments = [{**os.environ, "PYTHONHASHSEED": seed} for seed in "12"]
    outputs = [llc(TRIPLE, "shader.ll", "-filetype=obj", "-o", "-", env=e) for e in environments]
    assert [done.stdout for done in outputs] == [expected().binary] * 2


@pytest.mark.parametrize(
    ("argument", "words"),
    [
        ("-filetpe=obj", ["-filetpe", "did you mean '--filetype'"]),
        ("--spirv-ext=+SPV_KHR_float_control", ["did you mean 'SPV_KHR_float_controls'"]),
        ("--capabilities=Shader,Flaot64", ["Flaot64", "did you mean 'Float64'"]),
        ("-stop-after=structurise", ["did you mean 'structurize'"]),
        ("-stop-after=parse,normalize", ["one pass"]),
        ("-filetype=exe", ["'exe'"]),
        ("-O7", ["0 to 3"]),
        ("-j0", ["positive"]),
        ("-pass-remarks=(", ["regular expression"]),
        ("-mtriple=spirv1.6-vulkan1.1", ["at most 1.3"]),
        ("-o", ["needs a value"]),
        ("-o=shader.ll", ["is the input"]),
        ("-o=no/such/folder.s", ["cannot write", "No such file"]),
        ("-o=folder/", ["cannot write 'folder/'"]),
        ("--reflect=shader.s", ["'shader.s' is given twice"]),
        ("-o=/dev/full", ["No space left"]),
    ],
)
def test_bad_usage_is_one_line(argument, words):
    assert_one_line(llc(TRIPLE, "shader.ll", argument), *words)
    assert os.listdir() == ["shader.ll"]


def test_missing_input_and_missing_triple():
    assert_one_line(llc("absent.ll"), "cannot read 'absent.ll'")
    assert_one_line(llc("shader.ll"), "no target triple")


def test_bad_input_is_located_and_spares_the_output(tmp_path):
    (tmp_path / "bad.ll").write_text(BROKEN)
    (tmp_path / "out").write_text("precious")
    done = llc("bad.ll", "-o", "out")
    first, source, caret = done.stderr.decode().splitlines()
    assert (done.returncode, source, caret) == (1, "  ret i32 %missing", " " * 10 + "^")
    assert first.startswith("bad.ll:3:11: error: ") and "%missing" in first
    assert (tmp_path / "out").read_text() == "precious"


def test_a_failed_write_spares_the_output(tmp_path):
    (tmp_path / "out").write_text("precious")
    small_files = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (64, 64))  # noqa: E731
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
    done = llc(TRIPLE, "shader.ll", "-o", "out", preexec_fn=small_files, env=environment)
    assert_one_line(done, "cannot write 'out'")
    assert (tmp_path / "out").read_text() == "precious"
    assert sorted(os.listdir()) == ["out", "shader.ll"]


def test_a_closed_pipe_is_one_line():
    reading, writing = os.pipe()
    os.close(reading)
    done = llc(TRIPLE, "shader.ll", "-o", "-", stdout=writing)
    os.close(writing)
    assert_one_line(done, "Broken pipe")


def test_a_redirected_dev_stdout_is_written_in_place():
    with open("log", "w+") as log:
        print("earlier", file=log, flush=True)
        assert llc(TRIPLE, "shader.ll", "-o", "/dev/stdout", stdout=log).returncode == 0
        log.seek(0)
        assert log.read() == "earlier\n" + expected().assembly


def test_standard_error_may_be_closed():
    assert llc(TRIPLE, "shader.ll", preexec_fn=lambda: os.close(2)).returncode == 0


def test_bitcode(tmp_path):
    subprocess.run([tool("llvm-as"), "shader.ll"], check=True)
    assert llc(TRIPLE, "-filetype=obj", "shader.bc").returncode == 0
    ones = np.ones(64, np.float32)
    assert set(run((tmp_path / "shader.o").read_bytes(), {0: ones, 1: ones})[1]) == {3.5}


def test_many_files_go_on_after_a_bad_one(tmp_path):
    (tmp_path / "bad.ll").write_text(BROKEN)
    (tmp_path / "out").mkdir()
    shutil.copy(SHADER, "zweiter Schattierer ü.ll")
    files = ["shader.ll", "bad.ll", "zweiter Schattierer ü.ll"]
    done = llc(TRIPLE, "-j", "2", "-filetype=obj", *files, "-o", "out")
    assert done.returncode == 1 and done.stderr.startswith(b"bad.ll:3:11")
    assert [path.read_bytes() for path in (tmp_path / "out").iterdir()] == [expected().binary] * 2


def test_progress_shows_on_a_terminal():
    shutil.copy(SHADER, "second.ll")
    terminal, child = pty.openpty()
    assert llc(TRIPLE, "shader.ll", "second.ll", stderr=child).returncode == 0
    os.close(child)
    assert b"[1/2] shader.ll" in os.read(terminal, 4096)
    os.close(terminal)


def test_reports(tmp_path):
    flags = ["--reflect", "r.json", "-time-passes", "-print-after-all", "-verify-machineinstrs"]
    said = llc(TRIPLE, "shader.ll", *flags).stderr.decode()
    assert "IR Dump After structurize" in said and "%  legalize-memory" in said
    reflected = json.loads((tmp_path / "r.json").read_text())
    assert reflected["entry_points"][0]["workgroup_size"] == [64, 1, 1]
    assert [(b["name"], b["written"]) for b in reflected["bindings"]] == [("x", False), ("y", True)]


def test_a_stopped_pipeline_goes_on_from_its_output():
    stopped = llc(TRIPLE, "-stop-after=lower-shader-operations", "shader.ll", "-o", "-").stdout
    assert b"OpAccessChain" not in stopped
    assert b"OpAccessChain" in llc("-run-pass=legalize-memory", input=stopped).stdout


def test_the_validator_runs_only_when_asked(tmp_path):
    refuser = tmp_path / "spirv-val"
    refuser.write_text("#!/bin/sh\necho not today >&2\nexit 1\n")
    refuser.chmod(0o755)
    path = lambda folder: {**os.environ, "PATH": str(folder)}  # noqa: E731
    assert llc(TRIPLE, "shader.ll", env=path(tmp_path)).returncode == 0
    assert_one_line(llc(TRIPLE, "shader.ll", "--validate", env=path(tmp_path)), "not today")
    assert_one_line(llc(TRIPLE, "shader.ll", "--validate", env=path("/")), "cannot run spirv-val")
    assert (
        llc(TRIPLE, "shader.ll", "--validate", env=path(tool("spirv-val").parent)).returncode == 0
    )


def test_version():
    assert spvbackend.__version__ in llc("--version").stdout.decode()


def test_an_endless_input_is_refused():
    done = subprocess.run([*program("spv-llc"), "/dev/zero", "-o", "-"], capture_output=True)
    assert done.returncode == 1 and b"over the limit" in done.stderr
