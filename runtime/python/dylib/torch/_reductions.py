"""Sums, extremes and scans. Reductions are inlined, so that the expression they reduce is never stored.

Like PyTorch, the common ones also take NumPy's `axis=` and `keepdims=`.
"""

from dylib.intrinsics import Any, Index, Static, displays, inline, reads, static_failure
from dylib.math import inf
from dylib.numpy._reductions import _Max, _Mean, _Min, _Product, _Sum
from dylib.numpy._scalars import bool_, int64, uint8

from . import _pointwise, return_types
from ._arithmetic import where
from ._dtypes import element_for, floating, only_floating, real, summed
from ._elementwise import cast, identity_kernel, require_tensor
from ._ranks import Dims, dims_from, packed, reduced_rank
from ._tensor import Tensor

__header__ = "dy/torch.hpp"
__split__ = True


@reads(
    "dy::torch::reduce<$By, $Result>($dims, $keepdim, $function, $inputs)",
    raises="any",
    fusion="consumer",
    shape="reduce(broadcast($inputs), $dims, $keepdim)",
)
def _reduce_along[By, T, N](
    operation: type[By], element: type[T], rank: Static[N], dims: Dims, keepdim: bool, function: Any, *inputs: Any
) -> Tensor[T, N]: ...


@reads(
    "$Result(dy::torch::arg_extreme($x, $dim, $keepdim, $largest))",
    raises="tensor dimension",
    shape="reduce(like($x), $dim, $keepdim)",
)
def _arg_extreme[M](x: Any, rank: Static[M], dim: Index, keepdim: bool, largest: bool) -> Tensor[int64, M]: ...


@reads(
    "$Result(dy::torch::extreme($x, $dim, $keepdim, $largest))",
    raises="tensor dimension",
    shape="(reduce(like($x), $dim, $keepdim), reduce(like($x), $dim, $keepdim))",
)
def _extreme[T, N, M](
    x: Tensor[T, N], rank: Static[M], dim: Index, keepdim: bool, largest: bool
) -> tuple[Tensor[T, M], Tensor[int64, M]]: ...


@reads(
    "$Result(dy::torch::running_extreme($x, $dim, $largest))", raises="tensor dimension", shape="(like($x), like($x))"
)
def _running_extreme[T, N](x: Tensor[T, N], dim: Index, largest: bool) -> tuple[Tensor[T, N], Tensor[int64, N]]: ...


@reads("dy::torch::cumsum($x, $dim)", raises="tensor dimension", shape="like($x)")
def _cumsum[T, N](x: Tensor[T, N], dim: Index) -> Tensor[T, N]: ...


@reads("dy::torch::cumprod($x, $dim)", raises="tensor dimension", shape="like($x)")
def _cumprod[T, N](x: Tensor[T, N], dim: Index) -> Tensor[T, N]: ...


@inline
def either(dim: Any, axis: Any) -> Any:
    return dim if axis is None else axis


@inline
def _reduce(operation: Any, element: Any, input: Any, dim: Any, keepdim: bool) -> Any:
    dims = dims_from(dim)
    along = packed(dims)
    x = cast(require_tensor(input), element)
    return _reduce_along(operation, element, reduced_rank(x, dims, keepdim), along, keepdim, identity_kernel(x), x)


@inline
@displays("dim", "axis")
def total(
    input: Any, dim: Any = None, keepdim: bool = False, *, dtype: Any = None, axis: Any = None, keepdims: bool = False
) -> Any:
    element = element_for(dtype, summed(require_tensor(input)._element))
    return _reduce(_Sum, element, input, either(dim, axis), keepdim or keepdims)


@inline
@displays("dim", "axis")
def mean(
    input: Any, dim: Any = None, keepdim: bool = False, *, dtype: Any = None, axis: Any = None, keepdims: bool = False
) -> Any:
    element = only_floating(element_for(dtype, require_tensor(input)._element))
    return _reduce(_Mean, element, input, either(dim, axis), keepdim or keepdims)


@inline
def prod(input: Any, dim: Any = None, keepdim: bool = False, *, dtype: Any = None, axis: Any = None) -> Any:
    return _reduce(_Product, element_for(dtype, summed(input._element)), input, either(dim, axis), keepdim)


@inline
def _truth(operation: Any, input: Any, dim: Any, keepdim: bool) -> Any:
    return cast(_reduce(operation, bool_, input, dim, keepdim), uint8 if input._element is uint8 else bool_)


@inline
@displays("dim")
def any_true(input: Any, dim: Any = None, keepdim: bool = False, *, axis: Any = None) -> Any:
    return _truth(_Sum, input, either(dim, axis), keepdim)


@inline
@displays("dim")
def all_true(input: Any, dim: Any = None, keepdim: bool = False, *, axis: Any = None) -> Any:
    return _truth(_Product, input, either(dim, axis), keepdim)


