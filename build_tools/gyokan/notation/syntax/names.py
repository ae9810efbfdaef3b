"""From a letter and its scripts to what the scope says that it is."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from gyokan.notation import tree as t
from gyokan.notation.alphabet import in_bold, is_bold
from gyokan.notation.declarations import Declaration
from gyokan.notation.errors import NotationError, two_readings
from gyokan.notation.scope import Definition, Key, Meaning, Scope, Unusable
from gyokan.notation.shapes import SCALAR, index_count, shape_of
from gyokan.notation.syntax.cursor import NO_SCRIPTS, Cursor, Scripts
from gyokan.notation.tokens import Token, Tokens, by_commas, join_tex, span_of, spell
from gyokan.notation.tree import Span

_MARKS = ("*", r"\star", r"\dagger", "(")
_ITERATE = "^{()}"  # in a key, a family whose index is a bracketed superscript


@dataclass(slots=True)
class Written:
    """A letter or a word with all its scripts, before we know which belong to the name."""

    base: str
    scripts: Scripts
    span: Span

    @property
    def has_mark(self) -> bool:
        """Whether the superscript could be part of a name: a star, `(N)` or upright letters."""
        sup = self.scripts.sup
        is_word = len(sup) == 1 and sup[0].kind == "name" and sup[0].word not in ("", "T")
        return is_word or (len(sup) == 1 and sup[0].text in _MARKS)

    def stem(self, *, as_key: bool = True) -> str:
        """The name without its subscript."""
        sup = self.scripts.sup
        mark = f"^{{{_label(sup) if as_key else spell(sup)}}}" if self.has_mark else ""
        return self.base + "'" * self.scripts.primes + mark

    def whole(self, *, as_key: bool = True) -> str:
        if self.scripts is NO_SCRIPTS:
            return self.base
        sub = self.scripts.sub
        return self.stem(as_key=as_key) + _subscript(_label(sub) if as_key else spell(sub))

    @property
    def power(self) -> Tokens:
        return () if self.has_mark else self.scripts.sup


@dataclass(slots=True)
class Resolved:
    """`indices` pick a family's member and `entry` an entry of it; `rest` is left to apply."""

    key: Key
    meanings: tuple[Meaning, ...]
    rest: Scripts
    indices: tuple[Tokens, ...] = ()
    entry: tuple[Tokens, ...] = ()


@dataclass(frozen=True)
class NewName:
    """A name being declared or defined, with the letters of its indices."""

    key: Key
    tex: str
    letters: tuple[str, ...] = ()


def _label(tokens: Tokens) -> str:
    """`ML` and `\\mathrm{ML}` are one label."""
    return join_tex(
        *(token.word if token.kind == "name" and token.word else spell([token]) for token in tokens)
    )


def _subscript(text: str) -> str:
    return f"_{{{text}}}" if len(text) > 1 else f"_{text}" if text else ""


def take_written(cursor: Cursor) -> Written:
    start, token = cursor.position, cursor.take()
    if token.kind != "name":
        raise NotationError("syntax", token.span, f"expected a name, not `{spell([token])}`")
    return Written(token.text, cursor.scripts(), cursor.since(start))


def as_written(tokens: Tokens) -> Written | None:
    """If the tokens are one name with its scripts, and no more."""
    if len(tokens) == 1 and tokens[0].text == "{":
        return as_written(tokens[0].inner)
    if not tokens or tokens[0].kind != "name":
        return None
    cursor = Cursor(tokens)
    written = take_written(cursor)
    return written if cursor.done else None


def variable_name(tokens: Tokens, around: Span | None = None) -> str:
    """The name of a variable to bind."""
    written = as_written(tokens)
    if written is None or written.power:
        message = "expected the name of a variable" + (f", not `{spell(tokens)}`" if tokens else "")
        raise NotationError("syntax", span_of(tokens) or around, message)
    return written.whole()


def _atoms(sub: Tokens) -> list[Tokens] | None:
    atoms: list[list[Token]] = []
    for token in sub:
        if token.text == "'" and atoms:
            atoms[-1].append(token)
        elif token.kind in ("name", "digit"):
            atoms.append([token])
        else:
            return None
    return list(atoms)


def index_tokens(sub: Tokens, count: int) -> list[Tokens] | None:
    """A subscript as so many indices: `ij` and `i,j+1` are two, `12` and `2n` may be one."""
    parts = by_commas(sub)
    if len(parts) > 1:
        return parts if len(parts) == count else None
    atoms = _atoms(sub)
    if atoms and len(atoms) == count:
        return atoms
    is_one = atoms is None or (atoms[0][0].kind == "digit")
    return [sub] if count == 1 and is_one else None


