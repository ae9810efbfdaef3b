import pytest

from running import run_gyokan
from support import load_page


@pytest.fixture
def site(tmp_path):
    (tmp_path / "derivations/prml/02-distributions").mkdir(parents=True)
    (tmp_path / "derivations/prml/book.yaml").write_text("title: PRML\n")
    return tmp_path


@pytest.mark.parametrize(
    ("arguments", "file"),
    [
        (["Beta", "--exercise", "2.10"], "02-distributions/exercise-2.10.yaml"),
        (["最尤 推定", "--section", "12.1"], "ch12/12.1-最尤-推定.yaml"),
        (["../../up", "--section", "../C"], "appendix-c/c-..-..-up.yaml"),
        (["Book"], "book-page.yaml"),
    ],
)
def test_a_page_goes_in_its_chapter(site, arguments, file):
    assert run_gyokan("new", *arguments, cwd=site) == f"Wrote derivations/prml/{file}\n"
    assert load_page(site / "derivations/prml" / file).title.value == arguments[0]


def test_a_page_is_never_overwritten(site):
    run_gyokan("new", "First", "--exercise", "2.1", cwd=site)
    assert "already exists" in run_gyokan("new", "Second", "--exercise", "2.1", cwd=site, status=1)
    assert (
        load_page(site / "derivations/prml/02-distributions/exercise-2.1.yaml").title.value
        == "First"
    )


def test_among_several_books_one_must_be_chosen(site):
    (site / "derivations/esl").mkdir()
    (site / "derivations/esl/book.yaml").write_text("title: ESL\n")
    assert "choose one of esl, prml" in run_gyokan("new", "a", cwd=site, status=2)
    assert "derivations/esl/a.yaml" in run_gyokan("new", "a", "--book", "esl", cwd=site)
    assert run_gyokan("new", "b", cwd=site / "derivations/esl") == "Wrote b.yaml\n"
