"""A decoded module, sorted into what the lifter looks up."""

from __future__ import annotations

from typing import Final, NamedTuple

from spvbackend.diagnostics import Reject
from spvbackend.ir.launch import CLSPV_SET, OWN_SET
from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Binary, Instruction
from spvbackend.spirv.operands import text

# LLVM's text repeats what SPIR-V names by an id, so a small module can stand for a huge text.
_FIXED_ALLOWANCE: Final = 1 << 19
_ALLOWANCE_FOR_A_WORD: Final = 16
_NAME_LENGTH: Final = 1024  # where LLVM cuts the names of values
_POINTER_BITS: Final = {"Physical32": 32, "Physical64": 64}
_MODELS: Final = {True: "Kernel", False: "GLCompute"}
_DEBUG_SETS: Final = ("NonSemantic.", "OpenCL.DebugInfo", "DebugInfo", "SPIRV.debug")
_MATHS_SETS: Final = ("OpenCL.std", "GLSL.std.450")
_HINTS: Final = (
    "OpNop", "OpAliasDomainDeclINTEL", "OpAliasScopeDeclINTEL", "OpAliasScopeListDeclINTEL",
    "OpExtInstImport", "OpDecorationGroup", "OpTypeForwardPointer",
)  # fmt: skip
_LINE_BOUNDS: Final = ("OpLine", "OpNoLine", "OpLabel")
_CONTINUED: Final = "ContinuedINTEL"


class Decoration(NamedTuple):
    """`args` and `kinds` are the decoration itself and then its operands."""

    args: list[int]
    kinds: list[str]


Decorations = dict[str, list[Decoration]]
_UNDECORATED: Final[Decorations] = {}


