"""The error for a name that a dialect reserves but does not know."""

from __future__ import annotations

from spvbackend.diagnostics import Reject, suggestion
from spvbackend.dialects import llvm
from spvbackend.dialects.friendly import names as friendly
from spvbackend.dialects.vendors import names as vendors
from spvbackend.dialects.vendors.detect import PREFIXES
from spvbackend.tables import hlsl, opencl


def unknown(name: str, line: int) -> Reject:
    if name.startswith(PREFIXES):
        close = suggestion(name, vendors.names())
        return Reject(f"'{name}' is unknown, or has no meaning in SPIR-V{close}", line)
    if name.startswith("llvm.spv."):
        return Reject(f"unknown intrinsic '{name}'{suggestion(name, hlsl.ROWS)}", line)
    if name.startswith("llvm."):
        close = suggestion(llvm.without_suffix(name), llvm.names())
        return Reject(f"the intrinsic {name} is unknown, or has no meaning in SPIR-V{close}", line)
    if friendly.names_instruction(name):
        return Reject(f"'{name}' names a SPIR-V instruction that cannot be called", line)
    close = suggestion(name, [*opencl.ROWS, *friendly.names()])
    return Reject(f"unknown builtin '{name}'{close}", line)
