"""Notes cut into headings, prose and displayed mathematics."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gyokan.author.notes import prose, tex
from gyokan.author.notes.macros import Expander, take_macros
from gyokan.spec.source import Source

ENVIRONMENTS = (
    "align|alignat|flalign|eqnarray|IEEEeqnarray|equation|displaymath|dmath|gather|multline"
    "|aligned|alignedat|split|gathered|multlined"
)
_DISPLAY = (
    rf"\\begin\{{(?P<environment>(?:{ENVIRONMENTS})\*?)\}}|(?P<opener>(?<!\\)\$\$|(?<!\\)\\\[)"
    r"|(?P<inline>(?<!\\)\$(?:[^$\\\n]|\\.)+\$)"
)
_LATEX = re.compile(
    rf"{_DISPLAY}|\\(?P<heading>title|chapter|(?:sub)*section|paragraph)\*?(?:{tex.OPTION})?(?=\s*\{{)"
    r"|\\begin\{(?P<verbatim>(?:verbatim|lstlisting|minted|figure|table|tabular|tikzpicture)\*?)\}"
)
_MARKDOWN = re.compile(
    rf"(?m)^[ >]*(?P<fence>```+|~~~+) *(?P<language>\w*).*|(?P<code>`[^`\n]+`)|{_DISPLAY}"
    r"|^(?P<hashes>#{1,6}) +(?P<words>.+)|^(?P<underlined>[^\s$\\].*)\n(?P<rule>={3,}|-{3,}) *$"
)
_LATEX_COMMENT = re.compile(r"\\.|(%.*)")
_HTML_COMMENT = re.compile(r"<!--((?:(?!<!--).)*?)-->", re.DOTALL)
_FRONT_MATTER = re.compile(r"---\n((?:[\w -].*\n)*?)---\n")
_WIDEST_MARGIN = 8  # of spaces and line breaks, `\\`, beside a formula that has a line to itself


@dataclass(frozen=True)
class Passage:
    """An `aside` is what the notes do not print. A `display` keeps its environment, if any."""

    kind: Literal["title", "heading", "prose", "display", "aside"]
    text: str
    line: int

    def line_at(self, offset: int) -> int:
        return self.line + self.text.count("\n", 0, offset)


def passages_of(notes: str, file: Path) -> list[Passage]:
    is_latex = file.suffix.lower() in (".tex", ".ltx", ".latex") or (
        file.suffix.lower() not in (".md", ".markdown")
        and re.search(r"\\(?:documentclass|(?:sub)*section|begin\{document)", notes) is not None
    )
    cutter = _Cutter(notes, file, is_latex)
    passages = [*cutter.passages(), *cutter.asides]
    return sorted((each for each in passages if each.text), key=lambda each: each.line)


class _Cutter:
    def __init__(self, notes: str, file: Path, is_latex: bool) -> None:
        self.is_latex = is_latex
        self.asides: list[Passage] = []
        notes = self.set_aside(Source(notes, file), _LATEX_COMMENT if is_latex else _HTML_COMMENT)
        notes, macros = take_macros(notes, file)
        self.expand = Expander(macros, file).expand
        self.source = Source(notes, file)
        self.unclosed: set[str] = set()  # closers that the rest of the notes do not have

    def set_aside(self, source: Source, comment: re.Pattern[str]) -> str:
        def blank(found: re.Match[str]) -> str:
            if found[1] is None:
                return found[0]
            line = source.locate(found.start(), found.end()).line
            self.asides.append(Passage("aside", found[1].strip("% \n"), line))
            return "\n" * found[0].count("\n")

        return comment.sub(blank, source.text)

    def passages(self) -> Iterator[Passage]:
        text = self.source.text
        start = self.preamble_end()
        yield from self.preamble(start)
        position = start
        while found := (_LATEX if self.is_latex else _MARKDOWN).search(text, position):
            passage, position = self.read(found)
            if passage is not None:
                yield self.prose(start, found.start())
                yield passage
                start = position
        yield self.prose(start, len(text))

    def preamble_end(self) -> int:
        if self.is_latex:
            return max(self.source.text.find("\\begin{document}"), 0)
        front = _FRONT_MATTER.match(self.source.text)
        return front.end() if front else 0

    def preamble(self, end: int) -> Iterator[Passage]:
        text, titles = tex.take(self.source.text[:end], tex.command("title"))
        if named := re.search(r"""(?m)^title: *["']?(.*?)["']?$""", text):
            text, titles = text.replace(named[0], ""), [named[1]]
        yield from (Passage("title", self.markdown(title), 1) for title in titles)
        lines = (line.strip() for line in text.split("\n") if line.strip("- "))
        yield Passage("aside", "\n".join(lines), 1)

    def read(self, found: re.Match[str]) -> tuple[Passage | None, int]:
        """The passage that starts at `found`, or None if that is part of the prose, and its end."""
        text, groups = self.source.text, found.groupdict()
        line = self.line(found.start())
        if name := groups["environment"] or groups.get("verbatim"):
            _, end = self.closing(rf"\end{{{name}}}", found)
            whole = text[found.start() : end]
            if groups["environment"]:
                return self.display(whole, found), end
            return Passage("prose", f"```latex\n{whole}\n```", line), end
        if groups["opener"] or groups.get("fence"):
            closer = groups.get("fence") or ("$$" if found[0] == "$$" else "\\]")
            inner_end, end = self.closing(closer, found)
            if groups["opener"] or groups["language"] in ("math", "latex", "tex"):
                return self.display(text[found.end() : inner_end], found), end
            return None, end
        if groups["inline"] and self.stands_alone(found):
            return self.display(found[0][1:-1].strip("`"), found), found.end()
        if groups.get("heading"):
            words, end = tex.argument(text, found.end())
            is_title = groups["heading"] == "title"
            return Passage("title" if is_title else "heading", self.markdown(words), line), end
        if words := groups.get("words") or groups.get("underlined") or "":
            return Passage("heading", self.markdown(words.rstrip("# ")), line), found.end()
        return None, found.end()

    def closing(self, closer: str, opening: re.Match[str]) -> tuple[int, int]:
        """Where the closer starts and ends. What is never closed ends with its paragraph."""
        text = self.source.text
        at = -1 if closer in self.unclosed else text.find(closer, opening.end())
        if at >= 0:
            return at, at + len(closer)
        self.unclosed.add(closer)
        end = text.find("\n\n", opening.end())
        return (end, end) if end >= 0 else (len(text), len(text))

    def stands_alone(self, inline: re.Match[str]) -> bool:
        """An equation in single dollars that has a line to itself, as people use for a display."""
        start, end = self.source.line_start(inline.start()), self.source.line_end(inline.end())
        if max(inline.start() - start, end - inline.end()) > _WIDEST_MARGIN:
            return False
        text = self.source.text
        around = text[start : inline.start()] + text[inline.end() : end]
        return not around.strip(" \\") and tex.has(inline[0], rf"=|\\begin|{tex.ARROW}")

    def display(self, body: str, found: re.Match[str]) -> Passage:
        line = self.line(found.start())
        if not self.is_latex:
            start = self.source.line_start(found.start())
            if self.source.text[start : start + 4].lstrip().startswith(">"):
                body = re.sub(r"(?m)^ *> ?", "", body)
            # Blog engines make authors escape these, and HTML makes them escape the rest.
            for escaped, meant in (("\\_", "_"), ("&amp;", "&"), ("&lt;", "<"), ("&gt;", ">")):
                body = body.replace(escaped, meant)
            body = re.sub(r"(?m)(?<!\\)\\{3,}+ *$", r"\\\\", body)
            body = _LATEX_COMMENT.sub(lambda each: self.math_comment(each, line), body)
        return Passage("display", self.expand(body).rstrip(), line)

    def math_comment(self, found: re.Match[str], line: int) -> str:
        if found[1]:
            self.asides.append(Passage("aside", found[1].strip("% "), line))
        return "" if found[1] else found[0]

    def prose(self, start: int, end: int) -> Passage:
        written = self.source.text[start:end]
        text = self.markdown(written) if written.strip() else ""
        if "\n>" in written:  # a quotation goes on into the display
            text = text.rstrip("\n> ")
        start += len(written) - len(written.lstrip())
        return Passage("prose", text if text.strip(" \n>.,。、\\") else "", self.line(start))

    def markdown(self, text: str) -> str:
        text = self.expand(text)
        return prose.to_markdown(text) if self.is_latex else prose.tidy(prose.with_dollars(text))

    def line(self, offset: int) -> int:
        return self.source.locate(offset, offset).line
