"""Reading each of the nine formats back, as its reader would. Each gives what it states, and nothing else."""

import html
import json
import re
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree import ElementTree

from checker.rules.registry import RULES

TESTS = [f"8.{number}" for number in range(1, 9)]
FURTHER = "further"
"""Stands for a rule, where a table has one column for all those beyond the eight tests."""
BLOCKS = "blocks"

_WORDS = {"FAIL": "fail", "UNSURE": "inconclusive", "?": "inconclusive", "not due": "not-due", "n/d": "not-due"}
_WORDS |= {"waiv": "waived", "warn": "warning"}
_RULE_BY_TITLE = {rule.title: rule.id for rule in RULES.values()}


class Mark(NamedTuple):
    """A finding, as far as every format shows it."""

    code: str
    blocking: bool


@dataclass
class Stated:
    marks: set[Mark]
    blocked: bool
    score: int | None = None
    provisional: bool = False
    scores: dict[str, int | None] = field(default_factory=dict)
    outcomes: dict[tuple[str | None, str], str] = field(default_factory=dict)
    """By threshold and rule."""


def _outcome(word):
    return _WORDS.get(word, word)


def _number(text):
    return int(text) if text and text.isdigit() else None


def _from_prose(marks, prose):
    prose = " ".join(prose.split())
    [verdict] = re.findall(r"\b(Passed|Blocked|Valid|Invalid)\b(?::[^.]*)?\.? (?:Score|No score|Checked)", prose)
    score = re.search(r"Score (\d) of 3( \(provisional\))?:", prose)
    return Stated(marks, verdict in ("Blocked", "Invalid"), score and int(score[1]), bool(score and score[2]))


def read_json(output):
    data = json.loads(output)
    return _from_data({Mark(finding["code"], finding["blocking"]) for finding in data["findings"]}, data)


def _from_data(marks, data):
    stated = Stated(marks, data["blocked"], data["score"], data["provisional"])
    for threshold in data["thresholds"]:
        stated.scores[threshold["id"]] = threshold["score"]
        stated.outcomes |= {(threshold["id"], rule): outcome for rule, outcome in threshold["rules"].items()}
    return stated


def read_text(output):
    headlines = re.findall(r"^([\w-]+)\[\S+ (\S+)\] ", output, re.MULTILINE)
    stated = _from_prose({Mark(code, level == "error") for level, code in headlines}, output)
    for block in output.split("\n\n"):
        heading, *rows = block.splitlines() or [""]
        if heading.startswith("Test  "):
            _read_columns(stated, heading.split()[1:], [re.split(r"\s{3,}", row[5:]) for row in rows[1:]])
        elif heading.startswith("Threshold "):
            for threshold, *words, score in map(str.split, rows):
                stated.scores[threshold] = _number(score)
                cells = zip([*TESTS, FURTHER], words, strict=True)
                stated.outcomes |= {(threshold, rule): _outcome(word) for rule, word in cells if word != "-"}
    return stated


def _read_columns(stated, thresholds, rows):
    *rules, (_, *scores) = rows
    stated.scores = dict(zip(thresholds, map(_number, scores), strict=True))
    for title, *words in rules:
        cells = zip(thresholds, words, strict=True)
        stated.outcomes |= {(id, _RULE_BY_TITLE[title]): _outcome(word) for id, word in cells if word != "-"}


def read_github(output):
    """The findings are the annotations'. The log follows them."""
    annotations = re.findall(r"^::(error|warning) .*?title=agcheck \S+ (\S+?)::", output, re.MULTILINE)
    stated = read_text(re.sub(r"^::.*\n", "", output, flags=re.MULTILINE))
    stated.marks = {Mark(code, level == "error") for level, code in annotations}
    return stated


def read_markdown(output):
    marks = set()
    for section in output.split("\n### ")[1:]:
        codes = re.findall(r"^- \*\*\S+ (\S+)\*\*", section, re.MULTILINE)
        marks |= {Mark(code, section.startswith("Blocking")) for code in codes}
    stated = _from_prose(marks, output)
    table = output.partition("### Thresholds\n\n")[2].partition("\n\n")[0]
    for row in table.splitlines()[2:]:
        threshold, _, score, *words, others = (cell.strip() for cell in row.split("|")[1:-1])
        stated.scores[threshold] = _number(score)
        cells = dict(zip(TESTS, words, strict=True))
        if others != "pass":
            cells |= dict(other.split(" ", 1) for other in others.split(", "))
        stated.outcomes |= {(threshold, rule): _outcome(word) for rule, word in cells.items() if word}
    return stated


