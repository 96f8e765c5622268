"""What `clean-up` folds, against LLVM's own constant folder."""

import re

import llvmlite.binding as llvm
from hypothesis import given
from hypothesis import strategies as st
from support.oracles import OPENCL

import spvbackend

BINARY = "add sub mul and or xor shl lshr ashr udiv sdiv urem srem".split()
PREDICATES = "eq ne ugt uge ult ule sgt sge slt sle".split()


def numbers(bits):
    top = 1 << bits - 1
    return st.one_of(st.integers(-top, top - 1), st.sampled_from([-top, -1, 0, top - 1]))


@st.composite
def bodies(draw):
    """Instructions on constants that are defined, and that end in an i64 `%r`."""
    bits = draw(st.sampled_from([1, 5, 8, 32, 63]))
    x, y, ty = draw(numbers(bits)), draw(numbers(bits)), f"i{bits}"
    op = draw(st.sampled_from([*BINARY, *(f"icmp {name}" for name in PREDICATES)]))
    if "sh" in op:
        y %= bits
    elif "div" in op or "rem" in op:
        x, y = max(x, 1 - (1 << bits - 1)), y or -1
    result = "i1" if "icmp" in op else ty
    widen = draw(st.sampled_from(["zext", "sext"]))
    return f"%v = {op} {ty} {x}, {y}\n%r = {widen} {result} %v to i64"


def simplified_by_llvm(text):
    module = llvm.parse_assembly(text)
    llvm.initialize_native_target()
    machine = llvm.Target.from_default_triple().create_target_machine()
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(1))
    builder.getModulePassManager().run(module, builder)
    return str(module)


@given(st.lists(bodies(), min_size=10, max_size=20))
def test_integer_folding_agrees_with_llvm(cases):
    text = "\n".join(
        f"define i64 @f{i}() {{\n{body}\nret i64 %r\n}}" for i, body in enumerate(cases)
    )
    ours = spvbackend.compile(text, OPENCL, run_passes="clean-up").ir
    results = [re.findall(r"ret i64 (-?\d+)", ir) for ir in (ours, simplified_by_llvm(text))]
    assert results[0] == results[1] and len(results[0]) == len(cases)
