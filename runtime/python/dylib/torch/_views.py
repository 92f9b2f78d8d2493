"""Other shapes for the same elements, and their layout in memory."""

from dylib.intrinsics import (
    Any,
    Index,
    Static,
    displays,
    inline,
    is_constant,
    overload,
    pure,
    reads,
    static_failure,
    static_map,
    tuple_as,
    unrolled,
)
from dylib.numpy._axes import any_ints, is_fixed, spread, to_index
from dylib.numpy._promotion import promote, real_part_type

from . import _pointwise
from ._devices import MemoryFormat
from ._dtypes import DType, complex64, element_for
from ._ranks import ANY_RANK, Dims, packed, rank_and_sizes, rank_for, shifted, sizes_from, with_rank
from ._size import Size
from ._tensor import Tensor

__header__ = "dy/torch.hpp"
__split__ = True


@overload
@pure("$Result(dy::torch::view($x, $sizes))", raises="tensor", shape="reshape($x, $sizes)")
def _view[T, N, M](x: Tensor[T, N], rank: Static[M], sizes: Dims) -> Tensor[T, M]: ...


@overload
@pure("dy::torch::view($x, $sizes)", raises="tensor", shape="reshape($x, $sizes)")
def _view[T, N, M](x: Tensor[T, N], rank: Static[M], *sizes: int) -> Tensor[T, M]: ...


@overload
@reads("$Result(dy::torch::reshape($x, $sizes))", raises="tensor", shape="reshape($x, $sizes)")
def _reshape[T, N, M](x: Tensor[T, N], rank: Static[M], sizes: Dims) -> Tensor[T, M]: ...


@overload
@reads("dy::torch::reshape($x, $sizes)", raises="tensor", shape="reshape($x, $sizes)")
def _reshape[T, N, M](x: Tensor[T, N], rank: Static[M], *sizes: int) -> Tensor[T, M]: ...


@overload
@pure("$Result(dy::torch::expand($x, $sizes))", raises="tensor", shape="expand($x, $sizes)")
def _expand[T, N, M](x: Tensor[T, N], rank: Static[M], sizes: Dims) -> Tensor[T, M]: ...


@overload
@pure("dy::torch::expand($x, $sizes)", raises="tensor", shape="expand($x, $sizes)")
def _expand[T, N, M](x: Tensor[T, N], rank: Static[M], *sizes: int) -> Tensor[T, M]: ...


@reads("dy::torch::flatten<$M>($x, $first, $last)", raises="any", shape="flatten($x, $first, $last)")
def _flatten[T, N, M](x: Tensor[T, N], rank: Static[M], first: Index, last: Index) -> Tensor[T, M]: ...


@pure(
    "$Result(dy::torch::unflatten($x, $dim, $shape))",
    raises="any",
    shape="reshape($x, shape(replace_axis($x, $dim, $shape)))",
)
def _unflatten[T, N, M](x: Tensor[T, N], rank: Static[M], dim: Index, shape: Dims) -> Tensor[T, M]: ...


@overload
@pure("$Result(dy::torch::permute($x, $sizes))", raises="any", shape="transpose($x, $sizes)")
def _permute[T, N, M](x: Tensor[T, N], rank: Static[M], sizes: Dims) -> Tensor[T, M]: ...


@overload
@pure("dy::torch::permute($x, $sizes)", raises="any", shape="transpose($x, $sizes)")
def _permute[T, N, M](x: Tensor[T, N], rank: Static[M], *sizes: int) -> Tensor[T, M]: ...


@pure("dy::torch::movedim($x, $sources, $destinations)", raises="any", shape="move_axes($x, $sources, $destinations)")
def _movedim[T, N](x: Tensor[T, N], sources: Dims, destinations: Dims) -> Tensor[T, N]: ...


@overload
@pure("dy::torch::squeeze($x)", shape="drop_unit_axes($x)")
def _squeeze[T, N](x: Tensor[T, N]) -> Tensor[T, -1]: ...


@overload
@pure("dy::torch::squeeze($x, $dims)", raises="any", shape="drop_unit_axes($x, $dims)")
def _squeeze[T, N](x: Tensor[T, N], dims: Dims) -> Tensor[T, -1]: ...


@pure("$Result(dy::torch::as_strided($x, $shape, $strides))", raises="tensor", shape="like(new($shape))")
def _as_strided[T, N, M](x: Tensor[T, N], rank: Static[M], shape: Dims, strides: Dims) -> Tensor[T, M]: ...


@pure("$Result(dy::torch::reinterpret($x, $Result::dtype))", raises="tensor")
def _reinterpret[T, U, N](x: Tensor[T, N], element: type[U]) -> Tensor[U, N]: ...


@pure("$Result(dy::nd::complex_part($x, $part))", shape="like($x)")
def _complex_part[T, N](x: Tensor[T, N], part: int) -> Tensor[real_part_type(T), N]: ...


