"""The jackknife and SVM-RFE+CBR, on one core."""

import numpy as np
from libsvm.svmutil import svm_predict, svm_problem, svm_train
from scipy.sparse import csr_matrix
from sklearn.feature_selection import RFE
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.preprocessing import minmax_scale
from sklearn.svm import SVC

from benchmarks.data import pdb_set, uniswiss
from benchmarks.harness import timed, use_cores, versus, within
from dbpflow import SvmRfeCbr, extract, jackknife
from dbpflow.io.datasets import proteins_of


def leave_out(model, X, y, rows, precomputed=False):
    """scikit-learn's leave-one-out, on a sample of the rows."""
    decisions = []
    for row in rows:
        rest = np.flatnonzero(np.arange(len(y)) != row)
        train, test = (X[np.ix_(part, rest)] if precomputed else X[part] for part in (rest, [row]))
        decisions.append(model.fit(train, y[rest]).decision_function(test)[0])
    return np.array(decisions)


def by_libsvm(X, y, rows, options):
    decisions = []
    for row in rows:
        problem = svm_problem(np.delete(2 * y - 1, row), csr_matrix(np.delete(X, row, axis=0)))
        decisions.append(svm_predict([0], X[[row]], svm_train(problem, options), "-q")[2][0][0])
    return np.array(decisions)


def linear_rfe(X, y):
    """The same rounds as SvmRfeCbr's. Returns the 60 columns that are then ranked one by one."""
    machine, alive = SVC(kernel="linear", C=2), np.arange(X.shape[1])
    while len(alive) > 60:
        leaving = min(len(alive) // 2, len(alive) - 60)
        weights = machine.fit(X[:, alive], y).coef_[0]
        alive = alive[np.argsort(np.abs(weights))[leaving:]]
    RFE(machine, n_features_to_select=1).fit(X[:, alive], y)
    return alive


def run():
    use_cores(1)
    dataset, pssms = pdb_set("PDB1075")
    X = minmax_scale(extract(proteins_of(dataset), "nmbac,pssm-dct,pssm-dwt", pssms).to_numpy())
    y, rows = dataset.label.to_numpy(), np.arange(0, 1075, 25)
    ours, decisions = timed(lambda: jackknife(X, y, C=1, gamma=2**-5))
    kernel = rbf_kernel(X, gamma=2**-5)
    peers = {
        "scikit-learn": lambda: leave_out(SVC(gamma=2**-5), X, y, rows),
        "scikit-learn, precomputed kernel": lambda: leave_out(
            SVC(kernel="precomputed"), kernel, y, rows, True
        ),
        "LIBSVM": lambda: by_libsvm(X, y, rows, "-g 0.03125 -q"),
    }
    for peer, work in peers.items():
        theirs, expected = timed(work, 1)
        yield versus(
            "jackknife, 1,075 x 1,340",
            ours,
            f"{peer} (from every 25th fold)",
            theirs.times(25),
            within(decisions[rows], expected, 5e-3),
        )
    ours, selector = timed(lambda: SvmRfeCbr().fit(X, y))
    theirs, kept = timed(lambda: linear_rfe(X, y))
    shared = len(set(kept) & set(selector.order_[:60]))
    agreement = f"{shared} of the first 60 shared: it can rank only for a linear SVM"
    yield versus("SVM-RFE+CBR, 1,075 x 1,340", ours, "scikit-learn's RFE", theirs, agreement)

    dataset = uniswiss("Tr")
    X, y = (
        minmax_scale(extract(proteins_of(dataset), "ctd188").to_numpy()),
        dataset.label.to_numpy(),
    )
    ours, decisions = timed(lambda: jackknife(X, y, C=2, gamma=0.5), 1)
    theirs, expected = timed(lambda: leave_out(SVC(C=2, gamma=0.5), X, y, [0, len(y) - 1]), 1)
    yield versus(
        f"jackknife, {len(y):,} x 188",
        ours,
        "scikit-learn (from 2 folds)",
        theirs.times(len(y) / 2),
        within(decisions[[0, -1]], expected, 5e-3),
    )
