"""`printf`, as OpenCL's library takes it, and as Vulkan's validation layer does in a shader."""

from __future__ import annotations

from spvbackend.analysis.printf_formats import Conversion, Literal, conversions, literals
from spvbackend.diagnostics import Reject
from spvbackend.ir import budget, constants, ops, spaces, types
from spvbackend.ir.constants import ConstAggregate, ConstFloat, int_value
from spvbackend.ir.entry_points import is_kernel
from spvbackend.ir.values import Block, Inst, MDNode, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.instructions import in_core_spaces
from spvbackend.rules.operands import untyped
from spvbackend.rules.registry import rule

_RELAXED: Final = "SPV_EXT_relaxed_printf_string_address_space"
_COPY: Final = "spirv.constant-copy"
_STRING: Final = types.pointer_type(spaces.UNIFORM_CONSTANT, types.I8)
_NARROW: Final = {"hh": types.I8, "h": types.I16}


@rule("constant_strings")
def constant_strings(b: RuleBuilder, inst: Inst) -> Value | None:
    """printf(c ? "a" : "b", x) = c ? printf("a", x) : printf("b", x), in constant memory.

    OpenCL prints only strings that are there, and a driver reads the format at compile time.
    """
    formats = [] if _RELAXED in b.ctx.extensions else literals(inst.args[0], b.ctx.module.layout)
    if len(formats) < 2:
        for literal in formats:
            _move_strings(b, inst, literal)
        in_core_spaces(b, inst)
        return None
    arms, after = [Block() for _ in formats], Block()
    index = chosen(b, inst.args[0], formats, [constants.i32(at) for at in range(len(arms))])
    b.switch(index, arms[0], [(constants.i32(at), arm) for at, arm in enumerate(arms) if at])
    results = []
    for literal, arm in zip(formats, arms, strict=True):
        b.begin(arm)
        args = [b.bitcast(_copy(b, literal), _STRING), *inst.args[1:]]
        results.append((b.like(inst, inst.type, args), b.block))
        b.jump(after)
    b.begin(after)
    return b.phi(inst.type, results)


def _move_strings(b: RuleBuilder, inst: Inst, format_string: Literal) -> None:
    letters = ["s", *[conversion.letter for conversion in conversions(format_string.text)]]
    for index, (arg, letter) in enumerate(zip(list(inst.args), letters, strict=False)):
        ty = arg.type
        if letter == "s" and ty.kind == types.POINTER and ty.space != spaces.UNIFORM_CONSTANT:
            choices = literals(arg, b.ctx.module.layout)
            if choices:
                copy = chosen(b, arg, choices, [_copy(b, literal) for literal in choices])
                inst.args[index] = b.bitcast(copy, _STRING)
            else:
                message = "OpenCL defines %s only for a literal in constant memory"
                b.ctx.warn(f"{message}, and argument {index + 1} of printf is not one", inst.line)


def chosen(b: RuleBuilder, pointer: Value, choices: list[Literal], values: list[Value]) -> Value:
    """The value that goes with the literal that the pointer points to."""
    result = values[0]
    for literal, value in zip(choices[1:], values[1:], strict=True):
        opaque = b.bitcast(pointer, types.pointer_type(pointer.type.space))
        original = b.gep(types.I8, literal.variable, literal.offset)
        is_this = b.icmp("eq", opaque, b.cast(ops.ADDRSPACECAST, original, opaque.type))
        result = b.select(is_this, value, result)
    return result


def _copy(b: RuleBuilder, literal: Literal) -> Value:
    """A variable of just this string, since a driver looks for the text at compile time."""
    variable, key = literal.variable, f"{_COPY}.{literal.offset}"
    known = variable.metadata.get(key)
    if known is not None and known.operands and isinstance(known.operands[0], Variable):
        return known.operands[0]
    data = literal.text.encode("utf-8", "surrogateescape") + b"\0"
    budget.spend_on_list(len(data), b.line)
    name, ty = f"spvbackend.{variable.name}.{literal.offset}", types.array_type(types.I8, len(data))
    copy = Variable(name, ty, spaces.UNIFORM_CONSTANT, "internal", variable.line)
    copy.initializer = ConstAggregate(ty, [constants.const_int(types.I8, byte) for byte in data])
    copy.constant = True
    b.ctx.module.variables.append(copy)
    variable.metadata[key] = MDNode([copy])
    return copy


