"""One number from each continuous distribution. The method and the order of draws are fixed by NumPy's streams."""

from dylib.intrinsics import inline
from dylib.math import acos, copysign, cos, exp, expm1, fmod, isfinite, log, log1p, pi, sqrt

from . import _discrete
from ._source import Source


@inline
def require(condition: bool, violation: str) -> None:
    if not condition:
        raise ValueError(violation)


def _positive_uniform(source: Source) -> float:
    while True:
        draw = source.uniform()
        if draw > 0.0:
            return draw


def uniform(source: Source, low: float, high: float) -> float:
    if not isfinite(high - low):
        raise OverflowError("Range exceeds valid bounds")
    require(high >= low or source.is_legacy, "high - low < 0")
    return low + (high - low) * source.uniform()


def normal(source: Source, loc: float, scale: float) -> float:
    require(not scale < 0, "scale < 0")
    return loc + scale * source.normal()


def lognormal(source: Source, mean: float, sigma: float) -> float:
    return exp(normal(source, mean, sigma))


def exponential(source: Source, scale: float) -> float:
    require(not scale < 0, "scale < 0")
    return scale * source.exponential()


def gamma(source: Source, shape: float, scale: float = 1.0) -> float:
    require(shape >= 0, "shape < 0")
    require(not scale < 0, "scale < 0")
    if shape == 0.0:
        return 0.0
    if shape == 1.0:
        return scale * source.exponential()
    return scale * (_small_gamma(source, shape) if shape < 1.0 else _large_gamma(source, shape))


def _small_gamma(source: Source, shape: float) -> float:
    while True:
        draw, limit = source.uniform(), source.exponential()
        excess = 0.0 if draw <= 1.0 - shape else -log((1.0 - draw) / shape)
        x = (draw if draw <= 1.0 - shape else 1.0 - shape + shape * excess) ** (1.0 / shape)
        if x <= limit + excess:
            return x


def _large_gamma(source: Source, shape: float) -> float:
    """Marsaglia and Tsang's cube of a normal number."""
    centre = shape - 1.0 / 3.0
    spread = 1.0 / sqrt(9.0 * centre)
    while True:
        x = source.normal()
        root = 1.0 + spread * x
        if root <= 0.0:
            continue
        cube, draw = root * root * root, source.uniform()
        if draw < 1.0 - 0.0331 * (x * x) * (x * x) or log(draw) < 0.5 * x * x + centre * (1.0 - cube + log(cube)):
            return centre * cube


def beta(source: Source, a: float, b: float) -> float:
    require(a > 0 and b > 0, "a <= 0 or b <= 0")
    if a > 1.0 or b > 1.0:
        first = gamma(source, a)
        return first / (first + gamma(source, b))
    # Jöhnk's method, in logarithms where the powers underflow.
    while True:
        u, v = source.uniform(), source.uniform()
        x, y = u ** (1.0 / a), v ** (1.0 / b)
        if x > 0.0 and y > 0.0 and x + y <= 1.0:
            return x / (x + y)
        if x + y <= 1.0 and u > 0.0 and v > 0.0:
            lead = log(u) / a - log(v) / b
            return exp(min(lead, 0.0) - log1p(exp(-abs(lead))))


def chisquare(source: Source, df: float) -> float:
    require(df > 0, "df <= 0")
    return 2.0 * gamma(source, df / 2.0)


def f(source: Source, dfnum: float, dfden: float) -> float:
    return chisquare(source, dfnum) * dfden / (chisquare(source, dfden) * dfnum)


def standard_t(source: Source, df: float) -> float:
    require(df > 0, "df <= 0")
    return sqrt(df / 2.0) * source.normal() / sqrt(gamma(source, df / 2.0))


def cauchy(source: Source) -> float:
    return source.normal() / source.normal()


def laplace(source: Source, loc: float, scale: float) -> float:
    require(not scale < 0, "scale < 0")
    draw = _positive_uniform(source)
    return loc - scale * log(2.0 - draw - draw) if draw >= 0.5 else loc + scale * log(draw + draw)


