"""Sorting and searching. Every sort is stable, whichever `kind` is asked for."""

from dylib.intrinsics import Any, Static, displays, inline, reads, static_failure, writes

from . import _core
from ._axes import allocate, any_ints, flattened, reshaped, size_along, to_index, with_rank
from ._complex import complex128
from ._conversion import array, as_own_array, asarray
from ._elements import sorts_before
from ._elementwise import cast
from ._ndarray import ndarray
from ._scalars import float64, int64, uint64
from ._selecting import take_along_axis

__header__ = "dy/sorting.hpp"
__split__ = True


@writes("dy::nd::sort_rows($rows)")
def _sort_rows(rows: Any) -> None: ...


@reads("$Result(dy::nd::argsort_rows($rows))", shape="like($rows)")
def _argsort_rows[T, N](rows: ndarray[T, N]) -> ndarray[int64, N]: ...


@inline
def _sortable_rows(a: Any, axis: Any) -> Any:
    """A copy in C order with `axis` last, in one of the four dtypes that the runtime sorts."""
    kind = a._element._kind
    dtype = float64 if kind == "f" else complex128 if kind == "c" else uint64 if kind == "u" else int64
    return array(flattened(a) if axis is None else _core.move_axes(a, to_index(axis), -1), dtype, order="C")


@inline
def _restored(rows: Any, axis: Any) -> Any:
    return rows if axis is None or rows.ndim == 1 else asarray(_core.move_axes(rows, -1, to_index(axis)), order="C")


def sort(a: Any, axis: Any = -1, kind: Any = None, *, stable: Any = None, descending: Static[bool] = False) -> Any:
    a = asarray(a)
    if descending:
        return take_along_axis(a, argsort(asarray(a), axis, descending=True), axis)
    rows = _sortable_rows(a, axis)
    _sort_rows(rows)
    return _restored(cast(rows, a._element), axis)


def argsort(a: Any, axis: Any = -1, kind: Any = None, *, stable: Any = None, descending: Static[bool] = False) -> Any:
    if hasattr(a, "__array_wrap__"):
        return a.__array_wrap__(argsort(asarray(a), axis, descending=descending))
    rows = _sortable_rows(with_rank(asarray(a), 1), axis)
    if descending:
        rows = -rows if rows._element._kind in "fc" else ~rows
    return _restored(_argsort_rows(rows), axis)


def sort_complex(a: Any) -> Any:
    return sort(asarray(a, complex128))


def _check_kth(a: Any, kth: Any, axis: Any) -> None:
    length = a.size if axis is None else size_along(a, axis)
    for position in any_ints(kth):
        if a.size > 0 and not -length <= position < length:
            raise ValueError(f"kth(={position}) out of bounds ({length})")


def partition(a: Any, kth: Any, axis: Any = -1, kind: str = "introselect") -> Any:
    """NumPy leaves the order within each part open, so a sorted array serves."""
    _check_kth(asarray(a), kth, axis)
    return sort(a, axis)


def argpartition(a: Any, kth: Any, axis: Any = -1, kind: str = "introselect") -> Any:
    _check_kth(as_own_array(a), kth, axis)
    return argsort(a, axis)


@displays("keys")
def lexsort(keys: Any, axis: Any = -1) -> Any:
    if len(keys) == 0:
        raise TypeError("need sequence of keys with len > 0 in lexsort")
    if asarray(keys[0]).ndim == 0:
        return int64(0)
    order = argsort(asarray(keys[0]), axis)
    for key in keys[1:]:
        if asarray(key).shape != order.shape:
            raise ValueError("all keys need to be the same shape")
        order = take_along_axis(order, argsort(take_along_axis(asarray(key), order, axis), axis), axis)
    return order


def insertion_point(values: Any, value: Any, after_equals: bool) -> int:
    low, high = 0, len(values)
    while low < high:
        middle = (low + high) >> 1
        if not sorts_before(value, values[middle]) if after_equals else sorts_before(values[middle], value):
            low = middle + 1
        else:
            high = middle
    return low


def searchsorted(a: Any, v: Any, side: Static[str] = "left", sorter: Any = None) -> Any:
    values, wanted = as_own_array(a) if sorter is None else as_own_array(a)[sorter], asarray(v)
    if values.ndim != 1:
        static_failure(ValueError, "searchsorted needs an array with one axis")
    if side not in ("left", "right"):
        raise ValueError(f"search side must be 'left' or 'right' (got '{side}')")
    if wanted.ndim == 0:
        return int64(insertion_point(values, wanted[()], side == "right"))
    positions = allocate(int64, (wanted.size,))
    for index, value in enumerate(flattened(wanted)):
        positions[index] = insertion_point(values, value, side == "right")
    return reshaped(positions, wanted.shape)


def digitize(x: Any, bins: Any, right: bool = False) -> Any:
    edges = asarray(bins)
    side = "left" if right else "right"
    if (edges[1:] >= edges[:-1]).all():
        return searchsorted(edges, x, side)
    if not (edges[1:] <= edges[:-1]).all():
        raise ValueError("bins must be monotonically increasing or decreasing")
    return len(edges) - searchsorted(edges[::-1], x, side)
