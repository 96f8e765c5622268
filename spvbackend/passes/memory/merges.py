"""Phis and selects of pointers become those of a selector and of an index.

    %p = phi ptr [ %a, %entry ], [ %next, %loop ]        %k = phi i32 [ 0, %entry ], [ %k1, %loop ]
    %next = getelementptr i8, ptr %p, i64 12        =>   %k1 = add i32 %k, 1

`%p` is then `%a + 12·k`. The stride is as large as every incoming offset allows, so that a walk
over an array stays an index into it.
"""

from __future__ import annotations

from math import gcd
from typing import Final

from spvbackend.analysis.provenance import DERIVING
from spvbackend.ir import constants, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import Undef
from spvbackend.ir.rewrite import resolve
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Function, Inst, Value
from spvbackend.passes.memory.arithmetic import Arithmetic
from spvbackend.passes.memory.numbers import Numbers
from spvbackend.passes.memory.offsets import ZERO, Offset, Term, gep_offset
from spvbackend.passes.memory.roots import DEVICE, FIRST, Pointer, Root, Roots, varying

_MOST_STEPS: Final = 200


def select(numbers: Numbers, inst: Inst, roots: tuple[Root, ...]) -> Pointer:
    b, condition = numbers.b, inst.args[0]
    x, y = numbers.pointer(inst.args[1]), numbers.pointer(inst.args[2])
    if not x.roots or not y.roots:
        return x if x.roots else y
    first, second = numbers.selector(x, roots), numbers.selector(y, roots)
    selector = first if first is second else b.select(condition, first, second)
    bits = x.flags | y.flags if first is second else varying(roots)
    common = tuple([term for term in x.offset.terms if term in y.offset.terms])
    distance = x.offset.minus(y.offset)
    unit = gcd(distance.constant, distance.step)
    offset = x.offset
    if unit:
        start = Offset(min(x.offset.constant, y.offset.constant), common)
        arms = [numbers.math.quotient(arm.offset.minus(start), unit) for arm in (x, y)]
        index = b.select(condition, arms[0], arms[1])
        offset = start.plus(Offset(0, (Term(index, unit),)))
    return Pointer(inst.type, roots, selector, offset, bits)


class Phis:
    """The phis of one function, whose operands are known only once all of it has been lowered."""

    __slots__ = ("open", "roots")

    def __init__(self, roots: Roots) -> None:
        self.roots = roots
        self.open: list[tuple[list[Value], Pointer, list[Inst]]] = []

    def begin(self, numbers: Numbers, phi: Inst, roots: tuple[Root, ...]) -> Pointer:
        made: list[Inst] = []

        def new(ty: Type) -> Inst:
            made.append(numbers.b.phi(ty, [(constants.undef(ty), at) for at in phi.blocks]))
            return made[-1]

        selector: Value = FIRST
        offset = ZERO
        if roots and roots[0].kind == DEVICE:
            selector = new(types.I64)
        elif roots:
            if len(roots) > 1 or roots[0].count != 1:
                selector = new(types.I32)
            start, unit = _congruence(numbers, phi) if phi.type.kind == types.POINTER else (0, 0)
            offset = Offset(start % unit, (Term(new(types.I32), unit),)) if unit else Offset(start)
        pointer = Pointer(phi.type, roots, selector, offset, varying(roots))
        self.open.append((phi.args, pointer, made))
        return pointer

    def finish(self, fn: Function) -> None:
        """Compute each operand at the end of the block that it comes from."""
        endings: dict[Block, Block] = {}
        numbers = Numbers(self.roots, Arithmetic(Builder(fn, fn.blocks[0])))
        for incoming, pointer, made in self.open:
            for phi in made:
                numbers.b.line = phi.line
                for position, source in enumerate(phi.blocks):
                    numbers.b.block = endings.setdefault(source, Block())
                    arm = numbers.pointer(resolve(incoming[position]))
                    if arm.roots and phi is pointer.selector:
                        phi.args[position] = numbers.selector(arm, pointer.roots)
                    elif arm.roots:
                        rest = arm.plus(-pointer.offset.constant).offset
                        unit = pointer.offset.terms[0].stride
                        phi.args[position] = numbers.math.quotient(rest, unit)
        for block, ending in endings.items():
            block.insts[-1:-1] = ending.insts


def _congruence(numbers: Numbers, phi: Inst) -> tuple[int, int]:
    """(start, unit) such that the phi's offset is always `start` plus a multiple of `unit`.

    It looks back through the instructions that are not lowered yet, carrying the sum of their
    constants. Two sums at one instruction differ by a multiple of the unit.
    """
    start, unit = None, 0
    seen: dict[Value, int] = {}
    pending: list[tuple[Value, int]] = [(phi, 0)]
    while pending:
        value, distance = pending.pop()
        value = resolve(value)
        if isinstance(value, Undef):
            continue
        if not isinstance(value, Inst) or value.op in (ops.ALLOCA, ops.RESOURCE_ADDRESS):
            is_buffer = isinstance(value, Inst) and value.op is ops.RESOURCE_ADDRESS
            offset = ZERO if is_buffer else numbers.pointer(value).offset
            start = offset.constant + distance if start is None else start
            unit = gcd(unit, offset.step, offset.constant + distance - start)
        elif value in seen:
            unit = gcd(unit, distance - seen[value])
        elif len(seen) > _MOST_STEPS:
            return 0, 1
        else:
            seen[value] = distance
            if value.op is ops.PHI or value.op is ops.SELECT:
                pending += [(arm, distance) for arm in value.args[value.op is ops.SELECT :]]
            elif value.op is ops.GEP:
                indices = [resolve(index) for index in value.args[1:]]
                step = gep_offset(numbers.roots.layout, value.elem, indices, 0)
                unit = gcd(unit, step.step)
                pending.append((value.args[0], distance + step.constant))
            elif value.op in DERIVING:
                pending.append((value.args[0], distance))
            else:
                return 0, 1
    return start or 0, unit
