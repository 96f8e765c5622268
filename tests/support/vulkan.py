"""Running shaders on the driver that goes with the device that they were compiled for.

wgpu and webgpu mean wgpu, baseline and its own profile mean SwiftShader, and any other means
lavapipe. The last two run under the validation layer, with only what reflection names enabled.
"""

import contextlib
from pathlib import Path

from descriptors import Descriptor

from spvbackend import Result
from spvbackend.target import parse_triple
from support.oracles import BUILT, VULKAN, prefix
from support.worker import Worker

__all__ = ["LAVAPIPE", "Descriptor", "call", "environment", "run"]

SWIFTSHADER_DRIVER = Path("/usr/lib/chromium/vk_swiftshader_icd.json")


def environment():
    """The variables under which a process finds lavapipe alone, with subgroups of 8."""
    home = prefix("vulkan")
    loader_only = home / "loader"  # the rest of lib/ would shadow the system's libraries
    loader_only.mkdir(exist_ok=True)
    with contextlib.suppress(FileExistsError):
        (loader_only / "libvulkan.so.1").symlink_to(home / "lib" / "libvulkan.so.1")
    return {
        "VK_DRIVER_FILES": str(next((home / "share/vulkan/icd.d").glob("lvp_icd*.json"))),
        "LD_LIBRARY_PATH": str(loader_only),
        "LP_NATIVE_VECTOR_WIDTH": "256",
        "LP_NUM_THREADS": "2",
        "MESA_SHADER_CACHE_DISABLE": "true",
    }


def with_layer():
    home, variables = prefix("layers"), environment()
    return variables | {
        "VK_LAYER_PATH": str(home / "share/vulkan/explicit_layer.d"),
        "LD_LIBRARY_PATH": f"{variables['LD_LIBRARY_PATH']}:{home / 'lib'}",
        "VK_LAYER_DEBUG_ACTION": "VK_DBG_LAYER_ACTION_IGNORE",  # the host listens
        "VK_LAYER_CHECK_SHADERS_CACHING": "false",
    }


def with_swiftshader():
    assert SWIFTSHADER_DRIVER.exists(), "SwiftShader comes with Debian's chromium; run tools/test"
    return with_layer() | {"VK_DRIVER_FILES": str(SWIFTSHADER_DRIVER)}


LAVAPIPE = Worker(with_layer)
SWIFTSHADER = Worker(with_swiftshader)
WGPU = Worker(environment)


def call(binaries, module, function, *args, **more):
    """Call a function of the examples that runs these modules, in a process of its own."""
    results = [BUILT.get(binary) or Result(binary, triple=VULKAN) for binary in binaries]
    reflections, device = [result.reflection for result in results], results[0].device
    if device.name in ("wgpu", "webgpu"):
        return WGPU.call("support.wgpu_host", "call", reflections, module, function, *args, **more)
    needs = (
        parse_triple(results[0].triple).vulkan_version[1],
        tuple(sorted({name for each in reflections for name in each.vulkan_features})),
        tuple(sorted({name for each in reflections for name in each.vulkan_extensions})),
    )
    is_small = device.name == "baseline" or "swiftshader" in device.name
    worker = SWIFTSHADER if is_small else LAVAPIPE
    return worker.call("support.validated_host", "call", needs, module, function, *args, **more)


def run(binary, bindings, groups=(1, 1, 1), **more):
    """`gpu.dispatch` of the examples."""
    return call([binary], "gpu", "dispatch", binary, bindings, groups, **more)
