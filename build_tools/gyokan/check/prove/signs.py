"""Quick answers about signs, from the kinds of the atoms, the known facts and linear reasoning.

Rules ask here whether they apply. What must be shown goes to `inequalities`, which tries harder.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from math import lcm, prod

from gyokan.check.prove.constants import constant_signs
from gyokan.check.prove.context import Context, Universal
from gyokan.check.prove.factoring import primitive
from gyokan.check.prove.fractions import RECIPROCAL, factor
from gyokan.check.prove.instances import candidates, may_match
from gyokan.check.prove.linear import implied_signs
from gyokan.check.prove.poly import (
    ANY,
    NEGATIVE,
    NONNEGATIVE,
    NONPOSITIVE,
    NONZERO,
    NULL,
    POSITIVE,
    Atom,
    Fact,
    Monomial,
    Poly,
    Rational,
    term,
)
from gyokan.check.prove.rebuild import VARIABLE, atoms_within, domain, substitute

_MOST_FACTS = 40
_MOST_REMAINDERS = 64


def number_signs(value: Rational) -> int:
    return POSITIVE if value > 0 else NEGATIVE if value else NULL


def flipped(signs: int) -> int:
    return signs & NULL | (signs & NEGATIVE) << 2 | (signs & POSITIVE) >> 2


def product_signs(a: int, b: int) -> int:
    return (b if a & POSITIVE else 0) | (flipped(b) if a & NEGATIVE else 0) | a & NULL


def sum_signs(a: int, b: int) -> int:
    if NULL in (a, b):
        return b if a == NULL else a
    either = (a | b) & NONZERO
    return ANY if either == NONZERO else either | a & b & NULL


def power_signs(signs: int, exponent: Rational) -> int:
    if exponent < 0:
        signs &= NONZERO
    if exponent % 2 != 1:
        signs = signs & NULL | (POSITIVE if signs & NONZERO else 0)
    return signs


def _lacks(context: Context, poly: Poly, signs: int) -> bool:
    """An earlier answer spares the search for a sharper one."""
    return not context.known.signs.get(poly, ANY) & signs or not signs_of(context, poly) & signs


def is_positive(context: Context, poly: Poly) -> bool:
    return _lacks(context, poly, NONPOSITIVE)


def is_nonnegative(context: Context, poly: Poly) -> bool:
    return _lacks(context, poly, NEGATIVE)


def is_nonzero(context: Context, poly: Poly) -> bool:
    return _lacks(context, poly, NULL)


def vanishing_factors(context: Context, poly: Poly) -> list[Poly]:
    """Those that may be zero. The scalar is zero just when one of them is."""
    factors = factor(context, poly)[1]
    return [base for base, exponent in factors if exponent > 0 and not is_nonzero(context, base)]


def is_integer(context: Context, poly: Poly) -> bool:
    def whole(atom: Atom) -> bool:
        own = atom.kind.integer and atom.kind.integer(context, atom)
        return own or _is_stated_integer(context, atom.poly)

    if _is_stated_integer(context, poly - int(poly.offset)):
        return True
    if not all(e > 0 and e.denominator == 1 and whole(a) for m in poly.terms for a, e in m):
        return False
    # Whether `n (n + 1) / 2` is whole depends only on the remainder of `n`.
    period, atoms = lcm(*[c.denominator for c in poly.terms.values()]), poly.atoms
    if period == 1 or period ** len(atoms) > _MOST_REMAINDERS:
        return period == 1
    for values in product(range(period), repeat=len(atoms)):
        at = dict(zip(atoms, values, strict=True))
        terms = [c * prod([at[a] ** int(e) for a, e in m]) for m, c in poly.terms.items()]
        if sum(terms) % 1:
            return False
    return True


def _is_stated_integer(context: Context, poly: Poly) -> bool:
    atom = poly.atom
    for stated in context.known.integers:
        if not stated.variables:
            if stated.poly == poly:
                return True
        elif atom and (pattern := stated.poly.atom) and may_match(pattern, stated, atom):
            if poly in instances(context, stated, atoms_within(atom), atom.variables):
                return True
    return False


def signs_of(context: Context, poly: Poly) -> int:
    """The signs that a scalar may have. None at all means that the facts contradict each other."""
    if (value := poly.number) is not None:
        return number_signs(value)
    key, memory, best = (signs_of, poly), context.memory, context.known.signs
    if key not in memory:
        signs = memory[key] = best.get(poly, ANY)  # the answer if the question leads to itself
        context.budget.spend(len(poly.terms))
        for refine in (_of_constant, _termwise, _by_linear_facts, _by_factors):
            if signs not in (0, NEGATIVE, NULL, POSITIVE):
                signs = memory[key] = best[poly] = signs & refine(context, poly)
    result: int = memory[key]
    return result


def _of_constant(context: Context, poly: Poly) -> int:
    return ANY if poly.names or poly.variables else constant_signs(poly)


def _termwise(context: Context, poly: Poly) -> int:
    if atom := poly.atom:
        if atom.kind is RECIPROCAL:
            return signs_of(context, atom.args[0]) & NONZERO
        key, memory = (_termwise, atom), context.memory
        if key not in memory:
            memory[key] = ANY
            memory[key] = atom.kind.signs(context, atom) if atom.kind.signs else ANY
        own: int = memory[key]
        return own
    total = NULL
    for monomial, c in poly.terms.items():
        signs = number_signs(c)
        for atom, exponent in monomial:
            signs = product_signs(signs, power_signs(signs_of(context, atom.poly), exponent))
        total = sum_signs(total, signs)
        if total == ANY:
            break
    return total


def _by_factors(context: Context, poly: Poly) -> int:
    if len(poly.terms) == 1:
        return ANY
    scale, factors = factor(context, poly)
    signs = number_signs(scale)
    for base, exponent in factors:
        signs = product_signs(signs, power_signs(signs_of(context, base), exponent))
    return signs


def _by_linear_facts(context: Context, poly: Poly) -> int:
    facts = _linked_facts(context, poly)
    context.budget.spend(len(facts) // 2)
    nonzero = [fact for fact, given in facts if given == NONZERO]
    signs = NONZERO if nonzero and primitive(poly)[1] in nonzero else ANY
    bounds = tuple([fact for fact in facts if fact[1] != NONZERO])
    if not bounds:
        return signs
    # The same question comes back each time that something else has been learnt.
    key = (implied_signs, poly, bounds, is_integer(context, poly))
    if key not in context.permanent:
        context.permanent[key] = implied_signs(*key[1:])
    implied: int = context.permanent[key]
    return signs & implied


def scope_of(context: Context, *polys: Poly) -> frozenset[Atom]:
    """The variables that a question about the polys may take to have a value."""
    return frozenset().union(
        *[p.variables for p in polys], *[v.variables for v in context.known.held]
    )


def _linked_facts(context: Context, poly: Poly) -> list[Fact]:
    """The facts that a chain of shared monomials ties to the poly."""
    scope = scope_of(context, poly)
    pending = [monomial for monomial in poly.terms if monomial]
    found: dict[Fact, None] = {}
    for monomial in pending:
        for fact in _facts_with(context, monomial, scope):
            if fact not in found and len(found) < _MOST_FACTS:
                found[fact] = None
                pending += [m for m in fact[0].terms if m and m not in pending]
    for monomial in pending:
        alone = term(monomial)
        if alone != poly and (signs := _termwise(context, alone)) not in (ANY, NONZERO):
            found[alone, signs] = None
    return list(found)


def _facts_with(context: Context, monomial: Monomial, scope: frozenset[Atom]) -> Iterator[Fact]:
    pool = list(context.known.facts)
    for atom, _ in monomial:
        pool += facts_about(context, atom)
    for fact in pool:
        if monomial in fact[0].terms and fact[0].variables <= scope:
            yield fact
    for hinted, signs in list(context.hints.items()):
        if monomial in hinted.terms and hinted.variables <= scope and (found := signs()) != ANY:
            yield hinted, found


def facts_about(context: Context, atom: Atom) -> list[Fact]:
    """What its kind says of an atom, and the instances of ranged facts that mention it."""
    key, memory = (facts_about, atom), context.memory
    if key not in memory:
        memory[key] = []  # the answer if the question leads to itself
        context.budget.spend()
        memory[key] = _facts_about(context, atom)
    found: list[Fact] = memory[key]
    return found


def _facts_about(context: Context, atom: Atom) -> list[Fact]:
    found = list(atom.kind.facts(context, atom)) if atom.kind.facts else []
    for universal in context.known.universals:
        if any(may_match(pattern, universal, atom) for pattern in universal.poly.atoms):
            found += _instances_with(context, universal, atom)
    return found


def _instances_with(context: Context, universal: Universal, atom: Atom) -> list[Fact]:
    settled, signs = context.known.settled, universal.signs
    if not settled.get((universal, atom)):
        settled[universal, atom] = [
            (primitive(instance)[1] if signs == NONZERO else instance, signs)
            for instance in instances(context, universal, atoms_within(atom), atom.variables)
            if atom in instance.atoms  # one that has lost its variable would outlive an empty range
        ]
    found: list[Fact] = settled[universal, atom]
    return found


def instances(
    context: Context, universal: Universal, atoms: Sequence[Atom], scope: frozenset[Atom]
) -> Iterator[Poly]:
    """The statement's poly at those indices in range that the atoms suggest."""
    for values in candidates(context, universal, atoms, scope):
        if in_range(context, values):
            yield substitute(context, universal.poly, values)


