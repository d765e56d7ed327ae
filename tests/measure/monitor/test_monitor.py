import csv
import io
from collections import Counter
from datetime import date, timedelta

import pytest

from checker.documents.names import GroupKey
from tests.support.bank import found
from tests.support.cli import agcheck
from tests.support.logs import TODAY, contents, filed, monitor, month, row, save

FEMALE, MALE = GroupKey("sex", "female"), GroupKey("sex", "male")


def test_counts_agree_with_a_plain_count_and_hold_nothing_personal(live):
    rows = month()
    rows[0]["age"] = "Ada Private"
    run = monitor(live, rows)
    assert run.code == 0, run.text
    assert max(map(len, run.out.splitlines())) <= 80
    (record,) = filed(live)
    for key, counted in record.rows.items():
        ours = [each for each in rows if each[key.attribute] == key.group]
        attempts = Counter(each["verdict"] for each in ours)
        genuine = Counter(each["verdict"] for each in ours if each["truth"] == "genuine")
        assert counted.users == len(ours)
        assert list(counted.zones) == [(attempts[z], attempts[z], genuine[z]) for z in ("accept", "review", "reject")]
        assert counted.sample("fnmr").rate == pytest.approx(1 - genuine["accept"] / genuine.total())
    assert (len(record.rows), record.source.rows, record.wrong_verdicts) == (4, 4000, 0)
    assert record.escalations.median_time == timedelta(minutes=4)
    assert not any(b"person-" in text or b"Private" in text for text in contents(live).values())
    assert not [each for each in live.report(day=TODAY)["findings"] if each["outcome"] == "fail"]


def test_a_tripled_fnmr_alerts_opens_a_review_and_fails_once_overdue(live):
    rows = month(fnmr={"male": 0.06})
    run = monitor(live, rows, "--format", "json")
    assert run.code == 1
    alerting = {each["group"] for each in run.json["months"][0]["alerts"] if each["attribute"] == "sex"}
    assert (alerting, run.json["open_reviews"]) == ({"male"}, ["login-2026-06-monitoring-alert"])

    before = contents(live)
    again = monitor(live, rows)
    assert (again.code, contents(live)) == (1, before)
    assert "for sex male rose from" in again.text

    assert live.report(day=TODAY + timedelta(30))["thresholds"][0]["rules"]["8.5"] == "pass"
    assert found(live.report(day=TODAY + timedelta(31)), "review-overdue")
    later = monitor(live, month("2026-07", fnmr={"male": 0.06}), "--format", "json", day=date(2026, 8, 2))
    assert (later.code, len(later.json["written"])) == (1, 1)


@pytest.mark.parametrize("source", ["complaint", "fraud report", None])
def test_complaints_and_labels_of_unknown_source_give_no_rate(live, source):
    rows = [each | {"truth_source": source} for each in month(attempts=600)]
    overall = monitor(live, rows, "--format", "json").json["months"][0]["overall"]
    assert overall == {"attempts": 600, "fmr": None, "fnmr": None}
    (record,) = filed(live)
    assert record.complaints + record.fraud_reports == (600 if source else 0)


def test_times_land_in_their_utc_month(live):
    june = ["2026-05-31T23:30:00-05:00", "2026-07-01T00:30:00+01:00", "2026-07-01 05:29:59 +0530", "2026-06-01"]
    june += ["1782863999", "1782863999999", "2026-06-30T23:59:59.999Z"]
    others = ["2026-06-30T19:00:00-05:00", "2026-06-01T00:30:00+01:00", "1782864000"]
    rows = [row(time=time, subject=f"p{number}") for number, time in enumerate(june + others)]
    run = monitor(live, rows)
    assert filed(live)[0].overall.attempts == len(june)
    assert "2026-07 is not over" in run.text
    assert not filed(live, "2026-07")


def test_local_times(live):
    assert monitor(live, [row(time="2026-07-01 08:00")], "--time-zone", "Asia/Tokyo").code == 0
    assert filed(live)[0].overall.attempts == 1


