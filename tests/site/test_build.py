"""`gyokan build` and `mkdocs build`, as commands."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from gyokan.diagnostics import InputError
from gyokan.plugin import build_site
from running import GYOKAN, run_gyokan
from sites import RIGHT, WRONG, contents_of, copy_sample, write_site

MKDOCS = [sys.executable, "-m", "mkdocs", "build"]


def run(command, folder):
    return subprocess.run(
        command,
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


@pytest.fixture
def build(tmp_path, monkeypatch, capsys):
    """In this process, which is quicker. Gives the report."""
    monkeypatch.chdir(tmp_path)

    def build_here(*, succeeds=True, **options):
        assert bool(build_site(Path("mkdocs.yml"), jobs=0, **options)) == succeeds
        return capsys.readouterr().err

    return build_here


def test_a_failed_build_says_where_and_leaves_the_last_good_site(tmp_path, build):
    write_site(tmp_path, {"a.yaml": RIGHT})
    build()
    good = contents_of(tmp_path / "site")
    bad_tex = RIGHT.replace("A square.", r"See $\nonsense{x}$.")
    for text, place in ((WRONG, "a.yaml:7"), (bad_tex, "a.yaml:4:16")):
        write_site(tmp_path, {"a.yaml": text})
        assert place in build(succeeds=False)
        plain = run(MKDOCS, tmp_path)
        assert plain.returncode == 1
        assert place in plain.stderr
        assert contents_of(tmp_path / "site") == good
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        "derivations",
        "docs",
        "mkdocs.yml",
        "site",
    ]


def test_a_strict_build_with_a_warning_publishes_nothing(tmp_path):
    write_site(tmp_path, {})
    (tmp_path / "docs/index.md").write_text("[gone](gone.md)")
    assert run([*MKDOCS, "--strict"], tmp_path).returncode == 1
    assert not (tmp_path / "site").exists()


def test_pages_come_and_go_with_their_files_and_hidden_files_stay(tmp_path, build):
    write_site(tmp_path, {"a.yaml": RIGHT})
    (tmp_path / "docs/index.md").unlink()
    build()
    (tmp_path / "site/.git").mkdir()
    (tmp_path / "derivations/book/a.yaml").rename(tmp_path / "derivations/book/平方.yml")
    build()
    assert not (tmp_path / "site/book/a").exists()
    assert "%E5%B9%B3%E6%96%B9/" in (tmp_path / "site/book/chapter-other/index.html").read_text(
        "utf-8"
    )
    assert (tmp_path / "site/index.html").is_file()
    assert (tmp_path / "site/.git").is_dir()


def test_cold_builds_are_identical_even_when_two_run_at_once(tmp_path):
    folder = copy_sample(tmp_path / "project")

    def start(seed, site):
        environment = os.environ | {"PYTHONHASHSEED": seed, "GYOKAN_CACHE": str(tmp_path / seed)}
        return subprocess.Popen(
            [*GYOKAN, "build", "--jobs", seed, "--site-dir", site], cwd=folder, env=environment
        )

    assert start("1", "first").wait() == 0
    assert [build.wait() for build in [start("2", "second"), start("1", "second")]] == [0, 0]
    first, second = contents_of(folder / "first"), contents_of(folder / "second")
    assert [path for path in first | second if first.get(path) != second.get(path)] == []


def test_a_folder_that_is_not_a_site_is_never_replaced(tmp_path, build):
    write_site(tmp_path, {"a.yaml": RIGHT})
    assert "other than a site" in build(succeeds=False, site_dir="derivations")
    assert (tmp_path / "derivations/book/a.yaml").read_text() == RIGHT


def test_markdown_that_is_not_utf8_is_named(tmp_path, build):
    (write_site(tmp_path, {}) / "docs/old.md").write_bytes("# 行間".encode("shift_jis"))
    assert "docs/old.md" in build(succeeds=False)


@pytest.mark.parametrize("link", ["docs/notes.txt", "docs/page.md", "derivations/book/book.yaml"])
@pytest.mark.parametrize("private", ["../private", ".git/config"])
def test_no_link_brings_a_private_file_into_the_site_or_the_report(tmp_path, link, private):
    folder = write_site(tmp_path / "project", {"a.yaml": RIGHT})
    (folder / private).parent.mkdir(exist_ok=True)
    (folder / private).write_text("title: SECRET\nSECRET: 1\n")
    (folder / link).unlink(missing_ok=True)
    (folder / link).symlink_to(folder / private)
    report = run_gyokan("build", "--jobs", 1, cwd=folder, status=1)
    assert "error[link]" in report
    assert "SECRET" not in report


def test_a_link_within_the_project_is_followed(tmp_path, build):
    (write_site(tmp_path, {}) / "README.md").write_text("# Linked")
    (tmp_path / "docs/about.md").symlink_to("../README.md")
    build()
    assert "Linked" in (tmp_path / "site/about/index.html").read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_that_is_not_unicode(tmp_path, build):
    write_site(tmp_path, {os.fsdecode(b"caf\xe9.yaml"): RIGHT})
    with (tmp_path / "mkdocs.yml").open("a") as config:
        config.write("repo_url: https://example.org/book\nedit_uri: edit/main/docs/\n")
    build()
    assert "caf%E9.yaml" in (tmp_path / "site/book/caf-/index.html").read_text("utf-8")


def test_two_files_cannot_share_an_address(tmp_path, build):
    write_site(tmp_path, {"a.yaml": RIGHT, "a.yml": RIGHT, "index.html.yaml": RIGHT})
    assert build(succeeds=False).count("error[address]") == 2


def test_a_trial_typesets_one_file_and_publishes_nothing(tmp_path):
    write_site(
        tmp_path, {"a.yaml": RIGHT, "b.yaml": RIGHT.replace("A square.", r"See \eqref{nothing}.")}
    )
    run_gyokan("build", "--try", "derivations/book/a.yaml", cwd=tmp_path)
    assert "b.yaml:4" in run_gyokan(
        "build", "--try", "derivations/book/b.yaml", cwd=tmp_path, status=1
    )
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    ("configuration", "said"),
    [
        (None, "gyokan init"),
        ("site_name: a\n", "plugins: [gyokan]"),
        ("site_name: [\n", "mkdocs.yml"),
        ("site_name: a\ndocs_dir: none\n", "configuration"),
    ],
)
def test_a_wrong_configuration_is_explained(tmp_path, build, configuration, said):
    (tmp_path / "docs").mkdir()
    if configuration:
        (tmp_path / "mkdocs.yml").write_text(configuration)
    with pytest.raises(InputError) as raised:
        build()
    assert said in str(raised.value.diagnostics)
