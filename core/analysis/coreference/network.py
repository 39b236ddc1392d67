"""A scorer with one hidden layer."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class Network:
    hidden: Array
    """Features by units."""
    output: Array
    direct: Array
    """Weights that pass the hidden layer by."""

    def chances(self, rows: Array, prior: Array | float = 0.0) -> Array:
        """A softmax over the rows' scores, each with its `prior` log odds added."""
        scores = np.maximum(rows @ self.hidden, 0) @ self.output + rows @ self.direct + prior
        odds = np.exp(scores - scores.max())
        return np.asarray(odds / odds.sum())
