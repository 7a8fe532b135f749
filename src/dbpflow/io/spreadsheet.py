"""CSV and TSV files as people and spreadsheets save them."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice

from dbpflow.errors import DbpflowError
from dbpflow.files import StrPath, open_text
from dbpflow.io.tables import unguard

_LINES_ABOVE_HEADER = 30
csv.field_size_limit(2**31 - 1)  # a cell may hold a whole protein


def plain_name(name: str) -> str:
    return re.sub(r"[\W_]+", " ", name).strip().lower()


def read_rows(
    path: StrPath, required: Mapping[str, Sequence[str]]
) -> tuple[list[str], Iterator[tuple[int, list[str]]]]:
    """The header, and the rows below it with their line numbers.

    `required` maps a column to the names that it may go by; the header is the first line that has
    all of them, and uses the mapping's keys for them. Empty rows and repeated headers are skipped.
    """
    lines = _lines(path)
    top = list(islice(lines, _LINES_ABOVE_HEADER))
    for number, line in enumerate(top):
        for delimiter in "\t,;|":
            header = [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]
            if renamed := _rename(header, required, path):
                below = chain(top[number + 1 :], lines)
                return renamed, _rows(below, delimiter, header, number + 1, path)
    wanted = "; ".join(" or ".join(map(repr, names)) for names in required.values())
    raise DbpflowError(f"{path}: no header row with these columns: {wanted}")


def column(header: Sequence[str], names: Sequence[str], path: StrPath) -> int | None:
    """The place of the column that has the earliest of `names`."""
    plain = [plain_name(cell) for cell in header]
    for name in map(plain_name, names):
        if plain.count(name) > 1:
            raise DbpflowError(f"{path}: more than one column is called {name!r}")
        if name in plain:
            return plain.index(name)
    return None


def _lines(path: StrPath) -> Iterator[str]:
    with open_text(path) as handle:
        for line in handle:
            if "\0" in line:
                raise DbpflowError(f"{path}: a binary file; save the table as CSV in UTF-8")
            yield line


def _rename(header: list[str], required: Mapping[str, Sequence[str]], path: StrPath) -> list[str]:
    places = {column(header, names, path): key for key, names in required.items()}
    if None in places or len(places) < len(required) or len(header) < 2:
        return []
    return [places.get(place, cell) for place, cell in enumerate(header)]


def _rows(
    lines: Iterator[str], delimiter: str, header: list[str], above: int, path: StrPath
) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for raw in reader:
            cells = [unguard(cell.strip()) for cell in raw]
            if any(cells[len(header) :]):
                raise csv.Error("more cells than the header has")
            cells = (cells + [""] * len(header))[: len(header)]
            if any(cells) and cells != header:
                yield above + reader.line_num, cells
    except csv.Error as error:
        raise DbpflowError(f"{path}, line {above + reader.line_num}: {error}") from None
