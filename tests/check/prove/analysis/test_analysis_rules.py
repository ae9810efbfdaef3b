"""What the prover says of random integrals, limits, series and means is held against the probe.

`GYOKAN_SEEDS=500` tries that many of each kind, and not the usual few.
"""

import os

import pytest

from random_forms import held_against_probe

SEEDS = int(os.environ.get("GYOKAN_SEEDS", "10"))
NUMBERS = ["a, b > 0", r"c \in \mathbb{R}", "0 < p < 1", r"n \in \mathbb{N}_0"]
POWERS = ("a | a - 1 | -a | -a - 1 | c | n | 2 | -1 | -2 | 1/2 | -1/2 | -3/2", "")
RATES = ("a | b | p | 1 | 2 | c | c^2", "")
GAUSSIAN = (
    r"define: N(u \mid m, v) = \frac{1}{\sqrt{2 \pi v}} \exp\left(-\frac{(u - m)^2}{2 v}\right)"
)
GAMMA = r"define: G(w \mid a, b) = \frac{b^a}{\Gamma(a)} w^{a-1} e^{-b w}"


def only(*forms):
    return " | ".join(forms), ""


KINDS = {
    "proper": (
        NUMBERS,
        {
            "s": only(r"\int_{@l}^{@u} (@f) (@f) \, dt", r"\int_{@l}^{@u} (@f + @f) \, dt"),
            "l": only("0", "0", "-1", "-a", "c", "p"),
            "u": only("1", "1", "a", "2", r"\pi", r"2\pi"),
            "f": only(
                *("1", "t", "t^2", "t^{@e}", "(1 - t)^{@e}", r"e^{@r t}", "e^{-@r t^2}", r"\ln t"),
                *(r"\sin t", r"\cos(@r t)", r"\frac{1}{t + @r}", r"\frac{1}{t^2 + @r}"),
                *(r"\lvert t - @r \rvert", r"\sqrt{1 + t^2}", r"\arctan t", r"e^{@r \cos t}"),
                *(r"\frac{1}{2 + \cos t}", r"\frac{1}{\cos^2 t}", r"\max(t, p)"),
            ),
            "e": POWERS,
            "r": RATES,
        },
    ),
    "improper": (
        NUMBERS,
        {
            "s": only(r"\int_{@l}^{\infty} (@f) (@k) \, dt", r"\int_{@l}^{\infty} (@k - @k) \, dt"),
            "l": only("0", "0", r"-\infty", r"-\infty", "1", "c"),
            "k": only(
                *(
                    "e^{-@r t}",
                    "e^{-@r (t - c)^2}",
                    "e^{-@r t^2}",
                    "(@r + t^2)^{@e}",
                    "(1 + t)^{@e}",
                ),
                *(
                    r"e^{-@r \lvert t \rvert}",
                    "e^{-t - @r / t}",
                    r"\frac{e^t}{(1 + e^t)^2}",
                    "e^{-t^a}",
                ),
            ),
            "f": only(
                "1", "1", "t", "t^2", "t^{@e}", r"\ln t", r"\cos(@r t)", r"\operatorname{erf}(@r t)"
            ),
            "e": POWERS,
            "r": RATES,
        },
    ),
    "limits": (
        NUMBERS,
        {
            "s": only(r"\lim_{t \to @l} (@f)"),
            "l": only("0", "0^+", r"\infty", r"\infty", r"-\infty", "1"),
            "f": (
                r"t | t | \frac{1}{t} | @r t | 1 + t | 1 + \frac{@r}{t} | @r",
                r"\frac{@f}{@f} | \frac{@f}{@f} | (@f) - (@f) | (@f)(@f) | e^{-(@f)} | \ln(@f)"
                r" | (@f)^{@f} | \sqrt{@f} | \sin(@f) | \arctan(@f) | \lvert @f \rvert",
            ),
            "r": RATES,
        },
    ),
    "series": (
        NUMBERS,
        {
            "s": only(
                r"\sum_{k=@l}^{\infty} (@f) (@r)^{k} (@g)", r"\sum_{k=@l}^{\infty} (@g) (@g)"
            ),
            "l": only("0", "1", "1", "2", "n"),
            "f": only("1", "1", "k", "k^2", r"\frac{1}{k + 1}"),
            "r": only("p", "-p", "p^2", "c", "a", r"\frac{1}{2}", "-1", "e^{-a}"),
            "g": only(
                *("1", r"\frac{1}{k!}", r"\frac{1}{(2k)!}", r"\frac{1}{(2k+1)!}", r"\frac{1}{k}"),
                *(r"\frac{1}{k + a}", r"\frac{1}{2k + 1}", r"\frac{\Gamma(k + a)}{k!}"),
            ),
        },
    ),
    "means": (
        [r"X, Y, Z \colon \Omega \to \mathbb{R}", r"X \perp Y", r"c \in \mathbb{R}"],
        {
            "s": only(r"\mathbb{E}[(@x) (@x)]", r"\operatorname{cov}[@x, @x]"),
            "x": (
                "X | Y | Z | c",
                r"(@x + @x) | (@x)(@x) | \mathbb{E}[@x \mid @g] | \mathbb{E}[@x] | \lvert @x \rvert | \sin(@x)",
            ),
            "g": only("X", "Y", "Z", "Y, Z", "X + Y", "Y^2"),
        },
    ),
    "laws": (
        [
            *NUMBERS,
            "w > 0",
            r"K \in \mathbb{N}",
            r"x_i \sim N(c, a) \quad (i = 1, \dots, K)",
            r"W \sim G(a, b)",
            r"j \in \{1, \dots, K\}",
            GAUSSIAN,
            GAMMA,
        ],
        {
            "s": only(
                r"\mathbb{E}[(@x) (@x)]", r"\mathbb{E}[(@w) (@w)]", r"\operatorname{var}[@x]"
            ),
            "x": only(
                "x_1", "x_j", "x_K - c", r"\sum_i x_i", r"\sum_i x_i^2", "e^{p x_j}", "x_1 x_j"
            ),
            "w": only("W", "W^{@e}", r"\ln W", "e^{-@r W}", "1"),
            "e": POWERS,
            "r": RATES,
        },
    ),
    "densities": (
        [
            r"x, y, c \in \mathbb{R}",
            r"K \in \mathbb{N}",
            r"k \in \{1, \dots, K\}",
            r"p(k, x, y) \text{ density}",
        ],
        {
            "s": only(
                r"\int p(y) (@p) \, dx",
                r"\sum_k (@p) (@p)",
                r"\int_c^\infty @p \, dx",
                r"\sum_k \int @p \, dy",
            ),
            "p": only(
                "p(k)",
                "p(y)",
                "p(x)",
                "p(k, x)",
                r"p(x \mid y)",
                r"p(k \mid x, y)",
                r"p(y \mid k)",
                "1",
            ),
        },
    ),
}


@pytest.mark.parametrize("kind", KINDS)
def test_convergence_values_and_signs(kind):
    judged, wrong = held_against_probe(kind, *KINDS[kind], SEEDS)
    assert not wrong, "\n".join(map(str, wrong))
    assert judged > SEEDS / 4
