"""Ways for a test to get from a few lines of LaTeX to claims, verdicts and messages."""

import json
from pathlib import Path
from textwrap import dedent

from gyokan.check.checker import Checker
from gyokan.check.reading import read_page
from gyokan.diagnostics import InputError
from gyokan.spec.loading import load_page, parse_page


def page_text(lets, *lines):
    """A line is a formula, or a dict of its keys. A `let` item that starts `define:` defines."""
    body = [{"define": item[7:].strip()} for item in lets if item.startswith("define:")]
    page = {"title": "t", "body": [*body, {"derive": list(lines)}]}
    if conditions := [item for item in lets if not item.startswith("define:")]:
        page["let"] = conditions
    return json.dumps(page, ensure_ascii=False, indent=1)


def page_of(source):
    if isinstance(source, Path):
        return load_page(source)
    source = dedent(source)
    return parse_page(source if "title" in source else "title: t\n" + source, Path("page.yaml"))


def document(source):
    return read_page(page_of(source)).document


def claims(source):
    """The claim of each step of a file, or of YAML text."""
    read = document(source)
    if read.diagnostics:
        raise InputError(*read.diagnostics)
    return [step.argument.claim for step in read.steps]


def claim(lets, *lines):
    return claims(page_text(lets, *lines))[-1]


def check(source):
    with Checker(jobs=0, use_cache=False) as checker:
        return checker.check_draft(page_of(source))


def verdicts(source):
    """Each step's verdict, and then each error's code."""
    results = check(source)
    found = [results.outcomes[step].verdict.value for step in results.steps]
    return found + [diagnostic.code for diagnostic in results.diagnostics]
