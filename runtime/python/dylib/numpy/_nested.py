"""Turning nested sequences into arrays. The dtype and rank come from their static type."""

from dylib.intrinsics import (
    Any,
    can_hold,
    inline,
    is_constant,
    item_type,
    native,
    result_type,
    runtime_value,
    static_error,
    static_failure,
    type_argument,
    type_of,
    unrolled,
)

from . import _core
from ._axes import allocate, is_fixed
from ._elementwise import cast, stored
from ._ndarray import ndarray
from ._promotion import DTYPES, element_type, is_scalar, promote, strong
from ._scalars import bool_, generic

__split__ = True

_RAGGED = "setting an array element with a sequence. The requested array has an inhomogeneous shape"
_NO_NONE = "arrays of None are not supported"


@native("dy::never")
class _Untyped:
    """The element of a sequence that says nothing about the dtype."""


@inline
def _is_always_empty(sequence: Any) -> bool:
    return len(sequence) == 0 if is_fixed(sequence) else not can_hold(item_type(sequence), object)


# The next five functions are only typed, never run. Where the items of a sequence differ, so does their result.


@inline
def _leaf_arrays(value: Any, depth: int) -> Any:
    if isinstance(value, ndarray):
        return _core.empty(value._element, depth + value.ndim)
    if hasattr(value, "__array__"):
        return _leaf_arrays(value.__array__(), depth)
    if is_scalar(value):
        return _core.empty(strong(element_type(value)), depth)
    if not isinstance(value, (list, tuple, range)):
        return _core.empty(_Untyped, depth)
    if _is_always_empty(value):
        return _core.empty(_Untyped, depth + 1)
    item = value[runtime_value(0)]
    if not is_constant(item is None) and item is None:
        _core.stop(_NO_NONE)  # The other items give the rank.
    return _leaf_arrays(item, depth + 1)


def _leaves(value: Any) -> Any:
    return _first_element(_leaf_arrays(value, 0))


@inline
def _first_element(a: Any) -> Any:
    return a[(0,) * a.ndim]


def _mask(value: Any) -> Any:
    return _core.empty_like(bool_, _leaf_arrays(value, 0))


@inline
def _has_one_rank(value: Any) -> bool:
    return isinstance(type_argument(result_type(_mask, type_of(value)), 1), int)


@inline
def _rank(value: Any) -> int:
    rank = type_argument(result_type(_mask, type_of(value)), 1)
    if not isinstance(rank, int):
        static_error("the items of an array must all have the same known rank", help="reshape them, or keep a list")
    return rank


@inline
def _holds_text_or_none(value: Any) -> Any:
    if isinstance(value, (list, tuple)) and not _is_always_empty(value):
        return _holds_text_or_none(value[runtime_value(0)])
    return value if value is None or isinstance(value, str) else 0


@inline
def _reject_none(value: Any) -> None:
    """Refuses a None that is certain. One that is only possible, as in a field that is set later, stops the program."""
    if value is None:
        if runtime_value(True):
            _core.stop(_NO_NONE)
        static_failure(TypeError, _NO_NONE)
    elif is_fixed(value):
        for item in unrolled(value):
            _reject_none(item)
    elif isinstance(value, (list, tuple)):
        for item in value:
            _reject_none(item)


@inline
def natural_dtype(value: Any, default: Any) -> Any:
    """The dtype that all the numbers in `value` promote to, or `default` if there can be none."""
    foreign = result_type(_holds_text_or_none, type_of(value))
    if can_hold(foreign, str):
        static_error("arrays of strings are not supported", help="use a list, or pass a numeric dtype=")
    if can_hold(foreign, type(None)):
        _reject_none(value)
    return _promoted(result_type(_leaves, type_of(value)), default)


def _promoted(leaves: Any, default: Any) -> Any:
    result = None
    for dtype in unrolled(DTYPES):
        if can_hold(leaves, dtype):
            result = dtype if result is None else promote(result, dtype)
    return default if result is None else result


@inline
def _shape(value: Any, rank: int) -> Any:
    if rank == 0:
        return ()
    if isinstance(value, ndarray):
        return value.shape
    if hasattr(value, "__array__"):
        return value.__array__().shape
    if value is None:
        raise ValueError(_RAGGED)
    if _is_always_empty(value) or len(value) == 0:
        return (0,) * rank
    return (len(value), *_shape(value[0], rank - 1))


@inline
def _fill(target: Any, value: Any) -> None:
    if isinstance(value, ndarray):
        if value.ndim != target.ndim or value.shape != target.shape:
            raise ValueError(_RAGGED)
        _core.copy_into(target, cast(value, target._element))
        return
    if hasattr(value, "__array__"):
        return _fill(target, value.__array__())
    if value is None or len(value) != len(target):
        raise ValueError(_RAGGED)
    for index, item in enumerate(value):
        if target.ndim == 1:
            target[index] = item
        else:
            _fill(target[index], item)


@inline
def _width(row: Any) -> int:
    """The length of a fixed tuple of numbers; zero for anything else."""
    if not is_fixed(row):
        return 0
    for item in unrolled(row):
        if not is_constant(is_scalar(item)) or not is_scalar(item):
            return 0
    return len(row)


@inline
def _is_table(value: Any) -> bool:
    if not is_fixed(value) or len(value) == 0:
        return False
    for row in unrolled(value):
        if _width(row) == 0 or _width(row) != _width(value[0]):
            return False
    return True


@inline
def _stored_rows(rows: Any, dtype: Any) -> Any:
    elements = ()
    for row in unrolled(rows):
        for item in unrolled(row):
            elements += (stored(dtype, item),)
    return elements


@inline
def to_array(value: Any, dtype: Any) -> Any:
    """Numbers that are written out, as in `np.array([[c, -s], [s, c]])`, go straight into the array."""
    if _width(value) > 0:
        return _core.vector(dtype, len(value), *_stored_rows((value,), dtype))
    if _is_table(value):
        return _core.matrix(dtype, len(value), len(value[0]), *_stored_rows(value, dtype))
    return _from_sequence(value, dtype)


def _stacked(first: Any, arrays: Any, dtype: Any) -> Any:
    """For arrays whose rank shows only at run time, as that of `loadtxt` does."""
    result = allocate(dtype, (len(arrays), *first.shape))
    for index, item in enumerate(arrays):
        _fill(result[index, ...], item)
    return result


def _from_sequence(value: Any, dtype: Any) -> Any:
    if not _has_one_rank(value) and not can_hold(item_type(value), (list, tuple, range, int, float, complex, generic)):
        return _stacked(value[runtime_value(0)], value, dtype) if len(value) > 0 else allocate(dtype, (0,))
    result = allocate(dtype, _shape(value, _rank(value)))
    if result.ndim == 0:
        result[()] = value
    else:
        _fill(result, value)
    return result
