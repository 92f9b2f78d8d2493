"""Fourier transforms, by NumPy's along the rows of a matrix."""

from dylib.intrinsics import Any, Static, displays, inline
from dylib.numpy import fft as transforms
from dylib.numpy._axes import any_ints
from dylib.numpy._scalars import float32

from ._conversion import as_torch
from ._devices import tensor_options
from ._dtypes import floating, real
from ._elementwise import cast

__all__ = [
    "fft", "fft2", "fftfreq", "fftn", "fftshift", "ifft", "ifft2", "ifftn", "ifftshift", "irfft", "irfft2", "irfftn",
    "rfft", "rfft2", "rfftfreq", "rfftn",
]  # fmt: skip
__split__ = True


def _along(transform: Any, input: Any, n: Any, dim: int, norm: Any) -> Any:
    lanes = cast(input, floating(input._element)).movedim(dim, -1)
    rows = lanes.reshape(lanes.shape[:-1].numel(), lanes.size(-1))
    try:
        results = as_torch(transform(rows.numpy(), n, -1, norm))
    except ValueError as error:
        raise RuntimeError(str(error)) from None
    return results.reshape(*lanes.shape[:-1], results.size(1)).movedim(-1, dim)


@inline
def fft(input: Any, n: Any = None, dim: int = -1, norm: Any = None) -> Any:
    return _along(transforms.fft, input, n, dim, norm)


@inline
def ifft(input: Any, n: Any = None, dim: int = -1, norm: Any = None) -> Any:
    return _along(transforms.ifft, input, n, dim, norm)


@inline
def rfft(input: Any, n: Any = None, dim: int = -1, norm: Any = None) -> Any:
    real(input._element)
    return _along(transforms.rfft, input, n, dim, norm)


@inline
def irfft(input: Any, n: Any = None, dim: int = -1, norm: Any = None) -> Any:
    return _along(transforms.irfft, input, n, dim, norm)


def _steps(input: Any, s: Any, dim: Any) -> list[tuple[int | None, int]]:
    """The length and the dimension of each transform."""
    count = input.dim() if s is None else len(s)
    dims = list(range(-count, 0) if dim is None else any_ints(dim))
    if len(dims) == 0 or (s is not None and len(s) != len(dims)):
        raise RuntimeError("dim and s must have the same length, of one or more")
    return [(None if s is None or s[i] == -1 else s[i], dims[i]) for i in range(len(dims))]


def _transform_all(first: Any, others: Any, input: Any, s: Any, dim: Any, norm: Any) -> Any:
    steps = _steps(input, s, dim)
    result = first(input, *steps.pop(), norm)
    for length, along in steps:
        result = others(result, length, along, norm)
    return result


@inline
@displays("s", "dim")
def fftn(input: Any, s: Any = None, dim: Any = None, norm: Any = None) -> Any:
    return _transform_all(fft, fft, input, s, dim, norm)


@inline
@displays("s", "dim")
def ifftn(input: Any, s: Any = None, dim: Any = None, norm: Any = None) -> Any:
    return _transform_all(ifft, ifft, input, s, dim, norm)


@inline
@displays("s", "dim")
def rfftn(input: Any, s: Any = None, dim: Any = None, norm: Any = None) -> Any:
    return _transform_all(rfft, fft, input, s, dim, norm)


@displays("s", "dim")
def irfftn(input: Any, s: Any = None, dim: Any = None, norm: Any = None) -> Any:
    steps = _steps(input, s, dim)
    result = input + 0j
    for length, along in steps[:-1]:
        result = ifft(result, length, along, norm)
    return irfft(result, *steps[-1], norm)


@inline
def fft2(input: Any, s: Any = None, dim: Any = (-2, -1), norm: Any = None) -> Any:
    return fftn(input, s, dim, norm)


@inline
def ifft2(input: Any, s: Any = None, dim: Any = (-2, -1), norm: Any = None) -> Any:
    return ifftn(input, s, dim, norm)


@inline
def rfft2(input: Any, s: Any = None, dim: Any = (-2, -1), norm: Any = None) -> Any:
    return rfftn(input, s, dim, norm)


@inline
def irfft2(input: Any, s: Any = None, dim: Any = (-2, -1), norm: Any = None) -> Any:
    return irfftn(input, s, dim, norm)


def fftfreq(n: int, d: float = 1.0, **options: Any) -> Any:
    return cast(as_torch(transforms.fftfreq(n, d)), tensor_options(float32, **options))


def rfftfreq(n: int, d: float = 1.0, **options: Any) -> Any:
    return cast(as_torch(transforms.rfftfreq(n, d)), tensor_options(float32, **options))


def _shift(input: Any, dim: Any, direction: Static[int]) -> Any:
    dims = list(range(input.dim()) if dim is None else any_ints(dim))
    return input.roll([direction * (input.size(each) // 2) for each in dims], dims)


@inline
def fftshift(input: Any, dim: Any = None) -> Any:
    return _shift(input, dim, 1)


@inline
def ifftshift(input: Any, dim: Any = None) -> Any:
    return _shift(input, dim, -1)
