"""Operations that may give poison keep their results wherever they do not."""

import numpy as np
import pytest
from support.oracles import VULKAN, build
from support.shaders import DTYPES, Shader, vector
from support.vulkan import run


@pytest.mark.parametrize("lanes", [2, 3, 4])
def test_a_lane_index_is_brought_into_range(lanes):
    """Past the end any lane will do, but it must be one."""
    s, ty = Shader(size="8,1,1"), vector("i32", lanes)
    values = f"{ty} <{', '.join(f'i32 {10 + lane}' for lane in range(lanes))}>"
    thread = s.thread()
    index = s.load("i32", 0, thread)
    s.store(s.value("i32", f"extractelement {values}, {index}"), 1, thread)
    changed = s.value(ty, f"insertelement {values}, i32 0, {index}")
    s.store(s.value("i32", f"call i32 @llvm.vector.reduce.mul.v{lanes}i32({changed})"), 2, thread)
    indices = np.array([0, 1, 2, 3, 4, 7, 2**31, 2**32 - 1], np.uint32)
    found = run(build(str(s), VULKAN).binary, {0: indices, 1: indices * 0, 2: indices * 0 + 1})
    assert found[1][:lanes].tolist() == list(range(10, 10 + lanes))
    assert set(found[1].tolist()) == set(range(10, 10 + lanes))
    assert not found[2].any()


@pytest.mark.parametrize("source", ["half", "float", "double"])
@pytest.mark.parametrize(
    ("name", "result"), [("fptosi", "i32"), ("fptoui", "i32"), ("fptosi", "i16")]
)
def test_a_conversion_is_clamped_to_the_ends_of_its_range(source, name, result):
    dtype = np.dtype(DTYPES[result] if name == "fptosi" else np.uint32)
    ends, floats = np.iinfo(dtype), np.finfo(DTYPES[source])
    low = max(ends.min, float(floats.min))
    with np.errstate(over="ignore"):
        high = float(np.nextafter(floats.dtype.type(ends.max + 1), floats.dtype.type(0)))
    given = np.array([low, high, -0.75, 2.5, -np.inf, np.inf], floats.dtype)
    s = Shader(size="6,1,1")
    thread = s.thread()
    s.store(s.value(result, f"{name} {s.load(source, 0, thread)} to {result}"), 1, thread)
    found = run(build(str(s), VULKAN).binary, {0: given, 1: np.zeros(6, dtype)})[1]
    assert found.tolist() == [int(low), int(high), 0, 2, int(low), int(high)]


FROZEN = """
define internal i32 @cancel(i32 %x) noinline {
  %f = freeze i32 %x
  %three = mul i32 %f, 3
  %two = mul i32 %f, 2
  %one = sub i32 %three, %two
  %none = sub i32 %one, %f
  %seven = add i32 %none, 7
  ret i32 %seven
}
define internal i32 @nothing() noinline {
  ret i32 poison
}"""


@pytest.mark.parametrize("level", [0, 2])
@pytest.mark.parametrize("source", ["argument", "result", "alloca", "global"])
def test_every_use_of_a_frozen_value_sees_the_same(source, level):
    s = Shader()
    s.globals += [FROZEN, "@own = internal addrspace(10) global [4 x i32] undef"]
    s.do("%local = alloca [4 x i32]")
    x = "i32 undef"
    if source == "result":
        x = s.value("i32", "call i32 @nothing()")
    elif source != "argument":
        ty, base = ("ptr", "%local") if source == "alloca" else ("ptr addrspace(10)", "@own")
        at = s.value(ty, f"getelementptr i32, {ty} {base}, {s.thread()}")
        x = s.value("i32", f"load i32, {at}")
    s.store(s.value("i32", f"call i32 @cancel({x})"), 0, 0)
    result = build(str(s), VULKAN, opt_level=level)
    assert "OpUndef" not in result.assembly
    assert ("OpConstantNull" in result.assembly) == (source in ("alloca", "global"))
    assert run(result.binary, {0: np.zeros(1, np.int32)})[0].tolist() == [7]
