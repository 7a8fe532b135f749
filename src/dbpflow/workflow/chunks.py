"""Dividing proteins among jobs, and joining what the jobs write."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import chain, cycle, zip_longest
from pathlib import Path
from typing import Any

import orjson

from dbpflow.files import StrPath, open_text, write_text
from dbpflow.io.proteins import Protein, sequence_key


def proteins_of_chunk(datasets: Iterable[StrPath], chunk: int, chunks: int) -> dict[str, Protein]:
    """By sequence key, which also decides the chunk: a sequence in two datasets is in one chunk."""
    from dbpflow.io.datasets import proteins_of, read_dataset

    proteins = (protein for path in datasets for protein in proteins_of(read_dataset(path)))
    keyed = {sequence_key(protein.sequence): protein for protein in proteins if protein.sequence}
    return {key: protein for key, protein in keyed.items() if int(key, 16) % chunks == chunk}


def search_cost(files: Any, pssm: Mapping[str, Any], chunks: int) -> dict[str, int]:
    """Memory and minutes for one chunk: about three times what Swiss-Prot takes, in proportion."""
    millions = json.loads(Path(files.database).read_bytes())["residues"] / 1e6
    queries_mb = sum(Path(file).stat().st_size for file in files.proteins) / 1e6 / chunks
    if pssm["engine"] == "fast":  # it indexes the database, once and in memory
        minutes = 0.03 * millions + queries_mb * (45 + 0.1 * millions)
        return {"mem_mb": int(1500 + 15 * millions), "runtime": int(10 + minutes)}
    minutes = queries_mb * (45 + 6 * millions)
    return {"mem_mb": int(1500 + 0.05 * millions), "runtime": int(10 + minutes)}


def deal(proteins: Iterable[Protein], paths: Sequence[StrPath]) -> None:
    with ExitStack() as stack:
        handles = [stack.enter_context(write_text(path)) for path in paths]
        for protein, handle in zip(proteins, cycle(handles)):
            handle.write(orjson.dumps(tuple(protein), option=orjson.OPT_APPEND_NEWLINE).decode())


def dealt(path: StrPath) -> Iterator[Protein]:
    with Path(path).open("rb") as handle:
        yield from (Protein(*orjson.loads(line)) for line in handle)


def gather(tables: Sequence[StrPath], path: StrPath) -> None:
    """Undo `deal` on tables that have a header and then a line for each protein."""
    with ExitStack() as stack:
        handles = [stack.enter_context(open_text(table)) for table in tables]
        output = stack.enter_context(write_text(path))
        output.writelines({next(handle) for handle in handles})  # their one header
        output.writelines(chain.from_iterable(zip_longest(*handles, fillvalue="")))
