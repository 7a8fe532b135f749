"""Finding ESM-2's weights: in a folder that the user names, or on Hugging Face."""

import json
from dataclasses import dataclass
from pathlib import Path

from dbpflow.errors import DbpflowError
from dbpflow.files import sha256_of

FILES = ("config.json", "model.safetensors")
DEFAULT = "facebook/esm2_t12_35M_UR50D"
DEFAULT_REVISION = "6fbf070e65b0b7291e7bbcd451118c216cff79d8"
DEFAULT_SHA256 = "e35647818e0e064351d4531ed480d225a002567b4b2b93ad3a9246d753150fc0"
DEFAULT_LAYERS = 5


@dataclass(frozen=True)
class Checkpoint:
    """The weights that a head was trained on, and how many of their layers it reads."""

    name: str = DEFAULT
    revision: str = DEFAULT_REVISION
    sha256: str = DEFAULT_SHA256
    layers: int = DEFAULT_LAYERS
    width: int = 480


def describe(name: str, layers: int | None, folder: Path | None = None) -> Checkpoint:
    """Any ESM-2 on Hugging Face, pinned as it is now. By default half of its layers are read."""
    if name == DEFAULT:
        return Checkpoint(layers=layers or DEFAULT_LAYERS)
    found = fetch(name, None, folder)
    config = json.loads((found / "config.json").read_bytes())
    return Checkpoint(
        name,
        revision="main" if folder else found.name,
        sha256=sha256_of(found / "model.safetensors"),
        layers=layers or config["num_hidden_layers"] // 2,
        width=config["hidden_size"],
    )


def fetch(name: str, revision: str | None, folder: Path | None = None) -> Path:
    """The folder that holds `FILES`, downloaded unless one is given."""
    if folder:
        if missing := [file for file in FILES if not (folder / file).is_file()]:
            raise DbpflowError(f"{folder}: no {' or '.join(missing)} of {name} in this folder")
        return folder
    from huggingface_hub import hf_hub_download

    try:
        return [Path(hf_hub_download(name, file, revision=revision)) for file in FILES][-1].parent
    except Exception as error:  # the client passes on its HTTP library's errors too
        raise DbpflowError(
            f"{name} could not be fetched from Hugging Face ({type(error).__name__}). Copy its "
            f"{' and '.join(FILES)} into a folder and name that with --esm-folder, or use "
            "--model song2014, which needs no download"
        ) from None
