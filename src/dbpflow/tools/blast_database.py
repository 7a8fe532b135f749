"""A database for PSI-BLAST: an existing BLAST database, or one made from a FASTA file."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from dbpflow.errors import DbpflowError
from dbpflow.files import StrPath, atomic, sha256_of
from dbpflow.io.fasta import stream_fasta, write_fasta
from dbpflow.tools.programs import require, run


class Database(NamedTuple):
    name: str
    prefix: str
    fingerprint: str
    residues: int
    sequences: int
    fasta: str  # where the fast engine keeps the sequences


def blast(program: str, prefix: str, *arguments: object, stdin: str = "") -> str:
    # BLAST splits -db at spaces, unless the name is in double quotes.
    return run(program, "-db", f'"{prefix}"', *arguments, stdin=stdin)


def index_file(source: StrPath) -> Path | None:
    """The file that changes when a BLAST database does."""
    indexes = (Path(f"{source}.{suffix}") for suffix in ("pal", "pin"))
    return next((index for index in indexes if index.is_file()), None)


def open_database(source: StrPath, folder: StrPath) -> Database:
    """What has to be built goes under `folder`, once for the same contents."""
    require("blastdbcmd")
    built, fingerprint = Path(folder).absolute() / "databases", ""
    if index_file(source):
        prefix = str(Path(source).absolute())
    elif Path(source).is_file():
        fingerprint = sha256_of(source)[:16]
        prefix = str(_from_fasta(source, built / fingerprint) / "db")
    else:
        prefix = str(source)  # BLAST also looks in the folders of $BLASTDB
    try:
        description = blast("blastdbcmd", prefix, "-dbtype", "prot", "-info").split("Volumes:")[0]
    except DbpflowError:
        raise DbpflowError(f"{source}: no such FASTA file or protein BLAST database") from None
    sizes = re.findall(r"([\d,]+) (?:sequences;|total residues)", description)
    sequences, residues = (int(size.replace(",", "")) for size in sizes[-2:])
    fingerprint = fingerprint or hashlib.sha256(description.encode()).hexdigest()[:16]
    fasta = str(built / f"{fingerprint}.fasta")
    return Database(Path(source).name, prefix, fingerprint, residues, sequences, fasta)


def as_fasta(database: Database) -> Path:
    if not Path(database.fasta).exists():
        with atomic(database.fasta) as partial:
            options = ["-entry", "all", "-outfmt", ">%o\n%s"]  # 8 times as fast as BLAST's FASTA
            blast("blastdbcmd", database.prefix, *options, "-out", partial)
    return Path(database.fasta)


def make_database(folder: Path) -> None:
    """Turn `db.fasta` into `db`. Version 4 needs no LMDB, which fails on some file systems."""
    options = ["-dbtype", "prot", "-blastdb_version", 4]
    run("makeblastdb", "-in", "db.fasta", "-out", "db", *options, cwd=folder)


def _from_fasta(source: StrPath, folder: Path) -> Path:
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".partial-", dir=folder.parent) as outer:
            partial = Path(outer, "db")
            sequences = (p.sequence for p in stream_fasta(source) if p.scorable)
            write_fasta(enumerate(sequences), partial / "db.fasta")
            if not (partial / "db.fasta").stat().st_size:
                raise DbpflowError(f"{source}: holds no protein to search in")
            make_database(partial)
            (partial / "db.fasta").unlink()
            with suppress(OSError):  # another command has just built the same one
                partial.rename(folder)
    return folder
