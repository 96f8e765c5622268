"""Divergent control flow on lavapipe: whom each lane meets in a wave operation, and its result."""

import numpy as np
import pytest
from hypothesis import given, settings
from support import graphs, vulkan
from support.graphs import any_graph, programs, reducible_graph
from support.oracles import VULKAN, build
from support.shaders import from_hlsl

SEEDS = [lane * 0x9E3779B9 & graphs.MASK for lane in range(1, 9)]
FEWER = settings(max_examples=settings().max_examples // 4)


def run(source, values, level, triple=VULKAN):
    binary = build(source, triple, opt_level=level).binary
    return vulkan.run(binary, {0: np.array(values, np.uint32)})[0].tolist()


def check(program):
    text = graphs.shader_text(graphs.function_text(program))
    assert run(text, SEEDS, 1) == graphs.expected(program, SEEDS)


@FEWER
@given(programs(reducible_graph, waves=True, largest=16))
def test_lanes_meet_as_the_tokens_say(program):
    check(program)


@FEWER
@given(programs(any_graph, largest=16))
def test_any_graph_computes_the_same(program):
    check(program)


LEAVING = """
RWStructuredBuffer<uint> data : register(u0);

[noinline] void gather(inout uint x, uint lane) { x = WaveActiveSum(1u << lane); }

[numthreads(8, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  uint before = 0;
  for (uint turn = 0;; turn++) {
    if (turn == data[lane]) {
      gather(before, lane);
      break;
    }
  }
  data[lane] = before | WaveActiveSum(1u << lane) << 8;
}
"""


@pytest.mark.parametrize("level", [0, 1])
def test_an_inlined_call_before_a_break_meets_only_those_who_leave_with_it(level):
    turns = [0, 2, 1, 2, 0, 5, 2, 1]
    together = [sum(1 << lane for lane in range(8) if turns[lane] == turn) for turn in turns]
    found = run(from_hlsl(LEAVING, "-O0"), turns, level, None)
    assert found == [0xFF00 | lanes for lanes in together]
