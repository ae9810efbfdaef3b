import random
import re

import pytest

from gyokan.site import typesetter as module
from gyokan.site.typesetter import INLINE, BadTexError, Typesetter

FACTORS = [
    "x",
    r"\mu_k",
    r"\frac{a}{b}",
    r"\exp(x)",
    r"\left(a + b\right)",
    r"\sum_{k=1}^{M} x_k",
    r"\mathcal{N}(x \mid 0, 1)",
    r"\mathbf{A}^{\top}",
    r"\ln \mu",
]


@pytest.fixture(scope="module")
def typesetter():
    made = Typesetter(use_cache=False)
    yield made
    made.close()


@pytest.mark.parametrize(
    "tex",
    [
        r"\href{javascript:alert(1)}{x}", r"\require{html}", r"\style{color:red}{x}", r"\class{gy-mark}{x}", r"\cssId{a}{x}",
        r"\mmlToken{mi}[href='javascript:alert(1)']{x}", r"\color{red;background:url(x)}x", r"\colorbox{url(x)}{x}",
        r"\text{\mmlToken{mi}{x}}", r"\text{$\mmlToken{mi}{x}$}", r"\text{\ref{a}}", r"\newcommand{\a}{b}", r"\def\a{b}", r"\let\a b",
        r"\DeclareMathOperator{\a}{b}", r"\definecolor{red}{RGB}{0,0,0}", r"\label{a}", r"\frac{a}", "{" * 5000 + "}" * 5000, "x" * 30_000,
        r"\begin{array}{*{99999999}{c}}a\end{array}", r"\begin{alignedat}{99999999}a\end{alignedat}",
    ],
    ids=lambda tex: tex[:30],
)  # fmt: skip
def test_what_could_run_leak_or_never_end_is_refused(typesetter, tex):
    with pytest.raises(BadTexError):
        typesetter.typeset(tex, INLINE)


def test_macros_belong_to_their_book_and_cannot_loop(typesetter):
    assert "𝜇" in typesetter.typeset(r"\m", INLINE, r'{"m": ["\\mu", 0]}').html
    for macros in ("{}", r'{"m": ["\\m\\m", 0]}'):
        with pytest.raises(BadTexError):
            typesetter.typeset(r"\m", INLINE, macros)


def test_a_formula_does_not_depend_on_those_before_it(typesetter):
    formulas = [
        r"\mathcal{N} \mathbb{R} \boldsymbol{\mu}",
        r"\mathscr{L} \mathfrak{g} \text{é 日本}",
        r"\left(\begin{matrix} a \\ b \\ c \\ d \\ e \end{matrix}\right)",
        *FACTORS,
    ]
    fresh = Typesetter(use_cache=False)
    backwards = [fresh.typeset(tex, 35) for tex in reversed(formulas)]
    fresh.close()
    assert [typesetter.typeset(tex, 35) for tex in formulas] == backwards[::-1]


def test_marking_a_part_moves_nothing_and_long_rows_fit(typesetter):
    draw = random.Random(0)
    for _ in range(25):
        pieces = [
            draw.choice(["+", "-", "", ""]) * bool(index) + " " + draw.choice(FACTORS)
            for index in range(draw.randint(2, 12))
        ]
        at = draw.randrange(len(pieces))
        marked = " ".join([*pieces[:at], rf"\gyokanChanged{{{pieces[at]}}}", *pieces[at + 1 :]])
        assert (
            typesetter.typeset(marked, 200).width == typesetter.typeset(" ".join(pieces), 200).width
        ), marked
        assert typesetter.typeset(marked, 19).width <= 19.5, marked


@pytest.mark.parametrize(
    ("before", "is_product"),
    [
        (r"\frac{abcefghijk}{k}", True),
        (r"\frac{\partial}{\partial abcefghijk}", False),
        ("abcdefghi f", False),
    ],
)
def test_a_break_shows_a_times_sign_only_in_a_sure_product(typesetter, before, is_product):
    html = typesetter.typeset(before + r" \left(abcefghijk\right)", 9).html
    assert "mjx-linebox" in html
    assert ("×" in html) == is_product


def test_no_row_ends_inside_a_short_bracket_or_before_an_argument(typesetter):
    square = r"\frac{1}{2} (x - m)^{T} L^{-1} (x - m)"
    tex = (
        rf"= \mathbb{{E}}\left[\frac{{1}}{{2}} \ln \frac{{|L|}}{{|S|}} - {square} + {square}\right]"
    )
    for width in (15, 17, 19, 21):
        for row in typesetter.typeset(tex, width).html.split("<mjx-linebox")[1:]:
            text = "".join(re.findall(r">([^<])</mjx-c>", row)).strip("\u2062")
            assert text.count("(") == text.count(")"), text
            assert not text.endswith("𝔼")


@pytest.mark.filterwarnings("error")
def test_a_runaway_formula_is_stopped_and_the_next_is_still_set(monkeypatch):
    own = Typesetter(use_cache=False)
    with monkeypatch.context() as patch, pytest.raises(BadTexError, match="limit"):
        patch.setattr(module, "_MOST_SECONDS", 0.05)
        own.typeset("x+" * 5000, 19)
    assert own.typeset("x", INLINE).width > 0
    own.close()


def test_a_stored_formula_needs_no_engine(tmp_path, monkeypatch):
    monkeypatch.setenv("GYOKAN_CACHE", str(tmp_path))
    first = Typesetter()
    typeset = first.typeset("x^2", INLINE)
    first.close()
    monkeypatch.delattr(module, "_start_engine")
    second = Typesetter()
    assert second.typeset("x^2", INLINE) == typeset
    second.close()
