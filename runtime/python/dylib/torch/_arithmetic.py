"""The functions of elements that take options, or more than two inputs."""

from dylib.intrinsics import Any, inline, is_constant, static_failure
from dylib.math import inf
from dylib.numpy import _complex, _scalars
from dylib.numpy import _elements as numpy
from dylib.numpy import _primitives as cpp
from dylib.numpy._dtypes import finfo

from . import _elements, _selecting
from . import _pointwise as each
from ._dtypes import common_element, element_of, only_floating, real_floating, summed
from ._elementwise import apply, cast, filler, operand, require_tensor
from ._reductions import all_true
from ._tensor import Tensor
from ._views import contiguous

__split__ = True


@inline
def is_literally(value: Any, number: Any) -> bool:
    return is_constant(value) and value == number


@inline
def scaled(value: Any, factor: Any) -> Any:
    return value if is_literally(factor, 1) else value * factor


@inline
def _scaled_term(input: Any, other: Any, alpha: Any) -> Any:
    if is_literally(alpha, 1):
        return other
    element = common_element(operand(input), operand(other))
    if isinstance(alpha, float) and element._kind not in "fc":
        static_failure(RuntimeError, "For integral input tensors, argument alpha must not be a floating point number.")
    return (cast(other, element) if isinstance(other, Tensor) else other) * alpha


@inline
def add(input: Any, other: Any, *, alpha: Any = 1) -> Any:
    return each.plus(input, _scaled_term(input, other, alpha))


@inline
def sub(input: Any, other: Any, *, alpha: Any = 1) -> Any:
    if element_of(operand(input))._kind == "b" or element_of(operand(other))._kind == "b":
        static_failure(RuntimeError, "subtraction is not supported for bools; to invert a mask, use ~")
    return each.minus(input, _scaled_term(input, other, alpha))


@inline
def rsub(input: Any, other: Any, *, alpha: Any = 1) -> Any:
    return sub(other, input, alpha=alpha)


@inline
def div(input: Any, other: Any, *, rounding_mode: Any = None) -> Any:
    if rounding_mode is None:
        return each.true_divide(input, other)
    if rounding_mode == "floor":
        return each.floor_divide(input, other)
    if rounding_mode != "trunc":
        raise RuntimeError("div expected rounding_mode to be one of None, 'trunc', or 'floor'")
    return each.trunc_divide(input, other)


@inline
def power(input: Any, exponent: Any) -> Any:
    x, y = operand(input), operand(exponent)
    if isinstance(y, Tensor):
        return each.power(x, y)
    base = cast(require_tensor(x), common_element(x, y))
    if is_literally(y, 2) or is_literally(y, 3):
        return apply(numpy.square if y == 2 else _elements.cube, base)
    if base._element._kind not in "fc":
        if y < 0:
            raise RuntimeError("Integers to negative integer powers are not allowed.")
    elif is_literally(y, 0.5) or is_literally(y, -0.5):
        return each.sqrt(base) if y == 0.5 else each.rsqrt(base)
    elif is_literally(y, -1) or is_literally(y, -2):
        return each.reciprocal(base if y == -1 else square(base))
    return each.power(base, y)


@inline
def square(input: Any) -> Any:
    return power(input, 2)


@inline
def float_power(input: Any, exponent: Any) -> Any:
    element = _complex.complex128 if common_element(input, exponent)._kind == "c" else _scalars.float64
    return apply(_elements.power, cast(input, element), cast(exponent, element))


@inline
def positive(input: Any) -> Any:
    return input


@inline
def clamp(input: Any, min: Any = None, max: Any = None) -> Any:
    if min is None and max is None:
        raise RuntimeError("torch.clamp: At least one of 'min' or 'max' must not be None")
    raised = input if min is None else each.at_least(input, min)
    return raised if max is None else each.at_most(raised, max)


@inline
def clamp_min(input: Any, min: Any) -> Any:
    return each.at_least(input, min)


@inline
def clamp_max(input: Any, max: Any) -> Any:
    return each.at_most(input, max)


