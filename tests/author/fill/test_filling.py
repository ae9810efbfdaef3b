from pathlib import Path
from textwrap import dedent

import pytest

from gyokan.author.fill import proposing
from gyokan.author.fill.filling import fill_page
from gyokan.author.fill.gaps import gaps_in
from gyokan.author.fill.search import Search
from gyokan.check.checker import Checker
from gyokan.check.document import chains_of
from gyokan.check.moves.occasion import occasion_of
from gyokan.check.moves.terms import bare
from gyokan.diagnostics import InputError
from jumps import JUMPS
from support import document
from thinning import page_with, thinned

FILE = Path("page.yaml")
SIMPLEX = r"""
title: t
let:
  - K \in \mathbb{N}
  - K \ge 2
  - p_k > 0 \quad (k = 1, \dots, K)
  - n_k \in \mathbb{N}_0 \quad (k = 1, \dots, K)
body:
  - assume: \sum_{k=1}^{K} p_k = 1
    label: total
  - derive:
      - \ln \prod_{k=1}^{K} p_k^{n_k}
      - math: = \sum_{k=1}^{K-1} n_k \ln p_k + n_K \ln\left(1 - \sum_{k=1}^{K-1} p_k\right)
        by: total
"""


@pytest.fixture(scope="module")
def checker():
    with Checker(jobs=0, use_cache=False) as checker:
        yield checker


def new_lines(checker, text, number=None):
    work = fill_page(checker, text, FILE, number or text.count("\n"))
    assert checker.check_draft(work.text, FILE).builds
    return [line for filling in work.filled.values() for line in filling.proposal.lines]


@pytest.mark.parametrize(
    "jump", [j for jumps in JUMPS.values() for j in jumps[::4]], ids=lambda j: j[1]
)
def test_a_jump_gets_checked_lines_with_reasons(checker, jump):
    lines = new_lines(checker, page_with(*jump))
    assert lines and all(line.why.endswith("。") for line in lines)


def test_lines_keep_the_authors_spelling(checker):
    lets = ["a, b, x > 0"]
    text = page_with(
        lets,
        r"\bigl[a+b\bigr]^2\,\exp\Bigl\{ \log (x^a b) \Bigr\}",
        r"= \bigl[a+b\bigr]^2\,\exp\Bigl\{ a\log x+\log b \Bigr\}",
    )
    (line,) = new_lines(checker, text)
    assert line.math == r"= \bigl[a+b\bigr]^2 \exp\Bigl\{ \log x^a + \log b \Bigr\}"


def test_the_citation_goes_on_the_line_that_uses_it(checker):
    work = fill_page(checker, SIMPLEX, FILE, 13)
    (filling,) = work.filled.values()
    cited = [line for line in (*filling.proposal.lines, filling.proposal.closing) if line.by]
    assert [line.by for line in cited] == [("total",)]
    assert len(filling.proposal.lines) >= 2


def test_a_chain_takes_no_detour_through_a_normal_form(checker):
    """Tidying turns exp(a ln x + b) into a power, which both of these ends have no use for."""
    rest = r"\ln\left(1 - \sum_{k=1}^{K-1} p_k\right)"
    first = rf"\exp\left(\sum_{{k=1}}^{{K}} n_k \ln p_k + {rest}\right)"
    last = rf"\exp\left(\sum_{{k=1}}^{{K-1}} n_k \ln p_k + (n_K + 1) {rest}\right)"
    rows = SIMPLEX.splitlines()
    text = "\n".join([*rows[:11], f"      - {first}", f"      - math: = {last}", rows[13], ""])
    lines = new_lines(checker, text)
    assert [line.math.count(r"\exp") for line in lines] == [1, 1]


def test_a_proportion_says_what_its_factor_is_free_of(checker):
    last = "math: \\propto x^{a+b} e^{-x}\n        in: x"
    text = page_with(["a, b, x > 0"], r"\frac{x^a}{\Gamma(a)} \left(x e^{-x/b}\right)^b", last)
    lines = new_lines(checker, text)
    assert lines and all(line.in_ == "x" for line in lines if line.math.startswith(r"\propto"))


def test_a_move_that_fails_here_is_not_offered(checker):
    """The logarithm of x y cannot be split, though the two ends are equal."""
    text = page_with([r"x, y < 0"], r"\ln(x y) + \ln\frac{x}{y}", r"= \ln(x \cdot x)")
    assert not any(r"\ln y" in line.math for line in new_lines(checker, text))


