"""A module is valid at each of SPIR-V's universal limits, and refused at a line just past it."""

import pytest
from support.oracles import OPENCL, build

import spvbackend


def kernel(body, before=""):
    return f"{before}\ndefine spir_kernel void @k(i32 %x) {{\n{body}\nret void\n}}"


def printing(count):
    arguments = "ptr addrspace(2) @f" + ", i32 %x" * (count - 1)
    return kernel(
        f"%r = call i32 (ptr addrspace(2), ...) @printf({arguments})",
        '@f = internal addrspace(2) constant [3 x i8] c"%d\\00"\n'
        "declare spir_func i32 @printf(ptr addrspace(2), ...)",
    )


def named(count):
    return f"@{'a' * count} = addrspace(1) global i32 0"


def global_variables(count):
    return "\n".join(f"@g{i} = addrspace(1) global i32 0" for i in range(count))


def refusal(text):
    with pytest.raises(spvbackend.CompileError) as caught:
        spvbackend.compile(text, OPENCL, opt_level=0)
    (error,) = caught.value.diagnostics
    return error


@pytest.mark.parametrize(
    ("make", "limit", "what", "place"),
    [(printing, 255, "arguments", "@printf"), (named, 65_535, "characters", "@aaa")],
)
def test_at_and_past_a_limit(make, limit, what, place):
    build(make(limit), OPENCL)
    error = refusal(make(limit + 1))
    assert f"{limit + 1} {what}" in error.message and place in error.text


def test_global_variables():
    error = refusal(global_variables(65_536))
    assert "65536 global variables" in error.message and error.line == 65_536
