"""The HTML report, as headless Chromium draws it."""

import copy
import re
import subprocess
from datetime import date
from pathlib import Path

import pytest
from scipy.stats import binomtest

from tests.support import bank as banks
from tests.support import estate
from tests.support.bank import ID, TODAY
from tests.support.cli import PROJECT, agcheck

pytestmark = pytest.mark.tools("chromium")

HTML = ("audit", "--format", "html")
LAYOUT = Path(__file__).with_name("layout.js").read_text()
A4_TEXT_WIDTH = 688
MEDIA = (("screen", 1280), ("screen", 390), ("print", A4_TEXT_WIDTH))


def faults(page, media=MEDIA):
    found = []
    for medium, width in media:
        page.emulate_media(media=medium)
        page.set_viewport_size({"width": width, "height": 900})
        found += [f"{medium} {width}: {fault}" for fault in page.evaluate(LAYOUT)]
    return found


def text(page, selector="main"):
    return " ".join(" ".join(page.locator(selector).all_inner_texts()).split())


def rows(page, table):
    """The words of each cell of each row."""
    cells = "rows => rows.map(row => [...row.cells].map(cell => cell.innerText.trim().replace(/\\s+/g, ' ')))"
    return page.locator(f"{table} tbody tr").evaluate_all(cells)


def row(page, table, first):
    return next(cells for cells in rows(page, table) if cells[0].startswith(first))


def waive(bank, id, expires, **fields):
    fields = {"threshold": ID, "code": "month-missing", "reason": "The log was lost."} | fields
    bank.add("waiver", id, fields | {"expires": expires})
    bank.approve(("waiver", id), day=date(2026, 3, 1))


def skew(bank):
    """In the annual validation, 3.5% of 65+ fail to match, and 0.5% of the others."""
    bank.row(("validation", "annual"), "age", "65+")["false_non_matches"] = 350
    bank.row(("validation", "annual"), "age", "18-64")["false_non_matches"] = 50


def test_the_layout_check_finds_each_kind_of_fault(bank, show):
    page = show(bank.run(*HTML))
    assert faults(page) == []
    page.evaluate("""() => {
        document.querySelector("h1").style.marginBottom = "-2.5rem";
        Object.assign(document.querySelector(".lead").style, {whiteSpace: "nowrap", width: "10rem"});
        document.querySelector(".chart text").setAttribute("x", 0);
    }""")
    found = "\n".join(faults(page, MEDIA[:1]))
    assert re.search("overlaps: .*Synthetic Bank", found)
    assert "leaves its box: A score of at least" in found
    assert "leaves its box: 0.01%" in found


@pytest.mark.tools("pdftotext")
def test_the_example_has_every_part_and_prints(example, show, tmp_path):
    page = show(agcheck(*HTML, "--root", example))
    assert faults(page) == []
    assert [heading.split("\n")[0] for heading in page.locator("section:not(#repository) > h2").all_inner_texts()] == [
        *("What to do next", "Due in the next 90 days", "Results", "What was read"),
        *("How to read this report", "Governance"),
        *("Telephone banking voice login", "Selfie against an identity document"),
        *("Waivers", "Maturity", "Regulatory mapping"),
    ]
    assert page.locator("#threshold-phone-banking figcaption").all_inner_texts() == [
        *("Error rates at other pass marks", "Disparity at other pass marks", "Scores"),
        *("FMR by month", "FNMR by month", "Not accepted by month", "Disparity at each validation"),
    ]
    assert "Computed: evidence/phone-banking/validation/" in text(page, '[data-rule="8.3"]')
    page.pdf(path=tmp_path / "report.pdf", format="A4")
    printed = subprocess.run(["pdftotext", tmp_path / "report.pdf", "-"], capture_output=True, text=True).stdout
    first, *others = printed.rstrip("\f").split("\f")
    assert all(words in first for words in ("Passed", "2 of 3", "What to do next", "Due in the next 90 days"))
    assert all(len(sheet.split()) > 15 for sheet in others)
    assert "It is not a certificate" in others[-1]


def test_scenario_a_shows_the_disparity_and_blames_only_the_skewed_dataset(show):
    page = show(agcheck(*HTML, "--root", PROJECT / "examples/scenario-a", "--as-of", "2025-03-20"))
    assert faults(page) == []
    assert "Blocked" in text(page, "#verdict")
    assert row(page, "[data-metric=fmr]", "black-men")[:4] == ["black-men (highest)", "255", "3,000", "8.5%"]
    black = [cells[:5] for cells in rows(page, ".shares") if cells[0].startswith("black")]
    assert black == [["black ✗ Fail", "600", "6%", "30%", "0.2x"], ["black", "6,000", "30%", "30%", "1x"]]
    assert "Fail 8.2" in row(page, "#regulations", "EU AI Act, Article 10")[2]


