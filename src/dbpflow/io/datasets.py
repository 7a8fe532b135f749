"""Labelled proteins: a table indexed by id, with `label`, `sequence` and `defect` columns.

A defect is the reason why a fair test leaves a record out; it is empty for a sound one.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

import pandas as pd

from dbpflow.errors import DbpflowError, some
from dbpflow.files import StrPath
from dbpflow.io.fasta import read_fasta
from dbpflow.io.proteins import Protein
from dbpflow.io.tables import read_table, write_table

CONFLICT = "same sequence under both labels"
DUPLICATE = "duplicate of "


def make_dataset(proteins: Sequence[Protein], labels: Iterable[int | None]) -> pd.DataFrame:
    """Mark non-proteins, repeats and conflicts. A label of None means unlabelled."""
    table = pd.DataFrame(
        {
            "label": pd.array(list(labels)),
            "sequence": [protein.sequence for protein in proteins],
            "defect": ["" if protein.scorable else protein.note for protein in proteins],
        },
        index=pd.Index(_unique(protein.id for protein in proteins), name="id"),
    )
    by_sequence = table[table.defect == ""].reset_index().groupby("sequence")
    sound = table.index[table.defect == ""]
    first = by_sequence["id"].transform("first").set_axis(sound)
    repeats = first[first != sound]
    table.loc[repeats.index, "defect"] = [DUPLICATE + name for name in repeats]
    table.loc[sound[by_sequence["label"].transform("nunique") > 1], "defect"] = CONFLICT
    return table if table.label.isna().any() else table.astype({"label": int})


def from_two_files(positives: StrPath, negatives: StrPath) -> pd.DataFrame:
    binding, others = read_fasta(positives), read_fasta(negatives)
    return make_dataset(binding + others, [1] * len(binding) + [0] * len(others))


def sound(dataset: pd.DataFrame) -> pd.DataFrame:
    return dataset[dataset.defect == ""]


def proteins_of(dataset: pd.DataFrame) -> list[Protein]:
    return [Protein(name, sequence) for name, sequence in dataset.sequence.items()]


def require_trainable(dataset: pd.DataFrame, name: object, folds: int) -> None:
    if len(conflicts := dataset.index[dataset.defect == CONFLICT]):
        raise DbpflowError(f"{name}: {CONFLICT}: {some(conflicts)}. Remove or relabel them")
    counts = sound(dataset).label.value_counts()
    positives, negatives = counts.get(1, 0), counts.get(0, 0)
    if min(positives, negatives) < folds:
        raise DbpflowError(
            f"{name}: {positives} DNA-binding and {negatives} other proteins (distinct, and not "
            f"DNA); each class needs at least {folds}"
        )


def write_dataset(dataset: pd.DataFrame, path: StrPath) -> None:
    write_table(dataset.reset_index(), path)


def read_dataset(path: StrPath) -> pd.DataFrame:
    table = read_table(path).set_index("id")
    return table if "defect" in table else table.assign(defect="")


def _unique(ids: Iterable[str]) -> list[str]:
    """Matrices are joined by id, so a repeated one becomes `id#2`."""
    names = list(ids)
    taken, seen = set(names), Counter[str]()
    for place, name in enumerate(names):
        seen[name] += 1
        if seen[name] > 1:
            while f"{name}#{seen[name]}" in taken:
                seen[name] += 1
            names[place] = f"{name}#{seen[name]}"
    return names
