"""What linear inequalities imply, with each monomial as an unknown (Fourier-Motzkin)."""

from collections.abc import Iterable
from math import ceil, floor

from gyokan.check.prove.poly import (
    ANY,
    NEGATIVE,
    NONNEGATIVE,
    NONPOSITIVE,
    NONZERO,
    NULL,
    POSITIVE,
    Fact,
    Monomial,
    Poly,
    Rational,
    ratio,
    size_of,
)

_MOST_ROWS = 150
# poly + weight * (the value asked about) is positive, or else just not negative.
_Row = tuple[Poly, Rational, bool]


def implied_signs(poly: Poly, facts: Iterable[Fact], integer: bool) -> int:
    rows: list[_Row] = [(poly, -1, False), (-poly, 1, False)]
    for fact, signs in facts:
        if not signs & NEGATIVE:
            rows.append((fact, 0, not signs & NULL))
        if not signs & POSITIVE:
            rows.append((-fact, 0, not signs & NULL))
    while (unknown := _cheapest(rows)) is not None:
        rows = _eliminated(rows, unknown)
    result = ANY
    for rest, weight, strict in rows:
        if not weight:
            if rest.offset < 0 or (strict and not rest.offset):
                return 0
            continue
        least = ratio(-rest.offset, size_of(weight))
        if integer:
            least, strict = floor(least) + 1 if strict else ceil(least), False
        if least >= 0:
            result &= NONNEGATIVE if weight > 0 else NONPOSITIVE
            result &= NONZERO if strict or least else ANY
    return result


def _cheapest(rows: list[_Row]) -> Monomial | None:
    counts: dict[Monomial, list[int]] = {}
    for poly, _, _ in rows:
        for monomial, c in poly.terms.items():
            if monomial:
                counts.setdefault(monomial, [0, 0])[c > 0] += 1
    return min(counts, key=lambda m: counts[m][0] * counts[m][1], default=None)


def _eliminated(rows: list[_Row], unknown: Monomial) -> list[_Row]:
    kept = {row: None for row in rows if unknown not in row[0].terms}
    above = [row for row in rows if row[0].terms.get(unknown, 0) > 0]
    below = [row for row in rows if row[0].terms.get(unknown, 0) < 0]
    for first, first_weight, first_strict in above:
        for second, second_weight, second_strict in below:
            if len(kept) < _MOST_ROWS:  # dropping a row only loses information
                a, b = -second.terms[unknown], first.terms[unknown]
                weight = first_weight * a + second_weight * b
                kept[first * a + second * b, weight, first_strict or second_strict] = None
    return list(kept)
