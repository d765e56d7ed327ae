"""OSCAL assessment results: a result for each threshold, and one for the repository as a whole."""

import hashlib
import uuid
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any
from urllib.parse import quote

from checker.findings import Finding, Outcome
from checker.render import coverage, json, locating, phrases
from checker.render.markdown import escape
from checker.report import Assessment, EvidenceLine, Report, Section
from checker.rules.registry import RULES
from checker.rules.regulations import PROVISIONS
from checker.wording import json_text, printable

OSCAL_VERSION = "1.2.1"
"""The newest that compliance-trestle reads. Later schemas of 1.2 accept it too."""
NAMESPACE = "urn:agcheck:oscal"

Data = dict[str, Any]


def render(report: Report) -> str:
    writer = _Writer(report)
    governance = report.governance
    title = f"AG-676 {report.command}{f' of {governance.organisation}' if governance else ''}"
    seen = coverage.sentence(report.coverage) if report.coverage else ""
    remarks = (phrases.verdict(report), phrases.score(report), seen, *report.notes)
    metadata = {
        "title": _markup(title),
        "last-modified": writer.time,
        "version": report.commit or str(report.as_of),
        "oscal-version": OSCAL_VERSION,
        "props": _props(**json.standing(report), uncommitted=report.uncommitted),
        "remarks": "\n\n".join(_markup(remark) for remark in remarks if remark),
    }
    plan = {
        "uuid": writer.uuid("plan"),
        "title": f"The rules of agcheck {version('ag676-check')}",
        "description": "No separate assessment plan exists. `agcheck explain` describes each rule.",
    }
    results = [*map(writer.threshold, report.assessments), writer.repository()]
    body = {"uuid": writer.uuid(), "metadata": metadata, "import-ap": {"href": f"#{plan['uuid']}"}, "results": results}
    return json_text({"assessment-results": body | {"back-matter": {"resources": [plan]}}})


def _markup(text: str) -> str:
    """OSCAL's prose is Markdown, in which double braces insert a parameter."""
    return escape(text).replace("{{", "{\\{")


def _props(**values: object) -> list[Data]:
    spelt = {name: str(value).lower() if isinstance(value, bool) else value for name, value in values.items()}
    return [_prop(name.replace("_", "-"), str(value)) for name, value in spelt.items() if value not in (None, "")]


def _prop(name: str, value: str) -> Data:
    return {"name": name, "ns": NAMESPACE, "value": printable(value).strip()}


def _control(rule: str) -> str:
    """Ids cannot start with a digit. agcheck's own rules are not passed off as the standard's."""
    return f"ag-676-{rule}" if rule[0].isdigit() else f"agcheck-{rule}"


def _filled(data: Data) -> Data:
    """OSCAL has no empty lists."""
    return {key: value for key, value in data.items() if value}


