"""LaTeX prose to Markdown. A command that is not known here stays as it was written."""

import re
import textwrap

from gyokan.author.notes.tex import OPTION, command, rewrite

INLINE_MATH = re.compile(r"(?<!\\)\$((?:[^$\\]|\\.)+)\$", re.DOTALL)

_STYLES = {
    command("textbf"): "**{}**",
    command("emph", "textit", "textsl"): "*{}*",
    command("texttt"): "`{}`",
    command("text", "textrm", "textsf", "textup", "textsc", "mbox", "underline"): "{}",
}
_DEEPEST_STYLE = 4  # styles one within another
_LAYOUT = re.compile(
    r"\\(?:noindent|indent|maketitle|tableofcontents|newpage|clearpage|centering|hfill|qed|qedhere"
    r"|(?:small|med|big)skip|allowdisplaybreaks|displaystyle)(?![a-zA-Z])|\\[vh]space\*?\{[^{}]*\}"
    r"|\\(?:begin|end)\{(?:document|center|flushleft|quote|subequations|abstract)\}"
)
_TITLED = re.compile(rf"\\begin\{{([a-zA-Z]+)\*?\}}(?:{OPTION})?")
_LIST_MARK = re.compile(
    rf"\\(begin|end)\{{(itemize|enumerate|description)\}}(?:{OPTION})?|\\item\b"
)
_SIGNS = {"``": "“", "''": "”", "---": "—", "--": "–", "~": " ", r"\%": "%", r"\&": "&"}
_SIGNS |= {"\\\\": "\n", "\\ ": " ", r"\,": " ", r"\ldots": "…", r"\dots": "…", r"\par": "\n\n"}
_SIGN = re.compile(
    "|".join(re.escape(sign) + "(?![a-zA-Z])" * sign[-1].isalpha() for sign in _SIGNS)
)
_MATH_MARK = re.compile("\ue000(\\d+)\ue001")  # private characters round a formula's serial


def with_dollars(text: str) -> str:
    """Inline mathematics in the one spelling that pages use."""
    text = re.sub(r"\$`([^`$]+)`\$", r"$\1$", text)
    text = re.sub(r"(?<!\\)\\[()]", "$", text)
    return INLINE_MATH.sub(lambda math: f"${' '.join(math[1].split())}$", text)


def to_markdown(latex: str) -> str:
    formulas: list[str] = []

    def set_aside(math: re.Match[str]) -> str:
        formulas.append(math[0])
        return f"\ue000{len(formulas) - 1}\ue001"

    text = INLINE_MATH.sub(set_aside, with_dollars(latex.replace("\ue000", "")))
    text = "\n".join(line.strip() for line in _LAYOUT.sub("", text).split("\n"))
    text = re.sub(r"\{\\(bf|it|em)(?:series|shape)?\s+", _font_switch, text)
    for _ in range(_DEEPEST_STYLE):
        for use, markdown in _STYLES.items():
            text = rewrite(text, use, 1, markdown.format)
    text = rewrite(text, command("footnote"), 1, " ({})".format)
    text = rewrite(text, r"\\cite[pt]?(?![a-zA-Z\[])", 1, "[{}]".format)
    text = rewrite(text, command("href"), 2, "[{1}]({0})".format)
    text = rewrite(text, command("url"), 1, "<{}>".format)
    text = rewrite(text, command("label"), 1, lambda _: "")
    text = re.sub(r"\\end\{[a-zA-Z]+\*?\}", "", _TITLED.sub(_titled, _lists(text)))
    text = _SIGN.sub(lambda sign: _SIGNS[sign[0]], text)
    return tidy(_MATH_MARK.sub(lambda mark: formulas[int(mark[1])], text))


def tidy(markdown: str) -> str:
    lines = (line.rstrip() for line in textwrap.dedent(markdown).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _font_switch(switch: re.Match[str]) -> str:
    return "\\textbf{" if switch[1] == "bf" else "\\emph{"


def _titled(opening: re.Match[str]) -> str:
    title = opening[1].capitalize() + (f" ({opening[2]})" if opening[2] else "")
    return f"**{title}.** "


def _lists(text: str) -> str:
    bullets: list[str] = []

    def mark(found: re.Match[str]) -> str:
        if found[1] == "begin":
            bullets.append("1." if found[2] == "enumerate" else "-")
        elif found[1] == "end":
            del bullets[-1:]
        else:
            return "    " * (len(bullets) - 1) + (bullets[-1] if bullets else "-")
        return "\n"

    return _LIST_MARK.sub(mark, text)