class Source:
    """`at` is the instruction in hand, which an error names.

    `decorated` is keyed by an id, or by a struct's id and a member. A function is its instructions
    from OpFunction on, without OpFunctionEnd. Debug information and hints are left out,
    but for `lines`, which gives the OpLine that holds at each offset. `records` are a Vulkan
    kernel's reflection, and `sized_at_launch` gives the SpecId of each array type's length.
    `specialized_lengths` gives the id of the length of such a type in an OpenCL function.
    """

    __slots__ = (
        "allowance", "at", "binary", "decorated", "entry_points", "extensions", "functions",
        "globals", "kernel", "language", "language_extensions", "lines", "memory_model", "modes",
        "names", "pointer_bits", "records", "sized_at_launch", "specialized_lengths", "used",
    )  # fmt: skip

    def __init__(self, binary: Binary, words: int) -> None:
        self.binary = binary
        self.allowance = _FIXED_ALLOWANCE + _ALLOWANCE_FOR_A_WORD * words
        self.at: Instruction | None = None
        self.names: dict[int, str] = {}
        self.decorated: dict[int | tuple[int, int], Decorations] = {}
        self.used: set[str] = set()  # the names of all decorations
        self.extensions: list[str] = []
        self.entry_points: dict[int, Instruction] = {}
        self.modes: list[Instruction] = []
        self.globals: list[Instruction] = []
        self.functions: list[list[Instruction]] = []
        self.language: list[int] = []
        self.language_extensions: list[str] = []
        self.lines: dict[int, Instruction] = {}
        self.records: list[tuple[Instruction, str]] = []
        self.sized_at_launch: dict[int, int] = {}
        self.specialized_lengths: dict[int, int] = {}
        self.memory_model = ""
        self.kernel = False
        self.pointer_bits = 64

    def read(self) -> None:
        section = self.globals
        linked = False
        line: Instruction | None = None
        code: set[str] = set()  # the names that are known to need no sorting
        for inst in self.binary.instructions:
            self.at = inst
            name = inst.name
            if name in code and line is None:
                section.append(inst)
                continue
            group = inst.info.group
            if name in _LINE_BOUNDS:
                line = inst if name == "OpLine" else None
            elif line is not None:
                self.lines[inst.offset] = line
            if group == "Debug":
                self._debug(inst)
            elif name == "OpCapability":
                linked = linked or inst.args[0] == grammar.value("Capability", "Linkage")
            elif name in _HINTS or (group == "Extension" and self._is_debug_information(inst)):
                continue
            elif group == "Annotation":
                self._annotate(inst)
            elif group == "Mode-Setting" or name == "OpExtension":
                self._setting(inst)
            elif name.endswith(_CONTINUED):
                _continue(section, inst)
                self.charge(len(section[-1].args) >> 6)
            elif name == "OpFunction" and section is self.globals:
                section = [inst]
                self.functions.append(section)
            elif name == "OpFunctionEnd" and section is not self.globals:
                section = self.globals
            else:
                section.append(inst)
                if group != "Extension" and group != "Function":
                    code.add(name)
        if section is not self.globals:
            raise Reject("the binary is truncated: its last function has no OpFunctionEnd")
        if not self.memory_model:
            raise Reject("the module has no OpMemoryModel")
        if not self.entry_points and not linked:
            raise Reject("the module has no entry point and no Linkage; is it truncated?")
        for inst in self.entry_points.values():
            self.at = inst
            model = grammar.spell("ExecutionModel", inst.args[0])
            if model != _MODELS[self.kernel]:
                raise Reject(
                    f"a {model} entry point cannot be lifted: only Kernel with physical "
                    "addressing, and GLCompute with logical addressing"
                )
        if "SpecId" in self.used and not self.kernel:
            self._find_sized_arrays()
        elif "SpecId" in self.used:
            self._find_sized_locals()

    def _find_sized_locals(self) -> None:
        """An array of a specialized length can be lifted as an alloca if it is only indexed."""
        defined = self.binary.defined
        function = grammar.value("StorageClass", "Function")
        arrays: dict[int, int] = {}  # by the ids of the array, its pointer type and its variables
        for inst in self.binary.instructions:
            ids = [arg for arg, kind in zip(inst.args, inst.kinds, strict=True) if kind == "IdRef"]
            if inst.name == "OpTypeArray" and defined[ids[1]].name.startswith("OpSpec"):
                arrays[inst.result] = inst.result
                self.specialized_lengths[inst.result] = ids[1]
            if inst.name == "OpTypePointer" and inst.args[0] == function and ids[0] in arrays:
                arrays[inst.result] = ids[0]
            elif inst.name == "OpVariable" and inst.type in arrays and not ids:
                arrays[inst.result] = arrays[inst.type]
            elif inst.info.group not in ("Debug", "Annotation"):
                is_indexed = inst.name in ("OpAccessChain", "OpInBoundsAccessChain")
                for used in (inst.type, *ids[is_indexed:]):
                    self.specialized_lengths.pop(arrays.get(used, 0), 0)

    def _find_sized_arrays(self) -> None:
        """An array of a specialized length can be lifted if it is only a Workgroup variable's."""
        found: dict[int, int | None] = {}
        workgroup = grammar.value("StorageClass", "Workgroup")
        for inst in self.binary.instructions:
            if inst.name == "OpTypeArray":
                found[inst.result] = self.launch_constant(inst.args[1])
            is_pointer = inst.name == "OpTypePointer" and inst.args[0] == workgroup
            if not is_pointer and inst.info.group != "Debug":
                ids = [
                    arg for arg, kind in zip(inst.args, inst.kinds, strict=True) if kind == "IdRef"
                ]
                for used in (inst.type, *ids):
                    found.pop(used, None)
        self.sized_at_launch = {ty: id_ for ty, id_ in found.items() if id_ is not None}

    def launch_constant(self, id_: int) -> int | None:
        """The SpecId of a constant whose default is 1, as that of a size that the launch gives."""
        inst = self.binary.defined[id_]
        is_one = inst.name == "OpSpecConstant" and inst.args[0] == 1
        return self.number(id_, "SpecId") if is_one else None

    def charge(self, parts: int) -> None:
        """Count what is made beyond the input's own size, which keeps time and memory linear."""
        self.allowance -= parts
        if self.allowance < 0:
            raise Reject(
                f"the IR would be over the limit of {_ALLOWANCE_FOR_A_WORD} parts for each word"
            )

    def decorations(self, target: int | tuple[int, int]) -> Decorations:
        return self.decorated.get(target, _UNDECORATED)

    def number(self, target: int | tuple[int, int], decoration: str) -> int | None:
        """The first operand of a decoration."""
        found = self.decorations(target).get(decoration)
        return None if found is None else found[0].args[1]

    def constant(self, id_: int, what: str) -> int:
        """The value of an integer constant that cannot be specialized."""
        inst = self.binary.defined[id_]
        fixed = inst.name == "OpSpecConstant" and "SpecId" not in self.decorations(id_)
        if inst.name == "OpConstant" or fixed:
            return inst.args[0]
        if inst.name == "OpConstantNull":
            return 0
        raise Reject(f"{what} is {inst.name}, and LLVM IR needs a plain constant there")

    def _debug(self, inst: Instruction) -> None:
        if inst.name == "OpName":
            self.names[inst.args[0]] = text(inst.args[1])[:_NAME_LENGTH]
        elif inst.name == "OpSource":
            self.language = inst.args[:2]
        elif inst.name == "OpSourceExtension":
            self.language_extensions.append(text(inst.args[0]))

    def _is_debug_information(self, inst: Instruction) -> bool:
        if not inst.name.startswith("OpExtInst"):
            return False
        if inst.extended is not None and inst.extended.ext_set in _MATHS_SETS:
            return False
        imported = self.binary.defined[inst.args[0]].args[0]
        name = text(imported & (1 << 8 * 64) - 1)
        if name == OWN_SET or name.rpartition(".")[0] == CLSPV_SET.rpartition(".")[0]:
            if inst.name == "OpExtInst":
                self.records.append((inst, OWN_SET if name == OWN_SET else CLSPV_SET))
        return name.startswith(_DEBUG_SETS) and name != "NonSemantic.DebugPrintf"

    def _setting(self, inst: Instruction) -> None:
        if inst.name == "OpExtension":
            self.extensions.append(text(inst.args[0]))
        elif inst.name == "OpMemoryModel":
            addressing = grammar.spell("AddressingModel", inst.args[0])
            self.kernel = addressing in _POINTER_BITS
            self.pointer_bits = _POINTER_BITS.get(addressing, 64)
            self.memory_model = grammar.spell("MemoryModel", inst.args[1])
        elif inst.name == "OpEntryPoint":
            if self.entry_points.setdefault(inst.args[1], inst) is not inst:
                raise Reject("a function that is several entry points cannot be lifted")
        elif inst.name.startswith("OpExecutionMode"):
            self.modes.append(inst)
        else:
            raise unliftable()

    def _annotate(self, inst: Instruction) -> None:
        args = inst.args
        if inst.name == "OpGroupDecorate":
            for target in args[1:]:
                self._share(args[0], target)
        elif inst.name == "OpGroupMemberDecorate":
            for member in zip(args[1::2], args[2::2], strict=True):
                self._share(args[0], member)
        elif inst.name.startswith("OpMember"):
            self._add((args[0], args[1]), Decoration(args[2:], inst.kinds[2:]))
        else:
            self._add(args[0], Decoration(args[1:], inst.kinds[1:]))

    def _add(self, target: int | tuple[int, int], decoration: Decoration) -> None:
        name = grammar.spell("Decoration", decoration.args[0])
        self.used.add(name)
        self.decorated.setdefault(target, {}).setdefault(name, []).append(decoration)

    def _share(self, group: int, target: int | tuple[int, int]) -> None:
        shared = [each for same in self.decorations(group).values() for each in same]
        self.charge(len(shared))
        for decoration in shared:
            self._add(target, decoration)


def _continue(section: list[Instruction], inst: Instruction) -> None:
    if not section or section[-1].name + _CONTINUED != inst.name:
        raise Reject("it does not follow the instruction that it continues")
    section[-1].args += inst.args
    section[-1].kinds = section[-1].kinds + inst.kinds  # the decoder shares these lists


def unliftable() -> Reject:
    return Reject("this instruction cannot be lifted, or cannot stand here")
