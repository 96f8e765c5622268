"""CPU time of our calls and of the peers' processes. Each figure is the best of some rounds."""

import resource
import shutil
import subprocess
import tempfile
import time

from oracles import HOME

PEER_LIMIT_S = 60


def find_peer(*names):
    """A program on PATH, or else among the oracles that tools/test installs."""
    found = [shutil.which(name) for name in names]
    found += [str(path) for name in names for path in HOME.glob(f"*/bin/{name}")]
    return next(filter(None, found), None)


LLC = find_peer("llc-22", "llc")
OPT = find_peer("opt-22", "opt")
LLVM_SPIRV = find_peer("llvm-spirv", "llvm-spirv-19")
LLVM_AS = find_peer("llvm-as-19", "llvm-as-22", "llvm-as")
GLSLANG = find_peer("glslang", "glslangValidator")


def best_call(function, rounds):
    """The least CPU time of a call, and that call's result."""
    runs = []
    for _ in range(rounds):
        start = time.process_time()
        result = function()
        runs.append((time.process_time() - start, result))
    return min(runs, key=lambda run: run[0])


def _children_seconds():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def _run_on_file(command, data):
    """llvm-spirv cannot read a pipe."""
    with tempfile.NamedTemporaryFile() as file:
        file.write(data)
        file.flush()
        return subprocess.run(
            [*command, file.name], capture_output=True, timeout=PEER_LIMIT_S, check=True
        )


def best_process(command, data, rounds):
    """The least CPU time of a command, and its output. None if it is missing, fails or hangs."""
    runs = []
    while command[0] and data and len(runs) < rounds and sum(run[0] for run in runs) < 5:
        start = _children_seconds()
        try:
            done = _run_on_file(command, data)
        except subprocess.SubprocessError:
            return None, b""
        runs.append((_children_seconds() - start, done.stdout))
    return min(runs, default=(None, b""))
