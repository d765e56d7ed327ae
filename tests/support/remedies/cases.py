"""Ways to provoke each code. What a case commits is the main line, and what it leaves uncommitted is the change."""

import hashlib
from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from tests.support.bank import (
    CHIEF,
    DEPUTY,
    GROUPS,
    ID,
    MODEL,
    MONTHS,
    TODAY,
    counts,
    drill,
    monitoring,
    review,
    validation,
)
from tests.support.changes import VALUES, YESTERDAY, add_successor, add_waiver, move_pass_mark, retire, upgrade_model
from tests.support.remedies.steps import ATTACHED, HOTFIX, NEW_MARK

CALLER = "service/login.py"
SPEECHBRAIN = """\
from speechbrain.inference.speaker import SpeakerRecognition

model = SpeakerRecognition.from_hparams(source="speechbrain/spkrec-ecapa-voxceleb")
score, same = model.verify_batch(first, second{})
"""
KIOSK = {"file": "kiosk/app.yaml", "pass_mark": "mark", "review_floor": "floor", "model_version": "model"}
KIOSK_VALUES = "mark: 0.41\nfloor: 0.29\nmodel: 1.1.2\n"
LATEST = ("monitoring", MONTHS[-1])
NEWCOMER = "Head of fraud"
TOMORROW = TODAY + timedelta(days=1)
UNSIGNED, SIGNED, BOTH = (False,), (True,), (False, True)


class RemedyCase(NamedTuple):
    code: str
    provoke: Callable
    signed: bool
    """Whether governance lists an SSH key."""
    starts_at_release: bool
    """Whether `gate` is run on the work tree as the case leaves it, with no merge first."""


CASES = []


def provokes(code, keys=UNSIGNED, starts_at_release=False):
    def register(function):
        CASES.extend(RemedyCase(code, function, signed, starts_at_release) for signed in keys)
        return function

    return register


def as_it_always_was(bank):
    """Make the work tree the only commit, so that nothing in it is a change of history."""
    bank.save()
    bank.git("add", "-A")
    bank.git("commit", "-q", "--amend", "--no-edit")


def add_kiosk(bank, **fields):
    """A second threshold, with a service of its own."""
    add_successor(bank, "kiosk", deployments=[KIOSK], **fields)
    bank.write(KIOSK["file"], KIOSK_VALUES)


def add_caller(bank, arguments):
    bank["threshold"]["callers"] = [CALLER]
    bank.write(CALLER, SPEECHBRAIN.format(arguments))
    bank.approve("rationale")


def without(bank, field):
    """An approved change that takes a field out of the threshold."""
    del bank["threshold"][field]
    bank.approve("rationale")


# The merge gate


@provokes("approver-not-in-base", BOTH)
def a_newcomer_approves(bank, engineer):
    chief = bank["governance"]["authorities"][0]
    bank["governance"]["authorities"].append(chief | {"name": NEWCOMER})
    bank.approve("governance")
    bank["rationale"]["justification"] = "Fraud has grown."
    bank.approve("rationale", by=NEWCOMER)


@provokes("approver-not-in-base")
def a_newcomer_lists_themselves(bank, engineer):
    bank["governance"]["authorities"].append({"name": NEWCOMER, "role": "Fraud"})
    bank.approve("governance", by=NEWCOMER)


@provokes("approver-not-in-base")
def one_who_has_left_backdates(bank, engineer):
    bank["governance"]["authorities"][1]["until"] = YESTERDAY
    bank.approve("governance")
    bank.commit()
    bank["rationale"]["justification"] = "Fraud has grown."
    bank.approve("rationale", by=DEPUTY, day=YESTERDAY)


def sign_with_a_new_key(bank, engineer, keep):
    new_key = engineer.ssh_key.with_name("stranger")
    bank["governance"]["authorities"][0]["keys"] = [*keep, new_key.with_suffix(".pub").read_text().strip()]
    bank.approve("governance", ssh_key=new_key)


