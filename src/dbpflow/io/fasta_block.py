"""Finding the records in a block of FASTA text."""

from functools import cached_property

import numpy as np
from numpy import uint64 as uint  # an index that cannot be negative needs no check
from numpy.lib.stride_tricks import as_strided

from dbpflow.io.proteins import MAX_LENGTH, Protein, make_protein, make_proteins
from dbpflow.loops.standalone import standalone

_MARK, _NEWLINE, _SPACE = b">\n "
_LETTER_BIT = 0x40  # set in every letter, and in no digit, white space or `>`
_EACH_BYTE = 0x0101010101010101
_LETTER_BITS, _CAPITALS = _LETTER_BIT * _EACH_BYTE, ~(0x20 * _EACH_BYTE)
_PADDING = b"\n>>>>>>>>"  # ends every loop, and leaves room to read eight bytes at a time


class Block:
    """Text that starts with `>`, and the number of its first record. The last record may go on in
    the next block, so it is left in `rest`."""

    def __init__(self, start: bytes, text: str, first: int) -> None:
        self._text, self._first = b"".join((start, text.encode(), _PADDING)), first
        padded = np.frombuffer(self._text, np.uint8)
        self._letters, self._heads = np.empty_like(padded), np.empty_like(padded)
        places = [np.empty(len(padded) // 2, np.int64) for _ in range(3)]  # a record has two bytes
        self.count = (
            _scan(padded, len(padded) - len(_PADDING), self._letters, self._heads, *places) - 1
        )
        self._marks, self._starts, self._head_starts = (p[: self.count + 1] for p in places)
        self.rest = self._text[self._marks[-1] : -len(_PADDING)]
        for place in np.flatnonzero(np.diff(self._starts) > MAX_LENGTH).tolist():
            make_protein(self.ids[place], self._typed(place))  # refuses one that is too long

    def proteins(self) -> list[Protein]:
        return make_proteins(self.ids, self._letters, self._starts, self._typed)

    @cached_property
    def ids(self) -> list[str]:
        heads = str(self._heads[: self._head_starts[-1]].data, "utf-8")
        words = heads.split()
        if "\n".join(words) == heads[:-1] and len(words) == self.count:
            return words
        lines = enumerate(heads.split("\n")[:-1], self._first)
        return [(line.split() or [f"record_{number}"])[0] for number, line in lines]

    def _typed(self, place: int) -> str:
        record = self._text[self._marks[place] : self._marks[place + 1]]
        return record.partition(b"\n")[2].decode()


@standalone
def _scan(
    text: np.ndarray,
    length: int,
    letters: np.ndarray,
    heads: np.ndarray,
    marks: np.ndarray,
    starts: np.ndarray,
    head_starts: np.ndarray,
) -> int:
    """Copy the sequences, in capitals and less line breaks, and the headers, as far as their first
    word. Note where each record starts in the text and in those two, and return their number.

    A `>` starts a record even within a line, as when files that lack a final newline are joined.
    """
    # The eight bytes that start at each place, as one number.
    words = as_strided(text[:8].view(np.int64), (len(text) - 7,), (1,))
    copies = as_strided(letters[:8].view(np.int64), (len(text) - 7,), (1,))
    count = at = kept = head = 0
    while at < length:
        marks[count], starts[count], head_starts[count] = at, kept, head
        count, at, in_word = count + 1, at + 1, False
        while text[at] != _NEWLINE and not (in_word and text[at] == _SPACE):
            heads[head], in_word = text[at], _SPACE < text[at] < 128
            head, at = head + 1, at + 1
        heads[head], head = _NEWLINE, head + 1
        while not _has_zero(words[uint(at)] ^ _NEWLINE * _EACH_BYTE):
            at += 8
        while text[uint(at)] != _NEWLINE:
            at += 1
        while text[uint(at)] != _MARK:
            letters[uint(kept)] = text[uint(at)]
            at, kept = at + 1, kept + (text[uint(at)] != _NEWLINE)
            while words[uint(at)] & _LETTER_BITS == _LETTER_BITS:
                copies[uint(kept)] = words[uint(at)] & _CAPITALS
                at, kept = at + 8, kept + 8
            copies[uint(kept)] = words[uint(at)] & _CAPITALS
            while text[uint(at)] & _LETTER_BIT:
                at, kept = at + 1, kept + 1
    return count


@standalone
def _has_zero(word: int) -> bool:
    """Whether any of the eight bytes is 0."""
    return (word - _EACH_BYTE) & ~word & (_EACH_BYTE << 7) != 0
