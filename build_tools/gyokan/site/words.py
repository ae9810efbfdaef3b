"""The interface's own text, in each language."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from gyokan.site.outline import Chapter, Entry

Words = dict[str, Any]


@cache
def words_in(language: str) -> Words:
    file = Path(__file__).parent / "locales" / f"{language}.yaml"
    return dict(yaml.load(file.read_text("utf-8"), yaml.BaseLoader))


def chapter_name(chapter: Chapter, words: Words) -> str:
    """Such as 第2章 or Appendix C."""
    kind = "chapter" if chapter.number.isdigit() else "appendix" if chapter.number else "unplaced"
    return str(words[kind].format(chapter.number))


def place_of(entry: Entry, words: Words) -> str:
    """What a reader with the book open looks for: an exercise's number, or a run of equations."""
    if entry.exercise:
        return str(words["exercise"].format(entry.exercise))
    ends = dict.fromkeys(entry.tags[:1] + entry.tags[-1:])
    return "–".join(f"({tag})" for tag in ends)
