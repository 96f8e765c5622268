"""The instructions on numbers and composites."""

from __future__ import annotations

from spvbackend.builder import operations, types
from spvbackend.builder.emitter import instruction
from spvbackend.builder.operations import look_up, spelling
from spvbackend.builder.table import Table
from spvbackend.builder.types import Type, boolean, require, spell, u32
from spvbackend.builder.values import Operand, Value, constant


class Arithmetic(Table):
    def constant(self, ty: Type, number: int | float) -> Value:
        return Value(ty, constant(types.check_type(ty), number).text, None, self._body.scope)

    def builtin(self, name: str, dimension: int = 0) -> Value:
        """A u32 such as "global_id" in dimension 0, 1 or 2, or "lane"."""
        intrinsic = "llvm.spv." + look_up(operations.BUILTINS, name, "built-in")
        require(dimension in (0, 1, 2), f"the dimension is {dimension!r}, and must be 0, 1 or 2")
        if name in operations.IDS:
            return self._overloaded(u32, intrinsic, constant(u32, dimension))
        require(dimension == 0, f"'{name}' has no dimensions")
        return self._call(u32, intrinsic)

    @instruction
    def binary(self, operator: str, x: Operand, y: Operand) -> Value:
        """`+ - * / % << >> & | ^`. Integer division and remainder round toward zero."""
        left, right = self._body.alike(x, y)
        ty = left.type
        if ty.kind == "matrix":
            name = spelling(operations.OF_MATRICES, operator, "matrix operator", ty.members[0])
            return self.op("Op" + name, left, right)
        name = spelling(operations.BINARY, operator, "operator", ty)
        return self._emit(ty, f"{name} {left}, {right.text}")

    @instruction
    def compare(self, operator: str, x: Operand, y: Operand) -> Value:
        """`== != < <= > >=`. With a NaN only `!=` is true."""
        left, right = self._body.alike(x, y)
        name = spelling(operations.COMPARISONS, operator, "comparison", left.type)
        return self._emit(types.with_scalar(left.type, boolean), f"{name} {left}, {right.text}")

    @instruction
    def _operator(self, operator: str, x: Operand, y: Operand) -> Value:
        """An operator as Python means it. A scalar beside a vector stands in every lane."""
        if operator == "**" and type(y) is int and y >= 0:
            return self._power(self._body.operand(x), y)
        left, right = self._body.alike(self._spread(x, y), self._spread(y, x))
        kind = left.type.scalar.kind
        if operator in operations.COMPARISONS:
            return self.compare(operator, left, right)
        if operator == "**":
            return self.math("pow", left, right)
        if operator == "/":
            require(
                kind not in types.INTEGERS, "integers are divided with `//`, or as `f32(x) / ...`"
            )
        if operator == "//":
            require(kind in types.INTEGERS, "`//` is for integers; write `math('floor', x / y)`")
        result = self.binary(operator.replace("//", "/"), left, right)
        if operator not in ("//", "%") or kind == "unsigned":
            return result
        rest = result if operator == "%" else self.binary("%", left, right)
        differ = self.binary("^", self.compare("<", rest, 0), self.compare("<", right, 0))
        is_off = self.binary("&", self.compare("!=", rest, 0), differ)
        floored = self.binary("+", rest, right) if operator == "%" else self.binary("-", result, 1)
        return self.select(is_off, floored, result)

    def _spread(self, x: Operand, model: Operand) -> Operand:
        """`x` in every lane or element, if it is a scalar beside a vector or a matrix."""
        if not isinstance(model, Value) or model.type.kind not in ("vector", "matrix"):
            return x
        if isinstance(x, Value) and x.type != model.type.members[0]:
            return x
        if model.type.kind == "matrix":
            return self.construct(model.type, x)
        return self.construct(model.type, *[x] * model.type.size) if isinstance(x, Value) else x

    def _power(self, x: Value, exponent: int) -> Value:
        if exponent < 2:
            return x if exponent else constant(x.type, 1)
        half = self._power(x, exponent // 2)
        square = self.binary("*", half, half)
        return self.binary("*", square, x) if exponent % 2 else square

    @instruction
    def negate(self, x: Value) -> Value:
        """The negative of a number, or the opposite of a Boolean."""
        kind = self._body.operand(x).type.scalar.kind
        if kind == "matrix":
            return self.op("OpFNegate" if x.type.members[0].kind == "float" else "OpSNegate", x)
        if kind == "float":
            return self._emit(x.type, f"fneg {x}")
        return self.binary("^", x, True) if kind == "boolean" else self.binary("-", 0, x)

    @instruction
    def select(self, condition: Value, x: Operand, y: Operand) -> Value:
        left, right = self._body.alike(x, y)
        is_mask = self._body.operand(condition).type.kind == "vector"
        self._body.operand(condition, types.with_scalar(left.type, boolean) if is_mask else boolean)
        return self._emit(left.type, f"select {condition}, {left}, {right}")

    @instruction
    def convert(self, x: Value, ty: Type) -> Value:
        """The same number in another type. A float is rounded toward zero to an integer."""
        source, result = self._body.operand(x).type.scalar, types.check_type(ty).scalar
        if source.kind == result.kind == "matrix" and source.numbers == result.numbers:
            return self._convert_matrix(x, ty)
        fits = source.kind in types.SCALARS and result.kind in types.SCALARS
        require(fits and types.with_scalar(x.type, result) == ty, f"{x.type!r} cannot be {ty!r}")
        if result == boolean:
            return x if source == boolean else self.compare("!=", x, 0)
        cast = operations.CONVERSIONS.get((source.kind, result.kind))
        if cast is None and source.size == result.size:
            return Value(ty, x.text, x.owner, self._body.scope)
        if cast is None:
            wider = {"float": "fpext", "signed": "sext"}.get(source.kind, "zext")
            narrower = "fptrunc" if source.kind == "float" else "trunc"
            cast = wider if result.size > source.size else narrower
        return self._emit(ty, f"{cast} {x} to {spell(ty)}")

    def _convert_matrix(self, x: Value, ty: Type) -> Value:
        if spell(x.type) == spell(ty):
            return Value(ty, x.text, x.owner, self._body.scope)
        source, result = (each.members[0].kind[0].upper() for each in (x.type, ty))
        is_resized = (source == "F") == (result == "F")
        name = f"Op{source}Convert" if is_resized else f"OpConvert{source}To{result}"
        return self.op(name, x, type=ty)

    @instruction
    def bitcast(self, x: Value, ty: Type) -> Value:
        """The same bits in another type."""
        bits = _bits(self._body.operand(x).type)
        require(0 < bits == _bits(types.check_type(ty)), f"{x.type!r} is not as wide as {ty!r}")
        return self._emit(ty, f"bitcast {x} to {spell(ty)}")

    @instruction
    def construct(self, ty: Type, *members: Operand) -> Value:
        """A vector, array or struct from its members, or a matrix from its one element."""
        kind = types.check_type(ty).kind
        require(kind in ("vector", "array", "struct", "matrix"), f"{ty!r} has no members")
        count = ty.size or len(ty.members)
        require(len(members) == count, f"{ty!r} has {count} members, not {len(members)}")
        if kind == "matrix":
            element = self._body.operand(members[0], ty.members[0])
            return self._call(ty, "__spirv_CompositeConstruct", element)
        whole = Value(ty, "poison")
        for index, value in enumerate(members):
            whole = self.insert(whole, index, value)
        return whole

    @instruction
    def extract(self, x: Value, index: Value | int) -> Value:
        member, position = self._member(x, index)
        name = "extractelement" if x.type.kind == "vector" else "extractvalue"
        return self._emit(member, f"{name} {x}, {position}")

    @instruction
    def insert(self, x: Value, index: Value | int, member: Operand) -> Value:
        """`x` with one member replaced."""
        ty, position = self._member(x, index)
        name = "insertelement" if x.type.kind == "vector" else "insertvalue"
        return self._emit(x.type, f"{name} {x}, {self._body.operand(member, ty)}, {position}")

    def _member(self, x: Value, index: Value | int) -> tuple[Type, str]:
        """A member's type, and its index as an operand."""
        ty = self._body.operand(x).type
        if not isinstance(index, Value):
            return types.member(ty, index), "i32 " * (ty.kind == "vector") + str(index)
        require(ty.kind == "vector", f"to index {ty!r} by a value, keep it in a variable")
        kind = self._body.operand(index).type.kind
        require(kind in types.INTEGERS, f"an index is an integer, not {index.type!r}")
        return ty.scalar, str(index)


def _bits(ty: Type) -> int:
    lanes = ty.size if ty.kind == "vector" else 1
    return ty.scalar.size * lanes if ty.scalar.kind in types.NUMBERS else 0
