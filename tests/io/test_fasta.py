import gzip
import io
import re

import pytest
from Bio import SeqIO
from hypothesis import given, settings
from hypothesis import strategies as st
from support import CLEAN, LYSOZYME, NOT_FASTA, ODD, ODD_IDS, REPRESSOR, SAME_AS_CLEAN, write

from dbpflow import DbpflowError, Protein, read_fasta
from dbpflow.io import fasta
from dbpflow.io.proteins import MAX_LENGTH, as_proteins, make_protein

EXPECTED = [Protein("repressor", REPRESSOR), Protein("lysozyme", LYSOZYME)]


@pytest.mark.parametrize("kind", SAME_AS_CLEAN)
def test_files_as_people_save_them_read_like_a_clean_one(tmp_path, kind):
    assert read_fasta(write(tmp_path / "my protéines.txt", SAME_AS_CLEAN[kind])) == EXPECTED


def test_gzip_is_known_by_its_contents(tmp_path):
    assert read_fasta(write(tmp_path / "a.fasta", gzip.compress(CLEAN.encode()))) == EXPECTED


def test_a_cut_gzip_file_is_refused(tmp_path):
    with pytest.raises(DbpflowError, match="cut short"):
        read_fasta(write(tmp_path / "a.fasta.gz", gzip.compress(CLEAN.encode())[:-30]))


@pytest.mark.parametrize("cause", NOT_FASTA)
def test_other_files_are_refused_by_name_and_cause(tmp_path, cause):
    with pytest.raises(DbpflowError, match=f"input.dat: .*{cause}"):
        read_fasta(write(tmp_path / "input.dat", NOT_FASTA[cause]))


def test_a_chromosome_is_refused_before_it_is_read_whole():
    class Endless(io.StringIO):
        def read(self, size):
            return super().read(size) or "ACGT" * (size // 4)

    with pytest.raises(DbpflowError, match="chr1 is longer"):
        list(fasta._blocks(Endless(">chr1\n")))


@pytest.mark.parametrize("read", [read_fasta, fasta.stream_fasta])
def test_odd_records_are_kept_with_a_note(tmp_path, read):
    proteins = list(read(write(tmp_path / "odd.fasta", ODD + ">text\nMKV?LA\n>\nMKV\n")))
    assert [p.id for p in proteins[: len(ODD_IDS)]] == ODD_IDS
    assert [(p.id, p.note, p.scorable) for p in proteins[len(ODD_IDS) :]] == [
        ("NA", "same id as an earlier record", True),
        ("ambiguous", "non-standard letters: B J O U X Z", True),
        ("stop", "inner stop (*) read as X", True),
        ("peptide", "shorter than 50 residues", True),
        ("one", "shorter than 50 residues", True),
        ("dna", "DNA or RNA, not a protein", False),
        ("empty", "no sequence", False),
        ("last", "", True),
        ("text", "not a protein sequence: it holds '?'", False),
        ("record_20", "shorter than 50 residues", True),
    ]


@given(
    st.lists(st.text("DEFHIKLMPQRSVWY", max_size=150), min_size=1, max_size=8),
    st.integers(1, 80),
    st.integers(8, 200),
)
def test_any_wrapping_and_block_size_agree_with_biopython(sequences, width, block):
    text = "".join(
        f">p{i} a>b\n" + "".join(f"{s[j : j + width]}\n" for j in range(0, len(s), width))
        for i, s in enumerate(sequences)
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fasta, "_BLOCK", block)
        ours = [(p.id, p.sequence) for p in fasta.parse_fasta(text)]
    assert ours == [(r.id, str(r.seq)) for r in SeqIO.parse(io.StringIO(text), "fasta")]


@given(
    st.lists(st.tuples(st.text("ACGTLEK\nxX*é ", max_size=40), st.integers(1, 3000)), max_size=6)
)
def test_reading_in_bulk_equals_reading_one_by_one(pieces):
    typed = [(piece * times)[:90_000] for piece, times in pieces] + ["ACGT" * 30 + "L" * 6, ""]
    names = list(map(str, range(len(typed))))
    assert as_proteins(zip(names, typed, strict=True)) == list(map(make_protein, names, typed))


PIECES = [
    *">>\n\n\n \t*;é\xa0\x01\x1c-9x_",
    "\n>a",
    "\n>id one",
    "ACGT" * 14,
    REPRESSOR[:53],
    "MKVLE",
    "mkvlEuz",
    *"B`[",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.integers(2, 200))
def test_the_compiled_scan_equals_a_regular_expression(pieces, block):
    text = " >" + "".join(pieces)
    records = enumerate(re.findall(r">[^\S\n]*(\S*).*([^>]*)", text), 1)
    expected = [make_protein(name or f"record_{n}", typed) for n, (name, typed) in records]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fasta, "_BLOCK", block)
        assert fasta.parse_fasta(text) == expected


@pytest.mark.parametrize("read", [read_fasta, fasta.stream_checked])
def test_the_length_limit_counts_residues_and_shows_before_any_record_is_used(tmp_path, read):
    longest = f">a\n{REPRESSOR}\n>titin\n" + "MKVLE 12345\n" * (MAX_LENGTH // 5)
    assert len(read_fasta(write(tmp_path / "a.fasta", longest))[1].sequence) == MAX_LENGTH
    with pytest.raises(DbpflowError, match="titin is longer"):
        read(write(tmp_path / "b.fasta", longest + "K"))


@pytest.mark.parametrize("read", [read_fasta, fasta.stream_fasta])
def test_repeated_ids_are_noted_across_blocks(tmp_path, read, monkeypatch):
    monkeypatch.setattr(fasta, "_BLOCK", 500)
    monkeypatch.setattr(fasta, "_IDS_IN_MEMORY", 2)
    path = write(tmp_path / "a.fasta", "".join(f">{name}\n{REPRESSOR}\n" for name in "aabcdaebb"))
    assert "".join(str(int(bool(p.note))) for p in read(path)) == "010001011"


def test_the_shared_examples_read_alike(shared):
    clean = read_fasta(shared.parent / "inputs" / "clean.fasta")
    variants = sorted((shared.parent / "inputs").glob("same-*.fasta"))
    assert len(variants) == 5
    assert all(read_fasta(path) == clean for path in variants)
