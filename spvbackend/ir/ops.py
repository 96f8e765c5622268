"""Operations and their traits. They are interned by name, so `is` compares them.

LLVM's instructions keep their names, with a predicate or a kind after a dot: `add`, `icmp.slt`,
`atomicrmw.umax`. Every other operation prints as a call of `@op.<name>`:

    llvm.sqrt, cross          a row of tablegen_defs/operations
    OpImageRead               a SPIR-V instruction; see `Builder.spv`
    GLSL.std.450/Sqrt         an extended instruction
    resource.handle           the few generic operations at the end of this file

Operands (`args`), where LLVM's order does not say it all:

    call             callee, arguments...; `elem` is the function type
    getelementptr    base, indices...; `elem` is the source type
    alloca           nothing, or a count other than 1; `elem` is the allocated type
    extractvalue     aggregate, indices as i32 constants...
    insertvalue      aggregate, member, indices as i32 constants...
    phi              one value for each of `blocks`, in which a predecessor stands once
    br               nothing and one block, or a condition and two
    switch           value, cases...; `blocks` is the default and then each case's block
"""

from __future__ import annotations

from spvbackend.ir import types
from spvbackend.light_typing import Final
from spvbackend.tables.traits import NAMES_BY_TRAITS

# Families.
MISC: Final = 0
BINARY: Final = 1
CAST: Final = 2
ICMP: Final = 3
FCMP: Final = 4
ATOMICRMW: Final = 5
TERMINATOR: Final = 6
NAMED: Final = 7  # an operation of the table, or a generic one
SPIRV: Final = 8

_NUMERIC: Final = frozenset(
    "fneg trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp br switch".split()
)
_MOVING: Final = frozenset(("phi", "select", "extractelement", "insertelement", "shufflevector"))


class Op:
    """An operation. Without traits it has effects. The first five are attributes too, for speed.

    pure        its result follows from its operands alone, and it has no effect
    removable   it may go when nothing uses its result
    convergent  it communicates between invocations, so it must not move or be copied
    lanewise    each lane of its result follows from that lane of its operands
    early       it is lowered as it is emitted; only what is pure and lanewise waits to be legalized
    bitwise     each bit of its result follows from that bit of its operands
    modular     the low bits of its result follow from the low bits of its operands, or their order
    derivative  it needs the neighbours of its invocation in a quad
    discards    it discards the fragment

    `numeric` is for LLVM's arithmetic, conversions and branches, which take and give only numbers.
    One that `moves` chooses among its operands, and so takes only numbers if it gives one.
    `scalar_kind` is the kind of type that a binary operation works on, and -1 for any other.
    """

    __slots__ = (
        "convergent", "early", "family", "lanewise", "moves", "name", "numeric", "pure",
        "removable", "scalar_kind", "traits",
    )  # fmt: skip

    def __init__(self, name: str, family: int, traits: tuple[str, ...]) -> None:
        self.name = name
        self.family = family
        self.traits = traits
        self.pure = "pure" in traits
        self.removable = self.pure or "removable" in traits
        self.convergent = "convergent" in traits
        self.lanewise = "lanewise" in traits
        self.early = "early" in traits
        self.numeric = family == BINARY or family == FCMP or name in _NUMERIC
        self.moves = name in _MOVING
        self.scalar_kind = -1 if family != BINARY else types.FLOAT if name[0] == "f" else types.INT

    def __repr__(self) -> str:
        return self.name


OPS: Final[dict[str, Op]] = {}


def define(name: str, family: int = NAMED, pure: bool = False, removable: bool = False) -> Op:
    """An operation that has no row in the table."""
    traits = ("pure",) if pure else ("removable",) if removable else ()
    return OPS.setdefault(name, Op(name, family, traits))


def op(name: str) -> Op:
    """The operation of this name, with the traits of its row."""
    found = OPS.get(name)
    if found is not None:
        return found
    family = SPIRV if name.startswith("Op") or "/" in name else NAMED
    return OPS.setdefault(name, Op(name, family, _traits(name)))


def _traits(name: str) -> tuple[str, ...]:
    line = f"\n{name}\n"
    for traits, names in NAMES_BY_TRAITS.items():
        if line in names and "\n" not in name:
            return traits
    return ()


ADD: Final = define("add", BINARY, pure=True)
SUB: Final = define("sub", BINARY, pure=True)
MUL: Final = define("mul", BINARY, pure=True)
UDIV: Final = define("udiv", BINARY, pure=True)
SDIV: Final = define("sdiv", BINARY, pure=True)
UREM: Final = define("urem", BINARY, pure=True)
SREM: Final = define("srem", BINARY, pure=True)
SHL: Final = define("shl", BINARY, pure=True)
LSHR: Final = define("lshr", BINARY, pure=True)
ASHR: Final = define("ashr", BINARY, pure=True)
AND: Final = define("and", BINARY, pure=True)
OR: Final = define("or", BINARY, pure=True)
XOR: Final = define("xor", BINARY, pure=True)
FADD: Final = define("fadd", BINARY, pure=True)
FSUB: Final = define("fsub", BINARY, pure=True)
FMUL: Final = define("fmul", BINARY, pure=True)
FDIV: Final = define("fdiv", BINARY, pure=True)
FREM: Final = define("frem", BINARY, pure=True)

