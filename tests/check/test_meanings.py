"""A name means to the checker what a reader of the page takes it for."""

import pytest

from support import page_text, verdicts


def test_a_likelihood_may_name_its_data():
    lets = [
        r"N \in \mathbb{N}",
        r"x_n > 0 \quad (n = 1, \dots, N)",
        r"define: p(\mathcal{D} | a) = \prod_n x_n^a",
    ]
    assert verdicts(page_text(lets, r"\ln p(\mathcal{D} | 2)", r"= 2 \sum_n \ln x_n")) == ["proved"]
    assert verdicts(page_text(lets, r"\ln p(\mathcal{E} | 2)", r"= 2 \sum_n \ln x_n")) == [
        "undeclared"
    ]


def test_a_matrix_from_its_columns():
    lets = [
        r"N, D \in \mathbb{N}",
        r"u_n \in \mathbb{R}^D \quad (n = 1, \dots, N)",
        r"define: U = (u_1, \dots, u_N)",
    ]
    assert verdicts(page_text(lets, "U U^T", r"= \sum_n u_n u_n^T")) == ["proved"]
    assert verdicts(
        page_text(lets, "U^T", r"= \begin{pmatrix} u_1^T \\ \vdots \\ u_N^T \end{pmatrix}")
    ) == ["proved"]
    assert verdicts(
        page_text(lets, "U", r"= \begin{pmatrix} u_1 \\ \vdots \\ u_N \end{pmatrix}")
    ) == ["shape"]


@pytest.mark.parametrize(
    ("lets", "lines", "expected"),
    [
        (["n > 2", r"n \in \mathbb{N}"], [r"\sum_n 2^{-n}", "= 1/4"], ["proved"]),
        (["m > 0"], [r"\lim_{m \to \infty} (1 + 2^{-m}) \sin(\pi m)", "= 0"], ["refuted"]),
        (
            [r"x_{ij} \in \mathbb{Z} \ (i, j = 1, \dots, 3; i \ne j)"],
            [r"\sin(\pi x_{11})", "= 0"],
            ["refuted"],
        ),
        (
            ["a > 0"],
            [r"\int_0^1 a + \text{const} + x \, dx", {"math": r"= a + \text{const}", "in": "a"}],
            ["undeclared"],
        ),
        (["a, b, c, d, e > 0"], ["e", "> 2"], ["refuted"]),
        (["x > 0", r"0 < 2x < \pi"], [r"\sin \pi", "= 0"], ["proved"]),
        ([r"0 < \pi < 1"], [r"\pi", "< 1"], ["proved"]),
        (["a > e", r"e \in \mathbb{R}"], ["1", "= 1"], ["proved", "redeclared"]),
        (
            [r"t \colon \Omega \to \mathbb{R}", r"\mathbf{x} \colon \Omega \to \mathbb{R}^2"],
            [r"\mathbb{E}_{\mathbf{x}}[t]", r"= \mathbb{E}[t]"],
            ["unsupported"],
        ),
        (
            [r"f_t \colon \mathbb{R} \to \mathbb{R} \quad (t = 1, 2)", "define: g_t(x) = f_t'(x)"],
            ["g_1(5)", "= f_1'(5)"],
            ["proved"],
        ),
        ([r"define: A_{ij} = 0 \ (i, j = 1, 2; i \ne j)"], ["1", "= 1"], ["proved", "definition"]),
        ([r"define: g(s^2) = \frac{d}{ds} s^3"], ["g(4)", "= 12"], ["unsupported"]),
        (
            ["0 < x < 1", r"X \sim u()", "define: u(x) = 6x - 2"],
            [r"\operatorname{var}[X]", "< 0"],
            ["undecided"],
        ),
        (["a > 0"], ["a", {"math": r"= |a + \text{const} + 0|", "in": "a"}], ["undeclared"]),
        ([r"\mathbf{A} \in \mathbb{R}^{1 \times 1}"], [r"|\mathbf{A}|", r"\ge 0"], ["refuted"]),
        ([r"n \in \mathbb{N}"], [r"\sum_{n \ge 0} 2^{-n}", "= 1"], ["refuted"]),
        ([r"n \in \{1, 2\}"], [r"\sum_{n \ge 0} 2^{-n}", "= 7/4"], ["proved"]),
        (["x > 0", r"p(x) > 5 \text{ density}"], ["1", "= 1"], ["proved", "syntax"]),
        ([r"x_{ji} > 0 \ (i = 1, 2; j = 1, \dots, i)"], ["1", "= 1"], ["proved", "unsupported"]),
        ([r"w \in \mathbb{R}^2", "define: f(w_1) = w^T w"], ["f(0)", "= w^T w"], ["unsupported"]),
        (
            [r"N \in \mathbb{N}", r"m \in \{1, \dots, N\}", r"define: S(N) = \sum_m 1"],
            ["S(3)", "= 3"],
            ["proved"],
        ),
        (
            ["x > 0", r"p(x) \text{ density}", r"X \colon \Omega \to \mathbb{R}"],
            [r"\mathbb{E}_X[X + x]", r"= \mathbb{E}[X] + x"],
            ["proved"],
        ),
        (
            [r"x \in \mathbb{R}", r"X \sim u()", r"define: u(x) = e^{-x^2} / \sqrt{\pi}"],
            [r"\mathbb{E}[X + x]", r"= \mathbb{E}[X] + x"],
            ["proved"],
        ),
    ],
)
def test_a_name_means_what_a_reader_takes_it_for(lets, lines, expected):
    assert verdicts(page_text(lets, *lines)) == expected


