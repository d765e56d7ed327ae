"""What a run read and what it could not: in words, and as data."""

from collections.abc import Mapping
from typing import Any

from checker.report.coverage import Coverage
from checker.wording import join_words, pluralise

_MAX_NAMED = 3


def sentence(seen: Coverage) -> str:
    found = f"Read {files_read(seen)}, and found {sites_found(seen)}"
    return f"{found}; did not read {join_words(gaps)}." if (gaps := not_read(seen)) else f"{found}."


def by_language(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {language}" for language, count in counts.items())


def files_read(seen: Coverage) -> str:
    sources = pluralise(seen.source_files, "source file")
    if seen.languages:
        sources += f" ({by_language(seen.languages)})"
    return f"{sources} and {pluralise(seen.configuration_files, 'configuration file')}"


def sites_found(seen: Coverage) -> str:
    if not seen.sites:
        return "no match decision"
    counts = {"governed": seen.governed, "ungoverned": seen.ungoverned, "dismissed": seen.dismissed_sites}
    parts = ", ".join(f"{count:,} {word}" for word, count in counts.items() if count)
    return f"{pluralise(seen.sites, 'match decision')} ({parts})"


def not_read(seen: Coverage) -> list[str]:
    gaps = []
    if seen.unread:
        gaps.append(f"{pluralise(len(seen.unread), 'unreadable file')} ({_some([one.file for one in seen.unread])})")
    if seen.dismissed_files:
        gaps.append(pluralise(seen.dismissed_files, "dismissed file"))
    if seen.unknown_languages:
        files = pluralise(sum(seen.unknown_languages.values()), "source file")
        languages = "a language" if len(seen.unknown_languages) == 1 else "languages"
        gaps.append(f"{files} in {languages} that the scan does not know ({by_language(seen.unknown_languages)})")
    if seen.excluded:
        gaps.append(f"what governance excludes ({_some(list(seen.excluded))})")
    if seen.other_roots:
        gaps.append(f"the folders that have policies of their own ({_some(list(seen.other_roots))})")
    return gaps


def _some(names: list[str]) -> str:
    if len(names) <= _MAX_NAMED:
        return ", ".join(names)
    return f"{', '.join(names[:_MAX_NAMED])} and {len(names) - _MAX_NAMED:,} more"


def as_data(seen: Coverage | None) -> dict[str, Any]:
    if seen is None:
        return {}
    read = {
        "source_files": seen.source_files,
        "languages": seen.languages,
        "configuration_files": seen.configuration_files,
        "sites": seen.sites,
        "governed": seen.governed,
        "dismissed": [entry._asdict() for entry in seen.dismissed],
    }
    return {
        "read": read,
        "unread": [entry._asdict() for entry in seen.unread],
        "unknown_languages": seen.unknown_languages,
        "excluded": list(seen.excluded),
        "other_roots": list(seen.other_roots),
    }
