"""FASTA and PSSM parsing, on one core."""

import numpy as np
from Bio import SeqIO
from Bio.SeqIO.FastaIO import SimpleFastaParser

from benchmarks.data import bundled
from benchmarks.harness import OUTPUT, timed, use_cores, versus, within
from dbpflow import read_fasta
from dbpflow.files import write_text
from dbpflow.io.downloads import download_folder, fetch, members, pdb_archive
from dbpflow.io.pssm import parse_pssm


def by_lines(text):
    """No package reads these files; this is how the papers' scripts do."""
    rows = (line.split() for line in text.partition("Lambda")[0].splitlines()[3:])
    return np.array([[int(x) for x in row[2:22]] for row in rows if len(row) > 22])


def run():
    use_cores(1)
    path = OUTPUT / "wrapped.fasta"
    with write_text(path) as handle:
        for number, sequence in enumerate(list(bundled("swissprot-main").sequence) * 5):
            lines = (f"{sequence[i : i + 60]}\n" for i in range(0, len(sequence), 60))
            handle.write(f">sp|{number}|NAME A protein OS=An organism\n{''.join(lines)}")

    def simply():
        with path.open() as handle:
            return [(title.split(None, 1)[0], s) for title, s in SimpleFastaParser(handle)]

    ours, proteins = timed(lambda: read_fasta(path), 9)
    peers = {
        "Biopython SeqIO": lambda: [(r.id, r.seq) for r in SeqIO.parse(path, "fasta")],
        "Biopython SimpleFastaParser": simply,
    }
    for peer, work in peers.items():
        theirs, records = timed(work, 9)
        assert records == [(protein.id, protein.sequence) for protein in proteins]
        yield versus(f"FASTA, {len(proteins):,} records", ours, peer, theirs, "equal")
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
