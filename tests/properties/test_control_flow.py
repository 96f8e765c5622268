"""Dominators and loops against networkx, and the structurizer against walks of its input."""

import networkx as nx
import pytest
from hypothesis import given
from support import graphs, lanes
from support.graphs import any_graph, programs, reducible_graph, structured_graph
from support.oracles import VULKAN, build

import spvbackend
from spvbackend.analysis.dominators import dominators
from spvbackend.analysis.loops import find_loops
from spvbackend.frontend.parser import parse
from spvbackend.ir import ops

SEEDS = [lane * 0x9E3779B9 & graphs.MASK for lane in range(1, 17)]
CALLER = """
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %result = call i32 @walk(i32 1, i32 1)
  ret void
}
"""


def function_of(text):
    return parse(text).definitions()[0]


def number(block):
    return int(block.name[1:])


@given(programs(any_graph, largest=60))
def test_dominators(program):
    fn = function_of(graphs.function_text(program))
    tree = dominators(fn)
    idom = graphs.immediate_dominators(graphs.digraph(program.successors))
    assert {number(block): number(above) for block, above in tree.idom.items()} == idom
    for block in fn.blocks:
        found = {number(other) for other in fn.blocks if tree.dominates(other, block)}
        assert found == set(graphs.dominators_of(idom, number(block)))


@given(programs(any_graph, largest=60))
def test_loops_are_the_components_that_remain_without_each_header(program):
    forest = find_loops(function_of(graphs.function_text(program)))
    graph = graphs.digraph(program.successors)
    members = {
        loop: {number(block) for block, inner in forest.innermost.items() if loop.encloses(inner)}
        for loop in forest.loops
    }
    for parent in [None, *forest.loops]:
        inside = (
            graph if parent is None else graph.subgraph(members[parent] - {number(parent.header)})
        )
        cycles = [
            nodes
            for nodes in nx.strongly_connected_components(inside)
            if inside.subgraph(nodes).number_of_edges()
        ]
        children = [members[loop] for loop in forest.loops if loop.parent is parent]
        assert sorted(children, key=min) == sorted(cycles, key=min)
    is_reducible = all(
        set(graph.predecessors(node)) <= nodes
        for loop, nodes in members.items()
        for node in nodes - {number(loop.header)}
    )
    assert is_reducible == (not any(loop.side_entries for loop in forest.loops))


def check_structurized(program, level):
    text = graphs.function_text(program) + CALLER
    fn = function_of(spvbackend.compile(text, VULKAN, opt_level=level, stop_after="structurize").ir)
    arguments = [(seed, 1 << lane) for lane, seed in enumerate(SEEDS)]
    assert lanes.run(fn, arguments) == graphs.expected(program, SEEDS)
    check_plain_branches(fn)
    check_continue_targets(fn)
    build(text, VULKAN, opt_level=level)


def check_plain_branches(fn):
    """Some hosts allow a conditional branch without a merge only to break or continue a loop."""
    merges = [inst for block in fn.blocks for inst in block.insts if inst.op is ops.LOOP_MERGE]
    exits = {block for merge in merges for block in merge.blocks}
    for block in fn.blocks:
        *others, last = block.insts
        if len(last.blocks) > 1 and not (others and others[-1].op.name.endswith(".merge")):
            assert not exits.isdisjoint(last.blocks)


def check_continue_targets(fn):
    """SPIR-V promises a meeting only at merge blocks, so a wave's loop is continued in one way."""
    last = [block.insts[-2:] for block in fn.blocks]
    merges = {inst.blocks[0] for pair in last for inst in pair if inst.op.name.endswith(".merge")}
    for start, header in enumerate(fn.blocks):
        for merge in [inst for inst in header.insts if inst.op is ops.LOOP_MERGE]:
            after, continuing = merge.blocks
            body = fn.blocks[start : fn.blocks.index(after)]
            if any(inst.op.convergent for block in body for inst in block.insts):
                edges = [block for block in body if continuing in block.successors]
                assert len(edges) == 1 or continuing in merges


@pytest.mark.parametrize("level", [0, 1])
@given(programs(any_graph))
def test_any_graph_computes_the_same(level, program):
    check_structurized(program, level)


@pytest.mark.parametrize("level", [0, 1])
@given(programs(reducible_graph, waves=True))
def test_lanes_meet_as_the_tokens_say(level, program):
    check_structurized(program, level)


@given(programs(structured_graph, largest=40))
def test_structured_input_gets_no_flags(program):
    result = build(
        graphs.function_text(program) + CALLER, VULKAN, opt_level=0, remarks="structurize"
    )
    assert [str(remark) for remark in result.warnings] == []
