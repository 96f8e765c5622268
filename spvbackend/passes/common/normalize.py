"""Narrowing what the parser accepts to what the other passes expect."""

from __future__ import annotations

from spvbackend.analysis.cfg import restore_order, sort_blocks
from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.annotations import HAS_STACK, decorations
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstExpr, ConstInt, ConstNull, ConstOpaque
from spvbackend.ir.entry_points import KERNEL, is_entry_point, is_kernel
from spvbackend.ir.expressions import expand_expressions, holds_expression, substitute
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import (
    Alias,
    Block,
    Constant,
    Function,
    Global,
    Inst,
    MDNode,
    Module,
    Value,
    Variable,
)
from spvbackend.light_typing import Final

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
}
_FLOATS: Final = (types.HALF, types.BFLOAT, types.F32, types.F64)
_MOVING: Final = (
    ops.LOAD, ops.STORE, ops.PHI, ops.SELECT, ops.FREEZE, ops.BITCAST, ops.CALL, ops.RET,
    ops.EXTRACTVALUE, ops.INSERTVALUE, ops.EXTRACTELEMENT, ops.INSERTELEMENT, ops.SHUFFLEVECTOR,
    ops.CONSTRUCT,
)  # fmt: skip
_LINKER_TABLES: Final = ("llvm.used", "llvm.compiler.used", "llvm.global.annotations")
_EMBEDDED: Final = ("llvm.embedded.module", "llvm.embedded.object", "llvm.cmdline")
_INTERFACE_SPACES: Final = (
    spaces.INPUT, spaces.OUTPUT, spaces.STORAGE_BUFFER, spaces.UNIFORM, spaces.PUSH_CONSTANT,
)  # fmt: skip
_LIBRARIES: Final = ("llvm.", "__nv_", "__ocml_", "__ockl_", "vprintf")
_COMPARISONS: Final = ("memcmp", "bcmp")
_MAX_ALIAS_PARTS: Final = 200
_CONSTRUCTORS: Final = "llvm.global_ctors"
_DESTRUCTORS: Final = "llvm.global_dtors"


def normalize(module: Module, ctx: Context) -> None:
    """Refuse what SPIR-V cannot express, and put the rest in one form.

    Ensures: every block is reachable and follows its dominators. There are no aliases and no tables
             for a linker. No operand is or holds a constant expression. Allocas of a fixed size
             stand first in the entry block, without a count. `memcmp` and `bcmp` are defined. On
             Vulkan, entry points call the global constructors and destructors, and undefined weak
             symbols are null. Local memory without a length is a parameter of kernels.
    """
    module.variables = [item for item in module.variables if item.name not in _LINKER_TABLES]
    if module.aliases:
        _remove_aliases(module, ctx)
    if any([variable.name in _EMBEDDED for variable in module.variables]):
        _drop_embedded_files(module)
    for fn in module.functions:
        if not fn.blocks and fn.name in _COMPARISONS:
            from spvbackend.rules.library import define_comparison

            define_comparison(fn)
    if ctx.target.vulkan:
        _resolve_weak_symbols(module)
        _call_constructors(module, ctx)
        if any(line.startswith("module asm") and not line.endswith(' ""') for line in module.other):
            raise Reject(f"Vulkan cannot run 'module asm'; {_INLINE_ASSEMBLY}")
    checked: set[Type] = set()
    for variable in module.variables:
        _check_type(variable.value_type, checked, variable.line)
    for fn in module.definitions():
        _check_type(fn.value_type, checked, fn.line)
        sort_blocks(fn)
        _normalize_body(fn, checked, ctx)
    if any([ty.kind == types.FLOAT and ty not in _FLOATS for ty in checked]):
        _refuse_computing(module)
    dynamic = [variable for variable in module.variables if _is_sized_at_launch(variable)]
    if dynamic and any([is_kernel(fn) for fn in module.functions]):
        from spvbackend.transforms.dynamic_shared import pass_as_parameter

        pass_as_parameter(module, dynamic)


