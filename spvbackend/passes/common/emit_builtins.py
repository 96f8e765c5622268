"""The emit-builtins pass.

    %m = call <4 x float> @_Z4fmaxDv4_ff(<4 x float> %v, float %s)

The name gives the row `fmax: OpenCL.std/fmax`, whose signature is `F<n>(F<n>, F<n>~)`:

    %t = call <4 x float> @op.construct(float %s, float %s, float %s, float %s)
    %m = call <4 x float> @"op.OpenCL.std/fmax"(<4 x float> %v, <4 x float> %t)

A row that needs more than one instruction names a rule: a function in a module beside this one.
"""

from __future__ import annotations

from importlib import import_module

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.dialects import source_types
from spvbackend.dialects.opencl.call import Call
from spvbackend.dialects.opencl.resolve import FRIENDLY, Builtin, resolve, unknown
from spvbackend.ir import ops, types
from spvbackend.ir.annotations import Operand
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstAggregate, ConstExpr, undef
from spvbackend.ir.rewrite import GONE, rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import Constant, Function, Inst, Module, Value


def emit_builtins(module: Module, ctx: Context) -> None:
    """Turn calls of builtins into generic and SPIR-V operations.

    Requires: no constant expression is an operand.
    Ensures:  no builtin is declared; a built-in variable is an Input decorated BuiltIn; images,
              samplers and events that builtins use have target types; a shader with
              cooperative matrices has the Vulkan memory model.
    """
    builtins: dict[Value, Builtin] = {}
    for fn in module.functions:
        builtin = None if fn.blocks else resolve(fn.name, ctx.target.vulkan)
        if builtin is not None:
            builtins[fn] = builtin
    if any(variable.name.startswith(FRIENDLY) for variable in module.variables):
        from spvbackend.dialects.opencl.variables import adopt_builtin_variables

        adopt_builtin_variables(module, ctx)
    if not ctx.target.vulkan and any(map(_may_pass_handle_as_pointer, builtins.values())):
        from spvbackend.dialects.opencl.handles import retype_handles

        retype_handles(module, builtins)
    if any(map(_takes_or_gives_matrix, builtins)):
        from spvbackend.dialects.opencl.matrices import refuse_shared_matrices

        refuse_shared_matrices(module, ctx)
        ctx.vulkan_memory_model |= ctx.target.vulkan
    if any("AccessChain" in builtin.name for builtin in builtins.values()):
        from spvbackend.dialects.opencl.matrices import type_matrix_pointers

        for fn in module.definitions():
            type_matrix_pointers(fn, builtins)

    def lower(b: Builder, inst: Inst) -> Value | None:
        builtin = builtins.get(inst.args[0])
        return None if builtin is None else _lower_call(b, ctx, inst, builtin)

    for fn in module.definitions():
        if _calls_any(fn, builtins):
            rewrite(fn, lower, {ops.CALL})
    if any(builtin.name.startswith("__spirv_SampledImage") for builtin in builtins.values()):
        from spvbackend.dialects.opencl.images import sink_sampled_images

        for fn in module.definitions():
            sink_sampled_images(fn)
    for variable in module.variables:
        if variable.initializer is not None:
            _refuse_addresses(variable.initializer, builtins, variable.line)
    module.functions = [fn for fn in module.functions if fn not in builtins]
    if not ctx.target.vulkan and any("_block_invoke" in fn.name for fn in module.functions):
        from spvbackend.dialects.opencl.enqueue import drop_block_addresses

        drop_block_addresses(module)


def _may_pass_handle_as_pointer(builtin: Builtin) -> bool:
    symbol = builtin.symbol.replace("__spirv_ocl_", "")
    return "ocl_" in symbol or any(word in symbol for word in ("Image", "Sampler", "Event"))


def _takes_or_gives_matrix(fn: Value) -> bool:
    assert isinstance(fn, Function)
    is_matrix = source_types.is_matrix
    return is_matrix(fn.result_type) or any(map(is_matrix, fn.value_type.fields))


def _calls_any(fn: Function, builtins: dict[Value, Builtin]) -> bool:
    found = False
    for block in fn.blocks:
        for inst in block.insts:
            for arg in inst.args:
                if arg in builtins:
                    if inst.op is not ops.CALL or arg in inst.args[1:]:
                        raise _address_taken(builtins[arg], inst.line)
                    found = True
                elif isinstance(arg, ConstAggregate):
                    _refuse_addresses(arg, builtins, inst.line)
    return found


def _refuse_addresses(constant: Constant, builtins: dict[Value, Builtin], line: int) -> None:
    if constant in builtins:
        raise _address_taken(builtins[constant], line)
    if isinstance(constant, ConstAggregate) and constant.type.has_pointer:
        for member in constant.members:
            _refuse_addresses(member, builtins, line)
    elif isinstance(constant, ConstExpr):
        for arg in constant.args:
            _refuse_addresses(arg, builtins, line)


def _address_taken(builtin: Builtin, line: int) -> Reject:
    return Reject(f"the builtin '{builtin.name}' has no address; wrap it in a function", line)


def _lower_call(b: Builder, ctx: Context, inst: Inst, builtin: Builtin) -> Value:
    if not builtin.rows:
        raise unknown(builtin.name, inst.line)
    returned = _sret_type(inst)
    args = inst.args[1:] if returned is None else inst.args[2:]
    call = Call(b, ctx, inst, builtin, returned or inst.type, args)
    value = _by_rule(call) if call.row.rule else _by_instruction(call)
    if returned is None:
        return value
    b.store(value, inst.args[1])
    return GONE


def _sret_type(inst: Inst) -> Type | None:
    """The type of a result that is returned through the first argument."""
    callee = inst.args[0]
    assert isinstance(callee, Function)
    if inst.type is not types.VOID or len(inst.args) < 2 or not callee.params:
        return None
    found = callee.params[0].attrs.get("sret")
    if found is None and inst.extra is not None and inst.extra.arg_attrs:
        found = inst.extra.arg_attrs[0].get("sret")
    return found if isinstance(found, Type) else None


def _by_rule(call: Call) -> Value:
    wanted = call.fit(call.row.signatures, "it", call.type, call.args)
    call.args = [
        arg if arg.type.kind == types.POINTER else call.adapt(arg, ty)
        for arg, ty in zip(call.args, wanted[1:], strict=True)
    ]
    module, _, name = call.row.rule.partition(".")
    value: Value = getattr(import_module("spvbackend.dialects.opencl." + module), name)(call)
    return GONE if call.type is types.VOID else call.adapt(value, call.type)


def _by_instruction(call: Call) -> Value:
    row = call.row
    operands: list[Operand] = list(call.args)
    if row.arity >= 0:
        operands = [_operand(call, word) for word in row.words]
    return call.spv(call.instruction(), call.type, *operands)


def _operand(call: Call, word: str) -> Operand:
    if word == "lanes":
        return call.type.lanes
    if word.startswith("type:a"):
        return undef(call.args[int(word[6:])].type)
    return call.args[int(word[1:])] if word[0] == "a" else int(word)
