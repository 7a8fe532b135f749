"""Decision trees and forests on features cut into 64 quantile bins.

imDC fits thousands of trees. Binning once and sharing the bins makes each many times faster than
scikit-learn's, whose splits they equal when no feature has more than 64 values.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from scipy.special import betaincinv, xlogy

from dbpflow.learning.forest import LEAF, Forest
from dbpflow.loops.compiled import compiled

BINS = 64


class Tree(NamedTuple):
    """A node's children are `left` and `left + 1`, and come after it."""

    feature: np.ndarray
    bin: np.ndarray
    left: np.ndarray
    total: np.ndarray
    positives: np.ndarray


@dataclass(frozen=True)
class Binned:
    codes: np.ndarray  # feature x row
    edges: np.ndarray  # feature x bin: the highest value that falls in it
    y: np.ndarray
    n_log_n: np.ndarray

    @classmethod
    def of(cls, X: np.ndarray, y: np.ndarray) -> "Binned":
        columns = np.ascontiguousarray(X.T)
        edges = _edges(np.sort(columns, axis=1))
        counts = np.arange(2 * len(y) + 1)
        return cls(_codes(columns, edges), edges, y.astype(np.int64), xlogy(counts, counts))

    def grow(
        self,
        rng: np.random.Generator,
        weights: np.ndarray | None = None,
        tried: int | None = None,
        min_leaf: int = 1,
        max_depth: int = 1000,
    ) -> Tree:
        """Split by information gain, trying `tried` random features (or all) at each node."""
        weights = np.ones(len(self.y), np.int64) if weights is None else weights
        limits = (tried or len(self.codes), min_leaf, max_depth)
        return Tree(*_grow(self.codes, self.y, weights, self.n_log_n, *limits, rng.integers(2**31)))

    def forest(self, trees: list[Tree]) -> Forest:
        roots = np.cumsum([0, *(len(tree.left) for tree in trees[:-1])])
        nodes = Tree(*map(np.concatenate, zip(*trees, strict=True)))
        left = np.concatenate([tree.left + root for tree, root in zip(trees, roots, strict=True)])
        is_leaf = nodes.feature == LEAF
        value = np.where(
            is_leaf, nodes.positives / nodes.total, self.edges[nodes.feature, nodes.bin]
        )
        return Forest(
            roots, nodes.feature, value.astype(np.float32), (left * ~is_leaf).astype("i4")
        )

    def bootstrapped(
        self,
        rng: np.random.Generator,
        trees: int,
        tried: int | None = None,
        min_leaf: int = 1,
        balanced: bool = False,
    ) -> Forest:
        """`balanced` draws as many rows from each class as the smaller one has."""
        rows = np.arange(len(self.y))
        pools = [rows[self.y == 0], rows[self.y == 1]] if balanced else [rows]
        return self.forest(
            [self.grow(rng, _draw(pools, rng), tried, min_leaf) for _ in range(trees)]
        )

    def out_of_bag(
        self, X: np.ndarray, rng: np.random.Generator, trees: int, tried: int
    ) -> np.ndarray:
        """A forest's jackknife: each row is scored by about `trees` trees that never drew it."""
        total, count = np.zeros(len(X)), np.zeros(len(X))
        for _ in range(round(trees * np.e)):
            weights = _draw([np.arange(len(X))], rng)
            total += self.forest([self.grow(rng, weights, tried)])(X) * (weights == 0)
            count += weights == 0
        return total / np.maximum(count, 1)


def _draw(pools: list[np.ndarray], rng: np.random.Generator) -> np.ndarray:
    """How often each row is drawn, with equal numbers from each pool."""
    size = min(map(len, pools))
    drawn = np.concatenate([pool[rng.integers(len(pool), size=size)] for pool in pools])
    return np.bincount(drawn, minlength=sum(map(len, pools)))


def pruned(tree: Tree, confidence: float) -> Tree:
    """C4.5's pruning: a subtree becomes a leaf unless it lowers a pessimistic count of errors."""
    wrong = np.minimum(tree.positives, tree.total - tree.positives)
    errors = tree.total * betaincinv(wrong + 1, tree.total - wrong, 1 - confidence)
    feature = tree.feature.copy()
    for node in np.flatnonzero(feature != LEAF)[::-1]:
        below = errors[tree.left[node]] + errors[tree.left[node] + 1]
        if below < errors[node]:
            errors[node] = below
        else:
            feature[node] = LEAF
    return tree._replace(feature=feature)


