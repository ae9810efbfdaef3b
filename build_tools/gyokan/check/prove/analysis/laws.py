"""Means under a declared law, as integrals and sums against its density."""

from dataclasses import dataclass

from gyokan.check.prove.analysis.definite import pieces
from gyokan.check.prove.analysis.densities import within
from gyokan.check.prove.analysis.expansions import ends_of, is_summable
from gyokan.check.prove.analysis.gaussian import bowl_of
from gyokan.check.prove.analysis.kernels import kernel_of
from gyokan.check.prove.analysis.linearity import moving_with
from gyokan.check.prove.analysis.randomness import law_of
from gyokan.check.prove.analysis.slopes import real_variable
from gyokan.check.prove.analysis.totals import total
from gyokan.check.prove.assume import assume
from gyokan.check.prove.context import Context, Env, remembered
from gyokan.check.prove.convert import convert, ends_in
from gyokan.check.prove.equality import vanishes
from gyokan.check.prove.goals import is_defined
from gyokan.check.prove.poly import ONE, ZERO, Atom, GiveUp, Poly, add
from gyokan.check.prove.powers import power
from gyokan.check.prove.rebuild import atoms_within, new_variable, rewrite, twin
from gyokan.notation import tree as t
from gyokan.notation.declarations import Law, for_all
from gyokan.notation.scope import symbol_of


@dataclass(frozen=True)
class _Part:
    """The density over a variable's range, or with no variable the mass at one value."""

    value: Poly
    density: Poly
    variable: Atom | None = None


def _parts(context: Context, source: Atom, law: Law) -> list[_Part]:
    ranges, support = context.declarations[source.args[0]].ranges, law.support
    env: Env = {r.variable.name: index for r, index in zip(ranges, source.args[1], strict=True)}
    places: list[tuple[Poly, Atom | None]]
    if support.values:
        places = [
            (v, None) for v in dict.fromkeys(convert(context, v, env) for v in support.values)
        ]
    elif support.integer:
        lower, upper = ends_in(context, support, env)
        if lower is None:
            raise GiveUp
        index = new_variable(context, lower, upper)
        places = [(index.poly, index)]
    else:
        tree = t.Integral(law.variable, law.density, support.lower, support.upper)
        found = pieces(context, tree, env)
        if not all(piece.span.ordered and piece.way > 0 for piece in found):
            raise GiveUp
        fresh = [twin(context, piece.span.variable) for piece in found]
        places = [(variable.poly, variable) for variable in fresh]
    parts = []
    for value, variable in places:
        inner = env | {law.variable.name: value}
        if not is_defined(context, law.density, inner):
            raise GiveUp
        parts.append(_Part(value, convert(context, law.density, inner), variable))
    return parts


def _total(context: Context, parts: list[_Part], source: Atom, body: Poly, doubt: bool) -> Poly:
    def over(part: _Part) -> Poly:
        x, weighted = part.variable, ZERO
        if part.density:  # elsewhere the body may have no value
            weighted = rewrite(context, body, {source: part.value}.get) * part.density
        if x is None:
            return ZERO if doubt else weighted
        return total(context, x, weighted, doubt)

    return add(map(over, parts))


@remembered
def _checked_parts(context: Context, source: Atom) -> list[_Part] | None:
    """A density whose mass is not seen to be 1 may describe no random variable at all."""
    if (law := law_of(context, source)) is None:
        return None
    try:
        parts = _parts(context, source, law)
        return parts if vanishes(context, _total(context, parts, source, ONE, False) - 1) else None
    except GiveUp:
        return None


def under_law(context: Context, source: Atom, body: Poly, doubt: bool) -> Poly | None:
    """The mean of a function of one random symbol, or else what is in doubt about it."""
    if any(
        atom.kind.name == "mean" and source in atoms_within(atom) for atom in atoms_within(body)
    ):
        return None  # there the symbol does not stand for its value
    parts = _checked_parts(context, source)
    return None if parts is None else _total(context, parts, source, body, doubt)


@remembered
def has_all_moments(context: Context, source: Atom) -> bool:
    if context.declarations[source.args[0]].law is None:
        return True
    parts = _checked_parts(context, source)
    return parts is not None and all(_falls_fast(context, part) for part in parts)


def _falls_fast(context: Context, part: _Part) -> bool:
    """Whether it is a sum of bells, or falls faster than any power."""
    if (x := part.variable) is None:
        return True
    if x.shape:
        kernels = [kernel_of(context, x, m) for m in part.density.collect(moving_with(x))]
        bells = [k for k in kernels if not (k.powers or k.logs or k.others)]
        return bells == kernels and all(bowl_of(context, x, -k.exponent) for k in bells)
    weighted = part.density * power(context, x.poly**2 + 1, real_variable(context, ZERO).poly)
    return all(end.target is not None or is_summable(context, weighted, end) for end in ends_of(x))


def assume_supports(context: Context, names: frozenset[str]) -> None:
    """Almost surely, which is all that a mean can see."""
    for declaration in context.declarations.values():
        if declaration.law and declaration.name in names:
            statement = within(declaration.law.support, symbol_of(declaration))
            assume(context, for_all(declaration.ranges, statement), {})
