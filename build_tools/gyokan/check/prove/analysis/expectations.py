"""Means and conditional means: linearity, the tower rule, independence and declared laws.

As with integrals, the same rules find the terms that are in doubt.
"""

from dataclasses import dataclass, replace
from itertools import combinations

from gyokan.check.prove.analysis.convergence import DOUBTFUL, is_settled
from gyokan.check.prove.analysis.laws import assume_supports, under_law
from gyokan.check.prove.analysis.linearity import as_letter, cell_of, termwise
from gyokan.check.prove.analysis.moments import has_mean, is_tame
from gyokan.check.prove.analysis.randomness import (
    Apart,
    are_distinct,
    has_stated_independence,
    is_independent,
    is_primary,
    law_of,
    sources,
)
from gyokan.check.prove.context import Context, Env, atoms_in
from gyokan.check.prove.convert import convert, hint
from gyokan.check.prove.definiteness import definiteness
from gyokan.check.prove.factoring import without
from gyokan.check.prove.fractions import canonical
from gyokan.check.prove.functions import delta
from gyokan.check.prove.goals import is_defined
from gyokan.check.prove.poly import (
    ANY,
    NONZERO,
    NULL,
    ONE,
    ZERO,
    Atom,
    Kind,
    Monomial,
    Poly,
    multiply,
    term,
)
from gyokan.check.prove.powers import EXP, exp
from gyokan.check.prove.products import PRODUCT, big_product
from gyokan.check.prove.rebuild import domain, opened, rewrite, substitute
from gyokan.check.prove.signs import is_nonnegative, signs_of
from gyokan.check.prove.sums import SUM
from gyokan.check.prove.symbols import SYMBOL
from gyokan.check.prove.words import entry
from gyokan.notation import tree as t
from gyokan.notation.traversal import free_names

Given = tuple[Poly, ...]
_MOST_COPIES = 5


def _conditional(context: Context, atom: Atom) -> tuple[Poly, Given] | None:
    """The body and the condition of a conditional mean, or of an entry of one."""
    if atom.kind is MEAN:
        return atom.args[0], atom.args[1]
    if (cell := cell_of(atom)) and cell.letter.kind is MEAN:
        return entry(context, cell.letter.args[0], cell.row, cell.column), cell.letter.args[1]
    return None


def _is_fixed(context: Context, atom: Atom, given: Given) -> bool:
    """Whether the condition decides its value."""
    if atom.poly in given or not sources(context, atom):
        return True
    if is_primary(context, atom):
        return False
    inner = atom.args[1] if atom.kind is MEAN else atom.args
    if atom.kind is MEAN and set(inner) <= set(given):
        return True
    return all(_is_fixed(context, part, given) for part in atoms_in(inner))


