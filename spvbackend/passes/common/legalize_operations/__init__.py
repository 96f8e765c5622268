"""Narrowing a module to the types and operations that its environment has.

One walk finds the forms in each function: an operation, its result type and an operand's type. A
function whose forms are all legal is not touched again. In the others, each instruction of an
illegal form goes to a rule, and so does whatever that rule emits:

    %r = call i96 @llvm.abs.i96(i96 %x, i1 false)
      => select (icmp slt %x, 0), (sub 0, %x), %x       the intrinsic's rule, for any width
      => three selects of i32, a borrow chain, ...      the rules for integers of several words
"""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.ops import Op
from spvbackend.ir.types import Type
from spvbackend.ir.values import Function, Module
from spvbackend.light_typing import Final
from spvbackend.passes.common.legalize_operations.dispatch import Form, RuleChoice
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.legality import OPTIONAL_WIDTHS, Legality, integer_widths

# An i64 that is only the index of one of these needs no Int64.
_INDEXED: Final = frozenset((ops.EXTRACTELEMENT, ops.INSERTELEMENT))
_MOVES: Final = _INDEXED | frozenset(
    (ops.LOAD, ops.STORE, ops.TRUNC, ops.ZEXT, ops.SEXT, ops.CONSTRUCT, ops.SHUFFLEVECTOR)
)


def legalize_operations(module: Module, ctx: Context) -> None:
    """Leave only what the selector has a row or a handler for.

    Requires: intrinsics are operations, and atomics are SPIR-V's. On Vulkan, memory is legalized.
    Ensures:  every type is legal, and no optional integer width is added. Every operation of the
              table is lowered but convergence tokens and, on OpenCL, memcpy. Booleans are only
              tested, chosen and combined. On Vulkan there is no srem, fcmp ord or fcmp uno, and a
              switch is on an i32. On OpenCL no Boolean is in memory.
    """
    forms = {fn: _forms(fn) for fn in module.definitions()}
    if any([form[0] is ops.FREEZE for form in _union(forms)]):
        if "SPV_KHR_poison_freeze" not in ctx.extensions:
            from spvbackend.rules.legalize.undefined import define_undefs

            forms.update({fn: _forms(fn) for fn in define_undefs(module)})
    legal = Legality(ctx, _needed_types(module, forms, ctx))
    if not ctx.target.vulkan:
        if not all(legal.stores(ty) for ty in _objects(module)):
            from spvbackend.rules.legalize.objects import retype_objects

            retype_objects(module, legal)
    elif legal.soft_floats or not all(ctx.device_has(f"Int{bits}") for bits in OPTIONAL_WIDTHS):
        from spvbackend.rules.legalize.pointees import retype_pointees

        retype_pointees(module, legal)
    b, choice = RuleBuilder(legal), RuleChoice(legal)
    b.legalize = choice.fold_or_legalize
    for fn in module.functions:  # which grows by the emulation functions
        try:
            _legalize_function(b, choice, fn, forms.get(fn) or _forms(fn))
        except Reject as error:
            ctx.error(error.message, error.line or fn.line)


def _needed_types(module: Module, forms: dict[Function, set[Form]], ctx: Context) -> set[Type]:
    """The types whose integers keep their widths.

    A shader needs no capability for those that it only moves and converts, and none but that of
    storage for the narrow ones in its buffers.
    """
    is_shader = ctx.target.vulkan
    needed = {fn.value_type for fn in forms}
    for variable in module.variables:
        is_block = is_shader and variable.type.space in spaces.EXPLICITLY_LAID_OUT
        if not is_block or 64 in integer_widths([variable.value_type]):
            needed.add(types.I64 if is_block else variable.value_type)
    for op, result, operand in _union(forms):
        if not is_shader:
            needed.update([result] if op in _INDEXED else [result, operand])
        elif op not in _MOVES:
            needed.update([ty for ty in (result, operand) if ty.kind != types.POINTER])
    return needed


def _union(forms: dict[Function, set[Form]]) -> set[Form]:
    return set().union(*forms.values())


def _objects(module: Module) -> list[Type]:
    """The types of the variables, and of what parameters are said to point to."""
    params = [param for fn in module.functions for param in fn.params if param.attrs]
    stated = [ty for param in params for ty in param.attrs.values() if isinstance(ty, Type)]
    return [variable.value_type for variable in module.variables] + stated


def _forms(fn: Function) -> set[Form]:
    """An operand's type stands in the last place. So does the type that a GEP or alloca names."""
    found: set[Form] = set()
    latest: dict[Op, Type] = {}  # of the operations whose operands all have the result's type
    for block in fn.blocks:
        for inst in block.insts:
            op, ty, last = inst.op, inst.type, None
            if op.family == ops.BINARY:
                if latest.get(op) is ty:
                    continue
                latest[op] = ty
            for arg in inst.args:
                if arg.type is not last:
                    last = arg.type
                    found.add((op, ty, last))
            if last is None or op is ops.GEP or op is ops.ALLOCA:
                found.add((op, ty, inst.elem))
    return found


def _legalize_function(b: RuleBuilder, choice: RuleChoice, fn: Function, forms: set[Form]) -> None:
    legal = b.legal
    illegal: set[Op] = set()
    has_legal_types = legal.allows(fn.value_type)
    for form in forms - choice.plain:
        is_allowed = legal.allows(form[1])
        has_legal_types = has_legal_types and is_allowed
        if choice.rule_for(form) is not None:
            illegal.add(form[0])
        elif is_allowed:
            choice.plain.add(form)
    if has_legal_types:
        if illegal:
            b.rewrite(fn, choice.legalize, illegal, resolved=True)
    else:
        from spvbackend.rules.legalize.parts import split_function

        split_function(b, fn, choice.legalize, illegal)
