"""From what was found in the syntax to a `Site`."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from checker.deployment import vendors
from checker.deployment.config.pins import PinSearch
from checker.deployment.scan.arguments import Arguments, Given, Request
from checker.deployment.scan.comparisons import Decision
from checker.deployment.scan.matchers import Matchers, MatcherUse
from checker.deployment.scan.policies import Consultation
from checker.deployment.scan.scores import UNSCALED, Scaling
from checker.deployment.scan.sites import ANY_POLICY, Certainty, Option, Site, SiteKind, SiteValue
from checker.deployment.scan.survey import Survey
from checker.deployment.scan.syntax import Form, Syntax, digest, seal, spelling
from checker.deployment.scan.values import Evaluation, Evaluator, spellings
from checker.deployment.scan.vocabulary import is_compound
from checker.documents.vendor import KnownRequest, Selector, VendorDefault

_MAX_NAME = 60
_COMPUTED = "computed"


@dataclass
class Setup:
    """The model, metric and options that a call chooses."""

    model: str | None = None
    metric: str | None = None
    options: list[Option] = field(default_factory=list)
    is_unfiltered: bool = False
    is_followed: bool = True
    depends_on: list[Syntax] = field(default_factory=list)


class Describer:
    def __init__(
        self, survey: Survey, matchers: Matchers, arguments: Arguments, evaluator: Evaluator, pins: PinSearch
    ) -> None:
        self._survey, self._matchers, self._arguments = survey, matchers, arguments
        self._evaluator, self._pins = evaluator, pins
        self._setups: dict[MatcherUse, Setup] = {}
        self.involved: set[str] = set()

    # What a call chooses

    def setup_of(self, use: MatcherUse) -> Setup:
        if use not in self._setups:
            known, setup = use.operation, Setup()
            setup.model = self._chosen(use, known.model, setup) if known.model else None
            selectors = [*filter(None, [known.metric]), *known.options]
            chosen = {selector.name: self._chosen(use, selector, setup) for selector in selectors}
            setup.metric = chosen[known.metric.name] if known.metric else None
            for selector in selectors:
                value = chosen[selector.name] or _COMPUTED
                setup.options.append(Option(selector.name, value, value == selector.default))
            held = {f"{name}={value}".lower() for name, value in chosen.items()}
            switches = [switch for switch in known.switches if held.issuperset(map(str.lower, switch.when))]
            setup.metric = next((switch.metric for switch in switches if switch.metric), setup.metric)
            setup.is_unfiltered = any(switch.unfiltered for switch in switches)
            self._setups[use] = setup
        return self._setups[use]

    def _chosen(self, use: MatcherUse, selector: Selector, setup: Setup) -> str | None:
        """None unless the selector has one value, which can be seen."""
        given = self._given(use, selector.name, selector.position)
        setup.depends_on += given.values + given.hidden_in
        texts = {selector.default} if given.may_be_absent else set()
        is_seen = not given.hidden_in
        if given.values:
            evaluation = self._evaluator.evaluate(given.values)
            constants = [
                origin.fields[-1] for origin in evaluation.unknown if origin.fields and origin.fields[-1][:1].isupper()
            ]
            texts.update(constants, (written.text[:_MAX_NAME] for written in evaluation.written))
            is_seen &= evaluation.trail.is_complete and len(constants) == len(evaluation.unknown)
        if is_seen and len(texts) == 1:
            return texts.pop()
        setup.is_followed = False
        return None

    def _given(self, use: MatcherUse, name: str, position: int | None) -> Given:
        node, known = use.node, use.operation
        if isinstance(known, KnownRequest):
            return self._given_to_request(node, name)
        if node.form is not Form.CALL:
            return Given(hidden_in=[node])
        given = self._arguments.given(node, name, position)
        is_handed_a_request = (
            bool(known.builders) and bool(node.positional) and node.scope.module.language.name != "Python"
        )
        if not given.values and is_handed_a_request and not self._arguments.request_of(node).is_seen:
            return Given(hidden_in=node.positional)
        return given

    def _given_to_request(self, sender: Syntax, name: str) -> Given:
        """A body may be put together anywhere in the function that sends it, or for a telling name in the file."""
        requests = [self._arguments.request_of(sender)] if sender.form is Form.CALL else []
        if sender.scope.function.is_local:
            requests.append(Request([sender.scope.function.node]))
        if is_compound(name):
            requests.append(Request([sender.scope.module.top.node]))
        givens = [self._arguments.within(request, name, sender) for request in requests]
        return next((given for given in givens if given.values), givens[0] if givens else Given(may_be_absent=True))

    def threshold_of(self, use: MatcherUse) -> Given:
        parameter = use.operation.threshold
        if parameter is None:
            return Given(may_be_absent=True)
        if parameter.of_maker:
            return self._given_to_makers(use, parameter.name, parameter.position)
        given = self._given(use, parameter.name, parameter.position)
        former = use.node.positional[parameter.former_position :][:1] if parameter.former_position is not None else []
        if former and not given.values and any(number % 1 for number in self._evaluator.evaluate(former).numbers):
            return Given(former)
        return given

    def _given_to_makers(self, use: MatcherUse, name: str, position: int | None) -> Given:
        givens = [self._arguments.given(maker, name, position) for maker in use.makers[:1]]
        return (
            givens[0] if givens else self._arguments.within(Request([use.node.scope.module.top.node]), name, use.node)
        )

    # Sites

    def of_call(self, use: MatcherUse, kind: SiteKind, consultations: Sequence[Consultation]) -> Site:
        node, known, setup = use.node, use.operation, self.setup_of(use)
        site = self._with_matcher(self._bare(node, use.name, kind, Certainty.KNOWN), use.row, setup)
        policies = frozenset().union(*(consultation.policies for consultation in consultations))
        depends_on = setup.depends_on + [part for consultation in consultations for part in consultation.depends_on]
        is_followed = setup.is_followed and not any(consultation.is_altered for consultation in consultations)
        values: list[SiteValue] = []
        if kind is not SiteKind.SCORE:
            given = self.threshold_of(use)
            evaluation = self._evaluator.evaluate(given.values)
            values = self._values(evaluation, UNSCALED)
            if given.may_be_absent or evaluation.may_be_null:
                values.append(SiteValue(site.default.value if site.default else None, site.place, True))
            is_followed &= _is_numeric(evaluation) and not given.hidden_in
            depends_on += given.values + given.hidden_in
            site = replace(site, reads_settings=evaluation.reads_settings)
        parameter = known.threshold.name if known.threshold else None
        site = replace(site, values=tuple(values), is_followed=is_followed, policies=policies, parameter=parameter)
        return self._with_definitions(site, depends_on)

    def of_verdict(self, read: Syntax, row: VendorDefault) -> Site:
        site = self._with_matcher(self._bare(read, read.text, SiteKind.VERDICT, Certainty.KNOWN), row, Setup())
        left_out = SiteValue(site.default.value if site.default else None, site.place, True)
        return self._with_definitions(replace(site, values=(left_out,)), [])

    def of_decision(self, decision: Decision, certainty: Certainty, kind: SiteKind = SiteKind.COMPARISON) -> Site:
        provenance = decision.provenance
        site = replace(
            self._bare(decision.node, decision.name, kind, certainty), higher_is_closer=decision.higher_is_closer
        )
        depends_on = list(decision.limit)
        scaling: Scaling | None = decision.scaling
        if provenance.scores:
            uses = list(provenance.scores)
            setups = [self.setup_of(use) for use in uses]
            site = self._with_matcher(site, uses[0].row, setups[0])
            scalings = set().union(*provenance.scores.values())
            scaling = scalings.pop() if len(scalings) == 1 else None
            is_one_matcher = (
                len({(use.row.product, setup.model, *setup.options) for use, setup in zip(uses, setups, strict=True)})
                == 1
            )
            is_followed = scaling is not None and is_one_matcher and all(setup.is_followed for setup in setups)
            depends_on += [node for setup in setups for node in setup.depends_on]
            self.involved.update(use.node.scope.module.file for use in uses)
        else:
            site, setup = self._with_guessed_matcher(site, decision)
            is_folded = {node for node in decision.node.walk() if decision.scaling != UNSCALED}
            is_followed = setup.is_followed and is_folded.issuperset(provenance.alterations)
            depends_on += setup.depends_on
        values = self._values(decision.evaluation, scaling or UNSCALED)
        is_followed &= _is_numeric(decision.evaluation) and len(values) >= len(decision.evaluation.numbers)
        if scaling is None or not (values or decision.evaluation.unknown):
            site = replace(site, scale=None, is_direction_certain=False)
        site = replace(site, values=tuple(values), is_followed=is_followed and bool(values))
        site = replace(site, reads_settings=decision.evaluation.reads_settings)
        return self._with_definitions(site, depends_on, provenance.alterations)

    def at_vendors_threshold(self, decision: Decision, row: VendorDefault) -> Site:
        """A score that is compared with the threshold which the vendor sent with it."""
        site = self._bare(decision.node, decision.name, SiteKind.COMPARISON, Certainty.KNOWN)
        site = self._with_matcher(site, row, Setup())
        left_out = SiteValue(site.default.value if site.default else None, site.place, True)
        return self._with_definitions(replace(site, values=(left_out,)), decision.limit)

    def _values(self, evaluation: Evaluation, scaling: Scaling) -> list[SiteValue]:
        values = []
        for written in evaluation.written:
            number: Decimal | None = written.number
            if number is not None and scaling != UNSCALED:
                number = scaling.undo(number)
            if number is not None:
                values.append(SiteValue(number, written.place, key=written.key if scaling == UNSCALED else None))
        return values

    def _bare(self, node: Syntax, name: str, kind: SiteKind, certainty: Certainty) -> Site:
        module = node.scope.module
        subjects = self._survey.glance(module.file).subjects
        is_a_name = name.isidentifier() and len(name) <= _MAX_NAME  # A key in the source could be any text.
        return Site(
            place=module.place(node),
            language=module.language.name,
            kind=kind,
            certainty=certainty,
            name=name if is_a_name or kind is not SiteKind.COMPARISON else "score",
            expression=digest([spelling(node)]),
            definitions="",
            modality=("face" if "face" in subjects else "voice") if len(subjects) == 1 else None,
        )

    def _with_matcher(self, site: Site, row: VendorDefault, setup: Setup) -> Site:
        default = vendors.default_for(row, setup.model, setup.metric)
        site = replace(self._with_product(site, row, setup), default=default, metric=setup.metric)
        return site.on_scale(vendors.scale_of(row, setup.metric))

    def _with_product(self, site: Site, row: VendorDefault, setup: Setup) -> Site:
        pins = tuple(pin for package in row.packages for pin in self._pins.versions_of(package))
        modality, options = row.modality or site.modality, tuple(setup.options)
        return replace(site, product=row.product, modality=modality, model=setup.model, options=options, pins=pins)

    def _with_guessed_matcher(self, site: Site, decision: Decision) -> tuple[Site, Setup]:
        """The application computes the score, from a matcher's embeddings or near a file that names one."""
        provenance = decision.provenance
        setup = self.setup_of(provenance.embeddings[0]) if provenance.embeddings else Setup()
        metric = next((name for name in ("cosine", "euclidean") if name in provenance.makers | provenance.names), None)
        files = [site.file, *sorted(provenance.files)]
        near = [use.row for use in provenance.embeddings[:1]] or self._matchers.rows_used_in(files)
        for row in near if provenance.embeddings else [*near, *self._matchers.rows_used_anywhere]:
            default = _default_of_scores(row, setup.model, metric, site)
            if default and default.value in decision.evaluation.numbers and site.modality in (None, row.modality):
                return replace(self._with_product(site, row, setup), default=default), setup
        if near:
            site = replace(
                self._with_product(site, near[0], setup), default=_default_of_scores(near[0], setup.model, metric, site)
            )
        return site, setup

    def _with_definitions(self, site: Site, depends_on: list[Syntax], alterations: Sequence[Syntax] = ()) -> Site:
        """What is followed is told by its values. What is not, by every definition that it rests on."""
        facts = [site.expression, f"{site.model} {site.options}", *sorted({str(value.number) for value in site.values})]
        self.involved.update(value.place.file for value in site.values)
        if not site.is_followed or ANY_POLICY in site.policies:
            operands = [part for node in alterations for part in node.parts if part.name.isupper()]
            definitions = self._evaluator.dependencies([*depends_on, *operands])
            facts += spellings([*definitions, *alterations])
            self.involved.update(node.scope.module.file for node in definitions)
        return replace(site, definitions=seal(facts))


def _is_numeric(evaluation: Evaluation) -> bool:
    return evaluation.is_followed and all(
        written.number is not None or not written.text for written in evaluation.written
    )


def _default_of_scores(row: VendorDefault, model: str | None, metric: str | None, site: Site) -> vendors.Default | None:
    """A default for distances says nothing of a similarity."""
    scale = vendors.scale_of(row, metric)
    is_its_kind = scale is None or site.higher_is_closer in (None, scale.closer == "higher")
    return vendors.default_for(row, model, metric) if is_its_kind else None
