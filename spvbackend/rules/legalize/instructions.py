"""SPIR-V instructions that a frontend gave illegal types, such as a wave sum of a 4x4 matrix."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, types
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.rules import cases
from spvbackend.rules.builder import RuleBuilder, Split
from spvbackend.rules.legality import OPTIONAL_WIDTHS, library_takes
from spvbackend.rules.legalize.parts import from_words
from spvbackend.rules.registry import rule

_ADDRESS_CASTS: Final = {"OpConvertUToPtr": ops.INTTOPTR, "OpConvertPtrToU": ops.PTRTOINT}
_BITCASTS: Final = ("OpBitcast", "GLSL.std.450/PackDouble2x32", "GLSL.std.450/UnpackDouble2x32")
_REDUCTIONS: Final = {"OpAny": ops.OR, "OpAll": ops.AND, "OpDot": ops.FADD}


@rule(case=cases.INSTRUCTION)
def split_instruction(b: RuleBuilder, inst: Inst) -> Value:
    """Apply the instruction to each part, where that means the same."""
    name, ty, args = inst.op.name, inst.type, inst.args
    if not args:
        return _with_whole_vectors(b, inst)
    if "AccessChain" in name:
        narrowed = [arg if b.legal.allows(arg.type) else _index(b, arg) for arg in args]
        return b.like(inst, ty, narrowed)
    if name == "OpExpectKHR":
        return args[0]
    if name == "OpSpecConstant":
        return _specialization_constant(b, inst)
    if name == "OpSpecConstantComposite" and not b.legal.allows(ty):
        return b.construct(ty, args)
    if name in _ADDRESS_CASTS and b.ctx.target.vulkan:
        return b.cast(_ADDRESS_CASTS[name], args[0], ty)
    if name in _BITCASTS and not ty.has_pointer and not args[0].type.has_pointer:
        return b.bitcast(args[0], ty)
    if name in _REDUCTIONS and args[0].type.kind == types.VECTOR:
        terms = b.members(b.fmul(args[0], args[-1], inst.flags) if name == "OpDot" else args[0])
        result = terms[0]
        for term in terms[1:]:
            result = b.binary(_REDUCTIONS[name], result, term, inst.flags)
        return result
    if name == "OpGroupNonUniformAllEqual" and not b.legal.allows(args[-1].type):
        result = constants.TRUE
        for part in b.parts(args[-1]):
            result = b.and_(b.like(inst, ty, [args[0], part]), result)
        return result
    if ty.kind == types.VECTOR and inst.op.lanewise:
        return b.by_lanes(inst)
    if _computes_on_soft_floats(b, inst):
        from spvbackend.rules.legalize.floats import in_float

        return in_float(b, inst)
    if not b.legal.allows(ty) and any(arg.type is ty for arg in args):
        one_word = ty.kind == types.INT and len(b.legal.parts(ty)) == 1
        if "bitwise" in inst.op.traits or (one_word and "modular" in inst.op.traits):
            return _by_parts(b, inst)
    return _with_whole_vectors(b, inst)


def _computes_on_soft_floats(b: RuleBuilder, inst: Inst) -> bool:
    results = inst.type.fields if inst.type.kind == types.STRUCT else (inst.type,)
    given = [arg.type for arg in inst.args] + list(results)
    if any([ty.has_pointer or ty.is_aggregate for ty in given]):
        return False
    return any([ty.scalar in b.legal.soft_floats for ty in given])


def _specialization_constant(b: RuleBuilder, inst: Inst) -> Value:
    """A Vulkan host gives the constant's bytes, so its size must stay. wgpu's gives a number."""
    ty = inst.type
    if ty.kind != types.INT or ty.bits > 32 or "no-narrow-integers" not in b.ctx.device.quirks:
        return refuse(b, inst)
    return b.resize(b.like(inst, types.I32, [b.resize(inst.args[0], types.I32)]), ty)


def _index(b: RuleBuilder, index: Value) -> Value:
    return b.resize(index, b.legal.word, signed=True)


def _by_parts(b: RuleBuilder, inst: Inst) -> Value:
    ty = inst.type
    where = [arg.type for arg in inst.args].index(ty)
    before, after = inst.args[:where], inst.args[where + 1 :]
    after = [arg if b.legal.allows(arg.type) else b.resize(arg, types.I32) for arg in after]
    parts = [b.like(inst, part.type, [*before, part, *after]) for part in b.parts(inst.args[where])]
    return from_words(b, ty, parts) if ty.kind == types.INT else Split(ty, parts)


def _with_whole_vectors(b: RuleBuilder, inst: Inst) -> Value:
    """Keep the instruction as it is. Module analysis will name the extension that it needs."""
    if not all(b.legal.allows(ty.scalar) for ty in _types(inst)):
        return refuse(b, inst)
    for ty in _types(inst):
        if not library_takes(inst.op, ty):
            raise Reject(f"{inst.op.name} takes vectors of 2, 3, 4, 8 or 16 lanes, not {ty}")
    whole = inst.copy()
    for index, arg in enumerate(inst.args):
        if isinstance(arg, Split):
            whole.args[index] = b.keep(ops.CONSTRUCT, arg.type, arg.parts)
    b.block.insts.append(whole)
    ty = inst.type
    if b.legal.allows(ty):
        return whole
    lanes = [constants.i32(index) for index in range(ty.count)]
    return Split(ty, [b.keep(ops.EXTRACTELEMENT, ty.elem, [whole, lane]) for lane in lanes])


def _types(inst: Inst) -> list[Type]:
    return [inst.type] + [arg.type for arg in inst.args]


@rule(case=cases.ODD_INTEGER)
def refuse(b: RuleBuilder, inst: Inst) -> Value:
    """There is no other way to do the operation on these types."""
    ty = next(ty for ty in _types(inst) if not b.legal.allows(ty))
    bits = ty.scalar.bits
    capability = f"{'Int' if ty.scalar.kind == types.INT else 'Float'}{bits}"
    if ty.scalar is types.BFLOAT:
        advice = "add --spirv-ext=+SPV_KHR_bfloat16"
    elif bits in OPTIONAL_WIDTHS and not b.ctx.device_has(capability):
        raise Reject(
            f"{inst.op.name} of {ty} cannot be emulated, and needs the capability {capability}, "
            "which the device does not have"
        )
    elif bits == 4 and not b.ctx.target.vulkan:
        advice = "add --spirv-ext=+SPV_INTEL_int4"
    else:
        advice = "use a narrower type, or work on its parts"
    raise Reject(f"{inst.op.name} cannot be done on {ty}, which the target lacks; {advice}")