@rule("buffered_printf")
def buffered_printf(b: RuleBuilder, inst: Inst) -> None:
    """The call stays until `lower-kernel-arguments`, when inlining has shown its strings."""
    if not any([is_kernel(fn) for fn in b.ctx.module.functions]):
        raise Reject("printf writes to a kernel's buffer, and the module has no entry point")
    inst.args[0] = untyped(b, inst.args[0])


@rule("debug_printf")
def debug_printf(b: RuleBuilder, inst: Inst) -> Value:
    """printf("%s: %hhd", "n", x) = DebugPrintf("n: %d", sext x), and its result is 0.

    The layer prints numbers of 32 and 64 bits and vectors of them, and wants the format to say
    which. So each conversion is spelt again from its argument's type.
    """
    text = _literal(b, inst.args[0], "the format")
    found, given = conversions(text), inst.args[1:]
    if len(given) < len(found):
        raise Reject(f"the format has {len(found)} conversions, and printf {len(given)} arguments")
    pieces, end = [], 0
    values: list[Value] = []
    for conversion, arg in zip(found, given, strict=False):
        pieces.append(text[end : conversion.start])
        end = conversion.end
        spelt = text[conversion.start : end]
        if "*" in conversion.layout:
            raise Reject(f"a shader's printf takes no width from an argument, as in '{spelt}'")
        if conversion.letter in ("s", "c"):
            pieces.append(_spelt_out(b, conversion, arg, spelt).replace("%", "%%"))
            continue
        value = _printable(b, conversion, arg, spelt)
        ty = value.type
        shape = f"v{ty.count}" if ty.kind == types.VECTOR else ""
        length = "l" if ty.scalar.bits == 64 else ""
        pieces.append(f"%{conversion.layout}{shape}{length}{conversion.letter.replace('i', 'd')}")
        values.append(value)
    b.spv("NonSemantic.DebugPrintf/DebugPrintf", types.VOID, "".join(pieces) + text[end:], *values)
    return constants.zero(inst.type)


def _literal(b: RuleBuilder, pointer: Value, what: str) -> str:
    texts = {literal.text for literal in literals(pointer, b.ctx.module.layout)}
    if len(texts) != 1:
        raise Reject(f"{what} of a shader's printf must be one constant string")
    return texts.pop()


def _spelt_out(b: RuleBuilder, conversion: Conversion, arg: Value, spelt: str) -> str:
    """The layer has no strings or characters, so constant ones become part of the format."""
    if conversion.letter == "s":
        text = _literal(b, arg, f"the argument for '{spelt}'")
    else:
        code = int_value(arg)
        if code is None or not 0 < code < 128:
            raise Reject(f"the argument for '{spelt}' of a shader's printf must be a constant")
        text = chr(code)
    width, dot, precision = conversion.layout.lstrip("-+ #0").partition(".")
    if len(width) > 3 or len(precision) > 6:
        raise Reject(f"the width of '{spelt}' is too large")
    text = text[: int(precision or 0)] if dot else text
    return text.ljust(int(width or 0)) if "-" in conversion.layout else text.rjust(int(width or 0))


def _printable(b: RuleBuilder, conversion: Conversion, x: Value, spelt: str) -> Value:
    ty, letter = x.type, conversion.letter
    kind = types.FLOAT if letter in "aAeEfFgG" else types.INT
    if not letter or letter not in "aAeEfFgGdiouxX":
        raise Reject(f"a shader's printf has no conversion '{spelt}'")
    if conversion.layout.strip("0123456789."):
        raise Reject(f"a shader's printf takes only a width and a precision, not '{spelt}'")
    if ty.scalar.kind != kind or ty.scalar.bits > 64 or ty.count == 1 or ty.lanes > 4:
        raise Reject(f"a shader's printf cannot print a value of type {ty} as '{spelt}'")
    if kind == types.INT:
        if conversion.length in _NARROW and ty.scalar.bits > _NARROW[conversion.length].bits:
            x = b.resize(x, ty.with_scalar(_NARROW[conversion.length]))
        word = types.I64 if x.type.scalar.bits > 32 else types.I32
        return b.resize(x, ty.with_scalar(word), letter in "di" and ty.scalar is not types.I1)
    # C promotes a float to a double, which a device may not have.
    if isinstance(x, Inst) and x.op is ops.FPEXT:
        x = x.args[0]
    elif isinstance(x, ConstFloat) and ty is types.F64:
        single = constants.const_float_bits(types.F32, constants.float_bits(types.F32, x.value))
        x = single if single.value == x.value else x
    return x if x.type.scalar.bits == 64 else b.cast(ops.FPEXT, x, ty.with_scalar(types.F32))
