"""Variadic functions, which SPIR-V does not have.

call i32 (i32, ...) @sum(i32 2, i32 %x, double %y)

=>  %rest = alloca {i32, double}          define i32 @sum(i32 %n, ptr %rest) {
    store %x and %y in it                   store ptr %rest, ptr %list      ; va_start
    call i32 @sum(i32 2, ptr %rest)
"""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.layout import align_up
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import NO_ATTRIBUTES, Argument, Attributes, Function, Inst, Module, Value
from spvbackend.light_typing import Final
from spvbackend.transforms.variadic_slots import slot_alignment

_START: Final = ops.op("llvm.va_start")
_BUFFER_ALIGNMENT: Final = 16


def expand_variadics(module: Module, ctx: Context) -> None:
    """Pass the arguments after the named ones in a buffer of the caller's.

    Requires: builtins such as `printf` are operations, and no `va_arg` is left.
    Ensures:  no definition is variadic, and only a call of a declaration is. SPIR-V has no
              convention for those, so the selector refuses them.
    """
    for fn in module.definitions():
        if fn.value_type.flag:
            fn.params.append(Argument(types.PTR, "rest"))
        _expand(fn, module)
    for fn in module.definitions():
        if fn.value_type.flag:
            fn.value_type = _fixed(fn.value_type)


def _fixed(signature: Type) -> Type:
    return types.function_type(signature.elem, (*signature.fields, types.PTR))


def _expand(fn: Function, module: Module) -> None:
    def rule(b: Builder, inst: Inst) -> Value | None:
        if inst.op is _START:
            if not fn.value_type.flag:
                raise Reject(f"'@{fn.name}' is not variadic, so it cannot call llvm.va_start")
            (cursor,) = inst.args
            return b.store(b.cast(ops.ADDRSPACECAST, fn.params[-1], cursor.type), cursor)
        callee = inst.args[0]
        if inst.elem.flag and (not isinstance(callee, Function) or callee.blocks):
            _pass_buffer(b, inst, module)
        return None

    rewrite(fn, rule, {ops.CALL, _START})


def _pass_buffer(b: Builder, call: Inst, module: Module) -> None:
    named = len(call.elem.fields)
    extra = call.edit()
    attrs = extra.arg_attrs or [NO_ATTRIBUTES] * (len(call.args) - 1)
    if extra.text == "musttail" and b.fn.value_type.flag:  # it forwards what it was given
        buffer: Value = b.fn.params[-1]
    else:
        buffer = _fill(b, call.args[1 + named :], attrs[named:], module)
    call.args, call.elem = [*call.args[: 1 + named], buffer], _fixed(call.elem)
    extra.text, extra.arg_attrs = "", [*attrs[:named], NO_ATTRIBUTES]


def _fill(b: Builder, args: list[Value], attrs: list[Attributes], module: Module) -> Value:
    layout = module.layout
    stated = [given.get("byval") or given.get("byref") for given in attrs]
    held = [ty if isinstance(ty, Type) else arg.type for arg, ty in zip(args, stated, strict=True)]
    aligns = [slot_alignment(module, ty) for ty in held]
    offsets, end = [], 0
    for ty, align in zip(held, aligns, strict=True):
        offsets.append(align_up(end, align))
        end = offsets[-1] + layout.size(ty)
    whole = types.struct_type(tuple(held))
    if not end or layout.offsets(whole) != tuple(offsets):
        whole = types.array_type(types.I32, end // 4 + 1)
    buffer = b.alloca(whole)
    buffer.align = max([_BUFFER_ALIGNMENT, *aligns])
    for index, arg in enumerate(args):
        slot = b.gep(types.I8, buffer, offsets[index])
        if isinstance(stated[index], Type):
            size = constants.i32(layout.size(held[index]))
            b.emit(ops.MEMCPY, types.VOID, [slot, arg, size])
        else:
            b.store(arg, slot, aligns[index])
    return buffer
