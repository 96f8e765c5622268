"""Replacing instructions, by forwarding pointers and one walk over the function."""

from __future__ import annotations

from collections.abc import Callable

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.ops import Op
from spvbackend.ir.values import Block, Function, Inst, Value
from spvbackend.light_typing import Final

# Emits what stands for an instruction and returns its value, or returns None to keep it.
# An instruction without a result is replaced by returning any other value, such as `GONE`.
Rule = Callable[[Builder, Inst], Value | None]
GONE: Final = constants.undef(types.VOID)


def resolve(value: Value) -> Value:
    """The value at the end of the forwarding pointers, which are shortened on the way."""
    end = value.forward
    if end is None:
        return value
    while (following := end.forward) is not None:
        end = following
    while (following := value.forward) is not end and following is not None:
        value.forward = end
        value = following
    return end


def resolve_operands(inst: Inst) -> None:
    for arg in inst.args:
        if arg.forward is not None:
            inst.args = [resolve(item) for item in inst.args]
            break
    if inst.token is not None:
        inst.token = resolve(inst.token)


def update_operands(fn: Function) -> None:
    """Drop each forwarded instruction, and point each operand past forwarded values."""
    for block in fn.blocks:
        block.insts = [inst for inst in block.insts if inst.forward is None]
        for inst in block.insts:
            if inst.token is not None:
                inst.token = resolve(inst.token)
            for arg in inst.args:
                if arg.forward is not None:
                    inst.args = [resolve(item) for item in inst.args]
                    break


def phis(block: Block) -> list[Inst]:
    found = []
    for inst in block.insts:
        if inst.op is not ops.PHI:
            break
        found.append(inst)
    return found


def rewrite(
    fn: Function,
    rule: Rule,
    only: set[Op] | None = None,
    again: bool = False,
    resolved: bool = False,
) -> None:
    """Offer each instruction to `rule`, in order and with its operands resolved.

    `only` limits the offers to some operations. With `again`, what the rule emits is offered too.
    A rule may add blocks through its builder; the rest of the block follows in the last of them.
    It must not change where a block goes. A `Reject` without a line gets the instruction's.

    `resolved` promises that no operand is a forwarded number, and that `rule` sets no `forward`
    itself. Numeric instructions are then passed over until a number has been replaced.
    """
    skips = resolved and only is not None and not any([op.numeric for op in only])
    blocks = fn.blocks
    fn.blocks = []
    b = Builder(fn, blocks[0])
    if again:
        b.lower = rule if only is None else _limited(rule, only)
    moved: dict[Block, Block] = {}
    try:
        for block in blocks:
            insts = block.insts
            kept = block.insts = []
            b.begin(block)
            for inst in insts:
                if skips and inst.op.numeric:
                    kept.append(inst)
                    continue
                for arg in inst.args:
                    if arg.forward is not None:
                        inst.args = [resolve(item) for item in inst.args]
                        break
                if inst.token is not None:
                    inst.token = resolve(inst.token)
                if only is None or inst.op in only:
                    b.line = inst.line
                    b.token = inst.token
                    ty = inst.type
                    value = rule(b, inst)
                    kept = b.block.insts
                    if value is not None and value is not inst:
                        inst.forward = value
                        skips = skips and (ty.has_pointer or ty is types.VOID)
                        if inst.name and isinstance(value, Inst) and not value.name:
                            value.name = inst.name
                        continue
                kept.append(inst)
            if b.block is not block:
                moved[block] = b.block
    except Reject as error:
        error.line = error.line or b.line
        raise
    for block in blocks if moved else []:
        for phi in phis(block):
            phi.blocks = [moved.get(source, source) for source in phi.blocks]
    for block in fn.blocks:
        for inst in block.insts:
            if inst.op is not ops.PHI:
                break
            resolve_operands(inst)


def _limited(rule: Rule, only: set[Op]) -> Rule:
    return lambda b, inst: rule(b, inst) if inst.op in only else None


def users(fn: Function) -> dict[Value, list[Inst]]:
    """The instructions that use each value, once for each operand."""
    found: dict[Value, list[Inst]] = {}
    for block in fn.blocks:
        for inst in block.insts:
            for arg in inst.args:
                found.setdefault(arg, []).append(inst)
    return found
