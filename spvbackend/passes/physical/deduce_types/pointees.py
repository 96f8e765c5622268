"""Classes of pointers that share a pointee, and the typed types that follow from them."""

from __future__ import annotations

from spvbackend.ir import types
from spvbackend.ir.types import Type
from spvbackend.ir.values import Function, Value
from spvbackend.light_typing import Final

# Pointers that lead deeper than this point to bytes, which bounds every recursion over a type.
_MAX_DEPTH: Final = 48


class Pointee:
    """What some pointers point to: a node of a union-find forest.

    `held` is an LLVM type, or None while nothing is known. If that is an opaque pointer, `inner`
    is what it points to in turn.
    """

    __slots__ = ("held", "inner", "parent")

    def __init__(self, held: Type | None = None, inner: Pointee | None = None) -> None:
        self.parent: Pointee | None = None
        self.held = held
        self.inner = inner


def is_opaque(ty: Type) -> bool:
    return ty.kind == types.POINTER and ty.elem is types.VOID


def pointing_to(held: Type, inner: Pointee | None = None) -> Pointee:
    return Pointee(held, (inner or Pointee()) if is_opaque(held) else None)


def find(node: Pointee) -> Pointee:
    root = node
    while root.parent is not None:
        root = root.parent
    while node.parent is not None:
        following = node.parent
        node.parent = root
        node = following
    return root


def unify(first: Pointee | None, second: Pointee | None) -> None:
    """Merge two classes, unless they conflict. Then both stay, and a cast will bridge them."""
    while first is not None and second is not None:
        first, second = find(first), find(second)
        if first is second:
            return
        if first.held is None:
            first.parent = second
            return
        if second.held is not None and second.held is not first.held:
            return
        second.parent = first
        first, second = first.inner, second.inner


class Pointees:
    """The classes of a module.

    A pointer value has a class, and so has each pointer in an aggregate or function type: one for
    the whole module, so that such a type has one typed form and its values never need a cast.
    With `untyped`, pointers stay opaque, as SPV_KHR_untyped_pointers allows. `address` is the
    integer type as wide as a pointer.
    """

    __slots__ = ("_heights", "_open", "_typed", "address", "results", "slots", "untyped", "values")

    def __init__(self, untyped: bool, address: Type) -> None:
        self.untyped = untyped
        self.address = address
        self.results: dict[Function, Pointee] = {}
        self.values: dict[Value, Pointee] = {}
        self.slots: dict[tuple[Type, int], Pointee] = {}
        self._typed: dict[Type, Type] = {}
        self._heights: dict[Type, int] = {}
        self._open: list[Type] = []

    def slot(self, owner: Type, index: int) -> Pointee:
        """The class of a member of an aggregate, or of a parameter of a function type.

        A function type's result has the index -1.
        """
        key = (owner, 0 if owner.kind == types.ARRAY else index)
        found = self.slots.get(key)
        if found is None:
            found = self.slots[key] = Pointee()
        return found

    def result(self, fn: Function) -> Pointee:
        """The class of what a function returns."""
        found = self.results.get(fn)
        if found is None:
            found = self.results[fn] = Pointee()
        return found

    def pointer_to(self, space: int, pointee: Type) -> Type:
        return types.pointer_type(space, types.VOID if self.untyped else pointee)

    def type_of(self, value: Value) -> Type:
        """The type that a value gets."""
        ty = value.type
        return self.pointer(ty, self.values.get(value)) if is_opaque(ty) else self.typed(ty)

    def pointer(self, ty: Type, node: Pointee | None) -> Type:
        """An opaque pointer type, as one to its class's pointee."""
        if self.untyped:
            return ty
        spaces = [ty.space]
        pointee = types.I8
        seen = []
        while node is not None and len(spaces) < 8:
            node = find(node)
            if node.held is None or node in seen:
                break
            if node.inner is None:
                pointee = self._pointee(node.held)
                break
            seen.append(node)
            spaces.append(node.held.space)
            node = node.inner
        for space in reversed(spaces):
            pointee = types.pointer_type(space, pointee)
        return pointee

    def _pointee(self, held: Type) -> Type:
        """Interned types cannot be cyclic, so the pointer that would close a cycle is to bytes."""
        if not _mentions_pointer(held):
            return held
        if self._open and held not in self._typed:
            if len(self._open) > _MAX_DEPTH or self._holds_open(held, set()):
                return types.I8
        typed = self.typed(held)
        return types.I8 if self._open and self._height(typed) > _MAX_DEPTH else typed

    def _holds_open(self, ty: Type, seen: set[Type]) -> bool:
        if ty in seen or not _mentions_pointer(ty):
            return False
        seen.add(ty)
        return ty in self._open or any([self._holds_open(part, seen) for part in _parts(ty)])

    def _height(self, ty: Type) -> int:
        found = self._heights.get(ty)
        if found is None:
            parts = [self._height(part) for part in _parts(ty)]
            found = self._heights[ty] = 1 + max(parts, default=0)
        return found

    def typed(self, ty: Type) -> Type:
        """A type with a pointee for each pointer in it. One that has no class points to bytes."""
        if self.untyped or not _mentions_pointer(ty):
            return ty
        found = self._typed.get(ty)
        if found is None:
            self._open.append(ty)
            found = self._typed[ty] = self._retype(ty)
            self._open.pop()
        return found

    def _member(self, owner: Type, index: int, ty: Type) -> Type:
        return self.pointer(ty, self.slot(owner, index)) if is_opaque(ty) else self.typed(ty)

    def _retype(self, ty: Type) -> Type:
        if ty.kind == types.POINTER:
            return types.pointer_type(ty.space, types.I8 if is_opaque(ty) else self.typed(ty.elem))
        if ty.kind == types.VECTOR:
            return types.vector_type(self.typed(ty.elem), ty.count)
        if ty.kind == types.ARRAY:
            return types.array_type(self._member(ty, 0, ty.elem), ty.count)
        fields = tuple([self._member(ty, index, field) for index, field in enumerate(ty.fields)])
        if ty.kind == types.FUNCTION:
            return types.function_type(self._member(ty, -1, ty.elem), fields, ty.flag)
        return types.struct_type(fields, ty.flag, ty.name)


def _parts(ty: Type) -> tuple[Type, ...]:
    return ty.fields if ty.elem is ty else (ty.elem, *ty.fields)


def _mentions_pointer(ty: Type) -> bool:
    return ty.kind == types.FUNCTION or (ty.has_pointer and ty.kind != types.TARGET)
