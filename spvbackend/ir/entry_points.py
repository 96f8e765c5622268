"""Which functions of the input are entry points, and what their work-group sizes are."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir.annotations import EXECUTION_MODES, execution_model
from spvbackend.ir.constants import ConstInt, int_value
from spvbackend.ir.values import Function, MDNode, MDString, Module, Value
from spvbackend.light_typing import Final
from spvbackend.tables.stages import MODE_NAMES

KERNEL: Final = "spir_kernel"
SUBGROUP_SIZE: Final = "reqd_sub_group_size"


def is_kernel(fn: Function) -> bool:
    """Whether `fn` is a kernel. On Vulkan it stays one when its parameters have been lowered."""
    return fn.convention == KERNEL and bool(fn.blocks)


def shader_stage(fn: Function) -> str:
    """The stage that clang's HLSL attributes name, or "" for a function that is no shader."""
    stage = str(fn.attrs.get("hlsl.shader", "compute" if "hlsl.numthreads" in fn.attrs else ""))
    return "" if stage == "library" else stage


def is_entry_point(fn: Function) -> bool:
    return bool(fn.blocks) and bool(is_kernel(fn) or shader_stage(fn) or execution_model(fn))


def attached_integers(fn: Function, name: str, most: int) -> list[int]:
    """The one to `most` operands of a kernel's metadata, such as `!reqd_work_group_size`."""
    node = fn.metadata[name]
    numbers = [item.value for item in node.operands if isinstance(item, ConstInt)]
    if not 1 <= len(node.operands) <= most:
        expected = "one to three operands" if most > 1 else "one operand"
        message = f"!{name} of '{fn.name}' takes {expected}, and has {len(node.operands)}"
        raise Reject(message, node.line or fn.line)
    if len(numbers) != len(node.operands) or any(number >> 32 for number in numbers):
        message = f"the operands of !{name} of '{fn.name}' must be integers of at most 32 bits"
        raise Reject(message, node.line or fn.line)
    return numbers


def required_size(fn: Function) -> tuple[int, ...]:
    """The three extents that a kernel requires of its work-group, or () if it takes any."""
    node = fn.metadata.get("reqd_work_group_size")
    if node is None:
        return ()
    size = attached_integers(fn, "reqd_work_group_size", 3)
    if 0 in size:
        raise Reject(f"!reqd_work_group_size of '{fn.name}' has a size of 0", node.line or fn.line)
    return (*size, 1, 1)[:3]


def mode_name(node: MDNode) -> str:
    mode = node.operands[1] if len(node.operands) > 1 else None
    return mode.text if isinstance(mode, MDString) else MODE_NAMES.get(int_value(mode) or 0, "")


def execution_mode(module: Module, fn: Function, name: str) -> MDNode | None:
    """The node that gives `fn` this mode, by name or by number."""
    for node in module.metadata.get(EXECUTION_MODES, []):
        if mode_name(node) == name and node.operands[0] is fn:
            return node
    return None


def required_subgroup_size(fn: Function) -> int:
    """The size that a kernel requires of its subgroups, or 0 if it takes any."""
    for name in (SUBGROUP_SIZE, "intel_" + SUBGROUP_SIZE):
        if name in fn.metadata:
            return attached_integers(fn, name, 1)[0]
    return 0


def fixed_sizes(module: Module) -> dict[Value | None, tuple[int, ...]]:
    """The extents that execution modes give entry points. One that is no integer is 0."""
    found = {}
    for node in module.metadata.get(EXECUTION_MODES, []):
        if mode_name(node) in ("LocalSize", "LocalSizeId"):
            found[node.operands[0]] = tuple([int_value(item) or 0 for item in node.operands[2:]])
    return found


def checked_size(entry: Function, size: tuple[int, ...]) -> tuple[int, ...]:
    if len(size) != 3 or 0 in size:
        message = f"the workgroup size of '{entry.name}' is not three positive constants"
        raise Reject(message, entry.line)
    return size


def unsized_entry_points(module: Module) -> list[Function]:
    """The compute entry points whose work-group size the pipeline gives."""
    sized = fixed_sizes(module)
    return [fn for fn in module.functions if execution_model(fn) == "GLCompute" and fn not in sized]
