"""A selected module as lists of instructions, and the rules that rewrite them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from spvbackend.spirv import grammar
from spvbackend.spirv.operands import Operands
from spvbackend.spirv.requirements.survey import Reason, Site, Survey, Unmet
from spvbackend.spirv.sections import SpirvModule, emit, string_words
from spvbackend.target import Device

SECTIONS: Final = (
    "imports", "entry_points", "execution_modes", "sources", "names", "annotations", "globals",
    "definitions",
)  # fmt: skip
_GLSL: Final = "GLSL.std.450"

# The operands of each decoration, by its target and its member, or -1.
Decorations = dict[tuple[int, int], dict[str, list[int]]]


class Op:
    """An instruction. `args` are its words after the type and the result, which may be 0.

    An OpExtInst of GLSL.std.450 has a `name` such as GLSL.std.450/SAbs, and only its own operands.
    `origin` is the selected instruction that it stands for.
    """

    __slots__ = ("args", "name", "origin", "result", "type")

    def __init__(self, name: str, type: int, result: int, args: list[int], origin: Site) -> None:
        self.name = name
        self.type = type
        self.result = result
        self.args = args
        self.origin = origin

    @property
    def interface(self) -> slice:
        """Where an OpEntryPoint's variables are: after the word that ends its name."""
        return slice(next(at for at, w in enumerate(self.args) if at > 1 and w < 1 << 24) + 1, None)

    def id_positions(self) -> list[int]:
        """Where `args` holds ids, for an instruction with no string and no wide number."""
        if self.name in ("OpConstant", "OpSpecConstant"):
            return []
        operands = grammar.instruction(self.name).operands
        if self.name == "OpExtInst" or all(operand.kind[:2] == "Id" for operand in operands):
            return [at for at in range(len(self.args)) if (self.name, at) != ("OpExtInst", 1)]
        kinds = Operands(operands, self.args).kinds
        return [position for position, kind in enumerate(kinds) if kind.startswith("Id")]


# It returns the value that replaces the instruction, 0 for one with no result, or None to keep it.
Rule = Callable[["Editor", Op], int | None]


def with_prologue(function: list[Op], prologue: list[Op]) -> list[Op]:
    """A function's instructions, with more variables and then more code after its own variables."""
    start = [op.name for op in function].index("OpLabel") + 1
    while function[start].name in ("OpVariable", "OpLine"):
        start += 1
    return [*function[:start], *prologue, *function[start:]]


