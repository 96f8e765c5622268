"""setuptools' build backend, which also asks for mypyc when SPVBACKEND_MYPYC=1."""

import os

from setuptools import build_meta
from setuptools.build_meta import *  # noqa: F403


def get_requires_for_build_wheel(config_settings=None):
    if os.environ.get("SPVBACKEND_MYPYC") == "1":
        return ["mypy>=1.18", "attrs"]
    return build_meta.get_requires_for_build_wheel(config_settings)
