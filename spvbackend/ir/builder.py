"""Appending instructions, and the control flow between them, to a function."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from spvbackend.diagnostics import Reject
from spvbackend.ir import budget, constants, ops, types
from spvbackend.ir.annotations import Operand, operand
from spvbackend.ir.constants import ConstAggregate, ConstInt, const, i32
from spvbackend.ir.ops import Op
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Constant, Function, Inst, Value


class Builder:
    """Appends to `block`. New instructions take `line`, and convergent ones `token`.

    With `lower` set, each new instruction other than a phi or a terminator is offered to it, and
    what it returns stands for the instruction. So a rule may use operations that have rules.
    Where a method takes `Value | int | float`, a number means that constant, in every lane.
    Each instruction that is made is paid for from the compilation's `budget`.
    """

    __slots__ = ("_known", "block", "budget", "fn", "line", "lower", "token")

    def __init__(self, fn: Function, block: Block, line: int = 0) -> None:
        self.fn = fn
        self.block = block
        self.line = line
        self.budget = budget.current()
        self._known: dict[tuple[object, ...], Value] = {}
        self.token: Value | None = None
        self.lower: Callable[[Builder, Inst], Value | None] | None = None

    def insert(self, inst: Inst) -> Value:
        if self.lower is not None:
            lowered = self.lower(self, inst)
            if lowered is not None:
                return lowered
        self.block.insts.append(inst)
        return inst

    def make(self, op: Op, ty: Type, args: list[Value], flags: int = 0) -> Inst:
        """An instruction to be completed and then given to `insert`."""
        self.budget.spend(1 + len(args) // budget.LIST_ITEMS, self.line)
        inst = Inst(op, ty, args, self.line, flags)
        if op.convergent:
            inst.token = self.token
        return inst

    def emit(self, op: Op, ty: Type, args: list[Value], flags: int = 0) -> Value:
        return self.insert(self.make(op, ty, args, flags))

    def once(self, op: Op, ty: Type, *args: Value) -> Value:
        """A pure operation, unless this has made the same in the block before."""
        key = (self.block, op, ty, args)
        found = self._known.get(key)
        if found is None:
            found = self._known[key] = self.emit(op, ty, list(args))
        return found

    def spv(self, name: str, ty: Type, *operands: Operand, flags: int = 0) -> Value:
        """A SPIR-V instruction, such as "OpImageRead" or "GLSL.std.450/Sqrt".

        The operands are those of the grammar after the result, in its order. The grammar says which
        are literals; give them as constants or integers, and enumerants as numbers or by name.
        Where the operand is an id, an integer is an i32. For a type, give `undef` of that type.
        """
        return self.emit(ops.op(name), ty, [operand(item) for item in operands], flags)

    def intrinsic(self, name: str, ty: Type, *args: Value, flags: int = 0) -> Value:
        """An intrinsic by its name without a suffix, such as "llvm.fabs"."""
        return self.emit(ops.op(name), ty, list(args), flags)

    # Arithmetic

    def binary(self, op: Op, x: Value, y: Value | int | float, flags: int = 0) -> Value:
        return self.emit(op, x.type, [x, _like(x, y)], flags)

    def add(self, x: Value, y: Value | int) -> Value:
        return self.binary(ops.ADD, x, y)

    def sub(self, x: Value, y: Value | int) -> Value:
        return self.binary(ops.SUB, x, y)

    def mul(self, x: Value, y: Value | int) -> Value:
        return self.binary(ops.MUL, x, y)

    def and_(self, x: Value, y: Value | int) -> Value:
        return self.binary(ops.AND, x, y)

    def or_(self, x: Value, y: Value | int) -> Value:
        return self.binary(ops.OR, x, y)

    def xor(self, x: Value, y: Value | int) -> Value:
        return self.binary(ops.XOR, x, y)

    def shl(self, x: Value, y: Value | int) -> Value:
        return self.binary(ops.SHL, x, y)

    def lshr(self, x: Value, y: Value | int) -> Value:
        return self.binary(ops.LSHR, x, y)

    def ashr(self, x: Value, y: Value | int) -> Value:
        return self.binary(ops.ASHR, x, y)

    def fadd(self, x: Value, y: Value | float, flags: int = 0) -> Value:
        return self.binary(ops.FADD, x, y, flags)

    def fsub(self, x: Value, y: Value | float, flags: int = 0) -> Value:
        return self.binary(ops.FSUB, x, y, flags)

    def fmul(self, x: Value, y: Value | float, flags: int = 0) -> Value:
        return self.binary(ops.FMUL, x, y, flags)

    def fdiv(self, x: Value, y: Value | float, flags: int = 0) -> Value:
        return self.binary(ops.FDIV, x, y, flags)

    def not_(self, x: Value) -> Value:
        return self.xor(x, -1)

    def icmp(self, predicate: str, x: Value, y: Value | int) -> Value:
        return self.emit(ops.ICMPS[predicate], x.type.with_scalar(types.I1), [x, _like(x, y)])

    def fcmp(self, predicate: str, x: Value, y: Value | float) -> Value:
        return self.emit(ops.FCMPS[predicate], x.type.with_scalar(types.I1), [x, _like(x, y)])

    def select(self, condition: Value, x: Value, y: Value | int | float) -> Value:
        return self.emit(ops.SELECT, x.type, [condition, x, _like(x, y)])

    def cast(self, op: Op, x: Value, ty: Type) -> Value:
        """A cast, or `x` if it has the type already."""
        return x if x.type is ty else self.emit(op, ty, [x])

    def bitcast(self, x: Value, ty: Type) -> Value:
        return self.cast(ops.BITCAST, x, ty)

    def resize(self, x: Value, ty: Type, signed: bool = False) -> Value:
        """An integer, truncated or extended to `ty`."""
        if isinstance(x, ConstInt):
            return constants.const_int(ty, x.signed if signed else x.value)
        if ty.scalar.bits < x.type.scalar.bits:
            return self.cast(ops.TRUNC, x, ty)
        return self.cast(ops.SEXT if signed else ops.ZEXT, x, ty)

    def convert(self, x: Value, scalar: Type, signed: bool = False) -> Value:
        """A number as one of the same kind and another width, in each lane."""
        ty = x.type.with_scalar(scalar)
        if scalar.kind == types.INT:
            return self.resize(x, ty, signed)
        if x.type.scalar.bits == scalar.bits and x.type is not ty:
            x = self.cast(ops.FPEXT, x, ty.with_scalar(types.F32))
        return self.cast(ops.FPEXT if x.type.scalar.bits < scalar.bits else ops.FPTRUNC, x, ty)

    # Vectors and aggregates

    def extract(self, x: Value, index: int) -> Value:
        """A member of a vector, array or struct."""
        known = constants.member(x, index)
        if known is not None:
            return known
        op = ops.EXTRACTELEMENT if x.type.kind == types.VECTOR else ops.EXTRACTVALUE
        return self.emit(op, x.type.member(index), [x, i32(index)])

    def replace_member(self, x: Value, index: int, member: Value) -> Value:
        op = ops.INSERTELEMENT if x.type.kind == types.VECTOR else ops.INSERTVALUE
        return self.emit(op, x.type, [x, member, i32(index)])

    def construct(self, ty: Type, members: Sequence[Value]) -> Value:
        """A vector, array or struct, from one value for each member."""
        known = [member for member in members if isinstance(member, Constant)]
        if len(known) == len(members):
            budget.spend_on_list(len(known), self.line)
            return ConstAggregate(ty, known)
        return self.emit(ops.CONSTRUCT, ty, list(members))

    def splat(self, ty: Type, x: Value) -> Value:
        return x if x.type is ty else self.construct(ty, [x] * ty.count)

    def shuffle(self, x: Value, y: Value, lanes: Sequence[int]) -> Value:
        budget.spend_on_list(len(lanes), self.line)
        picks = [constants.undef(types.I32) if lane < 0 else i32(lane) for lane in lanes]
        mask = ConstAggregate(types.vector_type(types.I32, len(lanes)), picks)
        ty = types.vector_type(x.type.elem, len(lanes))
        return self.emit(ops.SHUFFLEVECTOR, ty, [x, y, mask])

    # Memory and calls

    def load(self, ty: Type, pointer: Value, align: int = 0, flags: int = 0) -> Value:
        inst = self.make(ops.LOAD, ty, [pointer], flags)
        inst.align = align
        return self.insert(inst)

    def store(self, value: Value, pointer: Value, align: int = 0, flags: int = 0) -> Value:
        inst = self.make(ops.STORE, types.VOID, [value, pointer], flags)
        inst.align = align
        return self.insert(inst)

    def gep(self, source: Type, base: Value, *indices: Value | int, flags: int = 0) -> Value:
        inst = self.make(ops.GEP, base.type, [base, *[operand(index) for index in indices]], flags)
        inst.elem = source
        return self.insert(inst)

    def alloca(self, ty: Type) -> Inst:
        """A variable, at the start of the function."""
        inst = self.make(ops.ALLOCA, types.PTR, [])
        inst.elem = ty
        self.fn.blocks[0].insts.insert(0, inst)
        return inst

    def typed(self, pointer: Value, pointee: Type) -> Value:
        """The pointer as one to `pointee`, which is how a SPIR-V instruction must be given it.

        Type deduction drops the cast where it can; memory legalization makes it an access chain.
        """
        return self.bitcast(pointer, types.pointer_type(pointer.type.space, pointee))

    def call(self, callee: Function, *args: Value) -> Value:
        inst = self.make(ops.CALL, callee.result_type, [callee, *args])
        inst.elem = callee.value_type
        return self.insert(inst)

    # Control flow

    def begin(self, block: Block) -> None:
        """Put a new block at the end of the function, and go on in it."""
        self.fn.blocks.append(block)
        self.block = block

    def _append(self, op: Op, ty: Type, args: list[Value], blocks: list[Block]) -> Inst:
        self.budget.spend(1 + len(args) // budget.LIST_ITEMS, self.line)
        inst = Inst(op, ty, args, self.line)
        inst.blocks = blocks
        self.block.insts.append(inst)
        return inst

    def phi(self, ty: Type, incoming: Sequence[tuple[Value, Block]] = ()) -> Inst:
        values = [value for value, _ in incoming]
        return self._append(ops.PHI, ty, values, [block for _, block in incoming])

    def jump(self, target: Block) -> Inst:
        return self._append(ops.BR, types.VOID, [], [target])

    def branch(self, condition: Value, if_true: Block, if_false: Block) -> Inst:
        return self._append(ops.BR, types.VOID, [condition], [if_true, if_false])

    def switch(self, x: Value, default: Block, cases: Sequence[tuple[Value, Block]]) -> Inst:
        args = [x, *[value for value, _ in cases]]
        return self._append(ops.SWITCH, types.VOID, args, [default, *[to for _, to in cases]])

    def ret(self, *value: Value) -> Inst:
        return self._append(ops.RET, types.VOID, list(value), [])

    def unreachable(self) -> Inst:
        return self._append(ops.UNREACHABLE, types.VOID, [], [])

    def if_else(
        self, condition: Value, then: Callable[[], list[Value]], other: Callable[[], list[Value]]
    ) -> list[Value]:
        """Emit both arms, and join the values that they return."""
        first, second, join = Block(), Block(), Block()
        self.branch(condition, first, second)
        arms = []
        for block, body in ((first, then), (second, other)):
            self.begin(block)
            values = body()
            arms.append([(value, self.block) for value in values])
            self.jump(join)
        self.begin(join)
        return [self.phi(x[0].type, (x, y)) for x, y in zip(arms[0], arms[1], strict=True)]

    def loop(
        self,
        initial: list[Value],
        go_on: Callable[[list[Value]], Value],
        step: Callable[[list[Value]], list[Value]],
    ) -> list[Value]:
        """`state = initial; while go_on(state): state = step(state)`, giving the last state."""
        before, header, body, after = self.block, Block(), Block(), Block()
        self.jump(header)
        self.begin(header)
        phis = [self.phi(value.type, [(value, before)]) for value in initial]
        state: list[Value] = list(phis)
        self.branch(go_on(state), body, after)
        self.begin(body)
        for phi, value in zip(phis, step(state), strict=True):
            phi.args.append(value)
            phi.blocks.append(self.block)
        self.jump(header)
        self.begin(after)
        return state


def _like(model: Value, x: Value | int | float) -> Value:
    return x if isinstance(x, Value) else const(model.type, x)


def halves_of_a_word(ty: Type) -> Type:
    """The vector through which a 16-bit float is cast to or from an i32."""
    if ty.bits != 16:
        raise Reject(f"'{ty.name}' cannot be packed into words here; use an integer of its size")
    return types.vector_type(ty, 2)
