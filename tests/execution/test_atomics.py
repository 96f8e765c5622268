"""Atomics under contention, on lavapipe and PoCL.

Each invocation applies every operation to a cell of its own, and records what it found. Whatever
the order was, each value that a cell held was found once or is the last. Cells lie side by side, so
an operation on a narrow one must leave its neighbours alone.
"""

import numpy as np
import pytest
from support import opencl, vulkan
from support.oracles import OPENCL, VULKAN, build

INVOCATIONS = 64
FLOAT_EXTENSIONS = ["SPV_EXT_shader_atomic_float_add", "SPV_EXT_shader_atomic_float_min_max"]


def signed(x):
    return x.view(x.dtype.str.replace("u", "i"))


ON_INTEGERS = {
    "xchg": lambda old, x: x,
    "add": np.add,
    "sub": np.subtract,
    "and": np.bitwise_and,
    "nand": lambda old, x: ~(old & x),
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
    "max": lambda old, x: np.where(signed(old) > signed(x), old, x),
    "min": lambda old, x: np.where(signed(old) < signed(x), old, x),
    "umax": np.maximum,
    "umin": np.minimum,
    "uinc_wrap": lambda old, x: np.where(old >= x, 0, old + 1),
    "udec_wrap": lambda old, x: np.where((old == 0) | (old > x), x, old - 1),
    "usub_cond": lambda old, x: np.where(old >= x, old - x, old),
    "usub_sat": lambda old, x: np.where(old >= x, old - x, 0),
}
ON_FLOATS = {
    "xchg": lambda old, x: x,
    "fadd": np.add,
    "fsub": np.subtract,
    "fmax": np.fmax,
    "fmin": np.fmin,
    "fmaximum": np.maximum,
    "fminimum": np.minimum,
}
NUMBERS = {
    "i8": "u1", "i16": "u2", "i32": "u4", "i64": "u8", "half": "f2", "float": "f4", "double": "f8",
    "<2 x half>": "f2", "<2 x float>": "f4",
}  # fmt: skip


