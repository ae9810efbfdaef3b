import re

from playwright.sync_api import expect


def search(page, query):
    page.keyboard.press("/")
    page.get_by_role("searchbox").fill(query)
    return page.locator("#gy-search li")


def test_an_equation_number_lands_on_its_line(visit, address):
    page = visit("")
    for query in ("2.197", "式(2.197)", "２．１９７", "式 （2.197）", "eq. 2.197"):
        page.goto(address)
        search(page, query)
        page.keyboard.press("Enter")
        expect(page).to_have_url(f"{address}hon/gap/#eq-2.197")
        expect(page.locator(":target")).to_be_in_viewport()


def test_an_exercise_number_lands_on_its_page(visit, address):
    page = visit("hon/gap/")
    search(page, "演習2.56")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{address}hon/exercise/")


def test_a_missing_number_offers_its_neighbours_and_goes_nowhere(visit, address):
    page = visit("")
    results = search(page, "2.198")
    page.keyboard.press("Enter")
    expect(results.first).to_contain_text("式 (2.197)")
    expect(page).to_have_url(address)


def test_japanese_words_are_found_with_no_tex_in_the_results(visit):
    page = visit("")
    for query, title in {
        "自然パラメータ": "対数オッズ η",
        "指数型分布族": "対数オッズ η",
        "フォン・ミーゼス": "フォン・ミーゼス",
        "ふぉんみーぜす": "フォン・ミーゼス",
        "括弧 外す": "対数オッズ",
        "COMMANDS": "Guide",
    }.items():
        results = search(page, query)
        expect(results).to_contain_text([title])
        assert not re.search(r"[\\${}]", results.first.inner_text())
        page.keyboard.press("Escape")
    expect(search(page, "(*[")).to_have_count(0)


def test_results_can_be_walked_by_keyboard(visit, address):
    page = visit("")
    expect(search(page, "シグモイド").locator("mark")).to_have_text("シグモイド")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{address}hon/bernoulli/")


def test_a_chapter_has_an_overview(visit):
    page = visit("hon/chapter-2/")
    expect(page.locator("h2.gy-section")).to_have_text(["2.1 二値変数", "2.4 指数型分布族"])
    expect(page.locator(".gy-coverage li")).to_have_count(60)
    expect(page.locator(".gy-coverage a")).to_have_text(["2.56"])
    expect(page.locator(".gy-numbers .gy-ref")).to_have_text(["(2.196)", "(2.197)"])
    expect(page.locator(".gy-graph path")).to_have_count(2)
    page.locator(".gy-graph a").first.focus()
    expect(page.locator(".gy-graph li.gy-lit")).to_have_count(2)
