"""In a worker: `gpu.dispatch` and `render` of the examples, through wgpu on lavapipe.

Layouts are those that wgpu derives from the shaders, so the module must say all that a host needs.
"""

import functools
import importlib
import sys

import numpy as np
import wgpu
from descriptors import Assembled, Descriptor, Same
from wgpu.backends.wgpu_native.extras import set_instance_extras

from spvbackend.reflection.index import Index

FORMATS = {"SFLOAT": "float", "UINT": "uint", "SINT": "sint", "UNORM": "unorm", "SNORM": "snorm"}
FILTERS = ("nearest", "linear")
ADDRESS_MODES = ("repeat", "mirror-repeat", "clamp-to-edge")
COMPARISONS = "never less equal less-equal greater not-equal greater-equal always".split()
FEATURES = {
    "shaderInt64": "shader-int64",
    "shaderFloat64": "shader-f64",
    "shaderFloat16": "shader-f16",
    "storageBuffer16BitAccess": "shader-f16",
    "uniformAndStorageBuffer16BitAccess": "shader-f16",
    "shaderBufferInt64Atomics": "shader-int64-atomic-all-ops memory-decoration-coherent",
    "shaderSharedInt64Atomics": "shader-int64-atomic-all-ops",
    "shaderBufferFloat32Atomics": "shader-float32-atomic",
    "shaderBufferFloat32AtomicAdd": "shader-float32-atomic memory-decoration-coherent",
    "VK_SUBGROUP_FEATURE_BASIC_BIT": "subgroup subgroup-barrier",
    "shaderClipDistance": "clip-distances",
    "vertexPipelineStoresAndAtomics": "vertex-writable-storage",
    "multiview": "multiview",
}
FOR_FORMATS = ("float32-filterable", "texture-adapter-specific-format-features")
reflections = []  # of the modules of the call in progress


class Unsupported(Exception):
    """WebGPU has no such resource."""


def open_device():
    """It has only the features that docs/devices.md names for what reflection lists."""
    listed = {name for r in reflections for name in r.vulkan_features + r.vulkan_properties}
    features = {feature for name in listed for feature in FEATURES.get(name, "").split()}
    if any(each.push_constants for each in reflections):
        features.add("immediates")
    return device_with(frozenset(features))


@functools.cache
def open_adapter():
    set_instance_extras(backends=["Vulkan"])
    return wgpu.gpu.request_adapter_sync()


@functools.cache
def device_with(features):
    return open_adapter().request_device_sync(required_features=[*features, *FOR_FORMATS])


def texture_format(name):
    """Such as rgba32float for R32G32B32A32_SFLOAT."""
    channels, kind = name.split("_")
    letters = "".join(filter(str.isalpha, channels)).lower().replace("d", "depth")
    return letters + channels[1:].partition("G")[0] + FORMATS[kind]


class Resource:
    def __init__(self, given, usage=""):
        given = given if isinstance(given, Descriptor) else Descriptor("storage_buffer", given)
        self.given = given
        if given.kind == "sampler":
            self.bound = create_sampler(given.data)
        elif given.kind.endswith("_image"):
            self.bound = self.create_texture(usage)
        else:
            data = given.data.tobytes()
            data += bytes(-len(data) % (16 if given.kind == "uniform_buffer" else 4))
            usage = "STORAGE|UNIFORM|COPY_SRC"
            self.buffer = open_device().create_buffer_with_data(data=data, usage=usage)
            self.bound = {"buffer": self.buffer}

    def create_texture(self, usage):
        device, given = open_device(), self.given
        levels = [data[None] if given.view == "2D" else data for data in (given.data, *given.mips)]
        self.size = levels[0].shape[2::-1]
        use = "STORAGE_BINDING" if given.kind == "storage_image" else "TEXTURE_BINDING"
        self.texture = device.create_texture(
            size=self.size, format=texture_format(given.format), mip_level_count=len(levels),
            dimension=given.view[:2].lower().replace("cu", "2d"),
            usage=f"COPY_SRC|COPY_DST|{use}{usage}",
        )  # fmt: skip
        for level, data in enumerate(levels):
            place = {"texture": self.texture, "mip_level": level}
            device.queue.write_texture(place, data.tobytes(), rows_of(data), data.shape[2::-1])
        self.rows = rows_of(levels[0])
        return self.texture.create_view(dimension=given.view.lower().replace("_", "-"))

    def read(self):
        queue, data = open_device().queue, self.given.data
        if self.given.kind == "sampler":
            return data
        if self.given.kind.endswith("_image"):
            raw = queue.read_texture({"texture": self.texture}, self.rows, self.size)
        else:
            raw = queue.read_buffer(self.buffer)
        return np.frombuffer(bytearray(raw)[: data.nbytes], data.dtype).reshape(data.shape)


def rows_of(layers):
    return {"offset": 0, "bytes_per_row": layers[0, 0].nbytes, "rows_per_image": layers.shape[1]}


