"""The end of selection for a named device."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.devices.check import check_device
from spvbackend.spirv import requirements
from spvbackend.spirv.requirements.survey import Site, Unmet
from spvbackend.spirv.sections import SpirvModule


def finish_for_device(spv: SpirvModule, ctx: Context) -> None:
    """Work around the device's quirks, analyse the module, and hold it against the device.

    An `Unmet` names an instruction of the module as it was given.
    """
    origins: dict[tuple[str, int], Site] = {}
    if ctx.device.quirks and not spv.declarations:  # an import is refused below
        from spvbackend.devices.quirks import work_around

        origins = work_around(spv, ctx.device)
    try:
        requirements.analyse(spv, ctx.target, ctx.extensions, ctx.device.capabilities)
        check_device(spv, ctx.target, ctx.device)
    except Unmet as unmet:
        origin = origins.get((unmet.section, unmet.offset))
        if origin is not None:
            unmet.section, unmet.offset = origin.section, origin.offset
        raise
