"""LLVM IR to SPIR-V, for Vulkan and OpenCL. docs/library.md describes these names."""

from spvbackend.api import compile, lift
from spvbackend.diagnostics import CompileError, Diagnostic, InternalError
from spvbackend.options import Options
from spvbackend.result import Result

__version__ = "0.1.0"
__all__ = ["CompileError", "Diagnostic", "InternalError", "Options", "Result", "compile", "lift"]
