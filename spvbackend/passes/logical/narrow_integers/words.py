"""The low and the high word of an i64, from those of its operands."""

from __future__ import annotations

from spvbackend.analysis.ranges import Ranges
from spvbackend.ir import constants, flags, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstAggregate, ConstInt, ConstNull, Undef, i32
from spvbackend.ir.fold import fold
from spvbackend.ir.ops import Op
from spvbackend.ir.types import I32, I64
from spvbackend.ir.values import Block, Function, Inst, Value
from spvbackend.light_typing import Final

_DEPTH: Final = 12  # of the instructions that are followed for a high word
_PAIR: Final = types.vector_type(I32, 2)
_ZERO: Final = i32(0)
_UMIN: Final = ops.op("llvm.umin")
_UMAX: Final = ops.op("llvm.umax")
_SMIN: Final = ops.op("llvm.smin")
_SMAX: Final = ops.op("llvm.smax")
_BITWISE: Final = (ops.AND, ops.OR, ops.XOR)
_LANE_ACCESSES: Final = (ops.EXTRACTELEMENT, ops.INSERTELEMENT)
# The low word of the result follows from the low words of the operands.
_MODULAR: Final = frozenset((
    ops.ADD, ops.SUB, ops.MUL, *_BITWISE, ops.SELECT, ops.FREEZE, ops.SHUFFLEVECTOR, ops.CONSTRUCT,
    *_LANE_ACCESSES,
))  # fmt: skip
# What an operation is on operands that are all zero-extended words, or all sign-extended ones.
_ON_WORDS: Final[dict[Op, dict[Op, Op]]] = {
    ops.ZEXT: {
        ops.UDIV: ops.UDIV, ops.SDIV: ops.UDIV, ops.UREM: ops.UREM, ops.SREM: ops.UREM,
        ops.LSHR: ops.LSHR, ops.ASHR: ops.LSHR, ops.UITOFP: ops.UITOFP, ops.SITOFP: ops.UITOFP,
        _UMIN: _UMIN, _SMIN: _UMIN, _UMAX: _UMAX, _SMAX: _UMAX, ops.SWITCH: ops.SWITCH,
        **{op: ops.ICMPS[name.replace("s", "u")] for name, op in ops.ICMPS.items()},
    },
    ops.SEXT: {
        op: op
        for op in (
            ops.SDIV, ops.SREM, ops.ASHR, ops.SITOFP, _UMIN, _SMIN, _UMAX, _SMAX, ops.SWITCH,
            *ops.ICMPS.values(),
        )
    },
}  # fmt: skip


def is_long(value: Value) -> bool:
    return value.type.scalar is I64


def _folded(b: Builder, inst: Inst) -> Value | None:
    return fold(inst)


