"""Frequencies of residues and of residue pairs: 20D, the n-grams, and iDNA-Prot|dis."""

import numpy as np

from dbpflow.features.batch import Batch, FeatureSet
from dbpflow.io.proteins import AMINO_ACIDS
from dbpflow.loops.standalone import standalone

_REDUCED = ("MIV", "L", "F", "WY", "G", "P", "C", "A", "S", "T", "N", "HRKQ", "E", "D")
_BYTES = np.frombuffer(AMINO_ACIDS.encode(), np.uint8)


def aac() -> FeatureSet:
    return FeatureSet([f"aac_{letter}" for letter in AMINO_ACIDS], frequencies)


def ngram() -> FeatureSet:
    return _with_pairs("ngram", tuple(AMINO_ACIDS), 1)


def idna_prot_dis() -> FeatureSet:
    return _with_pairs("dis", _REDUCED, 3)


def frequencies(batch: Batch) -> np.ndarray:
    out = np.empty((len(batch.sequences), len(_BYTES)))
    _frequencies(*batch.letters, _BYTES, np.zeros((2, 256), np.int32), out)
    return out


def _with_pairs(prefix: str, groups: tuple[str, ...], distances: int) -> FeatureSet:
    group_of = np.full(256, len(groups), np.uint8)
    for place, letters in enumerate(groups):
        group_of[list(letters.encode())] = place
    membership = np.eye(len(groups))[group_of[_BYTES]]

    def compute(batch: Batch) -> np.ndarray:
        out = np.empty((len(batch.sequences), len(columns)))
        out[:, : len(groups)] = np.einsum("pa,ag->pg", frequencies(batch), membership)
        pairs = np.empty((len(groups) + 1, len(groups) + 1), np.int32)
        _pair_frequencies(*batch.letters, group_of, distances, pairs, out)
        return out

    columns = [f"{prefix}_{group}" for group in groups] + [
        f"{prefix}_{first}{'_' * distance}{second}"
        for distance in range(1, distances + 1)
        for first in groups
        for second in groups
    ]
    return FeatureSet(columns, compute)


@standalone
def _frequencies(
    letters: np.ndarray,
    starts: np.ndarray,
    counted: np.ndarray,
    tables: np.ndarray,
    out: np.ndarray,
) -> None:
    for protein in range(len(out)):
        residues = letters[starts[protein] : starts[protein + 1]]
        counts = tables[protein % 2]  # in turns, so that one is read while the other fills
        for i in range(len(residues)):
            counts[residues[i]] += 1
        for place in range(len(counted)):
            out[protein, place] = counts[counted[place]] / len(residues)
        counts[64:96] = 0  # the capital letters


@standalone
def _pair_frequencies(
    letters: np.ndarray,
    starts: np.ndarray,
    group_of: np.ndarray,
    distances: int,
    pairs: np.ndarray,
    out: np.ndarray,
) -> None:
    """Fill each row of `out` after its first columns, which are one for each group."""
    n = len(pairs) - 1  # the group of every other letter
    for protein in range(len(out)):
        residues = letters[starts[protein] : starts[protein + 1]]
        for distance in range(1, distances + 1):
            pairs[:] = 0
            later = residues[distance:]
            for i in range(len(later)):
                pairs[group_of[residues[i]], group_of[later[i]]] += 1
            for first in range(n):
                cells = out[protein, n + ((distance - 1) * n + first) * n :]
                for second in range(n):
                    cells[second] = pairs[first, second] / max(len(later), 1)
