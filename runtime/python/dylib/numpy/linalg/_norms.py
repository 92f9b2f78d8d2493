"""Norms, rank and condition."""

from dylib.intrinsics import Any, Static, inline, static_failure
from dylib.math import inf

from .. import _core
from .._axes import fixed_ints
from .._conversion import asarray
from .._dtypes import finfo
from .._elements import squared_magnitude
from .._elementwise import apply, cast
from .._promotion import fractional
from .._shapes import moveaxis
from .._ufuncs import sqrt
from ._factors import svdvals
from ._runtime import LinAlgError
from ._solving import inv

__split__ = True


@inline
def _euclidean(x: Any, axis: Any, keepdims: bool) -> Any:
    return sqrt(apply(squared_magnitude, x).sum(axis, keepdims=keepdims))


@inline
def _inexact(x: Any) -> Any:
    x = asarray(x)
    return cast(x, fractional(x._element))


@inline
def norm(x: Any, ord: Any = None, axis: Any = None, keepdims: bool = False) -> Any:
    x = _inexact(x)
    if ord is None:
        return _euclidean(x, axis, keepdims)
    count = x.ndim if axis is None else len(fixed_ints(axis))
    if count not in (1, 2):
        static_failure(ValueError, "Improper number of dimensions to norm.")
    if count == 1:
        return _vector_norm(x, ord, axis, keepdims)
    return _matrix_norm(x, ord, (0, 1) if axis is None else fixed_ints(axis), keepdims)


def _vector_norm(x: Any, ord: Static[Any], axis: Any, keepdims: Static[bool]) -> Any:
    if isinstance(ord, str):
        raise ValueError(f"Invalid norm order '{ord}' for vectors")
    if ord == 2:
        return _euclidean(x, axis, keepdims)
    sizes = abs(x)
    if ord == inf:
        return sizes.max(axis, keepdims=keepdims, initial=0)
    if ord == -inf:
        return sizes.min(axis, keepdims=keepdims)
    if ord == 0:
        return (sizes != 0).sum(axis, sizes.dtype, keepdims=keepdims)
    if ord == 1:
        return sizes.sum(axis, keepdims=keepdims)
    return (sizes ** float(ord)).sum(axis, keepdims=keepdims) ** (1 / float(ord))


def _matrix_norm(x: Any, ord: Static[Any], axes: Any, keepdims: Static[bool]) -> Any:
    result = _last_axes_norm(moveaxis(x, axes, (-2, -1)), ord)
    return _core.expand_dims(asarray(result), x.ndim, axes) if keepdims else result


def _last_axes_norm(x: Any, ord: Static[Any]) -> Any:
    if isinstance(ord, str):
        if ord == "fro":
            return _euclidean(x, (-2, -1), False)
        if ord == "nuc":
            return svdvals(x).sum(-1)
    elif ord == 2 or ord == -2:
        return svdvals(x).max(-1) if ord > 0 else svdvals(x).min(-1)
    elif ord == 1 or ord == -1 or ord == inf or ord == -inf:
        sums = abs(x).sum(-2 if abs(ord) == 1 else -1)
        return sums.max(-1) if ord > 0 else sums.min(-1)
    raise ValueError("Invalid norm order for matrices.")


@inline
def vector_norm(x: Any, /, *, axis: Any = None, keepdims: bool = False, ord: Any = 2) -> Any:
    return _vector_norm(_inexact(x), ord, axis, keepdims)


@inline
def matrix_norm(x: Any, /, *, keepdims: bool = False, ord: Any = "fro") -> Any:
    return _matrix_norm(_inexact(x), ord, (-2, -1), keepdims)


def cond(x: Any, p: Static[Any] = None) -> Any:
    if asarray(x).ndim >= 2 and 0 in asarray(x).shape[-2:]:
        raise LinAlgError("cond is not defined on empty arrays")
    if p is None or p == 2 or p == -2:
        values = svdvals(x)
        return values[..., -1] / values[..., 0] if p == -2 else values[..., 0] / values[..., -1]
    return matrix_norm(x, ord=p) * matrix_norm(inv(x), ord=p)


def matrix_rank(A: Any, tol: Any = None, hermitian: bool = False, *, rtol: Any = None) -> Any:
    a = asarray(A)
    if a.ndim < 2:
        return int(a.any())
    values = svdvals(a)
    relative = max(a.shape[-2:]) * finfo(values.dtype).eps if rtol is None else asarray(rtol)[..., None]
    return (values > (values[..., :1] * relative if tol is None else asarray(tol)[..., None])).sum(-1)
