import hashlib
from datetime import timedelta

import pytest

from checker.documents import yaml_reader
from tests.support.bank import CHIEF, ID, TODAY, blocking, by_group, found, validation


def new(bank, *arguments):
    run = bank.run("new", *arguments)
    assert run.code == 0, run.err
    assert "next:" in run.out
    (path,) = [line.split()[1] for line in run.out.splitlines() if line.startswith(("Wrote", "Updated"))]
    return path, yaml_reader.load(bank.read(path))


@pytest.mark.parametrize(
    "kind",
    ["threshold", "waiver", "population", "dataset", "validation", "monitoring", "fallback-review", "external-audit"],
)
def test_a_form_never_passes_unfilled_and_has_only_blanks_wrong(bank, kind):
    path, _ = new(bank, kind, "fresh")
    findings = bank.report("validate")["findings"]
    assert {(finding["file"], finding["code"]) for finding in findings} == {(path, "missing-field")}


def test_a_rationale_is_filled_in_from_the_newest_independent_validation(bank):
    bank.remove("rationale")
    bank.add("validation", "theirs", validation(TODAY, run_by={"name": "SpeechBrain", "party": "vendor"}))
    path, form = new(bank, "rationale", ID)
    assert (form["validation"], form["actual"]) == ("annual", {"fmr": "0.05%", "fnmr": "2%"})
    assert form["composition"] == by_group("10000")
    missing = [finding["message"] for finding in found(bank.report(), "rationale-incomplete")]
    assert [any(word in message for message in missing) for word in ("targets.fmr", "justification")] == [True, True]
    assert len(missing) == 4

    for key, value in (("  fmr: ", "0.1%"), ("  fnmr: ", "3%"), ("justification: ", "Fraud costs more.")):
        bank.write(path, bank.read(path).replace(f"{key} #", f"{key}{value} #"))
    assert bank.run("approve", path, "--by", CHIEF).code == 0
    assert bank.report()["findings"] == []


def test_an_existing_rationale_is_brought_up_to_date_and_keeps_its_words(bank):
    bank.replace(bank.path("rationale"), "justification:", "# Agreed in March.\njustification:")
    bank["threshold"]["pass_mark"] = 0.45
    assert bank.run("new", "rationale", ID).code == 2
    bank.add("validation", "moved", validation(TODAY, pass_mark=0.45))
    path, form = new(bank, "rationale", ID)
    assert (form["pass_mark"], form["validation"], form["targets"]["fnmr"]) == ("0.45", "moved", "3%")
    assert "# Agreed in March.\njustification: An impostor" in bank.read(path)
    assert found(bank.report(), "stale-approval")


def test_a_recalibration_opens_for_the_event_that_awaits_one(bank):
    bank[("monitoring", "2026-05")]["model_versions"] = ["9.9"]
    assert blocking(bank.report()) == ["review-not-opened"]
    _, form = new(bank, "recalibration", "drift")
    assert (form["trigger"], form["reviewer"], form["validation"]) == ("model-update", "Model risk lead", "annual")
    assert (form["due"], "9.9" in form["detail"]) == (str(TODAY + timedelta(days=30)), True)
    assert blocking(bank.report()) == []


def test_a_fallback_review_holds_the_quarters_figures_and_who_needs_a_plan(bank):
    month = ("monitoring", "2026-05")
    bank.row(month, "age", "65+")["fallback_users"] = 75
    bank.row(month, "age", "18-64")["fallback_users"] = 5
    _, form = new(bank, "fallback-review", "summer")
    assert form["periods"] == ["2026-03", "2026-04", "2026-05"]
    assert "age 65+ 0.65%" in form["notes"]  # 155 of 24,000
    assert form["mitigations"] == [{"attribute": "age", "group": "65+", "plan": None}]


def test_a_waiver_is_filled_in_with_the_only_finding_that_could_be_waived(bank):
    bank.remove("drill")
    assert new(bank, "waiver", "soon")[1]["code"] == "no-drill"


