"""64-bit arithmetic on extended words, on lavapipe against Python's integers."""

import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import vulkan
from support.oracles import VULKAN, build
from support.shaders import Shader, name_of

LANES = 64
EDGES = [0, 1, 2, 3, 31, 32, 100, 2**31 - 2, 2**31 - 1, 2**31, 2**31 + 1, 2**32 - 2, 2**32 - 1]
CONSTANTS = [*EDGES, -1, -2, -(2**31), 2**32, 3 << 32, -(2**32), 2**63 - 1]


def signed(x, bits=64):
    return (x + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1)


def unsigned(x):
    return x % (1 << 64)


def quotient(x, y):
    return abs(x) // abs(y) * (1 if (x < 0) == (y < 0) else -1)


BINARY = {
    "add": lambda x, y: x + y, "sub": lambda x, y: x - y, "mul": lambda x, y: x * y,
    "and": lambda x, y: x & y, "or": lambda x, y: x | y, "xor": lambda x, y: x ^ y,
    "udiv": lambda x, y: unsigned(x) // unsigned(y), "urem": lambda x, y: unsigned(x) % unsigned(y),
    "sdiv": quotient, "srem": lambda x, y: x - y * quotient(x, y),
    "shl": lambda x, y: x << y, "lshr": lambda x, y: unsigned(x) >> y, "ashr": lambda x, y: x >> y,
    "smin": min, "smax": max,
    "umin": lambda x, y: min(x, y, key=unsigned), "umax": lambda x, y: max(x, y, key=unsigned),
}  # fmt: skip
PREDICATES = ["eq", "ne", *[sign + order for sign in "us" for order in ("lt", "le", "gt", "ge")]]


def holds(predicate, x, y):
    x, y = (unsigned(x), unsigned(y)) if predicate[0] == "u" else (x, y)
    return getattr(x, f"__{predicate[-2:]}__")(y)


class Program:
    """`values` has, by its text, what each i64 is in each invocation."""

    def __init__(self, rng):
        self.rng, self.shader, self.block = rng, Shader(size=f"{LANES},1,1"), "entry"
        self.id, self.values, self.inputs, self.expected = self.shader.thread(), {}, [], []
        for kind in ("zext", "sext", rng.choice(["zext", "sext"])):
            words = [rng.choice([*EDGES, rng.getrandbits(32)]) for _ in range(LANES)]
            word = self.shader.load("i32", 0, self.slot(len(self.inputs)))
            self.inputs += words
            wide = words if kind == "zext" else [signed(x, 32) for x in words]
            self.define(f"{kind} {word} to i64", wide)

    def slot(self, start):
        return self.shader.value("i32", f"add {self.id}, {start}")

    def define(self, instruction, numbers):
        name = name_of(self.shader.value("i64", instruction))
        self.values[name] = [signed(x) for x in numbers]
        return name

    def numbers(self, text):
        return self.values.get(text) or [int(text)] * LANES

    def operand(self, constant=0.25):
        if self.rng.random() < constant:
            return str(self.rng.choice(CONSTANTS))
        return self.rng.choice(list(self.values)[-6:])

    def binary(self, name=None, x=None, y=None):
        name = name or self.rng.choice([*BINARY, "add", "add", "sub", "shl", "ashr"])
        x = x or self.operand(0)
        if y is None and name in ("shl", "lshr", "ashr"):
            y = str(self.rng.choice([1, 2, 30, 31, 32, 32, 32, 33, 63]))
            if self.rng.random() < 0.3:
                y = self.binary("and", self.operand(0), str(self.rng.choice([31, 63])))
        y = y or self.operand()
        pairs = list(zip(self.numbers(x), self.numbers(y), strict=True))
        if name[1:] in ("div", "rem") and any(not b or (a, b) == (-(2**63), -1) for a, b in pairs):
            return self.binary(name, x, self.binary("or", y, "1")) if 0 in self.numbers(y) else x
        exact = [BINARY[name](a, b) for a, b in pairs]
        if name[1:] in ("min", "max"):
            return self.define(f"call i64 @llvm.{name}.i64(i64 {x}, i64 {y})", exact)
        nsw = name in ("add", "sub", "mul", "shl") and all(signed(z) == z for z in exact)
        return self.define(f"{name} {'nsw' * nsw} i64 {x}, {y}", exact)

    def compare(self, x, y):
        predicate = self.rng.choice(PREDICATES)
        pairs = zip(self.numbers(x), self.numbers(y), strict=True)
        test = self.shader.value("i1", f"icmp {predicate} i64 {x}, {y}")
        return test, [holds(predicate, a, b) for a, b in pairs]

    def select(self):
        (test, truths), x, y = self.compare(self.operand(0), self.operand()), *self.pair()
        self.define(f"select {test}, i64 {x}, i64 {y}", self.chosen(truths, x, y))

    def pair(self):
        return self.operand(), self.operand()

    def chosen(self, truths, x, y):
        return [self.numbers(x if truth else y)[n] for n, truth in enumerate(truths)]

    def freeze(self):
        x = self.operand(0)
        self.define(f"freeze i64 {x}", self.values[x])

    def guarded(self):
        """An operation on a value, under a branch on that value."""
        x, other, label = self.operand(0), self.operand(), f"if{len(self.shader.lines)}"
        test, truths = self.compare(x, self.operand(0.5))
        self.shader.do(f"br {test}, label %{label}, label %{label}.end", f"{label}:")
        known = dict(self.values)
        inside = self.binary(x=x)
        numbers, self.values = self.chosen(truths, inside, other), known
        self.shader.do(f"br label %{label}.end", f"{label}.end:")
        self.define(f"phi i64 [ {inside}, %{label} ], [ {other}, %{self.block} ]", numbers)
        self.block = f"{label}.end"

    def loop(self):
        """A counter that runs while a comparison holds, and at most four times."""
        (start, limit), label = self.pair(), f"for{len(self.shader.lines)}"
        step = self.rng.choice(["1", "1", "-1", self.operand()])
        predicate, tested = self.rng.choice(PREDICATES), self.rng.choice(["i", "next"])
        numbers = []
        for i, by, end in zip(*map(self.numbers, (start, step, limit)), strict=True):
            for _ in range(3):
                if holds(predicate, signed(i + by) if tested == "next" else i, end):
                    i = signed(i + by)
            numbers.append(i)
        self.shader.do(
            f"br label %{label}\n{label}:",
            f"%{label}.i = phi i64 [ {start}, %{self.block} ], [ %{label}.next, %{label} ]",
            f"%{label}.n = phi i32 [ 0, %{self.block} ], [ %{label}.m, %{label} ]",
            f"%{label}.next = add i64 %{label}.i, {step}",
            f"%{label}.m = add i32 %{label}.n, 1",
            f"%{label}.a = icmp {predicate} i64 %{label}.{tested}, {limit}",
            f"%{label}.b = icmp ult i32 %{label}.n, 3",
            f"%{label}.c = and i1 %{label}.a, %{label}.b",
            f"br i1 %{label}.c, label %{label}, label %{label}.end\n{label}.end:",
        )
        self.values[f"%{label}.i"], self.block = numbers, f"{label}.end"

    def observe(self):
        x = self.operand(0)
        if self.rng.random() < 0.4:
            test, numbers = self.compare(x, self.operand())
            word = self.shader.value("i32", f"zext {test} to i32")
        else:
            x = self.binary("lshr", x, "32") if self.rng.random() < 0.3 else x
            word, numbers = self.shader.value("i32", f"trunc i64 {x} to i32"), self.values[x]
        self.shader.store(word, 1, self.slot(len(self.expected)))
        self.expected += [number % 2**32 for number in numbers]


