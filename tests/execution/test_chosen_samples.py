"""A sample in uniform control flow, of a texture or at an offset that each invocation chooses.

The four invocations of a quad step by `2 ** level` texels, and choose differently. Lavapipe takes
derivatives from inactive lanes too, so the instructions are looked at as well as their results.
"""

import re

import numpy as np
import pytest
from support.oracles import VULKAN, build
from support.shaders import SAMPLER, Shader, image
from support.vulkan import Descriptor, run

NO_OFFSET = "<2 x i32> zeroinitializer"
CLAMP = {"addressModeU": 2, "addressModeV": 2, "maxLod": 8}


def texture(base, size=16):
    """A texel holds `base`, plus 100 times its level, plus its row."""
    first, *mips = [
        np.indices((size >> n, size >> n), np.float32)[0] + base + 100 * n
        for n in range(size.bit_length())
    ]
    return Descriptor("sampled_image", first, "R32_SFLOAT", mips=mips)


def quad(level):
    """A shader, its invocation's number, whether that is odd, and a place in the first row."""
    s = Shader(size="4,1,1")
    thread = s.thread()
    column = s.value("float", f"uitofp {s.value('i32', f'and {thread}, 1')} to float")
    u = s.value("float", f"fmul {column}, {2**level / 16}")
    place = s.value(
        "<2 x float>", f"insertelement <2 x float> <float 0.0, float 0.03125>, {u}, i32 0"
    )
    return s, thread, s.value("i1", f"trunc {thread} to i1"), place


def results(s, level, more):
    result = build(str(s), VULKAN, opt_level=level)
    branched = result.assembly.partition("OpSelectionMerge")[2]
    assert not re.search("ImplicitLod|QueryLod|OpDPd", branched)
    bindings = {0: np.zeros(4, np.float32), 1: Descriptor("sampler", CLAMP), 2: texture(0), **more}
    return run(result.binary, bindings)[0].tolist()


SAMPLES = [
    ("sample", [], [], 1),
    ("samplebias", ["float 2.0"], [], 3),
    ("samplebias", ["float -1.0"], [], 0),
    ("sample.clamp", [], ["float 2.0"], 2),
]


@pytest.mark.parametrize(("name", "before", "after", "level"), SAMPLES)
def test_a_chosen_texture(name, before, after, level):
    s, thread, odd, place = quad(1)
    chosen = s.value(image(), f"select {odd}, {s.bind(image(), 3)}, {s.bind(image(), 2)}")
    operands = [chosen, s.bind(SAMPLER, 1), place, *before, NO_OFFSET, *after]
    s.store(s.call("float", "resource." + name, *operands), 0, thread)
    assert results(s, 1, {3: texture(1000)}) == [100 * level, 1000 + 100 * level] * 2


@pytest.mark.parametrize("count", [1, 2])
def test_the_level_of_a_chosen_texture(count):
    s, thread, odd, place = quad(2)
    other = s.bind(image(), 3, count, f"i32 {count - 1}")
    chosen = s.value(image(), f"select {odd}, {other}, {s.bind(image(), 2)}")
    level = s.call("float", "resource.calculate.lod", chosen, s.bind(SAMPLER, 1), place)
    s.store(level, 0, thread)
    smaller = texture(0, 8) if count == 1 else [texture(0, 8)] * 2
    assert results(s, 0, {3: smaller}) == pytest.approx([2, 1, 2, 1], abs=0.01)


@pytest.mark.parametrize(("name", "before", "after", "level"), SAMPLES)
def test_a_chosen_offset(name, before, after, level):
    s, thread, odd, place = quad(1)
    offset = s.value("<2 x i32>", f"select {odd}, <2 x i32> <i32 0, i32 1>, {NO_OFFSET}")
    operands = [s.bind(image(), 2), s.bind(SAMPLER, 1), place, *before, offset, *after]
    s.store(s.call("float", "resource." + name, *operands), 0, thread)
    assert results(s, 1, {}) == [100 * level, 100 * level + 1] * 2


def test_an_offset_from_a_counter_needs_no_gradients():
    s, thread, _, place = quad(0)
    s.do("br label %head", "head:", "%i = phi i32 [ 0, %entry ], [ %next, %body ]")
    s.do("%more = icmp slt i32 %i, 3", "br i1 %more, label %body, label %end", "body:")
    offset = s.value("<2 x i32>", f"insertelement {NO_OFFSET}, i32 %i, i32 1")
    both = s.bind(image(), 2), s.bind(SAMPLER, 1)
    s.store(s.call("float", "resource.sample", *both, place, offset), 0, thread)
    s.do("%next = add i32 %i, 1", "br label %head", "end:")
    assert build(str(s), VULKAN).assembly.count("ImplicitLod") == 3
