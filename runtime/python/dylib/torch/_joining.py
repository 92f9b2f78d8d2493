"""Joining, splitting, repeating and reordering."""

from dylib.intrinsics import (
    Any,
    Index,
    Static,
    can_hold,
    displays,
    inline,
    item_type,
    overload,
    reads,
    result_type,
    static_failure,
    static_map,
    type_argument,
    unrolled,
)
from dylib.numpy._axes import any_ints, is_fixed, is_sequence, to_index
from dylib.numpy._scalars import bool_, float32

from ._conversion import natural_element
from ._elementwise import cast, require_tensor
from ._ranks import Dims, packed, rank_and_sizes, shifted, sizes_from, widest, with_rank
from ._tensor import Tensor
from ._views import atleast_1d, atleast_2d, atleast_3d, narrow, select

__header__ = "dy/torch.hpp"
__split__ = True


@reads("$Result(dy::torch::cat({$parts}, $dim))", raises="any", shape="concatenate($parts, $dim)")
def _cat[T, N](element: type[T], rank: Static[N], dim: Index, *parts: Any) -> Tensor[T, N]: ...


@reads("$Result(dy::torch::cat(dy::torch::each_of($parts), $dim))", raises="any", shape="concatenate($parts, $dim)")
def _cat_all[T, N](element: type[T], rank: Static[N], dim: Index, parts: Any) -> Tensor[T, N]: ...


@reads("$Result(dy::torch::stack({$parts}, $dim))", raises="any", shape="stack($parts, $dim)")
def _stack[T, N](element: type[T], rank: Static[N], dim: Index, *parts: Any) -> Tensor[T, N]: ...


@reads("$Result(dy::torch::stack(dy::torch::each_of($parts), $dim))", raises="any", shape="stack($parts, $dim)")
def _stack_all[T, N](element: type[T], rank: Static[N], dim: Index, parts: Any) -> Tensor[T, N]: ...


@overload
@reads("$Result(dy::torch::repeat($x, $sizes))", raises="tensor", shape="tile($x, $sizes)")
def _repeat[T, N, M](x: Tensor[T, N], rank: Static[M], sizes: Dims) -> Tensor[T, M]: ...


@overload
@reads("dy::torch::repeat($x, $sizes)", raises="tensor", shape="tile($x, $sizes)")
def _repeat[T, N, M](x: Tensor[T, N], rank: Static[M], *sizes: int) -> Tensor[T, M]: ...


@reads("dy::torch::flip($x, $dims)", raises="any", shape="like($x)")
def _flip[T, N](x: Tensor[T, N], dims: Dims) -> Tensor[T, N]: ...


@inline
def _mask(part: Any) -> Any:
    return cast(require_tensor(part), bool_)


@inline
def _rank_of_parts(parts: Any) -> int:
    """All must have the same, except for empty vectors, so one part of a higher rank decides it."""
    if not is_fixed(parts):
        return type_argument(result_type(_mask, item_type(parts)), 1)
    rank = 0
    for part in unrolled(parts):
        if require_tensor(part)._rank > 1:
            return part._rank
        rank = widest(rank, part._rank)
    return rank


@inline
def _join(tensors: Any, dim: Any, is_stack: bool) -> Any:
    if not isinstance(tensors, (tuple, list)):
        static_failure(TypeError, f"argument 'tensors' must be tuple of Tensors, not {type(tensors).__name__}")
    if len(tensors) == 0 if is_fixed(tensors) else not can_hold(item_type(tensors), object):
        raise (RuntimeError if is_stack else ValueError)("expected a non-empty list of Tensors")
    rank = shifted(_rank_of_parts(tensors), 1 if is_stack else 0)
    return _join_as(natural_element(tensors, float32), rank, tensors, dim, is_stack)


@inline
def _sample(part: Any) -> Any:
    return require_tensor(part)._scalar()


@inline
def _join_as(element: Any, rank: int, tensors: Any, dim: Any, is_stack: bool) -> Any:
    if is_fixed(tensors):
        parts = ()
        for part in unrolled(tensors):
            parts += (cast(part, element),)
        return (_stack if is_stack else _cat)(element, rank, dim, *parts)
    is_uniform = result_type(_sample, item_type(tensors)) is element and not can_hold(item_type(tensors), type(None))
    parts = tensors if is_uniform else [cast(require_tensor(part), element) for part in tensors]
    return (_stack_all if is_stack else _cat_all)(element, rank, dim, parts)


@inline
@displays("tensors")
def cat(tensors: Any, dim: Any = 0, *, axis: Any = None) -> Any:
    return _join(tensors, dim if axis is None else axis, False)


@inline
@displays("tensors")
def stack(tensors: Any, dim: Any = 0, *, axis: Any = None) -> Any:
    return _join(tensors, dim if axis is None else axis, True)


@inline
def _each(function: Any, tensors: Any) -> Any:
    return static_map(function, tensors) if is_fixed(tensors) else [function(part) for part in tensors]


@displays("tensors")
def hstack(tensors: Any) -> Any:
    parts = _each(atleast_1d, tensors)
    return cat(parts, 0 if parts[0].dim() == 1 else 1)


@displays("tensors")
def vstack(tensors: Any) -> Any:
    return cat(_each(atleast_2d, tensors))


@displays("tensors")
def dstack(tensors: Any) -> Any:
    return cat(_each(atleast_3d, tensors), 2)


@inline
def _as_columns(part: Any) -> Any:
    return part if part.dim() > 1 else part.reshape(part.numel(), 1)


