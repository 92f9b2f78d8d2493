"""A polynomial as an object with arithmetic."""

from dylib.intrinsics import Any, Static, named

from ._conversion import isscalar
from ._ndarray import ndarray
from ._polynomials import poly, polyadd, polyder, polydiv, polyint, polymul, polysub, polyval, roots, trimmed
from ._scalars import generic


def _is_numpy(value: Any) -> bool:
    return isinstance(value, (generic, ndarray))


def _coefficient_text(value: Any) -> str:
    if value.imag == 0:
        return f"{value.real:.4g}"
    return f"{value.imag:.4g}j" if value.real == 0 else f"({value.real:.4g} + {value.imag:.4g}j)"


def _terms(coefficients: Any) -> list[tuple[int, str]]:
    """Each power that is written, and its term with the sign that joins it to the one before."""
    terms = []
    for power, value in zip(range(len(coefficients) - 1, -1, -1), coefficients):
        text = _coefficient_text(value) + (" x" if power > 0 else "")
        if value != 0 or len(coefficients) == 1:
            terms.append((power, text if not terms else f" - {text[1:]}" if text[0] == "-" else f" + {text}"))
    return terms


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
        return self + other

    def __sub__(self, other: Any) -> Any:
        return polysub(self, trimmed(other))

    def __rsub__(self, other: Any) -> Any:
        return polysub(trimmed(other), self)

    def __mul__(self, other: Any) -> Any:
        return poly1d(self.coeffs * other) if isscalar(other) else polymul(self, other)

    def __rmul__(self, other: Any) -> Any:
        return self * other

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
        """Two lines, with the exponents on the upper one. A long polynomial is wrapped."""
        pairs, upper, lower, pending = [], " ", "", ""
        for power, text in _terms(self.coeffs):
            pending += text
            if power < 2:
                continue
            if len(lower) + len(pending) + len(str(power)) - 1 > 70:
                pairs.append(f"{upper}\n{lower}\n")
                upper, lower = " ", ""
            lower, pending = lower + pending, ""
            upper = upper.ljust(len(lower)) + str(power)
            lower = lower.ljust(len(upper) - 1)
        return "".join(pairs) + f"{upper}\n{lower}{pending}"
