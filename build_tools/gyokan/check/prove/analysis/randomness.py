"""Which random symbols a normal form depends on, and which of them are independent."""

from collections.abc import Iterator, Sequence

from gyokan.check.prove.context import Context, Env, atoms_in
from gyokan.check.prove.convert import convert, difference, ends_in
from gyokan.check.prove.poly import Atom, Poly
from gyokan.check.prove.signs import is_nonnegative, is_nonzero
from gyokan.check.prove.symbols import OPAQUE, SYMBOL
from gyokan.notation import tree as t
from gyokan.notation.declarations import Law
from gyokan.notation.traversal import free_in, free_names

# Pairs of members of a family whose indices are supposed to differ.
Apart = frozenset[frozenset[Atom]]


def sources(context: Context, args: object) -> list[Atom]:
    """The random symbols in nested arguments.

    An atom in which they cannot be named, such as a product of a family, counts as one itself.
    """
    return list(dict.fromkeys(s for atom in atoms_in(args) for s in _sources(context, atom)))


def is_primary(context: Context, atom: Atom) -> bool:
    """Whether it is random in a way that its arguments do not show, as a symbol is."""
    shown = frozenset().union(*[inner.names for inner in atoms_in(atom.args)])
    return atom.kind in (SYMBOL, OPAQUE) or context.is_random(atom.names - shown)


def _sources(context: Context, atom: Atom) -> list[Atom]:
    key = (_sources, atom)
    if key not in context.permanent:
        if atom.names.isdisjoint(context.random):
            found = []
        elif is_primary(context, atom):
            found = [atom]
        else:
            found = sources(context, atom.args[1] if atom.kind.name == "mean" else atom.args)
            found = found if all(s.variables <= atom.variables for s in found) else [atom]
        context.permanent[key] = found
    result: list[Atom] = context.permanent[key]
    return result


def law_of(context: Context, source: Atom) -> Law | None:
    """One that depends on another random symbol is a conditional law, and is not used."""
    law = context.declarations[source.args[0]].law if source.kind is SYMBOL else None
    if law is None:
        return None
    support = (law.support.lower, law.support.upper, *law.support.values)
    return law if free_in([law.density, *support]).isdisjoint(context.random) else None


def _stated(
    context: Context,
) -> Iterator[tuple[list[t.ForAll], list[t.Expr], t.Independent]]:
    """Each known independence, with the ranges around it, and the cases that it leaves out."""
    pending: list[tuple[list[t.ForAll], list[t.Expr], t.Expr]]
    pending = [([], [], statement) for statement, env in context.known.statements if not env]
    for ranges, unless, statement in pending:
        match statement:
            case t.ForAll():
                pending.append(([*ranges, statement], unless, statement.body))
            case t.And(statements):
                pending += [(ranges, unless, inner) for inner in statements]
            case t.Or((*others, last)):
                pending.append((ranges, [*unless, *others], last))
            case t.Independent():
                yield ranges, unless, statement


def has_stated_independence(context: Context, name: str) -> bool:
    """Whether some members of the family are said to be independent of others."""
    return any([s.name for s in found.symbols].count(name) > 1 for _, _, found in _stated(context))


def _matches(
    context: Context, symbols: Sequence[t.Symbol], atoms: Sequence[Atom], env: Env
) -> Iterator[Env]:
    """Ways to give each atom a symbol of its own, with the values that this gives to indices."""
    if not atoms:
        yield env
        return
    name, indices, _ = atoms[0].args
    for place, symbol in enumerate(symbols):
        if symbol.name != name or len(symbol.indices) != len(indices):
            continue
        inner = dict(env)
        for written, index in zip(symbol.indices, indices, strict=True):
            if isinstance(written, t.Symbol) and written.name not in context.declarations:
                if inner.setdefault(written.name, index) != index:
                    break
            elif (
                not free_names(written) <= context.declarations.keys()
                or convert(context, written, {}) != index
            ):
                break
        else:
            yield from _matches(
                context, [*symbols[:place], *symbols[place + 1 :]], atoms[1:], inner
            )


def _differ(context: Context, gap: Poly, apart: Apart) -> bool:
    pairs = [[member.args[1] for member in pair] for pair in apart]
    gaps = [a[0] - b[0] for a, b in pairs if len(a) == 1]
    return is_nonzero(context, gap) or gap in gaps or -gap in gaps


def are_distinct(context: Context, a: Atom, b: Atom, apart: Apart) -> bool:
    """Of two members of one family."""
    gaps = [i - j for i, j in zip(a.args[1], b.args[1], strict=True)]
    return frozenset((a, b)) in apart or any(_differ(context, gap, apart) for gap in gaps)


def is_independent(context: Context, one: Atom, others: Sequence[Atom], apart: Apart) -> bool:
    """Whether a random symbol is independent of the others together."""
    atoms = [one, *others]
    if any(atom.kind is not SYMBOL for atom in atoms):
        return False
    name = one.args[0]
    if law_of(context, one) and all(atom.args[0] == name for atom in others):
        return all(are_distinct(context, one, other, apart) for other in others)
    for ranges, unless, statement in _stated(context):
        for env in _matches(context, statement.symbols, atoms, {}):
            if all(_is_within(context, limits, env) for limits in ranges) and all(
                isinstance(case, t.Relation)
                and case.operator == "="
                and _differ(context, difference(context, case, env), apart)
                for case in unless
            ):
                return True
    return False


def _is_within(context: Context, limits: t.ForAll, env: Env) -> bool:
    if (index := env.get(limits.variable.name)) is None:
        return False
    lower, upper = ends_in(context, limits, env)
    gaps = ([] if lower is None else [index - lower]) + ([] if upper is None else [upper - index])
    return all(is_nonnegative(context, gap) for gap in gaps)
