"""A name in a formula: declared, defined, bound, or built in."""

import re
from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache
from typing import TYPE_CHECKING

from gyokan.notation import tree as t
from gyokan.notation.alphabet import GREEK, is_bold
from gyokan.notation.declarations import Declaration
from gyokan.notation.errors import NotationError, two_readings, unsupported
from gyokan.notation.scope import Definition, Scope, Unusable, is_callable, symbol_of
from gyokan.notation.shapes import is_scalar
from gyokan.notation.sizes import plus
from gyokan.notation.syntax import calls, sets
from gyokan.notation.syntax.names import Resolved, Written, index_tokens, resolve, take_written
from gyokan.notation.syntax.postfix import entry_at, raised, read_indices, refuse_inverse_of_entry
from gyokan.notation.tokens import Token, Tokens, spell
from gyokan.notation.tree import Expr

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser

CONSTANTS = {"e": t.Constant("e"), r"\mathrm{e}": t.Constant("e"), r"\pi": t.Constant("pi")}
_FILLED = {r"\mathbf{0}": 0, r"\mathbf{O}": 0, r"\mathbf{1}": 1}


def look_ahead(parser: "Parser") -> tuple[Written, Resolved | None, Token]:
    """The name that stands next, what it means, and the token after it. Nothing is consumed."""
    start = parser.position
    written = take_written(parser)
    after, parser.position = parser.peek(), start
    return written, resolve(parser.scope, written), after


def starts_call(parser: "Parser") -> bool:
    if parser.peek().kind != "name":
        return False
    resolved = look_ahead(parser)[1]
    return resolved is not None and any(map(is_callable, resolved.meanings))


def symbol(parser: "Parser") -> Expr:
    start = parser.position
    written = take_written(parser)
    resolved = resolve(parser.scope, written)
    if resolved is None:
        value = _built_in(parser, written)
        return _finished(parser, value, written.scripts.sup, start)
    if is_callable(resolved.meanings[0]):
        resolved = replace(resolved, rest=resolved.rest.on_function())
    meaning, sup = resolved.meanings[0], resolved.rest.sup
    if isinstance(meaning, Unusable):
        code = "undeclared" if meaning.reason else "reported"
        raise NotationError(code, written.span, meaning.reason, meaning.help)
    if len(sup) == 1 and sup[0].text == "(" and (len(sup[0].inner) == 1 or is_callable(meaning)):
        raise bracketed_superscript(written.span, written.base, sup)
    indices = read_indices(parser, resolved.indices)
    if any(map(is_callable, resolved.meanings)):
        value = calls.call(parser, written, resolved, indices)
    elif resolved.rest.primes:
        raise undeclared(parser.scope, written)
    elif isinstance(meaning, Definition):
        value = calls.defined(meaning, indices, {})
    else:
        value = symbol_of(meaning, indices) if isinstance(meaning, Declaration) else meaning
    if isinstance(meaning, Definition) and meaning.squared:
        return _power_of_square(value, meaning, resolved, written.span)
    value = entry_at(value, read_indices(parser, resolved.entry))
    # A light `A_{ij}` is a scalar's own name, unless the inverse is typed first.
    if (
        resolved.entry
        and sup
        and (is_bold(written.base) or sup[0].span < resolved.entry[0][0].span)
    ):
        refuse_inverse_of_entry(value, sup, parser.since(start))
    return _finished(parser, value, sup, start)


