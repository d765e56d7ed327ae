"""Charts as inline SVG. Lines differ in dash as well as colour, and users' words stay in HTML, where they wrap."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from checker.render.page.axes import Axis, linear
from checker.render.page.shell import shown
from checker.wording import percent

Point = tuple[float, float]

_WIDTH, _HEIGHT, _TOP, _BOTTOM = 440, 230, 22, 38
_CHARACTER = 7
"""The width of a digit in a tick's label, in a wide font."""


class Line(NamedTuple):
    name: str
    points: Sequence[tuple[float, float | None]]
    """A point without a value leaves a gap."""
    style: str = "first"
    """first, second, third or fourth; `faint` for one of many; `limit` for a level to stay under."""
    dots: bool = False


class ShadedRange(NamedTuple):
    """The scores from the review floor to the pass mark."""

    floor: float
    mark: float


def _key(shape: str, name: str) -> Markup:
    return Markup('<li><svg viewBox="0 0 28 12" aria-hidden="true">{}</svg>{}</li>').format(Markup(shape), shown(name))


def _text(x: float, y: float, anchor: str, words: str) -> str:
    return Markup('<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>').format(x, y, anchor, shown(words))


def _triangle(x: float, y: float) -> str:
    return f'<path class="alert" d="M{x:.1f} {y - 6:.1f}l5.5 10h-11z"/>'


def lines(
    caption: str,
    x: Axis,
    y: Axis,
    drawn: Sequence[Line],
    *,
    band: ShadedRange | None = None,
    alerts: Sequence[Point] = (),
) -> Markup:
    """A figure with its caption and key. Lines of one name share an entry in the key."""
    left = round(max(len(label) for _, label in (*y.ticks, (0, x.ticks[0][1][::2]))) * _CHARACTER) + 14
    right, bottom = _WIDTH - round(len(x.ticks[-1][1]) * _CHARACTER / 2) - 6, _HEIGHT - _BOTTOM

    def across(value: float) -> float:
        return left + x.share(value) * (right - left)

    def up(value: float) -> float:
        return bottom - y.share(value) * (bottom - _TOP)

    shapes, keys = [], {}
    if band and band.floor != band.mark:
        start, end = sorted(map(across, band))
        shapes.append(f'<path class="band" d="M{start:.1f} {_TOP}H{end:.1f}V{bottom}H{start:.1f}z"/>')
    grid = "".join(f"M{left} {up(value):.1f}H{right}" for value, _ in y.ticks)
    ticks = "".join(f"M{across(value):.1f} {bottom}v4" for value, _ in x.ticks)
    shapes.append(f'<path class="grid" d="{grid}"/><path class="axis" d="M{left} {bottom}H{right}{ticks}"/>')
    shapes += [_text(left - 6, up(value) + 4, "end", label) for value, label in y.ticks]
    shapes += [_text(across(value), bottom + 18, "middle", label) for value, label in x.ticks]
    shapes.append(_text(0, 11, "start", y.title) + _text((left + right) / 2, _HEIGHT - 4, "middle", x.title))
    for line in drawn:
        path = _path((None if value is None else f"{across(at):.1f} {up(value):.1f}") for at, value in line.points)
        if path:
            shapes.append(f'<path class="line {line.style}" d="{path}"/>')
            keys[line.name] = f'<path class="line {line.style}" d="M1 6H27"/>'
        if path and line.dots:
            dots = "".join(f"M{across(at):.1f} {up(value):.1f}h0" for at, value in line.points if value is not None)
            shapes.append(f'<path class="line dots {line.style}" d="{dots}"/>')
    if band:
        shapes.append(f'<path class="mark" d="M{across(band.mark):.1f} {_TOP}V{bottom}"/>')
        keys["Pass mark"] = '<path class="mark" d="M14 0V12"/>'
        keys |= {"Review band": '<path class="band" d="M4 0H24V12H4z"/>'} if band.floor != band.mark else {}
    shapes += [_triangle(across(at), up(value)) for at, value in alerts]
    keys |= {"Alert": _triangle(14, 7)} if alerts else {}
    return Markup(
        '<figure><figcaption>{0}</figcaption><svg class="chart" viewBox="0 0 {1} {2}" role="img" aria-label="{0}">'
        '{3}</svg><ul class="key">{4}</ul></figure>'
    ).format(
        shown(caption), _WIDTH, _HEIGHT, Markup("".join(shapes)), Markup().join(_key(v, k) for k, v in keys.items())
    )


def _path(points: Iterable[str | None]) -> str:
    """Each unbroken run of points. The closing `h0` shows a run of one as a dot."""
    runs = (run for known, run in groupby(points, key=bool) if known)
    return "".join(f"M{'L'.join(filter(None, run))}h0" for run in runs)


def histogram(
    caption: str, low: float, high: float, counts: Mapping[str, Sequence[int]], *, band: ShadedRange | None = None
) -> Markup:
    """Up to four sets of scores in equal bins from `low` to `high`, each as shares of its own total."""
    outlines = []
    for (name, bins), style in zip(counts.items(), ("first", "second", "third", "fourth"), strict=False):
        if total := sum(bins):
            width = (high - low) / len(bins)
            steps = [(low + (n + side) * width, size / total) for n, size in enumerate(bins) for side in (0, 1)]
            outlines.append(Line(name, [(low, 0.0), *steps, (high, 0.0)], style))
    shares = [0.0, *(share or 0.0 for line in outlines for _, share in line.points)]
    x, y = linear("Score", [low, high, *(band or ())]), linear("Share of comparisons", shares, percent, most=6)
    return lines(caption, x, y, outlines, band=band)


def _along(axis: Axis, value: float) -> str:
    return f"{12 + 76 * axis.share(value):.1f}%"


def ruler(axis: Axis) -> Markup:
    """The scale for a table's column of `interval`s, to go in its heading. Give the axis at most 4 ticks."""
    label = Markup('<text x="{}" y="11" text-anchor="middle">{}</text>')
    labels = Markup().join(label.format(_along(axis, value), text) for value, text in axis.ticks)
    return Markup('<svg class="ruler" aria-hidden="true">{}</svg>').format(labels)


def interval(axis: Axis, value: float, low: float, high: float, *, levels: Iterable[float] = ()) -> Markup:
    """One row of a forest plot: a dot on its interval, with dashed `levels`. An arrow marks one that runs off."""
    shapes = [f'<line class="grid" x1="{(x := _along(axis, at))}" x2="{x}" y2="100%"/>' for at, _ in axis.ticks]
    shapes += [f'<line class="line limit" x1="{(x := _along(axis, at))}" x2="{x}" y2="100%"/>' for at in levels]
    shapes.append(f'<line class="line first" x1="{_along(axis, low)}" x2="{_along(axis, high)}" y1="50%" y2="50%"/>')
    if high > axis.high:
        shapes.append('<svg x="88%" y="50%"><path class="dot" d="M6 0l-7 4v-8z"/></svg>')
    if value < axis.low:
        shapes.append('<svg x="12%" y="50%"><path class="dot" d="M-6 0l7 4v-8z"/></svg>')
    if axis.low <= value <= axis.high:
        shapes.append(f'<circle class="dot" cx="{_along(axis, value)}" cy="50%" r="3.5"/>')
    return Markup(f'<svg class="interval" aria-hidden="true">{"".join(shapes)}</svg>')
