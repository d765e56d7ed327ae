"""Counting a monitoring record again from the log that it names."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from checker.documents.base import FORMAT, Record
from checker.documents.digests import canonical
from checker.documents.monitoring import Monitoring
from checker.documents.quantities import spell_duration
from checker.documents.threshold import Threshold
from checker.errors import CannotRun
from checker.measure.monitor.columns import LogOptions
from checker.measure.monitor.counting import LogFiles, count_months, replayed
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


def differences(recorded: Monitoring, counted: Monitoring) -> list[str]:
    """Each figure on which a record and the log disagree."""
    one, other = (dict(_figures(record)) for record in (recorded, counted))
    return [
        f"{name} is {one.get(name, 0)} in the record, and {other.get(name, 0)} in the log"
        for name in one | other
        if one.get(name, 0) != other.get(name, 0)
    ]


def _figures(record: Monitoring) -> Iterator[tuple[str, object]]:
    def leaves(name: str, value: object) -> Iterator[tuple[str, object]]:
        if isinstance(value, dict):
            for key, item in value.items():
                yield from leaves(f"{name}.{key}".lstrip("."), item)
        else:
            yield name, value

    content = canonical(record, _COUNTED)
    rows = {f"{row.pop('attribute')} {row.pop('group')}": row for row in content.pop("groups", ())}
    return leaves("", content | rows)


def recompute(root: Path, index: Index, record: Monitoring, paths: Sequence[Path]) -> list[str]:
    """The record's differences from its data. `paths` are the files of `record.source`, in its order."""
    if record.source is None:
        raise CannotRun(f"`{record.id}` names no log, so its figures are as reported")
    try:
        options = LogOptions.model_validate(record.source.options)
    except ValidationError:
        raise CannotRun(f"the `source.options` of `{record.id}` are not those of `agcheck monitor`") from None
    roles = list(zip((file.role for file in record.source.files), paths, strict=True))
    logs, labels = ([path for role, path in roles if (role == "labels") == wanted] for wanted in (False, True))
    threshold = index.require(Threshold, record.threshold)
    past = policies(root, threshold)
    names = {key: row.group for key, row in record.rows.items()}
    with replayed(LogFiles(logs, labels, options), past, names, date.max, [record.period]) as run:
        parts = count_months(run, past)[record.period]
    return min((differences(record, draft(part.fields)) for part in parts), key=len)
