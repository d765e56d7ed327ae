"""Seeded mutations: a reader gives values or a placed error, and agrees with the format's usual parser."""

import json
import os
import random
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ruamel.yaml import YAML

from checker.deployment.config import readers
from checker.deployment.config.nodes import MAX_BYTES, ConfigError
from tests.deployment.config.test_bindings import PLAIN
from tests.support.scan_cases import CASES, case_name, files_of, scan_of

ROUNDS = int(os.environ.get("AGCHECK_FUZZ_ROUNDS", "60"))
PIECES = [*"{}[]()\"'\\:=,.#*&!|>-\n\t \r\0é\u2028\x0c", "<<", "${", "'''", "---\n", "\\u", "\\ud800", "9" * 5000, "? "]


def mutations(text, seed):
    dice = random.Random(seed)
    for _ in range(ROUNDS):
        mutated = text
        for _ in range(dice.randint(1, 3)):
            at, other = dice.randrange(len(mutated) + 1), dice.randrange(len(text))
            piece = dice.choice([dice.choice(PIECES), text[other : other + dice.randint(1, 20)], ""])
            mutated = mutated[:at] + piece + mutated[at + dice.randint(0, 2) :]
        yield mutated


@pytest.mark.parametrize(("file", "text", "key"), [case[:3] for case in PLAIN])
def test_a_mutated_file_gives_values_or_a_placed_error(file, text, key):
    for mutated in mutations(text, f"{file}{key}"):
        try:
            documents = readers.parse(readers.format_of(file), mutated.encode())
            lines = [node.line for node in readers.find(documents, readers.steps(key))]
        except ConfigError as error:
            lines = [error.line]
        assert all(1 <= line <= len(mutated.splitlines()) + 2 for line in lines), mutated


@pytest.mark.parametrize("case", CASES, ids=case_name)
def test_mutated_source_is_scanned_or_reported(case):
    files = files_of(case)
    for name, text in files.items():
        for mutated in list(mutations(text, name))[: max(2, ROUNDS // 10 // len(files))]:
            result = scan_of(files | {name: mutated})
            places = [found.place for found in (*result.sites, *result.unread) if found.place.file == name]
            assert all(1 <= place.line <= len(mutated.splitlines()) + 2 for place in places), mutated


KEYS = st.text('ab/~ é"#', min_size=1, max_size=3).filter(str.strip)
LEAVES = st.integers(-99, 99) | st.text('xy/*,]}"\\:#', min_size=1, max_size=5)
DATA = st.dictionaries(
    KEYS, st.recursive(LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3))
)


def leaves(data, path=()):
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from leaves(value, (*path, str(key)))
    else:
        yield path, str(data)


def inline_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {inline_toml(item)}" for key, item in value.items()) + "}"
    return "[" + ", ".join(map(inline_toml, value)) + "]" if isinstance(value, list) else json.dumps(value)


@given(DATA)
def test_every_value_written_by_a_library_is_found_by_its_pointer(tmp_path_factory, data):
    file = tmp_path_factory.getbasetemp() / "dumped.yaml"
    YAML(pure=True).dump(data, file)
    toml = "\n".join(f"{json.dumps(key)} = {inline_toml(value)}" for key, value in data.items())
    assert tomllib.loads(toml) == data
    for format, text in {"yaml": file.read_text("utf-8"), "json": json.dumps(data, indent=1), "toml": toml}.items():
        documents = readers.parse(format, text.encode())
        for path, value in leaves(data):
            pointer = "".join("/" + step.replace("~", "~0").replace("/", "~1") for step in path)
            assert [node.text for node in readers.find(documents, readers.steps(pointer))] == [value]


@pytest.mark.parametrize(
    ("format", "text", "reason"),
    [
        ("yaml", "[" * 5000, "nests"),
        ("json", "[" * 100 + "]" * 100, "nests"),
        ("json", "[" * 100_000, "nests"),
        ("toml", "a = " + "[" * 100_000, "nests"),
        ("toml", "a." * 100_000 + "a = 1", "nests"),
        ("terraform", "a = " + "[" * 2000 + "]" * 2000, "nests"),
        ("python", "a = " + "[" * 100 + "]" * 100, "nests"),
        ("python", "a = " + "-" * 100_000 + "1", "nests"),
        ("dotenv", "#" * (MAX_BYTES + 1), "larger"),
        (
            "yaml",
            "a0: &a0 {k: 1}\n" + "".join(f"a{n + 1}: &a{n + 1} {{k: 1, <<: *a{n}}}\n" for n in range(999)),
            "merges",
        ),
    ],
    ids=lambda value: value[:10],
)
def test_limits(format, text, reason):
    with pytest.raises(ConfigError, match=reason):
        readers.parse(format, text.encode())


def test_aliases_are_searched_once_and_never_expanded():
    text = "a0: &a0 {k: 0.41}\n" + "".join(f"a{n + 1}: &a{n + 1} {{k: *a{n}, k: *a{n}}}\n" for n in range(50))
    found = readers.find(readers.parse("yaml", text.encode()), ("a50", *"k" * 51))
    assert [node.text for node in found] == ["0.41"]
