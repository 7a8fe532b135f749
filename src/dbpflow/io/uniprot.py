"""UniProt's downloads: tables with today's or the old column names, and the flat file."""

import re
from collections.abc import Iterator, Set
from itertools import islice
from typing import NamedTuple

from dbpflow.errors import DbpflowError
from dbpflow.files import StrPath, open_text
from dbpflow.io.proteins import Protein, make_protein
from dbpflow.io.spreadsheet import column, read_rows

_REQUIRED = {
    "entry": ("Entry", "accession"),
    "sequence": ("Sequence",),
    "pfam": ("Pfam", "Cross-reference (Pfam)"),
}
_GO_COLUMNS = (
    "Gene Ontology IDs",
    "Gene Ontology (GO)",
    "Gene Ontology (molecular function)",
)
_GO_TERM = re.compile(r"GO:\d{7}")
_PFAM = re.compile(r"PF\d{5}")


class Entry(NamedTuple):
    protein: Protein
    keywords: list[str]
    go_terms: list[str]
    families: list[str]

    def binds_dna(self, go_terms: Set[str]) -> bool:
        return "dna-binding" in map(str.lower, self.keywords) or not go_terms.isdisjoint(
            self.go_terms
        )


def read_uniprot(path: StrPath, annotation_only: bool = False) -> Iterator[Entry]:
    """With `annotation_only`, a table needs no sequence or Pfam column."""
    with open_text(path) as handle:
        is_flat = any(line.startswith("ID   ") for line in islice(handle, 30))
    return _flat_file(path) if is_flat else _table(path, annotation_only)


def _table(path: StrPath, annotation_only: bool) -> Iterator[Entry]:
    header, rows = read_rows(path, {"entry": _REQUIRED["entry"]} if annotation_only else _REQUIRED)
    annotations = [column(header, names, path) for names in (["Keywords"], _GO_COLUMNS)]
    if annotations == [None, None]:
        raise DbpflowError(f"{path}: needs a 'Keywords' or a 'Gene Ontology IDs' column")
    places = [*(column(header, [name], path) for name in _REQUIRED), *annotations]
    for _, cells in rows:
        entry, sequence, pfam, keywords, go = ("" if at is None else cells[at] for at in places)
        protein = make_protein(entry, sequence)
        yield Entry(protein, _keywords(keywords), _GO_TERM.findall(go), _PFAM.findall(pfam))


def _flat_file(path: StrPath) -> Iterator[Entry]:
    """Only four kinds of line are read, which is many times faster than a full parser."""
    fields: dict[str, list[str]] = {}
    with open_text(path) as handle:
        for line in handle:
            if line.startswith("//"):
                accession, keywords, references, sequence = (
                    " ".join(fields.get(code, [])) for code in ("AC", "KW", "DR", "  ")
                )
                yield Entry(
                    make_protein(accession.partition(";")[0], sequence),
                    _keywords(keywords),
                    re.findall(rf"\bGO; ({_GO_TERM.pattern})", references),
                    re.findall(rf"\bPfam; ({_PFAM.pattern})", references),
                )
                fields = {}
            elif line.strip():
                fields.setdefault(line[:2], []).append(line[5:].strip())
    if "ID" in fields:
        raise DbpflowError(f"{path}: the last entry is cut short")


def _keywords(text: str) -> list[str]:
    without_evidence = re.sub(r"\{.*?\}", "", text)
    return [word.strip(" .") for word in without_evidence.split(";") if word.strip(" .")]
