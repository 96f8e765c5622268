"""Calls of LLVM's target-independent intrinsics become operations."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.dialects import llvm
from spvbackend.dialects.calls import import_calls
from spvbackend.dialects.rows import Callee
from spvbackend.ir.values import Module, Value
from spvbackend.light_typing import Final

_TRAPS: Final = ("llvm.trap", "llvm.ubsantrap")


def emit_intrinsics(module: Module, ctx: Context) -> None:
    """Turn each call of an intrinsic into the operation of its name.

    Requires: the calls of `llvm.spv.*` are gone.
    Ensures:  no `llvm.*` function is left. Early operations are lowered, so only loads, stores and
              the block operations touch memory; the rest work lane by lane.
    """
    declared = [fn for fn in module.functions if fn.name.startswith("llvm.") and not fn.blocks]
    traps: set[Value] = {fn for fn in declared if llvm.longest_name(fn.name, _TRAPS)}
    if traps:
        from spvbackend.transforms.traps import stop_callers

        declared.append(stop_callers(module, ctx, traps))
    callees: dict[Value, Callee] = {fn: llvm.resolve(fn.name) for fn in declared}
    if ctx.imported_intrinsics:
        _import_unknown(module, callees, ctx.imported_intrinsics)
    import_calls(module, ctx, callees)
    if traps:
        from spvbackend.analysis.cfg import restore_order

        for fn in module.definitions():
            restore_order(fn)


def _import_unknown(
    module: Module, callees: dict[Value, Callee], prefixes: tuple[str, ...]
) -> None:
    """As in llc, `llvm.a.b` becomes the imported function `spirv.llvm_a_b`."""
    for fn in module.functions:
        if fn in callees and not callees[fn].rows and fn.name.startswith(prefixes):
            del callees[fn]
            fn.name = "spirv." + fn.name.replace(".", "_")
