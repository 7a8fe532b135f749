"""Chou's pseudo amino acid composition (2001, type 1)."""

import numpy as np

from dbpflow.features.batch import UNKNOWN, Batch, FeatureSet, per_residue
from dbpflow.features.composition import frequencies
from dbpflow.features.nmbac import PROPERTIES
from dbpflow.io.proteins import AMINO_ACIDS
from dbpflow.loops.standalone import standalone

# fmt: off
HYDROPHILICITY = (-0.5, -1, 3, 3, -2.5, 0, -0.5, -1.8, 3, -1.8,
                  -1.3, 0.2, 0, 0.2, 3, 0.3, -0.4, -1.5, -3.4, -2.3)
SIDE_CHAIN_MASS = (15, 47, 59, 73, 91, 1, 82, 57, 73, 57, 75, 58, 42, 72, 101, 31, 45, 43, 130, 107)
# fmt: on


def pseaac(lags: int = 30, weight: float = 0.05) -> FeatureSet:
    table = per_residue([PROPERTIES["H"], HYDROPHILICITY, SIDE_CHAIN_MASS], ddof=0)
    unlikeness = ((table[:, :, None] - table[:, None, :]) ** 2).mean(axis=0)
    unlikeness[UNKNOWN] = unlikeness[:, UNKNOWN] = 0

    def compute(batch: Batch) -> np.ndarray:
        tiers = np.zeros((len(batch.sequences), lags))
        _tiers(*batch.residues, unlikeness, tiers)
        tiers *= weight
        return np.hstack((frequencies(batch), tiers)) / (1 + tiers.sum(axis=1, keepdims=True))

    names = [*AMINO_ACIDS, *(f"lag{lag}" for lag in range(1, lags + 1))]
    return FeatureSet([f"pseaac_{name}" for name in names], compute)


@standalone
def _tiers(codes: np.ndarray, starts: np.ndarray, unlikeness: np.ndarray, out: np.ndarray) -> None:
    for protein in range(len(out)):
        residues = codes[starts[protein] : starts[protein + 1]]
        for lag in range(1, min(out.shape[1] + 1, len(residues))):
            later, total = residues[lag:], 0.0
            for i in range(len(later)):
                total += unlikeness[residues[i], later[i]]
            out[protein, lag - 1] = total / len(later)
