"""Legalizing atomics and fences. Most functions have none, so the rules are loaded on demand."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.ir import flags
from spvbackend.ir.annotations import execution_model
from spvbackend.ir.values import Function


def legalize_atomics(fn: Function, ctx: Context) -> None:
    """Turn LLVM's atomics and fences into SPIR-V's instructions, or into loops around them.

    Requires: on Vulkan, each atomic's pointer is typed, as one to the value's own type or to an
              integer as wide.
    Ensures:  no instruction has the ATOMIC flag. In a helper invocation, every swap succeeds.
    """
    for inst in fn.non_numeric():
        if inst.flags & flags.ATOMIC:
            _legalize(fn, ctx)
            return


def _legalize(fn: Function, ctx: Context) -> None:
    from spvbackend.passes.common.legalize_atomics.rules import lower_atomics

    lower_atomics(fn, ctx)
    if execution_model(fn) in ("", "Fragment"):
        if any(execution_model(entry) == "Fragment" for entry in ctx.module.functions):
            from spvbackend.passes.common.legalize_atomics.helpers import let_helpers_leave

            let_helpers_leave(fn, ctx.module)
