"""The specification's universal limits, checked on the finished module.

The selector checks the length of an instruction, a struct, a switch and a list of parameters as it
writes them. The parser and the structurizer keep types and control flow far less deep than allowed.
"""

from __future__ import annotations

from collections import Counter

from spvbackend.light_typing import Final
from spvbackend.spirv.encoder import MAX_BOUND
from spvbackend.spirv.operands import STRING, Operands, text
from spvbackend.spirv.requirements.survey import Reason, Site, Survey

_GLOBAL_VARIABLES: Final = 65_535
_LOCAL_VARIABLES: Final = 524_287
_CHARACTERS: Final = 65_535
_LIST: Final = 255  # indexes, arguments, or the execution modes of an entry point
_VARIABLES: Final = ("OpVariable", "OpUntypedVariableKHR")
_MODES: Final = ("OpExecutionMode", "OpExecutionModeId")
# The operands that stand before the list, and what the list holds.
_LISTS: Final = {
    "OpAccessChain": (1, "indexes"),
    "OpInBoundsAccessChain": (1, "indexes"),
    "OpPtrAccessChain": (2, "indexes"),
    "OpInBoundsPtrAccessChain": (2, "indexes"),
    "OpCompositeExtract": (1, "indexes"),
    "OpCompositeInsert": (2, "indexes"),
    "OpFunctionCall": (1, "arguments"),
    "OpExtInst": (2, "arguments"),
}


def check_limits(survey: Survey) -> None:
    """Raise `Unmet` for the first instruction that is past a limit."""
    with_strings: dict[str, None] = {}
    for site in survey.long:
        if site.name in _LISTS:
            skipped, what = _LISTS[site.name]
            _check(survey, site, len(site.args) - skipped, _LIST, what)
        elif 4 * len(site.args) > _CHARACTERS:
            with_strings[site.name] = None
    for site in [site for name in with_strings for site in survey.sites(name)]:
        if site.name == "OpString" and site.result in survey.spv.data_strings:
            continue
        for string in _strings(site):
            _check(survey, site, len(string), _CHARACTERS, "characters in a string")
    if len(survey.spv.execution_modes) > _LIST:
        counts: Counter[int] = Counter()
        for site in [site for name in _MODES for site in survey.sites(name)]:
            counts[site.args[0]] += 1
            _check(survey, site, counts[site.args[0]], _LIST, "modes of one entry point")
    if survey.spv.bound > _GLOBAL_VARIABLES:
        _check_variables(survey, "globals", _GLOBAL_VARIABLES, "global")
        _check_variables(survey, "definitions", _LOCAL_VARIABLES, "local")
    if survey.spv.bound > MAX_BOUND:
        last = Site("globals", survey.spv.globals, survey.offsets("globals")[-1])
        _check(survey, last, survey.spv.bound, MAX_BOUND, "ids in the module")


def _strings(site: Site) -> list[str]:
    if site.section != "annotations" and all([it.kind != STRING for it in site.info.operands]):
        return []
    operands = Operands(site.info.operands, site.args)
    pairs = zip(operands.kinds, operands.values, strict=True)
    return [text(value) for kind, value in pairs if kind == STRING]


def _check_variables(survey: Survey, section: str, limit: int, kind: str) -> None:
    offsets = sorted([offset for name in _VARIABLES for offset in survey.places(name, section)])
    if len(offsets) > limit:
        site = Site(section, survey.sections[section], offsets[limit])
        _check(survey, site, len(offsets), limit, f"{kind} variables in the module")


def _check(survey: Survey, site: Site, count: int, limit: int, what: str) -> None:
    if count > limit:
        problem = f"makes {count} {what}, and SPIR-V's limit is {limit}"
        raise survey.unmet(Reason(site, ""), problem)
