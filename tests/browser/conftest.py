import pytest
from playwright.sync_api import expect

from browsing import DESK, chromium, static_server
from running import run_gyokan
from sites import copy_sample

expect.set_options(timeout=30_000)  # a busy machine must not fail a test


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The sample site, under a subpath of its server."""
    folder = copy_sample(tmp_path_factory.mktemp("sample"))
    run_gyokan("build", "--jobs", 1, "--site-dir", "public/some/path", cwd=folder)
    return folder / "public/some/path"


@pytest.fixture(scope="session")
def address(built):
    with static_server(built.parent.parent) as server:
        yield f"{server}some/path/"


@pytest.fixture(scope="module")  # while Playwright runs, its event loop holds this thread
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_page(browser):
    """Whatever a test does, no script may fail, and no request may leave this machine."""
    contexts, faults = [], []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    def open_page(url, **options):
        context = browser.new_context(**(DESK | options))
        contexts.append(context)
        context.route(lambda url: not url.startswith("http://127.0.0.1:"), refuse)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def visit(new_page, address):
    return lambda path, **options: new_page(address + path, **options)
