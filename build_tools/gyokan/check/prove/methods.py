"""The words that `Proof.methods` may hold, in the order in which a proof lists them."""

from typing import Literal, get_args

Method = Literal[
    "algebra",  # expanding, cancelling and bringing to a common denominator
    "logarithms",  # the laws of logarithms, exponentials and powers
    "trigonometry",
    "gamma",  # factorials, binomial coefficients and the gamma function
    "special",  # identities and values of special functions, by SymPy
    "sums",  # finite sums and products
    "matrices",
    "derivatives",
    "integrals",
    "limits",
    "series",
    "probability",  # expectations and densities
    "substitution",  # an equation among the conditions or the cited facts
    "inequalities",
    "cases",
    "induction",
]

METHODS: tuple[Method, ...] = get_args(Method)
