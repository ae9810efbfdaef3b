"""What an equation's form alone suggests that it is."""

import re

from gyokan.author.notes import tex
from gyokan.author.notes.mentions import (
    BARS,
    Mention,
    level,
    lone_name,
    mentions_of,
    name_of,
    names_in,
    same,
    tokens_of,
)
from gyokan.author.notes.rows import Row
from gyokan.author.notes.tex import ARROW, RELATION

DEFINES = re.compile(r":=|\\equiv|\\coloneqq|\\triangleq|≡")
NAMES_IT = re.compile(r"=:|\\eqqcolon|\\equiv|≡")


def plain(relation: str) -> str:
    """`=` for each sign that defines."""
    return "=" if DEFINES.fullmatch(relation) or NAMES_IT.fullmatch(relation) else relation


def is_pattern(name: Mention) -> bool:
    """Whether its arguments, if it has any, are bare symbols, as those of a definition are."""
    parameters = [lone_name(argument) for argument in name.arguments]
    return all(each and not each.following for each in parameters)


def is_total(side: str) -> bool:
    """A sum of bare symbols. That it has some value can only be a constraint."""
    mentions = level(tokens_of(side))
    bare = all(m.letter in ("+", r"\sum") or (m.is_symbol and not m.superscript) for m in mentions)
    return bare and any(mention.is_symbol for mention in mentions)


def has_statistic(math: str) -> bool:
    return any(mention.is_statistic for mention in mentions_of(math))


def is_statistic(side: str) -> bool:
    """One mean, variance or covariance, and nothing else."""
    mentions = level(tokens_of(side))
    return len(mentions) == 2 and mentions[0].is_statistic and mentions[0].following is not None


def is_moment(side: str) -> bool:
    """The mean or the variance of a bare symbol."""
    return is_statistic(side) and lone_name(level(tokens_of(side))[1].token.inner) is not None


def quantity_name(side: str) -> str | None:
    """The name in `p(x | y)` or `\\mathrm{KL}(p \\| q)`, or in the logarithm of one."""
    call = name_of(without_logarithm(side))
    inside = call.following.inner if call and call.following else ()
    return call.written if call and any(each.text in (*BARS, r"\|") for each in inside) else None


def without_logarithm(side: str) -> str:
    return re.sub(r"^\\(?:ln|log)(?![a-zA-Z])\s*(?:\\[,; ]\s*)?", "", side)


def is_placeholder(side: str) -> bool:
    """`\\text{LHS}` or `(左辺)`."""
    words = rf"(?:{tex.TEXT}|\\mathrm)?\{{?\(?(?:{tex.JAPANESE}+|[LR]HS)\)?\}}?"
    return re.fullmatch(rf"\(?{words}\)?", side) is not None


def add_unwritten_arrows(rows: list[Row]) -> None:
    """Equations one under another that end in `x = ...` solve the first for x."""
    sides = [tex.cut(row.math, RELATION) for row in rows]
    whole = [links for links in sides if links[0][1]]
    if len(whole) < 2 or any(tex.has(row.math, ARROW) or row.lead for row in rows):
        return
    unknown = name_of(whole[-1][0][1])
    if unknown is None or unknown.following or any(len(links) < 2 for links in whole):
        return
    holds_it = (any(unknown.written in names_in(side) for _, side in links) for links in whole)
    if all(holds_it) and not same(whole[0][0][1], whole[-1][0][1]) and not rows[0].closed:
        for row, links in zip(rows[1:], sides[1:], strict=True):
            row.math = rf"\implies {row.math}" if links[0][1] else row.math
