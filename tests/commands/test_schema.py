import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from gyokan.spec.discovery import find_pages
from running import run_gyokan

ROOT = Path(__file__).parents[2]


def validator(kind):
    schema = json.loads(run_gyokan("schema", kind, cwd=ROOT))
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


@pytest.fixture(scope="module")
def page():
    return validator("page")


def as_an_editor_reads(text):
    return yaml.load(text, Loader=yaml.CBaseLoader)


def test_the_pages_and_books_of_this_site_fit(page):
    files = [
        *find_pages([ROOT / "derivations"])[::10],
        ROOT / "build_tools/gyokan/author/starters/en/worked.yaml",
    ]
    for file in files:
        page.validate(as_an_editor_reads(file.read_text("utf-8")))
    book = validator("book")
    for file in (ROOT / "derivations").rglob("book.yaml"):
        book.validate(as_an_editor_reads(file.read_text("utf-8")))


def test_an_unquoted_number_fits(page):
    assert page.is_valid(
        yaml.safe_load(
            "{title: t, section: 2.4, uses: [2.1], body: [derive: [1, {math: x, in: [x, y]}]]}"
        )
    )


@pytest.mark.parametrize(
    "block", ["txet: a", "derive: [{why: a}]", "derive: [{math: a, wyh: b}]", "plot: x"]
)
def test_what_the_loader_refuses_does_not_fit(page, block):
    assert not page.is_valid(as_an_editor_reads(f"title: t\nbody:\n  - {block}"))
