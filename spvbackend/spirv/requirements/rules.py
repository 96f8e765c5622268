"""Needs that the grammar cannot express, because they depend on types or on other instructions."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from spvbackend.light_typing import Final
from spvbackend.spirv import grammar
from spvbackend.spirv.grammar import Availability
from spvbackend.spirv.requirements.survey import Site, Survey
from spvbackend.tables import environments as table

Rule = Callable[[Survey, Site], None]

_STORAGE_IMAGE: Final = 2  # an image type's Sampled operand
_DESCRIPTOR_CLASSES: Final = ("UniformConstant", "Uniform", "StorageBuffer")


def _scalar_name(scalar: Site) -> str:
    """A scalar type as the tables spell it: i32, f16, or the encoding, such as BFloat16KHR."""
    if scalar.name == "OpTypeFloat" and len(scalar.args) > 1:
        return grammar.spell("FPEncoding", scalar.args[1])
    if scalar.name in ("OpTypeInt", "OpTypeFloat"):
        return f"{'i' if scalar.name == 'OpTypeInt' else 'f'}{scalar.args[0]}"
    return scalar.name


def _by_type(survey: Survey, site: Site, key: str, type_: Site) -> None:
    """Look `type_` up in the row `key` of the table `by_type`."""
    row = table.BY_TYPE[key]
    name = _scalar_name(type_)
    if type_.name == "OpTypeVector":
        scalar = _scalar_name(survey.definition(type_.args[0]))
        name = f"{type_.args[1]}x{scalar}"
        found = row.get(name, row.get(f"Nx{scalar}", row.get("other")))
    else:
        found = row.get(name, row.get("other"))
    if found:
        survey.capability(site, found, f"of {name}")


def _scalar_type(survey: Survey, site: Site) -> None:
    """Widths other than 32 are optional. The module `narrow` decides about 8 and 16 bits."""
    _by_type(survey, site, site.name, site)


def _element_type(survey: Survey, site: Site) -> None:
    _by_type(survey, site, site.name, survey.definition(site.args[0]))


def _vector_type(survey: Survey, site: Site) -> None:
    """Every environment has vectors of two to four components."""
    _element_type(survey, site)
    count = site.args[1]
    if not 2 <= count <= 4:
        choices = "Vector16|LongVectorEXT" if count in (8, 16) else "LongVectorEXT"
        survey.capability(site, choices, f"of {count} components")


def _image_type(survey: Survey, site: Site) -> None:
    """A storage image needs more than a sampled image of its shape."""
    _, dimension, _, arrayed, multisampled, sampled = site.args[:6]
    if not survey.vulkan:
        writable = site.args[7:] == [grammar.value("AccessQualifier", "ReadWrite")]
        survey.capability(site, "ImageReadWrite" if writable else "ImageBasic")
        return
    _element_type(survey, site)
    shape = grammar.spell("Dim", dimension)
    traits = [shape]
    traits += [f"arrayed {shape}"] * arrayed + ["multisampled"] * multisampled
    traits += ["arrayed multisampled"] * (arrayed and multisampled)
    row = table.IMAGES["storage" if sampled == _STORAGE_IMAGE else "sampled"]
    for trait in traits:
        if trait in row and shape != "SubpassData":
            survey.capability(site, row[trait], f"({trait})")


def _image_access(survey: Survey, site: Site) -> None:
    """A shader needs a capability to read, or to write, a storage image of unknown format."""
    if not survey.vulkan:
        _mipmap(survey, site)
        return
    image = survey.type_of(site.args[0])
    if not image.args[6] and image.args[1] != grammar.value("Dim", "SubpassData"):
        access = "Write" if site.name == "OpImageWrite" else "Read"
        survey.capability(site, f"StorageImage{access}WithoutFormat", "without a format")


def _mipmap(survey: Survey, site: Site) -> None:
    """A kernel needs ImageMipmap for any level but the first."""
    if survey.vulkan:
        return
    if site.name == "OpImageQueryLevels":
        survey.capability(site, "ImageMipmap")
        return
    mask, *parameters = site.args[len(site.info.operands) - 1 :] or [0]
    if mask & grammar.value("ImageOperands", "Grad") or (
        mask & grammar.value("ImageOperands", "Lod") and survey.constant(parameters[0]) != 0
    ):
        survey.capability(site, "ImageMipmap", "with a level of detail")


def _atomic(survey: Survey, site: Site) -> None:
    """The capability of an atomic goes by its type."""
    type_ = survey.definition(site.type) if site.type else survey.type_of(site.args[-1])
    _by_type(survey, site, site.name if site.name in table.BY_TYPE else "atomic", type_)


def _dot_product(survey: Survey, site: Site) -> None:
    key = site.name if site.name in table.BY_TYPE else "integer dot product"
    _by_type(survey, site, key, survey.type_of(site.args[0]))


def _group_arithmetic(survey: Survey, site: Site) -> None:
    """Of the grammar's alternatives, the group operation picks one."""
    if site.args[1] <= grammar.value("GroupOperation", "ExclusiveScan"):
        survey.capability(site, "GroupNonUniformArithmetic")


