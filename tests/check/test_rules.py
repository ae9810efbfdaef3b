"""The five rules that keep a false conclusion from being published, within a page and across."""

import pickle
from pathlib import Path
from textwrap import dedent

import pytest

from gyokan.check.checker import Checker
from gyokan.check.library import read
from gyokan.check.sources import Survey
from support import check, document, page_text, verdicts


def book(folder, **pages):
    (folder / "book.yaml").write_text(
        "title: A book\nlanguage: en\nmacros: {\\half: '\\frac{1}{2}'}\n"
    )
    for name, text in pages.items():
        (folder / f"{name}.yaml").write_text("title: t\n" + dedent(text), encoding="utf-8")
    return folder


def run(folder, name="user", checker=None):
    """The verdicts and the errors of one page of a book."""
    file = folder / f"{name}.yaml"
    results = (checker or Checker(jobs=0, use_cache=False)).check([file])
    steps = [outcome.verdict.value for s, outcome in results.steps if s.location.file == file]
    return steps + [d.code for d in results.diagnostics if d.location.file == file]


ROOT = r"""
    let: [x > 0]
    body:
      - derive:
          - \sqrt{x^2}
          - {math: = x, tag: 1.1}
"""
SUPPOSED = r"""
    let: ['x, y \in \mathbb{R}']
    body:
      - {assume: x = 1, tag: 1.1}
      - derive:
          - xy
          - {math: = y, by: 1.1, tag: 1.2}
"""
DIVIDED = r"""
    let: ['x, y \in \mathbb{R}']
    body:
      - derive:
          - \frac{xy}{y}
          - {math: = x, tag: 1.1}
"""
DEFINED = r"""
    let: ['c \in \mathbb{R}']
    body:
      - {define: f(x) = x^2, tag: 1.1}
      - {define: g(x) = c x, tag: 1.2}
      - derive:
          - f(2)
          - {math: = 4, tag: 1.3}
"""
TRUSTED = r"""
    body:
      - derive:
          - \int_0^1 x^{-x} dx
          - {math: '= \sum_{n=1}^{\infty} n^{-n}', trusted: Expand and integrate., tag: 1.1}
      - derive:
          - \pi
          - {math: \approx 3, tag: 1.2}
"""
REAL = [r"x, y \in \mathbb{R}"]


@pytest.mark.parametrize(
    ("home", "lets", "uses", "lines", "expected"),
    [
        (ROOT, ["x > 2"], ["1.1"], [r"3\sqrt{x^2}", {"math": "= 3x", "by": "1.1"}], ["proved"]),
        (ROOT, REAL, ["1.1"], [r"3\sqrt{x^2}", {"math": "= 3x", "by": "1.1"}], ["refuted"]),
        (ROOT, REAL, ["1.1"], [r"\sqrt{x^2}", {"math": "= |x|", "by": "1.1"}], ["undecided"]),
        (ROOT, ["x > 2"], [], [r"\sqrt{x^2}", {"math": "= x", "by": "1.1"}], ["citation"]),
        (ROOT, ["x > 2"], ["9.9"], [r"\sqrt{x^2}", {"math": "= x", "by": "9.9"}], ["uses"]),
        (SUPPOSED, REAL, ["1.2"], ["xy", {"math": "= y", "by": "1.2"}], ["refuted"]),
        (SUPPOSED, REAL, ["1.1", "1.2"], ["xy", {"math": "= y", "by": ["1.1", "1.2"]}], ["proved"]),
        (SUPPOSED, ["x > 2"], ["1.1"], ["x", {"math": "= 1", "by": "1.1"}], ["undecided"]),
        (SUPPOSED, ["z > 0"], ["1.1"], ["z", {"math": "= 1", "by": "1.1"}], ["citation"]),
        (
            SUPPOSED,
            REAL,
            ["1.1"],
            [r"\frac{d}{dx} x", {"math": r"= \frac{d}{dx} 1", "by": "1.1"}],
            ["refuted"],
        ),
        (
            SUPPOSED,
            REAL,
            ["1.1", "1.2"],
            [r"\int_0^1 xy \, dx", {"math": r"= \int_0^1 y \, dx", "by": ["1.1", "1.2"]}],
            ["refuted"],
        ),
        (DIVIDED, REAL, ["1.1"], ["x", {"math": r"= \frac{xy}{y}", "by": "1.1"}], ["refuted"]),
        (
            DIVIDED,
            [*REAL, "y > 0"],
            ["1.1"],
            ["x", {"math": r"= \frac{xy}{y}", "by": "1.1"}],
            ["proved"],
        ),
        (DEFINED, [], ["1.1"], ["f(3)", r"= \half \cdot 18"], ["proved"]),
        (
            DEFINED,
            ["define: f(x) = x^3"],
            ["1.3"],
            ["f(2)", {"math": "= 4", "by": "1.3"}],
            ["refuted"],
        ),
        (DEFINED, ["c > 0"], ["1.2"], ["g(2)", "= 2c"], ["proved"]),
        (DEFINED, [], ["1.2"], ["g(0)", "= 0"], ["undeclared"]),
        (DEFINED, [r"c \in \mathbb{R}^2"], ["1.2"], ["g(0)", "= 0"], ["undeclared"]),
        (
            TRUSTED,
            [],
            ["1.1"],
            [r"2\int_0^1 t^{-t} dt", {"math": r"= 2\sum_{k=1}^{\infty} k^{-k}", "by": "1.1"}],
            ["trusted"],
        ),
        (TRUSTED, [], ["1.1"], ["1 + 1", {"math": "= 2", "by": "1.1"}], ["proved"]),
        (TRUSTED, [], ["1.2"], [r"2\pi", {"math": "= 6", "by": "1.2"}], ["citation"]),
    ],
)
def test_across_uses(tmp_path, home, lets, uses, lines, expected):
    book(tmp_path, home=home)
    text = page_text(lets, *lines).replace('"title"', f'"uses": {uses}, "title"')
    (tmp_path / "user.yaml").write_text(text)
    assert run(tmp_path) == expected


