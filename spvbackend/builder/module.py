"""A module of the public builder: its functions, resources and variables."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence, Sized
from contextlib import contextmanager
from typing import Final

from spvbackend.builder import types
from spvbackend.builder.body import Symbols
from spvbackend.builder.function import Function, Parameters, types_of
from spvbackend.builder.metadata import Metadata
from spvbackend.builder.operations import look_up
from spvbackend.builder.positions import Position
from spvbackend.builder.table import enumerant
from spvbackend.builder.types import BuilderError, Type, check_type, require, spell, u32, void
from spvbackend.builder.values import Buffer, Called, Value, Variable, constant
from spvbackend.diagnostics import Reject
from spvbackend.ir import spaces
from spvbackend.ir.spelling import spell_name, spell_string
from spvbackend.tables.stages import STAGES
from spvbackend.target import parse_triple

_DIMENSIONALITIES: Final = {name: name for name in ("1D", "2D", "3D", "Cube", "Buffer")}
_KERNEL_SETS: Final = 2  # of the arguments, and of what all kernels share


class Module:
    """A module for `spvbackend.compile`. `str` gives its IR, and it may be compiled many times."""

    def __init__(self, triple: str = "spirv1.6-vulkan1.3") -> None:
        try:
            self._symbols = Symbols(parse_triple(triple).vulkan)
        except Reject as error:
            raise BuilderError(error.message) from None
        self._triple = triple
        self._functions: list[Function] = []
        self._bindings: set[tuple[int, int]] = set()
        self._constant_ids: set[int] = set()
        self._has_push_constants = False
        self._has_kernel = False
        self._sources: dict[str, str] = {}

    def source(self, file: str, text: str) -> None:
        """The text that a debugger shows for a file, in place of what is on the disk."""
        require(isinstance(file, str) and isinstance(text, str), "a source is a name and a text")
        self._sources[file] = text

    @contextmanager
    def position(self, file: str, line: int, column: int = 0) -> Iterator[None]:
        """What is made inside comes from this place in the frontend's source."""
        require(isinstance(file, str), f"a file's name is a string, not {file!r}")
        numbers = types.check_number(line, "a line"), types.check_number(column, "a column")
        require(column < 1 << 16, "a column must be below 65536")
        outer, self._symbols.given_position = self._symbols.given_position, Position(file, *numbers)
        try:
            yield
        finally:
            self._symbols.given_position = outer

    def _claim(self, name: str) -> str:
        plain = isinstance(name, str) and name != "" and not name.isdecimal() and "\0" not in name
        require(plain and not name.startswith(("llvm.", "op.", ".")), f"{name!r} cannot be a name")
        require(name not in self._symbols.names, f"the module has something named '{name}' already")
        self._symbols.names.add(name)
        return "@" + spell_name(name)

    # Functions

    def _add_function(
        self, name: str, params: Parameters, result: Type, prefix: str, trailer: str
    ) -> Function:
        self._claim(name)
        self._functions.append(Function(self._symbols, name, params, result, prefix, trailer))
        return self._functions[-1]

    def function(self, name: str, params: Parameters = (), result: Type = void) -> Function:
        """A function to call. Its pointers may be to any memory."""
        given: Parameters = [_in_any_memory(ty) for ty in types_of(params)]
        if isinstance(params, Mapping):
            given = dict(zip(params, types_of(given), strict=True))
        result = result if result == void else _in_any_memory(check_type(result))
        return self._add_function(name, given, result, "internal ", "")

    def entry_point(
        self,
        name: str,
        workgroup_size: Sequence[int] | None = (1, 1, 1),
        params: Parameters = (),
        *,
        stage: str = "compute",
    ) -> Function:
        """A shader; or a kernel, if it has `params` or the triple is OpenCL's.

        A workgroup size of None is left to the launch.
        """
        has_workgroups = look_up(STAGES, stage, "stage")[2]
        sizes = [] if workgroup_size is None else _three_extents(workgroup_size)
        if params or not self._symbols.vulkan:
            require(stage == "compute", f"a {stage} shader needs Vulkan, and has no parameters")
            return self._kernel(name, sizes, params)
        trailer = f' "hlsl.shader"="{stage}"'
        if has_workgroups and sizes:
            trailer += f' "hlsl.numthreads"="{",".join(map(str, sizes))}"'
        return self._add_function(name, (), void, "", trailer)

    def kernel(
        self, name: str, /, workgroup_size: Sequence[int] | None = None, **params: Type
    ) -> Function:
        """A kernel, whose parameters are the keywords."""
        sizes = [] if workgroup_size is None else _three_extents(workgroup_size)
        return self._kernel(name, sizes, params)

    def _kernel(self, name: str, sizes: list[int], params: Parameters) -> Function:
        self._check_sharing(True, self._has_push_constants, self._bindings)
        names = list(params) if isinstance(params, Mapping) else []
        given = types_of(params)
        trailer = " !kernel_arg_type " + _strings([types.spell_in_c(ty) for ty in given])
        if names:
            trailer += " !kernel_arg_name " + _strings(names)
        if sizes:
            trailer += f" !reqd_work_group_size !{{{', '.join(f'i32 {size}' for size in sizes)}}}"
        function = self._add_function(name, params, void, "spir_kernel ", trailer)
        self._has_kernel = True
        return function

    def _check_sharing(self, has_kernel: bool, pushes: bool, places: set[tuple[int, int]]) -> None:
        require(
            not has_kernel or (not pushes and all(place[0] >= _KERNEL_SETS for place in places)),
            "a kernel's parameters take the push constants and the sets 0 and 1, so its module can "
            f"have resources only from set {_KERNEL_SETS} up",
        )

    # Resources

    def _bind(self, name: str, binding: int, number: int) -> tuple[int, int]:
        require(self._symbols.vulkan, "an OpenCL kernel takes its buffers as `pointer` parameters")
        place = types.check_number(number, "a set"), types.check_number(binding, "a binding")
        require(place not in self._bindings, f"binding {binding} of set {number} is taken")
        self._check_sharing(self._has_kernel, False, {place})
        self._claim(name)
        self._bindings.add(place)
        return place

    def _handle(self, name: str, ty: Type, binding: int, number: int) -> Called:
        args = [constant(u32, n) for n in (*self._bind(name, binding, number), 1, 0)]
        callee = "llvm.spv.resource.handlefrombinding." + types.suffix(ty)
        return Called(ty, name, self._symbols, callee, *args, self._symbols.string(name))

    def buffer(
        self, name: str, element: Type, binding: int, *, set: int = 0, writable: bool = True
    ) -> Value:
        """A storage buffer: an array of `element`, of a length that the host chooses."""
        contents = Type("array", 0, (_check_data(element),))
        numbers = enumerant("StorageClass", "StorageBuffer"), int(writable)
        handle = self._handle(name, Type("buffer", 0, (contents,), numbers=numbers), binding, set)
        return Buffer(types.pointer_to(contents, spaces.STORAGE_BUFFER, writable), handle)

    def uniform_buffer(self, name: str, *members: Type, binding: int, set: int = 0) -> Value:
        """A pointer to a struct in a uniform buffer."""
        ty = _check_data(types.struct(*members))
        number, binding = self._bind(name, binding, set)
        decorations = [f'!"DescriptorSet", i32 {number}', f'!"Binding", i32 {binding}']
        return self._external("@" + spell_name(name), ty, spaces.UNIFORM, decorations)

    def image(
        self, name: str, element: Type, binding: int, *, set: int = 0, dimensions: str = "2D",
        arrayed: bool = False, format: str | None = None,
    ) -> Value:  # fmt: skip
        """A sampled image; or with a `format`, such as "Rgba32f", a storage image."""
        require(element in (types.f32, types.i32, u32), "an image holds f32, i32 or u32")
        dimensionality = enumerant("Dim", look_up(_DIMENSIONALITIES, dimensions, "dimensions"))
        is_storage = format is not None
        layout = enumerant("ImageFormat", format or "Unknown")
        numbers = dimensionality, 0, int(arrayed), 0, 1 + is_storage, layout
        return self._handle(name, Type("image", 0, (element,), is_storage, numbers), binding, set)

    def sampler(self, name: str, binding: int, *, set: int = 0) -> Value:
        return self._handle(name, Type("sampler"), binding, set)

    def push_constants(self, name: str, *members: Type) -> Value:
        """A pointer to the struct of push constants, of which a module has one at most."""
        require(self._symbols.vulkan, "a kernel takes its scalars as parameters")
        require(not self._has_push_constants, "the module has its push constants already")
        self._check_sharing(self._has_kernel, True, set())
        ty = _check_data(types.struct(*members))
        address = self._external(self._claim(name), ty, spaces.PUSH_CONSTANT, [])
        self._has_push_constants = True
        return address

    def specialization_constant(self, id: int, ty: Type, default: int | float) -> Value:
        """A scalar that the host may replace when it makes the pipeline."""
        require(check_type(ty).kind in types.SCALARS, "a specialization constant is a scalar")
        args = constant(u32, types.check_number(id, "an id")), constant(ty, default)
        require(id not in self._constant_ids, f"the specialization constant {id} exists already")
        self._constant_ids.add(id)
        return Called(ty, f"constant {id}", self._symbols, "__spirv_SpecConstant", *args)

    # Variables

    def shared(self, name: str, ty: Type) -> Value:
        """A pointer to a variable that a workgroup shares, which starts undefined."""
        definition = f"internal addrspace({spaces.WORKGROUP}) global {spell(_check_data(ty))} undef"
        return self._variable(self._claim(name), types.pointer_to(ty, spaces.WORKGROUP), definition)

    def input(self, name: str, ty: Type, place: int | str, *decorations: str) -> Variable:
        """An input of a stage, at a location or as a built-in such as "FragCoord"."""
        return self._stage_variable(name, ty, spaces.INPUT, place, decorations)

    def output(self, name: str, ty: Type, place: int | str, *decorations: str) -> Variable:
        """An output of a stage, at a location or as a built-in such as "Position"."""
        return self._stage_variable(name, ty, spaces.OUTPUT, place, decorations)

    def _stage_variable(
        self, name: str, ty: Type, space: int, place: int | str, others: tuple[str, ...]
    ) -> Variable:
        require(self._symbols.vulkan, "inputs and outputs need a Vulkan triple")
        if isinstance(place, str):
            decorations = [f'!"BuiltIn", i32 {enumerant("BuiltIn", place)}']
        else:
            decorations = [f'!"Location", i32 {types.check_number(place, "a location")}']
        decorations += [f"i32 {enumerant('Decoration', other)}" for other in others]
        _check_data(ty)
        return Variable(self._external(self._claim(name), ty, space, decorations))

    def _external(self, symbol: str, ty: Type, space: int, decorations: list[str]) -> Value:
        definition = f"external addrspace({space}) global {spell(ty)}"
        if decorations:
            nodes = ", ".join(f"!{{{decoration}}}" for decoration in decorations)
            definition += f", !spirv.Decorations !{{{nodes}}}"
        return self._variable(
            symbol, types.pointer_to(ty, space, space == spaces.OUTPUT), definition
        )

    def _variable(self, symbol: str, ty: Type, definition: str) -> Value:
        self._symbols.lines.append(f"{symbol} = {definition} ; {self._symbols.position()}")
        return Value(ty, symbol, self._symbols)

    def __str__(self) -> str:
        return self.ir()

    def ir(self, *, debug_info: bool = False) -> str:
        """The module's LLVM IR. With `debug_info` it has the sources and the named variables."""
        symbols, metadata = self._symbols, Metadata(debug_info, self._sources)
        lines = [f"target triple = {spell_string(self._triple)}", *symbols.lines]
        lines += [line for function in self._functions for line in function._text(metadata)]
        return "\n".join([*lines, *symbols.declarations.values(), *metadata.lines(), ""])


def _three_extents(size: Sequence[int]) -> list[int]:
    fits = isinstance(size, Sized) and 1 <= len(size) <= 3
    require(fits, "a workgroup's size is a sequence of one to three numbers")
    return [types.check_number(extent, "a workgroup's size", 1) for extent in (*size, 1, 1)][:3]


def _in_any_memory(ty: Type) -> Type:
    return ty._replace(size=spaces.GENERIC) if ty.kind == "pointer" else ty


def _strings(texts: list[str]) -> str:
    return f"!{{{', '.join('!' + spell_string(str(text)) for text in texts)}}}"


def _check_data(ty: Type) -> Type:
    require(check_type(ty).kind != "pointer", "this memory cannot hold pointers")
    for member in ty.members:
        _check_data(member)
    return ty
