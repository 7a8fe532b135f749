"""PDB1075, PDB594 and PDB186 with their PSSMs, as iDBP-DEP's archive holds them."""

import pandas as pd

from dbpflow.files import StrPath
from dbpflow.io.datasets import make_dataset
from dbpflow.io.downloads import members
from dbpflow.io.fasta import parse_fasta
from dbpflow.io.proteins import sequence_key
from dbpflow.io.pssm import Pssm, parse_pssm

NAMES = ("PDB1075", "PDB594", "PDB186")
FOREIGN_PSSM = "published with another entry's PSSM"


def read_pdb_set(archive: StrPath, name: str) -> tuple[pd.DataFrame, dict[str, Pssm]]:
    """Every entry in the files' order, positives first, and the PSSMs by sequence key."""
    folder = f"/Data/{name}/{name}_seqs_PSSM/"
    files = {
        path.partition(folder)[2]: content
        for path, content in members(archive, rf"[^/]+{folder}.+\.(fasta|pssm)")
    }
    proteins, labels, pssms = [], [], []
    for label, title in ((1, "Positive"), (0, "Negative")):
        for place, protein in enumerate(parse_fasta(files[f"{title}.fasta"].decode())):
            pssm = parse_pssm(files[f"{title[0]}_PSSM/{place}.pssm"].decode())
            protein = protein._replace(id=protein.id.partition("|")[0])
            if protein.scorable and not pssm.describes(protein.sequence):
                protein = protein._replace(note=FOREIGN_PSSM, scorable=False)
            proteins.append(protein)
            labels.append(label)
            pssms.append(pssm)
    dataset = make_dataset(proteins, labels)
    return dataset, dict(zip(map(sequence_key, dataset.sequence), pssms, strict=True))
