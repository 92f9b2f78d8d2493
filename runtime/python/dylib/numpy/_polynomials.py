"""Polynomials as vectors of coefficients, highest power first."""

from dylib.intrinsics import Any, Static, static_failure

from ._axes import with_rank
from ._conversion import asarray
from ._creation import arange, diag, ones, vander, zeros, zeros_like
from ._dtypes import finfo
from ._elementwise import strengthened
from ._joining import append, concatenate
from ._poly1d import poly1d
from ._promotion import common_type, fractional, kind_of
from ._selecting import trim_zeros
from ._signals import convolve
from ._sorting import sort
from ._ufuncs import sqrt
from .linalg import eigvals, inv, lstsq

__split__ = True


def _coefficients(p: Any) -> Any:
    return with_rank(asarray(p), 1)


def _like(coefficients: Any, first: Any, second: Any = None) -> Any:
    """A result is a poly1d if an argument was."""
    return poly1d(coefficients) if isinstance(first, poly1d) or isinstance(second, poly1d) else coefficients


def polyval(p: Any, x: Any) -> Any:
    coefficients = _coefficients(p)
    if isinstance(x, poly1d):
        result = poly1d(zeros(1, common_type(coefficients, x.coeffs)))
    else:
        x = strengthened(x)
        result = zeros_like(x, common_type(coefficients, x))._or_scalar()
    for coefficient in coefficients:
        result = result * x + coefficient
    return result


def polyfit(
    x: Any, y: Any, deg: Any, rcond: Any = None, full: Static[bool] = False, w: Any = None, cov: Static[Any] = False
) -> Any:
    x, y = asarray(x) + 0.0, asarray(y) + 0.0
    if deg < 0:
        raise ValueError("expected deg >= 0")
    if x.ndim != 1 or y.ndim not in (1, 2):
        static_failure(TypeError, "expected a 1D vector for x, and a 1D or 2D array for y")
    if len(x) == 0 or len(x) != len(y):
        raise TypeError("expected x and y to have same length, and not to be empty")
    powers = vander(x, int(deg) + 1)
    if w is not None:
        powers, y = powers * asarray(w)[:, None], (y.T * asarray(w)).T
    # Columns of equal length keep the problem well conditioned.
    scale = sqrt((powers * powers).sum(axis=0))
    scaled = powers / scale
    cutoff = len(x) * finfo(x.dtype).eps if rcond is None else rcond
    solution, residuals, rank, singular_values = lstsq(scaled, y, cutoff)
    coefficients = (solution.T / scale).T
    if full:
        return coefficients, residuals, rank, singular_values, cutoff
    if not cov:
        return coefficients
    spread = inv(scaled.T @ scaled) / (scale[:, None] * scale)
    covariance = spread if y.ndim == 1 else spread[:, :, None]
    if cov == "unscaled":
        return coefficients, covariance
    if len(x) <= len(scale):
        raise ValueError("the number of data points must exceed order to scale the covariance matrix")
    return coefficients, covariance * (residuals / (len(x) - len(scale)))


def _same_degree(a1: Any, a2: Any) -> Any:
    a, b = _coefficients(a1), _coefficients(a2)
    length = max(len(a), len(b))
    return append(zeros(length - len(a), a.dtype), a), append(zeros(length - len(b), b.dtype), b)


def polyadd(a1: Any, a2: Any) -> Any:
    a, b = _same_degree(a1, a2)
    return _like(a + b, a1, a2)


def polysub(a1: Any, a2: Any) -> Any:
    a, b = _same_degree(a1, a2)
    return _like(a - b, a1, a2)


def trimmed(p: Any) -> Any:
    coefficients = _coefficients(p)
    return trim_zeros(coefficients, "f") if coefficients.any() else zeros(1, coefficients.dtype)


def polymul(a1: Any, a2: Any) -> Any:
    return _like(convolve(trimmed(a1), trimmed(a2)), a1, a2)


def polydiv(u: Any, v: Any) -> Any:
    divisor = _coefficients(v) + 0.0
    rest = _coefficients(u) + 0.0
    rest = rest.astype(common_type(rest, divisor))
    quotient = zeros(max(len(rest) - len(divisor) + 1, 1), rest.dtype)
    for index in range(len(rest) - len(divisor) + 1):
        quotient[index] = rest[index] * (1.0 / divisor[0])
        rest[index : index + len(divisor)] -= quotient[index] * divisor
    while len(rest) > 1 and abs(rest[0]) <= 1e-8:
        rest = rest[1:]
    return _like(quotient, u, v), _like(rest, u, v)


def polyder(p: Any, m: Any = 1) -> Any:
    if m < 0:
        raise ValueError("Order of derivative must be positive (see polyint)")
    result = _coefficients(p)
    for _ in range(m):
        result = result[:-1] * arange(len(result) - 1, 0, -1)
    return _like(result, p)


def polyint(p: Any, m: Any = 1, k: Any = 0) -> Any:
    if m < 0:
        raise ValueError("Order of integral must be positive (see polyder)")
    result, constants = _coefficients(p) + 0.0, _coefficients(k)
    for order in range(m):
        result = append(result / arange(len(result), 0, -1), constants[0 if len(constants) == 1 else order])
    return _like(result, p)


def roots(p: Any) -> Any:
    """The eigenvalues of the companion matrix. They are real numbers if none is complex."""
    significant = trim_zeros(_coefficients(p), "f")
    coefficients = asarray(trim_zeros(significant, "b"), fractional(significant._element))
    if len(coefficients) <= 1:
        return zeros(len(significant) - len(coefficients))
    companion = diag(ones(len(coefficients) - 2, coefficients.dtype), -1)
    companion[0] = -coefficients[1:] / coefficients[0]
    values = eigvals(companion)
    values = concatenate((values, zeros(len(significant) - len(coefficients), values.dtype)))
    return values.real if kind_of(coefficients) != "c" and not values.imag.any() else values


def poly(seq_of_zeros: Any) -> Any:
    given = _coefficients(seq_of_zeros)
    values = eigvals(given) if given.ndim == 2 else asarray(given, fractional(given._element))
    result = ones(1, values.dtype)
    for value in values:
        result = convolve(result, asarray((1, -value), values.dtype))
    if kind_of(values) == "c" and (sort(values) == sort(values.conj())).all():
        return result.real.copy()
    return result
