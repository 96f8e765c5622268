"""The one budget for all that a compilation makes beyond its input.

It is counted in instructions. The builder and `Inst.copy` pay for each that they make, so a new
rewrite is covered without doing anything. Code that knows a large size in advance calls `expect`
first, so that the input is refused at once. Code that makes a long list of values, such as lanes or
operands, calls `spend_on_list`.
"""

from __future__ import annotations

from _thread import _local

from spvbackend.diagnostics import Reject
from spvbackend.light_typing import Final

BASE: Final = 1_000_000  # and one more for each character of the input
LIST_ITEMS: Final = 16  # cost as much as one instruction


class Budget:
    """`line` is where it was first overdrawn, so that all later refusals are the same one."""

    __slots__ = ("left", "line", "total")

    def __init__(self, total: int) -> None:
        self.total = total
        self.left = total
        self.line = 0

    def spend(self, instructions: int, line: int) -> None:
        self.left -= instructions
        if self.left < 0:
            self.line = self.line or line
            raise self.refusal("this", self.line, "")

    def refusal(self, what: str, line: int, advice: str) -> Reject:
        return Reject(
            f"{what} takes the module over its budget for expansion, of {self.total:,} "
            f"instructions; {advice or 'use loops in place of very long values'}, or raise "
            "--expansion-budget",
            line,
        )


UNLIMITED: Final = Budget(1 << 60)
_THREAD: Final = _local()


def current() -> Budget:
    """The budget of this thread's compilation."""
    found: Budget = getattr(_THREAD, "budget", UNLIMITED)
    return found


def install(budget: Budget) -> None:
    _THREAD.budget = budget


def expect(instructions: int, what: str, line: int, advice: str = "") -> None:
    """Refuse `what` unless at least this many instructions can still be made. Nothing is spent."""
    budget = current()
    if instructions > budget.left:
        budget.spend(0, line)
        raise budget.refusal(what, line, advice)


def spend_on_list(length: int, line: int = 0) -> None:
    if length >= LIST_ITEMS:
        current().spend(length // LIST_ITEMS, line)
