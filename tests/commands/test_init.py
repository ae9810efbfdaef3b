from pathlib import Path

import pytest
import yaml

from gyokan.author.starting import workflow
from gyokan.spec.loading import load_book
from running import run_gyokan


@pytest.mark.parametrize("language", ["ja", "en"])
def test_a_new_site_and_a_new_page_check(tmp_path, language):
    run_gyokan("init", "--title", "1984: 本 #1", "--language", language, cwd=tmp_path)
    (folder,) = (tmp_path / "derivations").iterdir()
    book = load_book(folder)
    assert (book.title.value, book.language) == ("1984: 本 #1", language)
    assert (
        yaml.safe_load((tmp_path / "mkdocs.yml").read_text("utf-8"))["site_name"] == "1984: 本 #1"
    )
    run_gyokan("new", "> a title", cwd=tmp_path)
    assert run_gyokan("check", "-j1", cwd=tmp_path) == "6 steps in 2 files: 6 proved\n"


def test_a_file_that_exists_is_kept(tmp_path):
    (tmp_path / ".gitignore").write_text("mine")
    assert "Kept  .gitignore" in run_gyokan("init", cwd=tmp_path)
    assert (tmp_path / ".gitignore").read_text() == "mine"


def test_a_site_is_left_alone(tmp_path):
    (tmp_path / "mkdocs.yml").write_text("mine")
    assert "already exists" in run_gyokan("init", cwd=tmp_path, status=1)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [
        ("mkdocs.yml", "mine")
    ]


def test_a_failed_write_leaves_no_file(tmp_path):
    (tmp_path / "derivations").write_text("a file where a folder should go")
    assert "error: derivations" in run_gyokan("init", cwd=tmp_path, status=1)
    assert [file.name for file in tmp_path.rglob("*") if file.is_file()] == ["derivations"]


def test_this_repository_has_the_same_workflow():
    own = (Path(__file__).parents[2] / ".github/workflows/pages.yml").read_text()
    assert own == workflow(".")
    assert list(yaml.safe_load(own)["jobs"]) == ["build", "publish"]
