"""The least repository that `Policy` loads: a threshold and an approved rationale."""

from checker.documents import yaml_writer
from checker.repository.loading import load
from checker.repository.tree import WorkTree

LOGIN = {
    "title": "Voice login",
    "status": "production",
    "live_since": "2025-01-01",
    "modality": "voice",
    "mode": "verification",
    "model": {"vendor": "Acme", "product": "Voice", "version": "1.10"},
    "score": {"min": -1, "max": 1, "match_when": "at-least"},
    "pass_mark": 0.7,
    "review_floor": 0.4,
    "escalation": {"route": "Fraud desk", "within": "15m"},
    "fallback": {"after_failures": 3, "methods": [{"name": "Code by post", "remote": True}]},
}
DISTANCE = {"score": {"min": 0, "max": 2, "match_when": "at-most"}, "pass_mark": 0.4, "review_floor": 0.7}
REVIEW_ALL = {"escalation": {"route": "Examiners", "within": "4h", "review_all": True}}


def write(root, path, kind, id, **fields):
    (root / path).parent.mkdir(parents=True, exist_ok=True)
    (root / path).write_text(yaml_writer.dump({"kind": kind, "format": 1, "id": id, **fields}))


def threshold(root, id="login", rationale=None, **changes):
    write(root, f"policies/{id}.yaml", "threshold", id, **LOGIN | changes)
    path, fields = f"policies/why-{id}.yaml", {"threshold": id, **(rationale or {})}
    write(root, path, "rationale", f"why-{id}", **fields)
    index = load(WorkTree(root))
    assert not index.invalid, index.invalid
    approval = {"by": "Head of risk", "date": "2025-01-01", "digest": index.digest(index.rationale(id))}
    write(root, path, "rationale", f"why-{id}", **fields, approval=approval)
    return root
