"""The members of a `cbuffer`, which clang declares as globals and lists in `!hlsl.cbs`.

    !{ptr @C.cb, ptr addrspace(12) @a, ptr addrspace(12) @b}

@C.cb holds the handle, and @b becomes `getbasepointer(load @C.cb)` plus the offset of the second
member. A member that was optimized away is `null` in the list.
"""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.dialects.hlsl.names import PREFIX
from spvbackend.ir import buffer_contents, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.handles import BUFFER
from spvbackend.ir.values import Block, Function, MDNode, Module, Value, Variable

Places = dict[Value, tuple[Variable, int]]


def address_members(module: Module) -> None:
    places: Places = {}
    for node in module.metadata.pop("hlsl.cbs"):
        places.update(_places(module, node))
    for fn in module.definitions():
        _address_uses(fn, places)
    module.variables = [variable for variable in module.variables if variable not in places]


def _places(module: Module, node: MDNode) -> Places:
    holder, members = node.operands[0] if node.operands else None, node.operands[1:]
    if not any(isinstance(member, Variable) for member in members):
        return {}
    handle = holder.value_type if isinstance(holder, Variable) else types.VOID
    is_buffer = handle.name == BUFFER and len(handle.fields) == 1 and len(handle.ints) == 2
    fields = buffer_contents.fields(module.layout, handle.fields[0]) if is_buffer else None
    if not isinstance(holder, Variable) or fields is None:
        raise Reject(
            "an entry of !hlsl.cbs must start with a global that holds a buffer of a struct",
            node.line,
        )
    offsets = [offset for ty, offset in fields if not buffer_contents.is_padding(ty)]
    if len(members) > len(offsets):
        raise Reject(
            f"!hlsl.cbs lists {len(members)} members of '{holder.name}', which has {len(offsets)}",
            node.line,
        )
    return {
        member: (holder, offset)
        for member, offset in zip(members, offsets, strict=False)
        if isinstance(member, Variable)
    }


def _address_uses(fn: Function, places: Places) -> None:
    """Compute each address at its use: nowhere earlier is the handle sure to be stored."""
    edges: dict[Block, Block] = {}  # what each block must compute for its successors' phis
    for block in fn.blocks:
        insts, block.insts = block.insts, []
        for inst in insts:
            for position, arg in enumerate(inst.args):
                if arg in places:
                    is_phi = inst.op is ops.PHI
                    where = edges.setdefault(inst.blocks[position], Block()) if is_phi else block
                    inst.args[position] = _address(Builder(fn, where, inst.line), arg, places)
            block.insts.append(inst)
    for block, ending in edges.items():
        block.insts[-1:-1] = ending.insts


def _address(b: Builder, member: Value, places: Places) -> Value:
    holder, offset = places[member]
    handle = b.load(holder.value_type, holder)
    base = b.intrinsic(PREFIX + "resource.getbasepointer", member.type, handle)
    return b.gep(types.I8, base, offset) if offset else base
