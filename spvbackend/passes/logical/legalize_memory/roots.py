"""Roots, the objects that pointers point into, and pointers as a root and an offset."""

from __future__ import annotations

from spvbackend.analysis import provenance
from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import flags, ops, spaces, types
from spvbackend.ir.annotations import fixed_tag, length_id
from spvbackend.ir.constants import ConstAggregate, i32
from spvbackend.ir.handles import BUFFER as BUFFER_HANDLE
from spvbackend.ir.handles import is_handle, leaf_types
from spvbackend.ir.layout import align_up
from spvbackend.ir.types import Type
from spvbackend.ir.values import Argument, Constant, Function, Inst, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.passes.logical.legalize_memory.offsets import ZERO, Offset
from spvbackend.passes.logical.legalize_memory.storage import (
    LONGEST_ROW,
    Storage,
    in_rows,
    is_endless,
    is_number,
)
from spvbackend.target import ANY_DEVICE

# The kinds of root.
OWN: Final = 0  # a variable whose type is ours to choose
FIXED: Final = 1  # one whose type others rely on: an input, an output or a parameter
BUFFER: Final = 2  # a buffer's descriptor, beside which we may declare others
RESOURCE: Final = 3  # any other descriptor
DEVICE: Final = 4  # all that device addresses reach
NOTHING: Final = 5  # an address without memory: null, a function's, or a mere integer

_OWN_SPACES: Final = (spaces.PRIVATE, spaces.WORKGROUP, spaces.PUSH_CONSTANT)
_UNBOUNDED_TAGS: Final = 1 << 24
_UNIFORM_ROWS: Final = 4096  # the 64 KiB that most devices allow
# Beside device addresses, tags have the top bits 01. No device's address has, as its top bits are
# copies of bit 56 at most.
TAG_BIT: Final = 30
FIRST: Final = i32(0)
MIXED: Final = (
    "a pointer to a variable or a descriptor is used as a device address, and has none; choose "
    "between the two kinds in another address space than 5349"
)


class Root:
    """An object. `base` is its variable, which holds a `type` in place of the `declared` one.

    A descriptor's variable holds a `handle`, or an array of `count` of them (0 if unbounded), and a
    buffer's handle wraps its `type`. `owner` is the function of an alloca or a parameter. `units`
    are the elements of the flat arrays that have been tried as its type, and `views` a buffer's
    other descriptors, by element. `tag` stands for the root at run time. A `bounded` parameter
    points to nothing beyond its type.
    """

    __slots__ = (
        "base", "bounded", "count", "declared", "handle", "kind", "line", "name", "owner",
        "shared", "space", "tag", "type", "units", "used", "views", "writable",
    )  # fmt: skip

    def __init__(self, kind: int, base: Value, space: int, ty: Type, name: str, line: int) -> None:
        self.kind = kind
        self.base = base
        self.space = space
        self.declared = ty
        self.type = ty
        self.name = name
        self.line = line
        self.shared = space in spaces.SHARED
        self.writable = space not in spaces.READ_ONLY
        self.handle = types.VOID
        self.count = 1
        self.owner: Function | None = None
        self.units: tuple[Type, ...] = ()
        self.views: dict[Type, Root] | None = None
        self.tag = -1
        self.used = False
        self.bounded = False

    @property
    def block(self) -> Type:
        """What one of a buffer's descriptors holds."""
        if self.handle is types.VOID:
            return self.type
        return types.target_type(BUFFER_HANDLE, (self.type,), self.handle.ints)

    @property
    def tags(self) -> int:
        """How many tags it takes: one for each descriptor."""
        return self.count or _UNBOUNDED_TAGS

    @property
    def is_rigid(self) -> bool:
        """Whether it can be reached only through its own type."""
        return self.kind == FIXED or self.type.has_pointer

    @property
    def is_sized_at_launch(self) -> bool:
        """Whether it is a Workgroup array whose length is a specialization constant."""
        is_array = self.space == spaces.WORKGROUP and self.declared.kind == types.ARRAY
        return is_array and isinstance(self.base, Variable) and length_id(self.base) is not None

    def __str__(self) -> str:
        return f"'{self.name}'" if self.name else f"the variable of line {self.line}"


