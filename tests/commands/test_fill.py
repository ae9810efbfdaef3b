from running import run_gyokan
from thinning import page_with

PAGE = page_with(["a, b > 0"], r"\ln(a^2 b)", r"= 2 \ln a + \ln b")


def test_it_prints_and_writes_only_when_asked(tmp_path):
    (tmp_path / "book.yaml").write_text("title: Book\nlanguage: en\n")
    page = tmp_path / "page.yaml"
    page.write_text(PAGE)
    page.chmod(0o640)
    printed = run_gyokan("fill", "page.yaml:7", cwd=tmp_path)
    assert "- math: = \\ln a^2 + \\ln b\n  why: The logarithm of a product" in printed
    assert page.read_text() == PAGE
    assert "Added 1 line" in run_gyokan("fill", "page.yaml", "--write", cwd=tmp_path)
    assert "      - math: = \\ln a^2 + \\ln b\n" in page.read_text()
    assert page.stat().st_mode & 0o777 == 0o640
    assert sorted(file.name for file in tmp_path.iterdir()) == ["book.yaml", "page.yaml"]


def test_a_wrong_jump_is_reported_with_its_counterexample(tmp_path):
    wrong = PAGE.replace("= 2", "= 3")
    (tmp_path / "page.yaml").write_text(wrong)
    assert "counterexample: a = " in run_gyokan(
        "fill", "page.yaml", "--write", cwd=tmp_path, status=1
    )
    assert (tmp_path / "page.yaml").read_text() == wrong
