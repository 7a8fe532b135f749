"""From a `standalone` loop's Python to an LLVM module that needs nothing of Numba."""

from collections.abc import Callable, Sequence
from itertools import count
from types import FunctionType
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np

from dbpflow.loops.compiled import OPTIONS

# The three point to the same words, and are named for the `struct` codes that they read them by.
# An argument is one word if it is a number, and an array is its address and then its shape.
_SIGNATURE = "float64(CPointer(voidptr), CPointer(int64), CPointer(float64))"


def build(
    function: Callable[..., Any], kinds: Sequence[tuple[np.dtype, int] | str], name: str
) -> llvm.ModuleRef:
    scope: dict[str, Any] = {"loop": _jitted(function), "carray": numba.carray}
    arguments, word = [], count()
    for kind in kinds:
        first = next(word)
        if isinstance(kind, str):
            arguments.append(f"{kind}[{first}]")
        else:
            scope[f"type{first}"], dimensions = kind
            shape = "".join(f"q[{next(word)}]," for _ in range(dimensions))
            arguments.append(f"carray(P[{first}], ({shape}), type{first})")
    call = f"loop({', '.join(arguments)})"
    result = call if function.__annotations__["return"] else f"({call}, 0)[1]"
    entry = numba.cfunc(_SIGNATURE)(eval(f"lambda P, q, d: {result}", scope))

    module = llvm.parse_assembly(entry.inspect_llvm())
    module.get_function(entry.native_name).name = name
    # Numba's helpers are named only on the paths that would report an exception.
    missing = [f.name for f in module.functions if f.is_declaration]
    missing = [helper for helper in missing if helper.startswith(("numba_", "NRT_"))]
    if any("alloc" in helper for helper in missing):
        raise TypeError(f"{function.__name__} makes an array; a standalone loop must be given it")
    stubs = "".join(f"define void @{f}() {{ call void @abort() unreachable }}" for f in missing)
    module.link_in(llvm.parse_assembly(f"declare void @abort() {stubs}"))
    return module


def _jitted(function: Callable[..., Any]) -> Any:
    """Numba's version of a loop, in which the loops that it calls are Numba's too."""
    scope = dict(function.__globals__)
    for name in function.__code__.co_names:
        if hasattr(scope.get(name), "__wrapped__"):
            scope[name] = _jitted(scope[name].__wrapped__)
    return numba.njit(forceinline=True, **OPTIONS)(FunctionType(function.__code__, scope))
