import json

import pytest
from jsonschema import Draft202012Validator

from checker.documents.kinds import KINDS
from tests.support.bank import blocking, found
from tests.support.cli import PROJECT, agcheck

OWNER = {"properties": {"extra": {"required": ["owner"], "properties": {"owner": {"type": "string"}}}}}


@pytest.mark.parametrize("kind", KINDS)
def test_the_published_schema_is_the_generated_one(kind):
    printed = agcheck("schema", kind)
    Draft202012Validator.check_schema(printed.json)
    assert printed.out == (PROJECT / f"schemas/{kind}.schema.json").read_text(), "run `make generated`"


def test_the_schema_stands_on_its_own():
    schema = Draft202012Validator(agcheck("schema", "waiver").json)
    waiver = {
        "kind": "waiver",
        "format": 1,
        "id": "a",
        "threshold": "b",
        "code": "c",
        "reason": "d",
        "expires": "2027-01-01",
    }
    assert schema.is_valid(waiver)
    assert not any(map(schema.is_valid, (waiver | {"expires": "soon"}, waiver | {"expiry": 1}, {"kind": "waiver"})))


def test_a_house_schema_applies_to_every_policy(bank):
    bank.write("schemas/house/threshold.schema.json", json.dumps(OWNER))
    (finding,) = bank.report()["findings"]
    assert (finding["blocking"], finding["file"]) == (True, bank.path("threshold"))
    assert "'owner' is a required property" in finding["message"]
    bank["threshold"]["extra"] = {"owner": 7}
    assert bank.line_of(found(bank.report("validate"), "schema")[0]) == "extra: {owner: 7}"
    bank["threshold"]["extra"] = {"owner": "Payments"}
    assert bank.report()["findings"] == []


def test_a_house_schema_leaves_old_evidence_alone(bank):
    bank.write("schemas/house/monitoring.json", json.dumps(OWNER))
    assert bank.report()["findings"] == []


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("treshold.json", "{}", "did you mean `threshold`"),
        ("threshold.json", "{", "unusable"),
        ("threshold.json", '{"type": "objet"}', "unusable"),
        ("threshold.json", "[" * 100_000, "unusable"),
        ("threshold.json", '{"$ref": "other.json"}', "`$ref`"),
        ("threshold.json", '{"$ref": "#"}', "`$ref`"),
    ],
    ids=["name", "syntax", "keyword", "depth", "outside", "circle"],
)
def test_a_house_schema_that_cannot_apply_blocks(bank, name, text, said):
    bank.write(f"schemas/house/{name}", text)
    report = bank.report()
    assert (blocking(report), said in report["findings"][0]["message"]) == (["schema"], True)


def test_validate_takes_files_and_folders(bank):
    bank.replace(bank.path("drill"), "system:", "sytem:")
    assert bank.report("validate", "policies")["documents"] == 3
    assert not bank.report("validate", bank.path("threshold"))["blocked"]
    assert blocking(bank.report("validate", "evidence/login")) == ["unknown-key"]
    assert bank.run("validate", "nowhere.yaml").code == 2
