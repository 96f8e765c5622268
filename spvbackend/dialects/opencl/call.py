"""One call of a builtin, and the checked way to make a SPIR-V instruction of it."""

from __future__ import annotations

from typing import Final

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.dialects import source_types
from spvbackend.dialects.demangle import Node
from spvbackend.dialects.opencl.resolve import Builtin, Row
from spvbackend.ir import flags, ops, spaces, types
from spvbackend.ir.annotations import Operand, decorate, operand
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstInt, const_int, int_value
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, MDString, Value
from spvbackend.operations import signatures
from spvbackend.operations.signatures import Types
from spvbackend.spirv import grammar
from spvbackend.tables.builtins import SIGNATURES

_SET_OF_OTHER_API: Final = {True: "OpenCL.std", False: "GLSL.std.450"}
_BETWEEN_INTEGERS: Final = ("OpSConvert", "OpUConvert", "OpSatConvertSToU", "OpSatConvertUToS")
_C_NUMBERS: Final = (types.I8, types.I16, types.I32, types.I64, types.HALF, types.F32, types.F64)
_COMPUTING_GROUPS: Final = ("Arithmetic", "Relational_and_Logical", "Derivative")
_COMPUTING_PREFIXES: Final = ("OpAtomicF", "OpGroupF", "OpGroupNonUniformF")
_ON_BFLOAT: Final = ("OpDot", "OpMatrixTimesScalar")
_ORDERINGS: Final = ("Acquire", "Release", "AcquireRelease", "SequentiallyConsistent")
# What only reads cannot release, and what only writes cannot acquire.
_NEVER: Final = {
    "OpAtomicLoad": ("Release", "AcquireRelease"),
    "Unequal": ("Release", "AcquireRelease"),
    "OpAtomicStore": ("Acquire", "AcquireRelease"),
    "OpAtomicFlagClear": ("Acquire", "AcquireRelease"),
}