def test_a_wrong_jump_gets_its_counterexample_and_no_lines(checker):
    text = page_with([r"x \in \mathbb{R}"], "(x+1)^2 - 1", "= x^2 + x")
    work = fill_page(checker, text, FILE, None)
    assert (work.text, work.is_complete) == (text, False)
    assert work.wrong[0].notes[0].startswith("counterexample: x = ")


def test_without_a_chain_nothing_changes(checker):
    text = page_with(["x > 0"], r"\arctan x + \arctan\frac{1}{x}", r"= \frac{\pi}{2}")
    work = fill_page(checker, text, FILE, None)
    assert (work.text, work.is_complete) == (text, False)
    assert "no chain" in work.remarks[0]


def test_filling_twice_adds_nothing_more(checker):
    text = page_with(*JUMPS["log-likelihoods"][1])
    once = fill_page(checker, text, FILE, None).text
    assert once != text
    assert fill_page(checker, once, FILE, None).text == once


def test_the_workers_give_each_step_the_lines_that_it_gets_alone(checker):
    ends = [
        (r"\ln(x y) + \ln\frac{x}{y}", r"= \ln(x \cdot x)"),
        ("x + x", "= 2 x"),
        ("(x + 1)^2 - (x - 1)^2", "= 4 x"),
    ]
    chains = "".join(f"  - derive:\n      - {first}\n      - {last}\n" for first, last in ends)
    text = alone = "title: t\nlet:\n  - x, y < 0\nbody:\n" + chains
    for number in (13, 10, 7):
        alone = fill_page(checker, alone, FILE, number).text
    with Checker(jobs=2, use_cache=False) as workers:
        work = fill_page(workers, text, FILE, None)
    assert work.text == alone
    assert [gap.location.line for gap in work.filled] == [7, 13]


def test_a_second_run_does_not_search_again(checker, monkeypatch):
    first = fill_page(checker, SIMPLEX, FILE, 13).text
    monkeypatch.delattr(proposing, "Search")
    assert fill_page(checker, SIMPLEX, FILE, 13).text == first != SIMPLEX


@pytest.mark.parametrize("is_true", [True, False])
def test_a_search_stops_soon_after_its_budget_is_spent(is_true):
    powers = " + ".join(rf"\ln((a + {n} b)^2 x^{{{n}}})" for n in range(2, 6))
    logarithms = " + ".join(rf"2 \ln(a + {n} b)" for n in range(2, 6))
    last = rf"= {logarithms} + 14 \ln x" if is_true else r"= \sin x"
    (gap,) = gaps_in(document(page_with(["a, b, x > 0"], powers, last)))
    search = Search(occasion_of(gap.chain, gap.line).setting, frozenset(), 4_000)
    legs = search.between(bare(gap.step.before), bare(gap.step.after))
    assert bool(legs) == is_true and search.effort < 12_000


def test_a_chain_in_brackets_that_needs_no_line_does_not_stop_the_rest(checker):
    text = SIMPLEX + "  - derive: [K + K, = 2 K]\n"
    assert len(fill_page(checker, text, FILE, None).filled) == 1


def test_a_thinned_chain_is_filled_again(checker):
    filled = fill_page(checker, SIMPLEX, FILE, None).text
    (chain,) = chains_of(checker.check_draft(filled, FILE).last.document.root)
    assert thinned(filled, chain) == (SIMPLEX, [13])


def test_comments_line_ends_and_the_byte_order_mark_stay(checker):
    text = "\ufeff" + dedent(r"""
        title: t  # mine
        let: ["a, b > 0"]
        body:
        - derive:
          -   \ln(a^2 b)
          # the book's line
          -   = 2 \ln a + \ln b   # checked by eye
    """).replace("\n", "\r\n")
    added = "  -   math: = \\ln a^2 + \\ln b\r\n      why: 積の対数は対数の和。\r\n"
    assert fill_page(checker, text, FILE, 8).text == text.replace("  # the", added + "  # the")


@pytest.mark.parametrize(
    ("text", "number", "words"),
    [
        (SIMPLEX, 3, "no step"),
        ('title: t\nlet: ["a > 0"]\nbody:\n  - derive: [\\ln(a^2 e), = 2 \\ln a + 1]\n', 4, "item"),
        (SIMPLEX.replace("n_K", "q"), 13, "not declared"),
    ],
)
def test_what_cannot_be_filled_is_an_error_that_says_why(checker, text, number, words):
    with pytest.raises(InputError) as raised:
        fill_page(checker, text, FILE, number)
    assert words in raised.value.diagnostics[0].message
