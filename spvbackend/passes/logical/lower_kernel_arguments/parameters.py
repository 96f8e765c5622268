"""One kernel's parameters, each replaced by what reads it from where the host puts it."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.annotations import decorate
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import i32
from spvbackend.ir.entry_points import required_subgroup_size
from spvbackend.ir.handles import leaf_types
from spvbackend.ir.launch import ARGUMENT_SET, SHARED_SIZE, record, size_at_launch
from spvbackend.ir.rewrite import update_operands, users
from spvbackend.ir.types import Type
from spvbackend.ir.values import Argument, Block, Function, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.passes.logical.lower_kernel_arguments import buffers, handles
from spvbackend.passes.logical.lower_kernel_arguments.argument_info import (
    argument_info,
    copied_type,
    parameter_name,
)
from spvbackend.passes.logical.lower_kernel_arguments.host_pointers import (
    check_comparisons,
    check_host_pointers,
)
from spvbackend.passes.logical.lower_kernel_arguments.image_facts import ask_for_facts
from spvbackend.passes.logical.lower_kernel_arguments.usage import Usage
from spvbackend.passes.logical.lower_kernel_arguments.values import ValueBlock
from spvbackend.passes.logical.lower_kernel_arguments.work_sizes import SpecIds
from spvbackend.target import Device

_BUFFER_SPACES: Final = (
    spaces.FUNCTION, spaces.CROSS_WORKGROUP, spaces.UNIFORM_CONSTANT, spaces.GENERIC,
    *spaces.IN_CROSS_WORKGROUP,
)  # fmt: skip
_ADDRESS: Final = types.pointer_type(spaces.PHYSICAL_STORAGE_BUFFER)
# What every Vulkan device has, in bytes.
_PUSH_CONSTANTS: Final = 128
_UNIFORM_RANGE: Final = 16384


def lower_parameters(
    kernel: Function, size: tuple[int, ...], ids: SpecIds, prints: bool, ctx: Context
) -> None:
    """`prints` is the flag MayUsePrintf."""
    lowering = _Lowering(kernel, prints, ctx)
    if size:
        record(ctx.module, "PropertyRequiredWorkgroupSize", lowering.declaration, *size)
    lanes = required_subgroup_size(kernel)
    if lanes:
        _check_subgroup_size(kernel, lanes, ctx.device)
        record(ctx.module, "RequiredSubgroupSize", lowering.declaration, lanes)
    values: list[int] = []
    descriptors: list[int] = []
    spec_id = 0
    for ordinal, param in enumerate(kernel.params):
        ty = param.type
        is_pointer = ty.kind == types.POINTER and copied_type(param) is None
        if ty.has_pointer and ty.space != spaces.WORKGROUP and not ctx.device_addresses:
            check_host_pointers(param, lowering.name(ordinal), lowering.users, ctx)
        if is_pointer and ty.space == spaces.WORKGROUP:
            spec_id = ids.next_length(spec_id)
            lowering.local(ordinal, spec_id)
        elif is_pointer and ty.space not in _BUFFER_SPACES and ty is not _ADDRESS:
            raise lowering.refusal(
                ordinal, f"a host cannot pass a pointer to address space {ty.space}"
            )
        elif is_pointer and ty is not _ADDRESS and not ctx.device_addresses:
            descriptors.append(ordinal)
        elif handles.is_descriptor(ty):
            descriptors.append(ordinal)
        else:
            values.append(ordinal)
    lowering.descriptors(descriptors)
    lowering.values(values, len(descriptors))
    lowering.finish()


def _check_subgroup_size(kernel: Function, lanes: int, device: Device) -> None:
    usual = device.limits.get("subgroupSize", lanes)
    fewest, most = [device.limits.get(end + "SubgroupSize", usual) for end in ("min", "max")]
    if not device.has_feature("subgroupSizeControl"):
        fewest = most = usual
    if not fewest <= lanes <= most:
        has = f"{fewest} to {most}" if fewest < most else str(most)
        raise Reject(
            f"'{kernel.name}' needs subgroups of {lanes} invocations, and those of the device "
            f"'{device.name}' have {has}; if its warps may have another size, give --warp-size",
            kernel.line,
        )


class _Lowering:
    """`b` builds the kernel's prologue, and `declaration` is its Kernel record."""

    __slots__ = ("b", "ctx", "declaration", "facts", "kernel", "layout", "module", "users")

    def __init__(self, kernel: Function, prints: bool, ctx: Context) -> None:
        self.kernel = kernel
        self.ctx = ctx
        self.module = module = ctx.module
        self.layout = module.layout
        self.facts = ask_for_facts(kernel)
        self.users = users(kernel)
        self.b = Builder(kernel, Block(), kernel.line)
        count = len(kernel.params)
        self.declaration = record(module, "Kernel", kernel, kernel.name, count, int(prints), "")

    def name(self, ordinal: int) -> str:
        return parameter_name(self.kernel, ordinal) or f"{self.kernel.name}.{ordinal}"

    def refusal(self, ordinal: int, reason: str) -> Reject:
        return Reject(
            f"parameter {ordinal + 1} of the kernel '{self.kernel.name}' has the type "
            f"{self.kernel.params[ordinal].type}, but {reason}",
            self.kernel.line,
        )

    def describe(self, name: str, ordinal: int, *operands: int) -> None:
        info = argument_info(self.module, self.kernel, ordinal)
        record(self.module, name, self.declaration, ordinal, *operands, info)

    def usage(self, param: Argument) -> Usage:
        return Usage(self.layout).add(param, self.users)

    def point(self, param: Argument, pointer: Value) -> None:
        param.forward = self.b.cast(ops.ADDRSPACECAST, pointer, param.type)

    def local(self, ordinal: int, spec_id: int) -> None:
        param = self.kernel.params[ordinal]
        element = self.usage(param).element()
        array = types.array_type(element, 0)
        variable = Variable(self.name(ordinal), array, spaces.WORKGROUP, "internal", self.b.line)
        size_at_launch(variable, spec_id)
        self.module.variables.append(variable)
        for user in self.users.get(param, []):
            if user.op is SHARED_SIZE:
                length = self.b.make(ops.op("OpSpecConstant"), types.I32, [i32(1)])
                decorate(length, "SpecId", spec_id)
                user.forward = self.b.mul(self.b.insert(length), self.layout.size(element))
        self.point(param, variable)
        self.describe("ArgumentWorkgroup", ordinal, spec_id, self.layout.size(element))

    def descriptors(self, ordinals: list[int]) -> None:
        params, table = self.kernel.params, handles.Handles(self.module, self.b)
        pointers = [params[it] for it in ordinals if params[it].type.kind == types.POINTER]
        usages = {param: self.usage(param) for param in pointers}
        check_comparisons(usages, self.ctx)
        # A host may pass one buffer twice, unless a parameter is `noalias`.
        shared = {
            param for param in pointers if "noalias" not in param.attrs and param in self.users
        }
        aliased = len(shared) > 1 and any([usages[param].written for param in shared])
        for binding, ordinal in enumerate(ordinals):
            param, name = params[ordinal], self.name(ordinal)
            if param not in usages:
                table.add(param, name, binding)
                self.describe(handles.description(param.type), ordinal, ARGUMENT_SET, binding)
                continue
            variable = buffers.new_buffer(self.module, name, self.b.line, ARGUMENT_SET, binding)
            buffers.describe_buffer(variable, usages[param])
            if aliased and param in shared:
                decorate(variable, "Aliased")
            self.point(param, variable)
            self.describe("ArgumentStorageBuffer", ordinal, ARGUMENT_SET, binding)
        if table.places:
            table.give_texels()

    def values(self, ordinals: list[int], binding: int) -> None:
        params, block = self.kernel.params, ValueBlock(self.layout)
        addresses = {it for it in ordinals if _passed_type(params[it]) is _ADDRESS}
        for ordinal in ordinals:
            param = params[ordinal]
            ty = _passed_type(param)
            if any([leaf.kind == types.TARGET for leaf in leaf_types(ty)]):
                raise self.refusal(ordinal, "Vulkan has no way to pass that")
            alignment = int(str(param.attrs.get("align", 1))) if copied_type(param) else 1
            block.add(types.I64 if ty is _ADDRESS else ty, alignment)
        structs = [params[ordinal] for ordinal in ordinals if copied_type(params[ordinal])]
        is_indexed = any([self.usage(param).varying for param in structs])
        space = self.space_for(block, bool(addresses), is_indexed)
        members = list(block.members)
        if self.facts and space == spaces.PUSH_CONSTANT:
            for _ in self.facts:
                block.add(types.I32, 1)
        struct = block.type(space != spaces.UNIFORM)
        variable = Variable(self.kernel.name + ".values", struct, space, "internal", self.b.line)
        if self.facts:
            self.read_facts(variable, block.size - 4 * len(self.facts))
        if block.size and space == spaces.PUSH_CONSTANT:
            self.module.variables.append(variable)
        elif block.size:
            buffers.bind(self.module, variable, ARGUMENT_SET, binding)
            if space == spaces.STORAGE_BUFFER:
                decorate(variable, "NonWritable")
        place = [] if space == spaces.PUSH_CONSTANT else [ARGUMENT_SET, binding]
        for ordinal, (offset, ty) in zip(ordinals, members, strict=True):
            name = "ArgumentPointer" if ordinal in addresses else "ArgumentPod"
            size = self.layout.size(ty)
            self.describe(name + spaces.STORAGE_CLASS[space], ordinal, *place, offset, size)
            if params[ordinal] in self.users:
                self.read(params[ordinal], variable, offset, ty)

    def read_facts(self, values: Variable, offset: int) -> None:
        """They follow the values in the push constants, or have those to themselves."""
        if values.type.space != spaces.PUSH_CONSTANT:
            struct = types.struct_type((types.I32,) * len(self.facts))
            name, offset = self.kernel.name + ".facts", 0
            values = Variable(name, struct, spaces.PUSH_CONSTANT, "internal", self.b.line)
            self.module.variables.append(values)
        for (name, ordinal), word in self.facts.items():
            record(self.module, name, self.declaration, ordinal, offset, 4)
            self.read(word, values, offset, types.I32)
            offset += 4

    def space_for(self, block: ValueBlock, has_addresses: bool, is_indexed: bool) -> int:
        """A storage buffer can be indexed in place, but ClspvReflection puts no address in one."""
        room = self.ctx.device.limits.get("maxPushConstantsSize", _PUSH_CONSTANTS)
        if not block.size or block.size <= room - 4 * len(self.facts):
            return spaces.PUSH_CONSTANT
        if block.size >> 31:
            message = f"the arguments of '{self.kernel.name}' take over 2 GiB; pass a buffer"
            raise Reject(message, self.kernel.line)
        if not has_addresses and (is_indexed or block.size > _UNIFORM_RANGE):
            return spaces.STORAGE_BUFFER
        if block.size > _UNIFORM_RANGE:
            raise Reject(
                f"the arguments of '{self.kernel.name}' take {block.size} bytes, and with device "
                f"addresses among them they must fit a uniform buffer of {_UNIFORM_RANGE}",
                self.kernel.line,
            )
        return spaces.UNIFORM

    def read(self, param: Argument, block: Variable, offset: int, ty: Type) -> None:
        b, size, alignment = self.b, self.layout.size(ty), self.layout.alignment(ty)
        if not size:
            own = b.alloca(ty)
            if copied_type(param):
                self.point(param, own)
            else:
                param.forward = b.load(ty, own)
            return
        address = b.gep(types.I8, block, offset)
        if copied_type(param) is None:
            value = b.load(ty, address, alignment)
            if param.type.kind == types.POINTER:
                self.point(param, b.cast(ops.INTTOPTR, value, _ADDRESS))
            else:
                param.forward = value
            return
        # Vulkan lets only a dynamically uniform index into the push constants.
        usage = self.usage(param)
        if usage.written or (usage.varying and block.type.space != spaces.STORAGE_BUFFER):
            own = b.alloca(ty)
            own.name = param.name
            copy = b.make(ops.MEMCPY, types.VOID, [own, address, i32(size)])
            copy.align = alignment
            b.insert(copy)
            address = own
        self.point(param, address)

    def finish(self) -> None:
        kernel = self.kernel
        insts = kernel.blocks[0].insts
        start = next(index for index, inst in enumerate(insts) if inst.op is not ops.ALLOCA)
        insts[start:start] = self.b.block.insts
        update_operands(kernel)
        kernel.params = []
        kernel.value_type = types.function_type(types.VOID, ())


def _passed_type(param: Argument) -> Type:
    return copied_type(param) or (_ADDRESS if param.type.kind == types.POINTER else param.type)
