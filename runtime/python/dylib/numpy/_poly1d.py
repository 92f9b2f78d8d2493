"""A polynomial as an object with arithmetic."""

from dylib.intrinsics import Any, Static, named, static_error

from ._conversion import isscalar
from ._ndarray import ndarray
from ._polynomials import poly, polyadd, polyder, polydiv, polyint, polymul, polysub, polyval, roots, trimmed
from ._scalars import generic


def _is_numpy(value: Any) -> bool:
    """On the left of an operator, such a value sees only the array of coefficients."""
    return isinstance(value, (generic, ndarray))


@named("numpy.poly1d")
class poly1d:
    __hash__ = None

    def __init__(self, c_or_r: Any, r: Static[bool] = False) -> None:
        self.coeffs = trimmed(poly(c_or_r) if r else c_or_r)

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
        return polyval(self, val)

    def deriv(self, m: Any = 1) -> Any:
        return polyder(self, m)

    def integ(self, m: Any = 1, k: Any = 0) -> Any:
        return polyint(self, m, k)

    def __eq__(self, other: Any) -> Any:
        if isinstance(other, poly1d):
            return self.order == other.order and (self.coeffs == other.coeffs).all()
        return self.coeffs == other if _is_numpy(other) else False

    def __ne__(self, other: Any) -> Any:
        return self.coeffs != other if _is_numpy(other) else not self == other

    def __pos__(self) -> Any:
        return self

    def __neg__(self) -> Any:
        return poly1d(-self.coeffs)

    def __add__(self, other: Any) -> Any:
        return polyadd(self, trimmed(other))

    def __radd__(self, other: Any) -> Any:
        return other + self.coeffs if _is_numpy(other) else self + other

    def __sub__(self, other: Any) -> Any:
        return polysub(self, trimmed(other))

    def __rsub__(self, other: Any) -> Any:
        return other - self.coeffs if _is_numpy(other) else polysub(trimmed(other), self)

    def __mul__(self, other: Any) -> Any:
        return poly1d(self.coeffs * other) if isscalar(other) else polymul(self, other)

    def __rmul__(self, other: Any) -> Any:
        return other * self.coeffs if _is_numpy(other) else self * other

    def __truediv__(self, other: Any) -> Any:
        return poly1d(self.coeffs / other) if isscalar(other) else polydiv(self, trimmed(other))

    def __pow__(self, power: Any) -> Any:
        if int(power) != power or power < 0:
            raise ValueError("Power to non-negative integers only.")
        if power == 0:
            return poly1d(1)
        result = polymul(self.coeffs, 1)
        for _ in range(power - 1):
            result = polymul(self.coeffs, result)
        return poly1d(result)

    def __repr__(self) -> str:
        return f"poly1d({repr(self.coeffs)[len('array(') : -1]})"

    def __str__(self) -> str:
        return static_error("printing a poly1d is not supported", help="print its coeffs")
