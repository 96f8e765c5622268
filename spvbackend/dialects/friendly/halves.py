"""SYCL's `half`, a class around one half, which builtins take and give as if it were the number.

call void @__spirv_GroupFMulKHR(ptr sret(%half) %r, i32 2, i32 0, ptr byval(%half) %x)

=>  store (call half @__spirv_GroupFMulKHR(i32 2, i32 0, half (load %x))), %r
"""

from __future__ import annotations

from spvbackend.ir import ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.rewrite import GONE, rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import NO_ATTRIBUTES, Attributes, Function, Inst, Value


def _is_half(ty: object) -> bool:
    return isinstance(ty, Type) and ty.kind == types.STRUCT and ty.fields == (types.HALF,)


def unwrap_halves(fn: Function, callees: set[Value]) -> None:
    """Pass plain halves to and from each call of `callees`. Their declarations are left as is."""

    def rule(b: Builder, call: Inst) -> Value | None:
        callee = call.args[0]
        if callee not in callees or not isinstance(callee, Function):
            return None
        given = list(zip(call.args[1:], _attributes(call, callee), strict=True))
        target = given.pop(0)[0] if given and _is_half(given[0][1].get("sret")) else None
        args = [_unwrapped(b, arg, attrs) for arg, attrs in given]
        gives_half = target is not None or _is_half(call.type)
        if not gives_half and args == call.args[1:]:
            return None
        plain = call.copy()
        plain.type, plain.args = types.HALF if gives_half else call.type, [callee, *args]
        plain.elem = types.function_type(plain.type, tuple([arg.type for arg in args]))
        b.insert(plain)
        if target is not None:
            plain.edit().arg_attrs = []
            b.store(plain, target)
            return GONE
        return b.construct(call.type, [plain]) if gives_half else plain

    rewrite(fn, rule, {ops.CALL})


def _attributes(call: Inst, callee: Function) -> list[Attributes]:
    """Those of each argument, at the call or in the declaration."""
    found = [dict(NO_ATTRIBUTES) for _ in call.args[1:]]
    declared = [param.attrs for param in callee.params]
    for listed in (declared, [] if call.extra is None else call.extra.arg_attrs):
        for attrs, more in zip(found, listed, strict=False):
            attrs.update(more)
    return found


def _unwrapped(b: Builder, arg: Value, attrs: Attributes) -> Value:
    if _is_half(attrs.get("byval")):
        return b.load(types.HALF, arg)
    return b.extract(arg, 0) if _is_half(arg.type) else arg
