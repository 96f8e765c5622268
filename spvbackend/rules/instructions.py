"""SPIR-V instructions whose operands, or whose very presence, depend on the target."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, flags, ops, spaces, types
from spvbackend.ir.constants import ConstInt, i32, int_value
from spvbackend.ir.handles import element
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.values import Block, Inst, Value
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.registry import rule
from spvbackend.spirv import grammar


@rule("in_core_spaces")
def in_core_spaces(b: RuleBuilder, inst: Inst) -> None:
    """OpenCL C's library and atomics take pointers into its five address spaces only."""
    for index, value in enumerate(inst.args):
        ty = value.type
        if ty.kind == types.POINTER and ty.space > spaces.GENERIC:
            if ty.space not in spaces.IN_CROSS_WORKGROUP:
                raise Reject(f"{inst.op.name} cannot reach address space {ty.space}")
            opaque = b.bitcast(value, types.pointer_type(ty.space))
            cast = b.cast(ops.ADDRSPACECAST, opaque, types.pointer_type(spaces.CROSS_WORKGROUP))
            inst.args[index] = b.typed(cast, ty.elem)


@rule("kernel_semantics")
def kernel_semantics(b: RuleBuilder, inst: Inst) -> None:
    """What a shader calls UniformMemory, a kernel calls CrossWorkgroupMemory."""
    semantics = int_value(inst.args[-1]) or 0
    uniform = grammar.value("MemorySemantics", "UniformMemory")
    if semantics & uniform:
        inst.args[-1] = i32(
            semantics ^ uniform | grammar.value("MemorySemantics", "CrossWorkgroupMemory")
        )


@rule("broadcast")
def broadcast(b: RuleBuilder, inst: Inst) -> Value | None:
    """broadcast(x, lane) = shuffle(x, lane), where SPIR-V before 1.5 wants a constant lane."""
    if isinstance(inst.args[-1], ConstInt) or b.ctx.target.min_version >= (1, 5):
        return None
    return b.spv("OpGroupNonUniformShuffle", inst.type, *inst.args)


@rule("extend_texels")
def extend_texels(b: RuleBuilder, inst: Inst) -> None:
    """From SPIR-V 1.4 on, the image operands say how integer texels are extended."""
    given = inst.flags & (flags.SIGN_EXTEND | flags.ZERO_EXTEND)
    inst.flags ^= given
    at = 3 if inst.type is types.VOID else 2
    mask = int_value(inst.args[at]) if len(inst.args) > at else 0
    if not given or mask is None or b.ctx.target.min_version < (1, 4):
        return
    if not mask & grammar.value("ImageOperands", "SignExtend|ZeroExtend"):
        name = "SignExtend" if given == flags.SIGN_EXTEND else "ZeroExtend"
        inst.args[at : at + 1] = [i32(mask | grammar.value("ImageOperands", name))]


@rule("derivative")
def derivative(b: RuleBuilder, inst: Inst) -> Value:
    """SPIR-V differentiates 32-bit floats only, so a half goes there and back."""
    ty = inst.type
    if ty.scalar.bits > 32:
        raise Reject(f"{inst.op.name} of {ty}: SPIR-V has derivatives of 32-bit floats only")
    wide = b.cast(ops.FPEXT, inst.args[0], ty.with_scalar(types.F32))
    return b.cast(ops.FPTRUNC, b.like(inst, wide.type, [wide]), ty)


@rule("discard")
def discard(b: RuleBuilder, inst: Inst) -> Value:
    """The invocation goes on as a helper, as HLSL asks, where the target lets it; else it ends."""
    ctx, extension = b.ctx, "SPV_EXT_demote_to_helper_invocation"
    can_demote = ctx.target.vulkan_version >= (1, 3) or extension in ctx.extensions
    if can_demote and ctx.device_has("DemoteToHelperInvocation"):
        return b.spv("OpDemoteToHelperInvocation", types.VOID)
    kill, rest = Block(), Block()
    b.branch(constants.TRUE, kill, rest)
    b.begin(kill)
    b.spv("OpKill", types.VOID)
    b.unreachable()
    b.begin(rest)
    return GONE


@rule("matrix_in_shared_memory")
def matrix_in_shared_memory(b: RuleBuilder, inst: Inst) -> None:
    """Vulkan loads and stores a cooperative matrix only where all its invocations can reach."""
    space = inst.args[0].type.space  # a kernel's global memory will be a storage buffer
    if space not in spaces.SHARED and space != spaces.CROSS_WORKGROUP:
        raise Reject("on Vulkan a matrix must be in a storage buffer or workgroup memory")


@rule("matrix_element")
def matrix_element(b: RuleBuilder, inst: Inst) -> Value:
    """matrix.element(p, i, type) = OpAccessChain p, i."""
    matrix, index, ty = inst.args[0], inst.args[1], inst.args[2].type
    result = types.pointer_type(matrix.type.space, element(ty))
    return b.bitcast(b.spv("OpAccessChain", result, b.typed(matrix, ty), index), inst.type)


@rule("untyped_matrix_element")
def untyped_matrix_element(b: RuleBuilder, inst: Inst) -> Value:
    """matrix.element(p, i, type) = OpUntypedAccessChainKHR type, p, i."""
    matrix, index, ty = inst.args
    if isinstance(matrix, Inst) and matrix.op is ops.BITCAST:
        matrix = matrix.args[0]
    untyped = types.pointer_type(matrix.type.space)
    return b.bitcast(b.spv("OpUntypedAccessChainKHR", untyped, ty, matrix, index), inst.type)
