"""Decorations from metadata, attributes and linkage."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.equivalents import PARAMETER_ATTRIBUTES
from spvbackend.ir.constants import Undef, globals_in
from spvbackend.ir.types import Type
from spvbackend.ir.values import Attributes, Global, MDNode, Value
from spvbackend.light_typing import Final
from spvbackend.select.constants import constant_id
from spvbackend.select.operands import Encoder, find_enumerant
from spvbackend.select.output import Output, append
from spvbackend.select.placement import check_linkage, may_stand
from spvbackend.spirv import grammar
from spvbackend.spirv.grammar import Enumerant
from spvbackend.spirv.sections import string_words
from spvbackend.tables.environments import KERNEL_HINTS

# In llc's order.
# The Vulkan memory model says these of each access, and forbids them on variables.
_ACCESS_DECORATIONS: Final = ("Coherent", "Volatile")
# These may stand once for each value of their first word, and a UserSemantic once for each text.
_REPEATABLE: Final = (
    "FuncParamAttr", "FunctionRoundingModeINTEL", "FunctionDenormModeINTEL",
    "FunctionFloatingPointModeINTEL",
)  # fmt: skip
# Their extension allows one for each cache level, but spirv-val does not. They are only hints.
_ALL_FAST_MATH: Final = "NotNaN|NotInf|NSZ|AllowRecip|AllowContract|AllowReassoc|AllowTransform"


def symbol_name(symbol: Global) -> str:
    """A numbered symbol gets a name, as in llc."""
    name = symbol.name
    return f"__unnamed_{int(name) + 1}" if name.isdecimal() and len(name) < 10 else name


def decoration_name(node: MDNode) -> str:
    first = node.operands[0] if node.operands else None
    return find_enumerant("Decoration", first, "!spirv.Decorations").name


def metadata_constant_id(out: Output, value: Value) -> int:
    if globals_in(value, []):
        raise Reject("an operand of a decoration or an execution mode cannot be an address")
    if isinstance(value, Undef):
        raise Reject("an operand of a decoration or an execution mode cannot be undefined")
    return constant_id(out, value)


class Decorator:
    """Decorates one id, and keeps only the first of a decoration that may stand once."""

    __slots__ = ("out", "seen", "target")

    def __init__(self, out: Output, target: int) -> None:
        self.out = out
        self.target = target
        self.seen: dict[tuple[object, ...], list[int]] = {}

    def _is_new(self, name: str, words: list[int], is_given: bool = False) -> bool:
        telling = len(words) if name == "UserSemantic" else int(name in _REPEATABLE)
        key = (name, *words[:telling])
        first = self.seen.setdefault(key, words)
        if first != words and is_given:
            self.out.ctx.warn(f"only the first {name} of a value is kept", self.out.line)
        return first is words

    def add(self, name: str, *words: int) -> None:
        if self._is_new(name, list(words)):
            self.out.decorate(self.target, name, *words)

    def add_nodes(self, nodes: list[MDNode], owner: Value) -> None:
        """The decorations of a value's `!spirv.Decorations`."""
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
            if not out.kernel and name in KERNEL_HINTS:
                continue
            if out.float_controls2:
                found, words = _under_float_controls2(found, words)
            if out.kernel and found.needs.capabilities == ("Shader",):
                if name == "NoContraction":
                    out.body.unfused = True
                else:
                    out.ctx.warn(f"the decoration {name} means nothing in a kernel", out.line)
                continue
            if name == "LinkageAttributes":
                check_linkage(words[-1], owner)
            if may_stand(out, found.name, owner) and self._is_new(found.name, words, True):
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
        if self._is_new("LinkageAttributes", []):
            words = [self.target, grammar.value("Decoration", "LinkageAttributes")]
            words += [*string_words(symbol_name(symbol)), grammar.value("LinkageType", kind)]
            append(self.out.spv.annotations, "OpDecorate", words)

    def add_attributes(self, attrs: Attributes) -> None:
        """The attributes of a kernel function's parameter."""
        if not attrs:
            return
        reach, alignment = _word(attrs.get("dereferenceable", "")), _word(attrs.get("align", ""))
        if reach and self.out.at_least(1):
            self.add("MaxByteOffset", reach)
        if alignment:
            self.add("Alignment", alignment)
        for name, meaning in PARAMETER_ATTRIBUTES.items():
            if name in attrs or (name == "nocapture" and attrs.get("captures") == "none"):
                self.add("FuncParamAttr", grammar.value("FunctionParameterAttribute", meaning))


def _under_float_controls2(decoration: Enumerant, words: list[int]) -> tuple[Enumerant, list[int]]:
    """That extension forbids NoContraction and the mode Fast, and has other ways to say them."""
    if decoration.name == "NoContraction":
        return grammar.enumerant("Decoration", "FPFastMathMode"), [0]
    if decoration.name == "FPFastMathMode" and words[0] & grammar.value("FPFastMathMode", "Fast"):
        return decoration, [grammar.value("FPFastMathMode", _ALL_FAST_MATH)]
    return decoration, words


def _word(value: str | Type) -> int:
    """An attribute's number, or 0 if a literal cannot hold it."""
    number = int(value) if isinstance(value, str) and value.isdecimal() else 0
    return 0 if number >> 32 else number
