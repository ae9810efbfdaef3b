"""The Jinja environment. It escapes everything, and a contributor's text is only data in it."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from gyokan.check.verdict import Verdict
from gyokan.report.failures import describe_counterexample
from gyokan.site.outline import anchor_of, plain, tally_of
from gyokan.site.words import chapter_name, place_of
from gyokan.spec.text import Text

_TEMPLATES = Path(__file__).parent / "templates"
# The head comes last, since it holds the rules for the glyphs that the others used.
_PARTS = ("content", "header", "navigation", "footer", "head")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["kind"] = lambda block: type(block).__name__
    environment.tests["japanese"] = lambda text: len(re.findall("[ぁ-ゖ]", text)) > len(text) / 12
    environment.globals.update(
        Text=Text,
        plain=plain,
        describe_counterexample=describe_counterexample,
        verdicts=list(reversed(Verdict)),
        anchor_of=anchor_of,
        tally_of=tally_of,
        place_of=place_of,
        chapter_name=chapter_name,
    )
    return environment


def render_body(**context: Any) -> str:
    return _environment().get_template("body.html").render(context)


def render(name: str, **context: Any) -> dict[str, str]:
    """A page's template gives its content and sets its `title`; the frame gives the other parts."""
    environment = _environment()
    context = {"entry": None, "chapter": None, "file": None, "source": None, **context}
    page = environment.get_template(f"{name}.html").make_module(context)
    context |= {"title": vars(page).get("title", context.get("title")), "page": Markup(page)}
    frame = environment.get_template("frame.html").make_module(context)
    return {part: str(getattr(frame, part)()) for part in _PARTS}
