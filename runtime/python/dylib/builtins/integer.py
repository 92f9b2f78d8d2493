"""int and bool."""

from dylib._iteration import Missing
from dylib.intrinsics import Any, Index, inline, is_constant, native, overload, pure, split, static_failure


@native("std::int64_t", name="int")
class Int:
    @inline
    @split
    def __new__(cls, value: Any = 0, /, base: Any = Missing) -> int:
        if isinstance(value, (str, bytes, bytearray)):
            text = bytes(value) if isinstance(value, bytearray) else value
            return _parse(text) if base is Missing else _parse(text, base.__index__())
        if base is not Missing:
            return static_failure(TypeError, "int() can't convert non-string with explicit base")
        if hasattr(value, "__int__"):
            return value.__int__()
        if hasattr(value, "__index__"):
            return value.__index__()
        return static_failure(
            TypeError,
            f"int() argument must be a string, a bytes-like object or a real number, not '{type(value).__name__}'",
        )

    @overload
    @pure(
        "dy::add($self, $other)",
        raises="overflow",
        value="$self + $other",
        shortcuts={"fits($self + $other)": "$self + $other"},
    )
    def __add__(self, other: int, /) -> int: ...

    __radd__ = __add__

    @overload
    @pure(
        "dy::subtract($self, $other)",
        raises="overflow",
        value="$self - $other",
        shortcuts={"fits($self - $other)": "$self - $other"},
    )
    def __sub__(self, other: int, /) -> int: ...

    @overload
    @pure(
        "dy::subtract($other, $self)",
        raises="overflow",
        value="$other - $self",
        shortcuts={"fits($other - $self)": "$other - $self"},
    )
    def __rsub__(self, other: int, /) -> int: ...

    @overload
    @pure(
        "dy::multiply($self, $other)",
        raises="overflow",
        value="$self * $other",
        shortcuts={"fits($self * $other)": "$self * $other"},
    )
    def __mul__(self, other: int, /) -> int: ...

    __rmul__ = __mul__

    @overload
    @pure(
        "dy::true_div($self, $other)",
        raises="int true division",
        kind="zero division",
        value="$self / $other",
        shortcuts={
            "abs($self) <= 2**53 and 0 < $other <= 2**53": "static_cast<double>($self) / static_cast<double>($other)",
            "$other != 0": "dy::true_div($self, $other)",
        },
    )
    def __truediv__(self, other: int, /) -> float: ...

    @overload
    @pure(
        "dy::true_div($other, $self)",
        raises="int true division",
        kind="zero division",
        value="$other / $self",
        shortcuts={
            "abs($other) <= 2**53 and 0 < $self <= 2**53": "static_cast<double>($other) / static_cast<double>($self)",
            "$self != 0": "dy::true_div($other, $self)",
        },
    )
    def __rtruediv__(self, other: int, /) -> float: ...

    @overload
    @pure(
        "dy::floor_div($self, $other)",
        raises="int floor division",
        kind="zero division",
        value="$self // $other",
        checks="$other != 0",
        shortcuts={"$self >= 0 and $other > 0": "$self / $other", "$other > 0": "dy::floor_div($self, $other)"},
    )
    def __floordiv__(self, other: int, /) -> int: ...

    @overload
    @pure(
        "dy::floor_div($other, $self)",
        raises="int floor division",
        kind="zero division",
        value="$other // $self",
        checks="$self != 0",
        shortcuts={"$other >= 0 and $self > 0": "$other / $self", "$self > 0": "dy::floor_div($other, $self)"},
    )
    def __rfloordiv__(self, other: int, /) -> int: ...

    @overload
    @pure(
        "dy::mod($self, $other)",
        raises="int modulo",
        kind="zero division",
        value="$self % $other",
        checks="$other != 0",
        shortcuts={"$self >= 0 and $other > 0": "$self % $other", "$other != 0": "dy::mod($self, $other)"},
    )
    def __mod__(self, other: int, /) -> int: ...

    @overload
    @pure(
        "dy::mod($other, $self)",
        raises="int modulo",
        kind="zero division",
        value="$other % $self",
        checks="$self != 0",
        shortcuts={"$other >= 0 and $self > 0": "$other % $self", "$self != 0": "dy::mod($other, $self)"},
    )
    def __rmod__(self, other: int, /) -> int: ...

    @overload
    @pure(
        "dy::shift_left($self, $other)",
        raises="shift count",
        kind="overflow",
        value="$self << $other",
        shortcuts={"0 <= $other < 64 and fits($self << $other)": "$self << $other"},
    )
    def __lshift__(self, other: int, /) -> int: ...

    @overload
    @pure(
        "dy::shift_left($other, $self)",
        raises="shift count",
        kind="overflow",
        value="$other << $self",
        shortcuts={"0 <= $self < 64 and fits($other << $self)": "$other << $self"},
    )
    def __rlshift__(self, other: int, /) -> int: ...

    @overload
    @pure(
        "dy::shift_right($self, $other)",
        raises="shift count",
        kind="shift count",
        value="$self >> $other",
        shortcuts={"0 <= $other < 64": "$self >> $other", "$other >= 0": "dy::shift_right($self, $other)"},
    )
    def __rshift__(self, other: int, /) -> int: ...

    @overload
    @pure(
        "dy::shift_right($other, $self)",
        raises="shift count",
        kind="shift count",
        value="$other >> $self",
        shortcuts={"0 <= $self < 64": "$other >> $self", "$self >= 0": "dy::shift_right($other, $self)"},
    )
    def __rrshift__(self, other: int, /) -> int: ...

    @overload
    @pure("$self & $other", value="$self & $other")
    def __and__(self, other: int, /) -> int: ...

    __rand__ = __and__

    @overload
    @pure("$self | $other", value="$self | $other")
    def __or__(self, other: int, /) -> int: ...

    __ror__ = __or__

    @overload
    @pure("$self ^ $other", value="$self ^ $other")
    def __xor__(self, other: int, /) -> int: ...

    __rxor__ = __xor__

    @overload
    @pure("$self == $other", value="$self == $other")
    def __eq__(self, other: int, /) -> bool: ...

    @overload
    @pure("$self != $other", value="$self != $other")
    def __ne__(self, other: int, /) -> bool: ...

    @overload
    @pure("$self < $other", value="$self < $other")
    def __lt__(self, other: int, /) -> bool: ...

    @overload
    @pure("$self <= $other", value="$self <= $other")
    def __le__(self, other: int, /) -> bool: ...

    @overload
    @pure("$self > $other", value="$self > $other")
    def __gt__(self, other: int, /) -> bool: ...

    @overload
    @pure("$self >= $other", value="$self >= $other")
    def __ge__(self, other: int, /) -> bool: ...

    @overload
    @inline
    def __pow__(self, exponent: int, modulus: Any = None, /) -> Any:
        if modulus is not None:
            return power_mod(self, exponent, modulus)
        if isinstance(exponent, bool) or exponent >= 0:
            return _power(self, exponent)
        return self.__float__() ** exponent

    @overload
    @inline
    def __rpow__(self, base: int, /) -> Any:
        return Int.__pow__(base, self)

    @inline
    def __divmod__(self, other: Any, /) -> Any:
        return _divmod(self, other) if isinstance(other, int) else NotImplemented

    @inline
    def __rdivmod__(self, other: Any, /) -> Any:
        return _divmod(other, self) if isinstance(other, int) else NotImplemented

    @pure("dy::negate($self)", raises="overflow", value="-$self", shortcuts={"fits(-$self)": "-$self"})
    def __neg__(self) -> int: ...

    @pure(
        "dy::int_abs($self)",
        raises="overflow",
        value="abs($self)",
        shortcuts={"fits(abs($self))": "dy::int_abs($self)"},
    )
    def __abs__(self) -> int: ...

    @inline
    def __invert__(self) -> int:
        return _invert(Int.__index__(self))

    @inline
    def __bool__(self) -> bool:
        return Int.__index__(self) != 0

    @inline
    def __index__(self) -> int:
        return self if type(self) is int else _plain(self)

    __int__ = __index__
    __pos__ = __index__
    __trunc__ = __index__
    __floor__ = __index__
    __ceil__ = __index__
    conjugate = __index__

    @inline
    def __float__(self) -> float:
        return _to_float(self)

    __as_float__ = __float__

    @inline
    def __round__(self, ndigits: Any = None, /) -> int:
        if ndigits is None:
            return Int.__index__(self)
        return _round(self, ndigits)

    @pure("dy::int_hash($self)")
    def __hash__(self) -> int: ...

    @pure("dy::repr($self)", content="spelled($self)")
    def __repr__(self) -> str: ...

    @inline
    def __format__(self, format_spec: str, /) -> str:
        if format_spec == "":
            return str(self)
        if isinstance(self, bool):
            return _format_bool(self, format_spec)
        if is_constant(format_spec) and not format_spec.endswith("c") and is_constant(_format(0, format_spec)):
            return _format_validly(self, format_spec)
        return _format(self, format_spec)

    @property
    @inline
    def real(self) -> int:
        return Int.__index__(self)

    numerator = real

    @property
    @inline
    def imag(self) -> int:
        return 0

    @property
    @inline
    def denominator(self) -> int:
        return 1

    @inline
    def as_integer_ratio(self) -> tuple[int, int]:
        return Int.__index__(self), 1

    @inline
    def is_integer(self) -> bool:
        return True

    @pure("dy::bit_length($self)", ensures="0 <= result <= 64")
    def bit_length(self) -> int: ...

    @pure("dy::bit_count($self)", ensures="0 <= result <= 64")
    def bit_count(self) -> int: ...

    @inline
    def to_bytes(self, length: Any = 1, byteorder: str = "big", *, signed: Any = False) -> bytes:
        return _to_bytes(self, length, byteorder, bool(signed))

    @staticmethod
    @inline
    def from_bytes(content: Any, byteorder: str = "big", *, signed: Any = False) -> int:
        return _from_bytes(bytes(content), byteorder, bool(signed))


