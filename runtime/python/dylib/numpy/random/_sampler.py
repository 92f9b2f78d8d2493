"""Filling arrays with draws, shuffling and choosing, for Generator and RandomState alike."""

from dylib.intrinsics import Any, inline, named, static_failure, static_map, unrolled

from .._axes import allocate, fixed_ints, flattened, for_shape, is_sequence, product, reshaped, size_along, to_index
from .._conversion import array, asarray
from .._creation import arange
from .._dtypes import iinfo
from .._elementwise import operand
from .._ndarray import ndarray
from .._scalars import bool_, float64, int64
from .._shapes import broadcast_shapes, broadcast_to, moveaxis
from ._continuous import require
from ._source import Source

__split__ = True


@named("numpy.str_")
class str_(str):
    """A string that `choice` picked."""

    def __repr__(self) -> str:
        return f"np.str_({str.__repr__(self)})"


@inline
def _shape_of(value: Any) -> Any:
    return value.shape if isinstance(value, ndarray) else ()


@inline
def _spread_over(parameter: Any, shape: Any) -> Any:
    return flattened(broadcast_to(parameter, shape)) if isinstance(parameter, ndarray) else parameter


@inline
def _common_shape(parameters: Any) -> Any:
    return broadcast_shapes(*static_map(_shape_of, parameters))


def draw(sample: Any, source: Source, dtype: Any, size: Any, *given: Any) -> Any:
    """Calls `sample(source, *parameters)` for each element. Without a size or an array it gives one Python number."""
    parameters = static_map(operand, given)
    if size is None and len(_common_shape(parameters)) == 0:
        return sample(source, *static_map(float, parameters))
    return for_shape(
        _draw_array, _common_shape(parameters) if size is None else size, sample, source, dtype, parameters
    )


def _draw_array(shape: Any, sample: Any, source: Source, dtype: Any, parameters: Any) -> Any:
    result = allocate(dtype, shape)
    columns = ()
    for parameter in unrolled(parameters):
        columns += (_spread_over(parameter, shape),)
    samples = flattened(result)
    if len(parameters) > 0 and len(_common_shape(parameters)) == 0 and len(samples) == 0:
        sample(source.copy(), *static_map(float, parameters))  # It checks the parameters.
    for index in range(len(samples)):
        arguments = ()
        for column in unrolled(columns):
            arguments += (float(column[index] if isinstance(column, ndarray) else column),)
        samples[index] = sample(source, *arguments)
    return result


def integers(source: Source, low: Any, high: Any, size: Any, dtype: Any, endpoint: bool) -> Any:
    if dtype._kind not in "biu":
        static_failure(TypeError, f"Unsupported dtype {dtype.__name__} for integers")
    first, last = (0, operand(low)) if high is None else (operand(low), operand(high))
    source.drop_spare_bits()
    if size is None and len(_common_shape((first, last))) == 0:
        return dtype(_integer(source, int(first), int(last), dtype, endpoint))
    shape = _common_shape((first, last)) if size is None else size
    return for_shape(_integer_array, shape, source, first, last, dtype, endpoint)


@inline
def _integer_array(shape: Any, source: Source, first: Any, last: Any, dtype: Any, endpoint: bool) -> Any:
    result = allocate(dtype, shape)
    samples, firsts, lasts = flattened(result), _spread_over(first, shape), _spread_over(last, shape)
    for index in range(len(samples)):
        start = firsts[index] if isinstance(firsts, ndarray) else firsts
        stop = lasts[index] if isinstance(lasts, ndarray) else lasts
        samples[index] = _integer(source, int(start), int(stop), dtype, endpoint)
    return result


def _integer(source: Source, low: int, high: int, dtype: Any, endpoint: bool) -> int:
    last = high if endpoint else high - 1
    require(low <= last, "low >= high")
    if dtype is bool_:
        require(low >= 0 and last <= 1, "low or high is out of bounds for bool")
        return source.between(low, last, 1)
    require(low >= iinfo(dtype).min and (dtype._size == 8 or last <= iinfo(dtype).max), "low or high is out of bounds")
    return source.between(low, last, 8 * dtype._size)


def shuffle(source: Source, x: Any, axis: Any = 0) -> None:
    items = moveaxis(x, axis, 0) if isinstance(x, ndarray) else x
    if isinstance(items, ndarray) and items.ndim > 1:
        items[...] = items[permutation(source, len(items))]
        return
    for index in range(len(items) - 1, 0, -1):
        other = source.position(index)
        items[index], items[other] = items[other], items[index]


def permutation(source: Source, x: Any, axis: Any = 0) -> Any:
    result = array(x) if is_sequence(x) else arange(to_index(x))
    shuffle(source, result, axis)
    return result


def _weighted(source: Source, weights: Any, count: int) -> Any:
    bounds = weights.cumsum()
    return (bounds / bounds[-1]).searchsorted(draw(Source.uniform, source, float64, count), "right")


def _weighted_distinct(source: Source, weights: Any, count: int) -> Any:
    require((weights > 0).sum() >= count, "Fewer non-zero entries in p than size")
    remaining, chosen = weights.copy(), []
    while len(chosen) < count:
        for position in _weighted(source, remaining, count - len(chosen)):
            if remaining[position] > 0:
                remaining[position] = 0
                chosen.append(position)
    return asarray(chosen, int64)


def choose_positions(source: Source, total: int, size: Any, replace: bool, p: Any, distinct: Any) -> Any:
    """An array of the given size. `distinct(count)` chooses without replacement or weights."""
    return for_shape(_positions, () if size is None else size, source, total, replace, p, distinct)


@inline
def _positions(shape: Any, source: Source, total: int, replace: bool, p: Any, distinct: Any) -> Any:
    count = product(shape)
    require(total > 0 or count == 0, "a cannot be empty unless no samples are taken")
    require(replace or count <= total, "Cannot take a larger sample than population when replace is False")
    if p is None:
        return reshaped(integers(source, total, None, count, int64, False) if replace else distinct(count), shape)
    weights = asarray(p, float64)
    require(weights.shape == (total,), "a and p must have same size")
    require(bool((weights >= 0).all()), "Probabilities are not non-negative")
    require(
        bool(abs(weights.sum() - 1) <= (3.5e-4 if asarray(p).itemsize == 4 else 1.5e-8)),
        "Probabilities do not sum to 1",
    )
    return reshaped(_weighted(source, weights, count) if replace else _weighted_distinct(source, weights, count), shape)


@inline
def population(a: Any, axis: Any) -> int:
    return size_along(a, axis) if isinstance(a, ndarray) else len(a) if is_sequence(a) else to_index(a)


@inline
def picked(a: Any, positions: Any, axis: Any) -> Any:
    """What `choice` returns for these positions."""
    if not is_sequence(a):
        return int(positions) if positions.ndim == 0 else positions
    if positions.ndim == 0 and isinstance(a, (list, tuple)) and isinstance(a[0], str):
        return str_(a[positions])
    return asarray(a).take(positions, axis)


@inline
def batch_shape(size: Any) -> Any:
    return () if size is None else fixed_ints(size)
