"""Reading global variables, aliases and the headers of functions.

Each is read in two steps. The head makes the symbol and names no other; the tail, which may, is
read once every symbol exists.
"""

from __future__ import annotations

from spvbackend.frontend import lexer
from spvbackend.frontend.attributes import read_alignment, read_attributes, read_convention
from spvbackend.frontend.body import define_value
from spvbackend.frontend.metadata import is_attachment, read_attachment
from spvbackend.frontend.operands import read_constant, read_typed_constant
from spvbackend.frontend.reader import Reader, Scope, quote
from spvbackend.frontend.typenames import (
    check_result_type,
    layout_space,
    read_address_space,
    read_pointee,
    read_type,
    read_value_type,
)
from spvbackend.ir import syntax, types
from spvbackend.ir.values import Alias, Argument, Function, Global, Variable
from spvbackend.light_typing import Final

_LINKAGES: Final = frozenset(
    """private internal available_externally linkonce weak common appending extern_weak
    linkonce_odr weak_odr external""".split()
)
_WORDS: Final = frozenset(
    """dso_local dso_preemptable default hidden protected dllimport dllexport thread_local
    unnamed_addr local_unnamed_addr externally_initialized""".split()
)
_STRING_CLAUSES: Final = ("section", "partition", "code_model", "gc")
_CONSTANT_CLAUSES: Final = ("prefix", "prologue", "personality")
_PLAIN_CLAUSES: Final = (
    "no_sanitize_address", "no_sanitize_hwaddress", "sanitize_memtag", "sanitize_address_dyninit",
)  # fmt: skip
_COMDAT_KINDS: Final = ("any", "exactmatch", "largest", "nodeduplicate", "samesize")


def _read_linkage(r: Reader) -> str:
    word = r.peek()
    return word if word in _LINKAGES and r.accept(word) else ""


def _read_words(r: Reader) -> tuple[str, ...]:
    words = []
    while r.peek() in _WORDS:
        word = r.peek()
        r.at += 1
        if word == "thread_local" and r.peek() == "(":
            word += f"({lexer.join(r.group())})"
        words.append(word)
    return tuple(words)


def _declare(r: Reader, symbol: Global, at: int) -> None:
    name = lexer.canonical(r.tokens[at])
    if r.globals.setdefault(name, symbol) is not symbol:
        raise r.error(f"redefinition of {quote(name)}", at)


def read_variable_head(r: Reader) -> tuple[Global, bool]:
    """`@name = ... global T`, or an alias. Also says whether a value follows."""
    start = r.at
    line = r.current_line()
    r.name("@")
    name = lexer.name_of(r.tokens[start])
    r.expect("=")
    given = _read_linkage(r)
    linkage = given or "external"
    words = _read_words(r)
    space = read_address_space(r)
    words += _read_words(r)
    pointee = read_pointee(r)
    kind = r.peek()
    if kind not in ("global", "constant", "alias", "ifunc"):
        raise r.expected("'global' or 'constant'")
    r.at += 1
    symbol: Global
    if kind == "alias" or kind == "ifunc":
        value_type = read_type(r)
        r.expect(",")
        alias = symbol = Alias(name, value_type, _aliasee_space(r), linkage, line)
        alias.is_ifunc = kind == "ifunc"
        r.module.aliases.append(alias)
    else:
        variable = symbol = Variable(name, read_value_type(r), space, linkage, line)
        variable.constant = kind == "constant"
        r.module.variables.append(variable)
    symbol.type = types.pointer_type(symbol.type.space, pointee)
    symbol.words = words
    _declare(r, symbol, start)
    return symbol, given not in ("external", "extern_weak")


def _is_bare_expression(r: Reader) -> bool:
    return r.peek() in syntax.UNTYPED_ALIASEES


def _aliasee_space(r: Reader) -> int:
    """Look ahead for the address space of an alias. A cast or GEP is written without its type."""
    start = r.at
    if _is_bare_expression(r):
        is_gep = r.peek() == "getelementptr"
        while r.peek() not in ("(", ""):
            r.at += 1
        r.expect("(")
        if is_gep:
            read_type(r)
            r.expect(",")
        elif "to" in r.tokens[start:]:
            r.at = len(r.tokens) - r.tokens[::-1].index("to")
    space = read_type(r).space
    r.at = start
    return space


