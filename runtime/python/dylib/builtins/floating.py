"""float.

Its operators take whatever has `__as_float__`, which is int and float alone: other numbers have `__float__` too, but
their reflected methods must get a turn.
"""

from dylib.intrinsics import Any, Index, Via, inline, is_constant, native, overload, pure, split, static_failure

type _Operand = Via["__as_float__"]  # noqa: F821

_LARGEST_EXACT_INT = 0x20_0000_0000_0000


@native("double", name="float")
class Float:
    @inline
    @split
    def __new__(cls, value: Any = 0.0, /) -> float:
        if isinstance(value, (str, bytes, bytearray)):
            return _parse(bytes(value) if isinstance(value, bytearray) else value)
        if hasattr(value, "__float__"):
            return value.__float__()
        if hasattr(value, "__index__"):
            return value.__index__().__float__()
        return static_failure(
            TypeError, f"float() argument must be a string or a real number, not '{type(value).__name__}'"
        )

    @overload
    @pure("$self + $other", value="$self + $other")
    def __add__(self, other: _Operand, /) -> float: ...

    @overload
    @pure("$other + $self", value="$other + $self")
    def __radd__(self, other: _Operand, /) -> float: ...

    @overload
    @pure("$self - $other", value="$self - $other")
    def __sub__(self, other: _Operand, /) -> float: ...

    @overload
    @pure("$other - $self", value="$other - $self")
    def __rsub__(self, other: _Operand, /) -> float: ...

    @overload
    @pure("$self * $other", value="$self * $other")
    def __mul__(self, other: _Operand, /) -> float: ...

    @overload
    @pure("$other * $self", value="$other * $self")
    def __rmul__(self, other: _Operand, /) -> float: ...

    @overload
    @inline
    def __truediv__(self, other: int | float, /) -> float:
        if is_constant(other) and other != 0:
            return _divide_by_nonzero(self, other)
        return _divide(self, other)

    @overload
    @pure(
        "dy::divide($other, $self)",
        raises="float division",
        kind="zero division",
        value="$other / $self",
        shortcuts={"$self != 0.0": "$other / $self"},
    )
    def __rtruediv__(self, other: _Operand, /) -> float: ...

    @overload
    @pure("dy::float_floor_div($self, $other)", raises="float floor division")
    def __floordiv__(self, other: _Operand, /) -> float: ...

    @overload
    @pure("dy::float_floor_div($other, $self)", raises="float floor division")
    def __rfloordiv__(self, other: _Operand, /) -> float: ...

    @overload
    @pure("dy::float_mod($self, $other)", raises="float modulo")
    def __mod__(self, other: _Operand, /) -> float: ...

    @overload
    @pure("dy::float_mod($other, $self)", raises="float modulo")
    def __rmod__(self, other: _Operand, /) -> float: ...

    @overload
    @pure("dy::float_power($self, $other)", raises="any")
    def __pow__(self, other: _Operand, /) -> float: ...

    @overload
    @pure("dy::float_power($other, $self)", raises="any")
    def __rpow__(self, other: _Operand, /) -> float: ...

    @overload
    @pure("$self == $other", value="$self == $other")
    def __eq__(self, other: float, /) -> bool: ...

    @overload
    @inline
    def __eq__(self, other: int, /) -> bool:
        return _left_side(self, other) == _right_side(other)

    @overload
    @pure("$self != $other", value="$self != $other")
    def __ne__(self, other: float, /) -> bool: ...

    @overload
    @inline
    def __ne__(self, other: int, /) -> bool:
        return _left_side(self, other) != _right_side(other)

    @overload
    @pure("$self < $other", value="$self < $other")
    def __lt__(self, other: float, /) -> bool: ...

    @overload
    @inline
    def __lt__(self, other: int, /) -> bool:
        return _left_side(self, other) < _right_side(other)

    @overload
    @pure("$self <= $other", value="$self <= $other")
    def __le__(self, other: float, /) -> bool: ...

    @overload
    @inline
    def __le__(self, other: int, /) -> bool:
        return _left_side(self, other) <= _right_side(other)

    @overload
    @pure("$self > $other", value="$self > $other")
    def __gt__(self, other: float, /) -> bool: ...

    @overload
    @inline
    def __gt__(self, other: int, /) -> bool:
        return _left_side(self, other) > _right_side(other)

    @overload
    @pure("$self >= $other", value="$self >= $other")
    def __ge__(self, other: float, /) -> bool: ...

    @overload
    @inline
    def __ge__(self, other: int, /) -> bool:
        return _left_side(self, other) >= _right_side(other)

    @inline
    def __divmod__(self, other: Any, /) -> Any:
        return _divmod(self, other) if isinstance(other, (int, float)) else NotImplemented

    @inline
    def __rdivmod__(self, other: Any, /) -> Any:
        return _divmod(other, self) if isinstance(other, (int, float)) else NotImplemented

    @pure("-$self", value="-$self")
    def __neg__(self) -> float: ...

    @pure("dy::float_abs($self)", value="abs($self)")
    def __abs__(self) -> float: ...

    @inline
    def __bool__(self) -> bool:
        return Float.__ne__(self, 0.0)

    @inline
    def __float__(self) -> float:
        return self if type(self) is float else _plain(self)

    __as_float__ = __float__
    __pos__ = __float__
    conjugate = __float__

    @pure("dy::truncate($self)", raises="any")
    def __int__(self) -> int: ...

    __trunc__ = __int__

    @pure("dy::floor_to_int($self)", raises="any")
    def __floor__(self) -> int: ...

    @pure("dy::ceil_to_int($self)", raises="any")
    def __ceil__(self) -> int: ...

    @overload
    @pure("dy::round_to_int($self)", raises="any")
    def __round__(self, ndigits: None = None, /) -> int: ...

    @overload
    @pure("dy::round_float($self, $ndigits)", raises="any")
    def __round__(self, ndigits: Index, /) -> float: ...

    @pure("dy::float_hash($self)")
    def __hash__(self) -> int: ...

    @pure("dy::repr($self)")
    def __repr__(self) -> str: ...

    @inline
    def __format__(self, format_spec: str, /) -> str:
        if format_spec == "":
            return str(self)
        if is_constant(format_spec) and is_constant(_format(0.0, format_spec)):
            return _format_validly(self, format_spec)
        return _format(self, format_spec)

    @property
    @inline
    def real(self) -> float:
        return Float.__float__(self)

    @property
    @inline
    def imag(self) -> float:
        return 0.0

    @pure("dy::is_integer($self)")
    def is_integer(self) -> bool: ...

    @pure("dy::integer_ratio($self)", raises="any")
    def as_integer_ratio(self) -> tuple[int, int]: ...

    @pure("dy::float_to_hex($self)")
    def hex(self) -> str: ...

    @staticmethod
    @pure("dy::float_from_hex($text)", raises="any")
    def fromhex(text: str, /) -> float: ...


