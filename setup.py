"""With SPVBACKEND_MYPYC=1 the same source is compiled by mypyc."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import setup
from setuptools.command.build_ext import build_ext

# These stay interpreted: the tables are data, `light_typing` differs from what mypy sees, and the
# rest is what users' own code touches, which must behave as plain Python does (pickling,
# subclassing, errors for arguments of the wrong type).
INTERPRETED = {
    "tables", "builder", "devices", "reflection", "run", "views", "cli", "api.py", "diagnostics.py",
    "light_typing.py", "options.py", "result.py", "target.py",
}  # fmt: skip


class BuildInParallel(build_ext):
    """All the modules make one library, whose C files setuptools would compile in turn."""

    def build_extensions(self):
        compile_in_turn = self.compiler.compile

        def compile_at_once(sources, **flags):
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                objects = pool.map(lambda source: compile_in_turn([source], **flags), sources)
                return [name for (name,) in objects]

        self.compiler.compile = compile_at_once
        super().build_extensions()


def is_compiled(path):
    """A package's own module is compiled only if it holds a pass, and not just names."""
    holds_pass = path.parts[1] == "passes" and len(path.parts) > 4
    return INTERPRETED.isdisjoint(path.parts) and (path.name != "__init__.py" or holds_pass)


def extensions():
    only_describes = not {"egg_info", "dist_info"}.isdisjoint(sys.argv)  # pip asks that first
    if os.environ.get("SPVBACKEND_MYPYC") != "1" or only_describes:
        return []
    from mypyc.build import mypycify

    sources = sorted(Path("spvbackend").rglob("*.py"))
    modules = mypycify(
        [str(path) for path in sources if is_compiled(path)],
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "2"),
        debug_level="0",
        multi_file=True,
        group_name="spvbackend.native",
    )
    library = modules[0]
    library.include_dirs.append("build/spvbackend")  # mypyc writes the group's headers there
    header = os.path.abspath("tools/native/survive.h")
    # With its symbols hidden, the library loads sooner and calls its own functions directly.
    flags = [f"/FI{header}"] if os.name == "nt" else ["-include", header, "-fvisibility=hidden"]
    library.extra_compile_args = [*library.extra_compile_args, *flags]
    library.sources.append("tools/native/survive.c")
    library.depends += map(str, Path("tools/native").glob("*.h"))
    return modules


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildInParallel})
