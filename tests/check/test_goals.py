"""What a page sets out to reach: `show`, and `conclude` by induction or by cases."""

import pytest

from support import check, document, verdicts

SHOW = r"""
    let: ['a, b \in \mathbb{R}']
    show: [%s]
    body:
      - {assume: b = 1, label: one}
      - derive: [(a+b)^2, = a^2 + 2ab + b^2]
      - derive: [a^2 + 2ab + b^2, {math: = a^2 + 2a + 1, by: one}]
      - derive: [e^a, {math: '> a', trusted: By convexity.}]
"""


@pytest.mark.parametrize(
    ("show", "expected"),
    [
        ("b^2 + 2ba + a^2 = (a+b)^2", "proved"),
        ("{math: (a+b)^2 = a^2 + 2a + 1, by: one}", "proved"),
        ("(a+b)^2 = a^2 + 2a + 1", "refuted"),
        (r"a \le e^a", "trusted"),
        (r"\sin^2 b + \cos^2 b = 1", "show"),
        (r"'(a+b)^2 = \frac{a}{a} (a+b)^2'", "refuted"),
    ],
)
def test_show(show, expected):
    assert verdicts(SHOW % show)[3:] == [expected]


INDUCTION = r"""
    let: ['n \in \mathbb{N}', 'x > -1', %(more)s]
    body:
      - {assume: '(1+x)^n \ge %(bound)s', label: hypothesis}
      - derive:
          - (1+x)^{n+1}
          - = (1+x)^n (1+x)
          - {math: '\ge (%(bound)s)(1+x)', by: hypothesis}
          - {math: '\ge %(bound)s + x', label: step}
      - {conclude: '(1+x)^n \ge %(bound)s', induction: n, by: step, label: all}
"""


def test_induction_discharges_its_hypothesis():
    results = check(INDUCTION % {"bound": "1 + nx", "more": "x < 9"})
    assert {outcome.verdict for _, outcome in results.steps} == {"proved"}
    assert results.last.document.equations[-1].assumptions == ()


@pytest.mark.parametrize(
    ("bound", "more", "expected"),
    [
        ("2 + nx", "x > 0", "refuted"),
        ("1 + nx", r"n \ne 3", "unsupported"),
        ("1 + nx", r"'\mathbf{v} \in \mathbb{R}^n'", "unsupported"),
    ],
)
def test_induction_needs_a_base_and_every_value(bound, more, expected):
    assert verdicts(INDUCTION % {"bound": bound, "more": more})[-1] == expected


@pytest.mark.parametrize(("other", "expected"), [(r"x \le 0", "proved"), ("x < 0", "undecided")])
def test_cases_must_cover_every_point(other, expected):
    page = r"""
        let: ['x \in \mathbb{R}']
        body:
          - {assume: x > 0, label: right}
          - {assume: %s, label: left}
          - {conclude: x |x| \le x^2, cases: [right, left]}
    """
    assert verdicts(page % other) == [expected]


def test_an_approximation_is_shown_only_by_a_chain():
    page = r"""
        show: ['1 \approx 100']
        body:
          - conclude: '1, 100 \in \mathbb{R}'
    """
    assert verdicts(page) == ["proved", "show"]


def test_a_cited_allowance_is_listed_or_shown():
    page = r"""
        let: ['y \in \mathbb{R}']
        show: [{math: y \ne 0, by: one}]
        body:
          - derive: ['\frac{y}{y}', {math: = 1, label: one}]
          - {conclude: y \ne 0, by: one}
    """
    assert document(page).root.blocks[1].allowance == (r"y \ne 0",)
    assert verdicts(page) == ["proved", "proved", "refuted"]
