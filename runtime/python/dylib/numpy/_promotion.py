"""Which dtype a result has. A dtype is its scalar class, so all of this runs at translation time.

The Python classes `int`, `float` and `complex` stand for weak scalars, which adopt the other operand's precision.
"""

from dylib.intrinsics import Any, Static, inline, is_constant, static_error, static_failure, unrolled

from ._complex import complex64, complex128
from ._dtypes import DType
from ._ndarray import ndarray
from ._scalars import bool_, float32, float64, generic, int8, int16, int32, int64, uint8, uint16, uint32, uint64

__split__ = True

DTYPES = (bool_, int8, int16, int32, int64, uint8, uint16, uint32, uint64, float32, float64, complex64, complex128)


@inline
def is_scalar(value: Any) -> bool:
    return isinstance(value, (generic, int, float, complex))


@inline
def element_type(value: Any) -> Any:
    """The dtype of an array or scalar."""
    if isinstance(value, ndarray):
        return value._element
    if isinstance(value, generic):
        return type(value)
    if isinstance(value, bool):
        return bool_
    if isinstance(value, int):
        return int
    return float if isinstance(value, float) else complex


@inline
def kind_of(value: Any) -> str:
    return strong(element_type(value))._kind


def strong(dtype: Any) -> Any:
    """The NumPy class that a Python class stands for."""
    if dtype is bool:
        return bool_
    if dtype is int:
        return int64
    if dtype is float:
        return float64
    return complex128 if dtype is complex else dtype


def scalar_class(spec: Static[Any], default: Any = float64) -> Any:
    """What a `dtype=` argument means."""
    if spec is None:
        return default
    if isinstance(spec, DType):
        return spec.type
    if isinstance(spec, str) and not is_constant(spec):
        static_error("the name of a dtype must be a constant", help="pass the class, such as np.float32")
    for dtype in unrolled(DTYPES):
        if spec in dtype._names if isinstance(spec, str) else strong(spec) is dtype:
            return dtype
    given = "object" if spec is object else spec
    name = given if isinstance(given, str) else getattr(given, "__name__", type(given).__name__)
    return static_error(f"arrays of dtype '{name}' are not supported", help="use bool, an int, float or complex dtype")


def promote(first: Any, second: Any) -> Any:
    a, b = strong(first), strong(second)
    if a is not first and b is second:
        return _adopt(b, a)
    if a is first and b is not second:
        return _adopt(a, b)
    return _common(a, b) if a._level <= b._level else _common(b, a)


def _adopt(dtype: Any, weak: Any) -> Any:
    if dtype._level >= weak._level:
        return dtype
    return complex64 if dtype is float32 else weak


def _common(lower: Any, higher: Any) -> Any:
    if lower is bool_:
        return higher
    if lower._kind == higher._kind:
        return lower if lower._size > higher._size else higher
    if higher._kind == "f":
        return higher if lower._fits_single else float64
    if higher._kind == "c":
        return higher if lower._fits_single else complex128
    signed, unsigned = (lower, higher) if lower._kind == "i" else (higher, lower)
    for dtype in unrolled((int16, int32, int64)):
        if dtype._size >= signed._size and dtype._size > unsigned._size:
            return dtype
    return float64


@inline
def common_type(*values: Any) -> Any:
    """The dtype that arrays and scalars promote to. The weak ones join last, so that they stay weak."""
    result = bool_
    for value in unrolled(values):
        if isinstance(value, (ndarray, generic)):
            result = promote(result, element_type(value))
    for value in unrolled(values):
        result = promote(result, element_type(value))
    return result


def is_same_kind_cast(source: Any, target: Any) -> bool:
    return source._level <= target._level and not (source._kind == "i" and target._kind == "u")


def real_part_type(dtype: Any) -> Any:
    if dtype is complex64:
        return float32
    return float64 if dtype is complex128 else dtype


def accumulator(dtype: Any) -> Any:
    """The dtype of a sum or product."""
    if dtype._kind in "bi":
        return int64
    return uint64 if dtype._kind == "u" else dtype


# A ufunc has one of the following rules, which gives the dtype it computes in from the promoted dtype of its inputs.


def unchanged(dtype: Any) -> Any:
    return dtype


def comparable(dtype: Any) -> Any:
    """The same, except that integers of different types are compared as they are."""
    return dtype


def truth(dtype: Any) -> Any:
    return bool_


def not_bool(dtype: Any) -> Any:
    if dtype is bool_:
        static_failure(TypeError, "this operation is not defined for boolean arrays; use ^ or ~, or astype(int)")
    return dtype


def numeric(dtype: Any) -> Any:
    return int8 if dtype is bool_ else dtype


def real(dtype: Any) -> Any:
    if dtype._kind == "c":
        static_failure(TypeError, "this operation is not defined for complex numbers")
    return dtype


def real_numeric(dtype: Any) -> Any:
    return numeric(real(dtype))


def bitwise(dtype: Any) -> Any:
    if dtype._kind in "fc":
        static_failure(TypeError, f"this operation needs integers, not {dtype.__name__}")
    return dtype


def integral(dtype: Any) -> Any:
    return numeric(bitwise(dtype))


def fractional(dtype: Any) -> Any:
    return dtype if dtype._kind in "fc" else float64


def double_precision(dtype: Any) -> Any:
    return promote(dtype, float64)


def inexact(dtype: Any) -> Any:
    if dtype._size == 1:
        static_error(
            f"NumPy computes this in float16 for {dtype.__name__}, and float16 is not supported",
            help="convert the argument first, with astype(np.float32)",
        )
    return promote(dtype, float32)


def real_inexact(dtype: Any) -> Any:
    return inexact(real(dtype))
