"""Calls of LLVM's target-independent intrinsics become operations."""

from __future__ import annotations

import re
from typing import Final

from spvbackend.context import Context
from spvbackend.diagnostics import Reject, suggestion
from spvbackend.ir import ops, types
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.ops import Op
from spvbackend.ir.types import Type
from spvbackend.ir.values import Function, Inst, Module, Value
from spvbackend.passes.intrinsics.signatures import immediates
from spvbackend.rules.builder import Lowerer
from spvbackend.rules.ways import lower_intrinsic
from spvbackend.tables.intrinsics import INTRINSICS

# Where the overload suffix starts: at the first part that is a mangled type.
_SUFFIX: Final = re.compile(r"\.(?:(?:nxv|bf|ppcf|[aifpv])\d|sl?_|t(?:spirv|dx)\b|isVoid)")
_TRAPS: Final = ("llvm.trap", "llvm.ubsantrap")


class _Overload:
    """An intrinsic at one function type."""

    __slots__ = ("early", "immediates", "op")

    def __init__(self, op: Op, early: bool, constant_args: list[int]) -> None:
        self.op = op
        self.early = early
        self.immediates = constant_args


def emit_intrinsics(module: Module, ctx: Context) -> None:
    """Turn each call of an intrinsic into the operation of its name.

    Requires: the calls of `llvm.spv.*` are gone.
    Ensures:  no `llvm.*` function is left. An intrinsic that the table calls early is lowered, so
              only loads, stores and the block operations touch memory; the rest work lane by lane.
    """
    declared: set[Value] = {
        fn for fn in module.functions if fn.name.startswith("llvm.") and not fn.blocks
    }
    if not declared:
        return
    traps: set[Value] = {fn for fn in module.functions if fn.name in _TRAPS and not fn.blocks}
    if traps:
        from spvbackend.transforms.traps import stop_callers

        declared.add(stop_callers(module, ctx, traps))
    overloads: dict[tuple[Value, Type], _Overload] = {}
    b = Lowerer(ctx)
    for fn in module.definitions():
        early: set[Inst] = set()
        for block in fn.blocks:
            for inst in block.insts:
                if inst.op is ops.CALL and inst.args[0] in declared:
                    try:
                        if _convert(inst, overloads):
                            early.add(inst)
                    except Reject as error:
                        ctx.error(error.message, inst.line)
        if early:
            _lower_early(b, fn, early)
    module.functions = [fn for fn in module.functions if fn not in declared]


def _convert(call: Inst, overloads: dict[tuple[Value, Type], _Overload]) -> bool:
    """Make the call an operation, and say whether it is to be lowered at once."""
    callee, *args = call.args
    assert isinstance(callee, Function)
    overload = overloads.get((callee, call.elem))
    if overload is None:
        overload = overloads[callee, call.elem] = _resolve(callee.name, call)
    for index in overload.immediates:
        if not isinstance(args[index], ConstInt):
            raise Reject(f"argument {index + 1} of {callee.name} must be a constant")
    call.op, call.args, call.elem = overload.op, args, types.VOID
    return overload.early


def _resolve(spelt: str, call: Inst) -> _Overload:
    suffix = _SUFFIX.search(spelt)
    name = spelt if suffix is None else spelt[: suffix.start()]
    row = INTRINSICS.get(name)
    if row is None:
        raise Reject(
            f"the intrinsic {spelt} is unknown, or has no meaning in SPIR-V"
            + suggestion(name, INTRINSICS)
        )
    signatures, early, _ = row
    for signature in signatures:
        found = immediates(signature, call.elem)
        if found is not None:
            return _Overload(ops.op(name), early, found)
    raise Reject(
        f"{spelt} is called as {call.elem}, which does not fit its signature "
        + " or ".join(signatures)
    )


def _lower_early(b: Lowerer, fn: Function, early: set[Inst]) -> None:
    present = {inst.op for inst in early}
    b.rewrite(fn, lambda inst: lower_intrinsic(b, inst) if inst in early else None, present)
    if any(op.name in _TRAPS for op in present):
        from spvbackend.analysis.cfg import restore_order

        restore_order(fn)
