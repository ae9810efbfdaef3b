"""A rebuild gives the site that a cold build would, and works only on what an edit bears on."""

from pathlib import Path

import pytest

from gyokan.check import library
from gyokan.plugin import build_site
from sites import RIGHT, contents_of, write_site

PAGES = {
    "home.yaml": r"""
        title: Home
        let: [x > 0]
        body:
          - {assume: x < 9, tag: 1.1}
          - derive: [(x+1)^2, {math: = x^2 + 2x + 1, by: 1.1, tag: 1.2}]
    """,
    "user.yaml": r"""
        title: User
        uses: [1.1, 1.2]
        let: [x > 0]
        body:
          - derive: [(x+1)^2 - 1, {math: = x^2 + 2x, by: [1.1, 1.2]}]
    """,
    "talker.yaml": RIGHT.replace("A square.", "See (1.3) and exercise 1.1."),
    "other.yaml": RIGHT.replace("Square", "Other"),
}
EDITS = {
    "a line": ("other.yaml", "+ 2x + 1", "+ 1 + 2x", {"other"}),
    "a title": ("home.yaml", "Home", "House", {"home", "user"}),
    "a verdict": ("home.yaml", "by: 1.1,", "by: 1.1, trusted: So.,", {"home", "user"}),
    "a tag": ("other.yaml", "= x^2 + 2x + 1", "{math: = x^2 + 2x + 1, tag: 1.3}", {"other", "talker"}),
    "an exercise": ("other.yaml", "let:", "exercise: 1.1\nlet:", {"other", "talker"}),
    "a use": ("other.yaml", "let:", "uses: [1.2]\nlet:", {"other", "home"}),
    "the book": ("book.yaml", "language: en", "language: ja", {"home", "user", "talker", "other"}),
}  # fmt: skip


@pytest.mark.parametrize(("name", "old", "new", "expected"), EDITS.values(), ids=EDITS)
def test_after_an_edit(tmp_path, monkeypatch, name, old, new, expected):
    monkeypatch.chdir(write_site(tmp_path, PAGES))
    config, file = Path("mkdocs.yml"), Path("derivations/book", name)
    assert build_site(config, jobs=0)
    before = contents_of(tmp_path / "site")
    file.write_text(file.read_text().replace(old, new))

    read, read_page = set(), library.read_page
    monkeypatch.setattr(library, "read_page", lambda *a: read.add(a[0].file.stem) or read_page(*a))
    monkeypatch.setattr(library, "_exports", {})
    library._reading.cache_clear()
    assert build_site(config, jobs=0)
    assert read == expected

    assert build_site(config, jobs=0, cache=False, site_dir=str(tmp_path / "cold"))
    rebuilt, cold = contents_of(tmp_path / "site"), contents_of(tmp_path / "cold")
    assert [path for path in rebuilt | cold if rebuilt.get(path) != cold.get(path)] == []
    assert rebuilt != before