@provokes("signature-not-in-base", SIGNED)
def a_key_is_added_and_used(bank, engineer):
    sign_with_a_new_key(bank, engineer, keep=bank["governance"]["authorities"][0]["keys"])


@provokes("signature-not-in-base", SIGNED)
def a_key_is_replaced(bank, engineer):
    sign_with_a_new_key(bank, engineer, keep=[])


@provokes("signature-not-in-base", SIGNED)
def the_keys_are_dropped(bank, engineer):
    del bank["governance"]["authorities"][0]["keys"]
    bank.approve("governance", ssh_key=None)


@provokes("unapproved-change", BOTH)
def a_limit_is_loosened(bank, engineer):
    bank["governance"]["max_disparity"]["fnmr"] = 3


@provokes("unapproved-change", BOTH)
def a_safeguard_is_loosened(bank, engineer):
    bank["threshold"]["escalation"]["within"] = "1h"


@provokes("unapproved-change")
def a_waiver_is_added(bank, engineer):
    add_waiver(bank, "no-drill")


@provokes("unapproved-change")
def a_safeguard_is_loosened_with_no_rationale(bank, engineer):
    bank.remove("rationale")
    as_it_always_was(bank)
    bank["threshold"]["escalation"]["within"] = "1h"


@provokes("old-approval", BOTH)
def a_tightening_is_reverted(bank, engineer):
    bank.approve("rationale", day=date(2026, 4, 1))
    bank.commit()
    bank["rationale"]["targets"]["fnmr"] = "2.5%"
    bank.approve("rationale", day=YESTERDAY)
    bank.commit()
    bank.git("checkout", "HEAD~1", "--", "policies")


@provokes("future-evidence")
def a_drill_is_dated_tomorrow(bank, engineer):
    bank.add("drill", "again", drill(TOMORROW))


@provokes("history-rewritten")
def the_launch_is_moved(bank, engineer):
    bank["threshold"]["live_since"] = date(2026, 6, 1)


@provokes("history-rewritten")
def a_live_threshold_is_made_a_draft(bank, engineer):
    bank["threshold"]["status"] = "draft"


@provokes("history-rewritten")
def a_retirement_is_backdated(bank, engineer):
    bank["threshold"] |= {"status": "retired", "retired_on": date(2025, 3, 2)}


@provokes("history-rewritten")
def a_retirement_day_is_corrected(bank, engineer):
    bank["threshold"] |= {"status": "retired", "retired_on": YESTERDAY}
    bank.commit()
    bank["threshold"]["retired_on"] = TODAY


@provokes("history-rewritten")
def a_threshold_arrives_suspended(bank, engineer):
    bank.write("kiosk/app.yaml", "mark: 0.41\nrunning: false\n")
    bank.commit()
    binding = {"file": "kiosk/app.yaml", "pass_mark": "mark", "enabled": "running"}
    add_successor(bank, "kiosk", status="suspended", deployments=[binding])


@provokes("takeover")
def a_second_threshold_takes_the_keys(bank, engineer):
    add_successor(bank)


@provokes("unbound-and-edited")
def a_key_is_unbound_and_edited(bank, engineer):
    without(bank, "deployments")
    bank.replace(VALUES, "0.41", str(NEW_MARK))


@provokes("changed-out-of-service")
def a_suspended_matcher_is_switched_on(bank, engineer):
    bank["threshold"]["status"] = "suspended"
    bank.replace(VALUES, "true", "false")
    bank.commit()
    bank.replace(VALUES, "false", "true")


# The release gate


@provokes("uncommitted", starts_at_release=True)
def a_bound_file_is_edited(bank, engineer):
    bank.write(VALUES, bank.read(VALUES) + "timeout: 30\n")


@provokes("uncommitted", starts_at_release=True)
def an_overlay_is_ignored_by_git(bank, engineer):
    bank.write(".git/info/exclude", "values-local.yaml\n")
    bank.write("deploy/values-local.yaml", "voice:\n  passMark: 0.2\n")


