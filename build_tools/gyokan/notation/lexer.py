"""Cleaned LaTeX to nested tokens, with sizes, spacing and the spelling of fonts taken out."""

import re
from dataclasses import replace
from itertools import pairwise

from gyokan.notation import alphabet
from gyokan.notation.errors import MOST_NESTING, NotationError, past_limit
from gyokan.notation.macros import Macros, Piece, expand
from gyokan.notation.tokens import DOTS, Token, Tokens, content, flatten, relocated, spell, split

_PAIRS = {"(": ")", "[": "]", r"\{": r"\}", "{": "}", r"\langle": r"\rangle"}
_PAIRS |= {r"\lfloor": r"\rfloor", r"\lceil": r"\rceil"}
_SIDED_BARS = {r"\lvert": ("l", "|"), r"\rvert": ("r", "|")}
_SIDED_BARS |= {r"\lVert": ("l", r"\|"), r"\rVert": ("r", r"\|")}
_CLOSERS = frozenset(_PAIRS.values())
# Each size command, with the side that it puts its bracket on: left, right, middle or none.
_SIZES = {r"\left": "l", r"\right": "r", r"\middle": "m"}
_SIZES |= {
    size + side: side for size in (r"\big", r"\Big", r"\bigg", r"\Bigg") for side in ("", *"lrm")
}
_RUNS = {(".", ".", "."): DOTS, (r"\colon", "="): "=", (r"\not", "="): r"\ne"}
_RUNS |= {(r"\perp", r"\perp"): r"\perp"}
_RUN_ENDS = {run[-1] for run in _RUNS}
_CLOSING_PUNCTUATION = (".", ",", ";")
_FONTS = {*alphabet.BOLD, *alphabet.UPRIGHT, *alphabet.ALPHABETS, *alphabet.ACCENTS}
_FOLDED = {*_FONTS, *alphabet.SWITCHES, r"\underbrace", r"\boxed"}
_SIZED_ANGLES = {"<": r"\langle", ">": r"\rangle"}  # `\left<` is a bracket on the page
_BRACES = (r"\underbrace", r"\overbrace")
_WIDE_SPACES = (r"\quad", r"\qquad")
_COMPARISONS = ("=", r"\ne", "<", ">", r"\le", r"\ge")
_JOINERS = (",", ";", r"\land", r"\lor", r"\iff", r"\implies")
_OPERATIONS = ("+", "-", "/", r"\cdot", r"\times", r"\pm", r"\mp")


def tokenize(tex: str, macros: Macros) -> Tokens:
    pieces = expand(tex, macros)
    tokens = _name_letters(_nest(_without_layout(pieces)))
    if spaces := [span[0] for text, span in pieces if text in _WIDE_SPACES]:
        tokens = _with_commas(tokens, spaces)
    if any(text in _BRACES for text, _ in pieces):
        _refuse_loose_scripts(pieces)
    while tokens and tokens[-1].text in _CLOSING_PUNCTUATION and tokens[-1].kind == "sign":
        tokens.pop()
    return tokens


def _with_commas(tokens: list[Token], spaces: list[int]) -> list[Token]:
    """`x = 1 \\quad y = 2` is two statements to a reader, and not `x = 1y = 2`."""
    for side in split(tokens, _COMPARISONS)[0][1:-1]:
        if any(token.text in _JOINERS or (token.kind == "name" and token.word) for token in side):
            continue
        gaps = [
            (right, (left.span[1], right.span[0]))
            for left, right in pairwise(side)
            if left.kind != "sign" and right.text not in _OPERATIONS
            if any(left.span[1] <= at < right.span[0] for at in spaces)
        ]
        if len(gaps) > 1:
            message = "it is not clear which wide space parts these two statements"
            raise NotationError("ambiguous", gaps[0][1], message, "add a comma")
        for right, gap in gaps:
            tokens.insert(tokens.index(right), Token("sign", ",", gap))
    return tokens


def _refuse_loose_scripts(pieces: list[Piece]) -> None:
    """After a space or `\\nolimits`, a brace's label would show as a power or an index."""
    for (text, span), (after, _) in pairwise(pieces):
        if text in alphabet.SPACING and text != r"\limits" and after in ("_", "^"):
            message = f"`{text}` parts this script from its base"
            raise NotationError("ambiguous", span, message, "remove it")


