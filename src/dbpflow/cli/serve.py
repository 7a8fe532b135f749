"""`dbpflow serve`."""

from pathlib import Path
from typing import Any

import click

from dbpflow.cli import options


@click.command
@click.option("--host", default="127.0.0.1", help="The address to listen on. There is no login.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000)
@click.option(
    "--model", multiple=True, help="A model to offer; may be repeated.  [default: esm, song2014]"
)
@options.database
@options.engine
@options.esm_folder
@options.threads
def serve(
    host: str,
    port: int,
    model: tuple[str, ...],
    database: Path | None,
    engine: str,
    esm_folder: Path | None,
    threads: int,
) -> None:
    """Serve the web page and its JSON API."""
    from functools import partial

    import uvicorn

    from dbpflow.models.predictor import Predictor
    from dbpflow.models.storage import load_model
    from dbpflow.web.api import create_app

    names = model or ["esm", "song2014", *["wang2017"] * bool(database)]
    settings: dict[str, Any] = {
        "threads": threads,
        "esm_folder": esm_folder,
        "database": database,
        "engine": engine,
    }
    loaders = {Path(name).name: partial(Predictor, load_model(name), **settings) for name in names}
    app = create_app(loaders, host)
    options.say(
        f"open http://{f'[{host}]' if ':' in host else host}:{port}/ (Ctrl+C stops the server)"
    )
    uvicorn.run(app, host=host, port=port, log_level="warning")
