"""Variables, binders and substitution. A changed atom is built again, so its rules fire again.

A variable carries its own limits, and any poly that mentions it is about values within them: an
integer's ends are included, a real's are not. To bind one, make it with `new_variable`, build the
body, and call `binder`; to look inside a binder, call `opened`.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import permutations
from typing import Any

from gyokan.check.prove.context import Context, atoms_in
from gyokan.check.prove.fractions import whole_power
from gyokan.check.prove.poly import (
    NONNEGATIVE,
    POSITIVE,
    Atom,
    Fact,
    GiveUp,
    Kind,
    Poly,
    Rational,
    Shape,
    add,
    multiply,
)

Rule = Callable[[Atom], Poly | None]
End = Poly | None  # None for an endless side
Ends = tuple[End, End]
_MOST_PERMUTED = 5
_NESTED = (tuple, Poly, Atom)  # the arguments that may hold atoms


def _limits_hold(context: Context, atom: Atom) -> Iterator[Fact]:
    lower, upper = extent(atom)
    signs = NONNEGATIVE if is_discrete(atom) else POSITIVE
    if lower is not None:
        yield atom.poly - lower, signs
    if upper is not None:
        yield upper - atom.poly, signs


def _stranded(context: Context, *args: Any) -> Poly:
    raise GiveUp  # a free variable's limits cannot change


VARIABLE = Kind("variable", _stranded, facts=_limits_hold, integer=lambda _, x: is_discrete(x))


def new_variable(
    context: Context,
    lower: End,
    upper: End,
    integer: bool = True,
    shape: Shape | None = None,
    label: Hashable = None,
) -> Atom:
    """With no `label` it differs from every other variable."""
    label = next(context.serials) if label is None else label
    return context.atom(VARIABLE, label, lower, upper, integer, shape, shape=shape)


def twin(context: Context, variable: Atom) -> Atom:
    """A new variable that takes the same values."""
    return new_variable(context, *domain(variable))


def domain(variable: Atom) -> tuple[Any, ...]:
    """Its limits, whether it is an integer, and its shape."""
    return variable.args[1:]


def extent(variable: Atom) -> Ends:
    return variable.args[1], variable.args[2]


def limits(variable: Atom) -> tuple[Poly, Poly]:
    """Its extent, where it has both ends."""
    return variable.args[1], variable.args[2]


def is_discrete(variable: Atom) -> bool:
    return bool(variable.args[3])


def atoms_within(args: Any) -> list[Atom]:
    """Every atom at any depth, outer ones first; those under a binder mention its variables."""
    found = dict.fromkeys(atoms_in(args))
    pending = list(found)
    for atom in pending:
        for inner in atom.inner:
            if inner not in found:
                found[inner] = None
                pending.append(inner)
    return pending


class _Rewriter:
    """One pass, which gives `values` to variables or, if there is one, applies `rule` to atoms.

    With `again` it also builds the unchanged atoms anew, and `finish` respells each poly.
    """

    def __init__(
        self,
        context: Context,
        values: Mapping[Atom, Poly],
        rule: Rule | None,
        again: bool = False,
        finish: Callable[[Poly], Poly] | None = None,
    ) -> None:
        self.context, self.values, self.rule = context, values, rule
        self.again, self.finish = again, finish
        self.done: dict[Atom, Poly] = dict(values)

    def poly(self, poly: Poly) -> Poly:
        if poly.number is not None or (not self.rule and poly.variables.isdisjoint(self.values)):
            return poly
        poly = self._atomwise(poly)
        return self.finish(poly) if self.finish and poly.number is None else poly

    def _atomwise(self, poly: Poly) -> Poly:
        changed = {a: new for a in poly.atoms if (new := self.atom(a)) != a.poly}
        if not changed:
            return poly
        self.context.budget.spend(len(poly.terms))
        if (alone := poly.atom) is not None:
            return changed[alone]
        return add(
            multiply([self._power(changed[atom], exponent) for atom, exponent in monomial]) * rest
            for monomial, rest in poly.collect(changed.__contains__).items()
        )

    def _power(self, base: Poly, exponent: Rational) -> Poly:
        if exponent.denominator == 1:
            return whole_power(self.context, base, int(exponent))
        # Roots need signs, and signs need substitution.
        from gyokan.check.prove.powers import root_power

        return root_power(self.context, base, exponent)

    def atom(self, atom: Atom) -> Poly:
        if atom not in self.done:
            self.done[atom] = self._changed(atom)
        return self.done[atom]

    def _changed(self, atom: Atom) -> Poly:
        if self.rule is None:
            if atom.variables.isdisjoint(self.values):
                return atom.poly
        elif atom.kind is VARIABLE:
            return atom.poly
        elif (value := self.rule(atom)) is not None:
            return value
        if atom.bound:
            return self._binder(atom)
        if atom.kind.guarded:
            apart = _Rewriter(self.context, self.values, self.rule, self.again, self.finish)
            *test, value = atom.args
            return atom.kind.build(self.context, *self.args(tuple(test)), lambda: apart.poly(value))
        args = self.args(atom.args)
        if args == atom.args and not self.again:
            return atom.poly
        return atom.kind.build(self.context, *args)

    def _binder(self, atom: Atom) -> Poly:
        fresh = [new_variable(self.context, *self.args(domain(v))) for v in atom.bound]
        renaming = {old: new.poly for old, new in zip(atom.bound, fresh, strict=True)}
        args = _Rewriter(self.context, {**self.values, **renaming}, None).args(atom.args)
        if self.rule is not None:
            before, args = args, self.args(args)
            same = all(domain(a) == domain(b) for a, b in zip(atom.bound, fresh, strict=True))
            if same and args == before and not self.again:
                return atom.poly
        return atom.kind.build(self.context, tuple(fresh), *args)

    def args(self, args: Any) -> Any:
        """A matrix letter that changes comes back as a poly."""
        if type(args) is tuple:
            return tuple([self.args(item) if type(item) in _NESTED else item for item in args])
        if type(args) is Atom:
            return args if (new := self.atom(args)) == args.poly else new
        return self.poly(args)


def substitute(context: Context, poly: Poly, values: Mapping[Atom, Poly]) -> Poly:
    """Give values to variables, all at once. Each value lies within its variable's limits."""
    return _Rewriter(context, values, None).poly(poly)