STEPS = [*[Program.binary] * 4, Program.select, Program.freeze, Program.guarded, Program.loop]


@settings(max_examples=max(settings.default.max_examples // 2, 1))
@given(st.integers(0, 2**32), st.integers(1, 8))
def test_narrowing_changes_no_result(seed, steps):
    rng = random.Random(seed)
    program = Program(rng)
    for _ in range(steps):
        rng.choice(STEPS)(program)
        program.observe()
    binary = build(str(program.shader), VULKAN, opt_level=0).binary
    buffers = {
        0: np.array(program.inputs, np.uint32),
        1: np.zeros(len(program.expected), np.uint32),
    }
    assert vulkan.run(binary, buffers)[1].tolist() == program.expected, program.shader


def counting(start, step, test):
    return f"""br i1 %some, label %loop, label %end
      loop:
        %i = phi i64 [ {start}, %entry ], [ %next, %loop ]
        %next = add nsw i64 %i, {step}
        %more = icmp {test}
        br i1 %more, label %loop, label %end
      end:
        %r = phi i64 [ 0, %entry ], [ %next, %loop ]"""


IDIOMS = {
    "int from size_t": "%up = shl i64 %id, 32\n%r = ashr exact i64 %up, 32",
    "the same plus one": "%a = shl i64 %id, 32\n%b = add i64 %a, 4294967296\n%r = ashr i64 %b, 30",
    "uint from size_t": "%a = mul i64 %id, %id\n%b = and i64 %a, 4294967295\n%r = udiv i64 %b, 3",
    "size_t below int": "%in = icmp ult i64 %id, %signed\n%r = select i1 %in, i64 %id, i64 0",
    "frozen": "%fixed = freeze i64 %id\n%r = urem i64 %fixed, %unsigned",
    "counted loop": counting(0, 1, "ne i64 %next, %unsigned"),
    "signed loop": counting("%signed", -1, "sgt i64 %next, 0"),
    "signed grid-stride loop": counting("%id", "%signed", "slt i64 %next, %signed"),
    "grid-stride loop": counting("%id", "%id", "ult i64 %next, %unsigned"),
}


@pytest.mark.parametrize("name", IDIOMS)
def test_index_arithmetic_needs_no_int64(name):
    shader = Shader()
    count = shader.load("i32", 0, 0)
    shader.do(f"%id = zext {shader.thread()} to i64", f"%some = icmp sgt {count}, 0")
    shader.do(f"%signed = sext {count} to i64", f"%unsigned = zext {count} to i64", IDIOMS[name])
    start = shader.pointer(shader.bind('target("spirv.VulkanBuffer", [0 x i32], 12, 1)', 1), 0)
    shader.do(f"%p = getelementptr i32, {start}, i64 %r", "store i32 1, ptr addrspace(11) %p")
    assert "Int64" not in build(str(shader), VULKAN, opt_level=0).assembly


def test_a_phi_of_products_keeps_its_high_word():
    shader = Shader()
    shader.do(f"%x = zext {shader.load('i32', 0, 0)} to i64", "%square = mul i64 %x, %x")
    shader.do("%some = icmp ne i64 %x, 0", counting("%square", 1, "eq i64 %next, 0"))
    shader.do("%high = lshr i64 %r, 32", "%more.high = add i64 %high, 1")
    shader.store(shader.value("i32", "trunc i64 %more.high to i32"), 0, 0)
    binary = build(str(shader), VULKAN, opt_level=0).binary
    assert vulkan.run(binary, {0: np.array([3 << 16], np.uint32)})[0][0] == 10
