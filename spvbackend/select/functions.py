"""Functions: their headers, and the walk over their instructions."""

from __future__ import annotations

from spvbackend.analysis.features import has_capability
from spvbackend.ir import flags, ops, types
from spvbackend.ir.annotations import decorations, execution_model
from spvbackend.ir.ops import Op
from spvbackend.ir.types import Type
from spvbackend.ir.values import Argument, Block, Function, Inst, MDNode, Value
from spvbackend.light_typing import Boxed, Final
from spvbackend.operations.selection import TABLE_OPS, Row, find_row, no_instruction
from spvbackend.select.attachments import decorate_from_metadata
from spvbackend.select.debug import Lines
from spvbackend.select.decorations import Decorator, decoration_name, symbol_name
from spvbackend.select.floats import describe_conversion_to_half, describe_float
from spvbackend.select.hints import UNSTRUCTURED_LOOP_CONTROL, function_control, kernel_loop_hints
from spvbackend.select.instructions import HANDLERS, select_variable
from spvbackend.select.output import MAX_OPERANDS, Body, Output, append, check_limit
from spvbackend.select.target_ops import TERMINATORS, select_target_op
from spvbackend.select.types import type_id
from spvbackend.select.variables import value_id
from spvbackend.spirv import grammar

_LABEL: Final = 2 << 16 | grammar.opcode("OpLabel")
_PARAMETER: Final = 3 << 16 | grammar.opcode("OpFunctionParameter")
_PHI: Final = grammar.opcode("OpPhi")
_WRAPS: Final = {flags.NSW: "NoSignedWrap", flags.NUW: "NoUnsignedWrap"}
_WRAP_FLAGS: Final = flags.NSW | flags.NUW
_DECORATING_FLAGS: Final = _WRAP_FLAGS | flags.NONUNIFORM
_SPECIALIZED: Final = (ops.op("OpSpecConstant"), ops.op("OpSpecConstantOp"))
_BEFORE_BRANCHES: Final = (ops.SELECTION_MERGE, ops.LOOP_MERGE, UNSTRUCTURED_LOOP_CONTROL)


class _Form:
    """An operation on a type, with its row and the first two words of each such instruction."""

    __slots__ = ("head", "operand", "result", "result_id", "row")

    def __init__(self, inst: Inst, row: Row, result_id: int) -> None:
        self.row = row
        self.operand = inst.args[0].type
        self.result = inst.type
        self.head: Boxed = (len(inst.args) + 3) << 16 | row.opcode
        self.result_id: Boxed = result_id


