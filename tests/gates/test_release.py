import copy
import hashlib
import subprocess
from datetime import date, timedelta

import pytest

from tests.support.bank import CHIEF, DEPUTY, ID, TODAY, VALUES, blocking, found
from tests.support.cli import agcheck

OVERDUE = date(2026, 9, 1)
APPROVED = ("--pass-mark", "0.41", "--review-floor", "0.29", "--model-version", "1.1.2")
CALL = "from deepface import DeepFace\nDeepFace.verify('a', 'b', threshold=0.9)\n"


def refusals(run):
    assert run.code in (0, 1), run.err
    assert run.code == int(run.json["blocked"])
    return blocking(run.json)


def add_threshold(bank, id, **fields):
    other = copy.deepcopy(bank["threshold"]) | {"id": id, "deployments": []} | fields
    return bank.add("threshold", id, {key: value for key, value in other.items() if value is not None})


def test_a_conforming_commit_passes(bank, gate):
    for names in ((), (ID,)):
        run = gate(*names)
        assert refusals(run) == []
        assert bank.git("rev-parse", "--short=12", "HEAD") in run.json["notes"][0]


def test_the_date_cannot_be_chosen(bank):
    assert agcheck("gate", "--as-of", TODAY, cwd=bank.root).code == 2


def test_overdue_evidence(gate):
    run = gate(day=OVERDUE)
    assert run.code == 1
    assert "8.4" in {finding["rule"] for finding in run.json["findings"] if finding["blocking"]}


def test_a_waiver_lasts_through_its_last_day(bank, gate):
    bank.remove("fallback-review")
    bank.git("update-ref", "-d", "HEAD")
    bank.commit()
    [code] = refusals(gate())
    bank.add("waiver", "wait", {"threshold": ID, "code": code, "reason": "The reviewer is away.", "expires": TODAY})
    bank.approve("waiver")
    bank.commit()
    assert refusals(gate()) == []
    late = gate(day=TODAY + timedelta(days=1))
    assert refusals(late) == [code]
    assert found(late.json, "waiver-expired")


def test_a_bound_value_that_is_not_the_approved_one(bank, gate):
    bank.replace("deploy/values.yaml", "0.41", "0.25")
    bank.commit()
    assert refusals(gate()) == ["value-differs"]


@pytest.mark.parametrize("option", [("--pass-mark", "0.4"), ("--review-floor", "-0.29"), ("--model-version", "1.1.20")])
def test_a_given_value_that_is_not_the_approved_one(gate, option):
    assert refusals(gate(ID, *option)) == ["given-value-differs"]


def test_an_unbound_threshold_needs_all_its_values(bank, gate):
    del bank["threshold"]["deployments"]
    bank.approve("rationale")
    bank.commit()
    assert blocking(bank.report()) == []
    assert refusals(gate()) == refusals(gate(ID, "--pass-mark", "0.41")) == ["unbound"]
    assert gate().json["thresholds"][0]["rules"]["deployment"] == "fail"
    assert refusals(gate(ID, "--pass-mark", "0.410", "--review-floor", "2.9e-1", "--model-version", "1.1.2")) == []


def test_a_bound_pass_mark_alone_is_not_enough(bank, gate):
    bank["threshold"]["deployments"] = [{"file": "deploy/values.yaml", "pass_mark": "voice.passMark"}]
    bank.approve("rationale")
    bank.commit()
    assert found(bank.report(), "unbound")[0]["outcome"] == "warning"
    assert refusals(gate()) == refusals(gate(ID, "--review-floor", "0.29")) == ["unbound"]
    assert found(gate().json, "unbound")[0]["message"].endswith("as the review floor and model version")
    assert refusals(gate(ID, *APPROVED[2:])) == []


