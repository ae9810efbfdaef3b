import subprocess
import sys

import pytest

from gyokan.check.document import chains_of
from support import check, document, page_text, verdicts

REALS = [r"x, y, b, c \in \mathbb{R}", "a > 0"]
VECTORS = [r"D \in \mathbb{N}", r"x, m \in \mathbb{R}^D", r"A \in \mathbb{S}_{++}^D"]


def last_line(text):
    (chain,) = chains_of(document(text).root)
    return chain.lines[-1].formula.tex


@pytest.mark.parametrize(
    ("lets", "above", "keys", "expected"),
    [
        (REALS, "x^2 + 6x + 1", {"apply": "complete-square"}, "= (x + 3)^{2} - 8"),
        (
            REALS,
            r"\exp\{a x^2 + b x + c\}",
            {"apply": "complete-square", "in": "x"},
            r"= \exp\left\{a \left(x + \frac{b}{2 a}\right)^{2} - \frac{b^{2}}{4 a} + c\right\}",
        ),
        (
            VECTORS,
            r"x^\top A x - 2 x^\top m",
            {"apply": "complete-square"},
            r"= (x - A^{-1} m)^\top A (x - A^{-1} m) - m^\top A^{-1} m",
        ),
        (REALS, "(x+1)^2 - c(x+y)", {"apply": "expand"}, "= x^{2} + 2 x + 1 - c x - c y"),
        (REALS, "a x + b y + c x", {"apply": "factor", "in": "x"}, "= x (a + c) + b y"),
        (
            REALS,
            r"\log(a e^{x}) + \bigl[b+c\bigr]^2",
            {"apply": "log-laws"},
            r"= \log a + x + \bigl[b+c\bigr]^2",
        ),
        (
            REALS,
            r"\frac{d}{dx} \sin(x^2)",
            {"apply": "differentiate"},
            r"= \cos(x^2) \frac{d}{dx} x^2",
        ),
        (
            REALS,
            r"\frac{d}{dx} (x e^x + \sin x)",
            {"apply": "differentiate"},
            r"= \frac{d}{dx} (x e^x) + \frac{d}{dx} \sin x",
        ),
        (
            REALS,
            r"\frac{d^2}{dx^2} \log(a e^x)",
            {"apply": "log-laws"},
            r"= \frac{d^2}{d x^2} (\log a + x)",
        ),
        (REALS, r"\sum_{k=0}^\infty \frac{x^k}{k!}", {"apply": "evaluate"}, r"= \exp(x)"),
        (REALS, r"\binom{5}{2} x \cos\frac{\pi}{3}", {"apply": "evaluate"}, "= 5 x"),
        (
            [r"n \in \mathbb{N}"],
            r"\sum_{k=1}^n k^2",
            {"apply": "evaluate"},
            r"= \frac{n (n + 1) (2 n + 1)}{6}",
        ),
        (
            [r"X \colon \Omega \to \mathbb{R}", "a > 0"],
            r"\mathbb{E}[(X - a)^2]",
            {"apply": "about-mean"},
            r"= \mathbb{E}[(X - \mathbb{E}[X])^{2} + 2 (X - \mathbb{E}[X]) (\mathbb{E}[X] - a) + (\mathbb{E}[X] - a)^{2}]",
        ),
    ],
)
def test_the_line_is_computed_and_proved(lets, above, keys, expected):
    text = page_text(lets, above, keys)
    assert last_line(text) == expected
    assert verdicts(text) == ["proved"]


def test_a_computed_line_can_be_gone_on_from_and_cited():
    text = page_text(
        REALS, "(x+1)^2 - 1", {"apply": "expand"}, {"apply": "collect", "label": "sum"}, "= x (x+2)"
    )
    assert verdicts(text) == ["proved"] * 3
    assert document(text).equations[0].tex == "(x+1)^2 - 1 = x^{2} + 2 x"


def test_in_a_chain_with_an_arrow_the_move_is_made_on_the_whole_statement():
    text = page_text(REALS, "x (x + 1) = y", {"apply": "expand"}, r"\iff x^2 = y - x")
    (chain,) = chains_of(document(text).root)
    assert chain.lines[1].formula.tex == r"\iff x^{2} + x = y"
    assert verdicts(text) == ["proved"] * 2


def test_a_move_has_no_authority():
    text = page_text([r"x, y \in \mathbb{R}", "x y > 0"], r"\ln(x y)", {"apply": "log-laws"})
    assert verdicts(text) == ["refuted"]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["x^2 + 2x", {"apply": "complete-squares"}, "= x"], "did you mean `complete-square`?"),
        (["x + 1", {"apply": "expand"}], "changes nothing"),
        (["x^2 + x y + y^2", {"apply": "complete-square"}], "add `in: x`"),
        (["x^2 + x", {"apply": "complete-square", "in": "q"}], "not a variable"),
        ([{"apply": "expand"}, "= x"], "no line above"),
        (["2(x+1)", {"apply": "expand", "math": "= 2x + 2"}], "remove one of the two"),
    ],
)
def test_a_move_that_cannot_be_made_is_one_error_with_a_remedy(lines, words):
    (error,) = check(page_text(REALS, *lines)).diagnostics
    assert words in f"{error.message} {error.help}"


def test_a_page_without_apply_is_read_without_the_moves():
    program = (
        "import sys; from support import *; document(page_text(['x > 0'], 'x', '= x'));"
        "assert not any('check.moves' in name for name in sys.modules)"
    )
    subprocess.run(
        [sys.executable, "-c", program],
        cwd=sys.modules["support"].__file__.removesuffix("support.py"),
        check=True,
    )
