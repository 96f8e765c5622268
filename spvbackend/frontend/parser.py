"""LLVM's text, of versions 15 to 23, to a module.

The text is first read as tools print it, a statement or an instruction to a line, with short cuts
for the commonest lines and no record of columns. If that fails for any reason, it is read again
as one stream of tokens: that accepts every layout, places each error exactly, and goes on after
one to the next instruction or statement.

Either way, statements are read in an order in which only local values and metadata nodes can be
used before they exist: settings, types and attribute groups; the heads of symbols; their tails and
bodies; metadata.
"""

from __future__ import annotations

from spvbackend.diagnostics import ParseErrors, Reject
from spvbackend.frontend import body, lexer, limits, lines, outline, symbols
from spvbackend.frontend.attributes import read_attribute_group
from spvbackend.frontend.metadata import read_metadata_definition
from spvbackend.frontend.operands import read_typed_constant
from spvbackend.frontend.outline import Outline
from spvbackend.frontend.reader import Reader, Scope, Statement, quote
from spvbackend.frontend.shortcuts import Pieces
from spvbackend.frontend.typenames import named_type
from spvbackend.ir.values import Global, Module


def parse(text: str, keeps_records: bool = False) -> Module:
    """The module that `text` spells. Raises `ParseErrors`; `ir.verifier` checks the rest.

    Debug records are checked, and then dropped unless they are asked for.
    """
    if len(text) > limits.INPUT_SIZE:
        message = limits.exceeded("the size of the input in characters", limits.INPUT_SIZE)
        raise ParseErrors([Reject(message)])
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    if "\r" not in text:
        try:
            return parse_lines(text, keeps_records)
        except Reject:
            pass
    return parse_tokens(text, keeps_records)


def parse_lines(text: str, keeps_records: bool = False) -> Module:
    r = Reader(keeps_records)
    return _read_module(r, outline.by_lines(r, text))


def parse_tokens(text: str, keeps_records: bool = False) -> Module:
    r = Reader(keeps_records)
    return _read_module(r, outline.by_tokens(r, text))


def _read_module(r: Reader, parts: Outline) -> Module:
    heads = []
    last = []
    for statement in parts.statements:
        token = statement.tokens[0]
        if token[0] == "@" or token == "define" or token == "declare":
            heads.append(statement)
        elif token[0] == "!" or token.startswith("uselistorder"):
            last.append(statement)
        else:
            r.enter(statement)
            with r:
                _read_setting(r, token)
    for name in r.type_definitions:
        with r:
            named_type(r, name, 0)
        if name not in r.types:  # every use of it would fail too
            r.stop_on_errors()
    _read_symbols(r, parts, heads)
    for statement in last:
        r.enter(statement)
        with r:
            if r.peek()[0] == "!":
                read_metadata_definition(r)
            else:
                _read_use_list_order(r)
            r.expect_end()
    lines.read_metadata(r, parts.lines, parts.metadata)
    for name, offset in r.undefined_nodes.items():
        r.note(r.error_at_offset(f"use of undefined metadata {quote(name)}", offset))
    r.stop_on_errors()
    return r.module


def _read_setting(r: Reader, token: str) -> None:
    """A statement that names no symbol."""
    module = r.module
    if token[0] == "%":
        name = r.name("%")
        r.expect("=")
        r.expect("type")
        if name in r.type_definitions:
            raise r.error(f"redefinition of the type {quote(name)}", 0)
        r.type_definitions[name] = r.save()
        return
    if token[0] == "^":  # an entry of a ThinLTO summary, which says nothing about the code
        r.at += 1
        r.expect("=")
        return
    if token[0] == "$":
        symbols.read_comdat(r)
    elif token == "attributes":
        read_attribute_group(r)
    elif r.accept("source_filename"):
        module.source_filename = _assigned_string(r)
    elif r.accept("target"):
        if r.accept("triple"):
            module.triple = _assigned_string(r)
        elif r.accept("datalayout"):
            module.layout_text = _assigned_string(r)
        else:
            raise r.expected("'triple' or 'datalayout'")
    elif r.accept("module"):
        r.expect("asm")
        if r.peek() == "(":
            r.group()
        r.string()
        while lexer.is_string(r.peek()):
            r.at += 1
        module.other.append(lexer.join(r.tokens[: r.at]))
    r.expect_end()


def _assigned_string(r: Reader) -> str:
    r.expect("=")
    return r.string()


def _read_symbols(r: Reader, parts: Outline, heads: list[Statement]) -> None:
    variables: list[tuple[Global, bool, Statement]] = []
    functions: list[tuple[Scope, Statement]] = []
    for statement in heads:
        r.enter(statement)
        errors = len(r.errors)
        with r:
            if r.peek()[0] == "@":
                symbol, has_value = symbols.read_variable_head(r)
                variables.append((symbol, has_value, r.save()))
            else:
                functions.append((symbols.read_function_head(r), r.save()))
        if len(r.errors) > errors:
            names = [token for token in statement.tokens if token[:1] == "@"]
            r.broken.update(map(lexer.canonical, names[:1]))
    for symbol, has_value, tail in variables:
        r.enter(tail)
        with r:
            symbols.read_variable_tail(r, symbol, has_value)
            r.expect_end()
    pieces = Pieces(r, functions[0][0]) if functions and parts.bodies else None
    for scope, tail in functions:
        r.enter(tail)
        with r:
            symbols.read_function_tail(r, scope.fn)
            if tail.tokens[0] != "define":
                r.expect_end()
            else:
                _read_body(r, scope, parts, pieces)
        scope.values = {}


def _read_body(r: Reader, scope: Scope, parts: Outline, pieces: Pieces | None) -> None:
    r.expect("{")
    r.scope = scope
    span = parts.bodies.get(r.line)
    if span is None or pieces is None:
        body.read_items(r, scope)
        body.finish_body(r, scope)
        r.expect("}")
        r.expect_end()
    else:
        r.expect_end()
        lines.read_body(pieces, scope, parts.lines, span[0], span[1])
        body.finish_body(r, scope)


def _read_use_list_order(r: Reader) -> None:
    if r.accept("uselistorder_bb"):
        r.name("@")
        r.expect(",")
        r.name("%")
    else:
        r.expect("uselistorder")
        read_typed_constant(r)
    body.skip_use_list_indices(r)
