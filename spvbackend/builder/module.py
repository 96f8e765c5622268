"""Modules and functions of the public builder."""

from __future__ import annotations

from collections.abc import Sequence, Sized

from spvbackend.builder import types
from spvbackend.builder.block import Block
from spvbackend.builder.body import Body, Buffer, Symbols, call_site
from spvbackend.builder.types import BuilderError, Type, Value, check_type, require, spell, void
from spvbackend.diagnostics import Reject
from spvbackend.ir import spaces
from spvbackend.ir.spelling import spell_bytes, spell_name, spell_string
from spvbackend.target import parse_triple


class Function:
    """A function, with its `params` and its `entry` block."""

    def __init__(
        self, body: Body, name: str, params: Sequence[Type], prefix: str, trailer: str
    ) -> None:
        self.name = name
        self.params = tuple(body.new_value(ty) for ty in params)
        self.entry = Block(body, "entry", True)
        self.is_entry_point = bool(trailer)
        self._body = body
        self._blocks = [self.entry]
        signature = f"{spell(body.result)} @{spell_name(name)}({', '.join(map(str, self.params))})"
        self._header = f"define {prefix}{signature}{trailer} {{ ; {call_site()}"

    def block(self, name: str = "block") -> Block:
        """A new, empty block. Names may repeat."""
        self._blocks.append(Block(self._body, f"{name}.{len(self._blocks)}", False))
        return self._blocks[-1]

    def variable(self, ty: Type) -> Value:
        """A pointer to a local variable, which starts undefined."""
        address = self._body.new_value(types.pointer_to(check_type(ty), spaces.FUNCTION))
        self._body.prologue.append(f"  {address.text} = alloca {spell(ty)} ; {call_site()}")
        return address

    def _text(self) -> str:
        lines = [line for block in self._blocks for line in block._text()]
        return "\n".join([self._header, *lines, "}"])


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
        self._has_push_constants = False

    def _claim(self, name: str) -> str:
        plain = isinstance(name, str) and name != "" and not name.isdecimal() and "\0" not in name
        require(plain and not name.startswith(("llvm.", "op.", ".")), f"{name!r} cannot be a name")
        require(name not in self._symbols.names, f"the module has something named '{name}' already")
        self._symbols.names.add(name)
        return "@" + spell_name(name)

    def _add_function(
        self, name: str, params: Sequence[Type], result: Type, prefix: str, trailer: str
    ) -> Function:
        checked = [check_type(ty) for ty in params]
        body = Body(self._symbols, result if result == void else check_type(result))
        self._claim(name)
        self._functions.append(Function(body, name, checked, prefix, trailer))
        return self._functions[-1]

    def function(self, name: str, params: Sequence[Type] = (), result: Type = void) -> Function:
        return self._add_function(name, params, result, "internal ", "")

    def entry_point(
        self, name: str, workgroup_size: Sequence[int] = (1, 1, 1), params: Sequence[Type] = ()
    ) -> Function:
        """A compute shader, or for an OpenCL triple a kernel, which may have `params`."""
        fits = isinstance(workgroup_size, Sized) and 1 <= len(workgroup_size) <= 3
        require(fits, "a workgroup's size is a sequence of one to three numbers")
        sizes = [types.check_number(n, "a workgroup's size", 1) for n in (*workgroup_size, 1, 1)][
            :3
        ]
        if self._symbols.vulkan:
            require(not params, "a shader has no parameters; use buffers and push constants")
            trailer = f' "hlsl.shader"="compute" "hlsl.numthreads"="{",".join(map(str, sizes))}"'
            return self._add_function(name, (), void, "", trailer)
        trailer = f" !reqd_work_group_size !{{{', '.join(f'i32 {size}' for size in sizes)}}}"
        return self._add_function(name, params, void, "spir_kernel ", trailer)

    def buffer(
        self, name: str, element: Type, binding: int, *, set: int = 0, writable: bool = True
    ) -> Value:
        """A storage buffer: an array of `element`, of a length that the host chooses."""
        require(self._symbols.vulkan, "a kernel takes its buffers as `pointer` parameters")
        place = types.check_number(set, "a set"), types.check_number(binding, "a binding")
        require(place not in self._bindings, f"binding {binding} of set {set} is taken")
        contents = Type("array", 0, (_check_data(element),))
        self._claim(name)
        self._bindings.add(place)
        label = f"@.name.{len(self._bindings)}"
        data = name.encode("utf-8", "surrogateescape") + b"\0"
        self._symbols.lines.append(
            f"{label} = private constant [{len(data)} x i8] c{spell_bytes(data)}"
        )
        handle = f'target("spirv.VulkanBuffer", {spell(contents)}, 12, {int(writable)})'
        overload = f"tspirv.VulkanBuffer_{types.suffix(contents)}_12_{int(writable)}t"
        callee = f"{handle} @llvm.spv.resource.handlefrombinding.{overload}"
        self._symbols.declarations[f"declare {callee}(i32, i32, i32, i32, ptr)"] = None
        call = f"call {callee}(i32 {set}, i32 {binding}, i32 1, i32 0, ptr {label})"
        ty = types.pointer_to(contents, spaces.STORAGE_BUFFER, writable)
        return Buffer(ty, overload, self._symbols, handle, call)

    def push_constants(self, name: str, *members: Type) -> Value:
        """A pointer to the struct of push constants, of which a module has one at most."""
        require(self._symbols.vulkan, "a kernel takes its scalars as parameters")
        require(not self._has_push_constants, "the module has its push constants already")
        ty = _check_data(types.struct(*members))
        definition = f"external addrspace({spaces.PUSH_CONSTANT}) global {spell(ty)}"
        address = self._variable(
            name, types.pointer_to(ty, spaces.PUSH_CONSTANT, False), definition
        )
        self._has_push_constants = True
        return address

    def shared(self, name: str, ty: Type) -> Value:
        """A pointer to a variable that a workgroup shares, which starts undefined."""
        definition = f"internal addrspace({spaces.WORKGROUP}) global {spell(_check_data(ty))} undef"
        return self._variable(name, types.pointer_to(ty, spaces.WORKGROUP), definition)

    def _variable(self, name: str, ty: Type, definition: str) -> Value:
        symbol = self._claim(name)
        self._symbols.lines.append(f"{symbol} = {definition} ; {call_site()}")
        return Value(ty, symbol, self._symbols)

    def __str__(self) -> str:
        symbols = self._symbols
        functions = [function._text() for function in self._functions]
        triple = f"target triple = {spell_string(self._triple)}"
        return "\n".join([triple, *symbols.lines, *functions, *symbols.declarations, ""])


def _check_data(ty: Type) -> Type:
    require(check_type(ty).kind != "pointer", "this memory cannot hold pointers")
    for member in ty.members:
        _check_data(member)
    return ty
