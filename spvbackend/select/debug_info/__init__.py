"""Source-level debug information, from LLVM's debug metadata and records."""