@pure("$Result(dy::torch::view_as_real($x))", shape="append_axis($x, 2)")
def _view_as_real[T, N](x: Tensor[T, N]) -> Tensor[real_part_type(T), shifted(N, 1)]: ...


@pure("$Result(dy::torch::view_as_complex($x))", raises="tensor", shape="replace_axis($x, -1, ())")
def _view_as_complex[T, U, N](x: Tensor[T, N], element: type[U]) -> Tensor[U, shifted(N, -1)]: ...


@pure(
    "dy::torch::broadcast_shapes($first, $second)", raises="tensor", shape="shape(broadcast(new($first), new($second)))"
)
def _broadcast_shapes(first: Dims, second: Dims) -> tuple[int, ...]: ...


@pure("dy::torch::alias($input)", shape="same($input)")
def detach[T, N](input: Tensor[T, N]) -> Tensor[T, N]: ...


@pure("dy::torch::transpose($input, $dim0, $dim1)", raises="tensor dimension", shape="swap_axes($input, $dim0, $dim1)")
def transpose[T, N](input: Tensor[T, N], dim0: Index, dim1: Index) -> Tensor[T, N]: ...


@pure("dy::torch::unsqueeze($input, $dim)", raises="tensor dimension", shape="expand_dims($input, $dim)")
def unsqueeze[T, N](input: Tensor[T, N], dim: Index) -> Tensor[T, shifted(N, 1)]: ...


@pure("dy::torch::select($input, $dim, $index)", raises="tensor dimension", shape="replace_axis($input, $dim, ())")
def select[T, N](input: Tensor[T, N], dim: Index, index: Index) -> Tensor[T, shifted(N, -1)]: ...


@pure("dy::torch::narrow($input, $dim, $start, $length)", raises="any", shape="replace_axis($input, $dim, $length)")
def narrow[T, N](input: Tensor[T, N], dim: Index, start: Index, length: Index) -> Tensor[T, N]: ...


@pure(
    "$Result(dy::torch::diagonal($input, $offset, $dim1, $dim2))",
    raises="any",
    shape="diagonal($input, $offset, $dim1, $dim2)",
)
def diagonal[T, N](
    input: Tensor[T, N], offset: Index = 0, dim1: Index = 0, dim2: Index = 1
) -> Tensor[T, shifted(N, -1)]: ...


@pure(
    "$Result(dy::torch::unfold($input, $dimension, $size, $step))",
    raises="any",
    shape="append_axis(replace_axis($input, $dimension, (size($input, $dimension) - $size) // $step + 1), $size)",
)
def unfold[T, N](input: Tensor[T, N], dimension: Index, size: Index, step: Index) -> Tensor[T, shifted(N, 1)]: ...


@overload
@pure("dy::torch::is_contiguous($input.as_operand())", layout="is_c_contiguous($input)")
def is_contiguous(input: Any) -> bool: ...


@overload
@pure("dy::torch::is_contiguous($input.as_operand(), $memory_format)")
def is_contiguous(input: Any, memory_format: MemoryFormat) -> bool: ...


@overload
@reads("dy::torch::contiguous($input)", shape="new(shape($input))")
def contiguous[T, N](input: Tensor[T, N]) -> Tensor[T, N]: ...


@overload
@reads("dy::torch::contiguous($input, $memory_format)", raises="tensor", shape="like($input)")
def contiguous[T, N](input: Tensor[T, N], memory_format: MemoryFormat) -> Tensor[T, N]: ...


@overload
@reads("dy::torch::clone($input)", shape="broadcast($input)")
def clone[T, N](input: Tensor[T, N]) -> Tensor[T, N]: ...


@overload
@reads("dy::torch::clone($input, $memory_format)", raises="tensor", shape="like($input)")
def clone[T, N](input: Tensor[T, N], memory_format: MemoryFormat) -> Tensor[T, N]: ...


@inline
@displays("sizes", "size")
def view(input: Any, *sizes: Any, size: Any = None, dtype: Any = None) -> Any:
    if dtype is not None or isinstance(spread(sizes), DType):
        return _reinterpret(input, element_for(sizes[0] if dtype is None else dtype, None))
    shape = sizes_from(sizes, size)
    return _view(input, *rank_and_sizes(shape))


@inline
@displays("sizes", "shape")
def reshape(input: Any, *sizes: Any, shape: Any = None) -> Any:
    shape = sizes_from(sizes, shape)
    return _reshape(input, *rank_and_sizes(shape))


@inline
@displays("sizes", "size")
def expand(input: Any, *sizes: Any, size: Any = None) -> Any:
    shape = sizes_from(sizes, size)
    return _expand(input, *rank_and_sizes(shape))


@inline
def view_as(input: Any, other: Any) -> Any:
    return view(input, other.shape)


@inline
def reshape_as(input: Any, other: Any) -> Any:
    return reshape(input, other.shape)


