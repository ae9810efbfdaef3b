"""Reads the items of `let` into a scope."""

from collections.abc import Callable
from dataclasses import replace

from gyokan.notation import tree as t
from gyokan.notation.alphabet import is_bold
from gyokan.notation.declarations import Declaration, IndexRange, Support
from gyokan.notation.definitions import extent_of
from gyokan.notation.errors import MOST_NESTING, NotationError, past_limit, unsupported
from gyokan.notation.forms import MIRRORED
from gyokan.notation.laws import read_law
from gyokan.notation.lexer import tokenize
from gyokan.notation.lowering import lower
from gyokan.notation.scope import REALS, Key, Scope, is_callable, symbol_of
from gyokan.notation.shapes import shape_of
from gyokan.notation.sizes import whole_number
from gyokan.notation.syntax import calls, sets, statements, symbols
from gyokan.notation.syntax.names import (
    NewName,
    Written,
    as_written,
    new_name,
    resolve,
)
from gyokan.notation.syntax.parser import Parser
from gyokan.notation.tokens import Token, Tokens, by_commas, flatten, span_of, spell, split
from gyokan.notation.traversal import (
    free_in,
    free_names,
    plain_name,
    substitute,
    walk,
)
from gyokan.notation.tree import Expr

_IN = Token("sign", r"\in", (0, 0))


def declare(tex: str, scope: Scope, with_definitions: Callable[[], Scope]) -> tuple[str, ...]:
    """Add one item of `let` to the scope, and give the names that it declares.

    `with_definitions` gives the scope as the body will leave it, where `\\sim` finds its density.
    """
    tokens = tokenize(tex, scope.macros)
    if not tokens:
        raise NotationError("syntax", None, "this condition is empty", "remove it")
    item = _Item(scope, statements.quantified(Parser((), scope), tokens), with_definitions)
    item.read()
    return tuple(item.names)


def _is_constant(side: Tokens, sides: list[Tokens]) -> bool:
    """`\\theta < \\pi` speaks of the constant; `0 < \\pi < 1` and `d, e > 0` of a symbol."""
    written = as_written(side)
    if not written or written.whole() not in symbols.CONSTANTS:
        return False
    others = [other for other in sides if other is not side]
    if side is sides[0] or side is sides[-1]:
        return any(token.kind == "name" for other in others for token in flatten(other))
    return any(map(as_written, others))


def _need_in_order(name: NewName, ranges: tuple[IndexRange, ...], declaration: Declaration) -> None:
    """An index's range may use the indices before it in the subscript, and a size any of them."""
    variables = [index.variable.name for index in ranges]
    extents = [*(index.support.trees for index in ranges), extent_of(declaration)]
    for position, trees in enumerate(extents):
        if late := sorted(n for n in free_in(trees) if "#" in n and n not in variables[:position]):
            what = f"`{name.tex}` with a range or a size that depends on `{plain_name(late[0])}`"
            raise unsupported(None, what, "put that index first in the subscript")


