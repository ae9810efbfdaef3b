"""Each limit admits input that reaches it. Past it, `gyokan check` names it and goes on."""

import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pytest

from gyokan.check.checker import Checker
from gyokan.diagnostics import InputError
from gyokan.notation import errors
from gyokan.spec import nodes, reader, source
from running import GYOKAN
from support import document, in_its_book, page_text

HEAD = "title: t\nlet: [x > 0]\nbody:\n"
BOOK = r"""
title: b
macros:
  \ten: '#1#1#1#1#1#1#1#1#1#1'
"""
MATRIX = r"A \in \mathbb{R}^{2 \times 2}"


def line(formula, *lets):
    return page_text(["x > 0", *lets], formula, "= x")


def names(count, form="a_{%d}"):
    return [form % index for index in range(count)]


def in_rows(items, ending):
    """Items of `let`, each short enough for the limit on a formula."""
    return [",".join(items[at : at + 100]) + ending for at in range(0, len(items), 100)]


def doubled(times):
    return [
        "define: f_0 = x",
        *(f"define: f_{{{n + 1}}} = f_{{{n}}} + f_{{{n}}}" for n in range(times)),
    ]


def aliases(levels):
    return "a0: &a0 [x, x]\n" + "".join(
        f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(levels)
    )


class Limit(NamedTuple):
    """`page(inside)` is the largest of its kind that is read, and `page(far)` is far past it."""

    stated: int
    page: Callable[[int], str]
    inside: int
    far: int


def limit(stated, page, *, inside=None, far=None):
    return Limit(stated, page, inside or stated, far or 20 * (inside or stated))


LIMITS = {
    "bytes": limit(source.MAX_FILE_BYTES, lambda n: "#" * n),
    "values": limit(nodes.MAX_NODES, lambda n: "[" + "a," * (n - 1) + "]", far=400_000),
    "flow nesting": limit(nodes.MAX_DEPTH, lambda n: "[" * n + "]" * n, far=400_000),
    "block nesting": limit(nodes.MAX_DEPTH, lambda n: "- " * n + "a", far=400_000),
    "aliases": limit(nodes.MAX_ALIASED_CHARACTERS, aliases, inside=14),
    "problems": limit(reader.MAX_PROBLEMS, lambda n: HEAD + "  - a\n" * (n - 1), far=1_000),
    "citations": limit(reader.MAX_NAMES, lambda n: HEAD + "  - derive: [x, {math: = x, by: '" + "let," * n + "'}]", far=240_000),
    "characters": limit(errors.MOST_CHARACTERS, lambda n: line("x+".ljust(n - 1) + "x"), far=900_000),
    "macros": limit(errors.MOST_TOKENS, lambda n: line("x" + r"\ten{" * n + "~" + "}" * n), inside=3),
    "brackets": limit(errors.MOST_NESTING, lambda n: line("(" * n + "x" + ")" * n), far=2_000),
    "operators": limit(errors.MOST_NESTING, lambda n: line(r"\ln" * n + " x")),
    "accents": limit(errors.MOST_NESTING, lambda n: line(r"\hat" * n + " x")),
    "fonts": limit(errors.MOST_NESTING, lambda n: line(r"\bf" * n + " x")),
    "ranges": limit(errors.MOST_NESTING, lambda n: line("x", f"x > 0 ({','.join(names(n))} = 1, 2)"), far=500),
    "density": limit(errors.MOST_NESTING, lambda n: line("x", *in_rows(names(n), "> 0"), rf"p({','.join(names(n))}) \text{{ density}}"), far=400),
    "bars": limit(errors.MOST_BARS, lambda n: line("+".join(["|x|"] * n)), inside=errors.MOST_BARS // 2),
    "rereading": limit(errors.MOST_FACTORS, lambda n: line("I_0(" * n + "x" + ")" * n), inside=11, far=39),
    "nodes": limit(errors.MOST_NODES, lambda n: line("x", *doubled(n)), inside=12),
    "nodes of calls": limit(errors.MOST_NODES, lambda n: line("f(" * n + "x" + ")" * n, "define: f(y) = y y"), inside=12, far=39),
    "depth": limit(errors.MOST_DEPTH, lambda n: line("x" + "/x" * n), inside=errors.MOST_DEPTH - 2),
    "depth in brackets": limit(errors.MOST_DEPTH, lambda n: line(r"\begin{cases} 1 &" * n + r"\min_{i=1}^2 x" + "!^2" * 10 + r"> 0 \end{cases}" * n), inside=27, far=38),
    "digits": limit(errors.MOST_DIGITS, lambda n: line("9" * n)),
    "primes": limit(errors.MOST_ORDER, lambda n: line("f" + "'" * n + "(x)", "define: f(y) = y"), far=2_000),
    "order": limit(errors.MOST_ORDER, lambda n: line(rf"\frac{{d^{{{n}}}}}{{dx^{{{n}}}}} x"), far=10**100),
    "matrix power": limit(errors.MOST_MATRIX_POWER, lambda n: line(f"|A^{{{n}}}|", MATRIX), far=10**100),
}  # fmt: skip


def write_book(folder, pages):
    (folder / "book.yaml").write_text(BOOK)
    for name, text in pages.items():
        (folder / f"{name}.yaml").write_text(text)


def names_limit(messages, stated):
    return any(f"limit of {stated:,}" in text or f"up to {stated}" in text for text in messages)


@pytest.mark.parametrize("name", LIMITS)
def test_input_at_a_limit_is_read(tmp_path, name):
    stated, page, inside, _ = LIMITS[name]
    write_book(tmp_path, {"page": page(inside)})
    try:
        with Checker(jobs=0, use_cache=False) as checker:
            problems = in_its_book(checker, tmp_path / "page.yaml").diagnostics
    except InputError as error:
        problems = error.diagnostics
    assert not names_limit([problem.message for problem in problems], stated)


def cap_memory_and_time():
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """Of one run over a right page, and two pages past each limit."""
    folder = tmp_path_factory.mktemp("book")
    pages = {"right": line("2x - x")}
    for name, (_, page, inside, far) in LIMITS.items():
        pages |= {f"{name}, just": page(inside + 1), f"{name}, far": page(far)}
    write_book(folder, pages)
    run = subprocess.run(
        [*GYOKAN, "check", ".", "--format", "json", "--jobs", "1"],
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        preexec_fn=cap_memory_and_time if sys.platform == "linux" else None,
        timeout=600,
        check=False,
    )
    assert (run.returncode, "Traceback" in run.stderr) == (1, False), run.stderr
    return json.loads(run.stdout)


def about(items, stem):
    return [item for item in items if Path(item["file"]).stem == stem]


@pytest.mark.parametrize("how_far", ["just", "far"])
@pytest.mark.parametrize("name", LIMITS)
def test_input_past_a_limit_is_refused_by_name(report, name, how_far):
    messages = [error["message"] for error in about(report["errors"], f"{name}, {how_far}")]
    assert names_limit(messages, LIMITS[name].stated), messages


def test_the_other_files_are_still_checked(report):
    assert [step["verdict"] for step in about(report["steps"], "right")] == ["proved"]


@pytest.mark.parametrize(
    "lines",
    [
        ["I" * 2_000 + "A", "= A"],
        ["I", *["= I"] * 900, "= A"],
        ["A", "= I_{" + r" \cdot ".join(["9" * 199] * 24) + "}"],
    ],
    ids=["factors of unknown size", "lines of unknown size", "a huge size"],
)
def test_long_runs_of_sizes_are_read_or_refused(lines):
    assert {problem.code for problem in document(page_text([MATRIX], *lines)).diagnostics} <= {
        "shape"
    }
