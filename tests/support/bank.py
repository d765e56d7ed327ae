"""A small conforming repository whose counts are round numbers, for tests that change one thing in it."""

import copy
import subprocess
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path

from checker.documents import yaml_writer
from checker.documents.kinds import default_path
from checker.repository.loading import load
from checker.repository.tree import WorkTree
from checker.scaffold import approving
from tests.support.cli import agcheck

TODAY = date(2026, 6, 20)
ID = "login"
CHIEF, DEPUTY = "Chief risk officer", "Head of compliance"
MODEL = {"vendor": "SpeechBrain", "product": "spkrec-ecapa", "version": "1.1.2"}
GROUPS = {
    "skin_tone": ("lighter", "darker"),
    "age": ("18-64", "65+"),
    "sex": ("female", "male"),
    "ethnicity": ("majority", "minority"),
    "language": ("native", "non-native"),
    "disability": ("without", "with"),
}
MONTHS = [f"2025-{month:02}" for month in range(6, 13)] + [f"2026-{month:02}" for month in range(1, 6)]
WORKFLOW = """\
on: [pull_request, merge_group]
jobs:
  agcheck:
    runs-on: ubuntu-latest
    steps:
      - run: agcheck check
"""
VALUES = 'voice:\n  enabled: true\n  passMark: 0.41\n  reviewFloor: 0.29\n  model: "1.1.2"\n'

_PARSED = {}


def counts(scale=1):
    """FMR 0.05% and FNMR 2%. A group has 10,000 subjects, 10,000 genuine and 200,000 impostor pairs."""
    names = ("subjects", "genuine", "false_non_matches", "impostor", "false_matches")
    return {name: count * scale for name, count in zip(names, (10_000, 10_000, 200, 200_000, 100), strict=True)}


def traffic(scale=1):
    """A group has 10,000 genuine attempts, 200 of them not accepted, and 100 impostors. All are labelled."""
    zones = {"accept": (9800, 9800), "review": (190, 180), "reject": (110, 20)}
    return {"users": 8000 * scale, "fallback_users": 40 * scale} | {
        name: {"attempts": attempts * scale, "labelled": attempts * scale, "genuine": genuine * scale}
        for name, (attempts, genuine) in zones.items()
    }


def rows(make):
    return [{"attribute": name, "group": group, **make()} for name, groups in GROUPS.items() for group in groups]


def by_group(size):
    return {attribute: dict.fromkeys(groups, size) for attribute, groups in GROUPS.items()}


def validation(day, **fields):
    return {
        "date": day,
        "model": dict(MODEL),
        "pass_mark": 0.41,
        "review_floor": 0.29,
        "dataset": "callers",
        "run_by": {"name": "Model risk team", "party": "own"},
        "overall": counts(2),
        "groups": rows(counts),
        "sweep": [{"mark": 0.3, "fmr": "1%", "fnmr": "0.5%"}, {"mark": 0.5, "fmr": "0.01%", "fnmr": "6%"}],
    } | fields


def monitoring(month, **fields):
    return {
        "threshold": ID,
        "date": (date.fromisoformat(f"{month}-01") + timedelta(days=31)).replace(day=3),
        "period": month,
        "model": dict(MODEL),
        "pass_mark": 0.41,
        "review_floor": 0.29,
        "model_versions": ["1.1.2"],
        "overall": traffic(2),
        "groups": rows(traffic),
        "escalations": {
            "escalated": 380,
            "decided_automatically": 0,
            "accepted": 360,
            "rejected": 20,
            "median_time": "4m",
        },
        "fallback": {"due": 80, "offered": 80},
    } | fields


