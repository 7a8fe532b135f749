"""PSI-BLAST's text matrices."""

import re
from functools import cache
from typing import NamedTuple

import numpy as np

from dbpflow.errors import DbpflowError
from dbpflow.files import StrPath, open_text
from dbpflow.io.proteins import AMINO_ACIDS, Protein
from dbpflow.loops.standalone import standalone

COLUMNS = "ARNDCQEGHILKMFPSTWYV"
NO_HIT = "no PSI-BLAST hit: BLOSUM62 rows used"

_HEADER = re.compile(r"^[ \t]+" + r"[ \t]+".join(COLUMNS) + r"\b.*\n", re.MULTILINE)
_NEWLINE = ord("\n")
_NO_NUMBER = 10**9
_NON_STANDARD = re.compile(f"[^{AMINO_ACIDS}]")


class Pssm(NamedTuple):
    sequence: str
    scores: np.ndarray  # length x 20 log-odds, in the order of COLUMNS
    has_hits: bool = True

    def describes(self, sequence: str) -> bool:
        return masked(self.sequence) == masked(sequence)

    def noting(self, protein: Protein) -> Protein:
        """Its protein, with a note if the search found nothing."""
        return protein if self.has_hits else protein.noted(NO_HIT)


def masked(sequence: str) -> str:
    """BLAST versions differ in what they print for a non-standard letter."""
    return _NON_STANDARD.sub("X", sequence)


def parse_pssm(text: str) -> Pssm:
    """The rows between the column header and the first footer; what follows is left over."""
    header = _HEADER.search(text)
    if not header:
        raise DbpflowError("not a PSI-BLAST text matrix (make one with -out_ascii_pssm)")
    body, footer, _ = text[header.end() :].partition("Lambda")
    lines = body.rpartition("\n")[0] + "\n"
    letters, scores = np.empty(lines.count("\n"), np.uint8), np.empty((lines.count("\n"), 20), "i2")
    rows = _scan(np.frombuffer(lines.encode(), np.uint8), letters, scores)
    if rows < 0:
        raise DbpflowError(f"row {-rows} of the matrix is missing or damaged")
    if not rows or not (footer or text.endswith("\n")):
        raise DbpflowError("the matrix is cut short")
    return Pssm(letters[:rows].tobytes().decode(), scores[:rows])


@standalone
def _scan(text: np.ndarray, letters: np.ndarray, scores: np.ndarray) -> int:
    """Fill in each line's letter and first 20 scores. Returns how many rows there are, or minus the
    number of the first bad one. The text ends in a newline, where every loop stops."""
    rows = at = 0
    while at < len(text):
        at = _skip_spaces(text, at)
        if text[at] != _NEWLINE:
            position, at = _number(text, at)
            at = _skip_spaces(text, at)
            if position != rows + 1 or not (
                ord("A") <= text[at] <= ord("Z") or text[at] == ord("*")
            ):
                return -rows - 1
            letters[rows], at = text[at], at + 1
            for column in range(20):
                score, at = _number(text, at)
                if abs(score) > 999:
                    return -rows - 1
                scores[rows, column] = score
            rows += 1
        while text[at] != _NEWLINE:
            at += 1
        at += 1
    return rows


@standalone
def _number(text: np.ndarray, at: int) -> tuple[int, int]:
    """The next whole number and where it ends. In blastpgp's layout a minus sign may end it."""
    at = _skip_spaces(text, at)
    sign = -1 if text[at] == ord("-") else 1
    start = at = at + (sign < 0)
    value = 0
    while ord("0") <= text[at] <= ord("9"):
        value, at = min(10 * value + text[at] - ord("0"), _NO_NUMBER), at + 1
    ends = text[at] <= ord(" ") or text[at] == ord("-")
    return sign * value if at > start and ends else _NO_NUMBER, at


@standalone
def _skip_spaces(text: np.ndarray, at: int) -> int:
    while text[at] <= ord(" ") and text[at] != _NEWLINE:
        at += 1
    return at


def read_pssm(path: StrPath, protein: Protein) -> Pssm:
    """A file's matrix, which must be this protein's."""
    try:
        with open_text(path) as handle:
            text = handle.read()
        pssm = blosum62_rows(protein.sequence) if text.strip() == NO_HIT else parse_pssm(text)
        if not pssm.describes(protein.sequence):
            cut = pssm.describes(protein.sequence[: len(pssm.sequence)])
            raise DbpflowError("the matrix " + ("is cut short" if cut else "is another sequence's"))
    except DbpflowError as error:
        raise DbpflowError(f"PSSM of {protein.id} ({path}): {error}") from None
    return pssm


def blosum62_rows(sequence: str) -> Pssm:
    """What PSI-BLAST's matrix comes to when a protein has no homologue."""
    return Pssm(sequence, _blosum62()[np.frombuffer(sequence.encode(), np.uint8)], has_hits=False)


@cache
def _blosum62() -> np.ndarray:
    from Bio.Align import substitution_matrices

    matrix = substitution_matrices.load("BLOSUM62")
    letters = [chr(code) if chr(code) in matrix.alphabet else "X" for code in range(256)]
    return np.array([[matrix[row][column] for column in COLUMNS] for row in letters], np.int16)
