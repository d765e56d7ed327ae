"""Every field of the policy models, found from the models themselves and not from the field table."""

from typing import get_args

from pydantic import BaseModel

from checker.documents.kinds import KINDS, POLICY_KINDS

ABOUT_THE_FILE = ("kind", "format", "approval")


def _models_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [model for argument in get_args(annotation) for model in _models_in(argument)]


def leaves(model):
    """The dotted path of each field that holds no model. Positions in lists, and users' own keys, are left out."""
    for name, field in model.model_fields.items():
        if inner := _models_in(field.annotation):
            yield from (f"{name}.{leaf}" for leaf in leaves(inner[0]))
        else:
            yield name


def policy_fields():
    """Each as its kind of document and its path."""
    return [
        (kind, leaf)
        for kind in sorted(POLICY_KINDS)
        for leaf in leaves(KINDS[kind])
        if leaf.partition(".")[0] not in ABOUT_THE_FILE
    ]
