"""Polynomials as vectors of coefficients, highest power first."""

from dylib.intrinsics import Any, named, static_error, static_failure

from ._axes import with_rank
from ._conversion import asarray
from ._creation import arange, diag, ones, vander, zeros, zeros_like
from ._dtypes import finfo
from ._elementwise import strengthened
from ._joining import append, concatenate
from ._promotion import common_type, fractional, kind_of
from ._selecting import trim_zeros
from ._signals import convolve
from ._sorting import sort
from ._ufuncs import sqrt
from .linalg import eigvals, lstsq

__split__ = True


def _coefficients(p: Any) -> Any:
    return with_rank(asarray(p), 1)


def polyval(p: Any, x: Any) -> Any:
    coefficients, x = _coefficients(p), strengthened(x)
    result = zeros_like(x, common_type(coefficients, x))._or_scalar()
    for coefficient in coefficients:
        result = result * x + coefficient
    return result


def polyfit(x: Any, y: Any, deg: Any, rcond: Any = None, *, w: Any = None) -> Any:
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
    solution = lstsq(powers / scale, y, len(x) * finfo(x.dtype).eps if rcond is None else rcond)[0]
    return (solution.T / scale).T


def _same_degree(a1: Any, a2: Any) -> Any:
    a, b = _coefficients(a1), _coefficients(a2)
    length = max(len(a), len(b))
    return append(zeros(length - len(a), a.dtype), a), append(zeros(length - len(b), b.dtype), b)


def polyadd(a1: Any, a2: Any) -> Any:
    a, b = _same_degree(a1, a2)
    return a + b


def polysub(a1: Any, a2: Any) -> Any:
    a, b = _same_degree(a1, a2)
    return a - b


def _trimmed(p: Any) -> Any:
    coefficients = _coefficients(p)
    return trim_zeros(coefficients, "f") if coefficients.any() else zeros(1, coefficients.dtype)


def polymul(a1: Any, a2: Any) -> Any:
    return convolve(_trimmed(a1), _trimmed(a2))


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
    return quotient, rest


def polyder(p: Any, m: Any = 1) -> Any:
    if m < 0:
        raise ValueError("Order of derivative must be positive (see polyint)")
    result = _coefficients(p)
    for _ in range(m):
        result = result[:-1] * arange(len(result) - 1, 0, -1)
    return result


def polyint(p: Any, m: Any = 1, k: Any = 0) -> Any:
    if m < 0:
        raise ValueError("Order of integral must be positive (see polyder)")
    result, constants = _coefficients(p) + 0.0, _coefficients(k)
    for order in range(m):
        result = append(result / arange(len(result), 0, -1), constants[0 if len(constants) == 1 else order])
    return result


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


@named("numpy.poly1d")
class poly1d:
    def __init__(self, c_or_r: Any) -> None:
        self.coeffs = _trimmed(c_or_r)

    @property
    def c(self) -> Any:
        return self.coeffs

    coef = coefficients = c

    @property
    def order(self) -> int:
        return len(self.coeffs) - 1

    @property
    def roots(self) -> Any:
        return roots(self.coeffs)

    r = roots

    def __array__(self) -> Any:
        return self.coeffs

    def __len__(self) -> int:
        return self.order

    def __getitem__(self, power: int) -> Any:
        return self.coeffs[self.order - power] if 0 <= power <= self.order else self.coeffs._element(0)

    def __iter__(self) -> Any:
        return iter(self.coeffs)

    def __call__(self, val: Any) -> Any:
        return polyval(self.coeffs, val)

    def deriv(self, m: Any = 1) -> Any:
        return poly1d(polyder(self.coeffs, m))

    def integ(self, m: Any = 1, k: Any = 0) -> Any:
        return poly1d(polyint(self.coeffs, m, k))

    def __add__(self, other: Any) -> Any:
        return poly1d(polyadd(self.coeffs, other))

    __radd__ = __add__

    def __sub__(self, other: Any) -> Any:
        return poly1d(polysub(self.coeffs, other))

    def __mul__(self, other: Any) -> Any:
        return poly1d(polymul(self.coeffs, other))

    __rmul__ = __mul__

    def __repr__(self) -> str:
        return f"poly1d({repr(self.coeffs)[len('array(') : -1]})"

    def __str__(self) -> str:
        return static_error("printing a poly1d is not supported", help="print its coeffs")
