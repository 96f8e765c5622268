"""How a function uses its allocas, where each use is at a known offset."""

from __future__ import annotations

from spvbackend.ir import ops, types
from spvbackend.ir.annotations import decorations
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.effects import OBSERVED
from spvbackend.ir.fold import constant_offset
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Function, Inst, Value
from spvbackend.light_typing import Final

BLOCK_OPS: Final = (ops.MEMCPY, ops.MEMMOVE, ops.MEMSET)
_CASTS: Final = (ops.BITCAST, ops.ADDRSPACECAST)
_DERIVING: Final = (ops.GEP, ops.PHI, ops.SELECT, *_CASTS)


class Access:
    """A load or a store of `type`, or a block operation whose operand `side` is the address."""

    __slots__ = ("block", "inst", "offset", "side", "size", "type")

    def __init__(
        self, inst: Inst, block: Block, offset: int, size: int, ty: Type, side: int
    ) -> None:
        self.inst = inst
        self.block = block
        self.offset = offset
        self.size = size
        self.type = ty
        self.side = side


def find_accesses(fn: Function, layout: DataLayout) -> dict[Inst, list[Access]]:
    """The accesses, in order, of each alloca whose contents nothing else can reach.

    An address that is only stepped and compared reaches nothing.
    """
    found: dict[Inst, list[Access]] = {}
    addresses: dict[Value, tuple[Inst, int]] = {}
    for inst in fn.blocks[0].insts:
        if inst.op is ops.ALLOCA and not inst.args and not decorations(inst):
            found[inst] = []
            addresses[inst] = (inst, 0)
    if not found:
        return found
    users: dict[Value, list[Inst]] = {}  # of pointers, other than the uses that are understood
    for block in fn.blocks:
        for inst in block.insts:
            for side, arg in enumerate(inst.args):
                if arg.type.kind != types.POINTER:
                    continue
                address = addresses.get(arg)
                if address is not None and inst.op is not ops.PHI:
                    step = _step(inst, layout)
                    if step is not None:
                        addresses[inst] = (address[0], address[1] + step)
                        continue
                    access = _access(inst, block, side, address[1], layout)
                    if access is not None:
                        found[address[0]].append(access)
                        continue
                users.setdefault(arg, []).append(inst)
    for value in _dereferenced(users):
        if value in addresses:
            found.pop(addresses[value][0], None)
    return {
        alloca: accesses
        for alloca, accesses in found.items()
        if all(0 <= it.offset <= layout.size(alloca.elem) - it.size for it in accesses)
    }


def _step(inst: Inst, layout: DataLayout) -> int | None:
    if inst.type.kind != types.POINTER:
        return None
    if inst.op is ops.GEP:
        return constant_offset(layout, inst)
    return 0 if inst.op in _CASTS else None


def _access(inst: Inst, block: Block, side: int, offset: int, layout: DataLayout) -> Access | None:
    op = inst.op
    if inst.flags & OBSERVED:
        return None
    if op is ops.LOAD or (op is ops.STORE and side == 1):
        ty = inst.type if op is ops.LOAD else inst.args[0].type
        return Access(inst, block, offset, layout.store_size(ty), ty, side)
    if op in BLOCK_OPS and isinstance(inst.args[2], ConstInt):
        return Access(inst, block, offset, inst.args[2].value, types.VOID, side)
    return None


def _dereferenced(users: dict[Value, list[Inst]]) -> set[Value]:
    """The pointers from which `users` lead to anything but a comparison."""
    found = {
        value
        for value, insts in users.items()
        if any(
            inst.op.family != ops.ICMP
            and (inst.op not in _DERIVING or inst.type.kind != types.POINTER)
            for inst in insts
        )
    }
    waiting = list(found)
    while waiting:
        value = waiting.pop()
        if isinstance(value, Inst) and value.op in _DERIVING:
            for arg in value.args:
                if arg in users and arg not in found:
                    found.add(arg)
                    waiting.append(arg)
    return found
