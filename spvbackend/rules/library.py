"""The functions of C's library that frontends call as if they were intrinsics."""

from __future__ import annotations

from spvbackend.ir import constants, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.values import Block, Function, Inst, Value
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.registry import rule


@rule("copy_argument_list")
def copy_argument_list(b: RuleBuilder, inst: Inst) -> Value:
    """va_copy(to, from): *to = *from, since a va_list is one pointer."""
    to, source = inst.args
    return b.store(b.load(source.type, source), to)


def define_comparison(fn: Function) -> None:
    """memcmp(p, q, n) = p[i] - q[i] at the first i < n where they differ, or 0. So is bcmp.

    A function of that name and another type stays a declaration.
    """
    kinds = [ty.kind for ty in (fn.result_type, *fn.value_type.fields)]
    if kinds != [types.INT, types.POINTER, types.POINTER, types.INT] or fn.result_type.bits < 16:
        return
    first, second, length = fn.params
    fn.linkage = "internal"
    b = Builder(fn, Block(), fn.line)
    b.begin(b.block)

    def goes_on(state: list[Value]) -> Value:
        return b.and_(b.icmp("ult", state[0], length), b.icmp("eq", state[1], 0))

    def step(state: list[Value]) -> list[Value]:
        x, y = [b.load(types.I8, b.gep(types.I8, side, state[0]), 1) for side in (first, second)]
        return [b.add(state[0], 1), b.sub(b.resize(x, fn.result_type), b.resize(y, fn.result_type))]

    start: list[Value] = [constants.zero(length.type), constants.zero(fn.result_type)]
    b.ret(b.loop(start, goes_on, step)[1])
