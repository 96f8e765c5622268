"""The settings of a compilation, and what their words mean."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from os import PathLike

from spvbackend.diagnostics import Reject, suggestion
from spvbackend.light_typing import Any, Final, NamedTuple

# clang's HLSL driver asks for `all` by default. Few Vulkan drivers have these, and the module is as
# good without them, so there they are used only when named.
_ONLY_BY_NAME: Final = ("SPV_EXT_long_vector", "SPV_KHR_poison_freeze")
NON_SEMANTIC: Final = "SPV_KHR_non_semantic_info"


class Options(NamedTuple):
    """Everything but the input. docs/library.md describes each field."""

    triple: str | None = None
    extensions: Collection[str] = ()
    opt_level: int = 1
    strict: bool = True
    capabilities: Collection[str] | None = None
    vulkan_memory_model: bool = False
    validate: bool = False
    verify_each: bool = False
    remarks: str | None = None
    stop_after: str | None = None
    run_passes: Collection[str] = ()
    trace: bool = False
    filename: str | None = None
    arch: str | None = None
    expansion_budget: int | None = None
    workgroup_size: Sequence[int] | None = None
    global_offset: bool = False
    device_addresses: bool = False
    in_member_indices: bool = False
    debug_info: bool = False
    allow_unknown_intrinsics: Collection[str] = ()
    device: str | PathLike[str] | Mapping[str, Any] | None = None
    start_after: str | None = None
    warp_size: int | None = None
    doubles_as_floats: bool = False
    maths: str | None = None


def check_types(options: Options) -> None:
    """An option of the wrong type is the caller's mistake, and must not look like our fault."""
    for name in ("triple", "arch", "maths", "remarks", "start_after", "stop_after"):
        value = getattr(options, name)
        if value is not None and not isinstance(value, str):
            raise TypeError(f"the option '{name}' must be a string, not {value!r}")
    if not isinstance(options.expansion_budget, int | None):
        given = options.expansion_budget
        raise TypeError(f"the option 'expansion_budget' must be an integer, not {given!r}")
    if not isinstance(options.device, str | PathLike | Mapping | None):
        kinds = "a name, a path or a parsed profile"
        raise TypeError(f"the option 'device' must be {kinds}, not {options.device!r}")
    size = options.workgroup_size
    if size is not None and not (isinstance(size, Sequence) and all(type(n) is int for n in size)):
        raise TypeError(f"the option 'workgroup_size' must be a sequence of integers, not {size!r}")
    for name in ("extensions", "capabilities", "run_passes", "allow_unknown_intrinsics"):
        value = getattr(options, name)
        if isinstance(value, str) or (value is None and name == "capabilities"):
            continue
        if not isinstance(value, Collection) or not all(isinstance(item, str) for item in value):
            raise TypeError(f"the option '{name}' must be a collection of strings, not {value!r}")


def three_extents(size: Sequence[int]) -> tuple[int, ...]:
    """A work-group size, with 1 for each extent that is left out."""
    if not 1 <= len(size) <= 3 or not all(0 < extent < 1 << 32 for extent in size):
        given = ",".join([str(extent) for extent in size])
        raise Reject(f"the work-group size '{given}' is not one to three positive integers")
    return (*size, 1, 1)[:3]


def maths_mode(given: str | None) -> str:
    """One of "native" and "accurate", or "" where each call and the kind of module decide."""
    if given not in (None, "native", "accurate"):
        raise Reject(f"the option 'maths' is '{given}', and must be 'native' or 'accurate'")
    return given or ""


def words(items: Iterable[str]) -> list[str]:
    """The words of one comma-separated string, or of several."""
    joined = items if isinstance(items, str) else ",".join(items)
    return joined.replace(",", " ").split()


def enabled_extensions(items: Iterable[str], vulkan: bool = False) -> frozenset[str]:
    """The extensions that `+A`, `A`, `all` and `khr` name, less those of `-B`, in any order."""
    from spvbackend.spirv import grammar

    wanted: set[str] = set()
    unwanted: set[str] = set()
    given = words(items)
    known = grammar.extension_names() if given else ()
    for word in given:
        name = word[1:] if word[0] in "+-" else word
        if name == "all":
            named = list(known)
        elif name.lower() == "khr":
            named = [other for other in known if other.startswith("SPV_KHR_")]
        elif name in known:
            named = [name]
        else:
            raise Reject(f"unknown SPIR-V extension '{name}'{suggestion(name, known)}")
        if vulkan and name not in known and word[0] != "-":
            named = [other for other in named if other not in _ONLY_BY_NAME]
        (unwanted if word[0] == "-" else wanted).update(named)
    return frozenset(wanted - unwanted)


def device_capabilities(items: Iterable[str]) -> frozenset[str]:
    """The named capabilities under their own names, with those that they imply."""
    from spvbackend.spirv import grammar
    from spvbackend.spirv.requirements import implied

    names = []
    for name in words(items):
        capability = grammar.find_enumerant("Capability", name)
        if capability is None:
            hint = suggestion(name, grammar.enumerant_names("Capability"))
            raise Reject(f"unknown SPIR-V capability '{name}'{hint}")
        names.append(capability.name)
    return implied(names)