@provokes("unknown-threshold")
def a_name_is_misspelt(bank, engineer):
    engineer.gate_arguments = ["logn"]


@provokes("not-in-production")
def a_draft_is_named(bank, engineer):
    add_successor(bank, "kiosk", status="draft", deployments=[])
    engineer.gate_arguments = [ID, "kiosk"]
    engineer.binding = KIOSK
    bank.write(KIOSK["file"], KIOSK_VALUES)


@provokes("not-in-production")
def a_suspended_threshold_is_named(bank, engineer):
    bank["threshold"]["status"] = "suspended"
    bank.replace(VALUES, "true", "false")
    engineer.gate_arguments = [ID]


@provokes("nothing-to-release")
def the_only_threshold_is_a_draft(bank, engineer):
    bank["threshold"]["status"] = "draft"
    bank.replace(VALUES, "true", "false")
    as_it_always_was(bank)


@provokes("draft-in-force")
def a_drafts_keys_are_set(bank, engineer):
    add_kiosk(bank, status="draft")


@provokes("given-value-differs")
def another_pass_mark_is_given(bank, engineer):
    without(bank, "deployments")
    engineer.gate_arguments = [ID, "--review-floor", "0.29", "--model-version", "1.1.2", "--pass-mark", str(NEW_MARK)]


def declare_an_emergency(bank, engineer, by):
    engineer.gate_arguments = [
        "--deployed",
        bank.git("rev-parse", "HEAD"),
        "--emergency",
        "Logins time out",
        "--by",
        by,
    ]
    bank.write(HOTFIX, "30\n")


@provokes("emergency-deploys")
def a_hotfix_carries_a_new_pass_mark(bank, engineer):
    declare_an_emergency(bank, engineer, CHIEF)
    move_pass_mark(bank)


@provokes("emergency-unauthorised")
def an_engineer_declares_the_emergency(bank, engineer):
    declare_an_emergency(bank, engineer, "On-call engineer")


@provokes("unbound", BOTH)
def nothing_is_bound(bank, engineer):
    without(bank, "deployments")


@provokes("still-in-force", BOTH)
def a_threshold_is_suspended(bank, engineer):
    bank["threshold"]["status"] = "suspended"


@provokes("still-in-force", BOTH)
def a_threshold_with_no_switch_is_retired(bank, engineer):
    del bank["threshold"]["deployments"][0]["enabled"]
    bank.approve("rationale", day=YESTERDAY)
    bank.commit()
    retire(bank)


@provokes("history-unseen")
def the_clone_is_shallow(bank, engineer):
    bank.commit()
    engineer.root = bank.root.with_name("shallow")
    bank.git("clone", "-q", "--depth=1", bank.root.as_uri(), engineer.root)


# Approvals


@provokes("unapproved", BOTH)
def a_review_was_pushed_unapproved(bank, engineer):
    bank.add("recalibration", "summer", review(YESTERDAY))
    bank.commit()


@provokes("stale-approval", BOTH)
def a_safeguard_is_tightened(bank, engineer):
    bank["threshold"]["escalation"]["within"] = "10m"


@provokes("not-an-authority")
def an_approver_is_struck_off(bank, engineer):
    bank.approve("rationale", by=DEPUTY, day=YESTERDAY)
    bank.commit()
    del bank["governance"]["authorities"][1]
    bank.approve("governance")


@provokes("future-approval")
def an_approval_is_dated_tomorrow(bank, engineer):
    bank.approve("rationale", day=TOMORROW)


@provokes("future-approval")
def an_approval_dated_tomorrow_was_pushed(bank, engineer):
    bank.approve("rationale", day=TOMORROW)
    bank.commit()


@provokes("unsigned", SIGNED)
def an_unsigned_approval_was_pushed(bank, engineer):
    bank.approve("rationale")
    del bank["rationale"]["approval"]["signature"]
    bank.commit()


