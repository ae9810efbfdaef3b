"""Conditions that can be met are found to be, and contradictions never are."""

import pytest

from gyokan.check.probe import has_admitted_point
from support import document, page_text

REAL = r"x, y \in \mathbb{R}"
SIZE = r"D \in \mathbb{N} ;; D \ge 2"
WEIGHTS = r"K \in \mathbb{N} ;; K \ge 2 ;; w_k > 0 \quad (k = 1, \dots, K)"
FUNCTION = r"f \colon \mathbb{R} \to \mathbb{R} ;; x \in \mathbb{R}"
RANDOM = r"X, Y \colon \Omega \to \mathbb{R}"


def can_be_met(conditions):
    (step,) = document(page_text(conditions.split(" ;; "), "1", "= 1")).steps
    asked = step.argument.met_together
    return has_admitted_point(asked.declarations, asked.conditions)


@pytest.mark.parametrize(
    "conditions",
    [
        rf"{REAL} ;; e^x = 2 ;; y e^y = x",
        rf"{REAL} ;; x^2 + y^2 = 1 ;; y = x^3",
        rf"{REAL} ;; |x - 700| < 10^{{-6}} ;; y > x^2",
        rf"{REAL} ;; x^2 + y^2 = 0",
        rf"{REAL} ;; \frac{{d}}{{dx}} (x e^{{-x}}) = 0",
        r"N, M \in \mathbb{N} ;; N = 2M + 31",
        r"N \in \mathbb{N} ;; K \in \{0, \dots, N\} ;; 0 < P < 1 ;; V, c > 0 ;; P = c V ;; K = N P",
        rf"{WEIGHTS} ;; \sum_k w_k = 1 ;; w_1 > 0.99",
        rf"{WEIGHTS} ;; \sum_k w_k = 1 ;; \sum_k k w_k = \frac{{5}}{{4}}",
        r"N, K \in \mathbb{N} ;; K \ge 3 ;; t_{nk} \in \{0, 1\} \quad (n = 1, \dots, N;\ k = 1, \dots, K) ;; \sum_k t_{nk} = 1 \quad (n = 1, \dots, N)",
        rf"{SIZE} ;; U \in \mathbb{{R}}^{{D \times D}} ;; U^T U = \mathbf{{I}} ;; \det U < 0",
        rf"{SIZE} ;; S \in \mathbb{{S}}_{{++}}^{{D}} ;; \det S = 3 ;; \operatorname{{tr}} S = 10",
        rf"{SIZE} ;; S \in \mathbb{{S}}^{{D}} ;; u \in \mathbb{{R}}^{{D}} ;; a > 0 ;; S u = a u ;; \|u\| = 1",
        rf"{SIZE} ;; S, R \in \mathbb{{S}}_{{++}}^{{D}} ;; R R = S",
        rf"{SIZE} ;; A \in \mathbb{{R}}^{{D \times D}} ;; v \in \mathbb{{R}}^{{D}} ;; A v = \mathbf{{0}} ;; v^T v > 0",
        rf"{FUNCTION} ;; f(x) > 0 ;; f'(x) = 0 ;; f''(x) < 0",
        rf"{FUNCTION} ;; \int f(x) \, dx = 1 ;; \int x f(x) \, dx = 0",
        rf"{REAL} ;; p(x, y) \text{{ density}} ;; p(x, y) = p(x) p(y)",
        rf"{REAL} ;; p(x) \text{{ density}} ;; \int_{{-\infty}}^{{y}} p(x) \, dx = \frac{{1}}{{2}}",
        rf"{RANDOM} ;; \mathbb{{E}}[X] = 0 ;; \operatorname{{var}}[X] = 1 ;; \operatorname{{var}}[Y] = 4 ;; \operatorname{{cov}}[X, Y] = 0",
    ],
)
def test_a_point_is_found(conditions):
    assert can_be_met(conditions)


@pytest.mark.parametrize(
    "conditions",
    [
        rf"{REAL} ;; x < y ;; y < x",
        rf"{REAL} ;; x^2 + y^2 < 0",
        # Each of these comes within any tolerance of being met.
        rf"{REAL} ;; e^{{-x}} = 0",
        rf"{REAL} ;; \tanh x = 1",
        rf"{REAL} ;; \frac{{1}}{{1 + e^{{-x}}}} \ge 1",
        rf"{REAL} ;; x^2 + 10^{{-400}} = 0",
        rf"{REAL} ;; e^x = 2 ;; x = \ln 2 + 10^{{-200}}",
        rf"{REAL} ;; \sin^2 x + \cos^2 x < 1",
        r"n \in \mathbb{Z} ;; 2n = 7",
        rf"{WEIGHTS} ;; \sum_k w_k = 1 ;; w_1 = 1",
        r"S \in \mathbb{S}_{++}^{2} ;; \det S = 0",
        r"X \colon \Omega \to \mathbb{R} ;; \operatorname{var}[X] = -1",
    ],
)
def test_no_point_is_found(conditions):
    assert not can_be_met(conditions)
