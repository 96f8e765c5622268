"""A module's words as bytes."""

from __future__ import annotations

import sys
from array import array

from spvbackend.light_typing import Final
from spvbackend.spirv.sections import SpirvModule

MAGIC: Final = 0x07230203
# The specification's universal limits.
MAX_BOUND: Final = 4_194_303
MAX_WORD_COUNT: Final = 65_535
# Khronos assigns generator numbers, and 0 is for tools without one.
_GENERATOR: Final = 0


def encode(spv: SpirvModule) -> bytes:
    """The binary, little-endian."""
    major, minor = spv.version
    words = array("I", [MAGIC, major << 16 | minor << 8, _GENERATOR, spv.bound, 0])
    for section in spv.sections():
        words.fromlist(section)
    return _little_endian(words)


def encode_annex(spv: SpirvModule) -> bytes:
    return _little_endian(array("I", spv.annex))


def _little_endian(words: array[int]) -> bytes:
    if sys.byteorder == "big":
        words.byteswap()
    return words.tobytes()