@provokes("bad-signature", SIGNED)
def a_copied_signature_was_pushed(bank, engineer):
    bank.approve("rationale")
    bank["rationale"]["approval"]["signature"] = bank["governance"]["approval"]["signature"]
    bank.commit()


# Configuration and code


@provokes("value-differs", BOTH)
def the_pass_mark_is_edited_in_the_service(bank, engineer):
    bank.replace(VALUES, "0.41", str(NEW_MARK))


@provokes("value-differs")
def an_overlay_sets_another_pass_mark(bank, engineer):
    bank.write("deploy/values-demo.yaml", f"voice:\n  passMark: {NEW_MARK}\n")


@provokes("value-differs")
def a_key_is_edited_after_it_was_unbound(bank, engineer):
    without(bank, "deployments")
    bank.commit()
    bank.replace(VALUES, "0.41", str(NEW_MARK))


@provokes("missing-key")
def the_floor_is_removed(bank, engineer):
    bank.replace(VALUES, "  reviewFloor: 0.29\n", "")


@provokes("default-in-config")
def the_pass_marks_key_is_renamed(bank, engineer):
    bank.replace(VALUES, "passMark", "threshold")
    engineer.binding["pass_mark"] = "voice.threshold"


@provokes("not-a-literal")
def the_pass_mark_is_a_reference(bank, engineer):
    bank.replace(VALUES, "passMark: 0.41", "mark: 0.41\n  passMark: ${voice.mark}")
    bank.commit()
    engineer.binding["pass_mark"] = "voice.mark"


@provokes("unreadable-config")
def the_bound_file_is_a_template(bank, engineer):
    bank.write("config/values.yaml", bank.read(VALUES))
    bank.write(VALUES, "voice: [{{ passMark\n")
    bank.commit()
    engineer.binding["file"] = "config/values.yaml"


@provokes("ungoverned-call", BOTH)
def a_call_is_added(bank, engineer):
    bank.write(CALLER, SPEECHBRAIN.format(", threshold=0.41"))


@provokes("default-in-call")
def a_call_has_no_threshold(bank, engineer):
    add_caller(bank, "")


@provokes("default-in-call")
def an_ungoverned_call_has_no_threshold(bank, engineer):
    bank.write(CALLER, SPEECHBRAIN.format(""))


@provokes("call-differs")
def a_call_has_another_threshold(bank, engineer):
    add_caller(bank, ", threshold=0.3")


@provokes("unbound-call")
def a_calls_threshold_is_computed(bank, engineer):
    add_caller(bank, ", threshold=0.41")
    as_it_always_was(bank)
    bank.write(CALLER, SPEECHBRAIN.format(", threshold=settings.mark"))


@provokes("service-unapproved")
def the_matchers_library_is_upgraded(bank, engineer):
    add_caller(bank, ", threshold=0.41")
    bank.write("requirements.txt", "speechbrain==1.0.2\n")
    bank.approve("rationale", day=YESTERDAY)
    as_it_always_was(bank)
    bank.write("requirements.txt", "speechbrain==1.0.3\n")


@provokes("missing-caller")
def a_caller_is_deleted(bank, engineer):
    add_caller(bank, ", threshold=0.41")
    bank.approve("rationale", day=YESTERDAY)
    as_it_always_was(bank)
    (bank.root / CALLER).unlink()


@provokes("band-hidden")
def the_vendor_drops_the_band(bank, engineer):
    bank["threshold"]["score"] |= {"min": 0, "max": 100}
    add_caller(bank, "")
    call = "client.compare_faces(SourceImage=first, TargetImage=second, SimilarityThreshold=0.41)"
    bank.write(CALLER, f'import boto3\n\nclient = boto3.client("rekognition")\nresult = {call}\n')


