"""Each operation and intrinsic with an exact result, made well defined for any operands.

An entry takes a `Program` and three values of one type, and gives its results.
"""

from functools import partial

from support.programs import FLOATS, I1, I32, Type, Value, constant

FALSE = Value(I1, "false")
OTHER_WIDTHS = (1, 5, 8, 24, 32, 47, 64, 100, 128)


def binary(name, p, x, y, z):
    return [p.op(name, x, y)]


def intrinsic(name, count, p, *operands, extra=()):
    return [p.call(name, operands[0].type, *operands[:count], *extra)]


def amount(p, y):
    return p.op("urem", y, y.type.bits) if y.type.bits > 1 else constant(y.type, 0)


def shift(name, p, x, y, z):
    counts = sorted({0, x.type.bits // 3, x.type.bits // 2, x.type.bits - 1})
    return [p.op(name, x, count) for count in [amount(p, y), *counts]]


def saturated_shift(name, p, x, y, z):
    return [p.call(name, x.type, x, amount(p, y))]


def funnel(name, p, x, y, z):
    ty = x.type
    if ty.bits > 128 and ty.bits.bit_count() > 1:  # which LLVM cannot compile for the CPU
        return []
    return [p.call(name, ty, x, *rest) for rest in ((y, z), (x, z), (y, constant(ty, 37)))]


def divisor(p, y):
    """Neither 0 nor -1."""
    return p.select(p.op("icmp ugt", p.op("add", y, 1), 1), y, 1)


def divide(name, p, x, y, z):
    if x.type.bits == 1:
        return [p.op(name, x, 1)] if name[0] == "u" else []
    power = 1 << (x.type.bits - 1) // 2
    divisors = [divisor(p, y), power] if x.type.bits <= 128 else [divisor(p, y)]
    return [p.op(name, x, each) for each in divisors]


def with_overflow(name, p, x, y, z):
    members = x.type, x.type.of(1)
    pair = p.call(f"{name}.with.overflow", f"{{{members[0]}, {members[1]}}}", x, y)
    return [p.value(ty, f"extractvalue {pair}, {at}") for at, ty in enumerate(members)]


def fixed_point(name, p, x, y, z):
    """Which way these round is open, so the operands leave nothing to round."""
    ty, scale = x.type, x.type.bits // 3
    if ty.bits < 3 or ty.bits > 64 or ty.lanes:
        return []
    x, y = (p.op("shl", x, scale), y) if "mul" in name else (x, constant(ty, 1 << scale // 2))
    return [p.call(name, ty, x, y, constant(I32, scale))]


def three_way(name, p, x, y, z):
    return [p.call(name, x.type.of(8), x, y, overloads=[x.type.of(8), x.type])]


def swap_bytes(p, x, y, z):
    return [] if x.type.bits % 16 else [p.call("bswap", x.type, x)]


def resize(extension, p, x, y, z):
    widths = OTHER_WIDTHS[1::3] if x.type.lanes else OTHER_WIDTHS
    return [p.resize(x, x.type.of(bits), extension) for bits in widths]


def to_float(name, p, x, y, z):
    """LLVM's own expansion for the CPU is wrong where the result overflows."""
    scalars = ("float", "double") if x.type.bits <= 128 else ("double",)
    return [p.cast(name, x, x.type.of(scalar)) for scalar in scalars]


def regroup(p, x, y, z):
    """As a vector of the fewest and of the most other lanes, added to itself."""
    size = x.type.size
    counts = [n for n in range(2, 20) if size % n == 0 and n != x.type.lanes]
    casts = [p.cast("bitcast", x, Type(f"i{size // n}", n)) for n in counts[:1] + counts[-1:]]
    return [p.op("add", cast, cast) for cast in casts]


def choose(p, x, y, z):
    less = p.op("fcmp olt" if x.type.is_float else "icmp slt", y, z)
    first = p.value(I1, f"extractelement {less}, i32 0") if x.type.lanes else less
    return [p.select(less, x, y), p.select(first, x, y), p.value(x.type, f"freeze {x}")]


def in_aggregates(p, x, y, z):
    ty = f"{{i1, [2 x {x.type}]}}"
    first = p.value(ty, f"insertvalue {ty} zeroinitializer, {x}, 1, 0")
    second = p.value(ty, f"insertvalue {first}, {y}, 1, 1")
    chosen = p.select(p.resize(Value(I32, "%id"), I1), first, second)
    return [p.value(x.type, f"extractvalue {chosen}, 1, {at}") for at in (0, 1)]


def across_lanes(p, x, y, z):
    ty = x.type
    if not ty.lanes:
        return []
    index = p.resize(p.op("urem", Value(I32, "%id"), ty.lanes), Type("i7"))
    lane = p.value(ty.element, f"extractelement {x}, {index}")
    results = [lane, p.value(ty, f"insertelement {y}, {lane}, i32 {ty.lanes // 2}")]
    results.append(p.value(ty, f"insertelement {z}, {lane}, {index}"))
    for count in (3, 6):
        mask = ", ".join(f"i32 {(5 * at + 1) % (2 * ty.lanes)}" for at in range(count))
        shuffle = f"shufflevector {x}, {y}, <{count} x i32> <{mask}>"
        results.append(p.value(Type(ty.scalar, count), shuffle))
    return [*results, p.call("vector.reverse", ty, x)]


def reduce(name, p, x, y, z):
    return [p.call(f"vector.reduce.{name}", x.type.element, x)] if x.type.lanes else []


def ordered_reduce(name, p, x, y, z):
    if not x.type.lanes:
        return []
    start = p.value(x.type.element, f"extractelement {y}, i32 0")
    return [p.call(f"vector.reduce.{name}", start.type, start, x, overloads=[x.type])]


def negate(p, x, y, z):
    return [p.value(x.type, f"fneg {x}")]


def copy_sign(p, x, y, z):
    return [p.call("copysign", x.type, x, p.select(p.op("fcmp ord", y, y), y, 0))]


def any_zero(name, p, x, y, z):
    """minnum and maxnum may give either of two zeros."""
    result = p.call(name, x.type, x, y)
    return [p.select(p.op("fcmp une", result, 0), result, 0)]


def classify(p, x, y, z):
    classes = (0x3, 0x204, 0x1F8, 0x3C, 0x60, 0x108, 0x2A0, 0x3FF)
    return [p.call("is.fpclass", x.type.of(1), x, constant(I32, mask)) for mask in classes]


def to_integer(name, p, x, y, z):
    results = [x.type.of(bits) for bits in (1, 5, 32, 47, 64, 100)]
    return [p.call(name, ty, x, overloads=[ty, x.type]) for ty in results]


def convert(p, x, y, z):
    wider = [name for name, ty in FLOATS.items() if ty.bits > x.type.bits]
    narrower = {"float": ["half", "bfloat"], "double": ["float", "bfloat"]}.get(x.type.scalar, [])
    narrower = narrower[-1:] if x.type.lanes else narrower  # PoCL converts no vector to half
    results = [p.cast("fpext", x, x.type.of(scalar)) for scalar in wider]
    return results + [p.cast("fptrunc", x, x.type.of(scalar)) for scalar in narrower]


def scale(p, x, y, z):
    exponent = p.op(
        "srem", p.resize(p.cast("bitcast", y, x.type.of(x.type.bits)), x.type.of(32)), 99
    )
    return [p.call("ldexp", x.type, x, exponent, overloads=[x.type, exponent.type])]


def split_exponent(p, x, y, z):
    """The exponent of an infinity or a NaN is open."""
    members = x.type, x.type.of(32)
    x = p.select(p.call("is.fpclass", x.type.of(1), x, constant(I32, 0x168)), x, 3)
    pair = p.call("frexp", f"{{{members[0]}, {members[1]}}}", x, overloads=members)
    return [p.value(ty, f"extractvalue {pair}, {at}") for at, ty in enumerate(members)]


def split_fraction(p, x, y, z):
    if x.type.scalar == "half":  # which LLVM cannot compile for the CPU
        return []
    pair = p.call("modf", f"{{{x.type}, {x.type}}}", x)
    return [p.value(x.type, f"extractvalue {pair}, {at}") for at in (0, 1)]


def each(function, names, *args, **keywords):
    return [partial(function, name, *args, **keywords) for name in names.split(",")]


ON_ANY = [choose, in_aggregates, across_lanes]
ON_INTEGERS = [
    *ON_ANY,
    *each(binary, "add,sub,mul,and,or,xor"),
    *each(binary, ",".join("icmp " + p for p in "eq ne ult ule ugt uge slt sle sgt sge".split())),
    *each(shift, "shl,lshr,ashr"),
    *each(divide, "udiv,sdiv,urem,srem"),
    *each(resize, "zext,sext"),
    *each(to_float, "uitofp,sitofp"),
    *each(intrinsic, "ctpop,bitreverse", 1),
    *each(intrinsic, "abs,ctlz,cttz", 1, extra=[FALSE]),
    *each(intrinsic, "smin,smax,umin,umax,uadd.sat,usub.sat,sadd.sat,ssub.sat", 2),
    *each(funnel, "fshl,fshr"),
    *each(saturated_shift, "ushl.sat,sshl.sat"),
    *each(with_overflow, "uadd,usub,umul,sadd,ssub,smul"),
    *each(fixed_point, "smul.fix.sat,umul.fix.sat,sdiv.fix.sat,udiv.fix.sat"),
    *each(three_way, "scmp,ucmp"),
    *each(reduce, "add,mul,and,or,xor,smin,smax,umin,umax"),
    swap_bytes,
    regroup,
]
_PREDICATES = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split()
ON_FLOATS = [
    *ON_ANY,
    *each(binary, "fadd,fsub,fmul,frem"),
    *each(binary, ",".join("fcmp " + predicate for predicate in _PREDICATES)),
    *each(intrinsic, "fabs,floor,ceil,trunc,rint,roundeven,round", 1),
    *each(intrinsic, "minimum,maximum,minimumnum,maximumnum", 2),
    *each(intrinsic, "fma", 3),
    *each(any_zero, "minnum,maxnum"),
    *each(to_integer, "fptosi.sat,fptoui.sat"),
    *each(ordered_reduce, "fadd"),
    *each(reduce, "fminimum,fmaximum"),
    negate,
    copy_sign,
    classify,
    convert,
    scale,
    split_exponent,
    split_fraction,
]


def operations_on(ty):
    return ON_FLOATS if ty.is_float else ON_INTEGERS
