"""One page while it is being set: its formulas, prose and links, and what went wrong."""

import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import quote

from markupsafe import Markup, escape

from gyokan.check.store import digest
from gyokan.check.synopsis import Statement
from gyokan.diagnostics import Diagnostic, Location
from gyokan.notation.traversal import plain_name
from gyokan.site import prose
from gyokan.site.outline import Entry, Outline, Volume, anchor_of, plain, slug
from gyokan.site.typesetter import INLINE, BadTexError, Typeset, Typesetter
from gyokan.spec.text import Text

# The room for a formula in ems, on a desk and on a phone. The style sheets provide it.
WIDE = 34.0
NARROW = 19.0
NUMBER_ROOM = 4.0
_WIDEST_UNBROKEN = 10.0

Origin = Text | Location  # where to report a formula that cannot be typeset


@dataclass(frozen=True)
class Display:
    """A formula on rows of its own, with its size in ems on a desk, and its height on a phone."""

    html: Markup
    width: float
    height: float
    narrow_height: float

    @property
    def is_short(self) -> bool:
        """Whether a phone has room for its number beside it."""
        return self.width < NARROW - NUMBER_ROOM


class Sheet:
    def __init__(
        self,
        url: str,
        outline: Outline,
        typesetter: Typesetter,
        volume: Volume | None = None,
        entry: Entry | None = None,
    ) -> None:
        self.url = url
        self.base: str | None = None  # the site's own path, for a page with no one address
        self.outline = outline
        self.volume = volume
        self.entry = entry
        self.problems: list[Diagnostic] = []
        self.headings: list[tuple[str, str]] = []  # anchor and text, for the navigation
        self.rules: set[str] = set()  # the CSS for the glyphs that it has used
        self.links: dict[tuple[str, str], str] = {}  # what became of each citation in its prose
        self._typesetter = typesetter
        self._anchors: set[str] = set()

    def blank(self) -> "Sheet":
        """For the same page, with nothing set on it."""
        return Sheet(self.url, self.outline, self._typesetter, self.volume, self.entry)

    @property
    def glyph_rules(self) -> str:
        return "".join(sorted(self.rules))

    def href(self, url: str, anchor: str = "") -> str:
        """Relative, so that the site works under any path."""
        fragment = f"#{quote(anchor)}" if anchor else ""
        if self.base is not None:
            return self.base + quote(url) + fragment
        if url == self.url and anchor:
            return fragment
        path = posixpath.relpath(f"/{url}", f"/{self.url}")
        return quote(f"{path}/" if not url or url.endswith("/") else path) + fragment

    def href_of(self, equation: Statement) -> str:
        return self.href(self.outline.home_of(equation).url, anchor_of(equation))

    def line_anchor(self, equation: Statement | None, tex: str) -> str:
        if equation and equation.number:
            return self._new_anchor(anchor_of(equation))
        # Named by its content, a link survives the insertion of other lines.
        return self._new_anchor(f"line-{digest(''.join(tex.split()))[:6]}")

    def letters_of(self, names: Iterable[str]) -> list[str]:
        """The characters that these symbols are set in, by which a page can spot them."""
        pieces = (self._trial(plain_name(name)) for name in names)
        return ["".join(re.findall(r">([^<]+)</mjx-c>", p.html)) for p in pieces if p]

    def _new_anchor(self, wanted: str) -> str:
        anchor, serial = slug(wanted), 1
        while anchor in self._anchors:
            serial += 1
            anchor = f"{slug(wanted)}-{serial}"
        self._anchors.add(anchor)
        return anchor

    def heading_anchor(self, heading: Text, level: int) -> str:
        anchor = self._new_anchor(f"h-{plain(heading)}")
        if level == 3:
            self.headings.append((anchor, plain(heading)))
        return anchor

    def width_of(self, tex: str) -> float:
        """Zero for a piece of a formula that cannot stand alone."""
        piece = self._trial(tex)
        return piece.width if piece else 0

    def inline(self, tex: str, origin: Origin) -> Markup:
        typeset = self._first_typeset((tex,), INLINE, origin)
        if typeset is None:
            return _as_source(tex)
        # A short formula stays whole. A long one breaks, and scrolls if even that is not enough.
        form = " data-breaks" * (typeset.width > _WIDEST_UNBROKEN)
        form += ' data-long tabindex="0"' * (typeset.width > NARROW)
        return Markup(f'<span class="gy-inline"{form}>{typeset.html}{_spoken(typeset)}</span>')

    def display(self, tex: str, origin: Origin, marked: str = "") -> Display:
        """`marked` is `tex` with a part marked out, and is set in its place if it can be."""
        spellings = (marked, tex) if marked else (tex,)
        wide = self._first_typeset(spellings, WIDE, origin)
        if wide is None:
            return Display(_as_source(tex), 0, 1, 1)
        narrow = self._first_typeset(spellings, NARROW, origin) if wide.width > NARROW else None
        html = wide.html
        if narrow is not None and narrow.width < wide.width:
            html = (
                f'<span class="gy-wide">{html}</span><span class="gy-narrow">{narrow.html}</span>'
            )
        return Display(
            Markup(html + _spoken(wide)), wide.width, wide.height, (narrow or wide).height
        )

    def title(self, text: Text) -> Markup:
        """Plain text with `$…$`."""
        pieces = prose.split_title(text.value)
        pieces[1::2] = [self.inline(tex, text) for tex in pieces[1::2]]
        return Markup().join(pieces)

    def prose(self, text: Text) -> Markup:
        if len(text.value) > prose.MOST_CHARACTERS:
            message = f"this text is longer than the limit of {prose.MOST_CHARACTERS} characters"
            self.problems.append(Diagnostic("limit", text.location, message, "split it in two"))
        return self.fill(prose.to_html(text.value), text)

    def phrase(self, text: Text) -> Markup:
        """Prose that runs on in its line, if it is one paragraph."""
        html = str(self.prose(text))
        alone = html.startswith("<p>") and html.endswith("</p>") and html.count("<p>") == 1
        return Markup(html[3:-4] if alone else html)

    def fill(self, marked: str, text: Text) -> Markup:
        """Typeset the formulas and link the citations in `marked`, which was made from `text`."""
        return Markup(prose.fill(marked, lambda kind, source: self._filled(kind, source, text)))

    def cite(self, equation: Statement) -> Markup:
        link = Markup('<a class="gy-ref" href="{}">({})</a>')
        return link.format(self.href_of(equation), equation.number)

    def link(self, kind: str, source: str) -> Markup:
        """For a citation in prose. It is empty if that leads nowhere."""
        if kind == "exercise":
            number = re.split(r"[^0-9A-Za-z.]", source)[-1].removeprefix("Exercise")
            entry = self.volume.by_exercise.get(number) if self.volume else None
            if entry is None or entry is self.entry:
                return Markup()
            return Markup('<a href="{}">{}</a>').format(self.href(entry.url), source)
        name, own = source.strip(), self.entry.synopsis.equations if self.entry else ()
        found = next((equation for equation in own if name in (equation.tag, equation.label)), None)
        found = found or (self.volume.by_tag.get(name) if self.volume else None)
        return self.cite(found) if found else Markup()

    def _filled(self, kind: str, source: str, text: Text) -> Markup:
        if kind == "math":
            return self.inline(source.strip(), text)
        if kind == "display":
            html = self.display(source.strip(), text).html
            return Markup('<span class="gy-math gy-apart" tabindex="0">{}</span>').format(html)
        link = self.links[kind, source] = self.link(kind, source)
        if link or kind == "exercise":
            return link or escape(source)
        if kind == "eqref" and not re.fullmatch(prose.NUMBER, source):
            message = f"no equation is tagged or labelled `{source}`"
            remedy = "cite a label of this file, or a tag of the book"
            self.problems.append(Diagnostic("citation", _find(text, source), message, remedy))
        return Markup("({})").format(source)

    def _typeset(self, tex: str, width: float) -> Typeset:
        return self._typesetter.typeset(tex, width, self.volume.macros if self.volume else "{}")

    def _trial(self, tex: str) -> Typeset | None:
        try:
            return self._typeset(tex, WIDE)
        except BadTexError:
            return None

    def _first_typeset(
        self, spellings: tuple[str, ...], width: float, origin: Origin
    ) -> Typeset | None:
        for tex in spellings:
            try:
                typeset = self._typeset(tex, width)
            except BadTexError as error:
                reason = str(error)
            else:
                self.rules.update(typeset.rules)
                return typeset
        remedy = "mend the LaTeX, or define the command under `macros` in book.yaml"
        message = f"this formula cannot be typeset: {reason}"
        self.problems.append(Diagnostic("tex", _find(origin, spellings[-1]), message, remedy))
        return None


def _spoken(typeset: Typeset) -> str:
    return f'<span class="gy-spoken">{typeset.mathml}</span>'


def _as_source(tex: str) -> Markup:
    return Markup('<code class="gy-bad-tex">{}</code>').format(tex)


def _find(origin: Origin, piece: str) -> Location:
    if isinstance(origin, Location):
        return origin
    start = origin.value.find(piece)
    return origin.locate(start, start + len(piece)) if start >= 0 else origin.location