def drill(day, mark="0.41", floor="0.29", best=1, worst=-1, review_all=False, **fields):
    """The right answers, worked out here: 15 matches, 20 in the band, 15 past the floor, then three failures."""
    mark, floor = Decimal(mark), Decimal(floor)
    step = Decimal("0.001") if best > worst else Decimal("-0.001")
    answers = [(score, "review" if review_all else "accept") for score in [best, *(mark + n * step for n in range(14))]]
    answers += [(floor + n * step, "review") for n in range(20)] + [(floor - n * step, "reject") for n in range(1, 16)]
    stimuli = [{"score": score, "verdict": verdict} for score, verdict in answers]
    stimuli += [
        {"score": worst, "consecutive_failures": n, "verdict": "reject", "offer_fallback": n == 2} for n in range(3)
    ]
    return {
        "threshold": ID,
        "date": day,
        "system": "Login service",
        "pass_mark": mark,
        "review_floor": floor,
        "match_when": "at-least" if best > worst else "at-most",
        "stimuli": stimuli,
    } | fields


def review(day, **fields):
    return {
        "threshold": ID,
        "date": day - timedelta(days=10),
        "trigger": "scheduled",
        "reviewer": "Model risk lead",
        "due": day + timedelta(days=10),
        "completed": day,
        "validation": "annual",
        "decision": "unchanged",
        "max_disparity": {"fmr": 2, "fnmr": 2},
    } | fields


def _documents():
    launch = date(2025, 2, 1)
    yield "governance", "governance", {
        "organisation": "Synthetic Bank",
        "sector": "financial-services",
        "authorities": [{"name": CHIEF, "role": "Risk"}, {"name": DEPUTY, "role": "Compliance"}],
        "max_disparity": {"fmr": 2, "fnmr": 2, "justification": "A lockout can be undone within minutes."},
    }  # fmt: skip
    yield "threshold", ID, {
        "title": "Voice login",
        "status": "production",
        "live_since": date(2025, 3, 1),
        "modality": "voice",
        "mode": "verification",
        "model": dict(MODEL),
        "score": {"min": -1, "max": 1, "match_when": "at-least"},
        "pass_mark": 0.41,
        "review_floor": 0.29,
        "population": "customers",
        "escalation": {"route": "Fraud desk", "within": "15m"},
        "fallback": {"after_failures": 3, "methods": [{"name": "One-time code", "remote": True}]},
        "recalibration": {"reviewer": "Model risk lead", "within": "30d"},
        "deployments": [
            {"file": "deploy/values.yaml", "pass_mark": "voice.passMark", "review_floor": "voice.reviewFloor",
             "model_version": "voice.model", "enabled": "voice.enabled"}
        ],
    }  # fmt: skip
    yield "rationale", ID, {
        "threshold": ID,
        "pass_mark": 0.41,
        "review_floor": 0.29,
        "targets": {"fmr": "0.1%", "fnmr": "3%"},
        "actual": {"fmr": "0.05%", "fnmr": "2%"},
        "dataset": "callers",
        "composition": by_group(10_000),
        "validation": "launch",
        "justification": "An impostor costs more than a second attempt does.",
    }  # fmt: skip
    attributes = {name: {"source": "Enrolment", "counts": groups} for name, groups in by_group(50_000).items()}
    yield "population", "customers", {"date": launch, "attributes": attributes}
    dataset = {"date": launch, "origin": "own", "supplier": "Call centre", "subjects": 20_000}
    yield "dataset", "callers", dataset | {"groups": by_group(10_000)}
    yield "validation", "launch", validation(launch)
    yield "validation", "annual", validation(date(2026, 2, 1))
    yield "drill", "launch", drill(launch)
    yield "recalibration", "annual", review(date(2026, 2, 15))
    fields = {"threshold": ID, "date": date(2026, 4, 10), "reviewer": "Access lead", "conclusion": "Use is even."}
    yield "fallback-review", "spring", fields
    yield from (("monitoring", month, monitoring(month)) for month in MONTHS)


