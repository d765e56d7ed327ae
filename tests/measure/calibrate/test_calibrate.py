from dataclasses import replace

import numpy as np
import pytest

from checker.measure.calibrate.holdout import split
from tests.support.cli import OUTSIDE, agcheck
from tests.support.score_files import MATCHES
from tests.support.systems import calibrate, simulate

GOALS = ["--target-fmr", "1%", "--target-fnmr", "5%", "--by", "sex"]


@pytest.fixture(scope="module")
def scores():
    made = simulate(mean=0.44)
    return replace(made, score=made.score.round(2))


@pytest.fixture(scope="module")
def fair(scores, tmp_path_factory):
    return scores.save(tmp_path_factory.mktemp("fair"))


def changed(result):
    return [[change["option"], change["value"]] for change in result["shortfall"]["changes"]]


@pytest.mark.parametrize("rule", MATCHES)
def test_the_proposal_agrees_with_a_plain_count_of_scores_that_tie(scores, tmp_path, rule):
    sign = 1 if rule in ("at-least", "above") else -1
    turned = replace(scores, score=sign * scores.score)
    arguments = [*turned.save(tmp_path), "--by", "sex", "--match-when", rule]
    result = calibrate(*arguments, *GOALS[:4], "--precision", "0.01", "--volume", 50_000, "--impostor-share", "10%")
    mark, floor = result["proposal"]["pass_mark"], result["proposal"]["review_floor"]
    matched, past, genuine = MATCHES[rule](turned.score, mark), sign * turned.score < sign * floor, scores.genuine
    for code, row in enumerate(result["groups"]):
        own = scores.groups["sex"][scores.probe] == code
        assert row["fmr"]["errors"] == np.sum(own & ~genuine & matched)
        assert row["fnmr"]["errors"] == np.sum(own & genuine & ~matched)
        assert row["auto_rejected"]["errors"] == np.sum(own & genuine & past) <= row["fnmr"]["errors"] / 10
    reviewed = ~matched & ~past
    load = 45_000 * reviewed[genuine].mean() + 5000 * reviewed[~genuine].mean()
    assert result["proposal"]["review"]["load"] == np.ceil(load)
    assert f"{rule.replace('-', ' ')} {mark:.2f} is accepted" in result["proposal"]["policy"]
    assert f"one {'below' if sign > 0 else 'above'} {floor:.2f} is rejected" in result["proposal"]["policy"]
    here, looser = (
        agcheck("evaluate", *arguments, f"--pass-mark={at:.2f}", "--format=json").json["overall"]["fmr"]["high"]
        for at in (mark, mark - sign * 0.01)
    )
    assert here == pytest.approx(result["overall"]["fmr"]["high"], rel=1e-4)
    assert here <= 0.01 < looser
    for point in result["sweep"]:
        assert point["fmr"] == pytest.approx(MATCHES[rule](turned.score[~genuine], point["mark"]).mean())


def test_the_floor_is_the_highest_that_every_group_can_show_to_be_within_the_limit(fair):
    result = calibrate(*fair, *GOALS, "--max-auto-reject", "1.5%", "--precision", "0.01")
    floor = result["proposal"]["review_floor"]
    assert max(row["auto_rejected"]["high"] for row in result["groups"]) <= 0.015
    higher = agcheck("evaluate", *fair, "--by=sex", f"--pass-mark={floor + 0.01:.2f}", "--format=json").json
    assert max(row["fnmr"]["high"] for row in higher["groups"]) > 0.015


def test_the_band_narrows_to_the_capacity_unless_a_limit_forbids_it(fair):
    review = [*fair, *GOALS, "--volume", 10_000, "--precision", "0.01"]
    wide = calibrate(*review)["proposal"]
    capacity = ["--review-capacity", wide["review"]["load"] - 50]
    narrow = calibrate(*review, *capacity)["proposal"]
    assert narrow["review"]["narrowed"] and narrow["review"]["load"] <= capacity[1]
    assert wide["review_floor"] < narrow["review_floor"] < narrow["pass_mark"] == wide["pass_mark"]
    limited = [*review, "--review-capacity", 120, "--max-auto-reject", "1.5%"]
    result = calibrate(*limited)
    assert [option for option, _ in changed(result)] == ["--review-capacity", "--max-auto-reject"]
    assert all(calibrate(*limited, *change)["proposal"] for change in changed(result))
    assert "the capacity is 0" in calibrate(*review, "--review-capacity", 0)["summary"]


