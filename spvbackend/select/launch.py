"""What the launch of a Vulkan kernel gives: specialized sizes, and the records of it all."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import launch, types
from spvbackend.ir.annotations import RECORDS, execution_model, length_id
from spvbackend.ir.constants import ConstInt, int_value
from spvbackend.ir.entry_points import fixed_sizes, unsized_entry_points
from spvbackend.ir.values import Function, MDNode, MDString, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.select.output import Output, append
from spvbackend.select.types import integer_id, type_id
from spvbackend.spirv import grammar
from spvbackend.spirv.grammar import Instruction

# The operands of records that are no numbers, by the grammar's names for them.
_STRINGS: Final = ("Name", "Type Name", "Attributes", "Data", "FormatString")
_EARLIER: Final = {"Kernel": "Kernel", "Decl": "Kernel", "ArgInfo": "ArgumentInfo"}


def _one_by_default(out: Output, spec_id: int) -> int:
    """The same id as an `OpSpecConstant` of a function's body gets."""
    word = type_id(out, types.I32)
    key = ("OpSpecConstant", word, 1, ("SpecId", spec_id))
    found = out.unique.get(key)
    if found is None:
        found = out.unique[key] = out.declare("OpSpecConstant", word, [1])
        out.decorate(found, "SpecId", spec_id)
        out.specialized.add(found)
    return found


def specialized_array_id(out: Output, variable: Variable) -> int:
    ty, spec_id = variable.value_type, length_id(variable) or 0
    if ty.kind != types.ARRAY:
        raise Reject(f"a variable whose length is specialized must be an array, not {ty}")
    return out.share("OpTypeArray", 0, [type_id(out, ty.elem), _one_by_default(out, spec_id)])


def declare_launches(out: Output) -> None:
    """Requires: the functions and the entry points are declared."""
    unsized = unsized_entry_points(out.ctx.module)
    if unsized:
        _specialize_sizes(out, unsized)
    if launch.records(out.ctx.module, "Kernel") and _takes_records(out):
        _describe_kernels(out)


def _takes_records(out: Output) -> bool:
    return out.ctx.device.takes_non_semantic(out.ctx.target)


def write_annex(out: Output) -> None:
    """Where the device takes no records, `result.reflection` reads them from beside the module."""
    if launch.records(out.ctx.module, "Kernel") and not _takes_records(out):
        annex = Output(out.ctx)
        annex.spv.bound, annex.symbols, annex.bodies = out.spv.bound, out.symbols, out.bodies
        _describe_kernels(annex)
        out.spv.bound = annex.spv.bound
        out.spv.annex = [word for section in annex.spv.sections() for word in section]


def _specialize_sizes(out: Output, entries: list[Function]) -> None:
    """Every device takes the built-in WorkgroupSize, but it overrides every entry point's size.

    So beside fixed sizes LocalSizeId serves, where Vulkan has it.
    """
    module = out.ctx.module
    extents = [
        _one_by_default(out, each) for each in launch.spec_ids(module, launch.WORKGROUP_SIZE)
    ]
    if len(extents) != 3:
        raise Reject(f"'{entries[0].name}' has no work-group size", entries[0].line)
    fixed = [fn for fn in fixed_sizes(module) if isinstance(fn, Function)]
    if fixed and out.ctx.target.vulkan_version >= (1, 3):
        instruction, mode = "OpExecutionModeId", "LocalSizeId"
    else:
        triple = type_id(out, types.vector_type(types.I32, 3))
        size = out.declare("OpSpecConstantComposite", triple, extents)
        out.decorate(size, "BuiltIn", grammar.value("BuiltIn", "WorkgroupSize"))
        instruction, mode, extents = "OpExecutionMode", "LocalSize", [1, 1, 1]
        if fixed:
            out.ctx.warn(
                f"'{entries[0].name}' takes its work-group size from the pipeline, so before "
                f"Vulkan 1.3 the pipeline must give that of '{fixed[0].name}' too",
                fixed[0].line,
            )
    for fn in entries:
        words = [out.symbol(fn), grammar.value("ExecutionMode", mode), *extents]
        append(out.spv.execution_modes, instruction, words)


def _describe_kernels(out: Output) -> None:
    """The records follow the functions, since a non-semantic instruction has no forward operand."""
    module = out.ctx.module
    ids: dict[Value, int] = {}
    void = type_id(out, types.VOID)
    for node in module.metadata[RECORDS]:
        out.line = node.line
        name = launch.record_name(node)
        found = grammar.find_instruction(f"{launch.CLSPV_SET}/{name}")
        found = found or grammar.find_instruction(f"{launch.OWN_SET}/{name}")
        if found is None:
            raise Reject(f"!{RECORDS} has no record named '{name}'", node.line)
        _check_operands(found, node)
        operands = [_operand_id(out, item, ids) for item in node.operands[1:]]
        if name == "ArgumentWorkgroup":
            operands[3] = _element_size(out, node) or operands[3]
        if found.operands and found.operands[-1].name == "Data":
            out.spv.data_strings.update(operands[-1:])
        result = ids[node] = out.new_id()
        head = [void, result, out.ext_set(found.ext_set), found.opcode]
        append(out.spv.definitions, "OpExtInst", head + operands)


def _check_operands(found: Instruction, node: MDNode) -> None:
    wanted, given = list(found.operands), node.operands[1:]
    if wanted[-1].quantifier == "*":
        wanted += wanted[-1:] * (len(given) - len(wanted))
    fits = sum([not operand.quantifier for operand in wanted]) <= len(given) <= len(wanted)
    for operand, item in zip(wanted, given, strict=False):
        if operand.name in _STRINGS:
            fits = fits and isinstance(item, MDString)
        elif found.name.endswith("/Kernel") and operand.name == "Kernel":
            name = given[1].text if fits and isinstance(given[1], MDString) else None
            fits = isinstance(item, Function) and item.name == name and bool(execution_model(item))
        elif operand.name in _EARLIER:
            name = launch.record_name(item) if isinstance(item, MDNode) else None
            fits = fits and name == _EARLIER[operand.name]
        else:
            fits = fits and isinstance(item, ConstInt)
    if not fits:
        names = ", ".join([operand.name for operand in found.operands])
        raise Reject(f"the operands of {found.name} must be {names}", node.line)


def _operand_id(out: Output, item: Value | None, ids: dict[Value, int]) -> int:
    if isinstance(item, ConstInt) and item.type is types.I32:
        return integer_id(out, item.value)
    if isinstance(item, MDString):
        return out.string(item.text.partition("\0")[0])
    if isinstance(item, Function) and item in out.bodies:
        return out.symbol(item)
    if item is None or item not in ids:
        message = f"!{RECORDS} takes i32s, strings, entry points and earlier records"
        raise Reject(message, out.line)
    return ids[item]


def _element_size(out: Output, argument: MDNode) -> int:
    """The memory pass may have given a local array another element. The result is 0 if unused."""
    declaration, spec_id = argument.operands[1], int_value(argument.operands[3])
    kernel = declaration.operands[1] if isinstance(declaration, MDNode) else None
    for symbol in out.uses(kernel) if isinstance(kernel, Function) else []:
        if isinstance(symbol, Variable) and length_id(symbol) == spec_id:
            return integer_id(out, out.ctx.module.layout.stride(symbol.value_type))
    return 0
