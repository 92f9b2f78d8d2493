"""Series in one family of polynomials, as vectors of coefficients, lowest degree first."""

from dylib.intrinsics import Any, Static, inline, record, static_error, static_failure

from .._axes import allocate, is_sequence, to_index, with_rank
from .._conversion import array, asarray
from .._creation import diag, full, ones, zeros
from .._dtypes import finfo
from .._elementwise import cast, operand
from .._joining import append
from .._promotion import common_type, fractional, kind_of
from .._shapes import moveaxis
from .._sorting import sort
from .._ufuncs import sqrt
from ..linalg import eigvals, eigvalsh, lstsq
from ._families import Powers

__split__ = True


@inline
def _inexact(value: Any) -> Any:
    a = with_rank(asarray(value), 1)
    return cast(a, fractional(a._element))


def as_series(c: Any) -> Any:
    coefficients = _inexact(c)
    if coefficients.ndim != 1:
        static_error("only a vector of coefficients is supported here")
    if len(coefficients) == 0:
        raise ValueError("Coefficient array is empty")
    return coefficients.copy()


def trimmed(c: Any, tol: Any = 0) -> Any:
    if tol < 0:
        raise ValueError("tol must be non-negative")
    coefficients = as_series(c)
    while len(coefficients) > 1 and abs(coefficients[-1]) <= tol:
        coefficients = coefficients[:-1]
    return coefficients * 0 if abs(coefficients[-1]) <= tol else coefficients


def _sum(first: Any, second: Any) -> Any:
    result = zeros(max(len(first), len(second)), common_type(first, second))
    result[: len(first)] = first
    result[: len(second)] += second
    return result


def _degree(value: Any) -> int:
    if value < 0:
        raise ValueError("expected a degree, order or power >= 0")
    return to_index(value)


