"""What is said about one protein, and the table of it."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from dbpflow.files import StrPath, write_text
from dbpflow.io.proteins import Protein
from dbpflow.io.tables import write_rows


class Prediction(NamedTuple):
    id: str
    length: int
    probability: float | None = None
    dna_binding: int | None = None
    note: str = ""
    evidence: str = ""
    region_start: int | None = None
    region_end: int | None = None
    track: np.ndarray | None = None  # a value for each residue; it has no column


COLUMNS = Prediction._fields[:-1]


def unscored(protein: Protein) -> Prediction:
    return Prediction(protein.id, len(protein.sequence), note=protein.note)


def scored(protein: Protein, probability: float, reason: str = "") -> Prediction:
    shown = round(float(probability), 4)
    return Prediction(
        protein.id, len(protein.sequence), shown, int(shown >= 0.5), protein.note, reason
    )


def rows(predictions: Iterable[Prediction]) -> Iterator[tuple[object, ...]]:
    """The header, and a row for each prediction."""
    return chain([COLUMNS], (prediction[: len(COLUMNS)] for prediction in predictions))


def write_predictions(predictions: Iterable[Prediction], path: StrPath) -> None:
    with write_text(path) as handle:
        write_rows(handle, rows(predictions))
