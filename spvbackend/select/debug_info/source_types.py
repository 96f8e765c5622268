"""The types of the source language.

Shaders allow no forward references, so a struct that is met again while it is being described, as
through a pointer to itself, is there a forward declaration.
"""

from __future__ import annotations

from math import prod

from spvbackend.ir import spaces, types
from spvbackend.ir.debug_nodes import chain, child, children, number, text, word
from spvbackend.ir.values import MDNode
from spvbackend.light_typing import Final
from spvbackend.select.debug_info.sources import Sources
from spvbackend.select.debug_info.writer import Id, Item, Operands, Writer, enumerant
from spvbackend.select.types import type_id

_MAX_DEPTH: Final = 40  # deeper types are only named
_MAX_MEMBERS: Final = 16383
_ENCODINGS: Final = {
    "DW_ATE_address": "Address", "DW_ATE_boolean": "Boolean", "DW_ATE_float": "Float",
    "DW_ATE_signed": "Signed", "DW_ATE_signed_char": "SignedChar", "DW_ATE_unsigned": "Unsigned",
    "DW_ATE_unsigned_char": "UnsignedChar", "DW_ATE_UTF": "Unsigned",
}  # fmt: skip
_QUALIFIERS: Final = {
    "DW_TAG_const_type": "ConstType", "DW_TAG_volatile_type": "VolatileType",
    "DW_TAG_restrict_type": "RestrictType", "DW_TAG_atomic_type": "AtomicType",
}  # fmt: skip
_POINTERS: Final = {
    "DW_TAG_pointer_type": "", "DW_TAG_reference_type": "FlagLValueReference",
    "DW_TAG_rvalue_reference_type": "FlagRValueReference",
}  # fmt: skip
_COMPOSITES: Final = {
    "DW_TAG_structure_type": "Structure", "DW_TAG_class_type": "Class",
    "DW_TAG_union_type": "Union",
}  # fmt: skip
_FLAGS: Final = {
    "DIFlagPublic": "FlagIsPublic", "DIFlagProtected": "FlagIsProtected",
    "DIFlagPrivate": "FlagIsPrivate", "DIFlagFwdDecl": "FlagFwdDecl",
    "DIFlagArtificial": "FlagArtificial", "DIFlagExplicit": "FlagExplicit",
    "DIFlagPrototyped": "FlagPrototyped", "DIFlagObjectPointer": "FlagObjectPointer",
    "DIFlagEnumClass": "FlagIsEnumClass", "DISPFlagLocalToUnit": "FlagIsLocal",
    "DISPFlagDefinition": "FlagIsDefinition", "DISPFlagOptimized": "FlagIsOptimized",
}  # fmt: skip
_OLD_FLAGS: Final = {"isLocal": "DISPFlagLocalToUnit", "isOptimized": "DISPFlagOptimized"}
_ARRAY: Final = "DW_TAG_array_type"
_TYPEDEF: Final = "DW_TAG_typedef"
_MEMBERS: Final = ("DW_TAG_member", "DW_TAG_inheritance")


def flags_of(node: MDNode) -> int:
    """Older IR has fields in place of `spFlags`. A function or a global here is a definition."""
    given = f"{word(node, 'flags')} {word(node, 'spFlags')}".split()
    given += [flag for field, flag in _OLD_FLAGS.items() if word(node, field) == "true"]
    if node.kind in ("DISubprogram", "DIGlobalVariable"):
        given.append("DISPFlagDefinition")
    return enumerant("DebugInfoFlags", "|".join([_FLAGS[it] for it in given if it in _FLAGS]))


def underlying(node: MDNode | None) -> MDNode | None:
    """A type without its typedefs and qualifiers."""
    for ty in chain(node, "baseType"):
        if word(ty, "tag") != _TYPEDEF and word(ty, "tag") not in _QUALIFIERS:
            return ty
    return None


def size_of(node: MDNode | None) -> int:
    """The bits of a type or a member, or 0 if they are not known."""
    for ty in chain(node, "baseType"):
        if "size" in ty.fields or word(ty, "tag") in _POINTERS or word(ty, "tag") == _ARRAY:
            return number(ty, "size")
    return 0


