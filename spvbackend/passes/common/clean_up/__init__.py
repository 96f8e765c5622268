"""The steps of `clean-up`, each of which walks a function once."""

from __future__ import annotations

from spvbackend.analysis.cfg import restore_order
from spvbackend.context import Context
from spvbackend.ir import ops
from spvbackend.ir.effects import remove_dead_code
from spvbackend.ir.values import Function, Module
from spvbackend.passes.common.clean_up.empty_blocks import merge_blocks
from spvbackend.passes.common.clean_up.numbering import number_values
from spvbackend.passes.common.clean_up.variables import (
    drop_unread_stores,
    drop_unused_symbols,
    private_variables,
)


def clean_up(module: Module, ctx: Context) -> None:
    """Fold, share equal computations, and remove dead code, dead variables and trivial blocks.

    Requires: operations and types are legal.
    Ensures:  they still are.
    Keeps:    every effect and every convergent operation, in its loop; and each load of a global,
              since hosts patch initializers.
    """
    definitions = module.definitions()
    shared = private_variables(module)
    # One function at a time stays in the processor's cache, but Private variables need them all.
    for group in [definitions] if shared else [[fn] for fn in definitions]:
        for fn in group:
            if not ctx.target.vulkan and fn.blocks[0].insts[0].op is ops.ALLOCA:
                _promote(fn, module)  # on Vulkan, `prepare` has
            if number_values(fn, ctx.target.vulkan):
                restore_order(fn)
        drop_unread_stores(module, group, shared)
        for fn in group:
            remove_dead_code(fn)
            if len(fn.blocks) > 1:
                merge_blocks(fn)
    if not ctx.target.vulkan:  # for a shader, only what an entry point reaches is selected
        drop_unused_symbols(module)


def _promote(fn: Function, module: Module) -> None:
    from spvbackend.transforms.accesses import find_accesses
    from spvbackend.transforms.promote import promote

    promote(fn, module.layout, find_accesses(fn, module.layout))