class Words:
    """Builds the narrow forms of one function's instructions, in order, outside its blocks.

    `truncations` are the low words of the values that have no such form. `is_costly` says that the
    last form spells out work that a device with 64-bit integers does in one instruction.
    `open_phis` pairs phis with their high words, which still lack their operands.
    """

    __slots__ = (
        "_high_phis",
        "_highs",
        "_lows",
        "b",
        "is_costly",
        "open_phis",
        "ranges",
        "truncations",
    )

    def __init__(self, fn: Function) -> None:
        self.b = Builder(fn, Block())
        self.b.lower = _folded
        self.ranges = Ranges(fn)
        self._lows: dict[Value, Value] = {}
        self._highs: dict[Value, Value | None] = {}  # in the code of one instruction
        self.truncations: dict[Value, Inst] = {}
        self._high_phis: dict[Inst, Inst] = {}
        self.open_phis: list[tuple[Inst, Inst]] = []
        self.is_costly = False

    def narrowed(self, inst: Inst, carries: bool) -> Value | None:
        """The low word of an i64, or else the result itself. Its code is the builder's block.

        Without `carries`, no comparison is tried on high words.
        """
        self._begin(inst)
        result = self._narrowed(inst)
        if result is None and carries and inst.op.family == ops.ICMP:
            result = self._compared(inst)
        if result is not None and is_long(inst):
            if self.is_costly and result not in self.b.block.insts:
                result = self.b.make(ops.OR, I32, [result, _ZERO])  # its own, so it can be replaced
                self.b.block.insts.append(result)
            self._lows[inst] = result
        return result

    def high_before(self, inst: Inst, value: Value) -> Value | None:
        """A high word, by code in the builder's block that is to stand before `inst`."""
        self._begin(inst)
        return self._high(value, _DEPTH)

    def _begin(self, inst: Inst) -> None:
        self.b.block, self.b.line = Block(), inst.line
        self.ranges.focus, self.is_costly = inst, False
        self._highs.clear()

    def low(self, value: Value) -> Value:
        """The low word of an i64, or of each lane. Any other value stands for itself."""
        if not is_long(value):
            return value
        ty = value.type.with_scalar(I32)
        if isinstance(value, ConstInt):
            return i32(value.value)
        if isinstance(value, (Undef, ConstNull)):
            return constants.undef(ty) if isinstance(value, Undef) else constants.zero(ty)
        if isinstance(value, ConstAggregate):
            return self.b.construct(ty, [self.low(lane) for lane in value.members])
        return self._lows.get(value) or self.truncation(value)

    def truncation(self, value: Value) -> Inst:
        if value not in self.truncations:
            line = value.line if isinstance(value, Inst) else self.b.fn.line
            self.truncations[value] = Inst(ops.TRUNC, value.type.with_scalar(I32), [value], line)
        return self.truncations[value]

    def _narrowed(self, inst: Inst) -> Value | None:
        b, op, args = self.b, inst.op, inst.args
        ty = inst.type.with_scalar(I32) if is_long(inst) else inst.type
        if op is ops.PHI:
            return b.phi(ty, [(constants.undef(ty), source) for source in inst.blocks])
        if op is ops.ZEXT or op is ops.SEXT or op is ops.TRUNC:
            if ty.scalar.bits > 32:
                return None
            return b.resize(self.low(args[0]), ty, signed=op is ops.SEXT)
        if op is ops.BITCAST:
            if args[0].type is _PAIR and ty is I32:
                return b.extract(args[0], 0)
            high = self._high(args[0], _DEPTH) if inst.type is _PAIR else None
            return None if high is None else b.construct(ty, [self.low(args[0]), high])
        if op is ops.FREEZE and ty is I32:
            self._freeze_word(inst)
            if inst.op is not op:
                return inst.args[0]
        if op in _MODULAR and (is_long(inst) or op in _LANE_ACCESSES):
            return self._on_low_words(inst, op)
        if not args or not all([arg.type is I64 for arg in args]):
            return None
        if op is ops.SHL or op is ops.LSHR or op is ops.ASHR:
            return self._shifted(inst)
        same = self._on_words(inst, args)
        return None if same is None else self._on_low_words(inst, same)

    def _on_low_words(self, inst: Inst, op: Op) -> Value:
        twin = inst.copy()
        twin.op, twin.args = op, [self.low(arg) for arg in inst.args]
        twin.type = inst.type.with_scalar(I32) if is_long(inst) else inst.type
        twin.flags &= flags.NONUNIFORM
        if is_long(inst):
            twin.extra = None  # its decorations and its range are those of 64 bits
        return self.b.insert(twin)

    def _extension(self, value: Value) -> Op | None:
        """How the value follows from its low word, if it does."""
        low, high = self.ranges.bounds(value)
        if low >= 0 and high < 1 << 32:
            return ops.ZEXT
        return ops.SEXT if low >= -1 << 31 and high < 1 << 31 else None

    def _on_words(self, inst: Inst, operands: list[Value]) -> Op | None:
        """The operation that gives the same on the operands' low words."""
        if inst.op not in _ON_WORDS[ops.ZEXT]:
            return None
        every = [self.ranges.bounds(operand) for operand in operands]
        low, high = min([low for low, _ in every]), max([high for _, high in every])
        if low >= 0 and high < 1 << 32:
            return _ON_WORDS[ops.ZEXT][inst.op]
        if low < -1 << 31 or high >= 1 << 31:
            return None
        if inst.op is ops.SDIV or inst.op is ops.SREM:
            if every[0][0] == -1 << 31 and every[1][0] <= -1 <= every[1][1]:
                return None  # the quotient overflows a word
        return _ON_WORDS[ops.SEXT].get(inst.op)

    def _freeze_word(self, inst: Inst) -> None:
        """freeze(ext x) = ext(freeze x), since poison may become any number."""
        extension = self._extension(inst.args[0])
        if extension is not None:
            inst.op, inst.args = extension, [self.b.emit(ops.FREEZE, I32, [self.low(inst.args[0])])]

    def _shifted(self, inst: Inst) -> Value | None:
        b, op, (x, amount) = self.b, inst.op, inst.args
        least, most = self.ranges.bounds(amount)
        if least >= 0 and most < 32:
            same = op if op is ops.SHL else self._on_words(inst, [x])
            if same is not None:
                return self._on_low_words(inst, same)
        if least != most or not 0 < least < 64:
            return None
        high = _ZERO if op is ops.SHL else self._high(x, _DEPTH)
        if high is None or op is ops.SHL:
            return high
        if least >= 32:
            return b.binary(op, high, least - 32)
        self.is_costly = self.is_costly or self.low(x) is not _ZERO
        return b.or_(b.lshr(self.low(x), least), b.shl(high, 32 - least))

    def _compared(self, inst: Inst) -> Value | None:
        """The high words decide, and where they are equal the low ones do."""
        b, predicate = self.b, inst.op.name.removeprefix("icmp.")
        first, second = [self._high(arg, _DEPTH) for arg in inst.args]
        if first is None or second is None:
            return None
        self.is_costly = True
        by_low = b.icmp(predicate.replace("s", "u"), *[self.low(arg) for arg in inst.args])
        by_high = b.icmp(predicate, first, second)
        if predicate == "eq" or predicate == "ne":
            return b.binary(ops.AND if predicate == "eq" else ops.OR, by_high, by_low)
        return b.select(b.icmp("eq", first, second), by_low, by_high)

    def _high(self, value: Value, depth: int) -> Value | None:
        """The high word, if a few instructions on words give it."""
        if value not in self._highs:
            self._highs[value] = self._new_high(value, depth)
        return self._highs[value]

    def _new_high(self, value: Value, depth: int) -> Value | None:
        b = self.b
        if isinstance(value, ConstInt):
            return i32(value.value >> 32)
        if value.type is not I64:
            return None
        if isinstance(value, Undef):
            return _ZERO
        extension = self._extension(value)
        if extension is not None:
            return _ZERO if extension is ops.ZEXT else b.ashr(self.low(value), 31)
        if not depth or not isinstance(value, Inst):
            return None
        if value.op is ops.BITCAST and value.args[0].type is _PAIR:
            return b.extract(value.args[0], 1)
        if value.op is ops.PHI:
            self.is_costly = True
            if value not in self._high_phis:
                unknown = [(constants.undef(I32), source) for source in value.blocks]
                self._high_phis[value] = Builder(b.fn, Block(), value.line).phi(I32, unknown)
                self.open_phis.append((value, self._high_phis[value]))
            return self._high_phis[value]
        if value.op is ops.SHL:
            return self._high_of_shift(value.args[0], value.args[1], depth - 1)
        if value.op is ops.MUL:
            return self._high_of_product(value.args[0], value.args[1], depth - 1)
        if value.op not in (ops.ADD, ops.SUB) and value.op not in _BITWISE:
            return None
        first, second = [self._high(arg, depth - 1) for arg in value.args]
        if first is None or second is None:
            return None
        high, (x, y) = b.binary(value.op, first, second), [self.low(arg) for arg in value.args]
        if value.op in _BITWISE or y is _ZERO or (x is _ZERO and value.op is ops.ADD):
            return high
        self.is_costly = True
        carry = b.icmp("ult", self.low(value), x) if value.op is ops.ADD else b.icmp("ult", x, y)
        return b.binary(value.op, high, b.resize(carry, I32))

    def _high_of_shift(self, x: Value, amount: Value, depth: int) -> Value | None:
        if not isinstance(amount, ConstInt) or not 0 < amount.value < 64:
            return None
        if amount.value >= 32:
            return self.b.shl(self.low(x), amount.value - 32)
        high = self._high(x, depth)
        if high is None:
            return None
        self.is_costly = True
        carried = self.b.lshr(self.low(x), 32 - amount.value)
        return self.b.or_(self.b.shl(high, amount.value), carried)

    def _high_of_product(self, x: Value, y: Value, depth: int) -> Value | None:
        """(h·2³²)·y has the high word h·low(y). A product with a small constant goes by halves."""
        b = self.b
        if self.low(y) is _ZERO or (isinstance(x, ConstInt) and self.low(x) is not _ZERO):
            x, y = y, x
        is_shifted = self.low(x) is _ZERO
        is_small = isinstance(y, ConstInt) and y.value < 1 << 16
        high = self._high(x, depth) if is_shifted or is_small else None
        if high is None:
            return None
        low, factor = self.low(x), self.low(y)
        if is_shifted:
            return b.mul(high, factor)
        self.is_costly = True
        middle = b.add(
            b.mul(b.lshr(low, 16), factor), b.lshr(b.mul(b.and_(low, 0xFFFF), factor), 16)
        )
        return b.add(b.mul(high, factor), b.lshr(middle, 16))
