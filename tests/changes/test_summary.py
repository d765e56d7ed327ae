"""The summary that opens `check --base`, and what blocks without a base."""

import pytest

from tests.support.bank import ID, blocking, found
from tests.support.changes import VALUES, add_waiver, blocks, judged, merge


def summary(repo):
    return [(one["what"], one["before"], one["after"], one["loosens"]) for one in judged(repo)["change"]["differences"]]


@pytest.mark.parametrize(
    ("edit", "shown"),
    [
        ({"review_floor": 0.2}, ("review floor", "0.29", "0.2", False)),
        ({"review_floor": 0.3}, ("review floor", "0.29", "0.3", True)),
        ({"status": "suspended"}, ("status", "production", "suspended", False)),
        (
            {"escalation": {"route": "Fraud desk", "within": "15m", "review_all": True}},
            ("review all", "False", "True", False),
        ),
        ({"always_review_when": [{"channel": "voip"}]}, ("always reviewed by", "none", "channel (changed)", False)),
        (
            {"score": {"min": 0, "max": 1, "match_when": "above"}},
            ("scale", "-1 to 1, match at least", "0 to 1, match above", False),
        ),
    ],
)
def test_each_edit_is_shown_once(repo, edit, shown):
    repo["threshold"] |= edit
    assert summary(repo) == [shown]


def test_only_what_narrows_the_band_is_called_a_loosening(repo):
    repo["threshold"] |= {"review_floor": 0.3, "status": "suspended"}
    assert [(what, loosens) for what, _, _, loosens in summary(repo)] == [("review floor", True), ("status", False)]


def test_a_new_threshold_shows_its_values(repo):
    fields = {key: repo["threshold"][key] for key in ("title", "modality", "mode", "model", "score")}
    repo.add("threshold", "next", fields | {"status": "draft", "pass_mark": 0.5})
    assert [what for what, *_ in summary(repo)] == ["status", "model", "pass mark"]


def test_negligible_rates_loosen_when_they_appear_or_rise(repo):
    repo["governance"]["negligible_rate"] = {"fmr": "0.001%", "fnmr": "0.2%"}
    assert [loosens for *_, loosens in summary(repo)] == [True, True]
    repo.commit()
    repo["governance"]["negligible_rate"] = {"fmr": "0.002%", "fnmr": "0.1%"}
    assert [(what, loosens) for what, _, _, loosens in summary(repo)] == [
        ("negligible FMR", True),
        ("negligible FNMR", False),
    ]


def test_excluding_fewer_files_is_no_loosening(repo):
    repo["threshold"]["deployments"][0]["exclude"] = ["a.yaml", "b.yaml"]
    repo.commit()
    repo["threshold"]["deployments"][0]["exclude"] = ["a.yaml"]
    assert summary(repo) == [("excluded files", "a.yaml, b.yaml", "a.yaml", False)]


def test_withdrawing_a_waiver_merges_with_its_failure_shown(repo):
    del repo["threshold"]["fallback"]
    add_waiver(repo, "no-fallback")
    repo.approve("waiver")
    repo.commit()
    repo.remove("waiver")
    assert found(merge(repo), "no-fallback")[0]["outcome"] == "fail"


def test_a_suspended_threshold_that_nothing_runs_may_be_edited(repo):
    repo["threshold"] |= {"status": "suspended", "deployments": []}
    repo.commit()
    repo["threshold"]["pass_mark"] = 0.5
    assert merge(repo)["change"]["deploys"] == []


def test_evidence_filed_with_a_harmless_edit_is_judged_as_evidence(repo):
    repo.remove(("monitoring", "2026-05"))
    repo.commit()
    repo["threshold"]["title"] = "Another title"
    repo.add("monitoring", "2026-05", {**repo[("monitoring", "2026-04")], "id": "2026-05", "period": "2026-05"})
    repo[("monitoring", "2026-05")] |= {"date": "2026-06-03", "wrong_verdicts": 4}
    assert blocks(repo) == []


def test_without_a_base_only_failures_block_and_out_of_production_only_invalid_documents(repo):
    (repo.root / ".github/workflows/agcheck.yml").unlink()
    report = repo.report()
    assert ([finding["outcome"] for finding in report["findings"]], report["blocked"]) == (["warning"], False)
    repo["threshold"]["status"] = "suspended"
    repo.replace(VALUES, "0.41", "0.3")
    assert found(repo.report(), "value-differs")
    assert blocking(repo.report()) == []
    repo["threshold"]["population"] = "nobody"
    assert [(f["code"], f["threshold"]) for f in repo.report()["findings"] if f["blocking"]] == [
        ("unknown-reference", ID)
    ]


def test_another_off_switch_is_a_loosening(repo):
    repo["threshold"]["deployments"].append({"file": VALUES, "enabled": "decoy"})
    assert summary(repo) == [("off switch", "none", f"decoy in {VALUES}", True)]
