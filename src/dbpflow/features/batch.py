"""What a feature set is, and the packed proteins that it computes from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from dbpflow.io.proteins import AMINO_ACIDS, end_to_end
from dbpflow.io.pssm import Pssm

UNKNOWN = 20  # the code of any other letter: it counts in the length and adds nothing else
_CODES = bytes(AMINO_ACIDS.find(chr(byte)) % (UNKNOWN + 1) for byte in range(256))


def per_residue(values: Sequence[Sequence[float]], ddof: int) -> np.ndarray:
    """Property x code: each property z-scored over the 20 amino acids, and 0 for UNKNOWN."""
    table = np.array(values)
    scores = (table - table.mean(1, keepdims=True)) / table.std(1, ddof=ddof, keepdims=True)
    return np.pad(scores, ((0, 0), (0, 1)))


@dataclass
class Batch:
    sequences: Sequence[str]
    pssms: Sequence[Pssm] = ()
    threads: int = 1
    esm_folder: Path | None = None

    @cached_property
    def letters(self) -> tuple[np.ndarray, np.ndarray]:
        return end_to_end(self.sequences)

    @cached_property
    def residues(self) -> tuple[np.ndarray, np.ndarray]:
        """`letters` as codes."""
        letters, starts = self.letters
        return np.frombuffer(letters.tobytes().translate(_CODES), np.uint8), starts

    @cached_property
    def longest(self) -> int:
        return int(np.diff(self.letters[1]).max())

    @cached_property
    def profiles(self) -> tuple[np.ndarray, np.ndarray]:
        """All PSSM rows in one array, and where each matrix starts and the last ends."""
        scores = [pssm.scores for pssm in self.pssms]
        starts = np.cumsum([0, *map(len, scores)])
        return np.concatenate(scores, out=np.empty((starts[-1], 20))), starts


@dataclass(frozen=True)
class FeatureSet:
    columns: list[str]
    compute: Callable[[Batch], np.ndarray]
    needs_pssm: bool = False
