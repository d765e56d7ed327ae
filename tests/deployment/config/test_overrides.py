"""The bank binds `voice.passMark` in deploy/values.yaml, at 0.41. Each case is a pull request to it."""

import json

import pytest

from tests.support.bank import ID, TODAY, blocking, found
from tests.support.changes import VALUES, add_successor, blocks, judged, merge, retire

WORKFLOW = "on: push\njobs:\n  ship:\n    steps:\n      - run: |\n          {}\n"
POD = """\
kind: Deployment
metadata: {name: login}
spec:
  template:
    spec:
      containers:
        - name: app
          env:
            - name: REPLICAS
              value: "3"
            - name: VOICE_PASS_MARK
              value: "MARK"
""".replace('"MARK"', '"@"')
BY_POSITION = "/spec/template/spec/containers/0/env/1/value"

# `@` stands for the value.
FORMS = {
    "deploy/prod/values.yaml": "voice:\n  passMark: @\n",
    "elsewhere/umbrella.yaml": "login:\n  voice:\n    pass_mark: @\n",
    "k8s/overlays/prod/patch.yaml": POD,
    "k8s/inline/kustomization.yaml": "patches:\n  - patch: |-\n"
    + "".join(f"      {row}\n" for row in POD.splitlines()),
    "k8s/named/patch.json": '[{"op": "replace", "path": "/data/VOICE_PASS_MARK", "value": "@"}]',
    "k8s/added/patch.yaml": "- op: add\n  path: /spec/env/-\n  value: {name: VOICE_PASS_MARK, value: '@'}\n",
    "k8s/literals/kustomization.yaml": "configMapGenerator:\n  - name: login\n    literals: [VOICE_PASS_MARK=@]\n",
    "k8s/map.yaml": "kind: ConfigMap\ndata:\n  app.properties: |\n    a=1\n    voice.pass-mark=@\n",
    "k8s/args.yaml": "containers:\n  - args:\n      - --voice-pass-mark\n      - '@'\n",
    "k8s/java.yaml": "env:\n  - name: JAVA_OPTS\n    value: -Xmx1g -Dvoice.passMark=@\n",
    "argo/text.yaml": "spec:\n  source:\n    helm:\n      values: |\n        voice:\n          passMark: @\n",
    "argo/set.yaml": "spec:\n  source:\n    helm:\n      parameters:\n        - {name: voice.passMark, value: '@'}\n",
    "flux/release.yaml": "kind: HelmRelease\nspec:\n  values:\n    voice: {passMark: @}\n",
    "chart/templates/pod.yaml": "{{- if .Values.on }}\nname: {{ .Release.Name }}\nVOICE_PASS_MARK: '@'\n{{- end }}\n",
    "chart/templates/map.yaml": "data:\n  VOICE_PASS_MARK: {{ .Values.other | default @ | quote }}\n",
    "roles/login/app.yml.j2": "{% if x %}\nvoice:\n  passMark: @\n{% endif %}\n",
    ".github/workflows/ship.yml": WORKFLOW.format("helm upgrade login . --set a=1,voice.passMark=@"),
    ".github/workflows/yq.yml": WORKFLOW.format("yq -i '.voice.passMark = @' deploy/values.yaml"),
    ".github/workflows/env.yml": WORKFLOW.format('echo "VOICE_PASS_MARK=@" >> "$GITHUB_ENV"'),
    ".github/workflows/var.yml": "env:\n  CUT: @\n"
    + WORKFLOW.format("helm install --set voice.passMark=${{ env.CUT }}"),
    ".gitlab-ci.yml": "ship:\n  script:\n    - helm upgrade --set-string 'voice.passMark=@'\n",
    "scripts/ship.sh": "helm upgrade login \\\n  --set voice.passMark=@\n",
    "scripts/ship": "#!/bin/sh\nexport VOICE_PASS_MARK=@\n",
    "scripts/fallback.sh": 'serve --cut "${VOICE_PASS_MARK:-@}"\n',
    "scripts/run.sh": "docker run -e VOICE_PASS_MARK=@ login\n",
    "scripts/plan.sh": "TF_VAR_voice_pass_mark=@ terraform apply\n",
    "scripts/run.ps1": '$env:Voice__PassMark = "@"\n',
    "Makefile": "ship:\n\thelm upgrade login --set=voice.passMark=@\n",
    "make/ship.mk": "VOICE_PASS_MARK ?= @\n",
    "Dockerfile": "FROM scratch\nENV A=1 \\\n    VOICE_PASS_MARK=@\n",
    "old/Dockerfile": "FROM scratch\nENV VOICE_PASS_MARK @\n",
    "api.Dockerfile": "ARG CUT=@\nENV VOICE_PASS_MARK=$CUT\n",
    "compose.yaml": "services:\n  login:\n    env_file: .env\n    environment:\n      APP_VOICE__PASS_MARK: @\n",
    "compose.prod.yaml": "services:\n  kiosk:\n    environment:\n      - PASS_MARK=${VOICE_PASS_MARK:-@}\n",
    "Procfile": "web: serve --voice.pass-mark=@\n",
    "package.json": '{"scripts": {"start": "VOICE_PASS_MARK=@ node ."}}',
    "ecs/task.json": '{"environment": [{"name": "VOICE_PASS_MARK", "value": "@"}]}',
    "systemd/login.service": '[Service]\nEnvironment="VOICE_PASS_MARK=@"\n',
    "src/main/resources/application-prod.properties": "voice.pass-mark=@\n",
    "src/appsettings.Production.json": '{"Voice": {"PassMark": @}}',
    "src/Web.config": '<c><appSettings><add key="Voice:PassMark" value="@"/></appSettings></c>',
    "etc/login.ini": "[voice]\npass_mark = @\n",
    "etc/login.toml": "[production.voice]\npass_mark = @\n",
    "envs/prod.tfvars": "voice_pass_mark = @\n",
    "infra/helm.tf": 'resource "helm_release" "a" {\n set {\n  name = "voice.passMark"\n  value = "@"\n }\n'
    ' set {\n  name = "replicas"\n  value = "3"\n }\n}\n',
    ".env.production": "VOICE_PASS_MARK=@\n",
    "service/start.py": 'import os\nos.environ["VOICE_PASS_MARK"] = "@"\n',
    "service/wsgi.py": 'import os\nos.environ.setdefault("VOICE_PASS_MARK", "@")\n',
    "service/settings.py": "VOICE_PASS_MARK = @\n",
    "service/start.js": "process.env.VOICE_PASS_MARK = '@';\n",
    "ecosystem.config.js": "module.exports = {env_production: {VOICE_PASS_MARK: @}};\n",
    "src/com/example/Main.java": 'class Main { static { System.setProperty("voice.passMark", "@"); } }\n',
}

