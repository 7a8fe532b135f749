"""`dbpflow run`."""

import os
import sys
from itertools import pairwise
from pathlib import Path

import click

_SETS_CORES = ("-c", "--cores", "-j", "--jobs", "--profile", "--workflow-profile", "--executor")


@click.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
@click.pass_context
def run(context: click.Context) -> None:
    """Run the workflow here: dbpflow run [TARGET] [Snakemake's options].

    The targets are example (the default), papers, modern, benchmark, screen and dataset. All cores
    are used unless you give --cores. --profile also takes the packaged workstation and slurm.
    """
    from dbpflow.locations import WORKFLOW, available_cores

    arguments = []
    for previous, argument in pairwise(["", *context.args]):
        packaged = WORKFLOW / "profiles" / argument
        is_packaged = previous == "--profile" and packaged.is_dir() and not Path(argument).exists()
        arguments.append(str(packaged) if is_packaged else argument)
    if not any(argument.startswith(_SETS_CORES) for argument in arguments):
        arguments = ["--cores", str(available_cores()), *arguments]
    snakemake = [sys.executable, "-m", "snakemake", "--snakefile", str(WORKFLOW / "Snakefile")]
    snakemake.append("--rerun-incomplete")
    os.execv(sys.executable, [*snakemake, *arguments])
