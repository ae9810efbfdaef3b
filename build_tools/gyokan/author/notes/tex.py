"""Forgiving ways to look into LaTeX that may be unbalanced or unknown to the checker."""

import re
from collections.abc import Callable
from functools import lru_cache

HIDDEN = "\0"
JAPANESE = r"[\u3040-\u30fa\u4e00-\u9fff]"
TEXT = r"\\(?:text|textrm|textit|textbf|textsf|textup|textnormal|mbox|hbox)(?![a-zA-Z])"
ARROW = (
    r"(?:\\(?:iff|implies|Leftrightarrow|Longleftrightarrow|Rightarrow|Longrightarrow|therefore)"
    r"(?![a-zA-Z])|[⇔⇒⟺⟹∴])"
)
RELATION = (
    r"(?::=|=:|(?<!\\not)=|(?<!\\left)<|(?<!\\right)(?<!\\)>|[≤≥≦≧≈≒∝≡]|\\(?:[lg]eq{0,2}|[lg]eqslant"
    r"|[lg]t|propto|approx|simeq|fallingdotseq|equiv|coloneqq|eqqcolon|triangleq)(?![a-zA-Z]))"
)
LINK = rf"(?:{RELATION}|{ARROW})"  # what joins a line to the one above
CONDITION = rf"(?:{RELATION}|[∈≠]|\\(?:in|neq?|sim|perp|colon)(?![a-zA-Z]))"
SPACE = r"(?:\\q?quad(?![a-zA-Z])|\\[,;:! ]|[~\s])"
OPTION = r"\[([^][]*)\]"  # with no `[` inside, a search among unclosed ones takes linear time
FORMULAS_KEPT = 16_384  # by each cache: the same text is looked into many times

_COMMAND = r"\\(?:begin|end)\s*\{[^{}]*\}|\\[a-zA-Z]+|\\."
_PIECE = re.compile(rf"{_COMMAND}|.", re.DOTALL)
_PIECE_OR_PLAIN_RUN = re.compile(rf"{_COMMAND}|[^][(){{}}（）\\]+|.", re.DOTALL)
_BRACKETS = {"(": 1, "[": 1, r"\{": 1, "（": 1, ")": -1, "]": -1, r"\}": -1, "）": -1}
_FULL_WIDTH = str.maketrans("＝＜＞＋－−（）＆", "=<>+--()&")


def command(*names: str) -> str:
    """A pattern for any of these commands, whose names are patterns too."""
    return rf"\\(?:{'|'.join(names)})(?![a-zA-Z])"


@lru_cache(FORMULAS_KEPT)
def outline(text: str, *, brackets: bool = False) -> str:
    """`text` with all that is inside braces and environments hidden, and offsets kept.

    With `brackets`, so is all that is inside round, square and curly brackets.
    """
    shown: list[str] = []
    depth = open_brackets = 0
    for piece in _PIECE_OR_PLAIN_RUN.findall(text):
        was_outside = not depth and not open_brackets
        if piece == "{" or piece.startswith("\\begin"):
            depth += 1
        elif piece == "}" or piece.startswith("\\end"):
            depth = max(depth - 1, 0)
        elif brackets and not depth:
            open_brackets = max(open_brackets + _BRACKETS.get(piece, 0), 0)
        visible = was_outside or (not depth and not open_brackets)
        shown.append(piece if visible else HIDDEN * len(piece))
    return "".join(shown)


def cut(text: str, pattern: str, *, brackets: bool = True) -> list[tuple[str, str]]:
    """The stretches between top-level matches, each after the match that leads to it."""
    stretches, lead, start = [], "", 0
    for found in re.finditer(pattern, outline(text, brackets=brackets)):
        stretches.append((lead, text[start : found.start()].strip()))
        lead, start = text[found.start() : found.end()], found.end()
    return [*stretches, (lead, text[start:].strip())]


def has(text: str, pattern: str) -> bool:
    return re.search(pattern, outline(text, brackets=True)) is not None


def is_unclosed(text: str) -> bool:
    return outline(text + " ", brackets=True).endswith(HIDDEN)


def argument(text: str, start: int) -> tuple[str, int]:
    """A command's argument at `start`, without its braces, and where it ends."""
    depth = 0
    first = start
    for piece in _PIECE.finditer(text, start):
        if not depth and piece[0].isspace():
            continue
        if not depth and piece[0] != "{":
            return piece[0], piece.end()
        first = first if depth else piece.end()
        depth += (piece[0] == "{") - (piece[0] == "}")
        if not depth:
            return text[first : piece.start()], piece.end()
    return text[first:], len(text)


def rewrite(text: str, use: str, count: int, change: Callable[..., str]) -> str:
    """Replace each `use` of a command, a pattern, by `change` of its `count` arguments."""
    if not re.search(use, text):
        return text
    pattern = re.compile(rf"\\\\|({use})")  # the second backslash of a row's end starts nothing
    done, start = [], 0
    while found := pattern.search(text, start):
        end, arguments = found.end(), []
        for _ in range(count if found[1] else 0):
            value, end = argument(text, end)
            arguments.append(value)
        done += [text[start : found.start()], change(*arguments) if found[1] else found[0]]
        start = end
    return "".join(done) + text[start:]


def take(text: str, use: str) -> tuple[str, list[str]]:
    """`text` without the uses of a one-argument command, and their arguments."""
    taken: list[str] = []

    def keep(value: str) -> str:
        taken.append(value.strip())
        return " "

    return rewrite(text, use, 1, keep), taken


def narrow(text: str) -> str:
    return text.translate(_FULL_WIDTH)


def trim(math: str) -> str:
    """On one line, with no spacing at either end and no closing punctuation."""
    pieces = _PIECE.findall(f"{math} ")
    while pieces and _is_edge(pieces[-1]) and pieces[-2:] != ["\\right", "."]:
        pieces.pop()
    start = next((i for i, piece in enumerate(pieces) if not re.fullmatch(SPACE, piece)), 0)
    return " ".join("".join(pieces[start:]).split())


def _is_edge(piece: str) -> bool:
    return piece in ".,;，．、。" or re.fullmatch(rf"{SPACE}|\\\s", piece) is not None
