"""The builtins that clang's opencl-c.h declares."""

import functools
import re
from typing import NamedTuple

from support.opencl import clang

# Extensions that the header guards with macros of which clang knows nothing.
MACROS = (
    "cl_intel_bfloat16_conversions", "cl_intel_subgroup_buffer_prefetch",
    "cl_intel_subgroup_local_block_io", "cl_intel_subgroups_char", "cl_intel_subgroups_long",
)  # fmt: skip
FLAGS = (
    "-cl-no-stdinc", "-Xclang", "-cl-ext=+all", "-include", "opencl-c.h",
    *("-D" + macro for macro in MACROS),
)  # fmt: skip
# Vendors' functions that are imports, as docs/builtins.md says.
IMPORTED = ("amd_", "arm_", "intel_sub_group_avc_", "intel_sub_group_ime_")
HALVES = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"


class Declaration(NamedTuple):
    result: str
    name: str
    params: tuple[str, ...]


@functools.cache
def declarations(version="CL3.0"):
    tree = clang("", *FLAGS, f"-cl-std={version}", "-fsyntax-only", "-Xclang", "-ast-dump")
    found = []
    for text in tree.split("-FunctionDecl ")[1:]:
        name, result = re.search(r"(\w+) '(.*?) ?\(", text).groups()
        params = re.findall(r"ParmVarDecl[^']*'(?:__private )?(.*?)'", text)
        found.append(Declaration(result, name, tuple(params)))
    return found
