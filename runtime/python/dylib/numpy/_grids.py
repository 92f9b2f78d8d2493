"""Coordinate arrays, and the objects that build arrays from slices."""

from dylib.intrinsics import Any, Static, displays, inline, record, static_error, static_map, unrolled
from dylib.math import ceil

from ._axes import for_shape, reshaped, with_rank
from ._conversion import _index_array, asarray
from ._creation import arange, linspace, ones, tri
from ._elementwise import cast, operand
from ._joining import _as_column, concatenate, stack
from ._promotion import common_type, kind_of, promote
from ._scalars import bool_, int64
from ._selecting import flatnonzero, nonzero
from ._shapes import broadcast_arrays

__split__ = True


@inline
def _open_grid(vectors: Any) -> Any:
    """Puts each vector on an axis of its own."""
    grid = ()
    for axis, vector in unrolled(enumerate(vectors)):
        grid += (reshaped(asarray(vector), (1,) * axis + (-1,) + (1,) * (len(vectors) - axis - 1)),)
    return grid


def meshgrid(*xi: Any, copy: bool = True, sparse: bool = False, indexing: Static[str] = "xy") -> Any:
    if indexing not in ("xy", "ij"):
        raise ValueError("Valid values for `indexing` are 'xy' and 'ij'.")
    grid = _open_grid(xi)
    results = ()
    for part in unrolled(grid if sparse else broadcast_arrays(*grid)):
        if len(xi) > 1 and indexing == "xy":
            part = part.swapaxes(0, 1)
        results += (part.copy() if copy else part,)
    return results


@displays("dimensions")
def indices(dimensions: Any, dtype: Static[Any] = int, sparse: Static[bool] = False) -> Any:
    return for_shape(_indices, dimensions, dtype, sparse)


@inline
def _indices(sizes: Any, dtype: Any, sparse: bool) -> Any:
    vectors = ()
    for size in unrolled(sizes):
        vectors += (arange(size, dtype=dtype),)
    return _open_grid(vectors) if sparse else stack(broadcast_arrays(*_open_grid(vectors)))


@displays("shape")
def fromfunction(function: Any, shape: Any, *, dtype: Static[Any] = float, **kwargs: Any) -> Any:
    grid = indices(shape, dtype)
    coordinates = ()
    for axis in unrolled(range(len(shape))):
        coordinates += (grid[axis],)
    return function(*coordinates, **kwargs)


@inline
def _chosen_positions(sequence: Any) -> Any:
    positions = _index_array(sequence)
    return flatnonzero(positions) if kind_of(positions) == "b" else positions


def ix_(*args: Any) -> Any:
    return _open_grid(static_map(_chosen_positions, args))


def diag_indices(n: Any, ndim: Static[int] = 2) -> Any:
    return (arange(n),) * ndim


def diag_indices_from(arr: Any) -> Any:
    if min(arr.shape) != max(arr.shape):
        raise ValueError("All dimensions of input must be of equal length")
    return diag_indices(len(arr), arr.ndim)


def tril_indices(n: Any, k: Any = 0, m: Any = None) -> Any:
    return nonzero(tri(n, m, k, bool_))


def triu_indices(n: Any, k: Any = 0, m: Any = None) -> Any:
    return nonzero(~tri(n, m, k - 1, bool_))


def mask_indices(n: Any, mask_func: Any, k: Any = 0) -> Any:
    return nonzero(mask_func(ones((n, n), int64), k))


def tril_indices_from(arr: Any, k: Any = 0) -> Any:
    rows, columns = arr.shape
    return tril_indices(rows, k, columns)


def triu_indices_from(arr: Any, k: Any = 0) -> Any:
    rows, columns = arr.shape
    return triu_indices(rows, k, columns)


def _samples(span: Any) -> Any:
    """The numbers that a slice stands for. An imaginary step is a count that includes the end."""
    start = 0 if span.start is None else span.start
    if isinstance(span.step, complex):
        return linspace(start, span.stop, int(abs(span.step)))
    return arange(start, span.stop, span.step)


def _grid_samples(span: Any) -> Any:
    """With several axes, NumPy multiplies by the step as it is given, and does not set the last sample."""
    start, step = 0 if span.start is None else span.start, 1 if span.step is None else span.step
    if isinstance(step, complex):
        count = int(abs(step))
        return arange(count) * ((span.stop - start) / max(count - 1, 1)) + start
    count = ceil((span.stop - start) / step)
    if count < 0:
        raise ValueError("negative dimensions are not allowed")
    return cast(arange(count) * step + start, promote(common_type(start, span.stop, step), int64))


@record
class _Grid:
    is_open: bool

    @inline
    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, slice):
            return _samples(key)
        vectors = static_map(_grid_samples, key)
        if not self.is_open:
            return stack(broadcast_arrays(*_open_grid(vectors)))
        promoted = ()
        for vector in unrolled(vectors):
            promoted += (cast(vector, common_type(*vectors)),)
        return _open_grid(promoted)


@inline
def _piece(item: Any) -> Any:
    if isinstance(item, str):
        static_error("a string in np.r_ or np.c_ is not supported", help="use np.concatenate with axis=")
    return _samples(item) if isinstance(item, slice) else operand(item)


@record
class _Joiner:
    by_columns: bool

    @inline
    def __getitem__(self, key: Any) -> Any:
        pieces = static_map(_piece, key if isinstance(key, tuple) else (key,))
        arrays = ()
        for piece in unrolled(pieces):
            array = asarray(piece, common_type(*pieces))
            arrays += (_as_column(array) if self.by_columns else with_rank(array, 1),)
        return concatenate(arrays, -1 if self.by_columns else 0)


@record
class _KeyMaker:
    makes_tuple: bool

    @inline
    def __getitem__(self, key: Any) -> Any:
        return (key,) if self.makes_tuple and not isinstance(key, tuple) else key


mgrid = _Grid(False)
ogrid = _Grid(True)
r_ = _Joiner(False)
c_ = _Joiner(True)
s_ = _KeyMaker(False)
index_exp = _KeyMaker(True)
