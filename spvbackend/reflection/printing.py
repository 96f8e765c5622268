"""Formatting what the `printf` of a kernel on Vulkan left in its buffer."""

from __future__ import annotations

import io
import re
import struct
from typing import Final

from spvbackend.reflection.records import PrintfBuffer, PrintfString

_CONVERSION: Final = re.compile(r"%([-+ #0-9.]*)(?:v([1-9]\d*))?(hh|hl|h|ll|l)?(.)")
_SIZES: Final = {"hh": 1, "h": 2, "hl": 4, "l": 8, "ll": 8}
_CODES: Final = {
    "i1": "b", "i2": "h", "i4": "i", "i8": "q", "u1": "B", "u2": "H", "u4": "I", "u8": "Q",
    "f2": "e", "f4": "f", "f8": "d",
}  # fmt: skip


def printed(buffer: PrintfBuffer, data: bytes) -> str:
    strings = {each.id: each for each in buffer.strings}
    stream = io.BytesIO(data[4 : 4 + 4 * int.from_bytes(data[:4], "little")])
    text = ""
    while number := stream.read(4):
        entry = strings[int.from_bytes(number, "little")]
        arguments = [stream.read(size) for size in entry.argument_sizes]
        if tuple(map(len, arguments)) == entry.argument_sizes:  # or else the buffer was full
            text += _formatted(entry.text, arguments, strings)
    return text


def _formatted(template: str, arguments: list[bytes], strings: dict[int, PrintfString]) -> str:
    def convert(match: re.Match[str]) -> str:
        layout, lanes, length, letter = match.groups()
        if letter == "%":
            return "%"
        raw = arguments.pop(0)
        if letter not in "diouxXcspaAeEfFgG":
            return match[0]
        kind = "f" if letter in "aAeEfFgG" else "i" if letter in "di" else "u"
        count = int(lanes or 1)
        size = _SIZES[length] if length and (lanes or kind != "f") else len(raw) // count
        if kind + str(size) not in _CODES or size * count > len(raw):
            return match[0]  # the conversion does not fit its argument
        values = list(struct.unpack_from(f"<{count}{_CODES[kind + str(size)]}", raw))
        if letter in "saA":
            letter, values = "s", [strings[it].text if kind == "u" else it.hex() for it in values]
        spelt = "%#x" if letter == "p" else f"%{layout}{letter}"
        return ",".join(spelt % value for value in values)

    return _CONVERSION.sub(convert, template)
