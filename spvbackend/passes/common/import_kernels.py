"""A module that was written for NVPTX or AMDGCN becomes one of `spir_kernel`s."""

from __future__ import annotations

import re

from spvbackend.analysis.cfg import restore_order
from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.dialects.nvvm.ptx import read_inline_ptx
from spvbackend.dialects.vendors import kernels
from spvbackend.dialects.vendors.detect import NVVM, VENDOR, vendor
from spvbackend.dialects.vendors.spaces import renumber_spaces
from spvbackend.dialects.vendors.warps import set_warp_size
from spvbackend.ir.values import Module
from spvbackend.light_typing import Final

_EXITS: Final = ("llvm.nvvm.exit", "llvm.amdgcn.endpgm")
_ASSERTIONS: Final = ("__assertfail", "__assert_fail")


def import_kernels(module: Module, ctx: Context) -> None:
    """Take a vendor's kernels, address spaces and inline assembly.

    Ensures: kernels are `spir_kernel`s, and what they do not reach is gone. Address spaces and
             scopes have SPIR-V's numbers and names. The calls of intrinsics are left.
    """
    name = vendor(module)
    module.metadata.pop(VENDOR, None)
    bits = 32 if re.search(r"(^|-)p0?:32(:|$)", module.layout_text) else 64
    if module.layout_text and bits != ctx.target.pointer_bits:
        raise Reject(f"the module's pointers have {bits} bits; give a spirv{bits} triple")
    kernels.mark_kernels(module)
    for fn in module.definitions():
        restore_order(fn)
    kernels.drop_unreached(module)
    for fn in module.functions:
        if not fn.blocks and fn.name in _EXITS + _ASSERTIONS:
            if fn.name in _ASSERTIONS:
                ctx.warn("a failed assertion ends its thread, and prints nothing", fn.line)
            fn.name = "llvm.trap"
    read_inline_ptx(module, only_empty=name != NVVM)
    renumber_spaces(module, name)
    if name == NVVM:
        from spvbackend.dialects.nvvm.queries import measure_dynamic_shared

        measure_dynamic_shared(module)
    else:
        from spvbackend.dialects.amdgcn.packets import fill_packets

        fill_packets(module, ctx)
    size = ctx.warp_size or (32 if name == NVVM or _has_short_wavefronts(module) else 64)
    set_warp_size(module, size)
    kernels.require_warps(module, size)


def _has_short_wavefronts(module: Module) -> bool:
    """As the features say, or else as the processor does: from gfx1000 on they have 32 lanes."""
    for fn in module.definitions():
        asked = re.search(r"\+wavefrontsize(32|64)", str(fn.attrs.get("target-features", "")))
        if asked is not None:
            return asked[1] == "32"
        if re.match(r"gfx1\d(\w\w|-)", str(fn.attrs.get("target-cpu", ""))):
            return True
    return False
