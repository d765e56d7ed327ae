"""Changes to the bank that keep its counts adding up, and what the rule tests assert."""

from datetime import date

from checker.documents.waiver import Waiver
from checker.repository.loading import load
from checker.repository.tree import WorkTree
from tests.support.bank import CHIEF, GROUPS, ID, MONTHS, TODAY, blocking, drill, found, review, validation

ANNUAL, LAUNCH, MAY = ("validation", "annual"), ("validation", "launch"), ("monitoring", "2026-05")


def judged(bank, day=TODAY):
    """The report, in which a production threshold blocks exactly when one of its rules is not met."""
    report = bank.report(day=day)
    live = [one["rules"] for one in report["thresholds"] if one["status"] == "production"]
    if any(outcome in ("fail", "inconclusive") for rules in live for outcome in rules.values()):
        assert blocking(report), live
    return report


def outcome(report, rule):
    return next(one for one in report["thresholds"] if one["id"] == ID)["rules"][rule]


def passes(bank, day=TODAY, remarks=()):
    """Nothing blocks, and nothing is said but `remarks`."""
    report = judged(bank, day)
    assert sorted({finding["code"] for finding in report["findings"]}) == sorted(remarks)
    assert not report["blocked"]
    return report


def points_at(bank, finding, document, text):
    assert finding["file"] == bank.path(document)
    assert text in bank.line_of(finding)
    return finding


def fails(bank, code, document, text, says="", also=(), day=TODAY, outcome="fail"):
    """`code` blocks once, at the line of `document` that holds `text`, and nothing else does but `also`."""
    report = judged(bank, day)
    assert blocking(report) == sorted([code, *also])
    [finding] = found(report, code)
    assert finding["outcome"] == outcome
    assert says in finding["message"]
    return points_at(bank, finding, document, text)


def unsure(bank, *arguments, **options):
    return fails(bank, *arguments, outcome="inconclusive", **options)


def warns(bank, code, document, text, says="", day=TODAY):
    [finding] = passes(bank, day, [code])["findings"]
    assert finding["outcome"] == "warning"
    assert says in finding["message"]
    return points_at(bank, finding, document, text)


def edit(bank, document, **fields):
    """Set fields, or with None remove them, and renew the approvals that covered them."""
    for name, value in fields.items():
        bank[document].pop(name, None) if value is None else bank[document].update({name: value})
    if "approval" in bank[document]:
        bank.approve(document, day=bank[document]["approval"]["date"])
    bank.approve("rationale")


def spread(bank, field, female, male, document=ANNUAL):
    """Give the sexes these counts. The groups of every other attribute share the total evenly."""
    total = bank[document]["overall"][field] = female + male
    for attribute, groups in GROUPS.items():
        counts = (female, male) if attribute == "sex" else (total // 2, total - total // 2)
        for group, count in zip(groups, counts, strict=True):
            bank.row(document, attribute, group)[field] = count


def add_validation(bank, id, day, **fields):
    bank.add("validation", id, validation(day, **fields))
    return "validation", id


def add_review(bank, id, day, **fields):
    """A review completed and approved on a day, and opened ten days before."""
    document = bank.add("recalibration", id, review(day, **fields))
    for name in [name for name, value in document.items() if value is None]:
        del document[name]
    bank.approve(("recalibration", id), day=min(day, TODAY))
    return "recalibration", id


def open_review(bank, trigger, day=date(2026, 6, 10), due=date(2026, 7, 1)):
    fields = {"threshold": ID, "date": day, "trigger": trigger, "reviewer": "Model risk lead", "due": due}
    bank.add("recalibration", "open", fields)
    return "recalibration", "open"


def correct(bank, document, id="corrected", day=date(2026, 6, 10), **fields):
    """A copy that supersedes a record, not yet approved."""
    kind, old = bank[document]["kind"], bank[document]["id"]
    copied = {name: value for name, value in bank[document].items() if name not in ("id", "approval")}
    bank.add(kind, id, copied | {"date": day, "supersedes": old, "reason": "A figure was wrong."} | fields)
    return kind, id


def waive(bank, code, expires=date(2026, 12, 31), **fields):
    bank.add("waiver", code, {"threshold": ID, "code": code, "reason": "Being mended.", "expires": expires} | fields)
    bank.save()
    index = load(WorkTree(bank.root))  # Written by hand, since `approve` refuses a waiver that is invalid.
    bank["waiver", code]["approval"] = {"by": CHIEF, "date": TODAY, "digest": index.digest(index.get(Waiver, code))}
    return "waiver", code


def keep_months(bank, *months):
    for month in MONTHS:
        if month not in months:
            bank.remove(("monitoring", month))


def newly_live(bank, day):
    """As it was at its launch, with no production records."""
    keep_months(bank)
    bank.remove("recalibration")
    bank.remove("fallback-review")
    bank["threshold"]["live_since"] = day


def review_all(bank):
    bank["drill"].update(drill(date(2025, 2, 1), review_all=True))
    edit(bank, "threshold", escalation=bank["threshold"]["escalation"] | {"review_all": True})


def in_law_enforcement(bank):
    edit(bank, "governance", sector="law-enforcement")
    review_all(bank)


def as_search(bank, gallery=1000):
    """1:N. A search is one person's, so the false matches need as many people as the pairs did."""
    for document in (LAUNCH, ANNUAL):
        bank[document]["gallery_size"] = gallery
        spread(bank, "impostor", 10_000, 10_000, document)
    bank["rationale"]["targets"]["fmr"], bank["rationale"]["actual"]["fmr"] = "2%", "1%"
    edit(bank, "threshold", mode="identification", gallery_size=gallery)


def as_distance(bank):
    """Lower is more alike: a match is at most 0.41, and the band runs on to 0.53."""
    for (kind, _), document in bank.documents.items():
        if kind != "drill" and "review_floor" in document:
            document["review_floor"] = 0.53
    bank["drill"].update(drill(date(2025, 2, 1), floor="0.53", best=0, worst=2))
    bank.replace("deploy/values.yaml", "0.29", "0.53")
    edit(bank, "threshold", score={"min": 0, "max": 2, "match_when": "at-most"})


def month_with(bank, document, attribute, group, not_accepted):
    """Of a group's 10,000 genuine attempts, this many are not accepted. There are usually 200."""
    more = not_accepted - 200
    for row in (bank[document]["overall"], bank.row(document, attribute, group)):
        for zone, change in (("accept", -more), ("review", more)):
            row[zone] = {name: count + change for name, count in row[zone].items()}
    for name in ("escalated", "accepted"):
        bank[document]["escalations"][name] += more


def traffic_of(accept, review, reject, users=50):
    """All genuine, and all labelled."""
    zones = {"accept": accept, "review": review, "reject": reject}
    counted = {name: {"attempts": count, "labelled": count, "genuine": count} for name, count in zones.items()}
    return {"users": users, "fallback_users": 0} | counted


def no_traffic(bank, month):
    record = bank["monitoring", month]
    for name in ("groups", "escalations", "fallback"):
        del record[name]
    record["overall"] = {"users": 0}
