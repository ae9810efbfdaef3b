"""The operators of probability. Expectation, variance and covariance are built here."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from gyokan.notation import tree as t
from gyokan.notation.alphabet import in_bold
from gyokan.notation.declarations import Declaration
from gyokan.notation.errors import NotationError, two_readings, unsupported
from gyokan.notation.fitting import shape_error
from gyokan.notation.lowering import lower
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.syntax import calls, information
from gyokan.notation.syntax.bars import split_arguments
from gyokan.notation.syntax.densities import conditional, densities_in, integrated, variables_of
from gyokan.notation.syntax.named import opaque, shorthand
from gyokan.notation.syntax.names import as_written
from gyokan.notation.syntax.postfix import raised
from gyokan.notation.tokens import Tokens, by_commas, content, span_of, spell
from gyokan.notation.traversal import children, free_in, plain_name, substitute
from gyokan.notation.tree import Expr, Span

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser

_WORDS = {"E": "E", "V": "var", "var": "var", "Var": "var", "cov": "cov", "Cov": "cov"}
_WORDS |= {"H": "H", "I": "I", "KL": "KL"}
_LETTERS = {r"\mathbb{E}": "E", r"\mathbf{E}": "E", r"\mathbb{V}": "var", "E": "E", "H": "H"}
_MOMENT_TEX = {"var": r"\operatorname{var}", "cov": r"\operatorname{cov}"}


def _kind(parser: "Parser") -> str | None:
    token = parser.peek()
    kind = _WORDS.get(token.word) or _LETTERS.get(token.text)
    return kind if kind and not parser.scope.lookup((token.text, 0)) else None


def starts_here(parser: "Parser") -> bool:
    if parser.peek().kind != "name" or not _kind(parser):
        return False
    start = parser.position
    letter = parser.take().text
    scripts = parser.scripts()
    following, parser.position = content(parser.peek()), start
    if len(following) != 1 or not following[0].is_bracket:
        return False
    # A plain `E(w)` is more likely an error function whose definition was forgotten.
    is_declared = scripts.sub and parser.scope.lookup((letter, 1))
    return not is_declared and (len(letter) > 1 or (following[0].text == "[" and not scripts.sub))


def operator(parser: "Parser") -> Expr:
    start, kind = parser.position, _kind(parser)
    parser.take()
    scripts = parser.limits()
    parts, separators = split_arguments(calls.take_brackets(parser) or ())
    span, tex = parser.since(start), parser.spelt_since(start)
    bar = next((i + 1 for i, mark in enumerate(separators) if mark != ","), len(parts))
    subjects, given = parts[:bar], parts[bar:]
    if scripts.sub and kind in ("KL", "H", "I"):
        raise unsupported(span, f"a subscript on `{kind}`", "remove it")
    if kind == "cov" and separators[:1] == [";"]:
        raise two_readings(span, tex, r"\mathrm{cov}[x, y]", r"\mathrm{cov}[x \mid y]")
    if kind == "KL":
        value: Expr = opaque(tex, information.divergence(parser, parts, separators, span))
    elif kind in ("H", "I"):
        value = opaque(
            tex, information.entropy_or_information(parser, kind, parts, separators, span)
        )
    else:
        if not 1 <= len(subjects) <= (2 if kind == "cov" else 1):
            raise NotationError("syntax", span, f"too many arguments in `{tex}`")
        values, conditions = ([parser.read(part) for part in some] for some in (subjects, given))
        value = _moment(parser, str(kind), values, conditions, _named(scripts.sub), (span, tex))
    return raised(parser, value, scripts.sup, span)


def _named(subscript: Tokens) -> list[str]:
    """The variables, or the density, that stand below an E."""
    names = [as_written(part) for part in by_commas(subscript)] if subscript else []
    if not all(name and not name.power for name in names):
        help = r"name variables or a density, and put a condition inside: `\mathbb{E}_p[x \mid y]`"
        raise unsupported(span_of(subscript), f"the subscript `{spell(subscript)}`", help)
    return [name.whole() for name in names if name]


def central(kind: str, values: Sequence[Expr], expect: Callable[[Expr], Expr]) -> Expr:
    if kind == "E":
        return expect(values[0])
    first, second = (t.difference(value, expect(value)) for value in (values[0], values[-1]))
    if len(values) == 1 and is_scalar(first):
        return expect(t.Power(first, t.TWO))
    return expect(t.Product((first, t.Transpose(second))))


def _moment(
    parser: "Parser",
    kind: str,
    values: list[Expr],
    given: list[Expr],
    subscript: list[str],
    written: tuple[Span, str],
) -> Expr:
    span, tex = written
    for value in values if kind != "E" else ():
        if shape_of(value)[1] != t.ONE:
            raise shape_error(value, "a covariance takes scalars or columns", value)
    free = free_in(values)
    random = {name for name in free if parser.scope.kind_of(name) == "random"}
    if not random and (density := _density_for(parser, free, subscript, span)):
        expect = _averaging(parser, density, given, subscript, span)
        return opaque(tex, central(kind, values, expect))
    _need_constant(parser, free - random - free_in(given), subscript, span)
    if subscript:
        _need_all_named(subscript, random - _still_given(values, given), span)
    if kind == "E":
        return t.Expectation(values[0], tuple(given))
    count = len(values)
    slots = [f"#{i}" for i in range(count + len(given))]
    inside = r" \mid ".join(", ".join(some) for some in (slots[:count], slots[count:]) if some)

    def meaning(*stand_ins: Expr) -> Expr:
        return central(kind, stand_ins[:count], lambda x: t.Expectation(x, stand_ins[count:]))

    return shorthand(f"{_MOMENT_TEX[kind]}[{inside}]", [*values, *given], meaning)


def _need_constant(
    parser: "Parser", names: frozenset[str], subscript: list[str], span: Span
) -> None:
    """An expectation over random symbols holds these fixed, so a reader must see them as fixed."""
    variables = [name for density in densities_in(parser.scope) for name in variables_of(density)]
    for name in sorted(set(map(plain_name, names)).intersection(subscript or variables)):
        if name not in variables:
            message = f"`{name}` is neither random nor a variable of a density"
            raise NotationError(
                "undeclared", span, message, r"declare `X \colon \Omega \to \mathbb{R}`"
            )
        message = f"`{name}` has a density, and stands here beside a random variable"
        help = r"average over one at a time, naming it: `\mathbb{E}_X[X + x]` holds `x` fixed"
        raise NotationError("ambiguous", span, message, help)


def _still_given(values: list[Expr], given: list[Expr]) -> frozenset[str]:
    """The symbols that this expectation is conditional on, or an inner one has averaged out."""

    def surviving(expr: Expr) -> frozenset[str]:
        if isinstance(expr, t.Expectation):
            return free_in(expr.given)
        inner = [surviving(child) for child in children(expr)]
        return frozenset({expr.name} if isinstance(expr, t.Symbol) else ()).union(*inner)

    alive = frozenset().union(*(surviving(lower(value)) for value in values))
    return free_in(given) | (free_in(values) - alive)


def _need_all_named(subscript: list[str], random: set[str], span: Span) -> None:
    named = {name.split("_")[0] for name in subscript}
    for name in sorted(random):
        stem = plain_name(name).split("_")[0]
        if not {stem, in_bold(stem)} & named:
            what = f"an expectation whose subscript leaves out the random `{plain_name(name)}`"
            raise unsupported(span, what, r"put it after a bar: `\mathbb{E}[x \mid y]`")


def _density_for(
    parser: "Parser", free: frozenset[str], subscript: list[str], span: Span
) -> Declaration | None:
    """The density to average over: the one named below the E, or the one whose variables occur."""
    densities, names = densities_in(parser.scope), set(map(plain_name, free))
    named = [d for d in densities if [plain_name(d.name)] == subscript]
    found = [d for d in named or densities if names & set(variables_of(d))] or named
    if len(found) > 1:
        message = "more than one density could be meant here"
        raise NotationError("ambiguous", span, message, r"name it: `\mathbb{E}_p[\cdot]`")
    return found[0] if found else None


def _averaging(
    parser: "Parser", density: Declaration, given: list[Expr], subscript: list[str], span: Span
) -> Callable[[Expr], Expr]:
    variables = variables_of(density)
    fixed = {plain_name(value.name): value for value in given if isinstance(value, t.Symbol)}
    if len(fixed) < len(given) or not fixed.keys() <= set(variables):
        raise unsupported(span, "a condition that is not one of the density's variables")
    chosen = variables if subscript in ([], [plain_name(density.name)]) else subscript
    if stray := [name for name in chosen if name not in variables]:
        message = f"`{stray[0]}` is neither the density of these variables nor one of them"
        raise NotationError("undeclared", span, message, f"use {', '.join(variables)}")

    def expect(body: Expr) -> Expr:
        core = lower(body)
        free = {plain_name(name): name for name in sorted(free_in([core]))}
        names = [name for name in chosen if name in free and name not in fixed]

        def weighted(bound: dict[str, Expr]) -> Expr:
            averaged = substitute(core, {free[name]: bound[name] for name in names})
            return t.Product((averaged, conditional(density, bound | fixed, dict(fixed))))

        return integrated(density, names, free_in([core, *given]), weighted) if names else core

    return expect