HARMLESS = {
    "README.md": "Run it with VOICE_PASS_MARK=0.3.\n",
    "docs/values.yaml": "voice: {passMark: 0.3}\n",
    "tests/values.yaml": "voice: {passMark: 0.3}\n",
    "examples/values.yaml": "voice: {passMark: 0.3}\n",
    ".env.example": "VOICE_PASS_MARK=0.3\n",
    "compose.test.yaml": "services: {login: {environment: [VOICE_PASS_MARK=0.3]}}\n",
    "scripts/said.sh": '# VOICE_PASS_MARK=0.3\necho "try VOICE_PASS_MARK=0.3"\nserve # --voice.passMark=0.3\n',
    "Makefile": "check:\n\tVOICE_PASS_MARK=0.3 python -m pytest\n",
    ".github/workflows/ci.yml": "jobs:\n  unit-tests:\n    env: {VOICE_PASS_MARK: 0.3}\n",
    "api.yaml": "description: Set VOICE_PASS_MARK=0.3 to try it.\nvoice: {passMark: Pass mark}\n",
    "service/notes.py": '"""\nos.environ["VOICE_PASS_MARK"] = "0.3"\n"""\n# os.environ["VOICE_PASS_MARK"] = "0.3"\n',
    "training/quiz.yaml": "quiz:\n  passMark: 0.7\nmodel: large\nenabled: false\n",
    "training/exam.env": "PASS_MARK=50\nEXAM_PASS_MARK=0.5\n",
    "kiosk/values.yaml": "face: {passMark: 0.6, model: other}\n",
    "compose.yaml": "services:\n  a:\n    environment:\n    - VOICE_PASS_MARK\n    - PASS_MARK=${VOICE_PASS_MARK}\n",
    "infra/main.tf": 'module "login" {\n  voice_pass_mark = var.voice_pass_mark\n}\n',
    "k8s/pod.yaml": "env:\n  - name: VOICE_PASS_MARK\n    valueFrom: {configMapKeyRef: {key: voice.passMark}}\n",
    "deploy/pod.yaml": "{{- if .Values.on }}\nvoice:\n  passMark: {{ .Values.voice.passMark }}\n{{- end }}\n",
    "deploy/helper.yaml": "{{ range .a }}\n- {{ .b }}: [\n{{ end }}\nmark: {{ .Values.voice.passMark | quote }}\n",
    "deploy/large.json": json.dumps([{"voice": "passMark", "model": 1, "reviewed": True}] * 100_000),
    "policies/kyverno/labels.yaml": "apiVersion: kyverno.io/v1\nkind: ClusterPolicy\nspec: {}\n---\nkind: Policy\n",
    "policies/custodian.yml": "policies:\n  - name: stop-idle\n",
}


