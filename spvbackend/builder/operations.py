"""The builder's operations, and what each is in LLVM for each kind of scalar."""

from typing import Final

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
}
_OF_ONE_FLOAT: Final = (
    "sqrt sin cos tan asin acos atan sinh cosh tanh exp exp2 log log2 log10 floor ceil trunc round "
    "roundeven"
)
# The number of operands, and the intrinsic.
MATHS: Final = {
    **{name: (1, _row(real=name)) for name in _OF_ONE_FLOAT.split()},
    **{name: (2, _row(real=name)) for name in ("pow", "atan2", "copysign")},
    "fma": (3, _row(real="fma")),
    "abs": (1, _row("abs", real="fabs")),
    "min": (2, _row("smin", "umin", "minnum")),
    "max": (2, _row("smax", "umax", "maxnum")),
    "popcount": (1, _row("ctpop", "ctpop")),
}
BUILTINS: Final = {
    "global_id": "thread.id",
    "local_id": "thread.id.in.group",
    "group_id": "group.id",
    "group_count": "num.workgroups",
}
# By the kinds of the source and the result, where the widths do not decide.
CONVERSIONS: Final = {
    ("signed", "float"): "sitofp",
    ("unsigned", "float"): "uitofp",
    ("boolean", "float"): "uitofp",
    ("float", "signed"): "fptosi",
    ("float", "unsigned"): "fptoui",
}
