"""Finding and reading the base in the checkouts that pipelines and people really have."""

import shutil

import pytest

from tests.support.bank import TODAY, blocking
from tests.support.changes import VALUES, add_bad_validation
from tests.support.checkouts import check, clone, github
from tests.support.cli import agcheck, installed
from tests.support.runner import git


@pytest.fixture
def pull_request(repo):
    """A branch that changes a bound value, merged into a main that has since gained a failing validation."""
    stale = repo.git("rev-parse", "HEAD")
    repo.git("switch", "-q", "-c", "change")
    repo.replace(VALUES, "0.29", "0.2")
    head = repo.commit()
    repo.git("switch", "-q", "main")
    add_bad_validation(repo)
    base = repo.commit()
    repo.git("switch", "-q", "-c", "merged")
    repo.git("merge", "-q", "--no-ff", "-m", "Merge", "change")
    return repo, {"base": base, "head": head, "stale": stale}


def opened(tmp_path, shas):
    event = {"pull_request": {"head": {"sha": shas["head"]}, "base": {"sha": shas["stale"], "ref": "main"}}}
    return github(tmp_path, "pull_request", event)


def test_a_merge_commit_at_depth_two(pull_request, tmp_path):
    repo, shas = pull_request
    run = check(clone(repo, tmp_path, "merged", "--depth=2"), env=opened(tmp_path, shas))
    assert (run.code, run.json["change"]["base"], blocking(run.json)) == (1, shas["base"], ["value-differs"])


@pytest.mark.parametrize("branch", ["merged", "change"])
def test_depth_one_exits_two_and_names_the_fix(pull_request, tmp_path, branch):
    repo, shas = pull_request
    run = check(clone(repo, tmp_path, branch, "--depth=1"), env=opened(tmp_path, shas))
    assert (run.code, run.out) == (2, "")
    assert "fetch-depth: 2" in run.text


def test_the_pull_requests_own_head_is_judged_from_its_fork_point(pull_request, tmp_path):
    repo, shas = pull_request
    run = check(clone(repo, tmp_path, "change"), env=opened(tmp_path, shas))
    assert (run.json["change"]["base"], blocking(run.json)) == (shas["stale"], ["value-differs"])


def push_more(repo, branch, text="Harmless."):
    repo.git("switch", "-q", branch)
    repo.write("notes.md", text)
    repo.git("add", "notes.md")
    repo.git("commit", "-qm", "Harmless")
    return repo.git("rev-parse", "HEAD")


@pytest.mark.parametrize("how", ["a commit", "a merge of another branch", "a pull of the event's head"])
def test_a_branch_that_has_moved_since_the_event_is_judged_whole(pull_request, tmp_path, how):
    repo, shas = pull_request
    repo.git("branch", "side", "change")
    side = push_more(repo, "side")
    repo.git("switch", "-q", "change")
    repo.git("merge", "-q", "--ff-only" if how == "a commit" else "--no-ff", "-m", "Merge", "side")
    event = opened(tmp_path, shas | {"head": side} if how == "a pull of the event's head" else shas)
    run = check(clone(repo, tmp_path, "change"), env=event)
    assert (run.json["change"]["base"], blocking(run.json)) == (shas["stale"], ["value-differs"])


def test_a_moved_branch_without_its_target_exits_two(pull_request, tmp_path):
    repo, shas = pull_request
    push_more(repo, "change")
    run = check(clone(repo, tmp_path, "change", "--depth=2"), env=opened(tmp_path, shas))
    assert (run.code, "fetch-depth: 0" in run.text) == (2, True)


def test_a_checkout_of_the_target_branch_is_not_the_pull_request(pull_request, tmp_path):
    repo, shas = pull_request
    assert check(clone(repo, tmp_path, "main"), env=opened(tmp_path, shas)).code == 2


@pytest.mark.parametrize("whole", [True, False])
def test_a_queue_entry_answers_for_the_failing_one_ahead_of_it(pull_request, tmp_path, whole):
    repo, shas = pull_request
    ahead = repo.git("rev-parse", "merged")
    push_more(repo, "merged")
    event = github(tmp_path, "merge_group", {"merge_group": {"base_sha": ahead, "base_ref": "refs/heads/main"}})
    run = check(clone(repo, tmp_path, "merged", *([] if whole else ["--depth=2"])), env=event)
    if whole:
        assert (run.json["change"]["base"], blocking(run.json)) == (shas["base"], ["value-differs"])
    else:
        assert (run.code, "fetch-depth: 0" in run.text) == (2, True)


