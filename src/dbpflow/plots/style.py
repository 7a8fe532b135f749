"""The look that all figures share, and how one is saved."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from dbpflow.files import StrPath, atomic
from dbpflow.io.tables import read_table

# Okabe and Ito's colours, which readers with any common colour blindness can tell apart.
PALETTE = ("#009E73", "#CC79A7", "#0072B2", "#E69F00", "#56B4E9", "#D55E00", "#222222", "#999999")
COLOURS = {"paper": "#444444", "replicated": "#E69F00", "leak_free": "#0072B2"}
LABELS = {"paper": "Printed in the paper", "replicated": "Replicated", "leak_free": "Leak-free"}
AXIS_LABELS = {
    "ACC": "Accuracy (%)",
    "F": "F-measure",
    "F positive": "F-measure, DNA-binding proteins",
    "F negative": "F-measure, other proteins",
    "AP": "Average precision",
}
WIDTH = 7.2  # inches: two journal columns
_STYLE: Any = {
    "font.size": 8,
    "axes.titlesize": 9,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "grid.color": "#E8E8E8",
    "legend.frameon": False,
    "legend.fontsize": 7.5,
    "lines.linewidth": 1.3,
    "lines.markersize": 3.5,
    "text.parse_math": False,  # a user's name for a method is text
    "pdf.fonttype": 42,
}


def panels(
    columns: int = 1, height: float = 3, rows: int = 1, **options: Any
) -> tuple[Figure, np.ndarray]:
    figure = Figure((WIDTH, height), layout="constrained")
    return figure, figure.subplots(rows, columns, squeeze=False, **options).ravel()


def name_data(figure: Figure, table: pd.DataFrame) -> Figure:
    """A figure names its data, so that a stand-in is never taken for a paper's own set."""
    figure.suptitle(f"Data: {table.data.iloc[-1]}", x=0.995, ha="right", size=7, color="#666666")
    return figure


def save(draw: Callable[[], Figure], *paths: Path) -> None:
    with matplotlib.rc_context(_STYLE):
        figure = draw()
        for path in paths:
            # Without a date, the same numbers give the same bytes.
            metadata = {"CreationDate": None} if path.suffix == ".pdf" else None
            with atomic(path) as unfinished:
                figure.savefig(unfinished, dpi=200, metadata=metadata)
            figure.set_layout_engine("none")  # lay out once for all formats


def save_figures(
    plots: Mapping[str, Callable[[pd.DataFrame], Figure]], tables: Iterable[StrPath]
) -> None:
    """Draw each table with the plot of its name, as PNG and PDF beside it."""
    for table in map(Path, tables):
        draw = partial(plots[table.stem], read_table(table))
        save(draw, table.with_suffix(".png"), table.with_suffix(".pdf"))
