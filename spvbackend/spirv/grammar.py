"""Looking things up in the SPIR-V grammar.

    instruction("OpIAdd").opcode                 128
    instruction("GLSL.std.450/Sqrt").ext_set     "GLSL.std.450"
    instruction("OpLoad").operands[1].kind       "MemoryAccess"
    value("MemoryAccess", "Volatile|Aligned")    3
    spell("StorageClass", 12)                    "StorageBuffer"

The tables are texts of lines `|Name|Alias|=number;...`. A line is searched for and decoded when it
is first asked for, so that importing costs almost nothing.

A `find_` function returns None for what it does not know; the others raise KeyError.
"""

from functools import cache, lru_cache

from spvbackend.tables import grammar as table


class Operand:
    """`quantifier` is "" for exactly one, "?" for one or none, and "*" for any number."""

    __slots__ = ("kind", "name", "quantifier")

    def __init__(self, kind: str, quantifier: str, name: str) -> None:
        self.kind = kind
        self.quantifier = quantifier
        self.name = name


class Availability:
    """What an instruction or an enumerant needs.

    Any one of `capabilities` will do; for a capability, they are the ones that it implies. Below
    `version`, any one of `extensions` is needed. `version` is None for what is in no core version,
    and `last_version` for what has not been removed.
    """

    __slots__ = ("_key", "capabilities", "extensions", "last_version", "version")

    def __init__(
        self,
        capabilities: tuple[str, ...],
        extensions: tuple[str, ...],
        version: tuple[int, int] | None,
        last_version: tuple[int, int] | None,
    ) -> None:
        self.capabilities = capabilities
        self.extensions = extensions
        self.version = version
        self.last_version = last_version
        self._key = f"{capabilities} {extensions} {version} {last_version}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Availability) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)


class Instruction:
    """A core instruction, or one of the extended set `ext_set`, whose name is then `SET/name`.

    `operands` leaves out the result type and the result. `group` is the grammar's class, such as
    "Arithmetic" or "Atomic".
    """

    __slots__ = (
        "ext_set", "group", "has_result", "has_type", "name", "needs", "opcode", "operands",
    )  # fmt: skip

    def __init__(
        self,
        name: str,
        opcode: int,
        ext_set: str,
        group: str,
        has_type: bool,
        has_result: bool,
        operands: tuple[Operand, ...],
        needs: Availability,
    ) -> None:
        self.name = name
        self.opcode = opcode
        self.ext_set = ext_set
        self.group = group
        self.has_type = has_type
        self.has_result = has_result
        self.operands = operands
        self.needs = needs


class Enumerant:
    """A value of an enumeration, or one bit of a mask. `parameters` follow it in an instruction."""

    __slots__ = ("name", "needs", "parameters", "value")

    def __init__(
        self, name: str, value: int, parameters: tuple[Operand, ...], needs: Availability
    ) -> None:
        self.name = name
        self.value = value
        self.parameters = parameters
        self.needs = needs


def _operands(text: str) -> tuple[Operand, ...]:
    operands = []
    for item in _items(text):
        quantified, _, name = item.partition(" ")
        kind = quantified.rstrip("?*")
        operands.append(Operand(kind, quantified[len(kind) :], name))
    return tuple(operands)


def _items(text: str) -> tuple[str, ...]:
    return tuple(text.split(",")) if text else ()


@cache
def _availability(capabilities: str, extensions: str, first: str, last: str) -> Availability:
    return Availability(
        _items(capabilities),
        _items(extensions),
        (1, int(first)) if first else None,
        (1, int(last)) if last else None,
    )


def _line(text: str, key: str) -> str:
    """The line that holds `key`, or ""."""
    at = text.find(key)
    return "" if at < 0 else text[text.rfind("\n", 0, at) + 1 : text.index("\n", at)]


def _line_named(text: str, name: str) -> str:
    return _line(text, f"|{name}|") if name.replace("_", "a").isalnum() else ""


def _names(line: str) -> list[str]:
    return line[1 : line.index("|=")].split("|")


