import ast

import pytest
from support import ROOT, run_workflow, write

from dbpflow import DbpflowError
from dbpflow.workflow.code_hash import code_hash
from dbpflow.workflow.settings import load_settings


def test_a_config_saved_on_windows_overrides_only_its_keys(tmp_path):
    text = "\ufeffhomology:\r\n  evalue: 1e-5\r\npssm:\r\n  # database: nr\r\nfolds: 3"
    settings = load_settings({"folds": 4}, write(tmp_path / "config.yaml", text))
    assert settings["homology"] == load_settings({})["homology"] | {"evalue": 1e-5}
    assert (settings["folds"], settings["pssm"]["iterations"]) == (4, 3)


def test_nested_values_from_the_command_line_get_their_types():
    given = {"lags": ["5"], "retune_replicated": "true", "dct": "pssm-dct-rows"}
    settings = load_settings({"wang2017": given, "homology": {"evalue": "1e-5"}})
    assert [settings["wang2017"][key] for key in given] == [[5], True, "pssm-dct-rows"]
    assert settings["homology"]["evalue"] == 1e-5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("pssm: {databse: nr}", "unknown key 'pssm.databse'; did you mean 'database'"),
        ("folds: 1", "folds: 1 is less than"),
        ("homology:\n  identity: 0,3", "'0,3' is not of type 'number'"),
        ("seed: 1\nseed: 2", "line 2: .*duplicate key"),
        ("pssm:\n\tengine: fast", "line 2"),
        ("benchmark: {datasets: {a: {fasta: x}}}", "needs `table`, or"),
        ("benchmark: {datasets: {my set: {table: x}}}", "letters, digits"),
    ],
)
def test_a_faulty_config_names_the_cause(tmp_path, text, cause):
    with pytest.raises(DbpflowError, match=cause):
        load_settings({}, write(tmp_path / "config.yaml", text))


@pytest.mark.parametrize(
    ("arguments", "path", "cause"),
    [
        (["--config", "sede=1"], None, "did you mean 'seed'"),
        (["screen"], None, "needs a file as screen.fasta"),
        (["benchmark"], None, "benchmark.datasets is empty"),
        ([], "", "is not on PATH: `apt install"),
    ],
)
def test_the_workflow_refuses_before_any_job(tmp_path, arguments, path, cause):
    done = run_workflow(
        tmp_path, *arguments, check=False, env=None if path is None else {"PATH": path}
    )
    assert done.returncode and cause in done.said and "Traceback" not in done.said
    assert not (tmp_path / "results").exists()


def test_the_code_hash_follows_imports_and_ignores_comments(tmp_path):
    script = write(tmp_path / "script.py", "from dbpflow.a import f")
    write(tmp_path / "dbpflow/a.py", "def f():\n    from dbpflow import b")

    def after(module, text):
        write(tmp_path / "dbpflow" / module, text)
        code_hash.__globals__["_parse"].cache_clear()
        return code_hash(script, tmp_path)

    first = after("b.py", "x = 1")
    assert after("b.py", "x = 1  # why") == after("unused.py", "y = 1") == first
    assert after("b.py", "x = 2") != first
    assert after("b.py", "lazily = 'dbpflow.unused'") != after("unused.py", "y = 2")


def test_imports_run_one_way():
    layers = [
        {"errors"}, {"locations", "progress", "files"}, {"loops"}, {"io"},
        {"tools", "esm"}, {"features", "datasets"}, {"learning"}, {"evaluation"},
        {"studies", "models"}, {"plots"}, {"report"}, {"workflow", "web"},
        {"cli"}, {"__init__", "__main__"},
    ]  # fmt: skip
    level = {name: place for place, names in enumerate(layers) for name in names}
    for path in (ROOT / "src/dbpflow").rglob("*.py"):
        own = path.relative_to(ROOT / "src/dbpflow").with_suffix("").parts[0]
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom):
                package, _, module = node.module.partition(".")
                assert package != "snakemake", path
                if package == "dbpflow" and (used := module.partition(".")[0]) != own:
                    assert level[used] < level[own], f"{path} imports {node.module}"
