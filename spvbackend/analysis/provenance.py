"""Which objects each pointer or handle of a shader may refer to.

This is Andersen's analysis ("Program Analysis and Specialization for the C Programming Language",
1994), with one node for all that an object holds. An origin is a global, an alloca, a parameter,
or one of the five values below.

An address that becomes an integer, by `ptrtoint` or by being loaded as one, is exposed. Any
exposed address may come back from `inttoptr`, or from memory in which an integer was stored.

No set grows past `LIMIT` variables. Those of a larger one are pooled: they are to become parts of
a single object, which stands for them from then on. So the analysis is linear, and so is code that
branches on a pointer's origin.
"""

from __future__ import annotations

from spvbackend.analysis.callgraph import call_graph
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.annotations import execution_model, fixed_tag
from spvbackend.ir.constants import ConstAggregate, ConstExpr, ConstNull
from spvbackend.ir.entry_points import is_kernel
from spvbackend.ir.handles import is_handle, leaf_types
from spvbackend.ir.types import Type
from spvbackend.ir.values import Constant, Function, Global, Inst, Module, Value, Variable
from spvbackend.light_typing import Final

LIMIT: Final = 8

NULL: Final = Value(types.PTR)
FORGED: Final = Value(types.PTR)  # an integer that may be no object's address
DEVICE: Final = Value(types.pointer_type(spaces.PHYSICAL_STORAGE_BUFFER))
PRIVATE_POOL: Final = Value(types.pointer_type(spaces.PRIVATE))
WORKGROUP_POOL: Final = Value(types.pointer_type(spaces.WORKGROUP))

# The operations whose result is their first operand's object, so that it takes no analysis.
DERIVING: Final = frozenset(
    (ops.GEP, ops.BITCAST, ops.ADDRSPACECAST, ops.RESOURCE_HANDLE, ops.RESOURCE_ADDRESS)
)
_EXPOSING: Final = (ops.PTRTOINT, ops.PTRTOADDR)
_QUERIES: Final = "OpGeneric"
_CHECKED_CAST: Final = "OpGenericCastToPtrExplicit"
_COPIES: Final = (ops.MEMCPY, ops.MEMMOVE)


class _Node:
    """A set of origins. What those objects hold flows to `readers`, and comes from `writers`."""

    __slots__ = ("origins", "readers", "targets", "writers")

    def __init__(self) -> None:
        self.origins: dict[Value, None] = {}
        self.targets: dict[_Node, None] = {}
        self.readers: dict[_Node, None] = {}
        self.writers: dict[_Node, None] = {}


