"""Looking things up in the SPIR-V grammar.

    instruction("OpIAdd").opcode                 128
    instruction("GLSL.std.450/Sqrt").ext_set     "GLSL.std.450"
    instruction("OpLoad").operands[1]            Operand("MemoryAccess", "?", "")
    value("MemoryAccess", "Volatile|Aligned")    3
    spell("StorageClass", 12)                    "StorageBuffer"

The tables hold rows of text, decoded when first asked for, so that importing costs almost nothing.
A `find_` function returns None for what it does not know; the others raise KeyError.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from spvbackend.tables import grammar as table


class Operand(NamedTuple):
    """`quantifier` is "" for exactly one, "?" for one or none, and "*" for any number."""

    kind: str
    quantifier: str
    name: str


class Availability(NamedTuple):
    """What an instruction or an enumerant needs.

    Any one of `capabilities` will do; for a capability, they are the ones that it implies. Below
    `version`, any one of `extensions` is needed. `version` is None for what is in no core version,
    and `last_version` for what has not been removed.
    """

    capabilities: tuple[str, ...]
    extensions: tuple[str, ...]
    version: tuple[int, int] | None
    last_version: tuple[int, int] | None


class Instruction(NamedTuple):
    """A core instruction, or one of the extended set `ext_set`, whose name is then `SET/name`.

    `operands` leaves out the result type and the result. `group` is the grammar's class, such as
    "Arithmetic" or "Atomic".
    """

    name: str
    opcode: int
    ext_set: str
    group: str
    has_type: bool
    has_result: bool
    operands: tuple[Operand, ...]
    needs: Availability


class Enumerant(NamedTuple):
    """A value of an enumeration, or one bit of a mask. `parameters` follow it in an instruction."""

    name: str
    value: int
    parameters: tuple[Operand, ...]
    needs: Availability


def _operands(text: str) -> tuple[Operand, ...]:
    operands = []
    for item in _items(text):
        quantified, _, name = item.partition(" ")
        kind = quantified.rstrip("?*")
        operands.append(Operand(kind, quantified[len(kind) :], name))
    return tuple(operands)


def _items(text: str) -> tuple[str, ...]:
    return tuple(text.split(",")) if text else ()


def _availability(fields: list[str]) -> Availability:
    capabilities, extensions, first, last = fields
    return Availability(
        _items(capabilities),
        _items(extensions),
        (1, int(first)) if first else None,
        (1, int(last)) if last else None,
    )


@cache
def instruction(name: str) -> Instruction:
    """The instruction `OpName` (or an alias, such as `OpSDotKHR`) or `SET/name`."""
    name = table.ALIASES.get(name, name)
    fields = table.INSTRUCTIONS[name].split(";")
    operands = _operands(fields[2])
    ext_set = name.rpartition("/")[0]
    kinds = [operand.kind for operand in operands]
    typed, result = "IdResultType" in kinds, "IdResult" in kinds
    return Instruction(
        name,
        int(fields[1]),
        ext_set,
        fields[0],
        typed or bool(ext_set),
        result or bool(ext_set),
        operands[int(typed) + int(result) :],
        _availability(fields[3:]),
    )


def find_instruction(name: str) -> Instruction | None:
    return instruction(name) if name in table.INSTRUCTIONS or name in table.ALIASES else None


@cache
def opcode(name: str) -> int:
    """The opcode of an instruction, or its number in its extended set."""
    return int(table.INSTRUCTIONS[table.ALIASES.get(name, name)].split(";", 2)[1])


def find_opcode(number: int, ext_set: str = "") -> Instruction | None:
    """The core instruction with an opcode, or the one with that number in an extended set."""
    name = (_extended_opcodes(ext_set) if ext_set else table.OPCODES).get(number)
    return None if name is None else instruction(name)


@lru_cache(maxsize=16)
def _extended_opcodes(ext_set: str) -> dict[int, str]:
    prefix = ext_set + "/"
    return {opcode(name): name for name in table.INSTRUCTIONS if name.startswith(prefix)}


def instruction_names() -> list[str]:
    """The name of every instruction, core and extended, and every alias."""
    return [*table.INSTRUCTIONS, *table.ALIASES]


def category(kind: str) -> str:
    """What an operand kind is: "Id", "Literal", "ValueEnum", "BitEnum" or "Composite"."""
    return table.CATEGORIES[kind]


def bases(kind: str) -> tuple[str, ...]:
    """The kinds that a "Composite" kind, such as `PairIdRefIdRef`, is made of."""
    return table.BASES[kind]


@cache
def _rows_by_name(kind: str) -> dict[str, str]:
    rows = table.ENUMERANTS[kind].split("\n")
    return {name: row for row in rows for name in row[: row.index(";")].split(",")}


@cache
def _rows_by_value(kind: str) -> dict[int, str]:
    return {int(row.split(";", 2)[1]): row for row in table.ENUMERANTS[kind].split("\n")}


@cache
def _enumerant(row: str) -> Enumerant:
    fields = row.split(";")
    name = fields[0].partition(",")[0]
    return Enumerant(name, int(fields[1]), _operands(fields[2]), _availability(fields[3:]))


@cache
def enumerant(kind: str, name: str) -> Enumerant:
    """The enumerant of a kind with a name or an alias."""
    return _enumerant(_rows_by_name(kind)[name])


def find_enumerant(kind: str, name: str) -> Enumerant | None:
    row = _rows_by_name(kind).get(name)
    return None if row is None else _enumerant(row)


def find_value(kind: str, number: int) -> Enumerant | None:
    """The enumerant of a kind with a value. For a mask, that is one bit, or none."""
    row = _rows_by_value(kind).get(number)
    return None if row is None else _enumerant(row)


def find_values(kind: str, number: int) -> list[Enumerant] | None:
    """The enumerants in an operand: one, or for a mask one for each set bit, lowest first."""
    numbers = [number]
    if table.CATEGORIES[kind] == "BitEnum":
        numbers = [1 << bit for bit in range(number.bit_length()) if number >> bit & 1]
    rows = _rows_by_value(kind)
    found = [_enumerant(rows[each]) for each in numbers if each in rows]
    return found if len(found) == len(numbers) else None


def enumerant_names(kind: str) -> list[str]:
    """Every name and alias of a kind."""
    return list(_rows_by_name(kind))


@cache
def value(kind: str, names: str) -> int:
    """The value of an enumerant, or of a mask whose names are joined with "|"."""
    number = 0
    for name in names.split("|"):
        number |= enumerant(kind, name).value
    return number


def spell(kind: str, number: int) -> str:
    """The inverse of `value`. What has no name is spelt as a number."""
    found = find_values(kind, number) if number else None
    if found is not None:
        return "|".join([each.name for each in found])
    single = find_value(kind, number)
    return str(number) if single is None else single.name


@cache
def extension_names() -> frozenset[str]:
    """Every extension that the grammar, LLVM 22 or LLVM 23 knows."""
    return frozenset(table.EXTENSIONS.split())
