"""`dbpflow init`."""

from pathlib import Path

import click

from dbpflow.cli import options
from dbpflow.errors import DbpflowError


@click.command
@click.argument(
    "table",
    type=options.PATH,
    default="proteins.csv",
    help="Your CSV or TSV of sequences and labels.",
)
def init(table: Path) -> None:
    """Write a commented config.yaml for benchmarking your own data."""
    import json

    from dbpflow.files import write_text
    from dbpflow.locations import RESOURCES

    if Path("config.yaml").exists():
        raise DbpflowError("config.yaml is already here: edit it, or start in another folder")
    template = (RESOURCES / "benchmark-config.yaml").read_text(encoding="utf-8")
    with write_text("config.yaml") as handle:
        handle.write(template.replace("TABLE_PATH", json.dumps(str(table), ensure_ascii=False)))
    print("Wrote config.yaml. Edit it if you wish, then: dbpflow run benchmark")
