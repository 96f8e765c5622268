"""Calls of NVVM's and AMDGCN's intrinsics and libraries become operations."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.dialects.addresses import refuse_addresses
from spvbackend.dialects.calls import import_calls
from spvbackend.dialects.rows import Callee
from spvbackend.dialects.vendors.names import resolve
from spvbackend.ir.values import Module, Value


def emit_vendor_intrinsics(module: Module, ctx: Context) -> None:
    """Import the names of CUDA and HIP.

    Requires: address spaces have SPIR-V's numbers, and no constant expression is an operand.
    Ensures:  no such function is declared.
    """
    callees: dict[Value, Callee] = {}
    for fn in module.functions:
        callee = None if fn.blocks else resolve(fn.name)
        if callee is not None:
            callees[fn] = callee
    refuse_addresses(module, callees)
    import_calls(module, ctx, callees)
