"""What every pass is given beside the IR."""

from __future__ import annotations

from spvbackend.ir.values import Module
from spvbackend.target import ANY_DEVICE, Target


class Context:
    """The module, the target and the options of one compilation, and what it has had to say.

    `extensions` are the optional SPIR-V extensions that may be used. `notes` are
    (severity, line, column, message).
    """

    __slots__ = (
        "debug_info", "device", "device_addresses", "extensions", "global_offset",
        "imported_intrinsics", "in_member_indices", "module", "notes", "opt_level", "pass_name",
        "remarks", "strict", "target", "vulkan_memory_model", "workgroup_size",
    )  # fmt: skip

    def __init__(self, module: Module, target: Target) -> None:
        self.module = module
        self.target = target
        self.extensions: frozenset[str] = frozenset()
        self.device = ANY_DEVICE
        self.strict = True
        self.opt_level = 1
        self.vulkan_memory_model = False
        self.workgroup_size: tuple[int, ...] = ()  # for the entry points that name none
        self.global_offset = False
        self.device_addresses = False
        self.in_member_indices = False
        self.debug_info = False
        self.imported_intrinsics: tuple[str, ...] = ()  # the prefixes of unknown ones
        self.remarks = False  # whether the current pass's remarks are wanted
        self.pass_name = ""
        self.notes: list[tuple[str, int, int, str]] = []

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