class Bank:
    """`bank["threshold"]` is a document as plain data. Edit it, then `save` it or run a command, which saves."""

    def __init__(self, root):
        self.root = Path(root)
        self.documents = {}
        self._saved = {}
        self._paths = {}

    @classmethod
    def build(cls, root):
        bank = cls(root)
        for kind, id, fields in _documents():
            bank.add(kind, id, fields)
        bank.write("deploy/values.yaml", VALUES)
        bank.write(".github/workflows/agcheck.yml", WORKFLOW)
        bank.approve("governance", day=date(2025, 2, 1))
        bank.approve("rationale", day=date(2025, 2, 10))
        bank.approve("recalibration", day=date(2026, 2, 15))
        return bank

    def moved_to(self, root):
        """The same documents, for a copy of the folder."""
        other = copy.deepcopy(self)
        other.root = Path(root)
        return other

    def _key(self, key):
        """A kind alone means its first document; ("monitoring", "2026-05") means that one."""
        return key if isinstance(key, tuple) else next(known for known in self.documents if known[0] == key)

    def __getitem__(self, key):
        return self.documents[self._key(key)]

    def __setitem__(self, key, document):
        self.documents[self._key(key)] = document

    def row(self, key, attribute, group):
        return next(row for row in self[key]["groups"] if (row["attribute"], row["group"]) == (attribute, group))

    def path(self, key):
        return self._paths[self._key(key)]

    def add(self, kind, id, fields):
        self.documents[kind, id] = {"kind": kind, "format": 1, "id": id, **copy.deepcopy(fields)}
        self._paths[kind, id] = default_path(kind, id, fields.get("threshold"))
        return self.documents[kind, id]

    def remove(self, key):
        key = self._key(key)
        (self.root / self._paths[key]).unlink(missing_ok=True)
        del self.documents[key]
        self._saved.pop(key, None)

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_bytes(text.encode() if isinstance(text, str) else text)

    def read(self, path):
        return (self.root / path).read_text()

    def replace(self, path, old, new):
        """Edit a file as text. A later change to its data would write over this."""
        self.save()
        assert old in self.read(path), old
        self.write(path, self.read(path).replace(old, new))

    def save(self):
        for key, document in self.documents.items():
            if self._saved.get(key) != document:
                self.write(self._paths[key], yaml_writer.dump(document))
                self._saved[key] = copy.deepcopy(document)

    def approve(self, key, by=CHIEF, day=TODAY, ssh_key=None):
        self.save()
        approval = approving.approve(self.root, Path(self.path(key)), by, day, ssh_key, _PARSED).approval
        self[key]["approval"] = {name: value for name, value in approval if value}
        self._saved[self._key(key)] = copy.deepcopy(self[key])

    def approve_as_the_first_release(self, key):
        """Rewrite an approval with no `covers` and no record of the service."""
        approval = self[key]["approval"]
        self[key]["approval"] = {"by": approval["by"], "date": approval["date"], "digest": approval["digest"]}
        self.save()
        index = load(WorkTree(self.root))
        self[key]["approval"]["digest"] = index.digest(index.documents[self.path(key)])

    def run(self, *arguments, day=TODAY, **options):
        self.save()
        return agcheck(*arguments, "--as-of", day, cwd=self.root, **options)

    def report(self, *arguments, day=TODAY):
        """The JSON report of a command, `check` by default, whose exit code must agree with it."""
        run = self.run(*(arguments or ["check"]), "--format", "json", day=day)
        assert run.code in (0, 1), run.err
        assert run.code == int(run.json["blocked"])
        return run.json

    def line_of(self, finding):
        """The text of the line that a finding points at."""
        return self.read(finding["file"]).splitlines()[finding["line"] - 1]

    def git(self, *arguments):
        done = subprocess.run(["git", *arguments], cwd=self.root, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def commit(self, message="Change"):
        self.save()
        if subprocess.run(["git", "rev-parse"], cwd=self.root, capture_output=True).returncode:
            self.git("init", "-q", "-b", "main")
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", message)
        return self.git("rev-parse", "HEAD")


def blocking(report):
    return sorted({finding["code"] for finding in report["findings"] if finding["blocking"]})


def found(report, code):
    return [finding for finding in report["findings"] if finding["code"] == code]
