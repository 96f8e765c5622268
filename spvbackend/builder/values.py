"""Values, and Python's operators on them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any

from spvbackend.builder import types
from spvbackend.builder.types import BuilderError, Type, require, spell
from spvbackend.ir import types as ir
from spvbackend.ir.constants import ConstFloat, float_bits

if TYPE_CHECKING:
    from spvbackend.builder.body import Scope
    from spvbackend.builder.function import Function
    from spvbackend.builder.instructions import Instructions

# The function of the innermost `with`. It takes the operators whose operands are of no function.
OPEN_FUNCTION: ContextVar[Function | None] = ContextVar("OPEN_FUNCTION", default=None)


def _operator(symbol: str, reflected: bool = False) -> Callable[[Value, Operand], Value]:
    def apply(self: Value, other: Operand) -> Any:
        if not isinstance(other, Value | Real):
            return NotImplemented
        x, y = (other, self) if reflected else (self, other)
        return function_of(x, y)._operator(symbol, x, y)

    return apply


def _update(symbol: str) -> Callable[[Value, Operand], Any]:
    def apply(self: Value, other: Operand) -> Value:
        b = function_of(self, other)
        if isinstance(self, Variable):
            self.set(b._operator(symbol, self, other))
            return self
        scope = b._body.scope
        if scope is not None and self.scope is not scope:
            raise BuilderError(
                f"`{symbol}=` cannot change a value from outside the `with` block at {scope.site}; "
                "make it a variable, as in `x = function.var(f32(0))`"
            )
        return b._operator(symbol, self, other)

    return apply


class Value:
    """An operand, of some `type`. `owner` is the function or module that may use it."""

    __array_ufunc__ = None  # so that a NumPy scalar on the left leaves the operator to us

    def __init__(
        self, ty: Type, text: str, owner: object = None, scope: Scope | None = None
    ) -> None:
        self.type = ty
        self.text = text
        self.owner = owner
        self.scope = scope

    def _use(self, b: Instructions) -> Value:
        """The value of the IR that this stands for at the end of a block."""
        return self

    def __str__(self) -> str:
        return f"{spell(self.type)} {self.text}"

    def __repr__(self) -> str:
        return f"<{self.type!r} {self.text}>"

    def __bool__(self) -> bool:
        raise BuilderError(
            f"{self!r} is not known until the kernel runs, so Python cannot test it. Write\n"
            "  for `if`:               `with function.if_(x):` or `function.select(x, a, b)`\n"
            "  for `while`:            `with function.while_(lambda: x):`\n"
            "  for `and`, `or`, `not`: `(a < b) & (b < c)`, `|` and `~`\n"
            '  for `min` and `max`:    `function.math("min", a, b)`'
        )

    def __index__(self) -> int:
        raise BuilderError(
            f"{self!r} is not known until the kernel runs, so it is no Python number. Write\n"
            "  for `range`:           `with function.range(n) as i:`\n"
            "  for `int` and `float`: `i32(x)` and `f32(x)`\n"
            '  for `math.sqrt`:       `function.math("sqrt", x)`\n'
            "  for a list's element:  `function.var(array(f32, 2)(a, b))[i]`"
        )

    def __hash__(self) -> int:
        return id(self)

    __add__, __radd__ = _operator("+"), _operator("+", True)
    __sub__, __rsub__ = _operator("-"), _operator("-", True)
    __mul__, __rmul__ = _operator("*"), _operator("*", True)
    __truediv__, __rtruediv__ = _operator("/"), _operator("/", True)
    __floordiv__, __rfloordiv__ = _operator("//"), _operator("//", True)
    __mod__, __rmod__ = _operator("%"), _operator("%", True)
    __pow__, __rpow__ = _operator("**"), _operator("**", True)
    __lshift__, __rlshift__ = _operator("<<"), _operator("<<", True)
    __rshift__, __rrshift__ = _operator(">>"), _operator(">>", True)
    __and__, __rand__ = _operator("&"), _operator("&", True)
    __or__, __ror__ = _operator("|"), _operator("|", True)
    __xor__, __rxor__ = _operator("^"), _operator("^", True)
    __lt__, __le__, __gt__, __ge__ = (
        _operator("<"),
        _operator("<="),
        _operator(">"),
        _operator(">="),
    )
    __eq__, __ne__ = _operator("=="), _operator("!=")  # type: ignore[assignment]
    __iadd__, __isub__, __imul__ = _update("+"), _update("-"), _update("*")
    __itruediv__, __ifloordiv__, __imod__ = _update("/"), _update("//"), _update("%")
    __ipow__, __ilshift__, __irshift__ = _update("**"), _update("<<"), _update(">>")
    __iand__, __ior__, __ixor__ = _update("&"), _update("|"), _update("^")

    def __neg__(self) -> Value:
        require(self.type.scalar != types.boolean, "the opposite of a Boolean is `~x`")
        return function_of(self).negate(self)

    def __invert__(self) -> Value:
        scalar = self.type.scalar
        ones = {"boolean": True, "unsigned": (1 << scalar.size) - 1}.get(scalar.kind, -1)
        require(scalar.kind != "float", f"'~' is not defined on {self.type!r}")
        return function_of(self).binary("^", self, ones)

    def __abs__(self) -> Value:
        is_unsigned = self.type.scalar.kind == "unsigned"
        return self + 0 if is_unsigned else function_of(self).math("abs", self)

    def __getitem__(self, key: Key) -> Value:
        indices = _indices(key)
        return function_of(self, *indices)._read(self, *indices)

    def __setitem__(self, key: Key, value: Operand) -> None:
        indices = _indices(key)
        function_of(self, *indices, value)._write(self, value, *indices)

    def __iter__(self) -> Iterator[Value]:
        ty = self.type.members[0] if self.type.kind == "pointer" else self.type
        count = len(ty.members) if ty.kind == "struct" else ty.size
        fits = ty.kind in ("vector", "array", "struct") and count > 0
        require(fits, f"{self!r} has no fixed number of members to unpack")
        return iter([self[index] for index in range(count)])

    def at(self, *indices: Value | int) -> Value:
        """A pointer to the element that `self[indices]` reads."""
        return function_of(self, *indices)._address(self, *indices)


Operand = Value | int | float
Key = Value | int | tuple[Value | int, ...]


class Variable(Value):
    """A value that can change. Each use reads it, and `set` and `+=` and the like write it."""

    def __init__(self, address: Value) -> None:
        super().__init__(address.type.members[0], address.text, address.owner)
        self.address = address

    def _use(self, b: Instructions) -> Value:
        return b.load(self.address)

    def get(self) -> Value:
        """What it holds now, which later writes do not change."""
        return self._use(function_of(self))

    def set(self, value: Operand) -> None:
        function_of(self, value).store(self.address, value)

    def __getitem__(self, key: Key) -> Value:
        return self.address[key]

    def __setitem__(self, key: Key, value: Operand) -> None:
        self.address[key] = value

    def at(self, *indices: Value | int) -> Value:
        return self.address.at(*indices)


class Called(Value):
    """A value of a module that each use gets by a call: a handle, or a specialization constant."""

    def __init__(self, ty: Type, name: str, owner: object, callee: str, *args: Value) -> None:
        super().__init__(ty, name, owner)
        self._callee = callee
        self._args = args

    def _use(self, b: Instructions) -> Value:
        b._body.base(self)
        return b._call(self.type, self._callee, *self._args)


class Buffer(Value):
    """A storage buffer of a module. Its type is that of a pointer to its contents."""

    def __init__(self, ty: Type, handle: Called) -> None:
        super().__init__(ty, handle.text, handle.owner)
        self.handle = handle


def _indices(key: Key) -> tuple[Value | int, ...]:
    return key if isinstance(key, tuple) else (key,)


def function_of(*operands: object) -> Function:
    """The function into which an operator on these goes."""
    owners = [operand.owner for operand in operands if isinstance(operand, Value)]
    own = (owner.function for owner in owners if owner is not None and hasattr(owner, "function"))
    found = next(own, OPEN_FUNCTION.get())
    if found is None:
        raise BuilderError("these operands belong to no function; write this in `with function:`")
    return found


def make(ty: Type, given: tuple[Operand, ...]) -> Value:
    """What calling a type gives."""
    converts = len(given) == 1 and isinstance(given[0], Value) and given[0].type.kind == "matrix"
    if len(given) != 1 or ty.kind in ("array", "struct") or (ty.kind == "matrix" and not converts):
        return function_of(*given).construct(ty, *given)
    if not isinstance(given[0], Value):
        value, function = constant(ty, given[0]), OPEN_FUNCTION.get()
        value.scope = None if function is None else function._body.scope
        return value
    b = function_of(*given)
    if ty.kind == "vector" and given[0].type.kind != "vector":
        return b.construct(ty, *[b.convert(given[0], ty.scalar)] * ty.size)
    return b.convert(given[0], ty)


def constant(ty: Type, number: object) -> Value:
    """A Python number as a scalar, or in every lane of a vector."""
    scalar = ty.scalar
    if not isinstance(number, int | float) and isinstance(number, Real):  # such as NumPy's
        number = int(number) if isinstance(number, Integral) else float(number)
    if scalar.kind == "float" and isinstance(number, int | float) and not isinstance(number, bool):
        require(isinstance(number, float) or abs(number) < 1 << 1023, f"too large for {scalar!r}")
        bits = float_bits(types.FLOATS[scalar.size], float(number))
        as_double = float_bits(ir.F64, ConstFloat(types.FLOATS[scalar.size], bits).value)
        text = f"0xH{bits:04X}" if scalar == types.f16 else f"0x{as_double:016X}"
    elif scalar.kind == "boolean" and isinstance(number, bool):
        text = str(number).lower()
    elif scalar.kind in types.INTEGERS and isinstance(number, int) and not isinstance(number, bool):
        least = -(1 << scalar.size - 1) if scalar.kind == "signed" else 0
        require(least <= number < least + (1 << scalar.size), f"{number} does not fit {scalar!r}")
        text = str(number)
    else:
        raise BuilderError(f"{number!r} is not a value of the type {ty!r}")
    return Value(ty, f"splat ({spell(scalar)} {text})" if ty.kind == "vector" else text)
