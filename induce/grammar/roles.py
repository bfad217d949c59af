"""The roles that a symbol can have in a pattern, and which of them its pairs leave open."""

from typing import NamedTuple

import numpy as np

from induce import thresholds
from induce.models.arrays import Flags, Floats, Ints
from induce.models.information import plogs

# A role is (demands, bears, skipped, faint). The code for them expects each this often, so that
# few pairs are enough to put a vowel in a class, and it takes more to give it an unusual role.
_SHARES = {(0, 0, 0, 0): 200.0, (0, 0, 1, 0): 20.0}
for _side in (1, -1):
    _SHARES |= {
        (_side, _side, 0, 0): 120,
        (_side, _side, 0, 1): 40,
        (_side, 0, 0, 0): 40,
        (_side, 0, 0, 1): 40,
        (0, _side, 0, 0): 2,
        (_side, 0, 1, 0): 1,
    }
ROLES = np.array(list(_SHARES), np.int64)
ROW_OF_ROLE = {role: row for row, role in enumerate(_SHARES)}
LABEL_BITS = plogs(np.array(list(_SHARES.values())))
_DEMANDS, _BEARS, _SKIPPED, _FAINT = ROLES.T
_CLASS = np.sign(_DEMANDS + _BEARS) * (1 - _SKIPPED)
FULL_MEMBER = np.array([ROW_OF_ROLE[side, side, 0, 0] for side in (0, 1, -1)], np.int64)


class Lean(NamedTuple):
    """For each symbol: the log ratio in bits by which it sides with class +1, and on what pairs."""

    bits: Floats
    pairs: Floats

    @classmethod
    def of(cls, observed: Floats, expected: Floats, class_of: Ints) -> "Lean":
        """How each second symbol leans after the first ones in `class_of`. Transpose to reverse."""
        member = np.array([class_of > 0, class_of < 0], np.float64)
        seen, due = member @ observed, member @ expected
        pairs, shares = seen.sum(axis=0), due / (due.sum(axis=0) + 1e-300) + 1e-300
        # One more pair, shared as chance would share it, keeps the ratio finite.
        rates = np.log2(seen / shares + 1)
        return cls(rates[0] - rates[1], pairs)

    @property
    def clear_bits(self) -> Floats:
        """About what each lean is worth in a code, less what chance often yields."""
        return np.maximum(self.pairs * self.bits**2 * np.log(2) / 8 - thresholds.CHANCE_LEAN, 0)

    def shows_none(self, class_of: Ints) -> Flags:
        """Whether each symbol fails to lean to its class, on enough pairs to say so."""
        return (self.bits * class_of < thresholds.LEAN_BITS) & (self.pairs >= thresholds.FEW)


def can_be_skipped(observed: Floats) -> Flags:
    """A vowel that seldom follows another, as Turkish ö does, starts harmony and passes none on."""
    first, second = (observed.sum(axis=axis) - observed.diagonal() for axis in (1, 0))
    return second >= thresholds.FOLLOWS * first


def open_roles(class_of: Ints, observed: Floats, expected: Floats, sign: int) -> Flags:
    """The roles, indexed [symbol, role], that are open to symbols in these classes.

    A member that leans to its class as a trigger or as a target must be one. Otherwise the cost
    would drop Turkish a as a target, because loans make it less reliable than ı.
    """
    leans = Lean.of(observed.T, expected.T, class_of), Lean.of(observed, expected, class_of)
    idle = (lean.shows_none(sign * class_of) | (class_of == 0) for lean in leans)
    obeys = (abs(leans[1].bits) >= thresholds.OBEYING_BITS) & (leans[1].pairs >= thresholds.FEW)
    demands, bears = (
        lacks[:, None] | (role != 0) for lacks, role in zip(idle, (_DEMANDS, _BEARS), strict=True)
    )
    return (class_of[:, None] == _CLASS) & demands & bears & ~np.outer(obeys, _SKIPPED == 1)


# The roles of a quick climb, in which a member is always both a trigger and a target.
PLAIN_ROLES = (_DEMANDS * (1 - _SKIPPED) == _BEARS) & (_FAINT == 0)
