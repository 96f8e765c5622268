"""The module being written, and what the selector remembers about it."""

from __future__ import annotations

from functools import cache

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir.annotations import execution_model
from spvbackend.ir.types import Type
from spvbackend.ir.values import Function, Global, Inst, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.spirv import grammar
from spvbackend.spirv.sections import SpirvModule, string_words

MAX_OPERANDS: Final = 0xFFFE  # an instruction's length, with its first word, has 16 bits
_MAX_NAME: Final = 0x3FFF  # a string has at most 65,535 bytes, and a character at most four
_MAX_SPELLINGS: Final = 1024  # the names that recur are met early

_OP_NAME: Final = grammar.opcode("OpName")
_OP_DECORATE: Final = grammar.opcode("OpDecorate")


@cache
def _opcode(name: str) -> int:
    return grammar.opcode(name)


def append(section: list[int], name: str, operands: list[int]) -> None:
    if len(operands) > MAX_OPERANDS:
        raise Reject(f"{name} would have {len(operands)} words, and SPIR-V allows {MAX_OPERANDS}")
    section.append((len(operands) + 1) << 16 | _opcode(name))
    section += operands


def check_limit(count: int, limit: int, what: str) -> None:
    """Hold to one of the specification's universal limits."""
    if count > limit:
        raise Reject(f"there are {count} {what}, and SPIR-V allows {limit}")


class Body:
    """The words of one function, and what its entry points must declare for it.

    `pieces` are its instructions, a list at a time, and `starts` gives the place of each in
    `words`. `uses` are the globals that it names, in order.
    `exact_widths` are the float widths in which it must keep NaNs, infinities and signed zeros.
    With `rounds_to_half` it converts to half, and must round to nearest. With `protected` it has
    the attribute `strictfp`, and no default of its entry point may relax its floats.
    """

    __slots__ = (
        "exact_widths", "pieces", "protected", "rounds_to_half", "starts", "unfused", "uses",
        "words",
    )  # fmt: skip

    def __init__(self) -> None:
        self.words: list[int] = []
        self.pieces: list[list[Inst]] = []
        self.starts: list[int] = []
        self.uses: list[Global] = []
        self.exact_widths: set[int] = set()
        self.unfused = False
        self.rounds_to_half = False
        self.protected = False

    def demands(self) -> tuple[object, ...]:
        """All that an entry point's modes depend on. One body stands for all with equal demands."""
        return (self.unfused, self.rounds_to_half, self.protected, *sorted(self.exact_widths))


