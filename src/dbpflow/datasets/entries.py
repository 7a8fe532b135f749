"""Annotated entries, the input of every recipe: `label`, `families` and `sequence` by id."""

from collections.abc import Collection
from pathlib import Path

import numpy as np
import pandas as pd

from dbpflow.errors import DbpflowError
from dbpflow.files import StrPath
from dbpflow.io.uniprot import read_uniprot
from dbpflow.tools import mmseqs
from dbpflow.tools.swissprot import DNA_BINDING, read_swissprot

_FAMILY_OPTIONS = ["--min-seq-id", 0.25, "-c", 0.5, "--cov-mode", 1, "-s", 4]


def from_uniprot(path: StrPath, go_terms: Collection[str]) -> pd.DataFrame:
    """A protein binds DNA if it has the keyword or one of the terms. Families are Pfam's."""
    terms = set(go_terms)
    rows = [
        (
            entry.protein.id,
            int(entry.binds_dna(terms)),
            " ".join(dict.fromkeys(entry.families)),
            entry.protein.sequence,
        )
        for entry in read_uniprot(path)
        if entry.protein.scorable
    ]
    if not rows:
        raise DbpflowError(f"{path}: no entry has a protein sequence")
    table = pd.DataFrame(rows, columns=["id", "label", "families", "sequence"])
    return table.drop_duplicates("id").set_index("id").sort_index()


def from_swissprot(folder: StrPath) -> pd.DataFrame:
    columns = ["id", "label", "has_function", "sequence"]
    return pd.DataFrame(read_swissprot(Path(folder)), columns=columns).set_index("id")


def as_annotation(proteins: pd.DataFrame) -> pd.DataFrame:
    """The labels as a UniProt table."""
    terms = np.where(proteins.label == 1, DNA_BINDING, "")
    return pd.DataFrame({"Entry": proteins.index, "Gene Ontology IDs": terms})


def with_clusters_as_families(entries: pd.DataFrame, threads: int) -> pd.DataFrame:
    leaders = mmseqs.cluster(list(entries.sequence), _FAMILY_OPTIONS, threads)
    return entries.assign(families=entries.index[leaders])


def draw(table: pd.DataFrame, positives: int, negatives: int, seed: int) -> pd.DataFrame:
    """At most that many of each class, at random, positives first."""
    shuffled = table.iloc[np.random.default_rng(seed).permutation(len(table))]
    classes = (shuffled[shuffled.label == 1][:positives], shuffled[shuffled.label == 0][:negatives])
    return pd.concat(classes)[["label", "sequence"]]
