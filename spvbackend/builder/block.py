"""A block of the public builder, with a method for each instruction."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from spvbackend.builder import operations, types
from spvbackend.builder.body import Body, Buffer, call_site, look_up
from spvbackend.builder.types import BuilderError, Type, Value, boolean, require, spell, u32, void
from spvbackend.ir import spaces
from spvbackend.ir.spelling import spell_name

if TYPE_CHECKING:
    from spvbackend.builder.module import Function

Operand = Value | int | float


class Phi(Value):
    """A value that depends on the block from which control came."""

    def __init__(self, value: Value, block: Block) -> None:
        super().__init__(value.type, value.text, value.owner)
        self._block = block
        self._incoming: dict[str, str] = {}
        self._site = call_site()

    def add(self, value: Operand, source: Block) -> None:
        """Take `value` when control comes from `source`."""
        label = self._block._label_of(source)
        require(label not in self._incoming, f"this phi has a value for {label} already")
        self._incoming[label] = self._block._body.operand(value, self.type).text

    def _text(self, predecessors: list[str]) -> str:
        require(
            set(predecessors) == set(self._incoming) and bool(predecessors),
            f"the phi made at {self._site} has values for {list(self._incoming)}, but its "
            f"block's predecessors are {predecessors}",
        )
        pairs = ", ".join(f"[ {self._incoming[label]}, {label} ]" for label in predecessors)
        return f"  {self.text} = phi {spell(self.type)} {pairs} ; {self._site}"


class Block:
    """A sequence of instructions that ends with `jump`, `branch`, `switch` or `ret`."""

    def __init__(self, body: Body, name: str, is_entry: bool) -> None:
        self._body = body
        self._label = "%" + spell_name(name)
        self._is_entry = is_entry
        self._site = call_site()
        self._phis: list[Phi] = []
        self._lines: list[str] = []
        self._predecessors: list[str] = []
        self.ended = False

    def _emit(self, ty: Type, text: str) -> Value:
        require(not self.ended, f"the block {self._label} has ended")
        value = self._body.new_value(ty)
        assigned = "" if ty == void else value.text + " = "
        self._lines.append(f"  {assigned}{text} ; {call_site()}")
        return value

    def _intrinsic(self, ty: Type, name: str, *args: Value) -> Value:
        value = self._emit(ty, f"call {spell(ty)} @llvm.{name}({', '.join(map(str, args))})")
        params = ", ".join(spell(arg.type) for arg in args)
        self._body.symbols.declarations[f"declare {spell(ty)} @llvm.{name}({params})"] = None
        return value

    def _text(self) -> list[str]:
        require(self.ended, f"the block {self._label}, made at {self._site}, does not end")
        phis = [phi._text(self._predecessors) for phi in self._phis]
        prologue = self._body.prologue if self._is_entry else []
        return [self._label[1:] + ":", *phis, *prologue, *self._lines]

    # Values

    def constant(self, ty: Type, number: int | float) -> Value:
        return types.constant(types.check_type(ty), number)

    def builtin(self, name: str, dimension: int = 0) -> Value:
        """A u32: "global_id", "local_id", "group_id" or "group_count", in dimension 0, 1 or 2."""
        intrinsic = look_up(operations.BUILTINS, name, "built-in")
        require(dimension in (0, 1, 2), f"the dimension is {dimension!r}, and must be 0, 1 or 2")
        return self._intrinsic(u32, f"spv.{intrinsic}.i32", types.constant(u32, dimension))

    def binary(self, operator: str, x: Operand, y: Operand) -> Value:
        """`+ - * / % << >> & | ^`. Integer division and remainder round toward zero."""
        left, right = self._body.alike(x, y)
        spelling = _spelling(look_up(operations.BINARY, operator, "operator"), operator, left.type)
        return self._emit(left.type, f"{spelling} {left}, {right.text}")

    def compare(self, operator: str, x: Operand, y: Operand) -> Value:
        """`== != < <= > >=`. With a NaN only `!=` is true."""
        left, right = self._body.alike(x, y)
        row = look_up(operations.COMPARISONS, operator, "comparison")
        text = f"{_spelling(row, operator, left.type)} {left}, {right.text}"
        return self._emit(types.with_scalar(left.type, boolean), text)

    def negate(self, x: Value) -> Value:
        """The negative of a number, or the opposite of a Boolean."""
        kind = self._body.operand(x).type.scalar.kind
        if kind == "float":
            return self._emit(x.type, f"fneg {x}")
        return self.binary("^", x, True) if kind == "boolean" else self.binary("-", 0, x)

    def math(self, name: str, *args: Operand) -> Value:
        """A function such as "sqrt", "min" or "fma"."""
        count, row = look_up(operations.MATHS, name, "function")
        require(len(args) == count, f"'{name}' takes {count} operands, not {len(args)}")
        values = self._body.alike(*args)
        ty = values[0].type
        intrinsic = _spelling(row, name, ty)
        if intrinsic == "abs":
            values.append(types.constant(boolean, False))
        return self._intrinsic(ty, f"{intrinsic}.{types.suffix(ty)}", *values)

    def select(self, condition: Value, x: Operand, y: Operand) -> Value:
        left, right = self._body.alike(x, y)
        is_mask = self._body.operand(condition).type.kind == "vector"
        self._body.operand(condition, types.with_scalar(left.type, boolean) if is_mask else boolean)
        return self._emit(left.type, f"select {condition}, {left}, {right}")

    def convert(self, x: Value, ty: Type) -> Value:
        """The same number in another type. A float is rounded toward zero to an integer."""
        source, result = self._body.operand(x).type.scalar, types.check_type(ty).scalar
        fits = source.kind in types.SCALARS and result.kind in types.SCALARS
        require(fits and types.with_scalar(x.type, result) == ty, f"{x.type!r} cannot be {ty!r}")
        if result == boolean:
            return x if source == boolean else self.compare("!=", x, 0)
        cast = operations.CONVERSIONS.get((source.kind, result.kind))
        if cast is None and source.size == result.size:
            return Value(ty, x.text, x.owner)
        if cast is None:
            wider = {"float": "fpext", "signed": "sext"}.get(source.kind, "zext")
            narrower = "fptrunc" if source.kind == "float" else "trunc"
            cast = wider if result.size > source.size else narrower
        return self._emit(ty, f"{cast} {x} to {spell(ty)}")

    def bitcast(self, x: Value, ty: Type) -> Value:
        """The same bits in another type."""
        bits = _bits(self._body.operand(x).type)
        require(0 < bits == _bits(types.check_type(ty)), f"{x.type!r} is not as wide as {ty!r}")
        return self._emit(ty, f"bitcast {x} to {spell(ty)}")

    def construct(self, ty: Type, *members: Operand) -> Value:
        """A vector, array or struct."""
        require(
            types.check_type(ty).kind in ("vector", "array", "struct"), f"{ty!r} has no members"
        )
        count = ty.size or len(ty.members)
        require(len(members) == count, f"{ty!r} has {count} members, not {len(members)}")
        values = [self._body.operand(item, _member(ty, i)) for i, item in enumerate(members)]
        whole = Value(ty, "poison")
        for index, value in enumerate(values):
            whole = self.insert(whole, index, value)
        return whole

    def extract(self, x: Value, index: int) -> Value:
        member = _member(self._body.operand(x).type, index)
        if x.type.kind == "vector":
            return self._emit(member, f"extractelement {x}, i32 {index}")
        return self._emit(member, f"extractvalue {x}, {index}")

    def insert(self, x: Value, index: int, member: Operand) -> Value:
        """`x` with one member replaced."""
        value = self._body.operand(member, _member(self._body.operand(x).type, index))
        if x.type.kind == "vector":
            return self._emit(x.type, f"insertelement {x}, {value}, i32 {index}")
        return self._emit(x.type, f"insertvalue {x}, {value}, {index}")

    def phi(self, ty: Type) -> Phi:
        """A phi, which stands at the block's start. Give it its values with `add`."""
        require(not self._is_entry, "the entry block has no predecessors, and so no phis")
        self._phis.append(Phi(self._body.new_value(types.check_type(ty)), self))
        return self._phis[-1]

    def call(self, callee: Function, *args: Operand) -> Value:
        """The callee's result, which has the type `void` if there is none."""
        require(hasattr(callee, "is_entry_point"), f"{callee!r} is not a function")
        require(callee._body.symbols is self._body.symbols, "the callee is in another module")
        require(not callee.is_entry_point, f"'{callee.name}' is an entry point")
        count = len(callee.params)
        require(len(args) == count, f"'{callee.name}' takes {count} arguments, not {len(args)}")
        values = [self._body.operand(arg, callee.params[i].type) for i, arg in enumerate(args)]
        result, name = callee._body.result, spell_name(callee.name)
        return self._emit(result, f"call {spell(result)} @{name}({', '.join(map(str, values))})")

    # Memory

    def element(self, base: Value, index: Value | int) -> Value:
        """A pointer to an element of a buffer, or to a member of what `base` points to."""
        whole = _pointee(self._body.base(base))
        if isinstance(index, Value):
            kind = self._body.operand(index).type.kind
            require(kind in types.INTEGERS, f"an index is an integer, not {index.type!r}")
            require(whole.kind != "struct", "a struct's member is chosen by a Python integer")
        member = _member(whole, 0 if isinstance(index, Value) else index)
        ty = types.pointer_to(member, base.type.size, base.type.writable)
        position = index if isinstance(index, Value) else types.constant(u32, index)
        if position.type.size < 32:  # LLVM takes every index as signed
            position = self.convert(position, types.i32)
        elif position.type == u32 and not self._body.symbols.vulkan and _is_vast(whole):
            position = self.convert(position, types.i64)
        if not isinstance(base, Buffer):
            return self._emit(ty, f"getelementptr {spell(whole)}, {base}, i32 0, {position}")
        position = self.convert(position, u32)
        handle = f"{base.handle} {self._emit(boolean, base.binding).text}"
        name = f"@llvm.spv.resource.getpointer.p{ty.size}.{base.text}"
        self._body.symbols.declarations[f"declare {spell(ty)} {name}({base.handle}, i32)"] = None
        return self._emit(ty, f"call {spell(ty)} {name}({handle}, {position})")

    def load(self, address: Value) -> Value:
        ty = _accessed(self._body.operand(address))
        return self._emit(ty, f"load {spell(ty)}, {address}")

    def store(self, address: Value, value: Operand) -> None:
        stored = self._body.operand(value, _accessed(self._body.operand(address)))
        require(address.type.writable, "this memory is read-only")
        self._emit(void, f"store {stored}, {address}")

    def atomic(self, operator: str, address: Value, value: Operand) -> Value:
        """Apply `+ - & | ^`, "min", "max" or "exchange", relaxed, and give the old value."""
        ty = _accessed(self._body.operand(address))
        require(address.type.writable, "this memory is read-only")
        require(ty.kind != "vector", "an atomic operation works on a scalar")
        kind = _spelling(look_up(operations.ATOMICS, operator, "atomic operator"), operator, ty)
        scope = "workgroup" if address.type.size == spaces.WORKGROUP else "device"
        operands = f"{address}, {self._body.operand(value, ty)}"
        return self._emit(ty, f'atomicrmw {kind} {operands} syncscope("{scope}") monotonic')

    def barrier(self) -> None:
        """Wait for the whole workgroup, and see what it wrote."""
        self._intrinsic(void, "spv.all.memory.barrier.with.group.sync")

    # Terminators

    def jump(self, target: Block) -> None:
        self._end(f"br label {self._label_of(target)}", [target])

    def branch(self, condition: Value, if_true: Block, if_false: Block) -> None:
        labels = f"label {self._label_of(if_true)}, label {self._label_of(if_false)}"
        self._end(f"br {self._body.operand(condition, boolean)}, {labels}", [if_true, if_false])

    def switch(self, x: Value, cases: Mapping[int, Block], default: Block) -> None:
        require(self._body.operand(x).type.kind in types.INTEGERS, "a switch is on an integer")
        require(isinstance(cases, Mapping), "the cases are a mapping from numbers to blocks")
        arms = [f"{types.constant(x.type, n)}, label {self._label_of(cases[n])}" for n in cases]
        text = f"switch {x}, label {self._label_of(default)} [ {' '.join(arms)} ]"
        self._end(text, [default, *cases.values()])

    def ret(self, value: Operand | None = None) -> None:
        result = self._body.result
        require((value is None) == (result == void), f"the function returns {result!r}")
        self._end("ret void" if value is None else f"ret {self._body.operand(value, result)}", [])

    def _label_of(self, block: object) -> str:
        if not isinstance(block, Block) or block._body is not self._body:
            raise BuilderError(f"{block!r} is not a block of this function")
        return block._label

    def _end(self, text: str, targets: list[Block]) -> None:
        require(not any(to._is_entry for to in targets), "nothing may branch to the entry block")
        self._emit(void, text)
        self.ended = True
        for target in targets:
            target._predecessors.append(self._label)


def _spelling(row: operations.Row, name: str, ty: Type) -> str:
    require(ty.scalar.kind in row, f"'{name}' is not defined on {ty!r}")
    return row[ty.scalar.kind]


def _bits(ty: Type) -> int:
    lanes = ty.size if ty.kind == "vector" else 1
    return ty.scalar.size * lanes if ty.scalar.kind in types.NUMBERS else 0


def _member(ty: Type, index: int) -> Type:
    require(ty.kind in ("vector", "array", "struct"), f"{ty!r} has no members")
    count = len(ty.members) if ty.kind == "struct" else ty.size or 1 << 32
    require(types.check_number(index, "an index") < count, f"{ty!r} has no member {index}")
    return ty.members[index if ty.kind == "struct" else 0]


def _is_vast(ty: Type) -> bool:
    """Whether it may have members whose index is negative as an i32."""
    return ty.kind == "array" and not 0 < ty.size <= 1 << 31


def _pointee(address: Value) -> Type:
    require(address.type.kind == "pointer", f"expected a pointer, but got {address.type!r}")
    return address.type.members[0]


def _accessed(address: Value) -> Type:
    ty = _pointee(address)
    require(ty.kind != "array" or ty.size > 0, "a buffer is accessed through `element`")
    return ty
