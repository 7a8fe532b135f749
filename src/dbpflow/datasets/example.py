"""The bundled data: the recipe's sets, and the small ones and database of the default target."""

from pathlib import Path

import pandas as pd

from dbpflow.datasets.entries import draw
from dbpflow.datasets.song_recipe import eligible
from dbpflow.files import write_text
from dbpflow.io.datasets import write_dataset
from dbpflow.io.fasta import write_fasta
from dbpflow.tools.swissprot import dna_binding_terms

LONGEST = 250  # about the mean of the PDB chains, and quick to search
FAMILY_SIZE = 5
HOMOLOGUES = 14


def write_bundle(
    entries: pd.DataFrame,
    main: pd.DataFrame,
    held_out: pd.DataFrame,
    swissprot: Path,
    seed: int,
    folder: Path,
) -> None:
    short = main[main.sequence.str.len() <= 300]  # the homology search's time follows the lengths
    small = draw(short, 200, 1400, seed)
    sets = wang_example(entries, seed) | {
        "swissprot-main": main,
        "swissprot-held-out": held_out,
        "swissprot-example": small,
        "swissprot-example-held-out": draw(short.drop(small.index), 125, 875, seed),
    }
    write_fasta(sets.pop("example-database").sequence.items(), folder / "example-database.fasta.gz")
    for name, dataset in sets.items():
        write_dataset(dataset[["label", "sequence"]], folder / f"{name}.tsv.gz")
    with write_text(folder / "go-terms.txt") as handle:
        handle.writelines(f"{term}\n" for term in dna_binding_terms(swissprot))


def wang_example(entries: pd.DataFrame, seed: int) -> dict[str, pd.DataFrame]:
    """One protein each from 500 families, and other members of those families to search in."""
    distinct = eligible(entries).drop_duplicates("sequence").sample(frac=1, random_state=seed)
    labels = distinct.groupby("families").label
    unanimous = (labels.transform("mean") == distinct.label) & (
        labels.transform("size") >= FAMILY_SIZE
    )
    short = distinct[unanimous & (distinct.sequence.str.len() <= LONGEST)]
    chosen = draw(short.drop_duplicates("families"), 250, 250, seed)
    test = draw(chosen, 50, 50, seed)
    train = chosen.drop(test.index)
    relatives = distinct[distinct.families.isin(distinct.families[chosen.index])].drop(chosen.index)
    return {
        "example-train": train,
        "example-second": draw(train, 110, 110, seed),
        "example-test": test,
        "example-database": relatives.groupby("families").head(HOMOLOGUES).sort_index(),
    }
