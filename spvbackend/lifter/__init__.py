"""SPIR-V back to LLVM IR. `module.lift` is the way in, and docs/lifting.md shows what it gives."""