class Pointer(Value):
    """What a pointer or a handle is while memory is legalized.

    With one root, `selector` is the index into its array of descriptors, or the device address.
    With several, it is the tag of the root plus that index; or if the first is device memory, the
    whole address as an i64. `flags` may hold NONUNIFORM.
    """

    __slots__ = ("flags", "offset", "roots", "selector")

    def __init__(
        self, ty: Type, roots: tuple[Root, ...], selector: Value, offset: Offset, bits: int = 0
    ) -> None:
        self.type = ty
        self.forward = None
        self.id = 0
        self.roots = roots
        self.selector = selector
        self.offset = offset
        self.flags = bits

    @property
    def root(self) -> Root:
        return self.roots[0]

    @property
    def is_address(self) -> bool:
        """Whether it may be a device address, and so is all in its selector."""
        return bool(self.roots) and self.roots[0].kind == DEVICE

    def at(self, offset: Offset) -> Pointer:
        return Pointer(self.type, self.roots, self.selector, offset, self.flags)

    def plus(self, distance: int) -> Pointer:
        return self.at(Offset(self.offset.constant + distance, self.offset.terms))

    def within(self, root: Root) -> Pointer:
        return Pointer(self.type, (root,), self.selector, self.offset, self.flags)


class Deferred(Value):
    """The result of a SPIR-V instruction that no phi may carry: a pointer or a sampled image.

    The instruction is emitted afresh before each use.
    """

    __slots__ = ("inst",)

    def __init__(self, inst: Inst) -> None:
        super().__init__(inst.type)
        self.inst = inst


class TypeMismatch(Exception):
    """No chain down the root's type reaches what is accessed. An array of `unit` would do."""

    def __init__(self, root: Root, unit: Type | None = None) -> None:
        super().__init__()
        self.root = root
        self.unit = unit

    def refusal(self, line: int) -> Reject:
        if self.unit is not None and self.unit.kind == types.TARGET:
            return Reject(
                f"a {self.unit} has no bytes on Vulkan, so it can only be where the type of "
                f"{self.root} has one",
                line,
            )
        return Reject(
            f"this access does not follow the type of {self.root}, {self.root.declared}, and "
            "Vulkan cannot reinterpret that memory; copy the data to a variable of plain numbers",
            line,
        )