@provokes("unscanned-file", BOTH)
def a_caller_cannot_be_parsed(bank, engineer):
    bank.write("scripts/old.py", "from deepface import DeepFace\nsame = DeepFace.verify('a', 'b'\n")


# Retention


@provokes("record-altered", BOTH)
def a_record_is_edited(bank, engineer):
    bank[LATEST]["overall"]["users"] += 1


@provokes("record-altered")
def an_edit_of_a_record_was_pushed(bank, engineer):
    bank[LATEST]["overall"]["users"] += 1
    bank.commit()


@provokes("record-altered")
def a_new_record_is_reworded_in_a_second_commit(bank, engineer):
    engineer.base = bank.git("rev-parse", "HEAD")
    bank.add("drill", "again", drill(YESTERDAY))
    bank.commit()
    bank[("drill", "again")]["system"] = "Voice login service"
    bank.commit()


@provokes("record-altered")
def a_record_is_moved_and_edited(bank, engineer):
    bank.git("mv", bank.path("drill"), "evidence/first-drill.yaml")
    bank.replace("evidence/first-drill.yaml", "Login service", "Voice login service")


@provokes("record-removed")
def a_record_is_deleted(bank, engineer):
    bank.remove(LATEST)


@provokes("record-removed")
def a_deletion_was_pushed(bank, engineer):
    bank.remove(LATEST)
    bank.commit()


@provokes("record-removed")
def a_record_is_written_over(bank, engineer):
    bank["drill"] |= {"id": "again", "date": YESTERDAY}


# Rationales


@provokes("no-rationale", BOTH)
def a_threshold_goes_live_with_no_rationale(bank, engineer):
    add_kiosk(bank)
    bank.remove(("rationale", "kiosk"))


@provokes("rationale-incomplete")
def the_justification_is_removed(bank, engineer):
    del bank["rationale"]["justification"]


@provokes("rationale-outdated", BOTH)
def the_floor_is_lowered(bank, engineer):
    bank["threshold"]["review_floor"] = 0.2
    bank.replace(VALUES, "0.29", "0.2")


@provokes("cites-withdrawn")
def the_cited_validation_is_corrected(bank, engineer):
    bank.add("validation", "corrected", validation(YESTERDAY, supersedes="launch", reason="A count was mistyped."))
    bank.approve(("validation", "corrected"))


@provokes("dataset-differs")
def another_dataset_is_named(bank, engineer):
    bank.add("dataset", "other", bank["dataset"] | {"id": "other"})
    bank["rationale"]["dataset"] = "other"


@provokes("actual-differs")
def a_rate_is_mistyped(bank, engineer):
    bank["rationale"]["actual"]["fnmr"] = "0.2%"


@provokes("composition-differs")
def a_group_is_mistyped(bank, engineer):
    bank["rationale"]["composition"]["age"]["65+"] = 1000


def validate_without_citing(bank, mark):
    move_pass_mark(bank, mark)
    bank["rationale"]["validation"] = "launch"


@provokes("unvalidated")
def a_new_pass_mark_cites_the_old_validation(bank, engineer):
    validate_without_citing(bank, "0.45")


@provokes("vendor-default")
def the_vendors_default_cites_the_old_validation(bank, engineer):
    validate_without_citing(bank, "0.25")
    bank["threshold"]["review_floor"] = 0.2
    bank.replace(VALUES, "0.29", "0.2")


# Reviews


@provokes("no-annual-review", BOTH)
def a_year_passes(bank, engineer):
    bank.remove("recalibration")
    as_it_always_was(bank)


@provokes("review-incomplete")
def the_review_left_out_the_limits(bank, engineer):
    del bank["recalibration"]["max_disparity"]
    bank.approve("recalibration")
    as_it_always_was(bank)


@provokes("review-not-opened")
def another_model_version_is_seen(bank, engineer):
    bank[LATEST]["model_versions"] = [MODEL["version"], "2.0"]
    as_it_always_was(bank)