def _without_layout(pieces: list[Piece]) -> list[tuple[Token, str]]:
    """Flat tokens, each with the side, `l` or `r`, that its size command puts it on."""
    tokens: list[tuple[Token, str]] = []
    size: tuple[str, int] | None = None
    for text, (start, end) in pieces:
        if text in alphabet.SPACING:
            continue
        if text == "%":  # even in a brace's label, it could hide what follows from the page
            raise NotationError("syntax", (start, end), "`%` starts a comment", "remove it")
        if text in _SIZES:
            size = _SIZES[text], start
            continue
        side, text = "", alphabet.SYNONYMS.get(text, text)
        if size:
            (side, start), size = size, None
            if text == "." and side not in ("l", "r"):  # an invisible bracket, and no decimal point
                continue
            text = r"\mid" if (side, text) == ("m", "|") else _SIZED_ANGLES.get(text, text)
        if text in _SIDED_BARS:
            side, text = _SIDED_BARS[text]
        if text[-1] == "}":  # `\begin {cases}`
            text = "".join(text.split())
        tokens.append((_token(text, start, end), side))
        for run, meaning in _RUNS.items() if text in _RUN_ENDS else ():
            if tuple(token.text for token, _ in tokens[-len(run) :]) == run:
                tokens[-len(run) :] = [(_token(meaning, tokens[-len(run)][0].span[0], end), "")]
    return tokens


def _token(text: str, start: int, end: int) -> Token:
    if text in alphabet.GREEK or (text.isascii() and text.isalpha()):
        return Token("name", text, (start, end))
    return Token("digit" if text.isascii() and text.isdigit() else "sign", text, (start, end))


def _nest(flat: list[tuple[Token, str]]) -> list[Token]:
    openers: list[Token] = []
    levels: list[list[Token]] = [[]]
    for token, side in flat:
        sided = token.text in ("|", r"\|", ".")
        if token.text in _PAIRS or token.text.startswith(r"\begin{") or (sided and side == "l"):
            openers.append(token)
            levels.append([])
            if len(openers) > MOST_NESTING:
                raise past_limit(token.span, "the nesting of brackets", MOST_NESTING)
        elif (
            token.text in _CLOSERS
            or token.text.startswith(r"\end{")
            or (sided and side == "r" and openers and openers[-1].text in ("|", r"\|", ".", r"\{"))
        ):
            if not openers or not _closes(openers[-1].text, token.text):
                raise _unmatched(token, openers)
            opener, inner = openers.pop(), tuple(levels.pop())
            span = opener.span[0], token.span[1]
            levels[-1].append(Token("group", opener.text, span, inner, token.text))
        else:
            levels[-1].append(token)
    if openers:
        opener = openers[-1]
        raise NotationError("syntax", opener.span, f"`{opener.text}` is never closed", "close it")
    return levels[0]


def _closes(opener: str, closer: str) -> bool:
    half_open = opener + closer in ("[)", "(]", ".|", ".]", r"\{.")
    return half_open or closer == _PAIRS.get(opener, opener.replace(r"\begin", r"\end"))


def _unmatched(closer: Token, openers: list[Token]) -> NotationError:
    opened = f"does not match `{openers[-1].text}`" if openers else "closes nothing"
    return NotationError(
        "syntax", closer.span, f"`{closer.text}` {opened}", "check the brackets before it"
    )


def _name_letters(tokens: Tokens, depth: int = 0) -> list[Token]:
    """Fold each font and accent into the name that it is part of. `depth` counts those outside."""
    pending, done = list(reversed(tokens)), list[Token]()
    while pending:
        if pending[-1].inner or pending[-1].text in _FOLDED or depth > MOST_NESTING:
            done += _take_named(pending, depth)
        else:
            done.append(pending.pop())
    return done


