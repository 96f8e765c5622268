"""Kernels that are written with the builder's operators and `with` blocks, against NumPy."""

import operator
import subprocess

import numpy as np
import pytest
from support import opencl
from support.kernels import Local, launch
from support.oracles import OPENCL, VULKAN, build, tool

from spvbackend import builder as sb
from spvbackend.builder import array, f32, i32, pointer, struct, u32, vector

both_targets = pytest.mark.parametrize("triple", [VULKAN, OPENCL])


def type_of(given):
    if isinstance(given, Local):
        return pointer(i32, shared=True)
    ty = getattr(sb, f"{given.dtype.kind}{given.dtype.itemsize * 8}")
    return pointer(ty) if isinstance(given, np.ndarray) else ty


def run(body, *arguments, size=8, triple=VULKAN, **options):
    """One workgroup of `body(kernel, its index, *its parameters)`. Gives the arguments after it."""
    module = sb.Module(triple)
    with module.entry_point("k", [size], [type_of(given) for given in arguments]) as k:
        k.module = module
        body(k, k.builtin("global_id"), *k.params)
    text = module.ir(debug_info=True).replace("spv.all.memory", "spv.group.memory")  # LLVM 23's
    done = subprocess.run([tool("llvm-as"), "--disable-output"], input=text.encode(), stderr=-1)
    assert (done.returncode, done.stderr) == (0, b"")
    result = build(module, **options)
    if triple == VULKAN:
        return launch(result, "k", arguments, size)
    given = [opencl.Local(x.size) if isinstance(x, Local) else x for x in arguments]
    return opencl.run(result.binary, "k", given, (size,), (size,))


def rows(compute, *arrays, dtype=None, **options):
    """Each of the values that `compute(kernel, *elements)` gives, over the arrays."""
    size, count = len(arrays[0]), 0

    def body(k, i, out, *inputs):
        nonlocal count
        for count, value in enumerate(compute(k, *(x[i] for x in inputs)), 1):
            out[(count - 1) * size + i] = type_of(room[0])(value)

    room = np.zeros(32 * size, dtype or arrays[0].dtype)
    return run(body, room, *arrays, size=size, **options)[0].reshape(32, size)[:count]


@both_targets
def test_saxpy(triple):
    def saxpy(k, i, n, a, x, y):
        with k.if_(i < n):
            y[i] = a * x[i] + y[i]

    x, y = np.arange(8, dtype="f4"), np.ones(8, "f4")
    found = run(saxpy, np.uint32(6), np.float32(2), x, y, triple=triple)[3]
    assert found.tolist() == [*(2 * x + y)[:6], 1, 1]


ARITHMETIC = "add sub mul mod lt le gt ge eq ne"
LEFT, RIGHT = [7, -7, 7, -7, 6, -6, 0, 100], [2, 2, -2, -2, 3, 3, -5, 100]


@both_targets
@pytest.mark.parametrize("dtype", ["i4", "u4", "i1", "u8", "f4"])
def test_operators_mean_what_they_do_in_numpy(dtype, triple):
    names = ARITHMETIC.split() + (
        ["truediv"] if dtype == "f4" else ["floordiv", "and_", "or_", "xor"]
    )

    def compute(k, x, y):
        results = [getattr(operator, name)(x, y) for name in names]
        results += [abs(x), -x, x**3, 9 - x, np.dtype(dtype).type(3) * x, 9 % y, ~(x < y)]
        return results + ([] if dtype == "f4" else [~x, x << 2, x >> 1, 1 << (y & 3)])

    x, y = (np.array(each).astype(dtype) for each in (LEFT, RIGHT))
    found, wanted = rows(compute, x, y, triple=triple), np.array(compute(None, x, y), dtype)
    np.testing.assert_allclose(found, wanted, 1e-6) if dtype == "f4" else None
    assert dtype == "f4" or found.tolist() == wanted.tolist()


