"""One member of a family, or one entry of a vector, as a bound variable or a parameter.

Binding `x_1` replaces that spelling only. In `\\int \\sum_n x_n \\, dx_1` the sum would keep its
own first term, where a reader takes it for the variable.
"""

from typing import TYPE_CHECKING

from gyokan.notation import tree as t
from gyokan.notation.errors import NotationError, unsupported
from gyokan.notation.lexer import tokenize
from gyokan.notation.sizes import minus, whole_number
from gyokan.notation.syntax.names import as_written, resolve
from gyokan.notation.traversal import children, plain_name
from gyokan.notation.tree import Expr, Span

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser


def need_one_spelling(outer: "Parser", variable: t.Symbol, body: Expr, span: Span | None) -> None:
    """Refuse a body that may reach the variable as a part of the whole. `outer` is outside it."""
    name = plain_name(variable.name)
    tokens = tokenize(name, {}) if "_" in name or "^" in name else ()
    written = as_written(tokens)
    resolved = written and resolve(outer.scope, written)
    if not resolved or not (resolved.indices or resolved.entry):
        return
    whole = getattr(resolved.meanings[0], "name", "")
    try:
        position = _position(outer.read(tokens), whole) or ()
    except NotationError:  # its index means nothing out there, so it could be any member
        position = ()
    if _may_reach(body, whole, position):
        what = f"`{name}` as a variable, where `{plain_name(whole)}` may stand for it too,"
        raise unsupported(span, what, "write out its terms, or give the variable a name of its own")


def _position(expr: Expr, whole: str) -> tuple[Expr, ...] | None:
    """The indices that pick a part of that symbol; None if this is something else."""
    match expr:
        case t.Symbol(name, indices) if name == whole:
            return indices
        case t.Entry(t.Symbol(name, indices), row, column) if name == whole:
            return (*indices, row, column)
    return None


def _may_reach(expr: Expr, whole: str, position: tuple[Expr, ...]) -> bool:
    if (here := _position(expr, whole)) is not None:
        return not any(whole_number(minus(a, b)) for a, b in zip(here, position, strict=False))
    # A defined name keeps the symbols of its own definition; built-in notation is written here.
    hidden = (expr.meaning,) if isinstance(expr, t.Named) and not expr.name else ()
    return any(_may_reach(part, whole, position) for part in (*children(expr), *hidden))
