"""Inlining, from the caller downwards: each instruction of the result is copied once."""

from __future__ import annotations

from spvbackend.analysis.cfg import rename_predecessors, restore_order
from spvbackend.context import Context
from spvbackend.ir import constants, ops, types
from spvbackend.ir.annotations import HAS_RECORDS
from spvbackend.ir.builder import Builder
from spvbackend.ir.effects import communicates
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.rewrite import phis, update_operands
from spvbackend.ir.types import Type
from spvbackend.ir.values import NO_BLOCKS, Block, Function, Inst, Value


def copy_byval_parameters(fn: Function, layout: DataLayout) -> None:
    """Make the function itself copy what it is given `byval`."""
    b = Builder(fn, Block(), fn.line)
    copies: dict[Value, Value] = {}
    for param in fn.params:
        held = param.attrs.get("byval")
        if isinstance(held, Type):
            own = b.alloca(held)
            own.name = param.name
            copy = b.make(ops.MEMCPY, types.VOID, [own, param, constants.i32(layout.size(held))])
            copy.align = min(int(str(param.attrs.get("align", 1 << 30))), layout.alignment(held))
            b.insert(copy)
            copies[param] = b.cast(ops.ADDRSPACECAST, own, param.type)
            param.attrs = {key: value for key, value in param.attrs.items() if key != "byval"}
    if copies:
        for block in fn.blocks:
            for inst in block.insts:
                inst.args = [copies.get(arg, arg) for arg in inst.args]
        _redirect_records(fn, fn.blocks, copies)
        insts = fn.blocks[0].insts
        start = next(index for index, inst in enumerate(insts) if inst.op is not ops.ALLOCA)
        insts[start:start] = b.block.insts


def inline_calls(fn: Function, chosen: set[Function], ctx: Context) -> None:
    """Inline each call of a chosen function, and each such call that this brings in.

    Requires: the chosen functions are not recursive, and have no `byval` parameters.
    """
    allocas: list[Inst] = []
    indirect: set[Inst] = set()  # an argument may make these direct, and recursive
    moved: dict[Block, Block] = {}
    waiting = fn.blocks[::-1]
    fn.blocks = []
    while waiting:
        block = waiting.pop()
        insts, block.insts = block.insts, []
        b = Builder(fn, block)
        b.begin(block)
        insts.reverse()
        while insts:
            inst = insts.pop()
            callee = inst.args[0] if inst.op is ops.CALL and inst not in indirect else None
            if not isinstance(callee, Function) or callee not in chosen:
                b.block.insts.append(inst)
                continue
            body = _copy_body(callee, inst, allocas, indirect)
            if ctx.debug_info:
                from spvbackend.transforms.inlined_locations import locate_inlined

                locate_inlined(ctx.module, fn, callee, inst, body)
            last = body[0].insts[-1]
            if last.op is ops.RET:  # the only block, so it needs no branches round it
                inst.forward = last.args[0] if last.args else None
                insts += body[0].insts[-2::-1]
                continue
            b.line = inst.line
            b.jump(body[0])
            waiting += body[::-1]
            b.begin(_join_returns(fn, body, inst))
        if b.block is not block:
            moved[block] = b.block
    fn.blocks[0].insts[:0] = allocas
    rename_predecessors(fn, moved)
    restore_order(fn)
    update_operands(fn)


def _copy_body(
    callee: Function, call: Inst, allocas: list[Inst], indirect: set[Inst]
) -> list[Block]:
    """The callee's blocks for this call. Its allocas and indirect calls are noted.

    The call's token stands for the callee's entry token, and controls what had no token.
    """
    values: dict[Value, Value] = dict(zip(callee.params, call.args[1:], strict=False))
    blocks = {block: Block(block.name) for block in callee.blocks}
    for block, own in blocks.items():
        for inst in block.insts:
            if inst.op is ops.CONVERGENCE_ENTRY and call.token is not None:
                values[inst] = call.token
                continue
            copy = values[inst] = inst.copy()
            if inst.op is not ops.PHI:
                copy.args = [values.get(arg, arg) for arg in inst.args]
            if inst.op is ops.CALL and not isinstance(inst.args[0], Function):
                indirect.add(copy)
            if inst.blocks is not NO_BLOCKS:
                copy.blocks = [blocks[target] for target in inst.blocks]
            if inst.token is not None:
                copy.token = values.get(inst.token, inst.token)
            elif inst.op is ops.CONVERGENCE_ENTRY:
                copy.op = ops.CONVERGENCE_ANCHOR
            elif call.token is not None and communicates(inst):
                copy.token = call.token
            (allocas if inst.op is ops.ALLOCA else own.insts).append(copy)
    for own in blocks.values():
        for phi in phis(own):
            phi.args = [values.get(arg, arg) for arg in phi.args]
    _redirect_records(callee, list(blocks.values()), values)
    return list(blocks.values())


def _redirect_records(fn: Function, blocks: list[Block], values: dict[Value, Value]) -> None:
    if HAS_RECORDS in fn.attrs:
        from spvbackend.ir.debug_records import redirect_records

        redirect_records(blocks, values)


def _join_returns(fn: Function, body: list[Block], call: Inst) -> Block:
    """Send the returns to a new block, where the call's result is."""
    after = Block()
    results: list[tuple[Value, Block]] = []
    for block in body:
        if block.insts[-1].op is ops.RET:
            last = block.insts.pop()
            results += [(value, block) for value in last.args]
            Builder(fn, block, last.line).jump(after)
    if len(results) > 1:
        phi = call.forward = Builder(fn, after, call.line).phi(call.type, results)
        phi.name = call.name
    else:
        call.forward = results[0][0] if results else constants.undef(call.type)
    return after
