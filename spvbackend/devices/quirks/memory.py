"""Accesses for a device that has WGSL's types, to variables that may have been given other types.

The device cannot keep a pointer past the construct that made it, so each block makes its own access
chains, from the variable and the indices that a pointer stands for.
"""

from __future__ import annotations

from typing import Final

from spvbackend.devices.quirks import words
from spvbackend.devices.quirks.editor import Editor, Op
from spvbackend.devices.quirks.integers import as_word
from spvbackend.devices.quirks.ordering import access_atomically, take_coherence
from spvbackend.devices.quirks.registry import step
from spvbackend.devices.quirks.variables import Memory, Path, find_views, is_read_only, retype_views
from spvbackend.spirv import grammar

MAX_SCALARS: Final = 1 << 16  # in one value that is accessed a scalar at a time
_BUFFER: Final = grammar.value("StorageClass", "StorageBuffer")
_CHAINS: Final = ("OpAccessChain", "OpInBoundsAccessChain")


@step("wgsl-memory")
def legalize_variables(e: Editor, _: tuple[str, ...]) -> None:
    coherent = take_coherence(e)
    m = Memory(e)
    atomics: dict[int, list[Op]] = {}
    for op in e.sections["definitions"]:
        is_pointer = op.type != 0 and e.kind(op.type) == "OpTypePointer"
        if is_pointer and (op.name in _CHAINS or op.name == "OpCopyObject"):
            m.paths[op.result] = (*m.path(op.args[0]), *op.args[1:])
        elif op.name.startswith("OpAtomic"):
            atomics.setdefault(m.path(op.args[0])[0], []).append(op)
    atomic_words: set[int] = set()
    for views in find_views(m):
        own = [op for view in views for op in atomics.get(view.result, ())]
        is_coherent = any(view.result in coherent for view in views)
        if _is_constant(m, views, own):
            for op in own:  # WGSL has no atomic in a read-only buffer
                op.name, op.args = "OpLoad", op.args[:1]
            own = []
        elif is_coherent and all(_is_on_word(e, op) for op in own):
            atomic_words.add(views[0].result)
        elif is_coherent:
            e.decorate(views[0].result, "Coherent")
        retype_views(m, views, own, views[0].result in atomic_words)
    e.rewrite({op.name: [lambda _, op: _access(m, op)] for op in e.sections["definitions"]})
    if atomic_words:
        access_atomically(e, atomic_words)


def _is_constant(m: Memory, views: list[Op], atomics: list[Op]) -> bool:
    return all(op.name == "OpAtomicLoad" for op in atomics) and all(
        view.args[0] == _BUFFER and is_read_only(m.e, m.marks, view) for view in views
    )


def _is_on_word(e: Editor, atomic: Op) -> bool:
    ty = atomic.type or e.type_of(atomic.args[-1])
    return e.bits(ty) == 32 and atomic.name != "OpAtomicFAddEXT"


def _access(m: Memory, op: Op) -> int | None:
    """Memory operands are dropped. What this emits is final, so the rules are off meanwhile."""
    e = m.e
    if op.name == "OpLabel":
        m.chains.clear()
    if op.result in m.paths:
        return 0
    rules, e.rules = e.rules, {}
    value = _rewrite_access(m, op)
    e.rules = rules
    return value


def _rewrite_access(m: Memory, op: Op) -> int | None:
    e = m.e
    if op.name == "OpCopyMemory":
        target, source = map(m.path, op.args[:2])
        ty = m.declared.get(op.args[1]) or e.pointee(op.args[1])
        _store_whole(m, op, target, _load_whole(m, op, source, ty))
        return 0
    if op.name == "OpLoad":
        return _load_whole(m, op, m.path(op.args[0]), op.type)
    if op.name == "OpStore":
        _store_whole(m, op, m.path(op.args[0]), op.args[1])
        return 0
    if op.name.startswith("OpAtomic"):
        return _atomic(m, op, m.path(op.args[0]))
    if op.name == "OpArrayLength" and op.args[0] in m.words:
        block, member = m.declared[op.args[0]], op.args[1]
        stride = m.mark(e.members(block)[member], "ArrayStride")
        return words.array_length(
            e, op, m.words[op.args[0]], m.mark(block, "Offset", member), stride
        )
    if op.name == "OpArrayLength":
        op.args[0] = _chain(m, m.path(op.args[0]))
    elif op.name == "OpFunctionCall":
        op.args = [_chain(m, m.path(arg)) for arg in op.args]
    return None


def _by_scalars(m: Memory, op: Op, path: Path, ty: int) -> bool:
    if path[0] in m.declared and _scalar_count(m.e, ty) > MAX_SCALARS:
        raise m.e.refuse(op, f"it would be split into more than {MAX_SCALARS} accesses")
    return path[0] in m.declared


def _load_whole(m: Memory, op: Op, path: Path, ty: int) -> int:
    if _by_scalars(m, op, path, ty):
        return _load(m, path, ty)
    return m.e.emit("OpLoad", ty, _chain(m, path))


