"""What an engineer does for each wording of a remedy.

Every word of a remedy must be matched here, so rewording one means saying again what following it takes. A step gets
the values that the text gives as its arguments.
"""

import re
import shlex
from collections.abc import Callable
from typing import NamedTuple

from ruamel.yaml import YAML

from checker.documents.kinds import default_path
from tests.support.bank import CHIEF, ID, TODAY, validation
from tests.support.remedies.engineer import DEPLOYED, GOVERNANCE, rationale_path, threshold_path

NEW_MARK = 0.45
"""The value that a case means to deploy, wherever it changes the pass mark."""
HOTFIX = "service/timeout.txt"
ATTACHED = "The laboratory's report.\n"
ANSWERS = {
    "targets.fmr": "0.1%",
    "targets.fnmr": "3%",
    "justification": "An impostor costs more than a second attempt does.",
    "conclusion": "Use was looked at for every group.",
    "plan": "The access team offers a call back from July.",
    "organisation": "Synthetic Bank",
    "sector": "financial-services",
    "name": CHIEF,
    "role": "Risk",
}
"""What only a person can put in a form."""

APPROVE = r"agcheck approve \S+ --by NAME(?: --key SSH_KEY)?"
DRILL = r"agcheck drill \S+ -- COMMAND"
NEW = r"agcheck new [\w-]+ [\w-]+(?: --[a-z]+ [\w-]+)*"
RESTORE = r"restore it with `([^`]+)`(?: in the top folder)?"
TO_COMPLETE = "`completed`, `validation`, `decision` and `max_disparity`"
BETWEEN_ROUTES = re.compile(r", or |; or,? |; ")
NOT_MECHANICAL = (
    "make it readable",
    "correct its path under `callers`",
    "repair the file",
    "use another factor",
    "correct `code`",
    "correct the system",
    "send every score in the band to a person, or to a step-up that is not biometric",
    r"it would take about [\d,]+ attempts a month",
)
"""Routes that are offered beside a mechanical one."""


class DoesNotApply(Exception):
    """The route starts with an "if" that does not hold."""


class Route(NamedTuple):
    words: str
    step: Callable
    values: tuple[str, ...]

    def follow(self, engineer, finding):
        self.step(engineer, finding, *self.values)


_STEPS = []


def step(wording):
    def register(function):
        _STEPS.append((re.compile(wording), function))
        return function

    return register


def quickest(offered):
    """The first route that needs no new threshold and no new data."""
    return min(offered, key=lambda route: route.step in (hand_over, validate_the_new_value))


def routes(remedy):
    """The mechanical routes that a remedy offers, or None if any of its words are not understood."""
    if any(re.fullmatch(wording, remedy) for wording in NOT_MECHANICAL):
        return []
    matched = [
        Route(remedy, function, match.groups()) for wording, function in _STEPS if (match := wording.fullmatch(remedy))
    ]
    if matched:
        return matched
    for gap in BETWEEN_ROUTES.finditer(remedy):
        first, rest = routes(remedy[: gap.start()]), routes(remedy[gap.end() :])
        if first is not None and rest is not None:
            return first + rest
    return None


# Commands


@step(f"({APPROVE}|{DRILL}|{NEW})")
@step(f"(?:repair it|correct it|correct the system), then: ({DRILL})")
@step(f"cite the validation `\\S+`: ({NEW})")
@step(f"this does not stop the merge, but approve it again before release: ({APPROVE})")
@step(f"(?:once the threshold is validated with it, )?have it approved as it stands: ({APPROVE})")
@step(f"sign with a key that the base lists: ({APPROVE})")
@step(f"have an authority of the base approve it: ({APPROVE})")
def run_the_command(engineer, _finding, command):
    engineer.run(command)


@step(f"bring it up to date with `({NEW})`, then: ({APPROVE})")
def run_both_commands(engineer, _finding, first, second):
    engineer.run(first)
    engineer.run(second)


@step(f"({NEW}), and approve it")
def start_and_approve(engineer, finding, command):
    engineer.run(command)
    engineer.approve(rationale_path(finding["threshold"]))


@step(f"({NEW}), with a plan under `mitigations`")
def start_a_review_with_a_plan(engineer, _finding, command):
    with engineer.editing(_written_by(engineer.run(command))) as review:
        for mitigation in review["mitigations"]:
            mitigation["plan"] = ANSWERS["plan"]


