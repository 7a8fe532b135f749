"""Folders of PSSMs: the store that searches fill, or a user's own `<id>.pssm` files."""

import hashlib
import json
from pathlib import Path
from typing import Any

from dbpflow.errors import DbpflowError
from dbpflow.files import StrPath, write_text
from dbpflow.io.proteins import Protein, sequence_key
from dbpflow.io.pssm import Pssm, read_pssm

_LATEST = "search.json"


def identity_of(search: dict[str, Any]) -> dict[str, Any]:
    """A database is known by its contents, so renaming or moving it makes no other search."""
    return {key: value for key, value in search.items() if key != "database"}


class PssmStore:
    """Matrices kept by search (engine, database and options) and then by sequence."""

    def __init__(self, folder: StrPath, search: dict[str, Any]) -> None:
        self.folder, self.search = Path(folder), search
        identity = json.dumps(identity_of(search), sort_keys=True)
        self._key = hashlib.sha256(identity.encode()).hexdigest()[:16]

    def path(self, protein: Protein) -> Path:
        key = sequence_key(protein.sequence)
        return self.folder / self._key / key[:2] / f"{key}.pssm"

    def read(self, protein: Protein) -> Pssm:
        if not self.path(protein).exists():
            raise DbpflowError(f"{self.folder}: no PSSM of {protein.id}; run `dbpflow pssm` on it")
        return read_pssm(self.path(protein), protein)

    def holds(self, protein: Protein) -> bool:
        """A damaged matrix counts as absent, so that the next search replaces it."""
        try:
            self.read(protein)
        except DbpflowError:
            return False
        return True

    def write(self, protein: Protein, text: str) -> None:
        with write_text(self.path(protein)) as handle:
            handle.write(text)

    def mark_latest(self) -> None:
        """Make this search the one that `open_pssm_folder` reads."""
        with write_text(self.folder / _LATEST) as handle:
            json.dump(self.search, handle, indent=2)


class OwnPssms:
    search = None

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # Ids are looked up in the listing, never turned into paths.
        self._files = {f.stem: f for f in folder.iterdir() if f.suffix.lower() == ".pssm"}

    def read(self, protein: Protein) -> Pssm:
        if protein.id not in self._files:
            raise DbpflowError(f"{self.folder}: no file {protein.id}.pssm for record {protein.id}")
        return read_pssm(self._files[protein.id], protein)


def open_pssm_folder(folder: StrPath) -> PssmStore | OwnPssms:
    folder = Path(folder)
    if not folder.is_dir():
        raise DbpflowError(f"{folder}: no such folder of PSSMs")
    if not (folder / _LATEST).exists():
        return OwnPssms(folder)
    try:
        return PssmStore(folder, json.loads((folder / _LATEST).read_bytes()))
    except ValueError:
        raise DbpflowError(f"{folder / _LATEST}: damaged; run `dbpflow pssm` again") from None
