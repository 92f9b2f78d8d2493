"""Sorting, searching and sets. The order of ties is open, unless a sort is stable."""

from table import EQUAL, EVERY, FLAG, ORDERED, REAL, Array, Axis, Int, OneOf, Static, calls

import numpy as np

CALLS = [
    *calls(
        """
        np.sort(a, axis)
        np.sort(a, axis, descending=True)
        b.sort(k)
        np.argsort(a, axis, kind="stable")
        b.argsort(k, stable=True, descending=True)
        np.sort_complex(x)
        np.partition(a, n)[..., n], np.partition(a, n, None)[n]
        b.partition(n); b.sort()
        np.take_along_axis(b, np.argpartition(b, n), -1)[..., n], b.argpartition(n).shape
        np.lexsort((a, b), k)
        np.lexsort(b)
        np.searchsorted(ordered, a, side)
        x.searchsorted(b, sorter=np.argsort(x))
        np.unique(a)
        np.unique(b, True, True, True)
        np.unique(a, return_counts=True, equal_nan=flag)
        np.unique(few, axis=k, return_index=True, return_inverse=True, return_counts=True)
        np.unique_counts(few), np.unique_inverse(few)
        np.unique_all(few), np.sort(np.unique_values(few))
        np.isin(a, x, invert=flag)
        np.union1d(a, x)
        np.intersect1d(few, x)
        np.intersect1d(few, x, return_indices=True)
        np.setdiff1d(few, x)
        np.setxor1d(few, x)
        """,
        tolerance=EQUAL,
        a=Array(EVERY, like=True),
        b=Array(ORDERED),
        x=Array(REAL, "m", finite=True),
        few=Array(ORDERED, low=0, high=2, prepare=lambda a: a // 1),
        ordered=Array(REAL, "m", prepare=np.sort),
        k=Axis("b"),
        n=Int(-2, 3),
        flag=FLAG,
        axis=Static("None", "k", "-1"),
        side=OneOf("left", "right"),
    ),
]
