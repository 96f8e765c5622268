"""What each stage may use, and the decorations and execution modes that follow from its uses."""

from __future__ import annotations

from spvbackend.analysis.callgraph import call_graph
from spvbackend.analysis.reachable import facts_reached
from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.annotations import add_execution_mode, decorate, decorations, execution_model
from spvbackend.ir.constants import ConstAggregate, Undef, int_value, undef, zero
from spvbackend.ir.entry_points import checked_size, execution_mode, fixed_sizes
from spvbackend.ir.types import Type
from spvbackend.ir.values import Constant, Function, Inst, MDString, Module, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.passes.logical.lower_shader_operations.catalog import is_attachment, is_descriptor
from spvbackend.spirv import grammar
from spvbackend.tables.stages import GLOBAL_DECORATIONS, STAGE_BUILTINS, STAGES

_STAGES: Final = {row[0]: name for name, row in STAGES.items()}
_DEMOTE: Final = "OpDemoteToHelperInvocation"
_INTERPOLATIONS: Final = ("Flat", "NoPerspective", "Centroid", "Sample")
_WORKGROUP_SCOPE: Final = grammar.value("Scope", "Workgroup")
_MOST_LOCATIONS: Final = 1024
_MOST_WALKS: Final = 16


class _Uses:
    """What an entry point reaches: the first use of each variable, and instructions of SPIR-V."""

    __slots__ = ("entry", "instructions", "stage", "variables")

    def __init__(self, entry: Function, variables: dict[Variable, Inst], insts: list[Inst]) -> None:
        self.entry = entry
        self.stage = _STAGES[execution_model(entry)]
        self.variables = variables
        self.instructions = insts

    @property
    def functions(self) -> list[Function]:
        return list(call_graph([self.entry]).calls)

    @property
    def has_workgroups(self) -> bool:
        return STAGES[self.stage][2]

    def refuse(self, what: str, line: int) -> Reject:
        return Reject(f"the {self.stage} shader '{self.entry.name}' {what}", line)


def _uses_of_all(entries: list[Function]) -> list[_Uses]:
    """Many entry points of one stage share a walk, and then one use stands for all its like."""
    if len(entries) <= _MOST_WALKS:
        return [_uses_of([fn])[0] for fn in entries]
    groups = [[fn for fn in entries if execution_model(fn) == model] for model in _STAGES]
    return [uses for group in groups for uses in _uses_of(group)]


def _uses_of(entries: list[Function]) -> list[_Uses]:
    first_uses: dict[Variable, Inst] = {}
    examples: dict[tuple[object, ...], Inst] = {}
    scanned: dict[Function, list[Value]] = {}

    def callees(fn: Function) -> list[Function]:
        called: list[Function] = []
        found = scanned[fn] = []
        for block in fn.blocks:
            for inst in block.insts:
                if inst.op.family == ops.SPIRV and len(entries) == 1:
                    found.append(inst)
                elif inst.op.family == ops.SPIRV:
                    found.append(examples.setdefault((inst.op, *map(int_value, inst.args)), inst))
                for arg in inst.args:
                    if isinstance(arg, Variable):
                        first_uses.setdefault(arg, inst)
                        found.append(arg)
                    elif isinstance(arg, Function):
                        called.append(arg)
        return called

    return [
        _Uses(
            fn,
            {item: first_uses[item] for item in reached if isinstance(item, Variable)},
            [item for item in reached if isinstance(item, Inst)],
        )
        for fn, reached in zip(entries, facts_reached(entries, callees, scanned.pop), strict=True)
    ]


def fit_stages(module: Module) -> None:
    for variable in module.variables:
        if variable.type.space in spaces.STAGE_INTERFACE:
            _drop_single_lanes(variable)
    _merge_builtin_inputs(module)
    entries = _uses_of_all([fn for fn in module.definitions() if execution_model(fn) in _STAGES])
    for uses in entries:
        _check_instructions(module, uses)
        _check_variables(module, uses)
    for uses in entries:
        if uses.stage == "pixel":
            _keep_integers_flat(module, uses, entries)


