"""New tensors. The `options` are those of `tensor_options`."""

from dylib.intrinsics import Any, Static, displays, inline, overload, pure, static_error, static_map, unrolled
from dylib.math import ceil, isfinite
from dylib.numpy._axes import allocate, any_ints, is_fixed, spread, to_index
from dylib.numpy._scalars import float32, float64, int64

from . import _joining
from ._arithmetic import require_same_dtype, where
from ._conversion import as_torch, from_data
from ._devices import MemoryFormat, tensor_options
from ._dtypes import element_of
from ._elementwise import assign, cast, operand, require_tensor
from ._ranks import Dims, rank_and_sizes, sizes_from, with_rank
from ._selecting import nonzero
from ._size import Size
from ._tensor import Tensor
from ._views import contiguous

__header__ = "dy/torch.hpp"
__split__ = True


@overload
@pure("$Result(dy::torch::empty($Result::dtype, $shape))", raises="tensor", shape="new($shape)")
def _empty[T, N](element: type[T], rank: Static[N], shape: Dims) -> Tensor[T, N]: ...


@overload
@pure("dy::torch::empty<$T>($sizes)", raises="tensor", shape="new($sizes)")
def _empty[T, N](element: type[T], rank: Static[N], *sizes: int) -> Tensor[T, N]: ...


@overload
@pure("$Result(dy::torch::zeros($Result::dtype, $shape))", raises="tensor", shape="new($shape)")
def _zeros[T, N](element: type[T], rank: Static[N], shape: Dims) -> Tensor[T, N]: ...


@overload
@pure("dy::torch::zeros<$T>($sizes)", raises="tensor", shape="new($sizes)")
def _zeros[T, N](element: type[T], rank: Static[N], *sizes: int) -> Tensor[T, N]: ...


@overload
@pure("$Result(dy::torch::empty_like($model, $Result::dtype))", raises="tensor", shape="broadcast($model)")
def _empty_like[T, U, N](model: Tensor[U, N], element: type[T], memory_format: None) -> Tensor[T, N]: ...


@overload
@pure("$Result(dy::torch::empty_like($model, $Result::dtype, $memory_format))", raises="tensor", shape="like($model)")
def _empty_like[T, U, N](model: Tensor[U, N], element: type[T], memory_format: MemoryFormat) -> Tensor[T, N]: ...


@inline
def uninitialised(element: Any, shape: Any) -> Any:
    return _empty(element, *rank_and_sizes(shape))


@inline
def _zeroed(element: Any, shape: Any) -> Any:
    return _zeros(element, *rank_and_sizes(shape))


@inline
def fill(input: Any, value: Any) -> Any:
    """`input.fill_(value)`"""
    if isinstance(value, Tensor) and value.dim() > 0:
        raise RuntimeError("fill_ only supports 0-dimension value tensor")
    assign(input, value)
    return input


@inline
@displays("sizes", "size")
def empty(*sizes: Any, size: Any = None, memory_format: Any = None, **options: Any) -> Any:
    result = uninitialised(tensor_options(float32, **options), sizes_from(sizes, size))
    return result if memory_format is None else empty_like(result, memory_format=memory_format)


@inline
@displays("sizes", "size")
def zeros(*sizes: Any, size: Any = None, **options: Any) -> Any:
    return _zeroed(tensor_options(float32, **options), sizes_from(sizes, size))


@inline
@displays("sizes", "size")
def ones(*sizes: Any, size: Any = None, **options: Any) -> Any:
    return fill(empty(*sizes, size=size, **options), True)


@inline
@displays("size")
def full(size: Any, fill_value: Any, **options: Any) -> Any:
    value = number(fill_value)
    return fill(uninitialised(tensor_options(element_of(value), **options), any_ints(size)), value)


@inline
def empty_like(input: Any, *, memory_format: Any = None, **options: Any) -> Any:
    return _empty_like(input, tensor_options(require_tensor(input)._element, **options), memory_format)


@inline
def zeros_like(input: Any, **options: Any) -> Any:
    return fill(empty_like(input, **options), False)


@inline
def ones_like(input: Any, **options: Any) -> Any:
    return fill(empty_like(input, **options), True)


@inline
def full_like(input: Any, fill_value: Any, **options: Any) -> Any:
    return fill(empty_like(input, **options), fill_value)


