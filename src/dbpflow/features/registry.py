"""The feature sets by name, and `extract`."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from dbpflow.errors import DbpflowError
from dbpflow.features.batch import Batch, FeatureSet
from dbpflow.features.composition import aac, idna_prot_dis, ngram
from dbpflow.features.ctd188 import ctd188
from dbpflow.features.dnabinder import dnabinder_21, dnabinder_400
from dbpflow.features.esm import esm
from dbpflow.features.idna_prot import idna_prot
from dbpflow.features.local_dpp import local_dpp
from dbpflow.features.nmbac import nmbac
from dbpflow.features.pseaac import pseaac
from dbpflow.features.pssm_transforms import pssm_dct, pssm_dct_rows, pssm_dwt
from dbpflow.files import StrPath
from dbpflow.io.proteins import Protein, ProteinsLike, as_proteins
from dbpflow.io.pssm import Pssm
from dbpflow.io.pssm_folder import open_pssm_folder
from dbpflow.progress import track

if TYPE_CHECKING:
    import pandas as pd

FEATURE_SETS: dict[str, Callable[..., FeatureSet]] = {
    "nmbac": nmbac,
    "pssm-dct": pssm_dct,
    "pssm-dct-rows": pssm_dct_rows,
    "pssm-dwt": pssm_dwt,
    "ctd188": ctd188,
    "aac": aac,
    "ngram": ngram,
    "pseaac": pseaac,
    "local-dpp-3-1": partial(local_dpp, segments=3, lags=1),
    "local-dpp-2-2": partial(local_dpp, segments=2, lags=2),
    "dnabinder-400": dnabinder_400,
    "dnabinder-21": dnabinder_21,
    "idna-prot-dis": idna_prot_dis,
    "idna-prot": idna_prot,
    "esm": esm,
}
BATCH_SIZE = 2048


def feature_set(name: str, **options: Any) -> FeatureSet:
    if name not in FEATURE_SETS:
        raise DbpflowError(f"no feature set {name!r}; choose from {', '.join(FEATURE_SETS)}")
    return FEATURE_SETS[name](**options)


class Extractor:
    """Turns proteins into rows of the named sets. A record that is no protein gets NaN."""

    def __init__(
        self,
        names: Sequence[str],
        options: Mapping[str, Mapping[str, Any]] | None = None,
        threads: int = 1,
        esm_folder: Path | None = None,
    ) -> None:
        self.sets = [feature_set(n, **(options or {}).get(n, {})) for n in dict.fromkeys(names)]
        if not self.sets:
            raise DbpflowError(f"name a feature set: {', '.join(FEATURE_SETS)}")
        self.columns = [column for chosen in self.sets for column in chosen.columns]
        self.needs_pssm = any(chosen.needs_pssm for chosen in self.sets)
        self._batch = partial(Batch, threads=threads, esm_folder=esm_folder)

    def __call__(self, proteins: Sequence[Protein], pssms: Sequence[Pssm] = ()) -> np.ndarray:
        """`pssms` are those of the scorable proteins, in order."""
        sequences = [protein.sequence for protein in proteins if protein.scorable]
        if self.needs_pssm and len(pssms) != len(sequences):
            raise DbpflowError("these features need PSSMs: name their folder (see `dbpflow pssm`)")
        batch = self._batch(sequences, pssms)
        parts = [chosen.compute(batch) for chosen in self.sets if sequences]
        if len(parts) == 1 and len(sequences) == len(proteins):
            return parts[0]
        rows = np.full((len(proteins), len(self.columns)), np.nan)
        if parts:
            rows[[protein.scorable for protein in proteins]] = np.hstack(parts)
        return rows


def extract(
    proteins: ProteinsLike,
    sets: str | Sequence[str],
    pssm: StrPath | Mapping[str, Pssm] | None = None,
    options: Mapping[str, Mapping[str, Any]] | None = None,
    threads: int = 1,
    esm_folder: StrPath | None = None,
) -> "pd.DataFrame":
    """The named feature sets side by side, one row a protein, indexed by id.

    `pssm` is a folder of PSSMs, or parsed ones by id. `options` holds a set's settings, as in
    `{"pseaac": {"lags": 10}}`. A record that is not a protein has a row of NaN.
    """
    import pandas as pd

    records = as_proteins(proteins)
    names = sets.split(",") if isinstance(sets, str) else sets
    extractor = Extractor(names, options, threads, Path(esm_folder) if esm_folder else None)
    read = _pssm_reader(pssm) if pssm is not None and extractor.needs_pssm else None
    values = np.empty((len(records), len(extractor.columns)))
    starts = range(0, len(records), BATCH_SIZE)
    for start in track(starts, "Features") if len(starts) > 25 else starts:
        batch = records[start : start + BATCH_SIZE]
        pssms = [read(protein) for protein in batch if protein.scorable] if read else ()
        values[start : start + BATCH_SIZE] = extractor(batch, pssms)
    ids = np.fromiter(map(itemgetter(0), records), object, len(records))
    index = pd.Index(ids, name="id", copy=False).infer_objects(copy=False)
    return pd.DataFrame(values, index, extractor.columns, copy=False)


def _pssm_reader(source: StrPath | Mapping[str, Pssm]) -> Callable[[Protein], Pssm]:
    if isinstance(source, Mapping):
        return lambda protein: source[protein.id]
    return open_pssm_folder(source).read
