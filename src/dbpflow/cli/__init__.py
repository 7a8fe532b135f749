"""The command line. Commands import what they need when they run, so that it starts quickly."""

import atexit
import gc

import click

import dbpflow
from dbpflow.cli import audit, features, init, predict, pssm, run, serve, train
from dbpflow.errors import exit_on_error


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # the most used first

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            ctx.exit(130)  # as shells report it; Click's 1 would look like a fault


@click.group(
    cls=_Commands,
    commands=[
        predict.predict,
        train.train,
        serve.serve,
        features.features,
        pssm.pssm,
        audit.audit,
        init.init,
        run.run,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(dbpflow.__version__, message="%(version)s")
def app() -> None:
    """Identify DNA-binding proteins from sequence, and test such predictors without leakage."""


def main(arguments: list[str] | None = None) -> None:
    # Collecting garbage while the libraries load, and again at exit, is a quarter of a short run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    with exit_on_error():
        app(arguments, prog_name="dbpflow")
