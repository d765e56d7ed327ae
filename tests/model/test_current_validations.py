"""Which validation a newer one displaces, and which printed figures are precise enough."""

from datetime import date

from tests.support.bank import TODAY
from tests.support.rules import add_validation, edit, fails, passes, spread, unsure

MAY, JUNE = date(2026, 5, 1), date(2026, 6, 1)


def computed(digit):
    return {"files": [{"name": "scores.csv", "sha256": digit * 64}]}


def test_retyping_a_cited_failure_needs_an_approval(bank):
    spread(bank, "false_non_matches", 300, 100, bad := add_validation(bank, "bad", JUNE))
    edit(bank, "rationale", validation="bad")
    add_validation(bank, "retyped", TODAY)
    fails(bank, "fnmr-disparity", bad, "group: female")
    edit(bank, "rationale", validation="retyped")
    passes(bank)


def test_a_computed_failure_is_displaced_only_by_fresh_scores(bank):
    add_validation(bank, "good", date(2026, 4, 1), source=computed("a"))
    spread(bank, "false_non_matches", 300, 100, bad := add_validation(bank, "bad", MAY, source=computed("b")))
    add_validation(bank, "typed", JUNE)
    add_validation(bank, "recounted", JUNE, source=computed("a"))
    fails(bank, "fnmr-disparity", bad, "group: female")
    add_validation(bank, "fresh", TODAY, source=computed("c"))
    passes(bank)


def test_rates_of_one_digit_cannot_support_a_ratio_at_the_limit(bank):
    new = add_validation(bank, "new", JUNE)
    for group, rate in (("female", "2%"), ("male", "1%")):
        row = bank.row(new, "sex", group)
        del row["false_non_matches"]
        row["fnmr"] = rate
    unsure(bank, "rates-too-coarse", new, "overall")
    for group, rate in (("female", "2.6%"), ("male", "1.4%")):
        bank.row(new, "sex", group)["fnmr"] = rate
    passes(bank)
