"""Turning the calls of a dialect's functions into operations.

    %m = call <4 x float> @_Z4fmaxDv4_ff(<4 x float> %v, float %s)

The name's row gives the operation `llvm.maxnum`, whose signature is `F<n>(F<n>, F<n>~)`:

    %t = call <4 x float> @op.construct(float %s, float %s, float %s, float %s)
    %m = call <4 x float> @op.llvm.maxnum(<4 x float> %v, <4 x float> %t)

A row whose arguments need more than reordering names an importer, which `@importer` registers.
"""

from __future__ import annotations

from collections.abc import Callable

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.dialects.rows import Callee, Row
from spvbackend.ir import flags, ops, types
from spvbackend.ir.annotations import Operand, decorate, operand
from spvbackend.ir.constants import ConstInt, const_int, undef
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.types import Type
from spvbackend.ir.values import Function, Inst, Module, Value
from spvbackend.light_typing import Final
from spvbackend.operations import signatures
from spvbackend.operations.rows import operation
from spvbackend.operations.signatures import Types
from spvbackend.rules.builder import RuleBuilder, immediate
from spvbackend.rules.legality import Legality
from spvbackend.tables.modules import IMPORTER_MODULES

_BETWEEN_INTEGERS: Final = ("OpSConvert", "OpUConvert", "OpSatConvertSToU", "OpSatConvertUToS")


class CallSite:
    """What is known of one call. `type` is the result's, even if it is returned through `sret`.

    `given` are the arguments as they were passed, and `args` as the row's signature converts them.
    `flags`, `saturated` and `rounding` go to the operation that the call becomes.
    """

    __slots__ = (
        "args", "callee", "flags", "given", "inst", "rounding", "row", "saturated", "type",
    )  # fmt: skip

    def __init__(self, inst: Inst, callee: Callee, ty: Type, args: list[Value]) -> None:
        self.inst = inst
        self.callee = callee
        self.type = ty
        self.given = args
        self.args = args
        self.saturated = callee.saturated
        self.rounding = callee.rounding
        self.row = self._row()
        self.flags = inst.flags
        if self.row.accurate and not inst.flags & flags.AFN:
            self.flags |= flags.ACCURATE

    def _row(self) -> Row:
        for row in self.callee.rows:
            if row.arity in (-1, len(self.args)):
                return row
        counts = " or ".join([str(row.arity) for row in self.callee.rows])
        raise self.mismatch(f"it takes {counts} arguments")

    def mismatch(self, reason: str) -> Reject:
        spelt = ", ".join([str(arg.type) for arg in self.given])
        return Reject(f"cannot call '{self.callee.name}' as {self.type} ({spelt}): {reason}")

    def field(self, name: str) -> str:
        return dict(self.row.fields).get(name, "")

    def immediate(self, index: int) -> int:
        """An argument that the row's signature says is constant."""
        return immediate(self.args[index])

    def is_unsigned(self, index: int) -> bool:
        """What the mangled name says of an integer argument."""
        from spvbackend.dialects import source_types

        node = source_types.parameter(self.callee.symbol, index)
        if node is None:
            raise self.mismatch(f"its name does not say whether argument {index + 1} is signed")
        return source_types.is_unsigned(node)

    def pointee(self, pointer: Value) -> Type | None:
        """What the mangled name says that an argument points to."""
        if pointer not in self.given or not self.callee.symbol.startswith("_Z"):
            return None
        from spvbackend.dialects import source_types

        node = source_types.parameter(self.callee.symbol, self.given.index(pointer))
        return None if node is None else source_types.pointee_type(node)

    def operation(self, first: Type | None = None) -> str:
        """The row's operation for the first argument, or for a value of the type `first`."""
        row = self.row
        scalar = (first or (self.args[0].type if self.args else types.VOID)).scalar
        if scalar.kind == types.FLOAT:
            return row.floating or row.operation
        if scalar is types.I1 and row.boolean:
            return row.boolean
        return row.unsigned if row.unsigned and self.args and self.is_unsigned(0) else row.operation


