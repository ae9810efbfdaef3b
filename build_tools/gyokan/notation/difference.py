"""Which part of a line differs from the line above."""

from gyokan.notation import tree as t
from gyokan.notation.traversal import children, same_root
from gyokan.notation.tree import Expr, Span


def _bare(expr: Expr) -> Expr:
    return _bare(expr.operand) if isinstance(expr, t.Bracket) else expr


def changed(before: Expr, after: Expr) -> Span | None:
    """The smallest stretch of the later line that holds every change; None if nothing changed."""
    if _bare(before) == _bare(after):
        return None
    return _inside(_bare(before), _bare(after)) or after.span


def _inside(before: Expr, after: Expr) -> Span | None:
    """None where the change cannot be narrowed down to a part with a span of its own."""
    is_list = isinstance(after, t.Add | t.Product)
    old, new = children(before), children(after)
    if is_list and type(before) is not type(after):
        old = (before,)
    elif not is_list and not same_root(before, after):
        return None
    start = _shared(old, new)
    end = _shared(old[start:][::-1], new[start:][::-1])
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    if len(old) == len(new) == 1:
        span = changed(old[0], new[0])
        is_shared = any(
            other is not new[0] and _overlap(other.span, span) for other in children(after)
        )
        return None if is_shared or isinstance(after, t.Symbol | t.Entry) else span
    if not is_list or not new or new[0].span is None or new[-1].span is None:
        return None
    return new[0].span[0], new[-1].span[1]


def _shared(old: tuple[Expr, ...], new: tuple[Expr, ...]) -> int:
    pairs = list(zip(old, new, strict=False))
    return next((i for i, (a, b) in enumerate(pairs) if _bare(a) != _bare(b)), len(pairs))


def _overlap(first: Span | None, second: Span | None) -> bool:
    """All that a macro produces has the macro's span, which is then no part's own."""
    return bool(first and second and first[0] < second[1] and second[0] < first[1])
