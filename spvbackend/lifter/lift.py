"""Lifting a whole module: the order of its parts, and errors that name their word."""

from __future__ import annotations

from spvbackend.diagnostics import CompileError, Diagnostic, InternalError, Reject
from spvbackend.ir import ops
from spvbackend.ir.constants import i32
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.lifetime import dismantle, work_on_ir
from spvbackend.ir.printer import print_module
from spvbackend.ir.values import Function, MDNode, MDString, Module
from spvbackend.lifter.body import Unit
from spvbackend.lifter.constants import Constants
from spvbackend.lifter.functions import lift_function
from spvbackend.lifter.launches import leave_size_to_pipeline, lift_records
from spvbackend.lifter.layouts import SHADER_LAYOUT
from spvbackend.lifter.lines import add_locations
from spvbackend.lifter.source import Source, unliftable
from spvbackend.lifter.symbols import Symbols, set_workgroup_size
from spvbackend.light_typing import Final
from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Instruction, decode
from spvbackend.target import parse_triple
from spvbackend.verifier import verify

_VARIABLES: Final = ("OpVariable", "OpUntypedVariableKHR")
_UNDEFINED: Final = ("OpUndef", "OpPoisonKHR")
_ASSEMBLY: Final = ("OpAsmTargetINTEL", "OpAsmINTEL")  # read at each call
_COHERENT: Final = {
    "MemoryAccess": grammar.value("MemoryAccess", "MakePointerAvailable|MakePointerVisible"),
    "ImageOperands": grammar.value(
        "ImageOperands", "MakeTexelAvailable|MakeTexelVisible|VolatileTexel"
    ),
}
_OLDEST_VULKAN: Final = {3: "1.1", 4: "1.2", 5: "1.2", 6: "1.3"}  # by SPIR-V's minor version


def lift(binary: bytes, file: str) -> str:
    """The LLVM IR of a SPIR-V module: an OpenCL one, or a Vulkan one of compute shaders.

    Raises `CompileError`, with the offset of the word at fault, if the binary is malformed or holds
    something that cannot be lifted. `file` is its name in the message.
    """
    return work_on_ir(lambda: _lift_or_refuse(binary, file))


def _lift_or_refuse(binary: bytes, file: str) -> str:
    module = Module()
    try:
        return _lift(binary, module)
    except Reject as error:
        message = error.message
    except MemoryError:
        raise
    except Exception as error:
        fault = f"{type(error).__name__}: {error}"
        raise InternalError(f"{file}: internal compiler error: lifting failed: {fault}") from error
    finally:
        dismantle(module)
    raise CompileError([Diagnostic(0, 0, message, file=file)])


def _lift(data: bytes, module: Module) -> str:
    source = Source(decode(data), len(data) // 4)
    try:
        source.read()
        _set_target(source, module)
        _lift_parts(Unit(source, module))
        for fault in verify(module):  # an instruction's line is the offset of its word
            found = [inst for inst in source.binary.instructions if inst.offset == fault.line]
            source.at = found[0] if found else None
            raise fault
    except Reject as error:
        if source.at is None:
            raise Reject(f"word {len(data) // 4}: {error.message}") from None
        raise source.at.reject(error.message) from None
    known = sorted(grammar.extension_names().intersection(source.extensions))
    advice = "; Compile with --spirv-ext=+" + ",+".join(known) + "\n" if known else ""
    return advice + print_module(module)


def _set_target(source: Source, module: Module) -> None:
    minor = source.binary.version[1]
    if source.kernel:
        module.triple = f"spirv{source.pointer_bits}v1.{minor}-unknown-unknown"
        narrow = "-p:32:32" if source.pointer_bits == 32 else ""
        module.layout_text = parse_triple(module.triple).default_layout + narrow
    else:
        minor = max(minor, min(_OLDEST_VULKAN))
        stage = "compute" if source.entry_points else "library"
        module.triple = f"spirv1.{minor}-unknown-vulkan{_OLDEST_VULKAN[minor]}-{stage}"
        module.layout_text = SHADER_LAYOUT
    module.layout = DataLayout(module.layout_text, source.pointer_bits)


def _lift_parts(unit: Unit) -> None:
    source = unit.source
    names = {inst.name for insts in source.functions for inst in insts}
    unit.converges = any(ops.op(name).convergent for name in names)
    unit.coherent = source.memory_model == "Vulkan" and _has_coherent_access(source)
    values: list[Instruction] = []
    for inst in source.globals:
        source.at = inst
        if inst.name.startswith("OpType"):
            unit.shapes.declare(inst)
        else:
            values.append(inst)
    symbols, constants = Symbols(unit), Constants(unit)
    functions = []
    for insts in source.functions:
        source.at = insts[0]
        functions.append(symbols.declare_function(insts))
    for inst in values:
        source.at = inst
        if inst.name in _VARIABLES:
            symbols.declare_variable(inst)
        elif inst.name.startswith(("OpConstant", "OpSpecConstant")) or inst.name in _UNDEFINED:
            constants.declare(inst)
        elif inst.name not in _ASSEMBLY:
            raise unliftable()
    for fn, insts in zip(functions, source.functions, strict=True):
        source.at = insts[0]
        symbols.decorate_function(fn, insts)
        lift_function(unit, fn, insts)
    if not source.kernel:
        lift_records(unit)
    for inst in source.modes:
        source.at = inst
        symbols.declare_mode(inst)
    _finish_entry_points(unit, values)
    _describe_source(source, unit.module)
    if source.lines:
        add_locations(source, unit.module, functions)


def _has_coherent_access(source: Source) -> bool:
    return any(
        arg & _COHERENT.get(kind, 0)
        for insts in source.functions
        for inst in insts
        for kind, arg in zip(inst.kinds, inst.args, strict=True)
    )


def _describe_source(source: Source, module: Module) -> None:
    if source.language:
        module.metadata["spirv.Source"] = [MDNode([*map(i32, source.language)])]
    if source.language_extensions:
        used = MDNode([*map(MDString, source.language_extensions)])
        module.metadata["opencl.used.extensions"] = [used]
    if source.kernel:  # a kernel that forbids it has the mode ContractionOff
        module.metadata["opencl.enable.FP_CONTRACT"] = []


def _finish_entry_points(unit: Unit, values: list[Instruction]) -> None:
    """A constant decorated WorkgroupSize takes the place of every entry point's LocalSize."""
    source = unit.source
    size: list[int] | None = None
    for inst in values:
        builtin = source.number(inst.result, "BuiltIn")
        if builtin == grammar.value("BuiltIn", "WorkgroupSize") and inst.name.endswith("Composite"):
            source.at = inst
            extents = [] if leave_size_to_pipeline(unit, inst.args) else inst.args[:3]
            size = [source.constant(arg, "a workgroup size") for arg in extents]
    for id_, inst in source.entry_points.items():
        source.at = inst
        fn = unit.constants.get(id_)
        if not isinstance(fn, Function) or not fn.blocks:
            raise Reject(f"%{id_} is not a function with a body")
        if size is not None:
            set_workgroup_size(fn, size)
