"""Tab-separated results, in which users' text stays text when a spreadsheet opens them."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import BytesIO, StringIO
from itertools import chain
from typing import TYPE_CHECKING, Any, TextIO

import numpy as np
import orjson

from dbpflow.files import StrPath, write_text

if TYPE_CHECKING:
    import pandas as pd

# Text that already looks guarded is guarded again, so that reading is the exact inverse.
_FORMULA = re.compile(r"'*[=+\-@]")
_CELLS_AT_ONCE = 5_000  # their text stays in the processor's cache
_TEXT_COLUMNS = ("id", "sequence", "note", "row", "method", "defect")


def guard(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def write_rows(handle: TextIO, rows: Iterable[Iterable[object]]) -> None:
    writer = csv.writer(handle, delimiter="\t", lineterminator="\n")
    writer.writerows([guard(x) if isinstance(x, str) else x for x in row] for row in rows)


def write_matrix(handle: TextIO, ids: Sequence[str], matrix: np.ndarray) -> None:
    """A row of numbers after each id, which is one word. orjson prints floats exactly, and far
    faster than pandas."""
    step = max(_CELLS_AT_ONCE // matrix.shape[1], 1)
    for start in range(0, len(ids), step):
        part = np.ascontiguousarray(matrix[start : start + step])
        rows = orjson.dumps(part, option=orjson.OPT_SERIALIZE_NUMPY)  # [[1,2],[3,null]]
        rows = rows if np.isfinite(part).all() else rows.replace(b"null", b"")
        rows = rows.replace(b"[", b"").replace(b",", b"\t").replace(b"]", b"\n")
        lines = map(bytes.decode, BytesIO(b"\t" + rows[:-1]))
        names = map(_cell, ids[start : start + step])
        handle.write("".join(chain.from_iterable(zip(names, lines, strict=True))))


def _cell(word: str) -> str:
    if word[:1].isalnum() and '"' not in word:
        return word
    write_rows(line := StringIO(), [[word]])
    return line.getvalue()[:-1]


def write_table(table: "pd.DataFrame", path: StrPath) -> None:
    text = table.select_dtypes(exclude=["number", "bool"])
    guarded = {c: text[c].map(lambda x: guard(x) if isinstance(x, str) else x) for c in text}
    with write_text(path) as handle:
        table.assign(**guarded).to_csv(
            handle, sep="\t", index=False, lineterminator="\n", float_format="%.8g"
        )


def read_table(path: StrPath) -> "pd.DataFrame":
    """A table that `write_table` wrote."""
    import pandas as pd

    # Only an empty cell is missing: NA and NULL are possible ids, and even sequences.
    text: dict[Any, Any] = dict.fromkeys(_TEXT_COLUMNS, str)
    table = pd.read_csv(path, sep="\t", dtype=text, keep_default_na=False, na_values=[""])
    return table.assign(**{c: table[c].fillna("").map(unguard) for c in text if c in table})
