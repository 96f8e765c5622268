"""Reflection is read from the binary, so it describes exactly what the driver will see."""

from __future__ import annotations

from typing import Final

from spvbackend.ir import types
from spvbackend.ir.annotations import PUSHED
from spvbackend.ir.constants import ConstFloat
from spvbackend.reflection import records
from spvbackend.reflection.bindings import bindings
from spvbackend.reflection.features import kind_of, vulkan_needs
from spvbackend.reflection.index import Index
from spvbackend.reflection.kernels import Launches
from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Instruction
from spvbackend.spirv.operands import text
from spvbackend.target import ANY_DEVICE, Device, Target

_STAGES: Final = {"GLCompute": "compute"}
_POINTER_KINDS: Final = {
    "CrossWorkgroup": "global",
    "UniformConstant": "constant",
    "Workgroup": "local",
}
_VALUE_TYPES: Final = (
    "OpTypeInt",
    "OpTypeFloat",
    "OpTypeVector",
    "OpTypeBool",
    "OpTypeStruct",
    "OpTypeArray",
)
_FLOATS: Final = {"f16": types.HALF, "bf16": types.BFLOAT, "f32": types.F32, "f64": types.F64}


def reflect(binary: bytes, target: Target, device: Device = ANY_DEVICE) -> records.Reflection:
    index = Index(binary)
    capabilities = [grammar.spell("Capability", inst.args[0]) for inst in index.all("OpCapability")]
    extensions = [text(inst.args[0]) for inst in index.all("OpExtension")]
    needs = sorted(vulkan_needs(index, target.vulkan_version, device)) if target.vulkan else []
    launches = Launches(index)
    return records.Reflection(
        _entry_points(index, launches, target.pointer_bits // 8),
        bindings(index),
        _push_constants(index),
        _specialization_constants(index),
        tuple(capabilities),
        tuple(extensions),
        tuple(name for name in needs if kind_of(name) == "feature"),
        tuple(name for name in needs if kind_of(name) == "extension"),
        program_buffers=launches.program_buffers(),
        literal_samplers=launches.literal_samplers(),
        printf_buffer=launches.printf_buffer(),
        global_offset_ids=launches.ids("SpecConstantGlobalOffset"),
        work_dim_id=(launches.ids("SpecConstantWorkDim") or (None,))[0],
        vulkan_properties=tuple(name for name in needs if kind_of(name) == "property"),
    )


def _workgroup_sizes(index: Index) -> tuple[dict[int, tuple[int, ...]], dict[int, tuple[int, ...]]]:
    """The fixed sizes and the specialization ids of sizes, each by the id of its function."""
    sizes, extents = {}, {}
    for inst in index.all("OpExecutionMode") + index.all("OpExecutionModeId"):
        mode = grammar.spell("ExecutionMode", inst.args[1])
        if mode == "LocalSize":
            sizes[inst.args[0]] = tuple(inst.args[2:])
        elif mode == "LocalSizeId":
            extents[inst.args[0]] = inst.args[2:]
    built_in = grammar.value("BuiltIn", "WorkgroupSize")
    for inst in index.all("OpSpecConstantComposite"):
        if index.decoration(inst.result, "BuiltIn") == built_in:  # it overrides every mode
            extents = dict.fromkeys([*sizes, *extents], inst.args)
            sizes = {function: size for function, size in sizes.items() if size != (1, 1, 1)}
    ids = {}
    for function, constants in extents.items():
        found = [index.decoration(constant, "SpecId") for constant in constants]
        if None in found:
            sizes[function] = tuple(map(index.number, constants))
        else:
            ids[function] = tuple([each or 0 for each in found])
    return sizes, ids


def _entry_points(
    index: Index, launches: Launches, pointer_bytes: int
) -> tuple[records.EntryPoint, ...]:
    sizes, size_ids = _workgroup_sizes(index)
    sizes.update(launches.required_sizes())
    subgroup_sizes = launches.subgroup_sizes()
    for inst in index.all("OpExecutionMode"):
        if inst.args[1] == grammar.value("ExecutionMode", "SubgroupSize"):
            subgroup_sizes[inst.args[0]] = inst.args[2]
    arguments: dict[int, list[records.KernelArgument]] = {}
    current: list[records.KernelArgument] = []
    for inst in index.instructions:
        if inst.name == "OpFunction":
            current = arguments[inst.result] = []
        elif inst.name == "OpFunctionParameter":
            current.append(_argument(index, inst, pointer_bytes))
    arguments.update(launches.arguments())
    found = []
    for inst in index.all("OpEntryPoint"):
        model, function, name, *interface = inst.args
        stage = grammar.spell("ExecutionModel", model)
        found.append(
            records.EntryPoint(
                text(name),
                _STAGES.get(stage, stage.lower()),
                sizes.get(function),
                tuple(arguments[function]),
                _interface(index, interface, "Input"),
                _interface(index, interface, "Output"),
                size_ids.get(function),
                subgroup_size=subgroup_sizes.get(function),
            )
        )
    return tuple(found)


def _argument(index: Index, param: Instruction, pointer_bytes: int) -> records.KernelArgument:
    ty = index.defined[param.type]
    storage = index.storage_class(ty) if "Pointer" in ty.name else ""
    if storage == "Function" and ty.name == "OpTypePointer":  # a struct passed by value
        ty, storage = index.defined[ty.args[1]], ""
    name, spelt = index.names.get(param.result, ""), index.spell(ty)
    if ty.name in _VALUE_TYPES:
        return records.KernelArgument(
            name, spelt, "value", index.kernel_layout(ty, pointer_bytes)[0]
        )
    return records.KernelArgument(
        name, spelt, _POINTER_KINDS.get(storage, storage.lower() or spelt), None
    )


def _interface(index: Index, ids: list[int], storage: str) -> tuple[records.InterfaceVariable, ...]:
    found = []
    for each in ids:
        location = index.decoration(each, "Location")
        if location is not None and index.storage_class(index.defined[each]) == storage:
            spelt = index.spell(index.pointee(index.defined[each]))
            found.append(records.InterfaceVariable(index.names.get(each, ""), spelt, location))
    return tuple(sorted(found, key=lambda variable: variable.location))


def _push_constants(index: Index) -> tuple[records.PushConstants, ...]:
    """A uniform buffer may stand for them. Its views have the same name, and are left out."""
    found, buffers = [], set()
    for variable in index.all("OpVariable"):
        name, storage = index.names.get(variable.result, ""), index.storage_class(variable)
        if storage == "Uniform" and name.startswith(PUSHED) and name not in buffers:
            buffers.add(name)
        elif storage != "PushConstant":
            continue
        struct = index.pointee(variable)
        members = tuple(
            records.PushConstantMember(index.spell(ty), index.offset(struct, i), index.extent(ty))
            for i, ty in enumerate(index.defined[member] for member in struct.args)
        )
        size = index.extent(struct)
        size += -size % (16 if storage == "Uniform" else 4)
        place = [index.decoration(variable.result, each) for each in ("DescriptorSet", "Binding")]
        found.append(records.PushConstants(name.removeprefix(PUSHED), size, members, *place))
    return tuple(found)


def _specialization_constants(index: Index) -> tuple[records.SpecializationConstant, ...]:
    found = []
    for inst in index.instructions:
        identifier = index.decoration(inst.result, "SpecId")
        if identifier is None:
            continue
        ty = index.defined[inst.type]
        spelt = index.spell(ty)
        default: bool | int | float = inst.name == "OpSpecConstantTrue"
        if inst.args:
            default = (
                ConstFloat(_FLOATS[spelt], inst.args[0]).value if spelt in _FLOATS else inst.args[0]
            )
        name = index.names.get(inst.result, "")
        found.append(
            records.SpecializationConstant(identifier, name, spelt, index.extent(ty), default)
        )
    return tuple(sorted(found, key=lambda constant: constant.id))
