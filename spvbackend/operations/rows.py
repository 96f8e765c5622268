"""The rows of tablegen_defs/operations. docs/operations.md explains their fields."""

from functools import cache

from spvbackend.context import Context
from spvbackend.ir import types
from spvbackend.ir.values import Inst
from spvbackend.tables.operations import ROWS


class Lowering:
    """An `instruction`, a `rule` or an `error`, and the conditions under which it is chosen.

    An `outlined` rule is the body of a function. An instruction takes the first `operands`
    operands, or all if that is 0. `types` and `lanes` are those of the first operand.
    """

    __slots__ = (
        "error", "extension", "flags", "instruction", "lanes", "lax", "operands", "outlined",
        "rule", "types",
    )  # fmt: skip

    def __init__(
        self,
        instruction: str = "",
        rule: str = "",
        outlined: bool = False,
        error: str = "",
        operands: int = 0,
        types: tuple[str, ...] = (),
        flags: int = 0,
        lanes: tuple[int, ...] = (),
        extension: str = "",
        lax: bool = False,
    ) -> None:
        self.instruction = instruction
        self.rule = rule
        self.outlined = outlined
        self.error = error
        self.operands = operands
        self.types = types
        self.flags = flags
        self.lanes = lanes
        self.extension = extension
        self.lax = lax


class Operation:
    """`vulkan` and `opencl` are the lowerings in order. `fields` are for its rules to read."""

    __slots__ = ("fields", "name", "opencl", "signatures", "vulkan")

    def __init__(
        self,
        name: str,
        signatures: tuple[str, ...],
        vulkan: tuple[Lowering, ...],
        opencl: tuple[Lowering, ...],
        fields: dict[str, str],
    ) -> None:
        self.name = name
        self.signatures = signatures
        self.vulkan = vulkan
        self.opencl = opencl
        self.fields = fields

    def lowerings(self, ctx: Context) -> tuple[Lowering, ...]:
        return self.vulkan if ctx.target.vulkan else self.opencl


@cache
def operation(name: str) -> Operation:
    """The row of an operation. One that has none gets a row with no signature and no lowering."""
    signatures, vulkan, opencl, fields = ROWS.get(name, ((), (), (), ()))
    on_vulkan = tuple([Lowering(*each) for each in vulkan])
    on_opencl = tuple([Lowering(*each) for each in opencl])
    return Operation(name, signatures, on_vulkan, on_opencl, dict(fields))


def field(inst: Inst, name: str) -> str:
    """A field of the row of an instruction's operation, or "" if the row has none."""
    return operation(inst.op.name).fields.get(name, "")


def applies(lowering: Lowering, inst: Inst, ctx: Context, widths: frozenset[int]) -> bool:
    """Unless it lists its types, an instruction takes floats and the integers of `widths`."""
    ty = inst.args[0].type if inst.args else types.VOID
    scalar = ty.scalar
    is_integer = scalar.kind == types.INT
    if lowering.types:
        if (f"i{scalar.bits}" if is_integer else scalar.name) not in lowering.types:
            return False
    elif lowering.instruction and inst.type is not types.VOID:
        if scalar is types.BFLOAT or (is_integer and scalar.bits not in widths):
            return False
    if lowering.lanes and (ty.count == 1 or ty.lanes not in lowering.lanes):
        return False
    if lowering.extension and lowering.extension not in ctx.extensions:
        return False
    return inst.flags & lowering.flags == lowering.flags and not (lowering.lax and ctx.strict)
