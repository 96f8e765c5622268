"""Just enough of a Vulkan host to run one compute shader on NumPy arrays.

It takes the first device, with every feature that it knows of, and needs the `vulkan` package.
"""

import contextlib
import functools
import itertools
import time

import numpy as np
import vulkan as vk
from descriptors import Assembled, Descriptor, Same
from vulkan import ffi

VULKAN_1_3 = 1 << 22 | 3 << 12
GENERAL = vk.VK_IMAGE_LAYOUT_GENERAL
COMPUTE = vk.VK_SHADER_STAGE_COMPUTE_BIT
MAPPABLE = vk.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | vk.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT
ANY_BUFFER_USE = 0x2003F  # transfers, uniform and storage (texel or not), device address
ALLOCATE_DEVICE_ADDRESS = 2
# Feature structures go by their sType, as some are newer than the Python binding.
CORE_FEATURES = (49, 51, 53)  # Vulkan 1.1 to 1.3
EXTENSION_FEATURES = {
    "VK_EXT_shader_atomic_float": 1000260000,
    "VK_EXT_shader_atomic_float2": 1000273000,
    "VK_EXT_shader_image_atomic_int64": 1000234000,
    "VK_KHR_compute_shader_derivatives": 1000201000,
    "VK_KHR_cooperative_matrix": 1000506000,
    "VK_KHR_shader_float_controls2": 1000528000,
    "VK_KHR_shader_maximal_reconvergence": 1000434000,
    "VK_KHR_shader_quad_control": 1000235000,
    "VK_KHR_shader_subgroup_rotate": 1000416000,
}


@functools.cache
def open_device():
    """The physical device, and a logical one with a queue of its first family."""
    application = vk.VkApplicationInfo(apiVersion=VULKAN_1_3)
    instance = vk.vkCreateInstance(vk.VkInstanceCreateInfo(pApplicationInfo=application), None)
    physical = vk.vkEnumeratePhysicalDevices(instance)[0]
    offered = {e.extensionName for e in vk.vkEnumerateDeviceExtensionProperties(physical, None)}
    extensions = [name for name in EXTENSION_FEATURES if name in offered]
    kinds = [vk.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, *CORE_FEATURES]
    kinds += [EXTENSION_FEATURES[name] for name in extensions]
    chain = [ffi.new("uint64_t[64]", [kind]) for kind in kinds]  # sType, pNext, then the flags
    for link, following in itertools.pairwise(chain):
        link[1] = int(ffi.cast("uintptr_t", following))
    vk.lib.vkGetPhysicalDeviceFeatures2(physical, ffi.cast("void *", chain[0]))
    queue = vk.VkDeviceQueueCreateInfo(queueFamilyIndex=0, pQueuePriorities=[1.0])
    info = vk.VkDeviceCreateInfo(
        pNext=chain[0], pQueueCreateInfos=[queue], ppEnabledExtensionNames=extensions
    )
    return physical, vk.vkCreateDevice(physical, info, None)


class Scope(contextlib.ExitStack):
    """Makes Vulkan objects, and destroys them on exit."""

    def __init__(self):
        super().__init__()
        self.physical, self.device = open_device()

    def create(self, kind, **members):
        """`create("Buffer", size=4)` calls vkCreateBuffer with that VkBufferCreateInfo."""
        info = getattr(vk, f"Vk{kind}CreateInfo")(**members)
        handle = getattr(vk, f"vkCreate{kind}")(self.device, info, None)
        self.callback(getattr(vk, f"vkDestroy{kind}"), self.device, handle, None)
        return handle

    def allocate(self, needs, properties=0):
        offered = vk.vkGetPhysicalDeviceMemoryProperties(self.physical)
        index = next(
            i
            for i in range(offered.memoryTypeCount)
            if needs.memoryTypeBits >> i & 1
            and offered.memoryTypes[i].propertyFlags & properties == properties
        )
        flags = vk.VkMemoryAllocateFlagsInfo(flags=ALLOCATE_DEVICE_ADDRESS)
        info = vk.VkMemoryAllocateInfo(
            pNext=flags, allocationSize=needs.size, memoryTypeIndex=index
        )
        memory = vk.vkAllocateMemory(self.device, info, None)
        self.callback(vk.vkFreeMemory, self.device, memory, None)
        return memory

    @contextlib.contextmanager
    def commands(self):
        """A command buffer, which is run to its end on exit."""
        pool = self.create("CommandPool", queueFamilyIndex=0)
        info = vk.VkCommandBufferAllocateInfo(commandPool=pool, commandBufferCount=1)
        commands = vk.vkAllocateCommandBuffers(self.device, info)[0]
        vk.vkBeginCommandBuffer(commands, vk.VkCommandBufferBeginInfo())
        yield commands
        barrier(commands)
        vk.vkEndCommandBuffer(commands)
        queue = vk.vkGetDeviceQueue(self.device, 0, 0)
        vk.vkQueueSubmit(queue, 1, [vk.VkSubmitInfo(pCommandBuffers=[commands])], vk.VK_NULL_HANDLE)
        vk.vkQueueWaitIdle(queue)