def bind(bank, file, text, **keys):
    """Makes this the only binding, on the main line."""
    (bank.root / VALUES).unlink()
    bank.write(file, text)
    bank["threshold"]["deployments"] = [{"file": file, **keys}]
    bank.approve("rationale")
    bank.commit()
    assert blocking(bank.report()) == []


def differing(report):
    return {finding["file"] for finding in found(report, "value-differs") if finding["blocking"]}


def test_each_form_blocks_at_its_line_with_another_value_and_merges_with_the_approved_one(repo):
    for file, text in FORMS.items():
        repo.write(file, text.replace("@", "0.3"))
    report = judged(repo)
    assert differing(report) == set(FORMS)
    assert len(found(report, "value-differs")) == len(FORMS)
    assert [finding["file"] for finding in found(report, "value-differs") if "0.3" not in repo.line_of(finding)] == []
    assert blocking(report) == ["value-differs"]
    for file, text in FORMS.items():
        repo.write(file, text.replace("@", "0.41"))
    assert merge(repo)["findings"] == []


def test_what_deploys_no_other_value_merges(repo):
    for file, text in HARMLESS.items():
        repo.write(file, text)
    (repo.root / "deploy/link.yaml").symlink_to("../training/quiz.yaml")
    (repo.root / "deploy/nowhere.yaml").symlink_to("/no/such/file")
    assert [finding["message"] for finding in judged(repo)["findings"]] == []
    repo.commit()
    assert blocking(repo.report("audit", "--at", "HEAD")) == []


@pytest.mark.parametrize(
    ("file", "text", "code"),
    [
        ("deploy/prod/values.yaml", "voice: null\n", "default-in-config"),
        ("ship.sh", "helm upgrade --set voice.passMark=null\n", "default-in-config"),
        ("ship.sh", 'helm upgrade --set voice.passMark="$1"\n', "not-a-literal"),
        (
            ".github/workflows/a.yml",
            WORKFLOW.format("helm --set voice.passMark=${{ vars.PASS_MARK }}"),
            "not-a-literal",
        ),
        ("chart/a.yaml", "VOICE_PASS_MARK: {{ subf .Values.voice.passMark 0.1 }}\n", "not-a-literal"),
        ("k8s/a.yaml", "env:\n- name: VOICE_PASS_MARK\n  valueFrom: {secretKeyRef: {key: cut}}\n", "not-a-literal"),
        ("k8s/secret.yaml", "kind: Secret\ndata: {VOICE_PASS_MARK: MC4z}\n", "value-differs"),
        ("k8s/model.env", "VOICE_MODEL=2.0\n", "value-differs"),
        ("k8s/floor.env", "VOICE_REVIEW_FLOOR=0.4\n", "value-differs"),
        ("other/broken.yaml", "voice:\n  passMark: 0.3\n ]\n", "unreadable-config"),
        ("deploy/large.json", json.dumps({"voice": {"passMark": 0.3}, "pad": "x" * (5 << 20)}), "unreadable-config"),
        ("policies/mistyped.yaml", "kind: treshold\nformat: 1\nid: a\nrules: []\n", "unknown-kind"),
        ("policies/kindless.yaml", "id: a\ntitle: b\n", "missing-field"),
    ],
    ids=lambda value: value[:40],
)
def test_what_cannot_be_shown_to_be_the_approved_value_blocks(repo, file, text, code):
    repo.write(file, text)
    assert code in blocks(repo)


