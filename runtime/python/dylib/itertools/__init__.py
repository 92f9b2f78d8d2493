"""Iterator building blocks. Each function checks its arguments at once, and leaves the lazy part to a generator."""

from .combinatorics import combinations, combinations_with_replacement, permutations, product
from .grouping import batched, groupby, pairwise, tee, zip_longest
from .streams import (
    accumulate,
    chain,
    compress,
    count,
    cycle,
    dropwhile,
    filterfalse,
    islice,
    repeat,
    starmap,
    takewhile,
)

__all__ = [
    "accumulate",
    "batched",
    "chain",
    "combinations",
    "combinations_with_replacement",
    "compress",
    "count",
    "cycle",
    "dropwhile",
    "filterfalse",
    "groupby",
    "islice",
    "pairwise",
    "permutations",
    "product",
    "repeat",
    "starmap",
    "takewhile",
    "tee",
    "zip_longest",
]
