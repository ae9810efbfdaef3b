"""Markdown to HTML in which formulas and citations are marked, and nothing can run."""

import html
import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import nh3
from markdown import Markdown
from markdown.extensions import Extension
from markdown.inlinepatterns import InlineProcessor
from markdown.util import AtomicString

MOST_CHARACTERS = 10_000  # some Markdown takes time in the square of its length
NUMBER = r"(?:[0-9]+|[A-Z])\.[0-9]+[a-z]?"
MARKED = re.compile(r'<(span|div) class="(?P<kind>gy-source-\w+)">(?P<source>[^<]*)</\1>')

_JAPANESE = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
_WRAPPED_LINE = re.compile(
    rf"(?<=[{_JAPANESE}])\n(?=[{_JAPANESE}]|<span)|(?<=</span>)\n(?=[{_JAPANESE}])"
)
_EQREF = r"\\eqref\{([^{}]+)\}"
# Each outranks Markdown's own backslash escapes, and yields to its code spans.
_PATTERNS = (
    ("eqref", rf"\${_EQREF}\$|{_EQREF}", 189.95),
    ("display", r"(?<!\\)\$\$((?:\\.|[^\\$])+)\$\$", 189.92),
    ("equation", rf"(?<!\])[(（]({NUMBER})[)）]", 95),
    ("exercise", rf"((?:演習(?:問題)?|\b[Ee]xercise) ?{NUMBER})", 95),
)
_NOTES = {"admonition", "note", "tip", "warning", "example", "info", "question", "abstract"}
_SOURCES = {"arithmatex", *(f"gy-source-{kind}" for kind, _, _ in _PATTERNS)}
_STYLING = re.compile(r"\\(?:math[a-z]+|boldsymbol|bm|text|operatorname|left|right)\b|\\[,;! ]")
_SCRIPTS = {
    "_": dict(zip("0123456789aeijkmnpx", "₀₁₂₃₄₅₆₇₈₉ₐₑᵢⱼₖₘₙₚₓ", strict=True)),
    "^": dict(zip("0123456789n", "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ", strict=True)),
}
_ACCENTS = {"hat": "\u0302", "tilde": "\u0303", "bar": "\u0304"}
_SIGNS = {"le": "≤", "ge": "≥", "ne": "≠", "to": "→", "infty": "∞", "times": "×", "mid": "|"}
_LONGEST_SPELT_OUT = 24


class _Marker(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a",)

    def __init__(self, kind: str, pattern: str) -> None:
        super().__init__(pattern)
        self._kind = kind

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        marked = Element("span", {"class": f"gy-source-{self._kind}"})
        marked.text = AtomicString(m[m.lastindex or 0])
        return marked, m.start(), m.end()


class _Markers(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        for kind, pattern, priority in _PATTERNS:
            md.inlinePatterns.register(_Marker(kind, pattern), f"gyokan-{kind}", priority)


def extensions() -> list[Any]:
    """For a page's prose and for the hand-written pages alike."""
    from pymdownx.arithmatex import ArithmatexExtension

    mathematics = ArithmatexExtension(
        generic=True, smart_dollar=False, tex_inline_wrap=["", ""], tex_block_wrap=["", ""]
    )
    return [mathematics, _Markers(), "admonition", "pymdownx.details", "tables", "sane_lists"]


def mark_formulas(rendered: str) -> str:
    """Give arithmatex's elements the same form as the other marks, and join Japanese lines."""
    rendered = rendered.replace('<span class="arithmatex">', '<span class="gy-source-math">')
    rendered = rendered.replace('<div class="arithmatex">', '<div class="gy-source-display">')
    # Wide code and tables scroll by themselves, so the keyboard must reach them.
    rendered = re.sub(r"(<pre\b[^>]*>(?:<span></span>)?<code)", r'\1 tabindex="0"', rendered)
    rendered = rendered.replace("<table>", '<div class="gy-table" tabindex="0"><table>')
    rendered = rendered.replace("</table>", "</table></div>")
    stretches = re.split(r"(<pre\b.*?</pre>)", rendered, flags=re.DOTALL)
    stretches[::2] = [_WRAPPED_LINE.sub("", stretch) for stretch in stretches[::2]]
    return "".join(stretches)


@cache
def _markdown() -> Markdown:
    markdown = Markdown(extensions=[*extensions(), "fenced_code"])
    # What looks like HTML is text: `a<b` far more often than a tag.
    markdown.preprocessors.deregister("html_block")
    markdown.inlinePatterns.deregister("html")
    return markdown


def _local_only(tag: str, attribute: str, value: str) -> str | None:
    """A page asks no other host for anything."""
    foreign = attribute == "src" and not re.fullmatch(r"(?!//)[\w./%-]+", value)
    return None if foreign else value


@cache
def _cleaner() -> nh3.Cleaner:
    return nh3.Cleaner(
        attribute_filter=_local_only,
        allowed_classes={
            "span": _SOURCES,
            "div": _SOURCES | _NOTES,
            "details": _NOTES,
            "p": {"admonition-title"},
        },
        url_schemes={"http", "https", "mailto"},
    )


@lru_cache(16384)
def to_html(source: str) -> str:
    if len(source) > MOST_CHARACTERS:
        return ""
    return mark_formulas(_cleaner().clean(_markdown().reset().convert(source)))


def fill(marked: str, replace: Callable[[str, str], str]) -> str:
    """Put `replace(kind, source)` for each mark."""
    return MARKED.sub(
        lambda found: replace(
            found["kind"].removeprefix("gy-source-"), html.unescape(found["source"])
        ),
        marked,
    )


def to_text(marked: str) -> str:
    """For search and for titles: a short formula is spelt in plain letters, a long one is `…`."""

    def spell(kind: str, source: str) -> str:
        if kind in ("math", "display"):
            return html.escape(spell_formula(source))
        return html.escape(f"({source})" if kind == "equation" else source * (kind == "exercise"))

    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", fill(marked, spell))).split())


def split_title(title: str) -> list[str]:
    """Every second piece is a formula."""
    return re.split(r"\$([^$]+)\$", title)


def spell_name(tex: str) -> str:
    """In plain letters as far as that goes: `\\mu_k` is `μₖ`, and `x_b` stays."""
    spelt = re.sub(r"\\([A-Za-z]+) ?", _spell_command, _STYLING.sub("", tex))
    spelt = re.sub(r"\\(?:wide)?(hat|bar|tilde)\{*(\w)\}*", lambda m: m[2] + _ACCENTS[m[1]], spelt)
    return re.sub(r"[{}]", "", re.sub(r"([_^])(?:\{(\w+)\}|(\w))", _spell_script, spelt)).strip()


def spell_formula(tex: str) -> str:
    spelt = spell_name(tex)
    return "…" if re.search(r"[\\_^]", spelt) or len(spelt) > _LONGEST_SPELT_OUT else spelt


def _spell_script(found: re.Match[str]) -> str:
    small = [_SCRIPTS[found[1]].get(letter, "") for letter in found[2] or found[3]]
    return "".join(small) if all(small) else found[0]


def _spell_command(found: re.Match[str]) -> str:
    name = found[1].removeprefix("var")
    if name in ("ln", "log", "exp", "sin", "cos", "det"):
        return f"{name} "
    size = "CAPITAL" if name[:1].isupper() else "SMALL"
    try:
        return unicodedata.lookup(f"GREEK {size} LETTER {name.upper().replace('LAMBDA', 'LAMDA')}")
    except KeyError:
        return f"{_SIGNS[name]} " if name in _SIGNS else found[0]
