"""The calls and control flow that a shader cannot have, and those that are merely large."""

import random

import pytest
from support import graphs
from support.oracles import VULKAN, build
from support.shaders import refused


def shader(body, *others):
    head = 'define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {'
    return "\n".join([head, body, "ret void", "}", *others])


def function(name, *body, params=""):
    return "\n".join([f"define void @{name}({params}) {{", *body, "ret void", "}"])


REFUSED = [
    (
        shader("call void @a()", function("a", "call void @b()"), function("b", "call void @a( )")),
        "cycle @a -> @b -> @a",
        "call void @a( )",
    ),
    (
        shader("call void @a(ptr @a)", function("a", "call void %f(ptr %f)", params="ptr %f")),
        "cycle @a -> @a",
        "call void %f(ptr %f)",
    ),
    (
        shader("%f = load ptr, ptr @g\ncall void %f()", "@g = global ptr null"),
        "no function of the type void ()",
        "call void %f()",
    ),
    (shader("call void @a(i32 1)", function("a")), "defined as void ()", "call void @a(i32 1)"),
    (
        shader("%n = load i32, ptr @g\n%a = alloca i8, i32 %n", "@g = global i32 1"),
        "run-time size",
        "%a = alloca i8, i32 %n",
    ),
    (shader('call void asm "nop", ""()'), "inline assembly", 'call void asm "nop", ""()'),
    (shader("resume i32 0\nlater:"), "no exceptions", "resume i32 0"),
]


@pytest.mark.parametrize(("source", "cause", "line"), REFUSED, ids=[row[1] for row in REFUSED])
def test_refused(source, cause, line):
    message, text = refused(source)
    assert cause in message and text == line


def chain(length, calls):
    links = [
        function(f"f{i}", *[f"call void @f{i + 1}(ptr %p)"] * calls, params="ptr %p")
        for i in range(length)
    ]
    last = function(f"f{length}", "store volatile i32 1, ptr %p", params="ptr %p")
    return shader("%a = alloca i32\ncall void @f0(ptr %a)", *links, last)


def test_a_long_chain_of_calls_becomes_one_function():
    assembly = build(chain(3000, 1), VULKAN).assembly
    assert assembly.count("OpFunctionEnd") == assembly.count("OpStore") == 1


def test_inlining_that_doubles_at_each_level_is_refused_before_it_starts():
    message, _ = refused(chain(60, 2))
    assert "inlining into '@main' takes the module over its budget" in message


def test_a_long_chain_of_aliases_is_refused():
    aliases = [
        f"@a{i + 1} = internal alias i8, getelementptr (i8, ptr @a{i}, i32 0)" for i in range(2000)
    ]
    message, _ = refused(shader("", "@a0 = global i8 0", *aliases))
    assert "too many other aliases" in message


def nested_ifs(n):
    return [[i + 1, 2 * n - i] for i in range(n)] + [[i + 1] for i in range(n, 2 * n)] + [[]]


def two_way_chain(n):
    return [[1, n]] + [[i + 1, max(i - 1, 1)] for i in range(1, n + 1)] + [[]]


def fallthrough(n):
    return [list(range(1, n + 2))] + [[i + 1] for i in range(1, n + 1)] + [[]]


@pytest.mark.parametrize("shape", [nested_ifs, two_way_chain, fallthrough])
def test_output_grows_as_the_input_does(shape):
    programs = [graphs.make_program(random.Random(1), shape(n), False) for n in (65, 130)]
    texts = [graphs.shader_text(graphs.function_text(program)) for program in programs]
    small, large = [len(build(text, VULKAN, opt_level=0).binary) for text in texts]
    assert large < 2.5 * small


def test_a_switch_past_the_limit_of_one_instruction_becomes_a_chain():
    cases = " ".join(f"i32 {3 * i}, label %{'odd' if i % 2 else 'end'}" for i in range(17000))
    body = f"""%x = load i32, ptr addrspace(3) @g
        switch i32 %x, label %end [ {cases} ]
        odd:
        store i32 1, ptr addrspace(3) @g
        br label %end
        end:"""
    assembly = build(shader(body, "@g = addrspace(3) global i32 undef"), VULKAN).assembly
    switches = [line.split() for line in assembly.splitlines() if "OpSwitch" in line]
    assert [(len(words) - 3) // 2 for words in switches] == [16383, 617]
