"""The configuration: packaged defaults, overlaid by the user's, checked against the schema."""

import json
from collections.abc import Mapping
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from dbpflow.errors import DbpflowError
from dbpflow.files import StrPath
from dbpflow.io.downloads import download_folder
from dbpflow.io.yaml import read_yaml
from dbpflow.locations import RESOURCES, WORKFLOW

Settings = dict[str, Any]


def load_settings(overrides: Mapping[str, Any], own_file: StrPath | None = None) -> Settings:
    settings = read_yaml(WORKFLOW / "config.yaml")
    if own_file and Path(own_file).exists():
        settings = overlay(settings, read_yaml(own_file))
    settings = overlay(settings, _typed(overrides))
    settings["downloads"] = download_folder(settings["downloads"])
    validator = Draft202012Validator(read_yaml(RESOURCES / "schemas" / "config.schema.yaml"))
    # A misspelt key also looks like a missing one, and is the more useful of the two to hear of.
    errors = sorted(
        validator.iter_errors(settings), key=lambda e: e.validator != "additionalProperties"
    )
    if errors:
        raise DbpflowError(f"config: {_explain(errors[0])}")
    return settings


def overlay(base: Mapping[str, Any], top: Mapping[str, Any]) -> Settings:
    merged = dict(base)
    for key, value in top.items():
        if isinstance(base.get(key), Mapping) and isinstance(value, Mapping | None):
            value = overlay(base[key], value or {})  # None: a section with every line commented out
        merged[key] = value
    return merged


def pick(settings: Mapping[str, Any], *keys: str) -> Settings:
    """Only the given dotted keys, so that a rule reruns when one of its own settings changes."""
    picked: Settings = {}
    for key in keys:
        section, _, rest = key.partition(".")
        value = pick(settings[section], rest) if rest else settings[section]
        picked = overlay(picked, {section: value})
    return picked


def _typed(value: Any) -> Any:
    """Snakemake passes the nested values of --config as text, numbers included."""
    if isinstance(value, Mapping):
        return {key: _typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_typed(item) for item in value]
    if isinstance(value, str):
        with suppress(ValueError):
            return json.loads(value.lower() if value in ("True", "False") else value)
    return value


def _explain(error: ValidationError) -> str:
    where = ".".join(map(str, error.absolute_path))
    schema: Any = error.schema
    if error.validator == "additionalProperties":
        known = list(schema["properties"])
        unknown = next(str(key) for key in error.instance if key not in known)
        close = get_close_matches(unknown.lower(), known, 1)
        hint = f"did you mean {close[0]!r}?" if close else f"the keys there are {', '.join(known)}"
        return f"unknown key {f'{where}.{unknown}'.lstrip('.')!r}; {hint}"
    if "description" in schema:
        return f"{where}: {error.instance!r} {schema['description']}"
    return f"{where}: {error.message}"