@compiled
def _edges(ordered: np.ndarray) -> np.ndarray:
    features, n = ordered.shape
    edges = np.full((features, BINS), np.finfo(np.float32).max, np.float32)
    for feature in range(features):
        values, steps, used = ordered[feature], 0, 0
        for i in range(1, n):
            steps += values[i] > values[i - 1]
        for i in range(1, n):
            if values[i] > values[i - 1] and (steps < BINS or i * BINS >= (used + 1) * n):
                edges[feature, used] = (values[i - 1] + values[i]) / 2
                used += 1
    return edges


@compiled
def _codes(columns: np.ndarray, edges: np.ndarray) -> np.ndarray:
    codes = np.zeros(columns.shape, np.uint8)
    for feature in range(len(columns)):
        for row in range(columns.shape[1]):
            code = 0
            for step in (32, 16, 8, 4, 2, 1):
                code += step * (columns[feature, row] > edges[feature, code + step - 1])
            codes[feature, row] = code
    return codes


@compiled
def _grow(
    codes: np.ndarray,
    y: np.ndarray,
    weights: np.ndarray,
    n_log_n: np.ndarray,
    tried: int,
    min_leaf: int,
    max_depth: int,
    seed: int,
) -> tuple[np.ndarray, ...]:
    np.random.seed(seed)
    rows = np.flatnonzero(weights).astype(np.uint32)
    # A row's weight in the low half and its positive weight in the high: one sum counts both.
    tallies = weights + (weights * y << 32)
    size = 2 * len(rows)
    feature, cut = np.full(size, LEAF, np.int32), np.zeros(size, np.int32)
    left, tally = np.zeros(size, np.int32), np.zeros(size, np.int64)
    tally[0] = tallies.sum()
    order, histogram = np.arange(len(codes)), np.zeros(BINS, np.int64)
    stack, nodes = [(0, 0, len(rows), 0)], 1
    while stack:
        node, start, end, depth = stack.pop()
        total, positives = tally[node] & 0xFFFFFFFF, tally[node] >> 32
        if positives == 0 or positives == total or total < 2 * min_leaf or depth >= max_depth:
            continue
        here, best, best_tally = rows[start:end], 1e300, 0
        for k in range(len(order)):
            if k >= tried and feature[node] != LEAF:
                break
            other = k + int(np.random.random() * (len(order) - k))
            order[k], order[other] = order[other], order[k]
            entropy, where, below = _best_cut(
                codes[order[k]], here, tallies, tally[node], histogram, n_log_n, min_leaf
            )
            if entropy < best:
                best, feature[node], cut[node], best_tally = entropy, order[k], where, below
        if feature[node] == LEAF:
            continue
        middle, column = 0, codes[feature[node]]
        for i in range(len(here)):
            row = here[i]
            here[i], here[middle] = here[middle], row
            middle += column[row] <= cut[node]
        left[node], tally[nodes], tally[nodes + 1] = nodes, best_tally, tally[node] - best_tally
        stack.append((nodes, start, start + middle, depth + 1))
        stack.append((nodes + 1, start + middle, end, depth + 1))
        nodes += 2
    tally = tally[:nodes]
    return feature[:nodes], cut[:nodes], left[:nodes], tally & 0xFFFFFFFF, tally >> 32


@compiled
def _best_cut(
    column: np.ndarray,
    rows: np.ndarray,
    tallies: np.ndarray,
    whole: int,
    histogram: np.ndarray,
    n_log_n: np.ndarray,
    min_leaf: int,
) -> tuple[float, int, int]:
    """The least entropy after a cut, the last bin below that cut, and the tally below it."""
    occupied = np.uint64(0)
    for i in range(len(rows)):
        code = column[rows[i]]
        histogram[code] += tallies[rows[i]]
        occupied |= np.uint64(1) << np.uint64(code)
    best, where, best_below, below, previous = 1e300, 0, 0, 0, 0
    while occupied:  # visits only the bins in use, as most nodes are small
        code = np.uint8(trailing_zeros(occupied))  # type: ignore[call-arg]
        occupied &= occupied - np.uint64(1)
        n1, p1 = np.uint32(below), np.uint32(below >> 32)
        n2, p2 = np.uint32(whole - below), np.uint32(whole - below >> 32)
        entropy = n_log_n[n1] - n_log_n[p1] - n_log_n[np.uint32(n1 - p1)]
        entropy += n_log_n[n2] - n_log_n[p2] - n_log_n[np.uint32(n2 - p2)]
        if (entropy < best) & (min(n1, n2) >= min_leaf):
            best, where, best_below = entropy, (previous + code - 1) // 2, below
        below += histogram[code]
        histogram[code], previous = 0, code
    return best, where, best_below
