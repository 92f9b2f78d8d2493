"""Counting values into bins."""

from dylib.intrinsics import Any, Static, displays, inline, static_error, static_failure, unrolled
from dylib.math import ceil, log2, pi, sqrt

from ._arithmetic import where
from ._axes import along, flattened, for_shape, is_fixed, is_sequence, product, reshaped, to_index, with_rank
from ._conversion import _index_array, asarray
from ._creation import linspace, zeros
from ._elementwise import cast
from ._ndarray import ndarray
from ._promotion import common_type, fractional, kind_of
from ._quantiles import percentile
from ._scalars import float64, int64
from ._sorting import insertion_point
from ._ufuncs import isfinite

__split__ = True


def _tally(bins: Any, count: int, weights: Any, dtype: Any) -> Any:
    """Negative bins are left out."""
    if weights is not None and weights.shape != bins.shape:
        raise ValueError("weights should have the same shape as the values")
    totals = zeros(count, dtype)
    for index, position in enumerate(bins):
        if position >= 0:
            totals[position] += True if weights is None else weights[index]
    return totals


def bincount(x: Any, /, weights: Any = None, minlength: Any = 0) -> Any:
    values = _index_array(x)
    if kind_of(values) in "fc":
        static_failure(TypeError, f"bincount needs integers, not {values.dtype.name}")
    if values.ndim != 1:
        static_failure(ValueError, "bincount needs an array with one axis")
    bins = cast(values, int64)
    if minlength < 0 or bins.min(initial=0) < 0:
        raise ValueError("'list' argument must have no negative elements")
    count = max(int(bins.max(initial=-1)) + 1, to_index(minlength))
    return (
        _tally(bins, count, None, int64) if weights is None else _tally(bins, count, asarray(weights, float64), float64)
    )


def _outer_edges(values: Any, limits: Any) -> Any:
    if limits is not None:
        low, high = float(limits[0]), float(limits[1])
    else:
        low, high = (float(values.min()), float(values.max())) if values.size > 0 else (0.0, 1.0)
    if not (low <= high and isfinite(low) and isfinite(high)):
        raise ValueError(f"the range [{low}, {high}] is not finite and increasing")
    return (low - 0.5, high + 0.5) if low == high else (low, high)


def _width_by_rule(values: Any, rule: Static[str]) -> float:
    count, extent = values.size, float(values.max()) - float(values.min())
    if rule == "sqrt":
        return extent / sqrt(count)
    if rule == "sturges":
        return extent / (log2(count) + 1)
    if rule == "rice":
        return extent / (2 * count ** (1 / 3))
    if rule == "scott":
        return (24 * sqrt(pi) / count) ** (1 / 3) * float(values.std())
    if rule == "fd":
        return 2 * float(percentile(values, 75) - percentile(values, 25)) * count ** (-1 / 3)
    if rule == "auto":
        narrowest = _width_by_rule(values, "sqrt") / 2
        return min(max(_width_by_rule(values, "fd"), narrowest), _width_by_rule(values, "sturges"))
    return static_error(
        "this rule for the number of bins is not supported",
        help="pass a number, the edges, or one of the constants 'auto', 'fd', 'rice', 'scott', 'sqrt' and 'sturges'",
    )


def _count_by_rule(values: Any, rule: Static[str], limits: Any) -> int:
    low, high = _outer_edges(values, limits)
    inside = values[(values >= low) & (values <= high)]
    width = _width_by_rule(inside, rule) if inside.size > 0 else 0.0
    if width == 0:
        return 1
    return ceil((high - low) / (width if kind_of(values) == "f" else max(width, 1.0)))


@inline
def histogram_bin_edges(a: Any, bins: Any = 10, range: Any = None) -> Any:
    return _edges(a, _count_by_rule(flattened(asarray(a)), bins, range) if isinstance(bins, str) else bins, range)


def _edges(a: Any, bins: Any, range: Any) -> Any:
    if is_sequence(bins):
        edges = asarray(bins)
        if (edges[:-1] > edges[1:]).any():
            raise ValueError("`bins` must increase monotonically, when an array")
        return edges
    if bins < 1:
        raise ValueError("`bins` must be positive, when an integer")
    values = asarray(a)
    low, high = _outer_edges(values, range)
    dtype = fractional(values._element)
    return linspace(dtype(low), dtype(high), bins + 1) if range is None else linspace(low, high, bins + 1, dtype=dtype)


