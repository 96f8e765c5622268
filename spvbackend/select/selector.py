"""Instruction selection: from legal IR to the sections of a SPIR-V module."""

from __future__ import annotations

from bisect import bisect_right

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir.annotations import RECORDS, decorations, execution_model
from spvbackend.ir.values import Function, Global, Inst, Module, Variable
from spvbackend.light_typing import Final
from spvbackend.select.debug import declare_source
from spvbackend.select.decorations import decoration_name
from spvbackend.select.entry_points import declare_entry_points, sets_fast_math_default
from spvbackend.select.functions import FunctionSelector
from spvbackend.select.output import Output, append
from spvbackend.select.variables import declare_variable, is_exported_by_shader
from spvbackend.spirv import grammar, requirements
from spvbackend.spirv.sections import SpirvModule

_DISCARDABLE: Final = ("private", "internal", "linkonce", "linkonce_odr", "available_externally")
_NO_ENTRY_POINT: Final = (
    "the module has no entry point, so Vulkan cannot run it; give a void() function the attributes "
    '"hlsl.shader"="compute" "hlsl.numthreads"="64,1,1", define a spir_kernel, or end the triple '
    "with -library if it is one"
)


def select(module: Module, ctx: Context) -> SpirvModule:
    """Translate a module, which is left as it is.

    Requires: every instruction is a row of selection.yaml, a SPIR-V instruction or one of
              `instructions.HANDLERS`; pointers are typed; on Vulkan, control flow is structured.
    Ensures:  the module declares exactly the capabilities and extensions that it needs.
    """
    said = len(ctx.notes)
    out = _translate(Output(ctx), module)
    if _orders_device_addresses(out):
        del ctx.notes[said:]
        out = Output(ctx)
        out.vulkan_memory_model = True
        _translate(out, module)
    if out.library and not out.kernel and ctx.target.stage != "library":
        ctx.warn(_NO_ENTRY_POINT, next((fn.line for fn in module.definitions()), 0))
    _declare_memory_model(out)
    spv = out.spv
    spv.annotations[:0] = out.aliasing
    selected = [fn for fn in module.functions if fn in out.bodies]
    for fn in selected:
        (spv.definitions if fn.blocks else spv.declarations).extend(out.bodies[fn].words)
    if RECORDS in module.metadata and not out.kernel:
        from spvbackend.select.launch import declare_launches

        declare_launches(out)
    try:
        if ctx.device.features is None:
            requirements.analyse(spv, ctx.target, ctx.extensions, ctx.device.capabilities)
        else:
            from spvbackend.devices.finish import finish_for_device

            finish_for_device(spv, ctx)
    except requirements.Unmet as unmet:
        raise Reject(unmet.message, _line_of(out, selected, unmet)) from None
    if RECORDS in module.metadata and not out.kernel:
        from spvbackend.select.launch import write_annex

        write_annex(out)
    return spv


def _translate(out: Output, module: Module) -> Output:
    try:
        _choose_models(out, module)
        if out.kernel:
            out.ext_set("OpenCL.std")
        declare_source(out)
        _select_symbols(out, module)
        declare_entry_points(out)
    except Reject as error:
        error.line = error.line or out.line
        raise
    shares_bindings = any([len(variables) > 1 for variables in out.bindings.values()])
    if out.bindings and (out.ordered or out.written_images or shares_bindings):
        from spvbackend.select.descriptors import describe_descriptors

        describe_descriptors(out)
    return out


def _orders_device_addresses(out: Output) -> bool:
    """Whether the module needs the Vulkan memory model, for memory that has no variable.

    Under GLSL450 a barrier or an atomic publishes only the variables that are Coherent.
    """
    if out.kernel or out.vulkan_memory_model or not out.uses_addresses:
        return False
    if not out.ordered & grammar.value("MemorySemantics", "UniformMemory"):
        return False
    if out.ctx.device_has("VulkanMemoryModel"):
        return True
    out.ctx.warn(
        "barriers and atomics do not publish what is written through device addresses, because "
        "the device lacks the capability VulkanMemoryModel",
        0,
    )
    return False


def _choose_models(out: Output, module: Module) -> None:
    if sets_fast_math_default(module):
        out.float_controls2 = out.fast_default = True
    if out.vulkan_memory_model:
        for variable in module.variables:
            out.line = variable.line
            if any(decoration_name(n) in ("Coherent", "Volatile") for n in decorations(variable)):
                out.coherent = True


def _select_symbols(out: Output, module: Module) -> None:
    """Select what the module offers to others, and whatever that names."""
    variables = [variable for variable in module.variables if _is_offered(out, variable)]
    pending: list[Global] = [
        fn for fn in module.functions
        if fn.blocks and (out.kernel or out.library or execution_model(fn))
    ]  # fmt: skip
    pending += variables
    selector = FunctionSelector(out)
    seen = set(pending)
    for symbol in pending:  # a worklist
        if isinstance(symbol, Function):
            selector.begin(symbol)
        if symbol is pending[0]:  # llc declares them after the first function's parameters
            for variable in variables:
                declare_variable(out, variable)
        if isinstance(symbol, Function):
            selector.finish(symbol)
        for used in out.uses(symbol):
            if used not in seen:
                seen.add(used)
                pending.append(used)


def _is_offered(out: Output, variable: Variable) -> bool:
    """Whether a variable is declared even if no function uses it. At -O0 most are, as in llc."""
    if not out.kernel:
        return is_exported_by_shader(out, variable)
    if variable.initializer is None:
        return out.ctx.opt_level == 0 and bool(decorations(variable))
    if variable.linkage not in _DISCARDABLE:
        return True
    if 'section "llvm.metadata"' in variable.trailer:
        return False
    if not out.enabled("SPV_INTEL_function_pointers") and variable.value_type.has_pointer:
        return False  # it may be a table of functions
    return out.ctx.opt_level == 0 or not variable.is_local or bool(decorations(variable))


def _declare_memory_model(out: Output) -> None:
    if out.kernel:
        addressing, model = f"Physical{out.ctx.target.pointer_bits}", "OpenCL"
    else:
        addressing = "PhysicalStorageBuffer64" if out.uses_addresses else "Logical"
        model = "Vulkan" if out.vulkan_memory_model else "GLSL450"
    words = [grammar.value("AddressingModel", addressing), grammar.value("MemoryModel", model)]
    append(out.spv.memory_model, "OpMemoryModel", words)


def _line_of(out: Output, selected: list[Function], unmet: requirements.Unmet) -> int:
    """The line of the input from which the refused instruction came."""
    if unmet.section == "definitions":
        offset = unmet.offset
        for fn in selected:
            body = out.bodies[fn]
            if fn.blocks and offset < len(body.words):
                index = bisect_right(body.starts, offset) - 1
                insts = [inst for piece in body.pieces for inst in piece]
                return (insts[index].line if index >= 0 else 0) or fn.line
            offset -= len(body.words) if fn.blocks else 0
    for value, result in out.ids.items():
        if result == unmet.result and isinstance(value, Inst):
            return value.line
    return out.origins.get(unmet.result, 0)
