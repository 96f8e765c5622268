"""What an entry point takes, and the checks of the arguments against that."""

from __future__ import annotations

import numbers
import re
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

import numpy as np

from spvbackend.reflection.index import Index
from spvbackend.reflection.records import EntryPoint, KernelArgument, Reflection
from spvbackend.run.adapter import LaunchError
from spvbackend.run.buffers import Buffer
from spvbackend.spirv.decoder import Instruction
from spvbackend.spirv.operands import text

Place = tuple[int, int]  # a set and a binding
PUSHED: Final = (-1, -1)  # the place of the push constants
Scalars = tuple[tuple[int, np.dtype[Any]], ...]  # the offset and the type of each

# The scalars of LLVM, of OpenCL C and of reflection, as NumPy's.
_DTYPES: Final = {
    "i1": "?", "i8": "i1", "i16": "i2", "i32": "i4", "i64": "i8", "f16": "f2", "f32": "f4",
    "f64": "f8", "half": "f2", "float": "f4", "double": "f8", "bool": "?", "char": "i1",
    "uchar": "u1", "short": "i2", "ushort": "u2", "int": "i4", "uint": "u4", "long": "i8",
    "ulong": "u8",
}  # fmt: skip
_NUMBER: Final = "(?P<scalar>" + "|".join(_DTYPES) + ")"
_SPELLINGS: Final = (_NUMBER + r"(?P<lanes>\d*)", r"[<\[](?P<lanes>\d+) x " + _NUMBER + r"[>\]]")


class Parameter(NamedTuple):
    """`kind` is "buffer", "value" or "local".

    `size` is a value's bytes, the fewest of a buffer, and the most of local memory. `scalars` are
    those of a value or of a buffer's element, and are empty where the type is unknown.
    """

    name: str
    kind: str
    size: int
    scalars: Scalars = ()
    place: Place | None = None
    offset: int = 0
    written: bool = False
    length: tuple[int, int] = (0, 1)  # local memory's specialization id and element size
    is_measured: bool = False  # the shader asks for the buffer's length
    is_declared: bool = False  # the type is the source's, and not the one that the compiler chose


