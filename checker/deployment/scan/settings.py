"""The thresholds in products' own configuration, such as Frigate's `recognition_threshold`."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from checker.deployment.config import readers
from checker.deployment.config.bindings import MAX_SEARCHED, as_number, matcher_of
from checker.deployment.config.nodes import ConfigError
from checker.deployment.config.readers import Cache
from checker.deployment.config.searched_files import is_searched, searched_format
from checker.deployment.config.settings import Setting, settings_in
from checker.deployment.scan.sections import Entry, Section, may_hold, sections_in, without_conditions
from checker.deployment.scan.sites import Certainty, Scan, Site, SiteKind, SiteValue, Unread
from checker.deployment.scan.syntax import digest, seal
from checker.deployment.vendors import default_for, scale_of
from checker.documents.vendor import KnownSetting, VendorDefault
from checker.findings import Place
from checker.repository.tree import Tree, Unreadable

_LANGUAGES = {"yaml": "YAML", "json": "JSON", "toml": "TOML", "ini": "INI", "xml": "XML", "terraform": "Terraform"}


class _Reference(NamedTuple):
    """A way to name a value that is written elsewhere, where a binding can reach it."""

    pattern: str
    key: str
    files: str | None
    """How the names of the files in the same folder that may hold it end. None for the same file."""


_REFERENCES = (
    _Reference(r"!?Ref (\w+)", "Parameters.{}.Default", None),
    _Reference(r"var\.([\w-]+)", "{}", ".tfvars"),
    _Reference(r"var\.([\w-]+)", "{}", ".tf"),
    _Reference(r"local\.([\w-]+)", "locals.{}", ".tf"),
    _Reference(r"\$\{?(\w+)(?::?[-?][^}]*)?\}?", "{}", "/.env"),
)


def with_settings(
    scanned: Scan, tree: Tree, files: Sequence[str], rows: Sequence[VendorDefault], exclude: Sequence[str], cache: Cache
) -> Scan:
    """A scan of code, with the sites in the same tree's configuration added."""
    is_excluded = matcher_of(exclude)
    searched = [file for file in files if _may_configure_product(file) and not is_excluded(file)]
    search = _SettingSearch(tree, searched, rows, cache)
    for file in searched:
        search.examine(file)
    return Scan(
        (*scanned.sites, *search.sites.values()),
        (*scanned.unread, *search.unread),
        scanned.read,
        scanned.involved | search.involved,
    )


def _may_configure_product(file: str) -> bool:
    """Python is code, which the rest of the scan reads."""
    return is_searched(file) and not file.endswith(".py")


