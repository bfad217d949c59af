"""Compiling a loop with Numba, once for each installation."""

from collections.abc import Callable
from typing import Any

import numba


def compiled(function: Callable[..., Any]) -> Any:
    try:
        return numba.njit(function, cache=True, error_model="numpy")
    except RuntimeError:  # nowhere to keep the cache: a read-only install and no home folder
        return numba.njit(function, error_model="numpy")
