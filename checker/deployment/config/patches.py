"""JSON Patches that reach a key by position, as `/spec/containers/0/env/2/value` does, and so never name it."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from checker.deployment.config import readers
from checker.deployment.config.key_search import KeySearch
from checker.deployment.config.nodes import ConfigError, Node, mappings_in
from checker.deployment.config.settings import Setting, setting_at, structures_in, value_of_operation
from checker.findings import Place


class PatchStep(NamedTuple):
    setting: Setting
    pointer: readers.Steps
    target: str | None
    """The name of the resource that it patches, where a kustomization gives one."""


def patch_steps(search: KeySearch) -> list[PatchStep]:
    files = dict.fromkeys(file for kind in ("opadd", "opreplace", "opremove") for file in search.files_with([kind]))
    if not files:
        return []
    steps: list[PatchStep] = []
    targets: dict[str, list[str | None]] = {}
    for file in dict.fromkeys((*search.files_with(["patches", "target"]), *files)):
        for entry in mappings_in(search.documents(file)):
            target = _name_in(entry.get("target"))
            if inline := entry.get("patch"):
                for document in structures_in("yaml", inline.text):
                    steps += (_moved_to(step, inline) for step in _steps(file, document, target))
            elif target and (path := entry.get("path")):
                patch_file = posixpath.normpath(posixpath.join(posixpath.dirname(file), path.text))
                targets.setdefault(patch_file, []).append(target)
    for file in files:
        for document in search.documents(file):
            steps += (step for target in targets.get(file, [None]) for step in _steps(file, document, target))
    return steps


def patches_of(places: Iterable[Place], steps: list[PatchStep], search: KeySearch) -> Iterator[Setting]:
    """The steps that replace or remove what stands at any of these places."""
    for place in places if steps else ():
        for document in search.documents(place.file):
            for step in steps:
                if _is_target(document, step.target) and _reaches(document, step, place):
                    yield step.setting


def _steps(file: str, document: Node, target: str | None) -> Iterator[PatchStep]:
    for operation in document.values if document.kind == "list" else ():
        path, value = operation.get("path"), value_of_operation(operation)
        if path and value and value.kind == "text":
            pointer = readers.steps(path.text)
            yield PatchStep(replace(setting_at(file, value, pointer, pointer), is_bindable=False), pointer, target)


def _moved_to(step: PatchStep, text: Node) -> PatchStep:
    line = text.line + step.setting.line * ("\n" in text.text)
    return step._replace(setting=replace(step.setting, line=line, column=text.column))


def _name_in(mapping: Node | None) -> str | None:
    name = mapping.get("name") if mapping else None
    return name.text if name else None


def _is_target(document: Node, target: str | None) -> bool:
    """Kustomize takes a pattern for the name too, which could match anything."""
    name = _name_in(document.get("metadata"))
    return name is None or target is None or target == name or re.search(r"[*+?|\[(]", target) is not None


def _reaches(document: Node, step: PatchStep, place: Place) -> bool:
    """Removing a variable takes its value away with it."""
    pointers = [step.pointer, (*step.pointer, "value")] if step.setting.text == "null" else [step.pointer]
    try:
        nodes = [node for pointer in pointers for node in readers.find([document], pointer)]
    except ConfigError:
        return False
    return any((node.line, node.column) == (place.line, place.column) for node in nodes)
