"""YAML files."""

from typing import Any

from ruamel.yaml import YAML, YAMLError

from dbpflow.errors import DbpflowError
from dbpflow.files import StrPath, open_text


def read_yaml(path: StrPath) -> dict[str, Any]:
    """YAML 1.2, in which `1e-3` is a number and a repeated key is an error."""
    with open_text(path) as handle:
        try:
            content = YAML(typ="safe", pure=True).load(handle.read()) or {}
        except YAMLError as error:
            mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
            where = f", line {mark.line + 1}" if mark else ""
            raise DbpflowError(f"{path}{where}: {' '.join(str(problem).split())}") from None
    if not isinstance(content, dict):
        raise DbpflowError(f"{path}: expected lines of the form `key: value`")
    return content
