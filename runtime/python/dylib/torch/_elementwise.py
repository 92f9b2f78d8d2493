"""Applying a function of elements to tensors. As for NumPy, it is all inlined, so that neighbouring loops can fuse."""

from dylib.intrinsics import (
    Any,
    Static,
    bind,
    inline,
    is_constant,
    kernel,
    named,
    reads,
    record,
    result_type,
    static_failure,
    static_map,
    writes,
)
from dylib.math import inf
from dylib.numpy._dtypes import iinfo
from dylib.numpy._elements import unchanged
from dylib.numpy._elementwise import cast_element
from dylib.numpy._ndarray import ndarray
from dylib.numpy._scalars import float32, generic

from ._conversion import from_numpy
from ._dtypes import common_element, element_of
from ._ranks import ANY_RANK, widest
from ._tensor import Tensor

__header__ = "dy/torch.hpp"
__split__ = True

_LARGEST_FLOAT32 = 3.4028234663852886e38


@reads(
    "dy::torch::map<$Result>($function, $inputs)",
    raises="tensor",
    fusion="map",
    arithmetic="dy/torch/arithmetic.hpp dy::torch",
    checked_by="dy::torch::check_broadcast",
    shape="broadcast($inputs)",
)
def _map[T, N](element: type[T], rank: Static[N], function: Any, *inputs: Any) -> Tensor[T, N]: ...


@writes(
    "dy::torch::assign($destination, $function, $inputs)",
    raises="tensor",
    fusion="consumer",
    arithmetic="dy/torch/arithmetic.hpp dy::torch",
    shape="assign($destination, $inputs)",
)
def _assign(destination: Any, function: Any, *inputs: Any) -> None: ...


@writes("dy::torch::assign($destination, dy::identity, $value)", raises="tensor", shape="assign($destination, $value)")
def _fill(destination: Any, value: Any) -> None: ...


@inline
def is_operand(value: Any) -> bool:
    return isinstance(value, (Tensor, int, float, complex, generic, ndarray))


@inline
def operand(value: Any) -> Any:
    """A tensor or a Python number."""
    if isinstance(value, Tensor):
        return value
    if isinstance(value, generic):
        return value.item()
    if not isinstance(value, (int, float, complex)):
        return from_numpy(value) if isinstance(value, ndarray) else require_tensor(value)
    return value


@inline
def require_tensor(value: Any) -> Any:
    if not isinstance(value, Tensor):
        static_failure(TypeError, f"this argument must be a Tensor, not {type(value).__name__}")
    return value


@inline
def rank_of(value: Any) -> int:
    return value._rank if isinstance(value, Tensor) else 0


@inline
def cast(value: Any, element: Any) -> Any:
    """A tensor of `element`, which is not copied if it is one already; or a number as that NumPy scalar."""
    if not isinstance(value, Tensor):
        is_whole = isinstance(value, int) and is_constant(value) and element._kind == "f"
        return cast_element(element, float(value) if is_whole else value)
    if value._element is element:
        return value
    return _map(element, value._rank, kernel(element._cast, value._element), value)


@inline
def filler(value: Any, element: Any) -> Any:
    """The same for a value that is stored as it is, so that a number must fit."""
    value = operand(value)
    if isinstance(value, float) and element is float32:
        if _LARGEST_FLOAT32 < abs(value) < inf:
            raise RuntimeError("value cannot be converted to type float without overflow")
    elif isinstance(value, (int, float)) and element._kind in "iu" and element_of(value) is not element:
        _check_fits(value, element)
    return cast(value, element)


def _check_fits(value: Any, element: Any) -> None:
    limits = iinfo(element)
    if not (-limits.max if element._kind == "u" and isinstance(value, int) else limits.min) <= value <= limits.max:
        raise RuntimeError(f"value cannot be converted to type {element.__name__} without overflow")


@inline
def apply(function: Any, *inputs: Any) -> Any:
    """Calls `function` for each element of the broadcast inputs, which are tensors and NumPy scalars."""
    types = static_map(element_of, inputs)
    return _map(result_type(function, *types), widest(*static_map(rank_of, inputs)), kernel(function, *types), *inputs)


@inline
def apply_as(element: Any, function: Any, x: Any, y: Any) -> Any:
    """Where only the ranks decide `element`, it is a union, and this call is split on it."""
    return apply(function, cast(x, element), cast(y, element))


@inline
def identity_kernel(x: Any) -> Any:
    """The kernel of a consumer, for fusion to replace."""
    return kernel(unchanged, x._element)


@inline
def assign(destination: Any, value: Any) -> None:
    """`destination.copy_(value)`"""
    value = filler(value, destination._element)
    if isinstance(value, Tensor):
        _assign(destination, identity_kernel(value), value)
    else:
        _fill(destination, value)


@inline
def update(target: Any, result: Any) -> Any:
    """Finishes an operation in place."""
    if result._element._level > target._element._level:
        static_failure(
            RuntimeError, f"a result of {result._element.__name__} cannot be stored in {target._element.__name__}"
        )
    if result._rank > target._rank != ANY_RANK:
        static_failure(RuntimeError, f"a result with {result._rank} dimensions does not fit in {target._rank}")
    assign(target, result)
    return target


class _Function:
    """Like a function of the library, it serves as a method of Tensor too."""

    @inline
    def __get__(self, instance: Any, owner: Any) -> Any:
        return bind(self, instance) if isinstance(instance, Tensor) else self


@named("builtin_function_or_method")
@record
class Unary(_Function):
    rule: Any
    element: Any

    @inline
    def __call__(self, input: Any) -> Any:
        return apply(self.element, cast(input, self.rule(require_tensor(input)._element)))


@named("builtin_function_or_method")
@record
class Binary(_Function):
    rule: Any
    element: Any

    @inline
    def __call__(self, input: Any, other: Any) -> Any:
        x, y = operand(input), operand(other)
        return apply_as(self.rule(common_element(x, y)), self.element, x, y)


@named("builtin_function_or_method")
@record
class InPlace(_Function):
    function: Any

    @inline
    def __call__(self, input: Any, *arguments: Any, **options: Any) -> Any:
        return update(input, self.function(input, *arguments, **options))
