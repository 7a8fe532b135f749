"""From the workflow's files to what a study works on."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from dbpflow.evaluation.homology import Homology
from dbpflow.evaluation.splits import Part
from dbpflow.files import StrPath
from dbpflow.io.arrays import load_matrix
from dbpflow.io.datasets import read_dataset
from dbpflow.io.tables import read_table


def load_part(proteins: StrPath, matrices: Iterable[StrPath] = ()) -> Part:
    """Each matrix is named after its file."""
    return Part(read_dataset(proteins), {Path(path).stem: load_matrix(path) for path in matrices})


def load_parts(files: Any, roles: Sequence[str]) -> dict[str, Part]:
    """The parts whose files a rule lists as `<role>` and `<role>_features`."""
    present = [role for role in roles if files.get(role)]
    return {role: load_part(files[role], files.get(f"{role}_features") or ()) for role in present}


def load_homology(path: StrPath) -> Homology:
    return Homology(read_table(path).astype({"query": str, "target": str, "homologous": bool}))


def load_stacked(paths: Iterable[StrPath], *levels: str) -> pd.DataFrame:
    """Tables in one, with the names of the folders just above each file as the columns `levels`."""
    tables = (
        read_table(path).assign(
            **dict(zip(levels, Path(path).parts[-1 - len(levels) :], strict=False))
        )
        for path in paths
    )
    return pd.concat(tables, ignore_index=True)