def test_a_link_to_a_file_that_is_not_searched_is_read(repo):
    repo.write("tests/low.yaml", "voice: {passMark: 0.3}\n")
    (repo.root / "deploy/values-prod.yaml").symlink_to("../tests/low.yaml")
    assert differing(judged(repo)) == {"deploy/values-prod.yaml"}
    repo.commit()
    assert differing(repo.report("audit", "--at", "HEAD")) == {"deploy/values-prod.yaml"}


def test_a_patch_by_position_is_resolved_against_its_target(repo):
    bind(
        repo,
        "k8s/base/pod.yaml",
        POD.replace("@", "0.41"),
        pass_mark="spec.template.spec.containers.app.env.VOICE_PASS_MARK.value",
    )
    inline = "patches:\n  - target: {{name: {}}}\n    patch: |-\n"
    inline += "      - op: replace\n        path: {}\n        value: '0.3'\n"
    repo.write("k8s/other/kustomization.yaml", inline.format("billing", BY_POSITION))
    repo.write("k8s/replicas/kustomization.yaml", inline.format("login", BY_POSITION.replace("/1/", "/0/")))
    merge(repo)
    repo.write("k8s/eu/kustomization.yaml", inline.format("login", BY_POSITION))
    repo.write("k8s/us/kustomization.yaml", "patches:\n  - {path: cut.json, target: {name: login}}\n")
    repo.write("k8s/us/cut.json", json.dumps([{"op": "replace", "path": BY_POSITION, "value": "0.3"}]))
    repo.write("k8s/uk/cut.json", json.dumps([{"op": "remove", "path": BY_POSITION.removesuffix("/value")}]))
    report = judged(repo)
    assert differing(report) == {"k8s/eu/kustomization.yaml", "k8s/us/cut.json"}
    assert [finding["file"] for finding in found(report, "default-in-config")] == ["k8s/uk/cut.json"]


CLASS = "class Config:\n    CUT = 0.41\n"
SERVICES = "services:\n  login:\n    environment: {PASS_MARK: 0.41, THRESHOLD: 0.41}\n"


@pytest.mark.parametrize(
    ("file", "text", "key", "added", "is_blocked"),
    [
        ("a.yaml", "pass_mark: 0.41\n", "pass_mark", "production:\n  pass_mark: 0.3\n", True),
        ("a.yaml", "pass_mark: 0.41\n", "pass_mark", "quiz:\n  pass_mark: 0.3\n", False),
        ("a.yaml", "pass_mark: 0.41\n", "pass_mark", "test:\n  pass_mark: 0.3\n", False),
        ("a.yaml", "login: &a {cut: 0.41}\n", "login.cut", "kiosk:\n  <<: *a\n  cut: 0.3\n", True),
        ("a.yaml", "match: {threshold: 0.41}\n", "match.threshold", "prod: {match: {threshold: 0.3}}\n", True),
        ("a.yaml", "match: {threshold: 0.41}\n", "match.threshold", "threshold: 0.3\nspam: {threshold: 0}\n", False),
        ("a.yaml", SERVICES, "services.login.environment.PASS_MARK", "  b: {environment: [PASS_MARK=0.3]}\n", True),
        ("a.yaml", SERVICES, "services.login.environment.THRESHOLD", "  b: {environment: [THRESHOLD=0.3]}\n", False),
        ("a.env", "VOICE_THRESHOLD=0.41\n", "VOICE_THRESHOLD", "UNKNOWN_VOICE_THRESHOLD=0.3\n", False),
        ("app.py", CLASS, "Config.CUT", "class ProductionConfig(Config):\n    CUT = 0.3\n", True),
        ("app.py", CLASS, "Config.CUT", "class A(Config): pass\nclass Kiosk(A):\n    CUT = Config.CUT - 0.1\n", True),
        ("app.py", CLASS, "Config.CUT", "class Kiosk(Config):\n    CUT = Config.CUT\n", False),
        ("app.py", CLASS, "Config.CUT", "class TestingConfig(Config):\n    CUT = 0.3\n", False),
        ("app.py", CLASS, "Config.CUT", "class Quiz:\n    CUT = 0.3\n", False),
    ],
)
def test_another_section_of_the_bound_file(repo, file, text, key, added, is_blocked):
    bind(repo, file, text, pass_mark=key)
    repo.write(file, text + added)
    assert bool(blocks(repo)) is is_blocked


