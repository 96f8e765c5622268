"""Reading metadata. A numbered node is made when it is first named, and filled in later."""

from __future__ import annotations

from spvbackend.frontend import lexer
from spvbackend.frontend.operands import read_typed_constant, read_typed_value
from spvbackend.frontend.reader import Reader, quote
from spvbackend.ir import syntax
from spvbackend.ir.values import MDNode, MDString, Value
from spvbackend.light_typing import Final

KINDS_WITH_FIELDS: Final = frozenset(
    """DIAssignID DIBasicType DICommonBlock DICompileUnit DICompositeType DIDerivedType DIEnumerator
    DIFile DIFixedPointType DIGenericSubrange DIGlobalVariable DIGlobalVariableExpression
    DIImportedEntity DILabel DILexicalBlock DILexicalBlockFile DILocalVariable DILocation DIMacro
    DIMacroFile DIModule DINamespace DIObjCProperty DIProperty DIStringType DISubprogram DISubrange
    DISubrangeType DISubroutineType DITemplateTypeParameter DITemplateValueParameter
    GenericDINode""".split()
)
_KINDS: Final = KINDS_WITH_FIELDS | {"DIArgList", "DIExpression"}
_RECORD_OPERANDS: Final = {
    "#dbg_value": 4, "#dbg_declare": 4, "#dbg_declare_value": 4, "#dbg_assign": 7, "#dbg_label": 2,
}  # fmt: skip


def numbered_node(r: Reader, name: str) -> MDNode:
    node = r.nodes.get(name)
    if node is None:
        node = r.nodes[name] = MDNode([])
        r.undefined_nodes[name] = r.offset()
    return node


def define_node(r: Reader, name: str, line: int) -> MDNode:
    node = r.nodes.get(name)
    if node is None:
        node = r.nodes[name] = MDNode([])
    elif r.undefined_nodes.pop(name, None) is None:
        raise r.error(f"redefinition of {quote(name)}")
    node.line = line
    return node


def read_node(r: Reader) -> MDNode:
    """`!N`, or a node written in place."""
    token = r.peek()
    if token[:1] == "!" and token[1:].isdecimal():
        node = numbered_node(r, token)
        r.at += 1
        return node
    node = MDNode([], line=r.current_line())
    r.descend()
    _fill(r, node)
    r.depth -= 1
    return node


def _fill(r: Reader, node: MDNode) -> None:
    if r.accept("!"):
        node.operands = _read_operands(r)
        return
    token = r.peek()
    if token[:1] != "!" or token[1:] not in _KINDS:
        raise r.expected("a metadata node")
    node.kind = token[1:]
    r.at += 1
    if node.kind == "DIExpression":
        node.fields["operations"] = lexer.join(r.group())
        return
    r.expect("(")
    more = not r.accept(")")
    while more:
        if node.kind == "DIArgList":
            node.operands.append(read_typed_value(r))
        elif r.accept("operands:"):
            node.operands = _read_operands(r)
        elif r.peek()[:-1] in node.fields:
            raise r.error(f"the field {quote(r.peek()[:-1])} is given twice")
        else:
            name, value = read_field(r)
            node.fields[name] = value
        more = r.more(")")


def _read_operands(r: Reader) -> list[Value | None]:
    r.expect("{")
    operands = []
    more = not r.accept("}")
    while more:
        operands.append(read_operand(r))
        more = r.more("}")
    return operands


def read_operand(r: Reader) -> Value | None:
    if r.accept("null"):
        return None
    return _item(r) if r.peek()[:1] == "!" else read_typed_constant(r)


def _item(r: Reader) -> Value:
    token = r.peek()
    if token[-1] == '"':
        r.at += 1
        return MDString(lexer.string_text(token[2:-1]))
    return read_node(r)


def read_field(r: Reader) -> tuple[str, Value | str | None]:
    label = r.peek()
    if not label.endswith(":"):
        raise r.expected("the name of a field")
    r.at += 1
    start = r.at
    token = r.peek()
    if token[:1] == '"':
        return label[:-1], MDString(r.string())
    if token == "null" or not lexer.is_bare_name(token) or r.tokens[start + 1] not in ",)|":
        return label[:-1], read_operand(r)
    r.at += 1
    while r.peek() == "|" and lexer.is_bare_name(r.tokens[r.at + 1]):
        r.at += 2
    return label[:-1], " ".join(r.tokens[start : r.at])


def read_metadata_argument(r: Reader) -> Value:
    """What follows `metadata` in a call."""
    if r.peek()[:1] == "!":
        return _item(r)
    return MDNode([read_typed_value(r)], syntax.VALUE_NODE)


def is_attachment(token: str) -> bool:
    return len(token) > 1 and token[0] == "!" and token[1] not in '0123456789"'


def read_attachment(r: Reader) -> tuple[str, MDNode]:
    """`!kind !N`"""
    token = r.peek()
    if not is_attachment(token):
        raise r.expected("a metadata attachment")
    r.at += 1
    return lexer.string_text(token[1:]), read_node(r)


def read_debug_record(r: Reader) -> list[Value]:
    """The operands of `#dbg_value(...)` and its like."""
    count = _RECORD_OPERANDS.get(r.peek())
    if count is None:
        raise r.expected("a debug record")
    r.at += 1
    operands = []
    for index in range(count):
        r.expect("," if index else "(")
        operands.append(read_metadata_argument(r))
    r.expect(")")
    return operands


def read_metadata_definition(r: Reader) -> None:
    """`!N = ...` or `!name = !{...}`"""
    name = r.peek()
    if name[1:].isdecimal():
        node = define_node(r, name, r.current_line())
        r.at += 1
        r.expect("=")
        node.distinct = r.accept("distinct")
        _fill(r, node)
        return
    if not is_attachment(name):
        raise r.expected("a top-level entity")
    r.at += 1
    for token in ("=", "!", "{"):
        r.expect(token)
    nodes = r.module.metadata.setdefault(lexer.string_text(name[1:]), [])
    more = not r.accept("}")
    while more:
        nodes.append(read_node(r))
        more = r.more("}")
