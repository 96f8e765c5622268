"""Integers of illegal widths, as one or more words. The bits past an integer's end are zeros."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, types
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.rules import cases
from spvbackend.rules.builder import RuleBuilder, Split, is_zero
from spvbackend.rules.integers import full_product
from spvbackend.rules.legalize.fields import Bits
from spvbackend.rules.legalize.parts import from_words
from spvbackend.rules.registry import rule

# A product takes time and space in the square of the width.
_WIDEST_PRODUCT: Final = 2048
_MOST_INLINE_WORDS: Final = 8


def extended_words(b: RuleBuilder, x: Value, signed: bool) -> list[Value]:
    """The words of any integer but an i1, with the last filled by its sign if it is signed."""
    words = [x] if b.legal.allows(x.type) else list(b.parts(x))
    if signed:
        spare = len(words) * words[0].type.bits - x.type.bits
        words[-1] = b.ashr(b.shl(words[-1], spare), spare)
    return words


def _sign_word(b: RuleBuilder, words: list[Value]) -> Value:
    return b.ashr(words[-1], words[-1].type.bits - 1)


@rule(ops.AND, ops.OR, ops.XOR, case=cases.ODD_INTEGER)
def bitwise(b: RuleBuilder, inst: Inst) -> Value:
    """(x1 : x0) & (y1 : y0) = (x1 & y1) : (x0 & y0)."""
    pairs = zip(b.parts(inst.args[0]), b.parts(inst.args[1]), strict=True)
    return Split(inst.type, [b.binary(inst.op, x, y) for x, y in pairs])


def _add_word(b: RuleBuilder, x: Value, y: Value) -> tuple[Value, Value]:
    """x + y, and what it carries."""
    total = b.add(x, y)
    if is_zero(x) or is_zero(y):
        return total, constants.zero(x.type)
    return total, b.resize(b.icmp("ult", total, x), x.type)


def _subtract_word(b: RuleBuilder, x: Value, y: Value) -> tuple[Value, Value]:
    """x - y, and what it borrows."""
    return b.sub(x, y), y if is_zero(y) else b.resize(b.icmp("ult", x, y), x.type)


@rule(ops.ADD, ops.SUB, case=cases.ODD_INTEGER)
def add_or_subtract(b: RuleBuilder, inst: Inst) -> Value:
    """(x1 : x0) + (y1 : y0) = (x1 + y1 + carry) : (x0 + y0)."""
    step = _add_word if inst.op is ops.ADD else _subtract_word
    xs, ys = b.parts(inst.args[0]), b.parts(inst.args[1])
    carry: Value = constants.zero(xs[0].type)
    words = []
    for x, y in zip(xs[:-1], ys[:-1], strict=True):
        word, first = step(b, x, y)
        word, second = step(b, word, carry)
        carry = b.or_(first, second)
        words.append(word)
    words.append(b.binary(inst.op, b.binary(inst.op, xs[-1], ys[-1]), carry))
    return from_words(b, inst.type, words)


def _product(b: RuleBuilder, inst: Inst) -> Value:
    """The body of the function that all long products of one width call."""
    return b.insert(inst)


@rule(ops.MUL, case=cases.ODD_INTEGER)
def multiply(b: RuleBuilder, inst: Inst) -> Value:
    """x * y = the sum of x[i] * y[j] << (i + j) words, as on paper."""
    if inst.type.bits > _WIDEST_PRODUCT:
        raise Reject(f"a product of {inst.type} is over the limit of {_WIDEST_PRODUCT} bits")
    xs, ys = b.parts(inst.args[0]), b.parts(inst.args[1])
    if min([sum([not is_zero(word) for word in words]) for words in (xs, ys)]) > _MOST_INLINE_WORDS:
        if b.fn not in b.outlined.values():
            return b.outline(inst, _product)
    zero: Value = constants.zero(xs[0].type)
    words = [zero] * len(xs)
    for i, x in enumerate(xs):
        carry = zero
        for j, y in enumerate(ys[: len(ys) - i - 1]):
            low, high = (zero, zero) if is_zero(x) or is_zero(y) else full_product(b, x, y, False)
            low, first = _add_word(b, low, carry)
            words[i + j], second = _add_word(b, words[i + j], low)
            carry = b.add(b.add(high, first), second)
        words[-1] = b.add(b.add(words[-1], b.mul(x, ys[-1 - i])), carry)
    return from_words(b, inst.type, words)


@rule(*ops.ICMPS.values(), case=cases.ODD_INTEGER)
def compare(b: RuleBuilder, inst: Inst) -> Value:
    """(x1 : x0) < (y1 : y0) = x1 == y1 ? x0 < y0 : x1 < y1. Only the last words have signs."""
    predicate = inst.op.name.removeprefix("icmp.")
    xs, ys = [extended_words(b, arg, predicate[0] == "s") for arg in inst.args]
    if predicate in ("slt", "sge") and is_zero(inst.args[1]):
        return b.icmp(predicate, xs[-1], 0)
    result: Value | None = None
    for at, (x, y) in enumerate(zip(xs, ys, strict=True)):
        here = b.icmp(predicate if at == len(xs) - 1 else predicate.replace("s", "u"), x, y)
        if result is None:
            result = here
        elif predicate in ("eq", "ne"):
            result = b.binary(ops.AND if predicate == "eq" else ops.OR, result, here)
        else:
            result = b.select(b.icmp("eq", x, y), result, here)
    assert result is not None
    return result


def _with_sign(b: RuleBuilder, x: Value, length: int) -> Bits:
    """The bits of x, and its sign until there are `length`."""
    words = extended_words(b, x, True)
    sign = _sign_word(b, words)
    bits = Bits(b)
    for word in words + [sign] * (-(-length // sign.type.bits) - len(words)):
        bits.put(word)
    return bits


@rule(ops.SEXT, case=cases.ODD_INTEGER)
def sign_extend(b: RuleBuilder, inst: Inst) -> Value:
    """sext x = sign : ... : sign : x."""
    (x,) = inst.args
    if x.type is types.I1:
        return b.choose(x, inst.type, -1, 0)
    words = extended_words(b, x, True)
    if len(words) == 1 and b.legal.allows(inst.type):
        return b.resize(words[0], inst.type, signed=True)
    return _with_sign(b, x, inst.type.bits).take(inst.type)


@rule(ops.SHL, ops.LSHR, ops.ASHR, case=cases.ODD_INTEGER)
def shift(b: RuleBuilder, inst: Inst) -> Value:
    """A shift by the width or more is poison, so only the amount's first word counts."""
    x, amount = inst.args[0], b.parts(inst.args[1])[0]
    op, ty = inst.op, inst.type
    if len(b.parts(x)) == 1:
        word = b.binary(op, extended_words(b, x, op is ops.ASHR)[0], amount)
        return Split(ty, [word]) if op is ops.LSHR else from_words(b, ty, [word])
    if not isinstance(amount, ConstInt):
        return _variable_shift(b, inst, amount)
    count = min(amount.value, ty.bits)
    if op is ops.ASHR:
        bits = _with_sign(b, x, ty.bits + count)
    else:
        bits = Bits(b)
        bits.put_zeros(count if op is ops.SHL else 0)
        bits.put(x)
    bits.skip(0 if op is ops.SHL else count)
    return bits.take(ty)


