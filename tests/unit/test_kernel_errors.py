"""What a kernel on Vulkan is refused for."""

import pytest
from support.oracles import VULKAN, build

import spvbackend
from spvbackend import CompileError


def kernel(parameters="", body="", before=""):
    return f"{before}\ndefine spir_kernel void @k({parameters}) {{\n{body}\nret void\n}}"


FOLLOW = "%p = extractvalue {ptr addrspace(1)} %s, 0\nstore i32 1, ptr addrspace(1) %p"
SHARED = "@shared = external addrspace(3) global [0 x i32]\n"
LOCAL = "@l = addrspace(3) global i8 undef\n"
RECORD = '!spirv.Reflection = !{!0}\n!0 = !{!"ArgumentInfo", i32 1}'


@pytest.mark.parametrize(
    ("source", "reason", "text"),
    [
        (kernel('target("spirv.Event") %e'), "Vulkan has no way to pass that", "@k"),
        (kernel("{ptr addrspace(1)} %s", FOLLOW), "comes from the host", "extractvalue"),
        (kernel("ptr byval([3000000000 x i8]) %s"), "take over 2 GiB", "@k"),
        (kernel(before=RECORD), "must be Name, Type Name", "ArgumentInfo"),
        (
            kernel(before=LOCAL + "@p = addrspace(1) global ptr addrspace(3) @l"),
            "cannot hold the address of 'l'",
            "@p",
        ),
        (
            kernel(
                body="%x = load ptr addrspace(3), ptr addrspace(2) @p",
                before=SHARED + "@p = addrspace(2) constant ptr addrspace(3) @shared",
            ),
            "only known at the launch",
            "@shared",
        ),
    ],
    ids=["event", "host pointer", "size", "record", "initializer", "extern shared"],
)
def test_the_error_names_the_cause_and_the_place(source, reason, text):
    with pytest.raises(CompileError) as refused:
        spvbackend.compile(source, VULKAN)
    (error,) = refused.value.diagnostics
    assert reason in error.message and text in source.splitlines()[error.line - 1]


@pytest.mark.parametrize("size", [(), (0,), (1, 2, 3, 4), (1 << 32,)])
def test_the_size_is_one_to_three_positive_integers(size):
    with pytest.raises(CompileError, match="one to three positive integers"):
        spvbackend.compile(kernel(), VULKAN, workgroup_size=size)


def test_a_parameter_may_have_its_kernels_name():
    source, after = (
        kernel("ptr addrspace(1) %k", "store i8 1, ptr addrspace(1) %k"),
        "legalize-memory",
    )
    result = build(spvbackend.compile(source, VULKAN, stop_after=after).ir, start_after=after)
    assert result.reflection.entry_points[0].name == "k"
