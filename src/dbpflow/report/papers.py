"""The report on both papers."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from dbpflow.files import StrPath
from dbpflow.io.tables import read_table
from dbpflow.report.audit import audit_section
from dbpflow.report.grids import Grid
from dbpflow.report.page import Item, Section, captions, write_page


def papers_report(
    path: StrPath,
    run: str,
    papers: Sequence[str],
    sources: Iterable[StrPath],
    settings: Mapping[str, Any],
) -> None:
    folder, text = Path(path).parent, captions("papers")
    sections = [
        _findings(folder, text, run, papers),
        Section("How to read the tables", text["reading"]),
    ]
    for paper in papers:
        items = [_item(folder / paper, name, *said) for name, said in text[paper]["items"].items()]
        sections.append(Section(text[paper]["title"], [text[paper]["summary"]], items))
    sections.append(audit_section(folder / paper / "audit.tsv" for paper in papers))
    write_page(path, text["title"][run], sections, sources, settings)


def _item(folder: Path, name: str, title: str, caption: str) -> Item:
    if (folder / f"{name}.png").exists():
        return Item(title, caption, image=folder / f"{name}.png")
    return Item(title, caption, Grid.of_scores(read_table(folder / f"{name}.tsv")))


def _findings(folder: Path, text: Mapping[str, Any], run: str, papers: Sequence[str]) -> Section:
    """Each sentence is filled from `leakage.tsv`, and says nothing that its numbers do not."""
    paragraphs, rows = [text["data"][run]], []
    for paper in papers:
        ladders = read_table(folder / paper / "leakage.tsv").groupby("analysis", sort=False)
        for analysis, steps in ladders:
            by_kind, digits = steps.groupby("kind").first(), 1 if paper == "wang2017" else 3
            values = {kind: f"{value:.{digits}f}" for kind, value in by_kind.value.items()}
            fair = by_kind.loc["leak_free"]
            values |= {
                "low": f"{fair.low:.{digits}f}",
                "high": f"{fair.high:.{digits}f}",
                "data": fair.data,
            }
            controls = [f"{value:.{digits}f}" for value in steps.value[steps.kind == "control"]]
            if sentence := text[paper]["findings"].get(analysis):
                paragraphs.append(sentence.format(**values, shuffled=controls))
            label = f"{text[paper]['short']}: {analysis[0].lower()}{analysis[1:]}"
            measure = "accuracy, %" if fair.metric == "ACC" else fair.metric
            leak_free = "{leak_free} ({low} to {high})".format(**values)
            rows.append(
                (label, measure, values["paper"], values["replicated"], leak_free, fair.data)
            )
    table = pd.DataFrame(
        rows, columns=["Result", "Measure", "Printed", "Replicated", "Leak-free", "Data"]
    )
    return Section(
        "What was found", paragraphs, [Item("The headline figures", "", Grid.plain(table))]
    )