def _drop_single_lanes(variable: Variable) -> None:
    """SPIR-V has no vector of one, such as HLSL's `float1`. Its lane has the same bytes."""
    ty = _with_scalars(variable.value_type, {})
    if ty is not variable.value_type:
        variable.value_type = ty
        if variable.initializer is not None:
            variable.initializer = _retyped(variable.initializer, ty)


def _with_scalars(ty: Type, known: dict[Type, Type]) -> Type:
    if ty not in known:
        known[ty] = ty.elem if ty.kind == types.VECTOR and ty.count == 1 else ty
        if ty.kind == types.ARRAY:
            known[ty] = types.array_type(_with_scalars(ty.elem, known), ty.count)
        elif ty.kind == types.STRUCT:
            fields = tuple([_with_scalars(field, known) for field in ty.fields])
            known[ty] = ty if fields == ty.fields else types.struct_type(fields, ty.flag)
    return known[ty]


def _retyped(value: Constant, ty: Type) -> Constant:
    if value.type is ty:
        return value
    if not isinstance(value, ConstAggregate):
        return undef(ty) if isinstance(value, Undef) else zero(ty)
    if not ty.is_aggregate:
        return value.members[0]
    members = [_retyped(member, ty.member(at)) for at, member in enumerate(value.members)]
    return ConstAggregate(ty, members)


def _merge_builtin_inputs(module: Module) -> None:
    """An entry point may have each built-in once, however often the input declares it."""
    first: dict[tuple[object, ...], Variable] = {}
    copies: dict[Value, Value] = {}
    for variable in module.variables:
        found = _decorations(variable) if variable.type.space == spaces.INPUT else {}
        if "BuiltIn" in found:
            key = (_spell("BuiltIn", found["BuiltIn"]), variable.value_type, *sorted(found))
            if first.setdefault(key, variable) is not variable:
                copies[variable] = first[key]
    for fn in module.definitions() if copies else []:
        for block in fn.blocks:
            for inst in block.insts:
                inst.args = [copies.get(arg, arg) for arg in inst.args]


def _decorations(variable: Variable) -> dict[str, Value | None]:
    """Each decoration by name, with its first operand."""
    found = {}
    for node in decorations(variable):
        if node.operands:
            first = node.operands[1] if len(node.operands) > 1 else None
            found[_spell("Decoration", node.operands[0])] = first
    return found


def _spell(kind: str, value: Value | None) -> str:
    return value.text if isinstance(value, MDString) else grammar.spell(kind, int_value(value) or 0)


def _check_instructions(module: Module, uses: _Uses) -> None:
    for inst in uses.instructions:
        name = inst.op.name
        if "discards" in inst.op.traits and uses.stage != "pixel":
            raise uses.refuse("discards, which only a pixel shader can", inst.line)
        if "derivative" in inst.op.traits:
            if uses.stage == "vertex":
                raise uses.refuse(
                    "has no neighbours to take a derivative or an implicit level of detail from; "
                    "sample with a level or with gradients",
                    inst.line,
                )
            if uses.stage == "compute":
                _group_for_derivatives(module, uses, inst.line)
        if name in ("OpControlBarrier", "OpMemoryBarrier") and not uses.has_workgroups:
            if any(int_value(scope) == _WORKGROUP_SCOPE for scope in inst.args[:-1]):
                raise uses.refuse("has no workgroup to hold at a barrier", inst.line)


def _group_for_derivatives(module: Module, uses: _Uses, line: int) -> None:
    """As in HLSL: a row of invocations is cut into fours, and any other shape into squares."""
    x, y, z = checked_size(uses.entry, fixed_sizes(module).get(uses.entry, ()))
    linear = y == z == 1
    if x % 4 if linear else x % 2 or y % 2:
        raise uses.refuse(
            f"takes derivatives, so its workgroup of {x}x{y}x{z} must be a row of a multiple of "
            "four, or even in both x and y",
            line,
        )
    modes = ("DerivativeGroupQuadsKHR", "DerivativeGroupLinearKHR")
    if not any(execution_mode(module, uses.entry, mode) for mode in modes):
        add_execution_mode(module, uses.entry, modes[linear])


