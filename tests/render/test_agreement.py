"""All nine formats give one verdict, one score and the same outcomes."""

import json

import pytest

from checker.render.registry import FORMATS
from tests.support.bank import TODAY
from tests.support.cli import agcheck
from tests.support.formats import BLOCKS, FURTHER, READERS, TESTS, Mark
from tests.support.verdicts import SCENARIOS

WORST_FIRST = ["fail", "inconclusive", "waived", "not-due", "warning", "pass"]
ALL_MET = ("every mandatory requirement is met", "verified by an external audit")


@pytest.fixture
def run(bank, monkeypatch):
    monkeypatch.setattr("checker.cli.commands.gate.today", lambda: TODAY)

    def run(scenario, *options):
        day = () if scenario.command[0] == "gate" else ("--as-of", TODAY)
        done = agcheck(*scenario.command, *day, *options, cwd=bank.root)
        assert done.code == int(scenario.blocked), done.err or done.out
        return done

    return run


def every_format(run, scenario, folder):
    run(scenario, *(f"--output={name}={folder / name}" for name in FORMATS))
    return {name: (folder / name).read_text(encoding="utf-8") for name in FORMATS}


def worst(outcomes):
    return min(outcomes, key=WORST_FIRST.index, default="pass")


class Expected:
    """What each format should state, worked out here from the JSON."""

    def __init__(self, output):
        data = json.loads(output)
        self.command, self.findings, self.provisional = data["command"], data["findings"], data["provisional"]
        self.scores = {threshold["id"]: threshold["score"] for threshold in data["thresholds"]}
        self.thresholds = {
            (threshold["id"], rule): outcome
            for threshold in data["thresholds"]
            for rule, outcome in threshold["rules"].items()
        }
        self.further = {
            (id, FURTHER): worst(
                outcome for (owner, rule), outcome in self.thresholds.items() if owner == id and rule not in TESTS
            )
            for id in self.scores
        }

    def marks(self, name):
        hidden = ()
        if name in ("github", "sarif", "gitlab"):
            hidden = ("waived", "not-due", "pass")
        elif name in ("text", "markdown") and self.command not in ("audit", "gate"):
            hidden = ("not-due",)
        return {Mark(found["code"], found["blocking"]) for found in self.findings if found["outcome"] not in hidden}

    def unassessed(self, *, by_threshold):
        outcomes = {(None, "documents"): "pass"}
        for found in self.findings:
            if found["threshold"] not in self.scores:
                key = found["threshold"] if by_threshold else None, found["rule"]
                outcomes[key] = worst([outcomes.get(key, "pass"), found["outcome"]])
        return outcomes

    def in_text(self):
        if self.command not in ("audit", "gate"):
            return {}
        if len(self.scores) <= 2:  # At 80 columns, three thresholds take a row each.
            return self.thresholds
        return {key: outcome for key, outcome in self.thresholds.items() if key[1] in TESTS} | self.further

    def in_junit(self):
        outcomes = self.thresholds | self.unassessed(by_threshold=True)
        own = {(found["threshold"], found["rule"]) for found in self.findings}
        # A warning about the whole repository is output in the repository's suite alone.
        outcomes |= {key: "pass" for key, outcome in outcomes.items() if outcome == "warning" and key not in own}
        return outcomes | {(found["threshold"], found["rule"]): BLOCKS for found in self.findings if found["blocking"]}

    def outcomes(self, name):
        return {
            "text": self.in_text(),
            "github": self.in_text(),
            "json": self.thresholds,
            "sarif": self.thresholds,
            "markdown": {key: value for key, value in self.thresholds.items() if key[1] in TESTS or value != "pass"},
            "html": self.thresholds | self.further,
            "junit": self.in_junit(),
            "oscal": self.thresholds | self.unassessed(by_threshold=False),
        }[name]

    def threshold_scores(self, name):
        if name in ("text", "github") and not self.in_text():
            return {}
        return {id: score for id, score in self.scores.items() if score is not None or name != "junit"}


@pytest.mark.parametrize("scenario", SCENARIOS.values(), ids=SCENARIOS)
def test_every_format_agrees(scenario, bank, run, tmp_path):
    scenario.prepare(bank)
    outputs = every_format(run, scenario, tmp_path)
    expected = Expected(outputs["json"])
    assert scenario.outcomes.items() <= expected.outcomes("oscal").items()
    for found in expected.findings:
        if found["threshold"] in expected.scores:
            outcome = expected.thresholds[found["threshold"], found["rule"]]
            assert worst([outcome, found["outcome"]]) == outcome

    for name in FORMATS:
        stated = READERS[name](outputs[name])
        assert stated.blocked == scenario.blocked == any(mark.blocking for mark in stated.marks), name
        assert stated.marks == expected.marks(name), name
        if name != "gitlab":
            assert (stated.score, stated.provisional) == (scenario.score, expected.provisional), name
            assert stated.scores == expected.threshold_scores(name), name
            assert stated.outcomes == expected.outcomes(name), name

        prose = " ".join(outputs[name].split())
        if scenario.blocked and any(words in prose for words in ALL_MET):
            assert "block, and leave the score alone" in prose, name


def test_the_scenarios_cover_every_outcome():
    assert {outcome for scenario in SCENARIOS.values() for outcome in scenario.outcomes.values()} == set(WORST_FIRST)


@pytest.mark.parametrize("name", ["validate invalid record", "change of history", "audit waived", "gate unbound"])
def test_a_format_is_the_same_whichever_others_are_asked_for(name, bank, run, tmp_path):
    scenario = SCENARIOS[name]
    scenario.prepare(bank)
    together = every_format(run, scenario, tmp_path)
    for format in FORMATS:
        assert run(scenario, "--format", format).out == together[format], format
