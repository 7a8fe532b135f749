"""Sequential minimal optimisation for the SVM dual, on a kernel whose diagonal is 1.

The unknowns are the signed duals `beta`. Row i lies between 0 and `limit[i]`, its label (+1 or -1)
times its cost, so a limit of 0 holds a row out while the solver still tracks its decision value:
`label - residual + bias`. That is what makes folds and the jackknife cheap.
"""

import numpy as np

from dbpflow.loops.standalone import standalone

_BLOCKED = np.float32(1e18)
_MAX_STEPS = 10_000_000
_PLACE_BITS = 2**15 - 1  # enough for kernels.MAX_ROWS


def fit(
    kernel: np.ndarray, labels: np.ndarray, limit: np.ndarray, beta: np.ndarray, tolerance: float
) -> tuple[np.ndarray, float]:
    """Improve a feasible `beta` in place. Returns every row's decision value, and the bias."""
    exact = labels.copy()
    _subtract_rows(kernel, beta, exact)
    residual, blocked = exact.astype(np.float32), np.empty((2, len(beta)), np.float32)
    bias = _optimise(kernel, limit, beta, residual, blocked, tolerance)
    return labels - residual + bias, bias


def leave_one_out(
    kernel: np.ndarray, labels: np.ndarray, limit: np.ndarray, tolerance: float
) -> np.ndarray:
    """Each row's decision value without it, every refit starting from the full solution."""
    full, blocked = np.zeros(len(labels)), np.empty((2, len(labels)), np.float32)
    decisions, bias = fit(kernel, labels, limit, full, tolerance / 4)
    full_residual = (labels - decisions + bias).astype(np.float32)
    for i in range(len(labels)):
        residual = full_residual.copy()
        bias = _refit_without(i, kernel, limit.copy(), full.copy(), residual, blocked, tolerance)
        decisions[i] = labels[i] - residual[i] + bias
    return decisions


@standalone
def _subtract_rows(kernel: np.ndarray, beta: np.ndarray, out: np.ndarray) -> None:
    for i in range(len(beta)):
        if beta[i]:
            weight, row = beta[i], kernel[i]
            for t in range(len(beta)):
                out[t] -= weight * row[t]


@standalone
def _refit_without(
    i: int,
    kernel: np.ndarray,
    limit: np.ndarray,
    beta: np.ndarray,
    residual: np.ndarray,
    blocked: np.ndarray,
    tolerance: float,
) -> float:
    limit[i] = 0
    while beta[i]:  # hand this row's dual to its nearest neighbours with room for it
        j = _nearest_with_room(kernel[i], limit, beta, beta[i] > 0)
        if j < 0:
            break
        up, down = (j, i) if beta[i] > 0 else (i, j)
        _move(kernel, limit, beta, residual, up, down, abs(beta[i]))
    beta[i] = 0
    return _optimise(kernel, limit, beta, residual, blocked, tolerance)


@standalone
def _nearest_with_room(row: np.ndarray, limit: np.ndarray, beta: np.ndarray, rising: bool) -> int:
    nearest, closeness = -1, -1.0
    for j in range(len(row)):
        if row[j] > closeness:
            room = max(limit[j], 0) - beta[j] if rising else beta[j] - min(limit[j], 0)
            if room > 0 and limit[j]:
                nearest, closeness = j, row[j]
    return nearest


@standalone
def _move(
    kernel: np.ndarray,
    limit: np.ndarray,
    beta: np.ndarray,
    residual: np.ndarray,
    up: int,
    down: int,
    step: float,
) -> None:
    """Raise one dual and lower another by `step`, or as far as their bounds allow."""
    top, bottom = max(limit[up], 0.0), min(limit[down], 0.0)
    step = min(step, top - beta[up], beta[down] - bottom)
    # Rounding must not leave a dual a hair inside its bound, where it would count as free.
    beta[up] = top if top - beta[up] <= step * (1 + 1e-12) else beta[up] + step
    beta[down] = bottom if beta[down] - bottom <= step * (1 + 1e-12) else beta[down] - step
    amount = np.float32(step)
    for t in range(len(residual)):
        residual[t] -= amount * (kernel[up, t] - kernel[down, t])


@standalone
def _optimise(
    kernel: np.ndarray,
    limit: np.ndarray,
    beta: np.ndarray,
    residual: np.ndarray,
    blocked: np.ndarray,
    tolerance: float,
) -> float:
    """LIBSVM's second-order steps and stopping rule. Returns the bias.

    Every loop over the rows is free of branches and compares integers, and a maximum is found
    before its place, because only such loops compile to vector instructions.
    """
    n = len(beta)
    no_rise, no_fall = blocked[0], blocked[1]
    for t in range(n):
        no_rise[t] = 0 if beta[t] < max(limit[t], 0.0) else _BLOCKED
        no_fall[t] = 0 if beta[t] > min(limit[t], 0.0) else _BLOCKED
    zero, flat, one = np.float32(0), np.float32(1e-12), np.float32(1)
    highest = lowest = zero
    for _ in range(_MAX_STEPS):
        top, bottom = np.int32(-(2**31)), np.int32(2**31 - 1)
        for t in range(n):
            top = max(top, _rank(residual[t] - no_rise[t]))
            bottom = min(bottom, _rank(residual[t] + no_fall[t]))
        highest, lowest = _unrank(top), _unrank(bottom)
        if highest - lowest < tolerance:
            break
        up = np.int32(0)
        for t in range(n):
            up = max(up, np.int32(np.int32(t) * (residual[t] - no_rise[t] == highest)))
        best = np.int32(0)
        for t in range(n):
            gap, curvature = highest - (residual[t] + no_fall[t]), one - kernel[up, t]
            gap = gap if gap > zero else zero
            gain = np.float32(gap * gap / (curvature if curvature > flat else flat)).view(np.int32)
            best = max(best, np.int32(gain & ~_PLACE_BITS | t))  # the best gain, roughly, and where
        down = best & _PLACE_BITS
        step = (highest - residual[down]) / (2 * max(one - kernel[up, down], flat))
        _move(kernel, limit, beta, residual, np.int64(up), np.int64(down), np.float64(step))
        for moved in (np.int64(up), np.int64(down)):
            no_rise[moved] = 0 if beta[moved] < max(limit[moved], 0.0) else _BLOCKED
            no_fall[moved] = 0 if beta[moved] > min(limit[moved], 0.0) else _BLOCKED
    total, free = 0.0, 0
    for t in range(n):
        is_free = no_rise[t] + no_fall[t] == 0
        total += residual[t] * is_free
        free += is_free
    return total / free if free else np.float64(highest + lowest) / 2


@standalone
def _rank(value: np.float32) -> np.int32:
    """An integer that sorts as the float does."""
    bits = np.float32(value).view(np.int32)
    return np.int32(bits ^ (bits >> 31 & 0x7FFFFFFF))


@standalone
def _unrank(rank: np.int32) -> np.float32:
    return np.int32(rank ^ (rank >> 31 & 0x7FFFFFFF)).view(np.float32)
