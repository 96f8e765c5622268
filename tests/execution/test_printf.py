"""What `printf` prints: through the validation layer in a shader, and on PoCL in a kernel."""

import os
import pickle
import subprocess
import sys

import numpy as np
import pytest
from support import opencl, vulkan
from support.oracles import OPENCL, VULKAN, build, prefix
from support.shaders import Shader, refused

import spvbackend

CALL = """import importlib, pickle, sys
module, function, args = pickle.load(sys.stdin.buffer)
getattr(importlib.import_module(module), function)(*args)"""


def printed(variables, module, function, *args):
    environment = {**os.environ, **variables, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    job = pickle.dumps((module, function, args))
    done = subprocess.run(
        [sys.executable, "-c", CALL], input=job, env=environment, capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode()


def printing_layer():
    home, variables = prefix("layers"), vulkan.environment()
    return variables | {
        "VK_LAYER_PATH": str(home / "share/vulkan/explicit_layer.d"),
        "LD_LIBRARY_PATH": f"{variables['LD_LIBRARY_PATH']}:{home / 'lib'}",
        "VK_INSTANCE_LAYERS": "VK_LAYER_KHRONOS_validation",
        "VK_LAYER_PRINTF_ONLY_PRESET": "1",
        "VK_LAYER_PRINTF_TO_STDOUT": "1",
    }


def string(name, text, space=0):
    spelt = text.replace("\n", "\\0A")
    return f'@{name} = private addrspace({space}) constant [{len(text) + 1} x i8] c"{spelt}\\00"'


def printing_shader(text, *arguments):
    """The arguments may use %n, which is -3, and %x, which is 2.5."""
    shader = Shader()
    shader.globals += [
        string("format", text),
        string("word", "word"),
        "declare i32 @printf(ptr, ...)",
    ]
    shader.do(f"%n = add {shader.load('i32', 0, 0)}, 0", f"%x = fneg {shader.load('float', 1, 0)}")
    shader.do("%promoted = fpext float %x to double", "%byte = trunc i32 %n to i8")
    shader.do("%lanes = insertelement <2 x float> <float 0.0, float 1.0>, float %x, i32 0")
    shader.do(f"call i32 (ptr, ...) @printf({', '.join(['ptr @format', *arguments])})")
    return str(shader)


def test_the_validation_layer_prints_a_shader_s_values():
    source = printing_shader(
        "<%i %hhu %d %04x|%.2f %.1f %.1v2hlf|%-5s|%c %d>\n",
        *["i32 %n", "i32 %n", "i8 %byte", "i32 255", "double %promoted", "double 0.5"],
        *["<2 x float> %lanes", "ptr @word", "i32 65", "i1 true"],
    )
    result = build(source, VULKAN, opt_level=0)
    assert "Float64" not in result.assembly
    inputs = {(0, 0): np.array([-3], np.int32), (0, 1): np.array([-2.5], np.float32)}
    text = printed(printing_layer(), "gpu", "dispatch", result.binary, inputs, (1, 1, 1))
    assert "<-3 253 -3 00ff|2.50 0.5 2.5, 1.0|word |A 1>\n" in text
    again = build(spvbackend.lift(result.binary), VULKAN).assembly
    assert '"<%d %u %d %04x|%.2f %.1f %.1v2f|word |A %d>' in again


@pytest.mark.parametrize(
    ("text", "argument", "words"),
    [
        ("%d %d", "i32 1", "2 conversions"),
        ("%d", "float %x", "cannot print a value of type float as '%d'"),
        ("%p", "ptr @word", "no conversion '%p'"),
        ("%s", "ptr null", "must be one constant string"),
        ("%c", "i32 %n", "must be a constant"),
        ("%#x", "i32 %n", "only a width and a precision"),
        ("%*d", "i32 %n", "no width from an argument"),
    ],
)
def test_what_the_layer_cannot_print_is_refused(text, argument, words):
    message, line = refused(printing_shader(text, argument))
    assert words in message and "@printf" in line


def test_an_older_spirv_declares_the_extension():
    source = printing_shader("%d", "i32 %n")
    assert "SPV_KHR_non_semantic_info" in build(source, "spirv1.3-vulkan1.1").assembly


GENERIC = "ptr addrspace(4)"
KERNEL = f"""{string("odd", "odd %s %d" + chr(10), 1)}
{string("even", "even %s %d" + chr(10), 1)}
{string("word", "a number", 1)}
define spir_kernel void @test(i32 %n, ptr addrspace(1) %text) {{
  %bit = trunc i32 %n to i1
  %chosen = select i1 %bit, ptr addrspace(1) @odd, ptr addrspace(1) @even
  %format = addrspacecast ptr addrspace(1) %chosen to {GENERIC}
  %tail = getelementptr i8, ptr addrspace(1) @word, i64 2
  call i32 ({GENERIC}, ...) @printf({GENERIC} %format, ptr addrspace(1) %tail, i32 %n)
  ret void
}}
declare i32 @printf({GENERIC}, ...)"""


@pytest.mark.parametrize(("n", "line"), [(3, "odd number 3\n"), (4, "even number 4\n")])
def test_a_kernel_s_literals_are_copied_to_constant_memory(n, line):
    result = build(KERNEL, OPENCL)
    assert result.assembly.count("OpVariable") >= 3 and not result.warnings
    launch = (result.binary, "test", [np.int32(n), np.zeros(1, np.int8)], (1,), None, None)
    assert printed(opencl.environment(), "support.opencl", "_launch", *launch) == line


def test_a_string_that_is_no_literal_has_a_warning():
    result = build(KERNEL.replace("%tail, i32", "%text, i32"), OPENCL)
    assert ["argument 2 of printf" in note.message for note in result.warnings] == [True]
