"""Intrinsics across lanes, on memory and with rounding modes, against stated values."""

import math
import re

import numpy as np
import pytest
from support.programs import I32, Program, Value, parse_type

NUMPY = {"i32": "i4", "i1": "i4", "half": "f2", "float": "f4", "double": "f8"}
V, W, MASK = "<4 x i32> %v", "<4 x i32> %w", "<4 x i1> %mask"
FLOATS = "<4 x float> %floats"
INPUTS = {"v": [1, 2, 3, 4], "w": [10, 20, 0, -40], "mask": [1, 1, 0, 1]}
INPUTS["floats"] = [1 + 2**-11, -1 - 2**-12, 2.5, 1e9]
ROUNDED = f'llvm.fptrunc.round({FLOATS}, metadata !"round.MODE")'
STRICT = 'metadata !"round.dynamic", metadata !"fpexcept.strict"'
# A call, its result's type, and its value. None is a lane that may hold anything.
CALLS = [
    (f"llvm.vector.extract({V}, i64 2)", "2xi32", [3, 4]),
    (f"llvm.vector.insert({V}, <2 x i32> <i32 8, i32 9>, i64 2)", "4xi32", [1, 2, 8, 9]),
    (f"llvm.vector.splice({V}, {W}, i32 -1)", "4xi32", [4, 10, 20, 0]),
    (f"llvm.vector.splice.left({V}, {W}, i32 1)", "4xi32", [2, 3, 4, 10]),
    (f"llvm.vector.splice.right({V}, {W}, i32 1)", "4xi32", [4, 10, 20, 0]),
    (f"llvm.vector.interleave2({V}, {W})", "8xi32", [1, 10, 2, 20, 3, 0, 4, -40]),
    (f"llvm.vector.partial.reduce.add(<2 x i32> splat (i32 5), {V})", "2xi32", [9, 11]),
    (f"llvm.vector.reduce.fmax({FLOATS})", "float", [1e9]),
    (f"llvm.vector.reduce.fmul(float 0.0, {FLOATS})", "float", [0]),
    ("llvm.stepvector()", "5xi32", [0, 1, 2, 3, 4]),
    ("llvm.get.active.lane.mask(i32 -3, i32 -1)", "4xi1", [1, 1, 0, 0]),
    ("llvm.experimental.cttz.elts(<3 x i1> <i1 0, i1 0, i1 1>, i1 false)", "i32", [2]),
    (f"llvm.experimental.vector.extract.last.active({V}, {MASK}, i32 7)", "i32", [4]),
    (f"llvm.experimental.vector.compress({V}, {MASK}, {W})", "4xi32", [1, 2, 4, -40]),
    (
        f"llvm.experimental.vector.match({V}, <2 x i32> <i32 3, i32 4>, {MASK})",
        "4xi1",
        [0, 0, 0, 1],
    ),
    (f"llvm.matrix.transpose({V}, i32 2, i32 2)", "4xi32", [1, 3, 2, 4]),
    (f"llvm.matrix.multiply({V}, {W}, i32 2, i32 2, i32 2)", "4xi32", [70, 100, -120, -160]),
    (f"llvm.matrix.multiply({V}, {W}, i32 1, i32 4, i32 1)", "1xi32", [-110]),
    (f"llvm.clmul({V}, <4 x i32> splat (i32 7))", "4xi32", [7, 14, 9, 28]),
    (f"llvm.pdep({V}, <4 x i32> splat (i32 26))", "4xi32", [2, 8, 10, 16]),
    (f"llvm.pext({W}, <4 x i32> splat (i32 26))", "4xi32", [3, 4, 0, 6]),
    (f"llvm.smul.fix({W}, {W}, i32 2)", "4xi32", [25, 100, 0, 400]),
    (f"llvm.masked.sdiv(<4 x i32> splat (i32 80), {W}, {MASK})", "4xi32", [8, 4, None, -2]),
    (f"llvm.vp.srem(<4 x i32> splat (i32 -25), {W}, {MASK}, i32 3)", "4xi32", [-5, -5, None, None]),
    (f"llvm.vp.smax({V}, {W}, {MASK}, i32 4)", "4xi32", [10, 20, None, 4]),
    (f'llvm.vp.icmp({V}, {W}, metadata !"slt", {MASK}, i32 4)', "4xi1", [1, 1, None, 0]),
    (f"llvm.vp.roundtozero({FLOATS}, {MASK}, i32 2)", "4xfloat", [1, -1, None, None]),
    (f"llvm.vp.sitofp({W}, {MASK}, i32 4)", "4xdouble", [10, 20, None, -40]),
    (f"llvm.vp.merge({MASK}, {V}, {W}, i32 1)", "4xi32", [1, 20, 0, -40]),
    (f"llvm.vp.reduce.add(i32 100, {V}, {MASK}, i32 3)", "i32", [103]),
    (f"llvm.lround({FLOATS})", "4xi32", [1, -1, 3, 10**9]),
    (f"llvm.lrint({FLOATS})", "4xi32", [1, -1, 2, 10**9]),
    (f"llvm.canonicalize({FLOATS})", "4xfloat", INPUTS["floats"]),
    (f"llvm.expect({V}, {W})", "4xi32", [1, 2, 3, 4]),
    (f"llvm.experimental.constrained.sitofp({W}, {STRICT})", "4xfloat", [10, 20, 0, -40]),
    (f"llvm.experimental.constrained.rint({FLOATS}, {STRICT})", "4xfloat", [1, -1, 2, 1e9]),
    (f"llvm.masked.load($buffer %in, {MASK}, {W})", "4xi32", [1, 2, 0, 4]),
    (f"llvm.masked.load($buffer %in, i32 4, {MASK}, {W})", "4xi32", [1, 2, 0, 4]),
    (f"llvm.masked.expandload($buffer %in, {MASK}, {W})", "4xi32", [1, 2, 0, 3]),
    (f"llvm.masked.gather(<4 x $buffer> %each, {MASK}, {W})", "4xi32", [2, 3, 0, 10]),
    (f"llvm.vp.load($buffer %in, {MASK}, i32 2)", "4xi32", [1, 2, None, None]),
    (
        "llvm.matrix.column.major.load($buffer %in, i32 3, i1 0, i32 2, i32 2)",
        "4xi32",
        [1, 2, 4, 10],
    ),
]
ROUNDINGS = [
    (ROUNDED.replace("MODE", "tonearest"), "4xhalf", [1, -1, 2.5, math.inf]),
    (ROUNDED.replace("MODE", "towardzero"), "4xhalf", [1, -1, 2.5, 65504]),
    (ROUNDED.replace("MODE", "upward"), "4xhalf", [1 + 2**-10, -1, 2.5, math.inf]),
    (ROUNDED.replace("MODE", "downward"), "4xhalf", [1, -1 - 2**-10, 2.5, 65504]),
]
# A call, and the counters that it leaves. They were 0, 1, 2 and so on.
STORES = [
    (f"llvm.masked.store({W}, $buffer %counters, {MASK})", [10, 20, 2, -40, 4]),
    (f"llvm.masked.compressstore({W}, $buffer %counters, {MASK})", [10, 20, -40, 3, 4]),
    (f"llvm.masked.scatter({W}, <4 x $buffer> %cells, {MASK})", [0, 10, 20, 3, -40]),
    (f"llvm.vp.scatter({W}, <4 x $buffer> %cells, {MASK}, i32 3)", [0, 10, 20, 3, 4]),
    (
        f"llvm.experimental.vector.histogram.add(<4 x $buffer> %cells, i32 5, {MASK})",
        [0, 6, 7, 3, 9],
    ),
    (
        f"llvm.matrix.column.major.store({W}, $buffer %counters, i32 3, i1 0, i32 2, i32 2)",
        [10, 20, 2, 0, -40],
    ),
    (
        "llvm.experimental.memset.pattern($buffer %counters, i32 9, i32 %three, i1 0)",
        [9, 9, 9, 3, 4],
    ),
    ("llvm.memset($buffer %counters, i8 1, i32 %three, i1 0)", [0x10101, 1, 2, 3, 4]),
    ("llvm.memset($buffer align 4 %second, i8 -1, i32 8, i1 0)", [0, -1, -1, 3, 4]),
    (
        "llvm.memmove($buffer align 4 %second, $buffer align 4 %counters, i32 12, i1 0)",
        [0, 0, 1, 2, 4],
    ),
    ("llvm.memmove($buffer %second, $buffer %counters, i32 12, i1 0)", [0, 0, 1, 2, 4]),
    ("llvm.memmove($buffer %counters, $buffer %second, i32 12, i1 0)", [1, 2, 3, 3, 4]),
]