def test_an_auto_reject_limit_that_too_few_people_can_show(fair):
    result = calibrate(*fair, *GOALS, "--max-auto-reject", "0.1%")
    assert result["shortfall"]["cause"] == "data"
    assert changed(result) == [["--max-auto-reject", "1.3%"]]  # 1 - 0.025 ** (1 / 300 people) is 1.22%.
    assert calibrate(*fair, *GOALS, *changed(result)[0])["proposal"]


def test_targets_that_conflict_get_the_least_change_to_each(fair):
    asked = [*fair, *GOALS, "--target-fmr", "0.3%", "--target-fnmr", "2%"]
    result = calibrate(*asked)
    assert result["shortfall"]["cause"] == "conflict"
    assert [option for option, _ in changed(result)] == ["--target-fmr", "--target-fnmr"]
    assert f"FMR alone is met from {result['shortfall']['changes'][1]['pass_mark']}" in result["summary"]
    for option, value in changed(result):
        assert calibrate(*asked, option, value)["proposal"]
        assert not calibrate(*asked, option, f"{float(value[:-1]) * 0.88}%")["proposal"]


def test_an_unfair_system_is_refused_with_the_group_that_binds(tmp_path):
    asked = [*simulate(handicap=0.07, mean=0.47).save(tmp_path), *GOALS, "--target-fnmr", "8%"]
    result = calibrate(*asked)
    (missed,) = (goal for goal in result["goals"] if goal["result"] != "met")
    assert (missed["kind"], missed["metric"], missed["group"]["group"]) == ("disparity", "fnmr", "b")
    assert result["shortfall"]["cause"] == "conflict"
    (change,) = changed(result)
    assert calibrate(*asked, *change)["proposal"]
    run = agcheck("calibrate", *asked)
    assert run.code == 1
    assert "sex b against sex a" in run.text and "never set a mark by group" in run.text
    both = calibrate(*asked, "--target-fnmr", "1%")
    assert both["shortfall"]["changes_together"]
    assert calibrate(*asked, *(word for change in changed(both) for word in change))["proposal"]


def test_too_little_data_is_told_apart_from_a_conflict(tmp_path):
    few = simulate(subjects=40, genuine=5, impostor=5, groups=(("sex", 1),), mean=0.9).save(tmp_path)
    result = calibrate(*few, "--target-fmr", "0.1%")
    assert result["shortfall"]["cause"] == "data"
    assert 20 <= result["shortfall"]["times_the_subjects"] <= 30  # 3,700 clean pairs or more, against 200
    assert "agcheck plan" in agcheck("calibrate", *few, "--target-fmr", "0.1%").out


def test_held_out_people_confirm_a_mark_that_they_did_not_choose(tmp_path):
    made = simulate(subjects=3000, genuine=10, impostor=40, mean=0.44)
    result = calibrate(*made.save(tmp_path), *GOALS, "--hold-out", "50%")
    assert result["held_out"]["subjects"] == 1500
    assert result["held_out"]["result"] != "missed" and not result["proposal"]["in_sample"]
    assert calibrate(*made.save(tmp_path), *GOALS)["proposal"]["in_sample"]

    ids = sorted(range(3000), key=lambda person: f"p{person}")
    numbered = replace(made, groups={"sex": made.groups["sex"][ids]})
    held = np.isin(made.probe, np.array(ids)[split(numbered.comparisons(), 0.5)[1].present])
    worse = replace(made, score=made.score + 0.05 * (held & ~made.genuine))
    refused = calibrate(*worse.save(tmp_path), *GOALS, "--hold-out", "50%")
    assert refused["shortfall"]["cause"] == "not-confirmed" and refused["held_out"]["result"] == "missed"
    assert refused["shortfall"]["nearest_mark"] == result["proposal"]["pass_mark"]


