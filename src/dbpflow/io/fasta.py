"""FASTA files, read as a stream."""

import io
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path
from typing import TextIO

from dbpflow.errors import DbpflowError
from dbpflow.files import StrPath, display_name, open_text, write_text
from dbpflow.io.fasta_block import Block
from dbpflow.io.proteins import MAX_LENGTH, Protein, too_long

REPEATED_ID = "same id as an earlier record"

_BLOCK = 750_000
_IDS_IN_MEMORY = 100_000  # later ones go to disk
_LONGEST_RECORD = 40 * MAX_LENGTH  # characters: room for gaps, numbers and spaces
_FIRST_HEADER = re.compile(r"^[^\S\n]*>", re.MULTILINE)
_SEQUENCE_LINE = re.compile(r"^[\s\d]*(?:[A-Za-z]{10} ?){3,}", re.MULTILINE)
_OTHER_FORMATS = {"@": "FASTQ", "LOCUS ": "GenBank", "ID   ": "a flat file", "{\\rtf": "rich text"}


def read_fasta(path: StrPath) -> list[Protein]:
    """Every record of a FASTA file, in order. It may be gzipped; `-` is standard input."""
    proteins, ids = [], set()
    with _opened(path, display_name(path)) as blocks:
        for block in blocks:
            proteins += block.proteins()
            ids.update(block.ids)
    return _note_repeats(proteins, ids)


def stream_fasta(path: StrPath, name: str | None = None) -> Iterator[Protein]:
    """The records of `read_fasta` in constant memory."""
    return chain.from_iterable(_stream(path, name or display_name(path)))


def stream_checked(path: StrPath) -> tuple[int | None, Iterator[Protein]]:
    """The number of records and their stream. A fault anywhere in a file shows at once, before
    long work; a pipe can be read only once, so only its start is checked and it is not counted."""
    proteins = stream_fasta(path)
    if str(path) == "-" or not Path(path).is_file():
        return None, chain([next(proteins)], proteins)
    with _opened(path, str(path)) as blocks:
        return sum(block.count for block in blocks), proteins


def parse_fasta(text: str) -> list[Protein]:
    return [protein for block in _blocks(io.StringIO(text)) for protein in block.proteins()]


def write_fasta(records: Iterable[tuple[object, str]], path: StrPath) -> None:
    with write_text(path) as handle:
        handle.writelines(f">{name}\n{sequence}\n" for name, sequence in records)


@contextmanager
def _opened(path: StrPath, name: str) -> Iterator[Iterator[Block]]:
    with open_text(path, name) as handle:
        try:
            yield _blocks(handle)
        except DbpflowError as error:
            raise DbpflowError(f"{name}: {error}") from None


def _stream(path: StrPath, name: str) -> Iterator[list[Protein]]:
    early: set[str] = set()
    with (
        _opened(path, name) as blocks,
        closing(sqlite3.connect("", check_same_thread=False)) as late,
    ):
        late.execute("CREATE TABLE ids (id TEXT PRIMARY KEY) WITHOUT ROWID")
        insert = "INSERT OR IGNORE INTO ids VALUES (?)"
        for block in blocks:
            new = set(block.ids) - early
            if len(early) < _IDS_IN_MEMORY:
                early |= new
            else:
                new = {name for name in new if late.execute(insert, (name,)).rowcount}
            yield _note_repeats(block.proteins(), new)


def _note_repeats(proteins: list[Protein], new_ids: set[str]) -> list[Protein]:
    """Only the first record with each new id is no repeat."""
    if len(new_ids) < len(proteins):
        for place, protein in enumerate(proteins):
            proteins[place] = protein if protein.id in new_ids else protein.noted(REPEATED_ID)
            new_ids.discard(protein.id)
    return proteins


def _blocks(handle: TextIO) -> Iterator[Block]:
    texts, rest, count = _texts(handle), b"", 0
    for text in chain([_from_first_header(next(texts, ""))], texts, ["\n>"]):
        block = Block(rest, text, count + 1)
        rest, count = block.rest, count + block.count
        if len(rest) >= _LONGEST_RECORD:
            raise too_long((rest[1:100].decode(errors="ignore").split() or [""])[0])
        yield block


def _texts(handle: TextIO) -> Iterator[str]:
    while text := handle.read(_BLOCK):
        if "\0" in text:
            raise DbpflowError("a binary file, not FASTA text")
        yield text


def _from_first_header(text: str) -> str:
    if not text.strip():
        raise DbpflowError("the file is empty")
    for start, other_format in _OTHER_FORMATS.items():
        if text.lstrip().startswith(start):
            raise DbpflowError(f"this is {other_format}, not FASTA")
    header = _FIRST_HEADER.search(text)
    if not header:
        raise DbpflowError("not FASTA: put a line such as '>my_protein' above each sequence")
    if _SEQUENCE_LINE.search(text[: header.start()]):
        raise DbpflowError("the first sequence has no header: put a line such as '>name' above it")
    return text[header.end() - 1 :]
