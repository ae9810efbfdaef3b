"""The ways in which YAML misreads LaTeX or prose, each explained with the mended line."""

import re
from dataclasses import dataclass

from gyokan.diagnostics import Diagnostic
from gyokan.spec.keys import key_pattern
from gyokan.spec.nodes import Node, Scalar
from gyokan.spec.records import Key
from gyokan.spec.source import Source

CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
MARGIN = re.compile(r" *(?:- +)*")

_LONGEST_LINE_SHOWN = 2_000
_OPENERS = {
    ">": "the start of a folded block",
    "|": "the start of a literal block",
    "&": "an anchor",
    "*": "an alias",
    "!": "a type tag",
    "[": "the start of a list",
    "{": "the start of a mapping",
    "-": "the start of a list",
    "?": "the start of a key",
    "'": "a quote that must close at the end of the value",
    '"': "a quote that must close at the end of the value",
}

# A double-quoted `\n` is a line break, unless it starts one of LaTeX's commands.
_EATEN_COMMAND = re.compile(
    r"\\\\|(\\(?:n(?:u|abla|eq?|eg|i|ot|otin|orm|onumber|otag|mid|leq?|geq?)(?![a-zA-Z])"
    r"|[abefvNLP0][a-zA-Z]*|[rt][a-zA-Z]+))"
)
_LOOSE_KEY = re.compile(rf"({key_pattern()})( *：\s*|:[^\S \t]\s*|:(?=\S))")
_COMMENT = re.compile(r"([ \t]*(?:\n *)?)#(.?)")
_RELATION = r"(?:[=<>＝]|\\(?:[lg]eq?|neq?|in|sim|colon|propto|approx|iff|implies)(?![a-zA-Z]))"
_LINE_START = re.compile(r"\n *")
_INDENTED_ITEM = re.compile(r"\n *(- +)(.*)")


@dataclass(frozen=True)
class Trap:
    """`start` and `end` mark the cause in the source. `mended` replaces the line that has it."""

    code: str
    start: int
    end: int
    message: str
    advice: str
    mended: str

    def diagnostic(self, source: Source) -> Diagnostic:
        location = source.locate(self.start, self.end)
        shown = f":\n{self.mended}" if len(self.mended) <= _LONGEST_LINE_SHOWN else ""
        return Diagnostic(self.code, location, self.message, self.advice + shown)


def quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def misread(source: Source, start: int) -> Trap:
    """The rest of the line from `start` was meant as text, and YAML read it as something else."""
    text = source.after(start).rstrip()
    at = start
    if text[:1] in _OPENERS:
        message = f"YAML reads a leading `{text[0]}` as {_OPENERS[text[0]]}"
    elif colon := re.search(r":(\s|$)", text):
        message, at = "YAML reads `: ` as the end of a key", start + colon.start()
    else:
        message = f"YAML does not let a value start with `{text[:1]}`"
    if len(text) > 1 and text[0] == text[-1] == "'":
        message, text = "a `'` inside single quotes ends them", text[1:-1].replace("''", "'")
        advice = "write it twice"
    else:
        advice = "put the whole value in single quotes"
    return Trap("yaml-quote", at, at + 1, message, advice, source.before(start) + quoted(text))


def escaped(source: Source, opening: int, start: int, end: int) -> Trap:
    """A backslash at `start`, within double quotes that begin at `opening`."""
    inside = source.after(opening + 1).rstrip().removesuffix('"').replace('\\"', '"')
    return Trap(
        "yaml-escape",
        start,
        end,
        "in double quotes, YAML reads a backslash as the escape for a control character",
        "use single quotes, which keep every backslash",
        source.before(opening) + quoted(inside),
    )


def loose_colon(source: Source, start: int) -> Trap | None:
    """A key at `start` that YAML does not see, as its colon is full-width or lacks a space."""
    found = _LOOSE_KEY.match(source.text, start, source.line_end(start))
    if found is None:
        return None
    return Trap(
        "yaml-colon",
        *found.span(2),
        f"`{found[1]}` is not read as a key here",
        "end a key with a half-width colon and a half-width space",
        f"{source.before(start)}{found[1]}: {source.after(found.end())}".rstrip(),
    )


def lost_text(source: Source, node: Node, key: Key | None) -> Trap | None:
    """What YAML accepted, but only by dropping or changing some of what was typed."""
    if node.prefix is not None:
        return misread(source, node.prefix)
    if not isinstance(node, Scalar) or key is None:
        return None
    if node.style == '"':
        return _eaten_command(source, node)
    if node.style or key.holds == "name":
        return None
    return _comment(source, node, key) or (_joined(source, node) if key.holds == "math" else None)


def _eaten_command(source: Source, node: Scalar) -> Trap | None:
    for found in _EATEN_COMMAND.finditer(source.text, node.start, node.end):
        if found[1]:
            return escaped(source, node.start, *found.span())
    return escaped(source, node.start, node.start, node.end) if CONTROL.search(node.value) else None


def _comment(source: Source, node: Scalar, key: Key) -> Trap | None:
    comment = _COMMENT.match(source.text, node.end)
    if comment is None:
        return None
    gap, follower = comment.groups()
    spaced = follower in ("", " ")
    if "\n" in gap:  # only a line that is indented like more of the text can be mistaken for it
        margin = MARGIN.findall(source.before(node.start))[0]
        is_comment = spaced or len(source.before(comment.end(1))) <= len(margin)
    elif key.holds != "words":  # `#` is no part of a formula, but for a macro's `#1`
        is_comment = node.value.count("{") <= node.value.count("}") and not follower.isdigit()
    else:
        is_comment = spaced and (gap != " " or node.value.endswith("。"))
    if is_comment:
        return None
    end = source.line_end(comment.end(1))
    whole = " ".join(source.text[node.start : end].split())
    return Trap(
        "yaml-comment",
        comment.end(1),
        end,
        "YAML reads ` #` as the start of a comment, which would cut the text short here",
        "if it is a comment, move it to a line of its own; if it is text, quote it",
        f"{source.before(node.start).rstrip()} {quoted(whole)}",
    )


def _joined(source: Source, node: Scalar) -> Trap | None:
    """A key that YAML does not see, or an item indented too far, continues the formula above."""
    for line in _LINE_START.finditer(source.text, node.start, node.end):
        if key := loose_colon(source, line.end()):
            return key
    item = _INDENTED_ITEM.search(source.text, node.start, node.end)
    if item is None:
        return None
    above = source.text[node.start + 1 : item.start()]
    both_related = re.search(_RELATION, above) and re.search(_RELATION, item[2])
    if not (both_related or re.match(_RELATION, item[2])):
        return None
    indent = " " * max(source.before(node.start).rfind("- "), 0)
    return Trap(
        "yaml-indent",
        item.start(1),
        item.start(1) + 1,
        "this item is indented too far, so YAML joins it to the formula above",
        "if the dash is a minus sign, move it to the end of the line above; if not, line it up",
        f"{indent}- {item[2]}",
    )