def _number(line: str) -> int:
    return int(line[line.index("|=") + 2 : line.index(";")])


@cache
def _instruction(ext_set: str, line: str) -> Instruction:
    fields = line.split(";")
    operands = _operands(fields[1])
    kinds = [operand.kind for operand in operands]
    typed, result = "IdResultType" in kinds, "IdResult" in kinds
    return Instruction(
        _in_set(ext_set, _names(line)[0]),
        _number(line),
        ext_set,
        fields[6],
        typed or bool(ext_set),
        result or bool(ext_set),
        operands[int(typed) + int(result) :],
        _availability(*fields[2:6]),
    )


def _in_set(ext_set: str, name: str) -> str:
    return f"{ext_set}/{name}" if ext_set else name


@cache
def instruction(name: str) -> Instruction:
    """The instruction `OpName` (or an alias, such as `OpSDotKHR`) or `SET/name`."""
    found = find_instruction(name)
    if found is None:
        raise KeyError(name)
    return found


@lru_cache(maxsize=4096)
def find_instruction(name: str) -> Instruction | None:
    ext_set, _, bare = name.rpartition("/")
    line = "" if name[:1] == "/" else _line_named(table.INSTRUCTIONS.get(ext_set, ""), bare)
    return _instruction(ext_set, line) if line else None


@cache
def opcode(name: str) -> int:
    """The opcode of an instruction, or its number in its extended set."""
    return instruction(name).opcode


@lru_cache(maxsize=4096)
def find_opcode(number: int, ext_set: str = "") -> Instruction | None:
    """The core instruction with an opcode, or the one with that number in an extended set."""
    line = _line(table.INSTRUCTIONS.get(ext_set, ""), f"|={number};")
    return _instruction(ext_set, line) if line else None


def instruction_names() -> list[str]:
    """The name of every instruction, core and extended, and then every alias."""
    lines = [(key, line) for key, text in table.INSTRUCTIONS.items() for line in text.splitlines()]
    names = [_in_set(ext_set, _names(line)[0]) for ext_set, line in lines]
    return names + [alias for _, line in lines for alias in _names(line)[1:]]


def category(kind: str) -> str:
    """What an operand kind is: "Id", "Literal", "ValueEnum", "BitEnum" or "Composite"."""
    return table.CATEGORIES[kind]


def bases(kind: str) -> tuple[str, ...]:
    """The kinds that a "Composite" kind, such as `PairIdRefIdRef`, is made of."""
    return table.BASES[kind]


@cache
def _enumerant(line: str) -> Enumerant:
    fields = line.split(";")
    needs = _availability(*fields[2:])
    return Enumerant(_names(line)[0], _number(line), _operands(fields[1]), needs)


@cache
def enumerant(kind: str, name: str) -> Enumerant:
    """The enumerant of a kind with a name or an alias."""
    found = find_enumerant(kind, name)
    if found is None:
        raise KeyError(name)
    return found


@lru_cache(maxsize=4096)
def find_enumerant(kind: str, name: str) -> Enumerant | None:
    line = _line_named(table.ENUMERANTS[kind], name)
    return _enumerant(line) if line else None


@lru_cache(maxsize=4096)
def find_value(kind: str, number: int) -> Enumerant | None:
    """The enumerant of a kind with a value. For a mask, that is one bit, or none."""
    line = _line(table.ENUMERANTS[kind], f"|={number};")
    return _enumerant(line) if line else None


def find_values(kind: str, number: int) -> list[Enumerant] | None:
    """The enumerants in an operand: one, or for a mask one for each set bit, lowest first."""
    numbers = [number]
    if table.CATEGORIES[kind] == "BitEnum":
        numbers = [1 << bit for bit in range(number.bit_length()) if number >> bit & 1]
    found = [each for one in numbers if (each := find_value(kind, one)) is not None]
    return found if len(found) == len(numbers) else None


def enumerant_names(kind: str) -> list[str]:
    """Every name and alias of a kind."""
    return [name for line in table.ENUMERANTS[kind].splitlines() for name in _names(line)]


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
