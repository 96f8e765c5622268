"""The pass: pointers become roots and offsets, roots get their types, accesses get their chains."""

from __future__ import annotations

from spvbackend.analysis.provenance import DERIVING, Provenance
from spvbackend.analysis.ranges import Ranges
from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import atomics, flags, ops, spaces, types
from spvbackend.ir.annotations import HAS_RECORDS, decorate, decorations
from spvbackend.ir.builder import Builder
from spvbackend.ir.effects import remove_dead_code
from spvbackend.ir.rewrite import GONE, rewrite
from spvbackend.ir.values import Argument, Block, Function, Inst, MDString, Module, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.passes.logical.legalize_memory.accesses import is_whole, load, store
from spvbackend.passes.logical.legalize_memory.accessor import Accessor
from spvbackend.passes.logical.legalize_memory.far_steps import SHOWING, far_steps, may_be_far
from spvbackend.passes.logical.legalize_memory.numbers import is_device_address
from spvbackend.passes.logical.legalize_memory.paths import Path, extent, locate
from spvbackend.passes.logical.legalize_memory.pointers import lower_pointers
from spvbackend.passes.logical.legalize_memory.roots import (
    BUFFER,
    DEVICE,
    FIXED,
    OWN,
    Pointer,
    Root,
    Roots,
    TypeMismatch,
)
from spvbackend.passes.logical.legalize_memory.storage import joined_rows

_COPIES: Final = (ops.MEMCPY, ops.MEMMOVE, ops.MEMSET)


def legalize_memory(module: Module, ctx: Context) -> None:
    """Leave only the pointers that logical addressing has.

    Requires: no instruction holds a constant expression. Only exports and imports take pointers or
              handles. Resources are descriptor variables.
    Ensures:  each pointer is typed, and is a variable, a parameter, an access chain or a converted
              device address. Each access has exactly its pointee's type, which is legal, and in a
              buffer is a scalar or a vector. Atomics are on scalars of 32 or 64 bits in shared
              memory. Each handle is loaded just before its use.
    """
    roots = Roots(ctx)
    functions = module.definitions()
    provenance = _find_roots(module, functions, roots)
    bodies = []
    for fn in functions:
        ranges = Ranges(fn)
        bodies.append(_Body(fn, ranges, lower_pointers(fn, roots, provenance)))
    every = [(body, inst) for body in bodies for inst in body.accesses]
    _settle_types(every, roots)
    divided = {root: None for body in bodies for root in body.divided}
    if divided:
        _join_rows(every, divided, roots)
    for body in bodies:
        body.emit(roots)
    _declare_variables(module, roots)
    for fn in functions:
        if HAS_RECORDS in fn.attrs:
            _redirect_records(fn)
    if provenance is not None:
        for fn in functions:
            remove_dead_code(fn)


def _redirect_records(fn: Function) -> None:
    """A variable can be shown only if its memory has kept its type."""
    from spvbackend.ir.debug_records import described, records_in, redirect_records

    bases: dict[Value, Value] = {}
    for record in records_in(fn.blocks):
        pointer = described(record)
        if isinstance(pointer, Pointer) and len(pointer.roots) == 1 and pointer.offset.is_zero:
            root = pointer.root
            if root.type is root.declared and root.owner is fn:
                bases[pointer] = root.base
    redirect_records(fn.blocks, bases)


def _find_roots(module: Module, functions: list[Function], roots: Roots) -> Provenance | None:
    """Add the allocas and the parameters. The result is None if no pointer needs analysis."""
    allocas: list[tuple[Inst, Function]] = []
    steps: dict[Function, list[Inst]] = {}
    merged, shown, mixed = False, False, roots.ctx.device_addresses
    for fn in functions:
        for inst in fn.non_numeric():
            if not inst.type.has_pointer and not (inst.args and inst.args[0].type.has_pointer):
                continue
            op = inst.op
            if op is ops.ALLOCA:
                allocas.append((inst, fn))
            elif not inst.type.has_pointer:
                shown = shown or op in SHOWING or op.family == ops.ICMP
            elif op not in DERIVING or inst.args[0].type.kind == types.VECTOR:
                merged = merged or op.family != ops.SPIRV
            elif op is ops.GEP and may_be_far(inst):
                steps.setdefault(fn, []).append(inst)
            if op.family == ops.CAST or op is ops.STORE:
                mixed = mixed or is_device_address(inst.args[0].type.scalar)
    if mixed:
        roots.avoid_device_addresses()
    if (merged or shown) and roots.layout.pointer_bits == 64:
        for fn, geps in steps.items():
            roots.far.update(far_steps(fn, geps, roots.layout, mixed))
    provenance = Provenance(module, roots.far) if merged or roots.far else None
    if provenance is not None:
        roots.add_pools(provenance.pooled)
    for alloca, fn in allocas:
        if alloca not in roots.places:
            roots.add_alloca(alloca, fn)
    for fn in module.functions:
        if fn.result_type.has_pointer or any([param.type.has_pointer for param in fn.params]):
            from spvbackend.passes.logical.legalize_memory.signatures import lower_signature

            lower_signature(fn, roots)
    return provenance