@provokes("review-overdue", BOTH)
def a_review_is_left_open(bank, engineer):
    bank.add("recalibration", "spring", review(date(2026, 5, 1), completed=None, decision=None))


@provokes("no-review-plan")
def the_review_plan_is_removed(bank, engineer):
    without(bank, "recalibration")


@provokes("model-unreviewed", BOTH)
def the_model_is_upgraded(bank, engineer):
    upgrade_model(bank, reviewed=False)


@provokes("not-suspended")
def a_review_decides_to_suspend(bank, engineer):
    bank.add("recalibration", "summer", review(YESTERDAY, decision="suspended"))
    bank.approve(("recalibration", "summer"))


@provokes("fallback-unreviewed")
def a_quarter_passes(bank, engineer):
    bank.remove("fallback-review")
    as_it_always_was(bank)


@provokes("fallback-reliance")
def a_group_relies_on_the_fallback(bank, engineer):
    bank.row(LATEST, "disability", "with").update(users=1000, fallback_users=60)
    bank.row(LATEST, "disability", "without").update(users=15_000, fallback_users=20)
    as_it_always_was(bank)


# The band and the fallback


@provokes("no-band")
def the_band_is_closed(bank, engineer):
    bank["threshold"]["review_floor"] = 0.41


@provokes("no-escalation")
def the_escalation_is_removed(bank, engineer):
    without(bank, "escalation")


@provokes("review-all-required")
def the_sector_becomes_law_enforcement(bank, engineer):
    bank["governance"]["sector"] = "law-enforcement"
    bank.approve("governance")


@provokes("limit-too-loose")
def law_enforcement_has_a_loose_limit(bank, engineer):
    bank["governance"]["max_disparity"]["fmr"] = 3
    the_sector_becomes_law_enforcement(bank, engineer)


@provokes("no-drill")
def a_new_pass_mark_is_not_drilled(bank, engineer):
    move_pass_mark(bank)
    bank.remove(("drill", "moved"))


@provokes("drill-failed")
def the_service_died_in_todays_drill(bank, engineer):
    bank.add("drill", "today", drill(TODAY, error="it exited with status 1"))


@provokes("drill-wrong")
def todays_drill_has_a_wrong_answer(bank, engineer):
    bank.add("drill", "today", drill(TODAY))["stimuli"][20]["verdict"] = "accept"


@provokes("drill-incomplete")
def a_drill_is_short(bank, engineer):
    del bank.add("drill", "short", drill(YESTERDAY))["stimuli"][:5]


@provokes("no-fallback")
def the_fallback_is_removed(bank, engineer):
    without(bank, "fallback")


@provokes("fallback-late")
def the_fallback_is_put_off(bank, engineer):
    bank["threshold"]["fallback"]["after_failures"] = 5


@provokes("fallback-not-offered")
def a_drill_gets_no_offer(bank, engineer):
    bank.add("drill", "again", drill(YESTERDAY))["stimuli"][-1]["offer_fallback"] = False


@provokes("fallback-undrilled")
def a_drill_has_no_failures(bank, engineer):
    del bank.add("drill", "again", drill(YESTERDAY))["stimuli"][-3:]


# Production


@provokes("wrong-verdicts", BOTH)
def production_gave_wrong_verdicts(bank, engineer):
    bank[LATEST]["wrong_verdicts"] = 3
    as_it_always_was(bank)


@provokes("band-automated")
def production_decided_the_band(bank, engineer):
    bank[LATEST]["escalations"] |= {"escalated": 370, "accepted": 350, "decided_automatically": 10}
    as_it_always_was(bank)


@provokes("fallback-withheld")
def production_withheld_the_fallback(bank, engineer):
    bank[LATEST]["fallback"]["offered"] = 70
    as_it_always_was(bank)


@provokes("group-too-small")
def a_group_has_little_traffic(bank, engineer):
    row = bank.row(LATEST, "disability", "with")
    row |= {"users": 10, "fallback_users": 0, "accept": {"attempts": 10, "labelled": 10, "genuine": 10}}
    del row["review"], row["reject"]
    as_it_always_was(bank)


