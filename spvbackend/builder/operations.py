"""The builder's operators, and the operation that each is for each kind of scalar."""

from collections.abc import Mapping
from typing import Final, TypeVar

from spvbackend.builder.types import BuilderError, Type, require
from spvbackend.diagnostics import suggestion

T = TypeVar("T")
Row = dict[str, str]


def _row(signed: str = "", unsigned: str = "", real: str = "", boolean: str = "") -> Row:
    row = {"signed": signed, "unsigned": unsigned, "float": real, "boolean": boolean}
    return {kind: spelling for kind, spelling in row.items() if spelling}


BINARY: Final = {
    "+": _row("add", "add", "fadd"),
    "-": _row("sub", "sub", "fsub"),
    "*": _row("mul", "mul", "fmul"),
    "/": _row("sdiv", "udiv", "fdiv"),
    "%": _row("srem", "urem", "frem"),
    "<<": _row("shl", "shl"),
    ">>": _row("ashr", "lshr"),
    "&": _row("and", "and", boolean="and"),
    "|": _row("or", "or", boolean="or"),
    "^": _row("xor", "xor", boolean="xor"),
}
COMPARISONS: Final = {
    "==": _row("icmp eq", "icmp eq", "fcmp oeq", "icmp eq"),
    "!=": _row("icmp ne", "icmp ne", "fcmp une", "icmp ne"),
    "<": _row("icmp slt", "icmp ult", "fcmp olt"),
    "<=": _row("icmp sle", "icmp ule", "fcmp ole"),
    ">": _row("icmp sgt", "icmp ugt", "fcmp ogt"),
    ">=": _row("icmp sge", "icmp uge", "fcmp oge"),
}
ATOMICS: Final = {
    "+": _row("add", "add", "fadd"),
    "-": _row("sub", "sub", "fsub"),
    "&": _row("and", "and"),
    "|": _row("or", "or"),
    "^": _row("xor", "xor"),
    "min": _row("min", "umin", "fmin"),
    "max": _row("max", "umax", "fmax"),
    "exchange": _row("xchg", "xchg", "xchg"),
    "nand": _row("nand", "nand"),
    **{name: _row(unsigned="u" + name) for name in ("inc_wrap", "dec_wrap", "sub_cond", "sub_sat")},
    **{name: _row(real="f" + name) for name in ("minimum", "maximum", "minimumnum", "maximumnum")},
}
ORDERINGS: Final = {
    "relaxed": "monotonic",
    **{name: name for name in ("acquire", "release", "acq_rel", "seq_cst")},
}
SCOPES: Final = {name: name for name in ("subgroup", "workgroup", "device")}
# After "OpGroupNonUniform".
REDUCTIONS: Final = {
    "+": _row("IAdd", "IAdd", "FAdd"),
    "*": _row("IMul", "IMul", "FMul"),
    "min": _row("SMin", "UMin", "FMin"),
    "max": _row("SMax", "UMax", "FMax"),
    "&": _row("BitwiseAnd", "BitwiseAnd", boolean="LogicalAnd"),
    "|": _row("BitwiseOr", "BitwiseOr", boolean="LogicalOr"),
    "^": _row("BitwiseXor", "BitwiseXor", boolean="LogicalXor"),
}
SHUFFLES: Final = {"lane": "Shuffle", "xor": "ShuffleXor", "up": "ShuffleUp", "down": "ShuffleDown"}
VOTES: Final = {"all": "All", "any": "Any", "equal": "AllEqual"}
# After "__spirv_".
OF_MATRICES: Final = {
    "+": _row("IAdd", "IAdd", "FAdd"),
    "-": _row("ISub", "ISub", "FSub"),
    "*": _row("IMul", "IMul", "FMul"),
    "/": _row("SDiv", "UDiv", "FDiv"),
}
# The functions whose operation is not simply of their name. The rest are found in the table.
MATHS: Final = {
    "abs": _row("llvm.abs", real="llvm.fabs"),
    "min": _row("llvm.smin", "llvm.umin", "llvm.minnum"),
    "max": _row("llvm.smax", "llvm.umax", "llvm.maxnum"),
    "clamp": _row("sclamp", "uclamp", "fclamp"),
    "popcount": _row("llvm.ctpop", "llvm.ctpop"),
}
# After "llvm.spv.". Those with three dimensions are first.
IDS: Final = {
    "global_id": "thread.id",
    "local_id": "thread.id.in.group",
    "group_id": "group.id",
    "group_count": "num.workgroups",
    "local_size": "workgroup.size",
    "global_size": "global.size",
}
BUILTINS: Final = {
    **IDS,
    "local_index": "flattened.thread.id.in.group",
    "lane": "subgroup.local.invocation.id",
    "subgroup_id": "subgroup.id",
    "subgroup_size": "subgroup.size",
    "subgroup_count": "num.subgroups",
}
# By the kinds of the source and the result, where the widths do not decide.
CONVERSIONS: Final = {
    ("signed", "float"): "sitofp",
    ("unsigned", "float"): "uitofp",
    ("boolean", "float"): "uitofp",
    ("float", "signed"): "fptosi",
    ("float", "unsigned"): "fptoui",
}


def look_up(table: Mapping[str, T], name: str, what: str) -> T:
    if not isinstance(name, str) or name not in table:
        hint = suggestion(str(name), table) or "; there are " + " ".join(table)
        raise BuilderError(f"unknown {what} '{name}'{hint}")
    return table[name]


def spelling(table: Mapping[str, Row], name: str, what: str, ty: Type) -> str:
    """The operation that an operator is on values of a type."""
    row = look_up(table, name, what)
    require(ty.scalar.kind in row, f"'{name}' is not defined on {ty!r}")
    return row[ty.scalar.kind]