@record
class Basis:
    family: Any

    def val(self, x: Any, c: Any) -> Any:
        """Clenshaw's recurrence, which for powers is Horner's rule."""
        points, coefficients = operand(x), _inexact(c)
        if coefficients.ndim > 1:
            coefficients = coefficients[(...,) + (None,) * asarray(points).ndim]
        result = coefficients[-1] + points * 0
        later, later_up = result * 0, 1.0
        for k in range(len(coefficients) - 2, -1, -1):
            if self.family is Powers:
                result = coefficients[k] + result * points
                continue
            up, same, _, divisor = self.family.times_x(k)
            fall = self.family.times_x(k + 1)[2] / later_up
            result, later, later_up = (
                coefficients[k] + result * (divisor * points - same) / up - later * fall,
                result,
                up,
            )
        return result

    def val2d(self, x: Any, y: Any, c: Any) -> Any:
        if asarray(x).shape != asarray(y).shape:
            raise ValueError("x, y are incompatible")
        along_x = self.val(asarray(x), c)
        return (
            moveaxis(along_x, 0, -1) * self._powers(_inexact(y), len(along_x) - 1).reshape(*asarray(y).shape, -1)
        ).sum(-1)

    def _powers(self, x: Any, degree: int) -> Any:
        values = allocate(x._element, (degree + 1, *x.shape))
        values[0] = x * 0 + 1
        for k in range(degree):
            up, same, down, divisor = self.family.times_x(k)
            values[k + 1] = (values[k] * (divisor * x - same) - values[max(k - 1, 0)] * down) / up
        return moveaxis(values, 0, -1)

    def vander(self, x: Any, deg: Any) -> Any:
        return self._powers(_inexact(x), _degree(deg))

    def fit(self, x: Any, y: Any, deg: Any, rcond: Any = None, full: Static[bool] = False, w: Any = None) -> Any:
        x, y = asarray(x) + 0.0, asarray(y) + 0.0
        if x.ndim != 1 or y.ndim not in (1, 2):
            static_failure(TypeError, "expected a 1D vector for x, and a 1D or 2D array for y")
        if len(x) == 0 or len(x) != len(y):
            raise TypeError("expected x and y to have same length, and not to be empty")
        degrees = sorted([_degree(each) for each in deg]) if is_sequence(deg) else list(range(_degree(deg) + 1))
        columns = self.vander(x, degrees[-1])[:, degrees]
        if w is not None:
            columns, y = columns * asarray(w)[:, None], (y.T * asarray(w)).T
        # Columns of equal length keep the problem well conditioned.
        scale = sqrt((abs(columns) ** 2).sum(axis=0))
        scale[scale == 0] = 1
        cutoff = len(x) * finfo(x.dtype).eps if rcond is None else rcond
        solution, residuals, rank, singular_values = lstsq(columns / scale, y, cutoff)
        coefficients = zeros((degrees[-1] + 1, *y.shape[1:]), solution.dtype)
        coefficients[degrees] = (solution.T / scale).T
        return (coefficients, [residuals, rank, singular_values, cutoff]) if full else coefficients

    def trim(self, c: Any, tol: Any = 0) -> Any:
        return trimmed(c, tol)

    def add(self, c1: Any, c2: Any) -> Any:
        return trimmed(_sum(as_series(c1), as_series(c2)))

    def sub(self, c1: Any, c2: Any) -> Any:
        return self.add(c1, 0 - as_series(c2))

    def mulx(self, c: Any) -> Any:
        coefficients = trimmed(c)
        result = zeros(len(coefficients) + 1, coefficients.dtype)
        for k, coefficient in enumerate(coefficients):
            up, same, down, divisor = self.family.times_x(k)
            result[k + 1] += coefficient * up / divisor
            result[k] += coefficient * same / divisor
            result[max(k - 1, 0)] += coefficient * down / divisor
        return trimmed(result)

    def _substituted(self, c: Any, one: Any, times_x: Any) -> Any:
        """The sum of c[k] P(k)(x) `one`, where `times_x` multiplies a series by x."""
        earlier, term = one * 0, one
        result = term * c[0]
        for k in range(len(c) - 1):
            up, same, down, divisor = self.family.times_x(k)
            earlier, term = term, _sum(times_x(term) * divisor, _sum(term * -same, earlier * -down)) / up
            result = _sum(result, term * c[k + 1])
        return trimmed(result)

    def mul(self, c1: Any, c2: Any) -> Any:
        return self._substituted(trimmed(c1), trimmed(c2), self.mulx)

    def composed(self, c: Any, target: Any, inner: Any) -> Any:
        """The series at `inner`, which is a series in the `target` basis, as the result is."""
        return self._substituted(c, ones(1, inner.dtype), lambda series: target.mul(inner, series))

    def to_powers(self, c: Any) -> Any:
        return self._substituted(trimmed(c), ones(1), Basis(Powers).mulx)

    def from_powers(self, pol: Any) -> Any:
        return Basis(Powers)._substituted(trimmed(pol), ones(1), self.mulx)

    def pow(self, c: Any, pow: Any) -> Any:
        result = ones(1, as_series(c).dtype)
        for _ in range(_degree(pow)):
            result = self.mul(c, result)
        return result

    def div(self, c1: Any, c2: Any) -> Any:
        rest, divisor = trimmed(c1), trimmed(c2)
        if divisor[-1] == 0:
            raise ZeroDivisionError
        rest = rest.astype(common_type(rest, divisor))
        quotient = zeros(max(len(rest) - len(divisor) + 1, 1), rest.dtype)
        for k in range(len(rest) - len(divisor), -1, -1):
            multiple = self.mul(append(zeros(k, rest.dtype), ones(1, rest.dtype)), divisor)
            quotient[k] = rest[-1] / multiple[-1]
            rest = rest[:-1] - quotient[k] * multiple[:-1]
        return quotient, trimmed(rest) if len(rest) > 0 else zeros(1, rest.dtype)

    def der(self, c: Any, m: Any = 1, scl: Any = 1) -> Any:
        """Undoes the integral, from the highest degree down."""
        result = as_series(c)
        for _ in range(_degree(m)):
            rest, result = result * scl, zeros(max(len(result) - 1, 1), result.dtype)
            for k in range(len(rest) - 2, -1, -1):
                same, down, divisor = self.family.integral(k)
                result[k] = rest[k + 1] * divisor
                rest[k] -= rest[k + 1] * same
                rest[max(k - 1, 0)] -= rest[k + 1] * down
        return result

    def integ(self, c: Any, m: Any = 1, k: Any = (), lbnd: Any = 0, scl: Any = 1) -> Any:
        result, constants = as_series(c), with_rank(asarray(k), 1)
        if len(constants) > _degree(m):
            raise ValueError("Too many integration constants")
        for order in range(m):
            terms = result * scl
            result = zeros(len(terms) + int(len(terms) > 1 or terms[0] != 0), result.dtype)
            for degree in range(len(result) - 1):
                same, down, divisor = self.family.integral(degree)
                share = terms[degree] / divisor
                result[degree + 1] += share
                result[degree] += share * same
                result[max(degree - 1, 0)] += share * down
            result[0] = 0
            result[0] = (constants[order] if order < len(constants) else 0) - self.val(lbnd, result)
        return result

    def line(self, off: Any, scl: Any) -> Any:
        return self.from_powers(array((off, scl)))

    def fromroots(self, roots: Any) -> Any:
        values = sort(_inexact(roots))
        result = ones(1, common_type(values, ones(1)))
        for value in values:
            result = _sum(self.mulx(result), result * -value)
        return result

    def _multiplication(self, size: int, dtype: Any) -> Any:
        """The matrix that multiplies a series of `size` coefficients by x. The last row is the term that overflows."""
        matrix = zeros((size + 1, size), dtype)
        for k in range(size):
            up, same, down, divisor = self.family.times_x(k)
            matrix[max(k - 1, 0), k], matrix[k, k], matrix[k + 1, k] = down / divisor, same / divisor, up / divisor
        return matrix

    def roots(self, c: Any) -> Any:
        """They are real numbers if none is complex."""
        coefficients = trimmed(c)
        if len(coefficients) < 2:
            return coefficients[:0]
        matrix = self._multiplication(len(coefficients) - 1, coefficients._element)
        matrix[:, -1] -= coefficients / coefficients[-1] * matrix[-1, -1]
        values = sort(eigvals(matrix[:-1]))
        return values.real if kind_of(coefficients) != "c" and not values.imag.any() else values

    def gauss(self, deg: Any) -> Any:
        """Golub and Welsch's points, with the weights that the orthonormal polynomials have at them."""
        if deg <= 0:
            raise ValueError("deg must be a positive integer")
        matrix = self._multiplication(to_index(deg), float)[:-1]
        centres, couplings = diag(matrix), sqrt(diag(matrix, 1) * diag(matrix, -1))
        points = eigvalsh(diag(centres) + diag(couplings, -1))
        earlier, values, squares = zeros(deg), ones(deg), ones(deg)
        for k, coupling in enumerate(couplings):
            earlier, values = values * coupling, ((points - centres[k]) * values - earlier) / coupling
            squares += values * values
        weights = full(deg, self.family.total_weight()) / squares
        return (points, weights) if centres.any() else ((points - points[::-1]) / 2, (weights + weights[::-1]) / 2)
