"""Past a limit, input is refused at once. At it, the whole compiler copes."""

import time

import pytest
from support.oracles import OPENCL, VULKAN, build

import spvbackend
from spvbackend.frontend import limits
from spvbackend.frontend.parser import parse
from spvbackend.verifier import verify

DEEP = 50_000


def each(count, template):
    return "\n".join(template.format(i=i, j=i + 1) for i in range(count))


TOO_MUCH = {
    "arrays": ("@a = external global " + "[1 x " * DEEP + "i8" + "]" * DEEP, "depth of nesting"),
    "unclosed structs": ("@a = external global " + "{" * DEEP, "depth of nesting"),
    "function types": ("@a = external global " + "void (" * DEEP, "depth of nesting"),
    "names, inner first": ("%t0 = type {}\n" + each(500, "%t{j} = type {{%t{i}}}"), "nesting"),
    "names, outer first": (each(500, "%t{i} = type {{%t{j}}}") + "\n%t500 = type {}", "nesting"),
    "expressions": ("@a = global " + "i8 add (" * DEEP, "depth of nesting"),
    "metadata": ("!0 = " + "!{" * DEEP + "}" * DEEP, "depth of nesting"),
    "doubling": ("%t0 = type {}\n" + each(60, "%t{j} = type {{%t{i}, %t{i}}}"), "number of parts"),
    "integer": ("@a = external global i8193", "the width of 'i8193'"),
    "absurd integer": ("@a = external global i" + "9" * DEEP, "the width of 'i999"),
    "array": ("@a = external global [4294967296 x i8]", "the length of this array"),
    "vector": ("@a = external global <65537 x i8>", "the length of this vector"),
    "literal": ("@a = global i8 " + "1" * DEEP, "the length of this number"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_past_a_limit(name):
    text, message = TOO_MUCH[name]
    started = time.process_time()
    with pytest.raises(spvbackend.CompileError) as caught:
        spvbackend.compile(text, OPENCL)
    assert time.process_time() - started < 3
    (error,) = caught.value.diagnostics
    assert message in error.message and "over the limit" in error.message and error.line


def test_too_long_a_text():
    with pytest.raises(spvbackend.CompileError, match="the size of the input"):
        spvbackend.compile(" " * (limits.INPUT_SIZE + 1), OPENCL)


def program(triple, ty, initializer, body):
    """`body` has a variable `@g` of the given type, and an index `%x` that is not constant."""
    head = 'void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1"'
    space = "addrspace(10)"
    if triple == OPENCL:
        head, space = "spir_kernel void @main()", "addrspace(1)"
    text = f"""@g = SPACE global {ty} {initializer}
define {head} {{
  %x = load volatile i32, ptr SPACE @g
{body}
  ret void
}}"""
    return text.replace("SPACE", space)


INDEXED = "%p = getelementptr i32, ptr SPACE @g, i32 %x\nstore volatile i32 1, ptr SPACE %p"
LEVELS = limits.NESTING - 1


def copied(ty):
    body = f"%v = load volatile {ty}, ptr SPACE @g\nstore volatile {ty} %v, ptr SPACE @g\n"
    return ty, "zeroinitializer", body + INDEXED


AT_THE_LIMIT = {
    "arrays": copied("[1 x " * LEVELS + "i32" + "]" * LEVELS),
    "structs": copied("{" * LEVELS + "i32" + "}" * LEVELS),
    "integer": copied(f"i{limits.INTEGER_WIDTH}"),
    "expressions": (
        "i32",
        "0",
        "store i32 1, "
        + "ptr SPACE getelementptr (i8, " * LEVELS
        + "ptr SPACE @g"
        + ", i8 0)" * LEVELS,
    ),
    "zeros": ("[1000000000 x i32]", "zeroinitializer", INDEXED),
    "zeros after a member": (
        "{ i32, [10000000 x i32] }",
        "{ i32 1, [10000000 x i32] zeroinitializer }",
        INDEXED,
    ),
    "a chain of values": (
        "i32",
        "0",
        "%v0 = add i32 %x, 1\n"
        + each(2000, "%v{j} = mul i32 %v{i}, %v{i}")
        + "\nstore i32 %v2000, ptr SPACE @g",
    ),
}


@pytest.mark.parametrize("triple", [VULKAN, OPENCL])
@pytest.mark.parametrize("name", AT_THE_LIMIT)
def test_at_a_limit(name, triple):
    assert len(build(program(triple, *AT_THE_LIMIT[name]), triple).binary) < 200_000


def in_function(body):
    return f"define void @f(ptr %p) {{\n{body}\n  ret void\n}}"


GROWING = {
    "a wide struct, often used": lambda n: (
        f"%s = type {{ {', '.join(['i8'] * n)} }}\n"
        + in_function(each(n, "  %v{i} = getelementptr %s, ptr %p, i32 0, i32 {i}"))
    ),
    "attachments": lambda n: in_function(
        "  store i8 0, ptr %p" + each(n, ", !k{i} !{{}}").replace("\n", "")
    ),
    "a chain of nodes": lambda n: each(n, "!{i} = !{{!{j}}}") + f"\n!{n} = !{{}}",
    "a table": lambda n: f"@a = global [{n} x i32] [{', '.join(f'i32 {i}' for i in range(n))}]",
    "cases": lambda n: in_function(
        f"  switch i32 0, label %end [\n{each(n, '    i32 {i}, label %end')}\n  ]\nend:"
    ),
}


@pytest.mark.parametrize("name", GROWING)
def test_reading_is_linear(name):
    def seconds(text):
        started = time.process_time()
        assert verify(parse(text)) == []
        return time.process_time() - started

    small, large = (min(map(seconds, [GROWING[name](n)] * 3)) for n in (1000, 10_000))
    assert large < 40 * small
