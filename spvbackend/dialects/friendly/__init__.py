"""SPIR-V-friendly names, such as `__spirv_GroupFAdd`, which stand for instructions."""
