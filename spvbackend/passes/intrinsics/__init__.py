"""The emit-intrinsics pass: calls of `llvm.*` become operations."""
