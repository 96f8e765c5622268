"""Byte offsets, kept as `constant + Σ index·stride` until an access needs them as instructions."""

from __future__ import annotations

from math import gcd

from spvbackend.analysis.ranges import Bounds, Ranges
from spvbackend.ir import flags, ops, types
from spvbackend.ir.constants import ConstInt, Undef, member
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final

_MOST_TERMS: Final = 8
_MOST_STEPS: Final = 24
_FAR: Final = 1 << 31
_HALF: Final = 1 << 63  # of the addresses, which wrap round


class Term:
    """A signed index times a stride.

    `count` is the length of the array that a GEP said the index is for, or 0 if it named none.
    LLVM lets the index leave that array, unless it is known to stay `inside`. `natural` says that
    the index is not negative.
    """

    __slots__ = ("count", "index", "inside", "natural", "stride")

    def __init__(
        self, index: Value, stride: int, count: int = 0, natural: bool = False, inside: bool = False
    ) -> None:
        self.index = index
        self.stride = stride
        self.count = count
        self.natural = natural
        self.inside = inside


class Offset:
    """It never changes."""

    __slots__ = ("constant", "terms")

    def __init__(self, constant: int, terms: tuple[Term, ...] = ()) -> None:
        self.constant = constant
        self.terms = terms

    @property
    def is_zero(self) -> bool:
        return not self.constant and not self.terms

    @property
    def is_long(self) -> bool:
        """Whether it should be summed now, lest a chain of GEPs take quadratic time."""
        return len(self.terms) > _MOST_TERMS

    @property
    def step(self) -> int:
        """The largest number that divides every stride, or 0 for a constant."""
        return gcd(*[term.stride for term in self.terms])

    @property
    def alignment(self) -> int:
        """The largest power of two, up to 8, that divides the offset."""
        return gcd(8, self.constant, self.step)

    def plus(self, other: Offset) -> Offset:
        """A step that leaves an element may return from outside its array, so the counts of the
        terms before it no longer hold."""
        terms = self.terms
        if terms and not (
            0 <= other.constant < max(terms[-1].stride, 1) and all([it.count for it in other.terms])
        ):
            terms = tuple([Term(term.index, term.stride, 0, term.natural) for term in terms])
        return Offset(self.constant + other.constant, terms + other.terms)

    def minus(self, other: Offset) -> Offset:
        terms = [term for term in self.terms if term not in other.terms]
        terms += [Term(t.index, -t.stride) for t in other.terms if t not in self.terms]
        return Offset(self.constant - other.constant, tuple(terms))

    def divided(self, unit: int) -> Offset:
        """The offset in units that divide every stride, rounded down."""
        terms = [Term(term.index, term.stride // unit) for term in self.terms]
        return Offset(self.constant // unit, tuple(terms))


ZERO: Final = Offset(0)


def scaled(index: Value, stride: int) -> Offset:
    if isinstance(index, ConstInt):
        return Offset(index.signed * stride)
    return Offset(0, (Term(index, stride),))


class Digit(Value):
    """An i32 that is computed only if it is used: `number / divisor`, or with `remainder` what
    that leaves. Only a `signed` number may be negative, and that is divided exactly."""

    __slots__ = ("divisor", "number", "remainder", "signed")

    def __init__(
        self, number: Offset, divisor: int, remainder: bool = False, signed: bool = False
    ) -> None:
        super().__init__(types.I32)
        self.number = number
        self.divisor = divisor
        self.remainder = remainder
        self.signed = signed


def gep_offset(layout: DataLayout, source: types.Type, indices: list[Value], bits: int) -> Offset:
    """How far a GEP with the flags `bits` moves. A vector of indices stays one term."""
    constant, terms = 0, []
    ty, first, inside = source, True, bool(bits & flags.STRUCTURED)
    for index in indices:
        if first:
            stride, count, first = layout.size(ty), 0, False
        elif ty.kind == types.STRUCT:
            field = member(index, 0) if index.type.kind == types.VECTOR else index
            assert isinstance(field, ConstInt)
            constant += layout.offsets(ty)[field.value]
            ty = ty.fields[field.value]
            continue
        else:
            stride, count, ty = layout.stride(ty), ty.count, ty.elem
            count = 0 if count == 1 else count  # which is how C spells an open length
        if isinstance(index, ConstInt):
            constant += index.signed * stride
        elif stride and not isinstance(index, Undef):
            terms.append(Term(index, stride, count, bool(bits & flags.NUW), inside))
    if constant.bit_length() > 63:
        constant = (constant + _HALF) % (2 * _HALF) - _HALF
    return Offset(constant, tuple(terms))


def span(terms: tuple[Term, ...], ranges: Ranges, counted: bool) -> Bounds:
    """The bounds of a sum. With `counted`, use what is known of indices that stay inside."""
    low = high = 0
    for term in terms:
        least, most = _bounds(term.index, ranges)
        if counted and term.inside and term.count and least < term.count and most >= 0:
            least, most = max(least, 0), min(most, term.count - 1)
        elif term.natural:
            least = max(least, 0)
        low += min(least * term.stride, most * term.stride)
        high += max(least * term.stride, most * term.stride)
    return low, high


def _bounds(index: Value, ranges: Ranges) -> Bounds:
    if not isinstance(index, Digit):
        return ranges.bounds(index)
    if index.remainder:
        return 0, index.divisor - 1
    low, high = span(index.number.terms, ranges, False)
    low, high = low + index.number.constant, high + index.number.constant
    return (low if index.signed else max(low, 0)) // index.divisor, high // index.divisor


def refined(offset: Offset, alignment: int, ranges: Ranges, endless: bool) -> Offset:
    """The same offset with strides as large as can be shown, given that `alignment` divides it.

    `1·(12·i + 4)` becomes `12·i + 4`, and `1·x` at an alignment of 4 becomes `4·(x >> 2)`. An
    `endless` object may be longer than 2 GiB.
    """
    constant, terms = offset.constant, []
    pending = list(offset.terms[::-1])
    steps = 0
    while pending:
        term = pending.pop()
        steps += 1
        parts = None if term.count or steps > _MOST_STEPS else _parts(term, ranges)
        if parts is not None:
            constant += parts.constant
            pending += parts.terms[::-1]
            continue
        factor = 1 if term.count else ranges.factor(term.index)
        signed = factor > 1 and not term.natural and _bounds(term.index, ranges)[0] < 0
        if (
            term.stride < 4
            and factor > 1
            and not (endless and signed and term.index.type.bits > 32)
        ):
            quotient = Digit(scaled(term.index, 1), factor, signed=signed)
            term = Term(quotient, term.stride * factor)
        terms.append(term)
    fine = tuple([term for term in terms if term.stride % alignment])
    if not fine:
        return Offset(constant, tuple(terms))
    coarse = [term for term in terms if term.stride % alignment == 0]
    low, high = span(fine, ranges, False)
    if endless and (low + constant < -_FAR or high + constant >= _FAR):
        coarse, fine = [], tuple(terms)  # the sign of a part is not known, but the whole has none
    quotient = Digit(Offset(constant, fine), alignment, signed=bool(coarse))
    return Offset(0, (*coarse, Term(quotient, alignment)))


def _parts(term: Term, ranges: Ranges) -> Offset | None:
    """A term in terms of its index's operands, where the index is linear in those."""
    index, stride = term.index, term.stride
    if not isinstance(index, Inst) or not index.args:
        return None
    op, first, last = index.op, index.args[0], index.args[-1]
    if op is ops.SEXT or (
        op is ops.ZEXT and (index.flags & flags.NNEG or ranges.bounds(first)[0] >= 0)
    ):
        return scaled(first, stride) if isinstance(first, ConstInt) else _same_sign(term, first, 1)
    if op is ops.OR and index.flags & flags.DISJOINT:
        return scaled(first, stride).plus(scaled(last, stride))
    if op not in (ops.ADD, ops.SUB, ops.MUL, ops.SHL):
        return None
    if not index.flags & flags.NSW and not ranges.cannot_wrap(index):
        return None
    if op is ops.ADD or op is ops.SUB:
        return scaled(first, stride).plus(scaled(last, stride if op is ops.ADD else -stride))
    if op is ops.MUL and isinstance(first, ConstInt):
        first, last = last, first
    if not isinstance(last, ConstInt) or last.signed <= 0 or (op is ops.SHL and last.value > 31):
        return None
    return _same_sign(term, first, last.value if op is ops.MUL else 1 << last.value)


def _same_sign(term: Term, index: Value, factor: int) -> Offset:
    return Offset(0, (Term(index, term.stride * factor, 0, term.natural),))
