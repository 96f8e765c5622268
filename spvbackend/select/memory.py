"""Loads, stores and copies, and what the Vulkan memory model asks of every access.

Under the older GLSL450 model, a barrier orders all accesses to shared memory. Under the Vulkan
model it orders only those marked non-private, and publishes nothing unless its semantics say so:

    OpStore %p %v                            OpStore %p %v NonPrivatePointer
    OpControlBarrier .. AcquireRelease  =>   OpControlBarrier .. AcquireRelease|MakeAvailable|..

Passes write the left-hand form, and the right-hand one is derived here.
"""

from __future__ import annotations

from spvbackend.ir import flags, ops, spaces, types
from spvbackend.ir.constants import ConstInt, i32
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, MDString, Value
from spvbackend.light_typing import Final
from spvbackend.select.attachments import alias_scopes
from spvbackend.select.operands import enumerant_value
from spvbackend.select.output import Output
from spvbackend.select.types import integer_id
from spvbackend.spirv import grammar
from spvbackend.spirv.grammar import Instruction

_VOLATILE: Final = grammar.value("MemoryAccess", "Volatile")
_ALIGNED: Final = grammar.value("MemoryAccess", "Aligned")
_NONTEMPORAL: Final = grammar.value("MemoryAccess", "Nontemporal")
_NON_PRIVATE: Final = grammar.value("MemoryAccess", "NonPrivatePointer")
_TEXEL_ACCESSES: Final = ("OpImageRead", "OpImageSparseRead", "OpImageWrite")


def memory_operands(out: Output, inst: Inst, pointer: Type, writes: bool) -> list[int]:
    """The optional operands of a load, store or copy through a pointer of the given type."""
    space = pointer.space
    words = [_VOLATILE if inst.flags & flags.VOLATILE else 0]
    if space == spaces.PHYSICAL_STORAGE_BUFFER:
        words[0] |= _ALIGNED
        words.append(inst.align or out.ctx.module.layout.alignment(pointer.elem.scalar))
    elif out.kernel and (inst.align or inst.op is not ops.MEMCPY):
        words[0] |= _ALIGNED
        accessed = inst.args[0].type if writes else inst.type
        natural = 1 if space == spaces.INPUT else out.ctx.module.layout.alignment(accessed)
        words.append(min(inst.align or natural, 1 << 31))
    if inst.extra is not None:
        if "nontemporal" in inst.extra.metadata:
            words[0] |= _NONTEMPORAL
        if out.kernel and out.ctx.extensions:
            for name, scopes in alias_scopes(out, inst):
                words[0] |= grammar.value("MemoryAccess", name + "Mask")
                words.append(scopes)
    if out.vulkan_memory_model:
        if space in spaces.SHARED:
            words[0] |= _NON_PRIVATE
            if out.coherent or inst.flags & flags.VOLATILE:
                bit, scope = _coherence(space, writes)
                words[0] |= bit
                words.append(integer_id(out, scope))
        elif space == spaces.INPUT and out.coherent:
            words[0] |= _VOLATILE
    return words if words[0] else []


def under_vulkan_memory_model(out: Output, found: Instruction, given: list[Value]) -> list[Value]:
    """The operands with which an instruction keeps the meaning that it has under GLSL450."""
    args = list(given)
    for index, operand in enumerate(found.operands):
        arg = args[index] if index < len(args) else None
        known = isinstance(arg, (ConstInt, MDString))
        if operand.kind == "IdScope" and operand.name == "Memory" and known:
            if enumerant_value("Scope", arg, found.name) == grammar.value("Scope", "Device"):
                args[index] = MDString("QueueFamily")
        elif operand.kind == "IdMemorySemantics" and known:
            args[index] = i32(_publishing(enumerant_value("MemorySemantics", arg, found.name)))
        elif operand.kind == "ImageOperands" and found.name in _TEXEL_ACCESSES:
            if index <= len(args):
                args[index:] = _texel_operands(out, found, args[index:])
        elif operand.kind == "MemoryAccess" and index <= len(args):
            if args[0].type.kind == types.POINTER and args[0].type.space in spaces.SHARED:
                args[index:] = _shared_access(out, found, args[0].type.space, args[index:])
            break
    return args


def _shared_access(out: Output, found: Instruction, space: int, given: list[Value]) -> list[Value]:
    mask = enumerant_value("MemoryAccess", given[0], found.name) if given else 0
    rest = given[1:]
    bit, scope = _coherence(space, not found.has_result)
    if out.coherent and not mask & bit:
        mask |= bit
        rest.insert(int(bool(mask & _ALIGNED)), i32(scope))
    return [i32(mask | _NON_PRIVATE), *rest]


def _coherence(space: int, writes: bool) -> tuple[int, int]:
    """The memory operand that makes an access coherent, and its scope."""
    name = "MakePointerAvailable" if writes else "MakePointerVisible"
    scope = "Workgroup" if space == spaces.WORKGROUP else "QueueFamily"
    return grammar.value("MemoryAccess", name), grammar.value("Scope", scope)


def _semantics(names: str) -> int:
    return grammar.value("MemorySemantics", names)


def _publishing(semantics: int) -> int:
    """A release makes writes available, and an acquire makes them visible."""
    if semantics & _semantics("SequentiallyConsistent"):
        semantics ^= _semantics("SequentiallyConsistent")
        semantics |= _semantics("AcquireRelease")
    if semantics & _semantics("Release|AcquireRelease"):
        semantics |= _semantics("MakeAvailable")
    if semantics & _semantics("Acquire|AcquireRelease"):
        semantics |= _semantics("MakeVisible")
    return semantics


def _texel_operands(out: Output, found: Instruction, given: list[Value]) -> list[Value]:
    mask = enumerant_value("ImageOperands", given[0], found.name) if given else 0
    rest = given[1:]
    name = "MakeTexelVisible" if found.has_result else "MakeTexelAvailable"
    bit = grammar.value("ImageOperands", name)
    if out.coherent and not mask & bit:  # no later bit that these instructions take has an operand
        mask |= bit
        rest.append(MDString("QueueFamily"))
    return [i32(mask | grammar.value("ImageOperands", "NonPrivateTexel")), *rest]