@pytest.mark.parametrize(
    ("definition", "left", "right", "expected"),
    [
        (r"a_k = k^2 \ (k = 1, \dots, K)", "a_1 + a_K", "1 + K^2", "proved"),
        (r"a_k = k^2 \ (k = 1, \dots, K)", r"a_1 + \dots + a_K", r"\sum_k k^2", "proved"),
        (r"a_k = 1/(k x) \ (k = 1, \dots, K)", r"\sum_k k a_k", "K/x", "proved"),
        (r"a_k = k^2 \ (k = 1, \dots, K)", "a_0", "0", "refuted"),
        (r"a_k = k^2 \ (k = 1, \dots, K)", "a_2", "4", "refuted"),
        (r"a_k = 2k \ (k = 0, \dots, K)", "a_{1/2}", "1", "refuted"),
        (r"f(k) = k \ (k = 0, \dots, K)", "f(-1)", "-1", "refuted"),
        (r"a_{ij} = j \ (i = 1, 2; j = 1, \dots, i)", "a_{21}", "1", "proved"),
        (r"a_{ij} = j \ (i = 1, 2; j = 1, \dots, i)", "a_{12}", "2", "refuted"),
        (r"S = 1 \ (k = 1, \dots, K)", "S", "1", "definition"),
    ],
)
def test_a_definition_holds_in_its_written_range_only(definition, left, right, expected):
    lets = [r"K \in \mathbb{N}", r"x \in \mathbb{R}", f"define: {definition}"]
    assert verdicts(page_text(lets, left, f"= {right}")) == [expected]


IN_A_PART = """
    let: [x > 1]
    body:
      - part: inner
        let: [%s]
        body: [%s]
"""


@pytest.mark.parametrize(
    ("lets", "block", "error"),
    [
        (r"y = x, 'x \in \mathbb{R}'", "{derive: [y, '> 0']}", "redeclared"),
        (r"'u_x > 0 \quad (x = 1, 2, 3)'", "{conclude: x > 0, induction: x}", "unsupported"),
    ],
)
def test_a_part_does_not_mix_two_meanings_of_a_letter(lets, block, error):
    assert verdicts(IN_A_PART % (lets, block))[-1] == error
