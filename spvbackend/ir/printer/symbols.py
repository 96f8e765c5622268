"""Spelling symbols, functions and whole modules."""

from __future__ import annotations

from collections import Counter

from spvbackend.ir import syntax, types
from spvbackend.ir.printer.instructions import instruction_text
from spvbackend.ir.printer.operands import (
    Namespace,
    Speller,
    attachments_text,
    attributes_text,
    group_text,
    metadata_name,
    metadata_text,
    node_text,
    pointee_text,
    type_text,
    typed,
    value_text,
)
from spvbackend.ir.spelling import spell_name, spell_string, spell_struct_body
from spvbackend.ir.values import Alias, Block, Function, Global, Module, Variable


def print_function(fn: Function, module: Module) -> str:
    """A function alone, without the types, attribute groups and metadata that it names."""
    return _function(_speller(module), fn) + "\n"


def print_module(module: Module) -> str:
    s = _speller(module)
    symbols = [_variable(s, variable) for variable in module.variables]
    symbols += [_alias(s, alias) for alias in module.aliases]
    # An intrinsic with several types under one name is declared by each call of it.
    uses = Counter(fn.name for fn in module.functions if _is_intrinsic(fn))
    functions = [_function(s, fn) for fn in module.functions if uses[fn.name] < 2]
    named = [
        f"{metadata_name(name)} = !{{{', '.join([metadata_text(s, node) for node in nodes])}}}"
        for name, nodes in module.metadata.items()
    ]
    numbered: list[str] = []
    while len(numbered) < len(s.nodes):  # spelling a node numbers those that it names
        node = s.nodes[len(numbered)]
        distinct = "distinct " if node.distinct else ""
        numbered.append(f"!{len(numbered)} = {distinct}{node_text(s, node)}")
    structs = [
        f"{ty} = type {spell_struct_body(ty) if ty.kind == types.STRUCT else 'opaque'}"
        for ty in s.structs
    ]
    groups = [f"attributes #{number} = {{{text} }}" for text, number in s.groups.items()]
    sections = [_settings(module), structs, module.other, symbols]
    sections += [[function] for function in functions] + [groups, named, numbered]
    return "\n".join(["\n".join(section) + "\n" for section in sections if section])


def _settings(module: Module) -> list[str]:
    settings = {
        "source_filename": module.source_filename,
        "target datalayout": module.layout_text,
        "target triple": module.triple,
    }
    return [f"{key} = {spell_string(value)}" for key, value in settings.items() if value]


def _is_intrinsic(symbol: Global) -> bool:
    return isinstance(symbol, Function) and not symbol.blocks and symbol.name.startswith("llvm.")


def _speller(module: Module) -> Speller:
    s = Speller(module)
    namespace = Namespace()
    last_number = -1
    symbols: list[Global] = [*module.variables, *module.aliases, *module.functions]
    unique = {
        symbol: symbol.name if _is_intrinsic(symbol) else namespace.take(symbol.name or "unnamed")
        for symbol in sorted(symbols, key=lambda each: each.is_local)  # others know those by name
    }
    for symbol in symbols:
        name = unique[symbol]
        if (
            name.isdecimal()
            and len(name) < 9
            and str(int(name)) == name
            and int(name) > last_number
        ):
            last_number = int(name)  # LLVM wants numbers to rise; any other is quoted
            s.names[symbol] = f"@{last_number}"
        else:
            s.names[symbol] = "@" + _non_numeric(name)
    return s


def _non_numeric(name: str) -> str:
    return spell_string(name) if name.isdecimal() else spell_name(name)


def _start(s: Speller, symbol: Global, linkage: str) -> str:
    words = [linkage] if linkage else []
    words += [word for word in symbol.words if word != "externally_initialized"]
    if symbol.type.space and isinstance(symbol, Variable):
        words.append(f"addrspace({symbol.type.space})")
    words += [word for word in symbol.words if word == "externally_initialized"]
    return " ".join([s.names[symbol], "=", *words, pointee_text(s, symbol.type)])


