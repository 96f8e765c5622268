"""Cooperative matrices, and access chains, which are how their elements are reached."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.dialects.calls import CallSite, emit, importer
from spvbackend.dialects.pointers import stored_type, strip_casts
from spvbackend.dialects.rows import Callee
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstInt, i32, int_value, undef
from spvbackend.ir.handles import element, is_matrix, leaf_types
from spvbackend.ir.rewrite import GONE, rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import Function, Inst, Module, Value
from spvbackend.light_typing import Final
from spvbackend.rules.builder import RuleBuilder
from spvbackend.spirv import grammar

_OWN_SPACES: Final = (spaces.FUNCTION, spaces.GENERIC, spaces.PRIVATE)
_ROW_MAJOR: Final = grammar.value("CooperativeMatrixLayout", "RowMajorKHR")
_COLUMN_MAJOR: Final = grammar.value("CooperativeMatrixLayout", "ColumnMajorKHR")


@importer("access_matrix")
def access_matrix(b: RuleBuilder, call: CallSite) -> Value:
    """The instruction, through a pointer to the type that the stride counts.

    That is the pointee that the name mangles, or else the matrix's element. SPIR-V wants a constant
    layout, so one that is computed, as in SYCL at -O0, chooses between rows and columns.
    """
    is_store = call.type is types.VOID
    pointer, *operands = call.args
    stored, layout, rest = operands[:is_store], operands[is_store], operands[is_store + 1 :]
    if int_value(layout) in (_ROW_MAJOR, _COLUMN_MAJOR, None) and not rest:
        raise call.mismatch("a row-major or column-major layout needs a stride")
    unit = call.pointee(pointer)
    if unit is None or unit.scalar.kind not in (types.INT, types.FLOAT):
        unit = element(stored[0].type if is_store else call.type)
    typed = b.typed(pointer, unit)

    def access(known: int) -> Value:
        return emit(b, call, call.operation(), call.type, typed, *stored, known, *rest)

    def arm(known: int) -> list[Value]:
        value = access(known)
        return [] if is_store else [value]

    if isinstance(layout, ConstInt):
        return access(layout.value)
    by_rows = b.icmp("eq", layout, _ROW_MAJOR)
    loaded = b.if_else(by_rows, lambda: arm(_ROW_MAJOR), lambda: arm(_COLUMN_MAJOR))
    return GONE if is_store else loaded[0]


@importer("multiply_add")
def multiply_add(b: RuleBuilder, call: CallSite) -> Value:
    """(M x K) * (K x N) + (M x N), of the uses A, B and Accumulator, in one scope."""
    left, right, addend = [arg.type.ints for arg in call.args[:3]]
    scope, rows, inner, _ = left
    columns = right[2]
    accumulator = (scope, rows, columns, 2)
    given = (left[3], right, addend, call.type.ints)
    if given != (0, (scope, inner, columns, 1), accumulator, accumulator):
        raise call.mismatch("it needs an MxK matrix A, a KxN matrix B and MxN accumulators")
    return emit(b, call, call.operation(), call.type, *call.args)


@importer("construct_composite")
def construct_composite(b: RuleBuilder, call: CallSite) -> Value:
    """A matrix from one element, and any other composite from its members."""
    ty, given = call.type, [arg.type for arg in call.args]
    if is_matrix(ty):
        fits = given == [element(ty)]
    elif ty.kind == types.VECTOR and len(given) < ty.count:
        fits = all(each.scalar is ty.elem for each in given)
        fits = fits and sum([each.lanes for each in given]) == ty.count and len(given) > 1
    elif 0 < len(given) == ty.length and all(each is ty.member(i) for i, each in enumerate(given)):
        return b.construct(ty, call.args)
    else:
        fits = False
    if not fits:
        raise call.mismatch("the arguments are not the result's members")
    return emit(b, call, "OpCompositeConstruct", ty, *call.args)


@importer("access_chain")
def access_chain(b: RuleBuilder, call: CallSite) -> Value:
    """chain(p, i...) = &p->member[i]...; the last index may pick an element of a matrix."""
    pointer, *indices = call.args
    if call.type.space != pointer.type.space or any(i.type.kind != types.INT for i in indices):
        raise call.mismatch("it takes integers, and stays in its pointer's address space")
    ty = _pointee(call, pointer, len(indices))
    base = ty
    path: list[Value] = [i32(0), *indices]
    for depth, index in enumerate(indices):
        if is_matrix(ty) and depth == len(indices) - 1:
            matrix = b.gep(base, pointer, *path[:-1]) if depth else pointer
            return b.intrinsic("matrix.element", call.type, matrix, index, undef(ty))
        known = int_value(index)
        if ty.kind == types.STRUCT and known is not None and known < ty.length:
            path[depth + 1] = i32(known)
        elif ty.kind not in (types.ARRAY, types.VECTOR):
            raise call.mismatch(f"index {depth + 1} picks nothing of {ty}")
        ty = ty.member(known or 0)
    return b.gep(base, pointer, *path)


def _pointee(call: CallSite, pointer: Value, indices: int) -> Type:
    """What an access chain starts from, which an opaque pointer does not say.

    SYCL wraps a matrix in a struct, whose address is the matrix's. So with one index, a matrix at
    the start of what is stored there is meant.
    """
    known = [pointer.type.elem, stored_type(pointer), call.pointee(pointer)]
    for candidate in known:
        matrix = _leading_matrix(candidate) if indices == 1 else None
        if matrix is not None:
            return matrix
    for candidate in known:
        if candidate is not None and (candidate.length or is_matrix(candidate)):
            return candidate
    raise call.mismatch("neither its name nor its pointer says what the pointer points to")


def _leading_matrix(ty: Type | None) -> Type | None:
    while ty is not None and ty.is_aggregate and ty.length:
        ty = ty.member(0)
    return ty if ty is not None and is_matrix(ty) else None


def refuse_shared_matrices(module: Module, ctx: Context) -> None:
    """A matrix has no layout, so as a value it can only be in an invocation's own memory."""
    places = [(each.value_type, each.type.space, each.line) for each in module.variables]
    for inst in [inst for fn in module.functions for block in fn.blocks for inst in block.insts]:
        if inst.op is ops.LOAD or inst.op is ops.STORE:
            places.append((_accessed(inst), inst.args[-1].type.space, inst.line))
    for ty, space, line in places:
        if ty.has_pointer and space not in _OWN_SPACES and any(map(is_matrix, leaf_types(ty))):
            ctx.error(
                f"a cooperative matrix cannot be kept in address space {space}; copy its elements "
                "with __spirv_CooperativeMatrixLoadKHR and __spirv_CooperativeMatrixStoreKHR",
                line,
            )


def _accessed(inst: Inst) -> Type:
    return inst.args[0].type if inst.op is ops.STORE else inst.type


def type_matrix_pointers(fn: Function, builtins: dict[Value, Callee]) -> None:
    """Give an access chain's pointer the type of the matrix that is loaded or stored through it."""
    accessed: dict[Value, Type] = {}
    for block in fn.blocks:
        for inst in block.insts:
            ty = _accessed(inst)
            if inst.op in (ops.LOAD, ops.STORE) and is_matrix(ty):
                accessed[strip_casts(inst.args[-1])] = ty

    def rule(b: Builder, inst: Inst) -> Value | None:
        builtin = builtins.get(inst.args[0])
        if builtin is not None and "AccessChain" in builtin.name and len(inst.args) == 3:
            matrix = accessed.get(strip_casts(inst.args[1]))
            if matrix is not None:
                inst.args = [inst.args[0], b.typed(inst.args[1], matrix), inst.args[2]]
        return None

    rewrite(fn, rule, {ops.CALL})
