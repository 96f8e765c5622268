"""Who may import whom, and who may ask for the target."""

import ast
import re
from pathlib import Path

import pytest

from spvbackend import pipeline

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "spvbackend"
# A part may import its own layer and those before it.
LAYERS = [
    "light_typing tables diagnostics",
    "ir",
    "target equivalents spirv options context",
    "frontend analysis operations",
    "verifier transforms",
    "rules",
    "dialects",
    "reflection lifter",
    "devices",
    "passes select",
]
RANK = {part: rank for rank, parts in enumerate(LAYERS) for part in parts.split()}
FILES = sorted(path.relative_to(SOURCE) for path in SOURCE.rglob("*.py"))


def imports(path):
    """Each module of the package that a file names, at any depth, as its parts."""
    for node in ast.walk(ast.parse((SOURCE / path).read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("spvbackend"):
            for name in node.names:
                yield (*node.module.split(".")[1:], name.name)


def test_no_part_imports_a_later_layer():
    found = [
        f"{path} imports {'.'.join(parts)}"
        for path in FILES
        if (rank := RANK.get(path.parts[0].removesuffix(".py"))) is not None
        for parts in imports(path)
        if RANK.get(parts[0], len(LAYERS)) > rank
    ]
    assert not found


def test_no_pass_imports_another():
    found = [
        f"{path} imports {'.'.join(parts)}"
        for path in FILES
        if path.parts[0] in ("passes", "select")
        for parts in imports(path)
        if parts[0] in ("passes", "select")
        and parts[: 3 if parts[0] == "passes" else 1]
        != path.with_suffix("").parts[: 3 if parts[0] == "passes" else 1]
    ]
    assert not found


def test_spirv_knows_nothing_of_llvm():
    files = [path for path in FILES if path.parts[0] == "spirv"]
    assert files and not [path for path in files if any(p[0] == "ir" for p in imports(path))]


def test_no_importer_asks_for_the_target():
    files = [path for path in FILES if path.parts[0] == "dialects"]
    asking = r"ctx\.(target|device|extensions)"
    assert files and not [p for p in files if re.search(asking, (SOURCE / p).read_text("utf-8"))]


PASSES = sorted({step.name: step for step in pipeline.VULKAN + pipeline.OPENCL}.items())


def test_each_module_under_passes_is_a_pass():
    modules = {path.with_suffix("").parts[1:3] for path in FILES if path.parts[0] == "passes"}
    named = {parts for parts in modules if "__init__" not in parts}
    assert named == {(step.folder, name.replace("-", "_")) for name, step in PASSES}


@pytest.mark.parametrize("name", [name for name, _ in PASSES])
def test_each_pass_has_a_lit_test_that_runs_it_alone(name):
    texts = [path.read_text("utf-8") for path in (ROOT / "tests/lit").rglob("*.ll")]
    assert any(re.search(rf"RUN:.*-run-pass[= ]{name} ", text) for text in texts)
