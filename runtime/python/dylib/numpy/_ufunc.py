"""The classes of ufuncs. Each instance is a constant: a rule from `_promotion` and a function of elements."""

from dylib.intrinsics import Any, inline, is_constant, named, record, static_error, static_failure

from . import _arithmetic, _promotion, _reductions, _ufuncs
from ._axes import allocate, as_rows, from_row_results
from ._conversion import asarray
from ._elementwise import apply, cast, deliver, operand, strengthened
from ._indexing import update_at
from ._ndarray import ndarray
from ._promotion import element_type, is_same_kind_cast, kind_of, promote, scalar_class, strong
from ._scalars import generic
from ._scans import scan
from .exceptions import UFuncTypeError

__split__ = True


@inline
def _finish(result: Any, out: Any, where: Any, casting: str) -> Any:
    if not is_constant(casting) or casting not in ("same_kind", "unsafe"):
        static_error("casting must be the constant 'same_kind' or 'unsafe'")
    if isinstance(out, tuple):
        return _finish(result, out[0], where, casting)
    if out is None:
        if where is not None:
            static_error("without out=, the elements that where= skips are undefined", help="pass out=")
        return result
    if casting == "unsafe" or is_same_kind_cast(element_type(result), out._element):
        result = cast(result, out._element)
    return deliver(result if where is None else _arithmetic.where(where, result, out), out)


@inline
def _input(x: Any, dtype: Any, casting: str) -> Any:
    """An operand as the dtype that the caller asks to compute in."""
    x = operand(x)
    if dtype is None:
        return x
    target = scalar_class(dtype)
    source = x._element if isinstance(x, (ndarray, generic)) else promote(element_type(x), target)
    if casting != "unsafe" and not is_same_kind_cast(source, target):
        static_failure(UFuncTypeError, f"cannot cast an input to {target.__name__}; pass casting='unsafe'")
    return cast(x, target)


class _Nameless:
    def __repr__(self) -> str:
        return static_error("printing a ufunc is not supported")


@named("numpy.ufunc")
@record
class Unary(_Nameless):
    rule: Any
    element: Any

    @inline
    def __call__(
        self, x: Any, /, out: Any = None, *, where: Any = None, dtype: Any = None, casting: str = "same_kind"
    ) -> Any:
        if hasattr(x, "__array_wrap__"):
            return x.__array_wrap__(self(asarray(x), out, where=where, dtype=dtype, casting=casting))
        x = _input(x, dtype, casting)
        return _finish(apply(self.element, cast(x, self.rule(strong(element_type(x))))), out, where, casting)

    def at(self, a: Any, indices: Any, /) -> None:
        update_at(self, a, indices)


@named("numpy.ufunc")
@record
class Binary(_Nameless):
    rule: Any
    element: Any
    identity: Any

    @inline
    def __call__(
        self, x: Any, y: Any, /, out: Any = None, *, where: Any = None, dtype: Any = None, casting: str = "same_kind"
    ) -> Any:
        if hasattr(x, "__array_wrap__") or hasattr(y, "__array_wrap__"):
            result = self(operand(x), operand(y), out, where=where, dtype=dtype, casting=casting)
            return (x if hasattr(x, "__array_wrap__") else y).__array_wrap__(result)
        return _finish(self._apply(_input(x, dtype, casting), _input(y, dtype, casting)), out, where, casting)

    @inline
    def _apply(self, x: Any, y: Any) -> Any:
        if self.rule is _promotion.comparable and kind_of(x) in "iu" and kind_of(y) in "iu":
            return apply(self.element, strengthened(x), strengthened(y))
        dtype = self.rule(promote(element_type(x), element_type(y)))
        return apply(self.element, cast(x, dtype), cast(y, dtype))

    def outer(self, x: Any, y: Any, /) -> Any:
        x, y = asarray(x), asarray(y)
        return self(x[(...,) + (None,) * y.ndim], y)

    def at(self, a: Any, indices: Any, b: Any, /) -> None:
        update_at(self, a, indices, b)

    @inline
    def _widens(self) -> bool:
        return self.element is _ufuncs.add.element or self.element is _ufuncs.multiply.element

    @inline
    def _running(self, array: Any, dtype: Any) -> Any:
        """`array` in the dtype of a running result."""
        array = asarray(array)
        default = _promotion.accumulator(array._element) if self._widens() else array._element
        return cast(array, self.rule(scalar_class(dtype, default)))

    @inline
    def accumulate(self, array: Any, axis: Any = 0, dtype: Any = None, out: Any = None) -> Any:
        return deliver(scan(self.element, self._running(array, dtype), axis), out)

    @inline
    def reduce(
        self, array: Any, axis: Any = 0, dtype: Any = None, out: Any = None, keepdims: bool = False, initial: Any = None
    ) -> Any:
        array = self._running(array, dtype)
        if self.rule is _promotion.unchanged and self._widens():
            function = _reductions.total if self.element is _ufuncs.add.element else _reductions.prod
            return function(array, axis, array.dtype, out, keepdims, initial)
        rows, outer = as_rows(array, axis)
        return deliver(from_row_results(self._fold_rows(rows, initial), outer, array, axis, keepdims), out)

    def _fold_rows(self, rows: Any, initial: Any) -> Any:
        results = allocate(rows._element, (len(rows),))
        for index, row in enumerate(rows):
            results[index] = self._fold(row, initial)
        return results

    def _fold(self, values: Any, initial: Any) -> Any:
        if initial is not None:
            result = values._element(initial)
        elif len(values) > 0:
            result, values = values[0], values[1:]
        elif self.identity is None:
            raise ValueError("zero-size array to reduction operation which has no identity")
        else:
            return values._element._cast(self.identity)
        for value in values:
            result = self.element(result, value)
            if type(result) is not values._element:
                static_failure(TypeError, "this ufunc cannot reduce, because its result has another dtype")
        return result

    def reduceat(self, array: Any, indices: Any, axis: Any = 0, dtype: Any = None) -> Any:
        array = self._running(array, dtype)
        starts = [int(start) for start in indices]
        if any(start < 0 for start in starts):
            raise IndexError("index out-of-bounds in reduceat")
        result = array.take(starts, axis)
        source, target = array.swapaxes(0, axis), result.swapaxes(0, axis)
        for index, start in enumerate(starts):
            stop = starts[index + 1] if index + 1 < len(starts) else len(source)
            if stop > start:
                target[index] = self.reduce(source[start:stop], 0, array.dtype)
        return result