@pytest.mark.parametrize(("old", "new"), [("0.41", "0.10"), ("0.29", "0.4"), ("1.1.2", "2.0")])
def test_a_key_that_was_unbound_is_still_held_to_the_policy(bank, gate, old, new):
    del bank["threshold"]["deployments"]
    bank.approve("rationale")
    bank.commit()
    bank.replace("deploy/values.yaml", old, new)
    assert blocking(bank.report("check", "--base", "HEAD")) == ["value-differs"]
    bank.commit("Pushed past the merge gate")
    assert refusals(gate(ID, *APPROVED)) == blocking(bank.report("audit")) == ["value-differs"]
    bank.write("README.md", "Unrelated work merges meanwhile.")
    assert blocking(bank.report("check", "--base", "HEAD")) == []


@pytest.mark.parametrize("text", ["voice: {passMark: '${MARK}', model: '${MODEL}'}\n", "replicas: 3\n"])
def test_a_value_that_has_really_moved_elsewhere_is_taken_as_given(bank, gate, text):
    del bank["threshold"]["deployments"]
    bank.approve("rationale")
    bank.commit()
    bank.write("deploy/values.yaml", text)
    assert blocking(bank.report("check", "--base", "HEAD")) == []
    bank.commit()
    assert refusals(gate(ID, *APPROVED)) == []


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("--pass-mark", "0.41"), "one threshold"),
        ((ID, "--pass-mark", ""), "is empty"),
        ((ID, "--model-version", " "), "is empty"),
        ((ID, "--pass-mark", "nan"), "not a number"),
        (("--emergency", "Logins time out"), "all three"),
        (("--emergency", "TODO", "--deployed", "HEAD", "--by", CHIEF), "real reason"),
        (("--emergency", "Logins time out", "--deployed", "v9", "--by", CHIEF), "no revision `v9`"),
        (("--key", "release"), "add --attest"),
        (("--key", "release", "--attest", "./release"), "different files"),
        (("--attest", "out.json", "--image", "login:latest"), "has no digest"),
    ],
)
def test_bad_options_are_refused(gate, arguments, words):
    run = gate(*arguments)
    assert run.code == 2
    assert words in run.text


def test_an_unknown_id(gate):
    run = gate("logn")
    assert refusals(run) == ["unknown-threshold"]
    assert "did you mean `login`" in run.out


def test_a_draft(bank, gate):
    add_threshold(bank, "next", status="draft", live_since=None)
    bank.commit()
    assert refusals(gate()) == []
    assert refusals(gate("next")) == refusals(gate(ID, "next")) == ["not-in-production"]


def test_a_draft_whose_pass_mark_is_in_force(bank, gate):
    binding = {"file": "kiosk/app.yaml", "pass_mark": "mark", "enabled": "running"}
    add_threshold(bank, "next", status="draft", live_since=None, deployments=[binding])
    for running, expected in (("true", ["draft-in-force"]), ("false", [])):
        bank.write("kiosk/app.yaml", f"mark: 0.41\nrunning: {running}\n")
        bank.commit()
        assert refusals(gate()) == expected


def test_drafts_alone_are_no_pass(bank, gate):
    bank["threshold"].update(status="draft", deployments=[])
    bank.commit()
    assert "nothing-to-release" in refusals(gate())


@pytest.mark.parametrize("fields", [{"status": "suspended"}, {"status": "retired", "retired_on": TODAY}])
def test_a_threshold_out_of_service_must_be_switched_off(bank, gate, fields):
    bank["threshold"].update(fields)
    bank.commit()
    assert refusals(gate()) == ["still-in-force"]
    bank.replace("deploy/values.yaml", "enabled: true", "enabled: false")
    bank.commit()
    assert refusals(gate()) == []
    assert refusals(gate(ID)) == ["not-in-production"]


def test_the_members_of_an_adaptive_threshold_go_out_together(bank, gate):
    bank["threshold"].update(family="voice", applies_when={"channel": "mobile"})
    add_threshold(bank, "landline", applies_when={"channel": "landline"})
    bank.approve("rationale")
    bank.commit()
    assert "landline" in {finding["threshold"] for finding in gate(ID).json["findings"] if finding["blocking"]}


