"""A fault or a symbolic link never lets a command damage a file, or touch one outside the project."""

import os
import subprocess
import sys

import pytest

from gyokan.author import files
from gyokan.cli import main
from gyokan.diagnostics import InputError
from gyokan.spec.discovery import find_pages
from gyokan.spec.loading import load_book
from running import GYOKAN
from support import load_page
from thinning import page_with

PAGE = page_with(["a, b > 0"], r"\ln(a^2 b)", r"= 2 \ln a + \ln b")
NOTES = "Let $a$ be real, and let this sentence take up some room.\n$$a + a = 2a$$\n"
WRITERS = {
    "fill": ["fill", "derivations/b/page.yaml", "--write", "--jobs", "1"],
    "import": ["import", "notes.md", "--output", "derivations/b/ch03/notes.yaml"],
    "new": ["new", "Title", "--section", "3.1"],
    "init": ["init", "other/site"],
}
each_writer = pytest.mark.parametrize("arguments", WRITERS.values(), ids=WRITERS)
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links and resource limits")


@pytest.fixture
def site(tmp_path, monkeypatch):
    texts = {
        "site/mkdocs.yml": "site_name: s\n",
        "site/notes.md": NOTES,
        "site/derivations/b/book.yaml": "title: b\n",
        "site/derivations/b/page.yaml": PAGE,
        "outside/book.yaml": "title: secret\n",
        "outside/page.yaml": PAGE,
        "outside/secret.tex": "secret",
    }
    files.create({tmp_path / name: text for name, text in texts.items()})
    monkeypatch.chdir(tmp_path / "site")
    return tmp_path / "site"


@pytest.fixture
def run(monkeypatch):
    """The command in this process, where a fault can be planted. Gives its exit status."""

    def status_of(*arguments):
        monkeypatch.setattr(sys, "argv", ["gyokan", *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code

    return status_of


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@each_writer
def test_ctrl_c_during_the_write_changes_nothing(site, run, monkeypatch, arguments):
    def interrupt(_):
        raise KeyboardInterrupt

    before = contents(site)
    monkeypatch.setattr(os, "fsync", interrupt)
    assert run(*arguments) == 130
    assert contents(site) == before


@posix_only
@each_writer
def test_a_full_disk_changes_nothing(site, arguments):
    import resource

    before = contents(site)
    ended = subprocess.run(
        [*GYOKAN, *arguments],
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        capture_output=True,
        encoding="utf-8",
        timeout=300,
        check=False,
    )
    assert ended.returncode == 1 and "not written" in ended.stderr.splitlines()[-1], ended.stderr
    assert contents(site) == before


def test_an_edit_made_during_the_write_is_kept(site, monkeypatch):
    page = site / "derivations/b/page.yaml"
    monkeypatch.setattr(os, "fsync", lambda _: page.write_text("edited"))
    with pytest.raises(InputError, match="changed"):
        files.save(page, PAGE, "filled")
    assert page.read_text() == "edited"


def test_a_name_taken_meanwhile_is_left_to_its_owner(site, monkeypatch):
    before, theirs = contents(site), site / "second"
    monkeypatch.setattr(os, "fsync", lambda _: theirs.write_text("theirs"))
    with pytest.raises(FileExistsError):
        files.create({site / "new/first": "ours", theirs: "ours"})
    assert contents(site) == before | {theirs: b"theirs"}


@posix_only
@pytest.mark.parametrize(
    ("link", "target", "arguments"),
    [
        ("derivations/b/l.yaml", "page.yaml", ["fill", "derivations/b/l.yaml", "--write"]),
        ("derivations/b/l", "", ["fill", "derivations/b/l/page.yaml", "--write"]),
        ("l.tex", "secret.tex", ["import", "l.tex"]),
        ("derivations/b/ch03", "", WRITERS["import"]),
        ("derivations/b/ch03", "", WRITERS["new"]),
        ("derivations/c/book.yaml", "book.yaml", ["new", "Title", "--book", "c"]),
        ("other/site/docs", "", WRITERS["init"]),
        ("other/site/.gitignore", "missing", WRITERS["init"]),
    ],
)
def test_no_link_leads_out_of_the_project(site, run, capsys, link, target, arguments):
    (site / link).parent.mkdir(parents=True, exist_ok=True)
    (site / link).symlink_to(site.parent / "outside" / target)
    before = contents(site.parent)
    assert run(*arguments) == 1
    assert contents(site.parent) == before
    printed = "".join(capsys.readouterr())
    assert "symbolic link" in printed and "\\ln" not in printed and "title:" not in printed


@posix_only
def test_a_link_within_the_project_stays_a_link(site):
    (site / "l.yaml").symlink_to("derivations/b/page.yaml")
    files.save(site / "l.yaml", files.exact_text(site / "l.yaml"), "filled")
    assert (site / "l.yaml").is_symlink()
    assert (site / "derivations/b/page.yaml").read_text() == "filled"


def test_notes_cannot_pull_in_another_file(site, run, capsys):
    commands = [rf"\{name}{{../outside/secret}}" for name in ("input", "include", "subfile")]
    (site / "notes.tex").write_text(" and ".join(commands))
    assert run("import", "notes.tex") == 0
    assert capsys.readouterr().out == f"title: notes\nbody:\n  - text: {' and '.join(commands)}\n"


@pytest.mark.parametrize(
    "words",
    ["../../../x", "/tmp/x", "..", "a\nb: c", "\x1b[2J\udcffx", "<script>{{ x }}", "長" * 999],
    ids=lambda words: ascii(words[:20]),
)
def test_any_title_or_number_gives_files_that_load_inside_the_site(
    tmp_path, run, monkeypatch, words
):
    (tmp_path / "site").mkdir()
    monkeypatch.chdir(tmp_path / "site")
    assert run("init", "--title", words) == 0
    assert run("new", words, "--section", words) == 0
    assert run("new", words, "--exercise", words) == 0
    assert [path.name for path in tmp_path.iterdir()] == ["site"]
    (book,) = (tmp_path / "site/derivations").iterdir()
    assert load_book(book).title and len(list(map(load_page, find_pages([book])))) == 3
    assert not {*"<{"} & {*(tmp_path / "site/docs/index.md").read_text(encoding="utf-8")}