def _written_by(run):
    return re.search(r"Wrote (\S+)", run.text)[1]


@step(r"fill it in: .*")
def fill_in_the_line(engineer, finding):
    line = engineer.line_of(finding).partition("  #")[0]
    filled = re.sub(r"(\w+): *(?:null)?(?=[,}]|$)", lambda blank: f"{blank[1]}: {ANSWERS[blank[1]]}", line)
    engineer.rewrite_line(finding, filled)


@step(r"fill in `([\w.]+)`: .*")
def fill_in_the_field(engineer, finding, name):
    with engineer.editing(finding["file"]) as document:
        _set(document, name, ANSWERS[name])


def _set(document, dotted_key, value):
    *parents, last = dotted_key.split(".")
    for key in parents:
        document = document.setdefault(key, {})
    document[last] = value


# Approvals


@step(r"merge their listing in governance first")
@step(r"this is by the base's governance: merge the new one first")
def merge_governance_first(engineer, _finding):
    governance = engineer.read(GOVERNANCE)
    engineer.shell(f"git checkout -q {engineer.base} -- {GOVERNANCE} && git stash -q --include-untracked")
    engineer.write(GOVERNANCE, governance)
    engineer.approve(GOVERNANCE)
    assert (blocking := engineer.merge_findings()) == [], blocking
    engineer.land()
    engineer.shell("if git rev-parse -q --verify refs/stash; then git stash pop -q; fi")


@step(f"keep a key that the base lists for them under `(\\w+)`, and sign with it: ({APPROVE})")
def sign_with_the_old_key(engineer, _finding, field, command):
    with engineer.editing(GOVERNANCE) as governance:
        old_keys = engineer.in_base(GOVERNANCE)["authorities"][0]["keys"]
        governance["authorities"][0].setdefault(field, []).extend(old_keys)
    engineer.run(command)


@step(r"lower it to (\d+) or less, and approve governance again")
def lower_the_limit(engineer, _finding, limit):
    with engineer.editing(GOVERNANCE) as governance:
        governance["max_disparity"]["fmr"] = int(limit)
    engineer.approve(GOVERNANCE)


@step(r"leave this profile")
def leave_the_profile(engineer, finding):
    with engineer.editing(GOVERNANCE) as governance:
        governance["profiles"].remove(finding["rule"])


@step(r"list it under `exclude` in governance")
def exclude_the_file(engineer, finding):
    with engineer.editing(GOVERNANCE) as governance:
        governance["exclude"] = [finding["file"]]


@step(r"if it was live before, first merge governance with `(\S+)` under `adopting`")
def adopt(engineer, finding, id):
    with engineer.editing(GOVERNANCE) as governance:
        governance["adopting"] = [id]
    merge_governance_first(engineer, finding)


# Records and waivers


@step(r"date it on the day that it was made")
@step(r"date a correction on the day that it is made")
def date_it_today(engineer, finding):
    with engineer.editing(finding["file"]) as record:
        record["date"] = TODAY


@step(f"complete the open review `(\\S+)`: fill in {TO_COMPLETE}, then: ({APPROVE})")
def complete_the_review(engineer, finding, id, command):
    """`agcheck new` has filled in the validation and the limits."""
    with engineer.editing(default_path("recalibration", id, finding["threshold"])) as review:
        review.update(completed=TODAY, decision="unchanged")
    engineer.run(command)


@step(r"write `(\w+): (\S+)`")
def write_the_value(engineer, finding, key, value):
    line = engineer.line_of(finding)
    engineer.rewrite_line(finding, re.sub(rf"\b{key}: [^,}}]+", f"{key}: {value}", line))


@step(r"copy `groups` from (\S+) into `composition`")
def copy_the_groups(engineer, finding, path):
    with engineer.editing(finding["file"]) as rationale:
        rationale["composition"] = engineer.document(path)["groups"]


@step(r"put the original file there; if git changes its line ends, mark it `-text` in \.gitattributes")
def put_the_attachment_back(engineer, finding):
    engineer.write(engineer.document(finding["file"])["attachments"][0]["file"], ATTACHED)


