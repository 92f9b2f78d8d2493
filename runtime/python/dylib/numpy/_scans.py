"""Running totals. They are sequential, so they round exactly as NumPy's do."""

from dylib.intrinsics import Any, Static, inline, static_failure

from . import _core, _elements
from ._axes import allocate, flattened, reshaped, resized, with_rank
from ._conversion import as_own_array, asarray
from ._creation import full
from ._elementwise import cast, deliver
from ._joining import concatenate
from ._promotion import accumulator, scalar_class

__split__ = True


def scan(combine: Any, a: Any, axis: Any) -> Any:
    axis = _core.checked_axis(axis, a.ndim)
    before, length, after = 1, _core.extent(a, axis), 1
    for each in range(a.ndim):
        if each < axis:
            before *= _core.extent(a, each)
        elif each > axis:
            after *= _core.extent(a, each)
    result = allocate(a._element, a.shape)
    _scan_middle_axis(combine, reshaped(a, (before, length, after)), reshaped(result, (before, length, after)))
    return result


def _scan_middle_axis(combine: Any, terms: Any, totals: Any) -> None:
    count, length, width = terms.shape
    if length == 0:
        return
    for block in range(count):
        for lane in range(width):
            totals[block, 0, lane] = terms[block, 0, lane]
        if width == 1:
            running = terms[block, 0, 0]
            for step in range(1, length):
                running = combine(running, terms[block, step, 0])
                totals[block, step, 0] = running
            continue
        for step in range(1, length):
            for lane in range(width):
                totals[block, step, lane] = combine(totals[block, step - 1, lane], terms[block, step, lane])


@inline
def _running(combine: Any, a: Any, axis: Any, dtype: Any) -> Any:
    terms = cast(a, scalar_class(dtype, accumulator(a._element)))
    return scan(combine, flattened(terms), 0) if axis is None else scan(combine, with_rank(terms, 1), axis)


def cumsum(a: Any, axis: Any = None, dtype: Static[Any] = None, out: Any = None) -> Any:
    return deliver(_running(_elements.add, as_own_array(a), axis, dtype), out)


def cumprod(a: Any, axis: Any = None, dtype: Static[Any] = None, out: Any = None) -> Any:
    return deliver(_running(_elements.multiply, as_own_array(a), axis, dtype), out)


def _cumulative(running: Any, initial: bool, x: Any, axis: Any, dtype: Static[Any], include_initial: bool) -> Any:
    if axis is None and asarray(x).ndim > 1:
        static_failure(ValueError, "For arrays which have more than one dimension ``axis`` argument is required.")
    place = 0 if axis is None else axis
    totals = running(asarray(x), place, dtype)
    if not include_initial:
        return totals
    return concatenate((full(resized(totals, place, 1), initial, totals.dtype), totals), place)


def cumulative_sum(x: Any, /, *, axis: Any = None, dtype: Static[Any] = None, include_initial: bool = False) -> Any:
    return _cumulative(cumsum, False, x, axis, dtype, include_initial)


def cumulative_prod(x: Any, /, *, axis: Any = None, dtype: Static[Any] = None, include_initial: bool = False) -> Any:
    return _cumulative(cumprod, True, x, axis, dtype, include_initial)