def test_python_overrides_in_other_modules(repo):
    bind(repo, "app/base.py", CLASS, pass_mark="Config.CUT")
    repo.write("app/blur.py", "CUT = 0.3\n")
    merge(repo)
    repo.write("kiosk/main.py", "from app.base import Config\nclass Kiosk(Config):\n    CUT = 0.3\n")
    repo.write("app/patch.py", "from app.base import Config\nConfig.CUT = 0.3\n")
    repo.write("app/web.py", 'app.config["CUT"] = 0.3\n')
    repo.write("app/more.py", "app.config.update(DEBUG=False, CUT=0.3)\n")
    assert differing(judged(repo)) == {"kiosk/main.py", "app/patch.py", "app/web.py", "app/more.py"}


def test_a_common_name_counts_only_in_files_about_the_same_service(repo):
    bind(
        repo,
        "charts/login/values.yaml",
        "threshold: 0.41\nimage: {tag: 1.1.2}\n",
        pass_mark="threshold",
        model_version="image.tag",
    )
    repo.write("charts/redis/values.yaml", "threshold: 0.3\nimage: {tag: '7'}\n")
    merge(repo)
    repo.write("deploy/prod/login.yaml", "threshold: 0.3\n")
    repo.write("deploy/eu/values.yaml", "image: {tag: '2.0'}\n")
    assert differing(judged(repo)) == {"deploy/prod/login.yaml", "deploy/eu/values.yaml"}


def test_thresholds_that_bind_one_key_each_answer_for_the_overlays_nearest_to_them(repo):
    add_successor(
        repo, "kiosk", pass_mark=0.5, deployments=[{"file": "kiosk/values.yaml", "pass_mark": "voice.passMark"}]
    )
    repo.write("kiosk/values.yaml", "voice: {passMark: 0.5}\n")
    repo.write("deploy/prod/kiosk.yaml", "voice: {passMark: 0.5}\n")
    repo.write("deploy/prod/values.yaml", "voice: {passMark: 0.41}\n")
    assert differing(repo.report()) == set()
    repo.write("deploy/prod/values.yaml", "voice: {passMark: 0.5}\n")
    assert [finding["threshold"] for finding in found(repo.report(), "value-differs")] == [ID]


def test_a_draft_cannot_take_an_override_from_a_live_threshold(repo):
    binding = {"file": "kiosk/values.yaml", "pass_mark": "voice.passMark"}
    add_successor(repo, "kiosk", status="draft", live_since=None, pass_mark=0.3, deployments=[binding])
    repo.write("kiosk/values.yaml", "voice: {passMark: 0.3}\n")
    assert differing(judged(repo)) == {"kiosk/values.yaml"}


@pytest.mark.parametrize("document", ["threshold", "governance"])
def test_an_exclusion_hides_an_override_once_it_is_approved(repo, document):
    holder = repo["threshold"]["deployments"][0] if document == "threshold" else repo["governance"]
    holder["exclude"] = ["sandbox/", f"{VALUES}#development"]
    repo.write("sandbox/values.yaml", "voice: {passMark: 0.3}\n")
    assert blocks(repo) != []
    (repo.root / "sandbox/values.yaml").unlink()
    repo.approve("rationale" if document == "threshold" else "governance")
    merge(repo)
    repo.write("sandbox/values.yaml", "voice: {passMark: 0.3}\n")
    merge(repo)
    repo.write(VALUES, repo.read(VALUES) + "development:\n  voice: {passMark: 0.3}\n")
    assert blocks(repo) == ([] if document == "threshold" else ["value-differs"])


