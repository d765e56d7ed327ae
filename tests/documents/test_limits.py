"""Each refusal happens within a cap on memory and processor time, which the operating system enforces."""

import resource

import pytest

from checker.documents.yaml_reader import MAX_BYTES
from tests.support.bank import TODAY
from tests.support.cli import installed

LAUGHS = "a0: &a0 [ha, ha]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 30))
BOMBS = {
    "size": ("#" * (MAX_BYTES + 1), "larger than the limit"),
    "flow nesting": ("a: " + "[" * 500_000, "levels deep"),
    "block nesting": ("- " * 400_000, "levels deep"),
    "nesting for the slow parser": ("x: {a: 2:1}\na: " + "{b: " * 200_000, "levels deep"),
    "aliases": (LAUGHS, "aliases expand"),
    "merge keys": (
        "a: &a {" + "".join(f"k{n}: v, " for n in range(5000)) + "}\nb:\n" + "- <<: *a\n" * 50_000,
        "aliases expand",
    ),
    "a long alias": (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100_000}]", "aliases expand"),
    "nesting by alias": (
        "a0: &a0 []\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 5000)),
        "aliases expand",
    ),
    "an alias of itself": ("a: &a [*a]", "anchor"),
    "a huge exponent": ("kind: rationale\nformat: 1\nid: a\nthreshold: login\npass_mark: 1e999999999", "not a number"),
}


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (512 << 20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))


@pytest.mark.parametrize("name", BOMBS)
def test_a_file_past_a_limit_is_refused(bank, name):
    text, said = BOMBS[name]
    bank.write("evidence/bomb.yaml", text)
    run = installed("validate", "--as-of", TODAY, "--format", "json", cwd=bank.root, preexec_fn=capped)
    assert run.code == 1, run.err
    assert [(f["file"], said in f["message"]) for f in run.json["findings"]] == [("evidence/bomb.yaml", True)]
