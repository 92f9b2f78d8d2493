"""One number from each discrete distribution. The method and the order of draws are fixed by NumPy's streams."""

from dylib.math import ceil, exp, expm1, floor, lgamma, log, log1p, sqrt

from ._continuous import gamma, require
from ._source import Source


def geometric(source: Source, p: float) -> int:
    require(0 < p <= 1, "p <= 0, p > 1 or p is NaN")
    if p < 1.0 / 3.0:
        return ceil(log1p(-source.uniform()) / log(1.0 - p) if source.is_legacy else -source.exponential() / log1p(-p))
    draw, count, mass, total = source.uniform(), 1, p, p
    while draw > total:
        mass *= 1.0 - p
        total += mass
        count += 1
    return count


def poisson(source: Source, lam: float) -> int:
    require(lam >= 0, "lam < 0 or lam is NaN")
    if lam >= 10.0:
        return _large_poisson(source, lam)
    if lam == 0.0:
        return 0
    count, product, limit = 0, source.uniform(), exp(-lam)
    while product > limit:
        product *= source.uniform()
        count += 1
    return count


def _large_poisson(source: Source, lam: float) -> int:
    """Hörmann's transformed rejection with squeeze."""
    b = 0.931 + 2.53 * sqrt(lam)
    a = -0.059 + 0.02483 * b
    while True:
        u, v = source.uniform() - 0.5, source.uniform()
        margin = 0.5 - abs(u)
        count = floor((2.0 * a / margin + b) * u + lam + 0.43)
        if margin >= 0.07 and v <= 0.9277 - 3.6224 / (b - 2.0):
            return count
        if count < 0 or (margin < 0.013 and v > margin):
            continue
        height = log(v) + log(1.1239 + 1.1328 / (b - 3.4)) - log(a / (margin * margin) + b)
        if height <= -lam + count * log(lam) - lgamma(count + 1):
            return count


def negative_binomial(source: Source, n: float, p: float) -> int:
    require(n > 0 and 0 < p <= 1, "n <= 0, p <= 0 or p > 1")
    return poisson(source, gamma(source, n, (1.0 - p) / p))


def binomial(source: Source, trials: float, p: float) -> int:
    n = int(trials)
    require(n >= 0, "n < 0")
    require(0 <= p <= 1, "p < 0, p > 1 or p is NaN")
    if (n == 0 or p == 0.0) and not source.is_legacy:
        return 0
    rarer = min(p, 1.0 - p)
    count = _binomial_by_inversion(source, n, rarer) if n * rarer <= 30.0 else _large_binomial(source, n, rarer)
    return count if p <= 0.5 else n - count


def _binomial_by_inversion(source: Source, n: int, p: float) -> int:
    q = 1.0 - p
    bound = int(min(n, n * p + 10.0 * sqrt(n * p * q + 1.0)))
    while True:
        draw, mass = source.uniform(), exp(n * log(q))
        for count in range(bound + 1):
            if draw <= mass:
                return count
            draw -= mass
            mass = (n - count) * p * mass / ((count + 1) * q)


def _large_binomial(source: Source, n: int, p: float) -> int:
    """Kachitvichyanukul and Schmeiser's envelope: a triangle, two parallelograms and two exponential tails."""
    q, peak = 1.0 - p, n * p + p
    mode = floor(peak)
    radius = floor(2.195 * sqrt(n * p * q) - 4.6 * q) + 0.5
    middle = mode + 0.5
    left, right = middle - radius, middle + radius
    height = 0.134 + 20.5 / (15.3 + mode)
    left_slope, right_slope = (peak - left) / (peak - left * p), (right - peak) / (right * q)
    left_rate, right_rate = left_slope * (1.0 + left_slope / 2.0), right_slope * (1.0 + right_slope / 2.0)
    body = radius * (1.0 + 2.0 * height)
    up_to_left_tail = body + height / left_rate
    while True:
        u, v = source.uniform() * (up_to_left_tail + height / right_rate), source.uniform()
        if u <= radius:
            return floor(middle - radius * v + u)
        if u <= body:
            x = left + (u - radius) / height
            count, v = floor(x), v * height + 1.0 - abs(mode - x + 0.5) / radius
        elif u <= up_to_left_tail:
            count, v = floor(left + log(v) / left_rate), v * (u - body) * left_rate
        else:
            count, v = floor(right - log(v) / right_rate), v * (u - up_to_left_tail) * right_rate
        if 0 < v <= 1.0 and 0 <= count <= n:
            orderings = lgamma(mode + 1) + lgamma(n - mode + 1) - lgamma(count + 1) - lgamma(n - count + 1)
            if log(v) <= orderings + (count - mode) * log(p / q):
                return count


