import pytest

from gyokan.site import prose


def marks(markdown):
    return prose.fill(prose.to_html(markdown), lambda kind, source: f"[{kind}:{source.strip()}]")


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        (r"$a_1 * b_1 < \{c\}$ と $a_2$", r"[math:a_1 * b_1 < \{c\}] と [math:a_2]"),
        ("前\n$$\nx \\\\ y\n$$\n後", "前[display:x \\\\ y]後"),
        (
            "式 (2.194)、式(2.194)、（C.7）",
            "式 [equation:2.194]、式[equation:2.194]、[equation:C.7]",
        ),
        (r"\eqref{a_b} $\eqref{c}$", "[eqref:a_b] [eqref:c]"),
        ("演習 2.56 と exercise 1.2", "[exercise:演習 2.56] と [exercise:exercise 1.2]"),
        (r"$f(2.5)$ `(2.1) $x$ \eqref{a}`", r"[math:f(2.5)] <code>(2.1) $x$ \eqref{a}</code>"),
        ("これは**「重要」**です。\n次の行", "これは<strong>「重要」</strong>です。次の行"),
        ("one\ntwo, a<b>c", "one\ntwo, a&lt;b&gt;c"),
    ],
)
def test_what_is_marked(markdown, html):
    assert marks(markdown) == f"<p>{html}</p>"


def test_a_formula_in_a_paragraph_of_its_own_is_displayed():
    assert marks("$$x$$") == "[display:x]"


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        (r"平均 $\boldsymbol{\mu}$ と $\sigma^2$、$x_n$", "平均 μ と σ²、xₙ"),
        (r"$\frac{a}{b}$ は (2.1) の **$\Lambda$**", "… は (2.1) の Λ"),
        ("$a < b$", "a < b"),
        (r"$\bar{x}$ $x_b$", "x̄ …"),
    ],
)
def test_plain_text_has_no_tex(markdown, text):
    assert prose.to_text(prose.to_html(markdown)) == text
