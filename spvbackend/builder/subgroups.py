"""The instructions by which a subgroup works together: votes, shuffles, scans and matrices."""

from __future__ import annotations

from spvbackend.builder import operations, types
from spvbackend.builder.emitter import instruction
from spvbackend.builder.memory import Memory, pointee
from spvbackend.builder.operations import look_up, spelling
from spvbackend.builder.table import enumerant
from spvbackend.builder.types import Type, boolean, require, u32, void
from spvbackend.builder.values import Operand, Value, constant


class Subgroups(Memory):
    def _across(self, name: str, *operands: Operand | str) -> Value:
        return self.op("OpGroupNonUniform" + name, "Subgroup", *operands)

    def _combine(self, operator: str, how: str, x: Value) -> Value:
        name = spelling(operations.REDUCTIONS, operator, "reduction", self._body.operand(x).type)
        return self._across(name, how, x)

    @instruction
    def reduce(self, operator: str, x: Value) -> Value:
        """`+ * & | ^`, "min" or "max" of the active lanes' values."""
        return self._combine(operator, "Reduce", x)

    @instruction
    def scan(self, operator: str, x: Value, *, inclusive: bool = True) -> Value:
        """As `reduce`, over the lanes up to this one."""
        return self._combine(operator, "InclusiveScan" if inclusive else "ExclusiveScan", x)

    @instruction
    def shuffle(self, x: Value, lane: Operand, how: str = "lane") -> Value:
        """Another lane's value: that "lane", or this one's with `lane` "xor", "up" or "down"."""
        name = look_up(operations.SHUFFLES, how, "shuffle")
        return self._across(name, self._body.operand(x), self._body.operand(lane, u32))

    @instruction
    def vote(self, question: str, x: Value) -> Value:
        """Whether `x` is true in "all" or "any" of the active lanes, or is "equal" in them."""
        name = look_up(operations.VOTES, question, "vote")
        return self._across(name, self._body.operand(x, None if question == "equal" else boolean))

    @instruction
    def ballot(self, condition: Value) -> Value:
        """Four u32 with a bit for each active lane in which the condition holds."""
        return self._across("Ballot", self._body.operand(condition, boolean))

    def elect(self) -> Value:
        """True in the first active lane."""
        return self._across("Elect")

    @instruction
    def load_matrix(
        self, ty: Type, address: Value, stride: Operand, *, column_major: bool = False
    ) -> Value:
        """A matrix whose first element is at `address`. The stride counts elements."""
        layout = self._layout(types.check_type(ty), address, stride, column_major)
        return self._call(ty, "__spirv_CooperativeMatrixLoadKHR", address, *layout)

    @instruction
    def store_matrix(
        self, address: Value, x: Value, stride: Operand, *, column_major: bool = False
    ) -> None:
        layout = self._layout(self._body.operand(x).type, address, stride, column_major)
        self._written(address)
        self._call(void, "__spirv_CooperativeMatrixStoreKHR", address, x, *layout)

    def _layout(self, ty: Type, address: Value, stride: Operand, by_columns: bool) -> list[Value]:
        require(ty.kind == "matrix", f"expected a matrix, but got {ty!r}")
        held = pointee(self._body.operand(address))
        require(held == ty.members[0], f"{ty!r} is not kept in memory that holds {held!r}")
        name = "ColumnMajorKHR" if by_columns else "RowMajorKHR"
        layout = constant(u32, enumerant("CooperativeMatrixLayout", name))
        return [layout, self._body.operand(stride, u32)]

    @instruction
    def multiply_add(self, a: Value, b: Value, c: Value) -> Value:
        """The matrix product of `a` and `b`, plus `c`."""
        given = [self._body.operand(x).type for x in (a, b, c, c)]
        require(all(ty.kind == "matrix" for ty in given), "`multiply_add` takes three matrices")
        signs = sum(1 << bit for bit, ty in enumerate(given) if ty.members[0].kind == "signed")
        mask = [constant(u32, signs)] if signs else []
        return self._call(c.type, "__spirv_CooperativeMatrixMulAddKHR", a, b, c, *mask)
