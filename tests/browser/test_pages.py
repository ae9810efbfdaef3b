"""What a reader meets without touching anything."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from browsing import PHONE

# The first five have every colour between them.
EVERY_KIND = [
    "manual/guide/",
    "hon/chapter-2/",
    "hon/bernoulli/",
    "hon/exercise/",
    "progress/",
    "",
    "hon/",
    "hon/chapter-2/equations/",
    "notes/induction/",
    "404.html",
]


def serious_violations(page):
    page.add_style_tag(content="* { content-visibility: visible !important }")
    violations = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    return [
        (page.url, v["id"], v["nodes"][0]["target"])
        for v in violations
        if v["impact"] in ("serious", "critical")
    ]


def test_formulas_are_typeset_and_readable_without_javascript(visit):
    page = visit("hon/gap/", java_script_enabled=False)
    lines = page.locator(".gy-chain .gy-line")
    expect(lines).to_have_count(6)
    for line in lines.all():
        expect(line.locator("mjx-math").first).to_be_visible()
    expect(page.get_by_text("括弧を外す。")).to_be_visible()
    expect(page.locator(".gy-modes")).to_be_hidden()
    assert not re.search(r"[\\$]", page.inner_text("main"))


def test_the_fonts_arrive_and_every_glyph_has_its_width(visit):
    page = visit("hon/gap/")
    assert "MJX-NCM-N" in page.evaluate(
        "document.fonts.ready.then(fonts => [...fonts].filter(f => f.status == 'loaded').map(f => f.family))"
    )
    assert page.evaluate(
        "[...document.querySelectorAll('mjx-mi > mjx-c')].every(c => getComputedStyle(c).paddingRight != '0px')"
    )


def test_relations_stand_in_one_column(visit):
    page = visit("hon/gap/")
    lefts = {
        step.locator("mjx-mo").first.bounding_box()["x"] for step in page.locator(".gy-step").all()
    }
    assert len(lefts) == 1

    statements = visit("hon/exercise/").locator(".gy-chain").last
    statements.scroll_into_view_if_needed()
    above, below = (
        line.locator("mjx-mo", has_text="=").first.bounding_box()["x"]
        for line in statements.locator(".gy-step").all()
    )
    assert abs(above - below) < 1.5


def test_no_page_scrolls_sideways_on_a_phone(visit, address):
    page = visit("", **PHONE)
    for path in EVERY_KIND:
        page.goto(address + path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, path


def test_a_long_row_breaks_and_one_that_cannot_scrolls_by_itself(visit):
    chain = visit("hon/exercise/", **PHONE).locator(".gy-chain").nth(1)
    chain.scroll_into_view_if_needed()
    breakable, fraction = chain.locator(".gy-step > .gy-math").all()
    overflow = "row => row.scrollWidth - row.clientWidth"
    assert breakable.evaluate(overflow) == 0
    assert (
        fraction.evaluate(overflow) == 0
        or fraction.evaluate("row => (row.scrollLeft = 30, row.scrollLeft)") > 0
    )


def test_the_contents_open_on_a_phone_without_javascript(visit):
    page = visit("hon/gap/", java_script_enabled=False, **PHONE)
    expect(page.locator("#gy-nav")).to_be_hidden()
    page.get_by_role("button", name="目次").click()
    page.locator("#gy-nav").get_by_role("link", name="第2章").click()
    expect(page.locator("h1")).to_contain_text("確率分布")


@pytest.mark.parametrize(
    ("options", "paths"),
    [({"color_scheme": "light"}, EVERY_KIND), ({"color_scheme": "dark", **PHONE}, EVERY_KIND[:5])],
)
def test_every_kind_of_page_is_accessible(visit, address, options, paths):
    page, found = visit("", **options), []
    for path in paths:
        page.goto(address + path)
        found += serious_violations(page)
    assert not found


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_what_opens_is_accessible(visit, scheme):
    page = visit("hon/gap/", color_scheme=scheme)
    page.locator("#eq-2\\.197 .gy-mark").click()
    found = serious_violations(page)
    page.get_by_role("button", name="穴埋め").click()
    expect(page.locator(".gy-quiz")).to_be_visible()
    found += serious_violations(page)
    page.keyboard.type("/分布")
    expect(page.locator("#gy-search li").first).to_be_visible()
    assert not found + serious_violations(page)


def test_the_theme_follows_the_system_until_it_is_chosen(visit):
    paper = "getComputedStyle(document.body).backgroundColor"
    page = visit("", color_scheme="dark")
    dark = page.evaluate(paper)
    page.get_by_role("button", name="明暗").click()
    page.reload()
    assert page.evaluate(paper) == visit("", color_scheme="light").evaluate(paper) != dark


def test_paper_gets_every_line_and_no_machinery(visit):
    page = visit("hon/gap/")
    page.get_by_role("button", name="本のとおり").click()
    page.emulate_media(media="print")
    expect(page.locator(".gy-chain .gy-line:visible")).to_have_count(6)
    expect(
        page.locator(":is(.gy-header, .gy-nav, .gy-modes, .gy-gap, .gy-ending):visible")
    ).to_have_count(0)


def test_all_that_a_step_rests_on_is_in_plain_sight(visit):
    page = visit("hon/exercise/", java_script_enabled=False)
    chain = page.locator(".gy-chain", has=page.locator("#label-ratio"))
    expect(chain.locator(".gy-allowance")).to_contain_text("x≠0")
    expect(chain.locator(".gy-terms").last).to_contain_text("仮定(2)")
    expect(page.locator(".gy-free")).to_contain_text("𝑥")
    expect(page.locator(".gy-trusted")).to_have_text("未検証 原点の近くで一次まで展開する。")
    expect(page.locator(".gy-quoted .gy-terms")).to_contain_text("0<μ<1")


def test_an_english_book_explains_its_conclusions_in_english(visit):
    page = visit("notes/induction/")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator(".gy-claim .gy-note")).to_contain_text(["By induction on 𝑛", "By cases."])
    expect(visit("notes/instance/").locator(".gy-by")).to_contain_text("From (1.1). With 𝑛")


def test_a_page_and_the_book_have_a_tally(visit):
    expect(visit("hon/gap/").locator(".gy-tally")).to_contain_text("全 5 ステップ")
    expect(visit("hon/").locator(".gy-tally")).to_contain_text("未検証 1")


def test_a_plot_shows_in_both_themes(visit):
    strokes = set()
    for scheme in ("light", "dark"):
        curves = visit("hon/bernoulli/", color_scheme=scheme).locator(".gy-axes [class^=gy-curve]")
        expect(curves).to_have_count(2)
        assert curves.first.bounding_box()["height"] > 100
        strokes.add(curves.first.evaluate("curve => getComputedStyle(curve).stroke"))
    assert len(strokes) == 2