def _linkage(symbol: Global) -> str:
    return "" if symbol.linkage == "external" else symbol.linkage


def _variable(s: Speller, variable: Variable) -> str:
    value = variable.initializer
    if value is not None:
        linkage, initializer = _linkage(variable), " " + value_text(s, value)
    elif variable.linkage in ("external", "extern_weak"):
        linkage, initializer = variable.linkage, ""
    else:
        linkage, initializer = variable.linkage, " " + syntax.NO_INITIALIZER
    text = _start(s, variable, linkage) + ("constant " if variable.constant else "global ")
    text += type_text(s, variable.value_type) + initializer
    text = ", ".join([text, *variable.trailer])
    text += f", align {variable.align}" if variable.align else ""
    return text + attachments_text(s, variable.metadata, ", ") + group_text(s, variable.attrs)


def _alias(s: Speller, alias: Alias) -> str:
    assert alias.target is not None
    target = value_text(s, alias.target)
    if not target.startswith(syntax.UNTYPED_ALIASEES):
        target = typed(s, alias.target)
    text = _start(s, alias, _linkage(alias)) + ("ifunc " if alias.is_ifunc else "alias ")
    return ", ".join([text + type_text(s, alias.value_type), target, *alias.trailer])


def _name_locals(s: Speller, fn: Function) -> None:
    names, namespace = s.names, Namespace()
    for param in fn.params:
        names[param] = _local_name(s, namespace, param.name)
    for block in fn.blocks:
        names[block] = _local_name(s, namespace, block.name)
        for inst in block.insts:
            if inst.type is not types.VOID:
                names[inst] = _local_name(s, namespace, inst.name)


def _local_name(s: Speller, namespace: Namespace, wanted: str) -> str:
    if wanted:
        return "%" + _non_numeric(namespace.take(wanted))
    number = namespace.numbered
    namespace.numbered = number + 1
    if number == len(s.numerals):
        s.numerals.append("%" + str(number))
    return s.numerals[number]


def _header(s: Speller, fn: Function) -> str:
    late = [word for word in fn.words if word.endswith("unnamed_addr")]
    early = [word for word in fn.words if word not in late]
    attachments = attachments_text(s, fn.metadata, " ")
    words = [_linkage(fn), *early, pointee_text(s, fn.type).strip(), fn.convention]
    text = " ".join(["define" if fn.blocks else "declare" + attachments, *filter(None, words)])
    params = [
        type_text(s, param.type)
        + attributes_text(s, param.attrs)
        + (" " + s.names[param] if fn.blocks else "")
        for param in fn.params
    ]
    params += ["..."] if fn.value_type.flag else []
    text += f"{attributes_text(s, fn.result_attrs)} {type_text(s, fn.result_type)}"
    text += f" {value_text(s, fn)}({', '.join(params)})"
    if fn.type.space or "P" in s.module.layout_text:
        late.append(f"addrspace({fn.type.space})")
    text = " ".join([text, *late]) + group_text(s, fn.attrs)
    text += f" align {fn.align}" if fn.align else ""
    return " ".join([text, *fn.trailer]) + (attachments if fn.blocks else "")


def _function(s: Speller, fn: Function) -> str:
    if not fn.blocks:
        return _header(s, fn)
    _name_locals(s, fn)
    edges: dict[Block, dict[Block, int]] = {}
    for block in fn.blocks:
        for successor in block.successors if block.insts else []:
            counts = edges.setdefault(successor, {})
            counts[block] = counts.get(block, 0) + 1
    lines = [_header(s, fn) + " {"]
    for block in fn.blocks:
        if block is not fn.blocks[0]:
            lines.append("")
        if block.name or block is not fn.blocks[0]:
            lines.append(s.names[block][1:] + ":")
        incoming = edges.get(block, {})
        lines += [instruction_text(s, inst, incoming) for inst in block.insts]
    return "\n".join([*lines, "}"])
