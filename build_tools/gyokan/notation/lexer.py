"""Cleaned LaTeX to nested tokens, with sizes, spacing and the spelling of fonts taken out."""

import re
from dataclasses import replace

from gyokan.notation import alphabet
from gyokan.notation.errors import MOST_NESTING, NotationError, past_limit
from gyokan.notation.macros import Macros, Piece, expand
from gyokan.notation.tokens import DOTS, Token, Tokens, content, relocated, spell

_PAIRS = {"(": ")", "[": "]", r"\{": r"\}", "{": "}", r"\langle": r"\rangle"}
_PAIRS |= {r"\lfloor": r"\rfloor", r"\lceil": r"\rceil"}
_SIDED_BARS = {r"\lvert": ("l", "|"), r"\rvert": ("r", "|")}
_SIDED_BARS |= {r"\lVert": ("l", r"\|"), r"\rVert": ("r", r"\|")}
_SIZE = re.compile(r"\\(?:(l)eft|(r)ight|(m)iddle|[bB]igg?([lrm]?))")
_RUNS = {(".", ".", "."): DOTS, (r"\colon", "="): "=", (r"\not", "="): r"\ne"}
_RUNS |= {(r"\perp", r"\perp"): r"\perp"}
_RUN_ENDS = {run[-1] for run in _RUNS}
_CLOSING_PUNCTUATION = (".", ",", ";")
_FONTS = (*alphabet.BOLD, *alphabet.UPRIGHT, *alphabet.ALPHABETS, *alphabet.ACCENTS)


def tokenize(tex: str, macros: Macros) -> Tokens:
    tokens = _name_letters(_nest(_without_layout(expand(tex, macros))))
    while tokens and tokens[-1].text in _CLOSING_PUNCTUATION and tokens[-1].kind == "sign":
        tokens.pop()
    return tokens


def _without_layout(pieces: list[Piece]) -> list[tuple[Token, str]]:
    """Flat tokens, each with the side, `l` or `r`, that its size command puts it on."""
    tokens: list[tuple[Token, str]] = []
    size: tuple[str, int] | None = None
    for text, (start, end) in pieces:
        if text in alphabet.SPACING:
            continue
        if text == "%":  # even in a brace's label, it could hide what follows from the page
            raise NotationError("syntax", (start, end), "`%` starts a comment", "remove it")
        if sized := _SIZE.fullmatch(text):
            size = "".join(filter(None, sized.groups())), start
            continue
        side, start = size or ("", start)
        size = None
        side, text = _SIDED_BARS.get(text, (side, alphabet.SYNONYMS.get(text, text)))
        if side == "m" and text == "|":
            text = r"\mid"
        tokens.append((_token("".join(text.split()), start, end), side))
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
            token.text in _PAIRS.values()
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


def _name_letters(tokens: Tokens) -> list[Token]:
    """Fold each font and accent into the name that it is part of."""
    pending, done = list(reversed(tokens)), list[Token]()
    while pending:
        done += _take_named(pending, 0)
    return done


def _take_named(pending: list[Token], depth: int) -> list[Token]:
    token = pending.pop()
    if depth > MOST_NESTING:
        raise past_limit(token.span, "the nesting of fonts and accents", MOST_NESTING)
    command = token.text
    if token.kind == "group":
        if command == "{" and token.inner and token.inner[0].text in alphabet.SWITCHES:
            font = alphabet.SWITCHES[token.inner[0].text]
            styled = _styled(font, token.inner[1:], token)
            return styled if len(styled) == 1 else [replace(token, inner=tuple(styled))]
        return [
            Token("group", command, token.span, tuple(_name_letters(token.inner)), token.closer)
        ]
    if command in alphabet.SWITCHES and pending:
        rest = [pending.pop() for _ in range(len(pending))]
        return _styled(alphabet.SWITCHES[command], rest, token)
    if command in (r"\underbrace", r"\boxed"):
        return [_braced(token, pending)]
    if command not in _FONTS:
        return [token]
    if pending and pending[-1].text == "*" and command == r"\operatorname":
        pending.pop()
    if not pending:
        raise NotationError("syntax", token.span, f"`{command}` lacks its argument", "add one")
    argument = [pending.pop()] if pending[-1].text == "{" else _take_named(pending, depth + 1)
    whole = Token("sign", command, (token.span[0], (argument or [token])[-1].span[1]))
    return _styled(command, content(argument[0]) if len(argument) == 1 else argument, whole)


def _braced(command: Token, pending: list[Token]) -> Token:
    """The label of a brace is typeset and not read."""
    if not pending:
        raise NotationError("syntax", command.span, f"`{command.text}` lacks its argument")
    last = pending.pop()
    inner = tuple(_name_letters(content(last)))
    if command.text == r"\underbrace" and len(pending) > 1 and pending[-1].text in ("_", "^"):
        pending.pop()
        last = pending.pop()
        if last.text in _FONTS and pending and pending[-1].text == "{":
            last = pending.pop()
        elif last.word or (last.kind == "group" and last.text != "{"):
            message = "it is not clear how much of this is the label"
            raise NotationError("ambiguous", last.span, message, "put it in braces: `{...}`")
    return Token("group", r"\underbrace", (command.span[0], last.span[1]), inner, "}")


def _emboldened(tokens: Tokens) -> list[Token]:
    """Inside brackets too, but not in scripts."""
    result = list(tokens)
    for i, token in enumerate(tokens):
        if i and tokens[i - 1].text in ("_", "^"):
            continue
        if token.kind == "group":
            result[i] = replace(token, inner=tuple(_emboldened(token.inner)))
        elif token.kind != "sign":
            result[i] = Token("name", alphabet.in_bold(token.text), token.span)
    return result


def _styled(command: str, raw: Tokens, whole: Token) -> list[Token]:
    def name(text: str) -> Token:
        return Token("name", text, whole.span)

    inner = relocated(_name_letters(raw), whole.span)
    if command in alphabet.BOLD:
        return _emboldened(inner)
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
