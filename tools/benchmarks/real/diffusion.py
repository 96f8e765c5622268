"""Print the IR of a Numba kernel: one step of heat flow that spares the edges in an image."""

import numba_vulkan as nv
from numba import float32, int32


@nv.jit
def conduction(difference, edge):
    ratio = difference / edge
    return difference / (float32(1) + ratio * ratio)


@nv.jit
def diffuse(before, after, changes, edge, rate):
    at = nv.global_id(0)
    height, width, channels = before.shape
    y, x = at // width, at % width
    if y >= height:
        return
    for channel in range(channels):
        here = before[y, x, channel]
        flow = float32(0)
        for dy in range(-1, 2):
            for dx in range(-1, 2):
                if (dx or dy) and 0 <= y + dy < height and 0 <= x + dx < width:
                    weight = float32(0.5 if dx and dy else 1)
                    flow += weight * conduction(before[y + dy, x + dx, channel] - here, edge)
        after[y, x, channel] = min(max(here + rate * flow, float32(0)), float32(1))
        if abs(flow) > edge:
            nv.atomic.add(changes, channel, 1)


if __name__ == "__main__":
    image = float32[:, :, ::1]
    print(diffuse.compile((image, image, int32[::1], float32, float32)).llvm_ir)
