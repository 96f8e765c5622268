"""The passes of each environment, in order.

A pass is `run(module, context)`, or `run(function, context)` for each definition. It is imported
when it first has something to do.
"""

from collections.abc import Callable

from spvbackend.context import Context
from spvbackend.dialects.vendors.detect import OTHER_NAMES, PREFIXES, vendor
from spvbackend.ir.annotations import HAS_STACK
from spvbackend.ir.entry_points import is_kernel, unsized_entry_points
from spvbackend.ir.spaces import INPUT, OUTPUT, WORKGROUP
from spvbackend.ir.types import I64
from spvbackend.light_typing import Final


def _always(ctx: Context) -> bool:
    return True


def _optimizing(ctx: Context) -> bool:
    return ctx.opt_level > 0


def _declares_spv_intrinsics(ctx: Context) -> bool:
    return any(fn.name.startswith("llvm.spv.") for fn in ctx.module.functions)


def _is_a_vendors(ctx: Context) -> bool:
    return vendor(ctx.module) != ""


def _names_vendor_intrinsics(ctx: Context) -> bool:
    names = [fn.name for fn in ctx.module.functions if not fn.blocks]
    return any([name.startswith(PREFIXES) or name in OTHER_NAMES for name in names])


def _names_builtins(ctx: Context) -> bool:
    return any(
        "_block_invoke" in fn.name if fn.blocks else not fn.name.startswith("llvm.")
        for fn in ctx.module.functions
    ) or any("__spirv_" in variable.name for variable in ctx.module.variables)


def _has_long_integers(ctx: Context) -> bool:
    for fn in ctx.module.functions:
        for block in fn.blocks:
            for inst in block.insts:
                if inst.type is I64:
                    return True
    return False


def _may_annotate(ctx: Context) -> bool:
    module = ctx.module
    return (
        "SPV_INTEL_cache_controls" in ctx.extensions
        or any([".annotation" in fn.name for fn in module.functions])
        or any([variable.name == "llvm.global.annotations" for variable in module.variables])
    )


def _is_launched(ctx: Context) -> bool:
    """Whether some entry point takes arguments, or its size, from the launch."""
    module = ctx.module
    return any([is_kernel(fn) for fn in module.functions]) or bool(unsized_entry_points(module))


def _has_kernels_or_maths_option(ctx: Context) -> bool:
    return bool(ctx.maths) or any([is_kernel(fn) for fn in ctx.module.functions])


def _has_plain_functions(ctx: Context) -> bool:
    return any([fn.convention != "spir_kernel" for fn in ctx.module.functions])


def _lacks_stack(ctx: Context) -> bool:
    is_needed = any([HAS_STACK in fn.attrs for fn in ctx.module.functions])
    return is_needed and "SPV_INTEL_variable_length_array" not in ctx.extensions


def _must_zero_workgroup_memory(ctx: Context) -> bool:
    if ctx.device.has_feature("shaderZeroInitializeWorkgroupMemory"):
        return False
    return any([variable.type.space == WORKGROUP for variable in ctx.module.variables])


def _passes_between_stages_on_a_device(ctx: Context) -> bool:
    if ctx.device.capabilities is None:
        return False
    return any([variable.type.space in (INPUT, OUTPUT) for variable in ctx.module.variables])


def _defines_variadics(ctx: Context) -> bool:
    return any([fn.value_type.flag for fn in ctx.module.functions if fn.blocks])


class Pass:
    """`name` with underscores is the name of a module in `passes/<folder>`, and of its function."""

    __slots__ = ("folder", "name", "per_function", "wanted")

    def __init__(
        self,
        folder: str,
        name: str,
        per_function: bool = False,
        wanted: Callable[[Context], bool] = _always,
    ) -> None:
        self.folder = folder
        self.name = name
        self.per_function = per_function
        self.wanted = wanted


VENDOR_KERNELS: Final = Pass("common", "import-kernels", wanted=_is_a_vendors)
VENDOR_CALLS: Final = Pass("common", "emit-vendor-intrinsics", wanted=_names_vendor_intrinsics)
NORMALIZE: Final = Pass("common", "normalize")
INTRINSICS: Final = Pass("common", "emit-intrinsics")
BUILTINS: Final = Pass("common", "emit-builtins", wanted=_names_builtins)
VARIADICS: Final = Pass("common", "expand-variadics", wanted=_defines_variadics)
ATOMICS: Final = Pass("common", "legalize-atomics", per_function=True)
OPERATIONS: Final = Pass("common", "legalize-operations")
CLEAN_UP: Final = Pass("common", "clean-up", wanted=_optimizing)

VULKAN: Final = (
    VENDOR_KERNELS,
    NORMALIZE,
    Pass("logical", "shader-entry-points"),
    Pass("common", "emit-shader-intrinsics"),
    Pass("logical", "choose-accuracy", wanted=_has_kernels_or_maths_option),
    VENDOR_CALLS,
    INTRINSICS,
    BUILTINS,
    VARIADICS,
    Pass("logical", "prepare"),
    Pass("logical", "zero-workgroup-memory", wanted=_must_zero_workgroup_memory),
    Pass("logical", "lower-kernel-arguments", wanted=_is_launched),
    Pass("logical", "lower-shader-operations"),
    Pass("logical", "legalize-memory"),
    Pass("logical", "widen-stage-variables", wanted=_passes_between_stages_on_a_device),
    Pass("logical", "narrow-integers", wanted=_has_long_integers),
    ATOMICS,
    OPERATIONS,
    CLEAN_UP,
    Pass("logical", "structurize", per_function=True),
)

OPENCL: Final = (
    VENDOR_KERNELS,
    Pass("physical", "emit-annotations", wanted=_may_annotate),
    NORMALIZE,
    Pass("physical", "kernel-entry-points"),
    Pass("common", "emit-shader-intrinsics", wanted=_declares_spv_intrinsics),
    VENDOR_CALLS,
    INTRINSICS,
    BUILTINS,
    VARIADICS,
    Pass("physical", "kernel-parameters"),
    Pass("physical", "legalize-calls", wanted=_has_plain_functions),
    ATOMICS,
    OPERATIONS,
    CLEAN_UP,
    Pass("physical", "size-arrays", wanted=_lacks_stack),
    Pass("physical", "deduce-types"),
)
