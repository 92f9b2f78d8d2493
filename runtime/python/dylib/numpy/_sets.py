"""Arrays as sets."""

from dylib.intrinsics import Any, Static, named, record
from dylib.typing import NamedTuple

from ._axes import allocate, as_rows, flattened, reshaped
from ._conversion import asarray
from ._creation import arange, ones
from ._joining import append
from ._scalars import bool_, int64
from ._selecting import flatnonzero, take
from ._sorting import argsort, insertion_point, lexsort, sort
from ._ufuncs import isnan

__split__ = True


@named("numpy.UniqueCountsResult")
@record
class _Counts(NamedTuple):
    values: Any
    counts: Any


@named("numpy.UniqueInverseResult")
@record
class _Inverse(NamedTuple):
    values: Any
    inverse_indices: Any


@named("numpy.UniqueAllResult")
@record
class _All(NamedTuple):
    values: Any
    indices: Any
    inverse_indices: Any
    counts: Any


def _run_starts(ordered: Any, equal_nan: bool) -> Any:
    """Which items of a sorted vector, or rows of a sorted matrix, differ from the one before."""
    starts = ones(len(ordered), bool_)
    for index in range(1, len(ordered)):
        before, item = ordered[index - 1], ordered[index]
        if ordered.ndim == 1:
            starts[index] = item != before and not (equal_nan and isnan(before))
        else:
            starts[index] = (item != before).any()
    return starts


def unique(
    ar: Any,
    return_index: Static[bool] = False,
    return_inverse: Static[bool] = False,
    return_counts: Static[bool] = False,
    axis: Any = None,
    *,
    equal_nan: bool = True,
    sorted: bool = True,
) -> Any:
    a = asarray(ar)
    if axis is None and not (return_index or return_inverse or return_counts):
        ordered = sort(a, None)
        return ordered[_run_starts(ordered, equal_nan)]
    if axis is None or a.ndim == 1:
        items = flattened(a)
        order = argsort(items)
    else:
        items = as_rows(a, axis)[0].T
        order = lexsort(items.T[::-1]) if items.size > 0 else arange(len(items))
    starts = _run_starts(items[order], equal_nan)
    firsts = order[starts]
    results = (take(a, firsts, axis),)
    if return_index:
        results += (firsts,)
    if return_inverse:
        inverse = allocate(int64, order.shape)
        inverse[order] = starts.cumsum() - 1
        results += (reshaped(inverse, a.shape) if axis is None else inverse,)
    if return_counts:
        bounds = append(flatnonzero(starts), len(starts))
        results += (bounds[1:] - bounds[:-1],)
    return results[0] if len(results) == 1 else results


def unique_values(x: Any) -> Any:
    return unique(x, equal_nan=False)


def unique_counts(x: Any) -> Any:
    return _Counts(*unique(x, return_counts=True, equal_nan=False))


def unique_inverse(x: Any) -> Any:
    return _Inverse(*unique(x, return_inverse=True, equal_nan=False))


def unique_all(x: Any) -> Any:
    return _All(*unique(x, return_index=True, return_inverse=True, return_counts=True, equal_nan=False))


def isin(element: Any, test_elements: Any, assume_unique: bool = False, invert: bool = False) -> Any:
    values, members = asarray(element), sort(test_elements, None)
    found = allocate(bool_, (values.size,))
    for index, value in enumerate(flattened(values)):
        position = insertion_point(members, value, False)
        found[index] = (position < len(members) and bool(members[position] == value)) != invert
    return reshaped(found, values.shape)


def union1d(ar1: Any, ar2: Any) -> Any:
    return unique(append(ar1, ar2))


def intersect1d(ar1: Any, ar2: Any, assume_unique: bool = False, return_indices: Static[bool] = False) -> Any:
    first, first_indices = unique(ar1, return_index=True)
    second, second_indices = unique(ar2, return_index=True)
    in_first, in_second = isin(second, first), isin(first, second)
    common = append(first[in_second], second[:0])
    return (common, first_indices[in_second], second_indices[in_first]) if return_indices else common


def setdiff1d(ar1: Any, ar2: Any, assume_unique: bool = False) -> Any:
    values = flattened(asarray(ar1)) if assume_unique else unique(ar1)
    return values[isin(values, ar2, invert=True)]


def setxor1d(ar1: Any, ar2: Any, assume_unique: bool = False) -> Any:
    return sort(append(setdiff1d(ar1, ar2), setdiff1d(ar2, ar1)))