def _members(node: MDNode) -> list[MDNode]:
    """The data of a struct. A base class counts as a member."""
    found = [item for item in children(node, "elements") if word(item, "tag") in _MEMBERS]
    return [it for it in found if "DIFlagStaticMember" not in word(it, "flags")][:_MAX_MEMBERS]


def _counts(array: MDNode) -> list[int]:
    """The lengths of an array, or nothing unless each is known."""
    counts = [number(item, "count") for item in children(array, "elements")]
    return counts if all([0 < count < 1 << 31 for count in counts]) and len(counts) < 256 else []


def indexes_of(node: MDNode | None, offset: int, size: int) -> list[int] | None:
    """The path to the member or element of a type that is just these bits, if there is one."""
    path: list[int] = []
    for _ in range(_MAX_DEPTH):
        ty = underlying(node)
        if ty is None:
            return None
        tag, node = word(ty, "tag"), child(ty, "baseType")
        counts = _counts(ty) if tag == _ARRAY else []
        is_whole = not offset and size in (size_of(ty), prod(counts) * size_of(node))
        if is_whole and (tag not in _COMPOSITES or len(_members(ty)) != 1):
            return path
        if counts and size_of(node):
            for position, count in enumerate(counts):
                stride = prod(counts[position + 1 :]) * size_of(node)
                index, offset = divmod(offset, stride)
                if index >= count:
                    return None
                path.append(index)
                if not offset and size == stride and position + 1 < len(counts):
                    return path
            continue
        node = None
        for index, member in enumerate(_members(ty) if tag in _COMPOSITES else []):
            start = number(member, "offset")
            if start <= offset and offset + size <= start + size_of(member):
                node, offset = child(member, "baseType"), offset - start
                path.append(index)
                break
    return None


