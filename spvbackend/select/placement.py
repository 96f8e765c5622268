"""What each decoration may stand on."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, types
from spvbackend.ir.constants import Undef
from spvbackend.ir.values import Argument, Function, Inst, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.operations.selection import component
from spvbackend.select.output import Output
from spvbackend.spirv import grammar
from spvbackend.tables.environments import DECORATION_TARGETS, PROMISES

_KINDS: Final = {
    "scalar specialization constant": (
        "OpSpecConstant", "OpSpecConstantTrue", "OpSpecConstantFalse",
    ),
    "conversion to or from a float": (
        "fptrunc", "fpext", "fptosi", "fptoui", "sitofp", "uitofp", "OpFConvert", "OpConvertFToS",
        "OpConvertFToU", "OpConvertSToF", "OpConvertUToF",
    ),
    "division or square root": ("fdiv", "OpFDiv", "OpenCL.std/sqrt"),
    "wrapping operation": (
        "add", "sub", "mul", "shl", "OpIAdd", "OpISub", "OpIMul", "OpShiftLeftLogical", "OpSNegate",
    ),
}  # fmt: skip
_KIND_OF_OP: Final = {name: kind for kind, names in _KINDS.items() for name in names}


def may_stand(out: Output, name: str, target: Value) -> bool:
    """A promise that is out of place is left out with a warning; anything else is an error."""
    if name in ("Uniform", "UniformId") and (
        target.type is types.VOID or isinstance(target, Function)
    ):
        raise Reject(f"the decoration {name} can only stand on a value")
    allowed = DECORATION_TARGETS.get(name)
    if allowed is None or _kind(out, target) in allowed:
        return True
    places = f"a {' or a '.join(allowed)}" if allowed else "a type or a struct's member"
    message = f"the decoration {name} can only stand on {places}"
    if name not in PROMISES:
        raise Reject(message)
    out.ctx.warn(message + ", and is left out", out.line)
    return False


def check_linkage(kind: int, target: Value) -> None:
    """A stated LinkageAttributes must agree with whether the symbol is defined."""
    imported = kind == grammar.value("LinkageType", "Import")
    if isinstance(target, Function) and imported == bool(target.blocks):
        state = "defined" if imported else "only declared"
    elif isinstance(target, Variable) and imported and _is_initialized(target):
        state = "defined"
    else:
        return
    linkage = grammar.spell("LinkageType", kind)
    raise Reject(f"'{target.name}' is {state}, so it cannot have the linkage {linkage}")


def _is_initialized(variable: Variable) -> bool:
    given = variable.initializer
    elsewhere = variable.linkage == "available_externally"
    return given is not None and not isinstance(given, Undef) and not elsewhere


def _kind(out: Output, target: Value) -> str:
    """A value in the words of the table `decoration_targets`."""
    if isinstance(target, Variable):
        return "kernel's global" if out.kernel else "shader's global"
    if isinstance(target, Function):
        return "function"
    if isinstance(target, Argument):
        return "pointer parameter" if target.type.kind == types.POINTER else ""
    if not isinstance(target, Inst):
        return ""
    if target.op is ops.ALLOCA:
        return "local variable"
    name = target.op.name
    if "/" in name and component(target.type).kind == types.INT:
        return "wrapping operation"
    return _KIND_OF_OP.get(name, "")
