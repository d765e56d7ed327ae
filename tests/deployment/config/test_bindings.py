import pytest

from checker.deployment.config.bindings import read_binding
from checker.deployment.config.overrides import OverrideSearch
from checker.documents.threshold import Binding, Threshold
from checker.repository.tree import WorkTree
from tests.support.bank import MODEL

THRESHOLD = {
    "kind": "threshold",
    "format": 1,
    "id": "login",
    "title": "Voice login",
    "status": "production",
    "live_since": "2025-03-01",
    "modality": "voice",
    "mode": "verification",
    "model": MODEL,
    "score": {"min": -1, "max": 1, "match_when": "at-least"},
    "pass_mark": "0.41",
}


def write(tmp_path, files):
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return WorkTree(tmp_path)


def read(tmp_path, files, key):
    return read_binding(write(tmp_path, files), "login", Binding(file=next(iter(files)), pass_mark=key))


def search(tmp_path, files, key, **options):
    """The first file is the bound one."""
    binding = Binding(file=next(iter(files)), pass_mark=key, **options)
    threshold = Threshold.model_validate(THRESHOLD | {"deployments": [binding]})
    return OverrideSearch(write(tmp_path, files), list(files), [threshold], {}).values([(threshold, binding)])


KUBERNETES = """\
kind: Service
spec: {ports: [80]}
---
kind: Deployment
spec:
  containers:
    - name: proxy
      env: [{name: MARK, value: "9"}]
    - name: app
      args: [--mark=0.41]
      env:
        - name: MARK
          value: "0.41"
"""

PLAIN = [
    ("v.yaml", "# note\nvoice:\n  mark: 0.41  # why\n", "voice.mark", 3),
    ("v.yml", "voice:\n  mark: !!str 0.41\nother: !Ref x\n", "/voice/mark", 2),
    ("v.yaml", "a: 1\nvoice.mark: '0.41'\n", "voice.mark", 2),
    ("v.yaml", "a/b:\n  m~: 0.41\n", "/a~1b/m~0", 2),
    ("v.yaml", "base: &b\n  mark: 0.41\nvoice:\n  <<: *b\n", "voice.mark", 2),
    ("v.yaml", "base: &b {mark: 0.25}\nvoice:\n  <<: *b\n  mark: 0.41\n", "voice.mark", 4),
    ("v.yaml", "m: &m 0.41\nvoice:\n  mark: *m\n", "voice.mark", 3),
    ("k.yaml", KUBERNETES, "spec.containers.app.env.MARK.value", 13),
    ("k.yaml", KUBERNETES, "spec.containers[1].env[0].value", 13),
    ("k.yaml", KUBERNETES, "spec.containers.app.args.--mark", 10),
    ("compose.yaml", "app:\n  environment:\n    - A=1\n    - MARK=0.41\n", "app.environment.MARK", 4),
    ("map.yaml", "data:\n  app.properties: |\n    a=1\n    voice.mark=0.41\n", "data.app.properties.voice.mark", 4),
    ("c.json", '{\n\t"url": "http://x/*",\n\t"voice": {\n\t\t"mark": 0.41\n\t}\n}', "voice.mark", 4),
    ("c.json", '{ // note\n/* "mark": 1,\n */ "m\\u0061rk": "0.41",\n}', "mark", 3),
    ("c.json", '{"a": [1, {},\n {"mark": 0.41}]}', "/a/2/mark", 2),
    ("c.toml", 'mark = 1\nt = """\n[voice]\nmark = 2\n"""\n[voice]\nmark = 0.4_1\n', "voice.mark", 7),
    ("c.toml", "[[m]]\nmark = 1\n[[m]]\nname = 'b'\n'mark' = 0.41\n", "m.b.mark", 5),
    ("c.toml", "[voice]\nbands = [\n  [1],\n  [[2]],\n  [']', 3]\n]\nmark = 0.41\n", "voice.mark", 7),
    ("c.ini", "; mark = 1\n[voice]\nmark = 0.41 ; why\n", "voice.mark", 3),
    ("c.cfg", "mark: '0.41'\n", "mark", 1),
    ("c.xml", "<c>\n<!-- <mark>1</mark> -->\n<voice><mark>0.41</mark></voice></c>", "voice.mark", 3),
    ("c.xml", '<c>\n<voice mark="0.41"/></c>', "voice.mark", 2),
    ("Web.config", '<c><appSettings>\n<add key="V:Mark" value="0.41"/></appSettings></c>', "appSettings.V:Mark", 2),
    ("values.xml", '<resources>\n<item name="mark" type="dimen">0.41</item></resources>', "mark", 2),
    ("Info.plist", "<plist><dict><key>Mark</key>\n<real>0.41</real></dict></plist>", "dict.Mark", 2),
    ("run.sh", "# MARK=1\nexport MARK='0.41'\nserve \"$MARK\"\n", "MARK", 2),
    ("run.sh", "serve \\\n  --mark 0.41\n", "mark", 2),
    ("Dockerfile", "FROM scratch\nENV A=1 MARK=0.41\n", "MARK", 2),
    ("c.toml", "a = 1\nvoice = {mark = 0.41}\n", "voice.mark", 2),
    (".env", "A=1\n\n# MARK=2\nexport MARK='0.41' # why\n", "MARK", 4),
    (".env.production", "MARK=0.41", "MARK", 1),
    ("a.properties", "! note\nx=a\\\n  b\nvoice.mark : 0.41  \n", "voice.mark", 4),
    ("a.properties", "m[0].mark=0.41\n", "m[0].mark", 1),
    ("variables.tf", 'variable "a" {}\nvariable "mark" {\n  type = number\n  default = 0.41\n}\n', "mark", 4),
    ("main.tf", "locals {\n a = 1\n}\nlocals {\n mark = 0.41\n}\n", "locals.mark", 5),
    ("p.tfvars", 'voice = {\n  "mark" = "0.41" # why\n}\n', "voice.mark", 2),
    ("s.py", "def f():\n    MARK = 1\nMARK: float = 0.41\n", "MARK", 3),
    ("s.py", "MARK: float\nMARK = Decimal('0.41')\n", "MARK", 2),
    ("s.py", "class S:\n    mark: float = Field(default=0.41, ge=0)\n", "S.mark", 2),
    ("s.py", "C = {\n  'é': 1, 'voice': dict(mark=0.41),\n}\n", "C.voice.mark", 2),
]


