"""What opens from a line or a citation."""

from urllib.parse import unquote

from playwright.sync_api import expect

from browsing import PHONE

COLOUR = "part => getComputedStyle(part).color"


def test_pointing_or_focusing_marks_what_changed(visit):
    page = visit("hon/exercise/")
    line = page.locator(".gy-step", has_text="後ろの項")
    part = line.locator(".gy-changed").first
    assert "𝑎2−2𝑎𝑏+𝑏2" in part.text_content()
    assert "+2𝑎𝑏" not in part.text_content()
    plain = part.evaluate(COLOUR)
    line.locator(".gy-math").focus()
    marked = part.evaluate(COLOUR)
    page.locator("#gy-text").focus()
    assert part.evaluate(COLOUR) == plain != marked
    line.hover()
    assert part.evaluate(COLOUR) == marked


def test_a_citation_previews_on_hover_with_its_conditions_and_users(visit):
    page = visit("hon/chapter-2/")
    page.get_by_role("link", name="(2.197)", exact=True).hover()
    card = page.get_by_role("dialog")
    expect(card.locator(".gy-math")).to_contain_text("Bern")
    expect(card).to_contain_text("0<μ<1")
    assert card.locator("mjx-mi mjx-c").first.bounding_box()["width"] > 3
    card.get_by_role("link", name="演習 2.56").click()
    expect(page.locator("h1")).to_contain_text("フォン・ミーゼス")


def test_a_citation_previews_on_focus_and_escape_closes_it(visit):
    page = visit("hon/gap/")
    page.keyboard.press("Tab")
    page.locator(".gy-prose .gy-ref", has_text="(1)").focus()
    expect(page.get_by_role("dialog")).to_contain_text("Bern")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_first_tap_previews_and_a_second_follows(visit, address):
    page = visit("hon/gap/", **PHONE)
    link = page.locator(".gy-problem .gy-ref")
    link.tap()
    expect(page.get_by_role("dialog")).to_be_in_viewport(ratio=1)
    expect(page).to_have_url(f"{address}hon/gap/")
    link.tap()
    expect(page).to_have_url(f"{address}hon/bernoulli/#eq-2.196")


def test_an_equation_lists_the_pages_that_use_it(visit):
    expect(visit("hon/bernoulli/").locator(".gy-dependants dd a")).to_contain_text(["対数オッズ"])


def test_a_symbol_has_its_note_at_hand(visit):
    letter = visit("hon/gap/").locator("#eq-2\\.197 mjx-mi", has_text="𝜇").first
    letter.locator("mjx-c").hover()
    expect(letter).to_have_attribute("title", "表が出る確率")


def test_verdicts_differ_in_shape_and_name(visit):
    page = visit("hon/exercise/")
    marks = [
        page.get_by_role("button", name=name).first.locator("i") for name in ("証明済み", "未検証")
    ]
    shapes = [mark.evaluate("sign => getComputedStyle(sign).maskImage") for mark in marks]
    shapes.append(
        marks[1].evaluate(
            "sign => (sign.parentElement.dataset.verdict = 'tested', getComputedStyle(sign).maskImage)"
        )
    )
    assert len(set(shapes)) == 3


def test_a_mark_opens_by_keyboard_to_method_conditions_and_assumptions(visit):
    page = visit("hon/exercise/")
    mark = page.locator("#label-ratio .gy-mark")
    mark.focus()
    page.keyboard.press("Enter")
    card = page.get_by_role("dialog", name="証明済み")
    expect(card.locator(".gy-terms > b")).to_have_text(["方法", "数値検査", "仮定", "条件", "前提"])
    expect(card).to_contain_text("y=2x")
    expect(card).not_to_contain_text("a,b")  # another part's symbols
    expect(card).to_be_in_viewport(ratio=1)
    page.keyboard.press("Tab")
    expect(card.get_by_role("button").first).to_be_focused()
    page.keyboard.press("Escape")
    expect(mark).to_be_focused()


def test_a_line_gives_its_latex_its_link_and_a_way_to_report_it(visit, address):
    page = visit("hon/gap/", permissions=["clipboard-read", "clipboard-write"])
    page.locator("#eq-2\\.197 .gy-mark").click()
    tex, link = r"= (1-\mu) \exp\left\{x \ln\odds{\mu}\right\}", f"{address}hon/gap/#eq-2.197"
    for name, copied in (("LaTeX をコピー", tex), ("リンクをコピー", link)):
        page.get_by_role("button", name=name).click()
        expect(page.get_by_role("button", name=name)).to_have_count(0)
        assert page.evaluate("navigator.clipboard.readText()") == copied
    report = unquote(page.get_by_role("dialog").get_by_role("link").get_attribute("href"))
    assert report.startswith("https://example.org/owner/book/issues/new?")
    assert link in report
    expect(page.get_by_role("link", name="このページを編集")).to_have_attribute(
        "href", "https://example.org/owner/book/edit/main/derivations/hon/gap.yaml"
    )