def start():
    """A program with the named operands, and its one row of inputs."""
    p, row = Program(1), []
    for name, lanes in INPUTS.items():
        scalar = "float" if name == "floats" else "i32"
        row.append(int.from_bytes(np.array(lanes, NUMPY[scalar]).tobytes(), "little"))
        value = p.input(parse_type(f"4x{scalar}"))
        p.do(
            f"%mask = trunc {value} to <4 x i1>" if name == "mask" else f"%{name} = freeze {value}"
        )
    p.do(f"%each = getelementptr i32, $buffer %in, {V}")
    p.do(f"%three = extractelement {V}, i32 2")
    return p, [row]


def call(p, text, ty):
    """The text of a call with a declaration of its own, which its operands' types give."""
    name, _, operands = text[:-1].partition("(")
    kinds = re.findall(r"(?:^|, )(<\d+ x \S+>|\S+)(?: align \d+)? (?:<.*?>|[^,]*)", operands)
    callee = f"@{name}.i{len(p.globals)}"
    p.globals[callee] = f"declare {ty} {callee}({', '.join(kinds)})"
    return f"call {ty} {callee}({operands})"


@pytest.mark.parametrize("where", ["vulkan", "opencl"])
def test_results(where):
    p, rows = start()
    cases = CALLS + ROUNDINGS * (where == "vulkan")  # PoCL has no halves
    for text, name, _ in cases:
        ty = parse_type(name)
        result = p.value(ty, call(p, text, ty))
        p.output(p.resize(result, ty.of(32)) if ty.bits == 1 else result)
    (results,), _ = p.run(where, rows, opt_level=0)
    for (text, name, expected), bits in zip(cases, results, strict=True):
        dtype = np.dtype(NUMPY[parse_type(name).scalar])
        found = np.frombuffer(bits.to_bytes(dtype.itemsize * len(expected), "little"), dtype)
        pairs = zip(found.tolist(), expected, strict=True)
        assert [None if wanted is None else lane for lane, wanted in pairs] == expected, text


