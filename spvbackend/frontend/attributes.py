"""Reading attributes and calling conventions."""

from __future__ import annotations

from spvbackend.frontend import lexer
from spvbackend.frontend.reader import Reader
from spvbackend.frontend.typenames import read_type
from spvbackend.ir import syntax
from spvbackend.ir.values import NO_ATTRIBUTES, Attributes
from spvbackend.light_typing import Final

_KEYWORDS: Final = frozenset(
    (
        "align",
        *syntax.PLAIN_ATTRIBUTES,
        *syntax.TYPE_ATTRIBUTES,
        *syntax.ARGUMENT_ATTRIBUTES,
        *syntax.OPTIONAL_ARGUMENT_ATTRIBUTES,
    )
)
_SIGILS: Final = ("#", '"')
_NUMERIC: Final = ("alignstack", "dereferenceable", "dereferenceable_or_null")
_CONVENTION_PREFIXES: Final = ("spir_", "amdgpu_", "ptx_", "aarch64_", "cheriot_", "x86_64_")


def read_alignment(r: Reader) -> int:
    alignment = r.number(64)
    if alignment & (alignment - 1) or not 0 < alignment <= 1 << 32:
        raise r.error("an alignment must be a power of two, and at most 2^32", r.at - 1)
    return alignment


def read_convention(r: Reader) -> str:
    token = r.peek()
    if token == "cc" or token == "riscv_vls_cc":
        r.at += 1
        token += str(r.number()) if token == "cc" else f"({lexer.join(r.group())})"
    elif token.startswith(_CONVENTION_PREFIXES) or token.rstrip("0123456789").endswith("cc"):
        if token[0] in "%@!":
            return ""
        r.at += 1
    else:
        return ""
    return {"ccc": "", "cc0": "", "cc75": "spir_func", "cc76": "spir_kernel"}.get(token, token)


def read_attributes(r: Reader) -> Attributes:
    """Any number of attributes and `#N` groups. A group that is never defined is empty."""
    tokens = r.tokens
    found = NO_ATTRIBUTES
    shared = True
    while True:
        token = tokens[r.at]
        if token not in _KEYWORDS and token[:1] not in _SIGILS:
            return found
        is_group = token[0] == "#" and token[1:].isdecimal()
        if not (is_group or token in _KEYWORDS or lexer.is_string(token)):
            return found
        if is_group and not found:
            found = r.attribute_groups.get(token, NO_ATTRIBUTES)
            r.at += 1
            continue
        if shared:
            found = dict(found)
            shared = False
        if is_group:
            found.update(r.attribute_groups.get(token, NO_ATTRIBUTES))
            r.at += 1
        elif token in syntax.PLAIN_ATTRIBUTES:
            found[token] = ""
            r.at += 1
        elif token[0] == '"':
            key = r.string()
            found[key] = r.string() if r.accept("=") else ""
        else:
            r.at += 1
            _read_argument(r, token, found)


def _read_argument(r: Reader, name: str, found: Attributes) -> None:
    if name in syntax.TYPE_ATTRIBUTES:
        r.expect("(")
        found[name] = read_type(r)
        r.expect(")")
    elif name == "align" or name in _NUMERIC:
        enclosed = not r.accept("=") and r.accept("(")
        found[name] = str(read_alignment(r) if name.startswith("align") else r.number(64))
        if enclosed:
            r.expect(")")
    elif name in syntax.ARGUMENT_ATTRIBUTES or r.peek() == "(":
        found[name] = lexer.join(r.group())
    else:
        found[name] = ""


def read_attribute_group(r: Reader) -> None:
    """`attributes #N = { ... }`"""
    r.expect("attributes")
    name = r.peek()
    if name[:1] != "#" or not name[1:].isdecimal():
        raise r.expected("the number of an attribute group")
    r.at += 1
    r.expect("=")
    r.expect("{")
    r.attribute_groups[name] = {**r.attribute_groups.get(name, {}), **read_attributes(r)}
    if not r.accept("}"):
        raise r.expected("an attribute or '}'")
