"""What LLVM's atomics compute, and how to do any of them on an integer word.

    %old = atomicrmw add ptr %p, i8 1        %word = load atomic i32, ptr %w
                                             repeat: %old = the byte of %word at %shift
                                                     cmpxchg %w, %word, %word with %old + 1 there

What is emitted here is LLVM's atomics again, which legalize-atomics lowers.
"""

from __future__ import annotations

from collections.abc import Callable

from spvbackend.ir import flags, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import const
from spvbackend.ir.ops import Op
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Inst, Value
from spvbackend.light_typing import Final

# The names of LLVM's SPIR-V target, of OpenCL C and of AMDGPU. Any other is the whole system.
SCOPES: Final = {
    "singlethread": "Invocation", "work_item": "Invocation",
    "subgroup": "Subgroup", "sub_group": "Subgroup", "wavefront": "Subgroup",
    "workgroup": "Workgroup", "work_group": "Workgroup",
    "device": "Device", "agent": "Device",
}  # fmt: skip
ORDERS: Final = {
    "acquire": "Acquire",
    "release": "Release",
    "acq_rel": "AcquireRelease",
    "seq_cst": "SequentiallyConsistent",
}
_BINARY: Final = ("add", "sub", "and", "or", "xor", "fadd", "fsub")
_KEPT_IF: Final = {"max": "sgt", "min": "slt", "umax": "ugt", "umin": "ult"}
_FLOAT_INTRINSICS: Final = {
    "fmax": "llvm.maxnum", "fmin": "llvm.minnum", "fmaximum": "llvm.maximum",
    "fminimum": "llvm.minimum", "fmaximumnum": "llvm.maximumnum", "fminimumnum": "llvm.minimumnum",
}  # fmt: skip
# An instruction, the middle of its capabilities' names, and its extension.
_ADD: Final = ("OpAtomicFAddEXT", "Add", "SPV_EXT_shader_atomic_float_add")
FLOAT_INSTRUCTIONS: Final = {
    "fadd": _ADD,
    "fsub": _ADD,
    "fmin": ("OpAtomicFMinEXT", "MinMax", "SPV_EXT_shader_atomic_float_min_max"),
    "fmax": ("OpAtomicFMaxEXT", "MinMax", "SPV_EXT_shader_atomic_float_min_max"),
}


def kind(inst: Inst) -> str:
    """The word after `atomicrmw`, or else "load", "store", "cmpxchg" or "fence"."""
    return inst.op.name.rpartition(".")[2]


def address(inst: Inst) -> Value:
    return inst.args[1 if inst.op is ops.STORE else 0]


def accessed_type(inst: Inst) -> Type:
    if inst.op is ops.LOAD:
        return inst.type
    return inst.args[0 if inst.op is ops.STORE else 1].type


