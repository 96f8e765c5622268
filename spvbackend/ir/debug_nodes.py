"""Reading the fields of LLVM's debug metadata, which nothing has checked."""

from __future__ import annotations

from collections.abc import Container

from spvbackend.ir.constants import ConstInt
from spvbackend.ir.values import MDNode, MDString


def child(node: MDNode, name: str) -> MDNode | None:
    value = node.fields.get(name)
    return value if isinstance(value, MDNode) else None


def children(node: MDNode, name: str) -> list[MDNode]:
    """The nodes in a field that is a list."""
    listed = child(node, name)
    return [] if listed is None else [item for item in listed.operands if isinstance(item, MDNode)]


def text(node: MDNode, name: str) -> str:
    value = node.fields.get(name)
    return value.text if isinstance(value, MDString) else ""


def word(node: MDNode, name: str) -> str:
    """A field such as `DW_TAG_member` or `DIFlagPublic | DIFlagVector`."""
    value = node.fields.get(name)
    return value if isinstance(value, str) else ""


def number(node: MDNode, name: str) -> int:
    """The low 32 bits of a field, or 0."""
    value = node.fields.get(name)
    if isinstance(value, ConstInt):
        return value.value & 0xFFFFFFFF
    if isinstance(value, str) and len(value) < 42 and value.removeprefix("-").isdecimal():
        return int(value) & 0xFFFFFFFF
    return 0


def file_of(scope: MDNode) -> MDNode:
    return child(scope, "file") or scope


def path_of(file: MDNode) -> str:
    path, directory = text(file, "filename"), text(file, "directory")
    if directory and not path.startswith("/") and path[1:2] != ":":
        path = f"{directory.rstrip('/')}/{path}"
    return path.partition("\0")[0]


def chain(node: MDNode | None, link: str, known: Container[MDNode] = ()) -> list[MDNode]:
    """A node and those that a field leads to in turn, up to one that is `known` or repeats."""
    found: dict[MDNode, None] = {}
    while node is not None and node not in found and node not in known:
        found[node] = None
        node = child(node, link)
    return list(found)