def _variable_shift(b: RuleBuilder, inst: Inst, amount: Value) -> Value:
    """Move whole words by each bit of the amount in turn, and then shift across neighbours.

    A shift to the left is the mirror image of one to the right.
    """
    left = inst.op is ops.SHL
    words = extended_words(b, inst.args[0], inst.op is ops.ASHR)
    width = amount.type.bits
    fill = _sign_word(b, words) if inst.op is ops.ASHR else constants.zero(amount.type)
    words = words[::-1] if left else words
    distance = 1
    while distance < len(words):
        moves = b.icmp("ne", b.and_(amount, distance * width), 0)
        moved = words[distance:] + [fill] * distance
        words = [b.select(moves, new, old) for new, old in zip(moved, words, strict=True)]
        distance *= 2
    near = b.and_(amount, width - 1)
    far = b.xor(near, width - 1)
    out, back = (ops.SHL, ops.LSHR) if left else (ops.LSHR, ops.SHL)
    words = [
        b.or_(b.binary(out, word, near), b.binary(back, b.binary(back, neighbour, 1), far))
        for word, neighbour in zip(words, [*words[1:], fill], strict=True)
    ]
    return from_words(b, inst.type, words[::-1] if left else words)


@rule(ops.UITOFP, ops.SITOFP, case=cases.ODD_INTEGER)
def to_float(b: RuleBuilder, inst: Inst) -> Value:
    """sitofp x = sitofp (sext x), where that fits in a word."""
    words = extended_words(b, inst.args[0], inst.op is ops.SITOFP)
    if len(words) == 1:
        return b.like(inst, inst.type, words)
    if all(is_zero(word) for word in words[1:]):
        return b.cast(ops.UITOFP, words[0], inst.type)
    from spvbackend.rules import softfloat

    return b.outline(inst, softfloat.from_integer)


@rule(ops.FPTOUI, ops.FPTOSI, case=cases.ODD_INTEGER)
def from_float(b: RuleBuilder, inst: Inst) -> Value:
    """fptosi x = trunc (fptosi x), where that fits in a word."""
    kinds = b.legal.parts(inst.type)
    if len(kinds) == 1:
        return from_words(b, inst.type, [b.like(inst, kinds[0], inst.args)])
    from spvbackend.rules import softfloat

    return b.outline(inst, softfloat.to_integer)
