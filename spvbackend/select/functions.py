"""Functions: their headers, and the walk over their instructions."""

from __future__ import annotations

from typing import Final

from spvbackend.ir import flags, ops, types
from spvbackend.ir.annotations import DECORATIONS, decorations, execution_model
from spvbackend.ir.ops import Op
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Function, Inst, MDNode
from spvbackend.select.debug import Lines
from spvbackend.select.decorations import Decorator
from spvbackend.select.floats import describe_float
from spvbackend.select.hints import function_control
from spvbackend.select.instructions import HANDLERS, select_variable
from spvbackend.select.output import Body, Output, append
from spvbackend.select.rows import TABLE_OPS, Row, component, find_row, no_instruction
from spvbackend.select.target_ops import TERMINATORS, select_target_op
from spvbackend.select.types import type_id
from spvbackend.select.variables import value_id
from spvbackend.spirv import grammar

_LABEL: Final = 2 << 16 | grammar.opcode("OpLabel")
_WRAP_FLAGS: Final = flags.NSW | flags.NUW
_MERGES: Final = (ops.SELECTION_MERGE, ops.LOOP_MERGE)


class FunctionSelector:
    """Selects the functions of one module.

    `phis` are those of the current function, each with the position of its first operand; their
    operands are filled in last. `exits` gives the label under which a block ends.
    """

    __slots__ = ("exits", "lines", "out", "phis", "rows", "says_no_wrap")

    def __init__(self, out: Output) -> None:
        self.out = out
        self.rows: dict[Op, dict[Type, Row]] = {op: {} for op in TABLE_OPS}
        self.lines = Lines(out)
        self.phis: list[tuple[Inst, int]] = []
        self.exits: dict[Block, int] = {}
        extension = out.enabled("SPV_KHR_no_integer_wrap_decoration")
        self.says_no_wrap = extension or (out.kernel and out.at_least(4))

    def select(self, fn: Function) -> None:
        out = self.out
        body = out.body = out.bodies[fn] = Body()
        out.line = fn.line
        _header(out, fn)
        for block in fn.blocks:
            block.id = out.spv.new_id()
        for block in fn.blocks:
            body.words += (_LABEL, block.id)
            if block.name:
                out.name(block.id, block.name)
            self._block(block, self._variables(fn) if block is fn.blocks[0] else block.insts)
        self._fill_phis()
        append(body.words, "OpFunctionEnd", [])
        for symbol in body.uses:
            out.ids.pop(symbol, 0)

    def _variables(self, fn: Function) -> list[Inst]:
        """Emit the variables of the entry block, and return its other instructions."""
        out = self.out
        others = []
        for inst in fn.blocks[0].insts:
            if inst.op is not ops.ALLOCA:
                others.append(inst)
                continue
            out.line = inst.line
            out.body.insts.append(inst)
            out.body.starts.append(len(out.body.words))
            result = select_variable(out, inst)
            if inst.name:
                out.name(result, inst.name)
            decorator = Decorator(out, result)
            decorator.add_nodes(decorations(inst))
            if out.kernel and inst.align:
                decorator.add("Alignment", min(inst.align, 1 << 31))
        return others

    def _block(self, block: Block, insts: list[Inst]) -> None:
        out = self.out
        spv, ids, type_ids, all_rows = out.spv, out.ids, out.types, self.rows
        words, starts = out.body.words, out.body.starts
        locations = out.ctx.module.locations
        out.body.insts += insts
        self.lines.current = []
        previous = ops.PHI
        for inst in insts:
            op, args = inst.op, inst.args
            out.line = inst.line
            starts.append(len(words))
            if previous in TERMINATORS and not self._reopen(block, inst):
                continue
            if locations and previous not in _MERGES:
                self.lines.move_to(locations.get(inst.line))
            previous = op
            rows = all_rows.get(op)
            if rows is None:
                handler = HANDLERS.get(op)
                result = handler(out, inst) if handler is not None else self._other(inst)
                if not result:
                    continue
            else:
                operand = args[0].type
                row = rows.get(operand)
                if row is None:
                    row = rows[operand] = find_row(op, operand, out.ctx.target.environment)
                result = ids[inst] = spv.bound
                spv.bound = result + 1
                words.append((len(args) + 3) << 16 | row.opcode)
                words.append(type_ids.get(inst.type) or type_id(out, inst.type))
                words.append(result)
                for arg in args:
                    words.append(ids.get(arg) or value_id(out, arg))
                if row.floating:
                    describe_float(out, result, inst, component(operand), row.rounds)
                elif row.wraps and self.says_no_wrap and inst.flags & _WRAP_FLAGS:
                    if inst.flags & flags.NSW:
                        out.decorate(result, "NoSignedWrap")
                    if inst.flags & flags.NUW:
                        out.decorate(result, "NoUnsignedWrap")
            if inst.name:
                out.name(result, inst.name)
            if inst.flags & flags.NONUNIFORM:
                out.decorate(result, "NonUniform")
            if inst.extra is not None and DECORATIONS in inst.extra.metadata:
                Decorator(out, result).add_nodes(decorations(inst))

    def _other(self, inst: Inst) -> int:
        out = self.out
        if inst.op.family == ops.SPIRV:
            return select_target_op(out, inst)
        if inst.op is not ops.PHI:
            ty = inst.args[0].type if inst.type is types.VOID and inst.args else inst.type
            raise no_instruction(inst.op, ty, out.ctx.target.environment)
        result = out.ids[inst] = out.spv.new_id()
        words = out.body.words
        self.phis.append((inst, len(words) + 3))
        append(words, "OpPhi", [type_id(out, inst.type), result, *[0, 0] * len(inst.args)])
        return result

    def _reopen(self, block: Block, inst: Inst) -> bool:
        """After an instruction such as OpKill, start a block for `inst` if anything needs it."""
        if inst.op is ops.UNREACHABLE or inst.op is ops.RET:
            return False
        label = self.exits[block] = self.out.spv.new_id()
        self.out.body.words += (_LABEL, label)
        self.lines.current = []
        return True

    def _fill_phis(self) -> None:
        out = self.out
        words = out.body.words
        for phi, position in self.phis:
            out.line = phi.line
            for value, block in zip(phi.args, phi.blocks, strict=True):
                words[position] = value_id(out, value)
                words[position + 1] = self.exits.get(block, block.id)
                position += 2
        self.phis.clear()


def _header(out: Output, fn: Function) -> None:
    words = out.body.words
    result = out.symbol(fn)
    signature = type_id(out, fn.value_type)
    control = function_control(out, fn)
    append(words, "OpFunction", [type_id(out, fn.result_type), result, control, signature])
    decorator = Decorator(out, result)
    decorator.add_nodes(decorations(fn))
    if not execution_model(fn) and (out.kernel or out.library or not fn.blocks):
        decorator.add_linkage(fn, bool(fn.blocks))
    if out.kernel and fn.result_type.kind == types.INT:
        decorator.add_attributes(fn.result_attrs)
    listed = fn.metadata.get("spirv.ParameterDecorations")
    for index, param in enumerate(fn.params):
        number = out.ids[param] = out.new_id()
        append(words, "OpFunctionParameter", [type_id(out, param.type), number])
        if param.name:
            out.name(number, param.name)
        decorator = Decorator(out, number)
        node = listed.operands[index] if listed and index < len(listed.operands) else None
        if isinstance(node, MDNode):
            decorator.add_nodes([item for item in node.operands if isinstance(item, MDNode)])
        if out.kernel and param.type.kind in (types.INT, types.POINTER):
            decorator.add_attributes(param.attrs)
    if fn.name:
        out.name(result, fn.name)
