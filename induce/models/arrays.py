"""Names for the array types that the models pass around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

_AT_ONCE = 2**16


def looked_up(table: NDArray[Any], indices: Ints) -> NDArray[Any]:
    """`table[indices]` for many narrow indices: as quick as `take`, without its wide copy."""
    found = np.empty(len(indices), table.dtype)
    for first in range(0, len(indices), _AT_ONCE):
        found[first : first + _AT_ONCE] = table.take(indices[first : first + _AT_ONCE])
    return found


def ratio(top: Any, bottom: Any, otherwise: float = 0.0) -> Floats:
    """`top / bottom`, and `otherwise` where `bottom` is zero."""
    result = np.full(np.broadcast(top, bottom).shape, otherwise)
    return np.divide(top, bottom, out=result, where=np.not_equal(bottom, 0))


def sums(group: Ints, values: Floats, groups: int = 0) -> Floats:
    """The total of the values in each group, for at least `groups` groups."""
    return np.bincount(group, values, groups).astype(np.float64, copy=False)


def log2(values: Any) -> Floats:
    """Logarithm to base 2, quietly minus infinity at zero."""
    with np.errstate(divide="ignore"):
        return np.log2(values)


def weighted(counts: Any, values: Any) -> Floats:
    """`counts * values`, where what never happens adds nothing even if its value is infinite."""
    return counts * np.where(counts > 0, values, 0.0)
