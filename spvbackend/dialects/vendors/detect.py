"""Which vendor a module was written for. Every compilation asks, so this imports little."""

from __future__ import annotations

from spvbackend.ir.values import MDNode, MDString, Module
from spvbackend.light_typing import Final

NVVM: Final = "nvvm"
AMDGCN: Final = "amdgcn"
AMDGCN_SPIRV: Final = "amdgcn-spirv"  # AMDGCN's intrinsics in SPIR-V's address spaces
VENDOR: Final = "spvbackend.vendor"
ANNOTATIONS: Final = "nvvm.annotations"
CONVENTIONS: Final = {"ptx_kernel": NVVM, "amdgpu_kernel": AMDGCN}
PREFIXES: Final = ("llvm.nvvm.", "llvm.amdgcn.", "__nv_", "__ocml_", "__ockl_")
OTHER_NAMES: Final = ("vprintf", "__nvvm_reflect", "__atomic_work_item_fence")

_TRIPLES: Final = {"nvptx": NVVM, "amdgcn": AMDGCN, "spirv64-amd-amdhsa": AMDGCN_SPIRV}


def note_triple(module: Module) -> None:
    """Keep what the module's own triple says, before the target's replaces it."""
    for start, name in _TRIPLES.items():
        if module.triple.startswith(start):
            module.metadata[VENDOR] = [MDNode([MDString(name)])]


def vendor(module: Module) -> str:
    """The vendor whose kernels and address spaces the module still has, or ""."""
    for node in module.metadata.get(VENDOR, []):
        for name in node.operands:
            if isinstance(name, MDString) and name.text in _TRIPLES.values():
                return name.text
    for fn in module.functions:
        if fn.convention in CONVENTIONS:
            return CONVENTIONS[fn.convention]
    return NVVM if ANNOTATIONS in module.metadata else ""