@dataclass(frozen=True)
class _Averaging:
    """Takes the mean, or with `doubt` finds what is in doubt about it."""

    context: Context
    given: Given
    doubt: bool
    apart: Apart = frozenset()

    def of(self, body: Poly) -> Poly:
        context = self.context
        return termwise(
            context, canonical(context, body), lambda a: bool(sources(context, a)), self._of
        )

    def _of(self, monomial: Monomial) -> Poly:
        context = self.context
        tame = has_mean(context, monomial)
        if not monomial or (tame and self.doubt):
            return ZERO if self.doubt else ONE
        rules = (self._taking_out, self._by_tower) if tame else ()
        for rule in (
            *rules,
            self._by_law,
            self._by_members,
            self._by_independence,
            self._by_factors,
            self._in_turn,
        ):
            if (value := rule(monomial)) is not None:
                return value
        kind = DOUBT if self.doubt else MEAN
        # Whether a mean exists does not depend on what is given.
        given = () if self.doubt else self.given
        return as_letter(context, monomial, lambda b: context.atom(kind, b, given, shape=b.shape))

    def _taking_out(self, monomial: Monomial) -> Poly | None:
        fixed = [factor for factor in monomial if _is_fixed(self.context, factor[0], self.given)]
        return term(fixed) * self.of(term(f for f in monomial if f not in fixed)) if fixed else None

    def _by_tower(self, monomial: Monomial) -> Poly | None:
        """`E[g(Y) E[X|Y]]` is `E[g(Y) X]`; `E[X E[Z|Y]]` is `E[E[X|Y] E[Z|Y]]`."""
        context = self.context
        for atom, exponent in monomial:
            found = _conditional(context, atom)
            if not found or not all(
                _is_fixed(context, a, found[1]) or g in found[1]
                for g in self.given
                for a in g.atoms
            ):
                continue
            rest = without(monomial, atom)
            if not all(_is_fixed(context, other, found[1]) for other in rest.atoms):
                inner = replace(self, given=found[1]).of(term(monomial))
                return self.of(inner)
            if exponent == 1 and not any(_conditional(context, other) for other in rest.atoms):
                return self.of(found[0] * rest)
        return None

    def _by_law(self, monomial: Monomial) -> Poly | None:
        found = sources(self.context, term(monomial))
        if len(found) > 1 or self.given:
            return None
        doubt = under_law(self.context, found[0], term(monomial), True)
        if doubt is None or not is_settled(self.context, doubt):
            return None
        return ZERO if self.doubt else under_law(self.context, found[0], term(monomial), False)

    def _by_members(self, monomial: Monomial) -> Poly | None:
        """Two members of an independent family are the same one, or else are `apart`."""
        context, body = self.context, term(monomial)
        found = [source for source in sources(context, body) if source.kind is SYMBOL]
        for a, b in combinations(found, 2) if not self.given else ():
            if a.args[0] != b.args[0] or are_distinct(context, a, b, self.apart):
                continue
            if law_of(context, a) or has_stated_independence(context, a.args[0]):
                gaps = [i - j for i, j in zip(a.args[1], b.args[1], strict=True)]
                same = multiply([delta(context, gap) for gap in gaps])
                merged = self.of(rewrite(context, body, {b: a.poly}.get))
                apart = replace(self, apart=self.apart | {frozenset((a, b))})
                return same * merged + (1 - same) * apart.of(body)
        return None

    def _by_independence(self, monomial: Monomial) -> Poly | None:
        context = self.context
        for source in sources(context, term(monomial)):
            own = term(f for f in monomial if sources(context, f[0]) == [source])
            rest = term(f for f in monomial if sources(context, f[0]) != [source])
            others = sources(context, (rest, self.given))
            if (
                not others
                or source in others
                or not is_independent(context, source, others, self.apart)
            ):
                continue
            plain = replace(self, given=())
            doubts = [replace(plain, doubt=True).of(part) for part in (own, rest)]
            if all(is_settled(context, doubt) for doubt in doubts):
                return ZERO if self.doubt else plain.of(own) * self.of(rest)
        return None

    def _in_turn(self, monomial: Monomial) -> Poly | None:
        """Average over one independent symbol with a law, holding the others (Fubini, Tonelli)."""
        context, body = self.context, term(monomial)
        found = sources(context, (body, self.given))
        if len(found) < 2 or not (is_tame(context, body) or is_nonnegative(context, body)):
            return None
        for source in sources(context, body):
            others = [other for other in found if other is not source]
            if source in sources(context, self.given) or not law_of(context, source):
                continue
            if (
                is_independent(context, source, others, self.apart)
                and under_law(context, source, body, True) == ZERO
            ):
                inner = under_law(context, source, body, False) or ZERO
                if is_settled(context, replace(self, given=(), doubt=True).of(inner)):
                    return ZERO if self.doubt else self.of(inner)
        return None

    def _by_factors(self, monomial: Monomial) -> Poly | None:
        """A product over a family with a law, or the exponential of a sum over it."""
        context, index, factor = self.context, None, ONE
        for atom, exponent in monomial:
            inner = atom.args[0].atoms if atom.kind is EXP else [atom]
            whole = [a for a in inner if sources(context, a)]
            if len(whole) != 1 or whole[0].kind is not (SUM if atom.kind is EXP else PRODUCT):
                return None
            variables, (body,) = opened(context, whole[0])
            index = index or variables[0]
            if len(variables) > 1 or domain(variables[0]) != domain(index):
                return None
            body = substitute(context, body, {variables[0]: index.poly})
            weight = atom.args[0].by_powers(whole[0]).get(1) if atom.kind is EXP else None
            if weight is None and (atom.kind is EXP or exponent not in range(_MOST_COPIES)):
                return None
            factor *= (
                body ** int(exponent) if weight is None else exp(context, body * weight * exponent)
            )
        found = sources(context, factor)
        if self.given or index is None or len(found) != 1 or not law_of(context, found[0]):
            return None
        if index.poly not in found[0].args[1] or not converges(context, factor):
            return None
        return ZERO if self.doubt else big_product(context, (index,), mean(context, factor))


def mean(context: Context, body: Poly, given: Given = ()) -> Poly:
    random = {canonical(context, part) for part in given if sources(context, part)}
    return _Averaging(context, tuple(sorted(random, key=lambda part: part.key)), False).of(body)


def _doubt_about(context: Context, body: Poly) -> Poly:
    return _Averaging(context, (), True).of(body)


def converges(context: Context, body: Poly) -> bool:
    return is_settled(context, _doubt_about(context, body))


def _signs(context: Context, atom: Atom) -> int:
    signs = ANY if atom.shape else signs_of(context, atom.args[0])
    if signs & NONZERO == NONZERO or not converges(context, atom.args[0]):
        return ANY
    return signs


MEAN: Kind = Kind("mean", mean, _signs)
DOUBT: Kind = Kind(DOUBTFUL, lambda context, body, _: _doubt_about(context, body))


def value(context: Context, expr: t.Expectation, env: Env) -> Poly:
    context.methods.add("probability")
    given = tuple([convert(context, part, env) for part in expr.given])
    body = convert(context, expr.body, env)
    result = mean(context, body, given)
    if body.shape and body in context.hints:
        hint(context, result, lambda: definiteness(context, body) | NULL)
    return result


def doubt(context: Context, expr: t.Expectation, env: Env) -> Poly:
    return _doubt_about(context, convert(context, expr.body, env))


def defined(context: Context, expr: t.Expectation, env: Env) -> bool:
    parts = (expr.body, *expr.given)
    if not all(is_defined(context, part, env) for part in parts):
        with context.supposing():
            assume_supports(context, free_names(expr))
            if not all(is_defined(context, part, env) for part in parts):
                return False
    return is_settled(context, doubt(context, expr, env))
