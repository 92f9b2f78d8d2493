"""Order: sorting, searching, ranks and distinct values."""

from dylib import numpy
from dylib.intrinsics import Any, Index, Static, inline, reads
from dylib.numpy._scalars import float32, int32, int64

from . import return_types
from ._conversion import as_torch, scalar
from ._creation import arange, ones
from ._dtypes import common_element, only_floating, promote
from ._elementwise import cast, filler, operand
from ._reductions import either
from ._tensor import Tensor
from ._views import atleast_1d

__header__ = "dy/torch.hpp"
__split__ = True


@reads("dy::torch::sort($x, $dim, $descending)", raises="tensor dimension", shape="(like($x), like($x))")
def _sort[T, N](x: Tensor[T, N], dim: Index, descending: bool) -> tuple[Tensor[T, N], Tensor[int64, N]]: ...


@reads(
    "dy::torch::topk($x, $count, $dim, $largest)",
    raises="any",
    shape="(replace_axis($x, $dim, $count), replace_axis($x, $dim, $count))",
)
def _topk[T, N](x: Tensor[T, N], count: Index, dim: Index, largest: bool) -> tuple[Tensor[T, N], Tensor[int64, N]]: ...


@inline
def sort(input: Any, dim: Any = -1, descending: bool = False, *, stable: Any = None, axis: Any = None) -> Any:
    return return_types.sort(*_sort(input, either(dim, axis), descending))


@inline
def argsort(input: Any, dim: Any = -1, descending: bool = False, *, stable: Any = None, axis: Any = None) -> Any:
    return _sort(input, either(dim, axis), descending)[1]


@inline
def topk(input: Any, k: Any, dim: Any = -1, largest: bool = True, sorted: bool = True, *, axis: Any = None) -> Any:
    return return_types.topk(*_topk(input, k, either(dim, axis), largest))


@inline
def _picked(ordered: Any, places: Any, dim: int, keepdim: bool) -> Any:
    """The values and indices at one place in each sorted lane."""
    values, indices = ordered.values.gather(dim, places), ordered.indices.gather(dim, places)
    return (values, indices) if keepdim or values.dim() == 0 else (values.select(dim, 0), indices.select(dim, 0))


@inline
def _as_lanes(input: Any, dim: int) -> Any:
    return atleast_1d(input.movedim(dim, -1))


def kthvalue(input: Any, k: int, dim: int = -1, keepdim: Static[bool] = False) -> Any:
    if input.dim() > 0 and input.size(dim) == 0:
        raise IndexError("kthvalue(): Expected reduction dim to have non-zero size")
    if k < 1:
        raise RuntimeError("kthvalue(): selected number k out of range")
    ordered = topk(input, k, dim, largest=False)
    return return_types.kthvalue(*_picked(ordered, ordered.indices.amax(dim, True).fill_(k - 1), dim, keepdim))


