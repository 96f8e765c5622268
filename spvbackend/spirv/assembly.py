"""A binary as assembly, in llc's layout and spelling wherever spirv-as reads that correctly.

spirv-as has no spelling for some literals, such as a name with control characters or a float of an
unusual encoding. Those are written as raw words (`!0x3f80`), as is the rest of their instruction.
"""

from __future__ import annotations

import struct

from spvbackend.light_typing import Final
from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Binary, Instruction, decode, number_type
from spvbackend.spirv.operands import NUMBER, STRING, is_enumeration, text

_COMMENT_COLUMN: Final = 40
_ANY_LANE: Final = 0xFFFFFFFF
# For each width of IEEE float: the struct module's code, and the bits in the fraction.
_IEEE: Final = {16: ("<e", 10), 32: ("<f", 23), 64: ("<d", 52)}


def disassemble(data: bytes) -> str:
    binary = decode(data)
    instructions = binary.instructions
    names = {inst.args[0]: inst.args[1] for inst in instructions if inst.name == "OpName"}
    lines: list[str] = []
    function, first_line, has_body = 0, 0, False
    for inst in instructions:
        lines.append("\t" + format_instruction(binary, inst))
        if inst.name == "OpFunction":
            function, first_line, has_body = inst.result, len(lines) - 1, False
        elif inst.name == "OpLabel":
            has_body = function != 0
        elif inst.name == "OpFunctionEnd" and has_body:
            name = text(names[function]) if function in names else f"%{function}"
            shown = name if name.isprintable() else ascii(name)
            heading = lines[first_line][1:].ljust(_COMMENT_COLUMN - 1)
            lines[first_line] = f"\t{heading} ; -- Begin function {shown}"
            lines.append(" " * _COMMENT_COLUMN + "; -- End function")
            function, has_body = 0, False
    return "\n".join([*lines, ""])


def format_instruction(binary: Binary, inst: Instruction) -> str:
    parts = [f"%{inst.result} = {inst.name}" if inst.result else inst.name]
    if inst.type:
        parts.append(f"%{inst.type}")
    raw = False
    for index, kind in enumerate(inst.kinds):
        value = inst.args[index]
        if kind.startswith("Id"):
            parts.append(f"%{value}")
            continue
        spelt = None if raw else _literal(binary, inst, kind, value)
        if spelt is None:
            raw = True
            spelt = _raw_words(binary, inst, kind, value)
        parts.append(spelt)
    return " ".join(parts)


def _literal(binary: Binary, inst: Instruction, kind: str, value: int) -> str | None:
    if kind == STRING:
        string = text(value)
        if not string.replace("\n", "").replace("\t", "").isprintable():
            return None
        return '"' + string.replace("\\", "\\\\").replace('"', '\\"') + '"'
    if kind == NUMBER:
        return _number(number_type(binary, inst), value)
    if kind == "LiteralFloat":
        return _float(value, 32)
    if kind == "LiteralExtInstInteger" and inst.extended is not None:
        return inst.extended.name.rpartition("/")[2]
    if kind == "LiteralSpecConstantOpInteger":
        operation = grammar.find_opcode(value)
        return None if operation is None else operation.name[len("Op") :]
    if inst.name == "OpVectorShuffle" and value == _ANY_LANE:
        return "0xFFFFFFFF"
    return grammar.spell(kind, value) if is_enumeration(kind) else str(value)


def _raw_words(binary: Binary, inst: Instruction, kind: str, value: int) -> str:
    count = 1
    if kind == STRING:
        count = (value.bit_length() + 7) // 8 // 4 + 1
    elif kind == NUMBER:
        count = (number_type(binary, inst).args[0] + 31) // 32
    words = struct.unpack(f"<{count}I", value.to_bytes(4 * count, "little"))
    return " ".join([f"!{word:#x}" for word in words])


def _number(type_: Instruction, value: int) -> str | None:
    bits = type_.args[0]
    if type_.name == "OpTypeFloat":
        plain = len(type_.args) == 1 and bits in _IEEE and not value >> bits
        return _float(value, bits) if plain else None
    if bits > 64:
        return None
    stored = 32 if bits <= 32 else 64
    if type_.args[1]:
        value -= value >> (stored - 1) << stored
        return str(value) if -(1 << (bits - 1)) <= value < 1 << (bits - 1) else None
    return None if value >> bits else str(value)


def _float(value: int, bits: int) -> str:
    """Decimal, but hexadecimal for subnormals, infinities and NaNs, which keeps their bits."""
    code, fraction_bits = _IEEE[bits]
    number: float = struct.unpack(code, value.to_bytes(bits // 8, "little"))[0]
    largest = (1 << (bits - 1 - fraction_bits)) - 1
    exponent = value >> fraction_bits & largest
    fraction = value & ((1 << fraction_bits) - 1)
    if 0 < exponent < largest or not (exponent or fraction):
        return f"{number:.17g}"
    power = largest // 2 + 1
    if not exponent:
        shift = fraction_bits + 1 - fraction.bit_length()
        fraction = fraction << shift & ((1 << fraction_bits) - 1)
        power = 1 - largest // 2 - shift
    digits = (fraction_bits + 3) // 4
    tail = f".{fraction << (4 * digits - fraction_bits):0{digits}x}".rstrip("0").rstrip(".")
    return f"{'-' if value >> (bits - 1) else ''}0x1{tail}p{power:+d}"
