"""`dbpflow audit`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from dbpflow.cli import options

if TYPE_CHECKING:
    import pandas as pd

_DATA = (
    "A FASTA file; a CSV or TSV of sequences and labels; POSITIVES.fasta,NEGATIVES.fasta; "
    "PROTEINS.fasta,LABELS.csv; or PDB1075, PDB594 or PDB186."
)


@click.command
@click.argument("train", help=_DATA)
@click.argument("test", required=False, help="A test set, in any of the same forms.")
@click.option(
    "--output",
    "-o",
    type=options.PATH,
    help="A folder for the findings and a cleaned, homology-separated split.",
)
@options.seed
@options.threads
def audit(train: str, test: str | None, output: Path | None, seed: int, threads: int) -> None:
    """Find out whether a benchmark leaks."""
    from dbpflow.evaluation import audit as audits
    from dbpflow.evaluation.homology import HomologyRule
    from dbpflow.io.tables import write_table

    test_name = f"{test} (as test set)" if test == train else test
    datasets = {
        name: _read(given) for name, given in ((train, train), (test_name, test)) if name and given
    }
    sequences = [sequence for dataset in datasets.values() for sequence in dataset.sequence]
    homology = HomologyRule().search(sequences, threads=threads)
    findings = audits.audit(datasets, homology, seed, test_name)
    for data, rows in findings.groupby("data", sort=False):
        print(f"\n{data}")
        for row in rows.itertuples():
            print(f"  {row.finding:<58}{row.value:>8,g}  {row.detail}".rstrip())
    if not output:
        return
    known, tested = datasets[train], datasets[test_name] if test_name else None
    tables = {"findings": findings, "defects": audits.defects(datasets)}
    if tested is not None:
        tables["pairs"] = audits.pairs_across(known, tested, homology)
    if all(map(audits.is_labelled, datasets.values())):
        split = audits.clean_split(known, tested, homology, seed)
        tables |= {"clean-train": split[0].reset_index(), "clean-test": split[1].reset_index()}
    paths = {name: output / f"{name}.tsv" for name in tables}
    options.refuse_overwriting(
        paths.values(), [file for given in (train, test) if given for file in _files(given)]
    )
    for name, path in paths.items():
        write_table(tables[name], path)
    print(f"\nWrote {', '.join(path.name for path in paths.values())} in {output}")


def _files(given: str) -> list[Path]:
    return [
        Path(part).expanduser()
        for part in ([given] if Path(given).exists() else given.split(",", 1))
    ]


def _read(given: str) -> "pd.DataFrame":
    from dbpflow.io.downloads import download_folder, fetch, pdb_archive
    from dbpflow.io.labelled import read_any
    from dbpflow.io.pdb_sets import NAMES, read_pdb_set

    if given in NAMES and not Path(given).is_file():
        return read_pdb_set(fetch(pdb_archive(), download_folder()), given)[0]
    return read_any(*_files(given))
