"""Score files as a command was given them, and what a threshold adds to that."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from checker.documents.scale import Scale
from checker.errors import CannotRun
from checker.measure.scores.options import ScoreFiles, ScoreOptions
from checker.measure.tables.paths import expand

if TYPE_CHECKING:
    from checker.documents.threshold import Threshold


class ScoreInput(NamedTuple):
    files: ScoreFiles
    options: ScoreOptions
    scale: Scale | None


@dataclass(frozen=True)
class ScoreRequest:
    scores: Sequence[Path]
    """Names or globs."""
    subjects: Path | None
    options: ScoreOptions
    """Only the fields that were given are set."""
    scale: tuple[Decimal, Decimal] | None

    def resolve(self, threshold: "Threshold | None" = None) -> ScoreInput:
        """A threshold declares the scale, the direction and whether the rows are searches."""
        options = self.options
        if options.gallery_size:
            options = options.model_copy(update={"searches": True})
        scale = None
        if threshold:
            self._refuse_conflicts(threshold, options)
            scale = threshold.score
            options = options.model_copy(update={"match_when": scale.match_when, "searches": threshold.searches})
        elif self.scale:
            scale = Scale(min=self.scale[0], max=self.scale[1], match_when=options.match_when)
        return ScoreInput(ScoreFiles(tuple(expand(self.scores)), self._subjects_file()), options, scale)

    def _refuse_conflicts(self, threshold: "Threshold", options: ScoreOptions) -> None:
        other_direction = "match_when" in options.model_fields_set and options.match_when != threshold.score.match_when
        if other_direction or self.scale:
            raise CannotRun(f"`{threshold.id}` declares the scale and direction", "leave out --match-when and --scale")
        if options.searches and not threshold.searches:
            raise CannotRun(f"`{threshold.id}` is for verification", "leave out --searches and --gallery-size")

    def _subjects_file(self) -> Path | None:
        if self.subjects is None:
            return None
        paths = expand([self.subjects])
        if len(paths) > 1:
            raise CannotRun(f"--subjects takes one file, and {self.subjects} names {len(paths)}")
        return paths[0]
