"""Hypothesis is seeded and quick. `--hypothesis-profile long` tries many fresh examples.

`--device NAME` compiles every shader of the tests for that device, and runs it there.
"""

import pytest
from hypothesis import HealthCheck, settings
from support import oracles

COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=60, **COMMON)
settings.register_profile("long", derandomize=False, max_examples=1000, **COMMON)


def pytest_addoption(parser):
    parser.addoption("--device", help="compile the tests' shaders for this device")


@pytest.fixture(autouse=True)
def forget_builds():
    oracles.BUILT.clear()


def pytest_configure(config):
    if config.getoption("device"):
        oracles.DEFAULTS["device"] = config.getoption("device")
    settings.load_profile(config.getoption("hypothesis_profile") or "quick")
