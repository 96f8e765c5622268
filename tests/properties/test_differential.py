"""Random well-defined programs give the same results on a device as under LLVM's JIT."""

from hypothesis import assume, given, settings
from hypothesis import strategies as st
from support.programs import WORDS_ONLY, Type
from support.random_programs import INTEGERS, VECTORS, programs


def share(part):
    """Each example costs a driver's compilation, so a test takes a part of the profile's number."""
    return settings(max_examples=int(settings().max_examples * part))


LEVELS, SEEDS = st.sampled_from([0, 2]), st.integers(0, 999)


@share(0.5)
@given(programs(waves=True), LEVELS, SEEDS)
def test_shaders(program, level, seed):
    program.check("vulkan", seed, opt_level=level)


@share(0.2)
@given(programs(waves=True), LEVELS, SEEDS)
def test_shaders_without_optional_integers(program, level, seed):
    program.check("vulkan", seed, opt_level=level, capabilities=WORDS_ONLY)


@share(0.2)
@given(programs(waves=True, exchanges=False), LEVELS, SEEDS)
def test_shaders_on_wgpu(program, level, seed):
    program.check("vulkan", seed, opt_level=level, device="wgpu")


@share(0.2)
@given(programs(waves=False, types=INTEGERS | VECTORS | st.just(Type("float"))), LEVELS, SEEDS)
def test_shaders_on_the_baseline(program, level, seed):
    assume("double" not in program.text("vulkan"))
    program.check("vulkan", seed, opt_level=level, device="baseline")


@share(0.2)
@given(programs(waves=False), LEVELS, SEEDS)
def test_kernels(program, level, seed):
    program.check("opencl", seed, opt_level=level)
