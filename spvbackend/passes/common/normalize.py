"""Narrowing what the parser accepts to what the other passes expect."""

from __future__ import annotations

from typing import Final

from spvbackend.analysis.cfg import restore_order
from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, types
from spvbackend.ir.annotations import execution_model
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstAggregate, ConstExpr, ConstInt, ConstOpaque
from spvbackend.ir.expressions import expand_expressions, holds_expression, substitute
from spvbackend.ir.rewrite import phis
from spvbackend.ir.types import Type
from spvbackend.ir.values import Alias, Block, Constant, Function, Inst, Module, Value, Variable

_EXCEPTIONS: Final = (
    "SPIR-V has no exceptions; compile with -fno-exceptions and return an error code instead"
)
_INLINE_ASSEMBLY: Final = "use an intrinsic or a __spirv_ builtin instead of inline assembly"
_REFUSED: Final = {
    ops.INVOKE: _EXCEPTIONS,
    ops.LANDINGPAD: _EXCEPTIONS,
    ops.RESUME: _EXCEPTIONS,
    ops.CATCHPAD: _EXCEPTIONS,
    ops.CATCHRET: _EXCEPTIONS,
    ops.CATCHSWITCH: _EXCEPTIONS,
    ops.CLEANUPPAD: _EXCEPTIONS,
    ops.CLEANUPRET: _EXCEPTIONS,
    ops.CALLBR: "SPIR-V has no 'asm goto'; " + _INLINE_ASSEMBLY,
    ops.INDIRECTBR: "SPIR-V cannot branch to a computed address; use a switch instead",
    ops.VA_ARG: "SPIR-V has no variadic functions; pass the arguments in an array or a struct",
}
_ONE_VARIABLE: Final = (
    "SPIR-V has no stack, so an 'alloca' in a loop gives the same memory at each turn; index an "
    "array that is allocated before the loop"
)
_SAME_OBJECT: Final = (ops.GEP, ops.BITCAST, ops.ADDRSPACECAST, ops.SELECT, ops.PHI, ops.FREEZE)
_FLOATS: Final = (types.HALF, types.BFLOAT, types.F32, types.F64)
_LINKER_TABLES: Final = (
    "llvm.used", "llvm.compiler.used", "llvm.global.annotations", "llvm.embedded.module",
    "llvm.embedded.object", "llvm.cmdline",
)  # fmt: skip
_COMPARISONS: Final = ("memcmp", "bcmp")
_MAX_ALIAS_PARTS: Final = 200
_CONSTRUCTORS: Final = "llvm.global_ctors"
_DESTRUCTORS: Final = "llvm.global_dtors"


def normalize(module: Module, ctx: Context) -> None:
    """Refuse what SPIR-V cannot express, and put the rest in one form.

    Ensures: every block is reachable and follows its dominators. There are no aliases and no tables
             for a linker. No operand is or holds a constant expression. Allocas of a fixed size
             stand first in the entry block, without a count. On Vulkan, entry points call the
             global constructors and destructors, and `memcmp` and `bcmp` are defined.
    """
    module.variables = [item for item in module.variables if item.name not in _LINKER_TABLES]
    if module.aliases:
        _remove_aliases(module, ctx)
    if ctx.target.vulkan:
        _call_constructors(module, ctx)
        for fn in module.functions:
            if not fn.blocks and fn.name in _COMPARISONS:
                from spvbackend.rules.library import define_comparison

                define_comparison(fn)
        if any(line.startswith("module asm") and not line.endswith(' ""') for line in module.other):
            raise Reject(f"Vulkan cannot run 'module asm'; {_INLINE_ASSEMBLY}")
    checked: set[Type] = set()
    for variable in module.variables:
        _check_type(variable.value_type, checked, variable.line)
    for fn in module.definitions():
        _check_type(fn.value_type, checked, fn.line)
        restore_order(fn)
        _normalize_body(fn, checked, ctx)


