"""The facts that each root reaches are those that a walk from it alone finds."""

from random import Random

import networkx
import pytest

from spvbackend.analysis.reachable import facts_reached


@pytest.mark.parametrize("seed", range(20))
def test_against_a_walk_for_each_root(seed):
    random = Random(seed)
    graph = networkx.gnm_random_graph(30, random.randrange(20, 50), seed=seed, directed=True)
    facts = {node: random.sample(range(100), random.randrange(3)) for node in graph}
    roots = random.sample(range(30), random.randrange(1, 8))
    found = facts_reached(roots, lambda node: list(graph[node]), facts.get)
    for root, reached in zip(roots, found, strict=True):
        nodes = networkx.descendants(graph, root) | {root}
        assert sorted(reached) == sorted({fact for node in nodes for fact in facts[node]})