def _take_named(pending: list[Token], depth: int) -> list[Token]:
    token = pending.pop()
    if depth > MOST_NESTING:
        raise past_limit(token.span, "the nesting of fonts and accents", MOST_NESTING)
    command = token.text
    if token.kind == "group":
        if command == "{" and token.inner and token.inner[0].text in alphabet.SWITCHES:
            font = alphabet.SWITCHES[token.inner[0].text]
            styled = _styled(font, token.inner[1:], token, depth)
            return styled if len(styled) == 1 else [replace(token, inner=tuple(styled))]
        if command != "{" and _switch_may_stray(token, pending):
            message = "it is not clear how far the change of font in here reaches"
            raise NotationError(
                "ambiguous", token.span, message, r"write `{\bf x}` or `\mathbf{x}`"
            )
        return [
            Token(
                "group", command, token.span, tuple(_name_letters(token.inner, depth)), token.closer
            )
        ]
    if command in alphabet.SWITCHES and pending:
        rest = [pending.pop() for _ in range(len(pending))]
        return _styled(alphabet.SWITCHES[command], rest, token, depth)
    if command in (r"\underbrace", r"\boxed"):
        return [_braced(token, pending, depth)]
    if command not in _FONTS:
        return [token]
    if pending and pending[-1].text == "*" and command == r"\operatorname":
        pending.pop()
    if not pending:
        raise NotationError("syntax", token.span, f"`{command}` lacks its argument", "add one")
    argument = [pending.pop()] if pending[-1].text == "{" else _take_named(pending, depth + 1)
    whole = Token("sign", command, (token.span[0], (argument or [token])[-1].span[1]))
    return _styled(command, content(argument[0]) if len(argument) == 1 else argument, whole, depth)


def _switch_may_stray(group: Token, after: Tokens) -> bool:
    """A `\\bf` is read to its group's end. TeX ends it with a cell, and not at a plain bracket."""
    if not any(token.text in alphabet.SWITCHES for token in group.inner):
        return False
    has_cells = any(token.text in ("&", "\\\\") for token in group.inner)
    return has_cells or any(token.kind == "name" for token in flatten(after))


def _braced(command: Token, pending: list[Token], depth: int) -> Token:
    """The label of a brace is typeset and not read."""
    if not pending:
        raise NotationError("syntax", command.span, f"`{command.text}` lacks its argument")
    last = pending.pop()
    inner = tuple(_name_letters(content(last), depth + 1))
    if command.text == r"\underbrace" and len(pending) > 1 and pending[-1].text in ("_", "^"):
        pending.pop()
        last = pending.pop()
        if last.text in _FONTS and pending and pending[-1].text == "{":
            last = pending.pop()
        elif last.word or (last.kind == "group" and last.text != "{"):
            message = "it is not clear how much of this is the label"
            raise NotationError("ambiguous", last.span, message, "put it in braces: `{...}`")
        if pending and pending[-1].text in ("_", "^"):
            message = "the page shows this script as a second label of the brace"
            raise NotationError("ambiguous", pending[-1].span, message, "put it inside the brace")
    return Token("group", r"\underbrace", (command.span[0], last.span[1]), inner, "}")


def _emboldened(tokens: Tokens, *, greek: bool) -> list[Token]:
    """Inside brackets too, but not in scripts."""
    result = list(tokens)
    for i, token in enumerate(tokens):
        if i and tokens[i - 1].text in ("_", "^"):
            continue
        if token.kind == "group":
            result[i] = replace(token, inner=tuple(_emboldened(token.inner, greek=greek)))
        elif token.kind != "sign" and (greek or not alphabet.is_small_greek(token.text)):
            result[i] = Token("name", alphabet.in_bold(token.text), token.span)
    return result


def _styled(command: str, raw: Tokens, whole: Token, depth: int) -> list[Token]:
    def name(text: str) -> Token:
        return Token("name", text, whole.span)

    inner = relocated(_name_letters(raw, depth + 1), whole.span)
    if command in alphabet.BOLD:
        return _emboldened(inner, greek=command != r"\mathbf")  # as the page shows it
    if command in alphabet.ACCENTS:
        if len(inner) == 3 and inner[1].text == "_":  # `\hat{\beta_1}` is `\hat{\beta}_1`
            return [name(f"{command}{{{inner[0].text}}}"), *inner[1:]]
        return [name(f"{command}{{{spell(inner)}}}")]
    letters = spell(inner)
    if command in alphabet.ALPHABETS:
        return [name(f"{command}{{{letters}}}")]
    if command == r"\mathit" and len(inner) == 1:  # a letter is italic already
        return list(inner)
    if re.fullmatch("d[a-z]", letters):
        return [name(r"\mathrm{d}"), name(letters[1])]
    if re.fullmatch(r"[^\W\d_][\w-]*[.,]?", letters) and "_" not in letters:
        return [name(rf"\mathrm{{{letters.rstrip('.,')}}}")]
    return list(inner)
