"""Whether the object of an `alloca` in a loop can still be reached once the next one is made.

Each run of an `alloca` makes a new object, and SPIR-V has one variable for all of them. That is
right unless an address survives until the `alloca` runs again: in a phi, in memory or in a callee.
"""

from __future__ import annotations

from collections.abc import Callable

from spvbackend.analysis.dominators import dominators
from spvbackend.ir import ops, types
from spvbackend.ir.rewrite import users
from spvbackend.ir.values import Block, Function, Inst, Value


class Escapes:
    """Answers for the allocas of one function, which still stand where the input has them.

    `is_builtin` says of a declaration's name that the function keeps no address.
    """

    __slots__ = ("_places", "_tree", "_users", "fn", "is_builtin")

    def __init__(self, fn: Function, is_builtin: Callable[[str], bool]) -> None:
        self.fn = fn
        self.is_builtin = is_builtin
        self._tree = dominators(fn)
        self._users: dict[Function, dict[Value, list[Inst]]] = {}
        self._places = {
            inst: (block, index) for block in fn.blocks for index, inst in enumerate(block.insts)
        }

    def keeper(self, alloca: Inst) -> Inst | None:
        """An instruction that may keep the object's address until the next one is made."""
        seen: set[Value] = {alloca}
        pending: list[tuple[Function, Value]] = [(self.fn, alloca)]
        while pending:
            fn, value = pending.pop()
            later = self._after_next(alloca, value)
            for user in self._users_of(fn, value):
                onward = self._onward(alloca, fn, value, user)
                if onward is None or user in later:
                    return None if self._is_freed(alloca) else user
                pending += [item for item in onward if item[1] not in seen]
                seen.update([item[1] for item in onward])
        return None

    def _after_next(self, alloca: Inst, value: Value) -> set[Value]:
        """For a value that is made before the alloca, what runs after that while it lasts."""
        if value is alloca or not isinstance(value, Inst) or value not in self._places:
            return set()
        (block, index), (home, at) = self._places[value], self._places[alloca]
        is_before = index < at if block is home else self._tree.dominates(block, home)
        return self._reached(alloca, lambda inst: inst is value) if is_before else set()

    def _users_of(self, fn: Function, value: Value) -> list[Inst]:
        if fn not in self._users:
            self._users[fn] = users(fn)
        return self._users[fn].get(value, [])

    def _onward(
        self, alloca: Inst, fn: Function, value: Value, user: Inst
    ) -> list[tuple[Function, Value]] | None:
        """The values that `user` passes the address on to, or None if it may keep it."""
        op = user.op
        if op is ops.LOAD or op.family == ops.ICMP:
            return []
        if op is ops.STORE:
            return self._stored(alloca, fn, user) if user.args[0] is value else []
        if op is ops.CMPXCHG or op.family == ops.ATOMICRMW:
            return None if user.args[-1] is value else []
        if op is ops.CALL:
            return _passed(fn, value, user, self.is_builtin)
        if op is ops.RET:
            return [] if fn is self.fn or value.type.has_pointer else None
        if op is ops.PHI and fn is self.fn:
            if self._tree.dominates(self._places[user][0], self._places[alloca][0]):
                return None
        return [(fn, user)]

    def _stored(
        self, alloca: Inst, fn: Function, store: Inst
    ) -> list[tuple[Function, Value]] | None:
        """The loads of a plain local variable, unless one may find the address of an old object."""
        slot, ty = store.args[1], store.args[0].type
        if not isinstance(slot, Inst) or slot.op is not ops.ALLOCA:
            return None
        uses = [use for use in self._users_of(fn, slot) if not _calls(use, "llvm.lifetime.")]
        loads = [use for use in uses if use.op is ops.LOAD]
        stores = {use for use in uses if use.op is ops.STORE and use.args[0].type is ty}
        if len(loads) + len(stores) != len(uses) or any([use.args[0] is slot for use in stores]):
            return None
        if fn is self.fn:
            reached = self._reached(alloca, lambda inst: inst in stores or inst is slot)
            if not reached.isdisjoint(loads):
                return None
        return [(fn, load) for load in loads]

    def _is_freed(self, alloca: Inst) -> bool:
        """Whether each object's life ends before the next one is made."""
        passed: list[Value] = []  # the saves of the stack that are restored

        def frees(inst: Inst) -> bool:
            if _calls(inst, "llvm.lifetime.end"):
                return inst.args[-1] is alloca
            save = self._save_of(inst.args[1]) if _calls(inst, "llvm.stackrestore") else None
            if save is not None:
                passed.append(save)
            return save is not None

        reached = self._reached(alloca, frees)
        return alloca not in reached and reached.isdisjoint(passed)

    def _save_of(self, marker: Value) -> Value | None:
        """The call that gave a marker, which unoptimized code keeps in a variable."""
        if isinstance(marker, Inst) and marker.op is ops.LOAD:
            uses = self._users_of(self.fn, marker.args[0])
            others = [use for use in uses if use.op is not ops.LOAD]
            if len(others) == 1 and others[0].op is ops.STORE:
                marker = others[0].args[0]
        return marker if isinstance(marker, Inst) and _calls(marker, "llvm.stacksave") else None

    def _reached(self, start: Inst, stops: Callable[[Inst], bool]) -> set[Value]:
        """What may run after `start`, up to the instructions at which paths stop."""
        block, index = self._places[start]
        reached: set[Value] = set()
        entered: set[Block] = set()
        pending = [block.insts[index + 1 :]]
        while pending:
            for inst in pending.pop():
                if stops(inst):
                    break
                reached.add(inst)
                if inst.op.family == ops.TERMINATOR:
                    pending += [target.insts for target in inst.blocks if target not in entered]
                    entered.update(inst.blocks)
        return reached


def _calls(inst: Inst, prefix: str) -> bool:
    callee = inst.args[0] if inst.op is ops.CALL else None
    return isinstance(callee, Function) and callee.name.startswith(prefix) and not callee.blocks


def _passed(
    fn: Function, value: Value, call: Inst, is_builtin: Callable[[str], bool]
) -> list[tuple[Function, Value]] | None:
    """The parameters that take an address, and the result, which may be it."""
    callee = call.args[0]
    onward: list[tuple[Function, Value]] = []
    is_plain = value.type.kind == types.POINTER
    if call.type.has_pointer or not is_plain:
        onward.append((fn, call))
    for position, arg in enumerate(call.args[1:]):
        if arg is not value or _is_not_captured(call, position):
            continue
        if not isinstance(callee, Function):
            return None
        if callee.blocks and position < len(callee.params):
            onward.append((callee, callee.params[position]))
        elif callee.blocks or not is_builtin(callee.name):
            return None
        elif not is_plain and "printf" not in callee.name:  # it may be what the builtin stores
            if any([it is not value and it.type.has_pointer for it in call.args[1:]]):
                return None
    return onward


def _is_not_captured(call: Inst, position: int) -> bool:
    callee = call.args[0]
    given = list(call.extra.arg_attrs[position : position + 1]) if call.extra is not None else []
    if isinstance(callee, Function):
        given += [param.attrs for param in callee.params[position : position + 1]]
    return any(["nocapture" in it or "byval" in it or it.get("captures") == "none" for it in given])
