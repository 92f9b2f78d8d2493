"""Convolution, and window functions."""

from dylib.intrinsics import Any, inline, static_failure
from dylib.math import pi

from ._axes import with_rank
from ._conversion import asarray
from ._creation import arange, ones, zeros
from ._elementwise import apply, cast, operand
from ._promotion import common_type, fractional
from ._scalars import float64
from ._ufuncs import cos, sqrt

__split__ = True


def _convolve(a: Any, v: Any, mode: str, late_centre: bool) -> Any:
    if a.ndim != 1 or v.ndim != 1:
        static_failure(ValueError, "convolution needs arrays with one axis")
    if len(a) == 0 or len(v) == 0:
        raise ValueError("the arrays cannot be empty")
    dtype = common_type(a, v)
    a, v = cast(a, dtype), cast(v, dtype)
    longer, shorter = (a, v) if len(a) >= len(v) else (v, a)
    full = zeros(len(a) + len(v) - 1, dtype)
    for shift, weight in enumerate(shorter):
        part = full[shift : shift + len(longer)]
        part += weight * longer
    if mode == "full":
        return full
    if mode == "valid":
        return full[len(shorter) - 1 : len(longer)]
    if mode != "same":
        raise ValueError(f"mode must be one of 'valid', 'same', or 'full' (got '{mode}')")
    start = len(shorter) // 2 if late_centre else (len(shorter) - 1) // 2
    return full[start : start + len(longer)]


def convolve(a: Any, v: Any, mode: str = "full") -> Any:
    return _convolve(with_rank(asarray(a), 1), with_rank(asarray(v), 1), mode, False)


def correlate(a: Any, v: Any, mode: str = "valid") -> Any:
    a, v = asarray(a), asarray(v)
    return _convolve(a, v[::-1].conj(), mode, len(a) < len(v))


@inline
def _offsets(M: Any) -> Any:
    """Twice each sample's distance from the middle of the window."""
    return arange(1.0 - M, M, 2.0)


def hanning(M: Any) -> Any:
    return ones(1) if M == 1 else 0.5 + 0.5 * cos(pi * _offsets(M) / (M - 1))


def hamming(M: Any) -> Any:
    return ones(1) if M == 1 else 0.54 + 0.46 * cos(pi * _offsets(M) / (M - 1))


def blackman(M: Any) -> Any:
    offsets = _offsets(M)
    return ones(1) if M == 1 else 0.42 + 0.5 * cos(pi * offsets / (M - 1)) + 0.08 * cos(2.0 * pi * offsets / (M - 1))


def bartlett(M: Any) -> Any:
    return ones(1) if M == 1 else 1 - abs(_offsets(M)) / (M - 1)


def _bessel_i0(x: Any) -> Any:
    """The power series. Its terms are positive, so nothing cancels."""
    term = result = float64(1)
    order = 0
    while term > result * 1e-17:
        order += 1
        term *= (x / (2 * order)) ** 2
        result += term
    return result


def i0(x: Any) -> Any:
    return asarray(apply(_bessel_i0, cast(operand(x), float64)), fractional(asarray(x)._element))


def kaiser(M: Any, beta: Any) -> Any:
    return ones(1) if M == 1 else i0(beta * sqrt(1 - (_offsets(M) / (M - 1)) ** 2)) / i0(float(beta))
