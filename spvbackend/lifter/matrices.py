"""A shader's matrices, which are arrays of columns. LLVM has no instructions for those."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, types
from spvbackend.ir.values import Value
from spvbackend.lifter.body import Body, Handler
from spvbackend.lifter.calls import friendly_call, lift_call
from spvbackend.lifter.composites import assemble, splat, take_apart
from spvbackend.lifter.shapes import is_matrix
from spvbackend.light_typing import Final
from spvbackend.spirv.decoder import Instruction


def _columns(body: Body, id_: int) -> list[Value]:
    if not body.shapes.of_value(id_).columns:
        raise Reject(f"%{id_} is not a matrix")
    matrix = body.value(id_)
    body.source.charge(4 * matrix.type.count * matrix.type.elem.count)
    return take_apart(body, matrix)


def _vector(body: Body, id_: int) -> Value:
    vector = body.value(id_)
    if vector.type.kind != types.VECTOR:
        raise Reject(f"%{id_} is not a vector")
    return vector


def _scaled(body: Body, vector: Value, scalar: Value) -> Value:
    return body.b.fmul(vector, splat(body, vector.type, scalar))


def _combined(body: Body, columns: list[Value], weights: Value) -> Value:
    """sum of columns[i] * weights[i]"""
    if len(columns) != weights.type.count:
        raise Reject(f"it multiplies {len(columns)} columns by {weights.type}")
    pairs = zip(columns, take_apart(body, weights), strict=True)
    total, *rest = [_scaled(body, column, weight) for column, weight in pairs]
    for term in rest:
        total = body.b.fadd(total, term)
    return total


def _rows(body: Body, columns: list[Value]) -> list[Value]:
    row = types.vector_type(columns[0].type.elem, len(columns))
    lanes = [take_apart(body, column) for column in columns]
    return [assemble(body, row, [each[i] for each in lanes]) for i in range(len(lanes[0]))]


def _vector_times_scalar(body: Body, inst: Instruction) -> Value:
    return _scaled(body, _vector(body, inst.args[0]), body.value(inst.args[1]))


def _matrix_times_scalar(body: Body, inst: Instruction) -> Value:
    ty = body.type_of(inst)
    if is_matrix(ty):  # a cooperative one
        return friendly_call(body, inst, inst.name)
    scalar = body.value(inst.args[1])
    return assemble(
        body, ty, [_scaled(body, each, scalar) for each in _columns(body, inst.args[0])]
    )


def _matrix_times_vector(body: Body, inst: Instruction) -> Value:
    return _combined(body, _columns(body, inst.args[0]), _vector(body, inst.args[1]))


def _vector_times_matrix(body: Body, inst: Instruction) -> Value:
    """v * M = transpose(M) * v"""
    return _combined(body, _rows(body, _columns(body, inst.args[1])), _vector(body, inst.args[0]))


def _matrix_times_matrix(body: Body, inst: Instruction) -> Value:
    left, right = _columns(body, inst.args[0]), _columns(body, inst.args[1])
    return assemble(body, body.type_of(inst), [_combined(body, left, each) for each in right])


def _outer_product(body: Body, inst: Instruction) -> Value:
    column, scalars = _vector(body, inst.args[0]), take_apart(body, _vector(body, inst.args[1]))
    return assemble(body, body.type_of(inst), [_scaled(body, column, each) for each in scalars])


def _transpose(body: Body, inst: Instruction) -> Value:
    return assemble(body, body.type_of(inst), _rows(body, _columns(body, inst.args[0])))


class _Minors:
    """The determinants of a square matrix's parts, each made once by Laplace's expansion."""

    __slots__ = ("b", "entries", "known")

    def __init__(self, body: Body, id_: int) -> None:
        columns = _columns(body, id_)
        if columns[0].type.count != len(columns) or columns[0].type.elem.kind != types.FLOAT:
            raise Reject(f"%{id_} is not a square matrix of floats")
        body.source.charge(len(columns) ** 4)
        self.b = body.b
        self.entries = [take_apart(body, column) for column in columns]
        self.known: dict[tuple[int, ...], Value] = {}

    def of(self, columns: list[int], rows: list[int]) -> Value:
        first = self.entries[columns[0]]
        if len(columns) == 1:
            return first[rows[0]]
        key = tuple(columns + rows)
        if key not in self.known:
            total, *rest = [
                self.b.fmul(first[row], self.of(columns[1:], _without(rows, row))) for row in rows
            ]
            for index, term in enumerate(rest):
                total = self.b.emit(ops.FADD if index % 2 else ops.FSUB, total.type, [total, term])
            self.known[key] = total
        return self.known[key]


def _without(numbers: list[int], omitted: int) -> list[int]:
    return [number for number in numbers if number != omitted]


def lift_extended(body: Body, inst: Instruction) -> Value:
    """inverse(M)[c][r] = (-1)^(c + r) * det(M without column r and row c) / det(M)"""
    name = "" if inst.extended is None else inst.extended.name
    if name != "GLSL.std.450/Determinant" and name != "GLSL.std.450/MatrixInverse":
        return lift_call(body, inst)
    b, minors = body.b, _Minors(body, inst.args[2])
    every = list(range(len(minors.entries)))
    determinant = minors.of(every, every)
    if name.endswith("Determinant"):
        return determinant
    ty, scalar = body.value(inst.args[2]).type, determinant.type
    scales = [b.emit(ops.FDIV, scalar, [constants.const(scalar, n), determinant]) for n in (1, -1)]
    columns = []
    for c in every:
        parts = [minors.of(_without(every, r), _without(every, c)) for r in every]
        lanes = [b.fmul(part, scales[(c + r) % 2]) for r, part in enumerate(parts)]
        columns.append(assemble(body, ty.elem, lanes))
    return assemble(body, ty, columns)


HANDLERS: Final[dict[str, Handler]] = {
    "OpVectorTimesScalar": _vector_times_scalar,
    "OpMatrixTimesScalar": _matrix_times_scalar,
    "OpMatrixTimesVector": _matrix_times_vector,
    "OpVectorTimesMatrix": _vector_times_matrix,
    "OpMatrixTimesMatrix": _matrix_times_matrix,
    "OpOuterProduct": _outer_product,
    "OpTranspose": _transpose,
}