@pytest.mark.parametrize(("file", "text", "key", "line"), PLAIN)
def test_a_value_is_read_at_its_line_however_the_file_was_saved(tmp_path, file, text, key, line):
    saved = [text.encode(), text.replace("\n", "\r\n").encode(), text.encode("utf-8-sig")]
    for content in saved + [text.encode("utf-16")] * (not file.endswith(".properties")):
        assert [(found.value, found.place.line) for found in read(tmp_path, {file: content}, key)] == [("0.41", line)]


@pytest.mark.parametrize(
    ("file", "text", "key", "other"),
    [
        ("v.yaml", "mark: 0.41\nmark: 0.25\n", "mark", "0.25"),
        ("v.yaml", "mark: 0.41\n---\nmark: 0.25\n", "mark", "0.25"),
        ("v.yaml", "v: {mark: 0.41}\nv: {other: 1}\n", "v.mark", "missing"),
        ("v.yaml", "v: {mark: 0.41}\nv.mark: 0.25\n", "v.mark", "0.25"),
        ("v.yaml", "b: &b {mark: 0.25}\nv:\n  mark: 0.41\n  <<: *b\n", "v.mark", "0.25"),
        ("v.yaml", "e: [{name: M, value: 0.41}, {name: M, value: 0.25}]\n", "e.M.value", "0.25"),
        ("v.yaml", "e: [{name: M, value: 0.41}, {name: M, valueFrom: {}}]\n", "e.M.value", "missing"),
        ("v.yaml", "e: [{name: M, value: 0.41}, {name: M, value: 0.25}]\n", "e.0.value", "0.25"),
        ("v.yaml", "e: [M=0.41, M=0.25]\n", "e.M", "0.25"),
        ("c.json", '{"mark": 0.25, "mark": 0.41}', "mark", "0.25"),
        (".env", "M=0.41\nM=0.25\n", "M", "0.25"),
        (".env", "M=0.41\nM=\n", "M", "missing"),
        ("a.properties", "m=0.41\n\\u006d=0.25\n", "m", "0.25"),
        ("p.tfvars", "m = 0.41\nm = 0.25\n", "m", "0.25"),
        ("s.py", "M = 0.41\nif FAST:\n    M = 0.25\n", "M", "0.25"),
        ("s.py", "M = 0.41\nM -= 0.1\n", "M", "computed"),
        ("s.py", "M = 0.41\nM, N = load()\n", "M", "computed"),
        ("s.py", "M = 0.41\ndel M\n", "M", "computed"),
        ("s.py", "M = 0.41\nfrom local import *\n", "M", "computed"),
        ("s.py", "M = 0.41\nfrom local import LOW as M\n", "M", "computed"),
        ("s.py", "def f():\n    global M\n    M = 0.25\nM = 0.41\n", "M", "0.25"),
        ("s.py", "C = {'m': 0.41}\nC['m'] = 0.25\n", "C.m", "0.25"),
        ("s.py", "def f():\n    C['m'] = 0.25\nC = {'m': 0.41}\n", "C.m", "0.25"),
        ("s.py", "C = {'m': 0.41}\nC[name] = 0.25\n", "C.m", "computed"),
        ("s.py", "C = {'m': 0.41}\nC.update(more)\n", "C.m", "computed"),
        ("s.py", "C = {'m': 0.41, **more}\n", "C.m", "computed"),
        ("s.py", "class S:\n    m = 0.41\nS.m = 0.25\n", "S.m", "0.25"),
    ],
)
def test_a_second_value_is_never_hidden_by_the_first(tmp_path, file, text, key, other):
    assert {found.value or found.state for found in read(tmp_path, {file: text}, key)} == {"0.41", other}


