"""Arbitrary densities: a marginal is a positive atom, and the sum rule removes a variable."""

from collections.abc import Iterator

from gyokan.check.prove.context import Context, Env
from gyokan.check.prove.convert import convert, ends_in
from gyokan.check.prove.fractions import canonical
from gyokan.check.prove.goals import holds, is_defined
from gyokan.check.prove.poly import NONNEGATIVE, ONE, POSITIVE, Atom, Fact, Kind, Poly, add
from gyokan.check.prove.rebuild import Ends, extent, is_discrete, rewrite
from gyokan.notation import tree as t
from gyokan.notation.declarations import Support
from gyokan.notation.traversal import plain_name

Values = tuple[Poly | None, ...]  # None for a variable that is summed out
_MOST_VALUES = 6


def marginal(context: Context, name: str, values: Values) -> Poly:
    if all(value is None for value in values):
        return ONE
    tidy = tuple([value and canonical(context, value) for value in values])
    return context.atom(MARGINAL, name, tidy, names=[name]).poly


def _supports(context: Context, atom: Atom) -> tuple[Support, ...]:
    return context.declarations[atom.args[0]].supports


def with_value(context: Context, atom: Atom, place: int, value: Poly | None) -> Poly:
    name, values = atom.args
    return marginal(context, name, (*values[:place], value, *values[place + 1 :]))


def place_of(context: Context, variable: Atom, atom: Atom) -> tuple[int, Ends] | None:
    """The one argument that mentions the variable, if it is as discrete, and its support."""
    values = atom.args[1] if atom.kind is MARGINAL else ()
    places = [i for i, value in enumerate(values) if value and variable in value.variables]
    if len(places) != 1:
        return None
    support = _supports(context, atom)[places[0]]
    if support.values or support.integer != is_discrete(variable):
        return None
    return places[0], ends_in(context, support, {})


def summed_out(context: Context, variable: Atom, atom: Atom) -> Poly | None:
    """The sum or the integral over its support, of which a sum may leave out a few values."""
    found = place_of(context, variable, atom)
    if not found or atom.args[1][found[0]] != variable.poly:
        return None
    place, missing = found[0], []
    for own, end, way in zip(extent(variable), found[1], (1, -1), strict=True):
        if own != end:
            count = None if own is None or end is None else ((own - end) * way).whole
            if end is None or not count or not (is_discrete(variable) and 0 < count < _MOST_VALUES):
                return None
            missing += [with_value(context, atom, place, end + n * way) for n in range(count)]
    return with_value(context, atom, place, None) - add(missing)


def finite_places(context: Context, atom: Atom) -> Iterator[tuple[int, Poly, Poly]]:
    """The variables that have a finite range of integers, with its ends."""
    for place, support in enumerate(_supports(context, atom) if atom.kind is MARGINAL else ()):
        lower, upper = ends_in(context, support, {})
        if support.integer and not support.values and lower is not None and upper is not None:
            yield place, lower, upper


def _mass_facts(context: Context, atom: Atom) -> list[Fact]:
    """One outcome is no likelier than all of them together."""
    pairs = enumerate(zip(atom.args[1], _supports(context, atom), strict=True))
    return [
        (with_value(context, atom, place, None) - atom.poly, NONNEGATIVE)
        for place, (value, support) in pairs
        if value is not None and (support.integer or support.values)
    ]


MARGINAL = Kind("marginal", marginal, lambda c, a: POSITIVE, _mass_facts, summed=summed_out)


def value(context: Context, expr: t.Marginal, env: Env) -> Poly:
    context.methods.add("probability")
    values = [None if v is None else convert(context, v, env) for v in expr.values]
    return marginal(context, expr.name, tuple(values))


def within(support: Support, x: t.Expr) -> t.Expr:
    """A continuous support may be open, so its ends are left out."""
    if support.values:
        return t.Or(tuple([t.Relation("=", x, option) for option in support.values]))
    operator: t.Comparison = "<=" if support.integer else "<"
    parts: list[t.Expr] = [t.Is("integer", x)] if support.integer else []
    if support.lower != t.MINUS_INFINITY:
        parts.append(t.Relation(operator, support.lower, x))
    if support.upper != t.INFINITY:
        parts.append(t.Relation(operator, x, support.upper))
    return t.And(tuple(parts))


def defined(context: Context, expr: t.Marginal, env: Env) -> bool:
    density = context.declarations[expr.name]
    for x, own, support in zip(expr.values, density.parameters, density.supports, strict=True):
        # The support was read off the conditions on the variable itself.
        itself = isinstance(x, t.Symbol) and x.name not in env and x.name == plain_name(own.name)
        if x is not None and not itself:
            if not (is_defined(context, x, env) and holds(context, within(support, x), env)):
                return False
    return True


def _outcomes(context: Context, support: Support) -> list[Poly]:
    """All of them, if they are few and different."""
    if support.values:
        values = [convert(context, option, {}) for option in support.values]
        return list(dict.fromkeys(values)) if all(v.number is not None for v in values) else []
    lower, upper = ends_in(context, support, {})
    if support.integer and lower is not None and upper is not None:
        if (upper - lower).whole in range(_MOST_VALUES):
            return [lower + n for n in range(int((upper - lower).offset) + 1)]
    return []


def by_outcomes(context: Context, poly: Poly) -> Poly:
    """The sum rule where a variable has few values: the last is what the others leave."""

    def rule(atom: Atom) -> Poly | None:
        for place, support in enumerate(_supports(context, atom) if atom.kind is MARGINAL else ()):
            outcomes = _outcomes(context, support)
            if outcomes and atom.args[1][place] == outcomes[-1]:
                others = add(with_value(context, atom, place, v) for v in outcomes[:-1])
                return rewrite(context, with_value(context, atom, place, None) - others, rule)
        return None

    return rewrite(context, poly, rule)
