"""The operators of arrays and NumPy scalars."""

from dylib.intrinsics import Any, inline, is_constant

from . import _arithmetic, _creation, _products, _ufuncs
from ._elementwise import cast, deliver, is_operand, operand
from ._ndarray import ndarray
from ._promotion import element_type, kind_of, promote

__split__ = True


@inline
def _operate(ufunc: Any, x: Any, y: Any) -> Any:
    return ufunc._apply(operand(x), operand(y)) if is_operand(x) and is_operand(y) else NotImplemented


@inline
def _call(function: Any, x: Any, y: Any) -> Any:
    return function(x, y) if is_operand(x) and is_operand(y) else NotImplemented


@inline
def _power(x: Any, exponent: Any) -> Any:
    """NumPy's operator also takes these short cuts, which its `power` function does not."""
    if isinstance(exponent, (int, float)) and is_constant(exponent):
        if exponent == 2:
            return _ufuncs.square(x if isinstance(exponent, int) else cast(x, promote(element_type(x), float)))
        if exponent == 0.5 and isinstance(x, ndarray) and kind_of(x) in "fc":
            return _ufuncs.sqrt(x)
        if exponent == -1 and isinstance(x, ndarray) and kind_of(x) in "fc":
            return _ufuncs.reciprocal(x)
    return _operate(_ufuncs.power, x, exponent)


@inline
def _equality(ufunc: Any, x: Any, y: Any, if_foreign: bool) -> Any:
    if isinstance(x, ndarray) and (y is None or isinstance(y, str)):
        return _creation.full(x.shape, if_foreign)
    return _operate(ufunc, x, y)


@inline
def _in_place(target: Any, result: Any) -> Any:
    return result if result is NotImplemented else deliver(result, target)


class Operators:
    @inline
    def __add__(self, other: Any) -> Any:
        return _operate(_ufuncs.add, self, other)

    @inline
    def __radd__(self, other: Any) -> Any:
        return _operate(_ufuncs.add, other, self)

    @inline
    def __sub__(self, other: Any) -> Any:
        return _operate(_ufuncs.subtract, self, other)

    @inline
    def __rsub__(self, other: Any) -> Any:
        return _operate(_ufuncs.subtract, other, self)

    @inline
    def __mul__(self, other: Any) -> Any:
        return _operate(_ufuncs.multiply, self, other)

    @inline
    def __rmul__(self, other: Any) -> Any:
        return _operate(_ufuncs.multiply, other, self)

    @inline
    def __truediv__(self, other: Any) -> Any:
        return _operate(_ufuncs.divide, self, other)

    @inline
    def __rtruediv__(self, other: Any) -> Any:
        return _operate(_ufuncs.divide, other, self)

    @inline
    def __floordiv__(self, other: Any) -> Any:
        return _operate(_ufuncs.floor_divide, self, other)

    @inline
    def __rfloordiv__(self, other: Any) -> Any:
        return _operate(_ufuncs.floor_divide, other, self)

    @inline
    def __mod__(self, other: Any) -> Any:
        return _operate(_ufuncs.remainder, self, other)

    @inline
    def __rmod__(self, other: Any) -> Any:
        return _operate(_ufuncs.remainder, other, self)

    @inline
    def __and__(self, other: Any) -> Any:
        return _operate(_ufuncs.bitwise_and, self, other)

    @inline
    def __rand__(self, other: Any) -> Any:
        return _operate(_ufuncs.bitwise_and, other, self)

    @inline
    def __or__(self, other: Any) -> Any:
        return _operate(_ufuncs.bitwise_or, self, other)

    @inline
    def __ror__(self, other: Any) -> Any:
        return _operate(_ufuncs.bitwise_or, other, self)

    @inline
    def __xor__(self, other: Any) -> Any:
        return _operate(_ufuncs.bitwise_xor, self, other)

    @inline
    def __rxor__(self, other: Any) -> Any:
        return _operate(_ufuncs.bitwise_xor, other, self)

    @inline
    def __lshift__(self, other: Any) -> Any:
        return _operate(_ufuncs.left_shift, self, other)

    @inline
    def __rlshift__(self, other: Any) -> Any:
        return _operate(_ufuncs.left_shift, other, self)

    @inline
    def __rshift__(self, other: Any) -> Any:
        return _operate(_ufuncs.right_shift, self, other)

    @inline
    def __rrshift__(self, other: Any) -> Any:
        return _operate(_ufuncs.right_shift, other, self)

    @inline
    def __pow__(self, other: Any) -> Any:
        return _power(self, other)

    @inline
    def __rpow__(self, other: Any) -> Any:
        return _operate(_ufuncs.power, other, self)

    @inline
    def __divmod__(self, other: Any) -> Any:
        return _call(_arithmetic.quotient_and_remainder, self, other)

    @inline
    def __rdivmod__(self, other: Any) -> Any:
        return _call(_arithmetic.quotient_and_remainder, other, self)

    @inline
    def __eq__(self, other: Any) -> Any:
        return _equality(_ufuncs.equal, self, other, False)

    @inline
    def __ne__(self, other: Any) -> Any:
        return _equality(_ufuncs.not_equal, self, other, True)

    @inline
    def __lt__(self, other: Any) -> Any:
        return _operate(_ufuncs.less, self, other)

    @inline
    def __le__(self, other: Any) -> Any:
        return _operate(_ufuncs.less_equal, self, other)

    @inline
    def __gt__(self, other: Any) -> Any:
        return _operate(_ufuncs.greater, self, other)

    @inline
    def __ge__(self, other: Any) -> Any:
        return _operate(_ufuncs.greater_equal, self, other)

    @inline
    def __neg__(self) -> Any:
        return _ufuncs.negative(self)

    @inline
    def __pos__(self) -> Any:
        return _ufuncs.positive(self)

    @inline
    def __abs__(self) -> Any:
        if kind_of(self) == "c" and not isinstance(self, ndarray):
            return _ufuncs.hypot(self.real, self.imag)  # It may differ from the ufunc in the last bit.
        return _ufuncs.absolute(self)

    @inline
    def __invert__(self) -> Any:
        return _ufuncs.invert(self)


