"""Arrays in the device's memory."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from spvbackend.run.adapter import LaunchError, open_device


class Buffer:
    """A copy of an array, which stays on the device between launches."""

    def __init__(self, array: ArrayLike, dtype: DTypeLike | None = None) -> None:
        data, device = np.asarray(array, dtype), open_device()
        if data.dtype.hasobject:
            raise LaunchError("a buffer holds numbers, not Python objects")
        most = device.limits["max-storage-buffer-binding-size"]
        if data.nbytes > most:
            raise LaunchError(f"an array has {data.nbytes} bytes, and the adapter binds {most}")
        self.shape, self.dtype, self.nbytes = data.shape, data.dtype, data.nbytes
        size = max(data.nbytes + -data.nbytes % 16, 16)  # wgpu rounds a block up to its alignment
        self.handle = device.create_buffer(size=size, usage="STORAGE|UNIFORM|COPY_SRC|COPY_DST")
        self.write(data)

    def write(self, array: ArrayLike) -> None:
        """Replace the contents, after the launches so far."""
        data = np.asarray(array, self.dtype)
        if data.shape != self.shape:
            raise LaunchError(f"the buffer has the shape {self.shape}, and the array {data.shape}")
        raw = data.tobytes().ljust(self.handle.size, b"\0")
        open_device().queue.write_buffer(self.handle, 0, raw)

    def read(self) -> NDArray[Any]:
        """A new array of the contents, after the launches so far."""
        raw = open_device().queue.read_buffer(self.handle)
        return np.frombuffer(raw[: self.nbytes], self.dtype).reshape(self.shape).copy()

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a Buffer is on the device, and can only be copied from there")
        return np.asarray(self.read(), dtype)

    def __repr__(self) -> str:
        return f"<spvbackend.run.Buffer: {self.dtype} {self.shape}>"
