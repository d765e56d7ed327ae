import os
import subprocess

import pytest


@pytest.mark.tools("pre-commit")
def test_the_hook_stops_a_commit_that_deploys_the_default(bank, source, borrowed_libraries, tmp_path):
    bank.commit()
    bank.replace("deploy/values.yaml", "0.41", "0.25")
    bank.git("add", "-A")
    environment = os.environ | borrowed_libraries | {"PRE_COMMIT_HOME": str(tmp_path / "home")}
    done = subprocess.run(
        ["pre-commit", "try-repo", source], cwd=bank.root, env=environment, capture_output=True, text=True
    )
    results = {line.partition(".")[0]: line.rpartition(".")[2] for line in done.stdout.splitlines() if "....." in line}
    assert results == {"agcheck check": "Failed", "agcheck validate": "Passed"}, done.stdout
    assert "deploy/values.yaml:3:3" in done.stdout
