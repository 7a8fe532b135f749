"""FASTA and PSSM parsing, on one core."""

import gzip
from functools import partial
from textwrap import wrap

import numpy as np
from Bio import SeqIO
from Bio.SeqIO.FastaIO import SimpleFastaParser

from benchmarks.data import ECOLI_FASTA, bundled
from benchmarks.harness import OUTPUT, timed, use_cores, versus, within
from dbpflow import read_fasta
from dbpflow.files import write_text
from dbpflow.io.downloads import download_folder, fetch, members, pdb_archive
from dbpflow.io.pssm import parse_pssm


def by_lines(text):
    """No package reads these files; this is how the papers' scripts do."""
    rows = (line.split() for line in text.partition("Lambda")[0].splitlines()[3:])
    return np.array([[int(x) for x in row[2:22]] for row in rows if len(row) > 22])


def simply(path):
    with path.open() as handle:
        return [(title.split(None, 1)[0], letters) for title, letters in SimpleFastaParser(handle)]


def by_seqio(path):
    return [(record.id, record.seq) for record in SeqIO.parse(path, "fasta")]


def fasta_files():
    """UniProt's own file of a proteome, and a large one with shorter headers."""
    yield gzip.decompress(ECOLI_FASTA.read_bytes()).decode()
    sequences = ("\n".join(wrap(s, 60)) for s in bundled("swissprot-main").sequence)
    yield "".join(
        f">sp|{number}|NAME A protein OS=An organism\n{lines}\n"
        for number, lines in enumerate(list(sequences) * 5)
    )


def run():
    use_cores(1)
    path = OUTPUT / "parsed.fasta"
    for text in fasta_files():
        with write_text(path) as handle:
            handle.write(text)
        ours, proteins = timed(lambda: read_fasta(path), 15)
        for peer, read in {"SeqIO": by_seqio, "SimpleFastaParser": simply}.items():
            theirs, records = timed(partial(read, path), 15)
            assert records == [(protein.id, protein.sequence) for protein in proteins]
            yield versus(
                f"FASTA, {len(proteins):,} records", ours, f"Biopython {peer}", theirs, "equal"
            )
    path.unlink()

    texts = [
        text.decode()
        for _, text in members(fetch(pdb_archive(), download_folder()), ".*PDB594.*pssm")
    ]
    ours, matrices = timed(lambda: [parse_pssm(text).scores for text in texts])
    theirs, expected = timed(lambda: [by_lines(text) for text in texts])
    yield versus(
        "594 PSSMs",
        ours,
        "a Python loop",
        theirs,
        within(np.vstack(matrices), np.vstack(expected), 0),
    )
