"""Mutate the example's documents at random, and check that nothing crashes or changes unreported.

    python -m benchmarks.fuzz [COUNT] [SEED]

What a file means is decided apart from our loader: by ruamel.yaml's own constructor, with scalars compared as
text or as numbers.
"""

import random
import re
import sys
import unicodedata
import warnings
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date
from fractions import Fraction
from pathlib import Path

from ruamel.yaml import YAML, YAMLError

from checker.documents import schemas
from checker.documents.base import Approvable, Document
from checker.documents.parsing import parse
from checker.engine.loader import Loader
from checker.engine.locations import with_locations
from checker.repository.checked_out import work_tree
from checker.repository.index import Index
from checker.rules.runner import run

VALUES = ["", "0", "-1", "1", "0.5", "1e9", "1e-9", "100%", "999999999999", ".nan", "TODO", "null", "true", "[]", "{}"]
VALUES += ["[a]", "{a: b}", "2026-02-30", "1900-01-01", "2999-12-31", "*a", "&a b", "!x y", '"\\ud800"', "é", "2:1"]
DEFAULTS = {"impostor_pairs": "matched", "failed_to_acquire": "0"}
"""Values that the example writes out, and that mean the same when left out."""
UNITS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400}


@dataclass
class Tally:
    outcomes: Counter = field(default_factory=Counter)
    faults: list = field(default_factory=list)


def mutated(text, chance):
    lines = text.splitlines(keepends=True)
    line, at = chance.randrange(len(lines)), chance.randrange(len(text))
    scalar = chance.choice(list(re.finditer(r"(?<=: )[^\s,{}\[\]][^,{}\[\]\n]*", text)))
    digit = chance.choice(list(re.finditer(r"\d", text)))
    return chance.choice(
        [
            text[: scalar.start()] + chance.choice(VALUES) + text[scalar.end() :],
            text[: scalar.start()] + chance.choice(VALUES) + text[scalar.end() :],
            text[: scalar.start()] + f'"{scalar[0]}"' + text[scalar.end() :],
            text[: digit.start()] + chance.choice("0123456789") + text[digit.end() :],
            text[: digit.start()] + chance.choice("0123456789") + text[digit.end() :],
            text[:at] + chance.choice(" \t\n\r#:,-'\"[]{}&*!|>%\0\x85\u2028\ufeff") + text[at:],
            text[:at] + text[at + chance.randint(1, 4) :],
            text[:at],
            "".join(lines[:line] + lines[line + 1 :]),
            "".join(lines[: line + 1] + lines[line:]),
            "".join([*lines[:line], "  " + lines[line], *lines[line + 1 :]]),
            "".join([*lines[:line], "# A remark\n", *lines[line:]]),
        ]
    )


def meaning(value):
    if isinstance(value, dict):
        return {
            meaning(key): meaning(item)
            for key, item in value.items()
            if item not in ("", "null", [], DEFAULTS.get(key))
        }
    if isinstance(value, list):
        return list(map(meaning, value))
    text = " ".join(unicodedata.normalize("NFKC", value).split()).casefold()
    if number := re.fullmatch(
        r"([-+]?[\d.]+(?:e-?\d)?) ?(%|:1|second|minute|hour|day)?s?", re.sub(r"(?<=\d)[, ](?=\d{3})", "", text)
    ):
        try:
            return Fraction(number[1]) * {"%": Fraction(1, 100), **UNITS}.get(number[2], 1)
        except ValueError:
            pass
    return re.sub(r"[ _-]+", " ", text)


def read(text, covered=None):
    text, reader = text.replace("\t", " "), YAML(typ="base", pure=True)
    with warnings.catch_warnings(action="ignore"):
        try:  # YAML 1.1 takes these two characters as line ends, and YAML 1.2 as text.
            data = meaning(reader.load(re.sub("[\x85\u2028]", "\n", text)))
        except YAMLError:
            data = meaning(reader.load(re.sub("[\x85\u2028]", " ", text)))
    return {key: value for key, value in data.items() if key != "approval" and (covered is None or key in covered)}


def fuzz(root, count, seed):
    chance, tree, tally = random.Random(seed), work_tree(root), Tally()
    index = Loader(root, date.max).index(tree)
    today = max(document.date for document in index if hasattr(document, "date"))
    clean = Loader(root, today).facts(tree, index)
    approved = [document for document in index if isinstance(document, Approvable) and document.approval]
    guarded = {index.file(one) for document in approved for one in (document, *index.covered(document))}
    covered = {
        "model",
        "score",
        "pass mark",
        "review floor",
        "escalation",
        "always review when",
        "population",
        "deployments",
        "mode",
        "modality",
    }
    paths = sorted(index.documents) + sorted(guarded) * 8
    for number in range(count):
        path = chance.choice(paths)
        before = tree.read(path).decode()
        after = mutated(before, chance)
        try:
            document = parse(after.encode())
            findings = run(replace(clean, index=Index({**index.found, path: document}))).findings
            with_locations([finding for finding in findings if finding.place.file == path], _With(path, after))
            codes = {finding.code.name for finding in findings if finding.outcome.failed}
            if not isinstance(document, Document):
                outcome = "invalid" if codes else "an invalid document was not reported"
            elif broken := list(schemas.violations(after.encode(), document.kind, ())):
                outcome = f"the model accepts what the schema refuses: {broken[0].message}"
            elif path not in guarded:
                outcome = "valid, and under no approval"
            elif codes:
                outcome = "approval void" if "stale-approval" in codes else "otherwise reported"
            else:
                keys = covered if document.kind == "threshold" else None
                same = read(before, keys) == read(after, keys)
                outcome = "same meaning" if same else "a change of meaning was not reported"
                if not same and document.kind == "threshold" and document.status != "production":
                    outcome = "out of production"
        except Exception as error:
            outcome = f"crashed: {error!r}"
        if outcome in (
            "invalid",
            "valid, and under no approval",
            "approval void",
            "otherwise reported",
            "same meaning",
            "out of production",
        ):
            tally.outcomes[outcome] += 1
        else:
            changed = set(after.splitlines()) ^ set(before.splitlines())
            tally.faults.append(f"mutation {number} of {path}: {outcome}: {sorted(changed)!r:.400}")
    return tally


@dataclass
class _With:
    path: str
    text: str

    def read(self, path, limit=None):
        return self.text.encode()


if __name__ == "__main__":
    count, seed = (int(word) for word in [*sys.argv[1:], *("10000", "0")[len(sys.argv) - 1 :]])
    tally = fuzz(Path(__file__).resolve().parents[1], count, seed)
    print(*(f"{number:>6} {outcome}" for outcome, number in tally.outcomes.most_common()), *tally.faults, sep="\n")
    sys.exit(bool(tally.faults))
