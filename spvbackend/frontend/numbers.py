"""The values of numeric literals. A malformed one raises ValueError, with the reason.

1.5e3   0x1.8p3         a value, rounded once to the nearest of the type
0x3FF8000000000000      the bits of a double, which the type must hold exactly
0xH3C00   f0x3C00       the bits of the type itself
+inf   -qnan   +nan(0x1)   +snan(0x1)
"""

from __future__ import annotations

import math
import re

from spvbackend.ir import constants, syntax, types
from spvbackend.ir.types import Type
from spvbackend.light_typing import Final

# The widths of the exponent and of the fraction.
_FORMATS: Final = {
    "half": (5, 10), "bfloat": (8, 7), "float": (8, 23), "double": (11, 52), "fp128": (15, 112),
}  # fmt: skip
_HEX_LETTERS: Final = {"H": "half", "R": "bfloat", "K": "x86_fp80", "L": "fp128", "M": "ppc_fp128"}
_HEX_DIGITS: Final = "0123456789abcdefABCDEF"
_DECIMAL: Final = re.compile(r"[-+]?([0-9]+)\.([0-9]*)(?:[eE]([-+]?[0-9]+))?")
_HEXADECIMAL: Final = r"[-+]?0x([0-9a-fA-F]+)\.?([0-9a-fA-F]*)[pP]([-+]?[0-9]+)"
_LARGEST_EXPONENT: Final = 40000  # past this, every literal of a legal length is 0 or too large


def _hexadecimal(digits: str) -> int:
    if not digits or digits.strip(_HEX_DIGITS):
        raise ValueError("it is not a hexadecimal number")
    return int(digits, 16)


def ordinary_bits(ty: Type, text: str) -> int | None:
    """The bits of a decimal, if Python's own conversion gives them."""
    if len(text) < 64 and _DECIMAL.fullmatch(text):
        value = float(text)
        if _rounds_safely(abs(value)) if ty is types.F32 else ty is types.F64:
            return constants.float_bits(ty, value)
    return None


def integer_value(token: str) -> int:
    if token.removeprefix("-").isdecimal():
        return int(token)
    if token[:3] not in ("u0x", "s0x"):
        raise ValueError("it is not an integer")
    value = _hexadecimal(token[3:])
    return value - (1 << value.bit_length()) if token[0] == "s" and value else value


def float_literal_bits(ty: Type, token: str) -> int:
    bits = ordinary_bits(ty, token)
    if bits is not None:
        return bits
    if token.startswith("f0x"):
        bits = _hexadecimal(token[3:])
        if len(token[3:]) * 4 != ty.bits:
            raise ValueError(f"it does not have {ty.bits} bits")
        return bits
    if token.startswith("0x") and token[2:3] in _HEX_LETTERS:
        return _lettered_bits(ty, token[2], token[3:])
    if ty.name not in _FORMATS:
        raise ValueError("only a pattern of bits can spell one")
    if token.startswith("0x") and "p" not in token and "P" not in token:
        return _narrowed_double(ty, _hexadecimal(token[2:]))
    return (token[0] == "-") << (ty.bits - 1) | _magnitude(ty, token)


def _lettered_bits(ty: Type, letter: str, digits: str) -> int:
    bits = _hexadecimal(digits)
    if _HEX_LETTERS[letter] != ty.name or bits >> ty.bits:
        raise ValueError(f"it is a pattern of bits for '{_HEX_LETTERS[letter]}'")
    return syntax.swap_words(bits) if ty.bits == 128 else bits


def _narrowed_double(ty: Type, bits: int) -> int:
    if bits >> 64:
        raise ValueError("it has more than 64 bits")
    if ty is types.F64:
        return bits
    exponent_bits, fraction_bits = _FORMATS[ty.name]
    sign = bits >> 63 << (ty.bits - 1)
    exponent, fraction = bits >> 52 & 0x7FF, bits & (1 << 52) - 1
    if exponent == 0x7FF:
        payload, lost = divmod(fraction << fraction_bits, 1 << 52)
        magnitude, exact = ((1 << exponent_bits) - 1) << fraction_bits | payload, lost == 0
    else:
        significand = fraction | 1 << 52 if exponent else fraction
        magnitude, exact = _nearest(ty, significand, 2, max(exponent, 1) - 1075)
    if not exact:
        raise ValueError("the type cannot hold this double exactly")
    return sign | magnitude


def _magnitude(ty: Type, token: str) -> int:
    match = _DECIMAL.fullmatch(token)
    if match is not None:
        return _nearest(ty, int(match[1] + match[2]), 10, int(match[3] or 0) - len(match[2]))[0]
    exponent_bits, fraction_bits = _FORMATS[ty.name]
    infinity = ((1 << exponent_bits) - 1) << fraction_bits
    quiet = 1 << (fraction_bits - 1)
    word, _, argument = token.lstrip("+-").partition("(")
    if word == "inf" or word == "qnan":
        return infinity if word == "inf" else infinity | quiet
    if word in ("nan", "snan") and argument.startswith("0x"):
        payload = _hexadecimal(argument[2:-1])
        if payload >= quiet:
            raise ValueError("the payload is too large")
        return infinity | (quiet | payload if word == "nan" else payload or quiet >> 1)
    match = re.fullmatch(_HEXADECIMAL, token)
    if match is None:
        raise ValueError("it is not a floating-point number")
    return _nearest(ty, int(match[1] + match[2], 16), 2, int(match[3]) - 4 * len(match[2]))[0]


def _rounds_safely(value: float) -> bool:
    """Rounding to a double and then to a float errs only if the double is a tie between floats."""
    return 1e-37 < value < 1e38 and math.frexp(value)[0] * (1 << 24) % 1 != 0.5


def _nearest(ty: Type, digits: int, base: int, power: int) -> tuple[int, bool]:
    """The bits nearest to `digits * base**power`, ties to even, and whether they are exact."""
    if digits == 0:
        return 0, True
    exponent_bits, fraction_bits = _FORMATS[ty.name]
    scale: int = base ** min(abs(power), _LARGEST_EXPONENT)
    top, bottom = (digits * scale, 1) if power >= 0 else (digits, scale)
    exponent = top.bit_length() - bottom.bit_length()
    if top << max(-exponent, 0) < bottom << max(exponent, 0):
        exponent -= 1
    smallest = 2 - (1 << (exponent_bits - 1))
    exponent = max(exponent, smallest)
    shift = fraction_bits - exponent
    bottom <<= max(-shift, 0)
    significand, rest = divmod(top << max(shift, 0), bottom)
    if 2 * rest + (significand & 1) > bottom:
        significand += 1
    bits = ((exponent - smallest) << fraction_bits) + significand  # the leading 1 carries
    if bits >> fraction_bits >= (1 << exponent_bits) - 1:
        raise ValueError("it is too large for the type")
    return bits, rest == 0
