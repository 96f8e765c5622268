"""Formatting what the `printf` of a kernel on Vulkan left in its buffer."""

import io
import re

import numpy as np

CONVERSION = re.compile(r"%([-+ #0-9.]*)(?:v(\d+))?(hh|hl|h|ll|l)?(.)")
SIZES = {"hh": 1, "h": 2, "hl": 4, "l": 8, "ll": 8}


def printed(buffer, data):
    """The text, for `reflection.printf_buffer` and the buffer's bytes after a launch."""
    strings = {each.id: each for each in buffer.strings}
    stream = io.BytesIO(data[4 : 4 + 4 * int.from_bytes(data[:4], "little")])
    text = ""
    while number := stream.read(4):
        entry = strings[int.from_bytes(number, "little")]
        arguments = [stream.read(size) for size in entry.argument_sizes]
        if tuple(map(len, arguments)) == entry.argument_sizes:  # or else the buffer was full
            text += formatted(entry.text, arguments, strings)
    return text


def formatted(template, arguments, strings):
    def convert(match):
        layout, lanes, length, letter = match.groups()
        if letter == "%":
            return "%"
        raw = arguments.pop(0)
        kind = "f" if letter in "aAeEfFgG" else "i" if letter in "di" else "u"
        size = SIZES[length] if length and (lanes or kind != "f") else len(raw)
        values = np.frombuffer(raw, f"{kind}{size}", int(lanes or 1)).tolist()
        if letter in "saA":
            letter, values = "s", [strings[it].text if kind == "u" else it.hex() for it in values]
        spelt = "%#x" if letter == "p" else f"%{layout}{letter}"
        return ",".join(spelt % value for value in values)

    return CONVERSION.sub(convert, template)
