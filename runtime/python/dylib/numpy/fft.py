"""Fourier transforms. They are computed in double precision; single-precision input gives single-precision results."""

from dylib.intrinsics import Any, inline, writes
from dylib.math import sqrt

from . import _core
from ._axes import any_ints, as_rows, from_rows, size_along, to_index
from ._complex import complex64, complex128
from ._conversion import asarray
from ._creation import arange, zeros
from ._elementwise import cast
from ._promotion import fractional, promote, real, real_part_type
from ._selecting import roll

__header__ = "dy/fft.hpp"
__split__ = True

# fmt: off
__all__ = [
    "fft", "fft2", "fftfreq", "fftn", "fftshift", "hfft", "ifft", "ifft2", "ifftn", "ifftshift", "ihfft",
    "irfft", "irfft2", "irfftn", "rfft", "rfft2", "rfftfreq", "rfftn",
]
# fmt: on


@writes("dy::fft_rows($rows, $inverse)")
def _fft_rows(rows: Any, inverse: bool) -> None: ...


def _padded(rows: Any, length: int) -> Any:
    """Complex copies of the rows, cut or filled with zeros to `length`."""
    if length < 1:
        raise ValueError(f"Invalid number of FFT data points ({length}) specified.")
    result = zeros((len(rows), length), complex128)
    result[:, : rows.shape[1]] = rows[:, :length]
    return result


def _transform(rows: Any, inverse: bool, norm: Any) -> None:
    if norm is not None and norm not in ("backward", "ortho", "forward"):
        raise ValueError(f'Invalid norm value {norm}; should be "backward", "ortho" or "forward".')
    _fft_rows(rows, inverse)
    if norm == "ortho" or inverse != (norm == "forward"):
        parts = rows.view(float)
        parts *= 1 / (sqrt(rows.shape[1]) if norm == "ortho" else rows.shape[1])


@inline
def _complex_type(a: Any) -> Any:
    return promote(fractional(a._element), complex64)


def _complex_transform(a: Any, n: Any, axis: Any, norm: Any, inverse: bool, half: bool) -> Any:
    length = a.shape[axis] if n is None else to_index(n)
    given, outer = as_rows(a, axis)
    rows = _padded(given, length)
    _transform(rows, inverse, norm)
    return from_rows(cast(rows[:, : rows.shape[1] // 2 + 1] if half else rows, _complex_type(a)), outer, axis)


def fft(a: Any, n: Any = None, axis: Any = -1, norm: Any = None) -> Any:
    return _complex_transform(asarray(a), n, axis, norm, False, False)


def ifft(a: Any, n: Any = None, axis: Any = -1, norm: Any = None) -> Any:
    return _complex_transform(asarray(a), n, axis, norm, True, False)


def rfft(a: Any, n: Any = None, axis: Any = -1, norm: Any = None) -> Any:
    a = asarray(a)
    real(a._element)
    spectrum = _complex_transform(a, n, axis, norm, False, True)
    # Rounding leaves traces in the imaginary parts that are zero by symmetry.
    _core.slice_axis(spectrum.imag, axis, 0, 1).fill(0)
    if (size_along(a, axis) if n is None else n) % 2 == 0:
        _core.slice_axis(spectrum.imag, axis, -1, None).fill(0)
    return spectrum


def irfft(a: Any, n: Any = None, axis: Any = -1, norm: Any = None) -> Any:
    a = asarray(a)
    length = 2 * (a.shape[axis] - 1) if n is None else to_index(n)
    given, outer = as_rows(a, axis)
    rows = _padded(given, length)
    rows[:, length // 2 + 1 :] = rows[:, (length - 1) // 2 : 0 : -1].conj()
    _transform(rows, True, norm)
    return from_rows(cast(rows.real, real_part_type(_complex_type(a))), outer, axis)


def _opposite(norm: Any) -> str:
    return "forward" if norm is None or norm == "backward" else "backward" if norm == "forward" else norm


def hfft(a: Any, n: Any = None, axis: Any = -1, norm: Any = None) -> Any:
    return irfft(asarray(a).conj(), n, axis, _opposite(norm))


def ihfft(a: Any, n: Any = None, axis: Any = -1, norm: Any = None) -> Any:
    return rfft(a, n, axis, _opposite(norm)).conj()


def _plan(a: Any, s: Any, axes: Any) -> Any:
    """The axes to transform, and the length for each."""
    chosen = list(range(-(a.ndim if s is None else len(s)), 0) if axes is None else any_ints(axes))
    if s is not None and len(s) != len(chosen):
        raise ValueError("Shape and axes have different lengths.")
    return chosen, [size_along(a, axis) if s is None or s[i] == -1 else to_index(s[i]) for i, axis in enumerate(chosen)]


def _along_each(a: Any, axes: Any, lengths: Any, norm: Any, inverse: bool) -> Any:
    result = cast(a, _complex_type(a))
    for axis, length in zip(reversed(axes), reversed(lengths)):
        result = _complex_transform(result, length, axis, norm, inverse, False)
    return result


def fftn(a: Any, s: Any = None, axes: Any = None, norm: Any = None) -> Any:
    a = asarray(a)
    return _along_each(a, *_plan(a, s, axes), norm, False)


def ifftn(a: Any, s: Any = None, axes: Any = None, norm: Any = None) -> Any:
    a = asarray(a)
    return _along_each(a, *_plan(a, s, axes), norm, True)


def rfftn(a: Any, s: Any = None, axes: Any = None, norm: Any = None) -> Any:
    chosen, lengths = _plan(asarray(a), s, axes)
    return _along_each(rfft(a, lengths[-1], chosen[-1], norm), chosen[:-1], lengths[:-1], norm, False)


def irfftn(a: Any, s: Any = None, axes: Any = None, norm: Any = None) -> Any:
    a = asarray(a)
    chosen, lengths = _plan(a, s, axes)
    last = 2 * (lengths[-1] - 1) if s is None else lengths[-1]
    return irfft(_along_each(a, chosen[:-1], lengths[:-1], norm, True), last, chosen[-1], norm)


def fft2(a: Any, s: Any = None, axes: Any = (-2, -1), norm: Any = None) -> Any:
    return fftn(a, s, axes, norm)


def ifft2(a: Any, s: Any = None, axes: Any = (-2, -1), norm: Any = None) -> Any:
    return ifftn(a, s, axes, norm)


def rfft2(a: Any, s: Any = None, axes: Any = (-2, -1), norm: Any = None) -> Any:
    return rfftn(a, s, axes, norm)


def irfft2(a: Any, s: Any = None, axes: Any = (-2, -1), norm: Any = None) -> Any:
    return irfftn(a, s, axes, norm)


def fftfreq(n: Any, d: Any = 1.0) -> Any:
    return ((arange(to_index(n)) + n // 2) % n - n // 2) * (1.0 / (n * d))


def rfftfreq(n: Any, d: Any = 1.0) -> Any:
    return arange(to_index(n) // 2 + 1) * (1.0 / (n * d))


def _shifted(x: Any, axes: Any, direction: int) -> Any:
    for axis in any_ints(range(x.ndim) if axes is None else axes):
        x = roll(x, direction * (x.shape[axis] // 2), axis)
    return x


def fftshift(x: Any, axes: Any = None) -> Any:
    return _shifted(asarray(x), axes, 1)


def ifftshift(x: Any, axes: Any = None) -> Any:
    return _shifted(asarray(x), axes, -1)
