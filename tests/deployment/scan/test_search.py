import sysconfig
from decimal import Decimal
from pathlib import Path

import pytest

from checker.deployment.scan.search import scan
from checker.deployment.vendors import catalogue
from checker.repository.tree import WorkTree
from tests.support.scan_cases import scanned

DEEPFACE = "from deepface import DeepFace\n"
SPEECHBRAIN = "from speechbrain.inference.speaker import SpeakerRecognition as S\n"


@pytest.mark.parametrize(
    ("source", "default"),
    [
        (DEEPFACE + "DeepFace.verify(a, b)", "0.68"),
        (DEEPFACE + "DeepFace.verify(a, b, threshold=None)", "0.68"),
        (DEEPFACE + "DeepFace.verify(a, b, 'Facenet512')['verified']", "0.3"),
        (DEEPFACE + "M = 'ArcFace'\nDeepFace.find(a, db, model_name=M, distance_metric='euclidean')", "4.15"),
        (DEEPFACE + "check = DeepFace.verify\ncheck(a, b)", "0.68"),
        (DEEPFACE + "getattr(DeepFace, 'verify')(a, b)", "0.68"),
        (DEEPFACE + "async def f():\n  await asyncio.to_thread(DeepFace.verify, a, b)", "0.68"),
        (DEEPFACE + "loop.run_in_executor(None, DeepFace.verify, a, b, 'Dlib')", "0.07"),
        ("import deepface.DeepFace as D\nD.verify(a, b)", "0.68"),
        ("import deepface.DeepFace\ndeepface.DeepFace.verify(a, b)", "0.68"),
        ("from deepface.DeepFace import verify as v\nv(a, b)", "0.68"),
        ("D = importlib.import_module('deepface.DeepFace')\nD.verify(a, b)", "0.68"),
        ("try:\n  import face_recognition as fr\nexcept ImportError:\n  fr = None\nfr.compare_faces(k, x)", "0.6"),
        ("from face_recognition import *\ncompare_faces(k, x)", "0.6"),
        ("def f(k):\n  import face_recognition\n  return [face_recognition.compare_faces(k, x) for x in k]", "0.6"),
        ("import boto3\nboto3.client('rekognition').compare_faces(SourceImage=a, TargetImage=b)", "80"),
        ("def f(client):\n  client.compare_faces(SourceImage=a, TargetImage=b)", "80"),
        ("c = session.client(service_name='rekognition')\nc.search_faces_by_image(...)", "80"),
        (
            "class A:\n def m(self):\n  self.c = boto3.client('rekognition')\n def f(self):\n  self.c.compare_faces()",
            "80",
        ),
        ("def make():\n  return boto3.client('rekognition')\nmake().associate_faces()", "75"),
        ("async def f():\n async with s.client('rekognition') as c:\n  await c.compare_faces()", "80"),
        (SPEECHBRAIN + "m = S.from_hparams(source='x')\nm.verify_batch(a, b)", "0.25"),
        (SPEECHBRAIN + "S.from_hparams(source='x').to('cpu').verify_files(a, b, threshold=0.41)", "0.25"),
        (SPEECHBRAIN + "def f(m: S | None):\n  m.verify_files(a, b)", "0.25"),
        (SPEECHBRAIN + "def f(m: 'S'):\n  m.verify_files(a, b)", "0.25"),
        (SPEECHBRAIN + "m: S = registry.get()\nm.verify_files(a, b)", "0.25"),
        (SPEECHBRAIN + "def f(m):\n  m.verify_files(a, b)", "0.25"),
        (SPEECHBRAIN + "m = None\ndef load():\n  global m\n  m = S()\ndef f():\n  m.verify_files(a, b)", "0.25"),
        (SPEECHBRAIN + "app = App()\napp.state.m = S()\napp.state.m.verify_files(a, b)", "0.25"),
        (SPEECHBRAIN + "ms = {}\nms['a'] = S()\nms['a'].verify_files(a, b)", "0.25"),
        (SPEECHBRAIN + "class Mine(S):\n def f(self):\n  self.verify_batch(a, b)", "0.25"),
        ("import nemo.collections.asr as n\nm = n.models.Label.from_pretrained('t')\nm.verify_speakers(a, b)", "0.7"),
    ],
)
def test_a_call_without_a_threshold_is_found_with_its_default(tmp_path, source, default):
    calls = scanned(tmp_path, {"app.py": source}).sites
    last_line = source.count("\n") + 1
    assert [(site.place.line, site.leaves_default, site.default.value) for site in calls] == [
        (last_line, True, Decimal(default))
    ]


@pytest.mark.parametrize(
    "source",
    [
        DEEPFACE + "# DeepFace.verify(a, b)",
        DEEPFACE + "'''DeepFace.verify(a, b)'''\nx = f'DeepFace.verify({a}, b)'",
        DEEPFACE + "signature.verify(a, b)\nDeepFace.analyze(a)\nDeepFace.represent(a).find('x')",
        DEEPFACE + "def f(DeepFace):\n  DeepFace.verify(a, b)",
        DEEPFACE + "print(DeepFace.verify)",
        "import deepface\nclass DeepFace: ...\nDeepFace.verify(a, b)",
        "from . import face_recognition\nface_recognition.compare_faces(a, b)",
        "face_recognition = Mine()\nface_recognition.compare_faces(a, b)",
        "import boto3\nr = boto3.client('rekognition')\nalbum = Album()\nalbum.compare_faces(a, b)",
        "import boto3\nr = boto3.client('rekognition')\ndef f(album):\n  album.compare_faces(a, b)",
        SPEECHBRAIN + "import backup\nbackup.Archive().verify_files(a, b)",
        "def f(archive):  # speechbrain\n  archive.verify_files(a, b)",
    ],
)
def test_the_same_names_elsewhere_are_no_calls(tmp_path, source):
    found = scanned(tmp_path, {"app.py": source})
    assert (found.sites, found.unread, found.read) == ((), (), {"Python": 1})