def logistic(source: Source, loc: float, scale: float) -> float:
    require(not scale < 0, "scale < 0")
    draw = _positive_uniform(source)
    return loc + scale * log(draw / (1.0 - draw))


def gumbel(source: Source, loc: float, scale: float) -> float:
    require(not scale < 0, "scale < 0")
    return loc - scale * log(-log(1.0 - _positive_uniform(source)))


def rayleigh(source: Source, scale: float) -> float:
    require(not scale < 0, "scale < 0")
    return scale * sqrt(2.0 * (-log1p(-source.uniform()) if source.is_legacy else source.exponential()))


def weibull(source: Source, a: float) -> float:
    require(not a < 0, "a < 0")
    return 0.0 if a == 0.0 else source.exponential() ** (1.0 / a)


def pareto(source: Source, a: float) -> float:
    require(a > 0, "a <= 0")
    exponent = source.exponential() / a
    return exp(exponent) - 1.0 if source.is_legacy else expm1(exponent)


def triangular(source: Source, left: float, mode: float, right: float) -> float:
    require(left <= mode <= right and left < right, "left, mode and right are not in order")
    base, draw = right - left, source.uniform()
    if draw <= (mode - left) / base:
        return left + sqrt(draw * ((mode - left) * base))
    return right - sqrt((1.0 - draw) * ((right - mode) * base))


def power(source: Source, a: float) -> float:
    require(a > 0, "a <= 0")
    draw = source.exponential()
    return (1.0 - exp(-draw) if source.is_legacy else -expm1(-draw)) ** (1.0 / a)


def wald(source: Source, mean: float, scale: float) -> float:
    """Michael, Schucany and Haas: one of the two roots that give the same chi-square number."""
    require(mean > 0 and scale > 0, "mean <= 0 or scale <= 0")
    draw = source.normal()
    root = mean * (1.0 - 2.0 / (1.0 + sqrt(1.0 + 4.0 * scale / (mean * draw * draw))))
    return root if source.uniform() <= mean / (mean + root) else mean * mean / root


def noncentral_chisquare(source: Source, df: float, nonc: float) -> float:
    require(df > 0 and not nonc < 0, "df <= 0 or nonc < 0")
    if nonc == 0.0:
        return chisquare(source, df)
    if df <= 1.0:
        return chisquare(source, df + 2 * _discrete.poisson(source, nonc / 2.0))
    return chisquare(source, df - 1.0) + (source.normal() + sqrt(nonc)) ** 2


def noncentral_f(source: Source, dfnum: float, dfden: float, nonc: float) -> float:
    return noncentral_chisquare(source, dfnum, nonc) * dfden / (chisquare(source, dfden) * dfnum)


def vonmises(source: Source, mu: float, kappa: float) -> float:
    require(not kappa < 0, "kappa < 0")
    if kappa < 1e-8:
        return pi * (2.0 * source.uniform() - 1.0)
    if kappa > 1e6 and not source.is_legacy:
        angle = mu + sqrt(1.0 / kappa) * source.normal()
        return angle + 2.0 * pi if angle < -pi else angle - 2.0 * pi if angle > pi else angle
    offset = acos(_vonmises_cosine(source, kappa))
    angle = mu - offset if source.uniform() < 0.5 else mu + offset
    return (fmod(abs(angle) + pi, 2.0 * pi) - pi) * copysign(1.0, angle)


def _vonmises_cosine(source: Source, kappa: float) -> float:
    """Best and Fisher's rejection under a wrapped Cauchy density."""
    tau = 1.0 + sqrt(1.0 + 4.0 * kappa * kappa)
    rho = (tau - sqrt(2.0 * tau)) / (2.0 * kappa)
    pole = 1.0 / kappa + kappa if kappa < 1e-5 else (1.0 + rho * rho) / (2.0 * rho)
    while True:
        proposal = cos(pi * source.uniform())
        cosine = (1.0 + pole * proposal) / (pole + proposal)
        distance, draw = kappa * (pole - cosine), source.uniform()
        if distance * (2.0 - distance) >= draw or log(distance / draw) + 1.0 >= distance:
            return cosine
