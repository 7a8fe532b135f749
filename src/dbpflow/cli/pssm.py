"""`dbpflow pssm`."""

from pathlib import Path

import click

from dbpflow.cli import options


@click.command
@options.fasta
@click.option(
    "--db",
    "database",
    type=options.PATH,
    required=True,
    help="A FASTA file or BLAST database to search.",
)
@click.option(
    "--output", "-o", type=options.PATH, required=True, help="The folder that --pssm then reads."
)
@options.engine
@click.option("--iterations", type=click.IntRange(1), default=3, help="Rounds of PSI-BLAST.")
@click.option(
    "--inclusion",
    type=click.FloatRange(0),
    default=0.001,
    help="The E-value up to which a hit counts.",
)
@options.threads
def pssm(
    fasta: Path,
    database: Path,
    output: Path,
    engine: str,
    iterations: int,
    inclusion: float,
    threads: int,
) -> None:
    """Make PSSMs with PSI-BLAST. A second run searches only for what is missing."""
    from dbpflow.files import write_text
    from dbpflow.io.fasta import read_fasta
    from dbpflow.io.tables import write_rows
    from dbpflow.tools.blast_database import open_database
    from dbpflow.tools.psiblast import Search

    notes = options.Notes()
    proteins = read_fasta(fasta)
    search = Search(open_database(database, output), engine, iterations, inclusion)
    store = search.store(output)
    searched = search.fill(store, proteins, threads)
    proteins = [store.read(p).noting(p) if p.scorable else p for p in proteins]
    notes.collect(proteins)
    files = (str(store.path(p).relative_to(output)) if p.scorable else "" for p in proteins)
    index = ((p.id, file, p.note) for p, file in zip(proteins, files, strict=True))
    with write_text(output / "index.tsv") as handle:
        write_rows(handle, [("id", "file", "note"), *index])
    store.mark_latest()
    notes.say()
    options.say(
        f"searched for {searched:,} of {len(proteins):,} records; the PSSMs are in {output}"
    )
