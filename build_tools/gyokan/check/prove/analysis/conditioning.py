"""Equations about random symbols that the normal form of a mean does not meet by itself."""

from gyokan.check.prove.analysis.expectations import MEAN, mean
from gyokan.check.prove.analysis.moments import is_tame
from gyokan.check.prove.analysis.randomness import sources
from gyokan.check.prove.context import Context
from gyokan.check.prove.convert import difference
from gyokan.check.prove.equations import solutions
from gyokan.check.prove.factoring import divide_with_rest
from gyokan.check.prove.poly import ONE, ZERO, Atom, Poly, multiply, ratio
from gyokan.check.prove.rebuild import atoms_within, rewrite
from gyokan.check.prove.requirements import is_total
from gyokan.check.prove.trees import equations_of


def by_known_conditionals(context: Context, poly: Poly) -> Poly:
    """Take a mean in two stages, where an equation says what the first gives."""
    stated = [a for e in context.known.equations for a in atoms_within(e.poly) if a.kind is MEAN]
    conditions = list(dict.fromkeys(a.args[1] for a in stated if a.args[1] and not a.variables))

    def rule(atom: Atom) -> Poly | None:
        if atom.kind is MEAN and not atom.args[1] and is_tame(context, atom.args[0]):
            for given in conditions:
                inner = mean(context, atom.args[0], given)
                known = solutions(context, False).apply(inner)
                if known != inner and not any(
                    a.kind is MEAN and a.args[1] for a in atoms_within(known)
                ):
                    return mean(context, known)
        return None

    return rewrite(context, poly, rule) if conditions else poly


def by_means_of_equations(context: Context, poly: Poly) -> Poly:
    """What is zero for every outcome has mean zero, also when multiplied by a random symbol."""
    means = [atom for atom in atoms_within(poly) if atom.kind is MEAN]
    symbols = [s for atom in means for s in sources(context, atom.args[0]) if not s.shape]
    weights = [ONE, *[s.poly for s in dict.fromkeys(symbols) if s.variables <= poly.variables]]
    for equation in list(context.known.equations) if means else ():
        if equation.variables or not sources(context, equation.poly):
            continue
        for body in (equation.poly * weight for weight in weights):
            zero = mean(context, body) if is_tame(context, body) else ZERO
            lead = max(zero.atoms, key=lambda atom: atom.rank, default=None)
            if lead and lead in poly.atoms and (c := zero.by_powers(lead).get(1, ZERO).number):
                poly = rewrite(context, poly, {lead: lead.poly - zero * ratio(1, c)}.get)
    return poly


def by_few_values(context: Context, poly: Poly) -> Poly:
    """A random symbol that takes one of a few values is a root of one polynomial."""
    divisors = []
    for choice, env in context.known.disjunctions:
        if (equal := equations_of(choice)) and is_total(choice):
            gaps = [difference(context, relation, env) for relation in equal]
            if all(gap.shape is None and sources(context, gap) for gap in gaps):
                divisors.append(multiply(gaps))

    def rule(atom: Atom) -> Poly | None:
        if atom.kind is not MEAN:
            return None
        body = atom.args[0]
        for divisor in divisors:
            body = divide_with_rest(body, divisor)[1]
        return None if body == atom.args[0] else mean(context, body, atom.args[1])

    return rewrite(context, poly, rule) if divisors else poly