@inline
@displays("sizes", "size")
def new_empty(input: Any, *sizes: Any, size: Any = None, **options: Any) -> Any:
    return uninitialised(tensor_options(input._element, **options), sizes_from(sizes, size))


@inline
@displays("sizes", "size")
def new_zeros(input: Any, *sizes: Any, size: Any = None, **options: Any) -> Any:
    return _zeroed(tensor_options(input._element, **options), sizes_from(sizes, size))


@inline
@displays("sizes", "size")
def new_ones(input: Any, *sizes: Any, size: Any = None, **options: Any) -> Any:
    return fill(new_empty(input, *sizes, size=size, **options), True)


@inline
@displays("size")
def new_full(input: Any, size: Any, fill_value: Any, **options: Any) -> Any:
    return fill(new_empty(input, size, **options), fill_value)


@inline
@displays("data")
def new_tensor(input: Any, data: Any, **options: Any) -> Any:
    return from_data(data, tensor_options(input._element, **options))


@inline
def construct(element: Any, arguments: Any) -> Any:
    """`torch.FloatTensor(...)` and its like take either data or sizes."""
    if len(arguments) == 0:
        return uninitialised(element, (0,))
    if len(arguments) > 1 or isinstance(arguments[0], (int, Size)):
        return uninitialised(element, sizes_from(arguments))
    if isinstance(arguments[0], Tensor):
        static_error("this constructor is not supported for a tensor", help="use .to(dtype), or .clone()")
    return from_data(spread(arguments), element)


@inline
def number(value: Any) -> Any:
    """A Python number, from one or from a tensor with one element."""
    return value.item() if isinstance(value, Tensor) else operand(value)


@inline
def scalar_tensor(s: Any, **options: Any) -> Any:
    return from_data(number(s), tensor_options(float32, **options))


@inline
def arange(start: Any = None, end: Any = None, step: Any = 1, **options: Any) -> Any:
    if end is None:
        return arange(0, start, step, **options)
    return _range_of(0 if start is None else number(start), number(end), number(step), **options)


@inline
def _range_of(start: Any, end: Any, step: Any, **options: Any) -> Any:
    if isinstance(start, int) and isinstance(end, int) and isinstance(step, int):
        return _stepped(tensor_options(int64, **options), start, end, step)
    return _stepped(tensor_options(float32, **options), float(start), float(end), float(step))


