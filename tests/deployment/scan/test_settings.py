"""Thresholds in products' own configuration."""

import json

import pytest

from checker.deployment.vendors import catalogue
from tests.support.bank import blocking
from tests.support.changes import VALUES, blocks, judged, merge
from tests.support.scan_cases import scanned

FRIGATE_KEY = "face_recognition.recognition_threshold"
CAMERAS = "cameras:\n  door:\n    ffmpeg: {inputs: [{path: door}]}\n"
FRIGATE_ON = "face_recognition:\n  enabled: true\n"
DOUBLE_TAKE = "detectors:\n  compreface:\n    url: http://faces\n"
COMPOSE = "services:\n  photos:\n    environment:\n"
CONTAINER = "containers:\n  - name: photos\n    env:\n      - name: PHOTOPRISM_SITE_URL\n        value: photos\n"
DLIB = "image_processing:\n  - platform: doods\n    confidence: 70\n  - platform: dlib_face_identify\n"
STACK = "Resources:\n  Door:\n    Properties:\n      FaceSearchSettings:\n        CollectionId: staff\n"
STACK_KEY = "Resources.Door.Properties.FaceSearchSettings.FaceMatchThreshold"
PARAMETER = "Parameters:\n  Mark:\n    Default: 92\n"
TERRAFORM = """\
resource "aws_rekognition_stream_processor" "door" {{
  settings {{
    face_search {{
      collection_id = "staff"
      {}
    }}
  }}
}}
"""
TERRAFORM_KEY = "resource.aws_rekognition_stream_processor.door.settings.face_search.face_match_threshold"
BY_VARIABLE = TERRAFORM.format("face_match_threshold = var.mark")
VARIABLE = 'variable "mark" {\n  default = 93\n}\n'


def flow(**parameters):
    return json.dumps({"Actions": [{"Type": "UpdateContactData", "Parameters": parameters}]})


def immich(is_on=True, **recognition):
    features = {"duplicateDetection": {"maxDistance": 0.01}, "facialRecognition": recognition}
    return json.dumps({"machineLearning": {"enabled": is_on, **features}})


def summary(site):
    (value,) = site.values
    assert value.key == site.name
    return site.place.line, site.name, f"default {value.number}" if value.is_left_out else str(value.number)


