"""`dbpflow train`."""

from pathlib import Path
from typing import Any

import click

from dbpflow.cli import options
from dbpflow.errors import DbpflowError
from dbpflow.esm.checkpoint import DEFAULT


@click.command
@click.option("--output", "-o", type=options.PATH, required=True, help="The model file to write.")
@click.option("--positives", type=options.PATH, help="DNA-binding proteins, as FASTA.")
@click.option("--negatives", type=options.PATH, help="Other proteins, as FASTA.")
@click.option("--table", type=options.PATH, help="Instead: a CSV or TSV of sequences and labels.")
@click.option("--method", default="esm", help="esm, song2014 or wang2017.")
@options.prevalence
@click.option("--esm", default=DEFAULT, help="The ESM-2 checkpoint on Hugging Face.")
@click.option("--layers", type=click.IntRange(1), help="How many of its layers to read.")
@options.esm_folder
@options.pssm_folder
@options.database
@options.engine
@options.seed
@options.threads
def train(
    output: Path,
    positives: Path | None,
    negatives: Path | None,
    table: Path | None,
    method: str,
    prevalence: float | None,
    esm: str,
    layers: int | None,
    esm_folder: Path | None,
    pssm: Path | None,
    database: Path | None,
    engine: str,
    seed: int,
    threads: int,
) -> None:
    """Train a model on your proteins, and print its leak-free cross-validation."""
    from threadpoolctl import threadpool_limits

    from dbpflow.esm.checkpoint import describe
    from dbpflow.files import atomic
    from dbpflow.io.datasets import proteins_of, sound
    from dbpflow.io.labelled import read_labelled
    from dbpflow.models import training
    from dbpflow.models.profiles import Profiles
    from dbpflow.models.storage import save_model
    from dbpflow.tools.programs import require

    given = {"positives": positives, "negatives": negatives, "table": table}
    source = {kind: path for kind, path in given.items() if path}
    if list(source) not in (["positives", "negatives"], ["table"]):
        raise DbpflowError("give --positives and --negatives, or else --table")
    options.refuse_overwriting([output], [*source.values(), database])
    dataset, name = read_labelled(source), " and ".join(path.name for path in source.values())
    training.check_trainable(dataset, name, method, prevalence)
    require("mmseqs")
    notes = options.Notes()
    for record, defect in dataset.defect[dataset.defect != ""].items():
        notes.add(record, f"left out ({defect.partition(' of ')[0]})")
    notes.say()

    with atomic(output) as partial, threadpool_limits(threads):  # an unwritable path fails now
        inputs: dict[str, Any] = {"esm_folder": esm_folder}
        if method == "esm":
            inputs["checkpoint"] = describe(esm, layers, esm_folder)
        elif method == "wang2017":
            profiles, proteins = Profiles(pssm, database, threads, engine=engine), sound(dataset)
            _, pssms = profiles.of(proteins_of(proteins))
            inputs["pssm"] = dict(zip(proteins.index, pssms, strict=True))
            inputs["pssm_search"] = profiles.search
        model = training.train(
            dataset, name, method, prevalence=prevalence, seed=seed, threads=threads, **inputs
        )
        save_model(model, partial)
    _print_scores(model.provenance)
    print(
        f"Saved {output}, calibrated for {model.calibration.prevalence:.0%} DNA-binding proteins."
    )


def _print_scores(provenance: dict[str, Any]) -> None:
    print(
        "Leak-free 5-fold cross-validation (homologues kept in one fold) of "
        f"{provenance['positives']:,} DNA-binding and {provenance['negatives']:,} other proteins:"
    )
    print(f"{'':6}{'model':>8}{'95 % interval':>20}{'best hit':>11}")
    for metric, row in provenance["cross_validation"]["scores"].items():
        value, low, high, best_hit = (
            f"{x:.{1 if metric in ('ACC', 'SN', 'SP') else 3}f}" for x in row.values()
        )
        print(f"{metric:6}{value:>8}{f'{low} to {high}':>20}{best_hit:>11}")
    print(f"Expected calibration error: {provenance['cross_validation']['calibration_error']:.3f}")
