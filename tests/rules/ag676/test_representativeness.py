"""Test 8.2."""

from datetime import date

import pytest

from tests.support.bank import MONTHS, blocking, found
from tests.support.rules import ANNUAL, LAUNCH, edit, fails, judged, outcome, passes, points_at, spread, warns


def population(bank, **counts):
    bank["population"]["attributes"]["sex"]["counts"] = counts


def dataset(bank, **counts):
    """The dataset's sexes, with the same people in the rationale and in both validations."""
    bank["dataset"]["groups"]["sex"] = bank["rationale"]["composition"]["sex"] = counts
    for document in (LAUNCH, ANNUAL):
        for group in ("female", "male"):
            bank.row(document, "sex", group)["subjects"] = counts.get(group, 1)
    bank.approve("rationale")


def drop(bank, attribute):
    del bank["population"]["attributes"][attribute]


def of_rule(bank):
    return [finding for finding in judged(bank)["findings"] if finding["rule"] == "8.2"]


def test_a_ratio_of_exactly_half_passes(bank):
    dataset(bank, female=5000, male=15_000)
    passes(bank)


def test_a_ratio_just_under_half(bank):
    dataset(bank, female=4999, male=15_001)
    finding = fails(bank, "under-represented", "dataset", "sex: {female: 4999", says="a ratio of 0.4999")
    assert (finding["rule"], finding["attribute"], finding["group"]) == ("8.2", "sex", "female")
    assert finding["remedy"] == "add 2 subjects of this group"  # 5,000 of 20,001 is still under a quarter.


def test_a_ratio_of_exactly_two_passes(bank):
    population(bank, female=25_000, male=75_000)
    passes(bank)


def test_a_ratio_just_over_two(bank):
    population(bank, female=24_999, male=75_001)
    finding = fails(bank, "over-represented", "dataset", "sex:", says="sex female is 50% of the dataset and 25%")
    assert finding["remedy"] == "add subjects of the other groups"


def test_a_population_in_shares(bank):
    bank["population"]["attributes"]["sex"] = {"source": "Census", "shares": {"Female": "25%", "Male": "75%"}}
    passes(bank)


@pytest.mark.parametrize(("subjects", "codes"), [(100, []), (99, ["too-few-subjects"])])
def test_a_hundred_subjects(bank, subjects, codes):
    population(bank, female=1, male=199)
    dataset(bank, female=subjects, male=20_000 - subjects)
    findings = of_rule(bank)
    assert [finding["code"] for finding in findings] == codes
    for finding in findings:
        assert points_at(bank, finding, "dataset", "female: 99")["remedy"].startswith("add 1 subject of")


@pytest.mark.parametrize(("tested", "held", "count"), [(100, 150, 0), (99, 150, 1), (99, 100, 1)])
def test_a_hundred_of_them_are_tested(bank, tested, held, count):
    population(bank, female=1, male=199)
    dataset(bank, female=held, male=20_000 - held)
    bank.row(ANNUAL, "sex", "female")["subjects"] = tested
    findings = of_rule(bank)
    assert [finding["code"] for finding in findings] == ["too-few-subjects"] * count
    for finding in findings:
        points_at(bank, finding, ANNUAL, "group: female")


def test_testing_a_skewed_part_of_a_fair_dataset(bank):
    bank.row(ANNUAL, "sex", "male")["subjects"] = 9000
    bank.row(ANNUAL, "sex", "female")["subjects"] = 3000
    passes(bank)
    bank.row(ANNUAL, "sex", "female")["subjects"] = 2999
    fails(bank, "under-represented", ANNUAL, "group: female", says="of those tested")


@pytest.mark.parametrize(("pairs", "codes"), [(100, []), (99, ["too-few-pairs"])])
def test_a_hundred_genuine_pairs(bank, pairs, codes):
    spread(bank, "genuine", pairs, 20_000 - pairs)
    spread(bank, "false_non_matches", 2, 398)
    findings = of_rule(bank)
    assert [finding["code"] for finding in findings] == codes
    for finding in findings:
        assert points_at(bank, finding, ANNUAL, "group: female")["remedy"].startswith("add 1 genuine pair for")


def test_a_group_is_absent(bank):
    population(bank, female=49, male=49, other=2)
    finding = fails(bank, "group-absent", "dataset", "sex:", says="sex other, who are 2%", also=["group-omitted"])
    assert finding["group"] == "other"


def test_an_attribute_is_absent_from_the_dataset(bank):
    del bank["dataset"]["groups"]["age"], bank["rationale"]["composition"]["age"]
    bank.approve("rationale")
    fails(bank, "attribute-absent", "dataset", "groups:", says="`age`")


@pytest.mark.parametrize("attribute", ["skin_tone", "age", "sex", "ethnicity", "language"])
def test_a_required_attribute(bank, attribute):
    drop(bank, attribute)
    fails(bank, "attribute-missing", "population", "attributes:", says=f"`{attribute}`")


def test_accent_does_for_language(bank):
    for document in ("population", "dataset", "rationale", LAUNCH, ANNUAL, *(("monitoring", m) for m in MONTHS)):
        bank.replace(bank.path(document), "language", "accent")
    bank.approve("rationale")
    passes(bank)


@pytest.mark.parametrize(("modality", "result"), [("face", "warning"), ("face+voice", "fail")])
def test_only_voice_needs_language(bank, modality, result):
    drop(bank, "language")
    edit(bank, "threshold", modality=modality)
    assert outcome(judged(bank), "8.2") == result


def test_an_attribute_advised_for_the_sector(bank):
    drop(bank, "disability")
    warns(bank, "sector-attribute", "population", "attributes:", says="`disability`")
    edit(bank, "governance", sector="healthcare")
    warns(bank, "sector-attribute", "population", "attributes:", says="`medical_condition`")
    edit(bank, "governance", sector="other")
    passes(bank)
    edit(bank, "governance", sector="border-control")
    assert [finding["message"].split("`")[1] for finding in of_rule(bank)] == ["nationality", "head_covering"]


def test_a_tenth_unknown_warns(bank):
    dataset(bank, female=9000, male=9000, unknown=2000)
    warns(bank, "unknown-subjects", "dataset", "sex:", says="2,000 subjects (10%)")


def test_over_a_tenth_unknown_fails(bank):
    dataset(bank, female=9000, male=8999)
    fails(bank, "unknown-subjects", "dataset", "sex:", says="2,001 subjects")


def test_unknown_subjects_stay_out_of_the_ratios(bank):
    dataset(bank, female=4500, male=13_500, unknown=2000)
    passes(bank, remarks=["unknown-subjects"])


def test_no_population(bank):
    edit(bank, "threshold", population=None)
    fails(bank, "no-population", "threshold", "status:")


def test_a_future_population_is_absent(bank):
    bank["population"]["date"] = date(2026, 6, 21)
    fails(bank, "no-population", "threshold", "population: customers")


def test_no_dataset(bank):
    for document in ("rationale", "recalibration", LAUNCH, ANNUAL):
        bank.remove(document)
    report = judged(bank)
    assert "no-dataset" in blocking(report)
    points_at(bank, found(report, "no-dataset")[0], "threshold", "status:")


def test_without_a_rationale_the_validations_dataset_is_judged(bank):
    population(bank, female=1, male=4)
    bank.remove("rationale")
    assert [finding["code"] for finding in of_rule(bank)] == ["over-represented"]
