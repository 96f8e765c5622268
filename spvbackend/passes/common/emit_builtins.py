"""Calls of OpenCL C's builtins and of SPIR-V-friendly names become operations."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.dialects.addresses import refuse_addresses
from spvbackend.dialects.calls import import_calls
from spvbackend.dialects.rows import Callee, Row
from spvbackend.ir import types
from spvbackend.ir.annotations import execution_model
from spvbackend.ir.effects import remove_dead_code
from spvbackend.ir.entry_points import is_kernel
from spvbackend.ir.handles import is_matrix
from spvbackend.ir.values import Function, MDString, Module, Value
from spvbackend.light_typing import Final
from spvbackend.operations import signatures
from spvbackend.operations.rows import operation

_HANDLE_WORDS: Final = ("ocl_", "image", "sampler", "event", "pipe", "queue", "reserve")
_PRINTF: Final = ("printf", "__spirv_ocl_printf")


def emit_builtins(module: Module, ctx: Context) -> None:
    """Turn calls of builtins into generic and SPIR-V operations.

    Requires: no constant expression is an operand.
    Ensures:  no builtin is declared; a built-in variable is an Input decorated BuiltIn; images,
              samplers and events that builtins use have target types; a shader with
              cooperative matrices has the Vulkan memory model.
    """
    builtins: dict[Value, Callee] = {}
    for fn in module.functions:
        builtin = None if fn.blocks else _resolve(fn.name)
        if builtin is not None:
            builtins[fn] = builtin
    prints = [builtin for builtin in builtins.values() if builtin.name in _PRINTF]
    in_shaders = bool(prints) and _has_shaders(module)
    for builtin in prints if in_shaders else []:
        builtin.rows = [Row("debug.printf")]
    if any(variable.name.startswith("__spirv_") for variable in module.variables):
        from spvbackend.dialects.friendly.variables import adopt_builtin_variables

        adopt_builtin_variables(module, ctx)
    if any(map(_may_pass_handle_as_pointer, builtins.values())) or _names_handles(module):
        from spvbackend.dialects.opencl.handles import retype_handles

        retype_handles(module, builtins)
    if any(map(_takes_or_gives_matrix, builtins)):
        from spvbackend.dialects.friendly.matrices import refuse_shared_matrices

        refuse_shared_matrices(module, ctx)
        if ctx.target.vulkan:
            ctx.require_vulkan_memory_model("a cooperative matrix")
    if any("AccessChain" in builtin.name for builtin in builtins.values()):
        from spvbackend.dialects.friendly.matrices import type_matrix_pointers

        for fn in module.definitions():
            type_matrix_pointers(fn, builtins)
    _adapt_friendly_calls(module, builtins)
    refuse_addresses(module, builtins)
    import_calls(module, ctx, builtins)
    for fn in module.definitions() if in_shaders else []:
        remove_dead_code(fn)  # such as the promotions to double, which need a capability
    if any(builtin.name.startswith("__spirv_SampledImage") for builtin in builtins.values()):
        from spvbackend.dialects.opencl.images import sink_sampled_images

        for fn in module.definitions():
            sink_sampled_images(fn)
    if ctx.target.vulkan and any([_takes_events(builtin) for builtin in builtins.values()]):
        from spvbackend.transforms.events import erase_events

        for fn in module.definitions():
            erase_events(fn, module.layout.pointer_bits)
    if any("_block_invoke" in fn.name for fn in module.functions):
        from spvbackend.dialects.opencl.enqueue import drop_block_addresses

        drop_block_addresses(module)


def _adapt_friendly_calls(module: Module, builtins: dict[Value, Callee]) -> None:
    friendly = {fn: it for fn, it in builtins.items() if it.name.startswith("__spirv_")}
    wrapping = {fn for fn, it in friendly.items() if "Composite" not in it.name and _has_struct(fn)}
    if wrapping:
        from spvbackend.dialects.friendly.halves import unwrap_halves

        for fn in module.definitions():
            unwrap_halves(fn, wrapping)
    unsized = {fn: it for fn, it in friendly.items() if any(map(_needs_pointee, it.rows))}
    if unsized:
        from spvbackend.dialects.friendly.pointees import give_pointees

        for fn in module.definitions():
            give_pointees(fn, unsized)


def _has_struct(fn: Value) -> bool:
    assert isinstance(fn, Function)
    passed = [fn.result_type, *fn.value_type.fields]
    in_memory = any(["byval" in param.attrs or "sret" in param.attrs for param in fn.params])
    return in_memory or any([ty.kind == types.STRUCT for ty in passed])


def _needs_pointee(row: Row) -> bool:
    """Whether the operation has an element type that only its pointers give."""
    for text in row.signatures or operation(row.operation).signatures:
        signature = signatures.parse(text)
        patterns = signature.results + signature.operands
        bound = {pattern.variable for pattern in patterns if pattern.space is None}
        if any([pattern.variable and pattern.variable not in bound for pattern in patterns]):
            return True
    return False


def _names_handles(module: Module) -> bool:
    """Whether a kernel's metadata may say that a pointer parameter is an image or a sampler."""
    for fn in module.functions:
        node = fn.metadata.get("kernel_arg_base_type") or fn.metadata.get("kernel_arg_type")
        for param, name in zip(fn.params, node.operands if node else [], strict=False):
            if param.type.kind == types.POINTER and isinstance(name, MDString):
                if name.text.endswith("_t"):
                    return True
    return False


def _has_shaders(module: Module) -> bool:
    """A shader's printf is HLSL's, for a debugger. A kernel's is OpenCL C's, for its host."""
    entry_points = [fn for fn in module.functions if execution_model(fn) or is_kernel(fn)]
    return bool(entry_points) and not any([is_kernel(fn) for fn in entry_points])


def _resolve(symbol: str) -> Callee | None:
    if "spirv_" in symbol:
        from spvbackend.dialects.friendly import names as friendly

        found = friendly.resolve(symbol)
        if found is not None:
            return found
    from spvbackend.dialects.opencl import names as opencl

    return opencl.resolve(symbol)


def _may_pass_handle_as_pointer(builtin: Callee) -> bool:
    symbol = builtin.symbol.replace("__spirv_ocl_", "")
    return any([word in symbol.lower() for word in _HANDLE_WORDS])


def _takes_events(builtin: Callee) -> bool:
    return any([row.operation in ("OpGroupAsyncCopy", "OpGroupWaitEvents") for row in builtin.rows])


def _takes_or_gives_matrix(fn: Value) -> bool:
    assert isinstance(fn, Function)
    return is_matrix(fn.result_type) or any(map(is_matrix, fn.value_type.fields))
