"""Each `snapshots/NAME.yaml` is reported as `NAME.txt`. `UPDATE_SNAPSHOTS=1` writes those anew."""

import os
import re
from pathlib import Path

import pytest
from rich.cells import cell_len

from gyokan.check.checker import Checker
from gyokan.diagnostics import Location
from gyokan.report.excerpt import excerpt
from gyokan.report.explanation import explain
from gyokan.report.results import print_results

SNAPSHOTS = Path(__file__).with_name("snapshots")


def checked(name, monkeypatch):
    monkeypatch.chdir(SNAPSHOTS)
    monkeypatch.setenv("COLUMNS", "100")
    with Checker(jobs=0, use_cache=False) as checker:
        return checker.check([Path(f"{name}.yaml")])


def assert_is_snapshot(text, name):
    file = SNAPSHOTS / f"{name}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        file.write_text(text, encoding="utf-8")
    assert text == file.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["traps", "keys", "notation", "wrong-steps"])
def test_a_report(name, monkeypatch, capsys):
    print_results(checked(name, monkeypatch))
    assert_is_snapshot(capsys.readouterr().out, name)


def test_an_explanation(monkeypatch):
    results = checked("explained", monkeypatch)
    lines = (explain(results.last.document, line, results) for line in (4, 7, 13, 14))
    # Which rules and how many points is the judges' business.
    text = re.sub(r"(rules|numerical test): .+", r"\1: ...", "\n\n".join(lines))
    assert_is_snapshot(text + "\n", "explained")


@pytest.mark.parametrize("before", ["", "a" * 30, "日本語" * 5, "a" * 500, "語" * 500, "\t\x1b[2J"])
@pytest.mark.parametrize("after", ["", "b" * 500])
def test_the_carets_stand_under_the_span(before, after):
    shown, carets = excerpt(f"{before}標的{after}", Location(Path("a"), 1, len(before) + 1, 2), 60)
    assert carets == " " * cell_len(shown[: shown.index("標的")]) + "^^^^"
    assert cell_len(shown) <= 60 and shown.isprintable()
