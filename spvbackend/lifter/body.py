"""The state of lifting: a `Unit` for the module, and a `Body` for each function."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstAggregate, const_int, undef
from spvbackend.ir.printer.operands import Namespace
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Constant, Function, Inst, MDNode, Module, Value, Variable
from spvbackend.lifter.layouts import Layouts
from spvbackend.lifter.shapes import Shape, Shapes
from spvbackend.lifter.source import Source
from spvbackend.light_typing import Boxed
from spvbackend.spirv.decoder import Instruction


class Descriptor(NamedTuple):
    """A resource variable. `length` is 1 for a single one, and 0 for an unbounded array."""

    handle: Type
    shape: Shape
    set: int
    binding: int
    length: int
    name: Variable
    decorations: MDNode


class Place(NamedTuple):
    """Where a pointer leads, with a `shape` that its type may not tell.

    With a `lane`, it leads to that lane of the vector of Booleans at `pointer`.
    """

    pointer: Value
    shape: Shape
    lane: Value | None = None


Handler = Callable[["Body", Instruction], Value]


class Unit:
    """`constants` holds each module-level id that is a constant in LLVM too.

    Another, such as a specialization constant or a buffer, is in `computed`, with the handler that
    makes it at the start of each function that uses it. `weights` is the size of a constant's text.
    `converges` and `coherent` say whether any instruction is convergent, or is a coherent access.
    """

    __slots__ = (
        "coherent", "computed", "constants", "converges", "declared", "descriptors", "layouts",
        "module", "namespace", "shapes", "source", "strings", "weights",
    )  # fmt: skip

    def __init__(self, source: Source, module: Module) -> None:
        self.source = source
        self.module = module
        self.shapes = Shapes(source)
        self.layouts = Layouts(source, module.layout)
        self.constants: dict[int, Constant] = {}
        self.weights: dict[int, int] = {}
        self.computed: dict[int, Handler] = {}
        self.descriptors: dict[int, Descriptor] = {}
        self.declared: dict[tuple[str, Type], Function] = {}
        self.strings: dict[str, Variable] = {}
        self.namespace = Namespace()
        self.converges = False
        self.coherent = False

    def constant(self, id_: int) -> Constant:
        found = self.constants.get(id_)
        if found is None:
            name = self.source.binary.defined[id_].name
            raise Reject(f"%{id_} is {name}, and LLVM IR needs a constant defined before this")
        self.source.charge(self.weights.get(id_, 0))
        return found

    def type_or_constant(self, id_: int) -> Constant:
        """An operand that may name a type, which is then given as `poison` of it."""
        if id_ in self.shapes.known:
            return undef(self.shapes.of_first_class(id_).type, True)
        return self.constant(id_)

    def is_laid_out(self, space: int) -> bool:
        return not self.source.kernel and space in spaces.EXPLICITLY_LAID_OUT

    def declare(self, name: str, result: Type, params: tuple[Type, ...]) -> Function:
        """A builtin or an intrinsic. Overloads that a name does not tell apart are numbered."""
        signature = types.function_type(result, params)
        fn = self.declared.get((name, signature))
        if fn is None:
            fn = self.declared[name, signature] = Function(self.namespace.take(name), signature)
            fn.convention = "" if name.startswith("llvm.") else "spir_func"
            self.module.functions.append(fn)
        return fn

    def string(self, text: str) -> Variable:
        found = self.strings.get(text)
        if found is None:
            data = text.encode("utf-8", "surrogateescape") + b"\0"
            ty = types.array_type(types.I8, len(data))
            space = spaces.UNIFORM_CONSTANT if self.source.kernel else spaces.FUNCTION
            found = self.strings[text] = Variable(self.namespace.take(".str"), ty, space, "private")
            found.constant = True
            found.initializer = ConstAggregate(ty, [const_int(types.I8, byte) for byte in data])
            self.module.variables.append(found)
        return found


class Body:
    """`prologue` goes before the entry block's instructions. `handles` gives a buffer's handle.

    `places` has the pointers that no LLVM pointer can stand for. They are not in `values`.
    """

    __slots__ = ("b", "handles", "places", "prologue", "shapes", "source", "unit", "values")

    def __init__(self, unit: Unit, fn: Function) -> None:
        self.unit = unit
        self.source = unit.source
        self.shapes = unit.shapes
        self.prologue = Block()
        self.b = Builder(fn, self.prologue)
        self.values: dict[int, Value] = {}
        self.handles: dict[Value, Value] = {}
        self.places: dict[int, Place] = {}

    def value(self, id_: int) -> Value:
        found = self.values.get(id_)
        if found is not None:
            return found
        unit = self.unit
        if id_ in unit.constants:
            return unit.constant(id_)
        handler = unit.computed.get(id_)
        if id_ in self.places:
            raise Reject(
                f"%{id_} points into a matrix or a vector of Booleans, so only its loads, stores "
                "and access chains can be lifted"
            )
        if handler is None:
            raise Reject(f"%{id_} is not a value that is defined before this")
        inst = self.source.binary.defined[id_]
        self.source.charge(len(inst.args))
        block, self.b.block = self.b.block, self.prologue
        found = self.values[id_] = handler(self, inst)
        self.b.block = block
        if isinstance(found, Inst) and not found.name:
            found.name = self.source.names.get(id_, "")
        return found

    def operands(self, ids: list[int]) -> list[Value]:
        boxed: list[Boxed] = ids
        return [self.values.get(id_) or self.value(id_) for id_ in boxed]

    def type_of(self, inst: Instruction) -> Type:
        return self.shapes.of(inst.type).type

    def pointee(self, pointer: int) -> Shape:
        return self.shapes.pointee(self.shapes.of_value(pointer))

    def call(self, callee: Function, args: list[Value]) -> Inst:
        inst = self.b.make(ops.CALL, callee.result_type, [callee, *args])
        inst.elem = callee.value_type
        if callee.convention:
            inst.edit().convention = callee.convention
        if "convergent" in callee.attrs:
            inst.token = self.b.token
        self.b.insert(inst)
        return inst

    def call_named(self, name: str, result: Type, args: list[Value]) -> Inst:
        callee = self.unit.declare(name, result, tuple([arg.type for arg in args]))
        return self.call(callee, args)
