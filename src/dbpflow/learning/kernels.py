"""RBF kernels. Like LIBSVM's, they are computed in double precision and kept in single."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from dbpflow.errors import DbpflowError

MAX_ROWS = 30_000  # a kernel of 3.6 GB
_BLOCK = 128
_FLOOR = np.float32(-60)  # smaller exponents give subnormal numbers, which are slow


def squared_distances(X: np.ndarray) -> np.ndarray:
    return _pairwise(X, None, lambda distances: distances)


def rbf_kernel(X: np.ndarray, Y: np.ndarray | None, gamma: float) -> np.ndarray:
    return _pairwise(X, Y, lambda distances: rbf(distances, gamma, out=distances))


def _pairwise(
    X: np.ndarray, Y: np.ndarray | None, finish: Callable[[np.ndarray], np.ndarray]
) -> np.ndarray:
    """A function of the squared distances, applied to each block while it is in the cache."""
    if Y is None and len(X) > MAX_ROWS:
        raise DbpflowError(f"the SVM takes at most {MAX_ROWS:,} proteins, not {len(X):,}")
    centre = (X if Y is None else Y).mean(axis=0, dtype=np.float64)
    left, right = _factors(X - centre, None if Y is None else Y - centre)
    out = np.empty((len(left), len(right)), np.float32)
    for start in range(0, len(left), _BLOCK):
        rows = slice(start, start + _BLOCK)
        if Y is None:  # one triangle, and its mirror image
            block = (left[rows] @ right[start:].T).astype(np.float32)
            np.fill_diagonal(block, 0)
            block = finish(block)
            out[rows, start:], out[start:, rows] = block, block.T
        else:
            out[rows] = finish((left[rows] @ right.T).astype(np.float32))
    return out


def _factors(X: np.ndarray, Y: np.ndarray | None = None) -> tuple[np.ndarray, np.ndarray]:
    """|x - y|^2 as one product: (x, |x|^2, 1) . (-2y, 1, |y|^2). Y is X by default."""
    Y = X if Y is None else Y
    x_norms, y_norms = ((rows**2).sum(axis=1) for rows in (X, Y))
    return (
        np.column_stack((X, x_norms, np.ones_like(x_norms))),
        np.column_stack((-2 * Y, np.ones_like(y_norms), y_norms)),
    )


def rbf(distances: np.ndarray, gamma: float, out: np.ndarray | None = None) -> np.ndarray:
    out = np.multiply(distances, np.float32(-gamma), out=out)
    return np.exp(np.clip(out, _FLOOR, 0, out=out), out=out)


def growing_kernels(X: np.ndarray, counts: Iterable[int], gamma: float) -> Iterator[np.ndarray]:
    """The kernel on the first `count` columns, for rising counts. The array is reused."""
    distances = np.zeros((len(X), len(X)), np.float32)
    kernel = np.empty_like(distances)
    done = 0
    for count in counts:
        new = (X[:, done:count] - X[:, done:count].mean(axis=0)).astype(np.float32)
        left, right = _factors(new)
        distances += np.matmul(left, right.T, out=kernel)
        np.fill_diagonal(distances, 0)
        done = count
        yield rbf(distances, gamma, out=kernel)