@step(r"delete it")
def delete_the_file(engineer, finding):
    (engineer.root / finding["file"]).unlink()


@step(r"set `(expires|live_since)` to (\S+) or earlier")
def set_the_day(engineer, finding, key, day):
    assert engineer.line_of(finding).startswith(key)
    engineer.set_value(finding, day)


@step(r"this clears with the next month that is free of it, and until then only a waiver lets it through")
@step(r"until then, a waiver can accept the risk")
def waive(engineer, finding):
    path = _written_by(engineer.run(f"agcheck new waiver ID --threshold {finding['threshold']}"))
    with engineer.editing(path) as waiver:
        waiver.update(code=finding["code"], reason="The repair ships this month.")
    engineer.approve(path)


@step(RESTORE)
def restore(engineer, _finding, command):
    engineer.shell(command)


@step(f"{RESTORE}, and put the correction in a new record with `supersedes` and `reason`")
def restore_and_correct(engineer, finding, command):
    correction = engineer.document(finding["file"])
    engineer.shell(command)
    correction.update(id="corrected", date=TODAY, supersedes=correction["id"], reason="A count was mistyped.")
    engineer.save(default_path(correction["kind"], "corrected", correction.get("threshold")), correction)


@step(r"save `([^`]+)` as a new file, since another record has its path")
def save_as_a_new_file(engineer, _finding, command):
    engineer.write("evidence/restored.yaml", engineer.shell(command))


@step(r"squash the change's commits, which a rebase would keep, with `([^`]+)` and a commit")
def squash(engineer, _finding, command):
    engineer.shell(command)
    engineer.commit()


@step(r"run in a full git clone \(`fetch-depth: 0` in Actions\)")
def fetch_all_history(engineer, _finding):
    engineer.shell("git fetch -q --unshallow")


# Thresholds


@step(r"add `(\w+: \{.*\})`(?: to the threshold)?")
def add_to_the_threshold(engineer, finding, text):
    for placeholder, words in {"TEAM": "Fraud desk", "METHOD": "One-time code", "ROLE": "Model risk lead"}.items():
        text = text.replace(placeholder, words)
    with engineer.editing_threshold(finding) as threshold:
        threshold.update(YAML().load(text))


@step(r"lower it to (\d) or fewer")
def lower_the_count(engineer, finding, count):
    engineer.set_value(finding, count)


@step(r"set `review_floor` between (\S+) and the pass mark, (\S+)")
def set_a_floor(engineer, finding, worst, mark):
    with engineer.editing_threshold(finding) as threshold:
        threshold["review_floor"] = round(float(mark) - (float(mark) - float(worst)) / 10, 2)


@step(r"set `review_all: true` under `escalation`")
def review_every_match(engineer, finding):
    with engineer.editing_threshold(finding) as threshold:
        threshold["escalation"]["review_all"] = True


@step(r"remove the condition")
def remove_the_condition(engineer, finding):
    with engineer.editing_threshold(finding) as threshold:
        del threshold["always_review_when"]


@step(r"put it back as it was")
def put_the_field_back(engineer, finding):
    key = re.match(r"`(\w+)`", finding["message"])[1]
    with engineer.editing_threshold(finding) as threshold:
        threshold[key] = engineer.in_base(finding["file"])[key]


@step(r"give the day on which it really stopped")
def give_the_last_day(engineer, finding):
    engineer.set_value(finding, TODAY)


@step(r"keep it a draft")
def keep_it_a_draft(engineer, finding):
    with engineer.editing_threshold(finding) as threshold:
        threshold["status"] = "draft"


@step(r"if it is not yet merged as production, keep it a draft until then")
def keep_a_new_one_a_draft(engineer, finding):
    if engineer.shell(f"git ls-tree {engineer.base} {finding['file']}"):
        raise DoesNotApply
    keep_it_a_draft(engineer, finding)


@step(r"put it into production")
@step(r"return it to production in the same change")
@step(r"merge it with `status: production` first")
@step(r"put a draft into production; `agcheck check` lists what each lacks")
@step(r"put a threshold into production first")
def put_into_production(engineer, finding):
    with engineer.editing_threshold(finding) as threshold:
        threshold["status"] = "production"
        threshold.setdefault("live_since", TODAY)
        threshold.pop("retired_on", None)


