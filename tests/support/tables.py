"""The rows of the dialects, by the sections of their definitions."""

from generators.dialects import dialects


def hlsl_names(section):
    """The `llvm.spv.*` intrinsics of a section, without that prefix."""
    families = dialects()["hlsl"][section]
    return {name.removeprefix("llvm.spv.") for family in families for name in family.members}
