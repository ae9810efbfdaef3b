import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

from browsing import preview_server
from running import run_gyokan
from sites import RIGHT, WRONG, write_site


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = write_site(tmp_path_factory.mktemp("served"), {"square.yaml": RIGHT})
    with preview_server(folder) as address:
        yield folder, address


def status_of(url, **headers):
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
            urllib.request.Request(url, headers=headers)
        ) as response:
            return response.status
    except urllib.error.HTTPError as error:
        return error.code


def test_an_open_page_follows_its_file_through_every_state(served, new_page):
    folder, address = served
    file, page = folder / "derivations/book/square.yaml", new_page(f"{address}book/square")
    expect(page.get_by_role("button", name="Proved")).to_be_visible()

    file.write_text(WRONG)
    expect(page.locator(".gy-step .gy-failure")).to_contain_text("counterexample: x =")
    expect(page.get_by_role("button", name="Proved")).to_have_count(0)

    file.write_text("title: [\n")
    expect(page.locator("h1")).to_have_text("square.yaml")
    expect(page.locator(".gy-problems")).to_contain_text("square.yaml:")

    file.write_text(RIGHT.replace("A square.", r"$\nonsense$"))
    expect(page.locator(".gy-problems")).to_contain_text("square.yaml:4")

    file.write_text(RIGHT)
    expect(page.locator(".gy-problems")).to_have_count(0)
    assert not (folder / "site").exists()


def test_added_renamed_and_deleted_files_are_seen(served, new_page):
    folder, address = served
    added, page = folder / "derivations/book/added.yaml", new_page(f"{address}book/added/")
    expect(page.locator("h1")).to_have_text("Page not found")
    added.write_text(RIGHT.replace("Square", "Added"))
    expect(page.locator("h1")).to_have_text("Added")
    renamed = added.rename(added.with_name("名前.yml"))
    expect(page.locator("h1")).to_have_text("Page not found")
    page.wait_for_load_state()
    page.keyboard.type("/added\n")
    expect(page.locator("h1")).to_have_text("Added")
    renamed.unlink()
    expect(page.locator("h1")).to_have_text("Page not found")


def test_a_page_that_rests_on_an_edited_one_is_never_shown_as_it_was(served, new_page):
    folder, address = served
    home, user = (folder / f"derivations/book/{name}.yaml" for name in ("home", "user"))
    defining = "title: {0}\nbody:\n  - {{define: c = {0}, tag: 1.1}}\n"
    home.write_text(defining.format(2))
    user.write_text("title: User\nuses: [1.1]\nbody:\n  - derive: [c + 1, = 3]\n")
    page = new_page(f"{address}book/user/")
    expect(page.get_by_role("button", name="Proved")).to_be_visible()

    page.goto(f"{address}book/home/")
    home.write_text(defining.format(5))
    expect(page.locator("h1")).to_contain_text("5")
    assert "gy-failure" in page.request.get(f"{address}book/user/").text()
    expect(page.locator(".gy-problems")).to_contain_text("user.yaml")

    home.write_text(defining.format(2))  # with no request to hurry it
    expect(page.locator(".gy-problems")).to_have_count(0)
    home.unlink()
    expect(page.locator("h1")).to_have_text("Page not found")
    user.unlink()
    expect(page.locator(".gy-problems")).to_have_count(0)


def test_hand_written_pages_reload_too(served, new_page):
    folder, address = served
    page = new_page(address)
    (folder / "docs/index.md").write_text("# Welcome\n\n$x^2$\n")
    expect(page.locator("h1")).to_have_text("Welcome")
    expect(page.locator("mjx-msup")).to_be_visible()


def test_it_serves_only_the_site_and_only_to_this_machine(served):
    _, address = served
    assert address.startswith("http://127.0.0.1:")
    assert status_of(address) == 200
    assert status_of(address, Host="example.org") == 403
    for path in (
        "mkdocs.yml",
        "../mkdocs.yml",
        "%2e%2e/mkdocs.yml",
        "derivations/book/square.yaml",
        "%00",
    ):
        assert status_of(address + path) == 404


def test_a_port_in_use_is_named(served):
    folder, address = served
    port = address.rstrip("/").rpartition(":")[2]
    assert f"{port} is in use" in run_gyokan("serve", "--port", port, cwd=folder, status=2)
