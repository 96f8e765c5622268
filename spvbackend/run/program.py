"""A module that is compiled for the adapter, and the sizes of its launches."""

from __future__ import annotations

import functools
import numbers
import os
import pathlib
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from spvbackend import api
from spvbackend.diagnostics import suggestion
from spvbackend.reflection.index import Index
from spvbackend.result import Result
from spvbackend.run.adapter import LaunchError, describe, open_device
from spvbackend.run.buffers import Buffer
from spvbackend.run.kernel import Kernel
from spvbackend.run.parameters import Interface, Place

Size = SupportsIndex | Sequence[SupportsIndex]
Extents = tuple[int, ...]

_USUAL: Final = (64, 1, 1)
_INITIALIZER: Final = "spirv.initializer"
_SUBGROUP_SIZE: Final = """
define spir_kernel void @measure(ptr addrspace(1) %size) {
  %lanes = call i32 @llvm.spv.subgroup.size()
  store i32 %lanes, ptr addrspace(1) %size
  ret void
}"""


class Program:
    """A module, compiled for the adapter. Call it, or `program[name]`, to launch a kernel.

    `source` and `settings` are those of `spvbackend.compile`.
    """

    def __init__(self, source: object, **settings: Any) -> None:
        device = open_device()
        for name in ("device_addresses", "global_offset", "stop_after", "run_passes"):
            if settings.get(name):
                raise LaunchError(f"the launcher cannot run what the option '{name}' makes")
        if settings.get("workgroup_size") is not None:
            settings["workgroup_size"] = _extents(settings["workgroup_size"], "workgroup_size", 1)
        described = describe(device.features, device.limits)
        self._settings = {"device": described, "workgroup_size": _USUAL, **settings}
        self._has_size = "workgroup_size" in settings
        self.result = api.compile(source, **self._settings)
        for warning in self.result.warnings:
            warnings.warn(str(warning), stacklevel=2)
        # Each work-group size is another compilation, by which time the source may have changed.
        if isinstance(source, os.PathLike):
            self._settings.setdefault("filename", os.fsdecode(source))
            source = pathlib.Path(source).read_bytes()
        self._source = (
            bytes(source) if isinstance(source, bytes | bytearray | memoryview) else str(source)
        )
        self._default = _extents(self._settings["workgroup_size"], "workgroup_size", 1)
        self._results: dict[Extents, Result] = {self._default: self.result}
        self._kernels: dict[tuple[str, Extents], Kernel] = {}
        self._reflection = reflection = self.result.reflection
        self._entries = {entry.name: entry for entry in reflection.entry_points}
        self._buffers: dict[Place, Buffer] = {}
        for each in reflection.program_buffers:
            data = each.data.ljust(each.size, b"\0")
            self._buffers[each.set, each.binding] = Buffer(np.frombuffer(data, np.uint8))
        if _INITIALIZER in self._entries:
            self[_INITIALIZER](threads=1)

    def __call__(self, /, *arguments: Any, **launch: Any) -> None:
        """Launch the only kernel, with `threads=` invocations or `groups=` work-groups."""
        names = [name for name in self._entries if not name.startswith("spirv.")]
        if len(names) != 1:
            many = (
                f"the kernels {', '.join(names)}; choose one, as in program['{names[-1:][0]}']"
                if names
                else "no kernel"
            )
            raise LaunchError(f"the module has {many}")
        self._launch(names[0], *arguments, **launch)

    def __getitem__(self, name: str) -> Callable[..., None]:
        if name not in self._entries:
            raise LaunchError(
                f"the module has no kernel {name!r}{suggestion(str(name), self._entries)}"
            )
        return functools.partial(self._launch, name)

    def read(self, name: str, dtype: DTypeLike) -> NDArray[Any]:
        """A program-scope variable."""
        buffer, span = self._variable(name)
        return buffer.read()[span].view(dtype)

    def write(self, name: str, array: ArrayLike) -> None:
        """Replace a program-scope variable by the bytes of an array."""
        buffer, span = self._variable(name)
        whole, data = buffer.read(), np.asarray(array).tobytes()
        if len(data) != len(whole[span]):
            raise LaunchError(f"'{name}' has {len(whole[span])} bytes, and the array {len(data)}")
        whole[span] = bytearray(data)
        buffer.write(whole)

    def _variable(self, name: str) -> tuple[Buffer, slice]:
        found = {
            it.name: (self._buffers[each.set, each.binding], slice(it.offset, it.offset + it.size))
            for each in self._reflection.program_buffers
            for it in each.symbols
        }
        if name not in found:
            raise LaunchError(f"the module has no variable '{name}'{suggestion(str(name), found)}")
        return found[name]

    def _kernel(self, name: str, size: Extents) -> Kernel:
        """The kernel at this size, or at its own if it has one."""
        size = size if self._entries[name].workgroup_size == self._default else self._default
        if (name, size) not in self._kernels:
            if size not in self._results:
                settings = {**self._settings, "workgroup_size": size}
                self._results[size] = api.compile(self._source, **settings)
            binary, reflection = self._results[size].binary, self._results[size].reflection
            (entry,) = [each for each in reflection.entry_points if each.name == name]
            if entry.subgroup_size and entry.subgroup_size != subgroup_size():
                lanes = subgroup_size()
                raise LaunchError(
                    f"'{name}' needs subgroups of {entry.subgroup_size}, and the adapter's have "
                    f"{lanes}; if its warps may have that size, give warp_size={lanes}"
                )
            kernel = Kernel(binary, reflection, entry)
            kinds = [each.kind for each in kernel.interface.parameters]
            if "value" in kinds and not entry.arguments:
                kernel.interface.take_members(self._declared(name))
            self._kernels[name, size] = kernel
        return self._kernels[name, size]

    def _declared(self, name: str) -> Interface:
        settings: dict[str, Any] = {**self._settings, "device": None, "triple": self.result.triple}
        result = api.compile(self._source, **settings)
        (entry,) = [each for each in result.reflection.entry_points if each.name == name]
        return Interface(Index(result.binary), result.reflection, entry)

    def _launch(
        self,
        name: str,
        /,
        *arguments: Any,
        threads: Size | None = None,
        groups: Size | None = None,
        workgroup_size: Size | None = None,
        constants: Mapping[str | int, Any] | None = None,
        **named: Any,
    ) -> None:
        total = threads if groups is None else groups
        if total is None or (threads is not None and groups is not None):
            raise LaunchError("give either threads=, the invocations, or groups=, the work-groups")
        counts = _extents(total, "threads" if groups is None else "groups", 0)
        if workgroup_size is not None:
            size = _extents(workgroup_size, "workgroup_size", 1)
        else:
            size = _dividing(counts) if groups is None and not self._has_size else self._default
        kernel = self._kernel(name, size)
        actual = kernel.entry.workgroup_size or size
        if workgroup_size is not None and actual != size:
            raise LaunchError(f"'{name}' has the work-group size {actual}, not {size}")
        if groups is None:
            if any(count % each for count, each in zip(counts, actual, strict=True)):
                raise LaunchError(
                    f"{counts} threads are not whole work-groups of {actual}; "
                    "if the kernel checks its bounds, round up and give groups="
                )
            counts = tuple(count // each for count, each in zip(counts, actual, strict=True))
        elif workgroup_size is None and not self._has_size:
            if self._kernel(name, (1, 1, 1)).entry.workgroup_size != actual:
                raise LaunchError(f"'{name}' has no work-group size, so give workgroup_size=")
        most = open_device().limits["max-compute-workgroups-per-dimension"]
        if max(counts) > most:
            raise LaunchError(
                f"{counts} work-groups of {actual} exceed the adapter's {most} in a dimension"
            )
        values = kernel.specialize(constants or {})
        if kernel.reflection.work_dim_id is not None:
            values[kernel.reflection.work_dim_id] = int(np.size(total))  # type: ignore[arg-type]
        buffers, printf = dict(self._buffers), kernel.reflection.printf_buffer
        place = (printf.set, printf.binding) if printf else None
        if printf and place in kernel.places:
            buffers[place] = Buffer(np.zeros(printf.size, np.uint8))
        kernel.launch(kernel.match(arguments, named), counts, values, buffers)
        if printf and place in kernel.places:
            print(printf.text(buffers[place].read().tobytes()), end="")


def _extents(size: Any, name: str, least: int) -> Extents:
    items = list(size) if isinstance(size, tuple | list | np.ndarray) else [size]
    fit = [isinstance(item, numbers.Integral) and int(item) >= least for item in items]
    if not 1 <= len(items) <= 3 or not all(fit):
        raise LaunchError(f"{name} must be one to three integers from {least} up, not {size!r}")
    return (*map(int, items), 1, 1)[:3]


def _dividing(threads: Extents) -> Extents:
    """A work-group size that divides the threads, with as many invocations as is usual or fewer."""
    size, room = [], _USUAL[0]
    for count in threads:
        size.append(max(each for each in range(1, room + 1) if count % each == 0))
        room //= size[-1]
    return tuple(size)


@functools.cache
def subgroup_size() -> int:
    """The invocations in one of the adapter's subgroups. wgpu does not say, so a kernel asks."""
    size = np.zeros(1, np.uint32)
    Program(_SUBGROUP_SIZE)(size, threads=_USUAL)
    return int(size[0])
