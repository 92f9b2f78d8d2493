"""Numba's decorators change nothing, since all code is compiled anyway. `prange` matters only to `--threads`."""

from dylib.intrinsics import Any, inline, writes

__all__ = ["jit", "njit", "prange"]


@inline
def _unchanged(function: Any) -> Any:
    return function


@inline
def jit(signature_or_function: Any = None, **options: Any) -> Any:
    return signature_or_function if callable(signature_or_function) else _unchanged


@writes("dy::none", shares_loop="True")
def _request_threads() -> None:
    """Called just before a loop over `prange(...)`. It is a mark for the optimiser, which always removes it."""


njit = jit
prange = range