@both_targets
def test_vectors_structs_and_local_arrays(triple):
    def compute(k, x, y):
        v = vector(i32, 3)(x, y, 5) * y + 1
        pair = k.var(struct(i32, array(i32, 3))(x, array(i32, 3)(*v)), "pair")
        pair[1, x & 1] += 1000
        lanes = k.var(v, "lanes")
        lanes[2] = x
        lanes *= 2
        return [
            *pair[1],
            pair[0],
            *lanes,
            v[y & 1],
            k.select(v > 6, v, 0)[0],
            k.math("max", v, 3)[0],
        ]

    x, y = np.int32(LEFT), np.int32(RIGHT)
    a, b, c = x * y + 1, y * y + 1, 5 * y + 1
    wanted = [a + 1000 * (1 - (x & 1)), b + 1000 * (x & 1), c, x, 2 * a, 2 * b, 2 * x]
    wanted += [np.where(y & 1, b, a), np.where(a > 6, a, 0), np.maximum(a, 3)]
    assert np.array_equal(rows(compute, x, y, triple=triple), wanted)


def python_flow(n):
    total, steps = 0, 0
    for j in range(20):
        if j % 3 == 0:
            continue
        elif j > n:
            break
        elif j == 4:
            total *= 2
        else:
            total += j
    while n != 1:
        n = 3 * n + 1 if n % 2 else n // 2
        steps += 1
    return [total, steps, 3 * -(-steps // 3)]


@both_targets
@pytest.mark.parametrize("level", [0, 1])
def test_control_flow(triple, level):
    def compute(k, start):
        n, total, steps, rounded = (k.var(x) for x in (start, u32(0), u32(0), u32(0)))
        with k.range(20) as j:
            with k.if_(j % 3 == 0):
                k.continue_()
            with k.elif_(lambda: j > n):
                k.break_()
            with k.elif_(lambda: j == 4):
                total *= 2
            with k.else_():
                total += j
        with k.while_(lambda: n != 1):
            with k.if_(n % 2 == 1):
                n.set(3 * n + 1)
            with k.else_():
                n //= 2
            steps += 1
        with k.while_(True):
            with k.if_(rounded >= steps):
                k.break_()
            rounded += 3
        return total, steps, rounded

    starts = [1, 2, 3, 4, 5, 7, 19, 27]
    found = rows(compute, np.uint32(starts), triple=triple, opt_level=level)
    assert found.T.tolist() == [python_flow(n) for n in starts]


def test_range_counts_as_python_does_up_to_the_ends_of_a_type():
    top = 2**31 - 1
    starts, stops = (
        [0, 5, -9, top - 7, -top, 3, 10, -top + 4],
        [10, 5, 9, top, -top + 9, -4, 0, -top - 1],
    )

    def counted(k, *bounds):
        count, last = k.var(i32(0)), k.var(i32(0))
        with k.range(*bounds) as j:
            count += 1
            last.set(i32(j))
        return count, last

    def ranges(a, b, step):
        return [
            (a, b),
            (a, b, 5),
            (a, b, step),
            (a, b, -1),
            (a, b, -3),
            (9, -1, -2),
            (9, 0, -4),
            (3,),
        ]

    def compute(k, a, b):
        return [x for bounds in ranges(a, b, i32(4)) for x in counted(k, *bounds)]

    wanted = [
        [x for each in ranges(a, b, 4) for x in (len(range(*each)), [0, *range(*each)][-1])]
        for a, b in zip(starts, stops, strict=True)
    ]
    assert rows(compute, np.int32(starts), np.int32(stops)).T.tolist() == wanted


def summing(module):
    with module.function("total", {"x": pointer(i32), "n": u32}, i32) as f:
        (x, n), total = f.params, f.var(i32(0))
        with f.range(n) as j:
            with f.if_(x[j] < 0):
                f.ret(-1)
            total += x[j]
        x[0] = 0
        f.ret(total)
    return f


@both_targets
def test_a_helper_takes_a_pointer_to_any_memory(triple):
    def body(k, i, out, data, sized):
        total, tile = summing(k.module), k.module.shared("tile", array(i32, 2))
        own, one = k.var(array(i32, 3)(1, 2, 3)), k.var(i32(9))
        tile[0], tile[1], sized[0], sized[1] = 10, 20, 30, 40
        calls = [(data, 3), (data.at(3), 2), (tile, 2), (sized, 2), (own, 3), (one, 1)]
        for index, value in enumerate([*(total(*each) for each in calls), own[0], one]):
            out[index] = value

    data = np.int32([4, 5, 6, 7, -8])
    out, data, _ = run(body, np.ones(8, "i4"), data, Local(8), size=1, triple=triple)
    assert (out.tolist(), data.tolist()) == ([15, -1, 30, 70, 6, 9, 0, 0], [0, 5, 6, 7, -8])


@both_targets
def test_atomics(triple):
    def body(k, i, x, real):
        for index, name in enumerate(["+", "-", "min", "max", "|", "^", "&"]):
            ordering = ["relaxed", "acquire", "release", "acq_rel", "seq_cst"][index % 5]
            k.atomic(name, x.at(index), i32(i) * 3 - 4, ordering=ordering)
        with k.if_(k.compare_exchange(x.at(7), 5, 6, ordering="acq_rel") == 5):
            k.atomic("+", x.at(8), 1, scope="workgroup")
            k.fence()
            k.store(x.at(9), k.load(x.at(7), ordering="acquire"), ordering="release")
            real[2] = k.atomic("exchange", real.at(1), 7)
        k.atomic("+", real.at(0), f32(i))

    x, real = run(body, np.full(10, 5, "i4"), np.float32([0.5, 3, 0]), triple=triple)
    given = np.array([5, *(np.arange(8) * 3 - 4)])
    bits = [each.reduce(given) for each in (np.bitwise_or, np.bitwise_xor, np.bitwise_and)]
    assert x.tolist() == [57, -47, -4, 17, *bits, 6, 6, 6]
    assert real.tolist() == [28.5, 7, 3]


def test_subgroups():
    def compute(k, x):
        lane = k.builtin("lane")
        return [
            k.reduce("+", x), k.reduce("min", x), k.reduce("min", u32(x)), k.reduce("|", x < 0),
            k.scan("+", x), k.scan("+", f32(x), inclusive=False), k.shuffle(x, 7 - lane),
            k.shuffle(x, 1, "xor"), k.select(lane > 0, k.shuffle(x, 1, "up"), 0),
            k.vote("all", x < 0), k.vote("any", x < 0), k.vote("equal", x), k.ballot(x < 0)[0],
            k.elect(), k.builtin("subgroup_size"), k.builtin("subgroup_count"),
            k.builtin("subgroup_id"), k.builtin("local_index"), k.builtin("local_size"),
            k.builtin("global_size"),
        ]  # fmt: skip

    x, lane = np.int32(LEFT), np.arange(8)
    wanted = [x.sum(), -7, 0, 1, x.cumsum(), x.cumsum() - x, x[::-1], x[lane ^ 1], [0, *x[:7]]]
    wanted += [0, 1, 0, 0b101010, lane == 0, 8, 1, 0, lane, 8, 8]
    assert np.array_equal(rows(compute, x), np.broadcast_arrays(*wanted))


@both_targets
def test_functions_by_name(triple):
    def compute(k, x):
        v = vector(f32, 3)(x, 1, 2)
        return [
            k.math("sqrt", x), k.math("rsqrt", x), k.math("atan2", x, 2), k.math("clamp", x, 1, 3),
            k.math("fma", x, 2, 1), k.math("dot", v, v), k.math("length", v), x**0.5, 2**x,
            k.math("cross", v, vector(f32, 3)(0, 1, 0))[2], k.math("isnan", x), k.math("log10", x),
            k.math("ldexp", x, 3), k.math("lerp", x, 8, 0.25), k.math("ctlz", u32(x)),
            k.op("llvm.fshl", u32(x), u32(x), 4),
            k.op("llvm.uadd.with.overflow", u32(x), 2**32 - 2)[1],
            k.op("llvm.fptosi.sat", x * 100, type=sb.i8),
        ]  # fmt: skip

    x = np.float32([0.25, 1, 2, 4.5])
    wanted = [x**0.5, x**-0.5, np.arctan2(x, 2), x.clip(1, 3), 2 * x + 1, x * x + 5]
    wanted += [(x * x + 5) ** 0.5, x**0.5, 2**x, x, x * 0, np.log10(x), x * 8, x * 0.75 + 2]
    wanted += [[32, 31, 30, 29], [0, 16, 32, 64], x >= 2, [25, 100, 127, 127]]
    np.testing.assert_allclose(rows(compute, x, triple=triple), wanted, 1e-4, 1e-6)
