import csv
from decimal import Decimal

import pytest

from checker.deployment.vendors import catalogue, default_for, known_default, scale_of
from checker.documents.base import Matcher
from tests.support.cli import OUTSIDE
from tests.support.scan_cases import CASES, files_of, scan_of, without_expectations


@pytest.mark.outside_data
def test_every_published_default_is_in_the_catalogue():
    rows = {(row.vendor, row.product): row for row in catalogue(None)}
    with (OUTSIDE / "data/vendor-defaults.csv").open(encoding="utf-8") as file:
        facts = list(csv.DictReader(file))
    for fact in facts:
        default = default_for(rows[fact["vendor"], fact["product"]], fact["model"], fact["metric"])
        assert default.value == Decimal(fact["default"])
        assert fact["source"].startswith(f"[{default.basis}]")
    assert len(facts) == 74


MORE_VENDORS = {
    "insightface ArcFace (FaceAnalysis)": ("insightface ArcFace", None, None),
    "SFace cosine": ("OpenCV Zoo SFace", "SFace", "cosine"),
    "SFace norm_l2": ("OpenCV Zoo SFace", "SFace", "norm_l2"),
    "LBPHFaceRecognizer": ("OpenCV LBPHFaceRecognizer", None, None),
    "EigenFaceRecognizer": ("OpenCV EigenFaceRecognizer", None, None),
    "FisherFaceRecognizer": ("OpenCV FisherFaceRecognizer", None, None),
    "Amazon Connect Voice ID fraud": ("Amazon Connect Voice ID fraud watchlist", None, None),
    "face-api.js": ("face-api.js FaceMatcher", None, None),
    "ModelScope / 3D-Speaker speaker verification": ("ModelScope speaker verification", None, None),
    "Eagle": ("Picovoice Eagle", None, None),
    "Face++ compare / search": ("Face++", None, None),
    "Face SDK": ("Face SDK (Flutter)", None, None),
    "FaceSDK Tracker": ("Luxand FaceSDK Tracker", None, None),
    "FaceSDK matching": ("Luxand FaceSDK matching", None, None),
    "Cloud IAI CompareFace, model 3.0": ("Cloud IAI CompareFace", "3.0", None),
    "Cloud IAI CompareFace, model 2.0": ("Cloud IAI CompareFace", "2.0", None),
    "dlib_face_identify (a stored version; may no longer ship)": ("dlib_face_identify", None, None),
    "ViewFaceCore, Normal model": ("ViewFaceCore", "Normal", None),
    "ViewFaceCore, Mask model": ("ViewFaceCore", "Mask", None),
    "ViewFaceCore, Light model": ("ViewFaceCore", "Light", None),
}
"""The row, model and metric of each product that more-vendors.csv names otherwise than the catalogue."""


def more_vendors():
    """Each fact with its row. A plugin's hard-coded value is an ordinary Rekognition call, and no default."""
    rows = {row.product: row for row in catalogue(None)}
    with (OUTSIDE / "data/more-vendors.csv").open(encoding="utf-8") as file:
        facts = [fact for fact in csv.DictReader(file) if fact["basis"] != "hard-coded"]
    assert len(facts) == 52
    for fact in facts:
        product, model, metric = MORE_VENDORS.get(fact["product"], (fact["product"], None, None))
        if fact["basis"] == "former default":
            product += " (earlier releases)"
        yield fact, rows[product], model, metric


@pytest.mark.outside_data
def test_every_further_vendors_value_is_in_the_catalogue_under_its_own_basis():
    for fact, row, model, metric in more_vendors():
        default = default_for(row, model, metric)
        if fact["default"] in ("", "DBL_MAX") or fact["basis"].startswith("per-model"):
            assert default is None, row.product
        elif "third-party" in fact["source"]:
            assert default.basis == "guidance"
            assert fact["default"] in default.source
            assert "third-party" in default.source
        else:
            assert default.value == Decimal(fact["default"]), row.product
            assert fact["basis"].startswith(default.basis), row.product


@pytest.mark.outside_data
def test_no_row_has_the_wrong_direction():
    higher = ("at-least", "above", "higher")
    for fact, row, _, metric in more_vendors():
        if scale := scale_of(row, metric):
            is_higher = fact["match_when"].removeprefix("caller decides; ").startswith(higher)
            assert scale.closer == ("higher" if is_higher else "lower"), row.product


def test_every_row_has_its_own_name_and_a_default_within_its_scale():
    rows = catalogue(None)
    assert len({row.product for row in rows}) == len(rows)
    for row in rows:
        for variant in row.variants or [row]:
            scale = scale_of(row, variant.metric if row.variants else None)
            if scale and variant.default is not None:
                assert scale.min is None or scale.min <= variant.default, row.product
                assert scale.max is None or variant.default <= scale.max, row.product


@pytest.mark.parametrize(
    ("vendor", "product", "value", "expected"),
    [
        ("SpeechBrain", "spkrec-ecapa", "0.250", "SpeakerRecognition.verify_batch"),
        ("SpeechBrain", "spkrec-ecapa", "0.6", None),
        ("Amazon", "Rekognition", "80", "Rekognition CompareFaces"),
        ("DeepFace", "ArcFace", "0.68", "DeepFace (ArcFace, cosine)"),
        ("In-house", "Face model", "0.75", None),
    ],
)
def test_a_value_is_known_only_as_its_own_vendors_default(vendor, product, value, expected):
    found = known_default(catalogue(None), Matcher(vendor=vendor, product=product, version="1"), Decimal(value))
    assert (found and found.product) == expected


def test_every_row_with_calls_or_requests_is_found_in_a_case():
    found = {site.product for case in CASES for site in scan_of(without_expectations(files_of(case))).sites}
    assert {row.product for row in catalogue(None) if row.calls or row.requests} - found == set()