TRUNC: Final = define("trunc", CAST, pure=True)
ZEXT: Final = define("zext", CAST, pure=True)
SEXT: Final = define("sext", CAST, pure=True)
FPTRUNC: Final = define("fptrunc", CAST, pure=True)
FPEXT: Final = define("fpext", CAST, pure=True)
FPTOUI: Final = define("fptoui", CAST, pure=True)
FPTOSI: Final = define("fptosi", CAST, pure=True)
UITOFP: Final = define("uitofp", CAST, pure=True)
SITOFP: Final = define("sitofp", CAST, pure=True)
PTRTOINT: Final = define("ptrtoint", CAST, pure=True)
PTRTOADDR: Final = define("ptrtoaddr", CAST, pure=True)
INTTOPTR: Final = define("inttoptr", CAST, pure=True)
BITCAST: Final = define("bitcast", CAST, pure=True)
ADDRSPACECAST: Final = define("addrspacecast", CAST, pure=True)

FNEG: Final = define("fneg", MISC, pure=True)
SELECT: Final = define("select", MISC, pure=True)
EXTRACTELEMENT: Final = define("extractelement", MISC, pure=True)
INSERTELEMENT: Final = define("insertelement", MISC, pure=True)
SHUFFLEVECTOR: Final = define("shufflevector", MISC, pure=True)
EXTRACTVALUE: Final = define("extractvalue", MISC, pure=True)
INSERTVALUE: Final = define("insertvalue", MISC, pure=True)
GEP: Final = define("getelementptr", MISC, pure=True)
PHI: Final = define("phi", MISC, removable=True)
FREEZE: Final = define("freeze", MISC, removable=True)
ALLOCA: Final = define("alloca", MISC, removable=True)
LOAD: Final = define("load", MISC, removable=True)  # unless volatile or atomic
STORE: Final = define("store", MISC)
CMPXCHG: Final = define("cmpxchg", MISC)
FENCE: Final = define("fence", MISC)
CALL: Final = define("call", MISC)
VA_ARG: Final = define("va_arg", MISC)
LANDINGPAD: Final = define("landingpad", MISC)
CATCHPAD: Final = define("catchpad", MISC)
CLEANUPPAD: Final = define("cleanuppad", MISC)
DBG_DECLARE: Final = define("#dbg_declare", MISC)  # see `debug_records`
DBG_VALUE: Final = define("#dbg_value", MISC)

RET: Final = define("ret", TERMINATOR)
BR: Final = define("br", TERMINATOR)
SWITCH: Final = define("switch", TERMINATOR)
UNREACHABLE: Final = define("unreachable", TERMINATOR)
INDIRECTBR: Final = define("indirectbr", TERMINATOR)
INVOKE: Final = define("invoke", TERMINATOR)
CALLBR: Final = define("callbr", TERMINATOR)
RESUME: Final = define("resume", TERMINATOR)
CATCHSWITCH: Final = define("catchswitch", TERMINATOR)
CATCHRET: Final = define("catchret", TERMINATOR)
CLEANUPRET: Final = define("cleanupret", TERMINATOR)

ICMPS: Final = {
    name: define("icmp." + name, ICMP, pure=True)
    for name in "eq ne ugt uge ult ule sgt sge slt sle".split()
}
FCMPS: Final = {
    name: define("fcmp." + name, FCMP, pure=True)
    for name in "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split()
}
ATOMICRMWS: Final = {
    name: define("atomicrmw." + name, ATOMICRMW)
    for name in (
        "xchg add sub and nand or xor max min umax umin fadd fsub fmax fmin fmaximum fminimum "
        "fmaximumnum fminimumnum uinc_wrap udec_wrap usub_cond usub_sat"
    ).split()
}

CONVERGENCE_ENTRY: Final = op("llvm.experimental.convergence.entry")
CONVERGENCE_LOOP: Final = op("llvm.experimental.convergence.loop")
CONVERGENCE_ANCHOR: Final = op("llvm.experimental.convergence.anchor")

# (destination, source or byte, length). `align` is the smaller alignment; VOLATILE is a flag.
MEMCPY: Final = op("llvm.memcpy")
MEMMOVE: Final = op("llvm.memmove")
MEMSET: Final = op("llvm.memset")

# (members...) -> a vector, array or struct, from exactly one operand for each member.
CONSTRUCT: Final = define("construct", pure=True)

# (variable, i32 index) -> handle. The variable's value type is the handle's type, or an array of
# it. The NONUNIFORM flag says that the index may differ between invocations.
RESOURCE_HANDLE: Final = define("resource.handle", pure=True)
# (buffer handle) -> a pointer to the buffer's first byte.
RESOURCE_ADDRESS: Final = define("resource.address", pure=True)
# (buffer handle) -> i32, the number of elements in its run-time array.
RESOURCE_LENGTH: Final = define("resource.length", pure=True)

ACCESS_CHAIN: Final = op("OpAccessChain")

# Just before a terminator. `blocks` is the merge block, and for a loop then the continue block.
SELECTION_MERGE: Final = define("selection.merge")
LOOP_MERGE: Final = define("loop.merge")