def _bins_of(values: Any, edges: Any) -> Any:
    """-1 for a value outside the edges. The last bin includes its right edge."""
    bins = zeros(len(values), int64)
    for index, value in enumerate(values):
        is_inside = edges[0] <= value <= edges[-1]
        bins[index] = min(insertion_point(edges, value, True), len(edges) - 1) - 1 if is_inside else -1
    return bins


@inline
def _widths(edges: Any) -> Any:
    return cast(edges[1:] - edges[:-1], float64)


@inline
def histogram(a: Any, bins: Any = 10, range: Any = None, density: Any = None, weights: Any = None) -> Any:
    if isinstance(bins, str) and weights is not None:
        static_failure(TypeError, "the number of bins cannot be estimated for weighted data")
    values = flattened(asarray(a))
    return _histogram(values, histogram_bin_edges(values, bins, range), density, weights)


def _histogram(values: Any, edges: Any, density: Static[Any], weights: Any) -> Any:
    factors = None if weights is None else flattened(asarray(weights))
    counts = _tally(_bins_of(values, edges), len(edges) - 1, factors, int64 if factors is None else factors._element)
    return counts / _widths(edges) / counts.sum() if density else counts, edges


def _grid_histogram(columns: Any, edges: Any, density: bool, weights: Any) -> Any:
    """`columns` and `edges` are fixed tuples, with an item for each axis."""
    cells, shape = zeros(len(columns[0]), int64), ()
    for values, boundaries in unrolled(zip(columns, edges)):
        positions = _bins_of(values, boundaries)
        cells = where((cells < 0) | (positions < 0), -1, cells * (len(boundaries) - 1) + positions)
        shape += (len(boundaries) - 1,)
    counts = reshaped(_tally(cells, product(shape), None if weights is None else asarray(weights), float64), shape)
    if density:
        total = counts.sum()
        for axis, boundaries in unrolled(enumerate(edges)):
            counts /= along(_widths(boundaries), axis, counts)
        counts /= total
    return counts


@displays("bins")
def histogram2d(x: Any, y: Any, bins: Any = 10, range: Any = None, density: Any = None, weights: Any = None) -> Any:
    dtype = common_type(asarray(x), asarray(y))
    x, y = asarray(x, dtype), asarray(y, dtype)
    if len(x) != len(y):
        raise ValueError("x and y must have the same length.")
    x_bins, y_bins = (bins[0], bins[1]) if isinstance(bins, (list, tuple)) and len(bins) == 2 else (bins, bins)
    x_edges = _grid_edges(x, x_bins, None if range is None else range[0])
    y_edges = _grid_edges(y, y_bins, None if range is None else range[1])
    return _grid_histogram((x, y), (x_edges, y_edges), bool(density), weights), x_edges, y_edges


@inline
def _grid_edges(values: Any, bins: Any, limits: Any) -> Any:
    return _edges(values if limits is None else cast(values, float64), bins, limits)


def _histogram_of_columns(columns: Any, bins: Any, limits: Any, density: bool, weights: Any) -> Any:
    if (is_sequence(bins) and len(bins) != len(columns)) or (limits is not None and len(limits) != len(columns)):
        raise ValueError("bins and range must have one entry for each dimension of the sample")
    edges = ()
    for axis, values in unrolled(enumerate(columns)):
        edges += (
            _grid_edges(values, bins[axis] if is_sequence(bins) else bins, None if limits is None else limits[axis]),
        )
    return _grid_histogram(columns, edges, density, weights), list(edges)


def _leading_rows(sizes: Any, rows: Any, *arguments: Any) -> Any:
    columns = ()
    for axis in unrolled(range(len(sizes))):
        columns += (rows[axis],)
    return _histogram_of_columns(columns, *arguments)


@displays("sample", "bins")
def histogramdd(sample: Any, bins: Any = 10, range: Any = None, density: Any = None, weights: Any = None) -> Any:
    """Unless the sample or the bins are written out for each dimension, the result is a union of ranks."""
    rows = sample.T if isinstance(sample, ndarray) and sample.ndim == 2 else with_rank(asarray(sample), 2)
    if is_fixed(bins) and len(bins) != len(rows):
        raise ValueError("bins must have one entry for each dimension of the sample")
    is_written_out = is_fixed(sample) and is_sequence(sample[0])
    sizes = (0,) * len(bins) if is_fixed(bins) else (0,) * len(sample) if is_written_out else [0] * len(rows)
    return for_shape(_leading_rows, sizes, rows, bins, range, bool(density), weights)