def test_uses_has_no_cycles(tmp_path):
    page = "uses: [{}]\nbody:\n  - derive: ['1', {{math: = 2, by: {}, tag: {}}}]"
    book(tmp_path, user=page.format(1.2, 1.2, 1.1), other=page.format(1.1, 1.1, 1.2))
    results = Checker(jobs=0, use_cache=False).check([tmp_path])
    assert not results.steps
    assert any("circle" in diagnostic.message for diagnostic in results.diagnostics)


def test_a_chain_of_uses_may_be_longer_than_the_stack(tmp_path):
    page = "uses: [1.{}]\nbody:\n  - {{define: c = 1, tag: 1.{}}}"
    pages = {f"p{n}": page.format(n - 1, n) for n in range(1, 1100)}
    book(tmp_path, p0="body:\n  - {define: d = 1, tag: 1.0}", **pages)
    with Checker(jobs=0, use_cache=False) as checker:
        sources, _ = Survey(checker.ask, {}).sources([tmp_path / "p1099.yaml"])
    travelled = pickle.loads(pickle.dumps(sources[-1].with_needs()))
    assert [used.tag for used in read(travelled[-1]).references] == ["1.1098"]


def test_a_page_is_checked_once_however_its_path_is_spelt(tmp_path, monkeypatch):
    book(tmp_path, home=DEFINED, user="uses: [1.1]\nbody:\n  - derive: [f(3), = 9]")
    monkeypatch.chdir(tmp_path)
    for paths in ([Path("..", tmp_path.name)], [Path("user.yaml"), tmp_path / "home.yaml"]):
        results = Checker(jobs=0, use_cache=False).check(paths)
        assert results.builds
        assert sorted(file.name for file in results.pages) == ["home.yaml", "user.yaml"]


def test_a_tag_has_one_home(tmp_path):
    assert run(book(tmp_path, user=ROOT, other=ROOT)) == ["proved", "repeated-tag"]


def test_an_edit_to_a_cited_equation_or_a_macro_is_seen(tmp_path):
    book(tmp_path, home=DEFINED, user="uses: [1.1]\nbody:\n  - derive: [f(3), = \\half \\cdot 18]")
    with Checker(jobs=0) as checker:
        assert run(tmp_path, checker=checker) == ["proved"]
        book(tmp_path, home=DEFINED.replace("x^2", "2x"))
        assert run(tmp_path, checker=checker) == ["refuted"]
        (tmp_path / "book.yaml").write_text("title: A book\nmacros: {\\half: '\\frac{1}{3}'}\n")
        assert run(tmp_path, checker=checker) == ["proved"]