@inline
def rounded(input: Any, *, decimals: Any = None) -> Any:
    if decimals is None:
        return each.nearest(input)
    only_floating(input._element)
    scale = 10.0 ** abs(decimals)
    return each.nearest(input * scale) / scale if decimals >= 0 else each.nearest(input / scale) * scale


@inline
def as_mask(condition: Any) -> Any:
    if require_tensor(condition)._element._kind != "b":
        static_failure(RuntimeError, f"a mask must be a tensor of bool, not of {condition._element.__name__}")
    return condition


@inline
def _choose(element: Any, mask: Any, x: Any, y: Any) -> Any:
    return apply(cpp.where, mask, filler(x, element), filler(y, element))


@inline
def where(condition: Any, input: Any = None, other: Any = None) -> Any:
    if input is None and other is None:
        return _selecting.nonzero(condition, as_tuple=True)
    mask = condition.bool() if require_tensor(condition)._element is _scalars.uint8 else as_mask(condition)
    x, y = operand(input), operand(other)
    return _choose(common_element(x, y), mask, x, y)


@inline
def masked_fill(input: Any, mask: Any, value: Any) -> Any:
    if isinstance(value, Tensor) and value.dim() > 0:
        raise RuntimeError("masked_fill only supports a 0-dimensional value tensor")
    return contiguous(_choose(input._element, as_mask(mask), value, input))


@inline
def addcmul(input: Any, tensor1: Any, tensor2: Any, *, value: Any = 1) -> Any:
    return input + scaled(tensor1, value) * tensor2


@inline
def addcdiv(input: Any, tensor1: Any, tensor2: Any, *, value: Any = 1) -> Any:
    only_floating(common_element(tensor1, tensor2))
    return input + scaled(tensor1, value) / tensor2


@inline
def lerp(input: Any, end: Any, weight: Any) -> Any:
    require_same_dtype(input, end)
    return apply(_elements.lerp, input, end, cast(operand(weight), only_floating(input._element)))


@inline
def require_same_dtype(a: Any, b: Any) -> None:
    if require_tensor(a)._element is not require_tensor(b)._element:
        static_failure(
            RuntimeError, f"expected the same dtype, but got {a._element.__name__} and {b._element.__name__}"
        )


@inline
def logit(input: Any, eps: Any = None) -> Any:
    x = cast(input, real_floating(input._element))
    x = x if eps is None else clamp(x, eps, 1 - eps)
    return each.log(x / (1 - x))


@inline
def isposinf(input: Any) -> Any:
    return each.isinf(input) & (input > 0)


@inline
def isneginf(input: Any) -> Any:
    return each.isinf(input) & (input < 0)


def nan_to_num(input: Any, nan: Any = 0.0, posinf: Any = None, neginf: Any = None) -> Any:
    if input._element._kind in "biu":
        return input.clone()
    largest = float(finfo(input._element).max)
    finite = where(input == inf, largest if posinf is None else posinf, input)
    finite = where(input == -inf, -largest if neginf is None else neginf, finite)
    return where(each.isnan(input), 0.0 if nan is None else nan, finite)


def isclose(input: Any, other: Any, rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = False) -> Any:
    require_same_dtype(input, other)
    x, y = cast(input, summed(input._element)), cast(other, summed(other._element))
    error = each.absolute(x - y)
    close = (x == y) | (each.isfinite(error) & (error <= atol + each.absolute(y * rtol)))
    return close | (each.isnan(x) & each.isnan(y)) if equal_nan else close


def allclose(input: Any, other: Any, rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = False) -> bool:
    return all_true(isclose(input, other, rtol, atol, equal_nan)).item()


def equal(input: Any, other: Any) -> bool:
    return input.shape == other.shape and all_true(input == other).item()


@inline
def _from_parts(x: Any, y: Any) -> Any:
    return cpp.make_complex(_complex.complex64 if x._size == 4 else _complex.complex128, x, y)


@inline
def make_complex(real: Any, imag: Any) -> Any:
    require_same_dtype(real, imag)
    only_floating(real._element)
    return apply(_from_parts, real, imag)


@inline
def polar(abs: Any, angle: Any) -> Any:
    return make_complex(abs * each.cos(angle), abs * each.sin(angle))
