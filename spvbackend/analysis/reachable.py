"""What each of many roots reaches in one graph, without a walk for each root."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from spvbackend.ir import budget
from spvbackend.light_typing import TypeVar

_Node = TypeVar("_Node")
_Fact = TypeVar("_Fact")


def facts_reached(
    roots: Sequence[_Node],
    successors: Callable[[_Node], Sequence[_Node]],
    facts: Callable[[_Node], Sequence[_Fact]],
) -> list[list[_Fact]]:
    """For each root, the distinct facts of the nodes that it reaches, itself included.

    They are in the order in which a breadth-first walk from each root in turn first meets them.
    A node's facts are the bits of an integer, which flow to the nodes that lead to it.
    """
    numbers: dict[_Fact, int] = {}
    own: dict[_Node, list[int]] = {}
    edges: dict[_Node, Sequence[_Node]] = {}
    for root in roots:
        waiting = [root]
        for node in waiting:  # a worklist
            if node not in edges:
                edges[node] = successors(node)
                waiting += edges[node]
                own[node] = [numbers.setdefault(fact, len(numbers)) for fact in facts(node)]
    known = list(numbers)
    if len(roots) == 1:
        return [known]
    masks = dict.fromkeys(edges, 0)
    order, changed = _postorder(roots, edges), True
    while changed:  # twice, unless the graph has cycles
        changed = False
        budget.spend_on_list(len(order) * (1 + len(known) // 256))
        for node in order:
            mask = 0
            for number in own[node]:
                mask |= 1 << number
            for other in edges[node]:
                mask |= masks[other]
            changed = changed or mask != masks[node]
            masks[node] = mask
    return [[known[number] for number in _set_bits(masks[root])] for root in roots]


def _postorder(roots: Sequence[_Node], edges: dict[_Node, Sequence[_Node]]) -> list[_Node]:
    order: list[_Node] = []
    seen: set[_Node] = set()
    waiting = [(root, False) for root in roots]
    while waiting:
        node, finished = waiting.pop()
        if finished:
            order.append(node)
        elif node not in seen:
            seen.add(node)
            waiting.append((node, True))
            waiting += [(other, False) for other in edges[node]]
    return order


def _set_bits(mask: int) -> list[int]:
    digits = f"{mask:b}"[::-1]
    found = []
    at = digits.find("1")
    while at >= 0:
        found.append(at)
        at = digits.find("1", at + 1)
    budget.spend_on_list(len(found))
    return found