@pytest.mark.parametrize(
    ("lets", "lines", "expected"),
    [
        (["x > 1", "x < 0"], ["x", "= x"], ["undecided"]),
        (["x > 0", r"y^2 < 0"], ["x", "= x"], ["undecided"]),
        (["x > 0"], [r"\frac{1}{x - x}", "= 7"], ["undecided"]),
        (REAL, [r"x^2 = -1", r"\implies x = 5"], ["undecided"]),
        (REAL, [r"\frac{x^2}{x}", "= x"], ["proved"]),
        (REAL, ["x", r"= \frac{x^2}{x}"], ["refuted"]),
        (REAL, ["x < x + 1 > x - 1"], ["relation"]),
        (REAL, [r"x \le x < x + 1 = 1 + x"], ["proved"] * 3),
        (["x, y > 0"], ["2xy", {"math": r"\propto x", "in": "x"}, r"\propto 3x"], ["proved"] * 2),
        (
            ["x, y > 0"],
            ["2xy", {"math": r"\propto xy", "in": "x"}, {"math": r"\propto y", "in": "y"}],
            ["proved", "relation"],
        ),
        (["x, y > 0"], ["2xy", r"\propto x"], ["relation"]),
        (["x, y > 0"], ["-x", {"math": r"\propto x", "in": "x"}], ["refuted"]),
        (
            REAL,
            ["x + y", {"math": r"= x + \text{const}", "in": "x"}, "= x"],
            ["proved", "relation"],
        ),
        (REAL, ["x", {"math": "= x + 1", "trusted": "Surely."}], ["refuted"]),
        (REAL, [{"math": "x^2 \\ge 0", "by": "let"}, r"\implies x^2 + 1 > 0"], ["proved"] * 2),
        (REAL, ["x + 1 > x", r"\iff x^2 + 1 > 0", "= -1"], ["proved", "refuted"]),
        (REAL, ["x"], ["relation"]),
        ([r"X \sim u()", r"define: u(x) = 2 e^{-x^2}"], [r"\mathbb{E}[1]", "= 1"], ["undecided"]),
    ],
)
def test_within_a_chain(lets, lines, expected):
    assert verdicts(page_text(lets, *lines)) == expected


GENERAL = r"""
    body:
      - part: general
        let: ['z > 0']
        body:
          - derive:
              - \int_0^1 t^{z t} dt
              - {math: '= \sum_{k=1}^\infty \frac{(-z)^{k-1}}{k^k}', trusted: Expand., label: dream}
      - part: particular
        let: ['N \in \mathbb{N}', 'a_n %s \quad (n = 1, \dots, N)', 'b > 0']
        body:
          - derive:
              - '%s'
              - {math: '%s', by: dream%s}
"""


@pytest.mark.parametrize(
    ("condition", "first", "second", "given", "expected"),
    [
        (
            "> 0",
            r"b + \int_0^1 u^{2 b u} du",
            r"= b + \sum_{j=1}^\infty \frac{(-2b)^{j-1}}{j^j}",
            "",
            "trusted",
        ),
        (
            "> 0",
            r"\sum_n \int_0^1 u^{a_n u} du",
            r"= \sum_n \sum_{j=1}^\infty \frac{(-a_n)^{j-1}}{j^j}",
            "",
            "trusted",
        ),
        (
            "< 0",
            r"\sum_n \int_0^1 u^{a_n u} du",
            r"= \sum_n \sum_{j=1}^\infty \frac{(-a_n)^{j-1}}{j^j}",
            "",
            "undecided",
        ),
        (
            "> 0",
            r"\int_0^1 u^{u} du",
            r"= \sum_{j=1}^\infty \frac{(-1)^{j-1}}{j^j}",
            ", with: {z: '1'}",
            "trusted",
        ),
        ("> 0", "b", "= b", ", with: {w: '1'}", "citation"),
    ],
)
def test_a_fact_at_other_symbols(condition, first, second, given, expected):
    assert verdicts(GENERAL % (condition, first, second, given))[1:] == [expected]


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        (page_text(REAL, r"\sqrt{x^2}", "= x"), "`x > 0`"),
        (page_text(REAL, r"\ln(xy)", r"= \ln x + \ln y"), "`x > 0` and `y > 0`"),
        (page_text([r"A \in \mathbb{R}^{2 \times 2}"], "A^T", "= A"), "`A` is symmetric"),
        (SUPPOSED.replace("by: 1.1, ", ""), "`by: 1.1`"),
    ],
)
def test_a_refutation_says_what_is_missing(source, advice):
    ((_, outcome),) = check(source).steps
    assert outcome.verdict == "refuted"
    assert advice in outcome.help


def test_each_problem_is_reported_once():
    page = r"""
        let: ['x \in \mathbb{Q}', 'y > 0']
        body:
          - {define: f(t) = t + w, label: f}
          - derive: [f(y), {math: = y + w, by: f, label: sum}]
          - derive: [x, {math: = x, by: sum}]
          - derive: [y, = y +, = y, = 2y]
    """
    assert verdicts(page) == ["refuted", "unsupported", "undeclared", "syntax"]


@pytest.mark.parametrize(
    ("divisor", "listed"),
    [
        ("N - 1", False),
        ("N - 2", True),
        (r"\mu (1-\mu)", False),
        (r"\mu - 1/2", True),
        (r"\sum_n p_n", False),
        ("p_1 - p_2", True),
    ],
)
def test_the_allowance_lists_only_what_is_not_evident(divisor, listed):
    lets = [r"N \in \mathbb{N}", r"N \ge 2", r"0 < \mu < 1", r"p_n > 0 \quad (n = 1, \dots, N)"]
    (chain,) = document(page_text(lets, rf"\frac{{0}}{{{divisor}}}", "= 0")).root.blocks
    assert bool(chain.allowance) == listed
