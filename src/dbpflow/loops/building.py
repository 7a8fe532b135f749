"""From a `standalone` loop's Python to an LLVM module that needs nothing of Numba."""

from collections.abc import Callable, Sequence
from itertools import count
from types import FunctionType
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np

from dbpflow.loops.compiled import OPTIONS

# Both arguments point to the same words: an integer, or an array's address and then its shape.
_SIGNATURE = "int64(CPointer(voidptr), CPointer(int64))"


def build(
    function: Callable[..., Any], kinds: Sequence[tuple[np.dtype, int] | None], name: str
) -> llvm.ModuleRef:
    """`kinds` has each array's type and number of dimensions, and None for an integer."""
    scope: dict[str, Any] = {"loop": _jitted(function), "carray": numba.carray}
    arguments, word = [], count()
    for kind in kinds:
        first = next(word)
        if kind:
            scope[f"type{first}"], dimensions = kind
            shape = "".join(f"numbers[{next(word)}]," for _ in range(dimensions))
            arguments.append(f"carray(addresses[{first}], ({shape}), type{first})")
        else:
            arguments.append(f"numbers[{first}]")
    call = f"loop({', '.join(arguments)})"
    result = call if function.__annotations__["return"] else f"({call}, 0)[1]"
    entry = numba.cfunc(_SIGNATURE)(eval(f"lambda addresses, numbers: {result}", scope))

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
