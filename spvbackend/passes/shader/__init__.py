"""Shaders: entry points, the `llvm.spv.*` intrinsics, resources and stages."""
