"""Saying of each maths call and each division how accurate it must be.

A library's call says so by its name. An intrinsic such as `llvm.sin` does not. In a shader it is
HLSL's `sin`, the device's instruction. In a kernel it is what clang, rustc or Zig made of C's.
"""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.dialects.llvm import longest_name
from spvbackend.ir import ops, types
from spvbackend.ir.constants import ConstFloat
from spvbackend.ir.flags import ACCURATE, AFN, ARCP
from spvbackend.ir.values import Function, Inst, Module, Value
from spvbackend.light_typing import Final
from spvbackend.operations.rows import operation
from spvbackend.tables.operations import ROWS

_DIVIDE: Final = ops.op("divide")
_DIVIDED: Final = (types.HALF, types.F32, types.F64)


def choose_accuracy(module: Module, ctx: Context) -> None:
    """Apply the option `maths`, which in a module of kernels is "accurate" by default.

    Requires: the calls of LLVM's intrinsics and of the builtins are still calls.
    Ensures:  under "native", each call of a declaration on floats has `afn`. Otherwise each
              intrinsic that has an accurate lowering is `accurate` unless it has `afn`, and each
              fdiv without `afn` or `arcp` is a `divide`.
    """
    native = ctx.maths == "native"
    wanted = _on_floats if native else _has_accurate_lowering
    callees: set[Value] = {fn for fn in module.functions if not fn.blocks and wanted(fn)}
    for fn in module.definitions():
        for block in fn.blocks:
            for inst in block.insts:
                if inst.op is ops.CALL and inst.args[0] in callees and not inst.flags & AFN:
                    inst.flags |= AFN if native else ACCURATE
                elif inst.op is ops.FDIV and not native and not inst.flags & (AFN | ARCP):
                    if inst.type.scalar in _DIVIDED:
                        inst.op = _DIVIDE
                        inst.flags |= 0 if _allows_vulkans_error(inst) else ACCURATE


def _on_floats(fn: Function) -> bool:
    result = fn.result_type
    return (result.fields[0] if result.fields else result).scalar.kind == types.FLOAT


def _has_accurate_lowering(fn: Function) -> bool:
    if not fn.name.startswith("llvm."):
        return False
    name = longest_name(fn.name.replace(".experimental.constrained.", "."), ROWS)
    return any([lowering.flags & ACCURATE for lowering in operation(name).vulkan])


def _allows_vulkans_error(inst: Inst) -> bool:
    """Whether `!fpmath` allows 2.5 units, as clang has it do for OpenCL C's floats."""
    node = inst.attached("fpmath")
    limit = node.operands[0] if node is not None and node.operands else None
    return inst.type.scalar is types.F32 and isinstance(limit, ConstFloat) and limit.value >= 2.5
