"""The files of a new site or a new page, filled in from those in `starters/`."""

import json
import re
import unicodedata
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit

from gyokan.spec.discovery import BOOK_FILE, CONFIG_FILE, DERIVATIONS
from gyokan.spec.traps import CONTROL
from gyokan.spec.writing import scalar

REQUIREMENTS_FILE = Path("requirements.txt")

_STARTERS = Path(__file__).with_name("starters")
_LONGEST_NAME = 40
_MARKUP = re.compile(r"[][<&{}*_`#\\$]")  # what Markdown, HTML or TeX would act on


def one_line(argument: str) -> str:
    """What was typed on the command line, with nothing that a YAML file cannot hold."""
    return " ".join(CONTROL.sub(" ", argument).split())


def site_files(title: str, language: str, book: str) -> dict[Path, str]:
    # MkDocs types its scalars, so a title such as `1984` needs its quotes.
    quoted = json.dumps(title, ensure_ascii=False)
    heading = _MARKUP.sub(lambda sign: f"&#{ord(sign[0])};", title)
    folder = DERIVATIONS / book
    return {
        CONFIG_FILE: _filled("mkdocs.yml", title=quoted, language=language),
        Path("docs/index.md"): _filled(f"{language}/index.md", heading=heading),
        folder / BOOK_FILE: _filled(f"{language}/{BOOK_FILE}", title=scalar(title)),
        folder / _chapter_name("1") / "sigmoid.yaml": _filled(f"{language}/worked.yaml"),
        Path(".github/workflows/pages.yml"): workflow(f"-r {REQUIREMENTS_FILE}"),
        REQUIREMENTS_FILE: _requirement(),
        Path(".gitignore"): _filled("gitignore"),
    }


def workflow(install: str) -> str:
    """For GitHub Pages. `install` is what to give to `pip install`."""
    return _filled("pages.yml", install=install)


def new_page(title: str, language: str, section: str, exercise: str) -> str:
    keys = {"title": title, "section": section, "exercise": exercise}
    head = "\n".join(f"{key}: {scalar(value)}" for key, value in keys.items() if value)
    return _filled(f"{language}/new.yaml", head=head)


def place_of(book: Path, title: str, section: str, exercise: str) -> Path:
    """In its chapter's folder: the one that the book already has, under any name such as `ch02`."""
    name = file_name(f"exercise-{exercise}" if exercise else f"{section} {title}")
    chapter = file_name(exercise or section, "").partition(".")[0]
    if f"{name}.yaml" == BOOK_FILE:
        name += "-page"
    if not chapter:
        return book / f"{name}.yaml"
    spelt = re.compile(
        rf"(?i)(?:ch(?:apter)?|app(?:endix)?|第)?[-_]?0*{re.escape(chapter)}(?:[-_章].*)?"
    )
    folders = (
        each for each in sorted(book.iterdir()) if each.is_dir() and spelt.fullmatch(each.name)
    )
    return next(folders, book / _chapter_name(chapter)) / f"{name}.yaml"


def file_name(words: str, fallback: str = "page") -> str:
    plain = re.sub(r"[^\w.]+", "-", unicodedata.normalize("NFKC", words).lower())
    return plain[:_LONGEST_NAME].strip("-.") or fallback


def _chapter_name(chapter: str) -> str:
    return f"ch{chapter:0>2}" if chapter.isdigit() else f"appendix-{chapter}"


def _requirement() -> str:
    """Where this copy came from. A bare name would let pip take any package that is called so."""
    installed = distribution("gyokan")
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    url, source = urlsplit(origin.get("url", "")), origin.get("vcs_info")
    if url.scheme == "https" and not url.username:
        pinned = f"{source['vcs']}+{url.geturl()}@{source['commit_id']}" if source else url.geturl()
        return f"gyokan @ {pinned}\n"
    return (
        "# How the workflow installs Gyokan. Replace the line with `gyokan @ git+URL`, or commit\n"
        "# this wheel beside this file: `pip wheel --no-deps FOLDER` makes it from the sources.\n"
        f"./gyokan-{installed.version}-py3-none-any.whl\n"
    )


def _filled(starter: str, **values: str) -> str:
    text = (_STARTERS / starter).read_text(encoding="utf-8")
    return re.sub(r"@(\w+)@", lambda blank: values[blank[1]], text)