def test_naming_leaves_out_the_evidence_of_others_but_not_their_configuration(bank, gate):
    add_threshold(bank, "kiosk", deployments=[{"file": "kiosk/app.yaml", "pass_mark": "mark"}])
    bank.write("kiosk/app.yaml", "mark: 0.41\n")
    bank.commit()
    assert gate().code == gate("kiosk").code == 1
    assert refusals(gate(ID)) == []
    bank.write("kiosk/app.yaml", "mark: 0.1\n")
    bank.commit()
    assert refusals(gate(ID)) == ["value-differs"]


@pytest.mark.parametrize("ignored", [False, True])
@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("deploy/values-prod.yaml", "voice: {passMark: 0.1}\n"),
        ("evidence/more.yaml", "kind: dataset\n"),
        ("schemas/house/threshold.json", "{}"),
        ("service/login.py", CALL),
    ],
)
def test_a_new_file_that_counts_must_be_committed(bank, gate, path, text, ignored):
    bank.write(".git/info/exclude", f"{path}\n" * ignored)
    bank.write(path, text)
    assert bool(bank.git("status", "--porcelain")) != ignored
    run = gate()
    assert refusals(run) == ["uncommitted"]
    assert [finding["file"] for finding in found(run.json, "uncommitted")] == [path]


@pytest.mark.parametrize("how", ["edit", "stage", "delete", "--assume-unchanged", "--skip-worktree"])
@pytest.mark.parametrize("path", ["deploy/values.yaml", "policies/governance.yaml", "service/other.py"])
def test_a_file_that_was_read_must_be_as_committed(bank, gate, path, how):
    bank.write("service/other.py", "")
    bank.commit()
    bank.write(path, bank.read(path) + "# edited\n")
    if how == "stage":
        bank.git("add", path)
    elif how == "delete":
        (bank.root / path).unlink()
    elif how != "edit":
        bank.git("update-index", how, path)
    assert [finding["file"] for finding in found(gate().json, "uncommitted") if finding["blocking"]] == [path]


def test_an_uncommitted_repair_does_not_count(bank, gate):
    bank.replace("deploy/values.yaml", "0.41", "0.25")
    bank.commit()
    bank.write("deploy/values.yaml", VALUES)
    assert refusals(gate()) == ["uncommitted", "value-differs"]


def test_build_output_and_windows_line_ends_do_not_block(bank, gate):
    code = (
        "from speechbrain.inference import SpeakerRecognition\n"
        "SpeakerRecognition.from_hparams('x').verify_batch(a, b, threshold=0.41)\n"
    )
    bank["threshold"]["callers"] = ["service/login.py"]
    bank.write("service/login.py", code)
    bank.write(".gitignore", "build/\n")
    bank.approve("rationale")
    bank.commit()
    bank.write("build/lib/login.py", code)
    bank.write("notes.py", "print(1)\n")
    bank.write("deploy/report.json", "{}")
    bank.write("deploy/values.yaml", VALUES.replace("\n", "\r\n"))
    assert refusals(gate()) == []


def test_an_attachment_in_git_lfs(bank, gate):
    path, content = "evidence/attachments/minutes.pdf", b"%PDF-1.7 minutes"
    digest = hashlib.sha256(content).hexdigest()
    bank.add("dataset", "more", bank["dataset"] | {"id": "more", "attachments": [{"file": path, "sha256": digest}]})
    bank.write(path, f"version https://git-lfs.github.com/spec/v1\noid sha256:{digest}\nsize {len(content)}\n")
    bank.commit()
    bank.write(path, content)
    assert refusals(gate()) == []
    bank.write(path, content + b"!")
    assert refusals(gate()) == ["attachment-differs", "uncommitted"]


