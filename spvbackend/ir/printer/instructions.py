"""Spelling one instruction."""

from __future__ import annotations

from spvbackend.ir import flags, ops, syntax, types
from spvbackend.ir.constants import globals_in
from spvbackend.ir.debug_records import RECORDS, described
from spvbackend.ir.printer.operands import (
    Speller,
    attachments_text,
    attributes_text,
    flags_text,
    group_text,
    metadata_text,
    opcode_text,
    operands_text,
    pointee_text,
    type_text,
    typed,
    typed_list,
    value_text,
)
from spvbackend.ir.spelling import spell_name, spell_string
from spvbackend.ir.values import NO_ATTRIBUTES, Block, Constant, Extra, Inst, Value
from spvbackend.light_typing import Final

_NOTHING: Final = Extra()
_CALLS: Final = frozenset((ops.CALL, ops.INVOKE, ops.CALLBR))
_ACCESSES: Final = frozenset((ops.LOAD, ops.STORE, ops.CMPXCHG, ops.FENCE))
_FUNCLETS: Final = frozenset(
    (ops.CATCHPAD, ops.CLEANUPPAD, ops.CATCHSWITCH, ops.CATCHRET, ops.CLEANUPRET)
)


def instruction_text(s: Speller, inst: Inst, edges: dict[Block, int]) -> str:
    """Its line. `edges` counts the edges into the instruction's block from each predecessor."""
    op, extra = inst.op, inst.extra or _NOTHING
    if op.family == ops.BINARY or op.family == ops.ICMP or op.family == ops.FCMP:
        x, y = inst.args
        word, ty = opcode_text(op, inst.flags), type_text(s, x.type)
        text = f"  {s.names[inst]} = {word} {ty} {value_text(s, x)}, {value_text(s, y)}"
    elif op in RECORDS:
        return "  " + _record(s, inst)
    else:
        text = _phi(s, inst, edges) if op is ops.PHI else _operation(s, inst, extra)
        text = "  " + text if inst.type is types.VOID else f"  {s.names[inst]} = {text}"
    location = s.module.locations.get(inst.line)
    if location is not None:
        text += ", !dbg " + metadata_text(s, location)
    return text + attachments_text(s, extra.metadata, ", ") if extra.metadata else text


def _record(s: Speller, inst: Inst) -> str:
    value = described(inst)
    named = globals_in(value, []) if isinstance(value, Constant) else [value]
    is_gone = any([item not in s.names for item in named])
    operands = [*inst.args[1:], s.module.locations.get(inst.line)]
    rest = ", ".join(["!{}" if item is None else metadata_text(s, item) for item in operands])
    first = "i32 poison" if value is None or is_gone else typed(s, value)
    return f"{inst.op.name}({first}, {rest})"


def _operation(s: Speller, inst: Inst, extra: Extra) -> str:
    op, args = inst.op, inst.args
    if op in _CALLS or op.family >= ops.NAMED:
        return _call(s, inst, extra)
    if op in _ACCESSES or op.family == ops.ATOMICRMW:
        return _access(s, inst, extra)
    if op in _FUNCLETS:
        return _funclet(s, inst, extra)
    if op.family == ops.TERMINATOR:
        return _terminator(s, inst)
    head = opcode_text(op, inst.flags)
    if op is ops.GEP:
        source = type_text(s, inst.elem)
        return f"{head} {pointee_text(s, inst.type)}{source}, {typed_list(s, args)}"
    if op is ops.ALLOCA:
        word = extra.text + " " if extra.text else ""
        text = f"{head} {word}{pointee_text(s, inst.type)}{type_text(s, inst.elem)}"
        text += "".join([", " + typed(s, count) for count in args]) + _alignment(inst)
        return text + (f", addrspace({inst.type.space})" if inst.type.space else "")
    if op is ops.VA_ARG:
        return f"{head} {typed(s, args[0])}, {type_text(s, inst.type)}"
    if op is ops.LANDINGPAD:
        words = extra.text.split()
        cleanup = words[: len(words) - len(args)]
        pairs = zip(words[len(cleanup) :], args, strict=True)
        clauses = [f"{word} {typed(s, arg)}" for word, arg in pairs]
        return " ".join([head, type_text(s, inst.type), *cleanup, *clauses])
    return f"{head} {operands_text(s, op, inst.type, args)}"


def _alignment(inst: Inst) -> str:
    return f", align {inst.align}" if inst.align else ""


def _name(s: Speller, block: Block) -> str:
    return s.names.get(block, "<badref>")


def _labels(s: Speller, blocks: list[Block]) -> str:
    return ", ".join(["label " + _name(s, block) for block in blocks])


def _phi(s: Speller, inst: Inst, edges: dict[Block, int]) -> str:
    """LLVM wants an entry for each edge."""
    entries = []
    for value, block in zip(inst.args, inst.blocks, strict=False):
        entries += [f" [ {value_text(s, value)}, {_name(s, block)} ]"] * edges.get(block, 1)
    return f"{opcode_text(ops.PHI, inst.flags)} {type_text(s, inst.type)}{','.join(entries)}"


