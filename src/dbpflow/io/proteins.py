"""A protein record, and the one policy that says what a typed sequence means."""

import hashlib
import re
import string
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import repeat
from operator import countOf
from typing import Any, NamedTuple

import numpy as np

from dbpflow.errors import DbpflowError
from dbpflow.loops.standalone import standalone

AMINO_ACIDS = "ACDEFGHIKLMNPQRSTVWY"
MAX_LENGTH = 100_000
SHORT_LENGTH = 50

_STANDARD = AMINO_ACIDS.encode()
_BASES = b"ACGTUN"
_UPPER_CASE = bytes(range(256)).upper()
_LAYOUT = (string.whitespace + string.digits + "-.~").encode()
_DECORATION = re.compile(r"^\s*([;#].*|//)\s*$|[^\S\n]|[\u200b\ufeff]", re.MULTILINE)


def _bits(letters: bytes) -> int:
    return sum(1 << letter - ord("A") for letter in set(letters))


# A protein's marks, from which its note is made: a bit for each non-standard letter, and these.
_STOP, _SHORT = 1 << 26, 1 << 27
_STANDARD_BITS, _BASE_BITS = _bits(_STANDARD), _bits(_BASES)


class Protein(NamedTuple):
    id: str
    sequence: str
    note: str = ""
    scorable: bool = True

    def noted(self, note: str) -> "Protein":
        return self._replace(note="; ".join(filter(None, (self.note, note))))


ProteinsLike = Iterable[Protein | tuple[str, str]] | Mapping[str, str]


def make_proteins(
    names: Sequence[str], letters: np.ndarray, starts: np.ndarray, typed: Callable[[int], str]
) -> list[Protein]:
    """`make_protein` for many. `letters` has their bytes end to end, without line breaks. Nearly
    every record is then clean; only for the others is `typed(place)` read."""
    ends, marks = np.empty((2, len(names)), np.int64)
    _survey(letters, starts, ends, marks)
    text = str(letters[: starts[-1]].data, "latin-1")
    sequences = [text[a:b] for a, b in zip(starts[:-1].data, ends.data, strict=True)]
    notes = [""] * len(names)
    for place, mark in zip(np.flatnonzero(marks > 0).data, marks[marks > 0].data, strict=True):
        notes[place] = _note(mark)
    fields = zip(names, sequences, notes, repeat(True))
    proteins: list[Protein] = list(map(tuple.__new__, repeat(Protein), fields))  # no Python call
    for place in np.flatnonzero(marks < 0).data:
        proteins[place] = make_protein(names[place], typed(place))
    return proteins


@standalone
def _survey(letters: np.ndarray, starts: np.ndarray, ends: np.ndarray, marks: np.ndarray) -> None:
    """Where each record ends, less a final `*`, and its marks: -1 if it may be no clean protein."""
    for record in range(len(ends)):
        own = letters[starts[record] : starts[record + 1]]
        length = len(own) - (len(own) > 0 and own[-1] == ord("*"))
        seen = np.uint32(0)
        for i in range(length):
            seen = np.uint32(seen | _bit(own[i]))
        i = not_bases = 0
        while i < length and 20 * not_bases <= length:
            i, not_bases = i + 1, not_bases + (_bit(own[i]) & _BASE_BITS == 0)
        clean = seen < 1 << 26 and 20 * not_bases > length and length <= MAX_LENGTH
        ends[record] = starts[record] + length
        marks[record] = seen & ~_STANDARD_BITS | _SHORT * (length < SHORT_LENGTH) if clean else -1


@standalone
def _bit(letter: np.uint8) -> np.uint32:
    """As `_bits`, and a higher one for any other byte. Narrow types let loops use vectors."""
    return np.uint32(1 << min(np.uint8(letter - ord("A")), np.uint8(31)))


def make_protein(name: str, typed: str) -> Protein:
    """Clean a sequence as people type or paste it, and note what is odd about it."""
    letters = _letters(typed)
    odd = letters.translate(None, _STANDARD)
    if odd and not odd.isalpha():
        letters = _letters(_DECORATION.sub("", typed)).rstrip(b"*")
        odd = letters.translate(None, _STANDARD)
    length = len(letters)
    if length > MAX_LENGTH:
        raise too_long(name)
    if not letters:
        return Protein(name, "", "no sequence", False)
    if odd and (foreign := re.search(r"[^A-Z*]", letters.decode())):
        note = f"not a protein sequence: it holds {foreign[0]!r}"
        return Protein(name, re.sub("[^A-Z]", "", letters.decode()), note, False)
    if length >= 10 and 20 * len(letters.translate(None, _BASES)) <= length:
        return Protein(name, letters.decode(), "DNA or RNA, not a protein", False)
    marks = _bits(odd.replace(b"*", b"")) | _STOP * (b"*" in odd) | _SHORT * (length < SHORT_LENGTH)
    return Protein(name, letters.replace(b"*", b"X").decode(), _note(marks))


@cache
def _note(marks: int) -> str:
    unknown = [letter for place, letter in enumerate(string.ascii_uppercase) if marks >> place & 1]
    notes = {
        f"non-standard letters: {' '.join(unknown)}": unknown,
        "inner stop (*) read as X": marks & _STOP,
        f"shorter than {SHORT_LENGTH} residues": marks & _SHORT,
    }
    return "; ".join(note for note, applies in notes.items() if applies)


def _letters(typed: str) -> bytes:
    return typed.encode().translate(_UPPER_CASE, _LAYOUT)


def too_long(name: str) -> DbpflowError:
    return DbpflowError(f"record {name} is longer than the limit of {MAX_LENGTH:,} residues")


def as_proteins(given: ProteinsLike) -> list[Protein]:
    """Proteins from what Python users pass: records, (id, sequence) pairs or a mapping."""
    if isinstance(given, str):
        raise DbpflowError(
            "expected proteins, not a string: use read_fasta(path) or {id: sequence}"
        )
    items = given.items() if isinstance(given, Mapping) else given
    records: list[Any] = list(items)
    if countOf(map(type, records), Protein) == len(records):
        return records
    names, typed = [record[0] for record in records], [record[1] for record in records]
    letters, starts = end_to_end([text.replace("\n", "") for text in typed])
    made = make_proteins(names, letters, starts, typed.__getitem__)
    return [
        old if isinstance(old, Protein) else new for old, new in zip(records, made, strict=True)
    ]


def end_to_end(sequences: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    """A byte for each letter, in one array, and where each sequence starts and the last ends."""
    starts = np.zeros(len(sequences) + 1, np.int64)
    np.cumsum(np.fromiter(map(len, sequences), np.int64, len(sequences)), out=starts[1:])
    return np.frombuffer("".join(sequences).encode("ascii", "replace"), np.uint8), starts


def sequence_key(sequence: str) -> str:
    """Stands for a protein in file names and external programs, where ids would be unsafe."""
    return hashlib.sha256(sequence.encode()).hexdigest()[:32]
