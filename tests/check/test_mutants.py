from random import Random

import pytest

from gyokan.spec.discovery import find_pages
from independent import is_wrong
from mutation import BOOK, mutate
from support import claim


@pytest.mark.parametrize("seed", range(3))
def test_no_wrong_mutant_of_the_book_is_accepted(seed):
    pages = find_pages([BOOK])
    tally, escaped = mutate(50, seed, Random(seed).sample(pages, min(20, len(pages))))
    assert escaped == []
    assert tally["refuted"] > 25


SIMPLEX = [r"K \in \mathbb{N}", r"p_k > 0 \quad (k = 1, \dots, K)", r"\sum_k p_k = 1"]
SQUARE = [r"D \in \mathbb{N}", r"A \in \mathbb{R}^{D \times D}", r"x \in \mathbb{R}^D"]


@pytest.mark.parametrize(
    ("lets", "first", "right", "wrong"),
    [
        (SIMPLEX, r"\sum_k 2 p_k", "= 2", "= K"),
        (SQUARE, r"\nabla_x x^T A x", "= (A + A^T) x", "= 2 A x"),
        (["a > 0"], r"\int_0^\infty e^{-a t} dt", "= 1/a", "= a"),
        (["a > 0", r"t \in \mathbb{R}"], "a t = 1", r"\iff t = 1/a", r"\iff t = a"),
    ],
)
def test_the_third_opinion_tells_right_from_wrong(lets, first, right, wrong):
    assert is_wrong(claim(lets, first, right), Random(0)) is False
    assert is_wrong(claim(lets, first, wrong), Random(0)) is True
