import os
import subprocess
import sys

import numpy as np
import pytest
from support import CLEAN, write

from dbpflow.loops.standalone import standalone

LOOP = """
import sys
import numpy as np
from dbpflow.loops.standalone import standalone

@standalone
def helper(value) -> int:
    return value * {factor}

@standalone
def loop(values) -> int:
    return helper(values[0])

print(loop(np.array([7])), "numba" in sys.modules)
"""


def python(*arguments, cache):
    environment = os.environ | {"DBPFLOW_CACHE": str(cache)}
    return subprocess.check_output([sys.executable, *arguments], env=environment, text=True).split()


@standalone
def add_to_rows(step, matrix, row) -> None:
    for i in range(matrix.shape[0]):
        for j in range(matrix.shape[1]):
            matrix[i, j] += step * row[j]


@pytest.mark.parametrize(("dtype", "step"), [("i1", -2), ("f4", -2), ("f4", 0.5)])
def test_each_type_gets_its_own_code(dtype, step):
    matrix, row = np.arange(6, dtype=dtype).reshape(2, 3), np.array([1, 0, 5])
    expected = matrix + step * row
    add_to_rows(step, matrix, row)
    assert (matrix == expected).all()


def test_an_array_that_would_be_misread_is_refused():
    with pytest.raises(TypeError, match="C-ordered"):
        add_to_rows(1, np.zeros((3, 2)).T, np.zeros(3))


def test_a_loop_that_makes_an_array_is_refused():
    @standalone
    def first(values) -> int:
        return int(values.copy()[0])

    with pytest.raises(TypeError, match="makes an array"):
        first(np.zeros(3))


def test_code_is_kept_until_it_is_damaged_or_its_source_changes(tmp_path):
    script = write(tmp_path / "script.py", LOOP.format(factor=2))
    assert python(script, cache=tmp_path) == ["14", "True"]
    assert python(script, cache=tmp_path) == ["14", "False"]
    (stored,) = (tmp_path / "loops").iterdir()
    stored.write_bytes(stored.read_bytes()[:-9])
    assert python(script, cache=tmp_path) == ["14", "True"]
    write(script, LOOP.format(factor=3))
    assert python(script, cache=tmp_path) == ["21", "True"]


def test_a_cache_that_cannot_be_written_only_costs_time(tmp_path):
    script = write(tmp_path / "script.py", LOOP.format(factor=2))
    assert python(script, cache=script) == ["14", "True"]


def test_scoring_starts_without_numba(tmp_path):
    fasta = write(tmp_path / "a.fasta", CLEAN)
    code = "import sys, dbpflow as d; d.predict(d.read_fasta(sys.argv[1]), 'song2014')"
    for _ in range(2):  # the first run may have to compile
        loaded = subprocess.check_output(
            [sys.executable, "-c", f"{code}; print(*sys.modules)", fasta]
        )
    assert b"llvmlite" in loaded.split()
    assert b"numba" not in loaded.split()