class SourceTypes:
    """`open` are the types that are being described."""

    __slots__ = ("ids", "open", "sources", "w")

    def __init__(self, w: Writer, sources: Sources) -> None:
        self.w = w
        self.sources = sources
        self.ids: dict[MDNode, Id] = {}
        self.open: list[MDNode] = []

    def of(self, node: MDNode | None) -> Id:
        if node is None:
            return self._basic("void", 0, "Unspecified")
        found = self.ids.get(node)
        if found is not None:
            return found
        if len(self.open) > _MAX_DEPTH or (node in self.open and word(node, "tag") in _COMPOSITES):
            return self._only_named(node)
        self.open.append(node)
        found = self.ids[node] = self._describe(node)
        self.open.pop()
        return found

    def signature(self, node: MDNode | None) -> Id:
        listed = None if node is None else child(node, "types")
        given = [] if listed is None else listed.operands
        returned = given[0] if given else None
        void = Id(type_id(self.w.out, types.VOID))
        operands: Operands = {
            "Flags": 0,
            "Return Type": self.of(returned) if isinstance(returned, MDNode) else void,
            "Parameter Types": [self.of(it) for it in given[1:256] if isinstance(it, MDNode)],
        }
        return self.w.share("DebugTypeFunction", operands)

    def _describe(self, node: MDNode) -> Id:
        tag, base = word(node, "tag"), child(node, "baseType")
        if node.kind == "DIBasicType":
            encoding = _ENCODINGS.get(word(node, "encoding"), "Unspecified")
            return self._basic(text(node, "name"), number(node, "size"), encoding)
        if node.kind == "DISubroutineType":
            return self.signature(node)
        if tag in _QUALIFIERS:
            qualifier = enumerant("DebugTypeQualifier", _QUALIFIERS[tag])
            operands: Operands = {"Base Type": self.of(base), "Type Qualifier": qualifier}
            return self.w.share("DebugTypeQualifier", operands)
        if tag in _POINTERS:
            return self._pointer(node, _POINTERS[tag])
        if tag == _TYPEDEF:
            return self._typedef(node, base)
        if tag == _ARRAY and _counts(node):
            return self._array(node, base)
        if tag == "DW_TAG_enumeration_type" and number(node, "size"):
            return self._enumeration(node, base)
        return self._composite(node) if tag in _COMPOSITES else self._only_named(node)

    def _named(self, node: MDNode) -> Operands:
        return {
            **self.sources.place(node),
            "Name": text(node, "name"),
            "Parent": self.sources.unit(),
            "Size": size_of(node),
            "Flags": flags_of(node),
        }

    def _basic(self, name: str, size: int, encoding: str) -> Id:
        kind = enumerant("DebugBaseTypeAttributeEncoding", encoding)
        operands: Operands = {"Name": name, "Size": size, "Encoding": kind, "Flags": 0}
        return self.w.share("DebugTypeBasic", operands)

    def _pointer(self, node: MDNode, flag: str) -> Id:
        space = spaces.STORAGE_CLASS.get(number(node, "dwarfAddressSpace"), "Function")
        operands: Operands = {
            "Base Type": self.of(child(node, "baseType")),
            "Storage Class": enumerant("StorageClass", space),
            "Flags": enumerant("DebugInfoFlags", flag),
        }
        return self.w.share("DebugTypePointer", operands)

    def _typedef(self, node: MDNode, base: MDNode | None) -> Id:
        """The validator takes a typedef only of a basic type, so any other is its base type."""
        if base is None or base.kind != "DIBasicType" or len(self.open) > _MAX_DEPTH:
            return self.of(base)
        return self.w.declare("DebugTypedef", {**self._named(node), "Base Type": self.of(base)})

    def _array(self, node: MDNode, base: MDNode | None) -> Id:
        counts, lane = _counts(node), underlying(base)
        if "DIFlagVector" in word(node, "flags") and len(counts) == 1 and counts[0] <= 4:
            if lane is not None and lane.kind == "DIBasicType":
                operands: Operands = {
                    "Base Type": self._describe(lane),
                    "Component Count": counts[0],
                }
                return self.w.share("DebugTypeVector", operands)
        lengths: list[Item] = list(counts)
        operands = {"Base Type": self.of(base), "Component Counts": lengths}
        return self.w.share("DebugTypeArray", operands)

    def _enumeration(self, node: MDNode, base: MDNode | None) -> Id:
        pairs: list[Item] = []
        for item in children(node, "elements")[:_MAX_MEMBERS]:
            pairs += [number(item, "value"), text(item, "name")]
        held = self.w.nothing() if base is None else self.of(base)
        operands: Operands = {**self._named(node), "Underlying Type": held, "Value": pairs}
        return self.w.declare("DebugTypeEnum", operands)

    def _struct_operands(self, node: MDNode) -> Operands:
        kind = enumerant("DebugCompositeType", _COMPOSITES.get(word(node, "tag"), "Structure"))
        return {**self._named(node), "Tag": kind, "Linkage Name": text(node, "identifier")}

    def _only_named(self, node: MDNode) -> Id:
        declared = enumerant("DebugInfoFlags", "FlagFwdDecl")
        return self.w.share(
            "DebugTypeComposite", {**self._struct_operands(node), "Flags": declared}
        )

    def _composite(self, node: MDNode) -> Id:
        """A kernel's members name their struct, and so follow it. A shader's come first."""
        w, result = self.w, self.w.reserve()
        members = {w.reserve(): self._member(item, result) for item in _members(node)}
        listed: list[Item] = list(members)
        operands: Operands = {**self._struct_operands(node), "Members": listed}
        if w.out.kernel:
            w.declare("DebugTypeComposite", operands, result)
        for member, described in members.items():
            w.declare("DebugTypeMember", described, member)
        return result if w.out.kernel else w.declare("DebugTypeComposite", operands, result)

    def _member(self, node: MDNode, parent: Id) -> Operands:
        held = child(node, "baseType")
        operands = self._named(node)
        if word(node, "tag") != "DW_TAG_member" and held is not None:
            operands["Name"] = text(held, "name")
        return {
            **operands,
            "Type": self.of(held),
            "Parent": parent,
            "Offset": number(node, "offset"),
        }
