import pytest

from checker.errors import CannotRun
from checker.measure.composition import dataset_fields, population_fields, read_composition
from checker.repository.writing import render
from tests.support.score_files import save


def read(tmp_path, content, *by, **options):
    return read_composition(save(tmp_path / "sheet.csv", content), by, **options)


@pytest.mark.parametrize(
    "content",
    [
        "id,Sex,city\n1,f,x\n2,F ,x\n3,m,x\n4,,x\n",
        "Customers;;\n\nid;sex;city\n1;f;x\n1;f;y\n2;f;x\n3;m;x\n3;;x\n4;f;x\n4;m;x\nTotal;;\n",
        "id,sex\n,(text)\n1,f\n2,f.\n3,m\n4,\n",
        "attribute,group,count\nsex.,f,2.0E+00\nsex,m,1\nsex,unknown,1\n",
        "sex\nf\nf\nm\nn/a\n",
        "sex,count\nf,2\nm,1\nunknown,1\nTotal,4\n",
        "Attribute,Group,Count\nSex,f,2\n,m,1\n,Unknown,1\n,Total,4\n",
    ],
)
def test_sheets_of_the_same_people(tmp_path, content):
    counts = read(tmp_path, content).counts
    assert {group.lower(): n for group, n in counts["sex"].items()} == {"f": 2, "m": 1, "unknown": 1}


def test_renames_and_bands_make_valid_documents(tmp_path):
    content = "Gender,Years\nw,17\nw,18\nm,64\nm,65\n"
    found = read(tmp_path, content, "sex", "Years", rename=["Gender=sex", "w=f", "years=age"], band=["age=18,65"])
    groups = {"sex": {"f": 2, "m": 2}, "age": {"under 18": 1, "18-64": 2, "65+": 1}}
    _, dataset = render(
        "dataset", "d", {"date": "2026-01-01", "origin": "own", "supplier": "Lab", **dataset_fields(found)}
    )
    assert (dataset.subjects, dataset.groups) == (4, groups)
    _, population = render("population", "p", {"date": "2026-01-01", **population_fields(found, "Enrolment")})
    assert {name: part.counts for name, part in population.attributes.items()} == groups


def test_counts_with_thousands(tmp_path):
    assert read(tmp_path, 'attribute,group,count\nsex,f,"1,200"\nsex,m,900\n').counts == {"sex": {"f": 1200, "m": 900}}


@pytest.mark.parametrize("shares", [("0.995", "0.005"), ("99,5", "0,5"), ("99.5%", "0.5 %")])
def test_shares(tmp_path, shares):
    found = read(tmp_path, "attribute;group;share\nsex;f;{}\nsex;m;{}\n".format(*shares))
    assert found.shares == {"sex": {"f": "99.5%", "m": "0.5%"}}
    with pytest.raises(CannotRun, match="needs counts"):
        dataset_fields(found)


@pytest.mark.parametrize(
    ("content", "by", "words"),
    [
        ("attribute;group;count\nsex;f;1.200\n", (), "data row 1: `1.200` is not a whole number"),
        ("attribute,group,count\nsex,f,1\nsex,F,2\n", (), "repeats a group"),
        ("attribute,group,count\nsex,f,1\n", ("age",), "no rows for age"),
        ("attribute,count\nsex,1\nage,2\n", (), "no column `group`"),
        ("id,city\n1,x\n", (), "no usual attribute"),
        ("id,sex\n", (), "no rows of people"),
        ("name\n" + "\n".join("abcdefgh"), ("name",), "could name them"),
    ],
)
def test_refusals(tmp_path, content, by, words):
    with pytest.raises(CannotRun, match=words):
        read(tmp_path, content, *by)