class _Body:
    """A function's accesses, and the paths of those that are one chain down their root's type.

    `divided` are the workgroup variables for which some index is divided into a row and a column.
    """

    __slots__ = ("accesses", "accessor", "divided", "fn", "paths", "ranges")

    def __init__(self, fn: Function, ranges: Ranges, accesses: list[Inst]) -> None:
        self.fn = fn
        self.ranges = ranges
        self.accesses = accesses
        self.paths: dict[Inst, Path | None] = {}
        self.divided: dict[Root, None] = {}
        self.accessor: Accessor | None = None

    def plan(self, roots: Roots, inst: Inst) -> None:
        """Find the access's path, or else make sure that it can be lowered."""
        self.paths[inst] = None
        self.ranges.focus = inst
        if (inst.op is ops.LOAD or inst.op is ops.STORE) and not inst.flags & flags.ATOMIC:
            pointer = inst.args[-1]
            ty = inst.type if inst.op is ops.LOAD else inst.args[0].type
            if isinstance(pointer, Pointer) and _may_be_plain(pointer):
                root, layout = pointer.roots[0], roots.layout
                size = extent(layout, ty)
                path = locate(layout, self.ranges, root, pointer.offset, size, ty)
                if is_whole(root, path, ty) and not path.divides:
                    self.paths[inst] = path
                    return
                if path.divides and root.space == spaces.WORKGROUP and root.kind == OWN:
                    self.divided[root] = None
        if any([root.kind == OWN or root.kind == FIXED for root in _roots_of(inst)]):
            scratch = Function("", self.fn.value_type)
            b = Builder(scratch, Block(), inst.line)
            _lower(Accessor(roots, self.ranges, b, True), inst.copy())

    def emit(self, roots: Roots) -> None:
        def rule(b: Builder, inst: Inst) -> Value | None:
            if inst not in self.paths:
                return None
            access = self.accessor = self.accessor or Accessor(roots, self.ranges, b, False)
            path, pointer = self.paths[inst], inst.args[-1]
            if path is not None and isinstance(pointer, Pointer):
                inst.args[-1] = access.chain(pointer, path)
                return None
            self.ranges.focus = inst
            try:
                result = _lower(access, inst)
            except TypeMismatch as mismatch:  # in a buffer or device memory, which had no trial
                raise mismatch.refusal(inst.line) from None
            if result is not None:
                self.ranges.replace(inst, result)
            if access.detour:
                roots.ctx.remark(access.detour, inst.line)
            return result

        if self.accesses:
            rewrite(self.fn, rule, {inst.op for inst in self.accesses}, resolved=True)


def _may_be_plain(pointer: Pointer) -> bool:
    """Whether the root's type covers all that the pointer may reach, and takes any index."""
    root = pointer.roots[0]
    if root.space == spaces.PUSH_CONSTANT:
        return not pointer.offset.terms
    return root.kind != DEVICE and not isinstance(root.base, Argument)


def _roots_of(inst: Inst) -> list[Root]:
    return [arg.root for arg in inst.args if isinstance(arg, Pointer)]


def _settle_types(every: list[tuple[_Body, Inst]], roots: Roots) -> None:
    """Retype each root that some access does not fit, and look at its other accesses again."""
    pending = every[::-1]
    accesses: dict[Root, list[tuple[_Body, Inst]]] = {}
    while pending:
        body, inst = pending.pop()
        try:
            body.plan(roots, inst)
        except TypeMismatch as mismatch:
            roots.retype(mismatch, inst.line)
            for other, access in every if not accesses else []:
                for root in _roots_of(access):
                    accesses.setdefault(root, []).append((other, access))
            pending += accesses[mismatch.root][::-1]
        except Reject as error:
            error.line = error.line or inst.line
            raise


def _join_rows(every: list[tuple[_Body, Inst]], divided: dict[Root, None], roots: Roots) -> None:
    """Make arrays of arrays one array, which takes no division, unless a row is accessed whole."""
    for _, inst in every:
        is_scalar = inst.op is ops.LOAD or inst.op is ops.STORE or bool(inst.flags & flags.ATOMIC)
        if not is_scalar or atomics.accessed_type(inst).is_aggregate:
            for root in _roots_of(inst):
                divided.pop(root, None)
    for root in divided:
        root.type = joined_rows(root.type)
    _settle_types(
        [it for it in every if any([root in divided for root in _roots_of(it[1])])], roots
    )


