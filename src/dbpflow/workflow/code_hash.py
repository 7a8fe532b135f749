"""A fingerprint of the library code behind a script, since Snakemake watches only the script."""

import ast
import hashlib
import re
from functools import cache
from pathlib import Path

import dbpflow

_SOURCES = Path(dbpflow.__file__).parent.parent


def code_hash(script: Path, sources: Path = _SOURCES) -> str:
    """Covers the script and the modules that it imports at any depth, but not their comments."""
    digests, waiting = {}, [script]
    while waiting:
        if (path := waiting.pop()) not in digests:
            digests[path], imported = _parse(path)
            modules = (sources / f"{name.replace('.', '/')}.py" for name in imported)
            waiting += [module for module in modules if module.is_file()]
    return hashlib.sha256("".join(sorted(digests.values())).encode()).hexdigest()[:16]


@cache
def _parse(path: Path) -> tuple[str, list[str]]:
    tree = ast.parse(path.read_bytes())
    imported = []
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module:
            imported += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.Constant):  # a module may be imported by name
            imported.append(str(node.value))
    ours = [name for name in imported if re.fullmatch(r"dbpflow[\w.]+", name)]
    return hashlib.sha256(ast.dump(tree).encode()).hexdigest(), ours
