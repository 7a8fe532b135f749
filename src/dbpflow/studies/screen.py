"""The second paper's screen: confident calls among proteins not known to bind DNA."""

import csv
from collections.abc import Set

from dbpflow.files import StrPath, open_text, write_text
from dbpflow.io.tables import unguard
from dbpflow.io.uniprot import read_uniprot


def annotated_ids(annotation: StrPath, go_terms: Set[str]) -> set[str]:
    entries = read_uniprot(annotation, annotation_only=True)
    return {entry.protein.id for entry in entries if entry.binds_dna(go_terms)}


def write_new_calls(scores: StrPath, known: Set[str], confidence: float, path: StrPath) -> None:
    """Most probable first. An id such as `sp|P0ACJ8|CRP_ECOLI` is known if any part of it is."""
    with open_text(scores) as handle:
        rows = csv.DictReader(handle, delimiter="\t")
        calls = [
            row
            for row in rows
            if row["probability"]
            and float(row["probability"]) >= confidence
            and known.isdisjoint([unguard(row["id"]), *row["id"].split("|")])
        ]
        columns = rows.fieldnames or ()
    with write_text(path) as handle:
        writer = csv.DictWriter(handle, columns, delimiter="\t", lineterminator="\n")
        writer.writeheader()
        writer.writerows(sorted(calls, key=lambda row: -float(row["probability"])))
