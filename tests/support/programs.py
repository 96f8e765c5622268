"""One body of IR, run as a shader on lavapipe, as a kernel on PoCL, and by LLVM's JIT on the CPU.

Each invocation has a row of input words and a row of output words. A value is its type and its
name, and prints as an operand does.
"""

import ctypes
import functools
import math
import random
import re
from typing import NamedTuple

import numpy as np

from spvbackend.ir.constants import float_bits
from spvbackend.ir.types import BFLOAT, F32, F64, HALF
from support import opencl, vulkan
from support.oracles import OPENCL, VULKAN, build, prefix
from support.worker import Worker

FLOATS = {"half": HALF, "bfloat": BFLOAT, "float": F32, "double": F64}
SUBGROUP = 8
COUNTERS = 64  # words that all invocations share
# A device on which every integer is made of 32-bit words.
WORDS_ONLY = (
    "Shader Float16 Float64 SignedZeroInfNanPreserve GroupNonUniform GroupNonUniformArithmetic "
    "StorageBuffer8BitAccess StorageBuffer16BitAccess"
).split()
BUFFER = 'target("spirv.VulkanBuffer", [0 x i32], 12, 1)'
SPACES = {"vulkan": (11, 3), "opencl": (1, 3), "host": (0, 0)}


class Type(NamedTuple):
    """A scalar if it has no lanes."""

    scalar: str
    lanes: int = 0

    @property
    def is_float(self):
        return self.scalar in FLOATS

    @property
    def bits(self):
        return FLOATS[self.scalar].bits if self.is_float else int(self.scalar[1:])

    @property
    def size(self):
        return self.bits * (self.lanes or 1)

    @property
    def element(self):
        return Type(self.scalar)

    @property
    def mangled(self):
        scalar = {"half": "f16", "bfloat": "bf16", "float": "f32", "double": "f64"}
        return f"v{self.lanes}" * bool(self.lanes) + scalar.get(self.scalar, self.scalar)

    def of(self, scalar):
        return Type(f"i{scalar}" if isinstance(scalar, int) else scalar, self.lanes)

    def __str__(self):
        return f"<{self.lanes} x {self.scalar}>" if self.lanes else self.scalar


I1, I32 = Type("i1"), Type("i32")


def parse_type(text):
    """Such as `i5` or `7xhalf`."""
    lanes, _, scalar = text.rpartition("x")
    return Type(scalar, int(lanes or 0))


class Value(NamedTuple):
    type: Type | str
    name: str

    def __str__(self):
        return f"{self.type} {self.name}"


def constant(ty, number):
    if ty.is_float:
        bits = float_bits(FLOATS[ty.scalar], float(number))
        text = f"bitcast (i{ty.bits} {bits} to {ty.scalar})"
    else:
        text = str(number % (1 << ty.bits))
    return Value(ty, f"splat ({ty.scalar} {text})" if ty.lanes else text)


def sample(ty, rng):
    """The bits of a scalar, often at an edge. No float is subnormal: a device may flush those."""
    if not ty.is_float:
        edge = 1 << rng.choice([0, ty.bits - 1, rng.randrange(ty.bits), rng.randrange(9) * 32])
        size = rng.choice([rng.getrandbits(ty.bits), rng.getrandbits(rng.randint(1, ty.bits))])
        size = rng.choice([size, size, edge, edge - 1])
        return rng.choice([size, size, -size]) % (1 << ty.bits)
    reach = rng.choice([2, 13, {"half": 13, "double": 1000}.get(ty.scalar, 120)])
    size = rng.uniform(1, 2) * 2.0 ** rng.randint(-reach, reach)
    edge = rng.choice([0.0, 0.0, 1.0, math.inf, math.nan, 2.0 ** rng.randrange(140)])
    size = rng.choice([size, size, rng.randrange(20) / 2, edge])
    return float_bits(FLOATS[ty.scalar], rng.choice([size, -size]))


