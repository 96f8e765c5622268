"""The bytes with which the host fills a buffer of program-scope variables."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import ops
from spvbackend.ir.constants import ConstAggregate, ConstExpr, ConstFloat, ConstInt
from spvbackend.ir.fold import constant_offset
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.values import Constant, Global, Inst, Variable
from spvbackend.light_typing import Final

_MOST_DATA: Final = 1 << 26
_CASTS: Final = (
    ops.BITCAST,
    ops.ADDRSPACECAST,
    ops.PTRTOINT,
    ops.PTRTOADDR,
    ops.INTTOPTR,
    ops.TRUNC,
)


class InitialData:
    """`addresses` are those of the variables, as the memory pass writes a pointer in memory."""

    __slots__ = ("addresses", "layout")

    def __init__(self, layout: DataLayout, addresses: dict[Global, int]) -> None:
        self.layout = layout
        self.addresses = addresses

    def append(self, data: bytearray, variable: Variable, start: int) -> None:
        """Zeros at the end of `data` are left out, since a large array is mostly of them."""
        assert variable.initializer is not None
        pending = [(start, variable.initializer)]
        while pending:
            offset, constant = pending.pop()
            ty = constant.type
            if ty.is_aggregate and isinstance(constant, ConstAggregate):
                members = list(enumerate(constant.members))[::-1]
                pending += [(offset + self.layout.offset(ty, index), it) for index, it in members]
            elif bits := self._bits(constant, variable):
                if offset > _MOST_DATA:
                    message = f"'{variable.name}' has data beyond the first {_MOST_DATA >> 20} MiB"
                    raise Reject(message + " of its buffer; let the host fill it", variable.line)
                size = self.layout.store_size(ty)
                data += bytes(offset - len(data)) + bits.to_bytes(size, "little")

    def _bits(self, constant: Constant, variable: Variable) -> int:
        if isinstance(constant, ConstInt):
            return constant.value
        if isinstance(constant, ConstFloat):
            return constant.bits
        if isinstance(constant, ConstAggregate):
            width = self.layout.bits(constant.type.elem)
            lanes = [self._bits(lane, variable) for lane in constant.members]
            return sum([lane << width * index for index, lane in enumerate(lanes)])
        if isinstance(constant, ConstExpr):
            return self._evaluate(constant, variable) % (1 << self.layout.bits(constant.type))
        if not isinstance(constant, Global):
            return 0
        if constant not in self.addresses or self.layout.pointer_bits != 64:
            raise Reject(
                f"the initializer of '{variable.name}' cannot hold the address of "
                f"'{constant.name}': in a buffer that takes 64 bits, and global or constant memory",
                variable.line,
            )
        return self.addresses[constant]

    def _evaluate(self, expression: ConstExpr, variable: Variable) -> int:
        op, first = expression.op, self._bits(expression.args[0], variable)
        if not expression.type.count:
            if op in _CASTS:
                return first
            if op is ops.ADD or op is ops.SUB:
                second = self._bits(expression.args[1], variable)
                return first + second if op is ops.ADD else first - second
            if op is ops.GEP:
                gep = Inst(op, expression.type, [*expression.args])
                gep.elem = expression.elem
                step = constant_offset(self.layout, gep)
                if step is not None:
                    return first + step
        message = f"the initializer of '{variable.name}' cannot hold this constant '{op.name}'"
        raise Reject(message, variable.line)