@step(r"suspend or retire it")
@step(r"suspend the threshold while it is not in use")
@step(r"set `status: suspended`; a later review can lift the suspension")
def suspend(engineer, finding):
    with engineer.editing_threshold(finding) as threshold:
        threshold["status"] = "suspended"


@step(r"suspend or retire it")
def retire(engineer, finding):
    _retire(engineer, finding["threshold"])


def _retire(engineer, id):
    with engineer.editing(threshold_path(id)) as threshold:
        threshold.update(status="retired", retired_on=TODAY)


@step(r"retire that one in the same change")
def retire_the_replaced(engineer, finding):
    _retire(engineer, engineer.document(finding["file"])["replaces"])


@step(r"add `replaces: (\S+)`, and retire that threshold")
def declare_the_replacement(engineer, finding, id):
    with engineer.editing_threshold(finding) as threshold:
        threshold["replaces"] = id
    _retire(engineer, id)


@step(r"hand the service to a threshold that `replaces` this one")
def hand_over(engineer, finding):
    successor = engineer.document(threshold_path(finding["threshold"]))
    successor.pop("retired_on", None)
    successor.update(id="successor", status="production", live_since=TODAY, replaces=finding["threshold"])
    engineer.save(threshold_path("successor"), successor)


@step(r"validate the new value and change the policy (?:with it|first)")
def validate_the_new_value(engineer, finding):
    """A laboratory's figures stand in for the new data."""
    record = {"kind": "validation", "format": 1, "id": "new-value"} | validation(TODAY, pass_mark=NEW_MARK)
    engineer.save(default_path("validation", "new-value", None), record)
    with engineer.editing_threshold(finding) as threshold:
        threshold["pass_mark"] = NEW_MARK


# Configuration


@step(r"set it to ([\d.]+)")
@step(r"write ([\d.]+) here")
def set_the_value(engineer, finding, value):
    engineer.set_value(finding, value)


@step(r"remove the key if nothing reads it")
def remove_the_key(engineer, finding):
    engineer.rewrite_line(finding, "")


@step(r"set `(\S+)` to ([\d.]+)")
def set_the_key(engineer, finding, key, value):
    with engineer.editing(finding["file"]) as values:
        _set(values, key, YAML().load(value))


@step(r"switch the matcher off: set `(\S+)` to false in (\S+)")
def switch_off(engineer, _finding, key, path):
    with engineer.editing(path) as values:
        _set(values, key, False)


@step(r"switch the matcher off with a key that is false, bound as `enabled` under `deployments`")
def bind_a_switch(engineer, finding):
    with engineer.editing_threshold(finding) as threshold:
        binding = threshold["deployments"][0]
        binding["enabled"] = "running"
    switch_off(engineer, finding, "running", binding["file"])


@step(f"switch the matcher off with .* under `deployments`; a new switch needs an approval: ({APPROVE})")
def bind_and_approve_a_switch(engineer, finding, command):
    bind_a_switch(engineer, finding)
    engineer.run(command)


@step(r"correct the threshold's `deployments`")
@step(r"bind the key that supplies the value")
@step(r"bind another")
def bind(engineer, finding):
    with engineer.editing_threshold(finding) as threshold:
        threshold["deployments"] = [engineer.binding]


@step(r"bind the keys under `deployments` and approve the rationale again")
def bind_and_approve(engineer, finding):
    bind(engineer, finding)
    engineer.approve(rationale_path(finding["threshold"]))


@step(r"keep the binding and validate the new value")
def keep_the_binding(engineer, finding):
    engineer.shell(f"git checkout -q {engineer.base} -- {threshold_path(finding['threshold'])}")
    validate_the_new_value(engineer, finding)


@step(r"leave the value as it was")
def put_the_value_back(engineer, finding):
    section, key = re.match(r"`(\w+)\.(\w+)`", finding["message"]).groups()
    engineer.set_value(finding, engineer.in_base(finding["file"])[section][key])


@step(r"if this file is never deployed, list it under the binding's `exclude`")
def exclude_the_sibling(engineer, finding):
    with engineer.editing_threshold(finding) as threshold:
        threshold["deployments"][0]["exclude"] = [finding["file"].rpartition("/")[2]]


# Code. A case's call is the last line of its file.