def _refuse_computing(module: Module) -> None:
    """A float that SPIR-V lacks, such as fp128, can be moved as its bits, and no more."""
    for inst in [inst for fn in module.functions for block in fn.blocks for inst in block.insts]:
        callee = inst.args[0] if inst.op is ops.CALL else None
        is_foreign = isinstance(callee, Function) and not callee.blocks
        for value in [] if inst.op in _MOVING and not is_foreign else [inst, *inst.args]:
            ty = value.type.scalar
            if ty.kind == types.FLOAT and ty not in _FLOATS:
                raise Reject(
                    f"SPIR-V has no type {ty}, which can only be copied; compute in half, bfloat, "
                    "float or double",
                    inst.line,
                )


def _is_sized_at_launch(variable: Variable) -> bool:
    ty = variable.value_type
    is_declared = variable.type.space == spaces.WORKGROUP and variable.initializer is None
    return is_declared and ty.kind == types.ARRAY and not ty.count


def _normalize_body(fn: Function, checked: set[Type], ctx: Context) -> None:
    present = fn.non_numeric_ops()
    if not ctx.module.is_ordinary or not present.isdisjoint(_REFUSED):
        _check_body(fn, checked, ctx.target.vulkan)
    if ops.VA_ARG in present:
        from spvbackend.transforms.variadic_slots import expand_va_args

        expand_va_args(fn, ctx.module)
    if ops.ALLOCA in present:
        _hoist_allocas(fn, ctx)


def _check_body(fn: Function, checked: set[Type], vulkan: bool) -> None:
    """Refuse what SPIR-V lacks, and expand the constant expressions."""
    has_expressions = False
    for block in fn.blocks:
        for inst in block.insts:
            if inst.op in _REFUSED:
                raise Reject(f"'{inst.op.name}' is not supported: {_REFUSED[inst.op]}", inst.line)
            if inst.op is ops.ALLOCA:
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


def _check_type(ty: Type, checked: set[Type], line: int) -> None:
    if ty in checked:
        return
    checked.add(ty)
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
    vulkan, has_stack = ctx.target.vulkan, "SPV_INTEL_variable_length_array" in ctx.extensions
    fixed: list[Inst] = []
    late: dict[Inst, Block] = {}
    bodies: list[list[Inst]] = []
    for block in fn.blocks:
        rest = []
        for inst in block.insts:
            if inst.op is ops.ALLOCA and _fix_size(inst, vulkan):
                fixed.append(inst)
                if block is not fn.blocks[0]:
                    late[inst] = block
            else:
                rest.append(inst)
                if inst.op is ops.ALLOCA:
                    fn.attrs = {**fn.attrs, HAS_STACK: ""}
                    if not has_stack and block is not fn.blocks[0]:
                        late[inst] = block
        bodies.append(rest)
    if late:
        _check_repeated(fn, late)
    for block, rest in zip(fn.blocks, bodies, strict=True):
        block.insts = rest
    fn.blocks[0].insts[:0] = fixed


def _check_repeated(fn: Function, late: dict[Inst, Block]) -> None:
    """An alloca in a loop is new memory in each iteration, but becomes one variable for all."""
    from spvbackend.analysis.escapes import Escapes
    from spvbackend.analysis.loops import find_loops

    in_loops = find_loops(fn).innermost
    repeated = [alloca for alloca, block in late.items() if block in in_loops]
    if not repeated:
        return
    escapes = Escapes(fn, _is_builtin)
    for alloca in repeated:
        keeper = escapes.keeper(alloca)
        if keeper is not None:
            raise Reject(
                f"the '{keeper.op.name}' of line {keeper.line} may keep this address for a later "
                "iteration, but SPIR-V has no stack, so an 'alloca' in a loop gives the same "
                "memory each time; index an array that is allocated before the loop",
                alloca.line,
            )


def _is_builtin(name: str) -> bool:
    from spvbackend.dialects.opencl.names import resolve

    if name.startswith(_LIBRARIES) or name in _COMPARISONS or "__spirv_" in name:
        return True
    return resolve(name) is not None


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


def _drop_embedded_files(module: Module) -> None:
    """clang keeps bitcode and its command line for a linker. They stay if the code reads them."""
    from spvbackend.analysis.callgraph import call_graph

    others = [variable for variable in module.variables if variable.name not in _EMBEDDED]
    reached = call_graph([*others, *module.functions]).reached
    module.variables = [variable for variable in module.variables if variable in reached]


