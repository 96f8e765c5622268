"""Inline PTX that reads a special register, or moves and converts halves.

    {.reg .f16 low, high; mov.b32 {low, high}, $1; cvt.f32.f16 $0, low;}

Each register holds an integer of its width, or a float that the call was given.
"""

from __future__ import annotations

import re

from spvbackend.diagnostics import Reject
from spvbackend.dialects.vendors.declarations import call_named
from spvbackend.ir import ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstOpaque, const_int
from spvbackend.ir.rewrite import GONE, rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, MDString, Module, Value
from spvbackend.light_typing import Final

_FLOATS: Final = {"f16": types.HALF, "bf16": types.BFLOAT, "f32": types.F32, "f64": types.F64}
_TO_FLOAT: Final = {"rn": "tonearest", "rz": "towardzero", "rp": "upward", "rm": "downward"}
_TO_WHOLE: Final = {"rni": "roundeven", "rzi": "trunc", "rpi": "ceil", "rmi": "floor"}
_MOVE: Final = r"mov\.[bsuf](16|32|64)"
_CONVERT: Final = (
    r"cvt(?:\.(r[nzpm]i?))?\.(b?f16|f32|f64|[su]\d\d?)(x2)?\.(b?f16|f32|f64|[su]\d\d?)"
)


def read_inline_ptx(module: Module, only_empty: bool) -> None:
    """Replace each call of inline assembly by instructions and calls of intrinsics.

    An empty one, which hides a value or memory from the frontend's optimizer, is any vendor's.
    """

    def rule(b: Builder, inst: Inst) -> Value | None:
        callee = inst.args[0]
        if not isinstance(callee, ConstOpaque) or callee.construct != "inline assembly":
            return None
        _, text, _, constraints, _ = callee.text.split('"')
        text = re.sub(r"\\[0-9A-Fa-f]{2}", " ", text)
        if only_empty and text.strip():
            return None
        return _Block(b, module, inst, constraints).run(text)

    for fn in module.definitions():
        calls = [inst for inst in fn.non_numeric() if inst.op is ops.CALL]
        if any([isinstance(call.args[0], ConstOpaque) for call in calls]):
            rewrite(fn, rule, {ops.CALL})


class _Block:
    __slots__ = ("b", "module", "registers", "results", "statement", "type")

    def __init__(self, b: Builder, module: Module, call: Inst, constraints: str) -> None:
        self.b = b
        self.module = module
        self.type = ty = call.type
        self.results = list(ty.fields) if ty.kind == types.STRUCT else [ty][: ty is not types.VOID]
        self.registers = {f"${at}": arg for at, arg in enumerate(call.args[1:], len(self.results))}
        for at, constraint in enumerate(constraints.split(",")):
            if constraint.isdecimal() and f"${at}" in self.registers:  # it shares an output's
                self.registers["$" + constraint] = self.registers[f"${at}"]
        self.statement = ""

    def refusal(self) -> Reject:
        return Reject(
            f"the inline PTX '{self.statement}' has no meaning in SPIR-V; only special registers "
            "and conversions of halves are understood"
        )

    def run(self, text: str) -> Value:
        for statement in text.replace("$(", "{").replace("$)", "}").split(";"):
            self.statement = " ".join(statement.lstrip("{} ").split())
            name, _, rest = self.statement.partition(" ")
            operands = re.findall(r"\{[^}]*\}|[^,\s]+", rest)
            converts = re.fullmatch(_CONVERT, name)
            if re.fullmatch(_MOVE, name) and len(operands) == 2:
                self.write(operands[0], self.read(operands[1], types.int_type(int(name[-2:]))))
            elif converts and "f16" in name and len(operands) == 2 + bool(converts[3]):
                lanes = [self.convert(converts, operand) for operand in operands[:0:-1]]
                self.write(operands[0], self.joined(lanes))
            elif name == "activemask.b32" and len(operands) == 1:
                self.write(operands[0], self.call("llvm.nvvm.activemask", types.I32))
            elif name not in ("", ".reg", "nanosleep.u32"):
                raise self.refusal()
        values = [self.read(f"${at}", ty) for at, ty in enumerate(self.results)]
        if self.type.kind == types.STRUCT:
            return self.b.construct(self.type, values)
        return values[0] if values else GONE

    def read(self, operand: str, ty: Type) -> Value:
        if operand.startswith("{"):
            names = operand.strip("{}").replace(" ", "").split(",")
            part = types.int_type(max(ty.bits // len(names), 1))
            value = self.joined([self.read(name, part) for name in names])
        elif operand in self.registers:
            value = self.registers[operand]
        elif operand.startswith("%"):
            value = self.special_register(operand.lstrip("%"))
        elif operand.isdecimal() and len(operand) < 20:
            value = const_int(types.int_type(ty.bits), int(operand))
        else:
            raise self.refusal()
        if value.type is ty:
            return value
        if value.type.kind == ty.kind == types.INT:
            return self.b.resize(value, ty)
        if not 0 < value.type.bits == ty.bits:
            raise self.refusal()
        return self.b.bitcast(value, ty)

    def write(self, operand: str, value: Value) -> None:
        names = operand.strip("{}").replace(" ", "").split(",")
        if len(names) > 1:
            part = types.int_type(max(value.type.bits // len(names), 1))
            for index, name in enumerate(names):
                self.registers[name] = self.b.resize(self.b.lshr(value, index * part.bits), part)
        else:
            self.registers[operand] = value

    def joined(self, parts: list[Value]) -> Value:
        """The parts as one integer, lowest first."""
        if len(parts) == 1:
            return parts[0]
        b, bits = self.b, parts[0].type.bits
        ty = types.int_type(bits * len(parts))
        words = [b.resize(b.bitcast(part, types.int_type(bits)), ty) for part in parts]
        for index, word in enumerate(words[1:], 1):
            words[0] = b.or_(words[0], b.shl(word, index * bits))
        return words[0]

    def special_register(self, name: str) -> Value:
        name = name.replace("lanemask_", "lanemask.")
        return self.call("llvm.nvvm.read.ptx.sreg." + name, types.I32)

    def call(self, name: str, ty: Type, *args: Value) -> Value:
        return call_named(self.b, self.module, name, ty, *args)

    def convert(self, match: re.Match[str], operand: str) -> Value:
        mode, to, given = match[1] or "", match[2], match[4]
        ty, source = [_FLOATS.get(it) or types.int_type(max(int(it[1:]), 1)) for it in (to, given)]
        b, x = self.b, self.read(operand, source)
        if mode in _TO_WHOLE and source.kind == types.FLOAT:
            x = b.convert(x, types.F32) if source.bits < 32 else x
            x = self.call("llvm." + _TO_WHOLE[mode], x.type, x)
            mode = "rn"  # a whole half is narrowed back exactly
            if ty.kind == types.INT:
                return self.call(f"llvm.fpto{to[0]}i.sat", ty, x)
        if source.kind == types.INT:  # by way of a float that is exact, or overflows a half anyway
            wide = types.F32 if ty is types.HALF else types.F64
            if wide is types.F64 and source.bits > 32:
                raise self.refusal()
            x = b.cast(ops.SITOFP if given[0] == "s" else ops.UITOFP, x, wide)
        if ty.kind != types.FLOAT or (ty.bits < x.type.bits and mode not in _TO_FLOAT):
            raise self.refusal()
        if ty.bits >= x.type.bits or mode == "rn":
            return b.convert(x, ty)
        return self.call("llvm.fptrunc.round", ty, x, MDString("round." + _TO_FLOAT[mode]))
