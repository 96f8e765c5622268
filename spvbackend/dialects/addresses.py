"""A builtin is no function, and so has no address."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.dialects.rows import Callee
from spvbackend.ir import ops
from spvbackend.ir.constants import ConstAggregate, globals_in
from spvbackend.ir.values import Module, Value


def refuse_addresses(module: Module, callees: dict[Value, Callee]) -> None:
    """Refuse any use of the callees but a call."""
    for fn in module.functions if callees else []:
        for inst in fn.non_numeric():
            for arg in inst.args:
                if not arg.type.has_pointer:
                    continue
                if arg in callees:
                    if inst.op is not ops.CALL or arg in inst.args[1:]:
                        _refuse_in(arg, callees, inst.line)
                elif isinstance(arg, ConstAggregate):
                    _refuse_in(arg, callees, inst.line)
    for variable in module.variables:
        if variable.initializer is not None:
            _refuse_in(variable.initializer, callees, variable.line)


def _refuse_in(constant: Value, callees: dict[Value, Callee], line: int) -> None:
    for symbol in globals_in(constant, []) if constant.type.has_pointer else []:
        if symbol in callees:
            name = callees[symbol].name
            raise Reject(f"the builtin '{name}' has no address; wrap it in a function", line)