class Editor:
    """`rules` are tried, by name, on each instruction of a function, and on those that they emit.

    `code` is what `rewrite` has made so far, and `site` the origin of what is being rewritten.
    """

    __slots__ = (
        "code", "defined", "device", "glsl", "rules", "sections", "shared", "site", "spv", "survey",
    )  # fmt: skip

    def __init__(self, spv: SpirvModule, device: Device) -> None:
        self.spv = spv
        self.device = device
        self.survey = Survey(spv, True)
        self.rules: dict[str, list[Rule]] = {}
        self.code: list[Op] = []
        self.site = self.survey.sites("OpMemoryModel")[0]
        imports = self.survey.sites("OpExtInstImport")
        self.glsl = next((site.result for site in imports if site.string() == _GLSL), 0)
        self.sections = {name: self._read(name) for name in SECTIONS}
        self.defined = {op.result: op for ops in self.sections.values() for op in ops if op.result}
        self.shared = {
            (op.name, op.type, *op.args): op.result
            for op in self.sections["globals"]
            if op.name.startswith(("OpType", "OpConstant"))
        }

    def _read(self, section: str) -> list[Op]:
        ops = []
        for offset in self.survey.offsets(section):
            site = Site(section, self.survey.sections[section], offset)
            op = Op(site.name, site.type, site.result, list(site.args), site)
            if site.name == "OpExtInst" and site.args[0] == self.glsl:
                extended = self.survey.extended(site)
                assert extended is not None
                op.name, op.args = extended.name, op.args[2:]
            ops.append(op)
        return ops

    def write(self) -> dict[tuple[str, int], Site]:
        """Put the instructions back in the module, and return each one's origin by its place."""
        if not self.glsl and any("/" in op.name for op in self.sections["definitions"]):
            self.glsl = self.spv.new_id()
            op = Op("OpExtInstImport", 0, self.glsl, string_words(_GLSL), self.site)
            self.sections["imports"].append(op)
        live = {op.result for ops in self.sections.values() for op in ops}
        origins = {}
        for section, ops in self.sections.items():
            words: list[int] = []
            for op in ops:
                if section in ("names", "annotations") and op.args[0] not in live:
                    continue
                origins[section, len(words)] = op.origin
                head = [word for word in (op.type, op.result) if word]
                if "/" in op.name:
                    head += (self.glsl, grammar.opcode(op.name))
                emit(
                    words,
                    grammar.opcode("OpExtInst" if "/" in op.name else op.name),
                    head + op.args,
                )
            setattr(self.spv, section, words)
        return origins

    def refuse(self, op: Op, why: str) -> Unmet:
        detail = op.name if "/" in op.name else ""
        problem = f"cannot be used on the device '{self.device.name}': {why}"
        return self.survey.unmet(Reason(op.origin, detail), problem)

    # Code

    def functions(self) -> list[list[Op]]:
        functions: list[list[Op]] = []
        for op in self.sections["definitions"]:
            if op.name == "OpFunction" or not functions:
                functions.append([])
            functions[-1].append(op)
        return functions

    def reached(self) -> list[set[int]]:
        """For each entry point, the ids that it and the functions that it calls use."""
        named = {
            function[0].result: {op.args[at] for op in function for at in op.id_positions()}
            for function in self.functions()
        }
        found = []
        for entry in self.sections["entry_points"]:
            seen, pending = {entry.args[1]}, [entry.args[1]]
            while pending:
                more = named.get(pending.pop(), set()) - seen
                seen |= more
                pending += more
            found.append(seen)
        return found

    def redeclare(self, variable: Op, pointee: int) -> None:
        """Give a variable another type, which it must then follow."""
        variable.type = self.declare("OpTypePointer", 0, variable.args[0], pointee)
        self.sections["globals"].remove(variable)
        self.sections["globals"].append(variable)

    def rewrite(self, rules: dict[str, list[Rule]]) -> None:
        self.rules, self.code = rules, []
        for op in self.sections["definitions"]:
            self.site = op.origin
            self._place(op)
        self.rules, self.sections["definitions"] = {}, self.code

    def _place(self, op: Op) -> None:
        fresh = self.spv.bound
        for rule in self.rules.get(op.name, ()):
            value = rule(self, op)
            if value is None:
                continue
            if value >= fresh and self.code[-1].result == value:
                self.code[-1].result = op.result
                self.defined[op.result] = self.code[-1]
            elif value:
                self.code.append(Op("OpCopyObject", op.type, op.result, [value], self.site))
                self.defined[op.result] = self.code[-1]
            return
        self.code.append(op)

    def emit(self, name: str, ty: int, *args: int) -> int:
        result = self.spv.new_id() if grammar.instruction(name).has_result or "/" in name else 0
        op = self.defined[result] = Op(name, ty, result, list(args), self.site)
        self._place(op)
        return result

    def cast(self, value: int, ty: int) -> int:
        """The same bits in another type with as many lanes. A constant stays one."""
        op = self.defined[value]
        if op.type == ty:
            return value
        if op.name in ("OpConstant", "OpConstantNull"):
            return self.declare(op.name, ty, *op.args)
        if op.name == "OpConstantComposite":
            return self.declare(op.name, ty, *[self.cast(x, self.scalar(ty)) for x in op.args])
        return self.emit("OpBitcast", ty, value)

    def lanes_of(self, value: int) -> list[int]:
        ty = self.type_of(value)
        if self.lanes(ty) == 1:
            return [value]
        scalar = self.scalar(ty)
        return [self.emit("OpCompositeExtract", scalar, value, i) for i in range(self.lanes(ty))]

    def from_lanes(self, ty: int, lanes: list[int]) -> int:
        return lanes[0] if len(lanes) == 1 else self.emit("OpCompositeConstruct", ty, *lanes)

    # Types and constants

    def declare(self, name: str, ty: int, *args: int) -> int:
        """A type or a constant, which is made only if the module has no equal one."""
        key = (name, ty, *args)
        if key not in self.shared:
            self.shared[key] = self.declare_new(name, ty, *args)
        return self.shared[key]

    def declare_new(self, name: str, ty: int, *args: int) -> int:
        result = self.spv.new_id()
        self.defined[result] = Op(name, ty, result, list(args), self.site)
        self.sections["globals"].append(self.defined[result])
        return result

    def decorate(self, target: int, decoration: str, *args: int, member: int = -1) -> None:
        head = [target] if member < 0 else [target, member]
        words = [*head, grammar.value("Decoration", decoration), *args]
        name = "OpDecorate" if member < 0 else "OpMemberDecorate"
        self.sections["annotations"].append(Op(name, 0, 0, words, self.site))

    def decorations(self) -> Decorations:
        found: Decorations = {}
        for op in self.sections["annotations"]:
            member, at = (op.args[1], 2) if "Member" in op.name else (-1, 1)
            name = grammar.spell("Decoration", op.args[at])
            found.setdefault((op.args[0], member), {})[name] = op.args[at + 1 :]
        return found

    def type_of(self, value: int) -> int:
        return self.defined[value].type

    def kind(self, id_: int) -> str:
        return self.defined[id_].name

    def pointee(self, pointer: int) -> int:
        return self.defined[self.type_of(pointer)].args[1]

    def lanes(self, ty: int) -> int:
        return self.defined[ty].args[1] if self.kind(ty) == "OpTypeVector" else 1

    def scalar(self, ty: int) -> int:
        return self.defined[ty].args[0] if self.kind(ty) == "OpTypeVector" else ty

    def bits(self, ty: int) -> int:
        return self.defined[self.scalar(ty)].args[0]

    def is_signed(self, ty: int) -> bool:
        scalar = self.defined[self.scalar(ty)]
        return scalar.name == "OpTypeInt" and scalar.args[1] == 1

    def vector(self, scalar: int, lanes: int) -> int:
        return scalar if lanes == 1 else self.declare("OpTypeVector", 0, scalar, lanes)

    def integer(self, bits: int = 32, lanes: int = 1, signed: bool = False) -> int:
        return self.vector(self.declare("OpTypeInt", 0, bits, int(signed)), lanes)

    def float_type(self, bits: int = 32, lanes: int = 1) -> int:
        return self.vector(self.declare("OpTypeFloat", 0, bits), lanes)

    def boolean(self, lanes: int = 1) -> int:
        return self.vector(self.declare("OpTypeBool", 0), lanes)

    def with_sign(self, ty: int, signed: bool = True) -> int:
        """An integer type with that sign, and any other type as it is."""
        if self.kind(self.scalar(ty)) != "OpTypeInt":
            return ty
        return self.integer(self.bits(ty), self.lanes(ty), signed)

    def const(self, ty: int, bits: int) -> int:
        """A number with these bits in every lane."""
        words = [bits >> shift & 0xFFFFFFFF for shift in range(0, self.bits(ty), 32)]
        scalar = self.declare("OpConstant", self.scalar(ty), *words)
        lanes = self.lanes(ty)
        return scalar if lanes == 1 else self.declare("OpConstantComposite", ty, *[scalar] * lanes)

    def numbers(self, value: int) -> list[int] | None:
        """The bits in each lane of a constant."""
        op = self.defined[value]
        if op.name == "OpConstantComposite":
            return [number for part in op.args for number in self.numbers(part) or [0]]
        if op.name in ("OpConstant", "OpConstantNull"):
            return [sum(word << 32 * i for i, word in enumerate(op.args))] * self.lanes(op.type)
        return None

    def number(self, value: int) -> int | None:
        numbers = self.numbers(value)
        return numbers[0] if numbers else None

    def members(self, ty: int) -> list[int]:
        """The types of the members, elements or lanes of a type whose size is known."""
        op = self.defined[ty]
        if op.name == "OpTypeStruct":
            return op.args
        count = op.args[1] if op.name == "OpTypeVector" else self.number(op.args[1]) or 0
        return op.args[:1] * count
