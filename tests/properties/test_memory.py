"""Random uses of memory, on lavapipe against a model of the bytes."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st
from support.memory_programs import Generator


@settings(max_examples=max(settings.default.max_examples * 2 // 3, 1))
@given(st.integers(0, 2**32), st.integers(1, 8), st.sampled_from([0, 1]))
def test_memory_holds_what_was_stored(seed, steps, level):
    Generator(random.Random(seed), steps).check(opt_level=level)
