"""Launching a kernel that was compiled for Vulkan, as its reflection says."""

import re
from typing import NamedTuple

import numpy as np
from descriptors import Assembled, Descriptor, Same

# OpenCL's channel orders and channel types, for the parts of a VkFormat's name.
ORDERS = {"R": 0x10B0, "RG": 0x10B2, "RGBA": 0x10B5, "BGRA": 0x10B6, "D": 0x10BD}
CHANNELS = "8_SNORM 16_SNORM 8_UNORM 16_UNORM - - - 8_SINT 16_SINT 32_SINT 8_UINT 16_UINT 32_UINT"
CHANNEL_TYPES = {n: 0x10D0 + i for i, n in enumerate(f"{CHANNELS} 16_SFLOAT 32_SFLOAT".split())}


class Local(NamedTuple):
    """The argument for a pointer to local memory."""

    size: int  # in bytes


class SameAs(NamedTuple):
    """The argument for a pointer that is to be the same as an earlier one."""

    ordinal: int


def three(size, fill=1):
    return (*np.atleast_1d(size).tolist(), fill, fill)[:3]


def length(block):
    return sum(len(part) if isinstance(part, bytes) else 8 for part in block)


def sampler(mask):
    """The Vulkan sampler for a value of OpenCL C's `sampler_t`."""
    linear = int(mask & 0x30 == 0x20)
    address = {0: 2, 2: 2, 4: 3, 6: 0, 8: 1}[mask & 0xE]  # none, edge, border, repeat, mirror
    members = {"magFilter": linear, "minFilter": linear, "unnormalizedCoordinates": ~mask & 1}
    return Descriptor("sampler", members | {f"addressMode{axis}": address for axis in "UVW"})


def facts(wanted, given):
    """What a kernel asks of an image or a sampler, by its offset in the push constants."""
    found = {}
    if wanted.channel_order_offset is not None:
        found[wanted.channel_order_offset] = ORDERS[re.sub(r"\d|_.*", "", given.format)]
    if wanted.channel_type_offset is not None:
        found[wanted.channel_type_offset] = CHANNEL_TYPES[re.search(r"\d+_.*", given.format)[0]]
    if wanted.sampler_mask_offset is not None:
        normalized = not given.data.get("unnormalizedCoordinates")
        found[wanted.sampler_mask_offset] = normalized | 0x10 << given.data.get("magFilter", 0)
    return found


def launch(
    binary, reflection, name, arguments, global_size=1, local_size=None, offset=0, symbols=None,
    shared=None, timed=0,
):  # fmt: skip
    """Run a kernel, and return its arguments as they are afterwards.

    An argument is an array for a buffer, a NumPy scalar or bytes for a value, a `Local`, or a
    `Descriptor` for an image or a sampler. `symbols` gives arrays for program-scope variables by
    name, and `shared` for other buffers by (set, binding); both follow the arguments in the result.
    Last comes what was printed, if the module calls printf. With `timed`, the result is the
    seconds of that many more runs.
    """
    import gpu

    kernel = next(entry for entry in reflection.entry_points if entry.name == name)
    local = three(local_size or kernel.workgroup_size or 1)
    assert kernel.workgroup_size in (None, local), f"{name} needs {kernel.workgroup_size}"
    groups = [total // each for total, each in zip(three(global_size), local, strict=True)]
    constants = dict(zip(kernel.workgroup_size_ids or (), local, strict=False))
    constants |= zip(reflection.global_offset_ids or (), three(offset, 0), strict=False)
    if reflection.work_dim_id is not None:
        constants[reflection.work_dim_id] = np.size(global_size)

    bindings = {
        (each.set, each.binding): sampler(each.mask) for each in reflection.literal_samplers
    }
    bindings |= shared or {}
    printf = reflection.printf_buffer
    if printf:
        bindings[printf.set, printf.binding] = np.zeros(printf.size, np.uint8)
    found = {}
    for buffer in reflection.program_buffers:
        place = buffer.set, buffer.binding
        data = bindings[place] = np.zeros(buffer.size, np.uint8)
        data[: len(buffer.data)] = bytearray(buffer.data)
        for symbol in buffer.symbols:
            found[symbol.name] = place, slice(symbol.offset, symbol.offset + symbol.size)
            if (symbols or {}).get(symbol.name) is not None:
                data[found[symbol.name][1]] = bytearray(symbols[symbol.name].tobytes())

    blocks, places = {}, {}  # a block of values is a list of bytes, and of buffers for addresses
    asked = {}
    for ordinal, (wanted, given) in enumerate(zip(kernel.arguments, arguments, strict=True)):
        if wanted.kind == "local":
            constants[wanted.specialization_id] = -(-given.size // wanted.element_size)
            continue
        asked |= facts(wanted, given)
        if wanted.sampler_mask_offset is not None:  # the kernel normalizes its coordinates
            given = given._replace(data=given.data | {"unnormalizedCoordinates": 0})
        if wanted.kind != "value":
            place = (wanted.set, wanted.binding) if wanted.offset is None else (2, ordinal)
            same = isinstance(given, SameAs)
            bindings[place] = Same(places[given.ordinal]) if same else given
            places[ordinal] = place
        if wanted.offset is not None:
            block = blocks.setdefault((wanted.passed_in, wanted.set, wanted.binding), [])
            block.append(bytes(wanted.offset - length(block)))
            if wanted.kind == "value":
                data = given if isinstance(given, bytes) else given.tobytes()
                block.append(data.ljust(wanted.size, b"\0")[: wanted.size])
            else:
                block.append(place)
    push = blocks.pop(("push_constant", None, None), [])
    for at, word in sorted(asked.items()):
        push += [bytes(at - length(push)), word.to_bytes(4, "little")]
    for (kind, *place), block in blocks.items():
        bindings[tuple(place)] = Assembled(kind, block)

    words = {key: int(value).to_bytes(4, "little") for key, value in constants.items()}
    after = gpu.dispatch(binary, bindings, groups, name, push, words, timed)
    if timed:
        return after
    results = [after[places[n]] if n in places else given for n, given in enumerate(arguments)]
    for symbol, given in (symbols or {}).items():
        data = after[found[symbol][0]][found[symbol][1]]
        results.append(data if given is None else data.view(given.dtype))
    results += [after[place] for place in shared or {}]
    if printf:
        results.append(printf.text(after[printf.set, printf.binding].tobytes()))
    return results