class Interface:
    """The variables that one entry point uses, by their places, and its parameters."""

    def __init__(self, index: Index, reflection: Reflection, entry: EntryPoint) -> None:
        if entry.stage != "compute":
            raise LaunchError(
                f"'{entry.name}' is a {entry.stage} shader, and only compute ones run"
            )
        self.index, self.entry = index, entry
        (inst,) = [it for it in index.all("OpEntryPoint") if text(it.args[2]) == entry.name]
        self.variables: dict[Place, Instruction] = {}
        self.shared: list[Instruction] = []
        for variable in index.variables_of(inst):
            binding = index.decoration(variable.result, "Binding")
            if binding is not None:
                number = index.decoration(variable.result, "DescriptorSet") or 0
                self.variables.setdefault((number, binding), variable)
                self._refuse_handle(self._name(variable), index.descriptors(variable)[0])
            elif index.storage_class(variable) == "PushConstant":
                self.variables[PUSHED] = variable
            elif index.storage_class(variable) == "Workgroup":
                self.shared.append(variable)
        if entry.arguments:
            self.parameters = [self._of_kernel(*each) for each in enumerate(entry.arguments)]
        else:
            self.parameters = self._of_shader(reflection)

    def take_members(self, declared: Interface) -> None:
        """Give each block of values its own members, where this device made it an array of words.

        `declared` is the same shader, compiled for any device.
        """
        blocks = {it.place: it for it in declared.parameters if it.kind == "value"}
        for at, own in enumerate(self.parameters):
            if own.kind == "value":
                block = blocks.get(own.place) or blocks[PUSHED]
                self.parameters[at] = own._replace(size=block.size, scalars=block.scalars)

    def binding_type(self, place: Place) -> str:
        variable = self.variables[place]
        if self.index.storage_class(variable) == "Uniform":
            return "uniform"
        return "read-only-storage" if self.index.is_read_only(variable) else "storage"

    def has_open_end(self, place: Place) -> bool:
        block = self.index.pointee(self.variables[place])
        return self.index.defined[block.args[-1]].name == "OpTypeRuntimeArray"

    def extent(self, place: Place) -> int:
        """The bytes of a block, without an array of unknown length that may end it."""
        block = self.index.pointee(self.variables[place])
        if self.has_open_end(place):
            return self.index.offset(block, len(block.args) - 1)
        return self.index.extent(block)

    def _name(self, variable: Instruction) -> str:
        return self.index.names.get(variable.result, "")

    def _refuse_handle(self, name: str, kind: str) -> None:
        if kind not in ("storage_buffer", "uniform_buffer", "push_constant", "workgroup_array"):
            what = f"'{self.entry.name}' takes the {kind.replace('_', ' ')} '{name}'"
            raise LaunchError(f"{what}, and the launcher binds only buffers and values")

    def _of_kernel(self, ordinal: int, argument: KernelArgument) -> Parameter:
        name = argument.name or str(ordinal + 1)
        self._refuse_handle(name, argument.passed_in or "")
        if argument.kind == "local":
            length = argument.specialization_id or 0, argument.element_size or 1
            return Parameter(name, "local", self._room(), length=length)
        place = PUSHED if argument.binding is None else (argument.set or 0, argument.binding)
        scalars = _spelt_scalars(argument.type.rstrip("*"))
        if argument.kind == "value":
            return Parameter(
                name, "value", argument.size or 0, scalars, place, argument.offset or 0
            )
        if place not in self.variables:
            return Parameter(name, "buffer", 0)
        found = self._buffer(name, place)
        return found._replace(scalars=scalars, is_declared=True) if scalars else found

    def _room(self) -> int:
        """The one array that is sized at launch has taken all that the others leave."""
        arrays = [self.index.pointee(each) for each in self.shared]
        return max([self.index.kernel_layout(ty, 8)[0] for ty in arrays], default=1 << 32)

    def _of_shader(self, reflection: Reflection) -> list[Parameter]:
        """The buffers in the order of their bindings, and then the push constants."""
        places = self.variables.keys() - {(it.set, it.binding) for it in reflection.program_buffers}
        if printf := reflection.printf_buffer:
            places.discard((printf.set, printf.binding))
        pushed = {(it.set, it.binding): it.name for it in reflection.push_constants}
        found = []
        for place in sorted(places, key=lambda it: (it == PUSHED or it in pushed, it)):
            variable = self.variables[place]
            name = pushed.get(place) or self._name(variable)
            if place == PUSHED or self.binding_type(place) == "uniform":
                scalars = tuple(self._scalars(self.index.pointee(variable), 0))
                found.append(Parameter(name, "value", self.extent(place), scalars, place))
            else:
                found.append(self._buffer(name, place))
        return found

    def _buffer(self, name: str, place: Place) -> Parameter:
        block = self.index.pointee(self.variables[place])
        scalars = tuple(self._scalars(block, 0, every=False))
        written = self.binding_type(place) == "storage"
        measured = [inst.args[0] for inst in self.index.all("OpArrayLength")]
        found = Parameter(name, "buffer", self.extent(place), scalars, place, written=written)
        return found._replace(is_measured=self.variables[place].result in measured)

    def _scalars(
        self, ty: Instruction, at: int, every: bool = True
    ) -> Iterator[tuple[int, np.dtype[Any]]]:
        """In the order of the source. Without `every`, one element stands for an array."""
        index = self.index
        if ty.name == "OpTypeStruct":
            for number, member in enumerate(ty.args):
                yield from self._scalars(
                    index.defined[member], at + index.offset(ty, number), every
                )
        elif ty.name in ("OpTypeArray", "OpTypeRuntimeArray", "OpTypeVector"):
            element, count = index.defined[ty.args[0]], 1
            if every:
                count = ty.args[1] if ty.name == "OpTypeVector" else index.number(ty.args[1])
            stride = index.decoration(ty.result, "ArrayStride") or index.extent(element)
            for number in range(count):
                yield from self._scalars(element, at + number * stride, every)
        else:
            yield at, np.dtype(_DTYPES[index.spell(ty)])


def _spelt_scalars(spelt: str) -> Scalars:
    """Those of a type such as `uint`, `float4` or `<2 x i32>`."""
    for pattern in _SPELLINGS:
        if match := re.fullmatch(pattern, spelt):
            dtype = np.dtype(_DTYPES[match["scalar"]])
            return tuple((lane * dtype.itemsize, dtype) for lane in range(int(match["lanes"] or 1)))
    return ()


