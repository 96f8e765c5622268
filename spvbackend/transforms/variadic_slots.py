"""Where the arguments of a variadic call lie in the buffer that its caller fills.

clang expands `va_arg` itself, so the slots are those of its ABIs: each argument at its own
alignment, or for AMDGCN at a multiple of four bytes. A `va_list` is one pointer into the buffer,
in the address space of the pointer to the `va_list`.
"""

from __future__ import annotations

from spvbackend.ir import ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import Function, Inst, Module, Value


def slot_alignment(module: Module, ty: Type) -> int:
    """AMDGCN's data layout says that its stack is aligned to 32 bits."""
    return 4 if "S32" in module.layout_text.split("-") else module.layout.alignment(ty)


def expand_va_args(fn: Function, module: Module) -> None:
    """va_arg list, T = the T at *list, rounded up to a slot; and *list moves past it."""
    layout = module.layout
    size_type = types.int_type(layout.pointer_bits)

    def rule(b: Builder, inst: Inst) -> Value:
        (cursor,) = inst.args
        align = slot_alignment(module, inst.type)
        here = b.load(cursor.type, cursor)
        padding = b.and_(b.mul(b.cast(ops.PTRTOINT, here, size_type), -1), align - 1)
        slot = b.gep(types.I8, here, padding)
        b.store(b.gep(inst.type, slot, 1), cursor)
        return b.load(inst.type, slot, align)

    rewrite(fn, rule, {ops.VA_ARG})
