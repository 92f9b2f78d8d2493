"""sum, min, max, any and all."""

from dylib._iteration import Missing
from dylib.intrinsics import (
    Any,
    consumes,
    inline,
    inspects,
    is_constant,
    is_fixed_tuple,
    overload,
    pure,
    static_failure,
    type_of,
    unrolled,
)


@consumes("iterable")
@inspects("iterable")
def any(iterable: Any, /) -> bool:
    for item in iterable:
        if item:
            return True
    return False


@consumes("iterable")
@inspects("iterable")
def all(iterable: Any, /) -> bool:
    for item in iterable:
        if not item:
            return False
    return True


@inline
def _corrected(total: float, error: float) -> float:
    # An infinite total has a NaN error, which must not spread.
    return total + error if error != 0.0 and error - error == 0.0 else total


@consumes("iterable")
@inspects("iterable")
def sum(iterable: Any, /, start: Any = 0) -> Any:
    """Floats get Neumaier's compensation, as in CPython 3.12.

    They are added in a variable of their own, so neither it nor `total` is a union in a loop over one type.
    """
    if type(start) is str:
        return static_failure(TypeError, "sum() can't sum strings [use ''.join(seq) instead]")
    if type(start) is bytes:
        return static_failure(TypeError, "sum() can't sum bytes [use b''.join(seq) instead]")
    total = start
    real = start if type(start) is float else None
    error = 0.0
    for item in iterable:
        if real is None:
            if type(item) is float and type(total) is int:
                real = total + item
            else:
                total = total + item
        elif type(item) is float:
            rounded = real + item
            error += (real - rounded) + item if abs(real) >= abs(item) else (item - rounded) + real
            real = rounded
        elif type(item) is int or type(item) is bool:
            real += item
        else:
            total = _corrected(real, error) + item
            real = None
    return total if real is None else _corrected(real, error)


@inline
def _beats(candidate: Any, best: Any, wants_largest: bool) -> Any:
    return candidate > best if wants_largest else candidate < best


@inline
@consumes("iterable")
def _extreme(iterable: Any, key: Any, default: Any, wants_largest: bool) -> Any:
    best = None  # Then a tuple that starts with the score and ends with the item.
    for item in iterable:
        candidate = (item,) if key is None else (key(item), item)
        if best is None or _beats(candidate[0], best[0], wants_largest):
            best = candidate
    if best is not None:
        return best[-1]
    if default is Missing:
        raise ValueError(("max" if wants_largest else "min") + "() iterable argument is empty")
    return default


@inline
def _is_plain_number(value: Any) -> bool:
    return type_of(value) is int or type_of(value) is float


@overload
@pure("dy::max($first, $second)", value="max($first, $second)")
def _larger(first: int, second: int) -> int: ...


@overload
@pure("dy::max($first, $second)")
def _larger(first: float, second: float) -> float: ...


@overload
@pure("dy::min($first, $second)", value="min($first, $second)")
def _smaller(first: int, second: int) -> int: ...


@overload
@pure("dy::min($first, $second)")
def _smaller(first: float, second: float) -> float: ...


@inline
def _extreme_argument(first: Any, rest: Any, key: Any, wants_largest: bool) -> Any:
    if key is not None or not is_fixed_tuple(rest):
        return _extreme((first, *rest), key, Missing, wants_largest)
    best = first
    for item in unrolled(rest):
        if type_of(item) is type_of(best) and _is_plain_number(best) and not is_constant((item, best)):
            best = _larger(best, item) if wants_largest else _smaller(best, item)
        else:
            best = item if _beats(item, best, wants_largest) else best
    return best


@overload
@inline
def min(first: Any, second: Any, /, *rest: Any, key: Any = None) -> Any:
    return _extreme_argument(first, (second, *rest), key, False)


@overload
def min(*, key: Any = None, default: Any = None) -> Any:
    return static_failure(TypeError, "min expected at least 1 argument, got 0")


@overload
@consumes("iterable")
@inspects("iterable")
def min(iterable: Any, /, *, key: Any = None, default: Any = Missing) -> Any:
    return _extreme(iterable, key, default, False)


@overload
@inline
def max(first: Any, second: Any, /, *rest: Any, key: Any = None) -> Any:
    return _extreme_argument(first, (second, *rest), key, True)


@overload
def max(*, key: Any = None, default: Any = None) -> Any:
    return static_failure(TypeError, "max expected at least 1 argument, got 0")


@overload
@consumes("iterable")
@inspects("iterable")
def max(iterable: Any, /, *, key: Any = None, default: Any = Missing) -> Any:
    return _extreme(iterable, key, default, True)
