"""The input policy through the workflow, whose two readers of FASTA are the screen and datasets."""

import gzip
import re

from support import (
    CLEAN,
    DATABASE,
    NOT_FASTA,
    SAME_AS_CLEAN,
    bundled,
    run_workflow,
    write,
    write_proteins,
)

from dbpflow import read_fasta
from dbpflow.io.datasets import read_dataset


def test_files_as_people_save_them_give_the_clean_sequences_and_others_their_cause(tmp_path):
    files = {f"same{n}": text for n, text in enumerate(SAME_AS_CLEAN.values())}
    files |= {"gzip": gzip.compress(CLEAN.encode())}
    faulty = {f"faulty{n}": cause for n, cause in enumerate(NOT_FASTA)}
    files |= {name: NOT_FASTA[cause] for name, cause in faulty.items()}
    write(tmp_path / "labels.csv", "id,label\nrepressor,1\nlysozyme,0\n")
    config = "benchmark:\n  datasets:\n"
    for name, content in files.items():
        write(tmp_path / f"my {name} é", content)
        source = f"fasta: my {name} é, labels: labels.csv"
        config += f"    {name}: {{{source}, test: {{{source}}}}}\n"
    write(tmp_path / "config.yaml", config)
    outputs = {name: f"results/data/{name}.test/proteins.tsv" for name in files}
    done = run_workflow(tmp_path, *outputs.values(), "--keep-going", check=False)

    assert done.returncode and "Traceback" not in done.said
    clean = {p.id: p.sequence for p in read_fasta(write(tmp_path / "clean", CLEAN))}
    for name, output in outputs.items():
        if name in faulty:
            assert re.search(f"dbpflow: my {name} é: .*{faulty[name]}", done.said)
            assert not (tmp_path / output).exists()
        else:
            assert read_dataset(tmp_path / output).sequence.to_dict() == clean


def test_the_screen_checks_the_whole_file_before_it_scores(tmp_path):
    cause = "limit of 100,000"
    write(tmp_path / "in.fasta", NOT_FASTA[cause])
    done = run_workflow(tmp_path, "screen", "--config", "screen={fasta: in.fasta}", check=False)
    assert done.returncode and re.search(f"dbpflow: in.fasta: .*{cause}", done.said)
    assert not list(tmp_path.glob("results/screen/**/*.*"))


def test_the_screen_searches_as_configured_and_notes_a_protein_with_no_hit(tmp_path, dbpflow_cli):
    fasta = write_proteins(tmp_path / "in.fasta", bundled("example-test")[:2])
    write(fasta, fasta.read_text() + ">orphan\n" + "WHMCY" * 4)
    config = "screen: {fasta: in.fasta, model: wang2017, chunks: 1}\n"
    write(tmp_path / "config.yaml", f"{config}pssm: {{database: '{DATABASE}', inclusion: 10}}")
    run_workflow(tmp_path, "screen")
    scores = (tmp_path / "results/screen/scores.tsv").read_text()
    assert "BLOSUM62" in scores.splitlines()[3]
    for limit in (10, 0.001):
        dbpflow_cli("pssm", fasta, "--db", DATABASE, "--inclusion", limit, "-o", tmp_path / "m")
        by_hand = dbpflow_cli("predict", fasta, "--model", "wang2017", "--pssm", tmp_path / "m")[1]
        assert (by_hand == scores) == (limit == 10)
