"""Running compute shaders on lavapipe."""

import contextlib

from descriptors import Descriptor

from support.oracles import prefix
from support.worker import Worker

__all__ = ["LAVAPIPE", "Descriptor", "environment", "run"]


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


LAVAPIPE = Worker(environment)


def run(binary, bindings, groups=(1, 1, 1), **more):
    """`gpu.dispatch` of the examples, in a process of its own."""
    return LAVAPIPE.call("gpu", "dispatch", binary, bindings, groups, **more)
