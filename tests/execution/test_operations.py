"""Every exact operation at legal and illegal types, on both devices, against LLVM's JIT."""

import pytest
from support.operations import operations_on
from support.programs import WORDS_ONLY, Program, parse_type


def program_for(name):
    ty, program = parse_type(name), Program()
    operands = [program.input(ty) for _ in range(3)]
    for operation in operations_on(ty):
        for result in operation(program, *operands):
            program.output(result)
    return program


@pytest.mark.parametrize(
    "name",
    "i1 i5 i16 i32 i47 i64 i128 1xi32 3xi1 4xi8 2xi24 half bfloat float double 3xfloat".split(),
)
def test_on_vulkan(name):
    program_for(name).check("vulkan", opt_level=0)


@pytest.mark.parametrize("name", "i8 i33 i64 2xi16 double".split())
def test_on_vulkan_without_optional_integers(name):
    program_for(name).check("vulkan", capabilities=WORDS_ONLY)


@pytest.mark.parametrize("name", ["half", "3xhalf"])
def test_on_vulkan_without_halves(name):
    program_for(name).check(
        "vulkan", capabilities=["Shader", "Float64", "SignedZeroInfNanPreserve"]
    )


@pytest.mark.parametrize("name", "i5 i32 i256 8xi1 5xi8 double".split())
def test_on_opencl(name):
    program_for(name).check("opencl", opt_level=0)


def test_before_spirv_1_4_a_select_takes_no_composite():
    program_for("2xi32").check("vulkan", triple="spirv1.3-unknown-vulkan1.1")
