"""Mutation testing on a seeded sample: does a small fault in the source fail a test?

    python -m benchmarks.mutation checker/rules checker/stats --sample 200

It works on a copy of the checkout. A mutant of checker/AREA/NAME.py meets tests/AREA/test_NAME.py. Without
that file, it meets those of the modules that import it, or failing them all of tests/AREA. Each run is a fork of this
process, so libraries are imported once.
"""

import argparse
import ast
import copy
import importlib
import os
import random
import re
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import pytest

PROJECT = Path(__file__).resolve().parents[1]
PRELOADED = ("scipy.special", "pydantic.main", "typer.testing", "rich.console", "hypothesis", "jsonschema", "git")
TIME_LIMIT = 300

_SWAPS = {ast.Lt: ast.LtE, ast.Gt: ast.GtE, ast.Eq: ast.NotEq, ast.In: ast.NotIn, ast.Is: ast.IsNot, ast.And: ast.Or}
_SWAPS |= {after: before for before, after in _SWAPS.items()}


class Mutant(NamedTuple):
    file: Path
    position: int
    """Of the node that is replaced, in the order of `ast.walk`."""
    original: ast.expr
    replacement: ast.expr

    def __str__(self) -> str:
        before, after = (ast.unparse(node)[:110] for node in (self.original, self.replacement))
        return f"{self.file}:{self.original.lineno}: `{before}` to `{after}`"


def _faults(node: ast.AST) -> Iterator[ast.expr]:
    match node:
        case ast.Compare(left, operators, operands):
            for at, operator in enumerate(operators):
                yield ast.Compare(left, [*operators[:at], _SWAPS[type(operator)](), *operators[at + 1 :]], operands)
        case ast.BoolOp(operator, operands):
            yield ast.BoolOp(_SWAPS[type(operator)](), operands)
        case ast.UnaryOp(ast.Not(), operand):
            yield operand
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield ast.Constant(value + 1)
        case ast.Yield() | ast.YieldFrom():
            yield ast.YieldFrom(ast.Tuple([], ast.Load()))


def mutants(root: Path, file: Path) -> Iterator[Mutant]:
    """Each fault that could be put into a file, outside the text of its messages and its classes' options."""
    nodes = list(ast.walk(ast.parse((root / file).read_text())))
    spared = [node for node in nodes if isinstance(node, ast.JoinedStr)]
    spared += [option for node in nodes if isinstance(node, ast.ClassDef) for option in node.decorator_list]
    skipped = {inner for node in spared for inner in ast.walk(node)}
    for position, node in enumerate(nodes):
        if isinstance(node, ast.expr) and node not in skipped:
            yield from (Mutant(file, position, node, fault) for fault in _faults(node))


def mutated(source: str, mutant: Mutant) -> str:
    tree = ast.parse(source)
    target = list(ast.walk(tree))[mutant.position]

    class Replace(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            return copy.deepcopy(mutant.replacement) if node is target else self.generic_visit(node)

    return ast.unparse(Replace().visit(tree))


def tests_of(root: Path, file: Path) -> tuple[Path, ...]:
    folder, modules, found = Path("tests", *file.parent.parts[1:]), [file.stem], []
    package = re.escape(".".join(file.parent.parts))
    for module in modules:
        if (root / (mirror := folder / f"test_{module}.py")).exists():
            found.append(mirror)
            continue
        imports = re.compile(rf"^from {package}(\.{module} import| import .*\b{module}\b)", re.M)
        siblings = sorted((root / file.parent).glob("*.py"))
        modules += [one.stem for one in siblings if one.stem not in modules and imports.search(one.read_text())]
    nearest = next(parent for parent in (folder, *folder.parents) if (root / parent).is_dir())
    return tuple(found or [nearest])


def tests_pass(root: Path, tests: Iterable[Path]) -> bool:
    """A run that hangs counts as failed."""
    if pid := os.fork():
        return os.waitpid(pid, 0)[1] == 0
    try:
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        signal.alarm(TIME_LIMIT)
        os.chdir(root)
        sys.path.insert(0, str(root))
        sys.modules.pop("benchmarks")
        os._exit(pytest.main([*map(str, tests), "-x", "--tb=no", "-p", "no:cacheprovider", f"--basetemp={root}-tests"]))
    finally:
        os._exit(1)


def survives(root: Path, mutant: Mutant) -> bool:
    path = root / mutant.file
    source = path.read_text()
    path.write_text(mutated(source, mutant))
    os.utime(path, (0, 0))  # So that no bytecode of another version of the same size looks current.
    try:
        return tests_pass(root, tests_of(root, mutant.file))
    finally:
        path.write_text(source)
        for bytecode in path.parent.glob(f"__pycache__/{path.stem}.*"):
            bytecode.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description="Run the tests against a sample of small faults in the source.")
    parser.add_argument("paths", nargs="+", type=Path, help="packages or files under checker/")
    parser.add_argument("--sample", type=int, default=100, help="how many mutants to try")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for library in PRELOADED:
        importlib.import_module(library)
    with tempfile.TemporaryDirectory() as folder:
        root = Path(
            shutil.copytree(PROJECT, Path(folder, "copy"), ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache"))
        )
        given = [root / path.resolve().relative_to(PROJECT) for path in options.paths]
        files = sorted(
            {file.relative_to(root) for path in given for file in (path, *path.rglob("*.py")) if file.is_file()}
        )
        every = [mutant for file in files for mutant in mutants(root, file)]
        chosen = random.Random(options.seed).sample(every, min(options.sample, len(every)))
        needed = sorted({tests for file in {mutant.file for mutant in chosen} for tests in tests_of(root, file)})
        if not tests_pass(root, needed):
            sys.exit(f"these tests must pass before any mutation: {' '.join(map(str, needed))}")
        tried, killed, start = Counter[Path](), Counter[Path](), time.monotonic()
        for count, mutant in enumerate(chosen, 1):
            tried[mutant.file.parent] += 1
            if survives(root, mutant):
                print(f"- survived: {mutant}", flush=True)
            else:
                killed[mutant.file.parent] += 1
            print(f"{count} of {len(chosen)}, {time.monotonic() - start:.0f} s", file=sys.stderr)
    print(
        f"\n{len(chosen)} of {len(every)} mutants, seed {options.seed}\n\n| Package | Tried | Killed |\n|---|--:|--:|"
    )
    for package in sorted(tried):
        print(f"| {package} | {tried[package]} | {killed[package]} |")


if __name__ == "__main__":
    main()
