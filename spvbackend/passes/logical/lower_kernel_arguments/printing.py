"""A kernel's `printf` appends its arguments to a buffer, and the host formats them afterwards.

The layout is clspv's. The first word counts the words that calls have asked for, and they follow:

    printf("%d %s", n, "ok")      [the id of "%d %s", n, the id of "ok"]

A PrintfInfo record gives each id its text and the sizes of its arguments. A call that does not fit
returns -1, and writes at most its id, by which the host sees that it was cut off.
"""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import atomics, flags, launch, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstFloat, i32
from spvbackend.ir.effects import remove_dead_code
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.types import I32
from spvbackend.ir.values import Inst, Module, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.passes.logical.lower_kernel_arguments.buffers import new_buffer
from spvbackend.passes.logical.lower_kernel_arguments.shadows import Shadows, origins

_PRINTF: Final = ops.op("OpenCL.std/printf")
_BUFFER_SIZE: Final = 1 << 20  # bytes, the least that OpenCL's full profile allows
_ROOM: Final = _BUFFER_SIZE // 4 - 1


def lower_printf(module: Module) -> bool:
    """Return whether there was any."""
    printing = [fn for fn in module.definitions() if _PRINTF in fn.ops()]
    if not printing:
        return False
    place = (launch.PROGRAM_SET, launch.PRINTF_BINDING)
    launch.record(module, "PrintfBufferStorageBuffer", *place, _BUFFER_SIZE)
    printer = _Printer(module, new_buffer(module, "program.printf", printing[0].line, *place))
    for fn in printing:
        printer.shadows = Shadows()
        rewrite(fn, printer.call, {_PRINTF})
        printer.shadows.place(fn)
        remove_dead_code(fn)
    return True


class _Printer:
    __slots__ = ("buffer", "ids", "module", "shadows")

    def __init__(self, module: Module, buffer: Variable) -> None:
        self.module = module
        self.buffer = buffer
        self.ids: dict[tuple[str, tuple[int, ...]], int] = {}
        self.shadows = Shadows()

    def text(self, pointer: Value) -> str:
        from spvbackend.analysis.printf_formats import literals

        found = literals(pointer, self.module.layout)
        if len(found) != 1:
            raise Reject("the format of printf, and each argument for %s, must be a string literal")
        return found[0].text

    def string_id(self, pointer: Value, sizes: tuple[int, ...]) -> Value:
        def number(origin: Value) -> Value:
            key = (self.text(origin), sizes)
            if key not in self.ids:
                self.ids[key] = len(self.ids)
                launch.record(self.module, "PrintfInfo", self.ids[key], key[0], *sizes)
            return i32(self.ids[key])

        return self.shadows.of(pointer, number)

    def call(self, b: Builder, inst: Inst) -> Value:
        from spvbackend.analysis.printf_formats import conversions

        format_string, *given = inst.args
        formats = [conversions(self.text(origin)) for origin in origins(format_string)]
        if any(["*" in conversion.layout for found in formats for conversion in found]):
            raise Reject("a kernel's printf takes no width or precision from an argument")
        needed = max([len(found) for found in formats], default=0)
        if needed > len(given):
            raise Reject(f"the format has {needed} conversions, and printf {len(given)} arguments")
        arguments = []
        for index, value in enumerate(given[:needed]):
            if any([found[index].letter == "s" for found in formats if index < len(found)]):
                arguments.append([self.string_id(value, ())])
            else:
                arguments.append(self.words(b, value))
        first = self.string_id(format_string, tuple([4 * len(each) for each in arguments]))
        return self.append(b, [first, *[word for each in arguments for word in each]])

    def words(self, b: Builder, value: Value) -> list[Value]:
        """A float that was promoted only to be printed stays a float, and so needs no Float64."""
        ty = value.type
        if isinstance(value, ConstFloat) and ty is types.F64:
            return [i32(value.bits), i32(value.bits >> 32)]
        if isinstance(value, Inst) and value.op is ops.FPEXT and ty is types.F64:
            value = value.args[0]
        if value.type.kind == types.FLOAT and value.type.bits < 32:
            value = b.convert(value, types.F32)
        elif ty.kind == types.POINTER:
            value = b.cast(ops.PTRTOINT, value, types.int_type(self.module.layout.bits(ty)))
        elif ty.kind == types.INT and ty.bits < 32:
            value = b.resize(value, I32)
        bits = value.type.scalar.bits
        if bits not in (8, 16, 32, 64):
            raise Reject(f"printf cannot print a value of type {ty}")
        words: list[Value] = []
        for index in range(ty.lanes):
            lane = b.extract(value, index) if ty.kind == types.VECTOR else value
            if bits == 64:
                pair = b.bitcast(lane, types.vector_type(I32, 2))
                words += [b.extract(pair, 0), b.extract(pair, 1)]
                continue
            word, shift = b.resize(b.bitcast(lane, types.int_type(bits)), I32), index * bits % 32
            words.append(b.or_(words.pop(), b.shl(word, shift)) if shift else word)
        return words

    def append(self, b: Builder, words: list[Value]) -> Value:
        asked: list[Value] = [self.buffer, i32(len(words))]
        start = b.insert(atomics.relaxed(b, ops.ATOMICRMWS["add"], I32, asked, "device"))

        def write(first: int, end: int) -> list[Value]:
            for index in range(first, end):
                address = b.make(ops.GEP, self.buffer.type, [self.buffer, b.add(start, 1 + index)])
                address.elem, address.flags = I32, flags.INBOUNDS
                b.store(words[index], b.insert(address))
            return []

        fits = b.icmp("ult", start, max(_ROOM + 1 - len(words), 0))
        b.if_else(b.icmp("ult", start, _ROOM), lambda: write(0, 1), lambda: [])
        if len(words) > 1:
            b.if_else(fits, lambda: write(1, len(words)), lambda: [])
        return b.select(fits, i32(0), -1)
