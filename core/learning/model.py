"""The weights that are learned: the ranker's and the gate's."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

import resources
from core.errors import DovetailError

FEATURE_VERSION = 1
"""Raise it when a feature's name changes its meaning. A feature that a model lacks simply weighs nothing."""


@dataclass(frozen=True, kw_only=True)
class Model:
    ranker: Mapping[str, float]
    gate: Mapping[str, float]

    @classmethod
    def shipped(cls) -> "Model":
        return cls.from_json((resources.FOLDER / "weights.json").read_text("utf-8"))

    @classmethod
    def from_json(cls, text: str) -> "Model":
        try:
            stored = json.loads(text)
            version, ranker, gate = stored["features"], dict(stored["ranker"]), dict(stored["gate"])
        except (ValueError, KeyError, TypeError) as error:
            raise DovetailError("The model is damaged. Restore another with `dovetail models use`.") from error
        if version != FEATURE_VERSION:
            raise DovetailError(f"The model has features of version {version}. Run `dovetail train` to renew it.")
        return cls(ranker=ranker, gate=gate)

    def to_json(self) -> str:
        return json.dumps(
            {"features": FEATURE_VERSION, "ranker": _rounded(self.ranker), "gate": _rounded(self.gate)},
            ensure_ascii=False,
            indent=0,
        )


def _rounded(weights: Mapping[str, float]) -> dict[str, float]:
    return {name: rounded for name, weight in sorted(weights.items()) if (rounded := round(weight, 4))}