@pytest.mark.parametrize("numbered", [True, False])
def test_retries_offers_overrides_and_wrong_verdicts(live, numbered):
    def visit(subject, *verdicts, **last):
        rows = [
            row(verdict, subject=subject, attempt=number + 1, time=f"2026-06-15T12:0{number}:00Z")
            for number, verdict in enumerate(verdicts)
        ]
        return [*rows[:-1], rows[-1] | last]

    rows = [
        *visit("a", "reject", "reject", "reject", fallback_offered=True),
        *visit("b", "reject", "reject", "reject"),
        *visit("c", "reject", "accept"),
        row(subject="c", time="2026-06-16T12:00:00Z", sex="male"),
        *visit("d", "review", resolution="accept", resolved_at="2026-06-15T14:20:00+02:00"),
        *visit("e", "reject", resolution="accept"),
        *visit("f", "accept", score=0.4099),
        *visit("g", "reject", score=""),
        *visit("h", "accept", score="NaN"),
        row(subject="i", threshold="another"),
    ]
    monitor(live, rows if numbered else [{k: v for k, v in each.items() if k != "attempt"} for each in rows])
    (record,) = filed(live)
    assert [zone.attempts for zone in record.overall.zones] == [1, 2, 4]
    assert (record.overall.users, record.overall.fallback_users, record.overall.unscored) == (8, 1, 2)
    assert (record.rows[FEMALE].users, record.rows[MALE].users) == (8, 1)
    assert (record.fallback.due, record.fallback.offered, record.wrong_verdicts) == (2, 1, 2)
    seen = record.escalations
    assert (seen.escalated, seen.decided_automatically, seen.accepted, seen.late, seen.overrides) == (1, 1, 1, 1, 1)
    assert record.source.set_aside == {"another threshold": 1}


def test_someone_elses_log_gives_the_same_record_and_verifies(live):
    rows = month(attempts=500)
    words = {"accept": "OK", "review": "Manual Review", "reject": "DENIED"}
    theirs = [
        {"When": each["time"], "User ID": each["subject"], "Sim": str(each["score"]).replace(".", ",")}
        | {"Outcome": words[each["verdict"]], "Gender": each["sex"][0], "Age": 70 if each["age"] == "65+" else 30}
        | {"Truth": int(each["truth"] == "genuine"), "Fallback offered": "No", "Threshold": "0,41"}
        | {name: each.get(name) for name in ("resolution", "resolved_at")}
        for each in rows
    ]
    (data := live.root.parent / "data").mkdir()
    options = "--column time=When --column score=Sim --column sex=Gender --rename sex:f=female --rename sex:m=male"
    options += " --band age=18,65 --rename verdict:OK=accept --truth-source audit"
    run = live.run("monitor", "login", save(data / "theirs.csv", theirs, delimiter=";"), *options.split(), day=TODAY)
    assert run.code == 0, run.text
    assert monitor(live, rows, "--format", "json").json["months"][0]["state"] == "on file"

    path = "evidence/login/monitoring/login-2026-06.yaml"
    assert agcheck("verify", path, "--data", data, cwd=live.root).code == 0
    live.replace(path, "users: 500", "users: 501")
    verified = agcheck("verify", path, "--data", data, cwd=live.root)
    assert verified.code == 1
    assert "overall.users" in verified.text


def test_sample_label_and_correct(live):
    truths = {each["subject"]: each["truth"] for each in month(attempts=1500)}
    rows = [each | {"truth": None} for each in month(attempts=1500)]
    before = contents(live)
    assert "Rates for every group take about" in monitor(live, rows, "--sample", 30).text
    listed = list(csv.DictReader(io.StringIO(monitor(live, rows, "--sample", 200).out)))
    assert (len({each["key"] for each in listed}), contents(live)) == (200, before)
    labels = save(live.root.parent / "labels.csv", [each | {"truth": truths[each["subject"]]} for each in listed])

    assert "too few labels" in monitor(live, rows).text
    before = contents(live)
    assert "stays as it is" in monitor(live, rows, "--labels", labels).text
    assert contents(live) == before
    for _ in range(2):
        monitor(live, rows[::-1], "--labels", labels, "--month", "2026-06", "--supersede", "Labels came late")
    first, second = filed(live)
    assert (second.supersedes, sum(zone.labelled for zone in second.overall.zones)) == (first.id, 200)
    assert all(group.sample("fnmr") for group in second.groups)
    assert contents(live).items() >= before.items()


