"""Values as plain text that a person can check."""

from collections.abc import Mapping, Sequence
from typing import Any

from flint import arb, fmpq

from gyokan.check.probe.arithmetic.matrices import Matrix, Value, entries_of, rows_of
from gyokan.check.probe.arithmetic.scalars import Scalar, ball, certain_sign

_DIGITS = 8
_MOST_FRACTION_BITS = 34
_MOST_ITEMS = 24


def show_number(x: Scalar) -> str:
    if type(x) is fmpq and x.height_bits() <= _MOST_FRACTION_BITS:
        return str(x)
    if not certain_sign(x):
        return "0"
    digits, mark, exponent = arb(x).mid().str(_DIGITS, radius=False).partition("e")
    return (digits.rstrip("0").rstrip(".") if "." in digits else digits) + mark + exponent


def show_list(items: Sequence[str]) -> str:
    if len(items) > _MOST_ITEMS and len(set(items)) == 1:
        return f"[{items[0]}, ..., {items[0]}]"
    return f"[{', '.join(items)}]"


def show(value: Any) -> str:
    if value is None:
        return "undefined"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, dict):
        return _show_family(value)
    if isinstance(value, Matrix):
        rows = [[show_number(entry) for entry in row] for row in rows_of(value)]
        return show_list([row[0] if value.columns == 1 else show_list(row) for row in rows])
    return show_number(value) if isinstance(value, fmpq | arb) else str(value)


def _show_family(members: Mapping[tuple[int, ...], Any]) -> str:
    if () in members:
        return show(members[()])
    groups: dict[int, dict[tuple[int, ...], Any]] = {}
    for index, value in members.items():
        groups.setdefault(index[0], {})[index[1:]] = value
    return show_list([_show_family(group) for group in groups.values()])


def show_pair(left: Value, right: Value) -> tuple[str, str]:
    """Two values that differ never print alike."""
    first, second = show(left), show(right)
    if first == second and left is not None and not isinstance(left, bool):
        gaps = [gap for gap in entries_of(right - left) if certain_sign(gap)]
        if gaps:
            gap = max(gaps, key=lambda each: abs(ball(each)).mid())
            second += f" ({show_number(abs(gap))} {'more' if gap > 0 else 'less'})"
    return first, second


def show_sum(weights: Sequence[Scalar], terms: Sequence[str]) -> str:
    """A linear combination. The empty term is the constant."""
    parts = []
    for factor, term in zip(map(show_number, weights), terms, strict=True):
        if factor != "0":
            bare = term and factor in ("1", "-1")
            parts.append(factor[:-1] + term if bare else f"{factor} {term}".strip())
    return " + ".join(parts).replace("+ -", "- ") or "0"
