"""Spread, norms, distances and differences."""

from dylib.intrinsics import Any, Static, displays, inline, static_error
from dylib.math import inf
from dylib.numpy._complex import complex128
from dylib.numpy._promotion import real_part_type
from dylib.numpy._scalars import float64

from ._arithmetic import is_literally, require_same_dtype
from ._dtypes import element_for, floating, only_floating
from ._elementwise import cast
from ._joining import cat
from ._reductions import amax, amin, either, mean, total
from ._views import atleast_2d, broadcast_tensors, conj, contiguous

__split__ = True


@inline
def _squared_size(x: Any) -> Any:
    return x.real.square() + x.imag.square() if x.is_complex() else x.square()


def _variance(input: Any, dim: Any, correction: Any, keepdim: Static[bool]) -> Any:
    """In double precision."""
    x = cast(input, complex128 if only_floating(input._element)._kind == "c" else float64)
    squares = total(_squared_size(x - mean(x, dim, True)), dim, keepdim)
    return squares / max(x.numel() // max(squares.numel(), 1) - correction, 0)


@inline
def _spread(
    input: Any,
    dim: Any = None,
    unbiased: bool = True,
    keepdim: bool = False,
    *,
    correction: Any = None,
    axis: Any = None,
    keepdims: bool = False,
) -> Any:
    if isinstance(dim, bool):
        return _variance(input, None, int(dim), False)
    return _variance(input, either(dim, axis), either(int(unbiased), correction), keepdim or keepdims)


@inline
@displays("dim")
def var(input: Any, dim: Any = None, *arguments: Any, **options: Any) -> Any:
    return cast(_spread(input, dim, *arguments, **options), real_part_type(input._element))


@inline
@displays("dim")
def std(input: Any, dim: Any = None, *arguments: Any, **options: Any) -> Any:
    return cast(_spread(input, dim, *arguments, **options).sqrt(), real_part_type(input._element))


@inline
def _with_mean(spread: Any, input: Any, dim: Any) -> Any:
    return spread, mean(input, None if isinstance(dim, bool) else dim).view_as(spread)


@inline
@displays("dim")
def var_mean(
    input: Any, dim: Any = None, unbiased: bool = True, keepdim: bool = False, *, correction: Any = None
) -> Any:
    return _with_mean(var(input, dim, unbiased, keepdim, correction=correction), input, dim)


@inline
@displays("dim")
def std_mean(
    input: Any, dim: Any = None, unbiased: bool = True, keepdim: bool = False, *, correction: Any = None
) -> Any:
    return _with_mean(std(input, dim, unbiased, keepdim, correction=correction), input, dim)


def cov(input: Any, *, correction: int = 1) -> Any:
    rows = atleast_2d(cast(input, floating(input._element)))
    centred = rows - mean(rows, 1, True)
    return (centred.mm(conj(centred).t()) / max(rows.size(1) - correction, 0)).squeeze()


def corrcoef(input: Any) -> Any:
    covariance = cov(input)
    if covariance.dim() == 0:
        return covariance / covariance
    spread = covariance.diagonal().sqrt()
    return (covariance / spread.unsqueeze(1) / spread).clamp(-1, 1)


@inline
@displays("dim")
def vector_norm(x: Any, ord: Any = 2, dim: Any = None, keepdim: bool = False, *, dtype: Any = None) -> Any:
    x = cast(x, only_floating(element_for(dtype, x._element)))
    if is_literally(ord, 2):
        return total(_squared_size(x), dim, keepdim).sqrt()
    return _general_norm(x.abs(), float(ord), dim, keepdim)


def _general_norm(sizes: Any, order: float, dim: Any, keepdim: Static[bool]) -> Any:
    if abs(order) == inf:
        return amax(sizes, dim, keepdim) if order > 0 else amin(sizes, dim, keepdim)
    if order == 0:
        return total(sizes != 0, dim, keepdim, dtype=sizes.dtype)
    if order == 1:
        return total(sizes, dim, keepdim)
    if order == 2:
        return vector_norm(sizes, 2, dim, keepdim)
    return total(sizes**order, dim, keepdim) ** (1 / order)


@inline
@displays("dim")
def norm(input: Any, p: Any = "fro", dim: Any = None, keepdim: bool = False, *, dtype: Any = None) -> Any:
    if isinstance(p, str) and not is_literally(p, "fro"):
        static_error('the only norm that torch.norm may name is "fro"', help="use torch.linalg.matrix_norm")
    return vector_norm(input, 2 if p is None or isinstance(p, str) else p, dim, keepdim, dtype=dtype)


@inline
def dist(input: Any, other: Any, p: Any = 2) -> Any:
    return vector_norm(input - other, p)


@inline
def cdist(x1: Any, x2: Any, p: Any = 2.0, compute_mode: Any = None) -> Any:
    require_same_dtype(x1, x2)
    if x1.dim() < 2 or x2.dim() < 2 or x1.size(-1) != x2.size(-1):
        raise RuntimeError("cdist needs matrices with the same number of columns")
    return vector_norm(x1.unsqueeze(-2) - x2.unsqueeze(-3), p, -1)


def cosine_similarity(x1: Any, x2: Any, dim: int = 1, eps: float = 1e-8) -> Any:
    a, b = broadcast_tensors(x1, x2)
    return total(a / vector_norm(a, 2, dim, True).clamp(eps) * (b / vector_norm(b, 2, dim, True).clamp(eps)), dim)


def diff(input: Any, n: int = 1, dim: int = -1, prepend: Any = None, append: Any = None) -> Any:
    if n < 0:
        raise RuntimeError("order must be non-negative")
    result = input if prepend is None else cat([prepend, input], dim)
    result = result if append is None else cat([result, append], dim)
    for _ in range(min(n, result.size(dim))):
        length = result.size(dim) - 1
        later, earlier = result.narrow(dim, 1, length), result.narrow(dim, 0, length)
        result = later ^ earlier if result._element._kind == "b" else later - earlier
    return result if n > 0 else result.clone()


def _trapezoids(y: Any, x: Any, dx: Any, dim: int) -> Any:
    heights = y.movedim(dim, -1)
    widths = dx if x is None else diff(x if x.dim() == 1 else x.movedim(dim, -1))
    return (heights[..., 1:] + heights[..., :-1]) * widths / 2


def trapezoid(y: Any, x: Any = None, *, dx: Any = 1, dim: int = -1) -> Any:
    return total(_trapezoids(y, x, dx, dim), -1)


def cumulative_trapezoid(y: Any, x: Any = None, *, dx: Any = 1, dim: int = -1) -> Any:
    return contiguous(_trapezoids(y, x, dx, dim).cumsum(-1).movedim(-1, dim))
