"""Opening text, and writing files so that a partial one never has the final name."""

import hashlib
import sys
import uuid
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from xopen import xopen

from dbpflow.errors import DbpflowError

StrPath = str | Path


def display_name(path: StrPath) -> str:
    return "standard input" if str(path) == "-" else str(path)


@contextmanager
def open_text(path: StrPath, name: str | None = None) -> Iterator[TextIO]:
    """A UTF-8 file, compressed or not; `-` is standard input. Errors call it `name`."""
    name = name or display_name(path)
    try:
        with (
            sys.stdin.buffer if str(path) == "-" else Path(path).open("rb") as raw,
            xopen(raw, "rt", encoding="utf-8-sig", threads=0) as handle,
        ):
            yield handle
    except UnicodeDecodeError:
        raise DbpflowError(
            f"{name}: not UTF-8 text. If it is a text file or a spreadsheet, save it as UTF-8"
        ) from None
    except OSError as error:
        raise DbpflowError(f"{name}: {error.strerror or error}") from None
    except (EOFError, zlib.error):
        raise DbpflowError(f"{name}: the compressed file is damaged or cut short") from None


@contextmanager
def atomic(path: StrPath) -> Iterator[Path]:
    """A temporary path that takes the place of `path` if the block ends without an error."""
    final = Path(path)
    if final.is_dir():
        raise DbpflowError(f"{path}: is a folder; name a file")
    if final.is_char_device() or final.is_fifo():  # such as /dev/stdout, which is not to replace
        yield final
        return
    final = final.resolve()
    partial = final.with_name(f".partial-{uuid.uuid4().hex}{final.suffix}")
    try:
        final.parent.mkdir(parents=True, exist_ok=True)
        partial.touch()
        yield partial
        partial.replace(final)
    except OSError as error:
        raise DbpflowError(f"{path}: not written: {error.strerror or error}") from None
    finally:
        if partial.exists():
            partial.unlink()


@contextmanager
def write_text(path: StrPath) -> Iterator[TextIO]:
    """A file written whole or not at all, compressed if its name says so; `-` is stdout."""
    if str(path) == "-":
        sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
        yield sys.stdout
        return
    with (
        atomic(path) as partial,
        xopen(partial, "wt", encoding="utf-8", newline="", compresslevel=6, threads=0) as handle,
    ):
        yield handle


def sha256_of(path: StrPath) -> str:
    with Path(path).open("rb") as handle:
        return hashlib.file_digest(handle, "sha256").hexdigest()
