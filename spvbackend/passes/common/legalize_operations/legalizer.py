"""The builder that the legalizer's rules are given, and the values that it takes apart."""

from __future__ import annotations

from collections.abc import Sequence

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, types
from spvbackend.ir.constants import ConstFloat, ConstInt, ConstNull, Undef, const_int
from spvbackend.ir.ops import Op
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value
from spvbackend.passes.common.legalize_operations.legality import Legality
from spvbackend.rules.builder import Lowerer


class Split(Value):
    """A value of an illegal type, as its parts. It is never left as an operand."""

    __slots__ = ("parts",)

    def __init__(self, ty: Type, parts: list[Value]) -> None:
        super().__init__(ty)
        self.parts = parts


class Legalizer(Lowerer):
    """`phis` are the current function's phis of illegal types, which are completed last."""

    __slots__ = ("legal", "phis")

    def __init__(self, legal: Legality) -> None:
        super().__init__(legal.ctx)
        self.legal = legal
        self.widths = legal.widths
        self.phis: list[Inst] = []

    def keep(self, op: Op, ty: Type, args: list[Value]) -> Inst:
        """An instruction that no rule is to see."""
        inst = self.make(op, ty, args)
        self.block.insts.append(inst)
        return inst

    def parts(self, x: Value) -> list[Value]:
        """The parts of a value of an illegal type. Nothing is emitted."""
        if isinstance(x, Split):
            return x.parts
        kinds = self.legal.parts(x.type)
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

    def extract(self, x: Value, index: int) -> Value:
        return x.parts[index] if isinstance(x, Split) else super().extract(x, index)

    def construct(self, ty: Type, members: Sequence[Value]) -> Value:
        if self.legal.allows(ty):
            return super().construct(ty, members)
        return Split(ty, list(members))


def is_zero(x: Value) -> bool:
    return isinstance(x, ConstInt) and x.value == 0
