import json

from playwright.sync_api import expect

from browsing import static_server
from running import run_gyokan
from sites import write_site

MARKUP = (
    "\"'><script>alert(1)</script><img src=x onerror=alert(2)></template></title>{{ 7*7 }}{% raw %}"
)
MARKDOWN = "\n\n".join([
    MARKUP,
    "[a](javascript:alert(3)) [b](JaVaScRiPt&#58;alert(4)) <javascript:alert(5)> [c](data:text/html,x)",
    "![far](http://127.0.0.2/a.png) ![far](//127.0.0.2/b.png)",
    "A word\n{: onclick=alert(6) }",
    '--8<-- "mkdocs.yml"',
    '<span class="gy-source-math">x</span> <span class="arithmatex">y</span>',
    '!!! gy-mark "Checked"\n    Not at all.',
    "```{.gy-mark #gy-page onclick=alert(7)}\ncode\n```",
    r"$\text{<img src=x onerror=alert(8)>}$",
])  # fmt: skip
FOREIGN = """() => [...document.querySelectorAll(":is(.gy-text, header, nav, footer) *")].filter(node =>
    node.matches("script, img[src], [href^='javascript' i], [href^='data' i], .gy-prose:not(.gy-written) :is(.gy-mark, [id])")
    || node.getAttributeNames().some(name => name.startsWith("on"))).map(node => node.outerHTML)"""


def test_markup_in_any_field_or_file_name_reaches_the_page_as_text(tmp_path, new_page):
    derivation = {
        "title": MARKUP,
        "problem": MARKDOWN,
        "let": [{"math": "x > 0", "note": MARKDOWN}],
        "body": [
            {"heading": MARKUP},
            {"part": MARKUP, "body": [{"text": MARKDOWN}]},
            {"derive": ["x + x", {"math": r"= \underbrace{2x}_{\text{<img src=x onerror=alert(9)>}}", "why": MARKDOWN, "tag": "1.1"}, {"math": r"\approx x", "trusted": MARKDOWN}]},
            {"plot": ["x"], "over": "0 < x < 1", "caption": MARKDOWN},
        ],
    }  # fmt: skip
    book = {"title": MARKUP, "language": "en", "description": MARKDOWN, "chapters": {"1": MARKUP}}
    name = "javascript;{{7}} 'onfocus=alert(1) #%20&lt;.yaml"
    write_site(tmp_path, {name: json.dumps(derivation, indent=1)}, json.dumps(book, indent=1))
    run_gyokan("build", "--jobs", 1, cwd=tmp_path)

    with static_server(tmp_path / "site") as address:
        page = new_page(address)
        for path in ("", "book/", "book/chapter-1/", "book/chapter-1/equations/"):
            page.goto(address + path)
            assert page.evaluate(FOREIGN) == []
        page.keyboard.type("/script")
        expect(page.locator("#gy-search a b").first).to_have_text(MARKUP)
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_contain_text(MARKUP)
        expect(page.locator(".gy-problem")).to_contain_text(MARKUP)
        expect(page.locator(".gy-problem")).to_contain_text('--8<-- "mkdocs.yml"')
        for opener in (".gy-step .gy-mark", ".gy-number", "[data-mode=practice]"):
            page.locator(opener).first.press("Enter")
            assert page.evaluate(FOREIGN) == []
