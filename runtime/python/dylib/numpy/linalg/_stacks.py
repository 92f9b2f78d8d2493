"""The runtime factors one matrix at a time, in double precision. These bring arguments to that form and back."""

from dylib.intrinsics import Any, Static, inline, static_failure

from .._axes import allocate, product, reshaped
from .._complex import complex64
from .._conversion import asarray
from .._elementwise import cast
from .._promotion import double_precision, fractional, promote, real_part_type
from ._runtime import LinAlgError

__split__ = True


@inline
def matrices(a: Any) -> Any:
    """`a` in the dtype that results have."""
    a = asarray(a)
    if a.ndim < 2:
        static_failure(LinAlgError, f"{a.ndim}-dimensional array given. Array must be at least two-dimensional")
    return cast(a, fractional(a._element))


@inline
def square_matrices(a: Any) -> Any:
    a = matrices(a)
    if a.shape[-1] != a.shape[-2]:
        raise LinAlgError("Last 2 dimensions of the array must be square")
    return a


@inline
def as_stack(a: Any) -> Any:
    return reshaped(cast(a, double_precision(a._element)), (product(a.shape[:-2]), *a.shape[-2:]))


@inline
def new_stack(a: Any, *sizes: int) -> Any:
    return allocate(double_precision(a._element), (product(a.shape[:-2]), *sizes))


@inline
def new_real_stack(a: Any, *sizes: int) -> Any:
    return allocate(real_part_type(double_precision(a._element)), (product(a.shape[:-2]), *sizes))


@inline
def unstacked(results: Any, a: Any) -> Any:
    """With the leading axes and the precision of `a`."""
    dtype = real_part_type(a._element)
    if results._element._kind == "c":
        dtype = promote(dtype, complex64)
    return cast(reshaped(results, a.shape[:-2] + results.shape[1:]), dtype)._or_scalar()


def diagonal(x: Any, /, *, offset: Any = 0) -> Any:
    return asarray(x).diagonal(offset, -2, -1)


def trace(x: Any, /, *, offset: Any = 0, dtype: Static[Any] = None) -> Any:
    return asarray(x).trace(offset, -2, -1, dtype)
