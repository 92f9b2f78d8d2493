"""Tensors from other values, and back."""

from dylib.intrinsics import (
    Any,
    can_hold,
    displays,
    inline,
    item_type,
    pure,
    result_type,
    runtime_value,
    static_failure,
    static_map,
    type_of,
    unrolled,
)
from dylib.numpy import _core
from dylib.numpy._axes import is_fixed
from dylib.numpy._conversion import asarray
from dylib.numpy._ndarray import ndarray
from dylib.numpy._scalars import float32, generic

from ._devices import preserve_format, require_cpu, tensor_options
from ._dtypes import DType, element_for, element_of, promote_members
from ._elementwise import cast, filler
from ._joining import stack
from ._ranks import ANY_RANK, rankless, with_rank
from ._tensor import Tensor
from ._views import clone, contiguous

__header__ = "dy/torch.hpp"
__split__ = True

_MOST_DIMS_FOR_NUMPY = 5


@pure("$array", shape="same($array)")
def as_torch[T, N](array: ndarray[T, N]) -> Tensor[T, N]: ...


@pure("$tensor", shape="same($tensor)")
def _as_array[T, N](tensor: Tensor[T, N]) -> ndarray[T, N]: ...


@pure("dy::torch::scalar($value)")
def scalar[T](value: T) -> Tensor[T, 0]: ...


@inline
def from_numpy(array: Any, /) -> Any:
    if not isinstance(array, ndarray):
        static_failure(TypeError, f"expected np.ndarray (got {type(array).__name__})")
    _require_forward_strides(array)
    return as_torch(array)


def _require_forward_strides(array: Any) -> None:
    for stride in unrolled(array.strides):
        if stride < 0:
            raise ValueError("tensors with negative strides are not supported; copy the array first")


@inline
def to_numpy(tensor: Any, *, force: bool = False) -> Any:
    """An array's rank is static, so a tensor of unknown rank gives a union."""
    if tensor._rank != ANY_RANK:
        return _as_array(tensor)
    for rank in unrolled(range(_MOST_DIMS_FOR_NUMPY)):
        if tensor.dim() == rank:
            return _as_array(with_rank(tensor, rank))
    return _core.stop("a tensor of unknown rank may have four dimensions at most to become an array; reshape it first")


@inline
def to_list(tensor: Any) -> Any:
    return _nested_lists(tensor) if tensor._rank == ANY_RANK else _as_array(tensor).tolist()


def _nested_lists(tensor: Any) -> Any:
    return tensor.item() if tensor.dim() == 0 else [_nested_lists(part) for part in tensor]


@inline
def _is_nested(data: Any) -> bool:
    return isinstance(data, (list, tuple, range))


def _any_leaf(data: Any) -> Any:
    """Only typed, never run: its result is the union of the leaves' types."""
    if not _is_nested(data):
        return data
    if len(data) == 0 if is_fixed(data) else not can_hold(item_type(data), object):
        return ()
    return _any_leaf(data[runtime_value(0)])


@inline
def _any_element(data: Any) -> Any:
    return _element_sample(_any_leaf(data))


@inline
def _element_sample(leaf: Any) -> Any:
    if leaf is None or isinstance(leaf, tuple):
        return None
    if not isinstance(leaf, (Tensor, ndarray, generic, int, float, complex)):
        static_failure(TypeError, f"a tensor cannot hold '{type(leaf).__name__}'")
    return (leaf._element if isinstance(leaf, ndarray) else element_of(leaf))._cast(0)


@inline
def natural_element(data: Any, default: Any) -> Any:
    """What the numbers and tensors in `data` promote to, or `default` if there can be none."""
    return promote_members(result_type(_any_element, type_of(data)), default)


@inline
def _without_tensors(data: Any) -> Any:
    if isinstance(data, Tensor):
        return data._scalar()
    if not _is_nested(data):
        return data
    return static_map(_without_tensors, data) if is_fixed(data) else [_without_tensors(item) for item in data]


@inline
def _is_uneven(sequence: Any) -> bool:
    """Whether the depth of a type of nested lists is known only at run time, as for `x.squeeze().tolist()`."""
    items = item_type(sequence)
    return can_hold(items, list) and (can_hold(items, (int, float, complex)) or _is_uneven(items))


def _stacked(data: Any, element: Any) -> Any:
    if not _is_nested(data):
        return from_data(data, element)
    parts = [rankless(_stacked(item, element)) for item in data]
    if any(part.shape != parts[0].shape for part in parts):
        raise ValueError("the items of a sequence differ in length")
    return stack(parts) if parts else from_data((), element)


@inline
def from_data(data: Any, element: Any) -> Any:
    """A new tensor."""
    if isinstance(data, (Tensor, ndarray)):
        source = from_numpy(data) if isinstance(data, ndarray) else data
        return clone(source) if source._element is element else cast(source, element)
    if not _is_nested(data):
        return scalar(filler(data, element))
    if _is_uneven(type_of(data)):
        return _stacked(data, element)
    has_tensors = can_hold(result_type(_any_leaf, type_of(data)), Tensor)
    return as_torch(asarray(_without_tensors(data) if has_tensors else data, element))


@inline
@displays("data")
def tensor(data: Any, **options: Any) -> Any:
    return from_data(data, tensor_options(natural_element(data, float32), **options))


@inline
@displays("data")
def as_tensor(data: Any, dtype: Any = None, device: Any = None) -> Any:
    if not isinstance(data, (Tensor, ndarray)):
        return tensor(data, dtype=dtype, device=device)
    return to(from_numpy(data) if isinstance(data, ndarray) else data, dtype=dtype, device=device)


@inline
def to(
    input: Any,
    *targets: Any,
    dtype: Any = None,
    device: Any = None,
    non_blocking: bool = False,
    copy: bool = False,
    memory_format: Any = None,
) -> Any:
    for target in unrolled(targets):
        if isinstance(target, (Tensor, DType, type)):
            dtype = target.dtype if isinstance(target, Tensor) else target
        elif not isinstance(target, bool):
            require_cpu(target)
    require_cpu(device)
    result = cast(input, element_for(dtype, input._element))
    if copy and result._element is input._element:
        result = clone(result)
    return result if memory_format is None else _in_format(result, memory_format)


def _in_format(input: Any, memory_format: Any) -> Any:
    return input if memory_format == preserve_format else contiguous(input, memory_format)
