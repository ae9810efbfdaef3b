"""Each right step of the files in steps/ is proved, and no wrong one.

A `let` line lists conditions, between `;;`, for the steps below it. A step is `right` or `wrong`,
its two lines, and for a proportion or a constant its variables, between `::`.
"""

from pathlib import Path

import pytest

from gyokan.check.prove import prove
from support import claim


def steps(path):
    lets = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        word, _, rest = line.partition(" ")
        if word == "let":
            lets = rest.split(" ;; ")
        elif word == "define":
            lets = [*lets, f"define: {rest}"]
        elif word:
            first, second, *names = rest.split(" :: ")
            lines = first, {"math": second, "in": names[0]} if names else second
            yield pytest.param(lets, lines, word == "right", id=f"{path.stem}:{number}")


STEPS = [
    step for path in sorted(Path(__file__).with_name("steps").glob("*.txt")) for step in steps(path)
]


@pytest.mark.parametrize(("lets", "lines", "right"), STEPS)
def test_step(lets, lines, right):
    assert (prove(claim(lets, *lines)) is not None) == right
