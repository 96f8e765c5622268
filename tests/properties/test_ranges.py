"""Bounds and factors of integers, against every value that random code on bytes can compute."""

import random

import pytest

from spvbackend.analysis.ranges import Ranges
from spvbackend.frontend.parser import parse


def signed(x):
    return (x & 255) - (x & 128) * 2


# Each gives None where it is undefined.
OPERATIONS = {
    "add": lambda x, y: x + y,
    "sub": lambda x, y: x - y,
    "mul": lambda x, y: x * y,
    "and": lambda x, y: x & y,
    "or": lambda x, y: x | y,
    "xor": lambda x, y: x ^ y,
    "shl": lambda x, y: x << y if 0 <= y < 8 else None,
    "lshr": lambda x, y: (x & 255) >> y if 0 <= y < 8 else None,
    "ashr": lambda x, y: x >> y if 0 <= y < 8 else None,
    "udiv": lambda x, y: (x & 255) // (y & 255) if y else None,
    "urem": lambda x, y: (x & 255) % (y & 255) if y else None,
    "srem": lambda x, y: x - y * int(x / y) if y else None,
    "@op.llvm.smin": min,
    "@op.llvm.smax": max,
    "@op.llvm.umin": lambda x, y: min(x & 255, y & 255),
}
PREDICATES = {
    "eq": lambda x, y: x == y,
    "ne": lambda x, y: x != y,
    "ult": lambda x, y: x & 255 < y & 255,
    "ule": lambda x, y: x & 255 <= y & 255,
    "uge": lambda x, y: x & 255 >= y & 255,
    "ugt": lambda x, y: x & 255 > y & 255,
    "slt": lambda x, y: x < y,
    "sgt": lambda x, y: x > y,
}


def check(body, values):
    """Say whether anything was known of the named instructions, whose `values` must obey it."""
    (fn,) = parse(f"define void @f(i8 %v0) {{\nentry:\n{body}\nret void\n}}").definitions()
    ranges, known = Ranges(fn), False
    for inst in [inst for block in fn.blocks for inst in block.insts if inst.name in values]:
        (low, high), factor = ranges.bounds(inst), ranges.factor(inst)
        for value in values[inst.name]:
            assert value is None or (low <= value <= high and value % factor == 0), body
        known = known or (low, high) != (-128, 127)
    return known


@pytest.mark.parametrize("seed", range(4))
def test_expressions(seed):
    rng, known = random.Random(seed), 0
    for _ in range(100):
        lines, values = [], {"v0": list(range(-128, 128))}
        for number in range(1, 7):
            constant = rng.choice([0, 1, 2, 3, 4, 7, 12, 100, -1, -4, -128])
            name, x = rng.choice(list(OPERATIONS)), rng.choice(list(values))
            y = rng.choice([rng.choice(list(values)), constant, constant])
            text = f"%{y}" if y in values else y
            form = "call i8 {}(i8 %{}, i8 {})" if "@" in name else "{} i8 %{}, {}"
            lines.append(f"%v{number} = {form.format(name, x, text)}")
            pairs = zip(values[x], values.get(y, [y] * 256), strict=True)
            exact = [None if None in pair else OPERATIONS[name](*pair) for pair in pairs]
            values[f"v{number}"] = [None if item is None else signed(item) for item in exact]
        known += check("\n".join(lines), values)
    assert known > 80


@pytest.mark.parametrize("predicate", PREDICATES)
def test_loop_counters(predicate):
    rng, known = random.Random(predicate), 0
    for _ in range(150):
        start, step = rng.choice([0, 0, 1, 5, 20, -2]), rng.choice([1, 1, 2, 3, 100, -1, -3])
        tested, stays = rng.choice(["i", "next"]), rng.choice([True, False])
        bound = rng.choice([0, 6, 12, 126, "%fixed", "%moving"])
        targets = ["label %loop", "label %exit"][:: 1 if stays else -1]
        body = f"""%low = and i8 %v0, 7
            %fixed = add i8 %low, 8
            br label %loop
          loop:
            %i = phi i8 [ {start}, %entry ], [ %next, %loop ]
            %next = add i8 %i, {step}
            %bits = and i8 %i, 7
            %other = xor i8 %bits, 6
            %moving = add i8 %other, 8
            %test = icmp {predicate} i8 %{tested}, {bound}
            br i1 %test, {", ".join(targets)}
          exit:"""
        seen = set()
        for fixed in range(8, 16):
            i = start
            for _ in range(256):
                seen.add(i)
                limit = {"%fixed": fixed, "%moving": (i & 7 ^ 6) + 8}.get(bound, bound)
                if PREDICATES[predicate](signed(i + step * (tested == "next")), limit) != stays:
                    break
                i = signed(i + step)
        known += check(body, {"i": seen})
    assert known


@pytest.mark.parametrize("predicate", PREDICATES)
def test_branches_bound_what_they_test(predicate):
    rng, known = random.Random(predicate), 0
    for _ in range(60):
        limit, holds, swapped = rng.choice([0, 1, 9, 127, -1, -128]), *rng.choices([0, 1], k=2)
        name, constant = rng.choice(["add", "sub", "mul"]), rng.choice([0, 1, 3, 100])
        operands, targets = ["%v0", str(limit)], ["label %then", "label %end"]
        body = f"""%test = icmp {predicate} i8 {", ".join(operands[:: -1 if swapped else 1])}
            br i1 %test, {", ".join(targets[:: 1 if holds else -1])}
          then:
            %inside = {name} i8 %v0, {constant}
            br label %end
          end:
            %merged = phi i8 [ 0, %then ], [ %v0, %entry ]
            %after = {name} i8 %v0, {constant}"""
        every, test = range(-128, 128), PREDICATES[predicate]
        taken = [x for x in every if (test(limit, x) if swapped else test(x, limit)) == holds]
        values = {"merged": [0, *[x for x in every if x not in taken]]}
        for result, given in (("inside", taken), ("after", every)):
            values[result] = [signed(OPERATIONS[name](x, constant)) for x in given]
        known += check(body, values)
    assert known
