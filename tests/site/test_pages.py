import re

import pytest

from gyokan.site.outline import number_key
from gyokan.site.pages import Settings
from gyokan.site.press import Press
from gyokan.site.words import words_in
from sites import RIGHT, write_site


@pytest.fixture(scope="module")
def press():
    with Press(jobs=0, use_cache=False) as opened:
        yield opened


def site_of(press, folder, pages, **more):
    return press.check(Settings("Site", write_site(folder, pages, **more) / "derivations"))


def test_numbers_sort_as_a_book_has_them():
    numbers = ["1.9", "1.10", "2", "2.3", "2.3.1", "2.10", "10.1", "C.2", "C.19", ""]
    assert sorted(numbers[1::2] + numbers[::2], key=number_key) == numbers


def test_pages_stand_by_section_and_equation_and_exercises_by_number(press, tmp_path):
    def page(place, tag=""):
        return f"title: t\n{place}\nbody:\n  - define: c = 1\n    tag: {tag}\n"

    pages = {
        "a.yaml": page("exercise: 2.10"),
        "b.yaml": page("exercise: 2.9"),
        "c.yaml": page("section: 2.1", "2.20"),
        "d.yaml": page("section: 2.1", "2.3"),
        "e.yaml": page("", "C.1"),
        "f.yaml": page("section: 1.4"),
    }
    (volume,) = site_of(press, tmp_path, pages).outline.volumes
    assert [entry.url for entry in volume.entries] == [f"book/{name}/" for name in "fdcbae"]
    assert [chapter.number for chapter in volume.chapters] == ["1", "2", "C"]


def test_a_line_keeps_its_link_when_others_are_added(press, tmp_path):
    def anchors(folder, text):
        return re.findall(
            r'class="gy-line[^>]* id="([^"]+)"',
            site_of(press, folder, {"a.yaml": text}).pages["book/a/"]().content,
        )

    before = anchors(tmp_path / "1", RIGHT)
    after = anchors(
        tmp_path / "2",
        RIGHT.replace("      - = ", "      - = (x+1)(x+1)\n      - = (x+1)(x+1)\n      - = "),
    )
    assert before == [after[0], after[3]]
    assert len(set(after)) == 4


def test_prose_links_only_what_exists(press, tmp_path):
    pages = {
        "a.yaml": "title: t\nbody:\n  - text: (1.1), (1.2) and exercise 1.3\n",
        "b.yaml": "title: t\nexercise: 1.3\nbody:\n  - define: c = 1\n    tag: 1.1\n",
    }
    content = site_of(press, tmp_path, pages).pages["book/a/"]().content
    assert (
        '<a class="gy-ref" href="../b/#eq-1.1">(1.1)</a>, (1.2) and <a href="../b/">exercise 1.3</a>'
        in content
    )


def test_a_folded_gap_owns_up_to_a_step_that_is_not_proved(press, tmp_path):
    text = RIGHT.replace(
        "= x^2 + 2x + 1",
        "{math: \\approx x^2, trusted: For large x.}\n      - = x x\n      - = x^2",
    )
    content = site_of(press, tmp_path, {"a.yaml": text}).pages["book/a/"]().content
    (gap,) = re.findall(r'<div class="gy-gap".*?</div>', content, re.DOTALL)
    assert "Lines between: 2" in gap
    assert 'data-verdict="trusted"' in gap


def test_prose_past_its_limit_is_refused(press, tmp_path):
    site = site_of(press, tmp_path, {"a.yaml": RIGHT.replace("A square.", "a" + "[a](" * 10_000)})
    assert [(p.code, p.location.line) for p in site.typeset_derivations()] == [("limit", 4)]


def test_both_languages_have_the_same_words():
    def keys(words):
        return {
            key: keys(value) if isinstance(value, dict) else type(value)
            for key, value in words.items()
        }

    assert keys(words_in("ja")) == keys(words_in("en"))


def test_a_step_with_no_why_shows_the_one_move_that_explains_it(press, tmp_path):
    for text, is_explained in ((RIGHT, True), (RIGHT.replace("2x", "x + x"), False)):
        content = site_of(press, tmp_path, {"a.yaml": text}).pages["book/a/"]().content
        assert ('<span class="gy-why">Expand the power.</span>' in content) == is_explained
        assert ("gy-why" in content) == is_explained


def test_a_conclusion_shows_the_allowance_that_it_inherits(press, tmp_path):
    page = r"""title: t
let: ['y \in \mathbb{R}']
body:
  - derive: [y/y, {math: = 1, label: one}]
  - {conclude: y \ne 0, by: one}
"""
    site = site_of(press, tmp_path, {"a.yaml": page})
    assert site.pages["book/a/"]().content.count("gy-allowance") == 2
