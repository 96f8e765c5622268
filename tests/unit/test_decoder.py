"""The decoder's errors, and the assembly printer against spirv-as."""

import tracemalloc

import pytest
from support.spirv import assemble, binary_of, instructions_of, words_of

from spvbackend.diagnostics import Reject
from spvbackend.spirv.assembly import disassemble
from spvbackend.spirv.decoder import MAX_BYTES, decode

SOURCE = r"""	OpCapability Kernel
	%1 = OpExtInstImport "OpenCL.std"
	OpMemoryModel Physical64 OpenCL
	OpName %20 "a \"b\" \\ é"
	OpDecorate %20 LinkageAttributes !0x1b61 !0x0
	OpDecorate %22 FPMaxErrorDecorationINTEL 2.5
	%2 = OpTypeInt 64 0
	%3 = OpTypeInt 16 1
	%4 = OpTypeFloat 16
	%5 = OpTypeFloat 32
	%6 = OpTypeFloat 16 BFloat16KHR
	%7 = OpConstant %2 18446744073709551613
	%8 = OpConstant %3 -2
	%9 = OpConstant %4 1.5
	%10 = OpConstant %5 0.10000000149011612
	%11 = OpConstant %5 -0x1.000002p+128
	%12 = OpConstant %5 0x1.8p-148
	%13 = OpConstant %6 !0x3f80
	%14 = OpSpecConstantOp %2 CompositeExtract %7 1
	%15 = OpTypeFunction %5
	%20 = OpFunction %5 Inline|Pure %15     ; -- Begin function a "b" \ é
	%21 = OpLabel
	%22 = OpExtInst %5 %1 vloadn %7 %7 4
	OpStore %7 %22 Volatile|Aligned 4
	OpSwitch %7 %21 4294967296 %21
	OpFunctionEnd
                                        ; -- End function
"""


@pytest.fixture(scope="module")
def binary():
    return assemble(SOURCE, "spv1.6", "--preserve-numeric-ids")


def test_assembly_is_what_was_assembled(binary):
    assert disassemble(binary) == SOURCE


def test_both_byte_orders_are_read(binary):
    assert disassemble(binary_of(words_of(binary), ">")) == SOURCE


def patched(binary, opcode, index, value):
    """The binary with a word of the first instruction of `opcode` replaced, and that offset."""
    words, offset = words_of(binary), 5
    for instruction in instructions_of(binary):
        if instruction[0] & 0xFFFF == opcode:
            words[offset + index] = value
            return binary_of(words), offset
        offset += len(instruction)
    raise AssertionError(f"no opcode {opcode}")


@pytest.mark.parametrize(
    "opcode, index, value, message",
    [
        (62, 0, 62, "OpStore: a word count of 0 is too small"),
        (62, 0, 0xFFFF003E, "OpStore: the binary is truncated"),
        (62, 0, 0x5FFF0, "unknown opcode 65520"),
        (62, 1, 19, "OpStore: the id %19 is not defined"),
        (62, 3, 1 << 30, "OpStore: 1073741824 is not a known MemoryAccess"),
        (62, 3, 1, "OpStore: it has 1 word(s) too many"),
        (248, 1, 2, "OpLabel: %2 is already defined at word"),
        (248, 1, 99, "OpLabel: the id %99 is outside the bound of 23"),
        (43, 1, 1, "OpConstant: its literals have no integer or floating-point type"),
        (11, 4, 0x41414141, "OpExtInstImport: a string has no end"),
        (12, 3, 2, "OpExtInst: %2 is not an imported instruction set"),
    ],
)
def test_error_names_the_word_and_the_instruction(binary, opcode, index, value, message):
    corrupt, offset = patched(binary, opcode, index, value)
    with pytest.raises(Reject) as caught:
        decode(corrupt)
    assert caught.value.message.startswith(f"word {offset}: {message}")


def test_bad_headers(binary):
    words = words_of(binary)
    for data, message in [
        (b"", "word 0: not a SPIR-V binary"),
        (binary[:12], "word 3: .* the header"),
        (binary[:-1], "in the middle of a word"),
        (binary_of([words[0], 0x20000, *words[2:]]), "word 1: unknown SPIR-V version 2.0"),
        (binary_of([*words[:3], 2**32 - 1, *words[4:]]), "word 3: the id bound 4294967295"),
        (binary + bytes(MAX_BYTES), "larger than the limit"),
    ]:
        with pytest.raises(Reject, match=message):
            decode(data)


def test_corruption_at_the_end_of_a_large_binary_costs_little_memory(binary):
    nops = binary_of([1 << 16]) * 300_000
    data = binary[:20] + nops + bytes(4)
    tracemalloc.start()
    with pytest.raises(Reject, match="word 300005: OpNop: a word count of 0"):
        decode(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3 * len(data)
    with pytest.raises(Reject, match="more instructions than the limit"):
        decode(binary[:20] + nops * 7)
