"""LLVM IR to SPIR-V, for Vulkan and OpenCL. docs/library.md describes these names.

Each is imported at its first use, so that the programs can prepare their process before that.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spvbackend.api import compile, lift
    from spvbackend.diagnostics import CompileError, Diagnostic, InternalError
    from spvbackend.options import Options
    from spvbackend.result import Result

__version__ = "0.1.0"
__all__ = ["CompileError", "Diagnostic", "InternalError", "Options", "Result", "compile", "lift"]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # a type checker would let it stand for any misspelt name

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'spvbackend' has no attribute '{name}'")
        from spvbackend import api

        value = globals()[name] = getattr(api, name)
        return value