@step(r"list (\S+) under a threshold's `callers`; while that is a draft, the file must decide with `Policy`")
def list_the_caller(engineer, finding, path):
    with engineer.editing_threshold(finding) as threshold:
        threshold["callers"] = [path]


@step(r"pass `(\w+)=([\d.]+|PASS_MARK)`(?:, the review floor)?")
def pass_the_argument(engineer, finding, name, value):
    value = value.replace("PASS_MARK", DEPLOYED["--pass-mark"])
    call = re.sub(rf", {name}=[^,)]+", "", engineer.line_of(finding))
    engineer.rewrite_line(finding, f"{call.removesuffix(')')}, {name}={value})")


@step(r"pass ([\d.]+)")
@step(r"write ([\d.]+) in its place")
def pass_the_value(engineer, finding, value):
    pass_the_argument(engineer, finding, "threshold", value)


@step(r"(?:decide on the raw score with|pass it to) `(Policy\.load.*)`")
def decide_with_policy(engineer, finding, expression):
    expression = expression.replace("ID", ID)
    engineer.write(
        finding["file"], f"from checker import Policy\n{_down_to_its_score(engineer, finding)}{expression}\n"
    )


@step(r"compare each result's score with ([\d.]+)")
def compare_the_score(engineer, finding, value):
    engineer.write(finding["file"], f"{_down_to_its_score(engineer, finding)}is_match = score >= {value}\n")


def _down_to_its_score(engineer, finding):
    source = engineer.read(finding["file"])
    return source if "score" in source else f'{source}score = result["FaceMatches"][0]["Similarity"]\n'


@step(r"if it decides no match, add `(.*)` to the list `dismissed` in (\S+), and have that approved")
def dismiss(engineer, _finding, entry, path):
    with engineer.editing(path) as governance:
        governance["dismissed"] = [YAML().load(entry.replace("WHY", "It is a tool for test data."))]
    engineer.approve(path)


@step(r"take it out")
def list_no_caller(engineer, finding):
    with engineer.editing_threshold(finding) as threshold:
        del threshold["callers"]


@step("undo that change")
def undo_the_edit(engineer, finding):
    engineer.shell(f"git checkout -q {engineer.base} -- {finding['file']}")


# The release


@step(r"commit it, undo the change")
def commit(engineer, _finding):
    engineer.shell("git add -A --force")
    engineer.commit()


@step(r"commit it, undo the change")
def undo(engineer, finding):
    engineer.shell(f"git checkout -q HEAD -- {finding['file']} || rm {finding['file']}")


@step(r"run the gate in a fresh checkout; a git-ignored file counts too")
def check_out_afresh(engineer, _finding):
    fresh = engineer.root.with_name(f"{engineer.root.name}-fresh")
    engineer.shell(f"git clone -q . {shlex.quote(str(fresh))}")
    engineer.root = fresh


@step(r"use ([\w-]+)")
def name_the_threshold(engineer, _finding, id):
    engineer.gate_arguments = [id]


@step(r"to release the rest, do not name it")
def do_not_name_it(engineer, finding):
    engineer.gate_arguments.remove(finding["threshold"])


@step(r"deploy ([\d.]+)")
def deploy(engineer, _finding, value):
    engineer.gate_arguments[-1] = value


@step(r"have the release pass the deployed values: agcheck gate (.*)")
def pass_the_deployed_values(engineer, _finding, arguments):
    engineer.gate_arguments = re.sub(r"(\S+) VALUE", lambda said: f"{said[1]} {DEPLOYED[said[1]]}", arguments).split()


@step(r"it can be declared by .* or (.*)")
def declare_it_as(engineer, _finding, name):
    engineer.gate_arguments[engineer.gate_arguments.index("--by") + 1] = name


@step(r"release (?:it )?through the ordinary gate")
def declare_no_emergency(engineer, _finding):
    engineer.gate_arguments = []


@step(r"make the hotfix on the deployed revision without this change")
def make_the_hotfix_alone(engineer, _finding):
    hotfix = engineer.read(HOTFIX)
    engineer.base = engineer.gate_arguments[engineer.gate_arguments.index("--deployed") + 1]
    engineer.shell(f"git checkout -q -b hotfix {engineer.base}")
    engineer.write(HOTFIX, hotfix)
