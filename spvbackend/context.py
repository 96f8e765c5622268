"""What every pass is given beside the IR."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir.values import Module
from spvbackend.light_typing import Final
from spvbackend.options import Options, maths_mode, three_extents, words
from spvbackend.target import Device, Target

_MEMORY_MODEL: Final = "spvbackend.VulkanMemoryModel"


class Context:
    """The module, the target, the device and the options of one compilation, and its messages.

    No pass can change an option. What a pass learns it writes in the module, so the pipeline can
    start again from the IR that any pass prints. `extensions` are the optional SPIR-V extensions
    that may be used. `notes` are (severity, line, column, message).
    """

    __slots__ = (
        "_asks_for_memory_model", "debug_info", "device", "device_addresses", "doubles_as_floats",
        "extensions", "global_offset", "imported_intrinsics", "in_member_indices", "maths",
        "module", "notes", "opt_level", "pass_name", "remarks", "strict", "target", "warp_size",
        "workgroup_size",
    )  # fmt: skip

    def __init__(
        self,
        module: Module,
        target: Target,
        device: Device,
        extensions: frozenset[str],
        options: Options,
    ) -> None:
        self.module: Final = module
        self.target: Final = target
        self.device: Final = device
        self.extensions: Final = extensions
        self.strict: Final = bool(options.strict)
        self.opt_level: Final = int(options.opt_level)
        size = options.workgroup_size  # for the entry points that name none
        self.workgroup_size: Final[tuple[int, ...]] = () if size is None else three_extents(size)
        self.maths: Final = maths_mode(options.maths)
        self.warp_size: Final = options.warp_size or 0
        self.global_offset: Final = bool(options.global_offset)
        self.device_addresses: Final = bool(options.device_addresses)
        self.doubles_as_floats: Final = bool(options.doubles_as_floats)
        self.in_member_indices: Final = bool(options.in_member_indices)
        self.debug_info: Final = bool(options.debug_info)
        self.imported_intrinsics: Final = tuple(words(options.allow_unknown_intrinsics))
        self._asks_for_memory_model: Final = bool(options.vulkan_memory_model)
        self.remarks = False  # whether the current pass's remarks are wanted
        self.pass_name = ""
        self.notes: list[tuple[str, int, int, str]] = []

    @property
    def vulkan_memory_model(self) -> bool:
        return self._asks_for_memory_model or _MEMORY_MODEL in self.module.metadata

    def require_vulkan_memory_model(self, what: str) -> None:
        """Note in the module that `what` cannot do without it."""
        if not self.target.vulkan:
            raise Reject(f"{what} is only for Vulkan")
        self.module.metadata[_MEMORY_MODEL] = []

    def device_has(self, capability: str) -> bool:
        return self.device.has(capability)

    def error(self, message: str, line: int, column: int = 0) -> None:
        """Refuse the input once the pass ends, so that it can go on to find more."""
        self.notes.append(("error", line, column, message))

    def warn(self, message: str, line: int) -> None:
        self.notes.append(("warning", line, 0, message))

    def remark(self, message: str, line: int) -> None:
        """Say why a slower general form was used."""
        if self.remarks:
            self.notes.append(("remark", line, 0, f"{message} [{self.pass_name}]"))