def in_range(context: Context, values: Mapping[Atom, Poly]) -> bool:
    """Whether each value is one that its variable takes."""
    for variable, value in values.items():
        lower, upper, integer, shape = domain(variable)
        other = value.atom
        is_twin = other and other.kind is VARIABLE and domain(other) == domain(variable)
        if is_twin and len(variable.variables) == 1:
            continue
        if value.shape != shape or (integer and not is_integer(context, value)):
            return False
        inside = is_nonnegative if integer else is_positive
        if lower is not None and not inside(context, value - substitute(context, lower, values)):
            return False
        if upper is not None and not inside(context, substitute(context, upper, values) - value):
            return False
    return True


def learn(context: Context, poly: Poly, signs: int, variables: Iterable[Atom] = ()) -> None:
    """Record the signs of a scalar, for all values of `variables`, and what follows for factors."""
    ranged = tuple(variables)
    found = [] if signs == NONZERO else [(poly, signs)]
    if poly.number is None and not poly.atom and signs != NULL:
        scale, factors = factor(context, poly)
        known = [power_signs(signs_of(context, base), exponent) for base, exponent in factors]
        for place, (base, exponent) in enumerate(factors):
            others = number_signs(scale)
            for other in known[:place] + known[place + 1 :]:
                others = product_signs(others, other if signs & NULL else other & NONZERO)
            if exponent % 2 == 1 and others in (POSITIVE, NEGATIVE):
                found.append((base, product_signs(signs, others)))
            elif not signs & NULL:
                found.append((base, NONZERO))
    elif signs == NONZERO:
        found.append((poly, signs))
    for fact, given in found:
        if given in (POSITIVE, NEGATIVE) and is_integer(context, fact):
            fact, given = (fact if given == POSITIVE else -fact) - 1, NONNEGATIVE
        if ranged:
            if (universal := Universal(ranged, fact, given)) not in context.known.universals:
                context.known.universals.append(universal)
        elif fact.variables == poly.variables and (fact, given) not in context.known.facts:
            context.known.facts.append((fact, given))
    context.forget()