def _remove_aliases(module: Module, ctx: Context) -> None:
    from spvbackend.transforms.aliases import export_alias

    for alias in module.aliases:
        if alias.is_ifunc:
            raise Reject(
                f"SPIR-V has no loader to resolve the ifunc '@{alias.name}'; call a function",
                alias.line,
            )
    targets = _alias_targets(module.aliases)
    _replace_symbols(module, targets)
    for alias in module.aliases:
        if not alias.is_local:
            export_alias(module, alias, targets[alias], ctx)
    module.aliases = []


def _replace_symbols(module: Module, targets: dict[Constant, Constant]) -> None:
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


def _resolve_weak_symbols(module: Module) -> None:
    """A shader is linked with nothing, so an `extern_weak` symbol is null.

    The host provides a resource or a stage variable, and we a builtin, whose address is not taken.
    """
    symbols: list[Global] = [*module.variables, *module.functions]
    weak = [symbol for symbol in symbols if symbol.linkage == "extern_weak"]
    if not weak or not any([is_entry_point(fn) for fn in module.definitions()]):
        return
    from spvbackend.analysis.callgraph import call_graph

    taken = call_graph([*module.variables, *module.definitions()]).taken
    absent: dict[Constant, Constant] = {
        symbol: constants.zero(symbol.type)
        for symbol in weak
        if (symbol in taken if isinstance(symbol, Function) else not _is_provided(symbol))
    }
    _replace_symbols(module, absent)
    module.variables = [variable for variable in module.variables if variable not in absent]
    module.functions = [fn for fn in module.functions if fn not in absent]
    for fn in module.definitions():
        restore_order(fn)
        rewrite(fn, _drop_null_call, {ops.CALL})


def _drop_null_call(b: Builder, call: Inst) -> Value | None:
    """A call of null is undefined, so it never runs."""
    return constants.undef(call.type) if isinstance(call.args[0], ConstNull) else None


def _is_provided(variable: Global) -> bool:
    return (
        variable.type.space in _INTERFACE_SPACES
        or "__spirv_" in variable.name
        or bool(decorations(variable))
    )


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
    for part in parts:  # a worklist
        if isinstance(part, Alias) or len(parts) > _MAX_ALIAS_PARTS:
            raise Reject(
                f"the alias '@{alias.name}' is built from too many other aliases; give it as a "
                "variable or a function, and an offset",
                alias.line,
            )
        if isinstance(part, ConstExpr):
            parts += part.args


def _call_constructors(module: Module, ctx: Context) -> None:
    """Vulkan runs nothing but the entry point, so that runs the constructors and destructors.

    Kernels share their variables, and so get a kernel that the host is to launch once.
    """
    tables = [item for item in module.variables if item.name in (_CONSTRUCTORS, _DESTRUCTORS)]
    for table in tables:
        module.variables.remove(table)
        from spvbackend.ir.structors import in_running_order

        listed = in_running_order(table)
        entry_points = [fn for fn in module.definitions() if is_entry_point(fn)]
        if listed and any([is_kernel(fn) for fn in entry_points]):
            entry_points = [_new_kernel(module, table, ctx)]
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
                    block.insts[-1:-1] = _calls(fn, listed, table.line)


def _new_kernel(module: Module, table: Variable, ctx: Context) -> Function:
    is_first = table.name == _CONSTRUCTORS
    name = "spirv.initializer" if is_first else "spirv.finalizer"
    while any([fn.name == name for fn in module.functions]):
        name += "."
    kernel = Function(name, types.function_type(types.VOID, ()), line=table.line)
    kernel.convention = KERNEL
    kernel.metadata["reqd_work_group_size"] = MDNode([constants.i32(1)])
    b = Builder(kernel, Block(), table.line)
    b.begin(b.block)
    b.ret()
    module.functions.append(kernel)
    ctx.warn(
        f"Vulkan does not run '@{table.name}'; launch one work-item of the kernel '{name}' "
        f"{'before' if is_first else 'after'} all others",
        table.line,
    )
    return kernel


def _calls(fn: Function, callees: list[Function], line: int) -> list[Inst]:
    b = Builder(fn, Block(), line)
    for callee in callees:
        b.call(callee)
    return b.block.insts
