"""LLVM text to IR."""
