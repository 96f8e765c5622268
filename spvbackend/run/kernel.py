"""One entry point at one work-group size: its pipelines, and a dispatch of it."""

from __future__ import annotations

import itertools
import numbers
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from spvbackend.diagnostics import suggestion
from spvbackend.reflection.index import Index
from spvbackend.reflection.records import EntryPoint, Reflection
from spvbackend.run.adapter import LaunchError, open_device, refusals
from spvbackend.run.buffers import Buffer
from spvbackend.run.parameters import (
    PUSHED,
    Interface,
    Parameter,
    Place,
    check_buffer,
    convert,
    pack,
)


class Kernel:
    def __init__(self, binary: bytes, reflection: Reflection, entry: EntryPoint) -> None:
        device = open_device()
        self.entry, self.reflection = entry, reflection
        self.interface = interface = Interface(Index(binary), reflection, entry)
        with refusals(entry.name):
            self.module = device.create_shader_module(code=binary)
        self.pipelines: dict[tuple[tuple[int, float], ...], Any] = {}
        self.places = sorted(interface.variables.keys() - {PUSHED})
        sets: list[list[Any]] = [[] for _ in range(max(self.places, default=PUSHED)[0] + 1)]
        for place in self.places:
            buffer = {"type": interface.binding_type(place)}
            sets[place[0]].append({"binding": place[1], "visibility": "COMPUTE", "buffer": buffer})
        self.set_layouts = [device.create_bind_group_layout(entries=each) for each in sets]
        pushed = interface.extent(PUSHED) if PUSHED in interface.variables else 0
        self.pushed = pushed + -pushed % 4
        self.layout = device.create_pipeline_layout(
            bind_group_layouts=self.set_layouts, immediate_size=self.pushed
        )

    def match(self, arguments: Sequence[Any], named: Mapping[str, Any]) -> list[Any]:
        """The arguments in the order of the parameters."""
        names = [each.name for each in self.interface.parameters]
        rest = names[len(arguments) :]
        takes = f"'{self.entry.name}' takes {len(names)} argument{'s' * (len(names) != 1)}"
        takes += f" ({', '.join(names)})" if names else ""
        for name in named:
            if name not in rest:
                why = "is given twice" if name in names else "is none of them"
                raise LaunchError(f"{takes}, and '{name}' {why}")
        if len(arguments) + len(named) != len(names):
            raise LaunchError(f"{takes}, not {len(arguments) + len(named)}")
        return [*arguments, *[named[name] for name in rest]]

    def specialize(self, constants: Mapping[str | int, Any]) -> dict[int, float]:
        """The constants by id, as wgpu takes them."""
        if not isinstance(constants, Mapping):
            raise LaunchError(f"constants must be a dict by name or by id, not {constants!r:.40}")
        known = {
            key: it for it in self.reflection.specialization_constants for key in (it.name, it.id)
        }
        found = {}
        for key, value in constants.items():
            if key not in known:
                hint = suggestion(str(key), [name for name in known if isinstance(name, str)])
                raise LaunchError(f"there is no specialization constant {key!r}{hint}")
            wanted = known[key]
            kind = "f" if wanted.type[0] == "f" else "u"
            dtype = np.dtype("?" if wanted.type == "bool" else f"{kind}{wanted.size}")
            try:
                found[wanted.id] = np.frombuffer(convert(value, dtype), dtype).item()
            except LaunchError as error:
                raise LaunchError(f"the specialization constant {key!r} {error}") from None
        return found

    def launch(
        self,
        arguments: Sequence[Any],
        groups: Sequence[int],
        constants: dict[int, float],
        own: Mapping[Place, Buffer],
    ) -> None:
        """`own` are the program's buffers. Arrays that may have been written are read back."""
        pairs = list(zip(self.interface.parameters, arguments, strict=True))
        blocks: dict[Place, bytearray] = {}
        for wanted, given in pairs:
            try:
                if wanted.kind == "buffer":
                    check_buffer(wanted, given)
                elif wanted.kind == "local":
                    constants[wanted.length[0]] = _local_length(wanted, given)
                else:
                    block = blocks.setdefault(wanted.place or PUSHED, bytearray())
                    block += bytes(wanted.offset - len(block)) + pack(wanted, given)
            except LaunchError as error:
                what = f"the argument '{wanted.name}' of '{self.entry.name}'"
                raise LaunchError(f"{what} {error}") from None
        arrays = {it.place: (it, given) for it, given in pairs if it.kind == "buffer" and it.place}
        _check_overlap(list(arrays.values()))
        bound = dict(own)
        for place, (_, given) in arrays.items():
            bound[place] = given if isinstance(given, Buffer) else Buffer(given)
        for place in self.places:
            if place not in bound:  # values in a buffer, which may stand for the push constants
                data = blocks[place if place in blocks else PUSHED]
                data = data.ljust(self.interface.extent(place), b"\0")
                bound[place] = Buffer(np.frombuffer(data, np.uint8))
        with refusals(self.entry.name):
            self._dispatch(bound, bytes(blocks.get(PUSHED, b"")), groups, constants)
        for place, (wanted, given) in arrays.items():
            if wanted.written and isinstance(given, np.ndarray):
                given[...] = bound[place].read()

    def _pipeline(self, constants: dict[int, float]) -> Any:
        used = {each.id for each in self.reflection.specialization_constants}
        key = tuple(sorted(item for item in constants.items() if item[0] in used))
        if key not in self.pipelines:
            stage = {"module": self.module, "entry_point": self.entry.name, "constants": dict(key)}
            create = open_device().create_compute_pipeline
            self.pipelines[key] = create(layout=self.layout, compute=stage)
        return self.pipelines[key]

    def _dispatch(
        self,
        bound: Mapping[Place, Buffer],
        pushed: bytes,
        groups: Sequence[int],
        constants: dict[int, float],
    ) -> None:
        device, pipeline = open_device(), self._pipeline(constants)
        encoder = device.create_command_encoder()
        commands = encoder.begin_compute_pass()
        commands.set_pipeline(pipeline)
        for number, layout in enumerate(self.set_layouts):
            entries = [self._entry(it, bound[it]) for it in self.places if it[0] == number]
            group = device.create_bind_group(layout=layout, entries=entries)
            commands.set_bind_group(number, group)
        if self.pushed:
            commands.set_immediates(0, pushed.ljust(self.pushed, b"\0"), 0, self.pushed)
        commands.dispatch_workgroups(*groups)
        commands.end()
        device.queue.submit([encoder.finish()])

    def _entry(self, place: Place, buffer: Buffer) -> dict[str, Any]:
        """A shader may ask for an array's length, so that binding leaves the padding out."""
        is_exact = buffer.nbytes and self.interface.has_open_end(place)
        size = buffer.nbytes + -buffer.nbytes % 4 if is_exact else buffer.handle.size
        resource = {"buffer": buffer.handle, "offset": 0, "size": size}
        return {"binding": place[1], "resource": resource}


def _local_length(wanted: Parameter, given: Any) -> int:
    if not isinstance(given, numbers.Integral) or int(given) < 0:
        raise LaunchError(f"is workgroup memory, and must be its size in bytes, not {given!r:.40}")
    if int(given) > wanted.size:
        raise LaunchError(f"asks for {given} bytes of workgroup memory, and {wanted.size} are left")
    return -(-int(given) // wanted.length[1])


def _check_overlap(arrays: list[tuple[Parameter, Any]]) -> None:
    """WebGPU binds no memory twice if it may be written."""
    for (first, a), (second, b) in itertools.combinations(arrays, 2):
        are_arrays = isinstance(a, np.ndarray) and isinstance(b, np.ndarray)
        if (first.written or second.written) and (np.shares_memory(a, b) if are_arrays else a is b):
            raise LaunchError(
                f"the arguments '{first.name}' and '{second.name}' share memory that is written, "
                "which wgpu does not allow; pass a copy"
            )
