"""The keywords of LLVM's text that the parser reads and the printer writes."""

from __future__ import annotations

from spvbackend.ir import flags, ops
from spvbackend.ir.ops import Op
from spvbackend.light_typing import Final

# `call @op.NAME(...)` is the operation NAME.
OP_PREFIX: Final = "op."
# In place of the initializer of a variable that has none, and yet is not external.
NO_INITIALIZER: Final = "uninitialized"
# The kind of the node that stands for `metadata i32 0`. Its one operand is the value.
VALUE_NODE: Final = "value"

TYPE_ATTRIBUTES: Final = frozenset("byref byval elementtype inalloca preallocated sret".split())
# Attributes that must have, and that may have, an argument in parentheses.
ARGUMENT_ATTRIBUTES: Final = frozenset(
    """alignstack allockind allocsize captures denormal_fpenv dereferenceable
    dereferenceable_or_null initializes memory nofpclass range vscale_range""".split()
)
OPTIONAL_ARGUMENT_ATTRIBUTES: Final = frozenset(("dead_on_return", "uwtable"))
PLAIN_ATTRIBUTES: Final = frozenset(
    """allocalign allocptr alwaysinline argmemonly builtin cold convergent coro_elide_safe
    coro_only_destroy_when_complete dead_on_unwind disable_sanitizer_instrumentation flatten
    fn_ret_thunk_extern hot hybrid_patchable immarg inaccessiblemem_or_argmemonly
    inaccessiblememonly inlinehint inreg jumptable minsize mustprogress naked nest noalias
    nobuiltin nocallback nocapture nocf_check nocreateundeforpoison nodivergencesource noduplicate
    noext nofree noimplicitfloat noinline noipa nomerge nonlazybind nonnull nooutline noprofile
    norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync noundef nounwind
    null_pointer_is_valid optdebug optforfuzzing optnone optsize presplitcoroutine readnone
    readonly returned returns_twice safestack sanitize_address sanitize_alloc_token
    sanitize_hwaddress sanitize_memory sanitize_memtag sanitize_numerical_stability
    sanitize_realtime sanitize_realtime_blocking sanitize_thread sanitize_type shadowcallstack
    signext skipprofile speculatable speculative_load_hardening ssp sspreq sspstrong strictfp
    swiftasync swifterror swiftself willreturn writable writeonly zeroext""".split()
)

# The constant expressions that an alias gives without their type.
UNTYPED_ALIASEES: Final = ("bitcast", "getelementptr", "addrspacecast", "inttoptr")
ORDERINGS: Final = ("unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst")

_WRAP: Final = flags.NUW | flags.NSW
_OUR_FLAGS: Final = flags.NONUNIFORM | flags.PRECISE | flags.ACCURATE
_LLVM_FLAGS: Final = {
    ops.ADD: _WRAP, ops.SUB: _WRAP, ops.MUL: _WRAP, ops.SHL: _WRAP, ops.TRUNC: _WRAP,
    ops.UDIV: flags.EXACT, ops.SDIV: flags.EXACT, ops.LSHR: flags.EXACT, ops.ASHR: flags.EXACT,
    ops.OR: flags.DISJOINT, ops.ZEXT: flags.NNEG,
    ops.UITOFP: flags.NNEG | flags.FAST, ops.SITOFP: flags.FAST,
    ops.FADD: flags.FAST, ops.FSUB: flags.FAST, ops.FMUL: flags.FAST, ops.FDIV: flags.FAST,
    ops.FREM: flags.FAST, ops.FNEG: flags.FAST, ops.FPEXT: flags.FAST, ops.FPTRUNC: flags.FAST,
    ops.SELECT: flags.FAST, ops.PHI: flags.FAST, ops.CALL: flags.FAST,
    ops.GEP: flags.INBOUNDS | flags.NUSW | flags.NUW | flags.STRUCTURED,
    ops.LOAD: flags.VOLATILE, ops.STORE: flags.VOLATILE, ops.CMPXCHG: flags.VOLATILE | flags.WEAK,
}  # fmt: skip
_FAMILY_FLAGS: Final = {
    ops.ICMP: flags.SAMESIGN, ops.FCMP: flags.FAST, ops.ATOMICRMW: flags.VOLATILE,
    ops.NAMED: ~flags.ATOMIC, ops.SPIRV: ~flags.ATOMIC,
}  # fmt: skip


def swap_words(bits: int) -> int:
    """`0xL` and `0xM` spell the low 64 bits first."""
    return bits >> 64 | (bits & (1 << 64) - 1) << 64


def spellable_flags(op: Op) -> int:
    """The flags that may follow the name of an operation."""
    return _LLVM_FLAGS.get(op, _FAMILY_FLAGS.get(op.family, 0)) | _OUR_FLAGS
