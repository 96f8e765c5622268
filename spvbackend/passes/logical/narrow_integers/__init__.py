"""64-bit integer arithmetic, done in 32 bits wherever that gives the same results.

    %id = zext i32 %x to i64
    %next = add i64 %id, 1               =>    %next = add i32 %x, 1
    %index = trunc i64 %next to i32

Each i64 gets a twin for its low word, and each user of one is rebuilt on twins if it can be. An i64
stays if a user that cannot needs it, and then its twin is its truncation, so nothing is done twice.
"""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.ir import ops, types
from spvbackend.ir.effects import remove_dead_code
from spvbackend.ir.rewrite import update_operands
from spvbackend.ir.values import Block, Function, Inst, Module, Value
from spvbackend.passes.logical.narrow_integers.words import Words, is_long


def narrow_integers(module: Module, ctx: Context) -> None:
    """Remove each i64 of which only the low word is needed, or whose bounds fit 32 bits.

    Requires: memory is legalized, so that indices are truncations.
    Keeps:    every result. Carries are spelt out only if that rids the module of 64-bit integers.
    """
    if not ctx.opt_level and ctx.device_has("Int64") and _loads_long(module):
        return  # it needs Int64 anyway
    plans: list[_Plan] = []
    some_stay = False
    for fn in module.definitions():
        plans.append(_Plan(fn, some_stay))
        some_stay = some_stay or bool(plans[-1].kept)
    for plan in plans:
        if some_stay:
            plan.kept += plan.costly
        if len(set(plan.kept)) < len(plan.code):
            plan.apply()


def _loads_long(module: Module) -> bool:
    for fn in module.functions:
        for block in fn.blocks:
            for inst in block.insts:
                if inst.op is ops.LOAD and is_long(inst):
                    return True
    return False


class _Plan:
    """The narrow `code` of each instruction that has or takes an i64, and the `results` of that.

    Those in `kept` have no narrow form, and those in `costly` one that takes high words.
    `endings` compute those for the phis of a block's successors.
    """

    __slots__ = ("code", "costly", "endings", "fn", "kept", "results", "words")

    def __init__(self, fn: Function, some_stay: bool) -> None:
        self.fn = fn
        self.code: dict[Inst, list[Inst]] = {}
        self.endings: dict[Block, list[Inst]] = {}
        self.results: dict[Inst, Value] = {}
        self.kept: list[Inst] = []
        self.costly: list[Inst] = []
        words = self.words = Words(fn)
        for block in fn.blocks:
            for inst in block.insts:
                if is_long(inst) or any([is_long(arg) for arg in inst.args]):
                    self._add(inst, not some_stay and not self.kept)
        for phi, twin in self.results.items():
            if phi.op is ops.PHI and isinstance(twin, Inst):
                twin.args = [words.low(arg) for arg in phi.args]
        if not self._complete_high_phis():
            self.kept += self.costly

    def _complete_high_phis(self) -> bool:
        """Say whether each operand has a high word. Finding one may ask for that of another phi."""
        words = self.words
        for phi, twin in words.open_phis:  # a worklist
            self.code[phi].append(twin)
            for position, source in enumerate(phi.blocks):
                high = words.high_before(source.insts[-1], phi.args[position])
                if high is None:
                    return False
                twin.args[position] = high
                self.endings.setdefault(source, []).extend(words.b.block.insts)
        return True

    def _add(self, inst: Inst, carries: bool) -> None:
        result = self.words.narrowed(inst, carries)
        self.code[inst] = self.words.b.block.insts
        if result is None:
            self.kept.append(inst)
            return
        self.results[inst] = result
        if self.words.is_costly:
            self.costly.append(inst)

    def _staying(self) -> set[Inst]:
        staying = set(self.kept)
        pending = list(self.kept)
        while pending:
            for arg in pending.pop().args:
                if isinstance(arg, Inst) and is_long(arg) and arg not in staying:
                    staying.add(arg)
                    pending.append(arg)
        return staying

    def apply(self) -> None:
        staying, truncations = self._staying(), self.words.truncations
        for inst, result in self.results.items():
            if not is_long(inst):
                narrowed = [arg for arg in inst.args if isinstance(arg, Inst) and is_long(arg)]
                if inst not in staying and not (narrowed and staying.issuperset(narrowed)):
                    inst.forward = result
            elif inst in staying and result in self.code[inst] and not _is_extension(inst):
                result.forward = self.words.truncation(inst)
            elif isinstance(result, Inst) and not result.name:
                result.name = inst.name
        waiting = [truncations[param] for param in self.fn.params if param in truncations]
        for block in self.fn.blocks:
            insts: list[Inst] = []
            for inst in block.insts:
                if waiting and inst.op is not ops.PHI and inst.op is not ops.ALLOCA:
                    insts += waiting
                    waiting = []
                if inst.op.family == ops.TERMINATOR:
                    insts += self.endings.get(block, [])
                if inst.op.family != ops.TERMINATOR or inst.forward is not None:
                    insts += self.code.get(inst, [])
                insts.append(inst)
                if inst in truncations:
                    waiting.append(truncations[inst])
            block.insts = insts
        update_operands(self.fn)
        remove_dead_code(self.fn)


def _is_extension(inst: Inst) -> bool:
    return inst.op.family == ops.CAST and inst.args[0].type.scalar.kind == types.INT
