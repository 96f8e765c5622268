"""Each file of tests/lit, run by lit."""

import subprocess
from pathlib import Path

import pytest
from support.oracles import program

LIT = Path(__file__).with_name("lit")


@pytest.mark.parametrize("name", sorted(str(path.relative_to(LIT)) for path in LIT.rglob("*.ll")))
def test_lit(name, tmp_path):
    command = [*program("lit"), "--verbose", "-j1", f"-Doutput={tmp_path}", LIT / name]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0 and "PASS: " in done.stdout, done.stdout + done.stderr
