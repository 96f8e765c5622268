"""Intrinsics that stand for an ordinary instruction, or for one instruction of SPIR-V."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.dialects.calls import CallSite, emit, importer
from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.annotations import DECORATIONS, decorate, decorations
from spvbackend.ir.atomics import ORDERS, relaxed
from spvbackend.ir.constants import ConstInt, int_value
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.values import Global, Inst, MDNode, MDString, Value
from spvbackend.light_typing import Final
from spvbackend.rules.builder import RuleBuilder
from spvbackend.spirv import grammar

# LLVM's names for SPIR-V's scopes and orderings.
_SCOPES: Final = {
    grammar.value("Scope", name): scope
    for name, scope in (
        ("CrossDevice", ""), ("Device", "device"), ("Workgroup", "workgroup"),
        ("Subgroup", "subgroup"), ("Invocation", "singlethread"), ("QueueFamily", "device"),
    )
}  # fmt: skip
_ORDERINGS: Final = {grammar.value("MemorySemantics", ORDERS[name]): name for name in ORDERS}
_ORDERING_BITS: Final = sum(_ORDERINGS)


def _check_atomic(call: CallSite) -> None:
    if call.type.bits not in (8, 16, 32, 64):
        raise Reject(
            f"{call.callee.name} works on integers of 8, 16, 32 or 64 bits, not {call.type}"
        )


def _ordering(semantics: int) -> str:
    given = semantics & _ORDERING_BITS
    return _ORDERINGS.get(given, "seq_cst") if given else "monotonic"


@importer("interlocked")
def interlocked(b: RuleBuilder, call: CallSite) -> Value:
    """interlocked.add(p, x) = atomicrmw add p, x monotonic"""
    _check_atomic(call)
    scope = "workgroup" if call.args[0].type.space == spaces.WORKGROUP else "device"
    return b.insert(relaxed(b, ops.ATOMICRMWS[call.field("kind")], call.type, call.args, scope))


@importer("exchange_if_equal")
def exchange_if_equal(b: RuleBuilder, call: CallSite) -> Value:
    """cmpxchg(p, expected, new, scope, equal, unequal) = the value that cmpxchg found"""
    _check_atomic(call)
    scope, equal, unequal = [int_value(arg) for arg in call.args[3:]]
    if scope not in _SCOPES or equal is None or unequal is None:
        raise Reject("llvm.spv.cmpxchg needs a scope and two memory semantics, as constants")
    pair = types.struct_type((call.type, types.I1))
    exchange = relaxed(b, ops.CMPXCHG, pair, call.args[:3], _SCOPES[scope or 0])
    extra = exchange.edit()
    extra.ordering = _ordering(equal)
    failure = _ordering(unequal)
    extra.failure_ordering = {"release": "monotonic", "acq_rel": "acquire"}.get(failure, failure)
    return b.extract(b.insert(exchange), 0)


@importer("first_argument")
def first_argument(b: RuleBuilder, call: CallSite) -> Value:
    """f(x, ...) = x"""
    return call.args[0]


@importer("same_pointer")
def same_pointer(b: RuleBuilder, call: CallSite) -> Value:
    """f(p, ...) = p"""
    return b.cast(ops.ADDRSPACECAST, call.args[0], call.type)


@importer("bitcast")
def bitcast(b: RuleBuilder, call: CallSite) -> Value:
    """bitcast(x) = bitcast x"""
    source, layout = call.args[0].type, b.ctx.module.layout
    if source is not call.type and (
        source.has_pointer
        or call.type.has_pointer
        or not 0 < layout.bits(source) == layout.bits(call.type)
    ):
        raise Reject(f"llvm.spv.bitcast cannot reinterpret {source} as {call.type}")
    return b.bitcast(call.args[0], call.type)


@importer("access_lane")
def access_lane(b: RuleBuilder, call: CallSite) -> Value:
    """extractelt(v, i) = extractelement v, i; insertelt(v, x, i) = insertelement v, x, i"""
    return b.emit(
        ops.EXTRACTELEMENT if len(call.args) == 2 else ops.INSERTELEMENT, call.type, call.args
    )


@importer("freeze")
def freeze(b: RuleBuilder, call: CallSite) -> Value:
    """freeze(x) = freeze x"""
    return b.emit(ops.FREEZE, call.type, call.args)


@importer("undefined")
def undefined(b: RuleBuilder, call: CallSite) -> Value:
    """undef() = poison() = undef"""
    return constants.undef(call.type)


@importer("assign_decoration")
def assign_decoration(b: RuleBuilder, call: CallSite) -> Value:
    """assign.decoration(x, !list) = x with `!spirv.Decorations !list`"""
    target, added = call.args
    if not isinstance(target, (Inst, Global)) or not isinstance(added, MDNode):
        raise Reject("llvm.spv.assign.decoration takes an instruction or a global, and a list")
    node = MDNode([*decorations(target), *added.operands])
    (target.edit().metadata if isinstance(target, Inst) else target.metadata)[DECORATIONS] = node
    return GONE


@importer("named_boolean")
def named_boolean(b: RuleBuilder, call: CallSite) -> Value:
    """named.boolean.spec.constant(id, default, name) = a specialization constant"""
    number, default, name = call.args
    if not isinstance(number, ConstInt) or not isinstance(default, ConstInt):
        raise Reject("llvm.spv.named.boolean.spec.constant needs a constant id and default")
    op = ops.op("OpSpecConstantTrue" if default.value else "OpSpecConstantFalse")
    constant = b.make(op, types.I1, [])
    text = name.operands[0] if isinstance(name, MDNode) and name.operands else name
    constant.name = text.text if isinstance(text, MDString) else ""
    decorate(constant, "SpecId", number)
    return b.insert(constant)


@importer("ignore")
def ignore(b: RuleBuilder, call: CallSite) -> Value:
    """It says nothing about what the program computes."""
    return GONE


@importer("vote")
def vote(b: RuleBuilder, call: CallSite) -> Value:
    """all(x) = x0 != 0 and x1 != 0 and ..., and any(x) likewise."""
    (x,) = call.args
    if x.type.scalar.kind == types.FLOAT:
        x = b.fcmp("une", x, 0)
    elif x.type.scalar is not types.I1:
        x = b.icmp("ne", x, 0)
    return b.spv(call.operation(), types.I1, x) if x.type.kind == types.VECTOR else x


@importer("refraction")
def refraction(b: RuleBuilder, call: CallSite) -> Value:
    """The ratio of refraction may be a float of another width."""
    incident, normal, ratio = call.args
    return emit(b, call, "refract", call.type, incident, normal, b.convert(ratio, call.type.scalar))


@importer("add_dot")
def add_dot(b: RuleBuilder, call: CallSite) -> Value:
    """dot4add(sum, x, y) = sum + the dot product of the bytes of x and y"""
    total, x, y = call.args
    return b.add(total, emit(b, call, call.operation(), call.type, x, y))