def _access(s: Speller, inst: Inst, extra: Extra) -> str:
    op = inst.op
    text = opcode_text(op, inst.flags)
    if inst.flags & flags.ATOMIC and (op is ops.LOAD or op is ops.STORE):
        text = f"{op.name} atomic{flags_text(op, inst.flags)}"
    if op is ops.LOAD:
        text += f" {type_text(s, inst.type)},"
    words = [text, typed_list(s, inst.args)]
    if inst.flags & flags.ATOMIC:
        scope = f"syncscope({spell_string(extra.scope)})" if extra.scope else ""
        words += [scope, extra.ordering, extra.failure_ordering if op is ops.CMPXCHG else ""]
    return " ".join([word for word in words if word]) + _alignment(inst)


def _terminator(s: Speller, inst: Inst) -> str:
    op, args = inst.op, inst.args
    if op is ops.SWITCH:
        cases = [
            f"    {typed(s, value)}, label {_name(s, block)}\n"
            for value, block in zip(args[1:], inst.blocks[1:], strict=False)
        ]
        return f"switch {typed(s, args[0])}, {_labels(s, inst.blocks[:1])} [\n{''.join(cases)}  ]"
    if op is ops.INDIRECTBR:
        return f"indirectbr {typed(s, args[0])}, [{_labels(s, inst.blocks)}]"
    if op is ops.BR and len(inst.blocks) == 1 and not args:
        return "br label " + _name(s, inst.blocks[0])
    text = ", ".join([part for part in (typed_list(s, args), _labels(s, inst.blocks)) if part])
    return f"{op.name} {text}" if text else "ret void" if op is ops.RET else op.name


def _funclet(s: Speller, inst: Inst, extra: Extra) -> str:
    op = inst.op
    text = f"{op.name} {'from' if inst.type is types.VOID else 'within'}"
    text += " " + value_text(s, inst.args[0])
    if op is ops.CATCHPAD or op is ops.CLEANUPPAD:
        return f"{text} [{typed_list(s, inst.args[1:])}]"
    if op is ops.CATCHRET:
        return f"{text} to {_labels(s, inst.blocks)}"
    if op is ops.CATCHSWITCH:
        text += f" [{_labels(s, inst.blocks if extra.text else inst.blocks[:-1])}]"
    return f"{text} unwind {'to caller' if extra.text else _labels(s, inst.blocks[-1:])}"


def _arguments(s: Speller, args: list[Value], extra: Extra) -> list[str]:
    attrs = extra.arg_attrs if len(extra.arg_attrs) == len(args) else [NO_ATTRIBUTES] * len(args)
    return [
        f"{type_text(s, arg.type)}{attributes_text(s, given)} {value_text(s, arg)}"
        for arg, given in zip(args, attrs, strict=True)
    ]


def _call(s: Speller, inst: Inst, extra: Extra) -> str:
    op = inst.op
    is_named = op.family >= ops.NAMED
    text = (extra.text + " " if extra.text else "") + ("call" if is_named else op.name)
    text += flags_text(op, inst.flags) + (" " + extra.convention if extra.convention else "")
    text += attributes_text(s, extra.result_attrs)
    if is_named:
        text += f" {type_text(s, inst.type)} @{spell_name(syntax.OP_PREFIX + op.name)}"
        arguments = _arguments(s, inst.args, extra)
        arguments += [_labels(s, inst.blocks)] if inst.blocks else []
    else:
        callee = inst.args[0]
        if op is not ops.CALLBR and (callee.type.space or "P" in s.module.layout_text):
            text += f" addrspace({callee.type.space})"
        spelt = inst.elem if inst.elem.flag else inst.type
        text += f" {type_text(s, spelt)} {value_text(s, callee)}"
        arguments = _arguments(s, inst.args[1:], extra)
        arguments += ["..."] if inst.elem.flag and extra.text == "musttail" else []
    text += f"({', '.join(arguments)}){group_text(s, extra.attrs)}{_bundles(s, inst, extra)}"
    if op is ops.INVOKE:
        return f"{text} to {_labels(s, inst.blocks[:1])} unwind {_labels(s, inst.blocks[1:])}"
    if op is ops.CALLBR:
        return f"{text} to {_labels(s, inst.blocks[:1])} [{_labels(s, inst.blocks[1:])}]"
    if is_named and inst.elem is not types.VOID:
        text += f", elementtype({type_text(s, inst.elem)})"
    return text + _alignment(inst) if is_named else text


def _bundles(s: Speller, inst: Inst, extra: Extra) -> str:
    bundles = [f"{spell_string(tag)}({typed_list(s, values)})" for tag, values in extra.bundles]
    if inst.token is not None:
        bundles.append(f'"convergencectrl"({typed(s, inst.token)})')
    return f" [ {', '.join(bundles)} ]" if bundles else ""
