"""What `calibrate` says of a mark is what `check` finds in the validation that `evaluate` writes at that mark."""

import random
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from checker.measure.calibrate import run
from checker.measure.calibrate.band import Review
from checker.measure.calibrate.holdout import split
from checker.measure.goals import Asked, gather
from tests.support.bank import GROUPS, TODAY
from tests.support.systems import Scores, calibrate, simulate

ATTRIBUTES = ("sex", "age")
STILL_FOUND = {"not-disaggregated", "group-omitted", "no-comparisons", "subjects-unknown", "too-few-subjects"}


@pytest.fixture
def draft(bank):
    """A population of two attributes, and no evidence."""
    for key in [key for key in bank.documents if key[0] in ("monitoring", "validation", "recalibration", "dataset")]:
        bank.remove(key)
    for name in ("validation", "dataset", "actual"):
        bank["rationale"].pop(name, None)
    bank["rationale"]["targets"] = {"fmr": "1%", "fnmr": "5%"}
    bank["population"]["attributes"] = {name: bank["population"]["attributes"][name] for name in ATTRIBUTES}
    return bank


def both_answers(bank, arguments):
    """The calibration, and the findings that stand at the mark which it proposes or finds nearest."""
    bank.save()
    result = calibrate(*arguments, "--threshold", "login", "--as-of", TODAY, cwd=bank.root)
    mark = result["proposal"]["pass_mark"] if result["proposal"] else result["shortfall"]["nearest_mark"]
    bank["threshold"] |= {"pass_mark": mark, "review_floor": -1}
    evaluated = bank.run("evaluate", *arguments, "--threshold", "login")
    assert evaluated.code == 0, evaluated.text
    return result, [finding for finding in bank.report()["findings"] if finding["outcome"] != "pass"]


def state_by_the_rules(goal, findings):
    """Findings name their metric in their code or at the start of their message."""
    metric, name = goal["metric"], goal["metric"].upper()

    def has(code, says="", outcome=None):
        return any(
            finding["code"] == code and says in finding["message"] and outcome in (None, finding["outcome"])
            for finding in findings
        )

    if goal["kind"] == "over-overall":
        missed, unproven = has("63a-group", f"{name} for"), False
    elif goal["profile"]:
        code = f"{goal['profile'][-3:]}-{metric}"
        says = f"{name} for" if goal["kind"] == "each-group" else None
        missed = has(code, says or f"{name} is", "fail")
        unproven = has(code, says or f"{name} could", "inconclusive")
    elif goal["kind"] == "overall":
        missed, unproven = has(f"{metric}-target"), has("target-unsupported", name)
    else:
        missed = has(f"{metric}-disparity") or has(f"{metric}-unbounded") or has("no-errors", name)
        unproven = has("disparity-unsupported", name)
    return "missed" if missed else "unproven" if unproven else "met"


def random_system(seed, bank):
    choose = random.Random(seed).choice
    bank["rationale"]["targets"] = {"fmr": choose(["0.1%", "1%", "5%"]), "fnmr": choose(["2%", "8%", "20%"])}
    bank["governance"]["max_disparity"] |= {"fmr": choose([1.2, 2]), "fnmr": choose([1.2, 2, 4])}
    bank["governance"]["sector"] = choose(["financial-services", "law-enforcement"])
    bank["governance"]["profiles"] = choose([[], [], ["nist-800-63a"], ["nist-800-63b"]])
    if choose([True, False]):
        bank["governance"]["negligible_rate"] = {"fnmr": "2%"}
    return simulate(
        seed,
        subjects=choose([120, 400]),
        genuine=choose([2, 12]),
        impostor=choose([10, 60]),
        groups=[(name, 2) for name in ATTRIBUTES],
        handicap=choose([0, 0, 0.06]),
        mean=choose([0.34, 0.42, 0.5]),
    )


def still_found(result):
    return {text.partition(":")[0].split()[1] for text in result["still_found"]}


@pytest.mark.parametrize("seed", range(24))
def test_calibrate_and_check_agree_on_every_goal(draft, tmp_path_factory, seed):
    arguments = random_system(seed, draft).save(tmp_path_factory.mktemp("scores"), GROUPS)
    result, findings = both_answers(draft, arguments)
    assert len(result["goals"]) >= 4
    for goal in result["goals"]:
        assert goal["result"] == state_by_the_rules(goal, findings), goal
    assert still_found(result) == {finding["code"] for finding in findings} & STILL_FOUND


