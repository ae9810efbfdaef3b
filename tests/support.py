"""Ways for a test to get from a few lines of LaTeX to claims, verdicts and messages."""

import json
from pathlib import Path
from textwrap import dedent

from gyokan.check.checker import Checker
from gyokan.check.library import read
from gyokan.check.reading import read_page
from gyokan.check.sources import Survey
from gyokan.diagnostics import InputError
from gyokan.spec.loading import parse_page
from gyokan.spec.source import read_text


def page_text(lets, *lines):
    """A line is a formula, or a dict of its keys. A `let` item that starts `define:` defines."""
    body = [{"define": item[7:].strip()} for item in lets if item.startswith("define:")]
    page = {"title": "t", "body": [*body, {"derive": list(lines)}]}
    if conditions := [item for item in lets if not item.startswith("define:")]:
        page["let"] = conditions
    return json.dumps(page, ensure_ascii=False, indent=1)


def load_page(file):
    return parse_page(read_text(file), file)


def text_and_file(source):
    if isinstance(source, Path):
        return read_text(source), source
    source = dedent(source)
    return source if "title" in source else "title: t\n" + source, Path("page.yaml")


def document(source):
    return read_page(parse_page(*text_and_file(source))).document


def in_its_book(checker, file, text=None):
    """A document, read with what it uses and not judged. `text` takes the place of the file's."""
    sources, _ = Survey(checker.ask, {file: text} if text else {}).sources([file])
    return read(sources[-1])


def claims(source):
    """The claim of each step of a file, or of YAML text."""
    page = document(source)
    if page.diagnostics:
        raise InputError(*page.diagnostics)
    return [step.argument.claim for step in page.steps]


def claim(lets, *lines):
    return claims(page_text(lets, *lines))[-1]


def check(source):
    with Checker(jobs=0, use_cache=False) as checker:
        return checker.check_draft(*text_and_file(source))


def verdicts(source):
    """Each step's verdict, and then each error's code."""
    results = check(source)
    found = [outcome.verdict.value for _, outcome in results.steps]
    return found + [diagnostic.code for diagnostic in results.diagnostics]