def _lower(access: Accessor, inst: Inst) -> Value | None:
    """What stands for an instruction that is not one plain access, or None if it still does."""
    op = inst.op
    access.begin(inst)
    for position, arg in enumerate(inst.args):
        if isinstance(arg, Pointer) and arg.offset.terms and arg.root.is_rigid:
            from spvbackend.passes.logical.legalize_memory.members import for_each_member

            branched = for_each_member(access, inst, position, _lower)
            if branched is not None:
                return branched
    if op in _COPIES:
        from spvbackend.passes.logical.legalize_memory.copies import lower_copy

        lower_copy(access, inst)
        return GONE
    if op.family == ops.SPIRV or op is ops.CALL:
        from spvbackend.passes.logical.legalize_memory.operands import typed_operands

        if op is ops.ACCESS_CHAIN and isinstance(inst.args[0], Pointer):
            inst.type = types.pointer_type(inst.args[0].root.space, inst.type.elem)
        inst.args = typed_operands(access, inst)
        return None
    pointer = atomics.address(inst)
    if not isinstance(pointer, Pointer):
        return _through_typed_pointer(access, inst, pointer)
    if op is ops.RESOURCE_LENGTH:
        from spvbackend.passes.logical.legalize_memory.operands import buffer_length

        return buffer_length(access, pointer)
    ty = atomics.accessed_type(inst)
    atomic = bool(inst.flags & flags.ATOMIC)
    size = access.layout.store_size(ty)
    access.align = inst.align or (size if atomic else access.layout.alignment(ty))
    pointer = access.prepared(pointer, types.int_type(8 * size) if atomic else ty)
    if atomic:
        from spvbackend.passes.logical.legalize_memory.atomic_accesses import lower_atomic

        return lower_atomic(access, inst, pointer)
    if op is ops.LOAD:
        return load(access, pointer, ty)
    store(access, pointer, inst.args[0])
    return GONE


def _through_typed_pointer(access: Accessor, inst: Inst, pointer: Value) -> Value | None:
    """An access to a texel, or to an element of a cooperative matrix."""
    b, ty, held = access.b, atomics.accessed_type(inst), pointer.type.elem
    if ty is held or inst.flags & flags.ATOMIC:
        return None
    if not ty.bits or ty.bits != held.bits:
        raise Reject(f"this accesses a {ty} where there is a {held}, which has no address")
    if inst.op is ops.LOAD:
        return b.bitcast(b.load(held, pointer, 0, access.volatile), ty)
    return b.store(b.bitcast(inst.args[0], held), pointer, 0, access.volatile)


def _declare_variables(module: Module, roots: Roots) -> None:
    """Keep the variables that are used, and those that the module defines for others."""
    given = module.variables
    for variable in given:
        defined = variable.initializer is not None and not variable.is_local
        if defined and variable.type.space in (spaces.PRIVATE, spaces.WORKGROUP):
            roots.place(variable).root.used = True
    if any([variable.initializer is not None and variable in roots.places for variable in given]):
        from spvbackend.passes.logical.legalize_memory.initializers import convert_initializers

        convert_initializers(roots, given)
    used = dict.fromkeys(_declare_roots(roots))
    known = set(given)
    module.variables = [item for item in given if item in used]
    module.variables += [item for item in used if item not in known]


def _declare_roots(roots: Roots) -> list[Variable]:
    """Give each root that is used its final type. The result is the globals among them."""
    variables = []
    locals_of: dict[Function, list[Inst]] = {}
    for root in roots.all:
        base, ty = root.base, root.type
        if not root.used:
            continue
        if root.kind == BUFFER and root.handle is not types.VOID:
            ty = root.block if root.count == 1 else types.array_type(root.block, root.count)
        if isinstance(base, Variable):
            base.type, base.value_type = types.pointer_type(root.space, ty), ty
            variables.append(base)
        elif isinstance(base, Inst) and root.owner is not None:
            base.type, base.elem = types.pointer_type(root.space, ty), ty
            locals_of.setdefault(root.owner, []).append(base)
    for fn, allocas in locals_of.items():
        fn.blocks[0].insts[:0] = allocas
    for root in roots.all:
        if root.kind == BUFFER and root.space == spaces.STORAGE_BUFFER:
            if root.handle is types.VOID and not root.writable:
                _decorate_once(root, "NonWritable")
    return variables


def _decorate_once(root: Root, decoration: str) -> None:
    assert isinstance(root.base, Variable)
    names = [node.operands[0] for node in decorations(root.base)]
    if not any([isinstance(name, MDString) and name.text == decoration for name in names]):
        decorate(root.base, decoration)
