"""Real polynomial reasoning by z3, with each atom as an unknown and a bound on counted effort."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import lcm
from typing import TypeAlias

from gyokan.check.prove.constants import enclosure
from gyokan.check.prove.context import Context
from gyokan.check.prove.fractions import factor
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
    Poly,
    Rational,
    bit_length,
)
from gyokan.check.prove.signs import facts_about, flipped, is_integer, scope_of, signs_of

_RESOURCE_LIMIT = 100_000
# z3 counts one unit for an operation on numbers of any length. From a cube on, the algebraic
# numbers that it makes out of long ones, such as the bounds on `e`, can grow so fast that the same
# limit takes minutes. Such a question gets a limit that ends before they have grown.
_STEEP_RESOURCE_LIMIT = 8_000
_MOST_SHORT_BITS = 16
_COST = 250  # of a question, in the prover's own units of effort
_MOST_DEGREE = 12
_MOST_ATOMS = 24
_MOST_TERMS = 120
_MOST_BITS = 400
_MOST_BULK = 48
_OPERATORS = {
    NEGATIVE: "<",
    NULL: "=",
    NONPOSITIVE: "<=",
    POSITIVE: ">",
    NONZERO: "distinct",
    NONNEGATIVE: ">=",
}


@dataclass(frozen=True)
class Junction:
    every: bool  # or else some
    parts: tuple["Formula", ...]


Formula: TypeAlias = Fact | Junction


def all_of(*parts: Formula) -> Junction:
    return Junction(True, parts)


def any_of(*parts: Formula) -> Junction:
    return Junction(False, parts)


def _opposite(formula: Formula) -> Formula:
    if isinstance(formula, Junction):
        return Junction(not formula.every, tuple(map(_opposite, formula.parts)))
    return formula[0], ANY ^ formula[1]


def polys_of(formula: Formula) -> Iterator[Poly]:
    if isinstance(formula, Junction):
        for part in formula.parts:
            yield from polys_of(part)
    else:
        yield formula[0]


def _number(value: Rational) -> str:
    text = f"(/ {abs(value.numerator)}.0 {value.denominator}.0)"
    return f"(- {text})" if value < 0 else text


def _tied(atoms: list[Atom]) -> set[Atom]:
    """With those under their roots and magnitudes."""
    for atom in atoms:
        atoms += [a for a in atom.relation[1].atoms if a not in atoms] if atom.relation else []
    return set(atoms)


class _Problem:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.formulas: dict[Formula, None] = {}
        self.roots: dict[Atom, int] = {}  # the unknown for an atom is this root of it
        self.bits = 0  # of the longest number

    def bases(self, formula: Formula) -> list[Poly]:
        return [base for poly in polys_of(formula) for base, _ in factor(self.context, poly)[1]]

    def atoms(self, formula: Formula) -> list[Atom]:
        return [atom for base in self.bases(formula) for atom in base.atoms]

    def _tightened(self, formula: Formula) -> Formula:
        """The unknowns are real, so say that an integer above 0 is at least 1."""
        if isinstance(formula, Junction):
            return Junction(formula.every, tuple(map(self._tightened, formula.parts)))
        poly, signs = formula
        if signs & NULL or poly.number is not None or not is_integer(self.context, poly):
            return formula
        sides = ((POSITIVE, poly), (NEGATIVE, -poly))
        return any_of(*[(side - 1, NONNEGATIVE) for bit, side in sides if signs & bit])

    def add(self, formula: Formula) -> bool:
        """Unless it is too large."""
        formula = self._tightened(formula)
        roots = dict(self.roots)
        terms = [entry for base in self.bases(formula) for entry in base.terms.items()]
        monomials = [monomial for monomial, _ in terms]
        for monomial in monomials:
            for atom, exponent in monomial:
                roots[atom] = lcm(roots.get(atom, 1), exponent.denominator)
        bits = max([bit_length(c) for _, c in terms], default=0)
        if bits > _MOST_BITS:
            return False
        degree = max([sum([e * roots[a] for a, e in m]) for m in monomials], default=0)
        if len(roots) > _MOST_ATOMS or degree > _MOST_DEGREE or len(monomials) > _MOST_TERMS:
            return False
        # z3 counts too little of its work on many unknowns of high degree.
        if self.formulas and degree > 2 and degree * len(roots) > _MOST_BULK:
            return False
        self.roots, self.bits, self.formulas[formula] = roots, max(self.bits, bits), None
        return True

    def resource_limit(self) -> int:
        bases = [base for formula in self.formulas for base in self.bases(formula)]
        powers = [e * self.roots[atom] for base in bases for m in base.terms for atom, e in m]
        is_steep = self.bits > _MOST_SHORT_BITS and max(powers, default=0) > 2
        return _STEEP_RESOURCE_LIMIT if is_steep else _RESOURCE_LIMIT

    def gather(self, pool: Sequence[Formula], scope: frozenset[Atom]) -> None:
        """Add what is known of the atoms, and of those that this brings in."""
        context = self.context
        pool = [f for f in pool if all(poly.variables <= scope for poly in polys_of(f))]
        mentions = [_tied(self.atoms(formula)) for formula in pool]
        done: set[Atom] = set()
        while atom := next((atom for atom in self.roots if atom not in done), None):
            done.add(atom)
            own: list[Formula] = [(atom.poly, signs_of(context, atom.poly))]
            own += [fact for fact in facts_about(context, atom) if fact[0].variables <= scope]
            if not atom.names and not atom.variables and (ends := enclosure(atom.poly)):
                own += [(atom.poly - ends[0], POSITIVE), (ends[1] - atom.poly, POSITIVE)]
            if atom.relation:
                self.add((atom.relation[1], ANY))
            for formula in own + [
                f for f, atoms in zip(pool, mentions, strict=True) if atom in atoms
            ]:
                self.add(formula)

    def _poly(self, poly: Poly) -> str:
        terms = []
        for monomial, c in poly.terms.items():
            unknowns = [f"a{a.rank}" for a, e in monomial for _ in range(int(e * self.roots[a]))]
            terms.append(f"(* 1.0 {_number(c)} {' '.join(unknowns)})")
        return f"(+ 0.0 {' '.join(terms)})"

    def _formula(self, formula: Formula) -> str:
        if isinstance(formula, Junction):
            start = "and true" if formula.every else "or false"
            return f"({start} {' '.join(map(self._formula, formula.parts))})"
        poly, signs = formula
        if signs in (0, ANY):
            return "true" if signs else "false"
        scale, factors = factor(self.context, poly)
        # Only the parity of an exponent bears on a sign, and a denominator is not zero.
        parts = [self._poly(base) for base, e in factors for _ in range(2 if e % 2 == 0 else 1)]
        value = f"(* 1.0 {'1.0' if scale else '0.0'} {' '.join(parts)})"
        return f"({_OPERATORS[flipped(signs) if scale < 0 else signs]} {value} 0.0)"

    def text(self) -> str:
        lines = [f"(declare-const a{atom.rank} Real)" for atom in self.roots]
        for atom, root in self.roots.items():
            if root > 1:
                lines.append(f"(assert (>= a{atom.rank} 0.0))")
            if atom.relation and self._is_spelt(atom.relation[1]):
                raised = " ".join([f"a{atom.rank}"] * (atom.relation[0] * root))
                lines.append(f"(assert (= (* 1.0 {raised}) {self._poly(atom.relation[1])}))")
        return "\n".join(lines + [f"(assert {self._formula(f)})" for f in self.formulas])

    def _is_spelt(self, poly: Poly) -> bool:
        powers = [factor for monomial in poly.terms for factor in monomial]
        return all(a in self.roots and e > 0 and (e * self.roots[a]) % 1 == 0 for a, e in powers)


def entails(context: Context, goal: Formula, lemmas: Sequence[Formula] = ()) -> bool:
    """Whether the known facts and the lemmas, all defined, leave the goal no way to fail."""
    if not context.patient:
        context.hurried = True
        return False
    problem = _Problem(context)
    if not problem.add(_opposite(goal)):
        return False
    scope = scope_of(context, *polys_of(goal))
    hints = [
        (poly, signs)
        for poly, hint in list(context.hints.items())
        if not poly.shape
        and poly.variables <= scope
        and not problem.roots.keys().isdisjoint(poly.atoms)
        if (signs := hint()) != ANY
    ]
    problem.gather([*context.known.facts, *lemmas, *hints], scope)
    text = problem.text()
    key = (entails, text)
    if key not in context.permanent:
        context.budget.spend(_COST)
        context.permanent[key] = _is_unsatisfiable(context, text, problem.resource_limit())
    return bool(context.permanent[key])


def _is_unsatisfiable(context: Context, text: str, limit: int) -> bool:
    import z3

    # A context of z3 for each search keeps the answer independent of earlier claims.
    own = context.z3 = context.z3 or z3.Context()
    # Each order of the unknowns has its bad cases, and the second tactic chooses another.
    for tactic in (
        z3.Then("simplify", "tseitin-cnf", "nlsat", ctx=own),
        z3.Tactic("qfnra-nlsat", own),
    ):
        solver = tactic.solver()
        solver.set("rlimit", limit)
        solver.from_string(text)
        if (answer := solver.check()) != z3.unknown:
            return bool(answer == z3.unsat)
        context.budget.spend(2 * _COST)
    return False
