"""Numba's decorators are accepted and change nothing, since all code is compiled anyway."""

from dylib.intrinsics import Any, inline

__all__ = ["jit", "njit", "prange"]


@inline
def _unchanged(function: Any) -> Any:
    return function


@inline
def jit(signature_or_function: Any = None, **options: Any) -> Any:
    return signature_or_function if callable(signature_or_function) else _unchanged


njit = jit
prange = range
