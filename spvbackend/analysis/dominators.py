"""Dominator trees, by Lengauer and Tarjan's algorithm with path compression: O(E log V)."""

from __future__ import annotations

from spvbackend.ir.values import Block, Function


class DominatorTree:
    """The tree of a function's reachable blocks.

    `idom` lacks the entry block. `children` are in the function's order, and `preorder` is a walk
    of the tree in that order. `graph` is each block and its successors, as they were.
    """

    __slots__ = ("_first", "_last", "children", "graph", "idom", "preorder")

    def __init__(self, blocks: list[Block], idom: dict[Block, Block]) -> None:
        self.idom = idom
        self.graph: list[Block | None] = []
        children: dict[Block, list[Block]] = {block: [] for block in idom}
        children[blocks[0]] = []
        for block in blocks:
            if block in idom:
                children[idom[block]].append(block)
        self.children = children
        self.preorder: list[Block] = []
        stack = [blocks[0]]
        while stack:
            block = stack.pop()
            self.preorder.append(block)
            stack += children[block][::-1]
        self._first: dict[Block, int] = {}
        self._last: dict[Block, int] = {}

    def _number(self) -> None:
        """Give each block the span of its subtree in `preorder`."""
        self._first = {block: index for index, block in enumerate(self.preorder)}
        for block in reversed(self.preorder):
            below = self.children[block]
            self._last[block] = self._last[below[-1]] if below else self._first[block]

    def dominates(self, a: Block, b: Block) -> bool:
        """Whether every path to `b` meets `a`; so true if they are one, or `b` is unreachable."""
        if not self._first:
            self._number()
        position = self._first.get(b)
        if position is None:
            return True
        first = self._first.get(a)
        return first is not None and first <= position <= self._last[a]


def dominators(fn: Function) -> DominatorTree:
    """The tree is kept for as long as the blocks and the edges stay, so do not change it."""
    graph: list[Block | None] = []
    for block in fn.blocks:
        graph.append(block)
        graph += block.insts[-1].blocks
        graph.append(None)
    tree = fn.dominator_tree
    if not isinstance(tree, DominatorTree) or tree.graph != graph:
        tree = fn.dominator_tree = _build_tree(fn.blocks)
        tree.graph = graph
    return tree


def _build_tree(blocks: list[Block]) -> DominatorTree:
    if len(blocks) == 1:
        return DominatorTree(blocks, {})
    number = {block: index for index, block in enumerate(blocks)}
    edges = [[number[target] for target in block.insts[-1].blocks] for block in blocks]
    parents = immediate_dominators(edges)
    idom = {blocks[node]: blocks[parent] for node, parent in enumerate(parents) if parent >= 0}
    return DominatorTree(blocks, idom)


def immediate_dominators(edges: list[list[int]]) -> list[int]:
    """Each node's immediate dominator from node 0; -1 for that, and for what it does not reach."""
    nodes, parent, sources = _search(edges)
    count = len(nodes)
    semi = list(range(count))
    best = list(range(count))
    ancestor = list(parent)
    idom = [0] * count
    bucket_head = [-1] * count
    bucket_next = [-1] * count
    for w in range(count - 1, -1, -1):  # the nodes above w are linked into the forest
        v = bucket_head[w]
        while v >= 0:
            u = _evaluate(v, w, ancestor, best, semi)
            idom[v] = u if semi[u] < w else w
            v = bucket_next[v]
        lowest = parent[w]
        for v in sources[w]:
            candidate = v if v <= w else semi[_evaluate(v, w, ancestor, best, semi)]
            if candidate < lowest:
                lowest = candidate
        semi[w] = lowest
        if lowest == parent[w] and len(sources[w]) == 1:
            idom[w] = lowest
        elif w:
            bucket_next[w] = bucket_head[lowest]
            bucket_head[lowest] = w
    found = [-1] * len(edges)
    for w in range(1, count):
        if idom[w] != semi[w]:
            idom[w] = idom[idom[w]]
        found[nodes[w]] = nodes[idom[w]]
    return found


def _search(edges: list[list[int]]) -> tuple[list[int], list[int], list[list[int]]]:
    """The nodes in depth-first order, and by that order each one's parent and predecessors."""
    number = [-1] * len(edges)
    nodes: list[int] = []
    parent: list[int] = []
    sources: list[list[int]] = []
    stack = [(0, 0)]
    while stack:
        node, source = stack.pop()
        if number[node] >= 0:
            sources[number[node]].append(source)
            continue
        own = number[node] = len(nodes)
        nodes.append(node)
        parent.append(source)
        sources.append([source])
        for target in edges[node]:
            stack.append((target, own))
    return nodes, parent, sources


def _evaluate(node: int, limit: int, ancestor: list[int], best: list[int], semi: list[int]) -> int:
    """The node of least semidominator on the tree path up from `node`, among those past `limit`."""
    if ancestor[node] <= limit:
        return best[node]
    path = []
    while ancestor[node] > limit:
        path.append(node)
        node = ancestor[node]
    for below in reversed(path):
        if semi[best[node]] < semi[best[below]]:
            best[below] = best[node]
        ancestor[below] = ancestor[node]
        node = below
    return best[node]
