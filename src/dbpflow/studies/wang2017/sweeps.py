"""The series behind Figures 3, 4 and 7, and the times of Table 7."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from time import perf_counter

import numpy as np
import pandas as pd

from dbpflow.evaluation.metrics import summarise
from dbpflow.features.registry import extract
from dbpflow.files import StrPath
from dbpflow.io.arrays import pssms_by_id
from dbpflow.learning.kernels import growing_kernels
from dbpflow.learning.svm import WarmFolds, jackknife, jackknife_kernel
from dbpflow.learning.tuning import RANKING_C
from dbpflow.studies.replicated_faults import defects_included
from dbpflow.studies.wang2017 import stages
from dbpflow.studies.wang2017.design import JOINED, OURS, Experiment, Method

TIMED = {"NMBAC": "NMBAC", "DCT": "PSSM-DCT", "DWT": "PSSM-DWT", "NMBAC+DCT+DWT": JOINED}


def _extractor(
    experiment: Experiment, pssm_files: Sequence[StrPath]
) -> Callable[..., pd.DataFrame]:
    proteins = defects_included(experiment.parts["train"].proteins)
    return partial(extract, proteins, pssm=pssms_by_id(proteins, pssm_files))


def feature_sizes(experiment: Experiment, pssm_files: Sequence[StrPath]) -> pd.DataFrame:
    """Five-fold accuracy of NMBAC by its largest lag, and of PSSM-DCT by its coefficients."""
    own, extract_train = experiment.settings["wang2017"], _extractor(experiment, pssm_files)
    matrices = {
        f"{figure} {size}": extract_train([name], options={name: {option: size}})
        for figure, name, option in (
            ("fig3", "nmbac", "lags"),
            ("fig4", "pssm-dct", "coefficients"),
        )
        for size in own[option]
    }
    swept = replace(
        experiment, parts={"train": replace(experiment.parts["train"], matrices=matrices)}
    )
    methods = [Method(name, (name,)) for name in matrices]
    trials = stages.search_grid(swept, methods)
    if experiment.protocol.all_rows:  # the grid's best is what the paper reports
        scores = trials[trials.chosen == 1].assign(value=lambda t: 100 * t.accuracy)
    else:
        predictions = stages.score(swept, methods, None, trials)
        scores = summarise(predictions, ["method"], experiment.settings["bootstrap"], swept.seed)
        scores = scores[scores.metric == "ACC"]
    scores[["figure", "x"]] = scores.method.str.split(expand=True)
    return scores.reindex(columns=["figure", "x", "value", "low", "high"])


def feature_counts(experiment: Experiment, rankings: pd.DataFrame) -> pd.DataFrame:
    """Accuracy on the first 10, 12, 14, ... ranked features, at the ranking's C and gamma."""
    method, right, tested = experiment.combination(OURS), 0, 0
    for split in experiment.splits():
        train, test = stages.ranked_features(experiment, method, split, rankings)
        decide: Callable[..., np.ndarray]
        if split.test is split.train:
            X, decide = train, partial(jackknife_kernel, y=split.train.y)
        else:
            X, y = np.vstack((train, test)), np.concatenate((split.train.y, split.test.y))
            decide = WarmFolds(y, np.arange(len(y))[None] >= len(train)).decisions
        counts = experiment.grid.counts(X.shape[1])
        kernels = growing_kernels(X, counts, method.ranking_gamma)
        calls = np.array([decide(kernel, C=RANKING_C)[-len(test) :] > 0 for kernel in kernels])
        right, tested = right + (calls == split.test.y).sum(axis=1), tested + len(test)
    return pd.DataFrame({"figure": "fig7", "x": counts, "value": 100 * right / tested})


def times(
    experiment: Experiment,
    pssm_files: Sequence[StrPath],
    rankings: pd.DataFrame,
    trials: pd.DataFrame,
) -> pd.DataFrame:
    """Seconds to extract each feature set, and for its jackknife before and after selection."""
    extract_train, (split,) = _extractor(experiment, pssm_files), experiment.splits()
    rows = []
    for row, name in TIMED.items():
        rows.append(
            (row, "FE", _seconds(partial(extract_train, experiment.combination(name).sets)))
        )
        for metric, mark in (("JT", ""), ("JT-FS", "*")):
            method = experiment.combination(name + mark)
            X, _ = stages.ranked_features(experiment, method, split, rankings)
            count, C, gamma, _ = stages.chosen_trial(trials, method, split)
            work = partial(jackknife, X[:, :count], split.train.y, C, gamma)
            rows.append((row, metric, _seconds(work)))
    return pd.DataFrame(rows, columns=["row", "metric", "value"])


def _seconds(work: Callable[[], object]) -> float:
    work()  # loads the compiled code
    start = perf_counter()
    work()
    return perf_counter() - start