def _broadcast(survey: Survey, site: Site) -> None:
    """Before SPIR-V 1.5, the lane is a constant."""
    if survey.find_global(site.args[2]) is None:
        survey.need(Availability((), (), (1, 5), None), site, "from a lane that is not constant")


def _import(survey: Survey, site: Site) -> None:
    name = site.string()
    if name.startswith("NonSemantic."):
        needs = Availability((), ("SPV_KHR_non_semantic_info",), (1, 6), None)
        survey.need(needs, site, f"of {name}")


def _extended_instructions(survey: Survey) -> None:
    """Without an extension, the format of a kernel's printf is in UniformConstant."""
    words = survey.spv.definitions
    checked: set[tuple[int, int]] = set()
    for offset in survey.places("OpExtInst", "definitions"):
        which = (words[offset + 3], words[offset + 4])
        if which in checked:
            continue
        site = Site("definitions", words, offset)
        extended = survey.extended(site)
        if extended is not None:
            survey.need(extended.needs, site, extended.name)
        if extended is None or extended.name != "OpenCL.std/printf":
            checked.add(which)
            continue
        storage = grammar.spell("StorageClass", survey.type_of(site.args[2]).args[0])
        if storage != "UniformConstant":
            needs = Availability((), ("SPV_EXT_relaxed_printf_string_address_space",), None, None)
            survey.need(needs, site, f"printf with a format in {storage}")


def _extension(survey: Survey, site: Site) -> None:
    survey.need(Availability((), (site.string(),), None, None), site)


def _memory_model(survey: Survey, site: Site) -> None:
    """A module without an entry point is a library. Vulkan's model makes Device scope optional."""
    if not survey.spv.entry_points:
        survey.capability(site, "Linkage", "in a module without an entry point")
    user = survey.scopes.get(grammar.value("Scope", "Device"))
    if user is not None and site.args[1] == grammar.value("MemoryModel", "Vulkan"):
        survey.capability(user, "VulkanMemoryModelDeviceScope", "with Scope Device")


_GROUP_ARITHMETIC: Final = (
    "IAdd FAdd IMul FMul SMin UMin FMin SMax UMax FMax BitwiseAnd BitwiseOr BitwiseXor "
    "LogicalAnd LogicalOr LogicalXor"
)
_RULES: Final[dict[str, Rule]] = {
    "OpExtension": _extension,
    "OpExtInstImport": _import,
    "OpMemoryModel": _memory_model,
    "OpTypeInt": _scalar_type,
    "OpTypeFloat": _scalar_type,
    "OpTypeVector": _vector_type,
    "OpTypeImage": _image_type,
    "OpTypeCooperativeMatrixKHR": _element_type,
    "OpImageRead": _image_access,
    "OpImageSparseRead": _image_access,
    "OpImageWrite": _image_access,
    "OpImageSampleExplicitLod": _mipmap,
    "OpImageQueryLevels": _mipmap,
    "OpGroupNonUniformBroadcast": _broadcast,
    "OpGroupNonUniformQuadBroadcast": _broadcast,
    **{f"OpGroupNonUniform{name}": _group_arithmetic for name in _GROUP_ARITHMETIC.split()},
    **{f"Op{signs}Dot": _dot_product for signs in ("", "S", "U", "SU")},
    **{f"Op{signs}DotAccSat": _dot_product for signs in ("S", "U", "SU")},
}


