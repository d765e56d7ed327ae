import shutil

import pytest
from rich.cells import cell_len

from tests.support.cli import agcheck
from tests.support.systems import simulate

HOSTILE = ["<script>document.title='x'</script>", '"><img src=x>{{ 7*7 }}', "::error::\x1b[31m", "长" * 14, "e", "f"]


@pytest.fixture(scope="module")
def asked(tmp_path_factory):
    made = simulate(subjects=1200, genuine=30, impostor=60, groups=(("town", 6),), mean=0.42)
    files = made.save(tmp_path_factory.mktemp("hostile"), {"town": HOSTILE})
    return ["calibrate", *files, "--by", "town", "--target-fmr", "2%"]


@pytest.mark.parametrize(("options", "lines"), [([], 2), (["--target-fnmr", "0.5%"], 1)])
@pytest.mark.parametrize("columns", [60, 80])
def test_terminal_charts_fit_and_mark_the_band_without_colour(asked, options, lines, columns):
    out = agcheck(*asked, *options, env={"COLUMNS": str(columns)}).out.splitlines()
    assert not any("\x1b" in line or line.lstrip().startswith("::") for line in out)
    assert max(cell_len(line) for line in out if "agcheck" not in line) <= columns
    drawn = [line for line in out if "│" in line]
    assert len(drawn) == 2 * 3 + 1 + 2 * 7
    assert {line.count("│") for line in drawn} == {lines}
    assert len({cell_len(line.partition("│")[0]) for line in drawn}) == 1
    genuine, impostor = (line.index("█") - line.index("│") for line in (drawn[0], drawn[3]))
    assert impostor < 0 < genuine


@pytest.mark.tools("chromium")
def test_the_page_stands_alone_and_shows_names_as_text(asked, tmp_path):
    from playwright.sync_api import sync_playwright

    run = agcheck(*asked, "--html", tmp_path / "page.html", "--format", "json")
    with sync_playwright() as playwright:
        page, requests, errors = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: errors.append(message.text))
        page.goto((tmp_path / "page.html").as_uri())
        assert (requests, errors, page.title()) == ([page.url], [], "Calibration")
        assert page.locator("script, img").count() == 0
        assert run.json["proposal"]["policy"] in page.inner_text(".verdict")
        assert all(name in page.inner_text("main") for name in HOSTILE[:2])
        assert page.locator("svg.chart").count() == page.locator("svg.chart .band").count() == 8
        dashes = "lines => new Set(lines.map(line => getComputedStyle(line).strokeDasharray)).size"
        assert page.locator("svg.chart").last.locator(".line:not(.faint)").evaluate_all(dashes) == 4
        page.set_viewport_size({"width": 400, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= 400
