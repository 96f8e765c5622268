"""SPIR-V's types, each with the LLVM type that stands for it."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.frontend import limits
from spvbackend.ir import spaces, types
from spvbackend.ir.types import Type
from spvbackend.lifter.source import Source
from spvbackend.light_typing import Final
from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Instruction
from spvbackend.spirv.operands import text
from spvbackend.tables.stages import FORMATS

MATRIX: Final = "spirv.CooperativeMatrixKHR"

_FLOATS: Final = {16: types.HALF, 32: types.F32, 64: types.F64}
# LLVM has no type for these, so they travel as integers. The names are those of the builtins.
_NARROW_FORMATS: Final = {"Float8E4M3EXT": "E4M3", "Float8E5M2EXT": "E5M2", "Float4E2M1EXT": "E2M1"}
_POINTERS: Final = ("OpTypePointer", "OpTypeUntypedPointerKHR")
_SPACES: Final = {
    grammar.value("StorageClass", name): spaces.FUNCTION if space == spaces.CODE_SECTION else space
    for space, name in spaces.STORAGE_CLASS.items()
}
_MAX_LANES: Final = 1024
_LITERAL_STRUCT_PARTS: Final = 8


class Shape:
    """What SPIR-V says of a type beyond its LLVM `type`.

    `members` are a struct's members, the one element of an array, vector or matrix, or a function's
    result and parameters. `pointee` is an id, as it may be declared later, or 0. `narrow` names the
    float format that an integer carries. `columns` marks an array that is an OpTypeMatrix, and
    `stride` is that of an array or a matrix in a buffer, or of a row-major matrix's column.
    """

    __slots__ = (
        "columns", "depth", "id", "members", "narrow", "parts", "pointee", "signed", "stride",
        "type",
    )  # fmt: skip

    def __init__(self, id_: int, ty: Type, members: list[Shape]) -> None:
        self.id = id_
        self.type = ty
        self.members = members
        self.pointee = 0
        self.signed = False
        self.columns = False
        self.stride: int | None = None
        self.narrow: str = members[0].narrow if members and not ty.is_aggregate else ""
        self.depth: int = 1 + max([member.depth for member in members], default=0)
        self.parts: int = 1 + sum([member.parts for member in members])

    @property
    def row_major(self) -> bool:
        return self.columns and self.members[0].stride is not None

    def member(self, index: int) -> Shape:
        return self.members[index if self.type.kind == types.STRUCT else 0]


class Shapes:
    __slots__ = ("known", "source")

    def __init__(self, source: Source) -> None:
        self.source = source
        self.known: dict[int, Shape] = {}

    def of(self, id_: int) -> Shape:
        found = self.known.get(id_)
        if found is not None:
            return found
        inst = self.source.binary.defined.get(id_)
        if inst is None or inst.name not in _POINTERS:
            raise Reject(f"%{id_} is not a type that is declared before this")
        return self._pointer(inst)

    def of_value(self, id_: int) -> Shape:
        ty = self.source.binary.defined[id_].type
        if not ty:
            raise Reject(f"%{id_} is not a value")
        return self.of(ty)

    def of_variable(self, inst: Instruction) -> tuple[Shape, int]:
        """What a variable holds, and the id of its initializer or 0."""
        rest = [*inst.args[1:], 0, 0]
        if inst.name == "OpVariable":
            return self.of_first_class(self.pointee(self.of(inst.type)).id), rest[0]
        return self.of_first_class(rest[0]), rest[1]

    def pointee(self, pointer: Shape) -> Shape:
        if not pointer.pointee:
            raise Reject(f"%{pointer.id} is not a typed pointer")
        return self.of(pointer.pointee)

    def declare(self, inst: Instruction) -> None:
        if inst.name in _POINTERS:
            self._pointer(inst)
            return
        shape = self.known[inst.result] = self._shape(inst)
        if shape.type.kind == types.ARRAY:
            shape.stride = self.source.number(inst.result, "ArrayStride")
        if shape.depth > limits.NESTING // 2:
            raise Reject(limits.exceeded("the nesting of a type", limits.NESTING // 2))
        if shape.parts > limits.TYPE_PARTS:
            raise Reject(limits.exceeded("the number of members in a type", limits.TYPE_PARTS))
        self.source.charge(shape.parts >> 4)

    def _pointer(self, inst: Instruction) -> Shape:
        """In a shader, a pointer to an image or a sampler is lifted as the handle itself."""
        space = _SPACES.get(inst.args[0])
        if space is None:
            name = grammar.spell("StorageClass", inst.args[0])
            raise Reject(f"the storage class {name} cannot be lifted")
        shape = self.known[inst.result] = Shape(inst.result, types.pointer_type(space), [])
        shape.pointee = inst.args[1] if len(inst.args) > 1 else 0
        pointee = self.known.get(shape.pointee)
        if not self.source.kernel and space == spaces.UNIFORM_CONSTANT and pointee is not None:
            if pointee.type.kind == types.TARGET:
                shape.type = pointee.type
        return shape

    def _shape(self, inst: Instruction) -> Shape:
        name, args, result = inst.name[len("OpType") :], inst.args, inst.result
        if name == "Void" or name == "Bool":
            return Shape(result, types.VOID if name == "Void" else types.I1, [])
        if name == "Int" or name == "Float":
            return _number(inst)
        if name == "Opaque":
            return Shape(result, types.opaque_struct_type(_struct_name(text(args[0]))), [])
        if name == "Struct":
            return self._struct(inst)
        if name == "Function":
            members = [self.of(args[0]), *map(self.of_first_class, args[1:])]
            if members[0].type.kind == types.FUNCTION:
                raise Reject("a function cannot return a function")
            params = tuple([member.type for member in members[1:]])
            return Shape(result, types.function_type(members[0].type, params), members)
        if name == "Vector" or name == "VectorIdEXT":
            count = args[1] if name == "Vector" else self.source.constant(args[1], "the length")
            return _vector(result, self.of(args[0]), count)
        if name == "Array" or name == "RuntimeArray":
            is_fixed = name == "Array" and result not in self.source.sized_at_launch
            is_fixed = is_fixed and result not in self.source.specialized_lengths
            count = self.source.constant(args[1], "the length") if is_fixed else 0
            if count > limits.ARRAY_LENGTH:
                raise Reject(limits.exceeded("the length of an array", limits.ARRAY_LENGTH))
            element = self.of_first_class(args[0])
            return Shape(result, types.array_type(element.type, count), [element])
        if name == "Matrix":
            return _matrix(result, self.of(args[0]), args[1])
        return self._target(inst)

    def of_first_class(self, id_: int) -> Shape:
        shape = self.of(id_)
        if shape.type is types.VOID or shape.type.kind == types.FUNCTION:
            raise Reject(f"%{id_} is not the type of a value")
        return shape

    def _struct(self, inst: Instruction) -> Shape:
        shape = Shape(inst.result, types.VOID, [self.of_first_class(arg) for arg in inst.args])
        name = self.source.names.get(inst.result, "")
        if name or shape.parts > _LITERAL_STRUCT_PARTS:
            name = _struct_name(name)
        packed = "CPacked" in self.source.decorations(inst.result)
        shape.type = types.struct_type(tuple([each.type for each in shape.members]), packed, name)
        shape.narrow = ""
        if "MatrixStride" in self.source.used:
            shape.members = [
                self._with_matrix_layout((inst.result, index), member)
                for index, member in enumerate(shape.members)
            ]
        return shape

    def _with_matrix_layout(self, member: tuple[int, int], shape: Shape) -> Shape:
        """A matrix is laid out by the member that holds it, so that member gets its own shape."""
        stride = self.source.number(member, "MatrixStride")
        if stride is None or shape.type.kind != types.ARRAY:
            return shape
        self.source.charge(1)
        inner = shape.members[0]
        if not shape.columns:
            inner, stride = self._with_matrix_layout(member, inner), shape.stride
        elif "RowMajor" in self.source.decorations(member):
            inner = Shape(inner.id, inner.type, inner.members)
            inner.stride = stride
        own = Shape(shape.id, shape.type, [inner])
        own.columns, own.stride = shape.columns, stride
        return own

    def _target(self, inst: Instruction) -> Shape:
        """OpTypeX is `target("spirv.X", types..., integers...)`."""
        members: list[Shape] = []
        ints: list[int] = []
        for kind, arg in zip(inst.kinds, inst.args, strict=True):
            if not kind.startswith("Id"):
                ints.append(arg)
            elif arg in self.known and not ints:
                members.append(self.known[arg])
            else:
                ints.append(self.source.constant(arg, "a parameter of the type"))
        if any(number >> 32 for number in ints):
            raise Reject("a parameter of the type has more than 32 bits")
        name = "spirv." + inst.name[len("OpType") :]
        fields = tuple([member.type for member in members])
        if name in (MATRIX, "spirv.Image") and len(members) != 1:
            raise Reject("its first operand, and no other, must be a type")
        if name == "spirv.Image" and not self.source.kernel and _is_signed(members[0], ints[5]):
            name = "spirv.SignedImage"
        elif name == "spirv.SampledImage" and not self.source.kernel and _is_texel_buffer(fields):
            return Shape(inst.result, fields[0], members)  # it has no sampler, as SPIR-V 1.6 says
        elif len(fields) == 1 and fields[0].name == "spirv.Image":
            fields, ints = fields[0].fields, list(fields[0].ints)
        return Shape(inst.result, types.target_type(name, fields, tuple(ints)), members)


def is_matrix(ty: Type) -> bool:
    return ty.kind == types.TARGET and ty.name == MATRIX


def _is_texel_buffer(fields: tuple[Type, ...]) -> bool:
    if len(fields) != 1 or fields[0].name not in ("spirv.Image", "spirv.SignedImage"):
        return False
    return fields[0].ints[:1] == (grammar.value("Dim", "Buffer"),)


def _is_signed(texel: Shape, image_format: int) -> bool:
    """The format decides, if there is one: llc gives an unsigned type to signed texels too."""
    holds = FORMATS[image_format][2]
    return texel.type.kind == types.INT and (holds.startswith("signed") if holds else texel.signed)


def _number(inst: Instruction) -> Shape:
    bits = inst.args[0]
    if not 1 < bits <= limits.INTEGER_WIDTH:
        raise Reject(f"a width of {bits} bits is not between 2 and {limits.INTEGER_WIDTH}")
    shape = Shape(inst.result, types.int_type(bits), [])
    if inst.name == "OpTypeInt":
        shape.signed = inst.args[1] != 0
        return shape
    encoding = grammar.spell("FPEncoding", inst.args[1]) if len(inst.args) > 1 else ""
    if encoding in _NARROW_FORMATS:
        shape.narrow = _NARROW_FORMATS[encoding]
    elif (encoding, bits) == ("BFloat16KHR", 16):
        shape.type = types.BFLOAT
    elif not encoding and bits in _FLOATS:
        shape.type = _FLOATS[bits]
    else:
        raise Reject(f"LLVM has no {encoding or 'IEEE'} float of {bits} bits")
    return shape


def _vector(id_: int, element: Shape, count: int) -> Shape:
    if element.type.kind not in (types.INT, types.FLOAT, types.POINTER):
        raise Reject(f"a vector cannot hold {element.type}")
    if not 0 < count <= _MAX_LANES:
        raise Reject(f"a length of {count} is not between 1 and {_MAX_LANES}")
    return Shape(id_, types.vector_type(element.type, count), [element])


def _matrix(id_: int, column: Shape, count: int) -> Shape:
    if column.type.kind != types.VECTOR or not 2 <= count <= 4:
        raise Reject("a matrix has two to four columns, which are vectors")
    shape = Shape(id_, types.array_type(column.type, count), [column])
    shape.columns = True
    return shape


def _struct_name(name: str) -> str:
    """A struct must have a name, and one of digits alone would be read as its number."""
    return "struct." + (name or "anon") if not name or name.isdecimal() else name[:1024]
