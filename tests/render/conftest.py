import shutil

import pytest

FLAGS = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
FLAGS += ["--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a run's page from a file, offline. The page may ask for nothing else, and break no security policy."""
    context, complaints = browser.new_context(offline=True, viewport={"width": 1280, "height": 900}), []

    def open_page(run):
        assert run.code in (0, 1), run.err
        path = tmp_path / f"report-{len(context.pages)}.html"
        path.write_text(run.out)
        page = context.new_page()
        page.on("request", lambda request: request.url == path.as_uri() or complaints.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.goto(path.as_uri())
        return page

    yield open_page
    context.close()
    assert complaints == []
