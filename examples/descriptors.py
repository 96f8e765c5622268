"""What `gpu.dispatch` can bind, beside plain arrays."""

from typing import Any, NamedTuple


class Descriptor(NamedTuple):
    """A NumPy array as a descriptor of some kind.

    `kind` is as in `reflection.bindings`: "storage_buffer", "uniform_buffer",
    "storage_texel_buffer", "uniform_texel_buffer", "storage_image", "sampled_image" or "sampler".
    `format` is a VkFormat without its prefix, such as "R32G32_SFLOAT". A sampler's `data` is a
    dict of VkSamplerCreateInfo's members. `view` is a VkImageViewType without its prefix. A "2D"
    image's array has the shape (height, width, ...), and any other's (layers, height, width, ...).
    `mips` are the arrays of the further mip levels.
    """

    kind: str
    data: Any
    format: str = ""
    view: str = "2D"
    mips: tuple[Any, ...] = ()


class Same(NamedTuple):
    """The buffer of an earlier key, bound a second time."""

    key: Any


class Assembled(NamedTuple):
    """A buffer of some `kind` made of bytes, and of earlier keys for their buffers' addresses."""

    kind: str
    parts: list[Any]
