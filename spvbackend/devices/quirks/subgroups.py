"""Subgroup instructions, from the few that a device reads."""

from __future__ import annotations

from typing import Final

from spvbackend.devices.quirks.editor import Editor, Op
from spvbackend.devices.quirks.registry import rule, step
from spvbackend.spirv import grammar

_GROUP: Final = "OpGroupNonUniform"
_REDUCE: Final = grammar.value("GroupOperation", "Reduce")
_EXCLUSIVE: Final = grammar.value("GroupOperation", "ExclusiveScan")
_INCLUSIVE: Final = grammar.value("GroupOperation", "InclusiveScan")


def _builtin_variables(e: Editor, name: str) -> list[int]:
    wanted = [grammar.value("BuiltIn", name)]
    return [id_ for (id_, _), marks in e.decorations().items() if marks.get("BuiltIn") == wanted]


def _builtin(e: Editor, name: str) -> int:
    """Load an input of one word, which is added to the entry points if it is not there."""
    found, storage = _builtin_variables(e, name), grammar.value("StorageClass", "Input")
    if not found:
        pointer = e.declare("OpTypePointer", 0, storage, e.integer())
        found.append(e.declare_new("OpVariable", pointer, storage))
        e.decorate(found[0], "BuiltIn", grammar.value("BuiltIn", name))
        fragment = grammar.value("ExecutionModel", "Fragment")
        if any(entry.args[0] == fragment for entry in e.sections["entry_points"]):
            e.decorate(found[0], "Flat")
    for entry in e.sections["entry_points"]:
        if found[0] not in entry.args[entry.interface]:
            entry.args.append(found[0])
    return e.emit("OpLoad", e.integer(), found[0])


@rule("no-elect")
def elect_by_scan(e: Editor, op: Op) -> int:
    """The elected invocation is the one with no active invocation before it."""
    word = e.integer()
    before = e.emit(_GROUP + "IAdd", word, op.args[0], _EXCLUSIVE, e.const(word, 1))
    return e.emit("OpIEqual", op.type, before, e.const(word, 0))


@rule("no-all-equal")
def all_equal_to_first(e: Editor, op: Op) -> int:
    scope, x = op.args
    ty = e.type_of(x)
    names = {"OpTypeInt": "OpIEqual", "OpTypeFloat": "OpFOrdEqual", "OpTypeBool": "OpLogicalEqual"}
    first = e.emit(_GROUP + "BroadcastFirst", ty, scope, x)
    same = e.emit(names[e.kind(e.scalar(ty))], e.boolean(e.lanes(ty)), x, first)
    if e.lanes(ty) > 1:
        same = e.emit("OpAll", op.type, same)
    return e.emit(_GROUP + "All", op.type, scope, same)


@rule("no-ballot-count")
def count_by_words(e: Editor, op: Op) -> int:
    """The sum of the bit counts of the four words, each cut off at the last lane that counts."""
    _, operation, ballot = op.args
    end = _builtin(e, "SubgroupSize" if operation == _REDUCE else "SubgroupLocalInvocationId")
    if operation == _INCLUSIVE:
        end = e.emit("OpIAdd", e.integer(), end, e.const(e.integer(), 1))
    return _count_below(e, e.lanes_of(ballot), end)


def _count_below(e: Editor, ballot: list[int], end: int) -> int:
    word = e.integer()
    total = zero = e.const(word, 0)
    for index, bits in enumerate(ballot):
        first = e.const(word, 32 * index)
        within = e.emit("GLSL.std.450/UClamp", word, end, first, e.const(word, 32 * index + 32))
        kept = e.emit("OpBitFieldUExtract", word, bits, zero, e.emit("OpISub", word, within, first))
        total = e.emit("OpIAdd", word, total, e.emit("OpBitCount", word, kept))
    return total


@step("lane-ids-in-one-dimension")
def lane_from_ballot(e: Editor, _: tuple[str, ...]) -> None:
    """A lane is the last with as many active lanes below it as a scan counts, found by halving."""
    size = grammar.value("ExecutionMode", "LocalSize")
    if all(op.args[1] != size or op.args[3:] == [1, 1] for op in e.sections["execution_modes"]):
        return
    for variable in _builtin_variables(e, "SubgroupId"):
        raise e.refuse(e.defined[variable], "it has SubgroupId only in one-dimensional workgroups")
    variables = _builtin_variables(e, "SubgroupLocalInvocationId")

    def lane(e: Editor, op: Op) -> int | None:
        if op.args[0] not in variables:
            return None
        word, flag = e.integer(), e.boolean()
        scope = e.const(word, grammar.value("Scope", "Subgroup"))
        active = e.emit(
            _GROUP + "Ballot", e.vector(word, 4), scope, e.declare("OpConstantTrue", flag)
        )
        rank = e.emit(_GROUP + "IAdd", word, scope, _EXCLUSIVE, e.const(word, 1))
        ballot, found = e.lanes_of(active), e.const(word, 0)
        for bit in reversed(range(7)):
            tried = e.emit("OpBitwiseOr", word, found, e.const(word, 1 << bit))
            fits = e.emit("OpULessThanEqual", flag, _count_below(e, ballot, tried), rank)
            found = e.emit("OpSelect", word, fits, tried, found)
        return found

    e.rewrite({"OpLoad": [lane]})
    e.sections["globals"] = [op for op in e.sections["globals"] if op.result not in variables]
    for entry in e.sections["entry_points"]:
        entry.args[entry.interface] = [
            word for word in entry.args[entry.interface] if word not in variables
        ]


@rule("no-logical-reductions")
def logic_on_words(e: Editor, op: Op) -> int:
    """A logical operation is the bitwise one on 0 and 1."""
    words = e.integer(32, e.lanes(op.type))
    bits = e.emit("OpSelect", words, op.args[2], e.const(words, 1), e.const(words, 0))
    result = e.emit(op.name.replace("Logical", "Bitwise"), words, *op.args[:2], bits, *op.args[3:])
    return e.emit("OpINotEqual", op.type, result, e.const(words, 0))


@rule("no-boolean-shuffles")
def shuffle_words(e: Editor, op: Op) -> int | None:
    if e.kind(e.scalar(op.type)) != "OpTypeBool":
        return None
    words = e.integer(32, e.lanes(op.type))
    bits = e.emit("OpSelect", words, op.args[1], e.const(words, 1), e.const(words, 0))
    result = e.emit(op.name, words, op.args[0], bits, *op.args[2:])
    return e.emit("OpINotEqual", op.type, result, e.const(words, 0))


@rule("no-quad-operations")
def quad_by_shuffle(e: Editor, op: Op) -> int:
    """A quad is four lanes from a multiple of four, and direction d swaps with lane xor (d + 1)."""
    scope, x, which = op.args
    word = e.integer()
    if op.name.endswith("Swap"):
        mask = e.const(word, (e.number(which) or 0) + 1)
        return e.emit(_GROUP + "ShuffleXor", op.type, scope, x, mask)
    lane = _builtin(e, "SubgroupLocalInvocationId")
    first = e.emit("OpBitwiseAnd", word, lane, e.const(word, ~3))
    return e.emit(_GROUP + "Shuffle", op.type, scope, x, e.emit("OpIAdd", word, first, which))
