"""Loops that use all of Numba, and so wait for it to start."""

from collections.abc import Callable
from typing import Any

import numba

from dbpflow.locations import cache_folder

OPTIONS: dict[str, Any] = {"fastmath": True, "error_model": "numpy"}


def compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    # By default Numba would write its cache into the installed package.
    chosen = numba.config.CACHE_DIR  # type: ignore[attr-defined]
    numba.config.CACHE_DIR = chosen or str(cache_folder() / "numba")  # type: ignore[attr-defined]
    return numba.njit(cache=True, nogil=True, **OPTIONS)(function)
