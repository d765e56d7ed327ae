"""A synthetic repository of many thresholds and 40 groups, with long names, gaps and alerts."""

import random
from datetime import date

from tests.support import bank as banks

GROUPS = {
    "skin_tone": [f"Monk {n}" for n in range(1, 11)],
    "age": ["18-24", "25-34", "35-44", "45-54", "55-64", "65-74", "75-84", "85+"],
    "sex": ["female", "male"],
    "ethnicity": [
        *("Asian", "Black", "White", "Arab", "Roma", "Irish Traveller", "Another ethnic group"),
        "Mixed or multiple ethnic groups, including those who wrote in an answer of their own",
    ],
    "language": ["English", "Welsh", "Polish", "Urdu", "Bengali", "Română", "Gujarati", "Arabic", "French", "Tamil"],
    "disability": ["without", "with"],
}
PEOPLE = 40_000


def _rows(make):
    return [
        {"attribute": name, "group": group, **make(PEOPLE // len(groups))}
        for name, groups in GROUPS.items()
        for group in groups
    ]


def _balanced(rows, key, rng, spread):
    """Move errors between neighbouring groups, which keeps each attribute's total."""
    for one, other in zip(rows[::2], rows[1::2], strict=True):
        moved = int(one[key] * rng.uniform(0, spread))
        one[key], other[key] = one[key] + moved, other[key] - moved
    return rows


def _counts(people):
    errors = {"false_non_matches": people // 10, "false_matches": people // 20}
    return {"subjects": people, "genuine": people * 5, "impostor": people * 100, **errors}


def _traffic(people, missed=0.02):
    review = int(people * missed)
    zones = {"accept": (people - review, people - review), "review": (review, review), "reject": (people // 50, 0)}
    return {"users": people, "fallback_users": people // 200} | {
        name: {"attempts": attempts, "labelled": attempts, "genuine": genuine}
        for name, (attempts, genuine) in zones.items()
    }


def _month(id, month, rng):
    rows = _rows(lambda people: _traffic(people, rng.uniform(0.017, 0.023) * (3 if rng.random() < 0.01 else 1)))
    return banks.monitoring(month, threshold=id, overall=_traffic(PEOPLE), groups=rows)


def build(root, thresholds, monitored):
    """Only the first `monitored` thresholds have monthly records."""
    bank, rng = banks.Bank.build(root), random.Random(676)
    threshold, rationale = bank["threshold"], bank["rationale"]
    for key in [key for key in bank.documents if key[0] not in ("governance", "population", "dataset")]:
        bank.remove(key)
    sizes = {name: dict.fromkeys(groups, PEOPLE // len(groups)) for name, groups in GROUPS.items()}
    bank["population"]["attributes"] = {name: {"source": "Enrolment", "counts": sizes[name]} for name in sizes}
    bank["dataset"].update(subjects=PEOPLE, groups=sizes)
    for n in range(thresholds):
        id = f"{'international-private-banking-telephone-service' if n % 7 == 1 else 'branch'}-{n:02}"
        bank.add("threshold", id, threshold | {"id": id, "title": f"Voice login, line {n}", "deployments": []})
        rows = _balanced(_rows(_counts), "false_non_matches", rng, 0.8 if n % 3 == 1 else 0.2)
        rows = _balanced(rows, "false_matches", rng, 0.15)
        fields = banks.validation(date(2025, 2, 1), threshold=id, overall=_counts(PEOPLE), groups=rows)
        bank.add("validation", id, fields)
        bank.add("rationale", id, rationale | {"id": id, "threshold": id, "validation": id, "composition": sizes})
        bank.add("drill", id, banks.drill(date(2025, 2, 1), threshold=id))
        for month in banks.MONTHS if n < monitored else ():
            bank.add("monitoring", f"{id}-{month}", _month(id, month, rng))
    for key in [key for key in bank.documents if key[0] == "rationale"][:monitored]:
        bank.approve(key, day=date(2025, 2, 10))
    bank.commit()
    return bank