@cache
def _rule(opcode: int) -> tuple[str, Rule] | None:
    info = grammar.find_opcode(opcode)
    assert info is not None
    if info.name.startswith("OpAtomic") and not info.name.startswith("OpAtomicFlag"):
        return info.name, _atomic
    return (info.name, _RULES[info.name]) if info.name in _RULES else None


def apply_rules(survey: Survey) -> None:
    for opcode in survey.opcodes:
        found = _rule(opcode)
        if found is not None:
            name, rule = found
            for site in survey.sites(name):
                rule(survey, site)
    _extended_instructions(survey)
    if survey.vulkan:
        _descriptor_arrays(survey)
        _layered_outputs(survey)
    else:
        _rounded_arithmetic(survey)


def _decorated(survey: Survey, decoration: str) -> list[int]:
    words, number = survey.spv.annotations, grammar.value("Decoration", decoration)
    places = survey.places("OpDecorate", "annotations")
    return [words[offset + 1] for offset in places if words[offset + 2] == number]


def _layered_outputs(survey: Survey) -> None:
    """Of the grammar's alternatives, Geometry and MultiViewport serve only a geometry shader."""
    words, number = survey.spv.annotations, grammar.value("Decoration", "BuiltIn")
    places = survey.places("OpDecorate", "annotations")
    for offset in [offset for offset in places if words[offset + 2] == number]:
        name = grammar.spell("BuiltIn", words[offset + 3])
        if name in ("Layer", "ViewportIndex"):
            variable = survey.definition(words[offset + 1])
            if variable.args[0] == grammar.value("StorageClass", "Output"):
                choices = f"Shader{name}|ShaderViewportIndexLayerEXT"
                survey.capability(variable, choices, f"for the output {name}")


def _rounded_arithmetic(survey: Survey) -> None:
    """Core SPIR-V gives a rounding mode only to conversions."""
    for target in _decorated(survey, "FPRoundingMode"):
        site = survey.definition(target)
        extended = survey.extended(site) if site.name == "OpExtInst" else None
        if (extended or site.info).name in ("OpFDiv", "OpenCL.std/sqrt"):
            survey.capability(site, "RoundedDivideSqrtINTEL", "with a rounding mode")


def _descriptor_kind(survey: Survey, storage: str, element: Site) -> str:
    """What the capabilities for indexing call an array of these descriptors."""
    if element.name == "OpTypeSampledImage":
        element = survey.definition(element.args[0])
    if element.name == "OpTypeImage":
        shape, writable = grammar.spell("Dim", element.args[1]), element.args[5] == _STORAGE_IMAGE
        if shape == "Buffer":
            return "StorageTexelBuffer" if writable else "UniformTexelBuffer"
        if shape == "SubpassData":
            return "InputAttachment"
        return "StorageImage" if writable else "SampledImage"
    if element.name == "OpTypeStruct":
        return "UniformBuffer" if storage == "Uniform" else "StorageBuffer"
    return "SampledImage" if element.name == "OpTypeSampler" else ""


def _descriptor_arrays(survey: Survey) -> None:
    """Arrays of descriptors may be unbounded, and indexed dynamically or non-uniformly."""
    kinds: dict[int, str] = {}
    if not survey.places("OpTypeArray", "globals") + survey.places("OpTypeRuntimeArray", "globals"):
        return
    for offset in survey.places("OpVariable", "globals"):
        site = Site("globals", survey.spv.globals, offset)
        storage = grammar.spell("StorageClass", site.args[0])
        array = survey.definition(survey.definition(site.type).args[1])
        if storage in _DESCRIPTOR_CLASSES and array.name in ("OpTypeArray", "OpTypeRuntimeArray"):
            kinds[site.result] = _descriptor_kind(survey, storage, survey.definition(array.args[0]))
            if array.name == "OpTypeRuntimeArray":
                survey.capability(site, "RuntimeDescriptorArray", "of unbounded size")
    if not kinds:
        return
    divergent = set(_decorated(survey, "NonUniform"))
    for site in survey.sites("OpAccessChain") + survey.sites("OpInBoundsAccessChain"):
        kind = kinds.get(site.args[0])
        if kind and len(site.args) > 1 and survey.find_global(site.args[1]) is None:
            how = "NonUniform" if site.result in divergent else "Dynamic"
            survey.capability(site, f"{kind}Array{how}Indexing", "into an array of descriptors")