# The file, its text, and its only site's line, key and value.
SITES = [
    ("config.yml", FRIGATE_ON + "  recognition_threshold: 0.95\n  detection_threshold: 0.7\n", 3, FRIGATE_KEY, "0.95"),
    ("config.yml", "face_recognition:\n  recognition_threshold: 0.8\n", 2, FRIGATE_KEY, "0.8"),
    ("config.yml", FRIGATE_ON + CAMERAS + "lpr:\n  recognition_threshold: 0.7\n", 2, FRIGATE_KEY, "default 0.9"),
    ("config.yml", FRIGATE_ON + "  recognition_threshold:\n" + CAMERAS, 2, FRIGATE_KEY, "default 0.9"),
    ("config.yml", "face_recognition:\n  enabled: ${FACES}\n" + CAMERAS, 2, FRIGATE_KEY, "default 0.9"),
    ("frigate/a.yml", FRIGATE_ON + CAMERAS + "    face_recognition: {enabled: true}\n", 2, FRIGATE_KEY, "default 0.9"),
    ("config.yml", "face_recognition:\n  unknown_score: 0.7\n", 2, "face_recognition.unknown_score", "0.7"),
    (
        "map.yaml",
        "data:\n  config.yml: |\n    face_recognition:\n      recognition_threshold: 0.85\n",
        4,
        f"data.config.yml.{FRIGATE_KEY}",
        "0.85",
    ),
    ("immich.json", immich(maxDistance=0.4, minScore=0.7), 1, "machineLearning.facialRecognition.maxDistance", "0.4"),
    ("immich.json", immich(minScore=0.7), 1, "machineLearning.facialRecognition.maxDistance", "default 0.5"),
    (
        "values.yaml",
        "immich:\n  machineLearning:\n    facialRecognition: {maxDistance: 0.45}\n",
        3,
        "immich.machineLearning.facialRecognition.maxDistance",
        "0.45",
    ),
    ("config.yml", DOUBLE_TAKE, 3, "detect.match.confidence", "default 60"),
    ("config.yml", DOUBLE_TAKE + "detect:\n  match: {confidence: 85}\n", 5, "detect.match.confidence", "85"),
    (
        "a.yml",
        "cameras:\n  door:\n    detect: {match: {confidence: 70}}\n",
        3,
        "cameras.door.detect.match.confidence",
        "70",
    ),
    ("config.yml", "detect:\n  unknown: {confidence: 45}\n", 2, "detect.unknown.confidence", "45"),
    (
        "compose.yaml",
        COMPOSE + "      - PHOTOPRISM_FACE_MATCH_DIST=0.3\n",
        4,
        "services.photos.environment.PHOTOPRISM_FACE_MATCH_DIST",
        "0.3",
    ),
    (
        "compose.yaml",
        COMPOSE + '      PHOTOPRISM_DISABLE_FACES: "false"\n',
        4,
        "services.photos.environment.PHOTOPRISM_FACE_MATCH_DIST",
        "default 0.4",
    ),
    ("pod.yaml", CONTAINER, 5, "containers.photos.env.PHOTOPRISM_FACE_MATCH_DIST.value", "default 0.4"),
    ("Dockerfile", "FROM photos\nENV PHOTOPRISM_FACE_MATCH_DIST=0.35\n", 2, "PHOTOPRISM_FACE_MATCH_DIST", "0.35"),
    (".env", "PHOTOPRISM_FACE_CLUSTER_DIST=0.6\n", 1, "PHOTOPRISM_FACE_CLUSTER_DIST", "0.6"),
    ("configuration.yaml", DLIB, 4, "image_processing.1.confidence", "default 0.6"),
    ("configuration.yaml", DLIB + "    confidence: 0.5\n", 5, "image_processing.1.confidence", "0.5"),
    ("howdy/config.ini", "[core]\ndisabled = false\n[video]\ncertainty = 2.8\n", 4, "video.certainty", "2.8"),
    ("howdy/config.ini", "[video]\ndark_threshold = 60\n", 2, "video.certainty", "default 3.5"),
    ("conf/bioid.properties", "verification.threshold=0.02\n", 1, "verification.threshold", "0.02"),
    ("conf/bioid.properties", "bioid.clientId=kiosk\n", 1, "verification.threshold", "default 0.015"),
    (".env", "BWS_CLIENT_ID=kiosk\nVERIFICATION_THRESHOLD=0.03\n", 2, "VERIFICATION_THRESHOLD", "0.03"),
    (
        "flow.json",
        flow(IsVoiceAuthenticationEnabled="TRUE", VoiceAuthenticationThreshold="95", IsFraudDetectionEnabled="FALSE"),
        1,
        "Actions.0.Parameters.VoiceAuthenticationThreshold",
        "95",
    ),
    (
        "flow.json",
        flow(IsVoiceAuthenticationEnabled="FALSE", IsFraudDetectionEnabled="TRUE"),
        1,
        "Actions.0.Parameters.FraudDetectionThreshold",
        "default 20",
    ),
    ("stack.yaml", STACK, 5, STACK_KEY, "default 80"),
    ("stack.yaml", STACK + "        FaceMatchThreshold: 98\n", 6, STACK_KEY, "98"),
    ("stack.yaml", PARAMETER + STACK + "        FaceMatchThreshold: !Ref Mark\n", 3, "Parameters.Mark.Default", "92"),
    ("stack.yaml", PARAMETER + STACK + "        FaceMatchThreshold: {Ref: Mark}\n", 3, "Parameters.Mark.Default", "92"),
    ("cli.json", '{"FaceSearch": {"CollectionId": "staff"}}', 1, "FaceSearch.FaceMatchThreshold", "default 80"),
    ("main.tf", TERRAFORM.format(""), 4, TERRAFORM_KEY, "default 80"),
    ("main.tf", TERRAFORM.format("face_match_threshold = 97"), 5, TERRAFORM_KEY, "97"),
    ("main.tf", VARIABLE + BY_VARIABLE, 2, "mark", "93"),
]


@pytest.mark.parametrize(("file", "text", "line", "key", "value"), SITES)
def test_a_setting_is_a_site_at_its_value_or_its_default(tmp_path, file, text, line, key, value):
    result = scanned(tmp_path, {file: text})
    assert [summary(site) for site in result.sites] == [(line, key, value)]
    assert not result.unread


