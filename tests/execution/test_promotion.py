"""Random traffic through allocas and vectors, which -O1 turns into values, against a byte model."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from support import graphs, vulkan
from support.oracles import VULKAN, build

SEEDS = np.array([lane * 0x9E3779B9 & graphs.MASK for lane in range(1, 9)], np.uint32)
WORDS = 8
VARIABLES = ["[8 x i32]", "{ i32, i64, [4 x i32] }", "[2 x <4 x i32>]", "[32 x i8]"]
WIDTHS = {"i32": 1, "<2 x i32>": 2, "i64": 2, "[2 x i32]": 2, "<4 x i32>": 4}
DECLARATIONS = """
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
"""


class Traffic:
    """A function being written. A word of the model is its value in each lane."""

    def __init__(self, random):
        self.random = random
        self.lines = []
        self.scalars = {"%seed": SEEDS, "7": np.full(8, 7, np.uint32)}
        self.vectors = {}
        self.memory = {self.emit(f"alloca {ty}, align 16"): None for ty in VARIABLES}
        self.types = ["i32", *random.sample(list(WIDTHS), random.randint(0, 2))]
        for variable in self.memory:
            self.lines.append(f"call void @llvm.memset.p0.i32(ptr {variable}, i8 1, i32 32, i1 0)")
            self.memory[variable] = [np.full(8, 0x01010101, np.uint32)] * WORDS

    def emit(self, text):
        self.lines.append(f"%v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}"

    def pick(self, values):
        return self.random.choice(list(values.items())[-6:])

    def place(self, width):
        variable = self.random.choice(list(self.memory))
        start = self.random.randrange(0, WORDS - width + 1, width if width != 3 else 1)
        pointer = self.emit(f"getelementptr i32, ptr {variable}, i32 {start}")
        return pointer, self.memory[variable], slice(start, start + width)

    def mix(self):
        (x, first), (y, second) = self.pick(self.scalars), self.pick(self.scalars)
        product = self.emit(f"mul i32 {self.emit(f'mul i32 {x}, 3')}, 11")
        self.scalars[self.emit(f"add i32 {product}, {y}")] = first * np.uint32(33) + second

    def vector(self, width):
        name, words = "poison", [self.pick(self.scalars) for _ in range(width)]
        for lane, (word, _) in enumerate(words):
            name = self.emit(f"insertelement <{width} x i32> {name}, i32 {word}, i32 {lane}")
        self.vectors[name] = [model for _, model in words]
        return name, self.vectors[name]

    def shuffle(self):
        x, first = self.pick(self.vectors) if self.vectors else self.vector(4)
        y, second = self.pick({k: v for k, v in self.vectors.items() if len(v) == len(first)})
        lanes = [self.random.randrange(2 * len(first)) for _ in range(self.random.choice([2, 4]))]
        mask = f"<{len(lanes)} x i32> <{', '.join(f'i32 {lane}' for lane in lanes)}>"
        ty = f"<{len(first)} x i32>"
        name = self.emit(f"shufflevector {ty} {x}, {ty} {y}, {mask}")
        self.vectors[name] = [(first + second)[lane] for lane in lanes]

    def extract(self):
        name, words = self.pick(self.vectors) if self.vectors else self.vector(2)
        for lane in self.random.sample(range(len(words)), 2):
            word = self.emit(f"extractelement <{len(words)} x i32> {name}, i32 {lane}")
            self.scalars[word] = words[lane]

    def store(self):
        pointer, words, at = self.place(width := WIDTHS[self.random.choice(self.types)])
        if width == 1:
            name, words[at.start] = self.pick(self.scalars)
        else:
            name, words[at] = self.vector(width)
        self.lines.append(
            f"store {f'<{width} x i32>' if width > 1 else 'i32'} {name}, ptr {pointer}"
        )

    def store_sometimes(self):
        pointer, words, at = self.place(1)
        (name, value), (test, bits) = self.pick(self.scalars), self.pick(self.scalars)
        odd, label = self.emit(f"trunc i32 {test} to i1"), len(self.lines)
        self.lines.append(f"br i1 {odd}, label %then{label}, label %end{label}\nthen{label}:")
        self.lines.append(f"store i32 {name}, ptr {pointer}\nbr label %end{label}\nend{label}:")
        words[at.start] = np.where(bits & 1, value, words[at.start])

    def load(self):
        ty = self.random.choice(self.types)
        pointer, words, at = self.place(WIDTHS[ty])
        name = self.emit(f"load {ty}, ptr {pointer}")
        if ty == "i32":
            self.scalars[name] = words[at.start]
        elif ty == "[2 x i32]":
            self.scalars[self.emit(f"extractvalue {ty} {name}, 1")] = words[at.start + 1]
        else:
            self.vectors[self.emit(f"bitcast {ty} {name} to <{WIDTHS[ty]} x i32>")] = words[at]

    def copy(self):
        width = self.random.choice([1, 2, 3, 4, 8])
        (to, words, at), (source, others, there) = self.place(width), self.place(width)
        operands = f"ptr align 4 {to}, ptr align 4 {source}, i32 {4 * width}"
        self.lines.append(f"call void @llvm.memmove.p0.p0.i32({operands}, i1 0)")
        words[at] = others[there]

    def finish(self):
        """The text, which returns a hash of every scalar, and that hash."""
        name, model = "0", np.zeros(8, np.uint32)
        for scalar, value in self.scalars.items():
            name = self.emit(f"add i32 {self.emit(f'mul i32 {name}, 31')}, {scalar}")
            model = model * np.uint32(31) + value
        body = "\n".join(self.lines)
        return f"define i32 @walk(i32 %seed, i32 %bit) {{\n{body}\nret i32 {name}\n}}", model


STEPS = [Traffic.mix, Traffic.shuffle, Traffic.extract, Traffic.store, Traffic.store_sometimes]
STEPS += [Traffic.load, Traffic.load, Traffic.copy]


@given(st.randoms(use_true_random=True))
def test_promotion_and_clean_up_keep_every_word(random):
    traffic = Traffic(random)
    for _ in range(40):
        random.choice(STEPS)(traffic)
    text, expected = traffic.finish()
    binary = build(graphs.shader_text(text + DECLARATIONS), VULKAN, opt_level=1).binary
    assert vulkan.run(binary, {0: SEEDS})[0].tolist() == expected.tolist()
