"""Per-residue hidden states of a sequence, and their pooled summary."""

import hashlib
from itertools import pairwise
from pathlib import Path

import numpy as np
import onnxruntime

from dbpflow.errors import DbpflowError
from dbpflow.esm.checkpoint import Checkpoint, fetch
from dbpflow.files import atomic, sha256_of
from dbpflow.locations import cache_folder

WINDOW = 400
CONTEXT = 16  # residues read on each side of a cut, so that none is seen without neighbours

_START, _END, _FIRST_LETTER = 0, 2, 4
_LETTERS = b"LAGVSERTIDPKQNFYMHWCXBUZO"
_TOKENS = np.full(256, _FIRST_LETTER + _LETTERS.index(b"X"), dtype=np.int64)
_TOKENS[list(_LETTERS)] = _FIRST_LETTER + np.arange(len(_LETTERS))
_GPU = "CUDAExecutionProvider"
_VERSION = 1  # raise it when the graph, the windows or the pooling change


def _has_gpu() -> bool:
    return _GPU in onnxruntime.get_available_providers()


def variant(checkpoint: Checkpoint) -> str:
    """Names everything that the states depend on, for the cache."""
    precision = "fp32" if _has_gpu() else "int8"
    return f"{checkpoint.sha256[:16]}-{checkpoint.layers}-layers-{precision}-v{_VERSION}"


def windows(length: int, window: int = WINDOW) -> list[tuple[int, int]]:
    """Equal stretches of at most `window` residues that cover a sequence."""
    count = -(-length // window)
    return list(pairwise(length * i // count for i in range(count + 1)))


def tokenise(sequence: str) -> np.ndarray:
    letters = _TOKENS[np.frombuffer(sequence.encode(), np.uint8)]
    return np.concatenate(([_START], letters, [_END]))[None]


def pool(states: np.ndarray) -> np.ndarray:
    """The mean and the maximum over residues, at the precision that the cache stores."""
    return np.concatenate((states.mean(axis=0), states.max(axis=0))).astype(np.float16)


class Encoder:
    """Safe to share among threads. Each window runs alone and on one thread, which is why a
    protein's states depend neither on other proteins nor on the number of cores."""

    def __init__(self, checkpoint: Checkpoint, folder: Path | None = None) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        options.enable_mem_pattern = False  # one pattern per length would grow with the input
        providers = [_GPU] * _has_gpu() + ["CPUExecutionProvider"]
        graph = _cached_graph(checkpoint, folder)
        self._session = onnxruntime.InferenceSession(str(graph), options, providers)

    def states(self, sequence: str) -> np.ndarray:
        """Length x width."""
        parts = []
        for start, end in windows(len(sequence)):
            first = max(start - CONTEXT, 0)
            tokens = tokenise(sequence[first : end + CONTEXT])
            (states,) = self._session.run(None, {"tokens": tokens})
            parts.append(states[0, 1 + start - first : 1 + end - first])
        return np.concatenate(parts)


def _cached_graph(checkpoint: Checkpoint, folder: Path | None) -> Path:
    """The graph's file, which is named after its checksum so that damage shows."""
    stem = variant(checkpoint)
    graphs = cache_folder() / "esm"
    for path in graphs.glob(f"{stem}.*.onnx"):
        if path.suffixes[0] == f".{sha256_of(path)}":
            return path

    from dbpflow.esm.graph import build_graph

    folder = fetch(checkpoint.name, checkpoint.revision, folder)
    if sha256_of(folder / "model.safetensors") != checkpoint.sha256:
        raise DbpflowError(
            f"{folder}: these weights are not the ones that the model was trained on "
            f"({checkpoint.name} at revision {checkpoint.revision})"
        )
    graph = build_graph(folder, checkpoint.layers, int8=not _has_gpu())
    path = graphs / f"{stem}.{hashlib.sha256(graph).hexdigest()}.onnx"
    with atomic(path) as partial:
        partial.write_bytes(graph)
    return path