class ArrayOperators:
    """Those that scalars lack."""

    @inline
    def __matmul__(self, other: Any) -> Any:
        return _call(_products.matmul, self, other)

    @inline
    def __rmatmul__(self, other: Any) -> Any:
        return _call(_products.matmul, other, self)

    @inline
    def __iadd__(self, other: Any) -> Any:
        return _in_place(self, self.__add__(other))

    @inline
    def __isub__(self, other: Any) -> Any:
        return _in_place(self, self.__sub__(other))

    @inline
    def __imul__(self, other: Any) -> Any:
        return _in_place(self, self.__mul__(other))

    @inline
    def __itruediv__(self, other: Any) -> Any:
        return _in_place(self, self.__truediv__(other))

    @inline
    def __ifloordiv__(self, other: Any) -> Any:
        return _in_place(self, self.__floordiv__(other))

    @inline
    def __imod__(self, other: Any) -> Any:
        return _in_place(self, self.__mod__(other))

    @inline
    def __iand__(self, other: Any) -> Any:
        return _in_place(self, self.__and__(other))

    @inline
    def __ior__(self, other: Any) -> Any:
        return _in_place(self, self.__or__(other))

    @inline
    def __ixor__(self, other: Any) -> Any:
        return _in_place(self, self.__xor__(other))

    @inline
    def __ilshift__(self, other: Any) -> Any:
        return _in_place(self, self.__lshift__(other))

    @inline
    def __irshift__(self, other: Any) -> Any:
        return _in_place(self, self.__rshift__(other))

    @inline
    def __ipow__(self, other: Any) -> Any:
        return _in_place(self, self.__pow__(other))

    @inline
    def __imatmul__(self, other: Any) -> Any:
        return _in_place(self, self.__matmul__(other))