def _check_variables(module: Module, uses: _Uses) -> None:
    taken: dict[tuple[object, ...], Variable] = {}
    for variable, use in uses.variables.items():
        space, found = variable.type.space, _decorations(variable)
        _check_decorations(variable, found)
        if space == spaces.WORKGROUP and not uses.has_workgroups:
            raise uses.refuse(f"has no workgroup to share '{variable.name}' with", use.line)
        if space == spaces.PUSH_CONSTANT:
            _claim(taken, (space,), variable, "the one block of push constants", uses)
        if space == spaces.UNIFORM_CONSTANT and is_attachment(variable.value_type):
            _check_attachment(uses, variable, use)
        if space in spaces.STAGE_INTERFACE:
            if "BuiltIn" in found:
                _check_builtin(module, uses, variable, _spell("BuiltIn", found["BuiltIn"]), taken)
            else:
                _check_location(uses, variable, found, taken)


def _check_decorations(variable: Variable, found: dict[str, Value | None]) -> None:
    storage = spaces.STORAGE_CLASS.get(variable.type.space, "")
    for name in found:
        if storage not in GLOBAL_DECORATIONS.get(name, (storage,)):
            raise Reject(
                f"the {storage} variable '{variable.name}' cannot have the decoration {name}",
                variable.line,
            )
    if "BuiltIn" in found and ("Location" in found or "Component" in found):
        raise Reject(f"the built-in '{variable.name}' cannot have a location", variable.line)
    if is_descriptor(variable) and not ("DescriptorSet" in found and "Binding" in found):
        raise Reject(
            f"the {storage} variable '{variable.name}' is bound nowhere; list it in !hlsl.cbs, or "
            "give it a DescriptorSet and a Binding in its !spirv.Decorations",
            variable.line,
        )


def _check_attachment(uses: _Uses, variable: Variable, use: Inst) -> None:
    if uses.stage != "pixel":
        raise uses.refuse("reads a subpass input, which only a pixel shader can", use.line)
    if "InputAttachmentIndex" not in _decorations(variable):
        raise Reject(
            f"the subpass input '{variable.name}' needs an InputAttachmentIndex in the "
            "!spirv.Decorations of the call that binds it",
            variable.line,
        )


def _claim(
    taken: dict[tuple[object, ...], Variable],
    key: tuple[object, ...],
    variable: Variable,
    what: str,
    uses: _Uses,
) -> None:
    other = taken.setdefault(key, variable)
    if other is not variable:
        raise uses.refuse(
            f"uses both '{other.name}' and '{variable.name}' as {what}", variable.line
        )


def _check_builtin(
    module: Module,
    uses: _Uses,
    variable: Variable,
    name: str,
    taken: dict[tuple[object, ...], Variable],
) -> None:
    space = variable.type.space
    role = "input" if space == spaces.INPUT else "output"
    _claim(taken, (space, name), variable, f"the {role} {name}", uses)
    known = grammar.find_enumerant("BuiltIn", name)
    allowed = STAGE_BUILTINS.get(name if known is None else grammar.spell("BuiltIn", known.value))
    if allowed is None:
        if known is not None:
            hint = "; call llvm.spv.workgroup.size" if name == "WorkgroupSize" else ""
            raise uses.refuse(f"has no built-in {role} {name}{hint}", variable.line)
        return
    spelling, places, mode = allowed
    if f"{uses.stage} {role}" not in places:
        raise uses.refuse(
            f"has no built-in {role} {name}; it is a {' or '.join(places)}",
            uses.variables[variable].line,
        )
    ty = variable.value_type
    if spelling != (f"[N x {ty.elem}]" if ty.kind == types.ARRAY and ty.count else str(ty)):
        raise Reject(f"the built-in {name} must have the type {spelling}", variable.line)
    if mode and execution_mode(module, uses.entry, mode) is None:
        add_execution_mode(module, uses.entry, mode)
    if name == "HelperInvocation" and any(i.op.name == _DEMOTE for i in uses.instructions):
        decorate(variable, "Volatile")


