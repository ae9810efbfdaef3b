"""Reads the prover's files of right and wrong steps.

A `let` line lists conditions, between `;;`, for the steps below it. A step is `right` or `wrong`,
its two lines, and for a proportion or a constant its variables, between `::`.
"""

from pathlib import Path

import pytest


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


FOLDER = Path(__file__).parent / "check" / "prove" / "steps"
STEPS = [step for path in sorted(FOLDER.glob("*.txt")) for step in steps(path)]
