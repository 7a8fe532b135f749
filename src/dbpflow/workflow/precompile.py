"""Fills the cache of compiled loops, so that parallel jobs do not each compile the same loops."""

import numpy as np

from dbpflow.features.registry import FEATURE_SETS, extract
from dbpflow.io.fasta import parse_fasta
from dbpflow.io.pssm import COLUMNS, parse_pssm
from dbpflow.learning.learners import Sample, random_forest
from dbpflow.learning.svm import fit_svm, jackknife

if __name__ == "__main__":
    sets = [name for name in FEATURE_SETS if name != "esm"]
    pssm = parse_pssm(f" {' '.join(COLUMNS)}\n1 M {'0 ' * 20}\n")
    extract(parse_fasta(">protein\nM"), sets, {"protein": pssm})
    X, y = np.eye(4), np.array([0, 0, 1, 1])
    jackknife(X, y)
    fit_svm(X, y, 1, 1)
    random_forest(Sample(X, y, np.random.default_rng(0), trees=1))(X)
