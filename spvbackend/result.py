"""What a compilation returns."""

from spvbackend.diagnostics import Diagnostic
from spvbackend.light_typing import TYPE_CHECKING, NamedTuple
from spvbackend.target import ANY_DEVICE, Device, parse_triple

if TYPE_CHECKING:
    from spvbackend.reflection.records import Reflection


class Snapshot(NamedTuple):
    """The module after a pass: as IR, and its control flow as DOT."""

    after: str
    ir: str
    dot: str


class Result(NamedTuple):
    """A SPIR-V module, with what the compiler said and did on the way to it.

    `ir` is set, and `binary` is empty, when the options stop before selection.
    """

    binary: bytes
    warnings: tuple[Diagnostic, ...] = ()
    timings: tuple[tuple[str, float], ...] = ()
    trace: tuple[Snapshot, ...] = ()
    ir: str = ""
    triple: str = ""
    device: Device = ANY_DEVICE
    annex: bytes = b""  # a kernel's reflection records, where the device takes none in the module

    @property
    def assembly(self) -> str:
        from spvbackend.spirv.assembly import disassemble

        return disassemble(self.binary) if self.binary else ""

    @property
    def reflection(self) -> "Reflection":
        """Read from the binary at each use, as `assembly` is."""
        from spvbackend.reflection.reflect import reflect

        if not self.binary:
            raise ValueError("the compilation stopped before there was a module to reflect")
        return reflect(self.binary + self.annex, parse_triple(self.triple), self.device)

    def _repr_html_(self) -> str:
        """What a notebook shows: the page of `spv-llc --html`."""
        from spvbackend.views.page import notebook_frame

        return notebook_frame(self)

    def __repr__(self) -> str:
        return f"<spvbackend.Result: {len(self.binary)} bytes for {self.triple}>"
