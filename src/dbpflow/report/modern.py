"""The report on the `esm` method."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from dbpflow.files import StrPath
from dbpflow.io.tables import read_table
from dbpflow.report.audit import audit_section
from dbpflow.report.grids import Grid
from dbpflow.report.page import Item, Section, captions, write_page


def modern_report(
    path: StrPath,
    audits: Iterable[StrPath],
    sources: Iterable[StrPath],
    settings: Mapping[str, Any],
) -> None:
    text, items = captions("modern"), []
    for name, (title, caption) in text["items"].items():
        headings = {"replicated": "as published"} if name.startswith("uniswiss") else None
        items.append(
            Item(
                title,
                caption,
                Grid.of_scores(read_table(Path(path).parent / f"{name}.tsv"), headings),
            )
        )
    sections = [Section("Comparisons", text["summary"], items), audit_section(map(Path, audits))]
    write_page(path, text["title"], sections, sources, settings)
