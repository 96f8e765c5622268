"""The workaround for each quirk, by the quirk's name in tablegen_defs/devices."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from spvbackend.devices.quirks.editor import Editor, Rule

# It is given the names in the quirk's row.
Step = Callable[[Editor, tuple[str, ...]], None]

RULES: Final[dict[str, Rule]] = {}
STEPS: Final[dict[str, Step]] = {}


def rule(quirk: str) -> Callable[[Rule], Rule]:
    """The function rewrites each instruction that the quirk's row names."""

    def register(function: Rule) -> Rule:
        RULES[quirk] = function
        return function

    return register


def step(quirk: str) -> Callable[[Step], Step]:
    """The function rewrites the whole module."""

    def register(function: Step) -> Step:
        STEPS[quirk] = function
        return function

    return register
