"""SPIR-V modules, their requirements and their two encodings. It knows nothing of LLVM."""
