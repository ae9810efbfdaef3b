import pytest

from gyokan.check.prove import prove
from support import claim

LETS = [r"x \in \mathbb{R}", "0 < a < 1", "b > 0"]


@pytest.mark.parametrize(
    ("left", "right", "near_miss"),
    [
        (r"\cos(\pi/5)", r"\frac{1+\sqrt5}{4}", r"\frac{\sqrt5-1}{4}"),
        (r"\cos(\pi/7) \cos(2\pi/7) \cos(4\pi/7)", "-1/8", "1/8"),
        (r"\Gamma(a) \Gamma(1-a) \sin(\pi a)", r"\pi", r"\pi a"),
        ("I_0(b) - I_2(b)", r"\frac{2}{b} I_1(b)", r"\frac{1}{b} I_1(b)"),
        ("I_{1/2}(b)", r"\sqrt{\frac{2}{\pi b}} \sinh b", r"\sqrt{\frac{2}{\pi b}} \cosh b"),
    ],
)
def test_sympy_shows_what_the_normal_form_cannot(left, right, near_miss):
    assert prove(claim(LETS, left, "= " + right)).methods == ("special",)
    assert prove(claim(LETS, left, "= " + near_miss)) is None


def test_sympy_is_not_asked_about_a_side_that_may_be_undefined():
    assert prove(claim(LETS, "I_0(x) - I_2(x)", r"= \frac{2}{x} I_1(x)")) is None
    assert prove(claim(LETS, r"\pi", r"= \Gamma(x) \Gamma(1-x) \sin(\pi x)")) is None
