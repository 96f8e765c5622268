"""The functions of libdevice and OCML whose arguments or results differ from an operation's."""

from __future__ import annotations

from spvbackend.dialects.calls import CallSite, emit, importer
from spvbackend.ir import flags, ops, spaces, types
from spvbackend.ir.atomics import relaxed
from spvbackend.ir.constants import FALSE, const, i32, zero
from spvbackend.ir.values import MDString, Value
from spvbackend.light_typing import Final
from spvbackend.rules.builder import RuleBuilder
from spvbackend.spirv import grammar

# For each rounding mode: the operation that rounds so to a whole number, and LLVM's name for it.
_MODES: Final = {
    "RTE": ("roundeven", "tonearest"), "RTZ": ("trunc", "towardzero"),
    "RTP": ("ceil", "upward"), "RTN": ("floor", "downward"),
}  # fmt: skip


@importer("instruction")
def instruction(b: RuleBuilder, call: CallSite) -> Value:
    """f(x, y) = x op y, rounded on its own; f(x) = 1 op x."""
    x, y = [const(call.type, 1), *call.args][-2:]
    return b.binary(ops.op(call.field("op")), x, y, call.flags & flags.ACCURATE | flags.PRECISE)


@importer("reinterpret")
def reinterpret(b: RuleBuilder, call: CallSite) -> Value:
    """f(x) = the bits of x."""
    return b.bitcast(call.args[0], call.type)


@importer("word_of_double")
def word_of_double(b: RuleBuilder, call: CallSite) -> Value:
    """double2loint(x) and double2hiint(x) = a word of x."""
    words = b.bitcast(call.args[0], types.vector_type(types.I32, 2))
    return b.extract(words, int(call.field("word")))


@importer("double_of_words")
def double_of_words(b: RuleBuilder, call: CallSite) -> Value:
    """hiloint2double(high, low) = the double of these bits."""
    return b.bitcast(b.construct(types.vector_type(types.I32, 2), call.args[::-1]), call.type)


@importer("resized")
def resized(b: RuleBuilder, call: CallSite) -> Value:
    """The operation at its argument's width, and then at the result's."""
    return b.resize(emit(b, call, call.operation(), call.args[0].type, *call.args), call.type)


@importer("first_set")
def first_set(b: RuleBuilder, call: CallSite) -> Value:
    """ffs(x) = x != 0 ? cttz(x) + 1 : 0."""
    (x,) = call.args
    place = b.add(b.resize(b.apply("cttz", x, FALSE), call.type), 1)
    return b.select(b.icmp("ne", x, 0), place, 0)


@importer("product_of_24_bits")
def product_of_24_bits(b: RuleBuilder, call: CallSite) -> Value:
    """mul24(x, y) = the product of the low 24 bits of each, extended by the row's `shift`."""
    x, y = [b.binary(ops.op(call.field("shift")), b.shl(arg, 8), 8) for arg in call.args]
    return b.mul(x, y)


@importer("add_difference")
def add_difference(b: RuleBuilder, call: CallSite) -> Value:
    """sad(x, y, z) = |x - y| + z."""
    x, y, z = call.args
    return b.add(emit(b, call, call.operation(), call.type, x, y), z)


@importer("permute_bytes")
def permute_bytes(b: RuleBuilder, call: CallSite) -> Value:
    """Each nibble of the selector picks a byte of y:x. In `prmt` its top bit asks for the sign."""
    x, y, selector = call.args
    result: Value = i32(0)
    for place in range(4):
        nibble = b.lshr(selector, 4 * place)
        word = b.select(b.icmp("ne", b.and_(nibble, 4), 0), y, x)
        byte = b.lshr(word, b.shl(b.and_(nibble, 3), 3))
        if call.field("signs"):
            byte = b.select(b.icmp("ne", b.and_(nibble, 8), 0), b.ashr(b.shl(byte, 24), 31), byte)
        result = b.or_(result, b.shl(b.and_(byte, 0xFF), 8 * place))
    return result


@importer("sine_and_cosine")
def sine_and_cosine(b: RuleBuilder, call: CallSite) -> Value:
    """sincos(x, &s, &c) stores both, by the row's `operations`; sincos(x, &c) gives the first."""
    x, *places = call.args
    values = [emit(b, call, name, x.type, x) for name in call.field("operations").split()]
    for value, place in zip(values[::-1], places[::-1], strict=False):
        b.store(value, place)
    return values[0]


@importer("rounded")
def rounded(b: RuleBuilder, call: CallSite) -> Value:
    """A conversion in the row's `mode`. One to an integer saturates, and gives 0 for a NaN."""
    (x,), mode, unsigned = call.args, call.field("mode"), call.field("sign") == "u"
    whole, direction = _MODES[mode]
    if call.type.kind == types.INT:
        name = "llvm.fptoui.sat" if unsigned else "llvm.fptosi.sat"
        return b.intrinsic(name, call.type, b.apply(whole, x))
    if x.type.kind == types.FLOAT:
        return b.intrinsic("llvm.fptrunc.round", call.type, x, MDString("round." + direction))
    call.rounding = mode
    return emit(b, call, "OpConvertUToF" if unsigned else "OpConvertSToF", call.type, x)


@importer("load_read_only")
def load_read_only(b: RuleBuilder, call: CallSite) -> Value:
    """ldg(p, alignment) = load p."""
    return b.load(call.type, call.args[0], call.immediate(1))


@importer("update_atomically")
def update_atomically(b: RuleBuilder, call: CallSite) -> Value:
    """f(p, x) = atomicrmw p, x; and f(p, expected, x) = the old value of cmpxchg."""
    scope, kind = call.field("scope"), call.field("kind")
    if call.type.bits not in (16, 32, 64):
        raise call.mismatch(f"there is no atomic {call.type}")
    if kind != "cas":
        return b.insert(relaxed(b, ops.ATOMICRMWS[kind], call.type, call.args[:2], scope))
    pair = types.struct_type((call.type, types.I1))
    exchange = relaxed(b, ops.CMPXCHG, pair, call.args, scope)
    exchange.edit().failure_ordering = "monotonic"
    return b.extract(b.insert(exchange), 0)


@importer("is_in_space")
def is_in_space(b: RuleBuilder, call: CallSite) -> Value:
    """isspacep(p) = the cast of p to the row's `space` is not null."""

    space = int(call.field("space"))
    ty, storage = (
        types.pointer_type(space),
        grammar.value("StorageClass", spaces.STORAGE_CLASS[space]),
    )
    cast = emit(b, call, "OpGenericCastToPtrExplicit", ty, call.args[0], storage)
    return b.icmp("ne", cast, zero(ty))


def _barrier(b: RuleBuilder) -> int:
    """Hold the block, and give its scope."""
    group = grammar.value("Scope", "Workgroup")
    semantics = "AcquireRelease|WorkgroupMemory|CrossWorkgroupMemory"
    b.spv("OpControlBarrier", types.VOID, group, group, grammar.value("MemorySemantics", semantics))
    return group


@importer("reduce_in_block")
def reduce_in_block(b: RuleBuilder, call: CallSite) -> Value:
    """A barrier, and then the row's reduction of the last argument."""
    x, reduce = b.resize(call.args[-1], types.I32), grammar.value("GroupOperation", "Reduce")
    return b.spv(call.operation(), types.I32, _barrier(b), reduce, x)


@importer("vote_in_block")
def vote_in_block(b: RuleBuilder, call: CallSite) -> Value:
    """A barrier, and then whether all or whether any of the predicates hold."""
    return b.spv(call.operation(), types.I1, _barrier(b), call.args[-1])
