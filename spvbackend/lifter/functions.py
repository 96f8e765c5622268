"""A function's blocks, its phis, and the convergence that its structured control flow promises.

A block that breaks out of a loop is inside the loop's construct, but outside the cycle that LLVM
sees. Which invocations run a subgroup operation there together is said by a convergence token:

    header:   %loop = call token @llvm.experimental.convergence.loop() ["convergencectrl"(%entry)]
    leaving:  %sum = call @__spirv_GroupNonUniformIAdd(...) ["convergencectrl"(%loop)]
"""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, types
from spvbackend.ir.values import Block, Function, Inst, MDNode, Value
from spvbackend.lifter.annotations import annotate, loop_metadata, selection_metadata
from spvbackend.lifter.body import Body, Unit
from spvbackend.lifter.instructions import lift_instruction
from spvbackend.lifter.source import unliftable
from spvbackend.light_typing import Boxed, Final
from spvbackend.spirv.decoder import Instruction

_MERGES: Final = ("OpSelectionMerge", "OpLoopMerge")


class _Label:
    """A block. `loop` is the header of the innermost loop construct around it, or itself."""

    __slots__ = (
        "block", "hints", "inst", "insts", "loop", "merge", "outer", "reached", "token",
    )  # fmt: skip

    def __init__(self, inst: Instruction, name: str) -> None:
        self.inst = inst
        self.block = Block(name)
        self.insts: list[Instruction] = []
        self.merge: Instruction | None = None
        self.reached = False
        self.loop: _Label | None = None
        self.outer: _Label | None = None  # for a header, the loop around its own
        self.token: Value | None = None
        self.hints: MDNode | None = None  # the loop controls in it, as `!llvm.loop`


def lift_function(unit: Unit, fn: Function, insts: list[Instruction]) -> None:
    """Blocks that no path reaches are left out, as their values need not be in any order."""
    first = 1 + len(fn.params)
    if len(insts) > first:
        lifter = _FunctionLifter(unit, fn)
        for param, inst in zip(fn.params, insts[1:first], strict=True):
            lifter.body.values[inst.result] = param
        lifter.lift(insts[first:])


def _targets(inst: Instruction) -> list[int]:
    if inst.name == "OpSwitch":
        return inst.args[1::2]
    if inst.name == "OpBranchConditional":
        return inst.args[1:3]
    return inst.args if inst.name == "OpBranch" else []


