"""SVM-RFE with correlation bias reduction (Yan and Zhang 2015)."""

from math import exp, factorial, sqrt

import numpy as np
from numpy.typing import ArrayLike

from dbpflow.learning import smo
from dbpflow.learning.estimators import RankingSelector
from dbpflow.learning.fitted import Scaling
from dbpflow.learning.kernels import rbf_kernel, squared_distances
from dbpflow.learning.svm import signs

_TOLERANCE = 1e-4
_BLOCK = 128
_CONSTANT = 1e-5
_SINGLE_PRECISION_GAMMA = 2**-4
_SERIES_GAMMA = 8  # above it, the series loses too many digits


class SvmRfeCbr(RankingSelector):
    """Ranks features by how much an RBF SVM's margin depends on each. Two classes only.

    Features are scaled to [0, 1] for the ranking. Half leave in each round until `one_by_one_below`
    are left. `order_` lists the columns, best first, and `scores_` has each one's last criterion.
    """

    two_classes_only = True

    def __init__(
        self,
        n_features_to_select: int | None = None,
        C: float = 2.0,
        gamma: float = 2.0**-5,
        one_by_one_below: int = 60,
        correlation_threshold: float = 0.9,
    ) -> None:
        self.n_features_to_select = n_features_to_select
        self.C = C
        self.gamma = gamma
        self.one_by_one_below = one_by_one_below
        self.correlation_threshold = correlation_threshold

    def fit(self, X: ArrayLike, y: ArrayLike) -> "SvmRfeCbr":
        X, y = self._validate(X, y)
        # Column order, as every round picks columns.
        X, labels = np.asfortranarray(Scaling.to_unit_range(X)(X)), signs(y)
        varies = X.std(axis=0, ddof=1) > _CONSTANT
        alive, gone = np.flatnonzero(varies), list(np.flatnonzero(~varies))
        self.scores_ = np.zeros(X.shape[1])
        beta = np.zeros(len(y))
        while len(alive):
            columns = X[:, alive]
            kernel = rbf_kernel(columns, None, self.gamma)
            smo.fit(kernel, labels, labels * self.C, beta, _TOLERANCE)
            self.scores_[alive] = criterion(columns, kernel, beta, self.gamma)
            worst_first = alive[np.argsort(self.scores_[alive], kind="stable")]
            size = max(min(len(alive) // 2, len(alive) - self.one_by_one_below), 1)
            leaving = self._not_rescued(X, worst_first[:size], worst_first[size:])
            gone.extend(leaving)
            alive = np.setdiff1d(alive, leaving, assume_unique=True)
        self.order_ = np.array(gone[::-1])
        return self

    def _not_rescued(self, X: np.ndarray, batch: np.ndarray, kept: np.ndarray) -> np.ndarray:
        """Correlated features share their credit, so one of a group that would all leave stays."""
        if len(batch) == 1:
            return batch
        units = X[:, np.concatenate((batch, kept))]
        units -= units.mean(axis=0)
        units = (units / np.linalg.norm(units, axis=0)).astype(np.float32).T
        leaving = units[: len(batch)]
        grouped = (np.abs(leaving @ leaving.T) > self.correlation_threshold).sum(axis=1) > 1
        alike = np.abs(leaving[grouped] @ units.T) > self.correlation_threshold
        stays = np.arange(len(units)) >= len(batch)
        for place, relatives in zip(np.flatnonzero(grouped)[::-1], alike[::-1], strict=True):
            stays[place] = not relatives[stays].any()
        return batch[~stays[: len(batch)]]


def criterion(X: np.ndarray, kernel: np.ndarray, beta: np.ndarray, gamma: float) -> np.ndarray:
    """(b'Kb - b'K_p b) / 2 for each column p of X in [0, 1], where K_p is the kernel without p.

    K_p is K times exp(gamma (u - v)^2) = exp(gamma u^2) exp(gamma v^2) sum_k (-2 gamma u v)^k / k!,
    so each term of the series is one matrix product for all columns at once.
    """
    if gamma > _SERIES_GAMMA:
        distances = squared_distances(X).astype(np.float64)
        without = (np.exp(gamma * (np.subtract.outer(x, x) ** 2 - distances)) for x in X.T)
        return np.array([beta @ (kernel - other) @ beta / 2 for other in without])
    # Single precision is twice as fast, but can swap near-ties when a large gamma needs many terms.
    precision = np.float32 if gamma <= _SINGLE_PRECISION_GAMMA else np.float64
    support = np.flatnonzero(beta)
    u, duals = (X[support] - 0.5).astype(precision), beta[support, None].astype(precision)
    excess = duals * np.expm1(gamma * u * u)
    factors = [duals + excess]
    while (gamma / 2) ** (len(factors) - 1) / factorial(len(factors)) > 1e-6 * exp(-gamma):
        factors.append(factors[-1] * u * sqrt(2 * gamma / len(factors)))
    # The first term less b'Kb is rearranged, so that two large numbers are not subtracted.
    stacked = np.stack([excess, *factors[1:]], axis=1)
    terms = _quadratic_forms(kernel, support, stacked.reshape(len(support), -1))
    terms = terms.reshape(len(factors), -1)
    terms[0] += 2 * (kernel @ beta.astype(precision))[support].astype(np.float64) @ excess
    return -((-1.0) ** np.arange(len(terms)) @ terms) / 2


def _quadratic_forms(kernel: np.ndarray, support: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """v'Kv for each column v, on the rows in `support`. Half of the symmetric K is enough."""
    forms = np.zeros(columns.shape[1])
    for start in range(0, len(support), _BLOCK):
        rows = slice(start, start + _BLOCK)
        block = kernel.take(support[rows], axis=0).take(support[start:], axis=1)
        block[:, _BLOCK:] *= 2
        products = block @ columns[start:]
        products *= columns[rows]
        forms += products.sum(axis=0, dtype=np.float64)
    return forms