def _check_location(
    uses: _Uses,
    variable: Variable,
    found: dict[str, Value | None],
    taken: dict[tuple[object, ...], Variable],
) -> None:
    space = variable.type.space
    role = "input" if space == spaces.INPUT else "output"
    location = int_value(found.get("Location"))
    if uses.stage == "compute":
        raise uses.refuse(f"can have no {role} such as '{variable.name}'", variable.line)
    if location is None:
        raise Reject(
            f"the {role} '{variable.name}' needs a Location or a BuiltIn in its !spirv.Decorations",
            variable.line,
        )
    if (uses.stage == "vertex") == (space == spaces.INPUT):
        for name in _INTERPOLATIONS:
            if name in found:
                raise uses.refuse(
                    f"cannot have {name} on its {role} '{variable.name}'", variable.line
                )
    first = int_value(found.get("Component")) or 0
    index = int_value(found.get("Index")) or 0
    widths = _locations(variable, variable.value_type)
    if "Component" in found and not _starts_at(variable.value_type, first):
        raise Reject(f"'{variable.name}' cannot start at component {first}", variable.line)
    for step, width in enumerate(widths):
        for component in range(first, first + width):
            key = (space, location + step, component, index)
            _claim(taken, key, variable, f"the {role} at location {location + step}", uses)


def _starts_at(ty: Type, component: int) -> bool:
    """Whether a value, or each element of an array, fits one location from a component on."""
    while ty.kind == types.ARRAY:
        ty = ty.elem
    step = 2 if ty.scalar.bits == 64 else 1
    return ty.kind != types.STRUCT and component % step == 0 and component + step * ty.lanes <= 4


def _locations(variable: Variable, ty: Type) -> list[int]:
    """How many of its four components each location of a value takes."""
    if ty.is_aggregate:
        widths: list[int] = []
        for index in range(ty.length):
            widths += _locations(variable, ty.member(index))
            if len(widths) > _MOST_LOCATIONS:
                break
        if 0 < len(widths) <= _MOST_LOCATIONS:
            return widths
    bits = ty.scalar.bits
    if bits not in (16, 32, 64) or ty.scalar is types.BFLOAT or ty.lanes > 4:
        raise Reject(
            f"'{variable.name}' holds {ty}, but inputs and outputs are made of 16, 32 and 64-bit "
            f"numbers, in vectors of up to four and in at most {_MOST_LOCATIONS} locations",
            variable.line,
        )
    width = ty.lanes * (2 if bits == 64 else 1)
    return [width] if width <= 4 else [4, width - 4]


def _can_interpolate(ty: Type) -> bool:
    if ty.kind == types.STRUCT:
        return all(_can_interpolate(field) for field in ty.fields)
    if ty.kind == types.ARRAY:
        return _can_interpolate(ty.elem)
    return ty.scalar is types.I1 or (ty.scalar.kind == types.FLOAT and ty.scalar.bits < 64)


def _keep_integers_flat(module: Module, uses: _Uses, entries: list[_Uses]) -> None:
    """Integer and double inputs must be Flat in a pixel shader, and must not be in a vertex one.

    So where both read one built-in, the pixel shader gets a variable of its own.
    """
    for variable, use in uses.variables.items():
        if variable.type.space != spaces.INPUT or _can_interpolate(variable.value_type):
            continue
        if "Flat" in _decorations(variable):
            continue
        others = [item for item in entries if item.stage == "vertex" and variable in item.variables]
        if not others:
            decorate(variable, "Flat")
            continue
        own = Variable(variable.name + ".flat", variable.value_type, spaces.INPUT, "internal")
        own.metadata = dict(variable.metadata)
        decorate(own, "Flat")
        module.variables.append(own)
        for fn in uses.functions:
            for block in fn.blocks:
                for inst in block.insts:
                    if variable in inst.args:
                        if any(fn in other.functions for other in others):
                            raise uses.refuse(
                                f"and a vertex shader read '{variable.name}' in one function, "
                                f"'{fn.name}'; mark that function alwaysinline",
                                use.line,
                            )
                        inst.args = [own if arg is variable else arg for arg in inst.args]
