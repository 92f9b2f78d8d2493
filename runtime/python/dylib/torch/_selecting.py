"""Moving elements by index or by mask."""

from dylib.intrinsics import Any, Index, inline, reads, static_failure, unrolled, writes
from dylib.numpy._axes import any_ints, to_index
from dylib.numpy._scalars import bool_, int64

from ._arithmetic import as_mask, require_same_dtype, scaled
from ._creation import arange, number, zeros
from ._elementwise import assign, cast, require_tensor
from ._indexing import Update, adding, as_values, maximising, minimising, multiplying, replacing
from ._ranks import ANY_RANK, with_rank
from ._tensor import Tensor
from ._views import broadcast_shapes, broadcast_tensors, contiguous

__header__ = "dy/torch.hpp"
__split__ = True


@reads("dy::torch::index_select($x, $dim, $positions)", raises="any", shape="replace_axis($x, $dim, size($positions))")
def _index_select[T, N](x: Tensor[T, N], dim: Index, positions: Any) -> Tensor[T, N]: ...


@reads("dy::torch::gather($x, $dim, $positions)", raises="any", shape="like($positions)")
def _gather[T, N, M](x: Tensor[T, N], dim: Index, positions: Tensor[int64, M]) -> Tensor[T, M]: ...


@writes("dy::torch::scatter($x, $dim, $positions, $values, $how)", raises="any")
def _scatter(x: Any, dim: Index, positions: Any, values: Any, how: Update) -> None: ...


@reads("$Result(dy::torch::nonzero($mask))")
def _nonzero(mask: Any) -> Tensor[int64, 2]: ...


@inline
def _positions(index: Any) -> Any:
    if require_tensor(index)._element._kind != "i" or index._element._size < 4:
        static_failure(RuntimeError, f"an index must be a tensor of int64 or int32, not of {index._element.__name__}")
    return cast(index, int64)


@inline
def index_select(input: Any, dim: Any, index: Any) -> Any:
    return _index_select(input, dim, _positions(index))


@inline
def gather(input: Any, dim: Any, index: Any) -> Any:
    return _gather(input, dim, _positions(index))


def take(input: Any, index: Any) -> Any:
    return input.flatten()[_positions(index)].clone()


def take_along_dim(input: Any, indices: Any, dim: Any = None) -> Any:
    if dim is None:
        return gather(input.flatten(), 0, indices.flatten())
    source, positions = input.movedim(dim, -1), indices.movedim(dim, -1)
    outer = broadcast_shapes(source.shape[:-1], positions.shape[:-1])
    positions = positions.expand(*outer, -1)
    positions = positions.where(positions >= 0, positions + source.size(-1))
    return contiguous(gather(source.expand(*outer, -1), -1, positions).movedim(-1, dim))


@inline
def _source(input: Any, src: Any) -> Any:
    if isinstance(src, Tensor):
        require_same_dtype(input, src)
    return as_values(src, input._element)


def _update_for(reduce: str) -> Update:
    if reduce in ("sum", "add", "mean"):
        return adding()
    if reduce in ("prod", "multiply"):
        return multiplying()
    if reduce not in ("amax", "amin"):
        raise RuntimeError("reduce argument must be either sum, prod, mean, amax or amin")
    return maximising() if reduce == "amax" else minimising()


@inline
def scatter_(input: Any, dim: Any, index: Any, src: Any = None, *, value: Any = None, reduce: Any = None) -> Any:
    values = _source(input, value if src is None else src)
    _scatter(input, dim, _positions(index), values, replacing() if reduce is None else _update_for(reduce))
    return input


@inline
def scatter(input: Any, dim: Any, index: Any, src: Any = None, *, value: Any = None, reduce: Any = None) -> Any:
    return scatter_(input.clone(), dim, index, src, value=value, reduce=reduce)


@inline
def scatter_add_(input: Any, dim: Any, index: Any, src: Any) -> Any:
    _scatter(input, dim, _positions(index), _source(input, src), adding())
    return input


@inline
def scatter_add(input: Any, dim: Any, index: Any, src: Any) -> Any:
    return scatter_add_(input.clone(), dim, index, src)


