"""Subgroup instructions, from the few that a device reads."""

from __future__ import annotations

from typing import Final

from spvbackend.devices.quirks.editor import Editor, Op
from spvbackend.devices.quirks.registry import rule
from spvbackend.spirv import grammar

_GROUP: Final = "OpGroupNonUniform"
_REDUCE: Final = grammar.value("GroupOperation", "Reduce")
_EXCLUSIVE: Final = grammar.value("GroupOperation", "ExclusiveScan")
_INCLUSIVE: Final = grammar.value("GroupOperation", "InclusiveScan")


def _builtin(e: Editor, name: str) -> int:
    """Load an input of one word, which is added to the entry points if it is not there."""
    wanted = [grammar.value("BuiltIn", name)]
    found = [id_ for (id_, _), marks in e.decorations().items() if marks.get("BuiltIn") == wanted]
    storage = grammar.value("StorageClass", "Input")
    if not found:
        pointer = e.declare("OpTypePointer", 0, storage, e.integer())
        found.append(e.declare_new("OpVariable", pointer, storage))
        e.decorate(found[0], "BuiltIn", *wanted)
        fragment = grammar.value("ExecutionModel", "Fragment")
        if any(entry.args[0] == fragment for entry in e.sections["entry_points"]):
            e.decorate(found[0], "Flat")
    for entry in e.sections["entry_points"]:
        if found[0] not in entry.args[2:]:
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
    word = e.integer()
    end = _builtin(e, "SubgroupSize" if operation == _REDUCE else "SubgroupLocalInvocationId")
    if operation == _INCLUSIVE:
        end = e.emit("OpIAdd", word, end, e.const(word, 1))
    total = zero = e.const(word, 0)
    for index, bits in enumerate(e.lanes_of(ballot)):
        first = e.const(word, 32 * index)
        within = e.emit("GLSL.std.450/UClamp", word, end, first, e.const(word, 32 * index + 32))
        kept = e.emit("OpBitFieldUExtract", word, bits, zero, e.emit("OpISub", word, within, first))
        total = e.emit("OpIAdd", word, total, e.emit("OpBitCount", word, kept))
    return total


@rule("no-logical-reductions")
def logic_on_words(e: Editor, op: Op) -> int:
    """A logical operation is the bitwise one on 0 and 1."""
    words = e.integer(32, e.lanes(op.type))
    bits = e.emit("OpSelect", words, op.args[2], e.const(words, 1), e.const(words, 0))
    result = e.emit(op.name.replace("Logical", "Bitwise"), words, *op.args[:2], bits, *op.args[3:])
    return e.emit("OpINotEqual", op.type, result, e.const(words, 0))


@rule("few-scans")
def refuse_scan(e: Editor, op: Op) -> None:
    if op.args[1] != _REDUCE:
        raise e.refuse(op, "its only subgroup scans are sums and products")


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
