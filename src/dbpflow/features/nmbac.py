"""Normalised Moreau-Broto autocorrelation of six properties, then the 20 frequencies."""

import numpy as np

from dbpflow.features.batch import Batch, FeatureSet, per_residue
from dbpflow.features.composition import frequencies
from dbpflow.io.proteins import AMINO_ACIDS
from dbpflow.loops.standalone import standalone

# Table 1 of Wang et al. 2017, in the order of AMINO_ACIDS.
# fmt: off
PROPERTIES = {
    "H": (0.62, 0.29, -0.9, -0.74, 1.19, 0.48, -0.4, 1.38, -1.5, 1.06,
          0.64, -0.78, 0.12, -0.85, -2.53, -0.18, -0.05, 1.08, 0.81, 0.26),
    "VSC": (27.5, 44.6, 40, 62, 115.5, 0, 79, 93.5, 100, 93.5,
            94.1, 58.7, 41.9, 80.7, 105, 29.3, 51.3, 71.5, 145.5, 117.3),
    "P1": (8.1, 5.5, 13, 12.3, 5.2, 9, 10.4, 5.2, 11.3, 4.9,
           5.7, 11.6, 8, 10.5, 10.5, 9.2, 8.6, 5.9, 5.4, 6.2),
    "P2": (0.046, 0.128, 0.105, 0.151, 0.29, 0, 0.23, 0.186, 0.219, 0.186,
           0.221, 0.134, 0.131, 0.18, 0.291, 0.062, 0.108, 0.14, 0.409, 0.298),
    "SASA": (1.181, 1.461, 1.587, 1.862, 2.228, 0.881, 2.025, 1.81, 2.258, 1.931,
             2.034, 1.655, 1.468, 1.932, 2.56, 1.298, 1.525, 1.645, 2.663, 2.368),
    "NCISC": (0.007187, -0.03661, -0.02382, 0.006802, 0.037552, 0.179052, -0.01069,
              0.021631, 0.017708, 0.051672, 0.002683, 0.005392, 0.239531, 0.049211,
              0.043587, 0.004627, 0.003352, 0.057004, 0.037977, 0.023599),
}
# fmt: on


def nmbac(lags: int = 30) -> FeatureSet:
    table = per_residue(list(PROPERTIES.values()), ddof=1)

    def compute(batch: Batch) -> np.ndarray:
        out = np.zeros((len(batch.sequences), len(table) * lags))
        _autocorrelations(*batch.residues, table, lags, np.empty(batch.longest), out)
        return np.hstack((out, frequencies(batch)))

    columns = [f"nmbac_{name}_lag{lag}" for name in PROPERTIES for lag in range(1, lags + 1)]
    return FeatureSet(columns + [f"nmbac_{letter}" for letter in AMINO_ACIDS], compute)


@standalone
def _autocorrelations(
    codes: np.ndarray,
    starts: np.ndarray,
    table: np.ndarray,
    lags: int,
    signal: np.ndarray,
    out: np.ndarray,
) -> None:
    for protein in range(len(out)):
        residues = codes[starts[protein] : starts[protein + 1]]
        length = len(residues)
        for prop in range(len(table)):
            for i in range(length):
                signal[i] = table[prop, residues[i]]
            for lag in range(1, min(lags + 1, length)):
                later, total = signal[lag:], 0.0
                for i in range(length - lag):
                    total += signal[i] * later[i]
                out[protein, prop * lags + lag - 1] = total / (length - lag)
