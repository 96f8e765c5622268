"""tablegen_defs/stages.yaml: the stages and their built-ins; and the formats of images."""

import re

import attrs

from generators.schema import SchemaError, load, python_table
from spvbackend.spirv import grammar


@attrs.frozen
class Stage:
    model: str
    modes: list[str] = attrs.Factory(list)
    workgroups: bool = False


@attrs.frozen
class Builtin:
    places: list[str]
    type: str
    mode: str = ""


@attrs.frozen
class Definitions:
    stages: dict[str, Stage]
    stage_builtins: dict[str, Builtin]
    global_decorations: dict[str, list[str]]


def number(kind: str, name: str) -> int:
    found = grammar.find_enumerant(kind, name)
    if found is None:
        raise SchemaError(f"stages.yaml: the grammar has no {kind} '{name}'")
    return found.value


def image_format(name: str) -> tuple[str, int, str]:
    """A format's name, its channels, and the texels that it holds."""
    if name == "Unknown":
        return name, 0, ""
    channels = len(re.findall("[rgba]", name.lower().replace("snorm", "")))
    integer = "i64" if "64" in name else "i32"
    sign = "unsigned" if name.endswith("ui") else "signed"
    return name, channels, f"{sign} {integer}" if name.endswith("i") else "float"


def generate() -> dict[str, str]:
    defined = load("stages.yaml", Definitions)
    stages = {}
    for name, stage in defined.stages.items():
        number("ExecutionModel", stage.model)
        for mode in stage.modes:
            number("ExecutionMode", mode)
        stages[name] = (stage.model, tuple(stage.modes), stage.workgroups)
    places = [f"{name} {role}" for name in stages for role in ("input", "output")]
    stage_builtins = {}
    for name, row in defined.stage_builtins.items():
        number("BuiltIn", name)
        for place in sorted(set(row.places) - set(places)):
            raise SchemaError(f"stages.yaml: '{place}' of {name} is no stage's input or output")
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
    values = {number("ExecutionMode", name) for name in grammar.enumerant_names("ExecutionMode")}
    modes = {value: grammar.spell("ExecutionMode", value) for value in sorted(values)}
    tables = {
        "STAGES": ("dict[str, tuple[str, tuple[str, ...], bool]]", stages),
        "STAGE_BUILTINS": ("dict[str, tuple[str, tuple[str, ...], str]]", stage_builtins),
        "GLOBAL_DECORATIONS": ("dict[str, tuple[str, ...]]", decorations),
        "MODE_NAMES": ("dict[int, str]", modes),
        "FORMATS": ("dict[int, tuple[str, int, str]]", formats),
    }
    return {"spvbackend/tables/stages.py": python_table("stages.yaml", tables)}