def _normalize_body(fn: Function, checked: set[Type], ctx: Context) -> None:
    vulkan = ctx.target.vulkan
    has_allocas = has_expressions = False
    alloca = ops.ALLOCA
    for block in fn.blocks:
        for inst in block.insts:
            if inst.op in _REFUSED:
                raise Reject(f"'{inst.op.name}' is not supported: {_REFUSED[inst.op]}", inst.line)
            if inst.op is alloca:
                has_allocas = True
                _check_type(inst.elem, checked, inst.line)
            if inst.type not in checked:
                _check_type(inst.type, checked, inst.line)
            for arg in inst.args:
                if type(arg) is not Inst and type(arg) is not ConstInt:
                    if arg.type not in checked:
                        _check_type(arg.type, checked, inst.line)
                    if isinstance(arg, ConstOpaque):
                        _check_opaque(arg, inst, vulkan)
                    elif holds_expression(arg):
                        has_expressions = True
    if has_expressions:
        expand_expressions(fn)
    if has_allocas:
        _hoist_allocas(fn, ctx)


def _check_type(ty: Type, checked: set[Type], line: int) -> None:
    if ty in checked:
        return
    checked.add(ty)
    if ty.kind == types.FLOAT and ty not in _FLOATS:
        raise Reject(f"SPIR-V has no type {ty}; use half, bfloat, float or double", line)
    if ty.kind == types.VECTOR and ty.flag:
        raise Reject(f"SPIR-V has no scalable vectors such as {ty}; use a fixed length", line)
    _check_type(ty.elem, checked, line)
    for part in ty.fields:
        _check_type(part, checked, line)


def _check_opaque(constant: ConstOpaque, user: Inst, vulkan: bool) -> None:
    if user.op is not ops.CALL or user.args[0] is not constant:
        raise Reject(f"SPIR-V cannot express '{constant.construct}'", user.line)
    if vulkan:
        raise Reject(f"Vulkan cannot run inline assembly; {_INLINE_ASSEMBLY}", user.line)


# Allocas


def _hoist_allocas(fn: Function, ctx: Context) -> None:
    vulkan = ctx.target.vulkan
    fixed = []
    late: dict[Inst, Block] = {}
    for block in fn.blocks:
        rest = []
        for inst in block.insts:
            if inst.op is ops.ALLOCA and _fix_size(inst, vulkan):
                fixed.append(inst)
                if block is not fn.blocks[0]:
                    late[inst] = block
            else:
                rest.append(inst)
        block.insts = rest
    fn.blocks[0].insts[:0] = fixed
    if late:
        _check_repeated(fn, late, ctx)


def _check_repeated(fn: Function, late: dict[Inst, Block], ctx: Context) -> None:
    """An alloca in a loop is new memory at each turn, but becomes one variable for all turns."""
    from spvbackend.analysis.loops import find_loops

    forest = find_loops(fn)
    sources: dict[Value, Inst] = {item: item for item in late if late[item] in forest.innermost}
    kept: dict[Inst, None] = {}
    for block in fn.blocks if sources else []:
        for inst in block.insts:
            if inst.op is ops.CALL and _restores_stack(inst) and block in forest.innermost:
                return
            found = [sources[arg] for arg in inst.args if arg in sources]
            if found and inst.op in _SAME_OBJECT:
                sources[inst] = found[0]
            elif found and inst.op is ops.STORE and inst.args[0] in sources:
                kept[found[0]] = None
    for loop in forest.loops if sources else []:
        for alloca in [
            sources[arg] for phi in phis(loop.header) for arg in phi.args if arg in sources
        ]:
            if loop.encloses(forest.innermost[late[alloca]]):
                raise Reject(
                    f"this address is kept for the next turn, but {_ONE_VARIABLE}", alloca.line
                )
    for alloca in kept:
        ctx.warn(f"this address is stored, and {_ONE_VARIABLE}", alloca.line)


def _restores_stack(call: Inst) -> bool:
    callee = call.args[0]
    return isinstance(callee, Function) and callee.name.startswith("llvm.stackrestore")


def _fix_size(alloca: Inst, vulkan: bool) -> bool:
    """Move a constant count into the allocated type, and say whether the size is now fixed."""
    if not alloca.args:
        return True
    count = constants.int_value(alloca.args[0])
    if count is None:
        if vulkan:
            raise Reject(
                "Vulkan has no stack for an 'alloca' of run-time size; allocate an array of the "
                "largest size that is needed, or use a buffer",
                alloca.line,
            )
        return False
    if count != 1:
        alloca.elem = types.array_type(alloca.elem, count)
    alloca.args = []
    return True


