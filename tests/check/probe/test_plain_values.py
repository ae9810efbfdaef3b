import pytest

from gyokan.check.claim import Effort
from gyokan.check.probe import probe
from support import claim


@pytest.mark.parametrize(
    ("lets", "first", "second", "point"),
    [
        ([r"k \in \mathbb{Z}"], r"\int_{-\pi}^{\pi} \sin^2(k t) dt", r"= \pi", {"k": "0"}),
        (
            [r"j, k \in \mathbb{Z}", r"j \ne k", r"j k \ne 0"],
            r"\int_0^{2\pi} \cos(j t) \cos(k t) dt",
            "= 0",
            None,
        ),
        ([r"c \in \mathbb{R}"], r"\lim_{t \to \infty} e^{-(c+1)^2 t}", "= 0", {"c": "-1"}),
    ],
)
def test_a_step_that_fails_at_one_plain_value_is_refuted(lets, first, second, point):
    found = probe(claim(lets, first, second), Effort.THOROUGH).counterexample
    assert found is not None
    assert point in (None, dict(found.point))
