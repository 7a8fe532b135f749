"""A report's building blocks, and the one page that holds them."""

import base64
import json
import platform
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

import dbpflow
from dbpflow.files import StrPath, sha256_of, write_text
from dbpflow.io.downloads import pinned
from dbpflow.io.yaml import read_yaml
from dbpflow.locations import RESOURCES
from dbpflow.report.grids import Grid
from dbpflow.tools.programs import versions

_LIBRARIES = (
    "snakemake",
    "numpy",
    "scipy",
    "scikit-learn",
    "numba",
    "pandas",
    "pywavelets",
    "matplotlib",
    "onnxruntime",
)


@dataclass
class Item:
    title: str
    caption: str
    grid: Grid | None = None
    image: Path | None = None

    @property
    def image_data(self) -> str:
        return base64.b64encode(self.image.read_bytes()).decode() if self.image else ""


@dataclass
class Section:
    title: str
    paragraphs: Sequence[str] = ()
    items: list[Item] = field(default_factory=list)


def captions(name: str) -> dict[str, Any]:
    return read_yaml(RESOURCES / "captions" / f"{name}.yaml")


def write_page(
    path: StrPath,
    title: str,
    sections: Sequence[Section],
    sources: Iterable[StrPath],
    settings: Mapping[str, Any],
) -> None:
    environment = Environment(
        loader=PackageLoader("dbpflow.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("report.html")
    with write_text(path) as handle:
        handle.write(page.render(title=title, sections=[*sections, _provenance(sources, settings)]))


def _provenance(sources: Iterable[StrPath], settings: Mapping[str, Any]) -> Section:
    software = {"dbpflow": dbpflow.__version__, "Python": platform.python_version()}
    for library in _LIBRARIES:
        with suppress(PackageNotFoundError):  # a rule's conda environment has no Snakemake
            software[library] = version(library)
    chosen = {key: json.dumps(value, ensure_ascii=False) for key, value in settings.items()}
    checksums = dict(map(_checksum, map(Path, sources)))
    items = [
        Item("Versions", "", Grid.of_pairs("Program", "Version", software | versions())),
        Item(
            "Seed and settings",
            "Every random choice follows from the seed.",
            Grid.of_pairs("Setting", "Value", chosen),
        ),
        Item(
            "Checksums",
            "The data as this run read it.",
            Grid.of_pairs("Data", "SHA-256", checksums),
        ),
    ]
    return Section("Versions, seeds and checksums", items=items)


def _checksum(path: Path) -> tuple[str, str]:
    if path.name in pinned():
        return f"{path.name} (its members)", pinned()[path.name]["sha256"]
    if path.name == "database.json":
        database = json.loads(path.read_bytes())
        return f"{database['name']} (PSI-BLAST's {database['sequences']:,} sequences)", database[
            "fingerprint"
        ]
    return path.parent.name if path.name == "proteins.tsv" else path.name, sha256_of(path)