def test_a_population_and_a_dataset_are_counted_from_a_spreadsheet(bank, tmp_path):
    sheet = tmp_path / "people.csv"
    sheet.write_text("id;Gender;Age\n1;f;25\n2;m;70\n3;F;66\n3;F;66\n")
    options = ("--from", sheet, "--rename", "Gender=sex", "--band", "age=18,65")
    attributes = new(bank, "population", "staff", *options)[1]["attributes"]
    assert sorted(attributes["sex"]["counts"].values()) == ["1", "2"]
    assert attributes["age"] == {"source": "people.csv", "counts": {"18-64": "1", "65+": "2"}}
    assert blocking(bank.report("validate")) == []
    assert new(bank, "dataset", "staff", *options)[1]["subjects"] == "3"


def test_an_attachment_is_copied_and_named_by_its_digest(bank, tmp_path):
    (tmp_path / "report.pdf").write_bytes(b"%PDF")
    report = new(bank, "external-audit", "outside", "--attach", tmp_path / "report.pdf")[1]["report"]
    assert (report["sha256"], bank.read(report["file"])) == (hashlib.sha256(b"%PDF").hexdigest(), "%PDF")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("treshold", "a"), "did you mean `threshold`"),
        (("threshold", "../../out"), "not an id"),
        (("threshold", ID), "already"),
        (("governance", "second"), "already"),
        (("drill", "a"), "agcheck drill"),
        (("waiver", "a", "--threshold", "logon"), "did you mean `login`"),
        (("recalibration", "a", "--trigger", "whim"), "model-update"),
        (("waiver", "a", "--from", "x.csv"), "--from"),
    ],
)
def test_a_mistake_is_explained_and_writes_nothing(bank, arguments, said):
    before = sorted(bank.root.rglob("*"))
    run = bank.run("new", *arguments)
    assert (run.code, said in run.text, sorted(bank.root.rglob("*"))) == (2, True, before)


def test_a_correction_starts_as_a_copy_and_needs_a_reason_and_an_approval(bank):
    assert "--supersedes annual" in bank.run("new", "validation", "annual").text
    path, form = new(bank, "validation", "mended", "--supersedes", "annual")
    assert (form["id"], form["date"], form["supersedes"], len(form["groups"])) == ("mended", str(TODAY), "annual", 12)
    assert blocking(bank.report()) == ["invalid-value"]
    bank.replace(path, "reason:", "reason: A row was mistyped")
    assert blocking(bank.report()) == ["unapproved"]
    assert bank.run("approve", path, "--by", CHIEF).code == 0
    assert bank.report()["findings"] == []


def test_short_utf_8_with_unusual_signs_is_read_as_utf_8(bank, tmp_path):
    (tmp_path / "ages.csv").write_bytes("attribute,group,count\nage,<65,900\nage,\u226565,100\n".encode())
    counts = new(bank, "population", "ages", "--from", tmp_path / "ages.csv")[1]["attributes"]["age"]["counts"]
    assert counts == {"<65": "900", "\u226565": "100"}


def test_raw_ages_are_not_groups(bank, tmp_path):
    (tmp_path / "people.csv").write_text("id,age\n" + "".join(f"p{age},{age}\n" for age in range(18, 60)))
    assert "--band age=" in bank.run("new", "population", "ages", "--from", tmp_path / "people.csv").text


def test_a_rationale_cites_the_validation_that_is_named(bank):
    assert new(bank, "rationale", ID, "--validation", "launch")[1]["validation"] == "launch"
    assert bank.run("new", "rationale", ID, "--validation", "other").code == 2


@pytest.mark.tools("ssh-keygen")
@pytest.mark.parametrize(
    "arguments",
    [
        ("waiver", "fresh"),
        ("recalibration", "next"),
        ("rationale", ID),
        ("dataset", "fixed", "--supersedes", "callers"),
    ],
)
def test_the_approve_command_asks_for_a_key_where_governance_lists_keys(bank, keys, arguments):
    bank["governance"]["authorities"][0]["keys"] = [(keys / "pipeline.pub").read_text().strip()]
    run = bank.run("new", *arguments)
    assert f"agcheck approve {run.out.split()[1]} --by NAME --key SSH_KEY" in run.text
