"""Matching a call against the signatures of the table, such as `{I, mask}(I, I)`.

docs/intrinsics.md lists the words. A variable stands for one type throughout a signature.
"""

from __future__ import annotations

from typing import Final

from spvbackend.ir import types
from spvbackend.ir.types import Type

# The kind of scalar that a variable takes, or -1 for any; and whether it takes scalars and vectors.
_VARIABLES: Final = {
    "I": (types.INT, True, True),
    "F": (types.FLOAT, True, True),
    "N": (types.INT, True, False),
    "P": (types.POINTER, True, False),
    "T": (-1, True, True),
    "V": (-1, False, True),
    "VI": (types.INT, False, True),
    "VB": (types.INT, False, True),
    "VF": (types.FLOAT, False, True),
    "VP": (types.POINTER, False, True),
}


def immediates(signature: str, given: Type) -> list[int] | None:
    """Which arguments must be constants, if the function type fits the signature; or None."""
    result, _, rest = signature[:-1].partition("(")
    words = rest.split(", ") if rest else []
    params = list(given.fields)
    if words[-1:] == ["..."]:
        words.pop()
        params = params[: len(words)]
    if len(words) != len(params):
        return None
    pairs = list(zip(words, params, strict=True))
    if result.startswith("{"):
        members = result[1:-1].split(", ")
        if given.elem.kind != types.STRUCT or len(members) != given.elem.length:
            return None
        pairs = [*zip(members, given.elem.fields, strict=True), *pairs]
    else:
        pairs.insert(0, (result, given.elem))
    return [at for at, word in enumerate(words) if word == "imm"] if _fit(pairs) else None


def _fit(pairs: list[tuple[str, Type]]) -> bool:
    bound: dict[str, Type] = {}
    for word, ty in pairs:
        if word[0].isupper() and (bound.setdefault(word, ty) is not ty or not _takes(word, ty)):
            return False
    shapes = {ty.count for word, ty in bound.items() if word[0] in "IF"}
    first = next(iter(bound.values()), types.VOID)
    derived = {"mask": first.with_scalar(types.I1), "lane": first.scalar}
    for word, ty in pairs:
        if word in derived:
            if ty is not derived[word]:
                return False
        elif word[0].islower() and not (ty.kind == types.INT if word == "imm" else _is(ty, word)):
            return False
    return len(shapes) <= 1


def _is(ty: Type, word: str) -> bool:
    return word == (f"i{ty.bits}" if ty.kind == types.INT else ty.name)


def _takes(word: str, ty: Type) -> bool:
    kind, scalars, vectors = _VARIABLES[word.rstrip("23")]
    if word == "VB" and ty.scalar is not types.I1:
        return False
    if ty.kind == types.VECTOR:
        return vectors and not ty.flag and kind in (-1, ty.elem.kind)
    return scalars and ty is not types.VOID and kind in (-1, ty.kind)
