"""A function of the public builder."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from spvbackend.builder import types
from spvbackend.builder.block import Block
from spvbackend.builder.body import Body, Symbols
from spvbackend.builder.control_flow import ControlFlow
from spvbackend.builder.metadata import Metadata
from spvbackend.builder.positions import Position
from spvbackend.builder.types import Type, check_type, require, spell, void
from spvbackend.builder.values import OPEN_FUNCTION, Operand, Value, Variable, function_of
from spvbackend.ir import spaces
from spvbackend.ir.spelling import spell_name

Parameters = Sequence[Type] | Mapping[str, Type]


def types_of(params: Parameters) -> list[Type]:
    is_list = isinstance(params, Iterable) and not isinstance(params, Type)
    require(is_list, f"parameters are a list of types, or a dict of them by name, not {params!r}")
    return [check_type(ty) for ty in (params.values() if isinstance(params, Mapping) else params)]


class Function(ControlFlow):
    """A function, with its `params` and its `entry` block.

    Its instructions, and operators on its values, go to the end of its `current` block.
    """

    def __init__(
        self, symbols: Symbols, name: str, params: Parameters, result: Type, prefix: str,
        trailer: str,
    ) -> None:  # fmt: skip
        super().__init__()
        self._body = Body(symbols, result, self)
        self.name = name
        self.params = tuple(self._body.new_value(ty) for ty in types_of(params))
        self.entry = self.current = Block(self._body, "entry", True)
        self.is_entry_point = bool(trailer)
        self._blocks = [self.entry]
        self._outer: list[Function | None] = []
        signature = f"{spell(result)} @{spell_name(name)}({', '.join(map(str, self.params))})"
        self._header = f"define {prefix}{signature}{trailer}"
        self._site = symbols.position()
        names = params if isinstance(params, Mapping) else ()
        self._names: list[tuple[str, Value, Position]] = [
            (str(name), param, self._site) for name, param in zip(names, self.params, strict=False)
        ]

    @property
    def _block(self) -> Block:
        self._label_of(self.current)
        return self.current

    def __call__(self, *args: Operand) -> Value:
        return function_of(*args).call(self, *args)

    def __enter__(self) -> Function:
        self._outer.append(OPEN_FUNCTION.get())
        OPEN_FUNCTION.set(self)
        return self

    def __exit__(self, error: type[BaseException] | None, *details: object) -> None:
        """Return, if control gets here."""
        OPEN_FUNCTION.set(self._outer.pop())
        if error is None and self._is_reached():
            result = self._body.result
            require(result == void, f"'{self.name}' can reach its end without returning {result!r}")
            self.ret()

    def block(self, name: str = "block") -> Block:
        """A new, empty block. Names may repeat."""
        self._blocks.append(Block(self._body, f"{name}.{len(self._blocks)}", False))
        return self._blocks[-1]

    def variable(self, ty: Type) -> Value:
        """A pointer to a local variable, which starts undefined."""
        address = self._body.new_value(types.pointer_to(check_type(ty), spaces.FUNCTION))
        address.scope = None
        text = f"{address.text} = alloca {spell(ty)}"
        self._body.prologue.append((text, self._body.symbols.position()))
        return address

    def var(self, initial: Value, name: str = "") -> Variable:
        """A local variable that starts as this value, and has its type. A debugger shows `name`."""
        require(isinstance(name, str), f"a variable's name is a string, not {name!r}")
        require(not isinstance(initial, Type), "a variable takes its first value, as `var(f32(0))`")
        ty = self._body.operand(initial).type
        require(not self._block.ended, f"the block {self._block._label} has ended")
        variable = Variable(self.variable(ty))
        self.store(variable.address, initial)
        if name:
            self._names.append((name, variable, self._body.symbols.position()))
        return variable

    def _text(self, metadata: Metadata) -> list[str]:
        """Each line ends with its position as a comment too, for those who read the IR."""
        scope = metadata.subprogram(self.name, self._site)
        lines = [f"{self._header} !dbg {scope} {{ ; {self._site}"]
        for block in self._blocks:
            texts = [
                f"  {text}, !dbg {metadata.location(position, scope, self._site)} ; {position}"
                for text, position in block._all_lines()
            ]
            if block._is_entry:
                allocas = len(self._body.prologue)
                texts[allocas:allocas] = self._records(metadata, scope)
            lines += [block._label[1:] + ":", *texts]
        return [*lines, "}"]

    def _records(self, metadata: Metadata, scope: str) -> Iterator[str]:
        """The debug records of the parameters and variables that have names."""
        for name, value, position in self._names if metadata.is_full else []:
            if node := metadata.variable(name, value.type, position, scope):
                record = f"value({value}"
                if isinstance(value, Variable):
                    record = f"declare({value.address}"
                location = metadata.location(position, scope, self._site)
                yield f"    #dbg_{record}, {node}, !DIExpression(), {location})"