def create_sampler(members):
    modes = {f"address_mode_{a.lower()}": members.get(f"addressMode{a}", 0) for a in "UVW"}
    if members.get("unnormalizedCoordinates") or max(modes.values()) >= len(ADDRESS_MODES):
        raise Unsupported(members)
    return open_device().create_sampler(
        mag_filter=FILTERS[members.get("magFilter", 0)],
        min_filter=FILTERS[members.get("minFilter", 0)],
        mipmap_filter=FILTERS[members.get("mipmapMode", 0)],
        lod_max_clamp=members.get("maxLod", 0),
        compare=COMPARISONS[members["compareOp"]] if members.get("compareEnable") else None,
        **{name: ADDRESS_MODES[mode] for name, mode in modes.items()},
    )


def bind(commands, pipeline, resources):
    """A derived layout has only the bindings that the shaders use."""
    used = sorted({(b.set, b.binding) for each in reflections for b in each.bindings})
    for number in range(max((number for number, _ in used), default=-1) + 1):
        own = [{"binding": b, "resource": resources[s, b].bound} for s, b in used if s == number]
        layout = pipeline.get_bind_group_layout(number)
        commands.set_bind_group(number, open_device().create_bind_group(layout=layout, entries=own))


def with_immediates(binary, reflection):
    """A derived layout has no room for push constants. This one has only buffers beside them."""
    device, index, sets = open_device(), Index(binary), {}
    fixed = {
        (index.decoration(each.result, "DescriptorSet"), index.decoration(each.result, "Binding"))
        for each in index.all("OpVariable")
        if index.decoration(each.result, "NonWritable") is not None
    }
    for b in reflection.bindings:
        kind = (
            "read-only-storage" if (b.set, b.binding) in fixed else b.kind.removesuffix("_buffer")
        )
        entry = {"binding": b.binding, "visibility": "COMPUTE", "buffer": {"type": kind}}
        sets.setdefault(b.set, []).append(entry)
    groups = [
        device.create_bind_group_layout(entries=sets.get(n, [])) for n in range(max(sets) + 1)
    ]
    return device.create_pipeline_layout(bind_group_layouts=groups, immediate_size=128)


def dispatch(binary, bindings, groups=(1, 1, 1), entry="main", push=b"", constants=None, timed=0):
    device, resources, (reflection,) = open_device(), {}, reflections
    places = {key: key if isinstance(key, tuple) else (0, key) for key in bindings}
    for key, given in bindings.items():
        if isinstance(given, Assembled):
            given = Descriptor(given.kind, np.frombuffer(b"".join(given.parts), np.uint8))
        if isinstance(given, list):
            raise Unsupported("an array of descriptors")
        is_same = isinstance(given, Same)
        resources[places[key]] = resources[places[given.key]] if is_same else Resource(given)
    numbers = {
        c.id: np.frombuffer(constants[c.id], f"{'f' if c.type[0] == 'f' else 'u'}{c.size}").item()
        for c in reflection.specialization_constants
        if c.id in (constants or {})
    }
    stage = {"module": device.create_shader_module(code=binary), "entry_point": entry}
    layout = with_immediates(binary, reflection) if reflection.push_constants else "auto"
    pipeline = device.create_compute_pipeline(layout=layout, compute=stage | {"constants": numbers})
    encoder = device.create_command_encoder()
    commands = encoder.begin_compute_pass()
    commands.set_pipeline(pipeline)
    bind(commands, pipeline, resources)
    for block in reflection.push_constants:
        pushed = (b"".join(push) if isinstance(push, list) else push).ljust(block.size, b"\0")
        commands.set_immediates(0, pushed, 0, block.size)
    commands.dispatch_workgroups(*groups)
    commands.end()
    device.queue.submit([encoder.finish()])
    return {key: resources[place].read() for key, place in places.items()}


def render(vertex, pixel, bindings, background, vertices=3):
    """WebGPU's y axis points up, so the picture is turned over to be as Vulkan draws it."""
    device = open_device()
    canvas = Descriptor("sampled_image", background[::-1], "R8G8B8A8_UNORM")
    target = Resource(canvas, "|RENDER_ATTACHMENT")
    first, second = [
        {"module": device.create_shader_module(code=binary), "entry_point": entry}
        for binary, entry in (vertex, pixel)
    ]
    pipeline = device.create_render_pipeline(
        layout="auto", vertex=first, fragment=second | {"targets": [{"format": "rgba8unorm"}]}
    )
    encoder = device.create_command_encoder()
    attachment = {"view": target.bound, "load_op": "load", "store_op": "store"}
    commands = encoder.begin_render_pass(color_attachments=[attachment])
    commands.set_pipeline(pipeline)
    bind(commands, pipeline, {(0, number): Resource(given) for number, given in bindings.items()})
    commands.draw(vertices)
    commands.end()
    device.queue.submit([encoder.finish()])
    return target.read()[::-1]


def call(reflected, module, function, *args, **keywords):
    """Call a function of the examples, with this module in place of their Vulkan host."""
    reflections[:] = reflected
    sys.modules["gpu"] = sys.modules["triangle.render"] = sys.modules[__name__]
    return getattr(importlib.import_module(module), function)(*args, **keywords)
