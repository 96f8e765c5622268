"""With SPVBACKEND_MYPYC=1 the same source is compiled by mypyc."""

import os
from pathlib import Path

from setuptools import setup

# These stay interpreted: the tables are data, and the rest is what users' own code touches, which
# must behave as plain Python does (pickling, subclassing, errors for arguments of the wrong type).
INTERPRETED = {
    "tables", "builder", "reflection", "views", "cli", "__init__.py", "api.py", "diagnostics.py",
    "options.py", "result.py",
}  # fmt: skip


def extensions():
    if os.environ.get("SPVBACKEND_MYPYC") != "1":
        return []
    from mypyc.build import mypycify

    sources = sorted(Path("spvbackend").rglob("*.py"))
    compiled = [str(path) for path in sources if INTERPRETED.isdisjoint(path.parts)]
    return mypycify(compiled, opt_level="2", debug_level="0", group_name="spvbackend.native")


setup(ext_modules=extensions())
