"""Functions and module-level variables, with their names, linkage and execution modes."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.equivalents import HINTED_TYPES, NUMBERS, SIZES
from spvbackend.ir import constants, spaces, types
from spvbackend.ir.annotations import EXECUTION_MODES
from spvbackend.ir.constants import i32
from spvbackend.ir.launch import size_at_launch
from spvbackend.ir.values import Function, Global, MDNode, Value, Variable
from spvbackend.lifter.annotations import (
    alignment,
    attach,
    decoration_list,
    function_attributes,
    metadata_operands,
    parameter_attributes,
)
from spvbackend.lifter.body import Unit
from spvbackend.lifter.calls import CONVERGENT
from spvbackend.lifter.launches import leave_size_to_pipeline
from spvbackend.lifter.resources import DESCRIPTOR_SPACES, declare_descriptor
from spvbackend.light_typing import Final
from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Instruction
from spvbackend.spirv.operands import text

_LINKAGES: Final = {"LinkOnceODR": "linkonce_odr", "WeakAMD": "weak"}
_MODE_METADATA: Final = {row[0]: name for name, row in reversed([*SIZES.items(), *NUMBERS.items()])}
_AS_ATTRIBUTES: Final = ("Alignment", "MaxByteOffset")
_OF_RESULTS: Final = ("zeroext", "signext", "noalias")
_GIVEN_BY_THE_HOST: Final = (spaces.INPUT, spaces.PUSH_CONSTANT)


class Symbols:
    """`linked` gives the name and LinkageType of each id that others know by name.

    Those names are taken first, so that only a private symbol is ever renamed.
    """

    __slots__ = ("linked", "unit")

    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.linked: dict[int, tuple[str, str]] = {}
        source = unit.source
        wanted = {id_: (text(inst.args[2]), "Export") for id_, inst in source.entry_points.items()}
        for id_, decorations in source.decorated.items():
            found = decorations.get("LinkageAttributes")
            if found is not None and isinstance(id_, int):
                _, name, kind = found[0].args
                source.charge(name.bit_length() >> 9)
                wanted.setdefault(id_, (text(name), grammar.spell("LinkageType", kind)))
        for id_, (spelt, linkage) in wanted.items():
            taken = unit.namespace.take(spelt or "unnamed")
            # llvm-spirv exports a kernel's body under the name of the entry point that calls it.
            repeated = spelt != "" and taken != spelt and linkage != "Import"
            self.linked[id_] = (taken, "" if repeated else linkage)

    def _name(self, symbol: Global, id_: int, defined: bool) -> None:
        unit = self.unit
        name, linkage = self.linked.get(id_) or ("", "")
        if defined and name.startswith("llvm."):
            raise Reject(f"the name '{name}' is reserved by LLVM")
        if not name:
            wanted = unit.source.names.get(id_) or "unnamed"
            name = unit.namespace.take("spirv." + wanted if wanted.startswith("llvm.") else wanted)
        symbol.name = name
        if defined:
            symbol.linkage = _LINKAGES.get(linkage, "external" if linkage else "internal")
        unit.constants[id_] = symbol
        unit.weights[id_] = len(name) >> 6

    def declare_function(self, insts: list[Instruction]) -> Function:
        unit, header = self.unit, insts[0]
        source, shape = unit.source, unit.shapes.of(header.args[1])
        params = [inst for inst in insts if inst.name == "OpFunctionParameter"]
        declared = [header.type, *[param.type for param in params]]
        if shape.type.kind != types.FUNCTION or declared != [each.id for each in shape.members]:
            raise Reject("its result and its parameters are not those of its function type")
        fn = Function("", shape.type, line=header.offset)
        self._name(fn, header.result, len(insts) > 1 + len(params))
        is_entry = header.result in source.entry_points
        fn.convention = "spir_func" if not is_entry else "spir_kernel" if source.kernel else ""
        fn.attrs = {**(CONVERGENT if unit.converges else {}), **function_attributes(header.args[0])}
        if is_entry and not source.kernel:
            fn.attrs["hlsl.shader"] = "compute"
        given = parameter_attributes(unit, header.result, shape.members[0])
        fn.result_attrs = {name: value for name, value in given.items() if name in _OF_RESULTS}
        for index, (param, inst) in enumerate(zip(fn.params, params, strict=True)):
            source.at = inst
            param.name = source.names.get(inst.result, "")
            param.attrs = parameter_attributes(unit, inst.result, shape.members[index + 1])
            if "sret" in param.attrs and (index or fn.result_type is not types.VOID):
                param.attrs.pop("sret")  # LLVM has it only first, and in place of a result
        unit.module.functions.append(fn)
        return fn

    def decorate_function(self, fn: Function, insts: list[Instruction]) -> None:
        """After the constants, which decorations may name."""
        attach(fn.metadata, decoration_list(self.unit, insts[0].result, ()))
        params = insts[1 : 1 + len(fn.params)]
        lists = [decoration_list(self.unit, inst.result, _AS_ATTRIBUTES) for inst in params]
        if any(node.operands for node in lists):
            fn.metadata["spirv.ParameterDecorations"] = MDNode([*lists])

    def declare_variable(self, inst: Instruction) -> None:
        unit, id_ = self.unit, inst.result
        source = unit.source
        held, initializer = unit.shapes.of_variable(inst)
        pointer = unit.shapes.of(inst.type).type
        if not source.kernel and (
            pointer.kind == types.TARGET or pointer.space in DESCRIPTOR_SPACES
        ):
            declare_descriptor(unit, inst, held)
            return
        space = pointer.space
        if pointer.kind != types.POINTER:
            raise Reject(f"its type is {pointer}, and not a pointer")
        if space == spaces.WORKGROUP and "Block" in source.decorations(held.id):
            raise Reject("workgroup memory with an explicit layout cannot be lifted")
        ty = unit.layouts.place(held).type if unit.is_laid_out(space) else held.type
        variable = Variable("", ty, space, line=inst.offset)
        builtin = source.number(id_, "BuiltIn")
        if builtin is not None:
            name = "__spirv_BuiltIn" + grammar.spell("BuiltIn", builtin)
            if self.linked.get(id_, ("", ""))[0] != name:
                self.linked[id_] = (unit.namespace.take(name), "Import")
        imported = self.linked.get(id_, ("", ""))[1] == "Import" or space in _GIVEN_BY_THE_HOST
        if held.id in source.sized_at_launch:
            size_at_launch(variable, source.sized_at_launch[held.id])
            imported = True
        if not imported:
            variable.initializer = (
                unit.constant(initializer) if initializer else constants.undef(ty)
            )
        self._name(variable, id_, not imported)
        read_only = space in (spaces.UNIFORM_CONSTANT, spaces.INPUT)
        variable.constant = read_only or "Constant" in source.decorations(id_)
        variable.align = alignment(source, id_)
        attach(variable.metadata, decoration_list(unit, id_, ("Alignment",)))
        unit.module.variables.append(variable)

    def declare_mode(self, inst: Instruction) -> None:
        unit = self.unit
        fn = unit.constants.get(inst.args[0])
        if not isinstance(fn, Function) or inst.args[0] not in unit.source.entry_points:
            raise Reject(f"%{inst.args[0]} is not an entry point")
        mode = grammar.spell("ExecutionMode", inst.args[1])
        numbers = inst.args[2:]
        if mode == "LocalSizeId" and leave_size_to_pipeline(unit, numbers):
            return
        if mode in ("LocalSizeId", "LocalSizeHintId"):
            mode = mode.removesuffix("Id")
            numbers = [unit.source.constant(arg, "a workgroup size") for arg in numbers]
        if mode == "LocalSize":
            set_workgroup_size(fn, numbers)
        elif mode in _MODE_METADATA and unit.source.kernel:
            fn.metadata[_MODE_METADATA[mode]] = MDNode([*map(i32, numbers)])
        elif mode == "VecTypeHint":
            fn.metadata["vec_type_hint"] = _vector_hint(numbers[0])
        else:
            operands: list[Value | None] = [fn]
            operands += metadata_operands(unit, inst.args[1:], inst.kinds[1:])
            unit.module.metadata.setdefault(EXECUTION_MODES, []).append(MDNode(operands))


def set_workgroup_size(fn: Function, size: list[int]) -> None:
    """Without extents, the pipeline gives the size."""
    if not size:
        fn.metadata.pop(_MODE_METADATA["LocalSize"], None)
        fn.attrs.pop("hlsl.numthreads", None)
        return
    fn.metadata[_MODE_METADATA["LocalSize"]] = MDNode([*map(i32, size)])
    if "hlsl.shader" in fn.attrs:
        fn.attrs["hlsl.numthreads"] = ",".join(map(str, size))


def _vector_hint(number: int) -> MDNode:
    lanes, code = divmod(number, 1 << 16)
    if code >= len(HINTED_TYPES):
        raise Reject(f"{code} is not the code of a type")
    scalar = HINTED_TYPES[code]
    return MDNode([constants.undef(types.vector_type(scalar, lanes) if lanes else scalar), i32(0)])
