"""Printing and parsing are inverses, in any layout, and LLVM reads what is printed."""

import struct
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.oracles import tool

import spvbackend
from spvbackend.frontend import lexer, numbers
from spvbackend.frontend.parser import parse, parse_lines, parse_tokens
from spvbackend.ir import constants, flags, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstAggregate, ConstFloat, ConstInt
from spvbackend.ir.printer import print_module
from spvbackend.ir.values import Block, Function, MDNode, MDString, Module, Variable
from spvbackend.verifier import verify

# Pieces that the short cuts cut lines at, among others.
NAMES = st.lists(
    st.sampled_from(
        ["a", "0", ".", " ", ", ", " = ", '"', "\\", ";", "%", "!", " @", "(", ")", "é"]
    )
    | st.sampled_from([", align ", " to ", ", !", "], [", ", label ", ":", "\n", "}"]),
    max_size=3,
).map("".join)
INTEGERS = st.sampled_from([1, 7, 8, 32, 64, 65, 128]).map(types.int_type)
FLOATS = st.sampled_from([types.HALF, types.BFLOAT, types.F32, types.F64])
SCALARS = INTEGERS | FLOATS | st.integers(0, 4).map(types.pointer_type)
TYPES = st.recursive(
    SCALARS | st.builds(types.vector_type, SCALARS, st.integers(1, 4)),
    lambda inner: (
        st.builds(types.array_type, inner, st.integers(1, 4))
        | st.builds(types.struct_type, st.lists(inner, max_size=3).map(tuple), st.booleans(), NAMES)
    ),
    max_leaves=4,
)


@st.composite
def constant_of(draw, ty):
    choice = draw(st.integers(0, 9))
    if choice < 2:
        return constants.undef(ty, bool(choice))
    if choice == 2 or ty.kind == types.POINTER:
        return constants.zero(ty)
    if ty.kind in (types.INT, types.FLOAT):
        make = constants.const_int if ty.kind == types.INT else constants.const_float_bits
        return make(ty, draw(st.integers(0, (1 << ty.bits) - 1)))
    return ConstAggregate(ty, [draw(constant_of(ty.member(i))) for i in range(ty.length)])


@st.composite
def modules(draw):
    module = Module()
    kinds = draw(st.lists(TYPES, min_size=1, max_size=4))
    for index, ty in enumerate(kinds):
        module.variables.append(Variable(f"{draw(NAMES)}v{index}", ty, index))
        module.variables[-1].initializer = draw(constant_of(ty))
    fn = Function(draw(NAMES) + "f", types.function_type(types.VOID, (types.I1, *kinds)))
    module.functions.append(fn)
    fn.blocks.append(Block(draw(NAMES)))
    b, values = Builder(fn, fn.blocks[0]), list(fn.params)

    def like(ty):
        known = [value for value in values if value.type is ty]
        return draw(st.sampled_from(known) | constant_of(ty) if known else constant_of(ty))

    for _ in range(draw(st.integers(0, 12))):
        x, pointer = draw(st.sampled_from(values)), draw(st.sampled_from(module.variables))
        ty, kind = x.type, x.type.scalar.kind
        choices = [
            lambda: b.select(fn.params[0], x, like(ty)),  # noqa: B023
            lambda: b.load(ty, pointer, draw(st.sampled_from([0, 4, 1 << 20]))),  # noqa: B023
            lambda: b.store(like(ty), b.gep(ty, pointer, 1), 0, flags.VOLATILE),  # noqa: B023
            lambda: b.call(fn, *[like(param.type) for param in fn.params]),
            lambda: b.if_else(fn.params[0], lambda: [x], lambda: [like(ty)])[0],  # noqa: B023
        ]
        result = draw(st.sampled_from(choices + operations(b, x, like(ty), kind)))()
        if result.type is not types.VOID and hasattr(result, "name"):
            result.name = draw(NAMES)
            b.block.name = draw(NAMES)
            values.append(result)
        if draw(st.booleans()) and b.block.insts:
            node = MDNode([MDString(draw(NAMES)), None, draw(constant_of(ty))])
            b.block.insts[-1].edit().metadata["k" + draw(NAMES)] = node
    b.ret()
    return module


def operations(b, x, y, kind):
    """What can be done to two values, by their type."""
    found = []
    if x.type.kind in (types.VECTOR, types.ARRAY, types.STRUCT) and x.type.length:
        found += [lambda: b.replace_member(y, 0, b.extract(x, 0))]
    if x.type.kind == types.VECTOR:
        found += [lambda: b.shuffle(x, y, [1, -1, 0])]
    if kind == types.INT:
        found += [lambda: b.binary(ops.SHL, y, x, flags.NSW), lambda: b.icmp("sle", x, y)]
        found += [lambda: b.cast(ops.SITOFP, y, x.type.with_scalar(types.F32))]
    if kind == types.FLOAT:
        found += [lambda: b.fmul(x, y, flags.FAST), lambda: b.fcmp("une", y, x)]
    return found


def content(value):
    """A constant as plain data."""
    if isinstance(value, ConstAggregate):
        return [content(member) for member in value.members]
    if isinstance(value, ConstInt | ConstFloat):
        return value
    return type(value), getattr(value, "poison", None)


@settings(max_examples=120)
@given(modules())
def test_what_is_printed_parses_back(module):
    text = print_module(module)
    for again in (parse_lines(text), parse_tokens(text)):
        assert verify(again) == []
        assert print_module(again) == text
        for old, new in zip(module.variables, again.variables, strict=True):
            assert (old.name, content(old.initializer)) == (new.name, content(new.initializer))


@settings(max_examples=30)
@given(modules(), st.randoms(use_true_random=True))
def test_any_spacing_gives_the_same_module(module, random):
    text = print_module(module)
    gaps = [" ", "\t", "\n", "\r\n", " ; {\n", "  "]
    spaced = "".join(token + random.choice(gaps) for token in lexer.lex_text(text)[0])
    assert print_module(parse(spaced)) == text


@settings(max_examples=30)
@given(modules())
def test_llvm_reads_what_is_printed(module):
    text = print_module(module).encode()
    done = subprocess.run([tool("llvm-as"), "-o", "-"], input=text, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


@given(st.sampled_from([(types.HALF, "e"), (types.F32, "f"), (types.F64, "d")]), st.data())
def test_a_decimal_is_rounded_to_the_nearest(form, data):
    """Every double has an exact decimal, and `struct` rounds a double once."""
    ty, code = form
    value = data.draw(st.floats(-65504, 65504))
    expected = int.from_bytes(struct.pack("<" + code, value), "little")
    assert numbers.float_literal_bits(ty, f"{value:.800e}") == expected


@pytest.mark.parametrize(
    "path",
    [
        "tests/lit/frontend/llvm-15.ll",
        "tests/lit/atomics/float-extensions.ll",
        "tests/lit/atomics/vulkan-semantics.ll",
    ],
)
def test_the_ir_after_each_pass_parses_back(path):
    trace = spvbackend.compile(Path(__file__).parents[2] / path, trace=True).trace
    assert len(trace) > 5
    for step in trace:
        module = parse(step.ir)
        assert verify(module) == [], step.after
        assert print_module(module) == step.ir, step.after
