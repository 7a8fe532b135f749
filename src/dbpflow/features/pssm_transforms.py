"""The cosine and wavelet compressions of a PSSM. They share one compiled cosine transform."""

import numpy as np

from dbpflow.features.batch import Batch, FeatureSet
from dbpflow.io.pssm import COLUMNS
from dbpflow.loops.standalone import standalone

_LEVELS = 4
_STATISTICS = ("min", "max", "mean", "sd")
_LEVEL_VALUES = [
    *(f"dct{k}" for k in range(5)),
    *(f"{band}_{statistic}" for band in ("cA", "cD") for statistic in _STATISTICS),
]


def pssm_dct(coefficients: int = 100) -> FeatureSet:
    """The lowest frequencies of the 2-D DCT, taken in growing squares."""
    cells = [(i, j) for j in range(20) for i in range(coefficients)]
    return _dct_cells("dct", sorted(cells, key=max)[:coefficients])


def pssm_dct_rows() -> FeatureSet:
    """Five frequencies along the sequence, and all 20 across the columns."""
    return _dct_cells("dctrows", [(i, j) for j in range(20) for i in range(5)])


def _dct_cells(prefix: str, cells: list[tuple[int, int]]) -> FeatureSet:
    by_column = sorted(cells, key=lambda cell: cell[::-1])
    rows, columns = np.transpose(by_column)

    def compute(batch: Batch) -> np.ndarray:
        along = np.zeros((len(batch.pssms), rows.max() + 1, 20))
        _dcts(*batch.profiles, along)
        turned = along.transpose(0, 2, 1).copy()
        both = np.zeros_like(turned)
        _dcts(turned.reshape(-1, along.shape[1]), 20 * np.arange(len(both) + 1), both)
        return both[:, columns, rows]

    return FeatureSet([f"{prefix}_{i}_{j}" for i, j in by_column], compute, needs_pssm=True)


def pssm_dwt() -> FeatureSet:
    def compute(batch: Batch) -> np.ndarray:
        import pywt

        wavelet = pywt.Wavelet("bior3.3")
        taps = np.array([wavelet.dec_lo, wavelet.dec_hi])
        scores, starts = batch.profiles
        bands = np.empty((_LEVELS, 2, np.diff(starts).max() // 2 + wavelet.dec_len, 20))
        values = np.zeros((len(batch.pssms), _LEVELS, len(_LEVEL_VALUES), 20))
        _dwt(scores, starts, taps, bands, values)
        return values.transpose(0, 3, 1, 2).reshape(len(values), -1)

    columns = [
        f"dwt_{letter}_level{level + 1}_{value}"
        for letter in COLUMNS
        for level in range(_LEVELS)
        for value in _LEVEL_VALUES
    ]
    return FeatureSet(columns, compute, needs_pssm=True)


@standalone
def _dct(signal: np.ndarray, out: np.ndarray) -> None:
    """Add the first orthonormal DCT-II coefficients of each column to the rows of `out`."""
    length, width = signal.shape
    for i in range(length):
        # cos(kt) by Chebyshev's recurrence: one cosine a row.
        base = np.cos(np.pi * (i + 0.5) / length)
        before, cosine = base, 1.0
        for k in range(min(len(out), length)):
            weight = cosine * np.sqrt((2.0 if k else 1.0) / length)
            for j in range(width):
                out[k, j] += weight * signal[i, j]
            before, cosine = cosine, 2 * base * cosine - before


@standalone
def _dcts(signals: np.ndarray, starts: np.ndarray, out: np.ndarray) -> None:
    for protein in range(len(out)):
        _dct(signals[starts[protein] : starts[protein + 1]], out[protein])


@standalone
def _dwt(
    scores: np.ndarray, starts: np.ndarray, taps: np.ndarray, bands: np.ndarray, out: np.ndarray
) -> None:
    """`out` is protein x level x value x column, and `bands` is room for one protein's bands."""
    for protein in range(len(out)):
        signal = scores[starts[protein] : starts[protein + 1]]
        for level in range(_LEVELS):
            length = (len(signal) + taps.shape[1] - 1) // 2
            smooth, detail = bands[level, 0, :length], bands[level, 1, :length]
            _filter(signal, taps[0], smooth)
            _filter(signal, taps[1], detail)
            signal = smooth
            _dct(signal, out[protein, level, :5])
            _describe(signal, out[protein, level, 5:9])
            _describe(detail, out[protein, level, 9:])


@standalone
def _filter(signal: np.ndarray, taps: np.ndarray, out: np.ndarray) -> None:
    """Every second value of each column's convolution, with the ends mirrored."""
    length, width = signal.shape
    out[:] = 0
    for k in range(len(taps)):
        tap = taps[k]
        for row in range(len(out) if tap else 0):
            i = 2 * row + 1 - k
            if not 0 <= i < length:
                i %= 2 * length
                i = min(i, 2 * length - 1 - i)
            for j in range(width):
                out[row, j] += tap * signal[i, j]


@standalone
def _describe(signal: np.ndarray, out: np.ndarray) -> None:
    length, width = signal.shape
    for j in range(width):
        lowest = highest = signal[0, j]
        total = squares = 0.0
        for i in range(length):
            lowest, highest = min(lowest, signal[i, j]), max(highest, signal[i, j])
            total += signal[i, j]
        for i in range(length):
            squares += (signal[i, j] - total / length) ** 2
        out[0, j], out[1, j], out[2, j] = lowest, highest, total / length
        out[3, j] = np.sqrt(squares / (length - 1))
