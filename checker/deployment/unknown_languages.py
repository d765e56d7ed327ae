"""Source files in languages that the scan cannot read. A match decided in one of them goes unseen."""

from collections import Counter
from collections.abc import Iterable, Sequence

from checker.deployment.config.bindings import matcher_of
from checker.deployment.config.searched_files import is_deployed, without_environments

_LANGUAGES = {
    "ABAP": ("abap",),
    "Ada": ("adb",),
    "Apex": ("apex",),
    "Clojure": ("clj", "cljs", "cljc"),
    "COBOL": ("cob", "cbl"),
    "CoffeeScript": ("coffee",),
    "Crystal": ("cr",),
    "Cython": ("pyx",),
    "Elixir": ("ex", "exs"),
    "Elm": ("elm",),
    "Erlang": ("erl",),
    "F#": ("fs", "fsx"),
    "Fortran": ("f90", "f95"),
    "GDScript": ("gd",),
    "Groovy": ("groovy",),
    "Haskell": ("hs",),
    "Julia": ("jl",),
    "Lua": ("lua",),
    "Nim": ("nim",),
    "Objective-C or MATLAB": ("m",),
    "Objective-C++": ("mm",),
    "OCaml": ("ml",),
    "Pascal": ("pas",),
    "Perl": ("pl", "pm"),
    "QML": ("qml",),
    "R": ("r", "rmd"),
    "Scala": ("scala",),
    "Visual Basic": ("vb", "vbs"),
    "Zig": ("zig",),
}
_BY_ENDING = {ending: language for language, endings in _LANGUAGES.items() for ending in endings}


def count_unknown(files: Iterable[str], exclude: Sequence[str]) -> dict[str, int]:
    """How many of the files are in each such language, less tests, samples and installed packages."""
    is_excluded = matcher_of(exclude)
    counts: Counter[str] = Counter()
    for file in without_environments(list(files)):
        _, dot, ending = file.rpartition(".")
        language = _BY_ENDING.get(ending.lower()) if dot else None
        if language and is_deployed(file) and not is_excluded(file):
            counts[language] += 1
    return dict(counts)
