"""OpenCL C's builtins."""
