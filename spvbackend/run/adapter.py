"""The process's wgpu device, and its description for the compiler."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Collection, Iterator, Mapping
from typing import Any, Final

import wgpu

# wgpu's optional features, each with what the compiler must do without if the adapter lacks it.
_FEATURES: Final = {
    "shader-int64": "-shaderInt64",
    "shader-f64": "-shaderFloat64",
    "shader-f16": "-shaderFloat16,-storageBuffer16BitAccess",
    "shader-int64-atomic-all-ops": "-shaderBufferInt64Atomics,-shaderSharedInt64Atomics",
    "shader-float32-atomic": "-shaderBufferFloat32Atomics,-shaderBufferFloat32AtomicAdd",
    "subgroup": "-VK_SUBGROUP_FEATURE_BASIC_BIT",
    "subgroup-barrier": "",
    "memory-decoration-coherent": "",
    "memory-decoration-volatile": "",
    "immediates": "maxPushConstantsSize=0",
}
_LIMITS: Final = {
    "max-compute-invocations-per-workgroup": "maxComputeWorkGroupInvocations",
    "max-compute-workgroup-size-x": "maxComputeWorkGroupSize[0]",
    "max-compute-workgroup-size-y": "maxComputeWorkGroupSize[1]",
    "max-compute-workgroup-size-z": "maxComputeWorkGroupSize[2]",
    "max-compute-workgroup-storage-size": "maxComputeSharedMemorySize",
    "max-immediate-size": "maxPushConstantsSize",
    "max-uniform-buffer-binding-size": "maxUniformBufferRange",
    "max-bind-groups": "maxBoundDescriptorSets",
    "max-storage-buffers-per-shader-stage": "maxPerStageDescriptorStorageBuffers",
    "max-uniform-buffers-per-shader-stage": "maxPerStageDescriptorUniformBuffers",
}


class LaunchError(Exception):
    """There is no adapter, or a launch does not fit its kernel."""


@contextlib.contextmanager
def refusals(kernel: str) -> Iterator[None]:
    try:
        yield
    except wgpu.GPUError as error:
        raise LaunchError(f"wgpu refuses '{kernel}': {error}") from None


@functools.cache
def open_device() -> Any:
    try:
        adapter = wgpu.gpu.request_adapter_sync(power_preference="high-performance")
    except (RuntimeError, ValueError) as error:
        raise LaunchError(
            "wgpu finds no adapter; install a GPU's driver, or a software one such as Mesa's "
            f"lavapipe ({' '.join(str(error).split())})"
        ) from None
    features = [name for name in _FEATURES if name in adapter.features]
    return adapter.request_device_sync(required_features=features)


def describe(features: Collection[str], limits: Mapping[str, int]) -> str:
    """The option `device` for an adapter with these features and limits."""
    words = [f"{name}={limits[key]}" for key, name in _LIMITS.items()]
    words += [word for name, word in _FEATURES.items() if word and name not in features]
    return ",".join(["wgpu", *words])
