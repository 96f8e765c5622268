"""Control flow as Graphviz DOT. Merge and continue blocks hang on their headers by dashed edges."""

from __future__ import annotations

from typing import Final

from spvbackend.ir import ops
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.spelling import spell_name
from spvbackend.ir.values import Function, Inst, Module

_CONSTRUCTS: Final = {
    ops.LOOP_MERGE: ("loop", "lightblue"),
    ops.SELECTION_MERGE: ("selection", "lightyellow"),
}


def _quoted(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
    return '"' + escaped.replace("\n", "\\n") + '"'


def _edge_labels(terminator: Inst) -> list[str]:
    if terminator.op is ops.SWITCH:
        cases = [str(case.signed) for case in terminator.args[1:] if isinstance(case, ConstInt)]
        return ["default", *cases]
    count = len(terminator.blocks)
    return ["true", "false"] if terminator.op is ops.BR and count == 2 else [""] * count


def _function_lines(fn: Function, prefix: str) -> list[str]:
    nodes = {block: f"{prefix}_{index}" for index, block in enumerate(fn.blocks)}
    lines = [f"label={_quoted('@' + spell_name(fn.name))};"]
    for index, block in enumerate(fn.blocks):
        node = nodes[block]
        label, colour = spell_name(block.name or str(index)), "white"
        for inst in block.insts[-2:-1]:
            if inst.op in _CONSTRUCTS:
                construct, colour = _CONSTRUCTS[inst.op]
                label += f"\n{construct} header"
                for role, target in zip(("merge", "continue"), inst.blocks, strict=False):
                    lines.append(f"{node} -> {nodes[target]} [style=dashed, label={role}];")
        lines.append(f"{node} [label={_quoted(label)}, fillcolor={colour}];")
        for text, target in zip(_edge_labels(block.insts[-1]), block.successors, strict=True):
            lines.append(f"{node} -> {nodes[target]} [label={_quoted(text)}];")
    return lines


def control_flow_dot(module: Module) -> str:
    lines = ["digraph module {", "  node [shape=box, style=filled];"]
    for index, fn in enumerate(module.definitions()):
        body = ["    " + line for line in _function_lines(fn, f"f{index}")]
        lines += [f"  subgraph cluster_{index} {{", *body, "  }"]
    return "\n".join(lines) + "\n}\n"
