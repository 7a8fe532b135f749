"""Scoring a stream of proteins with any model."""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from threadpoolctl import threadpool_limits

from dbpflow.files import StrPath
from dbpflow.io.proteins import Protein, ProteinsLike, as_proteins
from dbpflow.locations import available_cores
from dbpflow.models.model import FEATURES, Model
from dbpflow.models.prediction import Prediction
from dbpflow.models.storage import load_model

if TYPE_CHECKING:
    import pandas as pd


class Predictor:
    """Called on proteins, it yields a prediction for each, in order, in constant memory."""

    def __init__(
        self,
        model: Model | StrPath = "esm",
        threads: int | None = None,
        prevalence: float | None = None,
        esm_folder: StrPath | None = None,
        pssm: StrPath | None = None,
        database: StrPath | None = None,
        engine: str = "psiblast",
        search_options: Mapping[str, Any] | None = None,
    ) -> None:
        model = model if isinstance(model, Model) else load_model(model)
        self.model = replace(model, calibration=model.calibration.at(prevalence))
        self.warning, threads = "", threads or available_cores()
        # Only one way is imported, as a run on one protein is mostly imports.
        if model.checkpoint:
            from dbpflow.esm.encoder import Encoder
            from dbpflow.models import by_embedding

            encoder = Encoder(model.checkpoint, Path(esm_folder) if esm_folder else None)
            self._score = partial(by_embedding.score, self.model, encoder, threads)
        else:
            from dbpflow.features.registry import Extractor
            from dbpflow.models import by_features
            from dbpflow.models.profiles import Profiles

            extractor = Extractor(FEATURES[model.method])
            search = {"engine": engine, **(search_options or {})}
            profiles = Profiles(pssm, database, threads, **search) if extractor.needs_pssm else None
            self.warning = profiles.difference_from(model.pssm_search) if profiles else ""
            self._score = partial(by_features.score, self.model, extractor, profiles, threads)

    def __call__(self, proteins: Iterable[Protein]) -> Iterator[Prediction]:
        with threadpool_limits(1):  # the threads are ours, and the sums' order stays fixed
            yield from self._score(proteins)


def predict(
    proteins: ProteinsLike, model: Model | StrPath = "esm", **options: Any
) -> "pd.DataFrame":
    """The columns of `dbpflow predict`, and each protein's `track`. `options` are `Predictor`'s."""
    import pandas as pd

    predictor = Predictor(model, **options)
    if predictor.warning:
        warnings.warn(predictor.warning, stacklevel=2)
    table = pd.DataFrame(list(predictor(as_proteins(proteins))), columns=Prediction._fields)
    whole_numbers = dict.fromkeys(("dna_binding", "region_start", "region_end"), "Int64")
    return table.astype({"probability": float, **whole_numbers}).set_index("id")
