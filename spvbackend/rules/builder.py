"""The builder that every rule and importer emits through."""

from __future__ import annotations

from collections.abc import Sequence

from spvbackend.diagnostics import Reject
from spvbackend.ir import budget, constants, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstFloat, ConstInt, ConstNull, Undef, const_int
from spvbackend.ir.ops import Op
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Function, Inst, Value
from spvbackend.operations.rows import applies, operation
from spvbackend.rules.legality import Legality
from spvbackend.rules.registry import Rule, named_rule


class Split(Value):
    """A value of an illegal type, as its parts. It is never left as an operand.

    A chain of insertions shares one list, which its last value holds. Each earlier one keeps only
    the part that the next replaced, and gets a list of its own if it is read again.
    """

    __slots__ = ("_next", "_parts", "_replaced", "_shared")

    def __init__(self, ty: Type, parts: list[Value]) -> None:
        super().__init__(ty)
        budget.spend_on_list(len(parts))
        self._parts = parts
        self._shared = True  # whether other code may hold the list
        self._next: Split | None = None
        self._replaced = 0

    @property
    def parts(self) -> list[Value]:
        self._own_list()
        self._shared = True
        return self._parts

    def part(self, index: int) -> Value:
        self._own_list()
        return self._parts[index]

    def with_part(self, index: int, part: Value) -> Split:
        self._own_list()
        result = Split(self.type, [])
        result._shared = False
        if self._shared:
            budget.spend_on_list(len(self._parts))
            result._parts = list(self._parts)
        else:
            result._parts = self._parts
            self._next, self._replaced, self._parts = result, index, [self._parts[index]]
        result._parts[index] = part
        return result

    def _own_list(self) -> None:
        if self._next is None:
            return
        earlier = []
        last = self
        while last._next is not None:
            earlier.append(last)
            last = last._next
        budget.spend_on_list(len(earlier) + len(last._parts))
        parts = list(last._parts)
        for each in reversed(earlier):
            parts[each._replaced] = each._parts[0]
        self._parts, self._next = parts, None


