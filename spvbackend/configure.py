"""From the options and the module's own settings to the target, the device and the layout."""

from __future__ import annotations

import re

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.dialects.vendors.detect import note_triple, vendor
from spvbackend.ir.entry_points import is_kernel
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.values import Module
from spvbackend.options import (
    NON_SEMANTIC,
    Options,
    device_capabilities,
    enabled_extensions,
    words,
)
from spvbackend.target import ANY_DEVICE, Device, Target, parse_triple


def may_write_debug_info(text: str, options: Options) -> bool:
    """Whether the parser must keep the debug records."""
    return options.debug_info or (
        "!llvm.dbg.cu" in text and NON_SEMANTIC in enabled_extensions(options.extensions)
    )


def configure(module: Module, text: str, options: Options) -> Context:
    """The context of a parsed module, whose triple and data layout are set here."""
    if options.opt_level not in (0, 1, 2, 3):
        raise Reject(f"the optimization level is {options.opt_level!r}, and must be 0 to 3")
    if options.warp_size not in (None, 1, 2, 4, 8, 16, 32, 64):
        raise Reject(f"the warp size is {options.warp_size!r}, and must be a power of two up to 64")
    device = _device(options)
    target = _target(module, text, options, device)
    extensions = enabled_extensions(options.extensions, target.vulkan)
    if device.spirv_extensions is not None:
        every = enabled_extensions(["all", *words(options.extensions)], True)
        extensions = every & device.spirv_extensions
    # As in LLVM, the extension asks for debug information in a shader, and -g allows the extension.
    keeps_records = may_write_debug_info(text, options)
    is_wanted = options.debug_info or (
        keeps_records and target.vulkan and NON_SEMANTIC in extensions
    )
    has_any = bool(module.metadata.get("llvm.dbg.cu")) and not module.only_tracks_locations()
    is_taken = not target.vulkan or device.takes_non_semantic(target)
    debug_info = keeps_records and is_wanted and has_any and is_taken
    if debug_info and target.vulkan:
        extensions |= {NON_SEMANTIC}
    if keeps_records and not debug_info:
        from spvbackend.ir.debug_records import drop_records

        drop_records(module)
    level = max(options.opt_level, 1) if words(options.run_passes) else options.opt_level
    chosen = options._replace(debug_info=debug_info, opt_level=level)
    ctx = Context(module, target, device, extensions, chosen)
    if options.debug_info and not is_taken:
        ctx.warn(f"the device '{device.name}' takes no debug information but line numbers", 0)
    elif options.debug_info and not debug_info:
        ctx.warn("the input has no debug information to write; give its frontend -g too", 0)
    return ctx


def _target(module: Module, text: str, options: Options, device: Device) -> Target:
    own = module.triple
    note_triple(module)
    module.triple = options.triple or module.triple
    if options.arch:
        module.triple = f"{options.arch}-{module.triple.partition('-')[2] or 'unknown-unknown'}"
    if not module.triple and device.vulkan_version is None:
        raise Reject("the module has no target triple; give one, as in -mtriple=spirv1.6-vulkan1.3")
    key = "" if options.triple or options.arch else "triple"
    try:
        if device.vulkan_version is not None:
            from spvbackend.devices.option import fit_triple

            module.triple = fit_triple(module.triple, device, is_own=bool(key))
        target = parse_triple(module.triple)
        key = "datalayout"
        if target.vulkan and (vendor(module) or any([is_kernel(fn) for fn in module.functions])):
            target = target._replace(pointer_bits=_kernel_pointer_bits(module, target, own))
        module.layout = DataLayout(module.layout_text or target.default_layout, target.pointer_bits)
    except Reject as error:
        found = re.search(rf"target\s+{key}\s*=", text) if key else None
        error.line = text.count("\n", 0, found.start()) + 1 if found else 0
        raise
    return target


def _kernel_pointer_bits(module: Module, target: Target, own_triple: str) -> int:
    """The host lays a kernel's data out as the frontend did, whatever Vulkan triple is given."""
    if not module.layout_text and re.match(r"(spir|nvptx|spirv32[v.\d]*)(-|$)", own_triple):
        module.layout_text = target.default_layout + "-p:32:32"
    if module.layout_text:
        return 32 if re.search(r"(^|-)p0?:32(:|$)", module.layout_text) else 64
    return target.pointer_bits


def _device(options: Options) -> Device:
    """With both options, the module keeps to the capabilities that both allow."""
    device = ANY_DEVICE
    if options.device is not None:
        from spvbackend.devices.option import find_device

        device = find_device(options.device)
    if options.capabilities is not None:
        listed = device_capabilities(options.capabilities)
        device = device._replace(capabilities=frozenset(filter(device.has, listed)))
    return device
