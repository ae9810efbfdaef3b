"""Small sites for tests to build."""

import shutil
from pathlib import Path
from textwrap import dedent

SAMPLE = Path(__file__).parent / "sample_site"
RIGHT = """\
title: Square
let: [x > 0]
body:
  - text: A square.
  - derive:
      - (x+1)^2
      - = x^2 + 2x + 1
"""
WRONG = RIGHT.replace("2x", "3x")


def write_site(folder, pages, book="title: Book\nlanguage: en\n"):
    """`pages` maps names under derivations/book/ to their text."""
    files = {
        "mkdocs.yml": "site_name: Site\ntheme: {name: material}\nplugins: [gyokan]\n",
        "docs/index.md": "# Home\n",
        "derivations/book/book.yaml": book,
        **{f"derivations/book/{name}": dedent(text) for name, text in pages.items()},
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def copy_sample(folder):
    return shutil.copytree(SAMPLE, folder, dirs_exist_ok=True)


def contents_of(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
