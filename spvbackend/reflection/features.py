"""The Vulkan features and extensions that a module needs its host to enable."""

from __future__ import annotations

from collections.abc import Iterator

from spvbackend.reflection.bindings import describe
from spvbackend.reflection.index import Index
from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Instruction
from spvbackend.tables import vulkan_features as table
from spvbackend.target import Version


def vulkan_needs(
    index: Index, declared: list[str], version: Version
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """`declared` are the module's capabilities and SPIR-V extensions."""
    keys = [*declared, *[_atomic_key(index, inst) for inst in index.instructions]]
    if version == (1, 1) and index.version == (1, 4):
        keys.append("SPIR-V 1.4")
    if any(_needs_scalar_layout(index, inst) for inst in index.instructions):
        keys.append("scalar layout")
    if any(_is_extended_group_operation(index, inst) for inst in index.instructions):
        keys.append("extended group types")
    for variable in index.all("OpVariable"):
        if index.storage_class(variable) == "Workgroup" and len(variable.args) > 1:
            keys.append("initialized workgroup memory")
    keys += [*_dynamic_indexing(index), *_storing_stages(index)]
    for inst in index.all("OpExecutionModeId"):
        keys.append("mode " + grammar.spell("ExecutionMode", inst.args[1]))
    rows = [table.NEEDS[key] for key in keys if key in table.NEEDS]
    features = {feature for feature, _, _ in rows if feature}
    extensions = {name for _, name, core in rows if name and not 0 < core <= version[1]}
    return tuple(sorted(features)), tuple(sorted(extensions))


def _dynamic_indexing(index: Index) -> Iterator[str]:
    """Such as "StorageBufferArrayDynamicIndexing", for each computed index among descriptors."""
    for chain in index.all("OpAccessChain") + index.all("OpInBoundsAccessChain"):
        if len(chain.args) < 2 or index.decoration(chain.args[0], "Binding") is None:
            continue
        variable = index.defined[chain.args[0]]
        constant = index.defined[chain.args[1]].name.startswith(("OpConstant", "OpSpecConstant"))
        if index.pointee(variable).name.endswith("Array") and not constant:
            kind = describe(index, variable)[0]
            kind = "sampled_image" if kind.endswith("sampler") else kind
            yield kind.title().replace("_", "") + "ArrayDynamicIndexing"


def _storing_stages(index: Index) -> Iterator[str]:
    """Such as "stores Fragment". Before SPIR-V 1.4 an entry point does not list its resources."""
    writable = {
        variable.result
        for variable in index.all("OpVariable")
        if index.decoration(variable.result, "Binding") is not None
        and describe(index, variable)[0].startswith("storage_")
        and not index.is_read_only(variable)
    }
    for entry in index.all("OpEntryPoint"):
        if writable and (index.version < (1, 4) or not writable.isdisjoint(entry.args[3:])):
            yield "stores " + grammar.spell("ExecutionModel", entry.args[0])


def _atomic_key(index: Index, inst: Instruction) -> str:
    """Such as "atomic add f32 StorageBuffer": the features go by type and storage class."""
    if not inst.name.startswith("OpAtomic"):
        return ""
    pointer = index.defined[index.defined[inst.args[0]].type]
    kinds = {"OpAtomicFAddEXT": "add ", "OpAtomicFMinEXT": "minmax ", "OpAtomicFMaxEXT": "minmax "}
    storage = index.storage_class(pointer).removeprefix("Physical")
    return (
        f"atomic {kinds.get(inst.name, '')}{index.spell(index.defined[pointer.args[1]])} {storage}"
    )


def _is_extended_group_operation(index: Index, inst: Instruction) -> bool:
    if not inst.name.startswith("OpGroupNonUniform"):
        return False
    ids = [arg for arg, kind in zip(inst.args, inst.kinds, strict=True) if kind == "IdRef"]
    spelt = [index.spell(index.defined[index.defined[each].type]) for each in ids]
    return any(text.rstrip(">").endswith(("i8", "i16", "i64", "f16")) for text in spelt)


def _needs_scalar_layout(index: Index, inst: Instruction) -> bool:
    """Whether a pointer type's pointee breaks the relaxed layout rules of Vulkan 1.1."""
    if inst.name != "OpTypePointer":
        return False
    storage = index.storage_class(inst)
    if storage not in ("Uniform", "StorageBuffer", "PushConstant", "PhysicalStorageBuffer"):
        return False
    return not _alignment(index, index.defined[inst.args[1]], 16 if storage == "Uniform" else 1)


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
