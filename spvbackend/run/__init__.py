"""A thin launcher on wgpu. docs/running.md describes these names."""

try:
    import numpy  # noqa: F401
    import wgpu  # noqa: F401
except ModuleNotFoundError as error:
    message = f"spvbackend.run needs {error.name}: pip install 'spvbackend[run]'"
    raise ModuleNotFoundError(message, name=error.name) from None

from spvbackend.run.adapter import LaunchError
from spvbackend.run.buffers import Buffer
from spvbackend.run.program import Program, subgroup_size

__all__ = ["Buffer", "LaunchError", "Program", "subgroup_size"]
