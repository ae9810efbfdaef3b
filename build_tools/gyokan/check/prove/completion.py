"""Identities that rest on inverses of sums, or on matrix equations: Knuth-Bendix completion.

Each equation becomes a rule that shortens its longest word. Where two rules overlap, their two
results make a new equation. Woodbury's and the push-through identity come out in a few rounds.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from gyokan.check.identities.matrices import rotations
from gyokan.check.prove.blocks import partition, pieces
from gyokan.check.prove.context import Context, Universal
from gyokan.check.prove.folding import FOLDED, folded
from gyokan.check.prove.fractions import canonical, invert, is_zero
from gyokan.check.prove.inverses import DETERMINANT, INVERSE, inverse, is_invertible
from gyokan.check.prove.poly import NULL, Atom, Poly, add, ratio
from gyokan.check.prove.rebuild import atoms_within, rewrite
from gyokan.check.prove.signs import instances, is_nonzero, scope_of
from gyokan.check.prove.sums import SUM
from gyokan.check.prove.words import (
    TRACE,
    WORD,
    Letters,
    identity,
    letters_key,
    letters_of,
    product,
    reversed_letters,
    spliced,
    split,
    trace,
    transpose,
    word,
)

_MOST_RULES = 70
_MOST_PASSES = 40
_LONGEST_EXTRA = 2


def _length(matrix: Poly) -> int:
    return max([len(letters_of(atom)) for atom in split(matrix)], default=0)


def _spellings(atom: Atom) -> list[Letters]:
    """Transposing does not keep the order of words, so a scalar is read one way if it can be."""
    letters = letters_of(atom)
    both = [letters, reversed_letters(letters)]
    if atom.kind is TRACE:
        return [turned for spelling in both for turned in rotations(spelling)]
    if atom.shape:
        return [letters]
    return both if letters[0][0] is letters[-1][0] else [min(both, key=lambda w: w[0][0].rank)]


def _is_simpler(value: Poly, atom: Atom) -> bool:
    words = [other for other in value.atoms if other.kind in (WORD, TRACE)]
    return all(letters_key(letters_of(other)) < letters_key(letters_of(atom)) for other in words)


def _solved_for(atom: Atom, value: Poly) -> Poly:
    """A rule may lead back to the word: with `B^T = -B`, `x^T B x` is its own negative."""
    own = value.terms.get(((atom, 1),), 0)
    return value if own in (0, 1) else (value - atom.poly * own) * ratio(1, 1 - own)


class Rules:
    def __init__(self, context: Context, ranged: Sequence[Universal]) -> None:
        self.context, self.ranged = context, ranged
        self.rules: dict[Letters, Poly] = {}
        self.pending: list[tuple[int, int, Poly]] = []
        self.count = 0

    def push(self, equation: Poly) -> None:
        if equation.shape:
            self.count += 1
            heappush(self.pending, (_length(equation), self.count, equation))

    def _oriented(self, equation: Poly) -> tuple[Letters, Poly] | None:
        parts = split(equation) if equation.shape else {}
        words = [atom for atom in parts if atom.kind is not SUM and letters_of(atom)]
        lead = max(words, key=lambda atom: letters_key(letters_of(atom)), default=None)
        if lead is None or not is_nonzero(self.context, parts[lead]):
            return None
        if any(atom.kind is SUM and lead in atoms_within(atom) for atom in parts):
            return None
        over = -invert(self.context, parts.pop(lead))
        value = add(atom.poly * canonical(self.context, c * over) for atom, c in parts.items())
        return letters_of(lead), value

    def _rules_for(self, atom: Atom) -> dict[Letters, Poly]:
        rules = self.rules
        for equation in self.ranged:
            if equation.poly.names & atom.names:
                for instance in instances(
                    self.context, equation, atoms_within(atom), atom.variables
                ):
                    for spelling in (instance, transpose(self.context, instance)):
                        if rule := self._oriented(spelling):
                            rules = rules | {rule[0]: rule[1]}
        return rules

    def _step(self, atom: Atom) -> Poly | None:
        if atom.kind is FOLDED:
            return self.rules.get(letters_of(atom), atom.poly)
        if atom.bound or not (atom.shape or atom.kind in (WORD, TRACE)):
            return None
        rules = self._rules_for(atom)
        spellings = _spellings(atom)
        for spelling in spellings:
            for left, value in rules.items():
                for start in range(len(spelling) - len(left) + 1):
                    if spelling[start : start + len(left)] == left:
                        changed = spliced(self.context, spelling, start, start + len(left), value)
                        changed = trace(self.context, changed) if atom.kind is TRACE else changed
                        changed = _solved_for(atom, changed)
                        if len(spellings) == 1 or _is_simpler(changed, atom):
                            return changed
        # What an inverse undoes must stay as it is spelt, or its rules would no longer find it.
        return atom.poly if atom.kind in (INVERSE, WORD, TRACE) else None

    def reduced(self, poly: Poly) -> Poly:
        for _ in range(_MOST_PASSES):
            before, poly = poly, rewrite(self.context, poly, self._step)
            if poly == before:
                break
        if poly.shape is None:
            return poly
        return add(atom.poly * canonical(self.context, c) for atom, c in split(poly).items())

    def grow(self, longest: int) -> bool:
        """Add rules from the shortest equations in hand. False if none was to be had."""
        before, level = len(self.rules), None
        while self.pending and len(self.rules) < _MOST_RULES:
            length = self.pending[0][0]
            if length > longest or (level is not None and length > level):
                break
            equation = self.reduced(heappop(self.pending)[2])
            if (rule := self._oriented(equation)) and rule[0] not in self.rules:
                self._add(*rule)
                level = length
        return len(self.rules) > before

    def _add(self, left: Letters, value: Poly) -> None:
        context = self.context
        self.rules[left] = value
        equation = word(context, left) - value
        self.push(transpose(context, equation))
        for other in list(self.rules):
            for first, second in ((left, other), (other, left)):
                for overlap in self._overlaps(first, second):
                    self.push(overlap)
        # A letter and its own inverse cancel without a rule, so their overlaps are made here.
        for letter, on_left in ((left[0], True), (left[-1], False)):
            atom, matrix = letter[0], word(context, (letter,))
            if atom.undoes or (atom.kind is not INVERSE and is_invertible(context, matrix)):
                factors = [inverse(context, matrix), equation]
                self.push(product(context, *(factors if on_left else factors[::-1])))

    def _overlaps(self, first: Letters, second: Letters) -> Iterator[Poly]:
        context, a, b = self.context, self.rules[first], self.rules[second]
        for start in range(len(first)):
            shared = first[start : start + len(second)]
            if shared == second[: len(shared)] and (start or first != second):
                whole = first + second[len(shared) :]
                one = spliced(context, whole, 0, len(first), a)
                yield one - spliced(context, whole, start, start + len(second), b)


def _inverse_equations(context: Context, atom: Atom) -> Iterator[Poly]:
    matrix = atom.args[0]
    unit = identity(context, matrix.shape[0])
    for gap in (product(context, matrix, atom.poly), product(context, atom.poly, matrix)):
        yield gap - unit
        if len(partition(context, matrix)) > 1:
            yield from pieces(context, gap - unit)


def _promised_inverses(context: Context, atoms: list[Atom]) -> list[Atom]:
    """Those that no line writes, though a determinant is known not to be zero."""
    found = []
    for fact, signs in list(context.known.facts):
        atom = fact.atom
        if atom and atom.kind is DETERMINANT and not signs & NULL and not atom.variables:
            found += atoms_within(inverse(context, atom.args[0]))
    return [atom for atom in dict.fromkeys(found) if atom not in atoms]


def reductions(context: Context, poly: Poly, equations: Sequence[Universal]) -> Iterator[Poly]:
    """Ever simpler spellings of the poly, as the rules grow."""
    given = [equation for equation in equations if equation.poly.shape]
    if not given and all(atom.kind is not INVERSE for atom in atoms_within(poly)):
        return
    atoms, scope = atoms_within((poly, *[e.poly for e in given])), scope_of(context, poly)
    ranged = [equation for equation in given if equation.variables]
    ground = [equation.poly for equation in given if not equation.variables]
    for atom in atoms + (_promised_inverses(context, atoms) if given else []):
        if atom.kind is INVERSE and not atom.undoes:
            bound = tuple(sorted(atom.variables - scope, key=lambda variable: variable.rank))
            for equation in _inverse_equations(context, atom):
                if bound:
                    ranged.append(Universal(bound, equation, 0))
                else:
                    ground.append(equation)
    if not ground and not ranged:
        return
    for universal in ranged:
        ground += instances(context, universal, atoms_within(poly), scope)
    ground = [folded(context, equation) for equation in ground if equation.variables <= scope]
    ranged = [Universal(e.variables, folded(context, e.poly), 0) for e in ranged]
    rules = Rules(context, ranged)
    for equation in ground:
        rules.push(equation)
    if ranged:
        poly = rules.reduced(poly)  # before the sums that hold their indices are folded
        yield poly
    poly = folded(context, poly)
    atoms = atoms_within(poly)
    words = [len(letters_of(atom)) for atom in atoms if atom.kind in (WORD, TRACE)]
    longest = max([*words, *map(_length, ground), 2]) + _LONGEST_EXTRA
    more = True
    while more and not is_zero(poly):
        more = rules.grow(longest)
        poly = rules.reduced(poly)
        yield poly