def median(input: Any, dim: Any = None, keepdim: Static[bool] = False) -> Any:
    """The lower of two middle values, or the first NaN."""
    if dim is None:
        return (
            median(input.flatten(), 0).values if input.numel() > 0 else cast(scalar(float32(numpy.nan)), input._element)
        )
    missing, length = input.isnan().sum(dim, True), input.size(dim) if input.dim() > 0 else 1
    if length == 0:
        raise IndexError("median(): Expected reduction dim to have non-zero size")
    places = (length - missing).where(missing > 0, (length - 1) // 2)
    return return_types.median(*_picked(sort(input, dim), places, dim, keepdim))


def mode(input: Any, dim: int = -1, keepdim: Static[bool] = False) -> Any:
    """The least of the most frequent values, at its last index."""
    ordered = sort(input, dim)
    lanes = _as_lanes(ordered.values, dim)
    seen = arange(lanes.size(-1)) - searchsorted(lanes, lanes)
    places = seen.argmax(-1, input.dim() > 0).movedim(-1, dim)
    return return_types.mode(*_picked(ordered, places, dim, keepdim))


def quantile(
    input: Any, q: Any, dim: Any = None, keepdim: Static[bool] = False, *, interpolation: str = "linear"
) -> Any:
    shares = q if isinstance(q, Tensor) else scalar(filler(q, only_floating(input._element)))
    if input.numel() == 0 or shares.dim() > 1 or not ((shares >= 0) & (shares <= 1)).all():
        raise RuntimeError("quantile() needs elements, and q in the range [0, 1]")
    ordered = sort(input.flatten() if dim is None else _as_lanes(input, dim)).values
    places = shares.flatten() * (ordered.size(-1) - 1)
    if interpolation in ("lower", "higher", "nearest"):
        places = (
            places.floor()
            if interpolation == "lower"
            else places.ceil()
            if interpolation == "higher"
            else places.round()
        )
    elif interpolation not in ("linear", "midpoint"):
        raise RuntimeError("quantile() interpolation must be one of linear, lower, higher, midpoint or nearest")
    weights = places.new_full(places.shape, 0.5) if interpolation == "midpoint" else places.frac()
    below, above = ordered.index_select(-1, places.long()), ordered.index_select(-1, places.ceil().long())
    results = below.lerp(above, weights).masked_fill(ordered.isnan().any(-1, True), numpy.nan)
    return results.movedim(-1, 0).reshape(shares.shape + input.sum(dim, keepdim).shape)


def searchsorted(
    sorted_sequence: Any, input: Any, *, out_int32: Static[bool] = False, right: bool = False, side: Any = None
) -> Any:
    element = common_element(sorted_sequence, operand(input))
    wanted = cast(input, element) if isinstance(input, Tensor) else scalar(filler(input, element))
    is_shared = sorted_sequence.dim() == 1
    if not is_shared and sorted_sequence.shape[:-1] != wanted.shape[:-1]:
        raise RuntimeError("torch.searchsorted(): all but the last dimensions of boundaries and values must match")
    count = sorted_sequence.shape[:-1].numel()
    rows = cast(sorted_sequence, element).reshape(count, sorted_sequence.size(-1)).numpy()
    keys = wanted.reshape(count, wanted.numel() // max(count, 1)).numpy()
    places = numpy.empty(keys.shape, int32 if out_int32 else int64)
    for row in range(count):
        places[row] = numpy.searchsorted(rows[row], keys[row], "right" if right or side == "right" else "left")
    return as_torch(places).view(wanted.shape)


@inline
def bucketize(input: Any, boundaries: Any, *, out_int32: bool = False, right: bool = False) -> Any:
    return searchsorted(boundaries, input, out_int32=out_int32, right=right)


def isin(elements: Any, test_elements: Any, *, assume_unique: bool = False, invert: bool = False) -> Any:
    if not isinstance(test_elements, Tensor):
        return (elements == test_elements) ^ invert
    if not isinstance(elements, Tensor):
        return (test_elements == elements).any() ^ invert
    element = promote(elements._element, test_elements._element)
    found = numpy.isin(cast(elements, element).flatten().numpy(), cast(test_elements, element).flatten().numpy())
    return as_torch(found).view(elements.shape) ^ invert


def _runs(rows: Any) -> Any:
    """For runs of equal neighbours in a matrix: where each starts, the run of each row, and the length of each."""
    is_start = ones(len(rows), dtype=bool)
    is_start[1:] = (rows[1:] != rows[:-1]).any(1)
    runs = is_start.cumsum(0) - 1
    return is_start.nonzero().select(1, 0), runs, bincount(runs)


@inline
def _as_rows(input: Any, dim: Any) -> Any:
    if dim is None:
        return input.reshape(input.numel(), 1)
    front = input.movedim(dim, 0)
    return front.reshape(len(front), front.shape[1:].numel())


@inline
def _distinct(input: Any, dim: Any, firsts: Any, runs: Any, counts: Any, with_inverse: bool, with_counts: bool) -> Any:
    results = (input.flatten()[firsts] if dim is None else input.index_select(dim, firsts),)
    if with_inverse:
        results += (runs.view(input.shape) if dim is None else runs,)
    if with_counts:
        results += (counts,)
    return results if len(results) > 1 else results[0]


def unique_consecutive(
    input: Any, return_inverse: Static[bool] = False, return_counts: Static[bool] = False, dim: Any = None
) -> Any:
    return _distinct(input, dim, *_runs(_as_rows(input, dim)), return_inverse, return_counts)


def unique(
    input: Any,
    sorted: bool = True,
    return_inverse: Static[bool] = False,
    return_counts: Static[bool] = False,
    dim: Any = None,
) -> Any:
    rows = _as_rows(input, dim)
    order = arange(len(rows))
    for column in reversed(range(rows.size(1))):
        order = order[argsort(rows[order, column])]
    firsts, runs, counts = _runs(rows[order])
    return _distinct(input, dim, order[firsts], runs.scatter(0, order, runs), counts, return_inverse, return_counts)


def bincount(input: Any, weights: Any = None, minlength: int = 0) -> Any:
    if input._element._kind not in "iu" or input.dim() != 1 or (input < 0).any() or minlength < 0:
        raise RuntimeError("bincount only supports 1-d non-negative integral inputs.")
    bins = input.flatten().long()
    terms = (
        ones(len(bins), dtype=int) if weights is None else weights if weights.is_floating_point() else weights.double()
    )
    length = max(bins.max().item() + 1 if len(bins) > 0 else 0, minlength)
    return terms.new_zeros(length).index_add_(0, bins, terms)


def histc(input: Any, bins: int = 100, min: Any = 0, max: Any = 0) -> Any:
    low, high = float(min), float(max)
    if low == high and input.numel() > 0:
        low, high = input.min().item(), input.max().item()
    if low == high:
        low, high = low - 1, high + 1
    if bins <= 0 or not 0 < high - low < numpy.inf:
        raise RuntimeError("torch.histc needs bins, and a finite range")
    inside = input.masked_select((input >= low) & (input <= high))
    counts = bincount(((inside - low) * bins / (high - low)).long().clamp(max=bins - 1), minlength=bins)
    return cast(counts, only_floating(input._element))
