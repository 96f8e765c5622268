"""Memory over many compilations in one process.

The collector is paused while IR is worked on, since it would cost 40% of the time and find nothing.
Types and constants are interned for all threads; those that nothing refers to are dropped from time
to time, while no thread is in `work_on_ir`.
"""

from __future__ import annotations

import gc
import os
import sys
from _thread import allocate_lock
from collections.abc import Callable

from spvbackend.ir import budget, ops
from spvbackend.ir.budget import Budget
from spvbackend.ir.types import TYPES, VOID, Type
from spvbackend.ir.values import NO_BLOCKS, Module
from spvbackend.light_typing import Any, Final, TypeVar

_SWEEP_EVERY: Final = 64
_T = TypeVar("_T")


class _State:
    def __init__(self) -> None:
        self.lock = allocate_lock()
        self.active: set[object] = set()
        self.finished = 0
        self.collector_was_on = False


_STATE: Final = _State()


def work_on_ir(work: Callable[[], _T], allowed: Budget = budget.UNLIMITED) -> _T:
    """Call `work` under a budget, and leave the process as it was, wherever Ctrl-C may land."""
    token, outer = object(), budget.current()
    try:
        try:
            _enter(token)
            budget.install(allowed)
            return work()
        finally:
            _leave(token, outer)
    finally:
        _leave(token, outer)  # it does nothing more, unless the first was interrupted


def _enter(token: object) -> None:
    with _STATE.lock:
        if not _STATE.active:
            _STATE.collector_was_on = gc.isenabled()
        _STATE.active.add(token)
        gc.disable()


def _leave(token: object, outer: Budget) -> None:
    """Every thread resumes the collector, so that overlapping calls cannot keep it off."""
    budget.install(outer)
    if token not in _STATE.active:
        return
    with _STATE.lock:
        _STATE.finished += 1
        if len(_STATE.active) == 1 and _STATE.finished >= _SWEEP_EVERY:
            _STATE.finished = 0
            _sweep()
        if _STATE.collector_was_on:
            gc.enable()
        _STATE.active.discard(token)


def dismantle(module: Module) -> None:
    """Break the cycles of a module, so that it is freed at once, without the collector."""
    for fn in module.functions:
        for block in fn.blocks:
            for inst in block.insts:
                if inst.op is not ops.PHI:
                    break
                inst.args = []
                inst.blocks = NO_BLOCKS
            block.insts = []
        fn.drop_body()


def _references(table: dict[Any, Any], key: object) -> int:
    return sys.getrefcount(table[key])


def _sweep() -> None:
    unused = _references({0: object()}, 0)
    keys = list(TYPES)
    while keys:
        key = keys.pop()  # a type was made after its parts, to which its key refers
        constants = TYPES[key].constants
        for name in list(constants):
            if _references(constants, name) == unused:
                del constants[name]
        own = _references_to_itself(TYPES[key])
        if _references(TYPES, key) == unused + own:
            _free(TYPES.pop(key))


def _free(ty: Type) -> None:
    """Let go of its parts now, so that this sweep finds them unused too."""
    ty.elem = ty.scalar = VOID


def _references_to_itself(ty: Type) -> int:
    return (ty.elem is ty) + (ty.scalar is ty)


def _forget_other_threads() -> None:
    if _STATE.active and _STATE.collector_was_on:
        gc.enable()
    _STATE.lock = allocate_lock()
    _STATE.active = set()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_forget_other_threads)