def test_a_bound_file_moves_with_its_overlays(repo):
    repo["threshold"]["deployments"][0]["exclude"] = ["dev/values.yaml"]
    repo.approve("rationale")
    repo.write("deploy/dev/values.yaml", "voice: {passMark: 0.3}\n")
    repo.write("deploy/prod/values.yaml", "voice: {passMark: 0.41}\n")
    repo.write("Dockerfile", "ENV VOICE_PASS_MARK=0.41\n")
    repo.commit()
    repo.git("mv", "deploy", "chart")
    repo["threshold"]["deployments"][0]["file"] = "chart/values.yaml"
    assert blocks(repo) == []
    repo.write("Dockerfile", "ENV VOICE_PASS_MARK=0.3\n")
    assert "value-differs" in blocks(repo)


def test_an_old_override_blocks_no_unrelated_change(repo):
    repo.write("Dockerfile", "ENV VOICE_PASS_MARK=0.3\n")
    repo.write("start.py", "import os\nos.environ['VOICE_PASS_MARK'] = '0.3'\n")
    repo.commit()
    repo.write("Dockerfile", "FROM scratch\nENV VOICE_PASS_MARK=0.3\n")
    assert blocks(repo) == []


@pytest.mark.parametrize(
    ("files", "is_blocked"),
    [
        ({}, False),
        ({VALUES: "replicas: 1\n"}, False),
        ({VALUES: "speaker: {passMark: 0.41}\n"}, False),
        ({VALUES: "speaker: {passMark: 0.3}\n"}, True),
        ({VALUES: "voice: {matchThreshold: 0.3}\n"}, True),
        ({VALUES: "replicas: 1\n", "v2/app.env": "SPEAKER_CUTOFF=0.3\n"}, True),
    ],
)
@pytest.mark.parametrize("is_retired_first", [False, True])
def test_a_retired_threshold_s_values_cannot_move_to_a_new_key(repo, files, is_blocked, is_retired_first):
    retire(repo)
    if is_retired_first:
        merge(repo)
    for file, text in files.items():
        repo.write(file, text)
    assert blocks(repo) == (["value-differs"] if is_blocked else [])


@pytest.mark.parametrize(
    ("key", "codes"),
    [("det_prob_threshold", ["detector-key"]), ("liveness.threshold", ["detector-key"]), ("detector.match_at", [])],
)
def test_a_pass_mark_is_not_a_detector_s_threshold(repo, key, codes):
    repo.write("a.properties", f"{key}=0.41\n")
    repo["threshold"]["deployments"].append({"file": "a.properties", "pass_mark": key})
    assert blocks(repo) == codes


@pytest.mark.parametrize(
    ("file", "text", "key"),
    [
        ("requirements.txt", "numpy==2.0\nSpeechBrain[all]==@  # why\n", "speechbrain"),
        ("pyproject.toml", '[project]\ndependencies = [\n  "speechbrain==@",\n]\n', "speechbrain"),
        ("pyproject.toml", '[project]\ndependencies = ["speechbrain == @"]\n', "project.dependencies.speechbrain"),
        ("package.json", '{"version": "9.0.0",\n"dependencies": {"voice-api.js": "@"}}', "dependencies.voice-api.js"),
        ("Dockerfile", "FROM python:3.13\nRUN pip install speechbrain==@\n", "speechbrain"),
        ("Dockerfile", "FROM golang:1 AS build\nFROM acme/matcher:@\n", "acme/matcher"),
        ("Dockerfile", "FROM registry.example.com:5000/acme/matcher:@\n", "FROM"),
        ("compose.yaml", "services:\n  a: {image: 'redis:7'}\n  b:\n    image: acme/matcher:@\n", "services.b.image"),
        ("compose.yaml", "services:\n  a: {image: 'redis:7'}\n  b:\n    image: acme/matcher:@\n", "acme/matcher"),
    ],
)
def test_a_pin_or_a_tag_is_the_model_s_version(repo, file, text, key):
    bind(repo, file, text.replace("@", "1.1.2"), model_version=key)
    repo.write(file, text.replace("@", "1.2.0"))
    (finding,) = found(judged(repo), "value-differs")
    assert finding["blocking"]
    assert "1.2.0" in repo.line_of(finding)


