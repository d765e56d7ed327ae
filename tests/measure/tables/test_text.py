"""Text in each documented encoding keeps its names, and a guess at the encoding is never silent."""

import pytest

from tests.support import score_files as sf

LATIN = ["Métis", "São Tomé", "Côte d\u2019Ivoire", "Ö", "ÉÈ", "€", "½"]
ANY_SCRIPT = ["≥65", "Māori", "女", "женщина", "عربي", "😀"]
MARK = "\ufeff"
UNICODE = [(encoding, mark) for encoding in ("utf-8", "utf-16-le", "utf-16-be") for mark in ("", MARK)]


def evaluated(tmp_path, group, encoding, *options, mark="", rows=2):
    text = mark + sf.text([(0.9, 1, group)] * rows, ("score", "label", "origin"))
    return sf.evaluate(sf.save(tmp_path / "s.csv", text, encoding), "--by", "origin", *options)


def groups(run):
    return {row["group"]: row["genuine"] for row in run.json["groups"]}


@pytest.mark.parametrize(("encoding", "mark"), UNICODE)
def test_unicode_with_and_without_a_mark(tmp_path, encoding, mark):
    for group in LATIN + ANY_SCRIPT:
        run = evaluated(tmp_path, group, encoding, mark=mark)
        assert groups(run) == {group: 2}
        assert ("--encoding" in run.err) == (encoding != "utf-8" and not mark)


@pytest.mark.parametrize("rows", [1, 2, 301])
def test_windows_1252_is_read_and_named(tmp_path, rows):
    for group in LATIN:
        run = evaluated(tmp_path, group, "cp1252", rows=rows)
        assert groups(run) == {group: rows}
        assert run.err.count("taken to be cp1252") == 1


def test_another_encoding_is_not_misread_in_silence(tmp_path):
    assert "--encoding" in evaluated(tmp_path, "женщина", "cp1251").err
    named = evaluated(tmp_path, "женщина", "cp1251", "--encoding", "cp1251")
    assert (groups(named), named.err) == ({"женщина": 2}, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("padding", ["", "x", "xx"])
def test_the_sample_of_a_long_file_may_end_inside_a_character(tmp_path, encoding, padding):
    group = "😀" * 50 + padding
    assert groups(evaluated(tmp_path, group, encoding, rows=6000)) == {group: 6000}


def test_an_accent_beyond_the_sample_is_refused_and_not_misread(tmp_path):
    text = sf.text([(0.9, 1, "x" * 200)] * 6000 + [(0.9, 1, "Métis")], ("score", "label", "origin"))
    run = sf.evaluate(sf.save(tmp_path / "s.csv", text, "cp1252"), "--by", "origin")
    assert run.code == 2
    assert "--encoding" in run.err
