"""Which functions are kernels, what they require of a launch, and what they reach."""

from __future__ import annotations

from spvbackend.analysis.reachable import facts_reached
from spvbackend.diagnostics import Reject
from spvbackend.dialects.vendors import names
from spvbackend.dialects.vendors.detect import ANNOTATIONS, CONVENTIONS
from spvbackend.ir.constants import ConstExpr, globals_in, i32, int_value
from spvbackend.ir.entry_points import KERNEL, SUBGROUP_SIZE, is_kernel
from spvbackend.ir.structors import CONSTRUCTORS, DESTRUCTORS
from spvbackend.ir.values import (
    Alias,
    Constant,
    Function,
    Global,
    MDNode,
    MDString,
    Module,
    Value,
    Variable,
)
from spvbackend.light_typing import Final

_REQUIRED_SIZE: Final = ("reqntidx", "reqntidy", "reqntidz")


def mark_kernels(module: Module) -> None:
    """Make each kernel a `spir_kernel`. An upper bound on its size requires nothing."""
    for fn in module.functions:
        if fn.convention in CONVENTIONS:
            fn.convention = KERNEL
        text = str(fn.attrs.get("nvvm.reqntid", ""))
        if text:
            extents = text.split(",")
            if len(extents) > 3 or not all([n.isdecimal() and len(n) < 10 for n in extents]):
                raise Reject(f'"nvvm.reqntid"="{text}" is not one to three integers', fn.line)
            _require_size(fn, [int(extent) for extent in extents])
    annotations: dict[Function, dict[str, int]] = {}
    for node in module.metadata.pop(ANNOTATIONS, []):
        annotated: Value | None = node.operands[0] if node.operands else None
        while isinstance(annotated, ConstExpr):
            annotated = annotated.args[0]
        for key, value in zip(node.operands[1::2], node.operands[2::2], strict=False):
            if isinstance(annotated, Function) and isinstance(key, MDString):
                annotations.setdefault(annotated, {})[key.text] = int_value(value) or 0
    for fn, given in annotations.items():
        if given.get("kernel"):
            fn.convention = KERNEL
        if any([key in given for key in _REQUIRED_SIZE]):
            _require_size(fn, [given.get(key, 1) for key in _REQUIRED_SIZE])


def _require_size(fn: Function, extents: list[int]) -> None:
    fn.metadata["reqd_work_group_size"] = MDNode([i32(n) for n in extents], line=fn.line)


def _named_by(symbol: Global) -> list[Global]:
    found: list[Global] = []
    if isinstance(symbol, Function):
        for block in symbol.blocks:
            for inst in block.insts:
                for arg in inst.args:
                    if isinstance(arg, Constant):
                        globals_in(arg, found)
    elif isinstance(symbol, Variable) and symbol.initializer is not None:
        globals_in(symbol.initializer, found)
    elif isinstance(symbol, Alias) and symbol.target is not None:
        globals_in(symbol.target, found)
    return found


def drop_unreached(module: Module) -> None:
    """Keep what the kernels reach, as their own. A module without kernels keeps what it exports."""
    roots: list[Global] = [fn for fn in module.functions if is_kernel(fn)]
    has_kernels = bool(roots)
    if not has_kernels:
        roots = [fn for fn in module.definitions() if not fn.is_local]
    roots += [each for each in module.variables if each.name in (CONSTRUCTORS, DESTRUCTORS)]
    exported = set(roots)
    roots += [alias for alias in module.aliases if alias.target in exported]
    reached = set(roots)
    for symbol in roots:  # a worklist
        for named in _named_by(symbol):
            if named not in reached:
                reached.add(named)
                roots.append(named)
    module.functions = [fn for fn in module.functions if fn in reached]
    module.variables = [variable for variable in module.variables if variable in reached]
    module.aliases = [alias for alias in module.aliases if alias in reached]
    for fn in module.definitions():
        if has_kernels and not is_kernel(fn):
            fn.linkage = "internal"


def require_warps(module: Module, size: int) -> None:
    """Ask for subgroups of a warp's size in each kernel that works across a warp."""

    def works_across_warp(symbol: Global) -> list[bool]:
        callee = names.resolve(symbol.name)
        return (
            [True] if callee and any([("warp", "yes") in it.fields for it in callee.rows]) else []
        )

    kernels: list[Global] = [fn for fn in module.functions if is_kernel(fn)]
    if any([works_across_warp(fn) for fn in module.functions if not fn.blocks]):
        reached = facts_reached(kernels, _named_by, works_across_warp)
        for kernel, found in zip(kernels, reached, strict=True):
            if found:
                kernel.metadata[SUBGROUP_SIZE] = MDNode([i32(size)], line=kernel.line)
