"""The host survives Ctrl-C and a lack of memory, and its next call works.

Each test is a process of its own, since the failure is an abort. `tools/test --mypyc` runs them on
the compiled build, where that can happen.
"""

import subprocess
import sys

HOST = r'''
import gc, os, random, resource, signal, spvbackend

def shader(count):
    """Its offsets are products of 64-bit bounds, which are large integers."""
    stores = "".join(
        f"%q{i} = getelementptr i32, ptr %a, i64 %n\nstore volatile i32 {i}, ptr %q{i}\n"
        for i in range(count)
    )
    return f"""define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {{
      %a = alloca {{ [8 x i32], [8 x i32] }}
      %n = load volatile i64, ptr %a
      {stores} ret void
    }}"""

def compile(text):
    return spvbackend.compile(text, "spirv1.6-vulkan1.3").binary

def interrupt(text, seconds):
    try:
        signal.setitimer(signal.ITIMER_REAL, seconds)
        while True:
            compile(text)
    except KeyboardInterrupt:
        assert gc.isenabled()

signal.signal(signal.SIGALRM, signal.default_int_handler)
random.seed(1)
small = shader(50)
'''

INTERRUPTS = """
expected = compile(small)
for _ in range(300):
    interrupt(small, random.uniform(1e-4, 8e-3))
assert compile(small) == expected
"""

NO_MEMORY = """
expected, large = compile(small), shader(30_000)
_, hard = resource.getrlimit(resource.RLIMIT_AS)
for megabytes in range(1, 24, 2):
    size = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    if os.fork() == 0:
        resource.setrlimit(resource.RLIMIT_AS, (size + (megabytes << 20), hard))
        try:
            compile(large)
        except MemoryError:
            resource.setrlimit(resource.RLIMIT_AS, (hard, hard))
            os._exit(0 if compile(small) == expected and gc.isenabled() else 1)
        os._exit(2)
    assert os.wait()[1] == 0, megabytes
"""


def host(program):
    command = [sys.executable, "-P", "-c", HOST + program]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr


def test_interrupts():
    host(INTERRUPTS)


def test_running_out_of_memory():
    host(NO_MEMORY)
