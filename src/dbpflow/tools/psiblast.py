"""PSSMs from PSI-BLAST, on the whole database or on the candidates that MMseqs2 finds."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from dbpflow.errors import DbpflowError
from dbpflow.files import StrPath
from dbpflow.io.fasta import write_fasta
from dbpflow.io.proteins import Protein
from dbpflow.io.pssm import NO_HIT, masked, parse_pssm
from dbpflow.io.pssm_folder import PssmStore
from dbpflow.progress import batches, threaded, track
from dbpflow.tools import mmseqs
from dbpflow.tools.blast_database import Database, as_fasta, blast, make_database
from dbpflow.tools.programs import require, scratch

ENGINES = ("psiblast", "fast")
# Indexing the database is most of the cost, so a sensitive search adds little. Like PSI-BLAST, it
# masks nothing.
_CANDIDATES = ["-s", 7.5, "-e", 1000, "--max-seqs", 1000, "--mask", 0]

# Starting PSI-BLAST is a third of a search in a small database, so there queries share a call.
_CALL_RESIDUES = 20_000_000


class _Call(NamedTuple):
    proteins: list[Protein]
    candidates: list[str] | None = None  # the sequences to search, if not the whole database


@dataclass(frozen=True)
class Search:
    database: Database
    engine: str = "psiblast"
    iterations: int = 3
    inclusion: float = 0.001

    def store(self, folder: StrPath) -> PssmStore:
        described: dict[str, Any] = {
            "engine": self.engine,
            "database": self.database.name,
            "fingerprint": self.database.fingerprint,
            "iterations": self.iterations,
            "inclusion": float(self.inclusion),
        }
        if self.engine == "fast":
            described["candidates"] = " ".join(map(str, _CANDIDATES))
        return PssmStore(folder, described)

    def fill(self, store: PssmStore, proteins: Iterable[Protein], threads: int) -> int:
        """Search for what the store lacks, saving each matrix as it comes. Returns how many."""
        if self.engine not in ENGINES:
            raise DbpflowError(f"no PSSM engine {self.engine!r}; choose from {', '.join(ENGINES)}")
        require("psiblast")
        distinct = {protein.sequence: protein for protein in proteins if protein.scorable}
        missing = [protein for protein in distinct.values() if not store.holds(protein)]

        def search(call: _Call) -> int:
            for protein, matrix in zip(call.proteins, self._matrices(call), strict=True):
                store.write(protein, matrix)
                store.read(protein)
            return len(call.proteins)

        done = threaded(search, self._calls(missing, threads), threads)
        return sum(track((1 for count in done for _ in range(count)), "PSI-BLAST", len(missing)))

    def _calls(self, proteins: list[Protein], threads: int) -> Iterator[_Call]:
        if self.engine == "psiblast" or not proteins:
            size = min(_CALL_RESIDUES // self.database.residues, 16, len(proteins) // threads)
            # A matrix is known by its letters, and a rare one may be printed as X.
            yield from (_Call([p]) for p in proteins if masked(p.sequence) != p.sequence)
            usual = (p for p in proteins if masked(p.sequence) == p.sequence)
            yield from map(_Call, batches(usual, max(size, 1)))
            return
        left = dict(enumerate(proteins))
        queries = [protein.sequence for protein in proteins]
        for place, found in mmseqs.candidates(
            queries, as_fasta(self.database), _CANDIDATES, threads
        ):
            yield _Call([left.pop(place)], found)
        yield _Call(list(left.values()), [])

    def _matrices(self, call: _Call) -> list[str]:
        """PSI-BLAST prints a matrix for each round of each query, and none if it has no hit."""
        try:
            printed = "" if call.candidates == [] else self._run(call)
        except DbpflowError as error:
            if "Karlin-Altschul" not in str(error):
                raise
            # A query with nothing to align, as all X, ends the call.
            alone = [call._replace(proteins=[protein]) for protein in call.proteins]
            return [self._matrices(one)[0] for one in alone] if len(alone) > 1 else [NO_HIT]
        texts = re.split(r"(?=\nLast position-specific)", printed)[1:]
        last = {masked(parse_pssm(text).sequence): text for text in texts}
        if not last.keys() <= {masked(protein.sequence) for protein in call.proteins}:
            raise DbpflowError("psiblast printed a matrix that belongs to none of its queries")
        return [last.get(masked(protein.sequence), NO_HIT) for protein in call.proteins]

    def _run(self, call: _Call) -> str:
        with scratch() as folder:
            prefix, rounds = self.database.prefix, self.iterations
            options: list[object] = []
            if call.candidates:
                write_fasta(enumerate(call.candidates), folder / "db.fasta")
                make_database(folder)
                # The matrix that PSI-BLAST saves is the one its last round starts from.
                prefix, rounds = str(folder / "db"), max(rounds - 1, 1)
                options += ["-dbsize", self.database.residues]
            if call.candidates or rounds == 1:
                options.append("-save_pssm_after_last_round")
            options += ["-num_iterations", rounds, "-inclusion_ethresh", self.inclusion]
            # Each matrix would overwrite the last in a file, but not in a pipe.
            options += ["-outfmt", "6 sseqid", "-out", os.devnull, "-out_ascii_pssm", "/dev/stdout"]
            queries = "".join(f">query\n{protein.sequence}\n" for protein in call.proteins)
            return blast("psiblast", prefix, *options, stdin=queries)
