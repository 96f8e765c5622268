"""Spelling types, constants, names and attributes, and noting what must then be defined."""

from __future__ import annotations

import math

from spvbackend.ir import constants, flags, ops, syntax, types
from spvbackend.ir.constants import ConstAggregate, ConstExpr, ConstFloat, ConstInt, ConstOpaque
from spvbackend.ir.ops import Op
from spvbackend.ir.spelling import spell_bytes, spell_name, spell_string, spell_type
from spvbackend.ir.types import Type
from spvbackend.ir.values import Attributes, Block, Global, MDNode, MDString, Module, Value
from spvbackend.light_typing import Final

_HEX_LETTERS: Final = {"half": "H", "bfloat": "R", "x86_fp80": "K", "fp128": "L", "ppc_fp128": "M"}
_NULLS: Final = {types.POINTER: "null", types.OTHER: "none"}


class Namespace:
    """Hands out each name once, by adding `.1`, `.2`, ... to one that is taken."""

    __slots__ = ("_suffixes", "numbered")

    def __init__(self) -> None:
        self._suffixes: dict[str, int] = {}
        self.numbered = 0  # the values and blocks that have had no name

    def take(self, wanted: str) -> str:
        name = wanted
        while name in self._suffixes:
            self._suffixes[wanted] += 1
            name = f"{wanted}.{self._suffixes[wanted]}"
        self._suffixes[name] = 0
        return name


class Speller:
    """The names and numbers spelt so far, and the structs, nodes and groups that were mentioned."""

    __slots__ = (
        "groups", "module", "names", "node_numbers", "nodes", "numerals", "renamed", "spellings",
        "struct_names", "structs",
    )  # fmt: skip

    def __init__(self, module: Module) -> None:
        self.module = module
        self.names: dict[Value | Block, str] = {}
        self.numerals: list[str] = []  # %0, %1, ..., which every function uses again
        self.spellings: dict[Type, str] = {}
        self.renamed: dict[Type, Type] = {}
        self.struct_names = Namespace()
        self.structs: list[Type] = []
        self.nodes: list[MDNode] = []
        self.node_numbers: dict[MDNode, int] = {}
        self.groups: dict[str, int] = {}


def type_text(s: Speller, ty: Type) -> str:
    text = s.spellings.get(ty)
    if text is None:
        text = s.spellings[ty] = spell_type(_renamed(s, ty))
    return text


def _renamed(s: Speller, ty: Type) -> Type:
    """`ty` with a name of its own for each struct: passes make variants that share one."""
    found = s.renamed.get(ty)
    if found is not None:
        return found
    elem = ty if ty.elem is ty else _renamed(s, ty.elem)
    fields = tuple([_renamed(s, field) for field in ty.fields])
    found = ty
    if ty.kind == types.POINTER:
        found = types.pointer_type(ty.space, elem)
    elif ty.kind == types.VECTOR:
        found = types.vector_type(elem, ty.count, ty.flag)
    elif ty.kind == types.ARRAY and ty.ints:
        found = types.strided_array_type(elem, ty.count, ty.ints[0])
    elif ty.kind == types.ARRAY:
        found = types.array_type(elem, ty.count)
    elif ty.kind == types.FUNCTION:
        found = types.function_type(elem, fields, ty.flag)
    elif ty.kind == types.TARGET:
        found = types.target_type(ty.name, fields, ty.ints)
    elif ty.kind == types.STRUCT and ty.ints:
        found = types.laid_out_struct_type(fields, ty.ints[0], ty.ints[1:])
    elif ty.kind == types.STRUCT and not ty.name:
        found = types.struct_type(fields, ty.flag)
    elif ty.kind == types.STRUCT:
        found = types.struct_type(fields, ty.flag, s.struct_names.take(ty.name))
        s.structs.append(found)
    elif ty.kind == types.OTHER and ty.flag:
        found = types.opaque_struct_type(s.struct_names.take(ty.name))
        s.structs.append(found)
    s.renamed[ty] = found
    return found