def zipf(source: Source, a: float) -> int:
    """Devroye's rejection under a Pareto density."""
    require(a > 1, "a <= 1 or a is NaN")
    if a >= 1025.0:
        return 1
    limit, ratio_at_one = 2.0**63, 2.0 ** (a - 1.0)
    least = 0.0 if source.is_legacy else limit ** (1.0 - a)
    while True:
        u, v = source.uniform(), source.uniform()
        mass = u * least + (1.0 - u)
        if -log(mass) >= log(limit) * (a - 1.0):
            continue
        count = floor(mass ** (-1.0 / (a - 1.0)))
        ratio = (1.0 + 1.0 / count) ** (a - 1.0)
        if v * count * (ratio - 1.0) / (ratio_at_one - 1.0) <= ratio / ratio_at_one:
            return count


def logseries(source: Source, p: float) -> int:
    """Kemp's second accelerated method."""
    require(0 <= p < 1, "p < 0, p >= 1 or p is NaN")
    draw = source.uniform()
    if draw >= p:
        return 1
    ratio = -expm1(log1p(-p) * source.uniform())
    if 0.0 < draw <= ratio * ratio:
        return floor(1.0 + log(draw) / log(ratio))
    return 1 if draw >= ratio else 2


def hypergeometric(source: Source, ngood: float, nbad: float, nsample: float) -> int:
    good, bad, sample = int(ngood), int(nbad), int(nsample)
    require(good >= 0 and bad >= 0 and sample >= int(source.is_legacy), "ngood, nbad or nsample is too small")
    require(sample <= good + bad, "ngood + nbad < nsample")
    if source.is_legacy and sample <= 10:
        left = min(good, bad)
        for population in range(good + bad, good + bad - sample, -1):
            left -= floor(source.uniform() + left / population) if left > 0 else 0
        return good - left if good <= bad else sample - (bad - left)
    # Taking more than half is leaving less than half.
    taken = min(sample, good + bad - sample)
    if source.is_legacy or taken >= 10:
        rarer = _large_hypergeometric(
            source, min(good, bad), max(good, bad), taken, sample if source.is_legacy else taken
        )
        count = rarer if good <= bad else taken - rarer
    else:
        count = _hypergeometric_one_by_one(source, good, bad, taken)
    return count if taken == sample else good - count


def _hypergeometric_one_by_one(source: Source, good: int, bad: int, sample: int) -> int:
    left = good
    for population in range(good + bad, good + bad - sample, -1):
        if left == population or (left > 0 and source.position(population - 1) < left):
            left -= 1
    return good - left


def _large_hypergeometric(source: Source, rare: int, common: int, sample: int, width_sample: int) -> int:
    """Stadlober's ratio of uniforms. The legacy generator makes its hat as wide as a larger sample needs."""

    def orderings(count: int) -> float:
        return (
            lgamma(count + 1)
            + lgamma(rare - count + 1)
            + lgamma(sample - count + 1)
            + lgamma(common - sample + count + 1)
        )

    total = rare + common
    centre = sample * (rare / total) + 0.5
    spread = sqrt(float(total - sample) * width_sample * (rare / total) * (common / total) / (total - 1) + 0.5)
    width = sqrt(8.0 / exp(1.0)) * spread + (3.0 - sqrt(12.0 / exp(1.0)))
    at_mode = orderings(floor(float(sample + 1) * (rare + 1) / (total + 2)))
    bound = min(min(sample, rare) + 1, floor(centre + 16.0 * spread))
    while True:
        u, v = source.uniform(), source.uniform()
        x = centre + width * (v - 0.5) / u
        if 0.0 <= x < bound and 2.0 * log(u) <= at_mode - orderings(floor(x)):
            return floor(x)
