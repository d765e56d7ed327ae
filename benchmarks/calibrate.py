"""`agcheck calibrate` beside `agcheck evaluate` on the same scores, and `agcheck plan`."""

from pathlib import Path

from benchmarks.evaluate import ATTRIBUTES, evaluate, generate
from benchmarks.timing import AGCHECK, median, once, table

_BY = [f"--by={name}" for name in ATTRIBUTES]
_FITS = ["--target-fmr=3%", "--target-fnmr=5%"]


def run(folder: Path, full: bool) -> None:
    for rows in (1_000_000, 10_000_000) if full else (1_000_000,):
        scores, subjects = generate(folder, rows)
        command = [AGCHECK, "calibrate", scores, "--subjects", subjects, *_BY]
        thorough = ["--hold-out=30%", "--max-auto-reject=1%", "--html", folder / "calibration.html"]
        timings = {
            "agcheck evaluate": median(evaluate(scores, "--subjects", subjects)),
            "agcheck calibrate, a mark fits": median([*command, *_FITS]),
            "agcheck calibrate, nothing fits": median([*command, "--target-fmr=1%", "--target-fnmr=1%"], expect=1),
            "agcheck calibrate, held out, with a page": median([*command, *_FITS, *thorough]),
        }
        table(f"Calibrating on {rows:,} scores, 3 attributes", timings)
    plan, pairs = [AGCHECK, "plan", "--target-fmr=0.01%", "--target-fnmr=3%"], folder / "pairs.csv"
    pairs.unlink(missing_ok=True)
    timings = {
        "agcheck plan, 13 groups": median(
            [*plan, *(f"--groups=a{n}={size}" for n, size in enumerate((2, 2, 3, 3, 3)))]
        ),
        "agcheck plan, with the pair list": once([*plan, "--subjects", subjects, *_BY, "--pairs", pairs]),
    }
    with pairs.open() as listed:
        table(f"Planning, with a list of {sum(1 for _ in listed) - 1:,} pairs", timings)
