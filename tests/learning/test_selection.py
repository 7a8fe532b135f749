import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import zscore
from sklearn.metrics import mutual_info_score
from sklearn.metrics.pairwise import rbf_kernel

from dbpflow import MRMR, SvmRfeCbr
from dbpflow.learning.rfe import criterion


@pytest.mark.parametrize(("rows", "spread"), [(30, 1), (250, 1 / 3)])  # one block, and several
@given(st.integers(0, 999), st.sampled_from([2**-5, 0.5, 8, 20]))
def test_the_series_equals_one_kernel_for_each_feature(rows, spread, seed, gamma):
    rng = np.random.default_rng(seed)
    X, beta = rng.random((rows, 4)), spread * rng.normal(size=rows) * (rng.random(rows) < 0.7)
    kernel = rbf_kernel(X, gamma=gamma)
    without = [rbf_kernel(np.delete(X, p, axis=1), gamma=gamma) for p in range(4)]
    expected = [beta @ (kernel - other) @ beta / 2 for other in without]
    np.testing.assert_allclose(criterion(X, kernel, beta, gamma), expected, atol=1e-4)


def test_rfe_ranks_signal_first_and_constants_last():
    rng = np.random.default_rng(0)
    X, y = rng.random((200, 80)), np.arange(200) % 2
    X[:, [7, 70]] += y[:, None]
    X[:, 3] = 5
    selector = SvmRfeCbr(2).fit(X, y)
    assert selector.get_support(indices=True).tolist() == [7, 70]
    assert selector.order_[-1] == 3


def test_one_of_a_correlated_group_is_rescued_unless_a_relative_stays():
    a, b, c = np.random.default_rng(0).random((3, 50))
    X = np.column_stack([a, a, b, b, c, b])
    leaving = SvmRfeCbr()._not_rescued(X, batch=np.arange(5), kept=np.array([5]))
    assert leaving.tolist() == [0, 2, 3, 4]


def test_rfe_gives_the_stored_ranking(shared):
    stored = np.load(shared / "reference/wang2017/pdb1075_stored_features.npz")
    reference = np.load(shared / "reference/wang2017/pdb1075_nmbac_rfe_reference.npz")
    selector = SvmRfeCbr(C=float(reference["C"]), gamma=float(reference["gamma"]))
    selector.fit(stored["nmbac"].astype(float), stored["label"])
    assert (selector.order_ == reference["rank"]).sum() >= 196


@given(st.integers(0, 999), st.sampled_from(["MID", "MIQ"]))
def test_mrmr_equals_a_naive_search(seed, method):
    rng = np.random.default_rng(seed)
    y = rng.integers(3, size=150)
    X = rng.normal(size=(150, 6)) + y[:, None] * rng.random(6)
    states = (np.sign(z := zscore(X, ddof=1)) * (abs(z) > 0.5)).T
    picks = []

    def merit(j):
        relevance = mutual_info_score(states[j], y) / np.log(2)
        if not picks:
            return relevance
        redundancy = np.mean([mutual_info_score(states[j], states[k]) for k in picks]) / np.log(2)
        return relevance - redundancy if method == "MID" else relevance / (redundancy + 1e-4)

    for _ in range(4):
        picks.append(max(set(range(6)) - set(picks), key=merit))
    assert MRMR(4, method, threshold=0.5).fit(X, y).order_.tolist() == picks


@pytest.mark.parametrize("name", ["test_lung_s3", "test_colon_s3"])
@pytest.mark.parametrize("method", ["MID", "MIQ"])
def test_mrmr_gives_the_reference_rankings(shared, name, method):
    data = pd.read_csv(shared / f"reference/mrmr/{name}.csv").to_numpy()
    expected = pd.read_csv(shared / "reference/mrmr/rankings.tsv", sep="\t")
    expected = expected[(expected.dataset == name) & (expected.method == method)]
    selector = MRMR(30, method, pool=500).fit(data[:, 1:], data[:, 0])
    assert (selector.order_ + 1).tolist() == expected.feature.tolist()
    np.testing.assert_allclose(selector.scores_, expected.score, atol=1e-3)


def test_mrmr_gives_the_published_colon_ranking(shared):
    data = pd.read_csv(shared / "reference/mrmr/test_colon_s3.csv").to_numpy()
    expected = pd.read_csv(shared / "reference/mrmr/colon_miq_published.tsv", sep="\t").feature
    assert (MRMR(len(expected), "MIQ").fit(data[:, 1:], data[:, 0]).order_ + 1).tolist() == list(
        expected
    )
