"""The initializer of a variable whose type has changed, or that holds addresses."""

from __future__ import annotations

import struct

from spvbackend.diagnostics import Reject
from spvbackend.ir import budget, constants, ops, types
from spvbackend.ir.constants import ConstAggregate, ConstExpr, ConstFloat, ConstInt, Undef
from spvbackend.ir.expressions import holds_expression
from spvbackend.ir.fold import compute
from spvbackend.ir.types import Type
from spvbackend.ir.values import Constant, Global, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.passes.logical.legalize_memory.offsets import gep_offset
from spvbackend.passes.logical.legalize_memory.roots import OWN, Root, Roots
from spvbackend.passes.logical.legalize_memory.storage import MOST_INITIALIZED, is_number
from spvbackend.passes.logical.legalize_memory.words import number

_CHUNK: Final = 1 << 12
_UNSIGNED: Final = {8: "B", 16: "H", 32: "I", 64: "Q"}


def convert_initializers(roots: Roots, variables: list[Variable]) -> None:
    """Requires: the roots' types are final."""
    parts: dict[Root, list[tuple[int, Constant]]] = {}
    for variable in variables:
        place = roots.places.get(variable)
        if place is not None and variable.initializer is not None and place.root.used:
            parts.setdefault(place.root, []).append((place.offset.constant, variable.initializer))
    for root, given in parts.items():
        assert isinstance(root.base, Variable)
        first = given[0][1]
        if len(given) == 1 and first.type is root.type and not holds_expression(first):
            continue
        try:
            root.base.initializer = _converted(roots, root, given)
        except Reject as error:
            error.line = root.line
            raise


def _converted(roots: Roots, root: Root, given: list[tuple[int, Constant]]) -> Constant:
    if all([isinstance(constant, Undef) for _, constant in given]):
        return constants.undef(root.type)
    pieces: list[tuple[int, bytes]] = []
    for start, constant in given:
        _flatten(roots, constant, start, pieces)
    if pieces and root.kind != OWN:
        raise Reject(f"Vulkan cannot initialize {root}; store its value at run time")
    end = max([0, *[start + len(piece) for start, piece in pieces]])
    if end > MOST_INITIALIZED:
        raise Reject(
            f"the initializer of {root} must be laid out anew, and has data beyond its first "
            f"{MOST_INITIALIZED} bytes; use a buffer"
        )
    data = bytearray(end)
    for start, piece in pieces:
        data[start : start + len(piece)] = piece
    return _read(roots, root.type, data, 0)


def _flatten(roots: Roots, constant: Constant, start: int, pieces: list[tuple[int, bytes]]) -> None:
    """Append the bytes that are not zero, each run with its offset."""
    ty, layout = constant.type, roots.layout
    if not ty.is_aggregate:
        bits = _bits(roots, constant)
        if bits:
            pieces.append((start, bits.to_bytes(layout.store_size(ty), "little")))
    elif isinstance(constant, ConstAggregate) and _is_packed(roots, ty):
        size = ty.elem.bits // 8
        encoded = {
            m: _bits(roots, m).to_bytes(size, "little") for m in dict.fromkeys(constant.members)
        }
        data = bytearray()
        for first in range(0, ty.count, _CHUNK):  # a join of them all would need far more memory
            data += b"".join([encoded[m] for m in constant.members[first : first + _CHUNK]])
        if run := bytes(data).rstrip(b"\0"):
            pieces.append((start, run))
    elif isinstance(constant, ConstAggregate):
        for index, member in enumerate(constant.members):
            _flatten(roots, member, start + layout.offset(ty, index), pieces)


def _is_packed(roots: Roots, ty: Type) -> bool:
    """Whether a type is an array of numbers with nothing between them, as a string is."""
    is_table = ty.kind == types.ARRAY and is_number(ty.elem)
    return is_table and roots.layout.stride(ty) * 8 == ty.elem.bits


def _bits(roots: Roots, constant: Constant) -> int:
    """The bits of a scalar or a vector."""
    ty = constant.type
    if isinstance(constant, ConstInt):
        return constant.value
    if isinstance(constant, ConstFloat):
        return constant.bits
    if isinstance(constant, ConstAggregate):
        width = roots.layout.bits(ty.elem)
        return sum([_bits(roots, lane) << width * n for n, lane in enumerate(constant.members)])
    if isinstance(constant, Global):
        roots.check_address_width()
        place = roots.place(constant)
        return (roots.tag(place.root) << 32) + place.offset.constant
    if isinstance(constant, ConstExpr):
        return _evaluate(roots, constant) & (1 << roots.layout.bits(ty)) - 1
    return 0


def _evaluate(roots: Roots, expression: ConstExpr) -> int:
    op, ty = expression.op, expression.type
    operands = [_bits(roots, arg) for arg in expression.args]
    first = expression.args[0]
    if op is ops.TRUNC and isinstance(first, ConstExpr) and first.op is ops.SUB:
        distance = (
            constants.const_int(first.type, operands[0]).signed if ty.kind == types.INT else 0
        )
        if abs(distance) >= 1 << 31:
            raise Reject(
                f"the distance between two variables does not fit an {ty} on Vulkan; store "
                "pointers in place of relative offsets"
            )
    if op is ops.BITCAST or (op.family == ops.CAST and ty.kind != types.VECTOR):
        return operands[0]
    if op is ops.GEP and ty.kind == types.POINTER:
        indices: list[Value] = [
            constants.const_int(arg.type, bits)
            for arg, bits in zip(expression.args[1:], operands[1:], strict=True)
        ]
        return operands[0] + gep_offset(roots.layout, expression.elem, indices, 0).constant
    if op.family == ops.BINARY and ty.kind == types.INT:
        result = compute(op, ty, number(ty, operands[0]), number(ty, operands[1]))
        return constants.int_value(result) or 0
    raise Reject(f"an initializer in a shader cannot hold the constant expression '{op.name}'")


def _read(roots: Roots, ty: Type, data: bytearray, start: int) -> Constant:
    end = min(start + roots.layout.store_size(ty), len(data))
    if start >= end or data.count(0, start, end) == end - start:
        return constants.zero(ty)
    if not ty.length:
        return number(ty, int.from_bytes(data[start:end], "little"))
    budget.spend_on_list(ty.length)
    if _is_packed(roots, ty):
        row = data[start:end].ljust(ty.count * ty.elem.bits // 8, b"\0")
        values = struct.unpack(f"<{ty.count}{_UNSIGNED[ty.elem.bits]}", row)
        numbers: dict[int, Constant] = {bits: number(ty.elem, bits) for bits in set(values)}
        return ConstAggregate(ty, [numbers[bits] for bits in values])
    members = [
        _read(roots, ty.member(index), data, start + roots.layout.offset(ty, index))
        for index in range(ty.length)
    ]
    return ConstAggregate(ty, members)