@pytest.mark.parametrize(
    ("file", "text", "state"),
    [
        ("v.yaml", "", "missing"),
        ("v.yaml", "# m: 0.41\n", "missing"),
        ("v.yaml", "m:\n", "missing"),
        ("v.yaml", "m: !Ref Mark\n", "computed"),
        ("v.yaml", "m: {{ .Values.m }}\n", "computed"),
        ("v.yaml", "{{- if .x }}\nm: 0.41\n{{- end }}\n", "unreadable"),
        ("c.json", '{"m": null}', "missing"),
        ("c.json", '{"m": 0,41}', "unreadable"),
        ("c.toml", "m = 0.41\nm = 0.25\n", "unreadable"),
        ("v.tf", 'variable "m" {}\n', "missing"),
        ("v.tfvars", "m = 0.41 * 2\n", "computed"),
        ("v.tfvars", "m = {\n", "unreadable"),
        ("s.py", "m = None\n", "missing"),
        ("s.py", "m = float(os.getenv('M', 0.41))\n", "computed"),
        ("c.txt", "m = 0.41\n", "unreadable"),
        ("v.yaml", "m: 0.41 # é\n".encode("cp1252"), "unreadable"),
    ],
)
def test_what_is_not_a_written_value_says_why(tmp_path, file, text, state):
    assert [(found.state, found.value) for found in read(tmp_path, {file: text}, "m")] == [(state, None)]


def test_a_version_keeps_its_last_zero(tmp_path):
    for file, text in {
        "a/v.yaml": "m: 1.10",
        "b/v.json": '{"m": 1.10}',
        "c/v.toml": "m=1.10",
        "d/v.py": "m=1.10",
    }.items():
        assert [found.value for found in read(tmp_path, {file: text}, "m")] == ["1.10"]


def test_other_files_that_set_the_key_are_read_unless_excluded(tmp_path):
    files = {
        "d/values.yaml": "v: {m: 0.41}",
        "d/values-prod.yaml": "v: {m: 0.25}",
        "d/eu.properties": "v.m=0.3",
        "d/values-off.yaml": "v: null",
        "d/values-dev.yaml": "v: {m: 0.1}",
        "d/values-small.yaml": "v: {replicas: 1}",
        "d/broken.yaml": "{{ end }}: [v",
        "d/.env.example": "v.m=0",
        "e/values.yaml": "v: {m: 0.2}",
    }
    found = search(tmp_path, files, "v.m", exclude=["*-dev.yaml", "[z-a]", "!"])
    assert {(one.file, one.value) for one in found} == {
        ("d/values.yaml", "0.41"),
        ("d/values-prod.yaml", "0.25"),
        ("d/eu.properties", "0.3"),
        ("d/values-off.yaml", None),
        ("e/values.yaml", "0.2"),
    }


def test_a_tfvars_file_overrides_a_variable(tmp_path):
    files = {"variables.tf": 'variable "m" {\n default = 0.41\n}', "prod.auto.tfvars": "m = -0.25"}
    assert [found.value for found in search(tmp_path, files, "m")] == ["0.41", "-0.25"]


def test_a_python_sibling_counts_only_if_it_builds_on_the_bound_module(tmp_path):
    files = {"s/base.py": "M = 0.41", "s/prod.py": "from .base import *\nM = 0.25", "s/blur.py": "M = 100"}
    assert [found.value for found in search(tmp_path, files, "M")] == ["0.41", "0.25"]