class FunctionSelector:
    """Selects the functions of one module.

    `phis` are those of the current function, each with the position of its first operand; their
    operands are filled in last. `exits` gives the label under which a block ends. With `names`,
    blocks and the results of instructions keep theirs. `block` is the current one, and `unpoisoned`
    what `never_poison` says of it, once that is asked. `latest` has each operation's last form.
    """

    __slots__ = (
        "block", "exits", "forms", "latest", "lines", "names", "out", "phis", "says_no_wrap",
        "unpoisoned",
    )  # fmt: skip

    def __init__(self, out: Output) -> None:
        self.out = out
        self.forms: dict[tuple[Op, Type, Type], _Form] = {}
        self.latest: dict[Op, _Form] = {}
        self.lines = _debug_info(out) if out.ctx.debug_info else Lines(out)
        self.phis: list[tuple[Inst, int]] = []
        self.exits: dict[Block, int] = {}
        self.block = Block()
        self.unpoisoned: set[Value] | None = None
        self.names = out.ctx.opt_level == 0
        extension = out.enabled("SPV_KHR_no_integer_wrap_decoration")
        self.says_no_wrap = extension or (out.kernel and out.at_least(4))

    def begin(self, fn: Function) -> None:
        out = self.out
        out.body = out.bodies[fn] = Body()
        out.body.protected = "strictfp" in fn.attrs
        out.line = fn.line
        _header(out, fn)

    def finish(self, fn: Function) -> None:
        """Select the body of the function that was begun last."""
        out, body = self.out, self.out.body
        for number, block in enumerate(fn.blocks, out.spv.bound):
            block.id = number
        out.spv.bound += len(fn.blocks)
        self.lines.begin_function(fn)
        hints = kernel_loop_hints(out, fn) if out.kernel else {}
        for block in fn.blocks:
            body.words += (_LABEL, block.id)
            if self.names and block.name:
                out.name(block.id, block.name)
            insts = self._variables(fn) if block is fn.blocks[0] else block.insts
            if block in hints:
                insts = [*insts[:-1], hints[block], insts[-1]]
            self._block(block, insts)
        self._fill_phis()
        self.lines.end_function()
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
            if inst.args:
                self._specialize(others)
                others.append(inst)
            out.body.pieces.append([inst])
            out.body.starts.append(len(out.body.words))
            result = select_variable(out, inst)
            if inst.name:
                out.name(result, inst.name)
            decorator = Decorator(out, result)
            decorator.add_nodes(decorations(inst), inst)
            if out.kernel:
                alignment = inst.align or out.ctx.module.layout.alignment(inst.elem)
                decorator.add("Alignment", min(alignment, 1 << 31))
        return others

    def _specialize(self, insts: list[Inst]) -> None:
        """Declare the specialization constants that the length of a variable may need."""
        for inst in insts:
            if inst.op in _SPECIALIZED and inst not in self.out.ids:
                select_target_op(self.out, inst)

    def _block(self, block: Block, insts: list[Inst]) -> None:
        out = self.out
        spv, latest, names = out.spv, self.latest, self.names
        ids: dict[Value, Boxed] = out.ids
        words, starts = out.body.words, out.body.starts
        out.body.pieces.append(insts)
        self.block, self.unpoisoned = block, None
        located = self.lines.is_wanted
        if located:
            self.lines.begin_block(block)
        ended = False
        for inst in insts:
            op = inst.op
            out.line = inst.line
            starts.append(len(words))
            if ended:
                if op is ops.UNREACHABLE or op is ops.RET:
                    continue
                self._reopen(block)
                ended = False
            if located and self.lines.move_to(inst, op in _BEFORE_BRANCHES):
                continue
            form = latest.get(op)
            if form is not None or op in TABLE_OPS:
                args = inst.args
                first = args[0]
                if form is None or form.operand is not first.type or form.result is not inst.type:
                    form = latest[op] = self._form(inst)
                row = form.row
                x: Boxed = ids.get(first) or value_id(out, first)
                if row.clamps:
                    x = _convertible(out, inst)
                result = spv.bound
                spv.bound = result + 1
                own: Boxed = result
                ids[inst] = own
                if len(args) == 2:
                    y: Boxed = ids.get(args[1]) or value_id(out, args[1])
                    words += (form.head, form.result_id, own, x, y)
                else:
                    words += (form.head, form.result_id, own, x)
                    for arg in args[1:]:
                        words.append(ids.get(arg) or value_id(out, arg))
                if row.scalar is not None:
                    describe_float(out, result, inst, row.name, row.scalar, row.rounds)
                if row.converts and inst.type.scalar is types.HALF:
                    describe_conversion_to_half(out, inst)
            elif op is ops.PHI:
                result = self._phi(inst)
            elif op.family == ops.SPIRV:
                result = select_target_op(out, inst)
                ended = op in TERMINATORS
            else:
                result = HANDLERS.get(op, _refuse)(out, inst)
            if result and (names or inst.flags & _DECORATING_FLAGS or inst.extra is not None):
                self._describe(inst, result)

    def _form(self, inst: Inst) -> _Form:
        key = (inst.op, inst.args[0].type, inst.type)
        form = self.forms.get(key)
        if form is None:
            row = self._row(inst.op, inst.args[0].type)
            form = self.forms[key] = _Form(inst, row, type_id(self.out, inst.type))
        return form

    def _row(self, op: Op, operand: Type) -> Row:
        row = find_row(op, operand, self.out.ctx.target.environment)
        if op is ops.FREEZE:
            self.out.poisonous = True
        elif op is ops.FPTOSI or op is ops.FPTOUI:  # OpenCL defines them for any operand
            row.clamps = self.out.strict and not self.out.kernel
        return row

    def _never_wraps(self, inst: Inst) -> bool:
        if self.unpoisoned is None:
            from spvbackend.select.poison import never_poison

            self.unpoisoned = never_poison(self.block)
        return inst in self.unpoisoned

    def _describe(self, inst: Inst, result: int) -> None:
        out, given = self.out, inst.flags
        if self.names and inst.name:
            out.name(result, inst.name)
        implied = []
        if given & _WRAP_FLAGS and self.says_no_wrap and inst.op.family == ops.BINARY:
            if self.latest[inst.op].row.wraps and self._never_wraps(inst):
                implied = [name for flag, name in _WRAPS.items() if given & flag]
        if given & flags.NONUNIFORM:
            implied.append("NonUniform")
        if inst.extra is not None:
            decorate_from_metadata(out, result, inst, implied)
        else:
            for name in implied:
                out.decorate(result, name)

    def _phi(self, phi: Inst) -> int:
        out = self.out
        count, words = 2 * len(phi.args), out.body.words
        if count > MAX_OPERANDS - 2:
            check_limit(len(phi.args), (MAX_OPERANDS - 2) // 2, "incoming values in a phi")
        result_type = out.types.get(phi.type) or type_id(out, phi.type)
        result = out.ids[phi] = out.spv.new_id()
        words += ((count + 3) << 16 | _PHI, result_type, result)
        self.phis.append((phi, len(words)))
        words += [0] * count
        return result

    def _reopen(self, block: Block) -> None:
        """After an instruction such as OpKill, start a block for what follows."""
        label = self.exits[block] = self.out.spv.new_id()
        self.out.body.words += (_LABEL, label)
        self.lines.begin_block(block)

    def _fill_phis(self) -> None:
        out, exits = self.out, self.exits
        words, ids = out.body.words, out.ids
        for phi, position in self.phis:
            out.line = phi.line
            for index, value in enumerate(phi.args):
                block = phi.blocks[index]
                words[position] = ids.get(value) or value_id(out, value)
                words[position + 1] = exits[block] if block in exits else block.id
                position += 2
        self.phis.clear()


def _convertible(out: Output, inst: Inst) -> int:
    from spvbackend.select.poison import convertible

    return convertible(out, inst)


def _debug_info(out: Output) -> Lines:
    from spvbackend.select.debug_info.bodies import DebugInfo

    return DebugInfo(out)


def _refuse(out: Output, inst: Inst) -> int:
    ty = inst.args[0].type if inst.type is types.VOID and inst.args else inst.type
    raise no_instruction(inst.op, ty, out.ctx.target.environment)


def _header(out: Output, fn: Function) -> None:
    words = out.body.words
    result = out.symbol(fn)
    signature = type_id(out, fn.value_type)
    control = function_control(out, fn)
    append(words, "OpFunction", [type_id(out, fn.result_type), result, control, signature])
    listed = fn.metadata.get("spirv.ParameterDecorations")
    for index, param in enumerate(fn.params):
        number = out.ids[param] = out.new_id()
        words += (_PARAMETER, type_id(out, param.type), number)
        if param.name:
            out.name(number, param.name)
        node = listed.operands[index] if listed and index < len(listed.operands) else None
        if param.attrs or node is not None:
            _decorate_parameter(Decorator(out, number), param, node)
    if fn.name:
        out.name(result, symbol_name(fn))
    _decorate_function(Decorator(out, result), fn)


def _decorate_parameter(decorator: Decorator, param: Argument, listed: Value | None) -> None:
    if isinstance(listed, MDNode):
        decorator.add_nodes([item for item in listed.operands if isinstance(item, MDNode)], param)
    if decorator.out.kernel and param.type.kind in (types.INT, types.POINTER):
        decorator.add_attributes(param.attrs)


def _decorate_function(decorator: Decorator, fn: Function) -> None:
    out, nodes = decorator.out, decorations(fn)
    if execution_model(fn):  # which is found by its name, and can have no linkage
        nodes = [node for node in nodes if decoration_name(node) != "LinkageAttributes"]
    decorator.add_nodes(nodes, fn)
    if not execution_model(fn) and (out.kernel or out.library or not fn.blocks):
        decorator.add_linkage(fn, bool(fn.blocks))
    if "referenced-indirectly" in fn.attrs and has_capability(out.ctx, "IndirectReferencesINTEL"):
        decorator.add("ReferencedIndirectlyINTEL")
    if out.kernel and fn.result_type.kind == types.INT:
        decorator.add_attributes(fn.result_attrs)