def relaxed(b: Builder, op: Op, ty: Type, args: list[Value], scope: str) -> Inst:
    """A monotonic atomic instruction, to be completed and inserted."""
    inst = b.make(op, ty, args, flags.ATOMIC)
    inst.align = max(accessed_type(inst).bits // 8, 1)
    extra = inst.edit()
    extra.ordering = "monotonic"
    extra.scope = scope
    return inst


def float_extension(inst: Inst) -> str:
    """The extension with an instruction for an `atomicrmw` of floats, or "" if there is none."""
    row, ty = FLOAT_INSTRUCTIONS.get(kind(inst)), inst.type
    if row is None or ty.scalar not in (types.HALF, types.F32, types.F64):
        return ""
    if ty.kind == types.VECTOR:
        fits = ty.elem is types.HALF and ty.count in (2, 4)
        return "SPV_NV_shader_atomic_fp16_vector" if fits else ""
    return "SPV_EXT_shader_atomic_float16_add" if row == _ADD and ty is types.HALF else row[2]


def strongest_ordering(inst: Inst) -> str:
    """The ordering of an atomic; for a `cmpxchg`, one that covers both success and failure."""
    assert inst.extra is not None
    ordering, failure = inst.extra.ordering, inst.extra.failure_ordering
    if failure == "acquire":
        return {"monotonic": "acquire", "release": "acq_rel"}.get(ordering, ordering)
    return failure if failure == "seq_cst" else ordering


def updated(b: Builder, inst: Inst, old: Value) -> Value:
    """What a store, `atomicrmw` or `cmpxchg` leaves in memory that held `old`."""
    name, x = kind(inst), inst.args[0 if inst.op is ops.STORE else 1]
    if name in _BINARY:
        return b.binary(ops.OPS[name], old, x)
    if name in _KEPT_IF:
        return b.select(b.icmp(_KEPT_IF[name], old, x), old, x)
    if name in _FLOAT_INTRINSICS:
        return b.intrinsic(_FLOAT_INTRINSICS[name], x.type, old, x)
    if name == "cmpxchg":
        return b.select(b.icmp("eq", old, x), inst.args[2], old)
    if name == "nand":
        return b.not_(b.and_(old, x))
    if name == "uinc_wrap":
        return b.select(b.icmp("ult", old, x), b.add(old, 1), 0)
    if name == "udec_wrap":  # old - 1 < x just when old is neither 0 nor above x
        less = b.sub(old, 1)
        return b.select(b.icmp("ult", less, x), less, x)
    if name == "usub_cond" or name == "usub_sat":
        return b.select(b.icmp("uge", old, x), b.sub(old, x), old if name == "usub_cond" else 0)
    return x


def outcome(b: Builder, inst: Inst, old: Value) -> Value:
    """The result of an atomic that found `old` in memory."""
    if inst.op is ops.CMPXCHG:
        return b.construct(inst.type, [old, b.icmp("eq", old, inst.args[1])])
    return GONE if inst.op is ops.STORE else old


def without_sharing(b: Builder, inst: Inst) -> Value:
    """An atomic on memory that no other invocation writes: a plain load and a plain store."""
    pointer, volatile = address(inst), inst.flags & flags.VOLATILE
    if inst.op is ops.STORE:
        return b.store(inst.args[0], pointer, inst.align, volatile)
    old = b.load(accessed_type(inst), pointer, inst.align, volatile)
    if inst.op is not ops.LOAD:
        b.store(updated(b, inst, old), pointer, inst.align, volatile)
    return outcome(b, inst, old)


class _Field:
    """A value of type `ty` that lies `shift` bits up in an integer of type `word`."""

    __slots__ = ("b", "bits", "shift", "ty", "word")

    def __init__(self, b: Builder, ty: Type, width: int, word: Type, shift: Value | None) -> None:
        self.b = b
        self.ty = ty
        self.bits = types.int_type(width)
        self.word = word
        self.shift = shift

    def read(self, word: Value) -> Value:
        b, ty = self.b, self.ty
        bits = b.resize(word if self.shift is None else b.lshr(word, self.shift), self.bits)
        if ty.scalar.kind != types.POINTER:
            return b.bitcast(bits, ty)
        return b.cast(ops.INTTOPTR, b.bitcast(bits, self._addresses()), ty)

    def alone(self, value: Value) -> Value:
        """A word of zeros around the value."""
        b = self.b
        if self.ty.scalar.kind == types.POINTER:
            value = b.cast(ops.PTRTOINT, value, self._addresses())
        return self._shifted(b.resize(b.bitcast(value, self.bits), self.word))

    def within(self, word: Value, value: Value) -> Value:
        if self.bits is self.word:
            return self.alone(value)
        return self.b.or_(self.b.and_(word, self.others()), self.alone(value))

    def others(self) -> Value:
        """The mask of the bits around the value."""
        return self.b.not_(self._shifted(const(self.word, (1 << self.bits.bits) - 1)))

    def _shifted(self, x: Value) -> Value:
        return x if self.shift is None else self.b.shl(x, self.shift)

    def _addresses(self) -> Type:
        return self.ty.with_scalar(types.int_type(self.bits.bits // self.ty.lanes))


def through_word(
    b: Builder, inst: Inst, width: int, pointer: Value, word: Type, shift: Value | None = None
) -> Value:
    """The result of the atomic `inst`, done on the integer of type `word` at `pointer`.

    The value that `inst` accesses has `width` bits, and lies `shift` bits (a `word`) up in it.
    """
    field = _Field(b, accessed_type(inst), width, word, shift)
    name, whole = kind(inst), field.bits is word
    if name == "load":
        old = _like(b, inst, ops.LOAD, word, [pointer])
    elif name == "store" and whole:
        return _like(b, inst, ops.STORE, types.VOID, [field.alone(inst.args[0]), pointer])
    elif name == "cmpxchg" and whole:
        old = _swap(b, inst, pointer, field.alone(inst.args[1]), field.alone(inst.args[2]))
    elif name in ("or", "xor") or (name in ("xchg", "and") and whole):
        old = _like(b, inst, inst.op, word, [pointer, field.alone(inst.args[1])])
    elif name == "and":
        mask = b.or_(field.alone(inst.args[1]), field.others())
        old = _like(b, inst, inst.op, word, [pointer, mask])
    else:
        old = _retry(
            b, inst, pointer, word, lambda x: field.within(x, updated(b, inst, field.read(x)))
        )
    return GONE if name == "store" else outcome(b, inst, field.read(old))


def _like(
    b: Builder, model: Inst, op: Op, ty: Type, args: list[Value], ordering: str = ""
) -> Value:
    """An atomic with the scope of `model`, and with its ordering unless one is given."""
    inst = b.make(op, ty, args, model.flags & (flags.ATOMIC | flags.VOLATILE | flags.NONUNIFORM))
    inst.align = accessed_type(inst).bits // 8
    inst.extra = model.extra
    extra = inst.edit()
    extra.ordering = ordering or extra.ordering
    if op is not ops.CMPXCHG:
        extra.failure_ordering = ""
    elif model.op is not ops.CMPXCHG:
        extra.failure_ordering = "monotonic"
        if extra.ordering == "unordered":
            extra.ordering = "monotonic"
    return b.insert(inst)


def _swap(b: Builder, model: Inst, pointer: Value, expected: Value, new: Value) -> Value:
    """The word that a compare-and-swap found."""
    pair = types.struct_type((new.type, types.I1))
    args = [pointer, expected, new]
    return b.extract(_like(b, model, ops.CMPXCHG, pair, args, strongest_ordering(model)), 0)


def _retry(
    b: Builder, model: Inst, pointer: Value, word: Type, change: Callable[[Value], Value]
) -> Value:
    """Replace the word by `change` of it, until nothing came between. Gives the replaced word."""
    first = _like(b, model, ops.LOAD, word, [pointer], "monotonic")
    before, again, done = b.block, Block("atomic.retry"), Block("atomic.done")
    b.jump(again)
    b.begin(again)
    expected = b.phi(word, [(first, before)])
    found = _swap(b, model, pointer, expected, change(expected))
    same = b.icmp("eq", found, expected)
    expected.args.append(found)
    expected.blocks.append(b.block)
    b.branch(same, done, again)
    b.begin(done)
    return expected  # equal to `found`, which SwiftShader loses in lanes that leave before others


def is_in_alloca(pointer: Value) -> bool:
    """Whether it plainly points into an invocation's own memory, where no atomic is defined."""
    while isinstance(pointer, Inst) and pointer.op in (ops.GEP, ops.BITCAST, ops.ADDRSPACECAST):
        pointer = pointer.args[0]
    return isinstance(pointer, Inst) and pointer.op is ops.ALLOCA