@inline
@displays("dim")
def count_nonzero(input: Any, dim: Any = None) -> Any:
    return total(cast(input, bool_), dim)


@inline
@displays("dim")
def nansum(input: Any, dim: Any = None, keepdim: bool = False, *, dtype: Any = None) -> Any:
    return total(where(input.isnan(), False, input), dim, keepdim, dtype=dtype)


@inline
@displays("dim")
def nanmean(input: Any, dim: Any = None, keepdim: bool = False, *, dtype: Any = None) -> Any:
    only_floating(input._element)
    return nansum(input, dim, keepdim, dtype=dtype) / total(~input.isnan(), dim, keepdim)


@inline
@displays("dim")
def amax(input: Any, dim: Any = None, keepdim: bool = False) -> Any:
    return _reduce(_Max, real(input._element), input, dim, keepdim)


@inline
@displays("dim")
def amin(input: Any, dim: Any = None, keepdim: bool = False) -> Any:
    return _reduce(_Min, real(input._element), input, dim, keepdim)


@inline
def aminmax(input: Any, *, dim: Any = None, keepdim: bool = False) -> Any:
    return return_types.aminmax(amin(input, dim, keepdim), amax(input, dim, keepdim))


@inline
def _max_or_min(input: Any, dim: Any, keepdim: bool, largest: bool) -> Any:
    """Of all elements, along a dimension, or of two tensors."""
    if dim is None:
        return (amax if largest else amin)(require_tensor(input))
    if isinstance(dim, Tensor):
        return (_pointwise.maximum if largest else _pointwise.minimum)(input, dim)
    if not hasattr(dim, "__index__"):
        static_failure(TypeError, f"expected a dimension or a Tensor, not {type(dim).__name__}")
    values, indices = _extreme(input, reduced_rank(input, (dim,), keepdim), dim, keepdim, largest)
    return (return_types.max if largest else return_types.min)(values, indices)


@inline
def highest(
    input: Any, dim: Any = None, keepdim: bool = False, *, other: Any = None, axis: Any = None, keepdims: bool = False
) -> Any:
    return _max_or_min(input, either(either(dim, axis), other), keepdim or keepdims, True)


@inline
def lowest(
    input: Any, dim: Any = None, keepdim: bool = False, *, other: Any = None, axis: Any = None, keepdims: bool = False
) -> Any:
    return _max_or_min(input, either(either(dim, axis), other), keepdim or keepdims, False)


@inline
def _position(input: Any, dim: Any, keepdim: bool, largest: bool) -> Any:
    if require_tensor(input)._element is bool_:
        static_failure(RuntimeError, "argmax and argmin do not support bool input")
    if dim is not None:
        return _arg_extreme(input, reduced_rank(input, (dim,), keepdim), dim, keepdim, largest)
    position = _arg_extreme(input.flatten(), 0, 0, False, largest)
    return position.view((1,) * input.dim()) if keepdim else position


@inline
def argmax(input: Any, dim: Any = None, keepdim: bool = False, *, axis: Any = None, keepdims: bool = False) -> Any:
    return _position(input, either(dim, axis), keepdim or keepdims, True)


@inline
def argmin(input: Any, dim: Any = None, keepdim: bool = False, *, axis: Any = None, keepdims: bool = False) -> Any:
    return _position(input, either(dim, axis), keepdim or keepdims, False)


@displays("dim")
def logsumexp(input: Any, dim: Any, keepdim: Static[bool] = False) -> Any:
    x = cast(input, floating(input._element))
    if x.numel() == 0:
        return total(x.exp(), dim, keepdim).log()
    peaks = amax(x, dim, True)
    peaks.masked_fill_(peaks.abs() == inf, 0)
    sums = total((x - peaks).exp(), dim, keepdim)
    return sums.log() + peaks.view_as(sums)


@inline
def cumsum(input: Any, dim: Any = None, *, dtype: Any = None, axis: Any = None) -> Any:
    return _cumsum(cast(input, element_for(dtype, summed(input._element))), either(dim, axis))


@inline
def cumprod(input: Any, dim: Any = None, *, dtype: Any = None, axis: Any = None) -> Any:
    return _cumprod(cast(input, element_for(dtype, summed(input._element))), either(dim, axis))


@inline
def cummax(input: Any, dim: Any) -> Any:
    return return_types.cummax(*_running_extreme(input, dim, True))


@inline
def cummin(input: Any, dim: Any) -> Any:
    return return_types.cummin(*_running_extreme(input, dim, False))


def logcumsumexp(input: Any, dim: int) -> Any:
    result = input.clone()
    steps = result.movedim(dim, 0)
    for index in range(1, len(steps)):
        steps[index] = _pointwise.logaddexp(steps[index - 1], steps[index])
    return result
