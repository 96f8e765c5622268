"""tablegen_defs/shader.yaml: the llvm.spv.* intrinsics, and the built-ins of each stage."""

import re
from typing import Literal

import attrs

from generators.schema import SchemaError, load, python_table
from spvbackend.spirv import grammar

PATTERNS = set(
    "F I N A E B W i1 i8 i32 v2i32 v3i32 v4i32 v2f32 int float ints floats numbers ptr metadata "
    "void any buffer image sampler handle".split()
)
SAMPLING_OPERANDS = {
    "Bias": "float", "Lod": "float", "MinLod": "float", "Grad": "floats", "Offset": "ints",
    "reference": "float", "component": "i32",
}  # fmt: skip


@attrs.frozen
class Id:
    type: str
    builtin: str
    beyond: int = 0


@attrs.frozen
class Maths:
    type: str
    vulkan: str = ""
    opencl: str = ""
    bits: list[int] = attrs.Factory(list)
    vectors: bool = False


@attrs.frozen
class Wave:
    type: str
    op: str
    float: str = ""
    bool: str = ""
    over: Literal["", "Reduce", "ExclusiveScan"] = ""
    direction: int | None = None


@attrs.frozen
class Barrier:
    scope: str
    memory: list[str]
    sync: bool = False


@attrs.frozen
class Sampling:
    op: str
    operands: list[Literal["Bias", "Lod", "MinLod", "Grad", "Offset", "reference", "component"]]


@attrs.frozen
class Builtin:
    places: list[
        Literal["compute input", "vertex input", "vertex output", "pixel input", "pixel output"]
    ]
    type: str
    mode: str = ""


@attrs.frozen
class Definitions:
    ids: dict[str, Id]
    maths: dict[str, Maths]
    waves: dict[str, Wave]
    barriers: dict[str, Barrier]
    derivatives: dict[str, str]
    sampling: dict[str, Sampling]
    resources: dict[str, str]
    generic: dict[str, str]
    hints: list[str]
    private: dict[str, str]
    stage_builtins: dict[str, Builtin]
    global_decorations: dict[str, list[str]]


def instruction(name: str) -> str:
    if name and grammar.find_instruction(name) is None:
        raise SchemaError(f"shader.yaml: the grammar has no instruction '{name}'")
    return name


def number(kind: str, name: str) -> int:
    found = grammar.find_enumerant(kind, name)
    if found is None:
        raise SchemaError(f"shader.yaml: the grammar has no {kind} '{name}'")
    return found.value


def signature(name: str, text: str) -> tuple[str, ...]:
    patterns = tuple(re.findall(r"[^(), ]+", text))
    if any(pattern.rstrip("?") not in PATTERNS for pattern in patterns):
        raise SchemaError(f"shader.yaml: {name}: '{text}' is not a signature")
    return patterns


def rows(defined: Definitions):
    """Each intrinsic's name, group, type, words and numbers."""
    for name, row in defined.ids.items():
        number("BuiltIn", row.builtin)
        yield name, "ids", row.type, [row.builtin], [row.beyond]
    for name, row in defined.maths.items():
        words = [instruction(row.vulkan), instruction(row.opencl)]
        yield name, "maths", row.type, words, [2 if row.vectors else 1, *row.bits]
    for name, row in defined.waves.items():
        words = [row.op, row.float or row.op, row.bool or row.op]
        for word in words:
            instruction("OpGroupNonUniform" + word)
        direction = [] if row.direction is None else [row.direction]
        yield name, "waves", row.type, [*words, row.over], direction
    for name, row in defined.barriers.items():
        memory = sum(number("MemorySemantics", item) for item in row.memory)
        yield name, "barriers", "void()", [], [number("Scope", row.scope), memory, int(row.sync)]
    for name, op in defined.derivatives.items():
        yield name, "derivatives", "F(F)", [instruction(op)], []
    for name, row in defined.sampling.items():
        rest = ", ".join(SAMPLING_OPERANDS[operand] for operand in row.operands)
        text = f"numbers(image, sampler, floats, {rest})"
        yield name, "sampling", text, [instruction(row.op), *row.operands], []
    for group in ("resources", "generic"):
        for name, text in getattr(defined, group).items():
            yield name, group, text, [], []
    for name in defined.hints:
        yield name, "hints", "", [], []
    for name, instead in defined.private.items():
        yield name, "private", "", [instead], []


def image_format(name: str) -> tuple[str, int, str]:
    """A format's name, its channels, and the texels that it holds."""
    if name == "Unknown":
        return name, 0, ""
    channels = len(re.findall("[rgba]", name.lower().replace("snorm", "")))
    integer = "i64" if "64" in name else "i32"
    sign = "unsigned" if name.endswith("ui") else "signed"
    return name, channels, f"{sign} {integer}" if name.endswith("i") else "float"


def generate() -> dict[str, str]:
    defined = load("shader.yaml", Definitions)
    intrinsics = {}
    for name, group, text, words, numbers in rows(defined):
        if name in intrinsics:
            raise SchemaError(f"shader.yaml: {name} is in two groups")
        intrinsics[name] = (group, signature(name, text), tuple(words), tuple(numbers))
    stage_builtins = {}
    for name, row in defined.stage_builtins.items():
        number("BuiltIn", name)
        if row.mode:
            number("ExecutionMode", row.mode)
        stage_builtins[name] = (row.type, tuple(row.places), row.mode)
    for name, classes in defined.global_decorations.items():
        number("Decoration", name)
        for storage in classes:
            number("StorageClass", storage)
    decorations = {name: tuple(classes) for name, classes in defined.global_decorations.items()}
    formats = {
        number("ImageFormat", name): image_format(name)
        for name in grammar.enumerant_names("ImageFormat")
    }
    row_type = "tuple[str, tuple[str, ...], tuple[str, ...], tuple[int, ...]]"
    tables = {
        "INTRINSICS": (f"dict[str, {row_type}]", intrinsics),
        "STAGE_BUILTINS": ("dict[str, tuple[str, tuple[str, ...], str]]", stage_builtins),
        "GLOBAL_DECORATIONS": ("dict[str, tuple[str, ...]]", decorations),
        "FORMATS": ("dict[int, tuple[str, int, str]]", formats),
    }
    return {"spvbackend/tables/shader.py": python_table("shader.yaml", tables)}