def scatter_reduce_(input: Any, dim: int, index: Any, src: Any, reduce: str, *, include_self: bool = True) -> Any:
    how = _update_for(reduce)
    if not include_self:
        # For an extreme, any of the values will do as a start.
        if reduce in ("amax", "amin"):
            scatter_(input, dim, index, src)
        else:
            scatter_(input, dim, index, reduce == "prod")
    _scatter(input, dim, _positions(index), _source(input, src), how)
    if reduce == "mean":
        counts = scatter_(zeros(input.shape, dtype=int), dim, index, 1, reduce="add") + include_self
        counts.clamp_(min=1)
        assign(input, input / counts if input._element._kind in "fc" else input // counts)
    return input


@inline
def scatter_reduce(input: Any, dim: Any, index: Any, src: Any, reduce: str, *, include_self: bool = True) -> Any:
    return scatter_reduce_(input.clone(), to_index(dim), index, src, reduce, include_self=include_self)


def _update_slices(input: Any, dim: int, index: Any, source: Any, how: Update) -> Any:
    """Slice `i` of `source` along `dim` goes to slice `index[i]` of `input`."""
    require_same_dtype(input, source)
    target, values, positions = input.movedim(dim, -1), source.movedim(dim, -1), _positions(index).flatten()
    if index.dim() > 1 or ((positions < 0) | (positions >= target.size(-1))).any():
        raise IndexError("index out of range in self")
    if values.shape[:-1] != target.shape[:-1] or values.size(-1) != len(positions):
        raise RuntimeError("the source must match the tensor, except along dim, where it must match the index")
    _scatter(target, -1, positions.expand_as(values), values, how)
    return input


@inline
def index_add_(input: Any, dim: Any, index: Any, source: Any, *, alpha: Any = 1) -> Any:
    return _update_slices(input, to_index(dim), index, scaled(source, alpha), adding())


@inline
def index_add(input: Any, dim: Any, index: Any, source: Any, *, alpha: Any = 1) -> Any:
    return index_add_(input.clone(), dim, index, source, alpha=alpha)


@inline
def index_copy_(input: Any, dim: Any, index: Any, source: Any) -> Any:
    return _update_slices(input, to_index(dim), index, source, replacing())


@inline
def index_copy(input: Any, dim: Any, index: Any, source: Any) -> Any:
    return index_copy_(input.clone(), dim, index, source)


def index_fill_(input: Any, dim: int, index: Any, value: Any) -> Any:
    input.movedim(dim, 0)[_positions(index)] = number(value)
    return input


@inline
def index_fill(input: Any, dim: Any, index: Any, value: Any) -> Any:
    return index_fill_(input.clone(), dim, index, value)


@inline
def nonzero(input: Any, *, as_tuple: bool = False) -> Any:
    if not as_tuple:
        return _nonzero(cast(input, bool_))
    table = _nonzero(cast(input if input.dim() > 0 else input.unsqueeze(0), bool_))
    if input._rank == ANY_RANK:
        return table.unbind(1)
    columns = ()
    for dim in unrolled(range(input._rank or 1)):
        columns += (table.select(1, dim),)
    return columns


def unravel_index(indices: Any, shape: Any) -> Any:
    sizes, rest, coordinates = any_ints(shape), indices, []
    for size in reversed(sizes):
        coordinates.append(rest.long() % size)
        rest = rest // size
    return tuple(reversed(coordinates))


def masked_select(input: Any, mask: Any) -> Any:
    values, flags = broadcast_tensors(input, as_mask(mask))
    return values.flatten()[flags.flatten()]


def masked_scatter_(input: Any, mask: Any, source: Any) -> Any:
    flags = as_mask(mask).expand_as(input)
    input[flags] = _source(input, source).flatten().narrow(0, 0, flags.sum())
    return input


def masked_scatter(input: Any, mask: Any, source: Any) -> Any:
    return masked_scatter_(broadcast_tensors(input, mask)[0].contiguous().clone(), mask, source)


def _repeated_positions(counts: Any) -> Any:
    if (counts < 0).any():
        raise RuntimeError("repeats can not be negative")
    positions = zeros(counts.sum(), dtype=int)
    filled = 0
    for position, count in enumerate(counts.numpy()):
        for _ in range(count):
            positions[filled] = position
            filled += 1
    return positions


def repeat_interleave(input: Any, repeats: Any = None, dim: Any = None, *, output_size: Any = None) -> Any:
    if repeats is None:
        return _repeated_positions(with_rank(_positions(input), 1))
    source, along = (input.flatten(), 0) if dim is None else (input, dim)
    if isinstance(repeats, Tensor):
        positions = _repeated_positions(_positions(repeats).expand(source.size(along)))
    else:
        positions = arange(source.size(along) * repeats) // max(repeats, 1)
    if output_size is not None and output_size != len(positions):
        raise RuntimeError("allocated size does not match required size")
    return index_select(source, along, positions)
