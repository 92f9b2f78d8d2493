"""Applying a function of elements to arrays and scalars. It is all inlined, so that neighbouring loops can fuse.

a * 2        _map(float64, 1, lambda x, y: x * y, a, float64(2))
"""

from dylib.intrinsics import (
    Any,
    Static,
    inline,
    is_constant,
    kernel,
    pure,
    reads,
    result_type,
    static_error,
    static_failure,
    static_map,
    unrolled,
    writes,
)
from dylib.math import nan

from . import _core
from ._complex import complex128
from ._conversion import asarray
from ._ndarray import ndarray
from ._promotion import element_type, is_same_kind_cast, is_scalar, promote, strong
from ._scalars import float64, generic
from .exceptions import UFuncTypeError

__header__ = "dy/array.hpp"
__split__ = True


@reads(
    "dy::map<$Result>($function, $inputs)",
    raises="array",
    fusion="map",
    arithmetic="dy/array/operators.hpp",
    checked_by="dy::check_broadcast",
    takes_fixed="True",
    shape="broadcast($inputs)",
)
def _map[T, N](dtype: type[T], rank: Static[N], function: Any, *inputs: Any) -> ndarray[T, N]: ...


@writes(
    "dy::assign($destination, $function, $inputs)",
    raises="array",
    fusion="consumer",
    changes="$destination",
    arithmetic="dy/array/operators.hpp",
    shape="assign($destination, $inputs)",
)
def _assign(destination: Any, function: Any, *inputs: Any) -> None: ...


@pure("$value", content="$value")
def _retyped[T](dtype: type[T], value: Any) -> T: ...


@pure("static_cast<$T>($value)", rounds="$value")
def _widened[T](dtype: type[T], value: Any) -> T: ...


@pure("dy::np::cast<$T>($value)")
def _converted[T](dtype: type[T], value: Any) -> T: ...


@pure("dy::np::narrow<$T>($value)", raises="narrowing")
def _narrowed[T](dtype: type[T], value: int) -> T: ...


@inline
def cast_element(dtype: Any, value: Any) -> Any:
    """Converts a scalar as `astype` does, without any check."""
    source = element_type(value)
    if source is dtype and isinstance(value, generic):
        return value
    if source is int:
        value = int(value)  # It may be the member of an IntEnum.
    if dtype is float64 and isinstance(value, int) and is_constant(value):
        return _retyped(dtype, float(value))
    if strong(source) is dtype:
        return _retyped(dtype, value)
    if dtype._kind == "f" and strong(source)._kind != "c":
        return _widened(dtype, value)
    return _converted(dtype, value)


@inline
def stored(dtype: Any, value: Any) -> Any:
    """Converts a value that is put into an array, checking that an integer fits."""
    if isinstance(value, ndarray):
        if value.ndim > 0:
            static_failure(ValueError, "setting an array element with a sequence")
        return stored(dtype, value[()])
    if value is None and dtype._kind in "fc":
        return cast_element(dtype, nan)
    if isinstance(value, str) and dtype._kind in "iufc":
        return stored(dtype, (int if dtype._kind in "iu" else float if dtype._kind == "f" else complex)(value))
    if not is_scalar(value):
        if hasattr(value, "__number__"):
            return stored(dtype, value.__number__())
        static_error(f"an array of {dtype.__name__} cannot hold '{type(value).__name__}'")
    source = element_type(value)
    if source is complex and dtype._kind not in "bc":
        static_failure(TypeError, f"an array of {dtype.__name__} cannot hold a complex number")
    is_checked = dtype._kind == "i" or (dtype._kind == "u" and not isinstance(value, generic))
    if is_checked and strong(source) is not complex128 and promote(strong(source), dtype) is not dtype:
        return _narrowed(dtype, int(value))
    return cast_element(dtype, value)


@inline
def is_operand(value: Any) -> bool:
    is_array_like = hasattr(value, "__array__") and not hasattr(value, "__array_priority__")
    return is_scalar(value) or isinstance(value, (ndarray, list, tuple, range)) or is_array_like


@inline
def operand(value: Any) -> Any:
    """A scalar, which stays weak if it is Python's, or an array with at least one axis."""
    return value if is_scalar(value) else asarray(value)._or_scalar()


@inline
def rank_of(value: Any) -> int:
    return value.ndim if isinstance(value, ndarray) else 0


@inline
def cast(value: Any, dtype: Any) -> Any:
    """An array or scalar as `dtype`. An array that has it already is not copied."""
    if isinstance(value, generic):
        return cast_element(dtype, value)
    if not isinstance(value, ndarray):
        return stored(dtype, value)
    if value._element is dtype:
        return value
    return _map(dtype, value.ndim, kernel(dtype._cast, value._element), value)


@inline
def strengthened(value: Any) -> Any:
    """An operand that is not weak."""
    value = operand(value)
    return cast(value, strong(element_type(value)))


@inline
def apply(function: Any, *inputs: Any) -> Any:
    """Calls `function` for each element of the broadcast inputs, which are arrays and NumPy scalars."""
    rank = 0
    for value in unrolled(inputs):
        if rank_of(value) > rank:
            rank = rank_of(value)
    if rank == 0:
        return function(*static_map(operand, inputs))
    types = static_map(element_type, inputs)
    return _map(result_type(function, *types), rank, kernel(function, *types), *inputs)


@inline
def identity_kernel(value: Any) -> Any:
    """The kernel of a consumer, for fusion to replace."""
    return kernel(_unchanged, element_type(value))


@inline
def _unchanged(x: Any) -> Any:
    return x


@inline
def assign(destination: Any, value: Any) -> None:
    """`destination[...] = value`"""
    dtype = destination._element
    if isinstance(value, (ndarray, list, tuple, range)) or hasattr(value, "__array__"):
        value = asarray(value, dtype)
        _assign(destination, identity_kernel(value), value)
    else:
        _core.copy_into(destination, stored(dtype, value))


@inline
def deliver(result: Any, out: Any) -> Any:
    """Honours the `out` argument of a function."""
    if out is None:
        return result
    if isinstance(out, tuple):
        return deliver(result, out[0])
    if not isinstance(out, ndarray):
        static_failure(TypeError, "return arrays must be of ArrayType")
    if rank_of(result) > out.ndim:
        static_failure(ValueError, f"a result with {rank_of(result)} axes does not fit an array with {out.ndim}")
    source = element_type(result)
    if not is_same_kind_cast(source, out._element):
        static_failure(
            UFuncTypeError, f"cannot cast the result from {source.__name__} to {out._element.__name__} in place"
        )
    assign(out, cast(result, out._element))
    return out
