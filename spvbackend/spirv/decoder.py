"""Reading a binary from any producer.

The decoder checks form, not meaning: every instruction fits the grammar, and every id is below the
bound and defined exactly once. Time and memory are linear in the size, whatever the header claims.
"""

from __future__ import annotations

import sys
from array import array

from spvbackend.diagnostics import Reject
from spvbackend.light_typing import Boxed, Final
from spvbackend.spirv import grammar
from spvbackend.spirv.encoder import MAGIC, MAX_BOUND, MAX_WORD_COUNT
from spvbackend.spirv.operands import NUMBER, Malformed, Operands, text

MAX_BYTES: Final = 64 << 20
MAX_INSTRUCTIONS: Final = 1 << 21
_HEADER_WORDS: Final = 5
_PLAIN_KINDS: Final = (
    "IdRef", "IdScope", "IdMemorySemantics", "LiteralInteger", "PairIdRefIdRef",
)  # fmt: skip
_EXTENDED: Final = ("OpExtInst", "OpExtInstWithForwardRefsKHR")


class Instruction:
    """A decoded instruction, whose first word is at `offset`.

    `type` and `result` are 0 where it has none. `args` are the other operands, as `Operands` gives
    them, and `kinds` says what each is. `extended` is what an OpExtInst does, if we know its set.
    """

    __slots__ = ("args", "extended", "info", "kinds", "name", "offset", "result", "type")

    def __init__(
        self, info: grammar.Instruction, offset: int, args: list[int], kinds: list[str]
    ) -> None:
        self.info = info
        self.name = info.name
        self.offset = offset
        self.type = 0
        self.result = 0
        self.args = args
        self.kinds = kinds
        self.extended: grammar.Instruction | None = None

    def reject(self, problem: str) -> Reject:
        name = self.name if self.extended is None else self.extended.name
        return Reject(f"word {self.offset}: {name}: {problem}")


class Binary:
    """A decoded module. `defined` gives the instruction that defines each id."""

    __slots__ = ("bound", "defined", "instructions", "version")

    def __init__(self, version: tuple[int, int], bound: int) -> None:
        self.version = version
        self.bound = bound
        self.instructions: list[Instruction] = []
        self.defined: dict[int, Instruction] = {}


def decode(data: bytes) -> Binary:
    """Raises Reject, with the offset of the word at fault, unless `data` is well formed."""
    words = _words(data)
    binary = _header(words)
    forms: dict[int, _Form] = {}
    _check_lengths(words)
    numbers = words.tolist()
    boxed: list[Boxed] = numbers
    end = _HEADER_WORDS
    while end < len(numbers):
        offset, first = end, numbers[end]
        end += first >> 16
        form = forms.get(boxed[offset]) or forms.setdefault(first, _Form(first & 0xFFFF))
        start = offset + form.head
        args = numbers[start:end]
        inst = Instruction(form.info, offset, args, form.kinds)
        if form.has_type:
            inst.type = numbers[offset + 1]
        if not form.kinds:
            _find_kinds(binary, inst, form)
        if form.has_result:
            _define(binary, inst, boxed[start - 1])
        binary.instructions.append(inst)
    _check_ids(binary)
    return binary


def _check_lengths(words: array[int]) -> None:
    """This comes first, so that corruption costs little memory."""
    sound = [-1] * 256  # first words that have passed, each at its low byte
    offset, end, count = _HEADER_WORDS, len(words), 0
    while offset < end:
        first = words[offset]
        if sound[first & 0xFF] != first or offset + (first >> 16) > end:
            _check_first_word(first, offset, end)
            sound[first & 0xFF] = first
        if count == MAX_INSTRUCTIONS:
            raise Reject(f"word {offset}: more instructions than the limit of {MAX_INSTRUCTIONS}")
        count += 1
        offset += first >> 16


def _check_first_word(first: int, offset: int, end: int) -> None:
    info, count = grammar.find_opcode(first & 0xFFFF), first >> 16
    if info is None:
        raise Reject(f"word {offset}: unknown opcode {first & 0xFFFF}")
    if count < 1 + int(info.has_type) + int(info.has_result):
        problem = f"a word count of {count} is too small"
    elif offset + count > end:
        problem = f"the binary is truncated: {offset + count - end} word(s) are missing"
    else:
        return
    raise Instruction(info, offset, [], []).reject(problem)


class _Form:
    """What the instructions of one opcode and length share. `head` words precede the operands.

    The first `plain` operands have no say in the kinds of the rest. That is -1 if other
    instructions have a say: a type, or an extended instruction set. `shapes` gives the kinds by
    the rest, and `kinds` is the one shape once it is known that there is no rest. `models` has an
    OpConstant for each type, or an OpExtInst for each set and number whose operands are all ids.
    """

    __slots__ = ("has_result", "has_type", "head", "info", "kinds", "models", "plain", "shapes")

    def __init__(self, opcode: int) -> None:
        info = grammar.find_opcode(opcode)
        assert info is not None
        self.info = info
        self.has_type, self.has_result = info.has_type, info.has_result
        self.head = 1 + int(info.has_type) + int(info.has_result)
        others = [at for at, it in enumerate(info.operands) if it.kind not in _PLAIN_KINDS]
        depends = info.name in _EXTENDED or _has_numbers(info)
        self.plain = -1 if depends else min(others, default=MAX_WORD_COUNT)
        self.shapes: dict[tuple[int, ...], list[str]] = {}
        self.kinds: list[str] = []
        self.models: dict[tuple[int, ...], Instruction] = {}


