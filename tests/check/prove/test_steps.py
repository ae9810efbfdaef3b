"""Each right step of the files in steps/ is proved, and no wrong one."""

import pytest

from gyokan.check.prove import prove
from step_files import STEPS
from support import claim


@pytest.mark.parametrize(("lets", "lines", "right"), STEPS)
def test_step(lets, lines, right):
    assert (prove(claim(lets, *lines)) is not None) == right
