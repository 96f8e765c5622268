"""What a Vulkan kernel leaves to its launch: specialized sizes, and the reflection records."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import launch
from spvbackend.ir.annotations import Operand
from spvbackend.ir.values import Function, MDNode
from spvbackend.lifter.body import Unit
from spvbackend.spirv import grammar
from spvbackend.spirv.operands import text


def lift_records(unit: Unit) -> None:
    """Keep the records, so that the module can be launched when it is compiled again.

    One of a later version, or one that names a variable, only describes what can be found out.
    """
    source = unit.source
    nodes: dict[int, MDNode] = {}
    for inst, ext_set in source.records:
        source.at = inst
        found = grammar.find_opcode(inst.args[1], ext_set)
        if found is not None and not found.name.endswith("WorkgroupVariableSize"):
            operands = [_operand(unit, arg, nodes) for arg in inst.args[2:]]
            nodes[inst.result] = launch.record(unit.module, found.name.partition("/")[2], *operands)


def _operand(unit: Unit, id_: int, nodes: dict[int, MDNode]) -> Operand:
    inst, symbol = unit.source.binary.defined[id_], unit.constants.get(id_)
    if id_ in nodes:
        return nodes[id_]
    if inst.name == "OpString":
        unit.source.charge(inst.args[0].bit_length() >> 9)
        return text(inst.args[0])
    if isinstance(symbol, Function) and id_ in unit.source.entry_points:
        return symbol
    if inst.name not in ("OpConstant", "OpConstantNull"):
        raise Reject(f"%{id_} is no number, string, entry point or earlier record")
    return unit.source.constant(id_, "an operand")


def leave_size_to_pipeline(unit: Unit, extents: list[int]) -> bool:
    """If the extents are the constants that we make for a size, say so in the module."""
    ids = [unit.source.launch_constant(extent) for extent in extents]
    known = [each for each in ids if each is not None]
    if unit.source.kernel or len(known) != 3:
        return False
    stated = launch.spec_ids(unit.module, launch.WORKGROUP_SIZE)
    if not stated:
        launch.record(unit.module, "SpecConstant" + launch.WORKGROUP_SIZE, *known)
    return not stated or stated == known