def test_every_product_with_settings_has_a_case(tmp_path):
    files = {f"{number}/{file}": text for number, (file, text, *_) in enumerate(SITES)}
    products = {site.product for site in scanned(tmp_path, files).sites}
    assert products == {row.product for row in catalogue(None) if row.settings}


@pytest.mark.parametrize(("file", "text", "key", "value"), [(file, text, *rest) for file, text, _, *rest in SITES])
def test_a_binding_of_the_sites_key_claims_it_and_reads_the_same_value(bank, file, text, key, value):
    bank.write(f"product/{file}", text)
    bank["threshold"]["deployments"].append({"file": f"product/{file}", "pass_mark": key})
    bank.approve("rationale")
    report = bank.report()
    codes = [code for code in blocking(report) if code != "call-differs"]  # Some have another scale than the bank's.
    assert codes == ["default-in-config" if value.startswith("default") else "value-differs"]
    assert value.startswith("default") or any(value in finding["message"] for finding in report["findings"])


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("config.yml", "face_recognition:\n  enabled: False\n  recognition_threshold: 0.9\n" + CAMERAS),
        ("frigate.yml", "face_recognition: {enabled: false}\n" + CAMERAS + "    face_recognition: {enabled: true}\n"),
        ("frigate.yml", CAMERAS + "lpr:\n  enabled: true\n  recognition_threshold: 0.9\n"),
        ("frigate.yml", "# face_recognition:\n#   enabled: true\n" + CAMERAS),
        ("features.yml", FRIGATE_ON),
        ("en.json", '{"mqtt": "", "face_recognition": {"enabled": {"label": "On"}, "recognition_threshold": "Mark"}}'),
        ("immich.json", immich(enabled=False, maxDistance=0.5)),
        ("immich.json", immich(is_on=False, maxDistance=0.5)),
        ("compose.yaml", COMPOSE + "      PHOTOPRISM_SITE_URL: photos\n      PHOTOPRISM_DISABLE_FACES: true\n"),
        ("configuration.yaml", "image_processing:\n  - platform: dlib_face_detect\n    confidence: 80\n"),
        ("detector.yaml", "detect:\n  confidence: 0.5\nmatch:\n  confidence: 0.9\n"),
        ("howdy/config.ini", "[core]\ndisabled = true\n[video]\ncertainty = 3.5\n"),
        ("mail.properties", "verification.threshold=3\n"),
        (".env", "VERIFICATION_THRESHOLD=3\n"),
        ("flow.json", flow(IsVoiceAuthenticationEnabled="FALSE", VoiceAuthenticationThreshold="90")),
        ("payments.json", '{"IsFraudDetectionEnabled": true, "FraudDetectionThreshold": 50}'),
        ("stack.yaml", "Properties:\n  ConnectedHomeSettings: {MinConfidence: 80}\n"),
        ("governance.yaml", "settings:\n  - key: confidence\n    shown_by: [platform=dlib_face_identify]\n"),
        ("governance.yaml", "shown_by: [VoiceAuthenticationThreshold|IsVoiceAuthenticationEnabled=true]\n"),
        ("results.json", '{"note": "detect a match", "confidence": 0.9'),
        ("docs/config.yml", FRIGATE_ON + CAMERAS),
        ("tests/config.yml", FRIGATE_ON + CAMERAS),
        ("config.example.yml", FRIGATE_ON + CAMERAS),
        ("old/config.yml", FRIGATE_ON + CAMERAS),
        ("broken.yml", "recognition_threshold: [0.9\n"),
    ],
)
def test_a_product_that_is_off_and_a_key_of_the_same_name_are_no_site(tmp_path, file, text):
    result = scanned(tmp_path, {file: text}, exclude=["old/"])
    assert (result.sites, result.unread) == ((), ())


