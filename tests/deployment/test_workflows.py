import pytest

from checker.deployment.workflows import read_workflows
from checker.repository.tree import WorkTree
from tests.support.bank import found

GITHUB = ".github/workflows/ci.yml"


def github(on="pull_request", job="", step="run: agcheck check"):
    return GITHUB, f"on: {on}\njobs:\n  gate:\n    {job}\n    steps:\n      - {{{step}}}\n"


def gitlab(name="gate", more=""):
    return ".gitlab-ci.yml", f"{name}:\n  script: agcheck check\n{more}\n"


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
        (("Jenkinsfile", "sh 'agcheck check | tee log'"), [[("pipe", 1)]]),
        (github(on="workflow_call"), [[("not-on-pull-requests", 1)]]),
        (github(on="{pull_request: {types: [closed]}}"), [[("not-on-pull-requests", 1)]]),
        (github(job="needs: build"), [[("needs", 4)]]),
        (github(job="needs: [build]\n    if: always()"), [[]]),
        (github(step="run: agcheck check | tee log"), [[("pipe", 6)]]),
        (github(step="run: agcheck check 2>&1 | tee log"), [[("pipe", 6)]]),
        (github(step="run: agcheck check | tee log, shell: bash"), [[]]),
        (github(step="run: set -euo pipefail; agcheck check | tee log"), [[]]),
        (github(step="run: agcheck check || exit 1"), [[]]),
        (github(step="uses: bank/agcheck@v1, with: {command: validate}"), []),
        (gitlab(name=".gate"), []),
        (gitlab(name=".gate", more="run: {extends: .gate}"), [[]]),
        (gitlab(name=".gate", more="run: {extends: .gate, only: [main]}"), [[("not-on-pull-requests", 3)]]),
        (gitlab(more="  only: [merge_requests]"), [[]]),
        (gitlab(more="  rules: [{if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH}]"), [[("not-on-pull-requests", 3)]]),
        (gitlab(more="  rules: [{if: $CI_COMMIT_TAG}, {if: $CI_MERGE_REQUEST_IID}]"), [[]]),
        (gitlab(more="workflow: {rules: [{if: $CI_COMMIT_TAG}]}"), [[("not-on-pull-requests", 3)]]),
    ],
)
def test_jobs_and_their_gaps(tmp_path, workflow, expected):
    file = tmp_path / workflow[0]
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(workflow[1])
    jobs = read_workflows(WorkTree(tmp_path))
    assert [[(gap, place.line) for gap, place in job.gaps] for job in jobs] == expected


def weak(bank):
    return [finding["message"] for finding in found(bank.report(), "weak-workflow")]


def test_the_release_workflow_alone_gates_no_change(repo):
    repo.write(
        ".github/workflows/agcheck.yml", github("[workflow_call, workflow_dispatch]", step="run: agcheck gate")[1]
    )
    assert weak(repo) == [".github/workflows/agcheck.yml runs agcheck but not on pull requests"]


def test_a_called_workflow_is_as_strong_as_its_caller(repo):
    repo.write(".github/workflows/agcheck.yml", github("workflow_call")[1])
    caller = "on: pull_request\njobs:\n  gate:\n    uses: ./.github/workflows/agcheck.yml\n"
    repo.write(GITHUB, caller)
    assert weak(repo) == []
    repo.write(GITHUB, caller + "    needs: build\n")
    assert "only after another job" in weak(repo)[0]


def test_a_pipe_warns_and_does_not_block(repo):
    repo.replace(".github/workflows/agcheck.yml", "agcheck check", "agcheck check | tee report.txt")
    assert "into a pipe" in weak(repo)[0]
    assert not repo.report()["blocked"]
