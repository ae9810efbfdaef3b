import pytest

from running import run_gyokan

PAGE = r"""title: t
let:
  - x > 0
body:
  - derive:
      - \ln x
      - math: = 2 \ln \sqrt{x}
        why: so
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "a:b.yaml").write_text(PAGE)
    return tmp_path


@pytest.mark.parametrize("place", ["7", "8", "7:15"])
def test_any_line_of_an_item_finds_it(folder, place):
    output = run_gyokan("explain", f"a:b.yaml:{place}", cwd=folder)
    assert output.startswith("a:b.yaml:7\n") and "proved" in output


@pytest.mark.parametrize(
    ("place", "cause"),
    [("a:b.yaml", "line's number"), ("a:b.yaml:1", "no formula"), ("gone.yaml:3", "no file")],
)
def test_a_wrong_place(folder, place, cause):
    assert cause in run_gyokan("explain", place, cwd=folder, status=2)
