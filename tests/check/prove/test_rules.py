"""Every rule is held against the probe on random expressions.

`GYOKAN_SEEDS=2000` tries that many of each kind, and not the usual few.
"""

import os
from contextlib import suppress
from random import Random

import pytest

from gyokan.check.claim import Effort
from gyokan.check.probe import probe
from gyokan.check.prove import prove
from gyokan.diagnostics import InputError
from random_forms import expression, held_against_probe
from support import claim

SEEDS = int(os.environ.get("GYOKAN_SEEDS", "20"))
ARITHMETIC = r"(@s + @s) | (@s - @s) | (@s)(@s) | (-@s) | (@s)^2 | \frac{@s}{@s}"

# Each kind has its conditions and a grammar: `@s` expands by the rules for `s`, leaves first.
KINDS = {
    "powers": (
        [r"x, y \in \mathbb{R}", "a > 0", "b < 0", r"c \ge 0", "0 < p < 1", r"n \in \mathbb{N}_0", r"k \in \mathbb{Z}"],
        {
            "s": (
                "x | y | a | b | c | p | n | k | 1 | 2 | 6",
                ARITHMETIC + r" | \ln(@s) | \exp(@s) | \sqrt{@s} | \lvert @s \rvert | (@s)^{@e} | (@s)^{@e} (@s)^{@e}"
                r" | \max(@s, @s) | \operatorname{sign}(@s) | \lfloor @s \rfloor | \tanh(@s) | \frac{d}{dx} (@s)"
                r" | \begin{cases} @s & @s < @s \\ @s & \text{otherwise} \end{cases}",
            ),
            "e": (r"n | k | a | c | x | 3 | -1 | 1/2 | -3/2 | 2/3", "@e + @e | @e - 1 | 2(@e) | (@e)(@e) | -(@e)"),
        },
    ),
    "halves": (
        [r"x \in \mathbb{R}", "b < 0", r"m \in \mathbb{N}", r"\frac{m}{2} \in \mathbb{Z}", r"h \in \{\frac{1}{2}, 1, \frac{3}{2}\}", r"2h \in \mathbb{Z}"],
        {
            "s": (r"x^{@e} | b^{@e} | (-1)^{@e} | \cos(\pi (@e)) | \sin(x + \pi (@e)) | \lfloor \frac{@e}{2} \rfloor", ARITHMETIC),
            "e": (r"m | \frac{m}{2} | 2h | 1", "@e + @e | 3(@e) | (@e)(@e)"),
        },
    ),
    "angles": (
        [r"x, y \in \mathbb{R}", "0 < p < 1", r"0 \le q \le \pi", r"k \in \mathbb{Z}"],
        {
            "s": (
                r"\sin(@a) | \cos(@a) | \tan(@a) | p | 1",
                ARITHMETIC + r" | \arctan(@s) | \arcsin(@s) | \arccos(@s) | \sqrt{@s} | \cos(@s) | \frac{d}{dx} (@s)",
            ),
            "a": (r"x | y | p | q | \pi | k\pi", r"@a + @a | @a - @a | \frac{@a}{2} | \frac{@a}{3} | 2(@a)"),
        },
    ),
    "gamma": (
        [r"n, m \in \mathbb{N}_0", r"m \le n", r"N \in \mathbb{N}", r"k \in \mathbb{Z}", "a > 0", r"x \in \mathbb{R}"],
        {
            "s": (r"\Gamma(@r) | \psi(@r) | (@i)! | \binom{@i}{@i} | \binom{@r}{@i} | \delta_{@i, @i}", ARITHMETIC + r" | \ln(@s)"),
            "r": (r"a | x | n | N | \frac{1}{2}", r"@r + 1 | @r - 1 | @r + @r | 2(@r) | \frac{@r}{2}"),
            "i": ("n | m | N | k | 0 | 2", "@i + 1 | @i - 1 | @i - (@i) | @i + @i"),
        },
    ),
    "sums": (
        [
            r"N \in \mathbb{N}", r"m \in \{1, \dots, N\}", r"r \in \mathbb{R}", "0 < p < 1",
            r"x_n, y_n \in \mathbb{R} \quad (n = 0, \dots, N)", r"w_n > 0 \quad (n = 0, \dots, N)",
        ],
        {
            "s": (r"\left(\sum_{i=@l}^{@u} @b \right) | \left(\prod_{i=@l}^{@u} @b \right) | \left(\sum_{i=@l}^{@u} \sum_{j=@L}^{@U} @c \right)", r"@s + @s | @s @s | \ln @s | \left(\frac{\partial}{\partial x_m} @s \right)"),
            "b": (
                r"x_i | y_{N-i} | w_i | x_{i-1} | i | r | r^{i} | p^{i} | r^{N-i} | \binom{N}{i} | \delta_{im} | 2",
                r"(@b + @b) | (@b)(@b) | (@b)(@b)(@b) | \frac{@b}{1 + w_i} | \exp(@b) | (@b)^2 | \ln(w_i + \delta_{im})",
            ),
            "c": (r"x_i | x_j | y_j | w_i | \delta_{ij} | j | \sin(x_i - x_j)", "(@c - @c) | (@c)(@c) | (@c)(@c)(@c)"),
            "l": ("0 | 1 | 1 | m", ""), "u": ("N | N | N-1 | m", ""),
            "L": ("1 | 1 | 0 | i | i+1", ""), "U": ("N | N | N-1 | i | i-1", ""),
        },
    ),
    "matrices": (
        [
            r"D, M \in \mathbb{N}", r"A, C \in \mathbb{R}^{D \times D}", r"S, T \in \mathbb{S}_{++}^{D}",
            r"B \in \mathbb{R}^{M \times D}", r"R \in \mathbb{S}_{++}^{M}", r"x, y \in \mathbb{R}^{D}",
            r"z_n \in \mathbb{R}^{D} \quad (n = 1, \dots, M)", r"c \in \mathbb{R}", "a > 0",
        ],
        {
            "s": (
                r"\det(@m) | \operatorname{tr}(@m) | (@v)^T (@m) (@v) | \det @B | \operatorname{tr}\left( @B^{-1} \right)",
                r"@m | @m | @v | \nabla_x (@v)^T (@m) (@v) | \frac{\partial}{\partial A} \operatorname{tr}(@m) | \frac{\partial}{\partial S} \det(@m)"
                r" | \sum_{i=1}^{D} \sum_{j=1}^{D} @e @e | \sum_{i=1}^{D} \sum_{j=2}^{D} @e @e @e | @B^{-1}",
            ),
            "m": (
                r"A | C | S | T | B^T R B | x y^T | \mathbf{I}_D | \operatorname{diag}(x) | \left(\sum_{n=1}^{M} z_n z_n^T\right)",
                r"(@m + @m) | (@m - @m) | (@m)(@m) | (@m)^T | (@m)^{-1} | (@m + @m)^{-1} | c (@m) | a (@m) | (@v)(@v)^T",
            ),
            "v": (r"x | y | \mathbf{1}_D | \left(\sum_{n=1}^{M} z_n\right)", "(@v - @v) | (@m)(@v)"),
            "e": (r"A_{ij} | C_{ji} | S_{ij} | A_{ii} | x_i | y_j | \delta_{ij}", ""),
            "B": (r"\begin{pmatrix} @m & B^T \\ B (@m) & R \end{pmatrix} | \begin{pmatrix} @m & @v \\ (@v)^T & c \end{pmatrix}", ""),
        },
    ),
}  # fmt: skip


