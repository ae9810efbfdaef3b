"""The ways in which YAML misreads LaTeX or prose, each explained with the mended line."""

import re

import yaml

from gyokan.diagnostics import Diagnostic
from gyokan.spec.nodes import Node, Scalar
from gyokan.spec.records import Key
from gyokan.spec.source import Source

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
}

# A double-quoted `\n` is a line break, unless it starts one of LaTeX's commands.
_EATEN_COMMAND = re.compile(
    r"\\\\|(\\(?:n(?:u|abla|eq?|eg|i|ot|otin|orm|onumber|otag|mid|leq?|geq?)(?![a-zA-Z])"
    r"|[abefvNLP0][a-zA-Z]*|[rt][a-zA-Z]+))"
)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_COMMENT = re.compile(r"([ \t]+)#(.?)")


def quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def misread(source: Source, start: int) -> Diagnostic:
    """The rest of the line from `start` was meant as text, and YAML read it as something else."""
    end = source.line_end(start)
    text = source.text[start:end].rstrip()
    if text[:1] in _OPENERS:
        message, at = f"YAML reads a leading `{text[0]}` as {_OPENERS[text[0]]}", start
    elif colon := re.search(r":(\s|$)", text):
        message, at = "YAML reads `: ` as the end of a key", start + colon.start()
    else:
        message, at = f"YAML does not let a value start with `{text[:1]}`", start
    advice = "Put the whole value in single quotes:"
    mended = source.text[source.line_start(start) : start] + quoted(text)
    return Diagnostic("yaml-quote", source.locate(at, at + 1), message, f"{advice}\n{mended}")


def lost_text(source: Source, node: Node, key: Key) -> Diagnostic | None:
    """What YAML accepted, but only by dropping or changing some of what was typed."""
    if node.prefix is not None:
        return misread(source, node.prefix)
    if not isinstance(node, Scalar):
        return None
    if node.style == '"':
        return _escapes(source, node)
    return None if node.style else _comment(source, node, key)


def _escapes(source: Source, node: Scalar) -> Diagnostic | None:
    found = _EATEN_COMMAND.finditer(source.text, node.start, node.end)
    eaten = next((each.span() for each in found if each[1]), None)
    if eaten is None and not _CONTROL.search(node.value):
        return None
    start, end = eaten or (node.start, node.end)
    inside = source.text[node.start + 1 : node.end - 1]
    mended = source.text[source.line_start(node.start) : node.start] + quoted(inside)
    return Diagnostic(
        "yaml-escape",
        source.locate(start, end),
        "in double quotes, YAML turns a backslash and the next letter into a control character",
        f"Use single quotes, which keep every backslash:\n{mended}",
    )


def _comment(source: Source, node: Scalar, key: Key) -> Diagnostic | None:
    comment = _COMMENT.match(source.text, node.end)
    if comment is None or key.holds == "name":
        return None
    gap, follower = comment.groups()
    spaced = follower in ("", " ")
    if key.holds == "math":  # `#` is no part of a formula, but for a macro's `#1`
        is_comment = node.value.count("{") <= node.value.count("}") and not follower.isdigit()
    else:
        is_comment = spaced and (gap != " " or node.value.endswith("。"))
    if is_comment:
        return None
    end = source.line_end(node.end)
    whole = source.text[node.start : end].strip()
    head = source.text[source.line_start(node.start) : node.start].rstrip()
    return Diagnostic(
        "yaml-comment",
        source.locate(comment.end(1), end),
        "YAML reads ` #` as the start of a comment, which would cut the text short here",
        "If it is a comment, move it to a line of its own. If it is text, quote it:\n"
        f"{head} {quoted(whole)}",
    )


def syntax_problems(source: Source, error: yaml.YAMLError) -> list[Diagnostic]:
    mark = getattr(error, "problem_mark", None)
    at = min(mark.index, len(source.text)) if mark else 0
    problem = getattr(error, "problem", "it has a control character")
    return [Diagnostic("yaml", source.locate(at, at + 1), f"this is not valid YAML: {problem}")]
