"""What NVVM code asks of its compiler and of its launch."""

from __future__ import annotations

from spvbackend.dialects.calls import CallSite, importer
from spvbackend.dialects.pointers import strip_casts
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.annotations import c_string
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import i32
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.values import Inst, Module, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.rules.builder import RuleBuilder

_SHARED_SIZE: Final = "llvm.nvvm.read.ptx.sreg.dynamic_smem_size"
# The code for Volta has masks in its warp functions, and nothing that needs a tensor core.
_SETTINGS: Final = {"__CUDA_ARCH": 700, "__CUDA_PREC_DIV": 1, "__CUDA_PREC_SQRT": 1}


@importer("compiler_setting")
def compiler_setting(b: RuleBuilder, call: CallSite) -> Value:
    """nvvm.reflect(name) = that setting, or 0."""
    name = c_string(strip_casts(call.args[0]))
    if name is None:
        raise call.mismatch("its argument must be a constant string")
    return i32(_SETTINGS.get(name, 0))


def measure_dynamic_shared(module: Module) -> None:
    """The size of dynamic shared memory becomes that of an array there, which the launch passes."""
    readers = [fn for fn in module.functions if fn.name == _SHARED_SIZE and not fn.blocks]
    if not readers:
        return
    array = Variable("dynamic_shared", types.array_type(types.I8, 0), spaces.WORKGROUP)
    module.variables.append(array)

    def rule(b: Builder, inst: Inst) -> Value | None:
        if inst.args[0] not in readers or inst.type is not types.I32:
            return None
        return b.intrinsic("launch.shared_size", types.I32, array)

    for fn in module.definitions():
        rewrite(fn, rule, {ops.CALL})