class Roots:
    """The roots of one module. `places` has the root and the offset of each origin met so far.

    `far` are the GEPs that are done on all 64 bits of an address. `stray` stands for the numbers
    that are read as pointers, and never dereferenced.
    """

    __slots__ = (
        "all", "ctx", "device", "far", "forged", "layout", "next_tag", "null", "places", "storage",
        "stray",
    )  # fmt: skip

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.layout = ctx.module.layout
        self.storage = Storage(ctx)
        self.all: list[Root] = []
        self.places: dict[Value, Pointer] = {}
        self.next_tag = 1
        self.null = self.add(provenance.NULL, Root(NOTHING, FIRST, 0, types.VOID, "null", 0))
        self.forged = self.add(provenance.FORGED, Root(NOTHING, FIRST, 0, types.VOID, "", 0))
        self.stray = Root(NOTHING, FIRST, 0, types.VOID, "", 0)
        self.null.tag = self.forged.tag = self.stray.tag = 0
        self.far: set[Inst] = set()
        space = spaces.PHYSICAL_STORAGE_BUFFER
        self.device = self.add(
            provenance.DEVICE, Root(DEVICE, FIRST, space, types.VOID, "device memory", 0)
        )
        if ctx.device_addresses:
            self.places[provenance.FORGED] = self.places[provenance.DEVICE]
            self.avoid_device_addresses()

    def avoid_device_addresses(self) -> None:
        """Requires: no root has a tag yet."""
        self.next_tag = (1 << TAG_BIT) + 1

    def add(self, origin: Value, root: Root) -> Root:
        self.all.append(root)
        self.places[origin] = Pointer(origin.type, (root,), FIRST, ZERO)
        return root

    def place(self, origin: Value) -> Pointer:
        """The address of an origin. An alloca's or a parameter's must have been added."""
        found = self.places.get(origin)
        if found is None:
            if isinstance(origin, Variable):
                self.add(origin, self._variable(origin))
            elif isinstance(origin, Function):
                self.add(origin, Root(NOTHING, origin, 0, types.VOID, origin.name, origin.line))
            else:
                raise Reject(f"Vulkan cannot express this value of type {origin.type}")
            found = self.places[origin]
        return found

    def add_alloca(self, alloca: Inst, fn: Function) -> Pointer:
        base = Inst(ops.ALLOCA, types.PTR, [], alloca.line, 0, alloca.name)
        base.extra = alloca.extra
        root = Root(OWN, base, spaces.FUNCTION, alloca.elem, alloca.name, alloca.line)
        root.owner = fn
        self._choose_type(self.add(alloca, root))
        return self.places[alloca]

    def add_pools(self, pooled: dict[Value, Value]) -> None:
        """Lay the members of each pool end to end in one array of words."""
        for pool in (provenance.PRIVATE_POOL, provenance.WORKGROUP_POOL):
            members = [member for member, own in pooled.items() if own is pool]
            if not members:
                continue
            variable = Variable("pool", types.VOID, pool.type.space, "internal")
            root = self.add(pool, Root(OWN, variable, pool.type.space, types.VOID, "pool", 0))
            end = 0
            for member in members:
                assert isinstance(member, (Variable, Inst))
                ty = member.value_type if isinstance(member, Variable) else member.elem
                start = align_up(end, max(member.align, self.layout.alignment(ty), 8))
                end = start + max(self.layout.size(ty), 1)
                self.places[member] = Pointer(member.type, (root,), FIRST, Offset(start))
                self.ctx.remark(
                    f"'{member.name}' joins one array of words with other variables, since a "
                    f"pointer may point into more than {provenance.LIMIT} of them",
                    member.line,
                )
            root.declared = types.array_type(types.I8, end)
            self.flatten(root, types.I32)

    def _variable(self, variable: Variable) -> Root:
        space, ty = variable.type.space, variable.value_type
        root = Root(FIXED, variable, space, ty, variable.name, variable.line)
        handle = ty.elem if ty.kind == types.ARRAY else ty
        if is_handle(handle) and (space == spaces.STORAGE_BUFFER or space in spaces.READ_ONLY):
            root.kind, root.handle = RESOURCE, handle
            root.count = 1 if handle is ty else ty.count
            if handle.name == BUFFER_HANDLE:
                root.kind, root.declared = BUFFER, handle.fields[0]
                root.writable = root.writable and bool(handle.ints[1])
                self._choose_type(root)
        elif (
            space == spaces.PUSH_CONSTANT
            and self.ctx.device.limits.get("maxPushConstantsSize") == 0
        ):
            from spvbackend.passes.logical.legalize_memory.device_fit import bind_push_constants

            bind_push_constants(self.ctx, variable)
            root.kind, root.space, root.name = BUFFER, spaces.UNIFORM, variable.name
            self._choose_type(root)
        elif space == spaces.STORAGE_BUFFER or space == spaces.UNIFORM:
            root.kind = BUFFER
            tag = fixed_tag(variable)
            if tag is not None:
                root.tag, root.writable = tag, not variable.constant
            self._choose_type(root)
        elif space != spaces.INPUT and space != spaces.OUTPUT:
            if space not in _OWN_SPACES:
                root.space = spaces.PRIVATE
                root.writable = True
                read_only = variable.constant or space == spaces.UNIFORM_CONSTANT
                if space != spaces.FUNCTION and (variable.initializer is None or not read_only):
                    raise Reject(
                        f"Vulkan has no memory for the global '{variable.name}' in address space "
                        f"{space}; use a buffer, or address space 10 for one in each invocation",
                        variable.line,
                    )
            root.kind = OWN
            self._choose_type(root)
            if self.layout.size(ty) > LONGEST_ROW and _is_too_long(variable.initializer):
                self._fold_into_rows(root)
        return root

    def _choose_type(self, root: Root) -> None:
        laid_out = root.space in spaces.EXPLICITLY_LAID_OUT
        ty = self.storage.stored_type(root.declared, laid_out)
        if root.is_sized_at_launch:
            ty = self.storage.stored_type(types.array_type(root.declared.elem, 1), False)
            if ty is not types.VOID:
                ty = (
                    types.strided_array_type(ty.elem, 0, ty.ints[0])
                    if ty.ints
                    else types.array_type(ty.elem, 0)
                )
        elif is_endless(root.declared) and root.space in (spaces.WORKGROUP, spaces.PUSH_CONSTANT):
            raise Reject(
                f"{root} has no size, as only a buffer may; give its array a length",
                root.line,
            )
        if is_endless(ty) and root.space == spaces.UNIFORM:
            ty = types.VOID
        elif is_endless(ty) and ty.kind == types.STRUCT:
            # A run-time array must be a member of the block itself, which a handle would wrap.
            if root.count == 1:
                root.handle = types.VOID
            else:
                ty = types.VOID
        if ty is not types.VOID and self._suits_device(root, ty):
            self._set_type(root, ty)
        elif root.kind == BUFFER:
            self._set_type(root, self._view_type(root, types.I32))
        else:
            self.flatten(root, types.I32)

    def _suits_device(self, root: Root, ty: Type) -> bool:
        if self.ctx.device is ANY_DEVICE:
            return True
        from spvbackend.passes.logical.legalize_memory import device_fit

        if root.space == spaces.WORKGROUP and not root.is_sized_at_launch:
            problem = device_fit.workgroup_problem(self.ctx, ty)
        elif root.space in spaces.EXPLICITLY_LAID_OUT:
            problem = device_fit.block_problem(self.ctx, ty, root.space)
        else:
            return True
        if problem:
            self.ctx.remark(f"{root} becomes an array of words, since {problem}", root.line)
        return not problem

    def _fold_into_rows(self, root: Root) -> None:
        ty = root.type
        if ty.kind == types.ARRAY and not ty.ints and self.layout.size(ty.elem) <= LONGEST_ROW:
            root.type = in_rows(ty.elem, ty.count)
        else:
            self.flatten(root, types.I32)

    def _set_type(self, root: Root, ty: Type) -> None:
        is_block = root.space in spaces.EXPLICITLY_LAID_OUT and root.handle is types.VOID
        root.type = types.struct_type((ty,)) if is_block and ty.kind != types.STRUCT else ty

    def flatten(self, root: Root, unit: Type) -> None:
        count = max(-(-self.layout.size(root.declared) // self.layout.size(unit)), 1)
        count = 0 if root.is_sized_at_launch else count
        root.units += (unit,)
        is_private = root.space == spaces.PRIVATE
        self._set_type(root, in_rows(unit, count) if is_private else types.array_type(unit, count))

    def retype(self, mismatch: TypeMismatch, line: int) -> None:
        """Make the root an array: of its one scalar type at first if it has such, then of words."""
        root, unit = mismatch.root, mismatch.unit
        leaves = leaf_types(root.type)
        if unit is None:
            plain = len(leaves) == 1 and is_number(leaves[0]) and leaves[0].bits > 8
            unit = leaves[0] if plain and not root.units else types.I32
        opaque = any([leaf.has_pointer for leaf in leaves]) or unit.has_pointer
        if root.kind != OWN or unit in root.units or opaque:
            raise mismatch.refusal(line)
        self.flatten(root, unit)
        self.ctx.remark(
            f"{root} becomes an array of {unit}, since no chain down {root.declared} is sure to "
            "reach what is accessed here",
            line,
        )

    def share(self, root: Root) -> None:
        """Let other functions reach an alloca. Nothing recurses, so it can be a global."""
        if isinstance(root.base, Argument):
            raise Reject(f"the parameter {root} is used outside its function, by way of memory")
        root.owner, root.space = None, spaces.PRIVATE
        root.base = Variable(root.name, root.type, root.space, "internal", root.line)

    def _view_type(self, root: Root, unit: Type) -> Type:
        if root.space != spaces.UNIFORM:
            return types.array_type(unit, 0)
        rows = (
            _UNIFORM_ROWS
            if is_endless(root.declared)
            else -(-self.layout.size(root.declared) // 16)
        )
        return types.array_type(types.vector_type(types.I32, 4), max(rows, 1))

    def view(self, root: Root, unit: Type) -> Root:
        """The buffer as an array of `unit`, or of four words at a time if it is a uniform one."""
        ty = self._view_type(root, unit)
        if root.type is ty:
            return root
        if root.views is None:
            root.views = {}
        found = root.views.get(ty)
        if found is None:
            assert isinstance(root.base, Variable)
            variable = Variable(root.name, ty, root.space, "internal", root.line)
            variable.metadata = dict(root.base.metadata)
            found = root.views[ty] = Root(BUFFER, variable, root.space, ty, root.name, root.line)
            found.handle, found.count, found.writable = root.handle, root.count, root.writable
            self._set_type(found, ty)
            self.all.append(found)
        return found

    def tag(self, root: Root) -> int:
        if root.tag < 0:
            root.tag = self.next_tag
            self.next_tag += root.tags
            if self.next_tag >> 31:
                raise Reject("too many arrays of resources are chosen between at run time")
        return root.tag

    def check_address_width(self) -> None:
        if self.layout.pointer_bits != 64:
            raise Reject(
                "a pointer or a handle is kept in memory or as an integer, which takes 64 bits; "
                "use spirv or spirv64 in place of spirv32, for the frontend too"
            )


def _is_too_long(constant: Constant | None) -> bool:
    """Whether a constant spells out an array that no one instruction holds."""
    parts = [constant]
    for part in parts:  # a worklist
        if isinstance(part, ConstAggregate):
            if len(part.members) > LONGEST_ROW:
                return True
            parts += [member for member in part.members if member.type.is_aggregate]
    return False


def varying(roots: tuple[Root, ...]) -> int:
    """The flags of a pointer that is chosen at run time, maybe differently by each invocation."""
    return flags.NONUNIFORM if any([root.count != 1 for root in roots]) else 0
