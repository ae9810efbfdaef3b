"""Why a file is not YAML, found by trying likely repairs until the parser gets further."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from gyokan.diagnostics import Diagnostic, InputError
from gyokan.spec import traps
from gyokan.spec.keys import BLOCKS, key_pattern, leading_key
from gyokan.spec.nodes import Node, compose
from gyokan.spec.source import Source
from gyokan.spec.traps import MARGIN, Trap

_MOST_ATTEMPTS = 300
_MOST_CHARACTERS_PARSED = 4_000_000
_INDENTS_TRIED = 6
_ODD_INDENT = re.compile(r"(?m)^ *+[^\S\n]++(?=\S)")


@dataclass(frozen=True)
class Composed:
    """With `problems`, `source` is a mended copy; and `root` is None unless that is sure."""

    source: Source
    root: Node | None
    problems: list[Diagnostic]


@dataclass(frozen=True)
class _Failure:
    problem: str
    offset: int  # where the parser gave up
    opening: int  # where what it was reading began


def compose_or_explain(source: Source) -> Composed:
    if control := traps.CONTROL.search(source.text):
        message = f"the file has a control character, U+{ord(control[0]):04X}"
        remedy = "delete it; it may be what another tool made of a backslash and a letter"
        raise InputError(Diagnostic("control", source.locate(*control.span()), message, remedy))
    if fence := re.search(r"(?m)^```.*", source.text):
        message, remedy = "a Markdown fence is no part of YAML", "delete it, and its closing fence"
        raise InputError(Diagnostic("yaml", source.locate(*fence.span()), message, remedy))
    problems: list[Diagnostic] = []
    attempts = min(_MOST_ATTEMPTS, _MOST_CHARACTERS_PARSED // (len(source.text) + 1))
    guessed = False
    result = _attempt(source)
    while isinstance(result, _Failure):
        failure = result
        for trap, mended in _repairs(source, failure):
            if (attempts := attempts - 1) < 0:
                break
            result = _attempt(mended)
            if not isinstance(result, _Failure) or _line(mended, result) > _line(source, failure):
                problems.append(trap.diagnostic(source))
                source, guessed = mended, trap.code == "yaml-indent"
                break
            result = failure
        if result is failure:
            problems.append(_unexplained(source, failure))
        if result is failure or guessed:  # going on from a guess would give knock-on errors
            return Composed(source, None, problems)
    return Composed(source, result, problems)


def _attempt(source: Source) -> Node | _Failure | None:
    try:
        return compose(source)
    except yaml.MarkedYAMLError as error:
        offset = min(error.problem_mark.index if error.problem_mark else 0, len(source.text))
        opening = error.context_mark.index if error.context_mark else offset
        return _Failure(error.problem or "", offset, min(opening, offset))


def _line(source: Source, failure: _Failure) -> int:
    return source.locate(failure.offset, failure.offset).line


def _unexplained(source: Source, failure: _Failure) -> Diagnostic:
    return Diagnostic(
        "yaml",
        source.locate(failure.offset, failure.offset + 1),
        f"this is not valid YAML: {failure.problem}",
        "check the indentation here and just above; text of several lines is safest after `|`",
    )


def _repairs(source: Source, failure: _Failure) -> Iterator[tuple[Trap, Source]]:
    """Each suspect line mended in each likely way, the likeliest first."""
    here = source.line_start(failure.offset)
    above = source.line_start(len(source.text[:here].rstrip()))
    suspects = dict.fromkeys((here, source.line_start(failure.opening), above))
    for start in suspects:
        yield from _odd_indents(source, start)
    for trap in _traps(source, failure, list(suspects), above):
        start, end = source.line_start(trap.start), source.line_end(trap.start)
        yield trap, Source(source.text[:start] + trap.mended + source.text[end:], source.file)


def _traps(source: Source, failure: _Failure, suspects: list[int], above: int) -> Iterator[Trap]:
    if source.text.startswith('"', failure.opening) and "\\" in source.after(failure.opening):
        backslash = source.text.rfind("\\", failure.opening, failure.offset + 1)
        if source.line_start(backslash) == source.line_start(failure.opening) and backslash > 0:
            yield traps.escaped(source, failure.opening, backslash, backslash + 2)
    for start in suspects:
        content = start + len(MARGIN.findall(source.after(start))[0])
        if trap := traps.loose_colon(source, content):
            yield trap
        key = re.match(rf"(?:{key_pattern()}|\\[a-zA-Z]+|[\d.]+): +", source.after(content))
        value = content + (key.end() if key else 0)
        is_value = key or not re.match(r"[a-z]{2,}:", source.after(value))  # not a misspelt key
        if is_value and _needs_quotes(source.after(value).rstrip()):
            yield traps.misread(source, value)
    yield from _missing_math_key(source, above, suspects[0])
    for start in suspects:
        yield from _loose_dash(source, start)
    for start in suspects[:2]:
        yield from _missing_dash(source, start)
    yield from _other_indents(source, suspects[0])


def _needs_quotes(value: str) -> bool:
    if re.fullmatch(r"(?:[|>][-+]?|'(?:[^']|'')*'|\"[^\"]*\"|\[[\w., -]*\])(?: +#.*)?", value):
        return False
    return bool(re.match(r"[][{}>|&*!%@`'\",]|[-?:] ", value) or re.search(r":(\s|$)", value))


def _odd_indents(source: Source, start: int) -> Iterator[tuple[Trap, Source]]:
    """Tabs and full-width spaces come in runs, so one report and one repair cover the file."""
    odd = _ODD_INDENT.match(source.text, start)
    if odd is None:
        return
    what = "a tab" if "\t" in odd[0] else "a full-width or no-break space"
    for width in (8, 4, 2):

        def spaces(indent: re.Match[str], width: int = width) -> str:
            return " " * len(indent[0].replace("\u3000", "  ").expandtabs(width))

        message = f"this line is indented with {what}, and YAML allows only plain spaces"
        advice = "indent with spaces, here and wherever else it occurs"
        line = spaces(odd) + source.after(odd.end())
        trap = Trap("yaml-indent", *odd.span(), message, advice, line)
        yield trap, Source(_ODD_INDENT.sub(spaces, source.text), source.file)


def _missing_math_key(source: Source, above: int, here: int) -> Iterator[Trap]:
    bare = re.match(rf" *- +(?!{key_pattern()}:)(?=\S)", source.after(above))
    if bare and (key := re.match(rf" +({key_pattern()}):", source.after(here))):
        formula = source.after(above + bare.end())
        yield Trap(
            "yaml-math-key",
            above + bare.end(),
            source.line_end(above),
            f"a formula that has `{key[1]}` needs a key of its own",
            "put `math:` before it",
            f"{bare[0]}math: {formula}",
        )


def _loose_dash(source: Source, start: int) -> Iterator[Trap]:
    if dash := re.match(r"( *)([-－−ー][^\S ]\s*|[－−ー] *|-(?=[^\s-]))", source.after(start)):
        yield Trap(
            "yaml-dash",
            start + dash.start(2),
            start + dash.end(2),
            "this is not read as the start of a list item",
            "start an item with a half-width `-` and a half-width space",
            f"{dash[1]}- {source.after(start + dash.end())}",
        )


def _missing_dash(source: Source, start: int) -> Iterator[Trap]:
    """A formula or a block that stands where the dashes of its list do."""
    blocks = "|".join(map(leading_key, BLOCKS))
    bare = re.match(rf"( +)(?:(?:{blocks}):|(?![-#\s]|\w+:).)", source.after(start))
    if bare and f"\n{bare[1]}- " in source.text[:start]:
        at = start + bare.end(1)
        mended = f"{bare[1]}- {source.after(at)}"
        yield Trap("yaml-dash", at, at + 1, "this item has no dash", "start it with `- `", mended)


def _other_indents(source: Source, start: int) -> Iterator[Trap]:
    """The indents of the nearest lines above that start as this one does: by a dash or a key."""
    line = source.after(start)
    content = line.lstrip(" ")
    like = r"(?m)^ *(?=- )" if content.startswith("- ") else r"(?m)^ *(?:- )?(?=[a-z]+:)"
    now = len(line) - len(content)
    seen = dict.fromkeys(map(len, reversed(re.findall(like, source.text[:start]))))
    for indent in sorted(list(seen)[:_INDENTS_TRIED], key=lambda indent: abs(indent - now)):
        if indent != now and content:
            message = "this line does not line up with those above it"
            mended = " " * indent + content
            yield Trap("yaml-indent", start + now, start + now + 1, message, "perhaps", mended)