def read_variable_tail(r: Reader, symbol: Global, has_value: bool) -> None:
    if isinstance(symbol, Alias):
        bare = _is_bare_expression(r)
        symbol.target = read_constant(r, symbol.type) if bare else read_typed_constant(r)
    elif isinstance(symbol, Variable) and has_value and not r.accept(syntax.NO_INITIALIZER):
        symbol.initializer = read_constant(r, symbol.value_type)
    while r.accept(","):
        if not _read_clause(r, symbol):
            raise r.expected("a property of a global variable")
    symbol.attrs = read_attributes(r)


def _read_clause(r: Reader, symbol: Global) -> bool:
    word = r.peek()
    start = r.at
    if is_attachment(word):
        kind, node = read_attachment(r)
        symbol.metadata[kind] = node
        return True
    if r.accept("align"):
        symbol.align = read_alignment(r)
        return True
    r.at += 1
    if word in _STRING_CLAUSES:
        r.string()
    elif word in _CONSTANT_CLAUSES:
        read_typed_constant(r)
    elif word == "comdat":
        _read_comdat_use(r, symbol)
    elif word == "prefalign":
        r.group()
    elif word not in _PLAIN_CLAUSES:
        r.at = start
        return False
    if word in [clause.replace("(", " ").partition(" ")[0] for clause in symbol.trailer]:
        raise r.error(f"'{word}' is given twice", start)
    symbol.trailer += (lexer.join(r.tokens[start : r.at]),)
    return True


def _read_comdat_use(r: Reader, symbol: Global) -> None:
    start = r.at - 1
    name = symbol.name
    if r.accept("("):
        r.name("$")
        name = lexer.name_of(r.tokens[r.at - 1])
        r.expect(")")
    if name not in r.comdats:
        raise r.error(f"use of undefined comdat {quote('$' + name)}", start)


def read_comdat(r: Reader) -> None:
    """`$name = comdat any`"""
    r.name("$")
    r.comdats.add(lexer.name_of(r.tokens[r.at - 1]))
    r.expect("=")
    r.expect("comdat")
    if r.peek() not in _COMDAT_KINDS:
        raise r.expected("one of " + ", ".join(_COMDAT_KINDS))
    r.at += 1
    r.module.other.append(lexer.join(r.tokens[: r.at]))


def read_function_head(r: Reader) -> Scope:
    """From `define` or `declare` to the attributes."""
    line = r.current_line()
    r.at += 1
    metadata = {}
    while is_attachment(r.peek()):
        kind, node = read_attachment(r)
        metadata[kind] = node
    linkage = _read_linkage(r) or "external"
    words = _read_words(r)
    pointee = read_pointee(r)
    convention = read_convention(r)
    result_attrs = read_attributes(r)
    start = r.at
    result = read_type(r)
    check_result_type(r, result, start)
    name_at = r.at
    r.name("@")
    params, variadic = _read_parameters(r)
    words += _read_words(r)
    space = read_address_space(r, layout_space(r, "P"))
    ty = types.function_type(result, tuple([param.type for param, _, _ in params]), variadic)
    fn = Function(lexer.name_of(r.tokens[name_at]), ty, space, linkage, line)
    if pointee is not types.VOID:
        fn.type = types.pointer_type(space, pointee)
    fn.params = [param for param, _, _ in params]
    fn.words = words
    fn.convention = convention
    fn.result_attrs = result_attrs
    fn.metadata = metadata
    fn.attrs = read_attributes(r)
    if "align" in fn.attrs:
        fn.align = int(str(fn.attrs["align"])) if str(fn.attrs["align"]).isdecimal() else 0
        fn.attrs = {key: value for key, value in fn.attrs.items() if key != "align"}
    _declare(r, fn, name_at)
    r.module.functions.append(fn)
    scope = Scope(fn)
    for param, name, at in params:
        define_value(r, scope, name, param, at)
    return scope


def _read_parameters(r: Reader) -> tuple[list[tuple[Argument, str, int]], bool]:
    """Each parameter with its name and the token of that, and whether more may be passed."""
    params: list[tuple[Argument, str, int]] = []
    r.expect("(")
    more = not r.accept(")")
    while more:
        if r.accept("..."):
            r.expect(")")
            return params, True
        param = Argument(read_value_type(r), "", read_attributes(r))
        at = r.at
        params.append((param, r.name("%") if r.peek()[:1] == "%" else "", at))
        more = r.more(")")
    return params, False


def read_function_tail(r: Reader, fn: Function) -> None:
    while r.peek() != "{" and r.peek() != "" and _read_clause(r, fn):
        pass
