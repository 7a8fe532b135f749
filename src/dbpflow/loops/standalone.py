"""Loops that start at once: Numba compiles each one once, and later runs only load the result.

Numba's own cache needs Numba, which takes 0.6 s to start: longer than reading and describing 50,000
proteins. The price is that such a loop cannot make arrays or raise. It takes C-ordered arrays and
numbers, and returns nothing or a number. It may call other such loops of its own module.
"""

import ctypes
import hashlib
import struct
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite
import numpy as np

from dbpflow.errors import DbpflowError
from dbpflow.files import atomic, sha256_of
from dbpflow.locations import cache_folder

Kind = tuple[np.dtype, int] | str  # an array's type and dimensions, or a number's code in `struct`
_PROTOTYPE = ctypes.CFUNCTYPE(ctypes.c_double, *[ctypes.c_char_p] * 3)  # it lets other threads run
_digest = cache(sha256_of)  # a module may hold many loops
_BUILDER = [_digest(path) for path in sorted(Path(__file__).parent.glob("*.py"))]

# Callers make room for each batch anew. Once it has freed a block this large, glibc keeps such room
# for reuse; otherwise each page comes from the system again, which can double a light loop's time.
np.empty(1 << 24, np.uint8)


class standalone:
    def __init__(self, function: Callable[..., Any]) -> None:
        self.__wrapped__ = function
        self.source = _digest(function.__code__.co_filename)

    def __call__(self, *arguments: Any) -> Any:
        kinds: list[Kind] = []
        layout, words = "", []
        for argument in arguments:
            if not isinstance(argument, np.ndarray):
                kinds.append("d" if isinstance(argument, float) else "q")
                layout += str(kinds[-1])
                words.append(argument)
            elif argument.flags.c_contiguous:
                kinds.append((argument.dtype, argument.ndim))
                layout += "P" + "q" * argument.ndim
                words += (argument.ctypes.data, *argument.shape)
            else:
                raise TypeError(f"{self.__wrapped__.__name__} takes only C-ordered arrays")
        packed = struct.pack(layout, *words)
        result = _loaded(self, *kinds)(packed, packed, packed)
        return int(result) if self.__wrapped__.__annotations__["return"] is int else result


@cache
def _loaded(loop: standalone, *kinds: Kind) -> Callable[..., float]:
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    processor = (llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten())
    machine = llvm.Target.from_default_triple().create_target_machine(*processor, opt=3, jit=True)
    made_from = (loop.source, kinds, _BUILDER, llvmlite.__version__, machine.triple, processor)
    key = hashlib.sha256(repr(made_from).encode()).hexdigest()[:24]
    path = cache_folder() / "loops" / f"{loop.__wrapped__.__name__}-{key}"
    if not (code := _stored(path)):
        from dbpflow.loops.building import build

        code = machine.emit_object(build(loop.__wrapped__, kinds, "entry"))
        with suppress(DbpflowError, OSError), atomic(path) as partial:  # the cache may be read-only
            partial.write_bytes(zlib.compress(code))
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    address = engine.get_function_address("entry")
    engine.detach()  # or the code would be freed with the engine
    return _PROTOTYPE(address)


def _stored(path: Path) -> bytes | None:
    """The code is compressed for the checksum's sake: damaged code must never run."""
    try:
        return zlib.decompress(path.read_bytes())
    except (OSError, zlib.error):
        return None