@inline
def expand_as(input: Any, other: Any) -> Any:
    return expand(input, other.shape)


@inline
def _flattened_rank(rank: int, first: int, last: int) -> int:
    if not is_constant(first) or not is_constant(last):
        return ANY_RANK
    if first >= 0 > last:
        return first - last
    if rank == 0 or rank == ANY_RANK:
        return 1 if rank == 0 else ANY_RANK
    merged = last % rank - first % rank
    return rank - merged if merged > 0 else rank


@inline
def flatten(input: Any, start_dim: Any = 0, end_dim: Any = -1) -> Any:
    return _flatten(input, _flattened_rank(input._rank, to_index(start_dim), to_index(end_dim)), start_dim, end_dim)


@inline
def ravel(input: Any) -> Any:
    return view(contiguous(input), -1)


@inline
@displays("sizes")
def unflatten(input: Any, dim: Any, sizes: Any) -> Any:
    shape = any_ints(sizes)
    rank = shifted(input._rank, len(shape) - 1) if is_fixed(shape) else ANY_RANK
    return _unflatten(input, rank, dim, packed(shape))


@inline
@displays("order", "dims")
def permute(input: Any, *order: Any, dims: Any = None) -> Any:
    dims = sizes_from(order, dims)
    return with_rank(_permute(input, *rank_and_sizes(dims)), input._rank)


@inline
@displays("source", "destination")
def movedim(input: Any, source: Any, destination: Any) -> Any:
    return _movedim(input, packed(any_ints(source)), packed(any_ints(destination)))


@inline
def t(input: Any) -> Any:
    if input.dim() > 2:
        raise RuntimeError("t() expects a tensor with <= 2 dimensions")
    return transpose(input, 0, -1)


@inline
def reversed_dims(input: Any) -> Any:
    if input._rank == ANY_RANK:
        return permute(input, range(input.dim() - 1, -1, -1))
    return permute(input, static_map(to_index, range(input._rank - 1, -1, -1)))


@inline
def matrix_transpose(input: Any) -> Any:
    if input.dim() == 1:
        raise RuntimeError("tensor.mT is only supported on matrices or batches of matrices")
    return transpose(input, -2 if input.dim() > 0 else 0, -1)


@inline
def adjoint(input: Any) -> Any:
    return conj(matrix_transpose(input))


@inline
def conj(input: Any) -> Any:
    return _pointwise.conj(input) if input.is_complex() else input


@inline
@displays("dims", "dim")
def squeeze(input: Any, *dims: Any, dim: Any = None) -> Any:
    return _squeeze(input) if dim is None and len(dims) == 0 else _squeeze(input, packed(sizes_from(dims, dim)))


@inline
@displays("size", "stride")
def as_strided(input: Any, size: Any, stride: Any) -> Any:
    shape = any_ints(size)
    return _as_strided(input, rank_for(shape), packed(shape), packed(any_ints(stride)))


@inline
def real(input: Any) -> Any:
    return _complex_part(input, 0) if input.is_complex() else input


@inline
def _require_complex(input: Any) -> Any:
    if not input.is_complex():
        static_failure(RuntimeError, "this operation is only supported for complex tensors")
    return input


@inline
def imag(input: Any) -> Any:
    return _complex_part(_require_complex(input), 1)


@inline
def view_as_real(input: Any) -> Any:
    return _view_as_real(_require_complex(input))


@inline
def view_as_complex(input: Any) -> Any:
    if not input.is_floating_point():
        static_failure(RuntimeError, "view_as_complex is only supported for float and double tensors")
    return _view_as_complex(input, promote(input._element, complex64._element))


@inline
def atleast_1d(input: Any) -> Any:
    return input if input.dim() > 0 else reshape(input, 1)


@inline
def atleast_2d(input: Any) -> Any:
    return input if input.dim() > 1 else reshape(input, 1, input.numel())


@inline
def atleast_3d(input: Any) -> Any:
    return input if input.dim() > 2 else unsqueeze(with_rank(atleast_2d(input), 2), -1)


@inline
@displays("shapes")
def broadcast_shapes(*shapes: Any) -> Any:
    result = ()
    for shape in unrolled(shapes):
        sizes = any_ints(shape)
        merged = _broadcast_shapes(packed(result), packed(sizes))
        if is_fixed(result) and is_fixed(sizes):
            count, result = len(sizes) if len(sizes) > len(result) else len(result), ()
            for dim in unrolled(range(count)):
                result += (merged[dim],)
        else:
            result = merged
    return tuple_as(Size, result)


@inline
def _shape_of(tensor: Any) -> Any:
    return tensor.shape


def broadcast_tensors(*tensors: Any) -> Any:
    shape = broadcast_shapes(*static_map(_shape_of, tensors))
    results = ()
    for tensor in unrolled(tensors):
        results += (expand(tensor, shape),)
    return results