def test_a_merge_queue(pull_request, tmp_path):
    repo, shas = pull_request
    run = check(repo.root, env=github(tmp_path, "merge_group", {"merge_group": {"base_sha": shas["base"]}}))
    assert (run.json["change"]["base"], blocking(run.json)) == (shas["base"], ["value-differs"])


@pytest.mark.parametrize("name", ["pull_request", "merge_group", "pull_request_target"])
def test_an_event_that_gives_no_base_is_never_a_pass(repo, tmp_path, name):
    assert check(repo.root, env=github(tmp_path, name, {})).code == 2


def test_a_scheduled_run_has_no_base(pull_request, tmp_path):
    run = check(pull_request[0].root, env=github(tmp_path, "schedule", {}))
    assert blocking(run.json) == ["fnmr-disparity", "value-differs"]


def test_gitlab(pull_request):
    repo, shas = pull_request
    env = {"CI_MERGE_REQUEST_IID": "7", "CI_MERGE_REQUEST_DIFF_BASE_SHA": shas["stale"]}
    assert check(repo.root, env=env).json["change"]["base"] == shas["stale"]
    merged_results = env | {"CI_MERGE_REQUEST_TARGET_BRANCH_SHA": shas["base"]}
    assert check(repo.root, env=merged_results).json["change"]["base"] == shas["base"]
    missing = check(repo.root, env=env | {"CI_MERGE_REQUEST_DIFF_BASE_SHA": "1" * 40})
    assert (missing.code, "GIT_DEPTH" in missing.err) == (2, True)


def test_evidence_that_main_gained_does_not_look_deleted(pull_request):
    repo, _ = pull_request
    repo.git("switch", "-q", "change")
    assert blocking(check(repo.root, "--base", "main").json) == ["value-differs"]


@pytest.mark.parametrize("base", ["nowhere", "--output=x", ""])
def test_an_unknown_base(repo, base):
    run = check(repo.root, f"--base={base}")
    assert (run.code, "not in this clone" in run.err) == (2, True)


def test_a_base_without_git(bank):
    assert "not in a git repository" in check(bank.root, "--base", "main").err


def test_git_is_needed_only_for_history(repo):
    options = {"cwd": repo.root, "env": {"PATH": ""}}
    assert installed("audit", "--as-of", TODAY, **options).code == 0
    run = installed("check", "--base", "HEAD", **options)
    assert (run.code, "git is not installed" in run.err) == (2, True)


def test_a_monorepo_subfolder(bank, tmp_path):
    top = tmp_path / "mono"
    inner = bank.moved_to(shutil.copytree(bank.root, top / "teams" / "voice id"))
    shutil.move(inner.root / ".github", top)
    git(top, "init", "-q")
    inner.commit()
    assert check(inner.root / "evidence", "--base", "HEAD").json["findings"] == []
    inner.replace(VALUES, "0.41", "0.3")
    inner.remove(("monitoring", "2025-06"))
    run = check(top, "--base", "HEAD", "--root", "teams/voice id")
    assert {"record-removed", "value-differs"} <= set(blocking(run.json))
    annotated = agcheck("check", "--as-of", TODAY, "--base", "HEAD", "--format", "github", cwd=inner.root)
    assert "::error file=teams/voice id/deploy/values.yaml,line=3" in annotated.out


def test_a_linked_worktree(pull_request, tmp_path):
    repo, _ = pull_request
    repo.git("worktree", "add", "-q", str(tmp_path / "linked"), "change")
    assert blocking(check(tmp_path / "linked", "--base", "main").json) == ["value-differs"]


def test_a_crlf_checkout(pull_request, tmp_path):
    folder = clone(pull_request[0], tmp_path, "merged", "-c", "core.autocrlf=true")
    assert b"\r\n" in (folder / VALUES).read_bytes()
    assert blocking(check(folder, "--base", "HEAD^1").json) == ["value-differs"]
    unchanged = check(folder, "--base", "HEAD").json
    assert (unchanged["blocked"], unchanged["change"]["differences"]) == (False, [])
