"""How the three shipped models are trained."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from dbpflow.evaluation.homology import Homology
from dbpflow.files import StrPath
from dbpflow.io.arrays import pssms_by_id
from dbpflow.io.datasets import proteins_of
from dbpflow.models.model import Model
from dbpflow.models.training import train

PREVALENCE = 0.15  # between a proteome's share of binders and that of a list of candidates
_DATA = {
    "esm": "Swiss-Prot of January 2014, labelled by GO:0003677 (UniProt and GO, CC BY 4.0)",
    "song2014": "Song et al.'s recipe on Swiss-Prot of January 2014 (UniProt and GO, CC BY 4.0)",
    "wang2017": "PDB1075 (Liu et al. 2014), with the PSSMs that iDBP-DEP redistributes",
}
_PUBLISHED_SEARCH = {"engine": "psiblast", "database": "the unnamed one of PDB1075's PSSMs"}


def train_shipped(
    method: str,
    dataset: pd.DataFrame,
    homology: Homology | None,
    pssms: StrPath | None,
    settings: Mapping[str, Any],
    threads: int,
) -> Model:
    return train(
        dataset,
        _DATA[method],
        method,
        homology=homology,
        pssm=pssms_by_id(proteins_of(dataset), [pssms]) if pssms else None,
        pssm_search=_PUBLISHED_SEARCH if pssms else None,
        esm_folder=settings["esm_folder"],
        prevalence=None if method == "wang2017" else PREVALENCE,
        seed=settings["seed"],
        threads=threads,
    )