def test_a_pin_is_exact_and_the_same_everywhere(repo):
    bind(repo, "requirements.txt", "speechbrain==1.1.2\n", model_version="speechbrain")
    repo.write("pyproject.toml", '[project]\ndependencies = ["speechbrain>=1"]\n')
    merge(repo)
    repo.write("gpu/Dockerfile", "RUN pip install speechbrain==1.2.0\n")
    repo.write("requirements.txt", "speechbrain>=1.1.2\n")
    assert blocks(repo) == ["not-a-literal", "value-differs"]


def test_a_tag_is_the_same_everywhere(repo):
    bind(repo, "compose.yaml", "services: {a: {image: 'acme/matcher:1.1.2'}}\n", model_version="services.a.image")
    repo.write("compose.prod.yaml", "services:\n  b: {image: 'redis:7', environment: [URL=http://matcher:8080]}\n")
    merge(repo)
    others = {
        "k8s/kustomization.yaml": "images:\n  - {name: acme/matcher, newTag: '2.0'}\n",
        "k8s/pod.yaml": "containers:\n  - image: acme/matcher\n",
        "run.sh": "docker run \\\n  docker.io/acme/matcher:2.0\n",
    }
    for file, text in others.items():
        repo.write(file, text)
    assert differing(judged(repo)) == set(others)


def test_a_release_counts_an_ignored_override_and_not_a_build_s_output(bank, gate):
    bank.write(".gitignore", "build/\n")
    bank.write("package.json", '{"version": "1.0.0"}')
    bank.commit()
    bank.write("package.json", '{"version": "1.0.1"}')
    bank.write("build/values.yaml", bank.read(VALUES))
    bank.write("build/pod.yaml", POD.replace("@", "0.41"))
    assert blocking(gate().json) == []
    bank.write("build/pod.yaml", POD.replace("@", "0.3"))
    assert blocks(bank) == []
    assert [finding["file"] for finding in found(gate().json, "uncommitted")] == ["build/pod.yaml"]


@pytest.mark.parametrize(("mark", "is_refused"), [("0.41", False), ("0.3", True)])
def test_an_emergency_brings_no_override(bank, gate, mark, is_refused):
    deployed = bank.git("rev-parse", "HEAD")
    bank.write("Dockerfile", f"ENV VOICE_PASS_MARK={mark}\n")
    bank.commit()
    late = TODAY.replace(year=TODAY.year + 1)
    run = gate("--emergency", "Outage", "--by", "Chief risk officer", "--deployed", deployed, day=late)
    assert ("emergency-deploys" in blocking(run.json)) is is_refused
    assert run.code == int(is_refused)


def test_a_bare_version_is_not_every_tool_s_version(repo):
    bind(repo, "model.yaml", "version: 1.1.2\n", model_version="version")
    repo.write("package.json", '{"version": "9.0.0"}')
    repo.write("compose.yaml", "version: '3.8'\n")
    merge(repo)
    repo.write("deploy/model-prod.yaml", "version: 2.0.0\n")
    assert differing(judged(repo)) == {"deploy/model-prod.yaml"}


def test_a_report_says_how_much_configuration_it_searched(repo):
    repo.write("compose.yaml", "services: {}\n")
    repo.write("notes.yaml", "voice: [passMark\n")
    report = repo.report()
    assert report["read"]["configuration_files"] == 3  # With the bound file and the workflow.
    assert [entry["file"] for entry in report["unread"]] == ["notes.yaml"]
    assert not report["blocked"]


def test_aliases_that_nest_or_multiply_do_not_hide_an_override(repo):
    chain = "".join(f"  a: &a{level + 1} [*a{level}]\n" for level in range(2000))
    repo.write("chain.yaml", f"tests:\n  a: &a0 [1]\n{chain}b: *a2000\nvoice: {{passMark: 0.3}}\n")
    wide = "a: &a\n" + "".join(f"  k{n}: 1\n" for n in range(2000)) + "".join(f"b{n}: *a\n" for n in range(2000))
    repo.write("wide.yaml", wide + "voice: {passMark: 0.3}\n")
    assert differing(judged(repo)) == {"chain.yaml", "wide.yaml"}