@native("bool", name="bool")
class Bool(Int):
    @inline
    def __new__(cls, value: Any = False, /) -> bool:
        return not not value

    @inline
    def __bool__(self) -> bool:
        return self

    @inline
    def __repr__(self) -> str:
        return "True" if self else "False"

    @overload
    @pure("dy::both($self, $other)", value="$self and $other")
    def __and__(self, other: bool, /) -> bool: ...

    @overload
    @inline
    def __and__(self, other: int, /) -> int:
        return int(self) & other

    __rand__ = __and__

    @overload
    @pure("dy::either($self, $other)", value="$self or $other")
    def __or__(self, other: bool, /) -> bool: ...

    @overload
    @inline
    def __or__(self, other: int, /) -> int:
        return int(self) | other

    __ror__ = __or__

    @overload
    @pure("$self != $other", value="$self != $other")
    def __xor__(self, other: bool, /) -> bool: ...

    @overload
    @inline
    def __xor__(self, other: int, /) -> int:
        return int(self) ^ other

    __rxor__ = __xor__


@pure("dy::power_mod($base, $exponent, $modulus)", raises="any")
def power_mod(base: int, exponent: int, modulus: int) -> int: ...


@pure("static_cast<std::int64_t>($value)", value="$value + 0")
def _plain(value: int) -> int: ...