def new_name(written: Written, is_index: set[str]) -> NewName:
    """A family if its subscript, or its bracketed superscript, consists of those letters."""
    sub, sup = written.scripts.sub, written.scripts.sup
    parts = by_commas(sub) if any(token.text == "," for token in sub) else _atoms(sub) or []
    letters = tuple(map(spell, parts))
    if letters and is_index.issuperset(letters) and len(set(letters)) == len(letters):
        tex = f"{written.stem(as_key=False)}_{{{spell(sub)}}}"
        return NewName((written.stem(), len(letters)), tex, letters)
    if written.has_mark and sup[0].text == "(" and spell(sup[0].inner) in is_index:
        plain = replace(written, scripts=replace(written.scripts, sup=()))
        tex = f"{plain.whole(as_key=False)}^{{{spell(sup)}}}"
        return NewName((plain.whole() + _ITERATE, 1), tex, (spell(sup[0].inner),))
    return NewName((written.whole(), 0), written.whole(as_key=False))


def resolve(scope: Scope, written: Written) -> Resolved | None:
    if written.scripts is NO_SCRIPTS:
        return _resolve_exactly(scope, written, NO_SCRIPTS)
    for name, rest in _readings(written):
        if found := _resolve_exactly(scope, name, rest):
            return found
    return None


def _readings(written: Written) -> Iterator[tuple[Written, Scripts]]:
    """Each way to share the scripts between the name and the rest, the longest name first."""
    base, sub, sup, span = written.base, written.scripts.sub, written.scripts.sup, written.span
    for others, primes in enumerate(range(written.scripts.primes, -1, -1)):
        if written.has_mark:
            yield Written(base, Scripts(sub, sup, primes), span), Scripts((), (), others)
        yield Written(base, Scripts(sub, (), primes), span), Scripts((), sup, others)


def _resolve_exactly(scope: Scope, name: Written, rest: Scripts) -> Resolved | None:
    sub, key = name.scripts.sub, (name.whole(), 0)
    if len(rest.sup) == 1 and rest.sup[0].text == "(":
        iterate = (name.whole() + _ITERATE, 1)
        if found := scope.lookup(iterate):
            return Resolved(iterate, found, replace(rest, sup=()), (rest.sup[0].inner,))
    if found := scope.lookup(key):
        if not sub or not _index_is_bound_inside(scope, sub, key):
            return Resolved(key, found, rest)
        if not any(_subscripted(scope, name, rest)):
            raise two_readings(name.span, key[0], f"{name.stem()}_k", "another name for it")
    if not sub:
        return None
    candidates = list(_subscripted(scope, name, rest))
    # A parameter's entries hide a family spelt like them; otherwise the first reading wins.
    parameters = [
        c for c in candidates if isinstance(c.meanings[0], t.Symbol) and is_bold(c.key[0])
    ]
    return next(iter(parameters + candidates), None)


def _index_is_bound_inside(scope: Scope, sub: Tokens, key: Key) -> bool:
    """As in `\\sum_n a_n` where `a_n` is one name, which no reader would take it for."""
    index = (spell(sub), 0)
    match scope.lookup(index):
        case (t.Symbol(name), *_) if not name.endswith("#0"):  # `#0` marks a parameter
            return scope.distance(index) < scope.distance(key)
    return False


def _subscripted(scope: Scope, name: Written, rest: Scripts) -> Iterator[Resolved]:
    sub = name.scripts.sub
    bold = Written(in_bold(name.base), name.scripts, name.span)
    is_light = bold.base != name.base
    stems = [name.stem(), bold.stem()] if is_light else [name.stem()]
    for count in (3, 2, 1):
        parts = index_tokens(sub, count)
        if not parts:
            continue
        for indices in range(count, -1, -1):
            entry = count - indices
            for stem in stems if entry else stems[:1]:
                key = (stem, indices)
                found = scope.lookup(key)
                # A bold letter with one index is a vector of a family, never an entry.
                is_entry = entry in _entry_counts(found) and (is_light or entry != 1)
                if found and (not entry or is_entry):
                    yield Resolved(key, found, rest, tuple(parts[:indices]), tuple(parts[indices:]))


def _entry_counts(meanings: tuple[Meaning, ...]) -> set[int]:
    counts = set()
    for meaning in meanings:
        if isinstance(meaning, Unusable):
            return {1, 2}
        shape = SCALAR
        if isinstance(meaning, Definition):
            shape = shape_of(meaning.body)
        elif isinstance(meaning, Declaration | t.Symbol):
            shape = meaning.rows, meaning.columns
        counts.add(index_count(shape))
    return counts