Importer = Callable[[RuleBuilder, CallSite], Value]
IMPORTERS: Final[dict[str, Importer]] = {}


def importer(name: str) -> Callable[[Importer], Importer]:
    """Register an importer under the name that rows give it."""

    def register(function: Importer) -> Importer:
        IMPORTERS[name] = function
        return function

    return register


def import_calls(module: Module, ctx: Context, callees: dict[Value, Callee]) -> None:
    """Replace each call of one of `callees`, and drop their declarations.

    A call that only needs another name is changed in place, so most functions are not rebuilt.
    """
    b = RuleBuilder(Legality(ctx))
    renamed: dict[tuple[Value, Type], ops.Op | None] = {}
    refused: set[Value] = set()  # a call that uses one of these gets no error of its own

    def replace(b: RuleBuilder, inst: Inst) -> Value | None:
        callee = callees.get(inst.args[0])
        try:
            return None if callee is None else _import_call(b, inst, callee)
        except Reject as error:
            if refused.isdisjoint(inst.args):
                ctx.error(error.message, error.line or inst.line)
            refused.add(inst)
            return None

    for fn in module.definitions() if callees else []:
        has_others = False
        for inst in fn.non_numeric():
            if inst.op is ops.CALL and inst.args[0] in callees:
                key = (inst.args[0], inst.elem)
                if key not in renamed:
                    renamed[key] = _same_operation(b, callees[inst.args[0]], inst.elem)
                op = renamed[key]
                if op is None:
                    has_others = True
                    continue
                inst.op, inst.args, inst.elem = op, inst.args[1:], types.VOID
                if not op.convergent:
                    inst.token = None
        if has_others:
            b.rewrite(fn, replace, {ops.CALL}, resolved=True)
    module.functions = [fn for fn in module.functions if fn not in callees]


def _same_operation(b: RuleBuilder, callee: Callee, called_as: Type) -> ops.Op | None:
    """The operation that a call is just as it stands, if it is one."""
    if len(callee.rows) != 1 or not callee.rows[0].only_renames or called_as.flag:
        return None
    op, given = ops.op(callee.rows[0].operation), (called_as.elem, *called_as.fields)
    row = operation(op.name)
    is_kept = [lowering.rule for lowering in row.lowerings(b.ctx)] == ["keep"]
    if op.family == ops.SPIRV or (op.early and not is_kept):
        return None
    found = signatures.match(row.signatures, given, size_type(b), False)
    return op if found is not None and found.types == given and not found.immediates else None


def _import_call(b: RuleBuilder, inst: Inst, callee: Callee) -> Value:
    if not callee.rows:
        from spvbackend.dialects.suggestions import unknown

        raise unknown(callee.name, inst.line)
    returned = _sret_type(inst)
    args = [_folded(arg) for arg in inst.args[1 if returned is None else 2 :]]
    call = CallSite(inst, callee, returned or inst.type, args)
    row = call.row
    if row.error:
        raise Reject(f"{callee.name} {row.error}")
    if row.signatures:
        wanted = fit(b, call, row.signatures, "it", call.type, call.args)
        call.args = [
            arg if arg.type.kind == types.POINTER else convert(b, arg, ty)
            for arg, ty in zip(call.args, wanted[1:], strict=True)
        ]
    if row.importer:
        if row.importer not in IMPORTERS:
            __import__(IMPORTER_MODULES[row.importer])
        value = IMPORTERS[row.importer](b, call)
    else:
        value = emit(b, call, call.operation(), call.type, *operands(call, call.args))
    if call.type is types.VOID:
        return GONE
    value = convert(b, value, call.type)
    if returned is None:
        return value
    b.store(value, inst.args[1])
    return GONE


def _folded(arg: Value) -> Value:
    """Numba writes a constant argument as a cast of a wider one."""
    if isinstance(arg, Inst) and arg.op.family == ops.CAST and isinstance(arg.args[0], ConstInt):
        from spvbackend.ir.fold import fold

        return fold(arg) or arg
    return arg