@pure("static_cast<double>($value)", value="float($value)")
def _to_float(value: int) -> float: ...


@pure("~$value", value="-1 - $value")
def _invert[T](value: T) -> T: ...


@pure("dy::power($base, $exponent)", raises="overflow", value="$base ** max($exponent, 0)")
def _power(base: int, exponent: int) -> int: ...


@pure("dy::divmod($a, $b)", raises="int floor division")
def _divmod(a: int, b: int) -> tuple[int, int]: ...


@pure("dy::round_int($value, $digits)", raises="overflow")
def _round(value: int, digits: Index) -> int: ...


@pure("dy::parse_int($arguments)", raises="any")
def _parse(*arguments: Any) -> int: ...


@pure("dy::format($value, $spec)", raises="any")
def _format(value: int, spec: str) -> str: ...


@pure("dy::format($value, $spec)")
def _format_validly(value: int, spec: str) -> str: ...


@pure('dy::format($value, $spec, "bool")', raises="any")
def _format_bool(value: int, spec: str) -> str: ...


@pure("dy::int_to_bytes($value, $length, $order, $signed)", raises="any")
def _to_bytes(value: int, length: Index, order: str, signed: bool) -> bytes: ...


@pure("dy::int_from_bytes($content, $order, $signed)", raises="any")
def _from_bytes(content: bytes, order: str, signed: bool) -> int: ...