@provokes("no-traffic")
def nobody_has_called(bank, engineer):
    for month in MONTHS:
        record = monitoring(month, overall={"users": 0}, groups=[])
        del record["escalations"], record["fallback"]
        bank.add("monitoring", month, record)
    as_it_always_was(bank)


# Profiles


@provokes("63a-review")
def a_search_is_not_reviewed_under_the_proofing_profile(bank, engineer):
    bank["threshold"] |= {"mode": "identification", "gallery_size": 1000}
    for id in ("launch", "annual"):
        bank[("validation", id)] |= {"gallery_size": 1000, "run_by": {"name": "Laboratory", "party": "third-party"}}
    bank.approve("rationale", day=YESTERDAY)
    bank.approve("recalibration")
    add_waiver(bank, "63a-fnmr")
    bank.add("waiver", "thin", bank["waiver"] | {"id": "thin", "code": "disparity-unsupported"})
    bank.approve("waiver")
    bank.approve(("waiver", "thin"))
    as_it_always_was(bank)
    bank["governance"]["profiles"] = ["nist-800-63a"]
    bank.approve("governance")


@provokes("63b-voice")
def a_voice_threshold_is_under_the_authentication_profile(bank, engineer):
    bank["governance"]["profiles"] = ["nist-800-63b"]
    bank.approve("governance")


# Documents


@provokes("no-governance")
def governance_was_never_written(bank, engineer):
    bank.remove("governance")
    as_it_always_was(bank)


@provokes("missing-field")
def a_form_is_left_blank(bank, engineer):
    bank.run("new", "fallback-review", "summer")


@provokes("bad-correction")
def a_correction_is_dated_before_its_original(bank, engineer):
    bank.add("drill", "corrected", drill(date(2025, 1, 1), supersedes="launch", reason="The system was misnamed."))


@provokes("attachment-differs")
def an_attachment_is_edited(bank, engineer):
    attachment = {"file": "evidence/attachments/report.txt", "sha256": hashlib.sha256(ATTACHED.encode()).hexdigest()}
    bank.add("drill", "again", drill(YESTERDAY, attachments=[attachment]))
    bank.write(attachment["file"], ATTACHED.upper())


@provokes("launch-too-far")
def a_launch_is_a_year_away(bank, engineer):
    add_kiosk(bank, live_since=date(2027, 6, 1))


@provokes("launch-too-far")
def a_launch_is_put_off_for_a_year(bank, engineer):
    add_kiosk(bank, live_since=TOMORROW)
    bank.commit()
    bank[("threshold", "kiosk")]["live_since"] = date(2027, 6, 1)


@provokes("replaced-not-retired")
def the_replaced_threshold_stays_in_production(bank, engineer):
    add_successor(bank, replaces=ID)


@provokes("demographic-condition")
def routing_depends_on_the_region(bank, engineer):
    bank["population"]["attributes"]["region"] = {"source": "Enrolment", "counts": {"north": 100_000}}
    bank["dataset"]["groups"]["region"] = bank["rationale"]["composition"]["region"] = {"north": 20_000}
    for id in ("launch", "annual"):
        bank[("validation", id)]["groups"].append({"attribute": "region", "group": "north", **counts(2)})
    bank["threshold"]["indicators"] = list(GROUPS)
    bank.approve("rationale")
    bank.approve("recalibration")
    as_it_always_was(bank)
    bank["threshold"]["always_review_when"] = [{"region": "north"}]


@provokes("waiver-invalid")
def a_waiver_lasts_two_years(bank, engineer):
    add_waiver(bank, "no-drill", expires=date(2028, 6, 1))


@provokes("waiver-invalid")
def a_waiver_of_what_cannot_be_waived_was_pushed(bank, engineer):
    add_waiver(bank, "fnmr-disparity")
    bank.commit()