def test_fifty_thresholds_with_forty_groups(show, tmp_path):
    bank = estate.build(tmp_path / "estate", thresholds=50, monitored=2)
    page = show(bank.run(*HTML))
    assert len(rows(page, "#results")) == 50
    assert page.locator("[data-metric=fnmr] .interval").count() == 50 * 41
    assert page.locator("#next ol li").count() == 6
    assert faults(page, MEDIA[2:]) == []


def test_rates_and_intervals_are_the_counts_own_and_are_drawn_to_scale(bank, show):
    skew(bank)
    page = show(bank.run(*HTML))
    exact = binomtest(350, 10_000).proportion_ci()
    span = f"{exact.low * 100:.3g}% to {exact.high * 100:.3g}%"
    assert row(page, "[data-metric=fnmr]", "65+")[:5] == ["65+ (highest)", "350", "10,000", "3.5%", span]
    assert "✗ Fail Disparity is 7x, and the limit is 2x. The dashed line is at 1%" in text(page)
    assert [cells[-1] for cells in rows(page, ".cycles")] == ["1x ✓ Pass", "7x ✗ Fail"]

    def middle(locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2

    table = page.locator("[data-metric=fnmr]")
    zero, two = (middle(table.locator(".ruler").get_by_text(label, exact=True)) for label in ("0%", "2%"))
    assert (middle(table.locator(".flagged circle")) - zero) / (two - zero) * 2 == pytest.approx(3.5, abs=0.05)


def test_alerts_gaps_and_fallback_use_come_from_the_counts(bank, show):
    older = bank.row(("monitoring", "2026-05"), "age", "65+")
    older.update(fallback_users=400, accept=dict.fromkeys(("attempts", "labelled", "genuine"), 9200))
    older["review"] = {"attempts": 790, "labelled": 790, "genuine": 780}
    bank.remove(("monitoring", "2025-09"))
    page = show(bank.run(*HTML))
    assert ["2026-05", "age 65+", "FNMR", "8%", "2%"] in rows(page, ".alerts")
    assert row(page, ".months", "2025-09") == ["2025-09", "No record"]
    assert row(page, ".months", "2026-04")[1:] == [
        *("20,200", "0 in 200", "2%", "2.97%", "380", "4 minutes", "0", "reported")
    ]
    chart = page.locator("figure", has_text="FNMR by month")
    assert chart.locator(".chart .alert").count() == 1
    assert chart.locator(".chart .first:not(.dots)").get_attribute("d").count("M") == 2
    assert row(page, ".fallback", "65+")[::3] == ["65+ ✗ Fail", "400 of 8,000 5%"]
    assert faults(page) == []


def test_each_waiver_has_its_standing(bank, show):
    bank.remove(("monitoring", "2026-01"))
    waive(bank, "live", date(2026, 8, 1))
    waive(bank, "old", date(2026, 4, 1))
    waive(bank, "idle", date(2026, 8, 1), code="no-band")
    waive(bank, "edited", date(2026, 8, 1))
    bank["waiver", "edited"]["expires"] = date(2026, 9, 1)
    page = show(bank.run(*HTML))
    standings = {cells[0].split()[0]: cells[3].split()[0] for cells in rows(page, "#waivers")}
    assert standings == {"live": "In", "old": "Expired", "idle": "Unused", "edited": "Void:"}
    assert "Waivers in force 1" in text(page, ".tiles")
    assert ["2026-08-01", "The last day of the waiver live", ID] in rows(page, "#due")
    assert "Waived 8.4" in row(page, "#regulations", "GDPR")[2]


def test_history_shows_each_value_and_approval(bank, show):
    first = bank.commit()
    bank["threshold"]["pass_mark"] = bank["rationale"]["pass_mark"] = 0.45
    bank.approve("rationale", by=banks.DEPUTY)
    second = bank.commit()
    history = [
        cells[1:] for cells in rows(show(bank.run(*HTML)), f"#threshold-{ID} .history") if second[:12] in cells[0]
    ]
    assert history == [
        ["Rationale login", "Rationale's pass mark from 0.41 to 0.45.", f"Head of compliance on {TODAY} (unsigned)"],
        ["Threshold login", "Pass mark from 0.41 to 0.45.", ""],
    ]
    assert "0.45" not in text(show(bank.run(*HTML, "--at", first)), ".history")


def test_an_unreadable_threshold_leaves_no_provision_passing(bank, show):
    bank.write("policies/thresholds/other.yaml", "kind: threshold\nid: [")
    page = show(bank.run(*HTML))
    assert "other.yaml" in text(page, "#repository")
    assert "Pass" not in text(page, "#regulations td")


MARKUP = "</title></text></svg><script>document.title='run'</script><img src=x.png> \"'&amp; {{ 7*7 }} `<b>` ##[x]"


def test_hostile_text_stays_text_and_stays_in_its_box(bank, show):
    words, group = f"{MARKUP} \u202e{'W' * 150}", f"<svg onload=f()>`<i>`{'W' * 70}"
    bank["governance"].update(organisation=words)
    bank["threshold"].update(title=words)
    bank["threshold"]["escalation"]["route"] = words
    bank["rationale"]["justification"] = f"{words}\n::error::next line"
    bank["dataset"].update(supplier=words, known_gaps=[words])
    bank["fallback-review"].update(conclusion=words, reviewer=words)
    bank["recalibration"].update(detail=words, notes=words)
    bank["drill"]["system"] = words
    skew(bank)
    waive(bank, "w" * 60, date(2026, 8, 1), reason=words)
    bank.row(("monitoring", "2026-05"), "age", "65+")["accept"] = dict.fromkeys(
        ("attempts", "labelled", "genuine"), 900
    )
    for document in bank.documents.values():
        for counts in document.get("groups", []) if document["kind"] != "dataset" else []:
            counts["group"] = counts["group"].replace("65+", group)
    bank.write("evidence/<b>.yaml", "kind: <i>")
    bank.commit()
    run = bank.run(*HTML)
    page = show(run)
    assert page.locator("script, img, [onload]").count() == 0
    assert page.locator("h1").inner_text().startswith(MARKUP.replace("##[", "## [") + " \\u202eWWW")
    assert page.title().startswith("AG-676 audit report: </title>")
    assert group in text(page, ".rates") and group in text(page, ".key")
    assert run.out.isascii() and not re.search(r"^\s*::|##\[", run.out, re.MULTILINE)
    assert faults(page) == []


def _distances(bank):
    bank["threshold"].update(score={"min": 0, "max": 5_000_000, "match_when": "at-most"})
    bank["threshold"].update(pass_mark=1_250_000.5, review_floor=1_250_000.75)
    sweep = [{"mark": 1_250_000, "fmr": 0, "fnmr": "100%", "fmr_ratio": 40_000}, {"mark": 1_250_001, "fmr": "1e-12"}]
    bank["validation"].update(pass_mark=1_250_000.5, review_floor=1_250_000.75, sweep=sweep)
    bank["validation"]["histogram"] = {"min": 7, "max": 7, "genuine": [3], "impostor": [0]}


def _no_errors(bank):
    for counts in (bank["validation", "annual"]["overall"], *bank["validation", "annual"]["groups"]):
        counts.update(false_matches=0, false_non_matches=counts["genuine"])
    bank["validation", "annual"]["groups"] += [{"attribute": "age", "group": "under 18"}]


def _quiet_and_split_months(bank):
    bank["monitoring", "2026-04"].update(overall={"users": 0}, groups=[], escalations=None, fallback=None)
    bank.add("monitoring", "late-may", banks.monitoring("2026-05", first_day=date(2026, 5, 15)))
    bank["monitoring", "2026-05"]["last_day"] = date(2026, 5, 15)
    bank.add("monitoring", "long-ago", banks.monitoring("2019-01"))


def _only_a_threshold(bank):
    for key in [key for key in bank.documents if key[0] != "threshold"]:
        bank.remove(key)


def _four_long_names(bank):
    for n, status in enumerate(("draft", "suspended", "retired")):
        other = copy.deepcopy(bank["threshold"]) | {"id": f"{'w' * 50}{n}", "status": status, "deployments": []}
        bank.add("threshold", other["id"], other | ({"retired_on": TODAY} if status == "retired" else {}))


@pytest.mark.parametrize(
    "change", [_distances, _no_errors, _quiet_and_split_months, _only_a_threshold, _four_long_names]
)
def test_odd_records_are_drawn_whole(bank, show, change):
    change(bank)
    assert not bank.report("validate")["blocked"] or change is _only_a_threshold
    run = bank.run(*HTML)
    assert not re.search(r"\b(None|nan|inf)\b", run.out)
    assert faults(show(run)) == []