def pointee_text(s: Speller, ty: Type) -> str:
    pointee = ty.scalar.elem
    return "" if pointee is types.VOID else f"pointee({type_text(s, pointee)}) "


def typed(s: Speller, value: Value) -> str:
    return f"{type_text(s, value.type)} {value_text(s, value)}"


def typed_list(s: Speller, values: list[Value]) -> str:
    return ", ".join([typed(s, value) for value in values])


def value_text(s: Speller, value: Value) -> str:
    name = s.names.get(value)
    if name is not None:
        return name
    if isinstance(value, ConstInt):
        name = str(value.signed) if value.type.bits > 1 else "true" if value.value else "false"
        return s.names.setdefault(value, name)
    if isinstance(value, ConstFloat):
        return s.names.setdefault(value, _float_text(value))
    if isinstance(value, constants.ConstNull):
        return _NULLS.get(value.type.kind, "zeroinitializer")
    if isinstance(value, constants.Undef):
        return "poison" if value.poison else "undef"
    if isinstance(value, ConstAggregate):
        return _aggregate_text(s, value)
    if isinstance(value, ConstExpr):
        return _expression_text(s, value)
    if isinstance(value, ConstOpaque):
        return value.text
    if isinstance(value, MDString | MDNode):
        return metadata_text(s, value)
    return "@" + spell_name(value.name) if isinstance(value, Global) else "<badref>"


def _float_text(value: ConstFloat) -> str:
    ty, bits = value.type, value.bits
    letter = _HEX_LETTERS.get(ty.name)
    if letter is not None:
        return f"0x{letter}{syntax.swap_words(bits) if ty.bits == 128 else bits:0{ty.bits // 4}X}"
    if ty.bits < 16:
        return f"f0x{bits:0{ty.bits // 4}X}"
    number = value.value
    if math.isfinite(number) and float(f"{number:e}") == number:
        return f"{number:e}"
    if ty is types.F32 and math.isnan(number):  # a conversion would set the quiet bit
        bits = bits >> 31 << 63 | 0x7FF << 52 | (bits & 0x7FFFFF) << 29
    elif ty is types.F32:
        bits = constants.float_bits(types.F64, number)
    return f"0x{bits:016X}"


def _aggregate_text(s: Speller, value: ConstAggregate) -> str:
    ty, members = value.type, value.members
    if ty.kind == types.VECTOR and all(member is members[0] for member in members):
        return f"splat ({typed(s, members[0])})"
    if ty.kind == types.ARRAY and ty.elem is types.I8 and not ty.ints:
        data = bytes([member.value for member in members if isinstance(member, ConstInt)])
        if len(data) == len(members):
            return "c" + spell_bytes(data)
    text = typed_list(s, list(members))
    if ty.kind != types.STRUCT:
        return f"[{text}]" if ty.kind == types.ARRAY else f"<{text}>"
    text = f"{{ {text} }}" if text else "{}"
    return f"<{text}>" if ty.flag else text


def flags_text(op: Op, found: int) -> str:
    """The flags, each after a space."""
    if not found:
        return ""
    found &= syntax.spellable_flags(op)
    text = ""
    for name, bits in flags.BY_NAME.items():
        if found & bits == bits:
            text += " " + name
            found &= ~bits
    return text


def opcode_text(op: Op, found: int) -> str:
    """Such as `add nsw` and `fcmp fast olt`."""
    if not found and op.family <= ops.CAST:
        return op.name
    word, _, predicate = op.name.partition(".")
    return word + flags_text(op, found) + (" " + predicate if predicate else "")


def operands_text(s: Speller, op: Op, ty: Type, args: list[Value]) -> str:
    """Operands with their types, as both instructions and constant expressions have them."""
    if op.family == ops.CAST:
        return f"{typed(s, args[0])} to {type_text(s, ty)}"
    if op is ops.EXTRACTVALUE or op is ops.INSERTVALUE:
        count = 1 if op is ops.EXTRACTVALUE else 2
        indices = [str(constants.int_value(index)) for index in args[count:]]
        return ", ".join([typed_list(s, args[:count]), *indices])
    return typed_list(s, args)


