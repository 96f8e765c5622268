"""The debug records of variables whose memory becomes values.

#dbg_declare(ptr %a, !v, !DIExpression())
store i32 %x, ptr %a.second    =>    #dbg_value(i32 %x, !v, !DIExpression(fragment, 32, 32))
"""

from __future__ import annotations

from spvbackend.ir import ops
from spvbackend.ir.debug_records import (
    DECLARE,
    FRAGMENT,
    described,
    expression,
    operations,
    records_in,
    value_record,
)
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.rewrite import phis
from spvbackend.ir.values import Block, Function, Inst, Value


def describe_promoted(
    fn: Function,
    layout: DataLayout,
    accesses: dict[Inst, tuple[Inst, int]],
    joins: dict[Block, list[tuple[Inst, Inst, int]]],
) -> None:
    """Put a record at each store and for each phi, in the place of the allocas' declarations.

    `accesses` gives the alloca and the offset of each one that is about to go, and `joins` those
    of the phis that each block is about to get.
    """
    declared: dict[Value | None, list[Inst]] = {alloca: [] for alloca, _ in accesses.values()}
    for record in records_in(fn.blocks):
        if record.op is DECLARE and described(record) in declared:
            declared[described(record)].append(record)
    gone = {record for records in declared.values() for record in records}

    def assign(value: Value, alloca: Inst, offset: int) -> list[Inst]:
        size = layout.store_size(value.type)
        is_whole = not offset and size == layout.store_size(alloca.elem)
        made = [_assignment(it, value, 8 * offset, 8 * size, is_whole) for it in declared[alloca]]
        return [record for record in made if record is not None]

    for block in fn.blocks if gone else []:
        insts = phis(block)
        rest = block.insts[len(insts) :]
        for phi, alloca, offset in joins.get(block, []):
            insts += assign(phi, alloca, offset)
        for inst in rest:
            if inst not in gone:
                insts.append(inst)
            if inst.op is ops.STORE and inst in accesses:
                insts += assign(inst.args[0], *accesses[inst])
        block.insts = insts


def _assignment(declare: Inst, value: Value, offset: int, size: int, is_whole: bool) -> Inst | None:
    """None if the alloca is not simply the variable, or a fragment of it."""
    words = operations(declare)
    if len(words) == 3 and words[0] == FRAGMENT and words[1].isdecimal() and len(words[1]) < 11:
        offset, is_whole = offset + int(words[1]), False
    elif words:
        return None
    part = expression([] if is_whole else [FRAGMENT, str(offset), str(size)])
    return value_record(value, declare.args[1], part, declare.line)