def barrier(commands, images=()):
    """Order everything before against everything after."""
    stages = vk.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT
    access = vk.VK_ACCESS_MEMORY_READ_BIT | vk.VK_ACCESS_MEMORY_WRITE_BIT
    memory = [vk.VkMemoryBarrier(srcAccessMask=access, dstAccessMask=access)]
    after = stages | vk.VK_PIPELINE_STAGE_HOST_BIT
    vk.vkCmdPipelineBarrier(
        commands, stages, after, 0, 1, memory, 0, None, len(images), list(images) or None
    )


class Resource:
    """What one descriptor points to. An image is copied from and to a mapped buffer."""

    def __init__(self, scope, given, image_usage=0):
        given = given if isinstance(given, Descriptor) else Descriptor("storage_buffer", given)
        self.scope, self.data, self.image = scope, given.data, None
        self.type = getattr(vk, "VK_DESCRIPTOR_TYPE_" + given.kind.upper())
        if given.kind == "sampler":
            sampler = scope.create("Sampler", **given.data)
            self.write = {"pImageInfo": [vk.VkDescriptorImageInfo(sampler=sampler)]}
            return
        raw = b"".join(level.tobytes() for level in (self.data, *given.mips))
        size = max(-(-len(raw) // 4) * 4, 4)
        self.buffer = scope.create("Buffer", size=size, usage=ANY_BUFFER_USE)
        memory = scope.allocate(
            vk.vkGetBufferMemoryRequirements(scope.device, self.buffer), MAPPABLE
        )
        vk.vkBindBufferMemory(scope.device, self.buffer, memory, 0)
        self.mapped = vk.vkMapMemory(scope.device, memory, 0, size, 0)
        self.mapped[:size] = raw.ljust(size, b"\0")
        texels = given.format and getattr(vk, "VK_FORMAT_" + given.format)
        if given.kind.endswith("_image"):
            usage = getattr(vk, f"VK_IMAGE_USAGE_{given.kind.removesuffix('_image').upper()}_BIT")
            self.view = self.create_image(given, texels, usage | image_usage)
            info = vk.VkDescriptorImageInfo(imageView=self.view, imageLayout=GENERAL)
            self.write = {"pImageInfo": [info]}
        elif texels:
            view = scope.create("BufferView", buffer=self.buffer, format=texels, range=size)
            self.write = {"pTexelBufferView": [view]}
        else:
            self.write = {"pBufferInfo": [vk.VkDescriptorBufferInfo(self.buffer, 0, size)]}

    def create_image(self, given, texels, usage):
        scope, view = self.scope, given.view
        is_depth = given.format[0] == "D"
        aspect = vk.VK_IMAGE_ASPECT_DEPTH_BIT if is_depth else vk.VK_IMAGE_ASPECT_COLOR_BIT
        self.regions, offset = [], 0
        for level, data in enumerate((given.data, *given.mips)):
            slices, height, width = (1, *data.shape[:2]) if view == "2D" else data.shape[:3]
            depth, layers = (slices, 1) if view == "3D" else (1, slices)
            place = {"imageSubresource": (aspect, level, 0, layers), "bufferOffset": offset}
            self.regions.append(vk.VkBufferImageCopy(imageExtent=(width, height, depth), **place))
            offset += data.nbytes
        usage |= vk.VK_IMAGE_USAGE_TRANSFER_SRC_BIT | vk.VK_IMAGE_USAGE_TRANSFER_DST_BIT
        is_cube = view.startswith("CUBE")
        self.image = scope.create(
            "Image", flags=vk.VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT * is_cube, format=texels,
            imageType=getattr(vk, "VK_IMAGE_TYPE_" + ("2D" if is_cube else view[:2])),
            extent=self.regions[0].imageExtent, mipLevels=len(self.regions), arrayLayers=layers,
            samples=1, usage=usage,
        )  # fmt: skip
        memory = scope.allocate(vk.vkGetImageMemoryRequirements(scope.device, self.image))
        vk.vkBindImageMemory(scope.device, self.image, memory, 0)
        whole = (aspect, 0, len(self.regions), 0, layers)
        with scope.commands() as commands:
            ready = vk.VkImageMemoryBarrier(
                newLayout=GENERAL, image=self.image, subresourceRange=whole
            )
            barrier(commands, [ready])
            for region in self.regions:
                vk.vkCmdCopyBufferToImage(commands, self.buffer, self.image, GENERAL, 1, [region])
        return scope.create(
            "ImageView", image=self.image, viewType=getattr(vk, "VK_IMAGE_VIEW_TYPE_" + view),
            format=texels, subresourceRange=whole,
        )  # fmt: skip

    def address(self):
        info = vk.VkBufferDeviceAddressInfo(buffer=self.buffer)
        return int(vk.lib.vkGetBufferDeviceAddress(self.scope.device, ffi.addressof(info)))

    def read(self):
        if isinstance(self.data, dict):
            return self.data
        if self.image:
            with self.scope.commands() as commands:
                vk.vkCmdCopyImageToBuffer(
                    commands, self.image, GENERAL, self.buffer, 1, self.regions[:1]
                )
        raw = bytearray(self.mapped[: self.data.nbytes])
        return np.frombuffer(raw, self.data.dtype).reshape(self.data.shape)


def bind(scope, slots, stages=COMPUTE):
    """A pipeline layout and its descriptor sets, for a list of resources at each (set, binding)."""
    layouts, sets = [], []
    for number in range(max((number for number, _ in slots), default=-1) + 1):
        own = {binding: slot for (at, binding), slot in slots.items() if at == number}
        rows = [
            vk.VkDescriptorSetLayoutBinding(b, s[0].type, len(s), stages) for b, s in own.items()
        ]
        layouts.append(scope.create("DescriptorSetLayout", pBindings=rows or None))
        sizes = [vk.VkDescriptorPoolSize(slot[0].type, len(slot)) for slot in own.values()]
        pool = scope.create("DescriptorPool", maxSets=1, pPoolSizes=sizes or None)
        info = vk.VkDescriptorSetAllocateInfo(descriptorPool=pool, pSetLayouts=layouts[-1:])
        sets.append(vk.vkAllocateDescriptorSets(scope.device, info)[0])
        for binding, slot in own.items():
            for element, resource in enumerate(slot):
                write = vk.VkWriteDescriptorSet(
                    dstSet=sets[-1], dstBinding=binding, dstArrayElement=element,
                    descriptorCount=1, descriptorType=resource.type, **resource.write,
                )  # fmt: skip
                vk.vkUpdateDescriptorSets(scope.device, 1, [write], 0, None)
    pushed = [vk.VkPushConstantRange(stages, 0, 128)]
    layout = scope.create("PipelineLayout", pSetLayouts=layouts or None, pPushConstantRanges=pushed)
    return layout, sets


def create_pipeline(scope, layout, binary, entry, constants):
    entries, data = [], b""
    for identifier, value in constants.items():
        entries.append(vk.VkSpecializationMapEntry(identifier, len(data), len(value)))
        data += value
    specialization = vk.VkSpecializationInfo(
        pMapEntries=entries or None, dataSize=len(data), pData=ffi.from_buffer(data)
    )
    module = scope.create("ShaderModule", codeSize=len(binary), pCode=binary)
    stage = vk.VkPipelineShaderStageCreateInfo(
        stage=COMPUTE, module=module, pName=entry, pSpecializationInfo=specialization
    )
    info = vk.VkComputePipelineCreateInfo(stage=stage, layout=layout)
    pipeline = vk.vkCreateComputePipelines(scope.device, vk.VK_NULL_HANDLE, 1, [info], None)[0]
    scope.callback(vk.vkDestroyPipeline, scope.device, pipeline, None)
    return pipeline


def assemble(parts, slots):
    return b"".join(
        part if isinstance(part, bytes) else slots[part][0].address().to_bytes(8, "little")
        for part in parts
    )


def dispatch(binary, bindings, groups=(1, 1, 1), entry="main", push=b"", constants=None, timed=0):
    """Run a compute shader, and return `bindings` with each array as it is afterwards.

    A key of `bindings` is a binding of set 0, or (set, binding). A value is an array (a storage
    buffer), a `Descriptor`, a list of either, a `Same` or an `Assembled`. `push` is the push
    constants' bytes, or a list of bytes and of keys, each of which stands for its buffer's device
    address. `constants` gives the bytes of specialization constants by id. With `timed`, the shader
    runs that many more times, and the result is the seconds of each run.
    """
    with Scope() as scope:
        slots = {}
        for key, given in bindings.items():
            if isinstance(given, Assembled):
                given = Descriptor(
                    given.kind, np.frombuffer(assemble(given.parts, slots), np.uint8)
                )
            items = given if isinstance(given, list) else [given]
            slots[key] = (
                slots[given.key]
                if isinstance(given, Same)
                else [Resource(scope, item) for item in items]
            )
        layout, sets = bind(scope, {k if isinstance(k, tuple) else (0, k): slots[k] for k in slots})
        pipeline = create_pipeline(scope, layout, binary, entry, constants or {})
        pushed = assemble(push if isinstance(push, list) else [push], slots).ljust(128, b"\0")
        seconds = []
        for _ in range(1 + timed):
            start = time.perf_counter()
            with scope.commands() as commands:
                point = vk.VK_PIPELINE_BIND_POINT_COMPUTE
                vk.vkCmdBindPipeline(commands, point, pipeline)
                if sets:
                    vk.vkCmdBindDescriptorSets(commands, point, layout, 0, len(sets), sets, 0, None)
                vk.vkCmdPushConstants(commands, layout, COMPUTE, 0, 128, ffi.from_buffer(pushed))
                vk.vkCmdDispatch(commands, *groups)
            seconds.append(time.perf_counter() - start)
        if timed:
            return seconds[1:]
        after = {key: [resource.read() for resource in slot] for key, slot in slots.items()}
        return {k: after[k] if isinstance(bindings[k], list) else after[k][0] for k in after}
