"""Each wrong step of the files in steps/ is refuted, and each right one convinces the probe."""

from pathlib import Path

import pytest

from gyokan.check.claim import Effort
from gyokan.check.probe import probe
from step_files import steps
from support import claim

FOLDER = Path(__file__).parent / "steps"
OUT_OF_REACH = FOLDER / "out_of_reach.txt"
FILES = [path for path in sorted(FOLDER.glob("*.txt")) if path != OUT_OF_REACH]


@pytest.mark.parametrize(
    ("lets", "lines", "right"), [step for path in FILES for step in steps(path)]
)
def test_step(lets, lines, right):
    probed = probe(claim(lets, *lines), Effort.THOROUGH)
    assert (probed.counterexample is None) == right
    assert probed.convincing == right


@pytest.mark.parametrize(("lets", "lines", "right"), list(steps(OUT_OF_REACH)))
def test_what_cannot_be_computed_is_neither_refuted_nor_convincing(lets, lines, right):
    probed = probe(claim(lets, *lines), Effort.THOROUGH)
    assert probed.counterexample is None
    assert not probed.convincing
    assert probed.note
