"""Where a command gets its PSSMs: from a folder, or by searching a database."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from dbpflow.errors import DbpflowError
from dbpflow.files import StrPath
from dbpflow.io.proteins import Protein
from dbpflow.io.pssm import Pssm
from dbpflow.io.pssm_folder import PssmStore, identity_of, open_pssm_folder
from dbpflow.locations import cache_folder
from dbpflow.tools.blast_database import open_database
from dbpflow.tools.psiblast import Search


class Profiles:
    """Given a database, `folder` is where its results are kept; by default, in the cache. `options`
    are those of `Search`."""

    def __init__(
        self, folder: StrPath | None, database: StrPath | None, threads: int, **options: Any
    ) -> None:
        self._threads, self._search = threads, None
        if database:
            folder = folder or cache_folder() / "pssms"
            self._search = Search(open_database(Path(database).expanduser(), folder), **options)
        elif not folder:
            raise DbpflowError("this needs PSSMs: give their folder (--pssm) or a database (--db)")
        self._source = self._search.store(folder) if self._search else open_pssm_folder(folder)

    @property
    def search(self) -> dict[str, Any] | None:
        """The engine, database and options, unless the matrices are the user's own."""
        return self._source.search

    def of(self, proteins: Sequence[Protein]) -> tuple[list[Protein], list[Pssm]]:
        """The proteins, with a note on those that have no hit, and the scorable ones' matrices."""
        if self._search and isinstance(self._source, PssmStore):
            self._search.fill(self._source, proteins, self._threads)
        noted, pssms = [], []
        for protein in proteins:
            if protein.scorable:
                pssms.append(self._source.read(protein))
                protein = pssms[-1].noting(protein)
            noted.append(protein)
        return noted, pssms

    def difference_from(self, trained: Mapping[str, Any] | None) -> str:
        """What to tell the user if a model learnt from PSSMs that were made in another way."""
        if not trained or (self.search and identity_of(self.search).items() <= trained.items()):
            return ""
        describe = "engine {engine} and database {database}".format_map
        given = describe(self.search) if self.search else "an unknown search"
        if given == describe(trained):
            given = "other settings of that engine, or another version of that database"
        return (
            f"the model learnt from PSSMs of {describe(trained)}, and these come from {given}. "
            "Its probabilities may be off; `dbpflow train` fits a model to these"
        )
