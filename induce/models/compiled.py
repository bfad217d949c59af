"""Compiling a loop with Numba, once for each installation."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numba
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys


class _Cache(FunctionCache):
    """Numba readies its whole compiler before it reads its cache. Loading needs only its runtime.

    If this finds nothing, or Numba's inner names have changed, Numba goes its usual way.
    """

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        with suppress(AttributeError, TypeError, OSError):
            rtsys.initialize(target_context)
            if loaded := self._load_overload(sig, target_context):
                return loaded
        return super().load_overload(sig, target_context)


def compiled(function: Callable[..., Any]) -> Any:
    try:
        kernel: Any = numba.njit(function, cache=True, error_model="numpy")
    except RuntimeError:  # nowhere to keep the cache: a read-only install and no home folder
        return numba.njit(function, error_model="numpy")
    kernel._cache = _Cache(function)
    return kernel