class _Item:
    """One item of `let`, as it is read into the scope. `names` are those that it has declared."""

    def __init__(
        self, scope: Scope, ranged: statements.Quantified, with_definitions: Callable[[], Scope]
    ) -> None:
        self._scope, self._ranged, self._with_definitions = scope, ranged, with_definitions
        self._parser = Parser((), ranged.scope)
        self.names: list[str] = []

    def read(self) -> None:
        tokens = self._ranged.tokens
        if tokens[-1].word == "density":
            self._densities(tokens[:-1], span_of(tokens))
        elif any(token.text in statements.OR for token in tokens):
            self._require(statements.unquantified(self._parser, tokens))
        else:
            for clause in statements.clauses(tokens):
                self._clause(clause)
        for letter, index in self._ranged.ranges.items():
            self._default_range(letter, index.support)

    def _default_range(self, letter: str, support: Support) -> None:
        """A family gives its index a range; a mere condition does so only if nothing else has."""
        supports = self._scope.supports
        if supports.setdefault(letter, support) != support and self.names:
            supports[letter] = None

    def _clause(self, tokens: Tokens) -> None:
        sides, relations = split(tokens, statements.RELATIONS)
        rules = {r"\in": self._member, r"\colon": self._mapping, r"\sim": self._distributed}
        if len(relations) == 1 and relations[0].text in rules:
            for subject in by_commas(sides[0]):
                rules[relations[0].text](subject, sides[1])
            return
        if relations and all(relation.text in statements.COMPARISONS for relation in relations):
            self._declare_new_reals(sides)
        self._require_each(tokens)

    def _require_each(self, tokens: Tokens) -> None:
        statement = statements.unquantified(self._parser, tokens)
        for part in statement.statements if isinstance(statement, t.And) else (statement,):
            self._require(part)

    def _require(self, statement: Expr) -> None:
        core = lower(self._parser.chain.fitter.finish(statement))
        condition = lower(self._ranged.for_all(core))
        if condition not in self._scope.own_conditions:
            self._scope.own_conditions.append(condition)
        self._narrow_by(core)

    def _narrow_by(self, core: Expr) -> None:
        if isinstance(core, t.Relation) and core.operator not in ("=", "!="):
            self._narrow(core.left, (core.operator, core.right))
            self._narrow(core.right, (MIRRORED[core.operator], core.left))

    def _narrow(self, subject: Expr, bound: sets.Bound) -> None:
        if not isinstance(subject, t.Symbol) or subject.name in free_names(bound[1]):
            return
        key = next((k for k, d in self._scope.keyed_declarations() if d.name == subject.name), None)
        if key and not key[1] and (support := self._scope.support(key[0])):
            self._scope.supports[key[0]] = sets.narrowed(support, bound)

    def _new_name(self, tokens: Tokens) -> NewName:
        written = as_written(tokens)
        if written is None or written.power:
            message = f"expected a name to declare, not `{spell(tokens)}`"
            raise NotationError("syntax", span_of(tokens), message)
        return self._name_of(written)

    def _name_of(self, written: Written) -> NewName:
        return new_name(written, set(self._ranged.ranges))

    def _add(self, name: NewName, declaration: Declaration, support: Support = REALS) -> t.Symbol:
        ranges = tuple(self._ranged.ranges[letter] for letter in name.letters)
        if len(ranges) < len(self._ranged.ranges) and name.key[1] == 0 and "_" in name.tex:
            message = f"the subscript of `{name.tex}` is not made of the indices that have ranges"
            raise NotationError(
                "syntax", None, message, r"write `x_n \in \mathbb{R} \quad (n = 1, \dots, N)`"
            )
        _need_in_order(name, ranges, declaration)
        self._need_unspoken(name)
        declaration = replace(declaration, name=self._scope.unused_name(name.tex), ranges=ranges)
        self._scope.add(name.key, declaration)
        if not ranges and not is_callable(declaration):
            self._scope.supports[name.key[0]] = support
        for size in (declaration.rows, declaration.columns):
            if whole_number(size) is None:
                self._require_once(t.Relation(">=", size, t.ONE))
        self.names.append(name.tex)
        return symbol_of(declaration)

    def _need_unspoken(self, name: NewName) -> None:
        """A reader takes one name for one symbol throughout a `let`."""
        outer = self._scope.parent.lookup(name.key) if self._scope.parent else ()
        hidden = {found.name for found in outer if isinstance(found, Declaration)}
        constant = None if name.key[1] else symbols.CONSTANTS.get(name.key[0])
        if not hidden and not constant:
            return
        own = (found for meanings in self._scope.meanings.values() for found in meanings)
        extents = (tree for d in own if isinstance(d, Declaration) for tree in extent_of(d))
        trees = [*self._scope.own_conditions, *extents]
        if hidden & free_in(trees) or (constant and any(constant in walk(e) for e in trees)):
            message = f"an earlier condition of this `let` speaks of another `{name.tex}`"
            raise NotationError("redeclared", None, message, "move this declaration above it")

    def _require_once(self, condition: Expr) -> None:
        if condition not in self._scope.conditions():
            is_indexed = any("#" in name for name in free_names(condition))
            condition = self._ranged.for_all(condition) if is_indexed else condition
            self._scope.own_conditions.append(condition)

    def _own(self, key: Key) -> Declaration | None:
        found = self._scope.meanings.get(key, ())
        return found[0] if found and isinstance(found[0], Declaration) else None

    def _declare_new_reals(self, sides: list[Tokens]) -> None:
        parts = [
            part for side in sides if not _is_constant(side, sides) for part in by_commas(side)
        ]
        for written in filter(None, map(as_written, parts)):
            is_plain = spell(written.power) in ("", "2") and not is_bold(written.base)
            is_identity = written.base in ("I", r"\delta") and len(written.scripts.sub) > 1
            if is_plain and not is_identity and not self._is_known(written):
                self._add(self._name_of(written), Declaration("", "real"))

    def _is_known(self, written: Written) -> bool:
        """What `uses` brings in gives way to the file's own symbols."""
        found = resolve(self._ranged.scope, written)
        return (
            found is not None
            and not found.rest.primes
            and not (written.has_mark and found.rest.sup)
            and not any(map(is_callable, found.meanings))
        )

    def _member(self, subject: Tokens, members: Tokens) -> None:
        found = sets.read_set(self._parser, members)
        found = replace(
            found,
            bounds=tuple((sign, lower(end)) for sign, end in found.bounds),
            values=tuple(map(lower, found.values)),
        )
        written = as_written(subject)
        name = self._name_of(written) if written and not written.power else None
        earlier = self._own(name.key) if name else None
        if written and name and not earlier and not self._restricts_entries(written, found):
            self._add_member(name, found)
            return
        if name and earlier:
            self._refine(name, earlier, found)
        self._require_each([*subject, _IN, *members])

    def _add_member(self, name: NewName, found: sets.Set) -> None:
        # With `i \ne j`, the other members are of no particular kind, so the kind is a condition.
        kind = "real" if self._ranged.apart else found.kind
        symbol = self._add(name, Declaration("", kind, found.rows, found.columns), found.support)
        if kind == found.kind:
            each = found.conditions_on(symbol)
        else:
            each = statements.member_conditions(symbol, found)
        self._scope.own_conditions += map(self._ranged.for_all, each)

    def _refine(self, name: NewName, earlier: Declaration, found: sets.Set) -> None:
        """`n > 2` took `n` for a real, and `n \\in \\mathbb{N}` now says more."""
        is_plain = not (self._ranged.ranges or name.key[1])
        fits = (earlier.rows, earlier.columns) == (found.rows, found.columns)
        if is_plain and fits and earlier.kind == "real" != found.kind:
            self._scope.meanings[name.key] = (replace(earlier, kind=found.kind),)
            self._scope.supports[name.key[0]] = found.support
            for condition in self._scope.own_conditions:
                self._narrow_by(condition)

    def _restricts_entries(self, written: Written, found: sets.Set) -> bool:
        """`x_k \\in \\{0, 1\\}` speaks of a declared vector's entries if it covers just those."""
        resolved = resolve(self._ranged.scope, written)
        if not resolved or not resolved.entry or not (found.bounds or found.values):
            return False
        meaning, ranges = resolved.meanings[0], list(self._ranged.ranges.values())
        sizes = (getattr(meaning, "rows", None), getattr(meaning, "columns", None))
        return not ranges or (ranges[-1].lower == t.ONE and ranges[-1].upper in sizes)

    def _fresh(self, subject: Tokens) -> NewName:
        name = self._new_name(subject)
        if name.key in self._scope.meanings:
            message = f"`{name.tex}` is already declared"
            raise NotationError("redeclared", span_of(subject), message, "remove one of the two")
        return name

    def _mapping(self, subject: Tokens, signature: Tokens) -> None:
        sides = split(signature, (r"\to",))[0]
        if len(sides) != 2:
            help = r"write `f \colon \mathbb{R} \to \mathbb{R}`"
            raise NotationError("syntax", span_of(signature), "expected a domain and a range", help)
        name, target = self._fresh(subject), sets.read_set(self._parser, sides[1])
        if spell(sides[0]) == r"\Omega":
            symbol = self._add(name, Declaration("", "random", target.rows, target.columns))
            each = statements.member_conditions(symbol, target)
            self._scope.own_conditions += map(self._ranged.for_all, each)
            return
        spaces = [sets.read_set(self._parser, part) for part in calls.factors_of(sides[0])]
        if any(space != sets.Set("real", space.rows, space.columns) for space in (*spaces, target)):
            help = r"use whole real spaces; for a positive function write `\exp f(x)`, or a density"
            raise unsupported(span_of(signature), "a function between these sets", help)
        parameters = tuple(t.Symbol(f"#{i}", (), s.rows, s.columns) for i, s in enumerate(spaces))
        self._add(
            name, Declaration("", "function", target.rows, target.columns, parameters=parameters)
        )

    def _densities(self, tokens: Tokens, span: t.Span | None) -> None:
        """What stands before the word: `p(x, y)`, `p(x), q(x)` or `p(x):`."""
        if tokens and tokens[-1].text in (",", r"\colon"):
            tokens = tokens[:-1]
        for part in by_commas(tokens):
            if not part or not part[-1].is_bracket:
                message = "expected a density's name, and its variables in brackets"
                raise NotationError("syntax", span, message, r"write `p(x) \text{ density}`")
            self._density(part[:-1], part[-1].inner)

    def _density(self, subject: Tokens, inside: Tokens) -> None:
        name = self._new_name(subject)
        parameters, supports, parts = [], [], by_commas(inside)
        if len(parts) > MOST_NESTING:  # an expectation nests one integral for each
            raise past_limit(span_of(inside), "the number of a density's variables", MOST_NESTING)
        for part in parts:
            variable, written = self._parser.read(part), as_written(part)
            support = written and self._scope.support(written.whole())
            if (
                not isinstance(variable, t.Symbol)
                or variable.indices
                or not support
                or self._ranged.ranges
            ):
                help = r"write `p(x, y) \text{ density}`, with x and y declared over one set each"
                raise unsupported(span_of(part), "a density of this", help)
            parameters.append(replace(variable, name=f"{plain_name(variable.name)}#0", span=None))
            supports.append(support)
        for earlier in self._scope.meanings.get(name.key, ()):
            is_density = isinstance(earlier, Declaration) and earlier.kind == "density"
            if not is_density or set(getattr(earlier, "parameters", ())) & set(parameters):
                message = f"`{name.tex}` is already declared"
                help = "one joint density gives all its marginals"
                raise NotationError("redeclared", span_of(subject), message, help)
        self._add(
            name, Declaration("", "density", parameters=tuple(parameters), supports=tuple(supports))
        )

    def _distributed(self, subject: Tokens, distribution: Tokens) -> None:
        name = self._new_name(subject)
        earlier = self._own(name.key)
        rows = shape_of(symbol_of(earlier))[0] if earlier else None
        law = read_law(self._parser, distribution, self._with_definitions(), rows)
        random = Declaration("", "random", *shape_of(law.variable), law=law)
        if earlier is None:
            self._add(name, random)
        elif earlier.kind == "random" and earlier.law is None:
            indices = {
                self._ranged.ranges[letter].variable.name: index.variable
                for letter, index in zip(name.letters, earlier.ranges, strict=True)
            }
            law = replace(law, density=substitute(law.density, indices))
            del self._scope.meanings[name.key]  # it moves after the symbols that its law uses
            self._scope.add(name.key, replace(earlier, law=law))
        else:
            message = f"`{name.tex}` is already declared, so it cannot be given a distribution"
            raise NotationError(
                "redeclared", span_of(subject), message, "use another letter, such as a capital"
            )