def read_html(output):
    places = re.findall(r"<small>(Blocks\. )?<code>([\w-]+)</code> at <code>", output)
    banner = re.search(r'<div id="verdict" class="verdict( bad)?">(.*?)</div>', output, re.DOTALL)
    stated = _from_prose({Mark(code, bool(blocks)) for blocks, code in places}, re.sub("<.*?>", "", banner[2]))
    assert stated.blocked == bool(banner[1])
    tile = re.search(r'<dd id="score">(\d)', output)
    assert stated.score == (tile and int(tile[1]))

    for threshold, chapter in re.findall(r'id="threshold-([\w-]+)">(.*?)</section>', output, re.DOTALL):
        score = re.search(r"Score (\d) of 3", chapter)
        stated.scores[threshold] = score and int(score[1])
        for rule, outcome in re.findall(r'<tbody data-rule="(.+?)">\n.*?class="tag ([\w-]+)"', chapter):
            stated.outcomes[threshold, rule] = outcome
    overview = html.unescape(output.partition('<section id="results"')[2].partition("</section>")[0])
    for name, cells in re.findall(r'<tr><th class="item">(8\.\d|Further checks).*?</th>(.*)</tr>', overview):
        for threshold, outcome in zip(stated.scores, re.findall(r'class="tag ?([\w-]*)"', cells), strict=True):
            if name in TESTS:
                assert stated.outcomes.get((threshold, name), "") == outcome
            else:
                stated.outcomes[threshold, FURTHER] = outcome
    return stated


def read_sarif(output):
    [run] = json.loads(output)["runs"]
    marks = {Mark(result["ruleId"].partition("/")[2], result["level"] == "error") for result in run["results"]}
    return _from_data(marks, run["properties"])


def read_gitlab(output):
    marks = {
        Mark(issue["check_name"].partition("/")[2], issue["severity"] == "blocker") for issue in json.loads(output)
    }
    return Stated(marks, any(mark.blocking for mark in marks))


def read_junit(output):
    root = ElementTree.fromstring(output)
    suites = {suite.get("name"): suite for suite in root}
    whole = {item.get("name"): item.get("value") for item in suites["(repository)"].iter("property")}
    stated = Stated(set(), whole["blocked"] == "true", _number(whole.get("score")), whole["provisional"] == "true")
    assert stated.blocked == (root.get("failures") != "0")
    for name, suite in suites.items():
        threshold = None if name == "(repository)" else name
        if threshold and (score := suite.find("properties/property[@name='score']")) is not None:
            stated.scores[threshold] = int(score.get("value"))
        for test in suite.iter("testcase"):
            lines = re.findall(r"^([\w-]+)\[\S+ (\S+)\] ", "".join(test.itertext()).strip(), re.MULTILINE)
            stated.marks |= {Mark(code, level == "error") for level, code in lines}
            stated.outcomes[threshold, test.get("name").rpartition(" ")[2]] = _test_outcome(test, lines)
    return stated


def _test_outcome(test, lines):
    """A failure stands for either outcome that can block."""
    if test.find("failure") is not None:
        return BLOCKS
    if (skipped := test.find("skipped")) is not None:
        return skipped.get("message").partition(";")[0]
    return "warning" if any(level == "warning" for level, _ in lines) else "pass"


def read_oscal(output):
    def props(item):
        return {prop["name"]: prop["value"] for prop in item.get("props", ())}

    document = json.loads(output)["assessment-results"]
    whole = props(document["metadata"])
    stated = Stated(set(), whole["blocked"] == "true", _number(whole.get("score")), whole["provisional"] == "true")
    remarks = _from_prose(set(), document["metadata"]["remarks"])
    assert (remarks.blocked, remarks.score) == (stated.blocked, stated.score)
    for result in document["results"]:
        threshold = props(result).get("threshold")
        if threshold:
            stated.scores[threshold] = _number(props(result).get("score"))
        for seen in filter(None, map(props, result.get("observations", ()))):
            stated.marks.add(Mark(seen["code"], seen["blocking"] == "true"))
        for finding in result["findings"]:
            outcome, target = props(finding)["outcome"], finding["target"]
            assert (target["status"]["state"] == "satisfied") == (outcome in ("pass", "warning"))
            stated.outcomes[threshold, re.sub("^(ag-676|agcheck)-", "", target["target-id"])] = outcome
    return stated


READERS = {
    "text": read_text,
    "json": read_json,
    "markdown": read_markdown,
    "html": read_html,
    "github": read_github,
    "sarif": read_sarif,
    "junit": read_junit,
    "gitlab": read_gitlab,
    "oscal": read_oscal,
}
