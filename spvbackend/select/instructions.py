"""The generic operations whose operands do not simply carry over, and so are no table rows.

A handler returns the id of its result, or 0 if it has none of its own to name and decorate.
"""

from __future__ import annotations

from collections.abc import Callable

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.constants import ConstInt, ConstOpaque
from spvbackend.ir.ops import Op
from spvbackend.ir.values import Function, Inst, Value
from spvbackend.light_typing import Final
from spvbackend.select.hints import loop_control, selection_control
from spvbackend.select.memory import memory_operands
from spvbackend.select.output import Output, append, check_limit
from spvbackend.select.types import number_words, storage_class, type_id
from spvbackend.select.variables import value_id
from spvbackend.spirv import grammar

Handler = Callable[[Output, Inst], int]

_READ_ONLY: Final = (spaces.UNIFORM_CONSTANT, spaces.INPUT, spaces.PUSH_CONSTANT)
_BRANCH: Final = 2 << 16 | grammar.opcode("OpBranch")
_BRANCH_CONDITIONAL: Final = 4 << 16 | grammar.opcode("OpBranchConditional")


def _define(out: Output, inst: Inst, name: str, operands: list[int]) -> int:
    spv = out.spv
    result_type = out.types.get(inst.type) or type_id(out, inst.type)
    result = out.ids[inst] = spv.bound
    spv.bound = result + 1
    append(out.body.words, name, [result_type, result, *operands])
    return result


def _effect(out: Output, name: str, operands: list[int]) -> int:
    append(out.body.words, name, operands)
    return 0


def _same_as(out: Output, inst: Inst, value: Value) -> int:
    out.ids[inst] = value_id(out, value)
    return 0


def _ids(out: Output, values: list[Value]) -> list[int]:
    return [out.ids.get(value) or value_id(out, value) for value in values]


def _literals(values: list[Value]) -> list[int]:
    return [value.value for value in values if isinstance(value, ConstInt)]


# Memory


def select_variable(out: Output, inst: Inst) -> int:
    """An alloca, which must be among the first instructions of its function."""
    if inst.args:
        return _specialized_array(out, inst)
    operands = [storage_class(out, inst.type.space)]
    if inst.type.elem is types.VOID:
        return _define(out, inst, "OpUntypedVariableKHR", [*operands, type_id(out, inst.elem)])
    return _define(out, inst, "OpVariable", operands)


def _specialized_array(out: Output, inst: Inst) -> int:
    """An alloca whose count is a specialization constant. `_first_element` completes it."""
    count = out.ids.get(inst.args[0])
    if count is None or count not in out.specialized:
        raise Reject("SPIR-V has no variables whose size is known only at run time")
    array = out.share("OpTypeArray", 0, [type_id(out, inst.elem), count])
    space = storage_class(out, inst.type.space)
    if inst.type.elem is types.VOID:
        return _define(out, inst, "OpUntypedVariableKHR", [space, array])
    result = out.ids[inst] = out.new_id()
    pointer = out.share("OpTypePointer", 0, [space, array])
    append(out.body.words, "OpVariable", [pointer, result, space])
    return result


def _first_element(out: Output, inst: Inst) -> int:
    if inst not in out.ids:
        raise Reject("SPIR-V has variables only at the start of a function")
    if inst.type.elem is not types.VOID:
        _define(out, inst, "OpInBoundsAccessChain", _ids(out, [inst, constants.i32(0)]))
    return 0


def _load(out: Output, inst: Inst) -> int:
    pointer = inst.args[0]
    operands = [value_id(out, pointer), *memory_operands(out, inst, pointer.type, False)]
    return _define(out, inst, "OpLoad", operands)


def _store(out: Output, inst: Inst) -> int:
    value, pointer = inst.args
    if pointer.type.space in _READ_ONLY:
        raise Reject(f"{spaces.STORAGE_CLASS[pointer.type.space]} memory cannot be written")
    operands = [value_id(out, pointer), value_id(out, value)]
    return _effect(out, "OpStore", operands + memory_operands(out, inst, pointer.type, True))


def _memcpy(out: Output, inst: Inst) -> int:
    length, nothing = inst.args[2], constants.zero(inst.args[2].type)
    if length is nothing or out.ids.get(length, -1) == out.ids.get(nothing):
        return 0  # SPIR-V forbids a constant length of 0
    operands = _ids(out, inst.args[:3]) + memory_operands(out, inst, inst.args[0].type, True)
    return _effect(out, "OpCopyMemorySized", operands)


# Values


def _bitcast(out: Output, inst: Inst) -> int:
    (value,) = inst.args
    if type_id(out, value.type) == type_id(out, inst.type):
        return _same_as(out, inst, value)
    return _define(out, inst, "OpBitcast", [value_id(out, value)])


def _construct(out: Output, inst: Inst) -> int:
    if not inst.args:
        return _same_as(out, inst, constants.zero(inst.type))
    return _define(out, inst, "OpCompositeConstruct", _ids(out, inst.args))


def _extract_value(out: Output, inst: Inst) -> int:
    operands = [value_id(out, inst.args[0]), *_literals(inst.args[1:])]
    return _define(out, inst, "OpCompositeExtract", operands)


def _insert_value(out: Output, inst: Inst) -> int:
    operands = [value_id(out, inst.args[1]), value_id(out, inst.args[0]), *_literals(inst.args[2:])]
    return _define(out, inst, "OpCompositeInsert", operands)


