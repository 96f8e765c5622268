"""A short, seeded run of what tools/fuzz does at length."""

from pathlib import Path
from random import Random

import pytest
from fuzzing import campaign
from fuzzing.campaign import Case, Outcome
from fuzzing.text import check_parser, scramble

ROOT = Path(__file__).parents[2]
SEEDS = [
    "examples/saxpy/shader.ll",
    "tests/lit/atomics/opencl-semantics.ll",
    "tests/lit/atomics/vulkan-semantics.ll",
]


@pytest.mark.parametrize("path", [*SEEDS, "tests/lit/frontend/llvm-15.ll"])
def test_any_text_is_read_or_refused(path):
    text, random = (ROOT / path).read_text(), Random(1)
    for _ in range(300):
        check_parser(scramble(text, random))


@pytest.mark.parametrize("path", SEEDS)
def test_a_mutant_is_compiled_or_refused(path):
    text, random = campaign.seed((ROOT / path).read_text()), Random(1)
    valid = 0
    for _ in range(50):
        case = campaign.mutant(text, random)
        outcome = campaign.judge(case)
        assert not outcome.is_fault, f"{outcome.detail}\n{case}"
        valid += outcome.kind == "valid"
    assert valid > 20


def test_a_fault_is_shrunk_to_its_cause(monkeypatch):
    fault = Outcome("crash", "a product")
    monkeypatch.setattr(
        campaign, "judge", lambda c: fault if "fmul" in c.text else Outcome("valid")
    )
    text = campaign.seed((ROOT / SEEDS[0]).read_text())
    shrunk = campaign.shrink(Case(text, 0, "", True), fault).text
    assert [line.split()[2] for line in shrunk.splitlines() if line.startswith("  %")] == ["fmul"]


def test_a_finding_is_saved_before_it_is_shrunk(monkeypatch, tmp_path):
    def die(case, outcome):
        raise SystemExit

    monkeypatch.setattr(campaign, "shrink", die)
    case, path = Case("declare void @f()\n", 2, "", True), tmp_path / "crash.ll"
    with pytest.raises(SystemExit):
        campaign.save_finding(path, case, Outcome("crash", "a cause", "a message"))
    assert path.read_text() == f"; a message\n{case}"
