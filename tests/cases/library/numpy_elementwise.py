# rtol: 1e-6
"""Ufuncs and their methods, reductions, and statistics."""
import numpy as np

X = np.array([-1.5, -0.25, 0.0, 0.5, 2.5])
N = np.array([[3, -4, 6], [12, 5, -2]])


def show(*values):
    for value in values:
        print(repr(value))


def ufuncs():
    p = X + 2
    show(np.exp2(X) + np.expm1(X) + np.log2(p) + np.log10(p) + np.log1p(p) + np.cbrt(X) + np.logaddexp(X, p))
    show(np.tan(X) + np.arctan(X) + np.sinh(X) + np.cosh(X) + np.tanh(X) + np.arcsinh(X) + np.arcsin(X / 3))
    show(np.floor(X), np.ceil(X), np.rint(X), np.trunc(X), np.sign(N), np.signbit(X), np.copysign(2, X), np.modf(X))
    show(np.round(X, 1), np.round(N, -1), np.hypot(3, N), np.degrees(X), np.heaviside(X, 0.5), np.sinc(X), np.frexp(X))
    show(np.gcd(N, 6), np.lcm(N, 4), N & 5, N | 1, N ^ 3, ~N, N >> 1, 1 << abs(N), N**2, 2.0**N, X // 0.75, X % -2)
    show(np.logical_and(N > 0, N % 2), np.logical_not(X), np.logical_xor(X, 1), np.reciprocal(p), np.sqrt(np.float32(2)))
    show(np.clip(N, 0, [1, 2, 3]), np.clip(np.uint8([5]), -1, 300), np.isclose(X, 0.5 + 1e-9), np.where(X > 0, 1, 0.5))
    show(np.array([np.iinfo(int).max]) < np.array([2**62], np.uint64) * 2, np.add(N, 1, dtype=np.float32), X == None)


def ufunc_methods():
    show(np.add.reduce(N), np.subtract.reduce(N, 1), np.maximum.reduce(N, None), np.logical_or.reduce([X > 1, X < -1]))
    show(np.multiply.accumulate(N, 1), np.subtract.outer([1, 2], [1, 2, 3]), np.add.reduceat(np.arange(6), [0, 2, 5]))
    out = np.zeros(5)
    np.divide(1, X, out=out, where=X != 0)
    np.maximum.at(out, [0, 0, 1], [5, 3, -9])
    np.copyto(out, 7, where=X > 1)
    show(out, np.vectorize(lambda a, b: a if a > b else b)(N, 4), np.apply_along_axis(lambda v: v[::-1], 0, N))


def reductions():
    show(N.sum(0), N.prod(axis=1, keepdims=True), N.sum(where=N > 0), N.min(1, initial=-3), np.ptp(N), N.mean(0))
    show(np.sum([1.5, 2]), np.max([[1, 9], [4, 2]], axis=0), np.count_nonzero(X), N.argmin(1), N.cumsum(0), N.cumprod())
    show(N.var(), N.std(1, ddof=1), np.average(N, 1, [1, 2, 3]), np.median(N), np.median(N, 0), N.mean(where=N > 0))
    show(np.percentile(X, 30), np.quantile(N, [0.25, 0.9], axis=1), np.quantile(N, 0.5, method="higher"))
    show(np.cov(N), np.cov(X), np.corrcoef(X, X**2), np.cov(N, rowvar=False, bias=True))
    gaps = np.array([[1.0, np.nan, 4.0], [np.nan, np.nan, 2.0]])
    show(np.nansum(gaps), np.nanmean(gaps, 1), np.nanstd(gaps), np.nanmin(gaps, 0), np.nanmedian(gaps), np.nancumsum(gaps))
    show(np.histogram(X, 3), np.histogram(X, [-2, 0, 3], density=True), np.histogram2d(X, -X, 2)[0], np.digitize(X, [0, 1]))
    show(np.bincount([1, 3, 1]), np.bincount([0, 1, 1], [0.5, 1, 2], 3))
    try:
        N.sum(axis=len(X))
    except np.exceptions.AxisError as error:
        print(error)


def sampled():
    t = np.array([0.0, 1.0, 1.5, 3.0, 4.0])
    show(np.diff(N, 2), np.diff(X, append=0), np.gradient(X), np.gradient(X, t, edge_order=2), np.gradient(N, 2.0))
    show(np.trapezoid(X, t), np.interp([-1, 1.2, 9], t, X), np.interp(5, t, X, period=4.5), np.unwrap(t * 4))
    show(np.convolve(X, [1, 2], "same"), np.convolve([1, 2], [1, 2, 3]), np.correlate([1, 2], X, "same"))
    show(np.hamming(4), np.blackman(4).round(6) + 0.0, np.bartlett(5), np.kaiser(4, 5.0))
    show(np.polyval([1, 0, -2], X), np.polymul([1, 1], [1, -1]), np.polyder([3, 2, 1]), np.polydiv([1, 0, -1], [1, 1]))


ufuncs()
ufunc_methods()
reductions()
sampled()
