"""The arguments and the program-scope buffers of Vulkan kernels, from the module's own records."""

from __future__ import annotations

from typing import Any, Final

from spvbackend.ir.launch import CLSPV_SET, OWN_SET
from spvbackend.reflection import records
from spvbackend.reflection.index import Index
from spvbackend.spirv.operands import text

# How each record passes its argument, and the fields of `KernelArgument` that it gives.
_PLACE: Final = ("set", "binding")
_RANGE: Final = ("offset", "size")
_ARGUMENTS: Final[dict[str, tuple[str, tuple[str, ...]]]] = {
    "ArgumentStorageBuffer": ("storage_buffer", _PLACE),
    "ArgumentSampledImage": ("sampled_image", _PLACE),
    "ArgumentStorageImage": ("storage_image", _PLACE),
    "ArgumentUniformTexelBuffer": ("uniform_texel_buffer", _PLACE),
    "ArgumentStorageTexelBuffer": ("storage_texel_buffer", _PLACE),
    "ArgumentSampler": ("sampler", _PLACE),
    "ArgumentPodPushConstant": ("push_constant", _RANGE),
    "ArgumentPodStorageBuffer": ("storage_buffer", _PLACE + _RANGE),
    "ArgumentPodUniform": ("uniform_buffer", _PLACE + _RANGE),
    "ArgumentPointerPushConstant": ("push_constant", _RANGE),
    "ArgumentPointerUniform": ("uniform_buffer", _PLACE + _RANGE),
    "ArgumentWorkgroup": ("workgroup_array", ("specialization_id", "element_size")),
}
_FACTS: Final = {
    "ImageArgumentInfoChannelOrderPushConstant": "channel_order_offset",
    "ImageArgumentInfoChannelDataTypePushConstant": "channel_type_offset",
    "NormalizedSamplerMaskPushConstant": "sampler_mask_offset",
}
_KINDS: Final = {0x119B: "global", 0x119C: "local", 0x119D: "constant"}  # CL_KERNEL_ARG_ADDRESS_*
_BUFFERS: Final = ("ConstantDataStorageBuffer", "ProgramScopeVariablesStorageBuffer")


class Launches:
    """The records of a module by result id, each a name and its numbers, strings and other ids."""

    def __init__(self, index: Index) -> None:
        self.records: dict[int, tuple[str, list[Any]]] = {}
        for inst in index.all("OpExtInst"):
            if inst.extended is not None and inst.extended.ext_set in (CLSPV_SET, OWN_SET):
                operands = [_operand(index, each) for each in inst.args[2:]]
                self.records[inst.result] = inst.extended.name.partition("/")[2], operands

    def named(self, name: str) -> list[list[Any]]:
        return [operands for each, operands in self.records.values() if each == name]

    def ids(self, name: str) -> tuple[int, ...] | None:
        """The specialization ids of a record such as SpecConstantGlobalOffset."""
        found = self.named(name)
        return tuple(found[0]) if found else None

    def required_sizes(self) -> dict[int, tuple[int, ...]]:
        found = self.named("PropertyRequiredWorkgroupSize")
        return {self.records[kernel][1][0]: tuple(size) for kernel, *size in found}

    def subgroup_sizes(self) -> dict[int, int]:
        found = self.named("RequiredSubgroupSize")
        return {self.records[kernel][1][0]: size for kernel, size in found}

    def arguments(self) -> dict[int, list[records.KernelArgument]]:
        """Each kernel's arguments in order, by the id of its function."""
        found: dict[int, list[records.KernelArgument]] = {}
        listed = [item for item in self.records.values() if item[0] in _ARGUMENTS]
        facts: dict[tuple[int, int], dict[str, Any]] = {}
        for name, field in _FACTS.items():
            for kernel, ordinal, offset, _ in self.named(name):
                facts.setdefault((kernel, ordinal), {})[field] = offset
        for name, operands in sorted(listed, key=lambda item: item[1][1]):
            passed_in, fields = _ARGUMENTS[name]
            given = {"size": None, **dict(zip(fields, operands[2:], strict=False))}
            given.update(facts.get((operands[0], operands[1]), {}))
            has_info = len(operands) > len(fields) + 2
            info: list[Any] = [*(self.records[operands[-1]][1] if has_info else [""]), "", 0]
            kind = _KINDS.get(info[2], "value")
            if "Image" in name or "Texel" in name or "Sampler" in name:
                kind = "sampler" if "Sampler" in name else "image"
            argument = records.KernelArgument(info[0], info[1], kind, passed_in=passed_in, **given)
            found.setdefault(self.records[operands[0]][1][0], []).append(argument)
        return found

    def program_buffers(self) -> tuple[records.ProgramBuffer, ...]:
        found = []
        for name in _BUFFERS:
            for descriptor_set, binding, data in self.named(name):
                place = [descriptor_set, binding]
                symbols = [
                    records.Symbol(*it[2:]) for it in self.named("Symbol") if it[:2] == place
                ]
                data += "".join([it[2] for it in self.named("MoreData") if it[:2] == place])
                size = max([len(data) // 2, *[symbol.offset + symbol.size for symbol in symbols]])
                found.append(
                    records.ProgramBuffer(
                        descriptor_set,
                        binding,
                        name == _BUFFERS[0],
                        size + -size % 4,
                        bytes.fromhex(data),
                        tuple(symbols),
                    )
                )
        return tuple(found)

    def literal_samplers(self) -> tuple[records.LiteralSampler, ...]:
        return tuple([records.LiteralSampler(*each) for each in self.named("LiteralSampler")])

    def printf_buffer(self) -> records.PrintfBuffer | None:
        strings = [
            records.PrintfString(number, spelt, tuple(sizes))
            for number, spelt, *sizes in self.named("PrintfInfo")
        ]
        for descriptor_set, binding, size in self.named("PrintfBufferStorageBuffer"):
            return records.PrintfBuffer(descriptor_set, binding, size, tuple(strings))
        return None


def _operand(index: Index, operand: int) -> int | str:
    inst = index.defined[operand]
    if inst.name == "OpString":
        return text(inst.args[0])
    return index.number(operand) if inst.name == "OpConstant" else operand
