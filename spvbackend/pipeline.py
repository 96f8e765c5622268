"""The passes of each environment, in order.

A pass is `run(module, context)`, or `run(function, context)` for each definition. It is named here
by its path, and imported when it first has something to do.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NamedTuple

from spvbackend.context import Context


def _always(ctx: Context) -> bool:
    return True


def _optimizing(ctx: Context) -> bool:
    return ctx.opt_level > 0


def _declares_spv_intrinsics(ctx: Context) -> bool:
    return any(fn.name.startswith("llvm.spv.") for fn in ctx.module.functions)


def _names_builtins(ctx: Context) -> bool:
    return any(
        "_block_invoke" in fn.name if fn.blocks else not fn.name.startswith("llvm.")
        for fn in ctx.module.functions
    ) or any("__spirv_" in variable.name for variable in ctx.module.variables)


def _may_annotate(ctx: Context) -> bool:
    module = ctx.module
    return (
        "SPV_INTEL_cache_controls" in ctx.extensions
        or any([".annotation" in fn.name for fn in module.functions])
        or any([variable.name == "llvm.global.annotations" for variable in module.variables])
    )


class Pass(NamedTuple):
    name: str
    path: str
    per_function: bool = False
    wanted: Callable[[Context], bool] = _always


NORMALIZE: Final = Pass("normalize", "normalize:normalize")
INTRINSICS: Final = Pass("emit-intrinsics", "intrinsics.emit:emit_intrinsics")
BUILTINS: Final = Pass("emit-builtins", "builtins.emit:emit_builtins", wanted=_names_builtins)
ATOMICS: Final = Pass("legalize-atomics", "atomics.legalize:legalize_atomics", per_function=True)
OPERATIONS: Final = Pass("legalize-operations", "legalize.operations:legalize_operations")
CLEAN_UP: Final = Pass("clean-up", "cleanup.module:clean_up", wanted=_optimizing)

VULKAN: Final = (
    NORMALIZE,
    Pass("shader-entry-points", "shader.entry_points:declare_entry_points"),
    Pass("emit-shader-intrinsics", "shader.emit:emit_shader_intrinsics"),
    INTRINSICS,
    BUILTINS,
    Pass("prepare", "prepare.module:prepare"),
    Pass("lower-shader-operations", "shader.lower:lower_shader_operations"),
    Pass("legalize-memory", "memory.legalize:legalize_memory"),
    ATOMICS,
    OPERATIONS,
    CLEAN_UP,
    Pass("structurize", "structurize.function:structurize", per_function=True),
)

OPENCL: Final = (
    Pass("emit-annotations", "annotations:emit_annotations", wanted=_may_annotate),
    NORMALIZE,
    Pass("kernel-entry-points", "kernels:declare_kernels"),
    Pass("emit-shader-intrinsics", "shader.emit:emit_shader_intrinsics", False,
         _declares_spv_intrinsics),
    INTRINSICS,
    BUILTINS,
    ATOMICS,
    OPERATIONS,
    CLEAN_UP,
    Pass("deduce-types", "types.deduce:deduce_types"),
)  # fmt: skip
