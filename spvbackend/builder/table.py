"""Any operation of the compiler's table, by name.

The signature gives Python numbers their types, and where it can the result its type. The compiler
checks the call, as it does those of every dialect.
"""

from __future__ import annotations

from typing import Final

from spvbackend.builder import operations, types
from spvbackend.builder.emitter import Emitter, instruction
from spvbackend.builder.types import BuilderError, Type, boolean, f32, i32, require, u32
from spvbackend.builder.values import Buffer, Operand, Value, constant
from spvbackend.diagnostics import suggestion
from spvbackend.dialects.llvm import OPERATION_PREFIX
from spvbackend.operations import signatures
from spvbackend.operations.rows import operation
from spvbackend.operations.signatures import Pattern, Signature
from spvbackend.spirv import grammar
from spvbackend.tables.operations import ROWS

_FIXED: Final = {
    "void": types.void, "bool": boolean, "i1": boolean, "i8": types.u8, "i16": types.u16,
    "i32": u32, "i64": types.u64, "half": types.f16, "float": f32, "double": types.f64,
}  # fmt: skip
_ANY: Final = Pattern(None, "any", "", "", False, False)
_LIBRARIES: Final = ("llvm.", "", "OpenCL.std/")


class Table(Emitter):
    @instruction
    def op(self, name: str, *operands: Operand | str, type: Type | None = None) -> Value:
        """An operation such as "llvm.fshl", "cross" or "OpBitReverse". A string is an enumerant."""
        if not isinstance(name, str) or name not in ROWS:
            raise BuilderError(f"unknown operation '{name}'{suggestion(str(name), ROWS)}")
        signature = _signature(name, len(operands))
        patterns = [*signature.operands, *[_ANY] * len(operands)][: len(operands)]
        known = [
            (p, x.type) for p, x in zip(patterns, operands, strict=True) if isinstance(x, Value)
        ]
        args = []
        for index, (pattern, given) in enumerate(zip(patterns, operands, strict=True)):
            if isinstance(given, str):
                given = constant(u32, _enumerant(name, index, given))
            elif isinstance(given, Buffer):
                given = given.handle._use(self._block)
            elif not isinstance(given, Value):
                given = constant(_type_for(pattern, known) or _own_type(pattern, given), given)
            args.append(self._body.operand(given))
        if type is None:
            known = [(pattern, arg.type) for pattern, arg in zip(patterns, args, strict=True)]
            type = _result(name, signature, known)
        elif type != types.void:
            types.check_type(type)
        if name in ("llvm.abs", "llvm.ctlz", "llvm.cttz") and len(args) == 1:  # never poison
            return self._call(type, f"{name}.{types.suffix(type)}", *args, constant(boolean, False))
        prefix = "" if name.startswith("llvm.") else OPERATION_PREFIX
        return self._overloaded(type, prefix + name, *args)

    @instruction
    def math(self, name: str, *args: Operand) -> Value:
        """A function such as "sqrt", "min" or "fma", chosen for the type of its operands."""
        first = self._body.operand(next((x for x in args if isinstance(x, Value)), args[:1]))
        if name in operations.MATHS:
            found = operations.spelling(operations.MATHS, name, "function", first.type)
        else:
            found = _function(name)
        patterns = _signature(found, len(args), name).operands
        kinds = {"F": ("float",), "I": types.INTEGERS}.get(patterns[0].element, types.NUMBERS)
        require(first.type.scalar.kind in kinds, f"'{name}' is not defined on {first.type!r}")
        shapes = [(each.space, each.element, each.variable, each.shape) for each in patterns]
        self._body.alike(*[x for x, shape in zip(args, shapes, strict=False) if shape == shapes[0]])
        return self.op(found, *args)


def _function(name: str) -> str:
    """The operation for a function of `math`."""
    for library in _LIBRARIES:
        if _is_function(f"{library}{name}"):
            return library + name
    names = [
        each.removeprefix("llvm.").removeprefix("OpenCL.std/")
        for each in ROWS
        if _is_function(each)
    ]
    raise BuilderError(
        f"unknown function '{name}'{suggestion(str(name), [*operations.MATHS, *names])}"
    )


def _is_function(name: str) -> bool:
    texts = operation(name).signatures if name in ROWS else ()
    return bool(texts) and bool(signatures.parse(texts[0]).operands)


def _signature(name: str, count: int, called: str = "") -> Signature:
    """The first signature that takes so many operands."""
    texts = operation(name).signatures or ("any(...)",)
    for signature in map(signatures.parse, texts):
        least = sum(not pattern.optional for pattern in signature.operands)
        if least <= count and (signature.variadic or count <= len(signature.operands)):
            return signature
    raise BuilderError(
        f"'{called or name}' takes {least} operands, not {count}: it is {signatures.explain(texts)}"
    )


def _type_for(pattern: Pattern, known: list[tuple[Pattern, Type]]) -> Type | None:
    """The type that a pattern stands for, if the known operands settle it."""
    scalar = _FIXED.get(pattern.element)
    for other, ty in known[::-1]:
        if pattern.variable and other.variable == pattern.variable:
            scalar = ty if other.space is None or not ty.members else ty.members[0]
    if scalar is None or pattern.space is not None:
        return None
    if pattern.element == "T" or (scalar.kind == "matrix" and pattern.shape == "x"):
        return scalar
    scalar = scalar.members[0] if scalar.kind == "matrix" else scalar.scalar
    if pattern.shape.isdecimal():
        return types.lanes_of(scalar, int(pattern.shape))
    shaped = [
        ty for other, ty in known if other.shape in ("n", "v", "x", "3|4") and ty.kind == "vector"
    ]
    return types.with_scalar(shaped[0], scalar) if pattern.shape and shaped else scalar


def _own_type(pattern: Pattern, number: object) -> Type:
    if isinstance(number, float) or pattern.element in ("F", "real"):
        return f32
    if isinstance(number, bool):
        return boolean
    return i32 if isinstance(number, int) and number < 0 else u32


def _result(name: str, signature: Signature, known: list[tuple[Pattern, Type]]) -> Type:
    found = [_type_for(pattern, known) for pattern in signature.results]
    members = [ty for ty in found if ty is not None]
    require(
        len(members) == len(found), f"the operands of '{name}' leave its result open; give `type`"
    )
    return members[0] if len(members) == 1 else types.struct(*members)


def _enumerant(name: str, index: int, text: str) -> int:
    """The value of "Subgroup" or "Acquire|WorkgroupMemory" as an operand of an instruction."""
    slots = grammar.instruction(name).operands if name.startswith("Op") or "/" in name else ()
    kind = slots[index].kind.removeprefix("Id") if index < len(slots) else "Ref"
    is_named = kind != "Ref" and grammar.category(kind).endswith("Enum")
    require(is_named, f"operand {index + 1} of '{name}' is no enumerant, so it cannot be {text!r}")
    number = 0
    for word in text.split("|"):
        number |= enumerant(kind, word)
    return number


def enumerant(kind: str, name: str) -> int:
    names = grammar.enumerant_names(kind)
    require(name in names, f"unknown {kind} '{name}'{suggestion(str(name), names)}")
    return grammar.value(kind, name)
