"""Arithmetic, comparisons and conversions: the rows of selection.yaml, read backwards."""

from __future__ import annotations

from functools import cache

from spvbackend.diagnostics import Reject
from spvbackend.dialects.rows import rows_of
from spvbackend.ir import constants, flags, ops, types
from spvbackend.ir.ops import Op
from spvbackend.ir.results import result_type
from spvbackend.ir.values import Value
from spvbackend.lifter.body import Body, Handler
from spvbackend.lifter.calls import friendly_call, mangled_call
from spvbackend.lifter.shapes import Shape, is_matrix
from spvbackend.light_typing import Final
from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Instruction
from spvbackend.tables import friendly, selection

_SHIFTS: Final = (ops.SHL, ops.LSHR, ops.ASHR)
_RESIZES: Final = (ops.TRUNC, ops.SEXT)
_FORMATS: Final = {types.HALF: "FP16", types.BFLOAT: "BF16", types.int_type(4): "Int4"}
_CLAMP: Final = "SaturatedToLargestFloat8NormalConversionEXT"


def _operations() -> dict[str, Op]:
    """Where rows share an instruction, the first; `_conversion` then looks at the widths."""
    found = {"OpLessOrGreater": ops.FCMPS["one"]}
    for name, row in selection.ROWS.items():
        for opcode in row[0].values():
            instruction = grammar.find_opcode(opcode)
            assert instruction is not None
            found.setdefault(instruction.name, ops.op(name))
    return found


_OPERATIONS: Final = _operations()


def _by_row(body: Body, inst: Instruction) -> Value:
    op, args = _OPERATIONS[inst.name], body.operands(inst.args)
    if op.family == ops.CAST:
        return _conversion(body, inst, op, args[0])
    if is_matrix(args[0].type) and op is not ops.FREEZE:
        return friendly_call(body, inst, inst.name)
    if op in _SHIFTS and args[1].type.scalar.kind == args[0].type.scalar.kind == types.INT:
        args[1] = body.b.resize(args[1], args[1].type.with_scalar(args[0].type.scalar))
    approximate = op is ops.FREM and not body.source.kernel  # Vulkan's is x - y * trunc(x / y)
    return body.b.emit(op, result_type(op, args), args, flags.AFN if approximate else 0)


def _conversion(body: Body, inst: Instruction, op: Op, x: Value) -> Value:
    source, target = body.shapes.of_value(inst.args[0]), body.shapes.of(inst.type)
    if source.narrow or target.narrow:
        return _narrow_conversion(body, inst, source, target)
    ty, decorations = target.type, body.source.decorations(inst.result)
    growth = ty.scalar.bits - x.type.scalar.bits
    if (
        is_matrix(ty)
        or (op is ops.FPTRUNC and growth == 0 and ty is not x.type)
        or "SaturatedConversion" in decorations
        or "FPRoundingMode" in decorations
    ):
        return friendly_call(body, inst, inst.name)
    if op in _RESIZES:
        op = ops.TRUNC if growth < 0 else ops.SEXT if op is ops.SEXT else ops.ZEXT
    elif op is ops.FPTRUNC and growth > 0:
        op = ops.FPEXT
    return body.b.cast(op, x, ty)


@cache
def _narrow_builtins() -> dict[tuple[str, ...], str]:
    """The name of each conversion, by the formats and whether it saturates."""
    return {
        tuple([value for _, value in row.fields]): name
        for name in friendly.ROWS
        for row in rows_of(friendly.ROWS, name)
        if row.importer == "convert_narrow"
    }


def _format(shape: Shape) -> str:
    scalar = (shape.members[0] if shape.members else shape).type
    return shape.narrow or _FORMATS.get(scalar, str(scalar))


def _narrow_conversion(body: Body, inst: Instruction, source: Shape, target: Shape) -> Value:
    """A conversion of a 4-bit or 8-bit float, by the builtin that takes it as an integer."""
    words = [_format(source), _format(target)]
    if _CLAMP in body.source.decorations(inst.result):
        words.append("sat")
    name = _narrow_builtins().get(tuple(words))
    if name is None or inst.name in ("OpConvertFToU", "OpConvertUToF"):
        raise Reject(f"no builtin converts {words[0]} to {words[1]} in this way")
    return mangled_call(body, name, target.type, [body.value(inst.args[0])])


def _bitcast(body: Body, inst: Instruction) -> Value:
    """Between a pointer and integers, it goes through one integer as wide as the pointer."""
    b, x, ty = body.b, body.value(inst.args[0]), body.type_of(inst)
    if x.type is ty:
        return x
    if is_matrix(ty):
        return friendly_call(body, inst, inst.name)
    layout = body.unit.module.layout
    if x.type.kind == ty.kind == types.POINTER:
        return b.cast(ops.ADDRSPACECAST, x, ty)
    if x.type.kind == types.POINTER:
        x = b.cast(ops.PTRTOINT, x, types.int_type(layout.bits(x.type)))
    elif ty.kind == types.POINTER:
        return b.cast(ops.INTTOPTR, b.bitcast(x, types.int_type(layout.bits(ty))), ty)
    return b.bitcast(x, ty)


def _change_space(body: Body, inst: Instruction) -> Value:
    return body.b.cast(ops.ADDRSPACECAST, body.value(inst.args[0]), body.type_of(inst))


def _integer(body: Body, inst: Instruction) -> Value:
    x = body.value(inst.args[0])
    if x.type.scalar.kind != types.INT:
        raise Reject(f"its operand is {x.type}, and not an integer or a Boolean")
    return x


def _negate(body: Body, inst: Instruction) -> Value:
    """-x = 0 - x"""
    if is_matrix(body.type_of(inst)):
        return friendly_call(body, inst, inst.name)
    x = _integer(body, inst)
    return body.b.sub(constants.zero(x.type), x)


def _not(body: Body, inst: Instruction) -> Value:
    """~x = x ^ -1"""
    return body.b.not_(_integer(body, inst))


HANDLERS: Final[dict[str, Handler]] = {
    **dict.fromkeys(_OPERATIONS, _by_row),
    "OpBitcast": _bitcast,
    "OpPtrCastToGeneric": _change_space,
    "OpGenericCastToPtr": _change_space,
    "OpPtrCastToCrossWorkgroupALTERA": _change_space,
    "OpCrossWorkgroupCastToPtrALTERA": _change_space,
    "OpSNegate": _negate,
    "OpNot": _not,
    "OpLogicalNot": _not,
}
