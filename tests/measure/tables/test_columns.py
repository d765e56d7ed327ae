"""`--column` means the same to every command."""

import pytest

from tests.support import logs
from tests.support import score_files as sf


@pytest.mark.parametrize(
    ("values", "said"),
    [
        (["score"], "--column score is not ROLE=NAME"),
        (["=score"], "--column =score is not ROLE=NAME"),
        (["scor=score"], "no role `scor`; did you mean `score`?"),
        (["score=score", "Score=label"], "names two columns for `score`"),
        (["score=scor"], "no column `scor`; did you mean `score`?"),
    ],
)
def test_scores_and_logs_refuse_alike(live, tmp_path, values, said):
    options = [f"--column={value}" for value in values]
    scores = sf.save(tmp_path / "s.csv", sf.text(sf.comparisons(sf.people())))
    for run in (sf.evaluate(scores, *options), logs.monitor(live, [logs.row()], *options)):
        assert run.code == 2
        assert said in run.text
