"""What a module does that Vulkan allows only with a feature, though no capability shows it.

A fact is a key of `facts` in vulkan_features.yaml, or a string that is none and means nothing.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from spvbackend.reflection.index import Index
from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Instruction

Facts = Iterator[tuple[str, Instruction]]

_ATOMIC_KINDS: Final = {
    "OpAtomicFAddEXT": "add ", "OpAtomicFMinEXT": "minmax ", "OpAtomicFMaxEXT": "minmax ",
}  # fmt: skip
_LAID_OUT: Final = ("Uniform", "StorageBuffer", "PushConstant", "PhysicalStorageBuffer")


def find_facts(index: Index) -> Facts:
    """Each fact, with an instruction that makes it true."""
    for name in index.names_in_use():
        for inst in index.all(name)[:1]:
            yield name, inst
        if name.startswith("OpAtomic"):
            yield from [(_atomic(index, inst), inst) for inst in index.all(name)]
        elif name.startswith("OpGroupNonUniform"):
            yield from _group_operations(index, name)
        elif name.startswith("OpImage") and "Gather" not in name:
            for inst in index.all(name):
                if "Offset" in index.image_operands(inst):
                    yield "computed texel offset", inst
    for inst in index.all("OpControlBarrier"):
        yield "barrier " + grammar.spell("Scope", index.number(inst.args[0])), inst
    for inst in index.all("OpReadClockKHR"):
        yield "clock " + grammar.spell("Scope", index.number(inst.args[0])), inst
    for inst in index.all("OpFmaKHR"):
        yield "fma " + index.spell(index.scalar(index.defined[inst.type])), inst
    for inst in index.all("OpExecutionMode") + index.all("OpExecutionModeId"):
        mode = grammar.spell("ExecutionMode", inst.args[1])
        yield f"mode {mode}", inst
        if len(inst.args) == 3:
            yield f"mode {mode} f{inst.args[2]}", inst
    yield from _variables(index)
    yield from _layouts(index)
    yield from _storing_stages(index)


def dynamic_indexing(index: Index) -> Facts:
    """The capabilities that computed indices among descriptors stand for, declared or not."""
    for chain in index.all("OpAccessChain") + index.all("OpInBoundsAccessChain"):
        if len(chain.args) < 2 or index.decoration(chain.args[0], "Binding") is None:
            continue
        variable = index.defined[chain.args[0]]
        if index.pointee(variable).name.endswith("Array") and not index.is_constant(chain.args[1]):
            kind = index.descriptors(variable)[0]
            kind = "sampled_image" if kind.endswith("sampler") else kind
            yield kind.title().replace("_", "") + "ArrayDynamicIndexing", chain


def _atomic(index: Index, inst: Instruction) -> str:
    """Such as "atomic add f32 StorageBuffer": the features go by type and storage class."""
    pointer = index.type_of(inst.args[0])
    storage = index.storage_class(pointer).removeprefix("Physical")
    spelt = index.spell(index.defined[pointer.args[1]])
    return f"atomic {_ATOMIC_KINDS.get(inst.name, '')}{spelt} {storage}"


def _group_operations(index: Index, name: str) -> Facts:
    for inst in index.all(name):
        ids = [arg for arg, kind in zip(inst.args, inst.kinds, strict=True) if kind == "IdRef"]
        if ids and index.spell(index.scalar(index.type_of(ids[0]))) in ("i8", "i16", "i64", "f16"):
            yield "extended group types", inst
        if name.endswith("Broadcast") and not index.is_constant(inst.args[2]):
            yield "broadcast from a computed lane", inst
        if name == "OpGroupNonUniformRotateKHR" and len(inst.args) > 3:
            yield "clustered rotation", inst


def _variables(index: Index) -> Facts:
    for variable in index.all("OpVariable"):
        if index.storage_class(variable) == "Workgroup" and len(variable.args) > 1:
            yield "initialized workgroup memory", variable
        builtin = index.decoration(variable.result, "BuiltIn")
        if builtin is not None:
            yield "builtin " + grammar.spell("BuiltIn", builtin), variable


def _storing_stages(index: Index) -> Facts:
    """Such as "stores Fragment", for each variable that the stage may write."""
    for entry in index.all("OpEntryPoint"):
        stage = grammar.spell("ExecutionModel", entry.args[0])
        if stage == "GLCompute":
            continue
        for variable in index.variables_of(entry):
            if index.decoration(variable.result, "Binding") is None:
                continue
            stored = index.descriptors(variable)[0].startswith("storage_")
            if stored and not index.is_read_only(variable):
                yield f"stores {stage}", variable


def _layouts(index: Index) -> Facts:
    """Pointer types whose pointees break the relaxed layout rules of Vulkan 1.1."""
    for pointer in index.all("OpTypePointer"):
        storage, pointee = index.storage_class(pointer), index.defined[pointer.args[1]]
        if storage not in _LAID_OUT:
            continue
        if not _alignment(index, pointee, 1):
            yield "scalar layout", pointer
        elif storage == "Uniform" and not _alignment(index, pointee, 16):
            yield "storage layout in a uniform buffer", pointer


def _alignment(index: Index, ty: Instruction, least: int) -> int:
    """The base alignment, at `least` for an array or a struct; 0 if a part is misaligned."""
    if ty.name in ("OpTypeArray", "OpTypeRuntimeArray"):
        element = _alignment(index, index.defined[ty.args[0]], least)
        stride = index.decoration(ty.result, "ArrayStride") or 0
        return max(element, least) if element and stride % max(element, least) == 0 else 0
    if ty.name != "OpTypeStruct":
        return 1 << (index.extent(ty) - 1).bit_length()
    largest, free = least, 0
    for position, member in enumerate(ty.args):
        inner, offset = index.defined[member], index.offset(ty, position)
        alignment, size = _alignment(index, inner, least), index.extent(inner)
        if inner.name == "OpTypeVector":
            straddles = offset % 16 + size > 16 if size <= 16 else offset % 16 != 0
            misaligned = straddles or offset % (size // inner.args[1]) != 0
        else:
            misaligned = not alignment or offset % alignment != 0
        if misaligned or offset < free:
            return 0
        largest, free = max(largest, alignment), offset + size
        if inner.name in ("OpTypeArray", "OpTypeStruct"):
            free += -free % alignment
    return largest
