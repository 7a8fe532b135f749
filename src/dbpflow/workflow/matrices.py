"""A dataset's feature matrices as files."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from dbpflow.features.registry import extract
from dbpflow.files import StrPath
from dbpflow.io.arrays import pssms_by_id, save_matrix
from dbpflow.io.labelled import read_feature_table
from dbpflow.io.proteins import Protein


def write_matrices(
    proteins: list[Protein],
    pssm_files: Iterable[StrPath],
    outputs: Iterable[StrPath],
    settings: Mapping[str, Any],
    own_table: StrPath | None = None,
    threads: int = 1,
) -> None:
    """Each output is named after its feature set."""
    pssms = pssms_by_id(proteins, pssm_files)
    for path in map(Path, outputs):
        if own_table:
            matrix = read_feature_table(own_table, pd.Index([protein.id for protein in proteins]))
        else:
            options, folder = settings.get("features"), settings.get("esm_folder")
            matrix = extract(proteins, [path.stem], pssms, options, threads, folder)
        save_matrix(matrix, path)
