"""The statistics module. As in CPython, means and variances are exact until they are rounded, once."""

from dylib._exact import Exact, exact
from dylib.collections import Counter
from dylib.fractions import Fraction
from dylib.intrinsics import Any, can_hold, inline, item_type, named, record, static_error
from dylib.math import exp, fsum, isfinite, log, sqrt, sumprod


@named("statistics.StatisticsError")
class StatisticsError(ValueError):
    pass


def mean(data: Any) -> Any:
    values = list(data)
    if not values:
        raise StatisticsError("mean requires at least one data point")
    if can_hold(item_type(values), Fraction):
        return sum(values, Fraction(0)) / len(values)
    if can_hold(item_type(values), float) and not _are_finite(values):
        return _sum_of_infinities(values)
    return _like(values, _sum(values) / exact(len(values)))


def fmean(data: Any, weights: Any = None) -> float:
    values = list(data)
    if weights is None:
        if not values:
            raise StatisticsError("fmean requires at least one data point")
        return fsum(values) / len(values)
    shares = list(weights)
    if len(shares) != len(values):
        raise StatisticsError("data and weights must be the same length")
    total = fsum(shares)
    if not total:
        raise StatisticsError("sum of weights must be non-zero")
    return sumprod(values, shares) / total


def geometric_mean(data: Any) -> float:
    values = list(data)
    if not values or any(value <= 0 for value in values):
        raise StatisticsError("geometric mean requires a non-empty dataset containing positive numbers")
    return exp(fmean([log(value) for value in values]))


def harmonic_mean(data: Any, weights: Any = None) -> Any:
    values = _plain_numbers(data)
    shares = [1] * len(values) if weights is None else _plain_numbers(weights)
    if not values:
        raise StatisticsError("harmonic_mean requires at least one data point")
    if len(shares) != len(values):
        raise StatisticsError("Number of weights does not match data size")
    if any(share < 0 for share in shares):
        raise StatisticsError(_NEGATIVE_IN_HARMONIC_MEAN)
    reciprocals = []
    for share, value in zip(shares, values, strict=False):
        if value < 0:
            raise StatisticsError(_NEGATIVE_IN_HARMONIC_MEAN)
        if len(values) == 1 and weights is None:
            return value
        if share and not value:
            return 0
        reciprocals.append(share / value if share else 0.0)
    if not _are_finite(reciprocals):
        return fsum(shares) / _sum_of_infinities(reciprocals)
    total = _sum(reciprocals)
    if total.sign() <= 0:
        raise StatisticsError("Weighted sum must be positive")
    return (_sum(shares) / total).root(1)


_NEGATIVE_IN_HARMONIC_MEAN = "harmonic mean does not support negative values"


def median(data: Any) -> Any:
    ordered = _sorted_for_median(data)
    middle = len(ordered) // 2
    return ordered[middle] if len(ordered) % 2 == 1 else (ordered[middle - 1] + ordered[middle]) / 2


