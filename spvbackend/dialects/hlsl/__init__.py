"""The `llvm.spv.*` intrinsics and the metadata that clang writes for HLSL."""