def _with_dynamic_lane(out: Output, inst: Inst, name: str) -> int:
    from spvbackend.select.poison import lane_in_range

    lane = lane_in_range(out, inst.args[-1], inst.args[0].type.count)
    return _define(out, inst, name, [*_ids(out, inst.args[:-1]), lane])


def _extract_element(out: Output, inst: Inst) -> int:
    vector, index = inst.args
    if not isinstance(index, ConstInt):
        return _with_dynamic_lane(out, inst, "OpVectorExtractDynamic")
    if index.value >= vector.type.count:
        return _same_as(out, inst, constants.undef(inst.type))
    return _extract_value(out, inst)


def _insert_element(out: Output, inst: Inst) -> int:
    index = inst.args[2]
    if not isinstance(index, ConstInt):
        return _with_dynamic_lane(out, inst, "OpVectorInsertDynamic")
    if index.value >= inst.type.count:
        return _same_as(out, inst, constants.undef(inst.type))
    return _insert_value(out, inst)


def _shuffle(out: Output, inst: Inst) -> int:
    lanes = [lane & 0xFFFFFFFF for lane in constants.shuffle_mask(inst.args[2])]
    return _define(out, inst, "OpVectorShuffle", _ids(out, inst.args[:2]) + lanes)


def _call(out: Output, inst: Inst) -> int:
    callee = inst.args[0]
    if isinstance(callee, ConstOpaque):
        from spvbackend.select.inline_asm import assembly_id

        operands = [assembly_id(out, callee, inst.elem), *_ids(out, inst.args[1:])]
        return _define(out, inst, "OpAsmCallINTEL", operands)
    if not isinstance(callee, Function):
        if not out.kernel:
            raise Reject("a shader cannot call through a pointer")
        return _define(out, inst, "OpFunctionPointerCallINTEL", _ids(out, inst.args))
    if callee.value_type.flag:
        raise Reject(f"SPIR-V has no variadic functions, so '{callee.name}' cannot be called")
    if not callee.blocks and callee not in out.symbols:
        _check_import(out, callee)
    out.body.uses.append(callee)
    return _define(out, inst, "OpFunctionCall", [out.symbol(callee), *_ids(out, inst.args[1:])])


def _check_import(out: Output, callee: Function) -> None:
    if callee.name.startswith("llvm."):
        raise Reject(f"the intrinsic '{callee.name}' is not supported")
    if not out.kernel:
        message = f"call of the undefined function '{callee.name}': Vulkan links nothing"
        if out.strict:
            out.ctx.error(f"{message}, so define it in this module", out.line)
        else:
            out.ctx.warn(f"{message}, so the import must be resolved before it runs", out.line)


def _nothing(out: Output, inst: Inst) -> int:
    return 0


# Control flow


def _return(out: Output, inst: Inst) -> int:
    return _effect(out, "OpReturnValue" if inst.args else "OpReturn", _ids(out, inst.args))


def _branch(out: Output, inst: Inst) -> int:
    targets = inst.blocks
    if not inst.args or targets[0] is targets[1]:
        out.body.words += (_BRANCH, targets[0].id)
    else:
        condition = value_id(out, inst.args[0])
        out.body.words += (_BRANCH_CONDITIONAL, condition, targets[0].id, targets[1].id)
    return 0


def _switch(out: Output, inst: Inst) -> int:
    selector = inst.args[0]
    check_limit(len(inst.args) - 1, 16383, "cases in a switch")
    operands = [value_id(out, selector), inst.blocks[0].id]
    for case, target in zip(_literals(inst.args[1:]), inst.blocks[1:], strict=True):
        operands += number_words(case, selector.type.bits)
        operands.append(target.id)
    return _effect(out, "OpSwitch", operands)


def _unreachable(out: Output, inst: Inst) -> int:
    return _effect(out, "OpUnreachable", [])


def _selection_merge(out: Output, inst: Inst) -> int:
    return _effect(out, "OpSelectionMerge", [inst.blocks[0].id, selection_control(inst)])


def _loop_merge(out: Output, inst: Inst) -> int:
    merge, continuing = inst.blocks
    return _effect(out, "OpLoopMerge", [merge.id, continuing.id, *loop_control(out, inst)])


HANDLERS: Final[dict[Op, Handler]] = {
    ops.ALLOCA: _first_element,
    ops.LOAD: _load,
    ops.STORE: _store,
    ops.MEMCPY: _memcpy,
    ops.BITCAST: _bitcast,
    ops.ADDRSPACECAST: _bitcast,
    ops.CONSTRUCT: _construct,
    ops.EXTRACTVALUE: _extract_value,
    ops.INSERTVALUE: _insert_value,
    ops.EXTRACTELEMENT: _extract_element,
    ops.INSERTELEMENT: _insert_element,
    ops.SHUFFLEVECTOR: _shuffle,
    ops.CALL: _call,
    ops.CONVERGENCE_ENTRY: _nothing,
    ops.CONVERGENCE_LOOP: _nothing,
    ops.CONVERGENCE_ANCHOR: _nothing,
    ops.RET: _return,
    ops.BR: _branch,
    ops.SWITCH: _switch,
    ops.UNREACHABLE: _unreachable,
    ops.SELECTION_MERGE: _selection_merge,
    ops.LOOP_MERGE: _loop_merge,
}
