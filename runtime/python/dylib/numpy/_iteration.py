"""Visiting the elements of an array one by one, and calling Python functions on them."""

from dylib.intrinsics import Any, displays, inline, named, record, static_error, static_map, unrolled

from . import _core
from ._axes import allocate, any_ints, as_rows, flattened, for_shape, is_sequence, product, reshaped, spread, to_index
from ._conversion import array, asarray
from ._creation import arange
from ._elementwise import is_operand
from ._ndarray import ndarray
from ._promotion import scalar_class
from ._shapes import broadcast_shapes, broadcast_to, moveaxis

__split__ = True


@inline
def _index_at(position: int, shape: Any) -> Any:
    """The index that comes at `position` in C order."""
    index = ()
    for size in unrolled(shape[::-1]):
        index = (position % size, *index)
        position //= size
    return index


@inline
def _element_at(a: Any, position: int) -> Any:
    return a[_index_at(position, a.shape)]


@inline
def _set_element_at(a: Any, position: int, value: Any) -> None:
    a[_index_at(position, a.shape)] = value


@named("numpy.flatiter")
@record
class FlatIterator:
    """The base may be a union of ranks, so whatever needs its rank goes through a call that splits it."""

    base: Any

    @inline
    def __len__(self) -> int:
        return self.base.size

    @inline
    def __has__(self, position: int) -> bool:
        return position < self.base.size

    @inline
    def __item__(self, position: int) -> Any:
        return _element_at(self.base, position)

    def __array__(self) -> Any:
        return self.base.ravel()

    def copy(self) -> Any:
        return self.base.flatten()

    def _checked(self, position: int) -> int:
        if not -len(self) <= position < len(self):
            raise IndexError(f"index {position} is out of bounds for size {len(self)}")
        return position % len(self)

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, slice) or is_sequence(key):
            return flattened(self.base)[key].copy()
        return _element_at(self.base, self._checked(to_index(key)))

    def __setitem__(self, key: Any, value: Any) -> None:
        if not isinstance(key, slice) and not is_sequence(key):
            _set_element_at(self.base, self._checked(to_index(key)), value)
            return
        # Too few values are used again from the start.
        values = flattened(array(value, self.base.dtype))
        if len(values) > 0:
            for count, position in enumerate(flattened(arange(len(self))[key])):
                _set_element_at(self.base, int(position), values[count % len(values)])


def _indices(shape: Any) -> Any:
    for size in unrolled(shape):
        if size < 0:
            raise ValueError("negative dimensions are not allowed")
    for position in range(product(shape)):
        yield _index_at(position, shape)


@inline
def ndindex(*shape: Any) -> Any:
    return for_shape(_indices, spread(shape))


def ndenumerate(arr: Any) -> Any:
    a = asarray(arr)
    for position in range(a.size):
        index = _index_at(position, a.shape)
        yield index, a[index]


def apply_along_axis(func1d: Any, axis: Any, arr: Any, *args: Any, **kwargs: Any) -> Any:
    a = asarray(arr)
    axis = _core.checked_axis(axis, a.ndim)
    rows, outer = as_rows(a, axis)
    if len(rows) == 0:
        raise ValueError("Cannot apply_along_axis when any iteration dimensions are 0")
    results = array([func1d(row, *args, **kwargs) for row in rows])
    made = results.ndim - 1
    return moveaxis(reshaped(results, outer + results.shape[1:]), range(-made, 0), range(axis, axis + made))


def apply_over_axes(func: Any, a: Any, axes: Any) -> Any:
    result = asarray(a)
    for axis in any_ints(axes):
        reduced = asarray(func(result, _core.checked_axis(axis, result.ndim)))
        result = reduced if reduced.ndim == result.ndim else _core.expand_dims(reduced, result.ndim, axis)
    return result


@named("numpy.vectorize")
@record
class _Vectorized:
    pyfunc: Any
    element: Any

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        for value in kwargs.values():
            if is_sequence(value):
                static_error("a vectorized function takes arrays by position only")
        return self._apply(lambda *values: self.pyfunc(*values, **kwargs), static_map(_as_operand, args))

    def _apply(self, function: Any, operands: Any) -> Any:
        shape = ()
        for each in unrolled(operands):
            shape = broadcast_shapes(shape, each.shape) if isinstance(each, ndarray) else shape
        inputs = ()
        for each in unrolled(operands):
            inputs += (broadcast_to(each, shape) if isinstance(each, ndarray) else each,)
        if self.element is not None:
            return _map_in_order(function, inputs, shape, self.element(0))
        if product(shape) == 0:
            raise ValueError("cannot call `vectorize` on size 0 inputs unless `otypes` is set")
        # NumPy makes one extra call, and converts all results to the type of that one.
        return _map_in_order(function, inputs, shape, function(*_elements_at(inputs, (0,) * len(shape), False)))


@inline
def _as_operand(value: Any) -> Any:
    """Any other object is one element, which every call gets."""
    return asarray(value) if is_operand(value) else value


@inline
def _elements_at(inputs: Any, index: Any, as_python: bool) -> Any:
    elements = ()
    for each in unrolled(inputs):
        elements += (each if not isinstance(each, ndarray) else each[index].item() if as_python else each[index],)
    return elements


def _map_in_order(function: Any, inputs: Any, shape: Any, first: Any) -> Any:
    if is_sequence(first):
        static_error("vectorize is supported for functions that return one number")
    result = allocate(asarray(first)._element, shape)
    for position in range(result.size):
        index = _index_at(position, shape)
        result[index] = function(*_elements_at(inputs, index, True))
    return result


@inline
@displays("otypes")
def vectorize(pyfunc: Any, otypes: Any = None) -> Any:
    return _Vectorized(pyfunc, None if otypes is None else scalar_class(otypes[0]))
