"""What goes into an evidence pack. Configuration and code stay out: they may hold secrets."""

import csv
import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from importlib.metadata import version
from pathlib import Path

from checker.documents.base import Record
from checker.documents.quantities import plain
from checker.export import archive, past
from checker.export.archive import ManifestEntry, safe_name
from checker.export.past import Past
from checker.render import phrases, registry
from checker.report import Report
from checker.report.pack import Cells, PackDetail
from checker.repository import attachments, house
from checker.repository.git import Checkout, GitTree
from checker.repository.index import Index, threshold_of
from checker.repository.loading import Parsed
from checker.repository.tree import Tree, Unreadable
from checker.repository.walk import Version
from checker.wording import significant, spreadsheet_text, wrapped

_WIDTH = 79
_DOCUMENTS = "kind id threshold standing date file first_committed first_commit version_committed version_commit"
_FINDINGS = "rule code threshold attribute group outcome blocking message detail remedy file line"
_GUIDE_BEFORE_TABLES = (
    ("report.html", "The audit, for a browser. Start here"),
    ("report.json", "The same, for programs"),
)
_GUIDE_AFTER_TABLES = (
    ("tables/documents.csv", "Each document, and when it was committed"),
    ("tables/findings.csv", "Everything that the audit found"),
    ("repository/", "The documents and attachments, unaltered"),
    ("history/", "Their earlier versions, and deleted ones"),
    (f"{archive.MANIFEST}, {archive.SUMS}", "The digest of every file"),
)


def export(path: Path, report: Report, root: Path, tree: Tree) -> int:
    """Write the pack for an audit of `tree`, whatever its verdict. Returns the number of files."""
    if report.pack is None:
        raise ValueError("the report was built without the detail that the pack holds")
    governance = report.governance
    heading = {
        "agcheck": version("ag676-check"),
        "organisation": governance and governance.organisation,
        "as_of": report.as_of.isoformat(),
        "commit": report.commit,
        "uncommitted": report.uncommitted,
        "blocked": report.blocked,
        "score": report.score,
    }
    return archive.write(path, heading, _entries(report, report.pack, root, tree))


def _entries(report: Report, pack: PackDetail, root: Path, tree: Tree) -> Iterator[ManifestEntry]:
    checkout = None
    if report.commit:
        checkout = tree.checkout if isinstance(tree, GitTree) else Checkout(root)
    parsed: Parsed = {tree.read(path): document for path, document in pack.index.documents.items()}
    history = past.read(checkout, report.commit, parsed) if checkout and report.commit else Past()
    earlier = dict(_earlier(pack.index, history))
    yield ManifestEntry("README.txt", _read_me(report, pack, history).encode())
    yield from (ManifestEntry(f"report.{name}", registry.render(name, report).encode()) for name in ("html", "json"))
    yield from (_table(table.file, table.columns, table.rows) for table in pack.tables)
    yield _table("documents", _DOCUMENTS, _documents(pack, history, earlier))
    yield _table("findings", _FINDINGS, _findings(report))
    yield from _sources(pack, tree)
    if checkout:
        yield from (ManifestEntry(name, checkout.blob(old.blob)) for name, old in earlier.items())


def _sources(pack: PackDetail, tree: Tree) -> Iterator[ManifestEntry]:
    for path in sorted({*pack.index.found, *house.schema_files(tree), *pack.attachments}):
        with suppress(Unreadable):  # The report has a finding for each.
            content = tree.read(path, attachments.MAX_BYTES)
            yield ManifestEntry(_name(path), content, compress=path in pack.index.documents)


def _name(path: str) -> str:
    return safe_name(f"repository/{path}")


def _earlier(index: Index, history: Past) -> Iterator[tuple[str, Version]]:
    for (kind, id), versions in sorted(history.versions.items()):
        now = index.get(type(versions[0].document), id)
        for number, old in enumerate(versions[:-1] if versions[-1].document == now else versions, 1):
            yield safe_name(f"history/{kind}/{id}/{number:03}-{old.commit.day}-{old.commit.sha[:12]}.yaml"), old


def _documents(pack: PackDetail, history: Past, earlier: dict[str, Version]) -> Iterator[Cells]:
    def committed(version: Version | None) -> Cells:
        return (version.commit.day, version.commit.sha) if version and not history.shallow else (None, None)

    index = pack.index
    for path, document in index.documents.items():
        state = pack.standings.get((document.kind, document.id), "current")
        day = document.date if isinstance(document, Record) else None
        versions = history.versions.get((document.kind, document.id), [])
        latest = versions[-1] if versions and versions[-1].document == document else None
        dates = *committed(versions[0] if versions else None), *committed(latest)
        yield document.kind, document.id, threshold_of(document), state, day, _name(path), *dates
    for path, invalid in index.invalid.items():
        yield invalid.kind, invalid.id, invalid.threshold, "invalid", None, _name(path)
    for name, old in earlier.items():
        document = old.document
        state = "earlier version" if index.get(type(document), document.id) else "deleted or invalid"
        dates = *committed(history.versions[document.kind, document.id][0]), *committed(old)
        yield document.kind, document.id, threshold_of(document), state, getattr(document, "date", None), name, *dates


def _findings(report: Report) -> Iterator[Cells]:
    for finding in report.findings:
        about = finding.rule, finding.code.name, finding.threshold, finding.attribute, finding.group
        words = finding.message, finding.label, finding.remedy
        yield *about, finding.outcome, finding.blocking, *words, finding.place.file, finding.place.line


def _table(name: str, columns: str, rows: Iterable[Cells]) -> ManifestEntry:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    header, text = columns.split(), io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows([*map(_cell, row), *[""] * (len(header) - len(row))] for row in rows)
    return ManifestEntry(f"tables/{name}.csv", text.getvalue().encode("utf-8-sig"))


def _cell(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case int():
            return str(value)
        case Decimal():
            return plain(value)
        case float() | Fraction():
            return significant(value, 10)
        case _:
            return spreadsheet_text(" ".join(str(value).split()))


def _read_me(report: Report, pack: PackDetail, history: Past) -> str:
    governance = report.governance
    if report.commit is None:
        source = "The documents were not in git, so there are no earlier versions and no commit dates."
    else:
        source = f"The documents are those of commit {report.commit}"
        source += ", with changes that had not been committed." if report.uncommitted else "."
        if history.shallow:
            source += " The clone was shallow, so commit dates and older versions are missing."
    paragraphs = [
        f"AG-676 evidence pack{f' of {governance.organisation}' if governance else ''}, as of {report.as_of}",
        f"{phrases.verdict(report)} {phrases.score(report)} {source}",
        "The numbered tables follow the eight kinds of evidence in section 7 of the standard. They are derived from "
        "the documents. In them, a rate of 0.01 is 1%, and an apostrophe is put before text that a spreadsheet "
        "would take for a formula.",
        f"To check that no file was changed, added or removed, run `agcheck verify` on the ZIP file. Once it is "
        f"unpacked, `sha256sum -c {archive.SUMS}` finds changed and removed files. Neither shows who made the pack: "
        "for that, compare the ZIP file's SHA-256 with the one that its maker recorded or signed.",
    ]
    blocks = ["\n".join(wrapped(paragraph, _WIDTH)) for paragraph in paragraphs]
    tables = [(f"tables/{table.file}.csv", table.about) for table in pack.tables]
    guide = (*_GUIDE_BEFORE_TABLES, *tables, *_GUIDE_AFTER_TABLES)
    blocks.insert(2, "\n".join(f"  {name:31}{about}" for name, about in guide))
    return "\n\n".join(blocks) + "\n"