def at_values(context: Context, poly: Poly, variable: Atom, values: Iterable[Poly]) -> list[Poly]:
    return [substitute(context, poly, {variable: value}) for value in values]


def written_terms(context: Context, body: Poly, index: Atom, count: int) -> list[Poly]:
    """At the first values of the index."""
    return at_values(context, body, index, (limits(index)[0] + n for n in range(count)))


def rewrite(context: Context, poly: Poly, rule: Rule) -> Poly:
    """One pass, outermost first and under binders too. The rule gives an equal value, or None."""
    return _Rewriter(context, {}, rule).poly(poly)


def rewrite_polys(context: Context, poly: Poly, change: Callable[[Poly], Poly]) -> Poly:
    """Give another spelling to the poly and to each one inside it, innermost first."""
    return _Rewriter(context, {}, lambda _: None, finish=change).poly(poly)


def refreshed(context: Context, poly: Poly) -> Poly:
    """Build every atom again in the light of what is known now."""
    return _Rewriter(context, {}, lambda _: None, again=True).poly(poly)


def opened(context: Context, atom: Atom) -> tuple[tuple[Atom, ...], tuple[Any, ...]]:
    """New variables for those that the atom binds, and its arguments in terms of them."""
    fresh = tuple([twin(context, variable) for variable in atom.bound])
    renaming = {old: new.poly for old, new in zip(atom.bound, fresh, strict=True)}
    return fresh, _Rewriter(context, renaming, None).args(atom.args)


def spellings(
    context: Context, variables: Sequence[Atom], body: Poly
) -> Iterator[tuple[tuple[Atom, ...], Poly]]:
    """The body over standard variables, once for each way to order those with the same limits.

    No variable's limits may mention another of them.
    """
    height = max([atom.height for atom in (*body.atoms, *variables)])
    ordered = sorted(variables, key=limits_key)
    labelled: list[tuple[Any, ...]] = [
        (*domain(variable), (height, place)) for place, variable in enumerate(ordered)
    ]
    standard = tuple([new_variable(context, *args) for args in labelled])
    for variable in standard:
        variable.height = height + 1  # so no binder made around it while it is free can take it
    for order in permutations(ordered) if len(ordered) <= _MOST_PERMUTED else [tuple(ordered)]:
        pairs = list(zip(order, standard, strict=True))
        if all(domain(old) == domain(new) for old, new in pairs):
            yield standard, substitute(context, body, {old: new.poly for old, new in pairs})


def limits_key(variable: Atom) -> list[Any]:
    return [[] if end is None else end.key for end in extent(variable)]


def binder(context: Context, kind: Kind, variables: Sequence[Atom], body: Poly, *args: Any) -> Atom:
    """The atom `kind(body, *args)` with the variables bound, the same whatever they were called."""
    bound, spelt = min(spellings(context, variables, body), key=lambda entry: entry[1].key)
    return context.atom(kind, spelt, *args, bound=bound, shape=body.shape)
