"""Calls of OpenCL C and SPIR-V-friendly builtins; see docs/builtins.md."""