def _stepped(element: Any, start: Any, end: Any, step: Any) -> Any:
    if step == 0 or not (start <= end if step > 0 else start >= end) or not isfinite(end - start):
        raise RuntimeError("arange needs finite bounds, and a step that leads from the first to the second")
    if isinstance(step, float) and element._kind in "iu":
        if element is int64:
            return _stepped(element, int(start), int(end), int(step))
        return _progression(element, int(start), int(step), ceil((end - start) / step))
    return _progression(
        element, start, step, -((start - end) // step) if isinstance(step, int) else ceil((end - start) / step)
    )


def _progression(element: Any, start: Any, step: Any, count: int) -> Any:
    values = allocate(element, (count,))
    for index in range(count):
        values[index] = element._cast(start + step * index)
    return as_torch(values)


@inline
def linspace(start: Any, end: Any, steps: Any, **options: Any) -> Any:
    return _spaced(tensor_options(float32, **options), float(start), float(end), to_index(steps))


def _spaced(element: Any, start: float, end: float, count: int) -> Any:
    """Each half counts from its own end, so that the result is symmetric."""
    if count < 0:
        raise RuntimeError("number of steps must be non-negative")
    exact = float32 if element is float32 else float64
    first, last = exact(start), exact(end)
    step = float((last - first) / max(count - 1, 1))
    values = allocate(element, (count,))
    for index in range(count):
        is_early = index < max(count // 2, 1)
        values[index] = element._cast(
            float(first) + step * index if is_early else float(last) - step * (count - 1 - index)
        )
    return as_torch(values)


@inline
def logspace(start: Any, end: Any, steps: Any, base: float = 10.0, **options: Any) -> Any:
    return cast(base ** _spaced(float64, float(start), float(end), to_index(steps)), tensor_options(float32, **options))


def eye(n: Any, m: Any = None, **options: Any) -> Any:
    result = zeros(n, n if m is None else m, **options)
    fill(result.diagonal(), True)
    return result


@inline
def _diagonal_numbers(rows: int, columns: int) -> Any:
    return arange(columns) - arange(rows).unsqueeze(1)


def _triangle(input: Any, diagonal: int, is_upper: Static[bool]) -> Any:
    if input.dim() < 2:
        raise RuntimeError("a triangle needs a tensor with at least 2 dimensions")
    numbers = _diagonal_numbers(input.size(-2), input.size(-1))
    return contiguous(where(numbers >= diagonal if is_upper else numbers <= diagonal, input, False))


@inline
def triu(input: Any, diagonal: Any = 0) -> Any:
    return _triangle(input, to_index(diagonal), True)


@inline
def tril(input: Any, diagonal: Any = 0) -> Any:
    return _triangle(input, to_index(diagonal), False)


def triu_indices(row: int, col: int, offset: int = 0, **options: Any) -> Any:
    return cast(nonzero(_diagonal_numbers(row, col) >= offset).t().contiguous(), tensor_options(int64, **options))


def tril_indices(row: int, col: int, offset: int = 0, **options: Any) -> Any:
    return cast(nonzero(_diagonal_numbers(row, col) <= offset).t().contiguous(), tensor_options(int64, **options))


def diag_embed(input: Any, offset: int = 0, dim1: int = -2, dim2: int = -1) -> Any:
    side = input.size(-1) + abs(offset)
    result = contiguous(new_zeros(input, *input.shape[:-1], side, side).movedim((-2, -1), (dim1, dim2)))
    assign(result.diagonal(offset, dim1, dim2), input)
    return result


def diag(input: Any, diagonal: int = 0) -> Any:
    if input.dim() == 1:
        return diag_embed(with_rank(input, 1), diagonal)
    return with_rank(input, 2).diagonal(diagonal).clone()


def diagflat(input: Any, offset: int = 0) -> Any:
    return diag_embed(input.flatten(), offset)


def fill_diagonal(input: Any, fill_value: Any) -> Any:
    fill(with_rank(input, 2).diagonal(), fill_value)
    return input


def _grid(vector: Any, dim: int, shape: Any, indexing: Any) -> Any:
    if indexing is not None and indexing not in ("ij", "xy"):
        raise RuntimeError('torch.meshgrid: indexing must be one of "xy" or "ij"')
    if vector.dim() > 1:
        raise RuntimeError("torch.meshgrid: Expected 0D or 1D tensor")
    grid = vector.view([-1] + [1] * (len(shape) - 1 - dim)).expand(shape)
    return grid.transpose(0, 1) if len(shape) > 1 and indexing == "xy" else grid


@inline
@displays("tensors")
def meshgrid(*tensors: Any, indexing: Any = None) -> Any:
    vectors = tensors[0] if is_fixed(tensors) and not isinstance(tensors[0], Tensor) else tensors
    if not is_fixed(vectors):
        sizes = [vector.numel() for vector in vectors]
        return tuple([_grid(vector, dim, sizes, indexing) for dim, vector in enumerate(vectors)])
    shape, grids = static_map(Tensor.numel, vectors), ()
    for dim, vector in unrolled(enumerate(vectors)):
        require_same_dtype(vector, vectors[0])
        grids += (_grid(vector, dim, shape, indexing),)
    return grids


def cartesian_prod(*tensors: Any) -> Any:
    if len(tensors) == 1:
        return tensors[0]
    return _joining.stack(meshgrid(*tensors), -1).view(-1, len(tensors))


def combinations(input: Any, r: int = 2, with_replacement: bool = False) -> Any:
    vector = with_rank(input, 1)
    places = meshgrid([arange(len(vector))] * r)
    is_ascending = ones_like(places[0], dtype=bool)
    for index in range(1, r):
        is_ascending &= places[index - 1] < places[index] + with_replacement
    return vector[_joining.stack([each.masked_select(is_ascending) for each in places], 1).view(-1, r)]


def vander(x: Any, N: Any = None, increasing: bool = False) -> Any:
    powers = arange(len(x) if N is None else N)
    return with_rank(x, 1).unsqueeze(1) ** (powers if increasing else powers.flip(0))
