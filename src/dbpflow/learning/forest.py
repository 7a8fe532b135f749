"""Fitted trees as plain arrays."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from dbpflow.loops.standalone import standalone

LEAF = -1


@dataclass(frozen=True)
class Forest:
    """The mean of its trees' probabilities. `value` is a node's threshold or a leaf's probability;
    a row above the threshold goes to `left + 1`."""

    roots: np.ndarray
    feature: np.ndarray
    value: np.ndarray
    left: np.ndarray

    def __call__(self, X: np.ndarray) -> np.ndarray:
        if self.feature.max() >= X.shape[1]:  # the compiled loop checks no bounds
            raise ValueError(f"the forest reads more than {X.shape[1]} features")
        arrays = map(np.ascontiguousarray, (X, self.roots, *self._steps, self.value))
        totals = np.zeros(len(X))
        _descend(*arrays, np.empty(16, np.uint32), totals)
        return totals / len(self.roots)

    @cached_property
    def _steps(self) -> tuple[np.ndarray, np.ndarray]:
        """Each node's feature and left child, where a leaf is its own child."""
        left = np.where(self.feature == LEAF, np.arange(len(self.left)), self.left)
        return np.maximum(self.feature, 0).astype(np.uint32), left.astype(np.uint32)

    def __post_init__(self) -> None:
        inner = np.flatnonzero(self.feature != LEAF)
        nodes, children = len(self.feature), self.left[inner]
        if not (
            nodes == len(self.value) == len(self.left)
            and self.feature.min() >= LEAF
            and ((children > inner) & (children + 1 < nodes)).all()
            and ((self.roots >= 0) & (self.roots < nodes)).all()
        ):
            raise ValueError("the arrays do not form trees")


@standalone
def _descend(
    X: np.ndarray,
    roots: np.ndarray,
    feature: np.ndarray,
    left: np.ndarray,
    value: np.ndarray,
    at: np.ndarray,
    out: np.ndarray,
) -> None:
    for start in range(0, len(X), len(at)):
        block = X[start : start + len(at)]
        for root in roots:
            at[:], moved = root, True
            while moved:  # the block's rows step down together, so that their memory reads overlap
                moved = False
                for i in range(len(block)):
                    node = at[i]
                    inner = left[node] != node
                    at[i] = left[node] + (inner & (block[i, feature[node]] > value[node]))
                    moved |= inner
            for i in range(len(block)):
                out[start + i] += value[at[i]]
