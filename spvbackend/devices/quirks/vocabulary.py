"""Dropping the hints that a device does not know, and refusing the rest of what it does not."""

from __future__ import annotations

from spvbackend.devices.quirks.editor import Editor, Op
from spvbackend.devices.quirks.registry import rule, step
from spvbackend.spirv import grammar


def _decoration(op: Op) -> str:
    return grammar.spell("Decoration", op.args[2 if "Member" in op.name else 1])


@step("ignored-decorations")
def drop_decorations(e: Editor, names: tuple[str, ...]) -> None:
    """NonReadable stays on an image, whose access the host must state."""

    def is_kept(op: Op) -> bool:
        target = e.defined[op.args[0]]
        if _decoration(op) == "NonReadable" and target.name == "OpVariable":
            return e.kind(e.pointee(target.result)) == "OpTypeImage"
        return _decoration(op) not in names

    e.sections["annotations"] = list(filter(is_kept, e.sections["annotations"]))


@step("known-decorations")
def refuse_decorations(e: Editor, names: tuple[str, ...]) -> None:
    for op in e.sections["annotations"]:
        if _decoration(op) not in names:
            raise e.refuse(op, f"it does not know the decoration {_decoration(op)}")


@step("known-builtins")
def refuse_builtins(e: Editor, names: tuple[str, ...]) -> None:
    for (target, _), marks in e.decorations().items():
        for name in [grammar.spell("BuiltIn", number) for number in marks.get("BuiltIn", ())]:
            if name == "WorkgroupSize":
                why = "its workgroup sizes are fixed, so give one with --workgroup-size"
                raise e.refuse(e.defined[target], why)
            if name not in names:
                raise e.refuse(e.defined[target], f"it does not know the built-in {name}")


@step("known-modes")
def refuse_modes(e: Editor, names: tuple[str, ...]) -> None:
    for op in e.sections["execution_modes"]:
        mode = grammar.spell("ExecutionMode", op.args[1])
        if mode not in names:
            raise e.refuse(op, f"it does not know the execution mode {mode}")


@step("known-instructions")
def refuse_instructions(e: Editor, names: tuple[str, ...]) -> None:
    """A name that ends in * stands for all that start with it."""
    exact, prefixes = set(names), tuple(name[:-1] for name in names if name.endswith("*"))
    for op in e.sections["globals"] + e.sections["definitions"]:
        if op.name == "OpExtInst":  # those of the sets that it knows have their own names
            raise e.refuse(op, "it has no non-semantic instruction, such as a shader's printf")
        if op.name == "OpSpecConstant" and e.kind(op.type) == "OpTypeInt" and e.bits(op.type) == 64:
            raise e.refuse(op, "a specialization constant cannot be an integer of 64 bits")
        if op.name not in exact and not op.name.startswith(prefixes):
            raise e.refuse(op, "it does not know this instruction")
        if op.name == "OpTypeArray" and e.number(op.args[1]) is None:
            raise e.refuse(op, "an array's length cannot be a specialization constant")
        if op.name == "OpTypeInt" and op.args[0] < 32:
            raise e.refuse(op, f"it has no {op.args[0]}-bit integers, not even in buffers")
        if op.name == "OpVariable":
            _check_descriptor(e, op)


def _check_descriptor(e: Editor, variable: Op) -> None:
    kind = e.kind(e.pointee(variable.result))
    storage = grammar.spell("StorageClass", variable.args[0])
    if kind == "OpTypeSampledImage":
        raise e.refuse(variable, "it has no combined image samplers")
    if kind == "OpTypeImage":
        _, dimension, _, _, _, sampled = e.defined[e.pointee(variable.result)].args[:6]
        if dimension == grammar.value("Dim", "Cube") and sampled == 2:
            raise e.refuse(variable, "it has no storage images that are cubes")
    if storage in ("Uniform", "StorageBuffer") and kind != "OpTypeStruct":
        raise e.refuse(variable, "it reads an array of buffers as one buffer")


@rule("unknown-instructions")
def refuse_instruction(e: Editor, op: Op) -> None:
    raise e.refuse(op, "it does not know this instruction")


@step("unreachable-falls-through")
def return_for_unreachable(e: Editor, _: tuple[str, ...]) -> None:
    """The device goes on after OpUnreachable, and then finds a function's end without a value."""
    result = 0
    for op in e.sections["definitions"]:
        if op.name == "OpFunction":
            result = op.type
        elif op.name == "OpUnreachable" and e.kind(result) != "OpTypeVoid":
            op.name, op.args = "OpReturnValue", [e.declare("OpConstantNull", result)]


@step("no-result-of-compare-exchange")
def refuse_compare_exchange(e: Editor, _: tuple[str, ...]) -> None:
    """Nothing else can say whether the exchange happened, so no exact workaround exists."""
    code = e.sections["definitions"]
    exchanges = {op.result for op in code if op.name == "OpAtomicCompareExchange"}
    for op in code:
        if exchanges and not exchanges.isdisjoint(op.args):
            for used in [op.args[at] for at in op.id_positions() if op.args[at] in exchanges]:
                why = "naga loses the result of a compare-exchange, which this operation needs"
                raise e.refuse(e.defined[used], why)
