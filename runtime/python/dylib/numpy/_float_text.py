"""One float as text, with a choice of digits and padding."""

from dylib.intrinsics import Any
from dylib.math import copysign, isfinite

from ._elementwise import cast, strengthened
from ._promotion import fractional, real

__split__ = True


def _shortest(x: Any) -> tuple[str, int]:
    """The fewest digits that tell `x` from its neighbours, and the power of ten of the first."""
    mantissa, _, exponent = str(abs(x)).partition("e")
    whole, _, fraction = mantissa.partition(".")
    digits = (whole + fraction).lstrip("0")
    return (digits.rstrip("0"), int(exponent or "0") + len(digits) - len(fraction) - 1) if digits else ("0", 0)


def _places(needed: int, precision: Any, unique: bool, min_digits: Any) -> int:
    if precision is None and not unique:
        raise TypeError("in non-unique mode `precision` must be supplied")
    if precision is not None and (precision < 0 or (min_digits is not None and min_digits > precision)):
        raise ValueError("precision must be >= 0, and no less than min_digits")
    places = needed if min_digits is None else max(needed, min_digits)
    return places if precision is None else min(places, precision) if unique else precision


def _joined(x: float, whole: str, fraction: str, kept: int, trim: str, sign: bool, pad_left: Any) -> str:
    """Zeros at the end go, except for the first `kept` places if `trim` is 'k'."""
    if trim not in ("k", ".", "0", "-"):
        raise TypeError("if supplied, trim must be 'k', '.', '0' or '-'")
    fraction = fraction.rstrip("0").ljust(kept if trim == "k" else int(trim == "0"), "0")
    start = ("-" if copysign(1.0, x) < 0 else "+" if sign else "") + whole
    return start.rjust(0 if pad_left is None else pad_left) + ("." if fraction or trim != "-" else "") + fraction


def _as_float(x: Any) -> Any:
    return cast(strengthened(x), fractional(real(strengthened(x)._element)))


def format_float_positional(
    x: Any,
    precision: Any = None,
    unique: bool = True,
    *,
    trim: str = "k",
    sign: bool = False,
    pad_left: Any = None,
    pad_right: Any = None,
    min_digits: Any = None,
) -> str:
    value = float(x)
    if not isfinite(value):
        return "+inf" if sign and value > 0 else str(value)
    digits, exponent = _shortest(_as_float(x))
    needed = max(len(digits) - 1 - exponent, 0)
    places = _places(needed, precision, unique, min_digits)
    if unique and places == needed:
        spelled = ("0" * -exponent + digits).ljust(exponent + 1, "0")
        whole, fraction = spelled[: max(exponent, 0) + 1], spelled[max(exponent, 0) + 1 :]
    else:
        whole, _, fraction = f"{abs(value):.{places}f}".partition(".")
    is_cut = places < needed and float(f"{whole}.{fraction}") < abs(value)
    text = _joined(value, whole, fraction, places if is_cut or not unique else min_digits or 0, trim, sign, pad_left)
    return text if pad_right is None else text.ljust(len(text.partition(".")[0]) + 1 + pad_right)


def format_float_scientific(
    x: Any,
    precision: Any = None,
    unique: bool = True,
    trim: str = "k",
    sign: bool = False,
    pad_left: Any = None,
    exp_digits: Any = None,
    min_digits: Any = None,
) -> str:
    value = float(x)
    if not isfinite(value):
        return "+inf" if sign and value > 0 else str(value)
    digits, exponent = _shortest(_as_float(x))
    needed = len(digits) - 1
    places = _places(needed, precision, unique, min_digits)
    if not unique or places != needed:
        mantissa, _, power = f"{abs(value):.{places}e}".partition("e")
        digits, exponent = mantissa.replace(".", ""), int(power)
    is_cut = places < needed and float(f"{digits[0]}.{digits[1:]}e{exponent}") < abs(value)
    kept = places if is_cut or not unique else min_digits or 0
    text = _joined(value, digits[0], digits[1:], kept, trim, sign, pad_left)
    return text + ("e-" if exponent < 0 else "e+") + str(abs(exponent)).zfill(2 if exp_digits is None else exp_digits)
