import json
from pathlib import Path

from dbpflow.workflow.job import logged
from dbpflow.files import write_text
from dbpflow.tools.blast_database import open_database

with logged(snakemake):
    pssm = snakemake.params.settings["pssm"]
    database = open_database(Path(pssm["database"]).expanduser(), pssm["store"])
    with write_text(snakemake.output[0]) as handle:
        json.dump(database._asdict(), handle, indent=2)
