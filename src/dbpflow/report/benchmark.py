"""The report on a user's own datasets and methods."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from dbpflow.evaluation.scoring import BEST_HIT, LENGTH
from dbpflow.files import StrPath
from dbpflow.io.tables import read_table
from dbpflow.report.audit import audit_section
from dbpflow.report.grids import Grid
from dbpflow.report.page import Item, Section, captions, write_page


def benchmark_report(
    path: StrPath,
    leaderboards: Iterable[StrPath],
    sources: Iterable[StrPath],
    settings: Mapping[str, Any],
) -> None:
    text, folders = captions("benchmark"), [Path(file).parent for file in leaderboards]
    findings, sections = [], []
    for folder in folders:
        protocol, meaning = text["protocols"][folder.name]
        title, board = f"{folder.parent.name}: {protocol}", read_table(folder / "leaderboard.tsv")
        mcc = board.set_index("method").MCC
        best = board[~board.method.isin([BEST_HIT, LENGTH])].iloc[0]
        findings.append(
            text["finding"].format(
                title=title, best=best, best_hit=mcc[BEST_HIT], length=mcc[LENGTH]
            )
        )
        items = [
            Item(**text["leaderboard"], grid=Grid.of_leaderboard(board)),
            Item(**text["paired_tests"], grid=Grid.plain(_against(board.method[0], folder))),
            Item(**text["curves"], image=folder / "curves.png"),
        ]
        sections.append(Section(title, [meaning], items))
    audit = audit_section(dict.fromkeys(folder.parent / "audit.tsv" for folder in folders))
    write_page(
        path,
        text["title"],
        [Section("What was found", findings), *sections, audit],
        sources,
        settings,
    )


def _against(leader: str, folder: Path) -> pd.DataFrame:
    tests = read_table(folder / "paired_tests.tsv")
    shown = tests[(tests.metric == "MCC") & (tests.method == leader)].sort_values("difference")
    names = {
        "versus": f"{leader} against",
        "difference": "Lead in MCC",
        "low": "From",
        "high": "To",
    }
    return (
        shown[list(names)]
        .round(3)
        .rename(columns=names)
        .assign(p=shown.p_holm.map(lambda p: float(f"{p:.2g}")))
    )