def _power_of_square(square: Expr, meaning: Definition, resolved: Resolved, span: t.Span) -> Expr:
    """A name that was defined as `\\sigma_N^2` has only even powers."""
    power = spell(resolved.rest.sup)
    is_whole = is_scalar(square) or (power == "2" and not resolved.entry)
    if power not in ("2", "4", "6", "-2") or not is_whole:
        raise unsupported(span, f"`{meaning.name}`, defined only as its square,")
    return square if power == "2" else t.Power(square, plus(t.number(int(power) // 2)))


def bracketed_superscript(span: t.Span, base: str, sup: Tokens) -> NotationError:
    """`f^{(n)}` is a derivative and `x^{(2)}` a name to any reader, and never a power."""
    message = f"`{base}^{{{spell(sup)}}}` is not declared, and would not be read as a power"
    help = "declare it; or write a power without the brackets, and a derivative with primes"
    return NotationError("ambiguous", span, message, help)


def _finished(parser: "Parser", value: Expr, sup: Tokens, start: int) -> Expr:
    span = parser.since(start)
    # Only a base with no other script has a stretch of the source to itself.
    if sup and parser.tokens[start + 1].text == "^" and parser.position == start + 3:
        value = value.at(parser.tokens[start].span)
    return raised(parser, value, sup, span).at(span)


def _built_in(parser: "Parser", written: Written) -> Expr:
    base, sub, unknown = written.base, written.scripts.sub, parser.chain.fitter.unknown
    pair = index_tokens(sub, 2) if sub else None
    if written.scripts.primes or (not sub and parser.scope.lookup((base, 1)) and base != r"\pi"):
        raise undeclared(parser.scope, written)
    if base in CONSTANTS and not sub:
        return CONSTANTS[base]
    if base == "I" and re.fullmatch(r"\d\d|\w[A-Z]", both := spell(sub)):
        size, entry = rf"\mathbf{{I}}_{{{both}}}", rf"\delta_{{{both}}}"
        raise two_readings(written.span, f"I_{{{both}}}", size, entry)
    if base in (r"\delta", "I") and pair:
        return parser.fit(t.Function("delta", tuple(map(parser.read, pair))))
    if base in ("I", r"\mathbf{I}", r"\mathrm{I}"):
        return t.Identity(sets.read_size(parser, sub) if sub else unknown())
    if base in _FILLED:
        parts = calls.factors_of(sub) if sub else []
        if len(parts) > 2:
            raise unsupported(written.span, "an array of three dimensions")
        sizes = [sets.read_size(parser, part) for part in parts] or [unknown()]
        is_column = bool(sub) or _FILLED[base] == 1
        rows, columns = [*sizes, t.ONE if is_column else unknown()][:2]
        return t.Filled(_FILLED[base], rows, columns)
    raise undeclared(parser.scope, written)


@lru_cache(maxsize=4096)
def _skeleton(name: str) -> str:
    """What is left of a name when case, fonts, accents and look-alike digits are ignored."""
    bare = re.sub(r"\\(?:math\w+|boldsymbol|hat|bar|tilde)\b|\\var|[\\{}]", "", name)
    return bare.lower().translate(str.maketrans("01", "ol"))


def undeclared(scope: Scope, written: Written) -> NotationError:
    name, stem = written.whole(), written.stem()
    known = {key[0] + ("", "_k", "_{jk}", "_{ijk}")[min(key[1], 3)]: key for key in scope.visible()}
    alike = [text for text in known if _skeleton(text) == _skeleton(name)]
    alike += [text for text, key in known.items() if _skeleton(key[0]) == _skeleton(stem)]
    if len(_skeleton(name)) > 3:
        skeletons = {_skeleton(text): text for text in known}
        alike += [skeletons[s] for s in get_close_matches(_skeleton(name), skeletons, cutoff=0.8)]
    example = rf"{name} \in \mathbb{{R}}" + ("^{D}" if is_bold(name) else "")
    if re.fullmatch("[i-n]", index := spell(written.scripts.sub)):
        example += rf" \quad ({index} = 1, \dots, {index.upper()})"
    help = f"declare it under `let`, as in `{example}`"
    if alike:
        help = f"did you mean `{alike[0]}`? If not, {help}"
    return NotationError("undeclared", written.span, f"`{name}` is not declared", help, name)


def unknown_command(token: Token, known: Iterable[str]) -> NotationError:
    near = get_close_matches(token.text, [*known, *sorted(GREEK), r"\frac", r"\sqrt"], 1, 0.75)
    if near == [token.text] or token.text in (r"\infty", r"\in", r"\pm", r"\mid", r"\to"):
        return NotationError("syntax", token.span, f"`{token.text}` cannot stand here")
    help = "see the notation reference; a book's own commands go under `macros` in book.yaml"
    return NotationError(
        "unknown-command",
        token.span,
        f"`{token.text}` is not a command that can be checked here",
        f"did you mean `{near[0]}`?" if near else help,
    )
