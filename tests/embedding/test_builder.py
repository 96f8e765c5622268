"""The public builder: what it makes runs, and misuse is refused at the call."""

import pickle
import subprocess

import numpy as np
import pytest
from support import opencl
from support.oracles import OPENCL, build, tool
from support.vulkan import run

import spvbackend
from spvbackend import builder as sb


def checked(module):
    text = str(module).replace("spv.all.memory", "spv.group.memory")  # the first is LLVM 23's
    subprocess.run([tool("llvm-as"), "--disable-output"], input=text.encode(), check=True)
    return build(module).binary


def mapped(compute, data, result_type, result_dtype):
    """`compute(block, element)` over an array of 32-bit elements."""
    module = sb.Module()
    element = {"i": sb.i32, "u": sb.u32, "f": sb.f32}[data.dtype.kind]
    source = module.buffer("größe", element, 0, writable=False)
    out = module.buffer("out", result_type, 1)
    b = module.entry_point("main", (len(data),)).entry
    i = b.builtin("global_id")
    b.store(b.element(out, i), compute(b, b.load(b.element(source, i))))
    b.ret()
    return run(checked(module), {0: data, 1: np.zeros(len(data), result_dtype)})[1].tolist()


SIGNED = np.array([-7, 7], np.int32)
UNSIGNED = SIGNED.view(np.uint32)
PAIR = sb.struct(sb.i32, sb.vector(sb.i32, 2))


def through_aggregates(b, x):
    pair = b.construct(PAIR, 1, b.construct(sb.vector(sb.i32, 2), x, 5))
    doubled = b.binary("*", b.extract(b.insert(pair, 0, 9), 1), 2)
    return b.binary("+", b.extract(doubled, 0), b.extract(doubled, 1))


@pytest.mark.parametrize(
    ("compute", "data", "ty", "dtype", "wanted"),
    [
        (lambda b, x: b.binary("%", x, 4), SIGNED, sb.i32, np.int32, [-3, 3]),
        (lambda b, x: b.binary(">>", x, 28), UNSIGNED, sb.u32, np.uint32, [15, 0]),
        (lambda b, x: b.select(b.compare("<", x, 8), x, 0), UNSIGNED, sb.u32, np.uint32, [0, 7]),
        (lambda b, x: b.math("abs", b.negate(x)), SIGNED, sb.i32, np.int32, [7, 7]),
        (lambda b, x: b.convert(x, sb.i64), SIGNED, sb.i64, np.int64, [-7, 7]),
        (lambda b, x: b.convert(x, sb.f64), UNSIGNED, sb.f64, np.float64, [2**32 - 7, 7]),
        (
            lambda b, x: b.math("max", b.convert(x, sb.f16), 0.5),
            SIGNED,
            sb.f16,
            np.float16,
            [0.5, 7],
        ),
        (lambda b, x: b.bitcast(x, sb.u32), np.float32([1]), sb.u32, np.uint32, [0x3F800000]),
        (through_aggregates, SIGNED, sb.i32, np.int32, [-4, 24]),
    ],
)
def test_operations(compute, data, ty, dtype, wanted):
    assert mapped(compute, data, ty, dtype) == wanted


def test_phis_switches_shared_memory_and_atomics():
    module = sb.Module()
    out, shared = module.buffer("out", sb.u32, 0), module.shared("tile", sb.array(sb.u32, 4))
    main = module.entry_point("main", (4,))
    b, odd, join = main.entry, main.block("odd"), main.block("join")
    i = b.builtin("local_id")
    b.switch(i, {1: odd, 3: odd, 2: join}, join)
    tripled = odd.binary("*", i, 3)
    odd.jump(join)
    value = join.phi(sb.u32)
    value.add(100, b)
    value.add(tripled, odd)
    join.store(join.element(shared, i), value)
    join.barrier()
    join.store(join.element(out, i), join.load(join.element(shared, join.binary("-", 3, i))))
    join.atomic("+", join.element(out, 4), value)
    join.ret()
    binary = checked(module)
    assert run(binary, {0: np.zeros(5, np.uint32)})[0].tolist() == [9, 100, 3, 100, 212]
    assert spvbackend.compile(pickle.loads(pickle.dumps(module))).binary == binary


def test_a_kernel():
    module = sb.Module(OPENCL)
    kernel = module.entry_point("fill", (16,), [sb.pointer(sb.f32), sb.f32])
    b, (out, value) = kernel.entry, kernel.params
    b.store(b.element(out, b.builtin("global_id")), value)
    b.ret()
    (entry,) = build(module).reflection.entry_points
    assert (entry.workgroup_size, [a.kind for a in entry.arguments]) == (
        (16, 1, 1),
        ["global", "value"],
    )


