"""Moving values of illegal types: part by part, or across a call in a carrier."""

from __future__ import annotations

from spvbackend.ir import budget, ops, types
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.effects import remove_dead_code
from spvbackend.ir.ops import Op
from spvbackend.ir.rewrite import resolve
from spvbackend.ir.types import Type
from spvbackend.ir.values import NO_ATTRIBUTES, Argument, Block, Function, Inst, Value
from spvbackend.rules import cases
from spvbackend.rules.builder import RuleBuilder, Split
from spvbackend.rules.registry import Rule, rule


def split_function(b: RuleBuilder, fn: Function, legalize: Rule, illegal: set[Op]) -> None:
    """Legalize a function that has illegal types. `illegal` are the operations to look at."""
    b.fn, b.block, b.line, b.phis = fn, Block(), fn.line, []
    prologue = b.block.insts
    if not b.legal.allows(fn.result_type):
        fn.result_attrs = NO_ATTRIBUTES
    fn.value_type = b.legal.carrier(fn.value_type)
    for index, param in enumerate(fn.params):
        if not b.legal.allows(param.type):
            fn.params[index] = Argument(b.legal.carrier(param.type), param.name)
            if fn.blocks:
                param.forward = unpack(b, fn.params[index], param.type)
    if not fn.blocks:
        return
    kept = {inst for block in fn.blocks for inst in block.insts if inst.op not in illegal}
    b.rewrite(fn, legalize, illegal)
    entry = fn.blocks[0].insts
    start = next(index for index, inst in enumerate(entry) if inst.op is not ops.ALLOCA)
    entry[start:start] = prologue
    _complete_phis(b)
    _drop_unused_parts(fn, kept)


def _complete_phis(b: RuleBuilder) -> None:
    for whole in b.phis:
        incoming = [_leaves(b, resolve(arg)) for arg in whole.args]
        for index, leaf in enumerate(_leaves(b, resolve(whole))):
            assert isinstance(leaf, Inst)
            leaf.args = [leaves[index] for leaves in incoming]


def _drop_unused_parts(fn: Function, kept: set[Inst]) -> None:
    """A truncation leaves most parts of its operand unused. What is `kept` counts as used."""
    fn.blocks[0].insts.append(Inst(ops.CALL, types.VOID, list(kept)))
    remove_dead_code(fn)
    fn.blocks[0].insts.pop()


def _leaves(b: RuleBuilder, x: Value) -> list[Value]:
    if b.legal.allows(x.type):
        return [x]
    return [leaf for part in b.parts(x) for leaf in _leaves(b, part)]


def from_words(b: RuleBuilder, ty: Type, words: list[Value]) -> Value:
    """An integer of an illegal type, from words whose bits past its end may be anything."""
    spare = len(words) * words[0].type.bits - ty.bits
    top = b.and_(words[-1], (1 << words[0].type.bits - spare) - 1)
    return Split(ty, [*words[:-1], top])


def pack(b: RuleBuilder, x: Value) -> Value:
    """A value in its carrier."""
    if b.legal.allows(x.type):
        return x
    parts = [pack(b, part) for part in b.parts(x)]
    if x.type.kind in (types.INT, types.FLOAT) and len(parts) == 1:
        return parts[0]
    return b.construct(b.legal.carrier(x.type), parts)


def unpack(b: RuleBuilder, carried: Value, ty: Type) -> Value:
    """The value in a carrier. Another module may have left anything past an integer's end."""
    if b.legal.allows(ty):
        return carried
    kinds = b.legal.parts(ty)
    alone = ty.kind in (types.INT, types.FLOAT) and len(kinds) == 1
    members = [carried] if alone else b.members(carried)
    if ty.kind == types.INT:
        return from_words(b, ty, members)
    return Split(ty, [unpack(b, member, kinds[index]) for index, member in enumerate(members)])


@rule(ops.PHI, case=cases.MOVED)
def phi(b: RuleBuilder, inst: Inst) -> Value:
    """One phi for each legal part. Their operands may not have been met yet."""
    b.phis.append(inst)
    return _empty_phis(b, inst.type, inst.blocks)


def _empty_phis(b: RuleBuilder, ty: Type, blocks: list[Block]) -> Value:
    if not b.legal.allows(ty):
        return Split(ty, [_empty_phis(b, part, blocks) for part in b.legal.parts(ty)])
    budget.spend_on_list(len(blocks), b.line)
    leaf = b.phi(ty)
    leaf.blocks = list(blocks)
    return leaf


@rule(ops.SELECT, case=cases.MOVED)
def select(b: RuleBuilder, inst: Inst) -> Value:
    """c ? {x, y} : {z, w} = {c ? x : z, c ? y : w}, as legal types need too before SPIR-V 1.4."""
    condition, x, y = inst.args
    ty = inst.type
    if condition.type.kind == types.VECTOR:
        return b.by_lanes(inst)
    if not b.legal.allows(ty):
        pairs = zip(b.parts(x), b.parts(y), strict=True)
        return Split(ty, [b.select(condition, first, second) for first, second in pairs])
    if ty.kind == types.VECTOR:
        return b.like(inst, ty, [b.splat(ty.with_scalar(types.I1), condition), x, y])
    pairs = zip(b.members(x), b.members(y), strict=True)
    return b.construct(ty, [b.select(condition, first, second) for first, second in pairs])


@rule(ops.FREEZE, case=cases.MOVED)
def freeze(b: RuleBuilder, inst: Inst) -> Value:
    """freeze {x, y} = {freeze x, freeze y}. A poisoned integer may have bits past its end."""
    parts = [b.emit(ops.FREEZE, part.type, [part]) for part in b.parts(inst.args[0])]
    if inst.type.kind == types.INT:
        return from_words(b, inst.type, parts)
    return Split(inst.type, parts)


@rule(ops.CALL, case=cases.MOVED)
def call(b: RuleBuilder, inst: Inst) -> Value:
    """Arguments and the result travel in their carriers."""
    result = inst.copy()
    result.args = [pack(b, arg) for arg in inst.args]
    result.type, result.elem = b.legal.carrier(inst.type), b.legal.carrier(inst.elem)
    return unpack(b, b.insert(result), inst.type)


@rule(ops.RET, case=cases.MOVED)
def ret(b: RuleBuilder, inst: Inst) -> Value:
    """The result travels in its carrier."""
    return b.ret(pack(b, inst.args[0]))


@rule(ops.CONSTRUCT, case=cases.MOVED)
def construct(b: RuleBuilder, inst: Inst) -> Value:
    """The members are the parts."""
    return Split(inst.type, inst.args)


def _path(indices: list[Value]) -> list[int]:
    return [index.value for index in indices if isinstance(index, ConstInt)]


@rule(ops.EXTRACTVALUE, case=cases.MOVED)
def extract_value(b: RuleBuilder, inst: Inst) -> Value:
    """{x, y}[1] = y."""
    value = inst.args[0]
    for index in _path(inst.args[1:]):
        value = b.extract(value, index)
    return value


@rule(ops.INSERTVALUE, case=cases.MOVED)
def insert_value(b: RuleBuilder, inst: Inst) -> Value:
    """insertvalue({x, y}, z, 1) = {x, z}."""
    aggregate, member, *indices = inst.args
    index = _path(indices)[0]
    if len(indices) > 1:
        inner = b.extract(aggregate, index)
        member = b.emit(ops.INSERTVALUE, inner.type, [inner, member, *indices[1:]])
    return b.with_part(aggregate, index, member)
