"""The comparisons of integers that the branches on the way to a block have decided."""

from spvbackend.analysis.dominators import DominatorTree, immediate_dominators
from spvbackend.ir import constants, ops, types
from spvbackend.ir.values import Block, Inst, Value
from spvbackend.light_typing import Final

_MOST_FACTS: Final = 16  # for one value, and in one condition
_MOST_BLOCKS: Final = 256  # of a loop whose exits are looked at
_OPPOSITES: Final = (("eq", "ne"), ("ult", "uge"), ("ule", "ugt"), ("slt", "sge"), ("sle", "sgt"))
_NEGATED: Final = {**dict(_OPPOSITES), **{second: first for first, second in _OPPOSITES}}
_MIRRORED: Final = str.maketrans("lg", "gl")


class Fact:
    """A value is `predicate` to `other` when `source` branches to `target`."""

    __slots__ = ("other", "predicate", "source", "target")

    def __init__(self, predicate: str, other: Value, source: Block, target: Block) -> None:
        self.predicate = predicate
        self.other = other
        self.source = source
        self.target = target


class Guards:
    """The facts of one function, whose blocks are given with their instructions."""

    __slots__ = ("_bodies", "_sources", "_tree", "facts")

    def __init__(self, bodies: dict[Block, list[Inst]]) -> None:
        self._bodies = bodies
        self._sources: dict[Block, list[Block]] = {}
        self._tree: DominatorTree | None = None
        self.facts: dict[Value, list[Fact]] = {}
        for block, insts in bodies.items():
            branch = insts[-1]
            if branch.op is ops.BR and branch.args and branch.blocks[0] is not branch.blocks[1]:
                self._learn(branch.args[0], True, block, branch.blocks[0])
                self._learn(branch.args[0], False, block, branch.blocks[1])

    def _learn(self, condition: Value, holds: bool, source: Block, target: Block) -> None:
        tests = [condition]
        for test in tests:  # a worklist
            if not isinstance(test, Inst) or len(tests) > _MOST_FACTS:
                continue
            if test.op.family != ops.ICMP:
                tests += _conjuncts(test, holds)
            elif test.args[0].type.kind == types.INT:
                name = test.op.name.removeprefix("icmp.")
                predicate, (x, y) = name if holds else _NEGATED[name], test.args
                self._add(x, Fact(predicate, y, source, target))
                self._add(y, Fact(predicate.translate(_MIRRORED), x, source, target))

    def _add(self, value: Value, fact: Fact) -> None:
        if not isinstance(value, constants.ConstInt):
            known = self.facts.setdefault(value, [])
            if len(known) < _MOST_FACTS:
                known.append(fact)

    def holding(self, value: Value, block: Block, successor: Block | None = None) -> list[Fact]:
        """The facts of a value in a block, or on the edge from there to `successor`."""
        return [
            fact
            for fact in self.facts.get(value, [])
            if (fact.source is block and fact.target is successor) or self._leads_to(fact, block)
        ]

    def _leads_to(self, fact: Fact, block: Block) -> bool:
        """Whether every path to the block takes the fact's edge."""
        tree = self.tree()
        if not tree.dominates(fact.target, block):
            return False
        sources = self._sources[fact.target]
        if len(sources) > _MOST_FACTS:
            return False
        return all([it is fact.source or tree.dominates(fact.target, it) for it in sources])

    def is_only_exit(self, fact: Fact, header: Block, latch: Block) -> bool:
        """Whether the loop with this back edge ends only where the fact's branch fails."""
        tree = self.tree()
        blocks, inside = [header, latch], {header, latch}
        for block in blocks:  # a worklist
            if len(blocks) > _MOST_BLOCKS or not tree.dominates(header, block):
                return False
            sources = [] if block is header else self._sources.get(block, [])
            blocks += [source for source in dict.fromkeys(sources) if source not in inside]
            inside.update(sources)
        for block in blocks:
            insts = self._bodies[block]
            targets = [fact.target] if block is fact.source else insts[-1].blocks
            if not inside.issuperset(targets) or any([inst.op is ops.CALL for inst in insts]):
                return False
        return fact.source in inside

    def tree(self) -> DominatorTree:
        if self._tree is None:
            blocks = list(self._bodies)
            number = {block: index for index, block in enumerate(blocks)}
            edges: list[list[int]] = []
            for block, insts in self._bodies.items():
                edges.append([number[target] for target in insts[-1].blocks])
                for target in insts[-1].blocks:
                    self._sources.setdefault(target, []).append(block)
            parents = enumerate(immediate_dominators(edges))
            idom = {blocks[node]: blocks[parent] for node, parent in parents if parent >= 0}
            self._tree = DominatorTree(blocks, idom)
        return self._tree


def _conjuncts(test: Inst, holds: bool) -> list[Value]:
    """The operands that must be true if `test` is, or false if it is false."""
    if test.op is (ops.AND if holds else ops.OR):
        return test.args
    if test.op is ops.SELECT and holds and test.args[2] is constants.FALSE:
        return test.args[:2]
    if test.op is ops.SELECT and not holds and test.args[1] is constants.TRUE:
        return test.args[::2]
    return []