@pytest.mark.parametrize("kind", KINDS)
def test_normal_forms_keep_the_value(kind):
    judged, wrong = held_against_probe(kind, *KINDS[kind], SEEDS)
    assert not wrong, "\n".join(map(str, wrong))
    assert judged > SEEDS / 2


@pytest.mark.parametrize("kind", ["powers", "angles", "gamma", "sums"])
def test_no_wrong_comparison_is_proved(kind):
    lets, grammar = KINDS[kind]
    proved, wrong = 0, []
    for seed in range(SEEDS):
        random = Random(f"comparison{kind}{seed}")
        a, b, c = (expression(grammar, random, depth=random.choice((0, 1, 1))) for _ in range(3))
        first, second = (random.choice(("=", r"\le", "<", r"\ne")) for _ in range(2))
        lines = random.choice(
            [
                (f"{a} {first} {b}", rf"\implies {c} {second} {b}"),
                (f"{a} {first} {b}", rf"\iff ({c})({a}) {first} ({c})({b})"),
                (f"{a} {first} {b}", rf"\implies \exp({a}) {second} \exp({b})"),
                (a, rf"\le {a} + ({b})^2"),
                (a, rf"\le {b}"),
            ]
        )
        with suppress(InputError):
            if prove(given := claim(lets, *lines)):
                proved += 1
                if counterexample := probe(given, Effort.SCREEN).counterexample:
                    wrong.append((lines, counterexample))
    assert not wrong, "\n".join(map(str, wrong))
    assert proved
