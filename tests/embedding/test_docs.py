"""Every snippet in the README and docs/ runs, and every link leads somewhere."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import vulkan
from support.oracles import ROOT, build, tool

from spvbackend import Options, builder
from spvbackend.cli.llc import FLAGS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BUILDER_METHODS = [
    name
    for kind in (builder.Module, builder.Function, builder.Block, builder.Variable, builder.Phi)
    for name in dir(kind)
    if name[0] != "_"
]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def snippets(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.M | re.S)


@each_page
def test_snippets_run(page, tmp_path):
    """Installing is left to test_packaging, and tools/test is what runs this."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    shell = re.sub(
        r"(?m)^(\S* ?pip install .*?(&& |$)|tools/test.*)", "", "".join(snippets(page, "sh"))
    )
    (tmp_path / "page.py").write_text("".join(snippets(page, "python")))
    folders = [Path(sys.executable).parent, os.environ["PATH"], tool("spirv-val").parent]
    environment = {**os.environ, **vulkan.environment(), "PATH": os.pathsep.join(map(str, folders))}
    for command in (["bash", "-ec", shell], [sys.executable, "page.py"]):
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
    for module in snippets(page, "llvm"):
        build(module, extensions=["all"] if "SPV_" in module else [])


@each_page
def test_links_resolve(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text())
            assert anchor in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


@pytest.mark.parametrize(
    "page, names",
    [
        ("library.md", Options._fields),
        ("builder.md", [*builder.__all__, *BUILDER_METHODS]),
        ("command-line.md", ["-" + flag.name for flag in FLAGS]),
    ],
)
def test_the_public_surface_is_listed(page, names):
    text = (ROOT / "docs" / page).read_text()
    assert [name for name in names if not re.search(rf"`-?{name}", text)] == []
