import pytest

from tests.support.bank import blocking
from tests.support.cli import agcheck


@pytest.fixture
def audit(bank, monkeypatch):
    """The bank conforms until a commit in the first minute of 11 June, UTC, and its work tree is broken."""
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2026-06-05T12:00:00Z")
    bank.commit("Go live")
    bank.git("tag", "launch")
    bank.replace("deploy/values.yaml", "0.41", "0.25")
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2026-06-10T19:00:00-05:00")
    bank.commit("Lower the mark")
    bank.write("policies/governance.yaml", "[")
    return lambda *arguments: agcheck("audit", *arguments, "--format", "json", cwd=bank.root)


@pytest.mark.parametrize(
    ("at", "as_of", "codes"),
    [
        ("launch", "2026-06-05", []),
        ("2026-06-05", "2026-06-05", []),
        ("2026-06-10", "2026-06-10", []),
        ("2026-06-11", "2026-06-11", ["value-differs"]),
        ("HEAD", "2026-06-11", ["value-differs"]),
    ],
)
def test_the_record_as_it_was(bank, audit, at, as_of, codes):
    before = {path: path.stat().st_mtime_ns for path in bank.root.rglob("*")}
    report = audit("--at", at).json
    assert (report["as_of"], blocking(report)) == (as_of, codes)
    assert {path: path.stat().st_mtime_ns for path in bank.root.rglob("*")} == before


def test_as_of_judges_the_old_record_on_another_day(audit):
    report = audit("--at", "launch", "--as-of", "2026-09-01").json
    assert (report["as_of"], report["thresholds"][0]["rules"]["8.4"]) == ("2026-09-01", "fail")


def test_a_branch_counts_from_the_day_that_it_was_merged(bank, audit, monkeypatch):
    bank.git("checkout", "-qf", "-b", "repair")
    bank.replace("deploy/values.yaml", "0.25", "0.41")
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2026-06-12T12:00:00Z")
    bank.commit("Repair")
    bank.git("checkout", "-q", "main")
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2026-06-15T12:00:00Z")
    bank.git("merge", "-q", "--no-ff", "--no-edit", "repair")
    assert [audit("--at", day).code for day in ("2026-06-14", "2026-06-15")] == [1, 0]


@pytest.mark.parametrize(
    ("at", "words"),
    [
        ("2026-06-04", "nothing had been committed by 2026-06-04"),
        ("1950-01-01", "nothing had been committed"),
        ("2026-02-30", "not a day in the calendar"),
        ("10/06/2026", "year-month-day"),
        ("2999-01-01", "in the future"),
        ("main@{2026-06-06}", "reflog"),
        ("v9", "no revision `v9`"),
        ("", "no revision"),
    ],
)
def test_a_time_that_has_no_record(audit, at, words):
    run = audit("--at", at)
    assert (run.code, words in run.text) == (2, True)