def median_low(data: Any) -> Any:
    ordered = _sorted_for_median(data)
    return ordered[(len(ordered) - 1) // 2]


def median_high(data: Any) -> Any:
    ordered = _sorted_for_median(data)
    return ordered[len(ordered) // 2]


def median_grouped(data: Any, interval: Any = 1.0) -> float:
    ordered = _sorted_for_median(data)
    centre = ordered[len(ordered) // 2]
    below = ordered.index(centre)
    return float(centre) - interval / 2.0 + interval * (len(ordered) / 2 - below) / ordered.count(centre)


def mode(data: Any) -> Any:
    modes = multimode(data)
    if not modes:
        raise StatisticsError("no mode for empty data")
    return modes[0]


def multimode(data: Any) -> Any:
    counts = Counter(list(data))
    most = max(counts.values(), default=0)
    return [value for value, count in counts.items() if count == most]


def quantiles(data: Any, *, n: int = 4, method: str = "exclusive") -> Any:
    if n < 1:
        raise StatisticsError("n must be at least 1")
    ordered = sorted(data)
    if len(ordered) < 2:
        raise StatisticsError("must have at least two data points")
    if method != "inclusive" and method != "exclusive":
        raise ValueError(f"Unknown method: {method!r}")
    cuts = []
    for cut in range(1, n):
        # In nths of the step from one data point to the next.
        position = cut * (len(ordered) - 1) if method == "inclusive" else cut * (len(ordered) + 1) - n
        lower = min(max(position // n, 0), len(ordered) - 2)
        beyond = position - lower * n
        cuts.append((ordered[lower] * (n - beyond) + ordered[lower + 1] * beyond) / n)
    return cuts


def variance(data: Any, xbar: Any = None) -> Any:
    return _variance(_plain_numbers(data), xbar, 1, "variance requires at least two data points")


def pvariance(data: Any, mu: Any = None) -> Any:
    return _variance(_plain_numbers(data), mu, 0, "pvariance requires at least one data point")


def stdev(data: Any, xbar: Any = None) -> float:
    return _mean_square(list(data), xbar, 1, "stdev requires at least two data points").root(2)


def pstdev(data: Any, mu: Any = None) -> float:
    return _mean_square(list(data), mu, 0, "pstdev requires at least one data point").root(2)


def covariance(x: Any, y: Any, /) -> float:
    _require_pairs(x, y, "covariance")
    return sumprod(_centred(x), _centred(y)) / (len(x) - 1)


def correlation(x: Any, y: Any, /, *, method: str = "linear") -> float:
    _require_pairs(x, y, "correlation")
    if method != "linear" and method != "ranked":
        raise ValueError(f"Unknown method: {method!r}")
    first = _centred(x) if method == "linear" else _centred_ranks(x)
    second = _centred(y) if method == "linear" else _centred_ranks(y)
    spread = sqrt(sumprod(first, first) * sumprod(second, second))
    if not spread:
        raise StatisticsError("at least one of the inputs is constant")
    return sumprod(first, second) / spread


@named("statistics.LinearRegression")
@record
class LinearRegression:
    slope: float
    intercept: float

    def __len__(self) -> int:
        return 2

    def __getitem__(self, index: int, /) -> float:
        return (self.slope, self.intercept)[index]

    def __iter__(self) -> Any:
        return iter((self.slope, self.intercept))

    def __repr__(self) -> str:
        return f"LinearRegression(slope={self.slope!r}, intercept={self.intercept!r})"


def linear_regression(x: Any, y: Any, /, *, proportional: bool = False) -> LinearRegression:
    _require_pairs(x, y, "linear regression")
    if proportional:
        return LinearRegression(_slope(x, y), 0.0)
    slope = _slope(_centred(x), _centred(y))
    return LinearRegression(slope, fmean(y) - slope * fmean(x))


@inline
def _plain_numbers(data: Any) -> Any:
    values = list(data)
    if can_hold(item_type(values), Fraction):
        static_error("this statistic of fractions is not supported", help="convert them to float first")
    return values


def _are_finite(values: Any) -> bool:
    return all(isfinite(value) for value in values)


def _sum_of_infinities(values: Any) -> float:
    return sum([float(value) for value in values if not isfinite(value)], 0.0)


def _sum(values: Any) -> Exact:
    total = exact(0)
    for value in values:
        total += exact(value)
    return total


def _like(values: Any, result: Exact) -> Any:
    """A whole result is an int if all the values are."""
    rounded = result.root(1)
    if can_hold(item_type(values), int) and all(isinstance(value, int) for value in values):
        whole = round(rounded)
        whole += round((result - exact(whole)).root(1))
        if (result - exact(whole)).sign() == 0:
            return whole
    return rounded


def _variance(values: Any, centre: Any, lost_freedom: int, too_few: str) -> Any:
    if can_hold(item_type(values), float) and len(values) > lost_freedom and not _are_finite(values):
        return _sum_of_infinities(values if centre is None else _squared_deviations(values, centre))
    result = _mean_square(values, centre, lost_freedom, too_few)
    return _like(values if centre is None else _squared_deviations(values, centre), result)


def _mean_square(values: Any, centre: Any, lost_freedom: int, too_few: str) -> Exact:
    if len(values) <= lost_freedom:
        raise StatisticsError(too_few)
    if not _are_finite(values):
        raise ValueError("inf or nan encountered in data")
    freedom = exact(len(values) - lost_freedom)
    if centre is not None:
        return _sum(_squared_deviations(values, centre)) / freedom
    squares = exact(0)
    for value in values:
        squares += exact(value) * exact(value)
    total = _sum(values)
    return (squares - total * total / exact(len(values))) / freedom


def _squared_deviations(values: Any, centre: Any) -> Any:
    return [(value - centre) * (value - centre) for value in values]


def _sorted_for_median(data: Any) -> Any:
    ordered = sorted(data)
    if not ordered:
        raise StatisticsError("no median for empty data")
    return ordered


def _require_pairs(x: Any, y: Any, purpose: str) -> None:
    if len(x) != len(y):
        raise StatisticsError(f"{purpose} requires that both inputs have same number of data points")
    if len(x) < 2:
        raise StatisticsError(f"{purpose} requires at least two data points")


def _centred(values: Any) -> list[float]:
    centre = fmean(values)
    return [float(value - centre) for value in values]


def _centred_ranks(values: Any) -> list[float]:
    """Ties share the mean of their ranks."""
    lowest = {}
    highest = {}
    for rank, value in enumerate(sorted(values)):
        lowest.setdefault(value, rank)
        highest[value] = rank
    return [(lowest[value] + highest[value] - (len(values) - 1)) / 2 for value in values]


def _slope(x: Any, y: Any) -> float:
    spread = sumprod(x, x)
    if not spread:
        raise StatisticsError("x is constant")
    return (sumprod(x, y) + 0.0) / spread
