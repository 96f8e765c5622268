"""The builder that rules are given."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from spvbackend.context import Context
from spvbackend.ir import constants, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.ops import Op
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Function, Inst, Value

STANDARD_WIDTHS: Final = frozenset((8, 16, 32, 64))


class Lowerer(Builder):
    """A builder that knows the environment, for one module.

    `widths` are those of the integers that every SPIR-V instruction may be given. `emulations` are
    the functions added to the module so far.
    """

    __slots__ = ("ctx", "emulations", "widths")

    def __init__(self, ctx: Context) -> None:
        super().__init__(Function("", types.function_type(types.VOID, ())), Block())
        self.ctx = ctx
        self.widths: frozenset[int] = STANDARD_WIDTHS
        self.emulations: dict[tuple[Op, Type], Function] = {}

    def rewrite(
        self, fn: Function, rule: Callable[[Inst], Value | None], only: set[Op] | None
    ) -> None:
        """As `ir.rewrite.rewrite`, for a rule that emits through this builder."""

        def offer(place: Builder, inst: Inst) -> Value | None:
            self.block, self.line, self.token = place.block, place.line, place.token
            value = rule(inst)
            place.block = self.block
            return value

        self.fn = fn
        rewrite(fn, offer, only)

    def emulate(self, inst: Inst, rule: Rule) -> Value:
        """Call a function whose body is `rule`'s expansion, once for each lane.

        The function goes at the end of the module, where the legalizer has yet to come.
        """
        if inst.args[0].type.kind == types.VECTOR:
            return self.by_lanes(inst)
        signature = types.function_type(inst.type, tuple(arg.type for arg in inst.args))
        fn = self.emulations.get((inst.op, signature))
        if fn is None:
            suffix = ".".join(dict.fromkeys([str(ty) for ty in signature.fields]))
            name = f"spvbackend.{inst.op.name.removeprefix('llvm.')}.{suffix}"
            if not inst.type.is_aggregate and inst.type not in signature.fields:
                name += f".to.{inst.type}"
            self.ctx.remark(f"{inst.op.name} has no instruction here, and calls {name}", self.line)
            fn = self.emulations[inst.op, signature] = self._new_function(name, signature)
            body = Lowerer(self.ctx)
            body.fn, body.line = fn, self.line
            body.widths, body.emulations = self.widths, self.emulations
            body.begin(Block())
            result = rule(body, body.make(inst.op, inst.type, list(fn.params)))
            assert result is not None
            body.ret(result)
        call = self.make(ops.CALL, inst.type, [fn, *inst.args])
        call.elem = signature
        return self.insert(call)

    def _new_function(self, name: str, signature: Type) -> Function:
        module = self.ctx.module
        taken = {fn.name for fn in module.functions} | {item.name for item in module.variables}
        while name in taken:
            name += "_"
        fn = Function(name, signature, linkage="internal", line=self.line)
        fn.convention = "" if self.ctx.target.vulkan else "spir_func"
        module.functions.append(fn)
        return fn

    def like(self, inst: Inst, ty: Type, args: list[Value]) -> Value:
        """The same operation, with its flags and decorations, on other operands."""
        other = inst.copy()
        other.type, other.args, other.name = ty, args, ""
        return self.insert(other)

    def by_lanes(self, inst: Inst) -> Value:
        """f(x, y) = <f(x[0], y[0]), f(x[1], y[1]), ...>, and so for each member of a pair."""
        ty = inst.type
        paired = ty.kind == types.STRUCT
        scalar = types.struct_type(tuple(f.scalar for f in ty.fields)) if paired else ty.scalar
        lanes = [
            self.like(inst, scalar, [self.lane(arg, index) for arg in inst.args])
            for index in range(ty.fields[0].count if paired else ty.count)
        ]
        if not paired:
            return self.construct(ty, lanes)
        members = [
            self.construct(field, [self.extract(lane, index) for lane in lanes])
            for index, field in enumerate(ty.fields)
        ]
        return self.construct(ty, members)

    def extract(self, x: Value, index: int) -> Value:
        if isinstance(x, Inst) and x.op is ops.CONSTRUCT:
            return x.args[index]
        return super().extract(x, index)

    def lane(self, x: Value, index: int) -> Value:
        """A lane of a vector. A scalar stands in every lane."""
        return self.extract(x, index) if x.type.kind == types.VECTOR else x

    def members(self, x: Value) -> list[Value]:
        return [self.extract(x, index) for index in range(x.type.length)]

    def apply(self, name: str, x: Value, *others: Value | int | float, flags: int = 0) -> Value:
        """The intrinsic `llvm.<name>`, whose result has the type of `x`."""
        args = [y if isinstance(y, Value) else constants.const(x.type, y) for y in others]
        return self.intrinsic("llvm." + name, x.type, x, *args, flags=flags)

    def choose(self, condition: Value, ty: Type, x: int | float, y: Value | int | float) -> Value:
        """A select whose first choice is a number."""
        return self.select(condition, constants.const(ty, x), y)

    def neg(self, x: Value) -> Value:
        return self.sub(constants.zero(x.type), x)

    def fneg(self, x: Value) -> Value:
        return self.emit(ops.FNEG, x.type, [x])

    def is_negative(self, x: Value) -> Value:
        return self.icmp("slt", x, 0)

    def bits_of(self, x: Value) -> Value:
        """A float's bits, as an integer of its width."""
        return self.bitcast(x, integer_like(x.type, x.type.scalar.bits))


Rule = Callable[[Lowerer, Inst], Value | None]


def integer_like(ty: Type, bits: int) -> Type:
    """Integers of some width, in as many lanes as `ty` has."""
    return ty.with_scalar(types.int_type(bits))


def immediate(x: Value) -> int:
    """The value of an operand that the intrinsic's signature says is constant."""
    assert isinstance(x, constants.ConstInt)
    return x.value
