import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import LYSOZYME, ODD_IDS, REPRESSOR, read_tsv, write

from dbpflow import DbpflowError
from dbpflow.files import write_text
from dbpflow.io.datasets import read_dataset, require_trainable, write_dataset
from dbpflow.io.labelled import read_feature_table, read_labelled
from dbpflow.io.tables import guard, unguard

R, L = REPRESSOR, LYSOZYME
SAVED = {
    "plain": f"id,sequence,label\n007,{R},1\nNA,{L},0\n",
    "excel": f"\ufeffsep=;\r\nID;Sequence;Label;;\r\n007;{R};TRUE;;\r\n;;;;\r\nNA;{L};FALSE",
    "titled": f"My screen, 2026\n\nDNA-binding\tEntry \tNote\tProtein sequence\n"
    f"Yes\t007\ta, b\t{R}\n no\tNA\t\t{L}\n",
    "quoted": f'"id", "seq", "class"\n"007", "{R[:60]}\n{R[60:].lower()}", "1.0"\n'
    f'"NA", "{L}", "-1"\n',
    "appended": f"id,sequence,label\n007,{R},1\nid,sequence,label\nNA,{L},0\n",
}


@pytest.mark.parametrize("kind", SAVED)
def test_spreadsheets_read_alike(tmp_path, kind):
    dataset = read_labelled({"table": write(tmp_path / "t.csv", SAVED[kind])})
    assert list(dataset.itertuples()) == [("007", 1, R, ""), ("NA", 0, L, "")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"id,sequence,label\na,{R},maybe\n", "line 2: 'maybe' is not a label"),
        (f"id,sequence,label\na,{R},\n", "line 2: '' is not a label"),
        (f"id,sequence,label\na,b,{R},1\n", "line 2: more cells"),
        (f'id,sequence,label\na,"{R},1\n', "line 2"),
        (f"id,sequence\na,{R}\n", "no header row"),
        (f"id,sequence,label,Label\na,{R},1,0\n", "more than one column"),
    ],
)
def test_an_ambiguous_table_names_the_cause(tmp_path, text, cause):
    with pytest.raises(DbpflowError, match=cause):
        read_labelled({"table": write(tmp_path / "t.csv", text)})


def test_labels_are_joined_by_id(tmp_path):
    source = {"fasta": write(tmp_path / "p.fasta", f">a\n{R}\n>b\n{L}\n")}
    source["labels"] = write(tmp_path / "l.csv", "id,label\nb,0\na,1\n")
    assert read_labelled(source).label.to_dict() == {"a": 1, "b": 0}
    write(source["labels"], "id,label\nb,0\n")
    with pytest.raises(DbpflowError, match="no label for a"):
        read_labelled(source)


def test_defects_are_marked_and_conflicts_refused(tmp_path):
    rows = f"a,{R},1\na,{R},1\nb,{L},0\nc,{L},1\nd,{'ACGT' * 20},1\n"
    dataset = read_labelled({"table": write(tmp_path / "t.csv", f"id,sequence,label\n{rows}")})
    both = "same sequence under both labels"
    assert dataset.defect.to_dict() == {
        "a": "", "a#2": "duplicate of a", "b": both, "c": both, "d": "DNA or RNA, not a protein",
    }  # fmt: skip
    with pytest.raises(DbpflowError, match="both labels: b, c"):
        require_trainable(dataset, "t", 1)
    with pytest.raises(DbpflowError, match="1 DNA-binding and 0 other"):
        require_trainable(dataset.drop(["b", "c"]), "t", 5)


def test_odd_ids_survive_a_file_and_stay_text_in_it(tmp_path):
    dataset = pd.DataFrame(
        {"label": 1, "sequence": "NA", "defect": ""}, pd.Index(ODD_IDS, name="id")
    )
    write_dataset(dataset, tmp_path / "d.tsv")
    pd.testing.assert_frame_equal(read_dataset(tmp_path / "d.tsv"), dataset)
    assert "'=1+1" in [row["id"] for row in read_tsv(tmp_path / "d.tsv")]


@given(st.text("'=+-@a1", max_size=4))
def test_guarding_is_reversible_and_never_leaves_a_formula(text):
    assert unguard(guard(text)) == text
    assert not guard(text).startswith(tuple("=+-@"))


def test_a_feature_table_is_joined_by_id(tmp_path):
    table = write(tmp_path / "f.csv", "id;x;y\nb;1;2\nunused;;\na;3.5;4e1\n")
    assert read_feature_table(table, pd.Index(["a", "b"])).to_numpy().tolist() == [
        [3.5, 40],
        [1, 2],
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id;x\na;1,5\n", "'1,5' .* is not a number"),
        ("id,x\nb,1\n", "no row for a"),
        ("id,x,label\na,1,1\n", "leak"),
    ],
)
def test_a_faulty_feature_table_is_refused(tmp_path, text, cause):
    with pytest.raises(DbpflowError, match=cause):
        read_feature_table(write(tmp_path / "f.csv", text), pd.Index(["a"]))


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = write(tmp_path / "out.tsv", "old")
    with pytest.raises(DbpflowError, match="No space"), write_text(path) as handle:
        handle.write("new")
        raise OSError(28, "No space left on device")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("out.tsv", "old")]