def _expression_text(s: Speller, value: ConstExpr) -> str:
    is_named = value.op.family >= ops.NAMED
    head = syntax.OP_PREFIX + value.op.name if is_named else opcode_text(value.op, value.flags)
    text = operands_text(s, value.op, value.type, list(value.args))
    if value.op is ops.GEP:
        return f"{head} {pointee_text(s, value.type)}({type_text(s, value.elem)}, {text})"
    return f"{head} ({text})"


# Attributes


def attributes_text(s: Speller, attrs: Attributes) -> str:
    """The attributes, each after a space."""
    return "".join([" " + _attribute_text(s, name, value) for name, value in attrs.items()])


def _attribute_text(s: Speller, name: str, value: str | Type) -> str:
    if isinstance(value, Type):
        return f"{name}({type_text(s, value)})"
    if name == "align" and value.isdecimal():
        return f"align {value}"
    may_have_argument = name in syntax.OPTIONAL_ARGUMENT_ATTRIBUTES
    if value and (may_have_argument or name in syntax.ARGUMENT_ATTRIBUTES):
        return f"{name}({value})"
    if not value and (may_have_argument or name in syntax.PLAIN_ATTRIBUTES):
        return name
    return spell_string(name) + ("=" + spell_string(value) if value else "")


def group_text(s: Speller, attrs: Attributes) -> str:
    """` #N`, or nothing if there are no attributes."""
    if not attrs:
        return ""
    if "alignstack" in attrs:  # which a group would spell in another way
        return attributes_text(s, attrs)
    return f" #{s.groups.setdefault(attributes_text(s, attrs), len(s.groups))}"


# Metadata


def metadata_name(name: str) -> str:
    data = name.encode("utf-8", "surrogateescape")
    text = "".join(
        [chr(c) if bytes((c,)).isalnum() or c in b"-$._" else f"\\{c:02X}" for c in data]
    )
    return f"!\\{data[0]:02X}{text[1:]}" if text[:1].isdigit() else "!" + text


def metadata_text(s: Speller, item: Value | None) -> str:
    """An operand of a node, or a reference to one."""
    if item is None:
        return "null"
    if isinstance(item, MDString):
        return "!" + spell_string(item.text)
    if not isinstance(item, MDNode):
        is_gone = isinstance(item, Global) and item not in s.names
        return "null" if is_gone else typed(s, item)
    if item.kind == syntax.VALUE_NODE:
        return metadata_text(s, item.operands[0])
    if item.kind == "DIExpression" or item.kind == "DIArgList":
        return node_text(s, item)
    if item not in s.node_numbers:
        s.node_numbers[item] = len(s.nodes)
        s.nodes.append(item)
    return f"!{s.node_numbers[item]}"


def node_text(s: Speller, node: MDNode) -> str:
    operands = ", ".join([metadata_text(s, item) for item in node.operands])
    if not node.kind:
        return f"!{{{operands}}}"
    if node.kind == "DIExpression":
        return f"!DIExpression({node.fields.get('operations', '')})"
    if node.kind == "DIArgList":
        return f"!DIArgList({operands})"
    fields = [f"{name}: {_field_text(s, node, name)}" for name in node.fields]
    if operands:
        fields.append(f"operands: {{{operands}}}")
    return f"!{node.kind}({', '.join(fields)})"


def _field_text(s: Speller, node: MDNode, name: str) -> str:
    item = node.fields[name]
    if isinstance(item, str):
        return item
    takes_any_node = name == "extraData" or (name == "value" and node.kind != "DIMacro")
    if isinstance(item, MDString) and not takes_any_node:
        return spell_string(item.text)
    return metadata_text(s, item)


def attachments_text(s: Speller, metadata: dict[str, MDNode], separator: str) -> str:
    return "".join(
        [f"{separator}{metadata_name(k)} {metadata_text(s, node)}" for k, node in metadata.items()]
    )