def without(scores, dropped):
    return Scores(scores.probe[~dropped], scores.reference[~dropped], scores.score[~dropped], scores.groups)


def is_male(scores, people):
    return scores.groups["sex"][people] == 1


def no_male_impostors(scores):
    return without(scores, is_male(scores, scores.probe) & ~scores.genuine)


def only_men_of_the_first_hundred_are_probes(scores):
    """The other men are met only by women, so the dataset has them and the validation's groups do not."""
    untested = is_male(scores, scores.probe) & (np.maximum(scores.probe, scores.reference) >= 100)
    women = np.where(untested, scores.probe - 1, scores.probe)
    return replace(scores, probe=women, score=np.where(untested, 0, scores.score))


def men_are_met_only_by_women(scores):
    male = is_male(scores, scores.probe)
    return replace(scores, probe=np.where(male, scores.probe - 1, scores.probe), score=np.where(male, 0, scores.score))


def a_small_group_that_the_population_lacks(scores):
    return replace(scores, groups=scores.groups | {"language": (np.arange(400) < 80).astype(int)})


@pytest.mark.parametrize(
    ("change", "by", "expected"),
    [
        (no_male_impostors, ATTRIBUTES, {"no-comparisons"}),
        (only_men_of_the_first_hundred_are_probes, ATTRIBUTES, {"too-few-subjects"}),
        (men_are_met_only_by_women, ATTRIBUTES, {"group-omitted"}),
        (men_are_met_only_by_women, ["sex"], {"not-disaggregated"}),
        (a_small_group_that_the_population_lacks, [*ATTRIBUTES, "language"], set()),
    ],
)
def test_what_is_still_found_is_what_the_rules_find(draft, tmp_path_factory, change, by, expected):
    scores = change(simulate(subjects=400, genuine=5, impostor=40, groups=[(name, 2) for name in ATTRIBUTES]))
    arguments = [*scores.save(tmp_path_factory.mktemp("scores"), GROUPS), *(f"--by={name}" for name in by)]
    result, findings = both_answers(draft, arguments)
    assert still_found(result) == {finding["code"] for finding in findings} & STILL_FOUND == expected


def test_scores_without_ids_or_groups_need_no_repository_to_be_told_so(tmp_path):
    scores = simulate(subjects=100, genuine=5, impostor=20)
    rows = zip(scores.genuine.astype(int).tolist(), scores.score.tolist(), strict=True)
    (tmp_path / "scores.csv").write_text("label,score\n" + "".join(f"{label},{score:.3f}\n" for label, score in rows))
    result = calibrate(tmp_path / "scores.csv", "--target-fmr=5%")
    assert still_found(result) == {"not-disaggregated", "subjects-unknown"}


@pytest.mark.parametrize(("declared", "is_too_small"), [(100, False), (101, True)])
def test_searches_must_cover_nine_tenths_of_the_gallery(draft, tmp_path, declared, is_too_small):
    draft["threshold"] |= {"mode": "identification", "gallery_size": declared}
    draft.save()
    rng = random.Random(0)
    rows = [
        f"p{probe},p{candidate},{rng.gauss(0.5 if probe == candidate else 0, 0.1):.3f}\n"
        for probe in range(200)
        for candidate in range(90)
    ]
    (tmp_path / "searches.csv").write_text("probe,reference,score\n" + "".join(rows))
    result = calibrate(tmp_path / "searches.csv", "--threshold=login", "--as-of", TODAY, cwd=draft.root)
    said = "8.3 gallery-too-small: the threshold searches 101 people and these searches 90"
    assert any(text.startswith(said) for text in result["still_found"]) == is_too_small
    assert ("gallery-too-small" in still_found(result)) == is_too_small


def test_held_out_impostors_of_one_group_leave_a_disparity_unproven():
    scores, share = simulate(subjects=600, genuine=20, impostor=100, mean=0.4), Fraction(3, 10)
    held = split(scores.comparisons(), share)[1].present
    scores = without(scores, is_male(scores, scores.probe) & ~scores.genuine & held[scores.probe])
    goals = gather(Asked({"fmr": Fraction(1, 100)}, {"fnmr": Fraction(5)}), None, searches=False)
    result = run.calibrate(scores.comparisons(), goals, Review(), hold_out=share)
    states = {goals.title(held_out.criterion): held_out.state for held_out in result.confirmation.goal_results}
    assert states["FMR disparity"] == result.confirmation.state == "unproven"
    assert not result.shortfall