class RuleBuilder(Builder):
    """A builder that knows the target, for one module.

    It lowers an early operation as it is emitted. `legal` says which types may stay, and before
    legalization that is all of them. `legalize` is then offered every other new instruction.
    `outlined` are the functions that it has added to the module, and `phis` the current function's
    phis of illegal types, which are completed last. `sizes` are those of the compute entry points,
    once a rule has looked them up.
    """

    __slots__ = ("ctx", "legal", "legalize", "outlined", "phis", "sizes", "widths")

    def __init__(self, legal: Legality) -> None:
        super().__init__(Function("", types.function_type(types.VOID, ())), Block())
        self.ctx = legal.ctx
        self.legal = legal
        self.widths = legal.widths
        self.legalize: Rule | None = None
        self.outlined: dict[tuple[Op, Type, Rule], Function] = {}
        self.phis: list[Inst] = []
        self.sizes: dict[Function, tuple[int, ...] | None] = {}

    def rewrite(
        self, fn: Function, rule: Rule, only: set[Op] | None, resolved: bool = False
    ) -> None:
        """As `ir.rewrite.rewrite`, for a rule that emits through this builder."""

        def offer(place: Builder, inst: Inst) -> Value | None:
            self.block, self.line, self.token = place.block, place.line, place.token
            value = rule(self, inst)
            place.block = self.block
            return value

        self.fn = fn
        rewrite(fn, offer, only, resolved=resolved)

    def insert(self, inst: Inst) -> Value:
        value = self.lower_by_row(inst) if inst.op.early else None
        if value is None and self.legalize is not None:
            value = self.legalize(self, inst)
        return super().insert(inst) if value is None else value

    def keep(self, op: Op, ty: Type, args: list[Value]) -> Inst:
        """An instruction that no rule is to see."""
        inst = self.make(op, ty, args)
        self.block.insts.append(inst)
        return inst

    def lower_by_row(self, inst: Inst) -> Value | None:
        """Use the first lowering of the operation's row that applies.

        None means that the instruction stays, though it may have become one of SPIR-V's.
        """
        name = inst.op.name
        lowerings = operation(name).lowerings(self.ctx)
        for lowering in lowerings:
            if not applies(lowering, inst, self.ctx, self.widths):
                continue
            if lowering.error:
                raise Reject(f"{name} {lowering.error}")
            if lowering.rule:
                rule = named_rule(lowering.rule)
                return self.outline(inst, rule) if lowering.outlined else rule(self, inst)
            if lowering.instruction == name:
                return None
            op = inst.op = ops.op(lowering.instruction)
            if lowering.operands:
                inst.args = inst.args[: lowering.operands]
            inst.token = self.token if op.convergent else None
            return self.lower_by_row(inst) if op.early else None
        if inst.op.family == ops.SPIRV:
            return None
        if not lowerings or not inst.args:
            raise Reject(f"{name} has no meaning in SPIR-V")
        raise Reject(f"{name} is not supported on {inst.args[0].type.scalar}")

    def outline(self, inst: Inst, rule: Rule) -> Value:
        """Call a function whose body is `rule`'s expansion, once for each lane.

        The function goes at the end of the module, where the legalizer has yet to come.
        """
        if inst.args[0].type.kind == types.VECTOR:
            return self.by_lanes(inst)
        signature = types.function_type(inst.type, tuple(arg.type for arg in inst.args))
        fn = self.outlined.get((inst.op, signature, rule))
        if fn is None:
            suffix = ".".join(dict.fromkeys([str(ty) for ty in signature.fields]))
            name = f"spvbackend.{inst.op.name.removeprefix('llvm.').rpartition('/')[2]}.{suffix}"
            if not inst.type.is_aggregate and inst.type not in signature.fields:
                name += f".to.{inst.type}"
            self.ctx.remark(f"{inst.op.name} has no instruction here, and calls {name}", self.line)
            fn = self.outlined[inst.op, signature, rule] = self._new_function(name, signature)
            body = RuleBuilder(Legality(self.ctx))
            body.fn, body.line = fn, self.line
            body.widths, body.outlined = self.widths, self.outlined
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
        fn.attrs = {"strictfp": ""}  # a routine relies on each rounding, NaN and infinity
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
        if isinstance(x, Split):
            return x.part(index)
        if isinstance(x, Inst) and x.op is ops.CONSTRUCT:
            return x.args[index]
        return super().extract(x, index)

    def construct(self, ty: Type, members: Sequence[Value]) -> Value:
        if self.legal.allows(ty):
            return super().construct(ty, members)
        return Split(ty, list(members))

    def parts(self, x: Value) -> list[Value]:
        """The parts of a value of an illegal type. Nothing is emitted."""
        if isinstance(x, Split):
            return x.parts
        kinds = self.legal.parts(x.type)
        budget.spend_on_list(len(kinds), self.line)
        if isinstance(x, (ConstInt, ConstFloat)):
            bits = x.value if isinstance(x, ConstInt) else x.bits
            return [const_int(word, bits >> at * word.bits) for at, word in enumerate(kinds)]
        if isinstance(x, (ConstNull, Undef)) and x.type.kind in (types.INT, types.FLOAT):
            return [constants.zero(word) for word in kinds]
        members: list[Value] = []
        for index in range(len(kinds)):
            member = constants.member(x, index)
            if member is None:
                raise Reject(f"SPIR-V has no type for this value of type {x.type}")
            members.append(member)
        return members

    def with_part(self, x: Value, index: int, part: Value) -> Value:
        """A value of an illegal type with one part replaced. Nothing is emitted."""
        whole = x if isinstance(x, Split) else Split(x.type, self.parts(x))
        return whole.with_part(index, part)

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


def integer_like(ty: Type, bits: int) -> Type:
    """Integers of some width, in as many lanes as `ty` has."""
    return ty.with_scalar(types.int_type(bits))


def immediate(x: Value) -> int:
    """The value of an operand that the intrinsic's signature says is constant."""
    assert isinstance(x, constants.ConstInt)
    return x.value


def is_zero(x: Value) -> bool:
    return isinstance(x, ConstInt) and x.value == 0
