"""Memory over many compilations in one process.

The collector is paused while IR is worked on, since it would cost 40% of the time and find nothing.
Types and constants are interned for all threads; those that nothing refers to are dropped from time
to time, while no thread is between `enter` and `leave`.
"""

from __future__ import annotations

import gc
import os
import sys
from _thread import allocate_lock
from typing import Any, Final

from spvbackend.ir import ops
from spvbackend.ir.types import TYPES, VOID, Type
from spvbackend.ir.values import NO_BLOCKS, Module

_SWEEP_EVERY: Final = 64


class _State:
    def __init__(self) -> None:
        self.lock = allocate_lock()
        self.active = 0
        self.finished = 0
        self.collector_was_on = False


_STATE: Final = _State()


def enter() -> None:
    with _STATE.lock:
        if _STATE.active == 0:
            _STATE.collector_was_on = gc.isenabled()
        _STATE.active += 1
        gc.disable()


def leave() -> None:
    """Every thread resumes the collector, so that overlapping calls cannot keep it off."""
    with _STATE.lock:
        _STATE.active -= 1
        _STATE.finished += 1
        if _STATE.active == 0 and _STATE.finished >= _SWEEP_EVERY:
            _STATE.finished = 0
            _sweep()
        if _STATE.collector_was_on:
            gc.enable()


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
        fn.blocks = []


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
    _STATE.active = 0


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_forget_other_threads)