class Call:
    """What a rule is given. `type` is the result's, even if it is returned through `sret`.

    `given` are the arguments as they were passed, and `args` as the row's signature adapts them.
    """

    __slots__ = (
        "args", "b", "builtin", "ctx", "given", "inst", "rounding", "row", "saturated", "type",
    )  # fmt: skip

    def __init__(
        self, b: Builder, ctx: Context, inst: Inst, builtin: Builtin, ty: Type, args: list[Value]
    ) -> None:
        self.b = b
        self.ctx = ctx
        self.inst = inst
        self.builtin = builtin
        self.type = ty
        self.given = args
        self.args = args
        self.saturated = builtin.saturated
        self.rounding = builtin.rounding
        self.row = self._row()

    def _row(self) -> Row:
        for row in self.builtin.rows:
            if row.arity in (-1, len(self.args)):
                return row
        counts = " or ".join([str(row.arity) for row in self.builtin.rows])
        raise self.misfit(f"it takes {counts} arguments")

    @property
    def size_type(self) -> Type:
        target = self.ctx.target
        return types.I32 if target.vulkan else types.int_type(target.pointer_bits)

    def misfit(self, reason: str) -> Reject:
        spelt = ", ".join([str(arg.type) for arg in self.given])
        return Reject(f"cannot call '{self.builtin.name}' as {self.type} ({spelt}): {reason}")

    # What the mangled name says

    def source_type(self, index: int) -> Node | None:
        params = self.builtin.demangled.params
        return params[index] if index < len(params) else None

    def is_unsigned(self, index: int) -> bool:
        node = self.source_type(index)
        if node is None:
            raise self.misfit(f"its name does not say whether argument {index + 1} is signed")
        return source_types.is_unsigned(node)

    def pointee(self, pointer: Value) -> Type | None:
        if pointer not in self.given:
            return None
        node = self.source_type(self.given.index(pointer))
        return None if node is None else source_types.pointee_type(node)

    # Signatures

    def fit(self, texts: tuple[str, ...], who: str, ty: Type, values: list[Value]) -> Types:
        """The types that the first signature that fits wants for the result and the values."""
        given = (ty, *[self._declared(value) for value in values])
        for text in texts:
            wanted = signatures.match(text, given, self.size_type)
            if wanted is not None:
                return wanted
        raise self.misfit(f"{who} is {signatures.explain(texts)}")

    def _declared(self, value: Value) -> Type:
        """A value's type, with the pointee that the name mangles if it is an opaque pointer."""
        ty = value.type
        if ty.kind != types.POINTER or ty.elem is not types.VOID:
            return ty
        return types.pointer_type(ty.space, self.pointee(value) or types.VOID)

    def adapt(self, value: Value, wanted: Type) -> Value:
        """A value as the type that a signature wants for it."""
        b, ty = self.b, value.type
        if ty is wanted:
            return value
        if wanted.kind == types.POINTER:
            return b.bitcast(value, wanted)
        if ty.count != wanted.count:
            return b.splat(wanted, self.adapt(value, wanted.scalar))
        if wanted.scalar is not types.I1:
            return b.resize(value, wanted, ty.scalar is types.I1 and ty.kind == types.VECTOR)
        if isinstance(value, ConstInt):
            return const_int(types.I1, int(value.value != 0))
        return b.icmp("ne", value, 0)

    # Instructions

    def instruction(self, index: int = 0) -> str:
        """The row's choice for an argument that is signed, unsigned or floating-point."""
        choices = self.row.instructions
        if len(choices) == 1 or index >= len(self.args):
            return choices[0]
        if self.args[index].type.scalar.kind == types.FLOAT:
            return choices[-1]
        return choices[self.is_unsigned(index)]

    def spv(self, name: str, ty: Type, *operands: Operand) -> Value:
        """The instruction that the call stands for, with its flags, decorations and postfixes.

        The operands are checked and adapted, and so is the result, which has type `ty`.
        """
        instruction = grammar.instruction(name)
        if instruction.ext_set == _SET_OF_OTHER_API[self.ctx.target.vulkan]:
            raise self.misfit(f"{instruction.ext_set} is not available for this target")
        values = [operand(item) for item in operands]
        texts = SIGNATURES.get(name)
        if texts is None:
            wanted = self._as_declared(instruction, ty, values)
        else:
            wanted = self.fit(texts, name, ty, values)
        self._check_operands(instruction, ty, values)
        if texts is not None and not texts[0].endswith("...)"):
            self._check_elements(instruction, wanted)
        adapted = [self.adapt(value, wanted[i + 1]) for i, value in enumerate(values)]
        is_atomic = instruction.group == "Atomic" and not self.ctx.target.vulkan
        if instruction.ext_set == "OpenCL.std" or name == "OpGroupAsyncCopy" or is_atomic:
            adapted = [self._in_core_space(value) for value in adapted]
        inst = self.b.make(ops.op(name), wanted[0], adapted, self.inst.flags & flags.FAST)
        if self.inst.extra is not None and self.inst.extra.metadata:
            inst.edit().metadata = dict(self.inst.extra.metadata)
        if (self.saturated or self.rounding) and instruction.group != "Conversion":
            raise self.misfit("only a conversion rounds or saturates")
        if self.saturated:
            decorate(inst, "SaturatedConversion")
        if self.rounding and name not in _BETWEEN_INTEGERS:
            decorate(inst, "FPRoundingMode", self.rounding)
        return self.adapt(self.b.insert(inst), ty)

    def _in_core_space(self, value: Value) -> Value:
        """OpenCL C's library and atomics take pointers into its five address spaces only."""
        ty = value.type
        if ty.kind != types.POINTER or ty.space <= spaces.GENERIC:
            return value
        if ty.space not in (spaces.DEVICE_ONLY, spaces.HOST_ONLY):
            raise self.misfit(f"it cannot reach address space {ty.space}")
        opaque = self.b.bitcast(value, types.pointer_type(ty.space))
        cast = self.b.cast(ops.ADDRSPACECAST, opaque, types.pointer_type(spaces.CROSS_WORKGROUP))
        return self.b.typed(cast, ty.elem)

    def _as_declared(
        self, instruction: grammar.Instruction, ty: Type, values: list[Value]
    ) -> Types:
        """For an instruction without a signature: the call's types, and the mangled pointees."""
        if not instruction.ext_set and instruction.has_type == (ty is types.VOID):
            has = "has a" if instruction.has_type else "has no"
            raise self.misfit(f"{instruction.name} {has} result")
        if ty.kind == types.POINTER:
            result = self.builtin.demangled.result
            pointee = source_types.pointee_type(result) if result else None
            ty = types.pointer_type(ty.space, pointee or types.I8)
        return (ty, *[self._declared(value) for value in values])

    def _check_elements(self, instruction: grammar.Instruction, wanted: Types) -> None:
        """A library takes only C's numbers, and outside a matrix little computes in bfloat."""
        name = instruction.name
        computes = instruction.group in _COMPUTING_GROUPS or name.startswith(_COMPUTING_PREFIXES)
        for ty in wanted:
            scalar = ty.scalar
            if instruction.ext_set:
                refused = scalar.kind in (types.INT, types.FLOAT) and scalar not in _C_NUMBERS
            else:
                refused = computes and scalar is types.BFLOAT and name not in _ON_BFLOAT
            if refused:
                raise self.misfit(f"{name} does not take {scalar}; convert it first")

    def _check_operands(
        self, instruction: grammar.Instruction, ty: Type, values: list[Value]
    ) -> None:
        """Hold the operands to the grammar: their number, and the literals and scopes in them."""
        name = instruction.name
        expected = list(instruction.operands)
        for index, value in enumerate(values):
            if not expected:
                raise self.misfit(f"that is too many operands for {name}")
            slot = expected[0] if expected[0].quantifier == "*" else expected.pop(0)
            if slot.kind == "IdRef":
                continue
            what = f"the {slot.name or slot.kind} operand of {name}"
            category = grammar.category(slot.kind)
            number = int_value(value)
            if slot.kind in ("IdScope", "IdMemorySemantics") and value.type is not types.I32:
                raise self.misfit(f"{what} must be an i32")
            if slot.kind in ("IdScope", "IdMemorySemantics") and number is not None:
                self._enumerants(slot.kind[2:], number, what)
                if slot.kind == "IdMemorySemantics":
                    self._check_ordering(name, slot.name, number, what)
            if category in ("Id", "Composite") or isinstance(value, MDString):
                continue
            if number is None:
                if self.ctx.target.vulkan:
                    return  # it may yet be folded to a constant, and the selector will see to it
                raise self.misfit(f"{what} must be an integer constant")
            if slot.name == "n" and number != ty.lanes:
                raise self.misfit(f"{what} must be the result's number of lanes")
            if category != "Literal":
                found = self._enumerants(slot.kind, number, what)
                expected[:0] = [parameter for each in found for parameter in each.parameters]
                if slot.kind == "ImageOperands":
                    self._check_image_operands(name, found, values[index + 1 :])
        if expected and not expected[0].quantifier:
            raise self.misfit(f"{name} lacks its {expected[0].name or expected[0].kind} operand")

    def _check_image_operands(
        self, name: str, found: list[grammar.Enumerant], values: list[Value]
    ) -> None:
        names = [each.name for each in found for _ in each.parameters]
        if "ExplicitLod" in name and ("Lod" in names) == ("Grad" in names):
            raise self.misfit(f"{name} needs either the image operand Lod or Grad")
        for each, value in zip(names, values, strict=False):
            is_real = each in ("Bias", "Grad", "MinLod") or (each == "Lod" and "Sample" in name)
            wanted = types.F32 if is_real else types.I32
            has_lanes = each == "Grad" or each.endswith("Offset")
            ty = value.type.scalar if has_lanes else value.type
            if ty is not wanted and not each.endswith("Offsets"):
                raise self.misfit(f"the image operand {each} must be of {wanted}")

    def _check_ordering(self, name: str, slot: str, semantics: int, what: str) -> None:
        given = [each for each in _ORDERINGS if semantics & grammar.value("MemorySemantics", each)]
        if len(given) > 1:
            raise self.misfit(f"{what} has two orderings, {given[0]} and {given[1]}")
        if given and given[0] in _NEVER.get(slot if slot == "Unequal" else name, ()):
            raise self.misfit(f"{what} cannot be {given[0]}")

    def _enumerants(self, kind: str, number: int, what: str) -> list[grammar.Enumerant]:
        found = grammar.find_values(kind, number)
        if found is None:
            raise self.misfit(f"{what} is {number}, which is no {kind}")
        for each in found:
            if "VulkanMemoryModel" in each.needs.capabilities:
                if not self.ctx.target.vulkan:
                    raise self.misfit(f"{what} has {each.name}, which is only for Vulkan")
                self.ctx.vulkan_memory_model = True
        return found