class Output:
    """The state of one selection.

    aliasing     the declarations of alias scopes, which stand before the decorations
    ids          values; a global stands here only once the current function has used it
    symbols      variables and functions
    unique       types and constants by their words, so that equal ones are declared once
    origins      the line of the input for which a module-level id was made
    specialized  the ids of specialization constants
    signed       pointers to texels of signed images
    coherent     whether a variable asks for accesses that others see without a barrier
    poisonous    whether the module uses SPV_KHR_poison_freeze
    bindings     a shader's descriptors, by set and binding
    ordered      the memory semantics of all that acquires or releases, in one mask
    fast_default whether an entry point has the mode FPFastMathDefault

    `read_images` and `written_images` are the types of the storage images that are so used.
    """

    __slots__ = (
        "aliasing", "bindings", "bodies", "body", "coherent", "ctx", "ext_sets", "fast_default",
        "float_controls2", "ids", "initializer_uses", "kernel", "laid_out_types", "library", "line",
        "ordered", "origins", "poisonous", "read_images", "signed", "specialized", "spellings",
        "spv", "strict", "strings", "symbols", "types", "unique", "uses_addresses",
        "vulkan_memory_model", "written_images",
    )  # fmt: skip

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.spv = SpirvModule()
        self.kernel = not ctx.target.vulkan
        self.library = not any(execution_model(fn) for fn in ctx.module.functions)
        self.vulkan_memory_model = ctx.target.vulkan and ctx.vulkan_memory_model
        self.coherent = False
        self.strict = ctx.strict
        self.float_controls2 = self.kernel and "SPV_KHR_float_controls2" in ctx.extensions
        self.fast_default = False
        self.poisonous = False
        self.ordered = 0
        self.bindings: dict[tuple[int | None, ...], list[Variable]] = {}
        self.read_images: set[Type] = set()
        self.written_images: set[Type] = set()
        self.uses_addresses = False
        self.line = 0
        self.aliasing: list[int] = []
        self.body = Body()
        self.bodies: dict[Function, Body] = {}
        self.ids: dict[Value, int] = {}
        self.symbols: dict[Global, int] = {}
        self.initializer_uses: dict[Global, list[Global]] = {}
        self.types: dict[Type, int] = {}
        self.laid_out_types: dict[Type, int] = {}
        self.unique: dict[tuple[object, ...], int] = {}
        self.origins: dict[int, int] = {}
        self.ext_sets: dict[str, int] = {}
        self.strings: dict[str, int] = {}
        self.spellings: dict[str, list[int]] = {}
        self.specialized: set[int] = set()
        self.signed: set[Value] = set()

    def new_id(self) -> int:
        result = self.spv.new_id()
        self.origins[result] = self.line
        return result

    def declare(self, name: str, result_type: int, operands: list[int]) -> int:
        """A new module-level instruction. A type has no `result_type`, which is then 0."""
        result = self.new_id()
        head = [result_type, result] if result_type else [result]
        append(self.spv.globals, name, head + operands)
        return result

    def share(self, name: str, result_type: int, operands: list[int]) -> int:
        """As `declare`, but once for all that are equal."""
        key = (name, result_type, *operands)
        found = self.unique.get(key)
        if found is None:
            found = self.unique[key] = self.declare(name, result_type, operands)
        return found

    def symbol(self, symbol: Global) -> int:
        found = self.symbols.get(symbol)
        if found is None:
            found = self.symbols[symbol] = self.spv.new_id()
            self.origins[found] = symbol.line
        return found

    def uses(self, symbol: Global) -> list[Global]:
        """The globals that a function's body or a variable's initializer names."""
        if isinstance(symbol, Function):
            return self.bodies[symbol].uses
        return self.initializer_uses[symbol]

    def ext_set(self, name: str) -> int:
        found = self.ext_sets.get(name)
        if found is None:
            found = self.ext_sets[name] = self.new_id()
            append(self.spv.imports, "OpExtInstImport", [found, *string_words(name)])
        return found

    def string(self, text: str) -> int:
        found = self.strings.get(text)
        if found is None:
            found = self.strings[text] = self.new_id()
            append(self.spv.sources, "OpString", [found, *string_words(text)])
        return found

    def name(self, target: int, name: str) -> None:
        words = self.spellings.get(name)
        if words is None:
            words = string_words(name[:_MAX_NAME].partition("\0")[0])
            if len(self.spellings) < _MAX_SPELLINGS:
                self.spellings[name] = words
        names = self.spv.names
        names.append((len(words) + 2) << 16 | _OP_NAME)
        names.append(target)
        names += words

    def decorate(self, target: int, decoration: str, *operands: int) -> None:
        number = grammar.enumerant("Decoration", decoration).value
        self.spv.annotations += ((len(operands) + 3) << 16 | _OP_DECORATE, target, number)
        self.spv.annotations += operands

    def decorate_member(self, struct: int, index: int, decoration: str, *operands: int) -> None:
        number = grammar.enumerant("Decoration", decoration).value
        append(self.spv.annotations, "OpMemberDecorate", [struct, index, number, *operands])

    def enabled(self, extension: str) -> bool:
        return extension in self.ctx.extensions

    def at_least(self, minor: int) -> bool:
        """Whether the module is sure to be of SPIR-V 1.`minor` or later."""
        return self.ctx.target.min_version[1] >= minor
