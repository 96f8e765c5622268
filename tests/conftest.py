"""Hypothesis is seeded and quick. `--hypothesis-profile long` tries many fresh examples."""

from hypothesis import HealthCheck, settings

COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=60, **COMMON)
settings.register_profile("long", derandomize=False, max_examples=1000, **COMMON)


def pytest_configure(config):
    settings.load_profile(config.getoption("hypothesis_profile") or "quick")