class _SettingSearch:
    def __init__(self, tree: Tree, files: Sequence[str], rows: Sequence[VendorDefault], cache: Cache) -> None:
        self._tree = tree
        self._files = files
        self._cache = cache
        self._known = [(row, known, matcher_of(known.files)) for row in rows for known in row.settings]
        self.sites: dict[tuple[str, str], Site] = {}
        """By file and key, since several of a row's settings may describe one key."""
        self.unread: list[Unread] = []
        self.involved: set[str] = set()

    def examine(self, file: str) -> None:
        try:
            content = self._tree.read(file, MAX_SEARCHED)
        except Unreadable:
            return
        candidates = self._candidates(file, content)
        if not candidates:
            return
        try:
            documents = readers.documents(file, content, self._cache, searched_format(file))
            settings = without_conditions(settings_in(file, documents))
        except ConfigError as error:
            place = Place(file, (), error.line, error.column)
            self._add_unread(Unread.of_file(place, error.message, content))
            return
        bindable = [setting for setting in settings if setting.is_bindable]
        for row, known in candidates:
            for section in sections_in(bindable, known):
                self._add_section(file, row, section)
        self._report_embedded([setting for setting in settings if not setting.is_bindable], candidates)

    def _candidates(self, file: str, content: bytes) -> list[tuple[VendorDefault, KnownSetting]]:
        letters = content.replace(b"\0", b"")  # As UTF-16 spells them.
        return [
            (row, known)
            for row, known, is_its_file in self._known
            if may_hold(letters, known) and (not known.files or is_its_file(file))
        ]

    def _add_unread(self, unread: Unread) -> None:
        self.unread.append(unread)
        self.involved.add(unread.place.file)

    def _report_embedded(
        self, settings: Sequence[Setting], candidates: Sequence[tuple[VendorDefault, KnownSetting]]
    ) -> None:
        """No binding reaches into a text, so a site there could never be governed. An authority may dismiss it."""
        found = [(row, section) for row, known in candidates for section in sections_in(settings, known)]
        if not found:
            return
        row, first = found[0]
        reason = f"holds the settings of {row.product} inside a text, where no binding can name them"
        texts = [text for _, section in found for text in (section.key, *_texts(section.values))]
        self._add_unread(Unread(first.shown_at.place, reason, digest(texts)))

    def _add_section(self, file: str, row: VendorDefault, section: Section) -> None:
        """A value that is only named here is a site where it is written, since that is what a binding must name."""
        self.involved.add(file)
        own_values = []
        for entry in section.values:
            suppliers = self._suppliers(entry) if entry.is_reference else []
            if suppliers:
                entries = [Entry(supplier, "") for supplier in suppliers]
                self._add_site(row, Section(suppliers[0].key, entries, suppliers[0]))
            else:
                own_values.append(entry)
        if own_values or not section.values:
            self._add_site(row, section._replace(values=own_values))

    def _suppliers(self, entry: Entry) -> list[Setting]:
        """The numbers that a reference names, from the first file that has any."""
        file = entry.setting.file
        for reference in _REFERENCES:
            if named := re.fullmatch(reference.pattern, _text(entry)):
                key = reference.key.format(named[1])
                for source in self._neighbours(file, reference.files) if reference.files else [file]:
                    if numbers := list(self._numbers_at(source, key)):
                        return numbers
        return []

    def _neighbours(self, file: str, ending: str) -> list[str]:
        folder = posixpath.dirname(file)
        return [other for other in self._files if f"/{other}".endswith(ending) and posixpath.dirname(other) == folder]

    def _numbers_at(self, file: str, key: str) -> Iterator[Setting]:
        try:
            documents = readers.documents(file, self._tree.read(file, MAX_SEARCHED), self._cache)
        except (ConfigError, Unreadable):
            return
        for setting in settings_in(file, documents):
            if setting.key == key and as_number(setting.text or "") is not None:
                yield setting

    def _add_site(self, row: VendorDefault, section: Section) -> None:
        file = section.shown_at.file
        self.sites.setdefault((file, section.key), _site(row, section))
        self.involved.add(file)


def _site(row: VendorDefault, section: Section) -> Site:
    default = default_for(row, None, None)
    values = [
        SiteValue(as_number(entry.setting.text or ""), entry.setting.place, key=section.key)
        for entry in section.values
        if entry.is_number
    ]
    if not section.values:
        values.append(SiteValue(default.value if default else None, section.shown_at.place, True, section.key))
    place = section.values[0].setting.place if section.values else section.shown_at.place
    format = readers.format_of(place.file) or ""
    return Site(
        place=place,
        language=_LANGUAGES.get(format, format),
        kind=SiteKind.SETTING,
        certainty=Certainty.KNOWN,
        name=section.key,
        expression=digest([section.key]),
        definitions=seal([section.key, *_texts(section.values)]),
        values=tuple(values),
        is_followed=all(entry.is_number for entry in section.values),
        product=row.product,
        modality=row.modality,
        parameter=section.key,
        default=default,
    ).on_scale(scale_of(row, None))


def _text(entry: Entry) -> str:
    """CloudFormation's `{Ref: Mark}` reads as `Ref Mark`."""
    return f"{entry.under} {entry.setting.text or entry.setting.expression}".strip()


def _texts(entries: Sequence[Entry]) -> list[str]:
    return [_text(entry) for entry in entries]
