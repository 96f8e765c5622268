"""Where handles go between their binding and their use.

Clang binds every resource in a constructor, stores its handle in a static global and loads it at
each use. `prepare` makes such globals locals of the entry points; in a library without any, they
are seen through here. Resources that are never used are found too, as they take no implicit number.
"""

from __future__ import annotations

from spvbackend.analysis.callgraph import symbols_in
from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstNull, Undef
from spvbackend.ir.fold import constant_offset
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.rewrite import GONE, rewrite, update_operands
from spvbackend.ir.types import Type
from spvbackend.ir.values import Constant, Function, Global, Inst, Module, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.passes.logical.lower_shader_operations.descriptors import BINDINGS, COUNTERS

_CHOICES: Final = (ops.PHI, ops.SELECT, ops.FREEZE)
_CARRIERS: Final = (ops.STORE, ops.INSERTVALUE, ops.CONSTRUCT, ops.CALL, ops.RET)

Cell = tuple[Variable, int]  # a global, and an offset in it


def holds_handles(variable: Variable) -> bool:
    is_static = variable.type.space in spaces.OWN
    return is_static and variable.value_type.has_pointer


def forward_static_handles(module: Module, functions: list[Function]) -> None:
    """Where a global only ever holds one constant binding, bind that afresh in place of each load.

    A load before the store would give poison, which may as well be that handle.
    """
    statics = _Statics(module, functions)
    for fn in functions:
        if fn in statics.users:
            rewrite(fn, statics.forward, {ops.LOAD, ops.STORE})
    for fn in functions:
        if fn in statics.users:
            used = {arg for block in fn.blocks for inst in block.insts for arg in inst.args}
            for block in fn.blocks:
                block.insts = [i for i in block.insts if i in used or i not in statics.addresses]


class _Statics:
    """The accesses to globals that hold handles. One whose address goes elsewhere has `escaped`."""

    __slots__ = ("accesses", "addresses", "escaped", "loaded", "origins", "stored", "users")

    def __init__(self, module: Module, functions: list[Function]) -> None:
        self.addresses: dict[Value, Cell] = {
            variable: (variable, 0) for variable in module.variables if holds_handles(variable)
        }
        self.accesses: dict[Value, Cell] = {}
        self.stored: dict[Cell, list[Value]] = {}
        self.loaded: set[Cell] = set()
        self.escaped: set[Global] = set()
        self.users: set[Function] = set()
        self.origins: dict[Cell, Inst | None] = {}
        for variable in module.variables:
            self.escaped.update(symbols_in(variable.initializer))
        later: list[Inst] = []
        for fn in functions:
            for block in fn.blocks:
                for inst in block.insts:
                    if inst.op is ops.PHI:
                        later.append(inst)
                    elif self.visit(module.layout, inst):
                        self.users.add(fn)
        for phi in later:
            self.visit(module.layout, phi)
        for access in self.accesses:
            self.origin(access)

    def visit(self, layout: DataLayout, inst: Inst) -> bool:
        found = False
        for position, arg in enumerate(inst.args):
            cell = self.addresses.get(arg)
            if cell is None:
                continue
            found = True
            offset = constant_offset(layout, inst) if inst.op is ops.GEP else None
            if offset is not None:
                self.addresses[inst] = (cell[0], cell[1] + offset)
            elif inst.op is ops.LOAD and _is_leaf(inst.type):
                if inst.type.kind == types.TARGET:
                    self.accesses[inst] = cell
                    self.loaded.add(cell)
            elif inst.op is ops.STORE and position == 1 and _is_leaf(inst.args[0].type):
                value = inst.args[0]
                if value.type.kind == types.TARGET:
                    self.accesses[inst] = cell
                    if not isinstance(value, (Undef, ConstNull)):
                        self.stored.setdefault(cell, []).append(value)
            else:
                self.escaped.add(cell[0])
        return found

    def origin(self, value: Value) -> Inst | None:
        """The binding with constant operands that `value` must be, through any copies."""
        ty = value.type
        path: list[Cell] = []
        found: Inst | None = None
        while isinstance(value, Inst) and value.op is ops.LOAD and value in self.accesses:
            cell = self.accesses[value]
            if cell in self.origins:
                found = self.origins[cell]
                break
            self.origins[cell] = None  # so that a cycle of copies ends
            path.append(cell)
            stored = self.stored.get(cell, [])
            if cell[0] in self.escaped or not stored:
                break
            value = stored[0]
            if not all(_same_binding(value, other) for other in stored):
                break
        else:
            if isinstance(value, Inst) and self.is_constant_binding(value):
                found = value
        for cell in path:
            self.origins[cell] = found
        return found if found is not None and found.type is ty else None

    def is_constant_binding(self, inst: Inst) -> bool:
        if inst.op in COUNTERS:
            main, rest = inst.args[0], inst.args[1:]
            if main.type is inst.type or self.origin(main) is None:
                return False
            return all(isinstance(arg, Constant) for arg in rest)
        return inst.op in BINDINGS and all(isinstance(arg, Constant) for arg in inst.args)

    def bind_again(self, b: Builder, binding: Inst) -> Value:
        again = binding.copy()
        if binding.op in COUNTERS:
            main = self.origin(binding.args[0])
            assert main is not None
            again.args[0] = self.bind_again(b, main)
        return b.insert(again)

    def forward(self, b: Builder, inst: Inst) -> Value | None:
        cell = self.accesses.get(inst)
        if cell is None or cell[0] in self.escaped:
            return None
        if inst.op is ops.LOAD:
            binding = self.origin(inst)
            return None if binding is None else self.bind_again(b, binding)
        return GONE if cell not in self.loaded or self.origins.get(cell) is not None else None


