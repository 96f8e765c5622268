"""Phis and selects of pointers become those of a selector and of an index.

    %p = phi ptr [ %a, %entry ], [ %next, %loop ]        %k = phi i32 [ 0, %entry ], [ %k1, %loop ]
    %next = getelementptr i8, ptr %p, i64 12        =>   %k1 = add i32 %k, 1

`%p` is then `%a + 12·k`. The stride is as large as every incoming offset allows, so that a walk
over an array stays an index into it.
"""

from __future__ import annotations

from math import gcd

from spvbackend.analysis.provenance import DERIVING
from spvbackend.ir import constants, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.rewrite import resolve
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Function, Inst, Value
from spvbackend.light_typing import Final
from spvbackend.passes.logical.legalize_memory.arithmetic import quotient
from spvbackend.passes.logical.legalize_memory.numbers import Numbers
from spvbackend.passes.logical.legalize_memory.offsets import ZERO, Offset, Term, gep_offset
from spvbackend.passes.logical.legalize_memory.roots import (
    DEVICE,
    FIRST,
    Pointer,
    Root,
    Roots,
    varying,
)

_MOST_STEPS: Final = 200
_STARTS: Final = (ops.ALLOCA, ops.RESOURCE_HANDLE)  # at offset 0, as null is


def select(
    numbers: Numbers, ty: Type, condition: Value, x: Pointer, y: Pointer, roots: tuple[Root, ...]
) -> Pointer:
    b = numbers.b
    if not x.roots or not y.roots:
        return x if x.roots else y
    if x.roots == y.roots:
        roots = x.roots
    first, second = numbers.selector(x, roots), numbers.selector(y, roots)
    selector = first if first is second else b.select(condition, first, second)
    if roots[0].kind == DEVICE:
        return Pointer(ty, roots, selector, ZERO)
    bits = x.flags | y.flags if first is second else varying(roots)
    common = tuple([term for term in x.offset.terms if term in y.offset.terms])
    distance = x.offset.minus(y.offset)
    unit = gcd(distance.constant, distance.step)
    offset = x.offset
    if unit:
        start = Offset(min(x.offset.constant, y.offset.constant), common)
        arms = [quotient(b, arm.offset.minus(start), unit) for arm in (x, y)]
        index = b.select(condition, arms[0], arms[1])
        offset = start.plus(Offset(0, (Term(index, unit),)))
    return Pointer(ty, roots, selector, offset, bits)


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

        if not roots or roots[0].kind == DEVICE:
            pointer = Pointer(phi.type, roots, new(types.I64) if roots else FIRST, ZERO)
        else:
            start, unit, same = _survey(numbers, phi)
            offset = Offset(start % unit, (Term(new(types.I32), unit),)) if unit else Offset(start)
            if same is not None:
                pointer = Pointer(phi.type, same.roots, same.selector, offset, same.flags)
            else:
                selector = new(types.I32) if len(roots) > 1 or roots[0].count != 1 else FIRST
                pointer = Pointer(phi.type, roots, selector, offset, varying(roots))
        self.open.append((phi.args, pointer, made))
        return pointer

    def finish(self, fn: Function) -> None:
        """Compute each operand at the end of the block that it comes from."""
        endings: dict[Block, Block] = {}
        numbers = Numbers(self.roots, Builder(fn, fn.blocks[0]))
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
                        phi.args[position] = quotient(numbers.b, rest, unit)
        for block, ending in endings.items():
            block.insts[-1:-1] = ending.insts


def _survey(numbers: Numbers, phi: Inst) -> tuple[int, int, Pointer | None]:
    """(start, unit, same): the phi's offset is always `start` plus a multiple of `unit`, and its
    roots and selector are those of `same`, if there is one.

    It looks back through the instructions that are not lowered yet, carrying the sum of their
    constants. Two sums at one instruction differ by a multiple of the unit.
    """
    unknown = 0, int(phi.type.kind == types.POINTER), None
    start, unit, is_near = None, 0, True
    sources: list[Pointer] = []
    seen: dict[Value, int] = {}
    pending: list[tuple[Value, int]] = [(phi, 0)]
    while pending:
        value, distance = pending.pop()
        value = resolve(value)
        if not isinstance(value, Inst) or value.op in _STARTS:
            is_made = isinstance(value, Inst) and value.op is not ops.ALLOCA
            source = numbers.pointer(constants.zero(types.PTR) if is_made else value)
            sources.append(source)
            if source.roots:
                distance += source.offset.constant
                start = distance if start is None else start
                unit = gcd(unit, source.offset.step, distance - start)
        elif value in seen:
            unit = gcd(unit, distance - seen[value])
        elif len(seen) > _MOST_STEPS:
            return unknown
        else:
            seen[value] = distance
            if value.op is ops.PHI or value.op is ops.SELECT:
                pending += [(arm, distance) for arm in value.args[value.op is ops.SELECT :]]
            elif value.op is ops.GEP:
                is_near = is_near and value not in numbers.roots.far
                indices = [resolve(index) for index in value.args[1:]]
                step = gep_offset(numbers.roots.layout, value.elem, indices, 0)
                unit = gcd(unit, step.step)
                pending.append((value.args[0], distance + step.constant))
            elif value.op in DERIVING and value.args[0].type.kind != types.VECTOR:
                pending.append((value.args[0], distance))
            else:
                return unknown
    first = sources[0]
    agree = all([item.roots == first.roots and item.selector is first.selector for item in sources])
    is_object = len(first.roots) == 1 and first.root is not numbers.roots.null
    return start or 0, unit, first if agree and is_object and is_near else None
