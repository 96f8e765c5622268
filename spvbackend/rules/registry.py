"""Finding a rule. `@rule` registers it where it is defined.

tools/tablegen records the module of each rule, which is imported when the rule is first wanted.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from spvbackend.ir.ops import Op
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import TYPE_CHECKING, Final, TypeVar
from spvbackend.tables.modules import RULE_MODULES

if TYPE_CHECKING:
    from spvbackend.rules.builder import RuleBuilder

# Emits what stands for an instruction and returns its value, or returns None to keep it.
Rule = Callable[["RuleBuilder", Inst], Value | None]
_R = TypeVar("_R", bound=Rule)

RULES: Final[dict[str, Rule]] = {}


def rule(*served: str | Op, case: str = "") -> Callable[[_R], _R]:
    """Register a rule under the name that rows give it, or for some operations in one of `cases`.

    With a case and no operations, it serves every operation that has no rule of its own there.
    """

    def register(function: _R) -> _R:
        for each in served or ("",):
            RULES[each if isinstance(each, str) and each else _key(case, each)] = function
        return function

    return register


def _key(case: str, op: str | Op) -> str:
    return f"{case}: {op.name}" if isinstance(op, Op) else case


def named_rule(name: str) -> Rule:
    if name not in RULES:
        __import__(RULE_MODULES[name])
    return RULES[name]


@cache
def find_rule(case: str, op: Op) -> Rule | None:
    key = _key(case, op)
    if key in RULE_MODULES:
        return named_rule(key)
    return named_rule(case) if case in RULE_MODULES else None