def _store_whole(m: Memory, op: Op, path: Path, value: int) -> None:
    if _by_scalars(m, op, path, m.e.type_of(value)):
        _store(m, path, value)
    else:
        m.e.emit("OpStore", 0, _chain(m, path), value)


def _chain(m: Memory, path: Path) -> int:
    """A pointer to what the path, whose indices are for the variable's first type, leads to."""
    e, root = m.e, path[0]
    if len(path) == 1 or path in m.chains:
        return m.chains.get(path, root)
    ty, indices, pending = e.pointee(root), [], list(path[:0:-1])
    old = m.declared.get(root, ty)
    while pending:
        index = pending.pop()
        position = 0
        if e.kind(old) == "OpTypeStruct":
            member = e.number(index) or 0
            old = e.members(old)[member]
            position = m.first_members[ty][member] if ty in m.first_members else member
            if e.kind(old) == "OpTypeVector" and e.kind(e.members(ty)[position]) == e.kind(
                e.scalar(old)
            ):
                position += e.number(pending.pop()) or 0
            index = e.const(e.integer(), position)
        else:
            old = e.defined[old].args[0]
        indices.append(as_word(e, index))
        ty = e.defined[ty].args[position]
    storage = e.defined[e.type_of(root)].args[0]
    pointer = e.declare("OpTypePointer", 0, storage, ty)
    m.chains[path] = e.emit("OpAccessChain", pointer, root, *indices)
    return m.chains[path]


def _offset(m: Memory, path: Path) -> int:
    """In bytes, from the start of the variable."""
    e, ty, constant, terms = m.e, m.declared[path[0]], 0, []
    for index in path[1:]:
        number = e.number(index)
        if e.kind(ty) == "OpTypeStruct":
            constant += m.mark(ty, "Offset", number or 0)
            ty = e.members(ty)[number or 0]
            continue
        stride = e.bits(ty) // 8 if e.kind(ty) == "OpTypeVector" else m.mark(ty, "ArrayStride")
        if number is None:
            terms.append((as_word(e, index), stride))
        constant += (number or 0) * stride
        ty = e.defined[ty].args[0]
    return words.offset_of(e, constant, terms)


def _is_composite(e: Editor, ty: int) -> bool:
    return e.kind(ty) in ("OpTypeStruct", "OpTypeArray", "OpTypeVector")


def _scalar_count(e: Editor, ty: int) -> int:
    op = e.defined[ty]
    if op.name == "OpTypeStruct":
        return sum(_scalar_count(e, member) for member in op.args)
    if op.name == "OpTypeArray":
        return (e.number(op.args[1]) or MAX_SCALARS + 1) * _scalar_count(e, op.args[0])
    return e.lanes(ty)


def _type_at(m: Memory, path: Path) -> int:
    e, ty = m.e, m.declared[path[0]]
    for index in path[1:]:
        ty = e.defined[ty].args[(e.number(index) or 0) if e.kind(ty) == "OpTypeStruct" else 0]
    return ty


def _load(m: Memory, path: Path, ty: int) -> int:
    e = m.e
    if _is_composite(e, ty):
        parts = [
            _load(m, (*path, e.const(e.integer(), index)), member)
            for index, member in enumerate(e.members(ty))
        ]
        return e.emit("OpCompositeConstruct", ty, *parts)
    if path[0] in m.words:
        return words.load_scalar(e, m.words[path[0]], _offset(m, path), ty)
    is_uniform = e.defined[path[0]].args[0] == grammar.value("StorageClass", "Uniform")
    if is_uniform and e.number(path[-1]) is None:
        holder = _type_at(m, path[:-1])
        if e.kind(holder) == "OpTypeVector":
            vector = _load(m, path[:-1], holder)
            return e.emit("OpVectorExtractDynamic", ty, vector, as_word(e, path[-1]))
    pointer = _chain(m, path)
    return e.cast(e.emit("OpLoad", e.pointee(pointer), pointer), ty)


def _store(m: Memory, path: Path, value: int) -> None:
    e, ty = m.e, m.e.type_of(value)
    if _is_composite(e, ty):
        for index, member in enumerate(e.members(ty)):
            part = e.emit("OpCompositeExtract", member, value, index)
            _store(m, (*path, e.const(e.integer(), index)), part)
    elif path[0] in m.words:
        words.store_scalar(e, m.words[path[0]], _offset(m, path), value)
    else:
        pointer = _chain(m, path)
        e.emit("OpStore", 0, pointer, e.cast(value, e.pointee(pointer)))


def _atomic(m: Memory, op: Op, path: Path) -> int:
    """The values come after the pointer, the scope and one or two semantics."""
    e = m.e
    if path[0] not in m.words:
        pointer = _chain(m, path)
    elif _is_on_word(e, op):
        pointer = words.word_pointer(e, m.words[path[0]], _offset(m, path))
    else:
        raise e.refuse(op, "its buffer must be an array of words there, and has only their atomics")
    ty, first = e.pointee(pointer), 4 if "Compare" in op.name else 3
    values = [e.cast(value, ty) for value in op.args[first:]]
    result = e.emit(op.name, ty if op.type else 0, pointer, *op.args[1:first], *values)
    return e.cast(result, op.type) if op.type else 0