@inline
def _is_exact_constant(value: int) -> bool:
    return is_constant(value) and value >= -_LARGEST_EXACT_INT and value <= _LARGEST_EXACT_INT


@inline
def _left_side(a: float, b: int) -> float:
    """With `_right_side`, two floats that compare as `a` and `b` do, although `b` may have no exact float."""
    return Float.__float__(a) if _is_exact_constant(b) else _compare(a, b)


@inline
def _right_side(b: int) -> float:
    return b.__float__() if _is_exact_constant(b) else 0.0


@pure("dy::compare($a, $b)")
def _compare(a: float, b: int) -> float: ...


@pure("$value", value="$value")
def _plain(value: float) -> float: ...


@pure("$a / $b", value="$a / $b")
def _divide_by_nonzero(a: float, b: _Operand) -> float: ...


@pure(
    "dy::divide($a, $b)",
    raises="float division",
    kind="zero division",
    value="$a / $b",
    shortcuts={"$b != 0.0": "$a / $b"},
)
def _divide(a: float, b: _Operand) -> float: ...


@pure("dy::float_divmod($a, $b)", raises="any")
def _divmod(a: _Operand, b: _Operand) -> tuple[float, float]: ...


@pure("dy::parse_float($text)", raises="any")
def _parse(text: Any) -> float: ...


@pure("dy::format($value, $spec)", raises="any")
def _format(value: float, spec: str) -> str: ...


@pure("dy::format($value, $spec)")
def _format_validly(value: float, spec: str) -> str:
    """With a spec that has worked on another value, so that it need not keep its place among what may raise."""
