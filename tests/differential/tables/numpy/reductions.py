"""Reductions and scans."""

from table import EVERY, SUMMED, Array, Axis, Static, calls

ALONG = {"k": Axis("a"), "axis": Static("None", "k", "k", "(0, -1)"), "keep": Static("False", "True")}

CALLS = [
    *calls(
        """
        np.sum(a, axis=axis, keepdims=keep)
        np.prod(a, axis, keepdims=keep)
        np.mean(a, axis)
        a.cumsum(k)
        a.T, a[..., None], a.tolist(), None
        a[...] = 1
        np.std(a, axis=axis)
        np.var(a, axis=axis)
        np.median(a, axis=axis)
        """,
        tolerance=SUMMED,
        a=Array(EVERY),
        **ALONG,
    ),
]