def _sret_type(inst: Inst) -> Type | None:
    """The type of a result that is returned through the first argument."""
    callee = inst.args[0]
    assert isinstance(callee, Function)
    if inst.type is not types.VOID or len(inst.args) < 2 or not callee.params:
        return None
    found = callee.params[0].attrs.get("sret")
    if found is None and inst.extra is not None and inst.extra.arg_attrs:
        found = inst.extra.arg_attrs[0].get("sret")
    return found if isinstance(found, Type) else None


def operands(call: CallSite, args: list[Value]) -> list[Operand]:
    """The operands that the row makes of the arguments."""
    if call.row.operands is None:
        return list(args)
    found: list[Operand] = []
    for word in call.row.operands:
        if word == "lanes":
            found.append(call.type.lanes)
        elif word.startswith("type:a"):
            found.append(undef(args[int(word[6:])].type))
        else:
            found.append(args[int(word[1:])] if word[0] == "a" else int(word))
    return found


def size_type(b: RuleBuilder) -> Type:
    return types.int_type(b.ctx.module.layout.pointer_bits)


def fit(
    b: RuleBuilder,
    call: CallSite,
    texts: tuple[str, ...],
    who: str,
    ty: Type,
    values: list[Value],
    spirv: bool = False,
) -> Types:
    """The types that the first signature that fits wants for the result and the values."""
    given = (ty, *[_declared_type(call, value) for value in values])
    found = signatures.match(texts, given, size_type(b), spirv)
    if found is None:
        raise call.mismatch(f"{who} is {signatures.explain(texts)}")
    for index in found.immediates:
        if not isinstance(values[index], ConstInt):
            raise call.mismatch(f"argument {index + 1} must be a constant")
    return found.types


def _declared_type(call: CallSite, value: Value) -> Type:
    """A value's type, with the pointee that the name mangles if it is an opaque pointer."""
    ty = value.type
    if ty.kind != types.POINTER or ty.elem is not types.VOID:
        return ty
    return types.pointer_type(ty.space, call.pointee(value) or types.VOID)


def convert(b: RuleBuilder, value: Value, wanted: Type) -> Value:
    """A value as the type that a signature wants for it."""
    ty = value.type
    if ty is wanted:
        return value
    if wanted.kind == types.POINTER:
        return b.bitcast(value, wanted)
    if ty.count != wanted.count:
        return b.splat(wanted, convert(b, value, wanted.scalar))
    if wanted.scalar is not types.I1:
        return b.resize(value, wanted, ty.scalar is types.I1 and ty.kind == types.VECTOR)
    if isinstance(value, ConstInt):
        return const_int(types.I1, int(value.value != 0))
    return b.icmp("ne", value, 0)


def emit(b: RuleBuilder, call: CallSite, name: str, ty: Type, *items: Operand) -> Value:
    """The operation that the call stands for, with its flags, attributes and decorations.

    The operands are checked and converted, and so is the result, which has the type `ty`.
    """
    op, values = ops.op(name), [operand(item) for item in items]
    is_spirv, texts = op.family == ops.SPIRV, operation(name).signatures
    if texts:
        who = "it" if call.callee.name.startswith(name) else name
        wanted = fit(b, call, texts, who, ty, values, is_spirv)
    else:
        wanted = (ty, *[_declared_type(call, value) for value in values])
    if is_spirv:
        from spvbackend.dialects.instructions import check_instruction

        wanted = check_instruction(b, call, name, wanted, values)
    elif call.saturated or call.rounding:
        raise call.mismatch("only a conversion rounds or saturates")
    args = [convert(b, value, wanted[at + 1]) for at, value in enumerate(values)]
    inst = b.make(op, wanted[0], args, call.flags)
    extra = call.inst.extra
    if not is_spirv and args == call.given:
        inst.extra = extra
    elif extra is not None and extra.metadata:
        inst.edit().metadata = dict(extra.metadata)
    if call.saturated:
        decorate(inst, "SaturatedConversion")
    if call.rounding and name not in _BETWEEN_INTEGERS:
        decorate(inst, "FPRoundingMode", call.rounding)
    value = b.insert(inst)
    return GONE if ty is types.VOID else convert(b, value, ty)
