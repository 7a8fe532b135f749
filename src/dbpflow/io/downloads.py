"""Pinned downloads, and the archive of the published PDB sets."""

import csv
import hashlib
import os
import re
import tarfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path

from dbpflow.errors import DbpflowError
from dbpflow.files import StrPath, atomic, sha256_of
from dbpflow.locations import RESOURCES


def pinned() -> dict[str, dict[str, str]]:
    """The rows of `downloads.tsv`, by file name."""
    with (RESOURCES / "downloads.tsv").open(encoding="utf-8") as handle:
        return {row["file"]: row for row in csv.DictReader(handle, delimiter="\t")}


def pdb_archive() -> dict[str, str]:
    return next(entry for entry in pinned().values() if entry["members"])


def download_folder(configured: str = "downloads") -> str:
    return os.environ.get("DBPFLOW_DOWNLOADS") or configured


def fetch(entry: Mapping[str, str], folder: StrPath) -> Path:
    """The checked file of a pinned entry, downloaded only if it is not there."""
    path = Path(folder) / entry["file"]
    if path.exists():
        _check(path, entry, f"{path}", "Delete it, and it is downloaded again")
        return path
    import pooch

    with atomic(path) as partial:
        try:
            pooch.HTTPDownloader(timeout=60)(entry["url"], str(partial), None)
        except OSError as error:
            raise DbpflowError(
                f"{entry['url']}: the download failed ({type(error).__name__}). Try again, or "
                f"save the file as {path}"
            ) from None
        _check(partial, entry, entry["url"], "Nothing was saved; the source may have changed")
    return path


def members(archive: StrPath, pattern: str) -> Iterator[tuple[str, bytes]]:
    """The archive's files whose paths match, without unpacking anything to disk."""
    with tarfile.open(archive, "r:gz") as tar:
        for member in tar:
            if re.fullmatch(pattern, member.name) and (file := tar.extractfile(member)):
                yield member.name, file.read()


def _check(path: Path, entry: Mapping[str, str], name: str, remedy: str) -> None:
    if not entry["members"]:
        found = sha256_of(path)
    else:  # GitHub does not promise that an archive's own bytes stay the same
        try:
            contents = [content for _, content in sorted(members(path, entry["members"]))]
        except (tarfile.TarError, EOFError, OSError, zlib.error):
            raise DbpflowError(f"{name}: the archive is damaged or cut short. {remedy}") from None
        found = hashlib.sha256(b"".join(contents)).hexdigest()
    if found != entry["sha256"]:
        raise DbpflowError(f"{name}: wrong checksum ({found}, not {entry['sha256']}). {remedy}")
