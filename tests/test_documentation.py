"""Every whole page in a `yaml` fence of the README or the manual builds, unless it is marked not to."""

import re
from pathlib import Path
from textwrap import dedent

import pytest

from gyokan.author.notes.importing import import_notes
from gyokan.check.checker import Checker

ROOT = Path(__file__).parents[1]
FENCE = re.compile(r"(?m)^(?: *<!-- (fails|imported) -->\n\n?)?( *)```(\w+).*\n((?:.*\n)*?)\2```$")


def examples():
    for file in [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/**/*.md"))]:
        text = file.read_text(encoding="utf-8")
        notes = None
        for fence in FENCE.finditer(text):
            mark, _, language, source = fence.groups()
            if language == "yaml" and all(
                re.search(rf"(?m)^{key}:", dedent(source)) for key in ("title", "body")
            ):
                line = text.count("\n", 0, fence.start(4))
                yield pytest.param(
                    dedent(source), mark, notes, id=f"{file.relative_to(ROOT)}:{line}"
                )
            notes = source


@pytest.fixture(scope="module")
def checker():
    with Checker(jobs=0, use_cache=False) as checker:
        yield checker


@pytest.mark.parametrize(("page", "mark", "notes"), list(examples()))
def test_an_example_does_what_the_manual_says(checker, tmp_path, page, mark, notes):
    """`<!-- fails -->` marks a page that must not build, and `<!-- imported -->` what `import` makes of the fence above."""
    (tmp_path / "page.yaml").write_text(page, encoding="utf-8")
    results = checker.check([tmp_path / "page.yaml"])
    assert results.builds == (mark != "fails"), results.diagnostics
    if mark == "imported":
        assert import_notes(notes, tmp_path / "notes.txt", checker) == page