@pytest.mark.parametrize("where", ["vulkan", "opencl"])
def test_stores(where):
    p, rows = start()
    p.do(f"%cells = getelementptr i32, $buffer %counters, {V}")
    p.do("%second = getelementptr i32, $buffer %counters, i32 1")
    cells = [p.value("$buffer", f"getelementptr i32, $buffer %counters, i32 {n}") for n in range(5)]
    for text, _ in STORES:
        for number, cell in enumerate(cells):
            p.do(f"store {Value(I32, number)}, {cell}")
        p.do(call(p, text, "void"))
        for cell in cells:
            p.output(p.value(I32, f"load i32, {cell}"))
    (results,), _ = p.run(where, rows, opt_level=0)
    found = np.array(results, np.uint32).view(np.int32).reshape(-1, 5).tolist()
    assert dict(zip(dict(STORES), found, strict=True)) == dict(STORES)


@pytest.mark.parametrize("where", ["vulkan", "opencl"])
def test_pointers_pairs_and_traps(where):
    p, rows = start()
    path = "llvm.structured.gep($buffer %in, i32 1, i32 %three)"
    member = call(p, path, "$buffer").replace("%in", "elementtype({i32, [4 x i32]}) %in")
    member = p.value("$buffer", member)
    p.output(p.value(I32, f"load i32, {member}"))
    odd = p.value("$buffer", "getelementptr i8, $buffer %in, i32 11")
    aligned = p.value("$buffer", call(p, f"llvm.ptrmask({odd}, i64 -4)", "$buffer"))
    p.output(p.value(I32, f"load i32, {aligned}"))
    pair = "{<2 x i32>, <2 x i32>}"
    halves = p.value(pair, call(p, f"llvm.vector.deinterleave2({V})", pair))
    p.output(p.value(parse_type("2xi32"), f"extractvalue {halves}, 1"))
    p.do(call(p, "llvm.trap()", "void"))
    p.output(Value(I32, "%three"))
    assert p.run(where, rows)[0] == [[10, 3, 4 << 32 | 2, 0]]
