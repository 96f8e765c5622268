# ruff: noqa: F821
"""lit's settings. `%validate` and `%validate-kernel` read a binary from standard input."""

import os
import sys
from pathlib import Path

import lit.formats

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1] / "tools"))

from oracles import HOME  # noqa: E402

config.name = "spvbackend"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".ll"]
config.test_source_root = str(HERE)
config.test_exec_root = lit_config.params.get("output", str(HERE.parents[1] / "build" / "lit"))
config.environment["PYTHONPATH"] = os.environ.get("PYTHONPATH", "")
config.environment["PATH"] = os.pathsep.join(
    [str(Path(sys.executable).parent), str(HOME / "llvm" / "bin"), os.environ["PATH"]]
)
TOOLS = HOME / "vulkan" / "bin"
config.substitutions += [
    ("%validate-kernel", "spirv-val --target-env spv1.6 -"),
    ("%validate", "spirv-val --target-env vulkan1.3 --scalar-block-layout -"),
    (r"(?<![\w/-])spirv-(?=(val|as|dis)\b)", f"{TOOLS}/spirv-"),
    (r"\bFileCheck\b", "filecheck"),
]
