"""One threshold with its evidence resolved: what every rule and report starts from."""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Any, TypeVar, cast

from checker.documents.base import Document, Matcher, Record
from checker.documents.counts import Metric
from checker.documents.dataset import Dataset
from checker.documents.digests import routing_digest
from checker.documents.drill import Drill
from checker.documents.governance import Governance, Sector
from checker.documents.monitoring import Monitoring
from checker.documents.names import GroupKey, fold
from checker.documents.population import Population
from checker.documents.quantities import Rate
from checker.documents.rationale import Rationale
from checker.documents.reviews import Recalibration
from checker.documents.threshold import Threshold
from checker.documents.validation import Validation
from checker.findings import Place
from checker.model.analysis import Analysis
from checker.model.facts import Facts

T = TypeVar("T")
R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Case:
    facts: Facts
    threshold: Threshold
    _results: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    def once(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Work that several rules and reports share."""
        if key not in self._results:
            self._results[key] = compute()
        return cast(T, self._results[key])

    @property
    def id(self) -> str:
        return self.threshold.id

    @property
    def today(self) -> date:
        return self.facts.today

    def at(self, document: Document, *keys: str | int) -> Place:
        return self.facts.index.place(document, *keys)

    def locate(self, *keys: str | int) -> Place:
        """A key of the threshold, or its `status` line when the key is not there: what makes it needed."""
        written = keys and getattr(self.threshold, str(keys[0])) is not None
        return self.at(self.threshold, *(keys if written else ("status",)))

    # The policy

    @property
    def governance(self) -> Governance | None:
        return self.facts.index.governance

    @property
    def is_law_enforcement(self) -> bool:
        return self.governance is not None and self.governance.sector is Sector.LAW_ENFORCEMENT

    @cached_property
    def rationale(self) -> Rationale | None:
        return self.facts.index.rationale(self.id)

    @cached_property
    def lineage(self) -> list[Threshold]:
        """This threshold, then each that it replaces, whose evidence and history it inherits."""
        line = [self.threshold]
        while (earlier := self.facts.index.get(Threshold, line[-1].replaces)) and earlier not in line:
            line.append(earlier)
        return line

    @cached_property
    def live_since(self) -> date | None:
        return min(
            (member.live_since for member in self.lineage if member.was_live and member.live_since), default=None
        )

    def target(self, metric: Metric) -> Rate | None:
        targets = self.rationale.targets if self.rationale else None
        return getattr(targets, metric) if targets else None

    def limit(self, metric: Metric) -> Decimal | None:
        """The disparity limit: governance's, or the rationale's where that is tighter."""
        if self.governance is None:
            return None
        sources = (self.governance.max_disparity, self.rationale and self.rationale.max_disparity)
        return Decimal(min(getattr(limits, metric) for limits in sources if limits))

    # Who it meets

    @cached_property
    def populations(self) -> list[Population]:
        """Every version of the population, oldest first."""
        versions = self.facts.versions(Population, self.threshold.population)
        while versions and (earlier := self.facts.index.get(Population, versions[0].supersedes)):
            if earlier in versions:
                break
            versions.insert(0, earlier)
        return versions

    @property
    def population(self) -> Population | None:
        return self.populations[-1] if self.populations else None

    def population_on(self, day: date) -> Population | None:
        earlier = [version for version in self.populations if version.date <= day]
        return earlier[-1] if earlier else next(iter(self.populations), None)

    def group_name(self, key: GroupKey) -> str:
        known = self.population and key in self.population.shares
        return f"{key.attribute} {self.population.keys_of(key)[-1] if self.population and known else key.group}"

    # What was measured

    @cached_property
    def cited(self) -> Validation | None:
        """The validation that the rationale cites, superseded or not."""
        versions = self.facts.versions(Validation, self.rationale.validation if self.rationale else None)
        return versions[0] if versions else None

    def dataset_of(self, validation: Validation) -> Dataset | None:
        return self.facts.resolve(Dataset, validation.dataset)

    @cached_property
    def datasets(self) -> list[Dataset]:
        """The data that the threshold rests on: the cited validation's, or failing that the current ones'."""
        ids = [self.cited.dataset] if self.cited else [self.rationale.dataset] if self.rationale else []
        ids = list(filter(None, ids)) or [analysis.validation.dataset for analysis in self.current]
        return list({dataset.id: dataset for id in ids if (dataset := self.facts.resolve(Dataset, id))}.values())

    def is_vendor(self, name: str, model: Matcher) -> bool:
        """Whether a name is, or includes, that of the model's vendor. Your own model has no vendor."""
        vendor = fold(model.vendor)
        in_house = self.governance is not None and vendor == fold(self.governance.organisation)
        return not in_house and re.search(rf"(?<!\w){re.escape(vendor)}(?!\w)", fold(name)) is not None

    def vendor_ran(self, validation: Validation) -> bool:
        return validation.run_by.party == "vendor" or self.is_vendor(validation.run_by.name, validation.model)

    def vendor_data(self, validation: Validation) -> bool:
        data = self.dataset_of(validation)
        return data is None or data.origin == "vendor" or self.is_vendor(data.supplier, validation.model)

    def validations_at(self, model: Matcher, pass_mark: Decimal) -> list[Validation]:
        """This threshold's validations at some values, oldest first, less those that a review set aside."""
        ours = {None, *(member.id for member in self.lineage)}
        aside = {id for review in self.completed_reviews for id in review.sets_aside}
        return [
            validation
            for validation in self.facts.validations_by_model.get(model.key, ())
            if validation.pass_mark == pass_mark
            and validation.match_when in (None, self.threshold.score.match_when)
            and validation.model.has_metric(model.metric)
            and validation.id not in aside
            and (
                validation is self.cited
                or (validation.threshold in ours and validation.searches == self.threshold.searches)
            )
        ]

    @cached_property
    def present_validations(self) -> list[Validation]:
        return self.validations_at(self.threshold.model, self.threshold.pass_mark)

    @cached_property
    def current(self) -> list[Analysis]:
        """The newest validation on each dataset, ties included, and any older one that was a harder test."""
        newest: dict[str, list[Validation]] = {}
        for validation in self.present_validations:
            key = dataset.id if (dataset := self.dataset_of(validation)) else validation.dataset
            newest[key] = [*(old for old in newest.get(key, ()) if not self._displaces(validation, old)), validation]
        return [self.analysis(validation) for kept in newest.values() for validation in kept]

    def _displaces(self, new: Validation, old: Validation) -> bool:
        """A newer test displaces an older one, unless it is weaker evidence."""
        by_vendor = self.vendor_ran(new) and not self.vendor_ran(old)
        diluted = not new.searches and new.impostor_pairs != "matched" and old.impostor_pairs == "matched"
        retyped = not new.source and new.id not in self.endorsed and (old.source is not None or old is self.cited)
        first_counted = min(other.date for other in self.present_validations if other.scores == new.scores)
        return first_counted > old.date and not (by_vendor or diluted or retyped)

    @cached_property
    def endorsed(self) -> set[str | None]:
        """The ids of the validations that the rationale or a completed review rests on."""
        return {self.cited.id if self.cited else None, *(review.validation for review in self.completed_reviews)}

    def analysis(self, validation: Validation) -> Analysis:
        return self.once((Analysis, validation.id), lambda: Analysis(validation))

    def better_mark(self, validation: Validation) -> str:
        """The remedy for rates that miss a limit. Whoever typed in a report may not have the scores."""
        command = f"agcheck calibrate SCORES --threshold {self.id}"
        return command if validation.source else f"have another pass mark or model tested; with the scores, {command}"

    # What happened in production

    def records(self, kind: type[R]) -> list[R]:
        """The records in force that name this threshold or one that it replaces, oldest first."""
        named = (record for member in self.lineage for record in self.facts.index.about(member.id, kind))
        return sorted(filter(self.facts.in_force, named), key=lambda record: (record.date, len(record.id), record.id))

    @cached_property
    def monitoring(self) -> list[Monitoring]:
        return sorted(self.records(Monitoring), key=lambda record: record.end)

    @cached_property
    def latest_month(self) -> list[Monitoring]:
        """The record of the latest month that had traffic, or its parts where it is split."""
        busy = [record for record in self.monitoring if record.overall.attempts]
        return [record for record in busy if record.period == busy[-1].period]

    @cached_property
    def past_models(self) -> list[Matcher]:
        """Those that were in production, oldest first. The present one may be among them."""
        models = [member.model for member in reversed(self.lineage[1:]) if member.was_live]
        models += [record.model for record in self.monitoring]
        before = self.facts.history.deployed_models.get(self.id) if self.facts.history else None
        return [*models, before] if before else models

    @cached_property
    def reviews(self) -> list[Recalibration]:
        return self.records(Recalibration)

    @cached_property
    def completed_reviews(self) -> list[Recalibration]:
        """Those that are complete and approved, in the order of their completion."""
        done = (review for review in self.reviews if review.completed and review.completed <= self.today)
        return sorted(
            (review for review in done if not self.facts.approval_error(review)), key=lambda r: r.completed or r.date
        )

    @cached_property
    def latest_drill(self) -> Drill | None:
        """The newest drill at the present values, whether or not it is out of date."""
        threshold = self.threshold
        values = threshold.pass_mark, threshold.review_floor, threshold.score.match_when
        drills = [d for d in self.records(Drill) if (d.pass_mark, d.review_floor, d.match_when) == values]
        return drills[-1] if drills else None

    @cached_property
    def drill(self) -> Drill | None:
        """That drill, unless it was of a routing that the threshold no longer has."""
        drill = self.latest_drill
        return None if drill is None or self._was_routed_otherwise(drill) else drill

    def _was_routed_otherwise(self, drill: Drill) -> bool:
        """With no digest on record, its requests tell: a drill sends every context value that its threshold tests."""
        if drill.routing:
            return drill.routing != routing_digest(self.threshold)
        sent = {name for stimulus in drill.stimuli for name in stimulus.context}
        lacks_context = any(name not in sent for name, _ in self.threshold.context_keys())
        return lacks_context and not drill.error