def on_vulkan(ty, body, arrays, **options):
    """Run `body` with the pointers %cells, %operands and %found, and the index %id."""
    handle = f'target("spirv.VulkanBuffer", [0 x {ty}], 12, 1)'
    lines = [
        f"%h{binding} = call {handle} @llvm.spv.resource.handlefrombinding("
        f"i32 0, i32 {binding}, i32 1, i32 0, ptr null)\n"
        f"%{name} = call PTR @llvm.spv.resource.getpointer({handle} %h{binding}, i32 0)"
        for binding, name in enumerate(("cells", "operands", "found"))
    ]
    source = "\n".join(
        [
            'define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="16,1,1" {',
            *lines,
            "%id = call i32 @llvm.spv.thread.id.i32(i32 0)",
            body,
            "ret void\n}",
        ]
    )
    binary = build(source.replace("PTR", "ptr addrspace(11)"), VULKAN, **options).binary
    after = vulkan.run(binary, dict(enumerate(arrays)), (INVOCATIONS // 16, 1, 1))
    return after[0], after[2]


def on_opencl(ty, body, arrays, **options):
    source = f"""declare i64 @_Z13get_global_idj(i32)
define spir_kernel void @main(PTR %cells, PTR %operands, PTR %found) {{
  %wide = call i64 @_Z13get_global_idj(i32 0)
  %id = trunc i64 %wide to i32
  {body}
  ret void
}}"""
    source = source.replace("PTR", "ptr addrspace(1)").replace("@main", "@run")
    binary = build(source, OPENCL, **options).binary
    after = opencl.run(binary, "run", arrays, (INVOCATIONS,), (16,))
    return after[0], after[2]


def step(ty, index, access):
    """`access` works on %cell with %x, and defines %old."""
    text = f"""
  %cell = getelementptr {ty}, PTR %cells, i32 {index}
  %slot = add i32 %id, {index * INVOCATIONS}
  %from = getelementptr {ty}, PTR %operands, i32 %slot
  %x = load {ty}, PTR %from
  {access}
  %to = getelementptr {ty}, PTR %found, i32 %slot
  store {ty} %old, PTR %to"""
    for name in ("cell ", "cell,", "slot", "from", "x", "old", "to", "pair", "won", "next"):
        text = text.replace(f"%{name}", f"%n{index}.{name}")
    return text


def numbers(ty, count):
    """Floats are small integers, so that no order of additions rounds. None is zero."""
    dtype, random = np.dtype(NUMBERS[ty]), np.random.default_rng(count)
    shape = (count, 2) if ty[0] == "<" else (count, 1)
    if dtype.kind == "f":
        return (random.integers(1, 9, shape) * random.choice([-1, 1], shape)).astype(dtype)
    wide = random.integers(0, np.iinfo(dtype).max, shape, dtype, endpoint=True)
    return np.where(random.random(shape) < 0.5, wide, wide % 5)


def check_updates(run, ty, **options):
    rules = ON_INTEGERS if ty[0] == "i" else ON_FLOATS
    if run is on_opencl and "half" in ty:  # PoCL cannot link fmax or fmin of halves
        rules = {kind: rules[kind] for kind in ("xchg", "fadd", "fsub")}
    body = "".join(
        step(ty, index, f'%old = atomicrmw {kind} PTR %cell, {ty} %x syncscope("device") acq_rel')
        for index, kind in enumerate(rules)
    )
    first, operands = numbers(ty, 16), numbers(ty, len(rules) * INVOCATIONS)
    last, found = run(ty, body, [first.copy(), operands, np.zeros_like(operands)], **options)
    assert last[len(rules) :].tolist() == first[len(rules) :].tolist()
    for index, (kind, rule) in enumerate(rules.items()):
        own = slice(index * INVOCATIONS, (index + 1) * INVOCATIONS)
        written = [first[index].tolist(), *rule(found[own], operands[own]).tolist()]
        assert sorted(written) == sorted([*found[own].tolist(), last[index].tolist()]), kind


EITHER = pytest.mark.parametrize("run", [on_vulkan, on_opencl])


@EITHER
@pytest.mark.parametrize("ty", ["i8", "i16", "i32", "i64", "half", "float", "double", "<2 x half>"])
def test_every_update(run, ty):
    check_updates(run, ty)


def test_a_vector_of_two_words():
    check_updates(on_opencl, "<2 x float>")


def test_float_instructions():
    check_updates(on_vulkan, "float", extensions=FLOAT_EXTENSIONS)


def test_under_the_vulkan_memory_model():
    check_updates(on_vulkan, "i32", vulkan_memory_model=True)


@EITHER
@pytest.mark.parametrize("ty", ["i8", "i16", "i32", "i64"])
def test_exactly_one_invocation_wins_an_exchange(run, ty):
    access = f"""%pair = cmpxchg PTR %cell, {ty} 200, {ty} %x release acquire
  %won = extractvalue {{ {ty}, i1 }} %pair, 1
  %next = extractvalue {{ {ty}, i1 }} %pair, 0
  %old = select i1 %won, {ty} 100, {ty} %next"""
    cells = np.array([7, 200, 9, 11], NUMBERS[ty])
    operands = np.arange(2 * INVOCATIONS, dtype=cells.dtype) % INVOCATIONS
    body = step(ty, 0, access) + step(ty, 1, access)
    last, found = run(ty, body, [cells, operands, np.zeros_like(operands)])
    winner = int(last[1])
    assert last.tolist() == [7, winner, 9, 11]
    assert found[:INVOCATIONS].tolist() == [7] * INVOCATIONS
    assert found[INVOCATIONS:].tolist() == [100 if i == winner else winner for i in range(64)]


@EITHER
@pytest.mark.parametrize("ty", ["i8", "half", "float", "i64"])
def test_loads_and_stores_of_neighbouring_cells(run, ty):
    size = np.dtype(NUMBERS[ty]).itemsize
    body = f"""
  %cell = getelementptr {ty}, PTR %cells, i32 %id
  %from = getelementptr {ty}, PTR %operands, i32 %id
  %to = getelementptr {ty}, PTR %found, i32 %id
  %old = load atomic {ty}, PTR %cell seq_cst, align {size}
  %x = load atomic {ty}, PTR %from unordered, align {size}
  fence acq_rel
  store atomic {ty} %x, PTR %cell seq_cst, align {size}
  store atomic {ty} %old, PTR %to unordered, align {size}"""
    first = numbers(ty, INVOCATIONS)
    operands = first[::-1].copy()
    last, found = run(ty, body, [first.copy(), operands, np.zeros_like(first)])
    assert (last.tolist(), found.tolist()) == (operands.tolist(), first.tolist())


@EITHER
@pytest.mark.parametrize("ty", ["i16", "i64"])
def test_private_memory(run, ty):
    body = """
  %own = alloca i16, align 8
  store i16 250, ptr %own
  %x = CAST i32 %id to i16
  %first = atomicrmw sub ptr %own, i16 %x seq_cst
  %pair = cmpxchg ptr %own, i16 245, i16 %first seq_cst seq_cst
  %last = load atomic i16, ptr %own acquire, align 8
  %to = getelementptr i16, PTR %found, i32 %id
  store i16 %last, PTR %to"""
    body = body.replace("i16", ty).replace("CAST", "trunc" if ty == "i16" else "zext")
    _, found = run(ty, body, [np.zeros(INVOCATIONS, NUMBERS[ty]) for _ in range(3)])
    assert found.tolist() == [250 if i == 5 else 250 - i for i in range(INVOCATIONS)]


def test_pointers():
    body = """
  %mine = getelementptr i64, PTR %operands, i32 %id
  %cell = getelementptr PTR, PTR %cells, i32 %id
  %null = atomicrmw xchg PTR %cell, PTR %operands monotonic
  %pair = cmpxchg PTR %cell, PTR %operands, PTR %mine monotonic monotonic
  %again = load atomic PTR, PTR %cell monotonic, align 8
  store atomic PTR %null, PTR %cell monotonic, align 8
  %x = load i64, PTR %again
  %to = getelementptr i64, PTR %found, i32 %id
  store i64 %x, PTR %to"""
    operands = numbers("i64", INVOCATIONS)
    last, found = on_opencl("i64", body, [operands * 0, operands, operands * 0])
    assert not last.any() and found.tolist() == operands.tolist()