def test_an_unsigned_index_reaches_the_upper_half_of_its_range():
    """The pointer is moved back by 2^31 bytes, so the index lands on the buffer again."""
    module = sb.Module(OPENCL)
    kernel = module.entry_point("k", params=[sb.pointer(sb.u8), sb.u32])
    b, (out, index) = kernel.entry, kernel.params
    b.store(b.element(out, index), np.uint8(7))
    b.ret()
    back = "%v0 = getelementptr i8, ptr addrspace(1) %v1, i64 -2147483648"
    text = str(module).replace("entry:", f"entry:\n{back}").replace("%v1, i32 0", "%v0, i32 0")
    arguments = [np.zeros(2, np.uint8), np.uint32(2**31 + 1)]
    assert opencl.run(build(text).binary, "k", arguments, (1,), (1,))[0].tolist() == [0, 7]


class Scene:
    def __init__(self):
        self.module = sb.Module()
        self.data = self.module.buffer("data", sb.f32, 0, writable=False)
        self.helper = self.module.function("helper", [sb.f32], sb.f32)
        self.helper.entry.ret(self.helper.params[0])
        self.main = self.module.entry_point("main")
        self.b = self.main.entry
        self.i = self.b.builtin("global_id")
        self.at = self.b.element(self.data, self.i)
        self.x = self.b.load(self.at)


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda s: s.b.binary("+", s.x, s.i), "expected f32, but got u32"),
        (lambda s: s.b.binary("<<", s.x, 1), "not defined on f32"),
        (lambda s: s.b.binary("+", s.i, -1), "does not fit u32"),
        (lambda s: s.b.binary("+", s.i, 0.5), "not a value of the type u32"),
        (lambda s: s.b.binary("+", 1, 2), "has no type"),
        (lambda s: s.b.math("sqr", s.x), "did you mean 'sqrt'"),
        (lambda s: s.b.store(s.at, s.x), "read-only"),
        (lambda s: s.b.load(s.data), "through `element`"),
        (lambda s: s.b.compare("==", s.data, s.data), "through `element`"),
        (lambda s: s.b.binary("+", s.x, 10**400), "too large for f32"),
        (lambda s: s.b.call("helper"), "not a function"),
        (lambda s: s.b.switch(s.i, [1], s.b), "a mapping"),
        (lambda s: s.module.function(3), "cannot be a name"),
        (lambda s: s.module.entry_point("wide", 64), "a sequence"),
        (lambda s: s.b.element(s.data, s.x), "an index is an integer"),
        (lambda s: s.b.negate(s.helper.params[0]), "another function"),
        (lambda s: s.b.call(s.helper), "takes 1 arguments"),
        (lambda s: s.b.call(s.main), "entry point"),
        (lambda s: s.b.jump(s.helper.entry), "not a block of this function"),
        (lambda s: s.b.jump(s.b), "entry block"),
        (lambda s: s.b.ret(s.x), "returns void"),
        (lambda s: s.b.bitcast(s.x, sb.f64), "not as wide"),
        (lambda s: s.helper.entry.ret(1.0), "has ended"),
        (lambda s: s.module.buffer("other", sb.f32, 0), "is taken"),
        (lambda s: s.module.function("data"), "already"),
        (lambda s: sb.Module("x86_64"), "unknown target triple"),
    ],
)
def test_misuse_is_refused_and_changes_nothing(misuse, message):
    scene, untouched = Scene(), Scene()
    with pytest.raises(sb.BuilderError, match=message):
        misuse(scene)
    for each in (scene, untouched):
        each.b.ret()
    assert str(scene.module) == str(untouched.module)


def test_what_only_the_whole_shows_names_the_call():
    scene = Scene()
    with pytest.raises(sb.BuilderError, match=r"made at test_builder.py:\d+, does not end"):
        spvbackend.compile(scene.module)
    side, after = scene.main.block(), scene.main.block()
    scene.b.branch(scene.b.compare("<", scene.i, 3), side, after)
    sometimes = side.negate(scene.x)
    side.jump(after)
    after.negate(sometimes)
    after.ret()
    with pytest.raises(spvbackend.CompileError, match=r"(?s)dominate.*; test_builder.py:\d+"):
        spvbackend.compile(scene.module)
