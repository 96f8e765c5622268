"""Variables for a device that has WGSL's types in place of SPIR-V's.

Such a device aligns a vector to its size, has no atomic on a lane, and takes the sign of an atomic
minimum from the variable. A variable that breaks those rules gets another type with the same
bytes, and is accessed one scalar at a time:

    { float, <3 x float> }   =>   { float, [3 x float] }            in a storage buffer
                             =>   { float, float, float, float }    in a uniform buffer

Where that is not enough, where a binding has several variables, and where a buffer must be
coherent, it becomes `words`.
"""

from __future__ import annotations

from typing import Final

from spvbackend.devices.limits import standard_layout
from spvbackend.devices.quirks import words
from spvbackend.devices.quirks.editor import Decorations, Editor, Op
from spvbackend.devices.quirks.registry import step
from spvbackend.spirv import grammar

_ARRAYS: Final = ("OpTypeArray", "OpTypeRuntimeArray")
_LAID_OUT: Final = ("StorageBuffer", "Uniform", "PushConstant")

Path = tuple[int, ...]  # a variable, and then indices


class Memory:
    """`paths` are those of the pointers, and `chains` the pointers that this block has made.

    `declared` has the type that a variable had, if it is accessed by scalars. `first_members` has,
    for a struct whose vectors became members, the new index of each old member. `words` has the
    array of words that stands for a variable.
    """

    __slots__ = ("chains", "declared", "e", "first_members", "marks", "paths", "retyped", "words")

    def __init__(self, e: Editor) -> None:
        self.e = e
        self.marks = e.decorations()
        self.paths: dict[int, Path] = {}
        self.chains: dict[Path, int] = {}
        self.declared: dict[int, int] = {}
        self.first_members: dict[int, list[int]] = {}
        self.words: dict[int, int] = {}
        self.retyped: dict[tuple[int, str, bool], int] = {}

    def path(self, pointer: int) -> Path:
        return self.paths.get(pointer, (pointer,))

    def mark(self, target: int, name: str, member: int = -1) -> int:
        return self.marks.get((target, member), {}).get(name, [0])[0]


def find_views(m: Memory) -> list[list[Op]]:
    """The variables, with those of one binding together if some entry point uses two of them."""
    e = m.e
    groups: dict[tuple[int, int], list[Op]] = {}
    for op in e.sections["globals"]:
        if op.name == "OpVariable":
            place = m.mark(op.result, "DescriptorSet"), m.mark(op.result, "Binding")
            is_bound = "Binding" in m.marks.get((op.result, -1), {})
            groups.setdefault(place if is_bound else (-1, op.result), []).append(op)
    if all(len(group) == 1 for group in groups.values()):
        return list(groups.values())
    reached = e.reached()
    found = []
    for group in groups.values():
        is_shared = any(sum(op.result in seen for op in group) > 1 for seen in reached)
        found += [group] if is_shared else [[op] for op in group]
    return found


def retype_views(m: Memory, views: list[Op], atomics: list[Op], as_words: bool) -> None:
    e, variable = m.e, views[0]
    storage, ty = grammar.spell("StorageClass", variable.args[0]), e.pointee(variable.result)
    is_block = storage in _LAID_OUT and e.kind(ty) == "OpTypeStruct"
    for view in views[1:]:
        if not is_block or view.args[0] != variable.args[0]:
            raise e.refuse(view, "it takes only one descriptor at each binding")
    as_words = as_words or len(views) > 1
    fits = not as_words and (not is_block or _layout(m, ty, storage) is not None)
    if fits and not atomics:
        return
    signed = [op for op in atomics if op.name.endswith(("SMin", "SMax"))]
    if signed and any(op.name.endswith(("UMin", "UMax")) for op in atomics):
        why = "one variable cannot have both signed and unsigned atomic minima or maxima"
        raise e.refuse(signed[0], why)
    e.site = variable.origin
    m.declared |= {view.result: e.pointee(view.result) for view in views}
    new = _retype(m, ty, storage, bool(signed))
    if as_words or (is_block and _layout(m, new, storage) is None):
        new = _as_words(m, views, storage, bool(signed))
    if len(variable.args) > 1:
        variable.args[1] = e.declare("OpConstantNull", new)
    e.sections["globals"] = [op for op in e.sections["globals"] if op not in views[1:]]
    e.redeclare(variable, new)


def _as_words(m: Memory, views: list[Op], storage: str, signed: bool) -> int:
    """The first view stands for them all, and is read-only if they all are."""
    e, first = m.e, views[0].result
    m.words |= {view.result: first for view in views}
    read_only = all(is_read_only(e, m.marks, view) for view in views)
    if not read_only:
        mark = [first, grammar.value("Decoration", "NonWritable")]
        e.sections["annotations"] = [op for op in e.sections["annotations"] if op.args != mark]
    size = max(_extent(m, m.declared[view.result]) for view in views)
    return words.declare_words(e, storage, size, signed, read_only)


def is_read_only(e: Editor, marks: Decorations, variable: Op) -> bool:
    block = e.pointee(variable.result)
    members = [marks.get((block, index), {}) for index in range(len(e.defined[block].args))]
    own = marks.get((variable.result, -1), {})
    return "NonWritable" in own or all("NonWritable" in member for member in members)


