"""What stands among a function's instructions: scopes, lines, and where each variable is."""

from __future__ import annotations

from spvbackend.analysis.dominators import DominatorTree, dominators
from spvbackend.ir import constants, ops, types
from spvbackend.ir.constants import ConstAggregate, ConstFloat, ConstInt, ConstNull
from spvbackend.ir.debug_nodes import child, number
from spvbackend.ir.debug_records import DECLARE, FRAGMENT, RECORDS, described, operations
from spvbackend.ir.types import Type
from spvbackend.ir.values import Argument, Block, Function, Inst, MDNode, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.select.debug import Lines
from spvbackend.select.debug_info.scopes import Scopes
from spvbackend.select.debug_info.source_types import indexes_of, size_of
from spvbackend.select.debug_info.writer import Id, Item, Operands, Writer, enumerant
from spvbackend.select.output import Output
from spvbackend.select.variables import value_id

# DWARF's operations that the sets have: the name there, and the number of operands.
_OPERATIONS: Final = {
    "DW_OP_deref": ("Deref", 0), "DW_OP_plus": ("Plus", 0), "DW_OP_minus": ("Minus", 0),
    "DW_OP_plus_uconst": ("PlusUconst", 1), "DW_OP_swap": ("Swap", 0),
    "DW_OP_xderef": ("Xderef", 0), "DW_OP_stack_value": ("StackValue", 0),
    "DW_OP_constu": ("Constu", 1), FRAGMENT: ("Fragment", 2),
}  # fmt: skip
_Step = tuple[str, list[int]]
_NUMBERS: Final = (ConstInt, ConstFloat, ConstNull, ConstAggregate)
_ALWAYS_ALLOWED: Final = (types.I1, types.I32, types.F32)


