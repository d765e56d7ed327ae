"""The detector's error rates, on seeded logs that go through the real counting."""

from datetime import date

import duckdb
import numpy as np
import pytest

from checker.documents.names import GroupKey
from checker.engine.loader import Loader
from checker.measure.monitor.counting import LogFiles, count_months, replay_log
from checker.measure.monitor.groups import monitored_groups
from checker.measure.monitor.history import policies
from checker.measure.monitor.recompute import draft
from checker.measure.monitor.run import monitored_case
from checker.model.alerts import alerts
from checker.repository.tree import WorkTree
from checker.stats.drift import Sample, holm, rise_p_value
from tests.support.logs import TODAY, filed, monitor, month


def test_vectors():
    assert rise_p_value(Sample(60, 2000), Sample(50, 5000)) == pytest.approx(1.038e-8, rel=1e-3)
    assert rise_p_value(Sample(6, 200), Sample(50, 5000)) == pytest.approx(0.020321, abs=1e-6)
    assert rise_p_value(Sample(0, 200), Sample(50, 5000)) == 1
    assert holm({"a": 0.004, "b": 0.003, "c": 0.02}) == ["b", "a"]
    assert holm({"a": 0.004, "b": 0.0034, "c": 0.009}) == []


def test_the_design_effect_is_the_sum_over_users_taken_row_by_row(live):
    rows = month()
    for number, each in enumerate(rows):
        each["subject"] = f"{each['verdict']}-{number % 25}"
        each["time"] = each["time"].replace("00Z", f"00.{number:04}Z")
        each |= {"truth": None, "resolved_at": None} if number % 7 == 0 else {}
    monitor(live, rows)
    zones = {
        verdict: [each for each in rows if each["verdict"] == verdict] for verdict in ("accept", "review", "reject")
    }
    sizes = {
        zone: (len(of), sum(bool(e["truth"]) for e in of), sum(e["truth"] == "genuine" for e in of))
        for zone, of in zones.items()
    }
    total = sum(n * g / labels for n, labels, g in sizes.values())
    p = sum(n * g / labels for zone, (n, labels, g) in sizes.items() if zone != "accept") / total
    users = {}
    for each in rows:
        n, labels, g = sizes[each["verdict"]]
        value = g / labels + (n / labels * ((each["truth"] == "genuine") - g / labels) if each["truth"] else 0)
        users[each["subject"]] = users.get(each["subject"], 0) + ((each["verdict"] != "accept") - p) * value
    trials = p * (1 - p) / (sum(value**2 for value in users.values()) / total**2)
    assert trials < total / 1.5
    assert filed(live)[0].overall.sample("fnmr") == pytest.approx((p * trials, trials), rel=0.01)


def simulated(bank, months, visits, people, male_fnmr, seed):
    """Each month's alerts. `people` come back, differ in how often they fail, retry, and are partly labelled."""
    random, size = np.random.default_rng(seed), months * visits
    period = np.repeat(np.arange(months), visits)
    person = random.integers(people, size=size) if people else np.tile(np.arange(visits), months)
    proneness = random.gamma(0.5, 2, (months, people))[period, person] if people else 1
    genuine = random.random(size) > 1 / 101
    missed = ~genuine | (random.random(size) < np.where(person % 2, male_fnmr, 0.02) * proneness)
    zone = missed * random.integers(1, 3, size)
    labelled = random.random(size) < (np.array([0.05, 1, 0.9])[zone] if people else 1)
    with duckdb.connect() as db:
        columns = {"period": period, "person": person, "genuine": genuine, "zone": zone, "labelled": labelled}
        db.register("visits", columns | {"n": np.arange(size)})
        db.sql(
            f"""SELECT DATE '2027-01-01' + to_months(period::INT) + to_days((n % 28)::INT)
                    + to_seconds(n % {visits}) AS time,
                  person AS subject, attempt, [0.9, 0.3, 0][zone + 1] AS score,
                  ['accept', 'review', 'reject'][zone + 1] AS verdict, CASE WHEN labelled THEN genuine END AS truth,
                  'audit' AS truth_source, ['female', 'male'][person % 2 + 1] AS sex,
                  ['18-64', '65+'][person // 2 % 2 + 1] AS age
                FROM visits, (VALUES (1), (2), (3)) AS tries(attempt)
                WHERE attempt = 1 OR (zone = 2 AND {people} > 0)"""
        ).write_parquet(str(log := bank.root.parent / "log.parquet"))
    reader, tree = Loader(bank.root, TODAY), WorkTree(bank.root)
    case = monitored_case(reader.facts(tree, reader.index(tree)), "login")
    past = policies(bank.root, case.threshold)
    with replay_log(LogFiles([log]), past, monitored_groups(case), date.max, ()) as run:
        records = [draft(part.fields) for (part,) in count_months(run, past).values()]
    assert len(records) == months
    assert sum(all(row.sample("fnmr") for row in record.groups) for record in records) > 0.9 * months
    return [alerts(case, record) for record in records]


def test_false_alarms_with_sampled_labels_repeat_users_and_retries(live):
    found = simulated(live, months=200, visits=6000, people=400, male_fnmr=0.02, seed=1)
    assert sum(map(bool, found)) <= 0.02 * 200


def test_a_tripling_is_caught_at_2000_attempts_in_the_group(live):
    found = simulated(live, months=100, visits=4000, people=0, male_fnmr=0.06, seed=2)
    caught = [any((rise.group, rise.signal) == (GroupKey("sex", "male"), "fnmr") for rise in rises) for rises in found]
    assert sum(caught) >= 95
