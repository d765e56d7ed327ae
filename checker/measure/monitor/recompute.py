"""Counting a monitoring record again from the log that it names."""

from collections.abc import Mapping
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from checker.documents.base import FORMAT, Record
from checker.documents.digests import canonical
from checker.documents.monitoring import Monitoring
from checker.documents.quantities import spell_duration
from checker.documents.source import Source
from checker.documents.threshold import Threshold
from checker.errors import CannotRun
from checker.measure.differences import Mismatch, compare
from checker.measure.monitor.columns import LogOptions
from checker.measure.monitor.counting import LogFiles, count_months, replay_log
from checker.measure.monitor.history import policies
from checker.repository.index import Index

_COUNTED = set(Monitoring.model_fields) - set(Record.model_fields) - {"alerts", "source"}


def draft(fields: Mapping[str, Any]) -> Monitoring:
    """Counts as a record that is not on file."""
    times = fields.get("escalations", {})
    spelt = {name: spell_duration(value) if isinstance(value, timedelta) else value for name, value in times.items()}
    heading = {"kind": "monitoring", "format": FORMAT, "id": "draft", "date": "2999-12-31"}
    return Monitoring.model_validate(_given({**heading, **fields, "escalations": spelt or None}))


def _given(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _given(item) for key, item in value.items() if item is not None}
    return list(map(_given, value)) if isinstance(value, list) else value


def differences(recorded: Monitoring, counted: Monitoring) -> list[Mismatch]:
    """Each figure on which a record and the log disagree."""
    return list(compare(_figures(recorded), _figures(counted), absent_is_zero=True))


def describe(difference: Mismatch) -> str:
    recorded, counted = ("nothing" if side is None else side for side in (difference.recorded, difference.recomputed))
    return f"{difference.name} is {recorded} in the record, and {counted} in the log"


def _figures(record: Monitoring) -> dict[str, Any]:
    """Each group's row goes under its name, as their order does not matter."""
    figures = canonical(record, _COUNTED)
    for row in figures.pop("groups", ()):
        name = f"{row.pop('attribute')} {row.pop('group')}"
        figures[name] = row
    return figures


def recompute(
    record: Monitoring, source: Source, found: Mapping[str, Path], root: Path, index: Index
) -> list[Mismatch]:
    """`found` has the files of the record's `source`, by digest. A month in parts is held to its nearest part."""
    try:
        options = LogOptions.model_validate(source.options)
    except ValidationError:
        raise CannotRun(f"the `source.options` of `{record.id}` are not those of `agcheck monitor`") from None
    logs = [found[file.sha256] for file in source.files if file.role != "labels"]
    labels = [found[file.sha256] for file in source.files if file.role == "labels"]
    threshold = index.require(Threshold, record.threshold)
    past = policies(root, threshold)
    names = {key: row.group for key, row in record.rows.items()}
    with replay_log(LogFiles(logs, labels, options), past, names, date.max, [record.period]) as replayed:
        parts = count_months(replayed, past)[record.period]
    return min((differences(record, draft(part.fields)) for part in parts), key=len)