def word_count(ty):
    return -(-ty.size // 32)


class Program:
    """A function of `%in`, `%out`, `%counters` and `%id`, written an instruction at a time.

    `$buffer` and `$shared` stand for the pointer types of those memories. A line that starts with
    `host:` or `device:` is for those alone.
    """

    def __init__(self, invocations=64):
        self.invocations = invocations
        self.lines = ["entry:"]
        self.block = "%entry"
        self.globals = {}
        self.inputs = []
        self.outputs = []  # (the value, its instruction)
        self.made = {}
        self.barriers = 0

    def __repr__(self):
        return self.text("vulkan")

    def fresh(self, stem="v"):
        name = f"%{stem}{len(self.made)}"
        self.made[name] = ""
        return name

    def do(self, line):
        self.lines.append(line)

    def begin(self, label):
        self.do(f"{label[1:]}:")
        self.block = label

    def value(self, ty, instruction):
        name = self.fresh()
        self.made[name] = instruction
        self.do(f"{name} = {instruction}")
        return Value(ty, name)

    def op(self, name, x, y):
        y = y if isinstance(y, Value) else constant(x.type, y)
        return self.value(x.type.of(1) if "cmp" in name else x.type, f"{name} {x}, {y.name}")

    def cast(self, name, x, ty):
        return x if x.type == ty else self.value(ty, f"{name} {x} to {ty}")

    def resize(self, x, ty, extension="zext"):
        return self.cast("trunc" if ty.bits < x.type.bits else extension, x, ty)

    def select(self, condition, x, y):
        y = y if isinstance(y, Value) else constant(x.type, y)
        return self.value(x.type, f"select {condition}, {x}, {y}")

    def call(self, name, ty, *args, overloads=None):
        """A call of `llvm.NAME`. By default it is overloaded on its first operand."""
        callee = ".".join(["@llvm", name, *[t.mangled for t in overloads or [args[0].type]]])
        self.globals[callee] = f"declare {ty} {callee}({', '.join(str(a.type) for a in args)})"
        return self.value(ty, f"call {ty} {callee}({', '.join(map(str, args))})")

    def _word(self, buffer, index):
        return self.value("$buffer", f"getelementptr i32, $buffer {buffer}, i32 {index}")

    def input(self, ty):
        first, words = sum(map(word_count, self.inputs)), Type("i32", word_count(ty))
        self.inputs.append(ty)
        vector = Value(words, "poison")
        for index in range(words.lanes):
            word = self.value(I32, f"load i32, {self._word('%in', first + index)}")
            vector = self.value(words, f"insertelement {vector}, {word}, i32 {index}")
        bits = self.cast("bitcast", vector, Type(f"i{words.size}"))
        return self.cast("bitcast", self.resize(bits, Type(f"i{ty.size}")), ty)

    def output(self, x):
        first, words = sum(word_count(v.type) for v, _ in self.outputs), word_count(x.type)
        self.outputs.append((x, self.made.get(x.name, x.name)))
        bits = self.cast("bitcast", x, Type(f"i{x.type.size}"))
        bits = self.resize(bits, Type(f"i{32 * words}"))
        vector = self.cast("bitcast", bits, Type("i32", words))
        for index in range(words):
            word = self.value(I32, f"extractelement {vector}, i32 {index}")
            self.do(f"store {word}, {self._word('%out', first + index)}")

    def text(self, where):
        """The module for "vulkan", "opencl" or "host"."""
        widths = [sum(map(word_count, self.inputs)), self.row_length, 0]
        head, tail = _ENTRY_POINTS[where]
        lines = [head.replace("$size", str(self.invocations))]
        for name, width in zip(("in", "out", "counters"), widths, strict=True):
            lines.append(f"%{name}.at = mul i32 %id, {width}")
            lines.append(f"%{name} = getelementptr i32, $buffer %{name}.all, i32 %{name}.at")
        text = "\n".join([*lines, *self.lines[1:], "ret void", "}", *self.globals.values(), tail])
        mine, other = ("host", "device") if where == "host" else ("device", "host")
        text = re.sub(rf"^{other}: .*\n|^{mine}: ", "", text + "\n", flags=re.M)
        buffer, shared = SPACES[where]
        text = text.replace("$buffer", f"ptr addrspace({buffer})")
        return text.replace("$shared", f"ptr addrspace({shared})").replace("$space", str(shared))

    @property
    def row_length(self):
        return sum(word_count(value.type) for value, _ in self.outputs)

    def samples(self, seed=0):
        """For each invocation, the bits of each input."""
        rng = random.Random(seed)
        return [
            [sum(sample(ty, rng) << at for at in range(0, ty.size, ty.bits)) for ty in self.inputs]
            for _ in range(self.invocations)
        ]

    def run(self, where, rows, build=build, **options):
        """For each invocation, the bits of each output; and then the counters.

        `build` is the backend under test.
        """
        given = b"".join(
            bits.to_bytes(4 * word_count(ty), "little")
            for row in rows
            for ty, bits in zip(self.inputs, row, strict=True)
        )
        buffers = [np.frombuffer(given + bytes(4), np.uint32).copy()]
        buffers += [np.zeros(n, np.uint32) for n in (len(rows) * self.row_length + 1, COUNTERS)]
        text = self.text(where)
        if where == "host":
            buffers = JIT.call(__name__, "_run_on_host", text, buffers, len(rows), self.barriers)
        elif where == "opencl":
            binary = build(text, OPENCL, **options).binary
            buffers = opencl.run(binary, "test", buffers, (len(rows),), (len(rows),))
        else:
            binary = build(text, options.pop("triple", VULKAN), **options).binary
            buffers = vulkan.run(binary, dict(enumerate(buffers)))
        words = iter(buffers[1].tolist())
        results = [
            [
                sum(next(words) << 32 * at for at in range(word_count(v.type)))
                for v, _ in self.outputs
            ]
            for _ in rows
        ]
        return results, buffers[2].tolist()

    def check(self, where, seed=0, rows=None, **options):
        """Hold a device's results against the CPU's."""
        rows = rows or self.samples(seed)
        expected, expected_counters = self.run("host", rows)
        found, counters = self.run(where, rows, **options)
        faults = [
            f"{value.name} = {instruction}: {got[at]:#x}, not {wanted[at]:#x}, in invocation {id_}"
            + f" with the inputs {[hex(bits) for bits in rows[id_][:4]]}"
            for at, (value, instruction) in enumerate(self.outputs)
            for id_, (got, wanted) in enumerate(zip(found, expected, strict=True))
            if not _alike(value.type, got[at], wanted[at])
        ]
        assert not faults, "\n".join({f.partition(" ")[0]: f for f in faults}.values())
        assert counters == expected_counters


def _alike(ty, first, second):
    """Any NaN is as good as another, and a subnormal number as good as zero."""
    if first == second or not ty.is_float:
        return first == second
    infinity = float_bits(FLOATS[ty.scalar], math.inf)
    for at in range(0, ty.size, ty.bits):
        x, y = [bits >> at & (1 << ty.bits) - 1 for bits in (first, second)]
        small, large = sorted(bits & (1 << ty.bits - 1) - 1 for bits in (x, y))
        if x != y and small <= infinity and not small == 0 < large < infinity & -infinity:
            return False
    return True


_BIND = "\n".join(
    f"%{name}.handle = call {BUFFER} @llvm.spv.resource.handlefrombinding"
    f"(i32 0, i32 {binding}, i32 1, i32 0, ptr null)\n"
    f"%{name}.all = call $buffer @llvm.spv.resource.getpointer({BUFFER} %{name}.handle, i32 0)"
    for binding, name in enumerate(("in", "out", "counters"))
)
_POINTERS = "$buffer %in.all, $buffer %out.all, $buffer %counters.all"
_ENTRY_POINTS = {
    "vulkan": (
        'define void @main() convergent "hlsl.shader"="compute" "hlsl.numthreads"="$size,1,1" {\n'
        f"entry:\n%id = call i32 @llvm.spv.thread.id.i32(i32 0)\n{_BIND}",
        "declare i32 @llvm.spv.thread.id.i32(i32)\n"
        f"declare {BUFFER} @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)\n"
        f"declare $buffer @llvm.spv.resource.getpointer({BUFFER}, i32)",
    ),
    "opencl": (
        f"define spir_kernel void @test({_POINTERS}) {{\nentry:\n"
        "%id.wide = call spir_func i64 @_Z13get_global_idj(i32 0)\n%id = trunc i64 %id.wide to i32",
        "declare spir_func i64 @_Z13get_global_idj(i32)",
    ),
    "host": (f"define void @test({_POINTERS}, i32 %id, ptr %wave) {{\nentry:", ""),
}
JIT = Worker(dict)
WAVE_OPERATIONS = {
    "reduce.sum": lambda values, lane: sum(values.values()),
    "reduce.umax": lambda values, lane: max(values.values()),
    "reduce.xor": lambda values, lane: functools.reduce(int.__xor__, values.values()),
    "prefix.sum": lambda values, lane: sum(x for other, x in values.items() if other < lane),
}


# What follows runs in the worker.


@functools.cache
def _llvm():
    from llvmlite import binding

    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    binding.load_library_permanently(str(prefix("llvm") / "lib" / "libgcc_s.so.1"))
    return binding


def _run_on_host(text, buffers, invocations, barriers):
    """Run the invocations one after another, again and again until nothing changes.

    `%wave(operation, instance, lane, x)` notes x, and answers from what the lanes gave the same
    dynamic instance in the last round. Shared memory lasts from round to round. So each round gets
    past one more wave operation or barrier with the right values.
    """
    llvm = _llvm()
    module = llvm.parse_assembly(text)
    module.verify()
    machine = llvm.Target.from_default_triple().create_target_machine(opt=1, jit=True)
    earlier, noted = {}, {}

    @ctypes.CFUNCTYPE(*[ctypes.c_uint32] * 5)
    def wave(operation, instance, lane, x):
        key = instance, lane // SUBGROUP
        noted.setdefault(key, {})[lane] = x
        return list(WAVE_OPERATIONS.values())[operation](earlier.get(key, {lane: x}), lane)

    with llvm.create_mcjit_compiler(module, machine) as engine:
        engine.finalize_object()
        signature = [None, *[ctypes.c_void_p] * 3, ctypes.c_uint32, type(wave)]
        test = ctypes.CFUNCTYPE(*signature)(engine.get_function_address("test"))
        quiet_rounds = 0
        while quiet_rounds <= barriers:
            results = [buffer.copy() for buffer in buffers]
            for invocation in range(invocations):
                test(*[buffer.ctypes.data for buffer in results], invocation, wave)
            quiet_rounds = quiet_rounds + 1 if noted == earlier else 0
            earlier, noted = noted, {}
    return results