@pytest.mark.parametrize(
    ("arguments", "is_followed", "numbers"),
    [
        ("k, x, 0.5", True, {"0.5"}),
        ("k, x, tolerance=ONCE", True, {"0.55"}),
        ("k, x, tolerance=TWICE", False, {"1", "2"}),
        ("k, x, tolerance=settings.MARK", False, set()),
        ("*both", False, set()),
        ("k, x, **options", False, set()),
    ],
)
def test_the_threshold_given(tmp_path, arguments, is_followed, numbers):
    source = f"import face_recognition as f\nONCE = 0.55\nTWICE = 1\nTWICE += 1\nf.compare_faces({arguments})"
    (site,) = scanned(tmp_path, {"app.py": source}).sites
    assert (site.is_followed, site.numbers) == (is_followed, set(map(Decimal, numbers)))


def test_a_matcher_is_followed_into_the_files_that_import_it(tmp_path):
    files = {
        "app/models.py": SPEECHBRAIN + "def load():\n  return S.from_hparams('x')\nvoice = load()",
        "app/one.py": "from .models import voice\nvoice.verify_files(a, b)",
        "app/two.py": "from app import models\nmodels.load().verify_batch(a, b)",
        "app/three.py": "from .models import archive\narchive.verify_files(a, b)",
    }
    assert [call.file for call in scanned(tmp_path, files).sites] == ["app/one.py", "app/two.py"]


def test_identities_survive_moved_lines_and_tell_twins_apart(tmp_path):
    def identities(body):
        return [call.identity for call in scanned(tmp_path, {"app.py": DEEPFACE + body}).sites]

    (first,) = identities("DeepFace.verify(a, b)")
    assert identities("\n\nif x:\n    DeepFace.verify(\n a,\n b,\n)") == [first]
    twins = identities("DeepFace.verify(a, b)\nDeepFace.verify(a, b)")
    assert twins[0] == first != twins[1]
    assert identities("DeepFace.verify(c, d)\nDeepFace.verify(a, b)")[1] == first
    assert identities("T = 0.3\nDeepFace.verify(a, b, threshold=T)") != identities(
        "T = 0.9\nDeepFace.verify(a, b, threshold=T)"
    )
    assert identities("DeepFace.verify(a, b, threshold=t * 1)") != identities("DeepFace.verify(a, b, threshold=t * 2)")


def test_tests_environments_and_excluded_folders_are_not_source(tmp_path):
    left_out = ["tests/a.py", "env/bin/a.py", "env/lib/python3.11/site-packages/a.py", "lab/a.py"]
    kept = ["contest/a.py", "env/service.py", "lab/listed.py", "service/liveness_test.py"]
    files = dict.fromkeys(left_out + kept, DEEPFACE + "DeepFace.verify(a, b)") | {"env/pyvenv.cfg": ""}
    files["x/test_a.py"] = DEEPFACE + "def test_it():\n  DeepFace.verify(a, b)"
    assert [call.file for call in scanned(tmp_path, files, exclude=["lab/"], callers={"lab/listed.py"}).sites] == kept


def test_a_file_that_may_call_a_matcher_and_does_not_parse_is_reported(tmp_path):
    files = {"a.py": DEEPFACE + "DeepFace.verify(a, b", "b.py": "print 'old'", "c.py": "print 'mnemonic'.find(x)"}
    assert [(one.place.file, one.place.line) for one in scanned(tmp_path, files).unread] == [("a.py", 2)]


def test_the_default_of_a_field_is_not_taken_for_its_only_value(tmp_path):
    source = DEEPFACE + "class A:\n  mark: float = 0.5\n  def f(self):\n    DeepFace.verify(a, b, threshold=self.mark)"
    (site,) = scanned(tmp_path, {"app.py": source + "\nA(mark=0.7).f()"}).sites
    assert site.numbers == {Decimal("0.5"), Decimal("0.7")}


def test_large_real_packages_hold_no_call(tmp_path):
    """A sample of this environment's libraries is also given one real call, so that it is parsed."""
    libraries = WorkTree(Path(sysconfig.get_path("purelib")))
    files = [file for file in libraries.files() if file.endswith(".py")]
    whole = scan(libraries, files, catalogue(None))
    assert (whole.sites, whole.unread, whole.read["Python"] > 1000) == ((), (), True)
    imports = "\nimport face_recognition, boto3, nemo\n" + DEEPFACE + SPEECHBRAIN + "DeepFace.verify(a, b)\n"
    sample = {
        f"m{n}.py": libraries.read(file).decode(errors="replace") + imports for n, file in enumerate(files[::100])
    }
    found = scanned(tmp_path, sample)
    assert sorted((call.file, call.name) for call in found.sites) == [
        (file, "DeepFace.verify") for file in sorted(sample)
    ]


def test_a_class_whose_bases_are_attributes_of_self_is_not_its_own_base(tmp_path):
    source = "class A:\n def f(self):\n  class B(self.One, self.Two):\n   def g(self):\n    self.verify(a, b)\n"
    assert scanned(tmp_path, {"app.py": DEEPFACE + source}).sites == ()
