"""Reductions, scans and statistics."""

from table import (
    BOOL,
    EQUAL,
    EVERY,
    FLAG,
    FLOAT,
    FLOAT64,
    INDEX,
    INTEGER,
    NUMBER,
    ORDERED,
    REAL,
    SUMMED,
    Array,
    Axis,
    Float,
    Int,
    Static,
    calls,
)

ALONG = {
    "k": Axis("a"),
    "axis": Static("None", "k", "k", "k", "(0, -1)", "(k,)"),
    "one_axis": Static("None", "k", "k"),
    "keep": Static("False", "False", "True"),
}
METHODS = """linear lower higher nearest midpoint inverted_cdf averaged_inverted_cdf closest_observation
    interpolated_inverted_cdf hazen weibull median_unbiased normal_unbiased"""


def each(names, pattern):
    return "\n".join(pattern.format(name) for name in names.split())


CALLS = [
    *calls(
        each("max min amax amin any all count_nonzero ptp", "np.{}(a, axis=axis, keepdims=keep)")
        + "\n"
        + each("max min any all", "a.{}(axis)")
        + "\n"
        + each("argmax argmin", "np.{0}(a, one_axis, keepdims=keep)\na.{0}(one_axis)"),
        tolerance=EQUAL,
        a=Array(EVERY),
        **ALONG,
    ),
    *calls(
        each("nanmax nanmin", "np.{}(a, axis, keepdims=keep)")
        + "\n"
        + each("nanargmax nanargmin", "np.{}(a, one_axis)"),
        tolerance=EQUAL,
        a=Array(REAL),
        **ALONG,
    ),
    *calls(
        each("sum mean var std median nansum nanmean nanvar nanstd nanmedian", "np.{}(a, axis=axis, keepdims=keep)")
        + "\n"
        + each("cumsum nancumsum", "np.{}(a, one_axis)"),
        tolerance=SUMMED,
        a=Array(ORDERED, like=True),
        **ALONG,
    ),
    *calls(
        """
        np.prod(a, axis, keepdims=keep)
        np.nanprod(a, axis)
        np.cumprod(a, one_axis)
        np.nancumprod(a, one_axis)
        a.prod(axis), a.cumprod(one_axis)
        np.cumulative_prod(a, axis=k, include_initial=flag)
        np.cumulative_sum(a, axis=one_axis, include_initial=flag)
        a.sum(axis), a.mean(axis), a.cumsum(one_axis)
        a.var(axis, ddof=n), a.std(axis, ddof=n)
        np.nanstd(a, axis, ddof=n)
        np.var(a, axis, mean=a.mean(axis, keepdims=True), correction=n)
        a.sum(axis, dtype=np.complex128), a.mean(axis, dtype=complex), a.cumsum(dtype=complex)
        np.sum(a, axis, initial=n, where=mask)
        np.mean(a, axis, where=mask)
        np.std(a, axis, where=mask)
        np.nanmean(a, axis, where=mask)
        np.max(a, axis, initial=n, where=mask)
        np.nanmin(a.real, axis, initial=n)
        np.any(a, axis, where=mask), np.all(a, axis, where=mask)
        out = np.zeros(a.shape[1:], complex); (np.sum(a, 0, out=out) is out, out)
        a.sum(tuple(range(n, a.ndim)), keepdims=keep)
        a.var(tuple(i for i in range(a.ndim) if i != n))
        np.average(a, axis)
        np.average(a, axis, weights, returned=True, keepdims=keep)
        np.average(a, -1, weights[(0,) * (a.ndim - 1)])
        """,
        tolerance=SUMMED,
        a=Array(NUMBER, low=-1.2, high=1.2),
        weights=Array(REAL, low=0, high=3),
        mask=Array(BOOL, "#*s"),
        n=Int(0, 2),
        flag=FLAG,
        **ALONG,
    ),
    *calls(
        each(METHODS, "np.quantile(a, q, axis, method='{}')")
        + """
np.percentile(a, 100 * q, axis=axis, keepdims=keep)
np.percentile(a, [25, 50, 100])
np.quantile(a, n, axis)
np.quantile(a, q, axis, weights=weights, method="inverted_cdf")
np.quantile(gaps, q, axis)
np.nanquantile(gaps, q, axis)
np.nanpercentile(gaps, level, axis, method="nearest")""",
        tolerance=SUMMED,
        ranks=(1, 1, 2),
        rows=Int(1, 6),
        a=Array(REAL, finite=True),
        gaps=Array(FLOAT, "rows 3", prepare=lambda a: a * (a / a) % 7),
        weights=Array(INDEX, low=1, high=4),
        q=Array(FLOAT64, "#*q", low=0, high=1, like=True),
        q0=Int(1, 3),
        q1=Int(1, 2),
        n=Int(0, 2),
        level=Float(-5, 105),
        **ALONG,
    ),
    *calls(
        """
        np.cov(x)
        np.cov(x, y, bias=flag)
        np.cov(table.T, rowvar=False, ddof=n)
        np.cov(table, fweights=counts, aweights=weights)
        np.corrcoef(x, y)
        np.corrcoef(table, dtype=np.complex64)
        """,
        tolerance=SUMMED,
        variables=Int(2, 4),
        m=Int(4, 9),
        x=Array(NUMBER, "m", finite=True, like=True),
        y=Array(REAL, "m", finite=True),
        table=Array(NUMBER, "variables m", finite=True),
        counts=Array(INDEX, "m", low=1, high=3),
        weights=Array(FLOAT, "m", low=0.5, high=2),
        n=Int(0, 2),
        flag=FLAG,
    ),
    *calls(
        """
        np.histogram(x, n)
        np.histogram(x, n, (-2, 3), density=True)
        np.histogram(x, edges, weights=y)
        np.histogram(x, rule)
        np.histogram_bin_edges(x, rule, (-4, 4))
        np.histogram2d(x, y, n)
        np.histogram2d(x, y, [n, 2], [[-3, 3], [-2, 4]], density=True)
        np.histogram2d(x, y, [edges, edges], weights=y)
        np.histogramdd(points, n)
        np.histogramdd((x, y, x), (2, n, 1), density=True)
        np.bincount(labels, minlength=n)
        np.bincount(labels, y)
        np.histogram(x[:0], n), np.bincount(labels[:0], minlength=n)
        np.digitize(x, edges, flag)
        np.digitize(x, edges[::-1], right=flag)
        """,
        tolerance=SUMMED,
        d=Int(1, 3),
        m=Int(1, 40),
        x=Array(REAL, "m", finite=True),
        y=Array(REAL, "m", finite=True),
        points=Array(FLOAT, "m d", finite=True),
        labels=Array(INTEGER, "m", low=0, high=5),
        edges=Array(FLOAT, "4", low=0.5, high=3, prepare=lambda a: a.cumsum() - 4),
        n=Int(0, 7),
        flag=FLAG,
        rule=Static("'auto'", "'fd'", "'rice'", "'scott'", "'sqrt'", "'sturges'"),
    ),
]