class _Writer:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.time = f"{report.as_of}T00:00:00Z"
        evidence = {assessment.threshold.id: assessment.evidence for assessment in report.assessments}
        digest = hashlib.sha256(json_text([json.as_data(report), evidence]).encode()).hexdigest()
        self.seed = uuid.uuid5(uuid.NAMESPACE_URL, f"{NAMESPACE}:{report.commit}:{digest}")

    def uuid(self, *names: object) -> str:
        """The same for the same report, and different for another."""
        return str(uuid.uuid5(self.seed, ascii(names)))

    def threshold(self, assessment: Assessment) -> Data:
        threshold, score = assessment.threshold, assessment.score
        props = _props(
            threshold=threshold.id,
            status=threshold.status,
            model=threshold.model,
            pass_mark=threshold.pass_mark,
            review_floor=threshold.review_floor,
            score=score.level if score else None,
        )
        about = {"title": _markup(threshold.title), "description": _markup(phrases.policy(threshold)), "props": props}
        return self._result(threshold.id, about, assessment, assessment.evidence)

    def repository(self) -> Data:
        about = {"title": "The repository", "description": "What belongs to no one threshold."}
        return self._result(None, about, self.report.repository, ())

    def _result(self, id: str | None, about: Data, section: Section, evidence: Sequence[EvidenceLine]) -> Data:
        """Each observation and risk is kept with the id of its rule, whose verdict refers to it."""
        outcomes = section.outcomes
        observations, risks = [], []
        for number, line in enumerate(evidence):
            observations.append((line.rule, self._observation((id, number), line.text)))
        for number, finding in enumerate(section.findings):
            observations.append((finding.rule, self._finding_seen((id, "found", number), finding)))
            if finding.outcome.failed or finding.outcome is Outcome.WAIVED:
                risks.append((finding.rule, self._risk(id, number, finding)))
        controls = [{"control-id": _control(rule)} for rule in outcomes]
        return _filled(
            {
                "uuid": self.uuid("result", id),
                **about,
                "start": self.time,
                "reviewed-controls": {"control-selections": [{"include-controls": controls}]},
                "observations": [observation for _, observation in observations],
                "risks": [risk for _, risk in risks],
                "findings": [self._verdict(id, *verdict, observations, risks) for verdict in outcomes.items()],
            }
        )

    def _observation(self, key: tuple[object, ...], text: str) -> Data:
        identity = self.uuid("observation", key)
        return {"uuid": identity, "description": _markup(text), "methods": ["EXAMINE"], "collected": self.time}

    def _finding_seen(self, key: tuple[object, ...], finding: Finding) -> Data:
        path = locating.path(self.report, finding)
        place = {"href": quote(path, errors="replace"), "description": _markup(f"{path}, line {finding.place.line}")}
        props = _props(code=finding.code, outcome=finding.outcome, blocking=finding.blocking)
        props += _props(attribute=finding.attribute, group=finding.group)
        return self._observation(key, locating.statement(finding)) | {"props": props, "relevant-evidence": [place]}

    def _risk(self, id: str | None, number: int, finding: Finding) -> Data:
        rule, waived = RULES[finding.rule], finding.outcome is Outcome.WAIVED
        risk = {
            "uuid": self.uuid("risk", id, number),
            "title": _markup(locating.name(finding)),
            "description": _markup(locating.statement(finding)),
            "statement": _markup(finding.code.meaning),
            "status": "deviation-approved" if waived else "open",
            "related-observations": [{"observation-uuid": self.uuid("observation", (id, "found", number))}],
        }
        response = {"uuid": self.uuid("response", id, number), "description": _markup(finding.remedy or rule.remedy)}
        if finding.waiver:
            waiver = self.report.waivers[finding.waiver]
            response |= {
                "lifecycle": "planned",
                "title": _markup(finding.remedy),
                "description": _markup(waiver.reason),
            }
            return risk | {"deadline": f"{waiver.expires}T23:59:59Z", "remediations": [response]}
        return risk | {"remediations": [response | {"lifecycle": "recommendation", "title": "Next step"}]}

    def _verdict(
        self, id: str | None, rule: str, outcome: Outcome, seen: list[tuple[str, Data]], risks: list[tuple[str, Data]]
    ) -> Data:
        """A waived test is not satisfied, and nor is one that is not yet due: neither has been shown to hold."""
        if outcome in (Outcome.PASS, Outcome.WARNING):
            status = {"state": "satisfied", "reason": "pass"}
        else:
            status = {"state": "not-satisfied", "reason": "fail" if outcome is Outcome.FAIL else "other"}
        provisions = [_prop("provision", str(provision)) for provision in PROVISIONS if rule in provision.rules]
        return _filled(
            {
                "uuid": self.uuid("finding", id, rule),
                "title": _markup(RULES[rule].title),
                "description": _markup(RULES[rule].summary),
                "props": _props(outcome=outcome, clause=RULES[rule].clause) + provisions,
                "target": {"type": "objective-id", "target-id": _control(rule), "status": status},
                "related-observations": [{"observation-uuid": entry["uuid"]} for about, entry in seen if about == rule],
                "related-risks": [{"risk-uuid": entry["uuid"]} for about, entry in risks if about == rule],
            }
        )
