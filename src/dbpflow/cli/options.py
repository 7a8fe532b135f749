"""Options and messages that several commands share."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from dbpflow.errors import DbpflowError
from dbpflow.locations import available_cores

if TYPE_CHECKING:
    from dbpflow.io.proteins import Protein

PATH = click.Path(path_type=Path, readable=False)  # the readers name a fault better

fasta = click.argument(
    "fasta", type=PATH, metavar="IN", help="Proteins as FASTA, gzipped or not; - is standard input."
)
table = click.option(
    "--output", "-o", type=PATH, default="-", help="The TSV file to write; - is standard output."
)
threads = click.option(
    "--threads",
    type=click.IntRange(1),
    default=available_cores,
    show_default="all",
    help="How many cores to use.",
)
pssm_folder = click.option(
    "--pssm", type=PATH, help="A folder from `dbpflow pssm`, or of <id>.pssm files."
)
database = click.option(
    "--db", "database", type=PATH, help="A FASTA file or BLAST database to make PSSMs from."
)
engine = click.option(
    "--engine", default="psiblast", help="How PSSMs are made: psiblast, or fast (MMseqs2 first)."
)
esm_folder = click.option(
    "--esm-folder",
    type=PATH,
    envvar="DBPFLOW_ESM_FOLDER",
    show_envvar=True,
    help="ESM-2's config.json and model.safetensors, instead of a download.",
)
prevalence = click.option(
    "--prevalence",
    type=float,
    help="The share of DNA-binding proteins to calibrate for, such as 0.1.",
)
seed = click.option(
    "--seed", type=click.IntRange(0, 2_000_000_000), default=1, help="Seed of every random choice."
)

_NAMED = 5


def say(message: str) -> None:
    print(f"dbpflow: {message}", file=sys.stderr)


def refuse_overwriting(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    taken = {path.resolve() for path in inputs if path and str(path) != "-"}
    for path in outputs:
        if path and path.resolve() in taken:
            raise DbpflowError(f"{path}: this command also reads or writes that file; name another")
        taken |= {path.resolve()} if path else set()


class Notes:
    """For outputs with no column of notes: each note is said once, with a few of its records."""

    def __init__(self) -> None:
        self._ids: dict[str, list[str]] = defaultdict(list)
        self._counts: Counter[str] = Counter()

    def add(self, name: str, note: str) -> None:
        self._counts[note] += 1
        if self._counts[note] <= _NAMED:
            self._ids[note].append(name)

    def collect(self, proteins: Iterable["Protein"]) -> None:
        for protein in filter(attrgetter("note"), proteins):
            self.add(protein.id, protein.note + ("" if protein.scorable else ": no result"))

    def say(self) -> None:
        for note, count in self._counts.items():
            more = f" and {count - _NAMED:,} more" if count > _NAMED else ""
            say(f"{', '.join(self._ids[note])}{more}: {note}")
