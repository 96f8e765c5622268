"""What is encoded decodes, and its assembly assembles, to the same instructions."""

from hypothesis import given, settings
from hypothesis import strategies as st
from support.spirv import assemble, instructions_of

from spvbackend.spirv import grammar
from spvbackend.spirv.assembly import disassemble
from spvbackend.spirv.decoder import decode
from spvbackend.spirv.encoder import encode
from spvbackend.spirv.operands import is_enumeration, text
from spvbackend.spirv.sections import SpirvModule, emit, string_words

WORD = st.integers(0, 2**32 - 1)
BYTES = st.binary(max_size=9) | st.text(max_size=9).map(str.encode)
# These have literals whose meaning depends on another instruction.
CONTEXTUAL = ("OpConstant", "OpSpecConstant", "OpSpecConstantOp", "OpSwitch", "OpTypeFloat")
# spirv-as takes no masks in the first two, and no result for the last.
MISREAD = ("LoadTensorNV", "StoreTensorNV", "OpCompositeConstructContinuedINTEL")
NAMES = [
    name
    for name in grammar.instruction_names()
    if "/" not in name
    and name not in CONTEXTUAL
    and not name.startswith("OpExtInst")
    and not name.endswith(MISREAD)
    and all("Context" not in operand.kind for operand in grammar.instruction(name).operands)
]
WITH_ENUMERANTS = [
    name
    for name in NAMES
    if any(is_enumeration(operand.kind) for operand in grammar.instruction(name).operands)
]


def draw_operands(draw, operands, words, values):
    """Append to `words` the encoding of some operands, and to `values` what they decode to."""
    for operand in operands:
        count = {"": st.just(1), "?": st.just(1), "*": st.integers(0, 3)}[operand.quantifier]
        for _ in range(draw(count)):
            draw_operand(draw, operand.kind, words, values)


def draw_operand(draw, kind, words, values):
    if grammar.category(kind) == "Composite":
        for base in grammar.bases(kind):
            draw_operand(draw, base, words, values)
    elif kind == "LiteralString":
        values.append(draw(BYTES).replace(b"\0", b"").decode("utf-8", "surrogateescape"))
        words += string_words(values[-1])
    elif is_enumeration(kind):
        names = st.sampled_from(grammar.enumerant_names(kind))
        most = 3 if grammar.category(kind) == "BitEnum" else 1
        value = grammar.value(kind, "|".join(draw(st.lists(names, min_size=1, max_size=most))))
        words.append(value)
        values.append(value)
        for enumerant in grammar.find_values(kind, value):
            draw_operands(draw, enumerant.parameters, words, values)
    else:
        values.append(1 if kind.startswith("Id") else draw(WORD))
        words.append(values[-1])


@st.composite
def modules(draw):
    """A module of any instructions, and the name and the operands of each."""
    spv = SpirvModule()
    emit(spv.globals, grammar.opcode("OpTypeBool"), [spv.new_id()])
    expected = [("OpTypeBool", [])]
    names = st.sampled_from(NAMES) | st.sampled_from(WITH_ENUMERANTS)
    for name in draw(st.lists(names, max_size=12)):
        info = grammar.instruction(name)
        words, values = [1] * info.has_type + [spv.new_id()] * info.has_result, []
        draw_operands(draw, info.operands, words, values)
        emit(spv.globals, info.opcode, words)
        expected.append((info.name, values))
    return spv, expected


def values_of(inst):
    pairs = zip(inst.kinds, inst.args, strict=True)
    return [text(value) if kind == "LiteralString" else value for kind, value in pairs]


def assert_assembles_to_itself(binary):
    again = assemble(disassemble(binary), "spv1.6", "--preserve-numeric-ids")
    assert instructions_of(again) == instructions_of(binary)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(modules())
def test_decoding_and_assembling_undo_encoding(drawn):
    spv, expected = drawn
    binary = encode(spv)
    assert [(inst.name, values_of(inst)) for inst in decode(binary).instructions] == expected
    assert_assembles_to_itself(binary)


@settings(max_examples=30, deadline=None)
@given(st.sampled_from([(16, 10), (32, 23), (64, 52)]), st.data())
def test_assembly_keeps_the_bits_of_floats(format_, data):
    bits, fraction_bits = format_
    largest = (1 << (bits - 1 - fraction_bits)) - 1
    parts = st.tuples(
        st.integers(0, 1),
        st.sampled_from([0, largest]) | st.integers(0, largest),
        st.integers(0, (1 << fraction_bits) - 1),
    )
    spv = SpirvModule()
    emit(spv.globals, grammar.opcode("OpTypeFloat"), [spv.new_id(), bits])
    for sign, exponent, fraction in data.draw(st.lists(parts, min_size=20)):
        value = sign << (bits - 1) | exponent << fraction_bits | fraction
        words = [value & 0xFFFFFFFF, value >> 32][: (bits + 31) // 32]
        emit(spv.globals, grammar.opcode("OpConstant"), [1, spv.new_id(), *words])
    assert_assembles_to_itself(encode(spv))