def _is_leaf(ty: Type) -> bool:
    """Whether an access of this type is to one whole handle, or to no handle."""
    return ty.kind == types.TARGET or not ty.has_pointer


def _same_binding(first: Value, second: Value) -> bool:
    """Whether they are one value, or bind the same thing, as each entry point of a library does."""
    if first is second:
        return True
    if not isinstance(first, Inst) or not isinstance(second, Inst) or first.op is not second.op:
        return False
    if first.op in COUNTERS:
        main, other = first.args[0], second.args[0]
        simple = isinstance(main, Inst) and main.op in BINDINGS
        return simple and first.args[1:] == second.args[1:] and _same_binding(main, other)
    return first.op in BINDINGS and first.type is second.type and first.args == second.args


def drop_unused_bindings(functions: list[Function]) -> None:
    """Replace by undef each binding whose handle can reach no use.

    Handles are followed back from their uses through phis and selects, and from a counter to its
    buffer. One that comes out of memory or an aggregate may be any of its type that went in.
    """
    pending: list[Value] = []
    carried: dict[Type, list[Value]] = {}
    bindings: list[Inst] = []
    for fn in functions:
        for block in fn.blocks:
            for inst in block.insts:
                if inst.op in BINDINGS or inst.op in COUNTERS:
                    bindings.append(inst)
                elif inst.op not in _CHOICES:
                    for arg in inst.args:
                        if arg.type.kind != types.TARGET:
                            continue
                        if inst.op in _CARRIERS and not _calls_declaration(inst):
                            carried.setdefault(arg.type, []).append(arg)
                        else:
                            pending.append(arg)
    live: set[Value] = set()
    while pending:
        value = pending.pop()
        if value in live or value.type.kind != types.TARGET or isinstance(value, Constant):
            continue
        live.add(value)
        if isinstance(value, Inst) and (value.op in _CHOICES or value.op in COUNTERS):
            pending += value.args
        elif not isinstance(value, Inst) or value.op not in BINDINGS:
            pending += carried.pop(value.type, [])
    for binding in bindings:
        if binding not in live:
            binding.forward = constants.undef(binding.type)
    if not live.issuperset(bindings):
        for fn in functions:
            update_operands(fn)


def _calls_declaration(inst: Inst) -> bool:
    callee = inst.args[0]
    return inst.op is ops.CALL and isinstance(callee, Function) and not callee.blocks
