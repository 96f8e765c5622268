"""The bits of `Inst.flags`."""

from spvbackend.light_typing import Final

NUW: Final = 1 << 0
NSW: Final = 1 << 1
EXACT: Final = 1 << 2
DISJOINT: Final = 1 << 3
NNEG: Final = 1 << 4
SAMESIGN: Final = 1 << 5
INBOUNDS: Final = 1 << 6
NUSW: Final = 1 << 7
NNAN: Final = 1 << 8
NINF: Final = 1 << 9
NSZ: Final = 1 << 10
ARCP: Final = 1 << 11
CONTRACT: Final = 1 << 12
AFN: Final = 1 << 13
REASSOC: Final = 1 << 14
VOLATILE: Final = 1 << 15
WEAK: Final = 1 << 16
ATOMIC: Final = 1 << 17  # on every instruction whose `extra` has an ordering
NONUNIFORM: Final = 1 << 18  # ours: the result is decorated NonUniform
PRECISE: Final = 1 << 19  # ours: NoContraction even outside strict mode
ACCURATE: Final = 1 << 20  # ours: as accurate as OpenCL's full profile asks, on any target
STRUCTURED: Final = 1 << 21  # ours: each index of a GEP stays within the array that it is for
# Ours, from an importer to the rule of an image instruction: how integer texels are extended.
SIGN_EXTEND: Final = 1 << 22
ZERO_EXTEND: Final = 1 << 23

FAST: Final = NNAN | NINF | NSZ | ARCP | CONTRACT | AFN | REASSOC

BY_NAME: Final = {
    "inbounds": INBOUNDS,
    "nusw": NUSW,
    "nuw": NUW,
    "nsw": NSW,
    "exact": EXACT,
    "disjoint": DISJOINT,
    "nneg": NNEG,
    "samesign": SAMESIGN,
    "fast": FAST,
    "reassoc": REASSOC,
    "nnan": NNAN,
    "ninf": NINF,
    "nsz": NSZ,
    "arcp": ARCP,
    "contract": CONTRACT,
    "afn": AFN,
    "weak": WEAK,
    "volatile": VOLATILE,
    "nonuniform": NONUNIFORM,
    "precise": PRECISE,
    "accurate": ACCURATE,
    "structured": STRUCTURED,
}
