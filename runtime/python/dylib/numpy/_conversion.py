"""Arrays from other values, and back."""

from dylib.intrinsics import Any, displays, inline, is_constant, static_error

from . import _core
from ._axes import count_along, to_index, with_rank
from ._elementwise import cast
from ._ndarray import ndarray
from ._nested import natural_dtype, to_array
from ._promotion import is_scalar, scalar_class
from ._scalars import float64, generic, int64, uint8

__split__ = True


@inline
@displays("a")
def asarray(a: Any, dtype: Any = None, order: Any = None, *, copy: Any = None) -> Any:
    if copy is not None:
        return array(a, dtype, copy=copy, order="K" if order is None else order)
    if order is not None:
        return _arranged(asarray(a, dtype), order)
    if isinstance(a, ndarray):
        return a if dtype is None else cast(a, scalar_class(dtype))
    if hasattr(a, "__array__"):
        return asarray(a.__array__(), dtype)
    if (
        hasattr(a, "__len__")
        and hasattr(a, "__getitem__")
        and not isinstance(a, (list, tuple, range, str, bytes, dict))
    ):
        return asarray(list(a), dtype)
    return to_array(a, natural_dtype(a, float64) if dtype is None else scalar_class(dtype))


@inline
def no_tensor(a: Any) -> Any:
    """For a function that in NumPy leaves the work to a tensor's own methods, and so gives a tensor or fails."""
    if hasattr(a, "__array_wrap__"):
        static_error(
            f"this NumPy function is not supported for a '{type(a).__name__}'",
            help="use torch's function, or convert the argument with np.asarray()",
        )
    return a


@inline
def as_own_array(a: Any) -> Any:
    return a if isinstance(a, ndarray) else asarray(no_tensor(a))


@inline
def _index_array(value: Any) -> Any:
    """An empty list of indices is not an array of floats."""
    return value if isinstance(value, ndarray) else to_array(value, natural_dtype(value, int64))


def _arranged(a: Any, order: str) -> Any:
    if (order == "C" and not _core.is_c_contiguous(a)) or (order == "F" and not _core.is_f_contiguous(a)):
        return _copy_in_order(a, order)
    return a


def _copy_in_order(a: Any, order: str) -> Any:
    if order == "K":
        return _core.clone(a)
    return _core.copy(a.T).T if _is_fortran_order(a, order) else _core.copy(a)


def _is_fortran_order(a: Any, order: str) -> bool:
    if order not in ("C", "F", "A"):
        raise ValueError(f"order must be one of 'C', 'F', 'A', or 'K' (got '{order}')")
    return order == "F" or (order == "A" and _core.is_f_contiguous(a) and not _core.is_c_contiguous(a))


@inline
def copy(a: Any, order: str = "K") -> Any:
    a = asarray(a)
    if is_constant(order) and order in ("C", "K"):
        return _core.copy(a) if order == "C" else _core.clone(a)
    return _copy_in_order(a, order)


@inline
@displays("object")
def array(object: Any, dtype: Any = None, *, copy: Any = True, order: str = "K", ndmin: int = 0) -> Any:
    result = asarray(object, dtype)
    is_shared = hasattr(object, "__array__") or (isinstance(object, ndarray) and result._element is object._element)
    if copy is False and not (is_shared and (order == "K" or _arranged(result, order) is result)):
        raise ValueError("Unable to avoid copy while creating an array as requested.")
    if copy and is_shared:
        result = _core.clone(result)
    return with_rank(result if order == "K" else _arranged(result, order), ndmin)


@inline
def astype(x: Any, dtype: Any, order: str = "K", *, copy: bool = True) -> Any:
    return (
        cast(x, scalar_class(dtype))
        if isinstance(x, generic)
        else array(x, scalar_class(dtype), copy=True if copy else None, order=order)
    )


@inline
def ascontiguousarray(a: Any, dtype: Any = None) -> Any:
    return with_rank(asarray(a, dtype, "C"), 1)


@inline
def asfortranarray(a: Any, dtype: Any = None) -> Any:
    return with_rank(asarray(a, dtype, "F"), 1)


def fromiter(iter: Any, dtype: Any, count: Any = -1) -> Any:
    items = []
    if count != 0:
        for item in iter:
            items.append(item)
            if len(items) == count:
                break
    if len(items) < count:
        raise ValueError("iterator too short")
    return asarray(items, dtype)


@inline
def frombuffer(buffer: Any, dtype: Any = None, count: Any = -1, offset: Any = 0) -> Any:
    if not isinstance(buffer, bytes):
        static_error("frombuffer is supported for bytes only", help="pass bytes(buffer)")
    return _from_bytes(buffer, scalar_class(dtype), to_index(count), to_index(offset))


def _from_bytes(data: bytes, dtype: Any, count: int, offset: int) -> Any:
    size = len(data) - offset if count < 0 else count * dtype._size
    if offset < 0 or size < 0 or offset + size > len(data):
        raise ValueError("buffer is smaller than requested size")
    result = _core.empty(uint8, 1, size)
    for index in range(size):
        result[index] = data[offset + index]
    return _core.read_only(result.view(dtype))


def _to_bytes(a: Any, order: str = "C") -> bytes:
    return bytes(ascontiguousarray(a.ravel(order)).view(uint8).tolist())


@inline
def _nested_lists(a: Any) -> Any:
    if a.ndim == 0:
        return a.item()
    items = []
    for part in a:
        items.append(_nested_lists(part))
    return items


def _to_list(a: Any) -> Any:
    return _nested_lists(a)


@inline
def isscalar(element: Any) -> bool:
    return is_scalar(element) or isinstance(element, (str, bytes))


@inline
def iterable(y: Any) -> bool:
    if isinstance(y, (ndarray, generic)):
        return y.ndim > 0
    return hasattr(y, "__iter__") or hasattr(y, "__has__") or hasattr(y, "__cursor__") or hasattr(y, "__getitem__")


@inline
def ndim(a: Any) -> int:
    return asarray(a).ndim


@inline
def shape(a: Any) -> Any:
    return asarray(a).shape


@inline
def size(a: Any, axis: Any = None) -> int:
    return count_along(asarray(a), axis)
