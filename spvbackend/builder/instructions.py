"""All that a block and a function can append. Calls, phis and terminators are here."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from spvbackend.builder import types
from spvbackend.builder.emitter import instruction
from spvbackend.builder.positions import Position
from spvbackend.builder.subgroups import Subgroups
from spvbackend.builder.types import BuilderError, Type, boolean, i32, require, spell, void
from spvbackend.builder.values import Buffer, Operand, Value, Variable, constant
from spvbackend.ir import spaces
from spvbackend.ir.spelling import spell_name

if TYPE_CHECKING:
    from spvbackend.builder.block import Block
    from spvbackend.builder.function import Function


class Phi(Value):
    """A value that depends on the block from which control came."""

    def __init__(self, value: Value, block: Block) -> None:
        super().__init__(value.type, value.text, value.owner, value.scope)
        self._block = block
        self._incoming: dict[str, str] = {}
        self._site = block._body.symbols.position()

    def add(self, value: Operand, source: Block) -> None:
        """Take `value` when control comes from `source`."""
        label = self._block._label_of(source)
        require(label not in self._incoming, f"this phi has a value for {label} already")
        is_plain = not isinstance(value, Value) or type(value) in (Value, Phi, Buffer)
        require(is_plain, f"a phi cannot read {value!r}; read it in the block that control leaves")
        if isinstance(value, Value) and not isinstance(value, Buffer):  # of any `with` block
            value = Value(value.type, value.text, value.owner)
        self._incoming[label] = self._block._body.operand(value, self.type).text

    def _line(self, predecessors: list[str]) -> tuple[str, Position]:
        require(
            set(predecessors) == set(self._incoming) and bool(predecessors),
            f"the phi made at {self._site} has values for {list(self._incoming)}, but its "
            f"block's predecessors are {predecessors}",
        )
        pairs = ", ".join(f"[ {self._incoming[label]}, {label} ]" for label in predecessors)
        return f"{self.text} = phi {spell(self.type)} {pairs}", self._site


class Instructions(Subgroups):
    def phi(self, ty: Type) -> Phi:
        """A phi, which stands at the block's start. Give it its values with `add`."""
        block = self._block
        require(not block._is_entry, "the entry block has no predecessors, and so no phis")
        block._phis.append(Phi(self._body.new_value(types.check_type(ty)), block))
        return block._phis[-1]

    def call(self, callee: Function, *args: Operand) -> Value:
        """The callee's result, which has the type `void` if there is none."""
        require(hasattr(callee, "is_entry_point"), f"{callee!r} is not a function")
        require(callee._body.symbols is self._body.symbols, "the callee is in another module")
        require(not callee.is_entry_point, f"'{callee.name}' is an entry point")
        count = len(callee.params)
        require(len(args) == count, f"'{callee.name}' takes {count} arguments, not {len(args)}")
        passed = [
            arg.address if isinstance(arg, Variable) and param.type.kind == "pointer" else arg
            for arg, param in zip(args, callee.params, strict=True)
        ]
        return self._invoke(callee, *passed)

    @instruction
    def _invoke(self, callee: Function, *args: Operand) -> Value:
        values = [self._argument(arg, callee.params[i].type) for i, arg in enumerate(args)]
        result, name = callee._body.result, spell_name(callee.name)
        return self._emit(result, f"call {spell(result)} @{name}({', '.join(map(str, values))})")

    def _argument(self, given: Operand, ty: Type) -> Value:
        """A pointer parameter takes an array of its element in any memory, or one such element."""
        if ty.kind != "pointer" or not isinstance(given, Value) or given.type.kind != "pointer":
            return self._body.operand(given, ty)
        element, (held,) = ty.members[0].members[0], self._body.base(given).type.members
        fits = held == element or (held.kind == "array" and held.members[0] == element)
        require(fits, f"expected a pointer to {element!r}, but got {given.type!r}")
        if isinstance(given, Buffer):
            given = self.element(given, 0)
        if given.type.size == ty.size:
            return given
        return self._emit(ty, f"addrspacecast {given} to {spell(ty)}")

    @instruction
    def printf(self, text: str, *args: Value) -> None:
        """OpenCL C's `printf` in a kernel, and the debugger's in a shader."""
        require(isinstance(text, str), f"a format is a string, not {text!r}")
        values = [self._body.operand(arg) for arg in args]
        for index, x in enumerate(values):
            if x.type.kind in types.SCALARS and x.type.size < 32:
                values[index] = self.convert(x, types.f32 if x.type.kind == "float" else i32)
        symbols = self._body.symbols
        label = symbols.string(text, spaces.UNIFORM_CONSTANT)
        params = f"({spell(label.type)}, ...)"
        self._emit(i32, f"call i32 {params} @printf({', '.join(map(str, [label, *values]))})")
        symbols.declarations["printf"] = f"declare i32 @printf{params}"

    # Terminators

    def jump(self, target: Block) -> None:
        self._end(f"br label {self._label_of(target)}", [target])

    @instruction
    def branch(self, condition: Value, if_true: Block, if_false: Block) -> None:
        labels = f"label {self._label_of(if_true)}, label {self._label_of(if_false)}"
        self._end(f"br {self._body.operand(condition, boolean)}, {labels}", [if_true, if_false])

    @instruction
    def switch(self, x: Value, cases: Mapping[int, Block], default: Block) -> None:
        require(self._body.operand(x).type.kind in types.INTEGERS, "a switch is on an integer")
        require(isinstance(cases, Mapping), "the cases are a mapping from numbers to blocks")
        arms = [f"{constant(x.type, n)}, label {self._label_of(cases[n])}" for n in cases]
        text = f"switch {x}, label {self._label_of(default)} [ {' '.join(arms)} ]"
        self._end(text, [default, *cases.values()])

    @instruction
    def ret(self, value: Operand | None = None) -> None:
        result = self._body.result
        require((value is None) == (result == void), f"the function returns {result!r}")
        if value is None:
            self._end("ret void", [])
        else:
            self._end(f"ret {self._argument(value, result)}", [])

    def _label_of(self, block: Block) -> str:
        if not hasattr(block, "_label") or block._body is not self._body:
            raise BuilderError(f"{block!r} is not a block of this function")
        return block._label

    def _end(self, text: str, targets: list[Block]) -> None:
        require(not any(to._is_entry for to in targets), "nothing may branch to the entry block")
        self._emit(void, text)
        self._block.ended = True
        for target in targets:
            target._predecessors.append(self._block._label)