def test_a_folder_of_a_larger_repository(bank, gate):
    top = bank.root.parent
    (bank.root / ".git").rename(top / ".git")
    bank.git("update-ref", "-d", "HEAD")
    subprocess.run(["git", "add", "-A"], cwd=top, check=True)
    bank.commit()
    (top / "elsewhere.py").write_text("print('hello')\n")
    assert refusals(gate("--root", "bank", cwd=top)) == []
    (top / "elsewhere.py").write_text(CALL)
    assert refusals(gate("--root", "bank", cwd=top)) == ["uncommitted"]
    (top / "elsewhere.py").unlink()
    bank.replace("deploy/values.yaml", "0.41", "0.25")
    assert refusals(gate("--root", "bank", cwd=top)) == ["uncommitted"]


def test_without_a_commit_the_gate_cannot_run(bank):
    assert "not in a git repository" in agcheck("gate", cwd=bank.root).text
    bank.git("init", "-q")
    run = agcheck("gate", cwd=bank.root)
    assert (run.code, "nothing has been committed" in run.text) == (2, True)


@pytest.fixture
def emergency(bank, gate):
    """Commits what has changed, and declares an emergency on a day when evidence is overdue."""

    def run(*arguments, by=CHIEF):
        bank.commit("Hotfix")
        return gate(*arguments, "--deployed", "HEAD~1", "--emergency", "Logins time out", "--by", by, day=OVERDUE)

    return run


def test_an_emergency_passes_and_keeps_the_failures_on_record(bank, gate, emergency):
    bank.write("deploy/values.yaml", VALUES + "timeout: 30\n")
    run = emergency(by=DEPUTY.lower())
    assert refusals(run) == []
    failing = {finding["code"] for finding in run.json["findings"] if finding["outcome"] in ("fail", "inconclusive")}
    assert sorted(failing) == refusals(gate(day=OVERDUE)) != []
    assert "Logins time out" in found(run.json, "emergency")[0]["message"]


def new_pass_mark(bank):
    bank["threshold"]["pass_mark"] = 0.35
    bank.replace("deploy/values.yaml", "0.41", "0.35")


def deleted_threshold(bank):
    bank.remove("threshold")
    bank.replace("deploy/values.yaml", "0.41", "0.1")


def broken_threshold(bank):
    bank["threshold"]["surplus"] = 1
    bank.replace("deploy/values.yaml", "0.41", "0.1")


def unbound_and_changed(bank):
    del bank["threshold"]["deployments"]
    bank.replace("deploy/values.yaml", "0.41", "0.1")


def excluded_call(bank):
    bank["governance"]["exclude"] = ["service/"]
    bank.write("service/login.py", CALL)


DEPLOYMENTS = {
    "a call in a newly excluded folder": excluded_call,
    "the policy and its key": new_pass_mark,
    "the key alone": lambda bank: bank.replace("deploy/values.yaml", "0.41", "0.35"),
    "the model": lambda bank: bank.replace("deploy/values.yaml", "1.1.2", "2.0"),
    "a narrower band": lambda bank: bank.replace("deploy/values.yaml", "0.29", "0.4"),
    "the vendor's default": lambda bank: bank.replace("deploy/values.yaml", "passMark", "unused"),
    "an overlay": lambda bank: bank.write("deploy/values-prod.yaml", "voice: {passMark: 0.1}\n"),
    "a new call": lambda bank: bank.write("service/login.py", CALL),
    "a new threshold": lambda bank: add_threshold(bank, "kiosk"),
    "a deleted threshold": deleted_threshold,
    "a broken threshold": broken_threshold,
    "a removed binding": unbound_and_changed,
}


@pytest.mark.parametrize("change", DEPLOYMENTS)
def test_an_emergency_cannot_deploy(bank, emergency, change):
    DEPLOYMENTS[change](bank)
    run = emergency()
    assert "emergency-deploys" in refusals(run)
    assert not found(run.json, "emergency")


