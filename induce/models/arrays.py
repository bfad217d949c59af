"""Names for the array types that the models pass around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


def ratio(top: Any, bottom: Any, otherwise: float = 0.0) -> Floats:
    """`top / bottom`, and `otherwise` where `bottom` is zero."""
    result = np.full(np.broadcast_shapes(np.shape(top), np.shape(bottom)), otherwise)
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
