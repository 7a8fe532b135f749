"""`dbpflow features`."""

from pathlib import Path

import click

from dbpflow.cli import options

_SETS = (
    "Feature sets, with commas between: nmbac, pssm-dct, pssm-dwt, ctd188, aac, ngram, pseaac, "
    "esm, and more in docs/methods.md."
)


@click.command
@options.fasta
@click.option("--set", "sets", required=True, help=_SETS)
@options.table
@options.pssm_folder
@options.database
@options.engine
@options.esm_folder
@options.threads
def features(
    fasta: Path,
    sets: str,
    output: Path,
    pssm: Path | None,
    database: Path | None,
    engine: str,
    esm_folder: Path | None,
    threads: int,
) -> None:
    """Write a table of features, one row a record."""
    from dbpflow.features.registry import BATCH_SIZE, Extractor
    from dbpflow.files import write_text
    from dbpflow.io.fasta import stream_checked
    from dbpflow.io.tables import write_matrix, write_rows
    from dbpflow.progress import batches, track

    options.refuse_overwriting([output], [fasta, database])
    notes = options.Notes()
    extractor = Extractor(sets.replace(",", " ").lower().split(), None, threads, esm_folder)
    total, proteins = stream_checked(fasta)
    profiles = None
    if extractor.needs_pssm:
        from dbpflow.models.profiles import Profiles

        profiles = Profiles(pssm, database, threads, engine=engine)
    with write_text(output) as handle:
        write_rows(handle, [("id", *extractor.columns)])
        shown = proteins if str(output) == "-" else track(proteins, "Features", total)
        for batch in batches(shown, BATCH_SIZE):
            batch, pssms = profiles.of(batch) if profiles else (batch, [])
            notes.collect(batch)
            write_matrix(handle, [protein.id for protein in batch], extractor(batch, pssms))
    notes.say()
