"""The model file: a ZIP of `model.json` and NumPy arrays. Reading it runs no code from it."""

import json
import zipfile
import zlib
from dataclasses import fields, is_dataclass
from io import BytesIO
from typing import Any

import numpy as np

from dbpflow.errors import DbpflowError
from dbpflow.esm.checkpoint import Checkpoint
from dbpflow.files import StrPath, atomic
from dbpflow.learning.fitted import (
    KernelMachine,
    Linear,
    Neighbours,
    Network,
    Prepared,
    Scaling,
    Vote,
)
from dbpflow.learning.forest import Forest
from dbpflow.locations import model_path
from dbpflow.models.model import FEATURES, Calibration, Model

FORMAT = 1
# All that a file can name. These names and their fields are the format: changing one needs a new
# FORMAT and a migration.
_TYPES = {
    kind.__name__: kind
    for kind in (
        *(Model, Calibration, Checkpoint, Forest),
        *(KernelMachine, Linear, Neighbours, Network, Prepared, Scaling, Vote),
    )
}


def save_model(model: Model, path: StrPath) -> None:
    with atomic(path) as partial, zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED) as archive:

        def encode(value: Any) -> Any:
            if is_dataclass(value):
                parts = {field.name: getattr(value, field.name) for field in fields(value)}
                return {"$type": type(value).__name__, **parts}
            name = f"{len(archive.namelist())}.npy"
            with archive.open(name, "w") as member:
                np.save(member, value, allow_pickle=False)
            return {"$array": name}

        text = json.dumps(
            {"dbpflow_model_format": FORMAT, "model": model}, default=encode, indent=1
        )
        with archive.open("model.json", "w") as member:
            member.write(text.encode())


def load_model(name_or_path: StrPath) -> Model:
    """A shipped model by name, or a file that `dbpflow train` wrote."""
    path = model_path(name_or_path)

    def decode(value: dict[str, Any]) -> Any:
        if "$array" in value:
            return np.load(BytesIO(archive.read(value["$array"])), allow_pickle=False)
        if name := value.pop("$type", None):
            return _TYPES[name](**value)
        return value

    try:
        with zipfile.ZipFile(path) as archive:
            text = archive.read("model.json")
            found = json.loads(text)["dbpflow_model_format"]
            model = json.loads(text, object_hook=decode)["model"] if found == FORMAT else None
            if model is not None and not (isinstance(model, Model) and model.method in FEATURES):
                raise ValueError("no known method")
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        KeyError,
        OSError,
        RuntimeError,
        TypeError,
        ValueError,
    ):
        raise DbpflowError(f"{path}: not a dbpflow model, or a damaged one") from None
    if model is None:
        raise DbpflowError(
            f"{path}: model format {found} needs a newer dbpflow; this reads {FORMAT}"
        )
    return model
