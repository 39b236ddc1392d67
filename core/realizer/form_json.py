"""Logical forms as JSON. Frozen words and positions belong to fusions, and are neither written nor read."""

from itertools import islice

from core.errors import DovetailError
from core.realizer.form import LogicalForm

_DEEPEST = 60
_MOST_NODES = 200
_VALUES = {
    "tense": ("past", "present"),
    "form": ("infinitive", "gerund", "participle"),
    "voice": ("passive", "recipient passive"),
    "mood": ("question", "imperative"),
    "number": ("plural", "collective"),
    "definiteness": ("definite", "indefinite"),
    "degree": ("comparative", "superlative"),
    "wh": ("interrogative", "relative"),
    "restrictive": ("no",),
    **dict.fromkeys(("negated", "perfect", "progressive", "emphatic"), ("yes",)),
}


def to_json(form: LogicalForm) -> dict[str, object]:
    fields = {
        "lemma": form.lemma,
        "category": form.category,
        "role": form.role,
        "features": dict(form.features),
        "children": [to_json(child) for child in form.children],
    }
    return {name: value for name, value in fields.items() if value}


def from_json(value: object) -> LogicalForm:
    form = _node(value, depth=0)
    if next(islice(form.walk(), _MOST_NODES, None), None):
        raise DovetailError(f"The form has more than {_MOST_NODES} nodes; split it into sentences.")
    return form


def _node(value: object, *, depth: int) -> LogicalForm:
    if depth > _DEEPEST:
        raise DovetailError(f"The form is nested more than {_DEEPEST} deep; split it into sentences.")
    match {"lemma": "", "role": "root", "features": {}, "children": []} | value if isinstance(value, dict) else None:
        case {
            "lemma": str(lemma),
            "category": str(category),
            "role": str(role),
            "features": dict(features),
            "children": list(children),
        }:
            _check(features)
            below = tuple(_node(child, depth=depth + 1) for child in children)
            return LogicalForm(lemma=lemma.strip(), category=category, role=role, features=features, children=below)
    raise DovetailError(
        "A node needs a “category”; “lemma” and “role” must be text, “features” an object and “children” a list."
    )


def _check(features: dict[str, object]) -> None:
    for name, value in features.items():
        if not isinstance(value, str) or not value.strip():
            raise DovetailError(f"The feature “{name}” must be text, and not empty.")
        if name in _VALUES and value not in _VALUES[name]:
            raise DovetailError(f"The feature “{name}” must be {' or '.join(_VALUES[name])}, or be left out.")