@pytest.mark.parametrize(
    "change",
    [
        lambda bank: bank["threshold"]["fallback"].update(after_failures=50),
        lambda bank: bank["threshold"]["escalation"].update(within="30d"),
        lambda bank: bank["governance"]["max_disparity"].update(fnmr=3),
        lambda bank: bank.remove(("monitoring", "2025-09")),
    ],
    ids=["fallback", "escalation", "limit", "evidence"],
)
def test_an_emergency_excuses_no_failure_of_its_own(bank, emergency, change):
    change(bank)
    assert "emergency-deploys" in refusals(emergency())


def test_a_shallow_clone_is_refused(bank, gate):
    bank.commit()
    bank.write(".git/shallow", bank.commit() + "\n")
    assert refusals(gate()) == ["history-unseen"]


def test_a_value_given_twice_is_refused(gate):
    assert gate(ID, "--pass-mark", "0.25", "--pass-mark", "0.41").code == 2


def test_an_emergency_may_switch_the_matcher_off(bank, emergency):
    bank["threshold"]["status"] = "suspended"
    bank.replace("deploy/values.yaml", "enabled: true", "enabled: false")
    assert refusals(emergency()) == []


def test_an_emergency_excuses_no_given_value_and_no_uncommitted_file(bank, emergency):
    assert refusals(emergency(ID, "--pass-mark", "0.2")) == ["given-value-differs"]
    bank.write(".git/info/exclude", "*.py\n")
    bank.write("service/login.py", CALL)
    assert refusals(emergency()) == ["uncommitted"]


def test_an_emergency_cannot_appoint_its_own_authority(bank, emergency):
    bank["governance"]["authorities"].append({"name": "On-call engineer", "role": "Operations"})
    bank.approve("governance")
    assert "emergency-unauthorised" in refusals(emergency(by="On-call engineer"))


def test_an_authority_who_has_left_cannot_declare_one(bank, emergency):
    bank["governance"]["authorities"][1]["until"] = OVERDUE - timedelta(days=1)
    bank.approve("governance")
    for _side in ("the release says so", "the deployed revision says so too"):
        assert "emergency-unauthorised" in refusals(emergency(by=DEPUTY))


def test_an_unbound_threshold_is_asked_for_exactly_the_values_that_it_has(bank, gate):
    bank["threshold"] |= {"deployments": [], "review_floor": None}
    bank.commit()
    (finding,) = found(gate().json, "unbound")
    assert finding["message"].endswith("as the pass mark and model version")


def test_a_draft_whose_pass_mark_is_not_set_anywhere_is_not_in_force(bank, gate):
    binding = {"file": "kiosk/values.yaml", "pass_mark": "mark", "model_version": "model"}
    add_threshold(bank, "kiosk", status="draft", deployments=[binding])
    bank.write("kiosk/values.yaml", 'model: "1.1.2"\n')
    bank.commit()
    assert refusals(gate()) == []


def test_a_key_that_one_commit_bound_by_mistake_is_not_held_to_anything(bank, gate):
    del bank["threshold"]["deployments"][0]["model_version"]
    bank.write("deploy/values.yaml", VALUES.replace('  model: "1.1.2"', 'image: {tag: "7.1"}'))
    bank.approve("rationale")
    bank.commit()
    bank["threshold"]["deployments"][0]["model_version"] = "image.tag"
    bank.commit()
    del bank["threshold"]["deployments"][0]["model_version"]
    bank.commit()
    assert refusals(gate(ID, "--model-version", "1.1.2")) == []


def test_a_key_that_was_unbound_is_followed_when_its_file_moves(bank, gate):
    del bank["threshold"]["deployments"]
    bank.approve("rationale")
    bank.commit()
    bank.git("mv", "deploy", "chart")
    bank.replace("chart/values.yaml", "0.41", "0.10")
    assert blocking(bank.report("check", "--base", "HEAD")) == ["value-differs"]
    bank.commit()
    assert refusals(gate(ID, *APPROVED)) == ["value-differs"]
