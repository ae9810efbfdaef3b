"""Reading as the book prints it, practice, and the progress that they leave."""

import json

from playwright.sync_api import expect


def in_mode(page, name):
    page.get_by_role("button", name=name).click()
    return page


def choices_of(page, built, path, step):
    """The buttons for the right choice and for the wrong ones."""
    question = json.loads((built / path / "practice.json").read_text("utf-8"))["steps"][step]
    buttons = page.locator(".gy-quiz").first.locator(".gy-choices button")
    expect(buttons).to_have_count(len(question["wrong"]) + 1)
    right, *wrong = (
        buttons.and_(page.get_by_label(choice["tex"], exact=True))
        for choice in (question["right"], *question["wrong"])
    )
    return right, wrong


def test_gaps_fold_and_open_a_line_at_a_time_or_all_at_once(visit):
    page = in_mode(visit("hon/gap/"), "本のとおり")
    page.reload()
    lines = page.locator(".gy-chain .gy-line:visible")
    expect(lines).to_have_count(3)
    expect(page.locator(".gy-gap > span")).to_have_text("行間 3 行")
    page.get_by_role("button", name="1 行ひらく").press("Enter")
    expect(lines).to_have_count(4)
    expect(page.locator(".gy-gap > span")).to_have_text("行間 2 行")
    expect(page.get_by_role("button", name="1 行ひらく")).to_be_focused()
    page.get_by_role("button", name="すべてひらく").click()
    expect(lines).to_have_count(6)
    expect(page.locator(".gy-gap")).to_have_count(0)


def test_a_link_lands_on_its_line_in_any_mode(visit, address):
    page = visit("hon/gap/")
    anchor = page.locator(".gy-step").nth(2).get_attribute("id")
    for mode in ("本のとおり", "穴埋め"):
        in_mode(page, mode).goto(address)
        page.goto(f"{address}hon/gap/#{anchor}")
        expect(page.locator(":target .gy-changed").first).to_contain_text("ln", use_inner_text=True)


def test_practice_blanks_the_change_and_hides_what_would_give_it_away(visit):
    page = in_mode(visit("hon/exercise/"), "穴埋め")
    chain = page.locator(".gy-chain").first
    expect(chain.locator(".gy-quiz")).to_be_visible()
    expect(chain.locator(".gy-step:visible")).to_have_count(1)
    assert "2𝑎𝑏" not in "".join(chain.locator(".gy-step").first.inner_text().split())
    expect(page.get_by_text("前の項を展開する。")).to_be_hidden()
    chain.get_by_role("button", name="ヒント").click()
    expect(page.get_by_text("前の項を展開する。")).to_be_visible()


def test_a_wrong_pick_shows_its_counterexample_and_comes_back_for_review(visit, built, address):
    page = in_mode(visit("hon/exercise/"), "穴埋め")
    right, _ = choices_of(page, built, "hon/exercise", 0)
    right.press("Enter")
    expect(page.locator(".gy-quiz").first).to_be_focused()
    right, wrong = choices_of(page, built, "hon/exercise", 1)
    for choice in wrong:
        choice.click()
        expect(choice).to_have_attribute("data-verdict", "refuted")
        expect(page.locator(".gy-quiz [role=status]").first).to_contain_text("のとき、上の行は")
    right.click()

    in_mode(page, "すべて").goto(f"{address}progress/")
    page.get_by_role("link", name="復習する（1 件）").click()
    expect(page.locator(".gy-quiz")).to_have_count(1)
    choices_of(page, built, "hon/exercise", 1)[0].click()
    page.goto(f"{address}progress/")
    expect(page.locator("#gy-missed")).to_have_text("まだありません。")


def test_a_step_without_choices_is_thought_about_and_then_revealed(visit):
    page = in_mode(visit("hon/exercise/"), "穴埋め")
    chain = page.locator(".gy-chain", has=page.locator(".gy-trusted"))
    expect(chain.locator(".gy-quiz")).to_contain_text("考えてから")
    chain.get_by_role("button", name="答えを見る").click()
    expect(chain.locator(".gy-step mjx-mi")).to_be_visible()
    chain.get_by_role("button", name="できなかった").click()
    expect(chain.locator(".gy-quiz")).to_have_count(0)
    assert "hon/exercise/#line-" in page.evaluate("localStorage['gyokan:progress:v1:/some/path/']")


def test_progress_moves_to_another_browser_as_a_file(visit, address, tmp_path):
    page = visit("hon/gap/")
    page.get_by_label("読み終えた").check()
    page.reload()
    expect(page.get_by_label("読み終えた")).to_be_checked()
    page.goto(f"{address}progress/")
    expect(page.locator("#gy-count")).to_have_text("1 / 5 ページ")
    with page.expect_download() as download:
        page.get_by_role("button", name="書き出す").click()

    other = visit("hon/bernoulli/")
    other.get_by_label("読み終えた").check()
    other.goto(f"{address}progress/")
    expect(other.locator("#gy-finished a")).to_have_count(1)
    other.set_input_files("input[type=file]", download.value.path())
    expect(other.locator("#gy-finished a")).to_have_count(2)

    for text in (
        "not JSON",
        "null",
        '{"version": 2, "read": [], "missed": []}',
        '{"version": 1, "read": [{}], "missed": []}',
    ):
        (tmp_path / "bad.json").write_text(text)
        other.reload()
        expect(other.locator("#gy-finished a")).to_have_count(2)
        other.set_input_files("input[type=file]", tmp_path / "bad.json")
        expect(other.locator("#gy-progress [role=status]")).to_contain_text("ではありません")
        expect(other.locator("#gy-finished a")).to_have_count(2)
