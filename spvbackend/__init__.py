"""LLVM IR to SPIR-V, for Vulkan and OpenCL."""