class _FunctionLifter:
    __slots__ = ("body", "entry_token", "fn", "labels", "phis", "source")

    def __init__(self, unit: Unit, fn: Function) -> None:
        self.fn = fn
        self.source = unit.source
        self.body = Body(unit, fn)
        self.labels: dict[int, _Label] = {}
        self.phis: list[tuple[Inst, Instruction]] = []
        self.entry_token: Value | None = None

    def lift(self, insts: list[Instruction]) -> None:
        body = self.body
        self._split(insts)
        self._trace(self.labels[insts[0].result])
        if body.unit.converges and not self.source.kernel:
            self.entry_token = self._token(ops.CONVERGENCE_ENTRY, None)
        for label in self.labels.values():
            if label.reached:
                self._block(label)
        for phi, inst in self.phis:
            self._fill(phi, inst)
        self.fn.blocks[0].insts[:0] = body.prologue.insts

    def _split(self, insts: list[Instruction]) -> None:
        label: _Label | None = None
        for inst in insts:
            self.source.at = inst
            if inst.name == "OpLabel":
                name = self.source.names.get(inst.result, "")
                label = self.labels[inst.result] = _Label(inst, name)
            elif label is None:
                raise Reject("it is in no block")
            elif inst.name in _MERGES:
                label.merge = inst
                label.hints = loop_metadata(inst.args[2:])
            elif inst.name == "OpLoopControlINTEL":
                label.hints = loop_metadata(inst.args)
            else:
                label.insts.append(inst)

    def _label(self, id_: int) -> _Label:
        found = self.labels.get(id_)
        if found is None:
            raise Reject(f"%{id_} is not a block of this function")
        return found

    def _trace(self, entry: _Label) -> None:
        """Find the blocks that are reached, and their loops.

        A merge block is in the loop that its header was entered in; any other block is in the loop
        of the block that branches to it.
        """
        merges: dict[_Label, _Label | None] = {}
        entry.reached = True
        pending = [entry]
        while pending:
            label = pending.pop()
            merge = label.merge
            if merge is not None:
                self.source.at = merge
                merges.setdefault(self._label(merge.args[0]), label.loop)
                if merge.name == "OpLoopMerge":
                    label.outer, label.loop = label.loop, label
                    merges.setdefault(self._label(merge.args[1]), label)
            last = self.source.at = label.insts[-1] if label.insts else label.inst
            for target in [self._label(id_) for id_ in _targets(last)]:
                if not target.reached:
                    target.reached = True
                    target.loop = merges.get(target, label.loop)
                    pending.append(target)

    def _token(self, op: ops.Op, outer: Value | None) -> Value:
        token = self.body.call_named(op.name, types.TOKEN, [])
        token.token = outer
        return token

    def _token_of(self, loop: _Label | None) -> Value | None:
        return self.entry_token if loop is None else loop.token

    def _block(self, label: _Label) -> None:
        body, source = self.body, self.source
        b, values, names = body.b, body.values, source.names
        b.begin(label.block)
        source.at = label.inst
        if not label.insts:
            raise Reject("the block has no terminator")
        count = 0
        while count < len(label.insts) - 1 and label.insts[count].name == "OpPhi":
            inst = source.at = label.insts[count]
            b.line = inst.offset
            phi = values[inst.result] = b.phi(body.shapes.of_first_class(inst.type).type)
            phi.name = names.get(inst.result, "")
            self.phis.append((phi, inst))
            count += 1
        if label.loop is label and label.merge is not None:
            b.line = label.merge.offset
            if self.entry_token is not None:
                label.token = self._token(ops.CONVERGENCE_LOOP, self._token_of(label.outer))
        b.token = self._token_of(label.loop)
        for inst in label.insts[count:-1]:
            source.at = inst
            b.line = inst.offset
            value = lift_instruction(body, inst)
            result: Boxed = inst.result
            if result and value.type is not types.VOID:
                values[result] = value
                if isinstance(value, Inst) and value.line == inst.offset:
                    value.name = names.get(result, value.name)
                    if result in source.decorated:
                        annotate(body.unit, inst, value)
        inst = source.at = label.insts[-1]
        b.line = inst.offset
        self._hint(label, self._terminator(inst), inst)

    def _terminator(self, inst: Instruction) -> Inst:
        body, name = self.body, inst.name
        b, targets = body.b, [self._label(id_).block for id_ in _targets(inst)]
        if name == "OpBranch":
            return b.jump(targets[0])
        if name == "OpBranchConditional":
            return b.branch(body.value(inst.args[0]), targets[0], targets[1])
        if name == "OpSwitch":
            selector = body.value(inst.args[0])
            if selector.type.kind != types.INT:
                raise Reject(f"its selector is {selector.type}, and not an integer")
            cases = [constants.const_int(selector.type, number) for number in inst.args[2::2]]
            return b.switch(selector, targets[0], list(zip(cases, targets[1:], strict=True)))
        if name == "OpReturn" or name == "OpReturnValue":
            return b.ret(*body.operands(inst.args))
        if name == "OpAbortKHR":
            lift_instruction(body, inst)
        elif inst.info.group != "Control-Flow":
            raise Reject("the block ends without a terminator")
        elif name != "OpUnreachable":
            raise unliftable()
        return b.unreachable()

    def _hint(self, label: _Label, terminator: Inst, inst: Instruction) -> None:
        """A selection's controls go on its branch, and a loop's on its back edge.

        Producers put OpLoopControlINTEL in either the header or the block that branches back.
        """
        if label.merge is not None and label.loop is not label:
            node = selection_metadata(label.merge)
            if node is not None:
                terminator.edit().metadata["hlsl.controlflow.hint"] = node
        for id_ in _targets(inst):
            target = self.labels[id_]
            hints = target.hints or (label.hints if label.merge is None else None)
            if hints is not None and target.inst.offset <= label.inst.offset:
                terminator.edit().metadata["llvm.loop"] = hints

    def _fill(self, phi: Inst, inst: Instruction) -> None:
        self.source.at = inst
        incoming: dict[Block, Value] = {}
        for index in range(0, len(inst.args), 2):
            label = self._label(inst.args[index + 1])
            if label.reached:
                incoming[label.block] = self.body.value(inst.args[index])
        phi.args, phi.blocks = list(incoming.values()), list(incoming)
