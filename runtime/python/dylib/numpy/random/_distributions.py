"""The methods that Generator and RandomState have in common."""

from dylib.intrinsics import Any, displays

from .._axes import to_index
from .._scalars import float64, int64, uint32
from . import _continuous, _discrete, _multivariate
from ._sampler import batch_shape, draw, integers

__split__ = True


class Distributions:
    """A subclass has a `_source`."""

    @displays("size")
    def standard_cauchy(self, size: Any = None) -> Any:
        return draw(_continuous.cauchy, self._source, float64, size)

    @displays("size")
    def uniform(self, low: Any = 0.0, high: Any = 1.0, size: Any = None) -> Any:
        return draw(_continuous.uniform, self._source, float64, size, low, high)

    @displays("size")
    def normal(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        return draw(_continuous.normal, self._source, float64, size, loc, scale)

    @displays("size")
    def lognormal(self, mean: Any = 0.0, sigma: Any = 1.0, size: Any = None) -> Any:
        return draw(_continuous.lognormal, self._source, float64, size, mean, sigma)

    @displays("size")
    def exponential(self, scale: Any = 1.0, size: Any = None) -> Any:
        return draw(_continuous.exponential, self._source, float64, size, scale)

    @displays("size")
    def gamma(self, shape: Any, scale: Any = 1.0, size: Any = None) -> Any:
        return draw(_continuous.gamma, self._source, float64, size, shape, scale)

    @displays("size")
    def standard_gamma(self, shape: Any, size: Any = None) -> Any:
        return draw(_continuous.gamma, self._source, float64, size, shape)

    @displays("size")
    def beta(self, a: Any, b: Any, size: Any = None) -> Any:
        return draw(_continuous.beta, self._source, float64, size, a, b)

    @displays("size")
    def chisquare(self, df: Any, size: Any = None) -> Any:
        return draw(_continuous.chisquare, self._source, float64, size, df)

    @displays("size")
    def f(self, dfnum: Any, dfden: Any, size: Any = None) -> Any:
        return draw(_continuous.f, self._source, float64, size, dfnum, dfden)

    @displays("size")
    def standard_t(self, df: Any, size: Any = None) -> Any:
        return draw(_continuous.standard_t, self._source, float64, size, df)

    @displays("size")
    def laplace(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        return draw(_continuous.laplace, self._source, float64, size, loc, scale)

    @displays("size")
    def logistic(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        return draw(_continuous.logistic, self._source, float64, size, loc, scale)

    @displays("size")
    def gumbel(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        return draw(_continuous.gumbel, self._source, float64, size, loc, scale)

    @displays("size")
    def rayleigh(self, scale: Any = 1.0, size: Any = None) -> Any:
        return draw(_continuous.rayleigh, self._source, float64, size, scale)

    @displays("size")
    def weibull(self, a: Any, size: Any = None) -> Any:
        return draw(_continuous.weibull, self._source, float64, size, a)

    @displays("size")
    def pareto(self, a: Any, size: Any = None) -> Any:
        return draw(_continuous.pareto, self._source, float64, size, a)

    @displays("size")
    def triangular(self, left: Any, mode: Any, right: Any, size: Any = None) -> Any:
        return draw(_continuous.triangular, self._source, float64, size, left, mode, right)

    @displays("size")
    def geometric(self, p: Any, size: Any = None) -> Any:
        return draw(_discrete.geometric, self._source, int64, size, p)

    @displays("size")
    def poisson(self, lam: Any = 1.0, size: Any = None) -> Any:
        return draw(_discrete.poisson, self._source, int64, size, lam)

    @displays("size")
    def binomial(self, n: Any, p: Any, size: Any = None) -> Any:
        return draw(_discrete.binomial, self._source, int64, size, n, p)

    @displays("size")
    def negative_binomial(self, n: Any, p: Any, size: Any = None) -> Any:
        return draw(_discrete.negative_binomial, self._source, int64, size, n, p)

    @displays("size")
    def power(self, a: Any, size: Any = None) -> Any:
        return draw(_continuous.power, self._source, float64, size, a)

    @displays("size")
    def wald(self, mean: Any, scale: Any, size: Any = None) -> Any:
        return draw(_continuous.wald, self._source, float64, size, mean, scale)

    @displays("size")
    def vonmises(self, mu: Any, kappa: Any, size: Any = None) -> Any:
        return draw(_continuous.vonmises, self._source, float64, size, mu, kappa)

    @displays("size")
    def noncentral_chisquare(self, df: Any, nonc: Any, size: Any = None) -> Any:
        return draw(_continuous.noncentral_chisquare, self._source, float64, size, df, nonc)

    @displays("size")
    def noncentral_f(self, dfnum: Any, dfden: Any, nonc: Any, size: Any = None) -> Any:
        return draw(_continuous.noncentral_f, self._source, float64, size, dfnum, dfden, nonc)

    @displays("size")
    def zipf(self, a: Any, size: Any = None) -> Any:
        return draw(_discrete.zipf, self._source, int64, size, a)

    @displays("size")
    def logseries(self, p: Any, size: Any = None) -> Any:
        return draw(_discrete.logseries, self._source, int64, size, p)

    @displays("size")
    def hypergeometric(self, ngood: Any, nbad: Any, nsample: Any, size: Any = None) -> Any:
        return draw(_discrete.hypergeometric, self._source, int64, size, ngood, nbad, nsample)

    @displays("size")
    def dirichlet(self, alpha: Any, size: Any = None) -> Any:
        return _multivariate.dirichlet(self._source, alpha, batch_shape(size))

    @displays("size")
    def multinomial(self, n: Any, pvals: Any, size: Any = None) -> Any:
        return _multivariate.multinomial(self._source, n, pvals, batch_shape(size))

    def bytes(self, length: Any) -> Any:
        count = to_index(length)
        return integers(self._source, 2**32, None, max(count - 1, 0) // 4 + 1, uint32, False).tobytes()[:count]