def _describe(given: object) -> str:
    if isinstance(given, np.ndarray | Buffer):
        return f"an array of {given.dtype}"
    return "None" if given is None else f"the {type(given).__name__} {given!s:.40}"


def check_buffer(wanted: Parameter, given: object) -> None:
    if wanted.place is None and given is None:
        return
    if not isinstance(given, np.ndarray | Buffer):
        raise LaunchError(f"must be a NumPy array or a Buffer, not {_describe(given)}")
    if given.nbytes < wanted.size:
        raise LaunchError(f"must have at least {wanted.size} bytes, not {given.nbytes}")
    if wanted.is_measured and given.nbytes % 4:
        whole = "whole words, in which wgpu measures it"
        raise LaunchError(f"has {given.nbytes} bytes, and must have {whole}; pad it")
    if wanted.written and isinstance(given, np.ndarray) and not given.flags.writeable:
        raise LaunchError("is written, and the array is read-only")
    types = {dtype for _, dtype in wanted.scalars}
    if len(types) == 1 and not _holds(given.dtype, wanted.scalars[0][1], wanted.is_declared):
        raise LaunchError(
            f"must be an array of {types.pop()}, not of {given.dtype}; "
            "convert it, or pass .view(np.uint8) if its bytes are meant"
        )


def _holds(given: np.dtype[Any], wanted: np.dtype[Any], is_declared: bool) -> bool:
    """Bytes and records pass for any type. The compiler keeps narrow data in 32-bit words."""
    if given.kind == "V" or given == np.uint8:
        return True
    if not given.isnative:
        return False
    if wanted.kind == "f":
        return given == wanted or (given.kind == "c" and given.itemsize == 2 * wanted.itemsize)
    if wanted == np.int32 and given.itemsize < 4 and not is_declared:
        return True
    return given.kind in "iub" and given.itemsize == wanted.itemsize


def pack(wanted: Parameter, given: Any) -> bytes:
    """The bytes of a value. Numbers are converted where its type is known."""
    is_numpy = isinstance(given, np.generic | np.ndarray)
    if isinstance(given, bytes) or (is_numpy and (given.dtype.kind == "V" or not wanted.scalars)):
        data = given if isinstance(given, bytes) else given.tobytes()
        if not wanted.size <= len(data) <= wanted.size + -wanted.size % 16 * (wanted.size > 8):
            raise LaunchError(f"must have {wanted.size} bytes, not {len(data)}")
        return data[: wanted.size]
    if not wanted.scalars:
        what = f"a NumPy scalar or bytes, of {wanted.size} bytes"
        raise LaunchError(f"must be {what}, not {_describe(given)}")
    items, count = list(_flatten(given)), len(wanted.scalars)
    if len(items) != count:
        what = f"{count} numbers, not {len(items)}"
        raise LaunchError(f"must be {what if count > 1 else f'one number, not {_describe(given)}'}")
    packed = bytearray(wanted.size)
    for (at, dtype), item in zip(wanted.scalars, items, strict=True):
        packed[at : at + dtype.itemsize] = convert(item, dtype)
    return bytes(packed)


def _flatten(given: object) -> Iterator[object]:
    if isinstance(given, tuple | list | np.ndarray):
        for item in given.flat if isinstance(given, np.ndarray) else given:
            yield from _flatten(item)
    else:
        yield given


def convert(number: object, dtype: np.dtype[Any]) -> bytes:
    """IR's integers have no sign, so one may be given as signed or as unsigned."""
    if dtype.kind == "f":
        if not isinstance(number, numbers.Real):
            raise LaunchError(f"must be a number, not {_describe(number)}")
        if isinstance(number, int) and number.bit_length() > 1024:
            raise LaunchError("is too large for a float")
        return np.array(number, dtype).tobytes()
    if not isinstance(number, numbers.Integral | np.bool_):
        raise LaunchError(f"must be an integer, not {_describe(number)}")
    bits = 1 if dtype.kind == "b" else 8 * dtype.itemsize
    if not -(1 << bits - 1) <= int(number) < 1 << bits:
        raise LaunchError(f"must fit in {bits} bit{'s' * (bits > 1)}, and is {number}")
    return (int(number) % (1 << bits)).to_bytes(dtype.itemsize, "little")
