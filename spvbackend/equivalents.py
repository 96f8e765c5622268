"""LLVM's attributes, flags, atomics and metadata, and what SPIR-V has for each.

The compiler reads these tables from left to right, and the lifter from right to left.
"""

from spvbackend.ir import flags, types
from spvbackend.light_typing import Final

PARAMETER_ATTRIBUTES: Final = {
    "readonly": "NoWrite", "zeroext": "Zext", "signext": "Sext", "noalias": "NoAlias",
    "byval": "ByVal", "sret": "Sret", "readnone": "NoReadWrite", "nocapture": "NoCapture",
}  # fmt: skip

FAST_MATH_MODES: Final = {
    flags.NNAN: "NotNaN", flags.NINF: "NotInf", flags.NSZ: "NSZ", flags.ARCP: "AllowRecip",
}  # fmt: skip
FLOAT_CONTROLS2_MODES: Final = {
    flags.CONTRACT: "AllowContract", flags.REASSOC: "AllowReassoc",
    flags.CONTRACT | flags.REASSOC: "AllowTransform",
}  # fmt: skip

# The control for each property of `!llvm.loop`. Its parameter, if any, is the last operand.
LOOP_CONTROLS: Final = {
    "llvm.loop.unroll.enable": "Unroll",
    "llvm.loop.unroll.full": "Unroll",
    "llvm.loop.unroll.disable": "DontUnroll",
    "llvm.loop.unroll.count": "PartialCount",
    "llvm.loop.ivdep.enable": "DependencyInfinite",
    "llvm.loop.ivdep.safelen": "DependencyLength",
    "llvm.loop.intel.loopcount_min": "MinIterations",
    "llvm.loop.intel.loopcount_max": "MaxIterations",
    "llvm.loop.ii.count": "InitiationIntervalALTERA",
    "llvm.loop.max_concurrency.count": "MaxConcurrencyALTERA",
    "llvm.loop.intel.pipelining.enable": "PipelineEnableALTERA",
    "llvm.loop.coalesce.enable": "LoopCoalesceALTERA",
    "llvm.loop.coalesce.count": "LoopCoalesceALTERA",
    "llvm.loop.max_interleaving.count": "MaxInterleavingALTERA",
    "llvm.loop.intel.speculated.iterations.count": "SpeculatedIterationsALTERA",
    "llvm.loop.fusion.disable": "NoFusionALTERA",
    "llvm.loop.intel.max_reinvocation_delay.count": "MaxReinvocationDelayALTERA",
}
SELECTION_CONTROLS: Final = {1: "DontFlatten", 2: "Flatten"}

ON_INTEGERS: Final = {
    "load": "OpAtomicLoad", "store": "OpAtomicStore", "xchg": "OpAtomicExchange",
    "cmpxchg": "OpAtomicCompareExchange",
    "add": "OpAtomicIAdd", "sub": "OpAtomicISub",
    "and": "OpAtomicAnd", "or": "OpAtomicOr", "xor": "OpAtomicXor",
    "max": "OpAtomicSMax", "min": "OpAtomicSMin", "umax": "OpAtomicUMax", "umin": "OpAtomicUMin",
}  # fmt: skip

# Metadata of one to three sizes, and of one number: the mode, and the extension that it needs.
SIZES: Final = {
    "reqd_work_group_size": ("LocalSize", ""),
    "work_group_size_hint": ("LocalSizeHint", ""),
    "max_work_group_size": ("MaxWorkgroupSizeINTEL", "SPV_INTEL_kernel_attributes"),
}
NUMBERS: Final = {
    "intel_reqd_sub_group_size": ("SubgroupSize", ""),
    "reqd_sub_group_size": ("SubgroupSize", ""),
    "max_global_work_dim": ("MaxWorkDimINTEL", "SPV_INTEL_kernel_attributes"),
    "num_simd_work_items": ("NumSIMDWorkitemsINTEL", "SPV_INTEL_kernel_attributes"),
    "scheduler_target_fmax_mhz": ("SchedulerTargetFmaxMhzINTEL", "SPV_INTEL_kernel_attributes"),
}
HINTED_TYPES: Final = (
    types.I8, types.I16, types.I32, types.I64, types.HALF, types.F32, types.F64,
)  # fmt: skip
