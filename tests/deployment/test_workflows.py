import pytest

from checker.deployment.workflows import read_workflows
from checker.repository.tree import WorkTree

GITHUB = ".github/workflows/ci.yml"


def github(on="pull_request", job="", step="run: agcheck check"):
    return GITHUB, f"on: {on}\njobs:\n  gate:\n    {job}\n    steps:\n      - {{{step}}}\n"


@pytest.mark.parametrize(
    ("workflow", "expected"),
    [
        (github(), [[]]),
        (github(on="[push, pull_request]", step="uses: bank/agcheck@v1"), [[]]),
        (github(on="{pull_request: , push: {paths: [a]}}", job="continue-on-error: false"), [[]]),
        (github(job="if: ${{ !cancelled() }}"), [[]]),
        (github(on="{pull_request: {paths: [policies]}}"), [[("path-filter", 1)]]),
        (github(on="push"), [[("not-on-pull-requests", 1)]]),
        (github(job="continue-on-error: true"), [[("continue-on-error", 4)]]),
        (github(step="run: agcheck check || true"), [[("continue-on-error", 6)]]),
        (github(step="run: agcheck check, if: github.actor != 'x'"), [[("conditional", 6)]]),
        (github(step="name: agcheck check, run: agcheck validate"), []),
        (github(step="run: '# agcheck check'"), []),
        (github(step="run: agcheck check, ["), []),
        ((".gitlab-ci.yml", "gate:\n  script: [agcheck check]\n"), [[]]),
        ((".gitlab-ci.yml", "gate:\n  script: agcheck check\n  allow_failure: true\n"), [[("continue-on-error", 3)]]),
        ((".gitlab-ci.yml", "gate:\n  script: agcheck check\n  rules:\n  - changes: [a]\n"), [[("path-filter", 4)]]),
        (("Jenkinsfile", "sh 'agcheck check --base origin/main'"), [[]]),
    ],
)
def test_jobs_and_their_gaps(tmp_path, workflow, expected):
    file = tmp_path / workflow[0]
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(workflow[1])
    jobs = read_workflows(WorkTree(tmp_path))
    assert [[(gap, place.line) for gap, place in job.gaps] for job in jobs] == expected