class Provenance:
    """`pooled` gives the pool of each origin that is in one. A `far` GEP may make any number."""

    __slots__ = (
        "_asks_spaces", "_contents", "_exposed", "_far", "_handles", "_library", "_named",
        "_nodes", "_pending", "pooled",
    )  # fmt: skip

    def __init__(self, module: Module, far: set[Inst]) -> None:
        self._far = far
        self.pooled: dict[Value, Value] = {}
        self._nodes: dict[Value, _Node] = {}
        self._contents: dict[Value, _Node] = {}
        self._handles: dict[Type, set[Value]] = {}
        self._library = not any([execution_model(fn) for fn in module.functions])
        self._exposed = _Node()
        self._named: dict[Function, set[Global]] = {}
        self._pending: list[tuple[_Node, Value]] = []
        insts = [inst for fn in module.functions for block in fn.blocks for inst in block.insts]
        self._asks_spaces = any([inst.op.name.startswith(_QUERIES) for inst in insts])
        through_memory = False
        for inst in insts:
            if inst.type.has_pointer:
                self._define(inst)
                through_memory = through_memory or inst.op is ops.INTTOPTR or _reads(inst)
        if through_memory:
            self._link(self._held(DEVICE), self._held(FORGED))  # any number may be such an address
            self._link(self._held(FORGED), self._held(DEVICE))
            self._initialize(module)
            kernels = [fn for fn in module.functions if is_kernel(fn)]
            if len(kernels) > 1:
                self._named = {kernel: call_graph([kernel]).reached for kernel in kernels}
            for inst in insts:
                self._access(inst)
        self._solve()

    def origins(self, value: Value, fn: Function) -> list[Value]:
        """What the result of an instruction of `fn` may refer to.

        A handle names only resources of its type, and no kernel sees another's arguments.
        """
        own = [item for item in self._node(value).origins if self._is_seen_by(item, fn)]
        found = dict.fromkeys([self.pooled.get(item, item) for item in own])
        if value.type.kind != types.TARGET:
            return list(found)
        resources = self._handles.get(value.type, set())
        return [origin for origin in found if origin in resources]

    def _is_seen_by(self, origin: Value, fn: Function) -> bool:
        if fn not in self._named or not isinstance(origin, Variable):
            return True
        return origin in self._named[fn] or fixed_tag(origin) is not None

    def _node(self, value: Value) -> _Node:
        node = self._nodes.get(value)
        if node is None:
            node = self._nodes[value] = _Node()
            if value.type.scalar.space == spaces.PHYSICAL_STORAGE_BUFFER:
                self._pending.append((node, DEVICE))
            elif isinstance(value, Constant):
                self._pending += [(node, origin) for origin in _mentioned(value)]
            elif not isinstance(value, Inst) or value.op is ops.ALLOCA:
                self._pending.append((node, value))
                self._handles.setdefault(value.type, set()).add(value)
        return node

    def _held(self, origin: Value) -> _Node:
        node = self._contents.get(origin)
        if node is None:
            node = self._contents[origin] = _Node()
            if origin not in (NULL, PRIVATE_POOL, WORKGROUP_POOL) and not self._pool_of(origin):
                self._pending.append((node, FORGED))  # the host or the caller wrote it
        return node

    def _define(self, inst: Inst) -> None:
        op, args = inst.op, inst.args
        if op is ops.RESOURCE_HANDLE:
            self._handles.setdefault(inst.type, set()).add(args[0])
        if inst in self._far:
            self._pending.append((self._node(inst), NULL))
        if op.name == _CHECKED_CAST:
            self._pending.append((self._node(inst), NULL))
        is_device = inst.type.scalar.space == spaces.PHYSICAL_STORAGE_BUFFER
        if op in DERIVING and inst not in self._nodes and not is_device:
            self._nodes[inst] = self._node(args[0])
            return
        node = self._node(inst)
        if is_device and op not in DERIVING:
            return
        if op is ops.INTTOPTR:
            self._pending += [(node, NULL), (node, FORGED)]
            self._link(self._exposed, node)
        elif _reads(inst):
            self._pending.append((node, NULL))
        else:
            for arg in args:
                if arg.type.has_pointer:
                    self._link(self._node(arg), node)

    def _initialize(self, module: Module) -> None:
        lasting = [variable for variable in module.variables if fixed_tag(variable) is not None]
        for variable in lasting:  # what the host fills it with may hold their addresses
            self._pending += [(self._held(variable), other) for other in lasting]
        for variable in module.variables:
            if variable.initializer is not None:
                self._link(self._node(variable.initializer), self._held(variable))
            elif variable.type.space == spaces.UNIFORM_CONSTANT:  # a descriptor holds its handle
                self._pending.append((self._held(variable), variable))
                for leaf in leaf_types(variable.value_type):
                    self._handles.setdefault(leaf, set()).add(variable)

    def _access(self, inst: Inst) -> None:
        op, args = inst.op, inst.args
        if op in _EXPOSING:
            self._link(self._node(args[0]), self._exposed)
        elif op in _COPIES:
            copied = _Node()
            self._node(args[1]).readers[copied] = None
            self._node(args[0]).writers[copied] = None
        elif op is ops.STORE:
            self._write(args[1], args[0])
        elif _reads(inst):
            pointer = self._node(args[0])
            if inst.type.has_pointer:
                pointer.readers[self._node(inst)] = None
            if _has_numbers(inst.type):
                pointer.readers[self._exposed] = None
            if op is not ops.LOAD:
                self._write(args[0], args[-1])

    def _write(self, pointer: Value, value: Value) -> None:
        writers = self._node(pointer).writers
        if value.type.has_pointer:
            writers[self._node(value)] = None
        if not isinstance(value, Constant) and _has_numbers(value.type):
            writers[self._exposed] = None

    def _link(self, source: _Node, target: _Node) -> None:
        if target not in source.targets:
            source.targets[target] = None
            self._pending += [(target, origin) for origin in source.origins]

    def _solve(self) -> None:
        pending = self._pending
        while pending:
            node, origin = pending.pop()
            origin = self.pooled.get(origin, origin)
            if origin in node.origins:
                continue
            if len(node.origins) >= LIMIT:
                origin = self._make_room(node, origin)
                if origin in node.origins:
                    continue
            node.origins[origin] = None
            pending += [(target, origin) for target in node.targets]
            for reader in node.readers:
                self._link(self._held(origin), reader)
            for writer in node.writers:
                self._link(writer, self._held(origin))

    def _make_room(self, node: _Node, origin: Value) -> Value:
        """What stands for a new origin in a large set: its pool, if it is one too many."""
        pool = self._pool_of(origin)
        if pool is None:
            return origin
        members = [other for other in node.origins if self._pool_of(other) is pool]
        if len(members) < LIMIT:
            return origin
        for member in [*members, origin]:
            if member not in self.pooled:
                self.pooled[member] = pool
                self._link(self._held(member), self._held(pool))
                self._link(self._held(pool), self._held(member))
        return pool

    def _pool_of(self, origin: Value) -> Value | None:
        """The pool that a variable may join. One that others can name, or is opaque, joins none."""
        if isinstance(origin, Inst):
            held, space = origin.elem, spaces.FUNCTION
        elif isinstance(origin, Variable) and origin.initializer is not None:
            held, space = origin.value_type, origin.type.space
            if origin.constant and space in (spaces.CROSS_WORKGROUP, spaces.UNIFORM_CONSTANT):
                space = space if self._asks_spaces else spaces.PRIVATE
            if self._library and not origin.is_local:
                return None
        elif isinstance(origin, Variable) and origin.type.space == spaces.WORKGROUP:
            held, space = origin.value_type, spaces.WORKGROUP
            if held.kind == types.ARRAY and not held.count:
                return None
        else:
            return None
        if held.has_pointer and any([_is_opaque(leaf) for leaf in leaf_types(held)]):
            return None
        if space == spaces.FUNCTION or space == spaces.PRIVATE:
            return PRIVATE_POOL
        return WORKGROUP_POOL if space == spaces.WORKGROUP else None


def _is_opaque(ty: Type) -> bool:
    return ty.kind == types.TARGET and not is_handle(ty)


def _reads(inst: Inst) -> bool:
    return inst.op is ops.LOAD or inst.op is ops.CMPXCHG or inst.op.family == ops.ATOMICRMW


def _has_numbers(ty: Type) -> bool:
    return not ty.has_pointer or not all([leaf.has_pointer for leaf in leaf_types(ty)])


def _mentioned(constant: Constant) -> list[Value]:
    """The origins whose addresses a constant holds."""
    found: dict[Value, None] = {}
    parts = [constant]
    while parts:
        part = parts.pop()
        if isinstance(part, Global):
            found[part] = None
        elif isinstance(part, ConstAggregate):
            parts += part.members
        elif isinstance(part, ConstExpr):
            parts += part.args
            if part.op is ops.INTTOPTR:
                found[FORGED] = None
        elif isinstance(part, ConstNull):
            found[NULL] = None
    return list(found)
