"""The built-in functions that take numbers of any type."""

from dylib.intrinsics import Any, inline, split, static_failure


@inline
@split
def as_index(value: Any) -> int:
    if not hasattr(value, "__index__"):
        return static_failure(TypeError, f"'{type(value).__name__}' object cannot be interpreted as an integer")
    return value.__index__()


@inline
@split
def as_float(value: Any) -> float:
    if not hasattr(value, "__float__") and not hasattr(value, "__index__"):
        return static_failure(TypeError, f"must be real number, not {type(value).__name__}")
    return float(value)


@inline
@split
def abs(value: Any, /) -> Any:
    if not hasattr(value, "__abs__"):
        return static_failure(TypeError, f"bad operand type for abs(): '{type(value).__name__}'")
    return value.__abs__()


@inline
@split
def round(number: Any, ndigits: Any = None) -> Any:
    if not hasattr(number, "__round__"):
        return static_failure(TypeError, f"type {type(number).__name__} doesn't define __round__ method")
    if ndigits is None:
        return number.__round__()
    return number.__round__(ndigits)


@inline
@split
def pow(base: Any, exp: Any, mod: Any = None) -> Any:
    if mod is None:
        return base**exp
    if isinstance(base, float) or isinstance(exp, float) or isinstance(mod, float):
        return static_failure(TypeError, "pow() 3rd argument not allowed unless all arguments are integers")
    return base.__pow__(exp, mod)


@inline
@split
def divmod(a: Any, b: Any, /) -> Any:
    if hasattr(a, "__divmod__"):
        result = a.__divmod__(b)
        if result is not NotImplemented:
            return result
    if hasattr(b, "__rdivmod__"):
        reflected = b.__rdivmod__(a)
        if reflected is not NotImplemented:
            return reflected
    return static_failure(
        TypeError, f"unsupported operand type(s) for divmod(): '{type(a).__name__}' and '{type(b).__name__}'"
    )


@inline
def bin(number: Any, /) -> str:
    return format(as_index(number), "#b")


@inline
def oct(number: Any, /) -> str:
    return format(as_index(number), "#o")


@inline
def hex(number: Any, /) -> str:
    return format(as_index(number), "#x")
