"""Each file or folder under cases/ is a test. tests/support/scan_cases.py says how to write one."""

import pytest

from tests.support.scan_cases import (
    CASES,
    case_name,
    expectations,
    files_of,
    observations,
    scan_of,
    without_expectations,
)


@pytest.mark.parametrize("case", CASES, ids=case_name)
def test_the_marked_sites_are_found_and_no_others(case):
    files = files_of(case)
    expected = expectations(files)
    assert observations(scan_of(without_expectations(files)), expected) == expected


@pytest.mark.parametrize("case", [case for case in CASES if case.is_dir()], ids=case_name)
def test_a_scan_of_only_the_files_involved_finds_the_same_sites(case):
    files = without_expectations(files_of(case))
    whole = scan_of(files)
    assert scan_of(files, only=whole.involved).sites == whole.sites
