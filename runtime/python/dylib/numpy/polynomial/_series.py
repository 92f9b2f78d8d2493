"""A series as an object, with a domain that is mapped onto the window where its basis is well behaved."""

from dylib.intrinsics import Any, Static
from dylib.math import isfinite

from .._conversion import array
from .._creation import linspace, ones, zeros
from .._elementwise import operand, strengthened
from .._float_text import format_float_positional, format_float_scientific
from .._joining import append
from .._printing import line_width, precision
from .._promotion import kind_of
from .._scalars import float64
from ._basis import as_series, trimmed

__split__ = True


def _interval(given: Any, default: Any) -> Any:
    ends = array(default if given is None else given, float64)
    if len(ends) != 2:
        raise ValueError("Domain or window has wrong number of elements.")
    return ends


def _mapping(old: Any, new: Any) -> Any:
    """The offset and scale of the linear map between two intervals."""
    length = old[1] - old[0]
    return (old[1] * new[0] - old[0] * new[1]) / length, (new[1] - new[0]) / length


def _mapped(x: Any, old: Any, new: Any) -> Any:
    offset, scale = _mapping(old, new)
    return offset + scale * operand(x)


def _number_text(x: Any, needs_brackets: bool) -> str:
    if kind_of(x) == "c" or not isfinite(x):
        return str(x)
    if x == 0 or 10.0 ** min(0, -(precision() - 1) // 2) <= abs(x) < 1e8:
        return format_float_positional(x, precision(), trim="0")
    text = format_float_scientific(x, precision(), trim="0")
    return f"({text})" if needs_brackets else text


def _in_small_digits(number: int, digits: str) -> str:
    return "".join([digits[int(digit)] for digit in str(number)])


class Series:
    """A subclass has a `_basis`, and the `_ends` of its default domain and window."""

    __hash__ = None

    def __init__(self, coef: Any, domain: Any = None, window: Any = None, symbol: str = "x") -> None:
        self.coef = as_series(coef)
        self.domain, self.window = _interval(domain, self._ends), _interval(window, self._ends)
        self.symbol = symbol

    @classmethod
    def fit(
        cls,
        x: Any,
        y: Any,
        deg: Any,
        domain: Any = None,
        rcond: Any = None,
        full: Static[bool] = False,
        w: Any = None,
        window: Any = None,
        symbol: str = "x",
    ) -> Any:
        ends = cls._domain_for(x, domain)
        ends = ends + array((-1.0, 1.0)) if domain is None and ends[0] == ends[1] else ends
        found = cls._basis.fit(_mapped(x, ends, _interval(window, cls._ends)), y, deg, rcond, full, w)
        return (cls(found[0], ends, window, symbol), found[1]) if full else cls(found, ends, window, symbol)

    @classmethod
    def fromroots(cls, roots: Any, domain: Any = (), window: Any = None, symbol: str = "x") -> Any:
        ends, target = cls._domain_for(roots, domain), _interval(window, cls._ends)
        coefficients = cls._basis.fromroots(_mapped(roots, ends, target)) / _mapping(ends, target)[1] ** len(roots)
        return cls(coefficients, ends, target, symbol)

    @classmethod
    def _domain_for(cls, points: Any, domain: Any) -> Any:
        if domain is None:
            return _interval((strengthened(points).min(), strengthened(points).max()), None)
        return _interval(None, cls._ends) if len(domain) == 0 else _interval(domain, None)

    @classmethod
    def basis(cls, deg: Any, domain: Any = None, window: Any = None, symbol: str = "x") -> Any:
        return cls(append(zeros(deg), ones(1)), domain, window, symbol)

    @classmethod
    def identity(cls, domain: Any = None, window: Any = None, symbol: str = "x") -> Any:
        line = cls._basis.line(*_mapping(_interval(window, cls._ends), _interval(domain, cls._ends)))
        return cls(line, domain, window, symbol)

    def _with(self, coef: Any) -> Any:
        return type(self)(coef, self.domain, self.window, self.symbol)

    def _is_like(self, other: Any) -> bool:
        is_mapped_alike = (self.domain == other.domain).all() and (self.window == other.window).all()
        return type(self) is type(other) and bool(is_mapped_alike) and self.symbol == other.symbol

    def _coefficients_of(self, other: Any) -> Any:
        if not isinstance(other, Series):
            return other
        if not self._is_like(other):
            raise TypeError("Polynomial types, domains or windows differ")
        return other.coef

    def __call__(self, arg: Any) -> Any:
        if not isinstance(arg, Series):
            return self._basis.val(_mapped(arg, self.domain, self.window), self.coef)
        offset, scale = self.mapparms()
        return arg._with(self._basis.composed(self.coef, arg._basis, arg._basis.add(arg.coef * scale, offset)))

    def __len__(self) -> int:
        return len(self.coef)

    def __iter__(self) -> Any:
        return iter(self.coef)

    def __eq__(self, other: Any) -> Any:
        is_like = isinstance(other, Series) and self._is_like(other) and len(self) == len(other)
        return isinstance(other, Series) and is_like and (self.coef == other.coef).all()

    def __pos__(self) -> Any:
        return self

    def __neg__(self) -> Any:
        return self._with(-self.coef)

    def __add__(self, other: Any) -> Any:
        return self._with(self._basis.add(self.coef, self._coefficients_of(other)))

    def __sub__(self, other: Any) -> Any:
        return self._with(self._basis.sub(self.coef, self._coefficients_of(other)))

    def __rsub__(self, other: Any) -> Any:
        return self._with(self._basis.sub(other, self.coef))

    def __mul__(self, other: Any) -> Any:
        return self._with(self._basis.mul(self.coef, self._coefficients_of(other)))

    __radd__ = __add__
    __rmul__ = __mul__

    def __truediv__(self, other: Any) -> Any:
        return NotImplemented if isinstance(other, Series) else self // other

    def __divmod__(self, other: Any) -> Any:
        quotient, rest = self._basis.div(self.coef, self._coefficients_of(other))
        return self._with(quotient), self._with(rest)

    def __floordiv__(self, other: Any) -> Any:
        return self.__divmod__(other)[0]

    def __mod__(self, other: Any) -> Any:
        return self.__divmod__(other)[1]

    def __pow__(self, other: Any) -> Any:
        return self._with(self._basis.pow(self.coef, other))

    def copy(self) -> Any:
        return self._with(self.coef)

    def degree(self) -> int:
        return len(self.coef) - 1

    def truncate(self, size: Any) -> Any:
        if size < 1:
            raise ValueError("size must be a positive integer")
        return self._with(self.coef[:size])

    def cutdeg(self, deg: Any) -> Any:
        return self.truncate(deg + 1)

    def trim(self, tol: Any = 0) -> Any:
        return self._with(trimmed(self.coef, tol))

    def mapparms(self) -> Any:
        return _mapping(self.domain, self.window)

    def convert(self, domain: Any = None, kind: Any = None, window: Any = None) -> Any:
        return self((type(self) if kind is None else kind).identity(domain, window, self.symbol))

    def deriv(self, m: Any = 1) -> Any:
        return self._with(self._basis.der(self.coef, m, self.mapparms()[1]))

    def integ(self, m: Any = 1, k: Any = (), lbnd: Any = None) -> Any:
        offset, scale = self.mapparms()
        return self._with(self._basis.integ(self.coef, m, k, 0.0 if lbnd is None else offset + scale * lbnd, 1 / scale))

    def roots(self) -> Any:
        return _mapped(self._basis.roots(self.coef), self.window, self.domain)

    def linspace(self, n: Any = 100, domain: Any = None) -> Any:
        ends = _interval(domain, self.domain)
        x = linspace(ends[0], ends[1], n)
        return x, self(x)

    def __repr__(self) -> str:
        coef, domain, window = [repr(a)[len("array(") : -1] for a in (self.coef, self.domain, self.window)]
        return f"{type(self).__name__}({coef}, domain={domain}, window={window}, symbol='{self.symbol}')"

    def _variable_text(self) -> str:
        offset, scale = self.mapparms()
        scaled = self.symbol if scale == 1 else _number_text(scale, False) + self.symbol
        if offset == 0:
            return scaled if scale == 1 else f"({scaled})"
        return f"({_number_text(offset, False)} + {scaled})"

    def _term_text(self, degree: int) -> str:
        letter, variable = self._basis.family.letter, self._variable_text()
        if letter:
            return f"{letter}{_in_small_digits(degree, '₀₁₂₃₄₅₆₇₈₉')}({variable})"
        return variable if degree == 1 else variable + _in_small_digits(degree, "⁰¹²³⁴⁵⁶⁷⁸⁹")

    def __str__(self) -> str:
        text = _number_text(self.coef[0], False)
        for degree, value in enumerate(self.coef[1:], 1):
            number = f"+ {_number_text(value, True)}" if value >= 0 else f"- {_number_text(-value, True)}"
            term = f"{number}·{self._term_text(degree)}"
            needed = len(text.rpartition("\n")[2]) + 1 + len(term) + (2 if degree < self.degree() else 0)
            text += " " + (term.replace(" ", "\n", 1) if needed >= line_width() else term)
        return text
