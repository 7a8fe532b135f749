"""The three stages of an experiment: rank the features, search the grid, score the proteins."""

from collections.abc import Iterator, Sequence
from math import isqrt

import numpy as np
import pandas as pd

from dbpflow.evaluation.scoring import BEST_HIT, score_best_hit
from dbpflow.evaluation.splits import Part, Split
from dbpflow.learning.fitted import Scaling
from dbpflow.learning.svm import fit_svm, jackknife
from dbpflow.learning.tuning import RANKING_C, Trial, best
from dbpflow.studies import replicated_faults as faults
from dbpflow.studies.wang2017.design import OURS, PAPERS_COUNT, Experiment, Method

_KEY = ["method", "repeat", "fold"]


def rank(experiment: Experiment, methods: Sequence[Method]) -> pd.DataFrame:
    """Each training set's features, best first."""
    from dbpflow.learning.rfe import SvmRfeCbr  # the other stages start faster without scikit-learn

    rankings = []
    for method, split in _cases(experiment, [m for m in methods if m.selected]):
        features = split.train.table(method.sets)
        selector = SvmRfeCbr(C=RANKING_C, gamma=method.ranking_gamma)
        order = selector.fit(features.to_numpy(), split.train.y).order_
        ranking = {
            "rank": np.arange(1, len(order) + 1),
            "column": order,
            "feature": features.columns[order],
            "criterion": selector.scores_[order],
        }
        rankings.append(pd.DataFrame(_key(method, split) | ranking))
    return pd.concat(rankings)


def search_grid(
    experiment: Experiment, methods: Sequence[Method], rankings: pd.DataFrame | None = None
) -> pd.DataFrame:
    """Every trial's accuracy in cross-validation within the training set, and the one `chosen`."""
    tables = []
    for method, split in _cases(experiment, [m for m in methods if m.classifier == "svm"]):
        X, _ = ranked_features(experiment, method, split, rankings)
        trials, chosen = _trials(experiment, method, X, split.train)
        table = pd.DataFrame(trials).assign(chosen=[int(trial is chosen) for trial in trials])
        tables.append(pd.DataFrame(_key(method, split) | dict(table)))
    return pd.concat(tables)


def _trials(
    experiment: Experiment, method: Method, X: np.ndarray, train: Part
) -> tuple[list[Trial], Trial]:
    grid, as_published = experiment.grid, experiment.protocol.all_rows
    counts: list[Trial] = []
    if method.selected:
        fixed = [PAPERS_COUNT] if as_published and method.name == OURS else None
        counts = grid.try_counts(X, train.y, method.ranking_gamma, train.groups, fixed)
        # The paper's score after selection is a point of its Fig. 7: no search follows there.
        if as_published and not experiment.settings["wang2017"]["retune_replicated"]:
            return counts, best(counts)
        X = X[:, : best(counts).n_features]
    costs = grid.try_costs(X, train.y, train.groups)
    return counts + costs, best(costs)


def score(
    experiment: Experiment,
    methods: Sequence[Method],
    rankings: pd.DataFrame | None,
    trials: pd.DataFrame,
) -> pd.DataFrame:
    """By the jackknife where the protocol has no folds, and otherwise on each split's test set."""
    scored = []
    for method, split in _cases(experiment, methods):
        if method.classifier == "forest":
            scored.append(_forest(experiment, method, split).assign(method=method.name))
            continue
        trial = chosen_trial(trials, method, split)
        ranked = ranked_features(experiment, method, split, rankings)
        train, test = (X[:, : trial.n_features] for X in ranked)
        if split.test is split.train:
            decisions = jackknife(train, split.train.y, trial.C, trial.gamma)
        else:
            decisions = fit_svm(train, split.train.y, trial.C, trial.gamma)(test)
        scored.append(split.predictions(decisions, 0).assign(method=method.name))
    return pd.concat(scored)


def score_with_baseline(
    experiment: Experiment, rankings: pd.DataFrame, trials: pd.DataFrame
) -> pd.DataFrame:
    baseline = score_best_hit(experiment.homology, experiment.splits()).assign(method=BEST_HIT)
    return pd.concat([score(experiment, experiment.methods(), rankings, trials), baseline])


def ranked_features(
    experiment: Experiment, method: Method, split: Split, rankings: pd.DataFrame | None
) -> tuple[np.ndarray, np.ndarray]:
    """The training and test features scaled to [0, 1], best first if the method ranks them."""
    train, test = split.train.features(method.sets), split.test.features(method.sets)
    leaky = experiment.protocol.all_rows
    scaling = faults.scaled_together(train, test) if leaky else Scaling.to_unit_range(train)
    order = _rows(rankings, method, split)["column"] if method.selected else slice(None)
    return scaling(train)[:, order], scaling(test)[:, order]


def chosen_trial(trials: pd.DataFrame, method: Method, split: Split) -> Trial:
    (row,) = _rows(trials[trials.chosen == 1], method, split).itertuples()
    return Trial(row.n_features, row.C, row.gamma, row.accuracy)


def _forest(experiment: Experiment, method: Method, split: Split) -> pd.DataFrame:
    from dbpflow.learning import learners  # the SVM starts faster without Numba

    X, rng = split.train.features(method.sets), np.random.default_rng(experiment.seed)
    sample = learners.Sample(X, split.train.y, rng, experiment.settings["trees"])
    if split.test is split.train:
        scores = sample.binned.out_of_bag(X, rng, sample.trees, isqrt(X.shape[1]))
    else:
        scores = learners.random_forest(sample)(split.test.features(method.sets))
    return split.predictions(scores, 0.5)


def _cases(experiment: Experiment, methods: Sequence[Method]) -> Iterator[tuple[Method, Split]]:
    return ((method, split) for split in experiment.splits() for method in methods)


def _key(method: Method, split: Split) -> dict[str, object]:
    return dict(zip(_KEY, (method.name, split.repeat, split.fold), strict=True))


def _rows(table: pd.DataFrame, method: Method, split: Split) -> pd.DataFrame:
    return table[(table[_KEY] == list(_key(method, split).values())).all(axis=1)]
