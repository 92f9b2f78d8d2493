"""The forms that the arguments of layers take."""

from dylib.intrinsics import Any, Static, bind, inline, is_fixed_tuple, static_error, static_failure, static_map


@inline
def is_sequence(value: Any) -> bool:
    return isinstance(value, (tuple, list))


def per_axis(value: Any, count: Static[int]) -> Any:
    """A tuple of `count` ints, from that many or from one for all."""
    if not is_sequence(value):
        return static_map(lambda axis: value.__index__(), range(count))
    if len(value) != count and len(value) != 1:
        raise RuntimeError(f"expected a single int or {count} of them, but got {len(value)}")
    return static_map(lambda axis: value[axis % len(value)].__index__(), range(count))


@inline
def as_ints(value: Any) -> Any:
    """What C++ takes as nd::dims."""
    if is_fixed_tuple(value):
        return static_map(lambda item: item.__index__(), value)
    return [item.__index__() for item in value] if is_sequence(value) else value.__index__()


@inline
def floating(input: Any) -> Any:
    if not input.is_floating_point():
        static_failure(RuntimeError, "expected a floating-point tensor")
    return input


@inline
def image(input: Any, axes: int) -> Any:
    """A tensor with channels, that many more axes, and perhaps a batch."""
    if input._rank >= 0 and input._rank != axes + 1 and input._rank != axes + 2:
        static_failure(
            RuntimeError, f"expected {axes + 1}D (unbatched) or {axes + 2}D (batched) input, but got {input._rank}D"
        )
    return floating(input)


@inline
def with_axes(function: Any, axes: int) -> Any:
    """The 1d, 2d or 3d form of a function whose first parameter is the number of axes."""
    return bind(function, axes)


@inline
def remembered(value: Any) -> Any:
    """A function that gives the value. In a field it keeps a constant known, as it must be if it decides a type."""
    return lambda: value


@inline
def fixed_setting(field: str) -> Any:
    """The property for what is `remembered` in that field."""
    return property(lambda module: getattr(module, field)(), _refuse_change)


@inline
def _refuse_change(module: Any, value: Any) -> None:
    static_error("this setting decides a type, so it cannot be changed", "give it when the layer is made")


@inline
def updated(input: Any, result: Any, inplace: Any) -> Any:
    return input.copy_(result) if inplace else result
