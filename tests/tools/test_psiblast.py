import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from support import DATABASE, bundled, write

from dbpflow import DbpflowError, Protein
from dbpflow.io.datasets import proteins_of
from dbpflow.io.pssm import blosum62_rows, parse_pssm
from dbpflow.models.profiles import Profiles
from dbpflow.tools.blast_database import open_database
from dbpflow.tools.programs import run
from dbpflow.tools.psiblast import Search

PROTEINS = proteins_of(bundled("example-test"))[:4]
ORPHAN = Protein("../orphan", "WHMCY" * 4)


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return open_database(DATABASE, tmp_path_factory.mktemp("a folder é"))


def test_matrices_are_those_of_psiblast_run_by_hand(database, tmp_path):
    store = Search(database).store(tmp_path)
    Search(database).fill(store, [*PROTEINS[:2], ORPHAN, *PROTEINS[2:]], 1)  # in one call
    options = "-db db -num_iterations 3 -inclusion_ethresh 0.001 -out_ascii_pssm"
    command = ["psiblast", *options.split(), tmp_path / "by hand"]
    for protein in PROTEINS:
        query, folder = f">q\n{protein.sequence}\n".encode(), database.prefix[:-2]
        subprocess.run(command, input=query, cwd=folder, check=True, capture_output=True)
        expected = parse_pssm((tmp_path / "by hand").read_text()).scores
        np.testing.assert_array_equal(store.read(protein).scores, expected)
        assert (expected != blosum62_rows(protein.sequence).scores).any()
    assert not store.read(ORPHAN).has_hits


def test_only_what_is_new_damaged_or_differently_set_is_searched(database, tmp_path):
    search = Search(database)
    store = search.store(tmp_path)
    assert search.fill(store, PROTEINS[:2], 2) == 2
    assert search.fill(store, [*PROTEINS[:3], PROTEINS[0]._replace(id="renamed")], 1) == 1
    whole = store.path(PROTEINS[0]).read_text()
    write(store.path(PROTEINS[0]), whole[:900])
    assert search.fill(store, PROTEINS[:3], 1) == 1
    assert store.path(PROTEINS[0]).read_text() == whole
    once = Search(database, iterations=1)
    assert once.fill(once.store(tmp_path), PROTEINS[:1], 1) == 1
    assert once.store(tmp_path).read(PROTEINS[0]).has_hits


@pytest.mark.parametrize("engine", ["psiblast", "fast"])
def test_a_protein_with_no_hit_gets_flagged_blosum62_rows(database, tmp_path, engine):
    search, odd = Search(database, engine), [ORPHAN, Protein("one", "M"), Protein("x", "X" * 30)]
    search.fill(search.store(tmp_path), [*odd, Protein("u", PROTEINS[0].sequence + "UOJBZ")], 1)
    matrices = [search.store(tmp_path).read(protein) for protein in odd]
    assert [matrix.has_hits for matrix in matrices] == [False] * 3
    assert matrices[0].scores[0, 17] == 11  # W to W


def test_the_fast_engine_comes_close_to_plain_psiblast(database, tmp_path):
    scores = []
    for search in (Search(database), Search(database, "fast")):
        search.fill(search.store(tmp_path), PROTEINS, 2)
        scores.append([search.store(tmp_path).read(p).scores.ravel() for p in PROTEINS])
    assert min(np.corrcoef(a, b)[0, 1] for a, b in zip(*scores, strict=True)) > 0.95


def test_two_commands_can_share_a_store(tmp_path):
    def command(_):
        search = Search(open_database(DATABASE, tmp_path))
        search.fill(search.store(tmp_path), PROTEINS[:2], 1)
        return [search.store(tmp_path).read(p).scores.tolist() for p in PROTEINS[:2]]

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(command, range(2))
    assert first == second
    assert not list(tmp_path.rglob(".partial*"))


def test_a_blast_database_is_used_as_it_is(database, tmp_path):
    existing = open_database(database.prefix, tmp_path)
    assert (existing.sequences, existing.residues) == (database.sequences, database.residues)
    assert existing.sequences >= 5000
    assert not list(tmp_path.iterdir())
    with pytest.raises(DbpflowError, match="no such FASTA file or protein BLAST database"):
        open_database(tmp_path / "nr", tmp_path)


def test_a_failing_or_missing_program_is_named_and_leaves_no_matrix(
    database, tmp_path, monkeypatch
):
    write(tmp_path / "bin/psiblast", "#!/bin/sh\necho out of memory >&2; exit 4").chmod(0o755)
    search, store = Search(database), Search(database).store(tmp_path)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}")
    with pytest.raises(DbpflowError, match="psiblast failed with status 4: out of memory"):
        search.fill(store, PROTEINS, 1)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(DbpflowError, match="apt install ncbi-blast"):
        search.fill(store, PROTEINS, 1)
    assert not list(tmp_path.rglob("*.pssm"))


def test_blast_is_told_not_to_report_searches(tmp_path, monkeypatch):
    write(tmp_path / "psiblast", "#!/bin/sh\necho $BLAST_USAGE_REPORT").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert run("psiblast") == "false\n"


def test_a_model_is_known_to_have_learnt_from_another_search(database, tmp_path):
    store = Search(database, "fast").store(tmp_path)
    store.mark_latest()
    difference = Profiles(tmp_path, None, 1).difference_from
    assert difference(store.search) == difference(store.search | {"database": "renamed"}) == ""
    assert "other settings" in difference(store.search | {"iterations": 2})
    assert "other settings" in difference(
        {k: v for k, v in store.search.items() if k != "candidates"}
    )
