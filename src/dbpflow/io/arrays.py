"""The workflow's binary files: feature matrices and sets of PSSMs, keyed by id and by sequence."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd

from dbpflow.files import StrPath, atomic
from dbpflow.io.proteins import Protein, sequence_key
from dbpflow.io.pssm import Pssm


def save_matrix(matrix: pd.DataFrame, path: StrPath) -> None:
    ids, columns = (np.array(list(names), str) for names in (matrix.index, matrix.columns))
    with atomic(path) as partial:
        np.savez(partial, ids=ids, columns=columns, values=matrix.to_numpy())


def load_matrix(path: StrPath) -> pd.DataFrame:
    with np.load(path) as stored:
        index = pd.Index(stored["ids"], name="id")
        return pd.DataFrame(stored["values"], index=index, columns=stored["columns"])


def join_by_id(matrices: Iterable[pd.DataFrame], ids: pd.Index) -> pd.DataFrame:
    return pd.concat([matrix.loc[ids] for matrix in matrices], axis=1)


def save_pssms(pssms: Mapping[str, Pssm], path: StrPath) -> None:
    values = pssms.values()
    with atomic(path) as partial:
        np.savez(
            partial,
            names=np.array(list(pssms), str),
            ends=np.cumsum([len(pssm.sequence) for pssm in values], dtype=int),
            letters=np.frombuffer("".join(pssm.sequence for pssm in values).encode(), np.uint8),
            scores=np.concatenate([np.empty((0, 20), np.int16), *(pssm.scores for pssm in values)]),
            has_hits=np.array([pssm.has_hits for pssm in values], bool),
        )


def load_pssms(path: StrPath) -> dict[str, Pssm]:
    with np.load(path) as stored:
        letters, scores = (np.split(stored[part], stored["ends"]) for part in ("letters", "scores"))
        return {
            str(name): Pssm(letters[i].tobytes().decode(), scores[i], bool(has_hits))
            for i, (name, has_hits) in enumerate(
                zip(stored["names"], stored["has_hits"], strict=True)
            )
        }


def pssms_by_id(proteins: Iterable[Protein], files: Iterable[StrPath]) -> dict[str, Pssm]:
    by_sequence = {key: pssm for file in files for key, pssm in load_pssms(file).items()}
    return {p.id: by_sequence[sequence_key(p.sequence)] for p in proteins} if by_sequence else {}