@pytest.mark.parametrize(
    ("files", "file", "site"),
    [
        ({"main.tf": BY_VARIABLE, "variables.tf": VARIABLE}, "variables.tf", (2, "mark", "93")),
        ({"main.tf": VARIABLE + BY_VARIABLE, "prod.tfvars": "mark = 85\n"}, "prod.tfvars", (1, "mark", "85")),
        (
            {"compose.yaml": COMPOSE + "      PHOTOPRISM_FACE_MATCH_DIST: ${DIST:-0.5}\n", ".env": "DIST=0.3\n"},
            ".env",
            (1, "DIST", "0.3"),
        ),
    ],
)
def test_a_reference_is_a_site_where_its_value_is_written(tmp_path, files, file, site):
    result = scanned(tmp_path, files)
    assert [(found.file, summary(found)) for found in result.sites] == [(file, site)]
    assert result.involved == set(files)


def test_a_reference_that_leads_nowhere_is_an_unfollowed_site(tmp_path):
    (site,) = scanned(tmp_path, {"main.tf": BY_VARIABLE, "other/variables.tf": VARIABLE}).sites
    assert (site.place.line, site.values, site.is_followed) == (5, (), False)


def test_a_repeated_switch_is_off_only_if_every_value_is(tmp_path):
    text = "face_recognition:\n  enabled: false\n  enabled: true\n" + CAMERAS
    assert [site.leaves_default for site in scanned(tmp_path, {"config.yml": text}).sites] == [True]


@pytest.mark.parametrize(
    "text",
    [
        "{{- if .Values.faces }}\nface_recognition:\n  recognition_threshold: {{ .Values.mark }}\n{{- end }}\n",
        "config: |\n  face_recognition:\n    recognition_threshold: 0.8\n",
    ],
)
def test_a_setting_that_cannot_be_parsed_or_bound_is_reported_as_unread(bank, text):
    bank.commit()
    bank.write("chart/frigate.yaml", text)
    assert blocks(bank) == ["unscanned-file"]


def test_a_setting_blocks_until_a_threshold_binds_it(bank):
    bank.commit()
    bank.write("nvr/config.yml", FRIGATE_ON + CAMERAS)
    report = judged(bank)
    assert "ungoverned-call" in blocking(report)
    assert any("0.9, the default of Frigate" in finding["message"] for finding in report["findings"])

    bank.replace("nvr/config.yml", "true\n", "true\n  recognition_threshold: 0.41\n")
    assert blocks(bank) == ["ungoverned-call"]

    bank["threshold"]["deployments"].append({"file": "nvr/config.yml", "pass_mark": FRIGATE_KEY})
    bank.approve("rationale")
    merge(bank)

    bank.replace("nvr/config.yml", "0.41", "0.4")
    assert "value-differs" in blocks(bank)
    bank.replace("nvr/config.yml", "  recognition_threshold: 0.4\n", "")
    assert "default-in-config" in blocks(bank)


def test_an_ungoverned_setting_that_was_there_before_blocks_only_when_it_changes(bank):
    bank.write("home/configuration.yaml", DLIB + "    confidence: 0.5\n")
    bank.commit()
    bank.replace("home/configuration.yaml", "    confidence: 70\n", "    # Cats too.\n    confidence: 60\n")
    bank.replace(VALUES, "voice:", "replicas: 2\nvoice:")
    assert blocks(bank) == []
    bank.replace("home/configuration.yaml", "0.5", "0.7")
    assert blocks(bank) == ["ungoverned-call"]


@pytest.mark.parametrize("key", [FRIGATE_KEY, "/face_recognition/recognition_threshold"])
def test_an_overlay_of_a_bound_setting_merges_at_the_approved_value(bank, key):
    configuration = FRIGATE_ON + "  recognition_threshold: 0.41\n" + CAMERAS
    bank.write("nvr/config.yml", configuration)
    bank["threshold"]["deployments"].append({"file": "nvr/config.yml", "pass_mark": key})
    bank.approve("rationale")
    bank.commit()
    bank.write("nvr/prod/config.yml", configuration)
    assert merge(bank)["findings"] == []
    bank.replace("nvr/prod/config.yml", "0.41", "0.2")
    assert blocks(bank) == ["value-differs"]


def test_a_distance_cannot_be_bound_to_a_policy_for_similarities(bank):
    bank.write("photos/immich.json", immich(maxDistance=0.41))
    key = "machineLearning.facialRecognition.maxDistance"
    bank["threshold"]["deployments"].append({"file": "photos/immich.json", "pass_mark": key})
    bank.approve("rationale")
    assert blocking(bank.report()) == ["call-differs"]