def test_searches_are_calibrated_on_their_deciding_scores(tmp_path):
    rng, lines, best, mates = np.random.default_rng(2), ["search,probe,candidate,score,mated"], [], []
    for person in range(3000):
        others = rng.normal(0.2, 0.1, 3).round(3)
        lines += [f"s{person},p{person},g{n},{score},{person % 2}" for n, score in enumerate(others)]
        if not person % 2:
            best.append(others.max())
        elif person % 100 == 1:
            mates.append(-np.inf)
        else:
            mates.append(round(rng.normal(0.7, 0.1), 3))
            lines.append(f"s{person},p{person},p{person},{mates[-1]},1")
    (tmp_path / "lists.csv").write_text("\n".join(lines))
    asked = [tmp_path / "lists.csv", "--gallery-size=5000", "--target-fmr=2%", "--target-fnmr=9%", "--law-enforcement"]
    result = calibrate(*asked)
    mark, floor = result["proposal"]["pass_mark"], result["proposal"]["review_floor"]
    assert result["overall"]["fmr"]["errors"] == np.sum(np.array(best) >= mark)
    assert result["overall"]["fnmr"]["errors"] == np.sum(np.array(mates) < mark)
    assert 30 <= result["overall"]["auto_rejected"]["errors"] == np.sum(np.array(mates) < floor)
    assert "every match and all between go to a person" in result["proposal"]["policy"]
    text = agcheck("calibrate", *asked, "--html", tmp_path / "page.html").out
    assert "FPIR" in text and "FMR" not in text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "there is no FMR target"),
        (["--target-fmr", "0"], "not above 0"),
        (["--target-fmr", "5"], "write `5%`"),
        (["--target-fmr", "0,1%"], "use a point"),
        ([*GOALS, "--max-disparity", "0.5"], "at least 1"),
        ([*GOALS, "--max-disparity", "far=2"], "neither fmr nor fnmr"),
        ([*GOALS, "--precision", "0"], "not above 0"),
        ([*GOALS, "--precision", "1e-9"], "larger --precision"),
        ([*GOALS, "--precision", "5", "--scale=-1:1"], "smaller --precision"),
        ([*GOALS, "--review-capacity", "5"], "add --volume"),
        ([*GOALS, "--hold-out", "0.01%"], "hold out more"),
        ([*GOALS, "--hold-out", "99.99%"], "hold out fewer"),
        ([*GOALS, "--match-when", "at-most"], "look like similarities"),
        ([*GOALS, "--html", "scores.csv"], "ends in .html"),
    ],
)
def test_bad_options_name_their_cause(fair, tmp_path, options, message):
    run = agcheck("calibrate", *fair, *options, cwd=tmp_path)
    assert (run.code, run.out) == (2, "")
    assert message in run.text


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        ("0.9,1\n0.8,1", [], "no impostor pair"),
        ("0.1,0\n0.2,0", [], "no genuine pair"),
        ("0.5,0\n0.5,1", [], "no pass mark can be placed"),
        (",0\n,1", [], "no comparison has a score"),
        ("0.1,0\n0.9,1", ["--hold-out", "30%"], "no subject ids"),
    ],
)
def test_scores_that_cannot_be_calibrated(tmp_path, rows, options, message):
    (tmp_path / "s.csv").write_text(f"score,label\n{rows}\n")
    run = agcheck("calibrate", tmp_path / "s.csv", "--target-fmr", "1%", *options)
    assert run.code == 2
    assert message in run.text


@pytest.mark.outside_data
def test_real_scores_fit_by_gender_and_not_by_nationality():
    folder = OUTSIDE / "data/voxceleb"
    columns = [f"--column={pair}" for pair in ("score=sc", "label=lab", "reference=ref_file", "probe=com_file")]
    asked = [folder / "scores.csv.gz", "--subjects", folder / "speakers.csv", "--subject-pattern=^([^/]+)", *columns]
    asked += ["--target-fmr=1%", "--target-fnmr=8%", "--by=Gender"]
    assert -1.1 < calibrate(*asked)["proposal"]["pass_mark"] < -1.0
    result = calibrate(*asked, "--by=Nationality")
    assert result["shortfall"]["cause"] == "conflict"
    assert {point["mark"]: point["fmr_ratio"] for point in result["sweep"]}[-1.1] == pytest.approx(65.07, abs=0.005)
