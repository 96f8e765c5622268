"""Decorations from metadata, attributes and linkage."""

from __future__ import annotations

from typing import Final

from spvbackend.diagnostics import Reject
from spvbackend.ir.types import Type
from spvbackend.ir.values import Attributes, Global, MDNode, Value
from spvbackend.select.constants import constant_id, globals_in
from spvbackend.select.operands import Encoder, find_enumerant
from spvbackend.select.output import Output, append
from spvbackend.spirv import grammar
from spvbackend.spirv.module import string_words

PARAMETER_ATTRIBUTES: Final = {
    "zeroext": "Zext", "signext": "Sext", "byval": "ByVal", "sret": "Sret", "noalias": "NoAlias",
    "nocapture": "NoCapture", "readonly": "NoWrite", "readnone": "NoReadWrite",
}  # fmt: skip
# The Vulkan memory model says these of each access, and forbids them on variables.
_ACCESS_DECORATIONS: Final = ("Coherent", "Volatile")
_REPEATABLE: Final = ("FuncParamAttr", "UserSemantic", "CacheControlLoadINTEL",
                      "CacheControlStoreINTEL")  # fmt: skip


def decoration_name(node: MDNode) -> str:
    first = node.operands[0] if node.operands else None
    return find_enumerant("Decoration", first, "!spirv.Decorations").name


def metadata_constant_id(out: Output, value: Value) -> int:
    if globals_in(value, []):
        raise Reject("an operand of a decoration or an execution mode cannot be an address")
    return constant_id(out, value)


class Decorator:
    """Decorates one id, and keeps only the first of a decoration that may stand once."""

    __slots__ = ("out", "seen", "target")

    def __init__(self, out: Output, target: int) -> None:
        self.out = out
        self.target = target
        self.seen: set[tuple[object, ...]] = set()

    def has(self, name: str) -> bool:
        return (name,) in self.seen

    def _is_new(self, name: str, words: list[int]) -> bool:
        key = (name, *words) if name in _REPEATABLE else (name,)
        new = key not in self.seen
        self.seen.add(key)
        return new

    def add(self, name: str, *words: int) -> None:
        if self._is_new(name, list(words)):
            self.out.decorate(self.target, name, *words)

    def add_nodes(self, nodes: list[MDNode]) -> None:
        """The decorations of a `!spirv.Decorations`."""
        out = self.out
        for node in nodes:
            name = decoration_name(node)
            found = grammar.enumerant("Decoration", name)
            encoder = Encoder(
                out, metadata_constant_id, f"the decoration {name}", node.operands[1:]
            )
            words = encoder.encode(found.parameters)
            if out.vulkan_memory_model and name in _ACCESS_DECORATIONS:
                continue
            if self._is_new(name, words):
                by_id = any(grammar.category(item.kind) == "Id" for item in found.parameters)
                instruction = "OpDecorateId" if by_id else "OpDecorate"
                append(out.spv.annotations, instruction, [self.target, found.value, *words])

    def add_linkage(self, symbol: Global, defined: bool) -> None:
        if defined and (symbol.is_local or symbol.linkage == "available_externally"):
            return
        kind = "Export" if defined else "Import"
        if defined and symbol.linkage in ("linkonce_odr", "weak_odr"):
            if self.out.enabled("SPV_KHR_linkonce_odr"):
                kind = "LinkOnceODR"
        elif defined and symbol.linkage in ("weak", "linkonce"):
            if self.out.enabled("SPV_AMD_weak_linkage"):
                kind = "WeakAMD"
        if not self.has("LinkageAttributes"):
            self.seen.add(("LinkageAttributes",))
            words = [self.target, grammar.value("Decoration", "LinkageAttributes")]
            words += [*string_words(symbol.name), grammar.value("LinkageType", kind)]
            append(self.out.spv.annotations, "OpDecorate", words)

    def add_attributes(self, attrs: Attributes) -> None:
        """The attributes of a kernel function's parameter."""
        for name, value in attrs.items():
            if name == "captures" and value == "none":
                name = "nocapture"
            attribute = PARAMETER_ATTRIBUTES.get(name)
            if attribute is not None:
                self.add("FuncParamAttr", grammar.value("FunctionParameterAttribute", attribute))
            elif name == "align" and _word(value):
                self.add("Alignment", _word(value))
            elif name == "dereferenceable" and _word(value) and self.out.at_least(1):
                self.add("MaxByteOffset", _word(value))


def _word(value: str | Type) -> int:
    """An attribute's number, or 0 if a literal cannot hold it."""
    number = int(value) if isinstance(value, str) and value.isdecimal() else 0
    return 0 if number >> 32 else number