class DebugInfo(Lines):
    """Adds to the OpLines. `scope` and `place` are those last written in the current block.

    `homes` gives the block of each value of the function that has been passed, and `shown` are the
    variables that have had a value, which must end when they get one that cannot be named.
    """

    __slots__ = (
        "block", "fn", "homes", "is_announced", "place", "scope", "scopes", "shown", "tree", "w",
    )  # fmt: skip

    def __init__(self, out: Output) -> None:
        super().__init__(out)
        self.is_wanted = True
        self.w = Writer(out)
        self.scopes = Scopes(self.w, out.ctx.module)
        self.fn: Function | None = None
        self.tree: DominatorTree | None = None
        self.block = Block()
        self.homes: dict[Value, Block] = {}
        self.is_announced = False
        self.shown: set[Id] = set()
        self.scope: Operands = {}
        self.place: Operands = {}

    def begin_function(self, fn: Function) -> None:
        """A function that the compiler made is not described."""
        self.fn = fn if fn in self.scopes.subprograms else None
        self.tree = None if self.fn is None else dominators(fn)
        self.is_announced = False
        self.homes = {}
        if self.fn is not None:
            entry = fn.blocks[0]
            self.homes = {inst: entry for inst in entry.insts if inst.op is ops.ALLOCA}
            self.homes.update({param: entry for param in fn.params})

    def begin_block(self, block: Block) -> None:
        super().begin_block(block)
        self.block = block
        self.scope, self.place = {}, {}

    def move_to(self, inst: Inst, holds_next: bool) -> bool:
        if inst.op in RECORDS:
            self._record(inst)
            return True
        is_held = self.held or inst.op is ops.PHI
        super().move_to(inst, holds_next)
        if self.fn is not None:
            self.homes.setdefault(inst, self.block)
            if not is_held:
                self._announce(self.fn)
                location = self.out.ctx.module.locations.get(inst.line)
                scope = self._scope_of(location)
                self._enter_scope(scope or self._own_scope(self.fn))
                self._enter_line(location if scope else None)
        return False

    def end_function(self) -> None:
        for symbol in self.out.body.uses:
            if isinstance(symbol, Variable):
                self.scopes.global_variable(symbol)

    def _announce(self, fn: Function) -> None:
        """Say which function this is, once, before all else."""
        if self.is_announced:
            return
        self.is_announced = True
        own = self._own_scope(fn)
        if own and not self.out.kernel:
            operands: Operands = {"Function": own["Scope"], "Definition": Id(self.out.symbol(fn))}
            self._enter_scope(own)
            self.w.emit("DebugFunctionDefinition", operands)

    def _own_scope(self, fn: Function) -> Operands:
        scope = self.scopes.local(self.scopes.subprograms[fn])
        return {} if scope is None else {"Scope": scope}

    def _scope_of(self, location: MDNode | None) -> Operands:
        scope = None if location is None else self.scopes.local(child(location, "scope"))
        if location is None or scope is None:
            return {}
        call = child(location, "inlinedAt")
        if call is None:
            return {"Scope": scope}
        site = self.scopes.inlined_at(call)
        return {} if site is None else {"Scope": scope, "Inlined At": site}

    def _enter_scope(self, scope: Operands) -> None:
        if scope != self.scope:
            self.scope = scope
            self.w.emit("DebugScope" if scope else "DebugNoScope", scope)

    def _enter_line(self, location: MDNode | None) -> None:
        if self.out.kernel:  # which has only OpLine
            return
        place: Operands = {}
        if location is not None and number(location, "line"):
            at = self.scopes.sources.place(location, child(location, "scope"))
            place = {"Source": at["Source"], "Line Start": at["Line"], "Line End": at["Line"]}
            place["Column Start"] = place["Column End"] = at["Column"]
        if place != self.place:
            self.place = place
            self.w.emit("DebugLine" if place else "DebugNoLine", place)

    # Variables

    def _record(self, inst: Inst) -> None:
        """A record's line is that of the declaration, and no place for a debugger to stop at."""
        location = self.out.ctx.module.locations.get(inst.line)
        scope = self._scope_of(location)
        if self.fn is not None and location is not None and scope and not self.held:
            self._announce(self.fn)
            self._enter_scope(scope)
            if self.out.kernel:  # a driver takes the inlined call from the OpLine and the scope
                super().move_to(inst, False)
            self._place_variable(inst, location)

    def _place_variable(self, inst: Inst, location: MDNode) -> None:
        node, owners = inst.args[1], self.scopes.owners
        variable = self.scopes.local_variable(node) if isinstance(node, MDNode) else None
        if not isinstance(node, MDNode) or variable is None:
            return
        scopes = [child(node, "scope"), child(location, "scope")]
        if len({owners[scope] for scope in scopes if scope is not None}) > 1:
            return
        value, steps = described(inst), _steps(operations(inst))
        operands: Operands = {"Local Variable": variable}
        if steps is None or value is None or not self._can_name(value, inst.op is DECLARE):
            value, steps = None, [step for step in steps or [] if step[0] == "Fragment"]
        if steps and steps[-1][0] == "Fragment":
            offset, size = steps[-1][1]
            whole = size_of(child(node, "type"))
            path = None if self.out.kernel else indexes_of(child(node, "type"), offset, size)
            if path is not None or (not offset and size >= whole):
                indexes: list[Item] = list(path or [])
                operands["Indexes"], steps = indexes, steps[:-1]
            elif offset + size > whole:
                return
        if value is None and variable not in self.shown:
            return
        self.shown.add(variable)
        operands["Expression"] = self._expression(steps)
        if inst.op is not DECLARE:
            named = constants.undef(types.I32) if value is None else value
            self.w.emit("DebugValue", {**operands, "Value": Id(value_id(self.out, named))})
        elif value is not None and _is_variable(value):
            self.w.emit("DebugDeclare", {**operands, "Variable": Id(self.out.ids[value])})
        elif value is not None and value.type.kind == types.POINTER and self.out.kernel:
            operands["Expression"] = self._expression([("Deref", []), *steps])
            self.w.emit("DebugValue", {**operands, "Value": Id(value_id(self.out, value))})

    def _can_name(self, value: Value, is_address: bool) -> bool:
        """Whether a value is at hand, and naming it needs no capability that the code does not."""
        out, ty = self.out, value.type
        if isinstance(value, _NUMBERS):
            is_allowed = ty in _ALWAYS_ALLOWED or ty in out.types
            return is_allowed and not ty.has_pointer and (out.kernel or not _is_narrow(ty))
        home = self.homes.get(value)
        if home is None or self.tree is None or value not in out.ids or ty is types.VOID:
            return False
        if not self.tree.dominates(home, self.block):
            return False
        if out.kernel or (is_address and _is_variable(value)):
            return "SampledImage" not in ty.name
        is_computed = isinstance(value, Inst) and value.op.family == ops.BINARY
        return not ty.has_pointer and (is_computed or not _is_narrow(ty))

    def _expression(self, steps: list[_Step]) -> Id:
        listed: list[Item] = []
        for name, numbers in steps:
            given: list[Item] = list(numbers)
            code = enumerant("DebugOperation", name)
            listed.append(self.w.share("DebugOperation", {"OpCode": code, "Operands ...": given}))
        return self.w.share("DebugExpression", {"Operands ...": listed})


def _is_variable(value: Value) -> bool:
    if isinstance(value, Inst):
        return value.op is ops.ALLOCA and not value.args
    return isinstance(value, Argument) and value.type.kind == types.POINTER


def _is_narrow(ty: Type) -> bool:
    """A shader may be allowed only to load, store and convert a type of 8 or 16 bits."""
    return any([1 < part.scalar.bits < 32 for part in types.held_types(ty)])


def _steps(words: list[str]) -> list[_Step] | None:
    """The operations of an expression, or None unless the sets have each."""
    steps: list[_Step] = []
    at = 0
    while at < len(words):
        name, count = _OPERATIONS.get(words[at], ("", 0))
        given = [
            int(it) for it in words[at + 1 : at + 1 + count] if it.isdecimal() and len(it) < 11
        ]
        if not name or len(given) < count or max(given, default=0) >> 32 or len(steps) > 255:
            return None
        steps.append((name, given))
        at += 1 + count
    return steps
