import csv
from decimal import Decimal

import pytest

from checker.deployment.vendors import catalogue, default_for, known_default
from checker.documents.base import Matcher
from tests.support.cli import OUTSIDE


@pytest.mark.outside_data
def test_every_published_default_is_in_the_catalogue():
    rows = {(row.vendor, row.product): row for row in catalogue(None)}
    with (OUTSIDE / "data/vendor-defaults.csv").open(encoding="utf-8") as file:
        facts = list(csv.DictReader(file))
    for fact in facts:
        default = default_for(rows[fact["vendor"], fact["product"]], fact["model"], fact["metric"])
        assert default.value == Decimal(fact["default"])
        assert fact["source"].startswith(f"[{default.basis}]")
    assert len(facts) == sum(len(row.variants) or 1 for row in rows.values())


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