# Symbols


def _remove_aliases(module: Module, ctx: Context) -> None:
    for alias in module.aliases:
        if alias.is_ifunc:
            raise Reject(
                f"SPIR-V has no loader to resolve the ifunc '@{alias.name}'; call a function",
                alias.line,
            )
        if not alias.is_local:
            ctx.warn(f"SPIR-V has no aliases, so '@{alias.name}' is not exported", alias.line)
    targets = _alias_targets(module.aliases)
    for variable in module.variables:
        if variable.initializer is not None:
            variable.initializer = substitute(variable.initializer, targets)
    for fn in module.functions:
        for block in fn.blocks:
            for inst in block.insts:
                inst.args = [
                    substitute(arg, targets) if isinstance(arg, Constant) else arg
                    for arg in inst.args
                ]
    module.aliases = []


def _alias_targets(aliases: list[Alias]) -> dict[Constant, Constant]:
    """What each alias stands for, in terms of variables and functions."""
    targets: dict[Constant, Constant] = {}
    for first in aliases:
        chain: dict[Alias, Constant] = {}
        link: Constant = first
        while isinstance(link, Alias) and link not in targets:
            if link in chain or link.target is None:
                raise Reject(f"the alias '@{link.name}' stands for itself", link.line)
            chain[link] = link.target
            link = link.target
            while isinstance(link, ConstExpr):
                link = link.args[0]
        for alias in reversed(chain):
            targets[alias] = substitute(chain[alias], targets)
            _check_alias(alias, targets[alias])
    return targets


def _check_alias(alias: Alias, target: Constant) -> None:
    parts = [target]
    for part in parts:  # it grows on the way
        if isinstance(part, Alias) or len(parts) > _MAX_ALIAS_PARTS:
            raise Reject(
                f"the alias '@{alias.name}' is built from too many other aliases; give it as a "
                "variable or a function, and an offset",
                alias.line,
            )
        if isinstance(part, ConstExpr):
            parts += part.args


def _call_constructors(module: Module, ctx: Context) -> None:
    """Vulkan runs nothing but the entry point, so that runs the constructors and destructors."""
    tables = [item for item in module.variables if item.name in (_CONSTRUCTORS, _DESTRUCTORS)]
    for table in tables:
        module.variables.remove(table)
        listed = _by_priority(table)
        entry_points = [fn for fn in module.definitions() if _is_entry_point(fn)]
        if listed and not entry_points:
            ctx.warn(
                f"the module has no entry point to run the functions of '@{table.name}', so they "
                "are exported; call them from the entry point that it is linked with",
                table.line,
            )
            for callee in listed:
                callee.linkage = "external"
        for fn in entry_points:
            if table.name == _CONSTRUCTORS:
                fn.blocks[0].insts[:0] = _calls(fn, listed, table.line)
                continue
            for block in fn.blocks:
                if block.insts[-1].op is ops.RET:
                    block.insts[-1:-1] = _calls(fn, listed[::-1], table.line)


def _is_entry_point(fn: Function) -> bool:
    return "hlsl.shader" in fn.attrs or fn.convention == "spir_kernel" or bool(execution_model(fn))


def _by_priority(table: Variable) -> list[Function]:
    rows = table.initializer.members if isinstance(table.initializer, ConstAggregate) else []
    listed: list[tuple[int, Function]] = []
    for row in rows:
        if isinstance(row, ConstAggregate) and len(row.members) >= 2:
            callee = row.members[1]
            while isinstance(callee, ConstExpr):
                callee = callee.args[0]
            if isinstance(callee, Function):
                if callee.params:
                    raise Reject(f"'@{callee.name}' in '@{table.name}' has parameters", table.line)
                listed.append((constants.int_value(row.members[0]) or 0, callee))
    return [callee for _, callee in sorted(listed, key=lambda row: row[0])]


def _calls(fn: Function, callees: list[Function], line: int) -> list[Inst]:
    b = Builder(fn, Block(), line)
    for callee in callees:
        b.call(callee)
    return b.block.insts
