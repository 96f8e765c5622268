"""Debug records, which say where a variable of the source is. They are kept only for `-g`.

    #dbg_declare(ptr %a, !variable, !DIExpression(), !location)     it lives at this address
    #dbg_value(i32 %x, !variable, !DIExpression(), !location)       from here on it has this value

A record is an instruction whose three operands are metadata, and whose line gives its location. As
in LLVM, it does not use its value, so it keeps nothing alive and stops no rewrite. It follows the
value's forwarding pointers. Where the value is gone, or no longer dominates the record, the
variable is reported as optimized out.
"""

from __future__ import annotations

from spvbackend.ir import budget, ops, syntax, types
from spvbackend.ir.annotations import HAS_RECORDS
from spvbackend.ir.rewrite import resolve
from spvbackend.ir.values import Block, Function, Inst, MDNode, Module, Value
from spvbackend.light_typing import Final

DECLARE: Final = ops.DBG_DECLARE
VALUE: Final = ops.DBG_VALUE
RECORDS: Final = frozenset((DECLARE, VALUE))

FRAGMENT: Final = "DW_OP_LLVM_fragment"
# After `DW_OP_constu, N`, clang's way to name the address space, which a storage class says anyway.
_IN_SPACE: Final = ["DW_OP_swap", "DW_OP_xderef"]
_CASTS: Final = (ops.BITCAST, ops.ADDRSPACECAST)


def value_record(value: Value, variable: Value, expression: Value, line: int) -> Inst:
    budget.current().spend(1, line)
    return Inst(VALUE, types.VOID, [_wrapped(value), variable, expression], line)


def _wrapped(value: Value) -> MDNode:
    return MDNode([value], syntax.VALUE_NODE)


def note_records(fn: Function) -> None:
    """Mark a function that holds records, so that passes need not look for them in the others."""
    if HAS_RECORDS not in fn.attrs:
        fn.attrs = {**fn.attrs, HAS_RECORDS: ""}


def records_in(blocks: list[Block]) -> list[Inst]:
    return [inst for block in blocks for inst in block.insts if inst.op in RECORDS]


def described(inst: Inst) -> Value | None:
    """The value of a record, or the address behind its casts. None if it has no single one."""
    node = inst.args[0]
    held = node.operands[0] if isinstance(node, MDNode) and node.kind == syntax.VALUE_NODE else None
    value = None if held is None else resolve(held)
    if inst.op is DECLARE and isinstance(value, Inst) and value.op in _CASTS:
        return resolve(value.args[0])
    return value


def redirect_records(blocks: list[Block], values: dict[Value, Value]) -> None:
    """Make the records describe what `values` has in the place of their values."""
    for inst in records_in(blocks):
        value = described(inst)
        if value is not None and value in values:
            inst.args[0] = _wrapped(values[value])


def operations(inst: Inst) -> list[str]:
    """The words of a record's expression."""
    node = inst.args[2]
    text = node.fields.get("operations") if isinstance(node, MDNode) else None
    words = text.replace(",", " ").split() if isinstance(text, str) else []
    return words[4:] if words[:1] == ["DW_OP_constu"] and words[2:4] == _IN_SPACE else words


def expression(words: list[str]) -> MDNode:
    node = MDNode([], "DIExpression")
    node.fields["operations"] = ", ".join(words)
    return node


def drop_records(module: Module) -> None:
    for fn in [fn for fn in module.functions if HAS_RECORDS in fn.attrs]:
        fn.attrs = {key: value for key, value in fn.attrs.items() if key != HAS_RECORDS}
        for block in fn.blocks:
            block.insts = [inst for inst in block.insts if inst.op not in RECORDS]
