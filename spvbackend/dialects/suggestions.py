"""The error for a name that a dialect reserves but does not know."""

from __future__ import annotations

from spvbackend.diagnostics import Reject, suggestion
from spvbackend.dialects import llvm
from spvbackend.dialects.friendly import names as friendly
from spvbackend.dialects.rows import Entry, rows_of
from spvbackend.dialects.vendors import names as vendors
from spvbackend.dialects.vendors.detect import PREFIXES
from spvbackend.operations.rows import operation
from spvbackend.tables import hlsl, opencl


def unknown(name: str, line: int) -> Reject:
    if name.startswith(PREFIXES):
        close = suggestion(name, vendors.names())
        return Reject(f"'{name}' is unknown, or has no meaning in SPIR-V{close}", line)
    if name.startswith("llvm.spv."):
        close = suggestion(name, _callable(hlsl.ROWS))
        return Reject(f"unknown intrinsic '{name}'{close}", line)
    if name.startswith("llvm."):
        close = suggestion(llvm.without_suffix(name), filter(_is_lowered, llvm.names()))
        return Reject(f"the intrinsic {name} is unknown, or has no meaning in SPIR-V{close}", line)
    if friendly.names_instruction(name):
        return Reject(f"'{name}' names a SPIR-V instruction that cannot be called", line)
    unmangled = [known for known in _callable(opencl.ROWS) if known.startswith("__")]
    close = suggestion(name, [*unmangled, *friendly.names()])
    return Reject(f"unknown builtin '{name}'{close}", line)


def _callable(table: dict[str, tuple[Entry, ...]]) -> list[str]:
    """A name that has a row only to be refused is no help as a suggestion."""
    return [name for name in table if not all([row.error for row in rows_of(table, name)])]


def _is_lowered(name: str) -> bool:
    row = operation(name)
    lowerings = row.vulkan + row.opencl
    return not lowerings or not all([lowering.error for lowering in lowerings])