def _find_kinds(binary: Binary, inst: Instruction, form: _Form) -> None:
    if form.plain < 0:
        _split_as_before(binary, inst, form)
        return
    count, rest = len(inst.args), tuple(inst.args[form.plain :])
    shape = form.shapes.get(rest)
    if shape is not None:
        inst.kinds = shape
        return
    _split(binary, inst)
    if len(inst.args) == count:
        form.shapes[rest] = inst.kinds
        if not rest:
            form.kinds = inst.kinds


def _split_as_before(binary: Binary, inst: Instruction, form: _Form) -> None:
    is_extended, count = inst.name in _EXTENDED, len(inst.args)
    key = tuple(inst.args[:2]) if is_extended else (inst.type,)
    model = form.models.get(key)
    if model is not None:
        inst.kinds, inst.extended = model.kinds, model.extended
        return
    _split(binary, inst)
    has_only_ids = is_extended and all([kind == "IdRef" for kind in inst.kinds[2:]])
    if len(inst.args) == count and (has_only_ids or inst.name == "OpConstant"):
        form.models[key] = inst


def _has_numbers(info: grammar.Instruction) -> bool:
    return info.name == "OpSwitch" or any(operand.kind == NUMBER for operand in info.operands)


def _words(data: bytes) -> array[int]:
    if len(data) > MAX_BYTES:
        raise Reject(f"the binary is larger than the limit of {MAX_BYTES >> 20} MiB")
    if data[:4] not in (MAGIC.to_bytes(4, "little"), MAGIC.to_bytes(4, "big")):
        raise Reject("word 0: not a SPIR-V binary: it does not start with the magic number")
    if len(data) % 4 or len(data) < 4 * _HEADER_WORDS:
        where = "a word" if len(data) % 4 else "the header"
        raise Reject(f"word {len(data) // 4}: the binary is truncated in the middle of {where}")
    words = array("I", data)
    if data[:4] != MAGIC.to_bytes(4, sys.byteorder):
        words.byteswap()
    return words


def _header(words: array[int]) -> Binary:
    version = (words[1] >> 16, words[1] >> 8 & 0xFF)
    if not (1, 0) <= version <= (1, 6):
        raise Reject(f"word 1: unknown SPIR-V version {version[0]}.{version[1]}")
    if not 0 < words[3] <= MAX_BOUND:
        raise Reject(f"word 3: the id bound {words[3]} is not between 1 and {MAX_BOUND}")
    return Binary(version, words[3])


def _split(binary: Binary, inst: Instruction) -> None:
    expected = inst.info.operands
    if inst.name in _EXTENDED and len(inst.args) >= 2:
        imported = binary.defined.get(inst.args[0])
        if imported is None or imported.name != "OpExtInstImport":
            raise inst.reject(f"%{inst.args[0]} is not an imported instruction set")
        ext_set = text(imported.args[0])
        inst.extended = grammar.find_opcode(inst.args[1], ext_set) if ext_set else None
        # Later revisions of a non-semantic set add operands, which are always ids.
        if inst.extended is not None and not ext_set.startswith("NonSemantic."):
            expected = expected[:2] + inst.extended.operands
    try:
        operands = Operands(expected, inst.args, _number_width(binary, inst))
    except Malformed as error:
        raise inst.reject(str(error)) from None
    inst.args, inst.kinds = operands.values, operands.kinds


def number_type(binary: Binary, inst: Instruction) -> Instruction:
    """The OpTypeInt or OpTypeFloat of the numbers in a constant or an OpSwitch."""
    selector = binary.defined.get(inst.args[0]) if inst.args and not inst.info.has_type else None
    found = binary.defined.get(inst.type if selector is None else selector.type)
    if found is None or found.name not in ("OpTypeInt", "OpTypeFloat") or not found.args[0]:
        raise inst.reject("its literals have no integer or floating-point type")
    return found


def _number_width(binary: Binary, inst: Instruction) -> int:
    return (number_type(binary, inst).args[0] + 31) // 32 if _has_numbers(inst.info) else 1


def _define(binary: Binary, inst: Instruction, result: Boxed) -> None:
    inst.result = result
    if not 0 < inst.result < binary.bound:
        raise inst.reject(f"the id %{result} is outside the bound of {binary.bound}")
    first = binary.defined.setdefault(result, inst)
    if first is not inst:
        raise inst.reject(f"%{result} is already defined at word {first.offset}")


def _check_ids(binary: Binary) -> None:
    defined = binary.defined
    for inst in binary.instructions:
        if inst.type not in defined and inst.info.has_type:
            raise inst.reject(f"the id %{inst.type} is not defined")
        args: list[Boxed] = inst.args
        index = 0
        for value in args:
            if value not in defined and inst.kinds[index].startswith("Id"):
                raise inst.reject(f"the id %{value} is not defined")
            index += 1