def _extent(m: Memory, ty: int) -> int:
    """The offset past the last scalar of a type, with no element in an array of unknown length."""
    e, op = m.e, m.e.defined[ty]
    if op.name == "OpTypeStruct":
        ends = [m.mark(ty, "Offset", at) + _extent(m, each) for at, each in enumerate(op.args)]
        return max(ends, default=0)
    if op.name == "OpTypeArray":
        before = (e.number(op.args[1]) or 1) - 1
        return before * m.mark(ty, "ArrayStride") + _extent(m, op.args[0])
    return 0 if op.name == "OpTypeRuntimeArray" else e.lanes(ty) * e.bits(ty) // 8


def _layout(m: Memory, ty: int, storage: str) -> tuple[int, int] | None:
    """WGSL's size and alignment, or None if the type's offsets or strides break its rules."""
    e, op = m.e, m.e.defined[ty]
    least = 16 if storage == "Uniform" else 1
    if op.name in _ARRAYS:
        element, stride = _layout(m, op.args[0], storage), m.mark(ty, "ArrayStride")
        if element is None or stride % max(element[1], least) or stride < element[0]:
            return None
        count = e.number(op.args[1]) if op.name == "OpTypeArray" else 1
        return stride * (count or 1), max(element[1], least)
    if op.name == "OpTypeStruct":
        end, largest = 0, least
        for index, member in enumerate(op.args):
            inner, offset = _layout(m, member, storage), m.mark(ty, "Offset", index)
            if inner is None or offset % inner[1] or offset < end:
                return None
            end, largest = offset + inner[0], max(largest, inner[1])
        return end + -end % largest, largest
    size = e.lanes(ty) * e.bits(ty) // 8 if op.name != "OpTypePointer" else 8
    return size, 1 << (size - 1).bit_length()


def _retype(m: Memory, ty: int, storage: str, signed: bool) -> int:
    key = (ty, storage, signed)
    if key not in m.retyped:
        m.retyped[key] = _new_type(m, m.e.defined[ty], storage, signed)
    return m.retyped[key]


def _new_type(m: Memory, old: Op, storage: str, signed: bool) -> int:
    e = m.e
    if old.name == "OpTypeStruct":
        return _new_struct(m, old, storage, signed)
    if old.name not in _ARRAYS and (old.name != "OpTypeVector" or storage == "Uniform"):
        return e.with_sign(old.result) if signed else old.result
    element = _retype(m, old.args[0], storage, signed)
    if old.name == "OpTypeVector":
        new = e.declare_new("OpTypeArray", 0, element, e.const(e.integer(), old.args[1]))
        stride = e.bits(element) // 8 if storage in _LAID_OUT else 0
    else:
        new = e.declare_new(old.name, 0, element, *old.args[1:])
        stride = m.mark(old.result, "ArrayStride")
    if stride:
        _decorate(m, new, -1, {"ArrayStride": [stride]})
    return new


def _new_struct(m: Memory, old: Op, storage: str, signed: bool) -> int:
    e, firsts = m.e, []
    members: list[tuple[int, dict[str, list[int]]]] = []
    for index, member in enumerate(old.args):
        firsts.append(len(members))
        marks, offset = m.marks.get((old.result, index), {}), m.mark(old.result, "Offset", index)
        if storage == "Uniform" and e.kind(member) == "OpTypeVector":
            for lane in range(e.lanes(member)):
                place = offset + lane * e.bits(member) // 8
                members.append((e.scalar(member), marks | {"Offset": [place]}))
        else:
            members.append((_retype(m, member, storage, signed), marks))
    new = e.declare_new("OpTypeStruct", 0, *[ty for ty, _ in members])
    m.first_members[new] = firsts
    _decorate(m, new, -1, m.marks.get((old.result, -1), {}))
    for index, (_, marks) in enumerate(members):
        _decorate(m, new, index, marks)
    return new


def _decorate(m: Memory, target: int, member: int, marks: dict[str, list[int]]) -> None:
    m.marks[target, member] = marks
    for name, operands in marks.items():
        m.e.decorate(target, name, *operands, member=member)


@step("read-only-by-variable")
def decorate_read_only(e: Editor, _: tuple[str, ...]) -> None:
    """NonWritable on every member of a block is repeated on its variable."""
    marks = e.decorations()
    for op in e.sections["globals"]:
        if op.name == "OpVariable" and op.args[0] == grammar.value("StorageClass", "StorageBuffer"):
            if is_read_only(e, marks, op) and "NonWritable" not in marks.get((op.result, -1), {}):
                e.decorate(op.result, "NonWritable")


@step("fixed-array-lengths")
def fill_workgroup_memory(e: Editor, _: tuple[str, ...]) -> None:
    """An array whose length the host gives takes all the room there is, so any length fits."""
    storage = grammar.value("StorageClass", "Workgroup")
    shared = [
        op for op in e.sections["globals"] if op.name == "OpVariable" and op.args[0] == storage
    ]
    types = {op: e.defined[e.pointee(op.result)] for op in shared}
    sized = [
        op for op, ty in types.items() if ty.name == "OpTypeArray" and not e.number(ty.args[1])
    ]
    reached = e.reached() if sized else []
    for array in sized:
        others = [
            op for seen in reached if array.result in seen for op in shared if op.result in seen
        ]
        others = [op for op in dict.fromkeys(others) if op is not array]
        if any(op in sized for op in others):
            raise e.refuse(array, "only one array of workgroup memory can be sized at launch")
        sizes = [standard_layout(e.defined, e.pointee(op.result))[0] for op in others]
        room = e.device.limits["maxComputeSharedMemorySize"] - sum(n + -n % 16 for n in sizes)
        size, alignment = standard_layout(e.defined, types[array].args[0])
        length = e.const(e.integer(), max(room // (size + -size % alignment), 1))
        e.redeclare(array, e.declare("OpTypeArray", 0, types[array].args[0], length))
