"""How likely a fair system is to meet criteria, on data that is yet to be collected.

`criteria.assess` is exact, and too slow for thousands of draws at each size that `plan` tries. So the draws are judged
all at once, by the approximations in `stats/power.py`. A test holds those to `assess`.
"""

from collections.abc import Iterable, Sequence
from typing import assert_never

import numpy as np

from checker.model.criteria import Criterion, CriterionKind
from checker.stats import power

_EVERYONE = slice(1)
_GROUPS = slice(1, None)


def chance_of_meeting(criteria: Iterable[Criterion], draws: power.Draws, attributes: Sequence[str]) -> float:
    """The share of one metric's draws that meet every criterion. `attributes` has each group's attribute."""
    met = np.ones(draws.rates.shape[1], np.bool_)
    for criterion in criteria:
        if criterion.is_rate or len(attributes) > 1:
            met &= _draws_that_meet(criterion, draws, attributes)
    return float(met.mean())


def _draws_that_meet(criterion: Criterion, draws: power.Draws, attributes: Sequence[str]) -> power.Flags:
    limit = float(criterion.limit)
    match criterion.kind:
        case CriterionKind.OVERALL:
            return power.bounded(draws, limit, _EVERYONE)
        case CriterionKind.EACH_GROUP:
            return power.bounded(draws, limit, _GROUPS)
        case CriterionKind.DISPARITY:
            met = power.even(draws, limit, strict=criterion.needs_bound)
            if criterion.negligible_rate:
                met |= power.bounded(draws, limit * criterion.negligible_rate, _GROUPS)
            return met
        case CriterionKind.OVER_OVERALL:
            return power.near_overall(draws, limit, attributes)
        case _:
            assert_never(criterion.kind)
