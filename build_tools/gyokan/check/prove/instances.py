"""Finding the values of a ranged statement's indices at which it speaks of given atoms."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from gyokan.check.prove.context import Context, Universal
from gyokan.check.prove.factoring import linear_in
from gyokan.check.prove.poly import ZERO, Atom, Poly, constant
from gyokan.check.prove.rebuild import VARIABLE, atoms_within, is_discrete

_MOST_INSTANCES = 16


def indexed(atom: Atom) -> tuple[object, tuple[Poly, ...]] | None:
    """A family's name and the member's indices; a unit vector counts as one of a family."""
    if atom.kind.name in ("symbol", "function"):
        return atom.args[0], atom.args[1]
    if atom.kind.name == "marginal":
        return atom.args[0], tuple([value or ZERO for value in atom.args[1]])
    return (atom.shape, (atom.args[0],)) if atom.kind.name == "slot" else None


def _patterns(context: Context, universal: Universal) -> list[tuple[object, int, Atom, Poly]]:
    """Family, position, variable and offset, for each index of the form `variable + offset`."""
    key = (_patterns, universal)
    if key not in context.permanent:
        found = []
        for family, indices in filter(None, map(indexed, atoms_within(universal.poly))):
            for (position, index), variable in product(enumerate(indices), universal.variables):
                line = linear_in(index, variable)
                if line and line[0].number == 1 and not line[1].variables:
                    found.append((family, position, variable, line[1]))
        context.permanent[key] = found
    result: list[tuple[object, int, Atom, Poly]] = context.permanent[key]
    return result


def may_match(pattern: Atom, universal: Universal, atom: Atom) -> bool:
    """A quick test that an atom could be an instance of one in a ranged statement."""
    if pattern.kind is not atom.kind:
        return False
    return pattern.names.difference(*[v.names for v in universal.variables]) <= atom.names


def candidates(
    context: Context, universal: Universal, atoms: Sequence[Atom], scope: frozenset[Atom]
) -> Iterator[dict[Atom, Poly]]:
    """Values that mention no variable outside `scope`. Whether they are in range is not checked."""
    options: dict[Atom, dict[Poly, None]] = {variable: {} for variable in universal.variables}
    patterns = _patterns(context, universal)
    for family, indices in filter(None, map(indexed, atoms)):
        for wanted, position, variable, offset in patterns:
            if wanted == family and indices[position].variables <= scope:
                options[variable][indices[position] - offset] = None
    for variable, values in options.items():
        if all(variable is not pattern[2] for pattern in patterns):
            values.update(dict.fromkeys(_guesses(context, variable, atoms, scope)))
    for chosen in islice(product(*options.values()), _MOST_INSTANCES):
        yield dict(zip(options, chosen, strict=True))


def _guesses(
    context: Context, variable: Atom, atoms: Sequence[Atom], scope: frozenset[Atom]
) -> Iterator[Poly]:
    """For an index that picks no member, as in `h(p^k)`."""
    yield from (atom.poly for atom in atoms if atom.kind is VARIABLE and atom in scope)
    if is_discrete(variable) and any(atom.kind.name == "function" for atom in atoms):
        for atom in atoms:
            counts = (
                atom.kind.name == "symbol"
                and atom.kind.integer
                and atom.kind.integer(context, atom)
            )
            if counts and atom.variables <= scope:
                yield from (atom.poly, atom.poly - 1)
        yield from (constant(n) for n in range(3))