@displays("tensors")
def column_stack(tensors: Any) -> Any:
    return cat(_each(_as_columns, tensors), 1)


def block_diag(*tensors: Any) -> Any:
    blocks = [with_rank(atleast_2d(part), 2) for part in tensors]
    shape = sum(block.size(0) for block in blocks), sum(block.size(1) for block in blocks)
    result = cast(blocks[0], natural_element(blocks, float32)).new_zeros(shape)
    top = left = 0
    for block in blocks:
        result[top : top + block.size(0), left : left + block.size(1)] = block
        top, left = top + block.size(0), left + block.size(1)
    return result


@inline
@displays("split_size_or_sections", "split_size")
def split(tensor: Any, split_size_or_sections: Any = None, dim: Any = 0, *, split_size: Any = None) -> Any:
    sizes = split_size_or_sections if split_size is None else split_size
    if is_sequence(sizes):
        return split_with_sizes(tensor, sizes, dim)
    return _split_evenly(tensor, to_index(sizes), to_index(dim))


def _split_evenly(input: Any, size: int, dim: int) -> Any:
    length = input.size(dim)
    if size < 0 or size == 0 < length:
        raise RuntimeError("split expects a positive split_size")
    starts = range(0, max(length, 1), max(size, 1))
    return tuple([narrow(input, dim, start, min(size, length - start)) for start in starts])


@displays("split_sizes")
def split_with_sizes(input: Any, split_sizes: Any, dim: Any = 0) -> Any:
    sizes = [to_index(size) for size in split_sizes]
    if sum(sizes) != input.size(dim):
        raise RuntimeError(f"the sizes {sizes} do not add up to {input.size(dim)}")
    parts, start = [], 0
    for size in sizes:
        parts.append(narrow(input, dim, start, size))
        start += size
    return tuple(parts)


def chunk(input: Any, chunks: int, dim: int = 0) -> Any:
    if chunks <= 0:
        raise RuntimeError("chunk expects `chunks` to be greater than 0")
    if input.size(dim) == 0:
        return split_with_sizes(input, [0] * chunks, dim)
    return _split_evenly(input, -(-input.size(dim) // chunks), dim)


def tensor_split(input: Any, indices_or_sections: Any, dim: int = 0) -> Any:
    length = input.size(dim)
    if is_sequence(indices_or_sections) or (isinstance(indices_or_sections, Tensor) and indices_or_sections.dim() > 0):
        edges = [0, *[to_index(index) for index in indices_or_sections], length]
        front = input.movedim(dim, 0)
        return tuple([front[edges[i] : edges[i + 1]].movedim(0, dim) for i in range(len(edges) - 1)])
    count = to_index(indices_or_sections)
    if count <= 0:
        raise RuntimeError("number of sections must be larger than 0")
    return split_with_sizes(input, [length // count + (i < length % count) for i in range(count)], dim)


def _split_along(input: Any, sections: Any, dim: int, least_rank: int) -> Any:
    if input.dim() < least_rank or (isinstance(sections, int) and (sections == 0 or input.size(dim) % sections != 0)):
        raise RuntimeError("the tensor cannot be split into this number of equal parts")
    return tensor_split(input, sections, dim)


def vsplit(input: Any, indices_or_sections: Any) -> Any:
    return _split_along(input, indices_or_sections, 0, 2)


def hsplit(input: Any, indices_or_sections: Any) -> Any:
    return _split_along(input, indices_or_sections, 0 if input.dim() == 1 else 1, 1)


def dsplit(input: Any, indices_or_sections: Any) -> Any:
    return _split_along(input, indices_or_sections, 2, 3)


def unbind(input: Any, dim: int = 0) -> Any:
    return tuple([select(input, dim, index) for index in range(input.size(dim))])


@inline
@displays("counts", "repeats")
def repeat(input: Any, *counts: Any, repeats: Any = None) -> Any:
    counts = sizes_from(counts, repeats)
    return _repeat(input, *rank_and_sizes(counts))


@inline
@displays("counts", "dims")
def tile(input: Any, *counts: Any, dims: Any = None) -> Any:
    counts = tuple(sizes_from(counts, dims))
    missing = input.dim() - len(counts)
    return repeat(input, (1,) * missing + counts if missing > 0 else counts)


@inline
@displays("along", "dims")
def flip(input: Any, *along: Any, dims: Any = None) -> Any:
    return _flip(input, packed(sizes_from(along, dims)))


@inline
def fliplr(input: Any) -> Any:
    return flip(input, 1)


@inline
def flipud(input: Any) -> Any:
    return flip(input, 0)


def rot90(input: Any, k: int = 1, dims: Any = (0, 1)) -> Any:
    first, second = dims
    if k % 2 == 0:
        return flip(input, first, second) if k % 4 == 2 else input.contiguous().clone()
    return flip(input, second if k % 4 == 1 else first).transpose(first, second)


def _rolled(input: Any, shift: int, dim: int) -> Any:
    length = input.size(dim)
    moved = shift % length if length > 0 else 0
    return cat([narrow(input, dim, length - moved, moved), narrow(input, dim, 0, length - moved)], dim)


def roll(input: Any, shifts: Any, dims: Any = None) -> Any:
    amounts, along = any_ints(shifts), any_ints(0 if dims is None else dims)
    if len(amounts) != len(along):
        raise RuntimeError("shifts and dimensions must align")
    result = input.flatten() if dims is None else input
    for shift, dim in zip(amounts, along):
        result = _rolled(result, shift, dim)
    return result.view_as(input) if dims is None else result
