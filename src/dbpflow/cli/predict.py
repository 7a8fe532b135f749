"""`dbpflow predict`."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

import click

from dbpflow.cli import options
from dbpflow.errors import DbpflowError

if TYPE_CHECKING:
    from dbpflow.models.prediction import Prediction


@click.command
@options.fasta
@options.table
@click.option(
    "--model", default="esm", help="esm, song2014, wang2017, or a file from `dbpflow train`."
)
@click.option(
    "--tracks", type=options.PATH, help="Also write each residue's evidence to this TSV file."
)
@click.option(
    "--plots", type=options.PATH, help="Also plot each protein's evidence in this folder."
)
@options.prevalence
@options.pssm_folder
@options.database
@options.engine
@options.esm_folder
@options.threads
def predict(
    fasta: Path,
    output: Path,
    model: str,
    tracks: Path | None,
    plots: Path | None,
    prevalence: float | None,
    pssm: Path | None,
    database: Path | None,
    engine: str,
    esm_folder: Path | None,
    threads: int,
) -> None:
    """Say which proteins bind DNA."""
    from dbpflow.files import write_text
    from dbpflow.io.fasta import stream_checked
    from dbpflow.models.prediction import write_predictions
    from dbpflow.models.predictor import Predictor
    from dbpflow.progress import track

    options.refuse_overwriting([output, tracks], [fasta, Path(model), database])
    total, proteins = stream_checked(fasta)
    predictor = Predictor(model, threads, prevalence, esm_folder, pssm, database, engine)
    if (tracks or plots) and not predictor.model.checkpoint:
        raise DbpflowError("only `esm` models have per-residue tracks")
    if predictor.warning:
        options.say(predictor.warning)
    predictions = predictor(proteins)
    with ExitStack() as stack:
        if tracks:
            predictions = _with_tracks(predictions, stack.enter_context(write_text(tracks)))
        if plots:
            predictions = _with_plots(predictions, plots)
        write_predictions(
            predictions if str(output) == "-" else track(predictions, "Scoring", total), output
        )


def _with_tracks(predictions: Iterable["Prediction"], handle: TextIO) -> Iterator["Prediction"]:
    from dbpflow.io.tables import write_rows

    write_rows(handle, [("record", "id", "position", "evidence")])
    for record, prediction in enumerate(predictions, 1):
        values = [] if prediction.track is None else prediction.track.round(3).tolist()
        write_rows(handle, ((record, prediction.id, *residue) for residue in enumerate(values, 1)))
        yield prediction


def _with_plots(predictions: Iterable["Prediction"], folder: Path) -> Iterator["Prediction"]:
    """Files are named by record number, since an id may be anything."""
    from dbpflow.plots.style import save
    from dbpflow.plots.track import track_plot

    for record, one in enumerate(predictions, 1):
        if one.track is not None:
            title = f"{one.id[:60]}: probability {one.probability:.2f}"
            draw = partial(track_plot, title, one.track, one.region_start, one.region_end)
            save(draw, folder / f"record-{record}.png")
        yield one
