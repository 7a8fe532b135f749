"""The forms in which users bring labelled proteins and their own features."""

import re
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from dbpflow.errors import DbpflowError, some
from dbpflow.files import StrPath, open_text
from dbpflow.io.datasets import from_two_files, make_dataset
from dbpflow.io.fasta import read_fasta
from dbpflow.io.proteins import make_protein
from dbpflow.io.spreadsheet import column, plain_name, read_rows

ID = ("id", "protein id", "accession", "entry", "identifier", "name", "protein")
SEQUENCE = ("sequence", "protein sequence", "amino acid sequence", "seq")
LABEL = ("label", "class", "dna binding", "binds dna", "dbp", "target", "y")
_YES = ("1", "+1", "1.0", "1,0", "yes", "y", "true", "positive", "pos", "dbp", "dna-binding")
_NO = ("0", "-1", "0.0", "0,0", "no", "n", "false", "negative", "neg", "non-dbp", "non-dna-binding")
_MEANING = dict.fromkeys(_YES, 1) | dict.fromkeys(_NO, 0)


def read_labelled(source: Mapping[str, StrPath]) -> pd.DataFrame:
    """A dataset from `table`, from `positives` and `negatives`, or from `fasta` and `labels`."""
    if "table" in source:
        return _from_table(source["table"])
    if "positives" in source:
        return from_two_files(source["positives"], source["negatives"])
    proteins = read_fasta(source["fasta"])
    if "labels" not in source:
        return make_dataset(proteins, [None] * len(proteins))
    labels = _read_labels(source["labels"])
    if missing := [protein.id for protein in proteins if protein.id not in labels]:
        raise DbpflowError(f"{source['labels']}: no label for {some(missing)}")
    if absent := sorted(labels.keys() - {protein.id for protein in proteins}):
        raise DbpflowError(f"{source['fasta']}: no sequence for the labelled {some(absent)}")
    return make_dataset(proteins, [labels[protein.id] for protein in proteins])


def read_any(first: Path, second: Path | None = None) -> pd.DataFrame:
    """A dataset from one or two files of either kind. One file need not have labels."""
    if second:
        kinds = ("positives", "negatives") if _is_fasta(second) else ("fasta", "labels")
        return read_labelled(dict(zip(kinds, (first, second), strict=True)))
    return (
        read_labelled({"fasta": first}) if _is_fasta(first) else _from_table(first, labelled=False)
    )


def _is_fasta(path: Path) -> bool:
    """Whatever is not plainly a table goes to the FASTA reader, which names other formats."""
    if not path.is_file():
        return True
    with open_text(path) as handle:
        start = handle.read(10_000)
    return bool(re.search(r"^\s*>|\A@|\ALOCUS ", start, re.MULTILINE)) or not re.search(
        "[,;\t]", start
    )


def read_feature_table(path: StrPath, ids: pd.Index) -> pd.DataFrame:
    """The rows for `ids` of a table with an id column and columns of numbers."""
    header, rows = read_rows(path, {"id": ID})
    if leaking := [name for name in header if plain_name(name) in LABEL[:5]]:
        raise DbpflowError(f"{path}: remove the column {leaking[0]!r}: it would leak the label")
    table = pd.DataFrame([cells for _, cells in rows], columns=header).set_index("id")
    table = table.loc[:, (table.columns != "") | (table != "").any()]
    if len(repeated := table.index[table.index.duplicated()]):
        raise DbpflowError(f"{path}: more than one row for {some(repeated)}")
    if len(missing := ids.difference(table.index)):
        raise DbpflowError(f"{path}: no row for {some(missing)}")
    numbers = table.loc[ids].apply(pd.to_numeric, errors="coerce").astype(float)
    for row, place in np.argwhere(~np.isfinite(numbers.to_numpy()))[:1]:
        raise DbpflowError(
            f"{path}: {table.loc[ids[row]].iloc[place]!r} (id {ids[row]}, column "
            f"{table.columns[place]!r}) is not a number such as 1234.5"
        )
    return numbers


def _from_table(path: StrPath, labelled: bool = True) -> pd.DataFrame:
    header, rows = read_rows(path, {"sequence": SEQUENCE} | ({"label": LABEL} if labelled else {}))
    id_at, label_at = column(header, ID, path), column(header, LABEL, path)
    proteins, labels = [], []
    for line, cells in rows:
        name = " ".join(cells[id_at].split()) if id_at is not None else ""
        labels.append(None if label_at is None else _label(cells[label_at], path, line))
        proteins.append(make_protein(name or f"line_{line}", cells[header.index("sequence")]))
    if not proteins:
        raise DbpflowError(f"{path}: no rows below the header")
    return make_dataset(proteins, labels)


def _read_labels(path: StrPath) -> dict[str, int]:
    header, rows = read_rows(path, {"id": ID, "label": LABEL})
    labels: dict[str, int] = {}
    for line, cells in rows:
        name, label = cells[header.index("id")], _label(cells[header.index("label")], path, line)
        if labels.setdefault(name, label) != label:
            raise DbpflowError(f"{path}, line {line}: {name} has both labels")
    return labels


def _label(cell: str, path: StrPath, line: int) -> int:
    label = _MEANING.get("-".join(cell.lower().replace("_", " ").split()))
    if label is None:
        raise DbpflowError(
            f"{path}, line {line}: {cell!r} is not a label; use 1 and 0, or yes and no"
        )
    return label
