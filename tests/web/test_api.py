import gzip
import re
import threading
import time

import pytest
from fastapi.testclient import TestClient
from support import CLEAN, LYSOZYME, NOT_FASTA, ODD, SAME_AS_CLEAN, pssm_text, write

from dbpflow import DbpflowError
from dbpflow.io.pssm import NO_HIT
from dbpflow.models.predictor import Predictor
from dbpflow.web.api import create_app
from dbpflow.web.jobs import MOST_WAITING


@pytest.fixture
def gate():
    event = threading.Event()
    yield event
    event.set()


@pytest.fixture
def client(gate):
    def slow():
        gate.wait(30)
        return Predictor("song2014")

    def broken():
        raise DbpflowError("no weights")

    app = create_app({"song2014": lambda: Predictor("song2014"), "slow": slow, "broken": broken})
    return TestClient(app, base_url="http://127.0.0.1")


def finished(client, body, model="song2014"):
    path = f"/api/jobs/{client.post(f'/api/jobs?model={model}', content=body).json()['id']}"
    for _ in range(3000):
        if client.get(path).json()["state"] not in ("queued", "running"):
            return path
        time.sleep(0.01)
    raise TimeoutError


def test_the_download_is_the_commands_output(client, dbpflow_cli, tmp_path):
    _, expected, _ = dbpflow_cli("predict", write(tmp_path / "in", ODD), "--model", "song2014")
    path = finished(client, gzip.compress(ODD.encode()))
    assert client.get(f"{path}/results.tsv").text == expected
    assert [r["id"] for r in client.get(f"{path}/results").json() if r["probability"] is None] == [
        "dna",
        "empty",
    ]
    assert client.get(f"{path}/tracks/1").status_code == 404


def test_files_as_people_save_them_give_the_same_results(client):
    texts = (CLEAN, *SAME_AS_CLEAN.values())
    assert len({client.get(f"{finished(client, text)}/results").text for text in texts}) == 1


@pytest.mark.parametrize("cause", NOT_FASTA)
def test_a_wrong_file_is_refused_with_its_cause(client, cause):
    response = client.post("/api/jobs", content=NOT_FASTA[cause])
    assert response.status_code == 400 and cause in response.json()["detail"]


@pytest.mark.parametrize(
    ("limit", "body"),
    [
        ("bytes", lambda: b"M" * 5_000_001),
        ("bytes", lambda: iter([b"M" * 3_000_000] * 2)),
        ("proteins", lambda: b">p\nMK\n" * 10_001),
        ("residues", lambda: gzip.compress((b">p\n" + b"MK" * 50_000 + b"\n") * 41)),
    ],
)
def test_each_size_limit(client, limit, body):
    response = client.post("/api/jobs", content=body())
    assert response.status_code == 413 and limit in response.json()["detail"]


def test_the_queue_has_a_limit_and_answers_during_a_job(client, gate):
    ids = [
        client.post("/api/jobs?model=slow", content=CLEAN).json()["id"] for _ in range(MOST_WAITING)
    ]
    assert client.post("/api/jobs", content=CLEAN).status_code == 429
    assert client.get(f"/api/jobs/{ids[-1]}").json()["ahead"] == MOST_WAITING - 1
    assert client.get(f"/api/jobs/{ids[0]}/results").status_code == 409
    assert client.delete(f"/api/jobs/{ids[1]}").json()["state"] == "cancelled"
    gate.set()
    finished(client, CLEAN)
    assert [client.get(f"/api/jobs/{i}").json()["state"] for i in ids[:3]] == [
        "done",
        "cancelled",
        "done",
    ]


def test_a_failed_job_says_why_and_the_next_one_runs(client):
    assert client.get(finished(client, CLEAN, "broken")).json()["message"] == "no weights"
    assert client.get(finished(client, CLEAN)).json()["state"] == "done"


def test_other_sites_are_refused_and_only_offered_models_load(client):
    assert (
        client.post("/api/jobs", content=CLEAN, headers={"Origin": "http://other.test"}).status_code
        == 403
    )
    assert client.get("/api/info", headers={"Host": "other.test"}).status_code == 403
    assert client.post("/api/jobs?model=wang2017", content=CLEAN).status_code == 400
    assert "requestBody" in client.get("/openapi.json").json()["paths"]["/api/jobs"]["post"]


def test_a_protein_with_no_hit_is_noted_and_a_faulty_pssm_fails_its_job(tmp_path):
    app = create_app({"own": lambda: Predictor("wang2017", pssm=tmp_path)})
    client = TestClient(app, base_url="http://127.0.0.1")
    write(tmp_path / "repressor.pssm", NO_HIT)
    write(tmp_path / "lysozyme.pssm", pssm_text(LYSOZYME[:40]))
    job = client.get(finished(client, CLEAN, "own")).json()
    assert job["state"] == "failed"
    assert re.search("PSSM of lysozyme.*cut short", job["message"])
    write(tmp_path / "lysozyme.pssm", pssm_text(LYSOZYME))
    rows = client.get(f"{finished(client, CLEAN, 'own')}/results.tsv").text.splitlines()
    assert [NO_HIT in row for row in rows] == [False, True, False]