def test_a_listed_subject_stays_text_in_a_spreadsheet(live):
    assert ",'=1+1," in monitor(live, [row(subject="=1+1")], "--sample", 5).out


def test_part_of_a_month_and_a_silent_month_are_filed_only_when_asked(live):
    rows, day = month(attempts=300) + month("2026-08", attempts=3), date(2026, 9, 2)
    assert [*monitor(live, rows, "--format", "json", day=day).json["not_filed"]] == ["2026-07", "2026-08"]
    assert monitor(live, rows, "--month", "2026-07", "--month", "2026-08", day=day).code == 0
    assert [filed(live, period)[0].overall.attempts for period in ("2026-06", "2026-07", "2026-08")] == [300, 0, 3]


@pytest.mark.parametrize(("mode", "rate"), [({"mode": "identification", "gallery_size": 900}, 0.02), ({}, None)])
def test_seeded_probes_are_no_traffic_and_give_the_rate_of_searches_only(live, mode, rate):
    live["threshold"].update(mode)
    probes = [row("reject" if n < 1 else "accept", subject=f"s{n}", truth_source="probe") for n in range(50)]
    overall = monitor(live, [row(), *probes], "--format", "json").json["months"][0]["overall"]
    assert overall == {"attempts": 1, "fmr": None, "fnmr": rate}


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ({"time": "03/06/2026"}, "no readable time"),
        ({"time": "03-06-26"}, "no readable time"),
        ({"verdict": "maybe"}, "--rename verdict:"),
        ({"truth": "perhaps"}, "`truth` is not"),
        ({"attempt": "first"}, "not a whole number"),
        ({"score": 87}, "scale is -1 to 1"),
        ({"sex": "f"}, "--rename 'sex:f=GROUP'"),
        ({"age": 44}, "--band age="),
        ({"subject": ""}, "no subject"),
        ({"subject": "same"}, "repeat another's"),
        ({"threshold": "logon"}, "names others"),
        ({"policy_digest": "ab" * 32}, "full clone"),
        ({"resolved_at": "2026-06-15T11:00:00"}, "before the decision"),
    ],
)
def test_a_misread_log_files_nothing(live, cells, said):
    run = monitor(live, [row(subject=f"p{number}") | cells for number in range(30)])
    assert (run.code, filed(live)) == (2, [])
    assert said in run.text


def test_an_empty_log_files_a_month_without_traffic_only_when_asked(live):
    (data := live.root.parent / "data").mkdir()
    (log := data / "empty.csv").write_text(",".join(row()) + "\n")
    assert (live.run("monitor", "login", log, day=TODAY).code, filed(live)) == (2, [])
    assert live.run("monitor", "login", log, "--month", "2026-06", day=TODAY).code == 0
    assert filed(live)[0].overall.attempts == 0
    assert agcheck("verify", "evidence/login/monitoring/login-2026-06.yaml", "--data", data, cwd=live.root).code == 0


@pytest.mark.parametrize(
    "options",
    [
        ["--month", "2026-07"],
        ["--month", "2024-01"],
        ["--month", "June"],
        ["--supersede", "No month"],
        ["--column", "scor=score"],
        ["--column", "score"],
        ["--rename", "verdict:OK=fine"],
        ["--time-zone", "Nowhere"],
    ],
)
def test_bad_options_file_nothing(live, options):
    assert (monitor(live, [row()], *options).code, filed(live)) == (2, [])


def test_a_log_that_files_nothing_is_an_error_unless_a_month_is_still_running(live):
    assert monitor(live, [row(time="2026-07-02T12:00:00Z")]).code == 0
    run = monitor(live, [row(subject=f"person-{number}") for number in range(200)])
    assert run.code == 2
    assert "no month that can be filed" in run.text
