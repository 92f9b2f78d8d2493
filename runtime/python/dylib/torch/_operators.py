"""The operators of tensors."""

from dylib.intrinsics import Any, inline, static_failure

from . import _arithmetic, _pointwise, _products
from ._elementwise import is_operand, update

__split__ = True


@inline
def _operate(function: Any, x: Any, y: Any) -> Any:
    return function(x, y) if is_operand(x) and is_operand(y) else NotImplemented


@inline
def _in_place(function: Any, target: Any, other: Any) -> Any:
    return update(target, function(target, other)) if is_operand(other) else NotImplemented


class Operators:
    @inline
    def __add__(self, other: Any) -> Any:
        return _operate(_pointwise.plus, self, other)

    @inline
    def __radd__(self, other: Any) -> Any:
        return _operate(_pointwise.plus, other, self)

    @inline
    def __iadd__(self, other: Any) -> Any:
        return _in_place(_pointwise.plus, self, other)

    @inline
    def __sub__(self, other: Any) -> Any:
        return _operate(_arithmetic.sub, self, other)

    @inline
    def __rsub__(self, other: Any) -> Any:
        return _operate(_arithmetic.sub, other, self)

    @inline
    def __isub__(self, other: Any) -> Any:
        return _in_place(_arithmetic.sub, self, other)

    @inline
    def __mul__(self, other: Any) -> Any:
        return _operate(_pointwise.mul, self, other)

    @inline
    def __rmul__(self, other: Any) -> Any:
        return _operate(_pointwise.mul, other, self)

    @inline
    def __imul__(self, other: Any) -> Any:
        return _in_place(_pointwise.mul, self, other)

    @inline
    def __truediv__(self, other: Any) -> Any:
        return _operate(_pointwise.true_divide, self, other)

    @inline
    def __rtruediv__(self, other: Any) -> Any:
        return _operate(_pointwise.mul, _pointwise.reciprocal(self), other)

    @inline
    def __itruediv__(self, other: Any) -> Any:
        return _in_place(_pointwise.true_divide, self, other)

    @inline
    def __floordiv__(self, other: Any) -> Any:
        return _operate(_pointwise.floor_divide, self, other)

    @inline
    def __rfloordiv__(self, other: Any) -> Any:
        return _operate(_pointwise.floor_divide, other, self)

    @inline
    def __ifloordiv__(self, other: Any) -> Any:
        return _in_place(_pointwise.floor_divide, self, other)

    @inline
    def __mod__(self, other: Any) -> Any:
        return _operate(_pointwise.remainder, self, other)

    @inline
    def __rmod__(self, other: Any) -> Any:
        return _operate(_pointwise.remainder, other, self)

    @inline
    def __imod__(self, other: Any) -> Any:
        return _in_place(_pointwise.remainder, self, other)

    @inline
    def __pow__(self, other: Any) -> Any:
        return _operate(_arithmetic.power, self, other)

    @inline
    def __rpow__(self, other: Any) -> Any:
        return _operate(_arithmetic.power, other, self)

    @inline
    def __ipow__(self, other: Any) -> Any:
        return _in_place(_arithmetic.power, self, other)

    @inline
    def __matmul__(self, other: Any) -> Any:
        return _operate(_products.matmul, self, other)

    @inline
    def __rmatmul__(self, other: Any) -> Any:
        return _operate(_products.matmul, other, self)

    @inline
    def __and__(self, other: Any) -> Any:
        return _operate(_pointwise.bitwise_and, self, other)

    @inline
    def __rand__(self, other: Any) -> Any:
        return _operate(_pointwise.bitwise_and, other, self)

    @inline
    def __iand__(self, other: Any) -> Any:
        return _in_place(_pointwise.bitwise_and, self, other)

    @inline
    def __or__(self, other: Any) -> Any:
        return _operate(_pointwise.bitwise_or, self, other)

    @inline
    def __ror__(self, other: Any) -> Any:
        return _operate(_pointwise.bitwise_or, other, self)

    @inline
    def __ior__(self, other: Any) -> Any:
        return _in_place(_pointwise.bitwise_or, self, other)

    @inline
    def __xor__(self, other: Any) -> Any:
        return _operate(_pointwise.bitwise_xor, self, other)

    @inline
    def __rxor__(self, other: Any) -> Any:
        return _operate(_pointwise.bitwise_xor, other, self)

    @inline
    def __ixor__(self, other: Any) -> Any:
        return _in_place(_pointwise.bitwise_xor, self, other)

    @inline
    def __lshift__(self, other: Any) -> Any:
        return _operate(_pointwise.bitwise_left_shift, self, other)

    @inline
    def __rlshift__(self, other: Any) -> Any:
        return _operate(_pointwise.bitwise_left_shift, other, self)

    @inline
    def __ilshift__(self, other: Any) -> Any:
        return _in_place(_pointwise.bitwise_left_shift, self, other)

    @inline
    def __rshift__(self, other: Any) -> Any:
        return _operate(_pointwise.bitwise_right_shift, self, other)

    @inline
    def __rrshift__(self, other: Any) -> Any:
        return _operate(_pointwise.bitwise_right_shift, other, self)

    @inline
    def __irshift__(self, other: Any) -> Any:
        return _in_place(_pointwise.bitwise_right_shift, self, other)

    @inline
    def __eq__(self, other: Any) -> Any:
        return _operate(_pointwise.eq, self, other)

    @inline
    def __ne__(self, other: Any) -> Any:
        return _operate(_pointwise.ne, self, other)

    @inline
    def __lt__(self, other: Any) -> Any:
        return _operate(_pointwise.lt, self, other)

    @inline
    def __le__(self, other: Any) -> Any:
        return _operate(_pointwise.le, self, other)

    @inline
    def __gt__(self, other: Any) -> Any:
        return _operate(_pointwise.gt, self, other)

    @inline
    def __ge__(self, other: Any) -> Any:
        return _operate(_pointwise.ge, self, other)

    @inline
    def __neg__(self) -> Any:
        return _pointwise.neg(self)

    @inline
    def __pos__(self) -> Any:
        return self

    @inline
    def __abs__(self) -> Any:
        return _pointwise.absolute(self)

    @inline
    def __invert__(self) -> Any:
        if self.is_floating_point() or self.is_complex():
            static_failure(TypeError, "~ is only implemented on integer and Boolean-type tensors")
        return _pointwise.bitwise_not(self)
