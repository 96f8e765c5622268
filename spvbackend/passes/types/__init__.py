"""Typed pointers for OpenCL, whose SPIR-V has no opaque ones."""
