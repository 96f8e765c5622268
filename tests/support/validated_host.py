"""In a worker: the examples' Vulkan host, under the Khronos validation layer.

The device has only the features and extensions that it is asked for. What the layer has against
the device, a shader or a pipeline is a failure. The host's other calls are not under test.
"""

import functools
import importlib
import itertools

import gpu
import vulkan as vk
from generators.vulkan_features import registry
from vulkan import ffi

WATCHED = ("vkCreateDevice", "vkCreateShaderModule", "vkCreateCompute", "vkCreateGraphics")
complaints = []


def note(severity, kind, data, user):
    message = ffi.string(data.pMessage).decode()
    if message.startswith(WATCHED):
        complaints.append(message)
    return vk.VK_FALSE


LISTENER = vk.VkDebugUtilsMessengerCreateInfoEXT(
    messageSeverity=vk.VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
    messageType=vk.VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
    pfnUserCallback=note,
)


@functools.cache
def physical_device(minor):
    info = vk.VkInstanceCreateInfo(
        pApplicationInfo=vk.VkApplicationInfo(apiVersion=1 << 22 | minor << 12),
        ppEnabledLayerNames=["VK_LAYER_KHRONOS_validation"],
        ppEnabledExtensionNames=["VK_EXT_debug_utils"],
    )
    instance = vk.vkCreateInstance(info, None)
    vk.vkGetInstanceProcAddr(instance, "vkCreateDebugUtilsMessengerEXT")(instance, LISTENER, None)
    return vk.vkEnumeratePhysicalDevices(instance)[0]


def feature_chain(minor, features, extensions):
    """A version's own structure comes first, as it may not stand beside those that it replaces."""
    present = {*extensions, *[f"VK_VERSION_1_{each}" for each in range(minor + 1)]}
    usable = {
        name: structure
        for name, structure in registry().structures.items()
        if not present.isdisjoint(structure.sources)
    }
    order = sorted(usable, key=lambda name: not name.startswith("VkPhysicalDeviceVulkan1"))
    links = {}
    for feature in features:
        structure = next(usable[name] for name in order if feature in usable[name].features)
        link = links.setdefault(structure.type, ffi.new("uint64_t[64]", [structure.type]))
        ffi.cast("uint32_t *", link + 2)[structure.features.index(feature)] = 1
    for link, following in itertools.pairwise(links.values()):
        link[1] = int(ffi.cast("uintptr_t", following))
    return list(links.values())


@functools.cache
def device_with(minor, features, extensions):
    physical, chain = physical_device(minor), feature_chain(minor, features, extensions)
    queue = vk.VkDeviceQueueCreateInfo(queueFamilyIndex=0, pQueuePriorities=[1.0])
    info = vk.VkDeviceCreateInfo(
        pNext=chain[0] if chain else None,
        pQueueCreateInfos=[queue],
        ppEnabledExtensionNames=extensions or None,
    )
    return physical, vk.vkCreateDevice(physical, info, None)


def address(resource):
    """As `Resource.address`, but before Vulkan 1.2 the function is the extension's."""
    device, info = resource.scope.device, vk.VkBufferDeviceAddressInfo(buffer=resource.buffer)
    names = (b"vkGetBufferDeviceAddressKHR", b"vkGetBufferDeviceAddress")
    found = next(filter(None, [vk.lib.vkGetDeviceProcAddr(device, name) for name in names]))
    return int(ffi.cast("PFN_vkGetBufferDeviceAddress", found)(device, ffi.addressof(info)))


gpu.Resource.address = address


def call(needs, module, function, *args, **keywords):
    """`needs` are the minor version of Vulkan, the features and the extensions."""
    every_feature, gpu.open_device = gpu.open_device, lambda: device_with(*needs)
    complaints.clear()
    try:
        return getattr(importlib.import_module(module), function)(*args, **keywords)
    finally:
        gpu.open_device = every_feature
        assert not complaints, "\n".join(complaints)
