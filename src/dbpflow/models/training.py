"""Training a predictor, with the leak-free cross-validation that also calibrates it."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

import dbpflow
from dbpflow.errors import DbpflowError
from dbpflow.esm.checkpoint import Checkpoint
from dbpflow.evaluation.homology import Homology, HomologyRule
from dbpflow.evaluation.metrics import calibration_error, measure, summarise
from dbpflow.evaluation.scoring import score_best_hit
from dbpflow.evaluation.splits import Part, cross_validation
from dbpflow.features.registry import extract
from dbpflow.files import StrPath
from dbpflow.io.datasets import proteins_of, require_trainable, sound
from dbpflow.io.pssm import Pssm
from dbpflow.learning.fitted import Scaling, Scorer
from dbpflow.learning.heads import fit_head
from dbpflow.learning.imdc import ImDC
from dbpflow.learning.rfe import SvmRfeCbr
from dbpflow.learning.tuning import RANKING_GAMMA, Grid, best, fit_trial
from dbpflow.models.model import FEATURES, Calibration, Model
from dbpflow.progress import track

FOLDS = 5
METRICS = ("ACC", "MCC", "SN", "SP", "AUC", "AP")


def _fit_wang2017(X: np.ndarray, y: np.ndarray, groups: np.ndarray | None, seed: int) -> Scorer:
    order, grid = SvmRfeCbr().fit(X, y).order_, Grid(seed=seed)
    ranked = Scaling.to_unit_range(X)(X)[:, order]
    count = best(grid.try_counts(ranked, y, RANKING_GAMMA, groups)).n_features
    return fit_trial(X, y, order, best(grid.try_costs(ranked[:, :count], y, groups)))


_FITS: dict[str, Callable[[np.ndarray, np.ndarray, np.ndarray | None, int], Scorer]] = {
    "esm": lambda X, y, _, seed: fit_head(X, y, seed),
    "song2014": lambda X, y, _, seed: ImDC(random_state=seed).fit(X, y).model_,
    "wang2017": _fit_wang2017,
}


def check_trainable(
    dataset: pd.DataFrame, name: str, method: str, prevalence: float | None
) -> None:
    """Everything that can be refused before the long work."""
    if method not in FEATURES:
        raise DbpflowError(f"no method {method!r}; choose from {', '.join(FEATURES)}")
    Calibration(1, 0, 0.5).at(prevalence)
    require_trainable(dataset, name, FOLDS)


def train(
    dataset: pd.DataFrame,
    name: str,
    method: str = "esm",
    *,
    homology: Homology | None = None,
    pssm: StrPath | Mapping[str, Pssm] | None = None,
    pssm_search: dict[str, Any] | None = None,
    checkpoint: Checkpoint | None = None,
    esm_folder: StrPath | None = None,
    prevalence: float | None = None,
    seed: int = 1,
    threads: int = 1,
) -> Model:
    """`name` describes the data. Folds keep homologues together, or else the dataset's own
    `group` column if it has one. The provenance has the cross-validation's scores."""
    check_trainable(dataset, name, method, prevalence)
    proteins, sets = sound(dataset), FEATURES[method]
    checkpoint = (checkpoint or Checkpoint()) if method == "esm" else None
    grouped = Part(proteins)
    if grouped.groups is None:
        homology = homology or HomologyRule().search(proteins.sequence, threads=threads)
        grouped = grouped.grouped(homology)
    next(cross_validation(grouped, FOLDS, seed))  # too few unrelated proteins: say so now
    options = {"esm": {"checkpoint": checkpoint}}
    features = extract(proteins_of(proteins), sets, pssm, options, threads, esm_folder)
    whole = Part(grouped.proteins, {method: features})

    def fit(part: Part) -> Scorer:
        return _FITS[method](part.features([method]), part.y, part.groups, seed)

    splits = list(cross_validation(whole, FOLDS, seed))
    scores = pd.concat(
        split.predictions(fit(split.train)(split.test.features([method])), 0)
        for split in track(splits, "Cross-validation")
    )
    digest = hashlib.sha256(proteins[["label", "sequence"]].to_csv(index=False).encode())
    provenance = {
        "dbpflow": dbpflow.__version__,
        "data": name,
        "data_sha256": digest.hexdigest(),
        "positives": int(whole.y.sum()),
        "negatives": int((1 - whole.y).sum()),
        "left_out": len(dataset) - len(proteins),
        "seed": seed,
        "homology": asdict(HomologyRule()) if homology else "the dataset's groups",
        "cross_validation": _assess(
            scores, score_best_hit(homology, splits) if homology else None, seed
        ),
    }
    calibration = calibrate(scores).at(prevalence)
    return Model(method, fit(whole), calibration, provenance, checkpoint, pssm_search)


def calibrate(scores: pd.DataFrame) -> Calibration:
    """Platt's method, on scores from models that had not seen the proteins."""
    share, spread = float(scores.label.mean()), float(scores.score.std()) or 1.0
    fitted = LogisticRegression().fit(scores[["score"]].to_numpy() / spread, scores.label)
    if fitted.coef_.item() <= 0:  # nothing was learnt, so every protein gets the base rate
        return Calibration(0.0, 0.0, 0.5).at(share)
    return Calibration(fitted.coef_.item() / spread, fitted.intercept_.item(), share)


def _assess(scores: pd.DataFrame, best_hit: pd.DataFrame | None, seed: int) -> dict[str, Any]:
    """Each fold is calibrated on the others, so that its calls are out of sample too."""
    calibrated = pd.concat(
        rows.assign(score=calibrate(scores[scores.fold != fold])(rows.score.to_numpy()))
        for fold, rows in scores.groupby("fold")
    )
    calibrated["call"] = (calibrated.score >= 0.5).astype(int)
    ours = summarise(calibrated.assign(method=""), ["method"], 1000, seed).set_index("metric")
    table = ours.loc[list(METRICS), ["value", "low", "high"]]
    if best_hit is not None:
        table["best_hit"] = measure(best_hit).iloc[0]
    error = calibration_error(calibrated.label.to_numpy(), calibrated.score.to_numpy())
    return {"scores": table.round(4).to_dict("index"), "calibration_error": round(error, 4)}
