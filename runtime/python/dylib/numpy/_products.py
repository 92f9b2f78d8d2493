"""Products of vectors, matrices and tensors."""

from dylib.intrinsics import (
    Any,
    Static,
    displays,
    inline,
    is_constant,
    reads,
    static_error,
    static_failure,
    static_map,
    unrolled,
)

from ._axes import allocate, as_rows, fixed_ints, flattened, is_sequence, reshaped, size_along, to_index, with_rank
from ._conversion import asarray
from ._elementwise import cast, deliver, strengthened
from ._ndarray import ndarray
from ._promotion import promote
from ._reductions import total
from ._shapes import broadcast_shapes, diagonal, moveaxis

__header__ = "dy/matmul.hpp"
__split__ = True


@reads("dy::matmul($a, $b)", raises="array", shape="matmul($a, $b)", fixed_sizes="dy/array/fixed.hpp")
def _vector_product[T, N](a: ndarray[T, N], b: Any) -> T: ...


@reads("dy::matmul($a, $b)", raises="array", shape="matmul($a, $b)", fixed_sizes="dy/array/fixed.hpp")
def _matrix_product[T, N, M](a: ndarray[T, N], b: Any, rank: Static[M]) -> ndarray[T, M]: ...


@inline
def matmul(x1: Any, x2: Any, /, out: Any = None) -> Any:
    a, b = asarray(x1), asarray(x2)
    if a.ndim == 0 or b.ndim == 0:
        static_failure(ValueError, "matmul: an operand is a scalar; use * instead")
    dtype = promote(a._element, b._element)
    a, b = cast(a, dtype), cast(b, dtype)
    rank = a.ndim if a.ndim > b.ndim else b.ndim
    if rank == 1:
        return deliver(_vector_product(a, b), out)
    return deliver(_matrix_product(a, b, rank - 1 if a.ndim == 1 or b.ndim == 1 else rank), out)


@inline
def dot(a: Any, b: Any, out: Any = None) -> Any:
    a, b = strengthened(a), strengthened(b)
    if a.ndim == 0 or b.ndim == 0:
        return deliver(a * b, out)
    return matmul(a, b, out) if b.ndim <= 2 or a.ndim == 1 else deliver(_contract(a, b, -1, -2), out)


def _contract(a: Any, b: Any, a_axes: Any, b_axes: Any) -> Any:
    a_rows, a_outer = as_rows(a, a_axes)
    b_rows, b_outer = as_rows(b, b_axes)
    if len(fixed_ints(a_axes)) != len(fixed_ints(b_axes)):
        static_failure(ValueError, "shape-mismatch for sum")
    for a_axis, b_axis in unrolled(zip(fixed_ints(a_axes), fixed_ints(b_axes))):
        if size_along(a, a_axis) != size_along(b, b_axis):
            raise ValueError(f"shapes {a.shape} and {b.shape} not aligned")
    return reshaped(matmul(a_rows, b_rows.T), a_outer + b_outer)


@inline
@displays("axes")
def tensordot(a: Any, b: Any, axes: Any = 2) -> Any:
    if is_sequence(axes):
        return _contract(asarray(a), asarray(b), axes[0], axes[1])
    if not is_constant(axes):
        static_error("the number of axes decides the rank of the result, so it must be a constant")
    return _contract(asarray(a), asarray(b), static_map(to_index, range(-axes, 0)), static_map(to_index, range(axes)))


def inner(a: Any, b: Any, /) -> Any:
    a, b = strengthened(a), strengthened(b)
    return a * b if a.ndim == 0 or b.ndim == 0 else _contract(a, b, -1, -1)._or_scalar()


def vdot(a: Any, b: Any, /) -> Any:
    return matmul(flattened(asarray(a)).conj(), flattened(asarray(b)))


def vecdot(x1: Any, x2: Any, /, *, axis: Any = -1) -> Any:
    return matmul(moveaxis(x1, axis, -1).conj()[..., None, :], moveaxis(x2, axis, -1)[..., None])[
        ..., 0, 0
    ]._or_scalar()


def matvec(x1: Any, x2: Any, /) -> Any:
    return matmul(x1, asarray(x2)[..., None])[..., 0]


def vecmat(x1: Any, x2: Any, /) -> Any:
    return matmul(asarray(x1).conj()[..., None, :], x2)[..., 0, :]


@inline
def outer(a: Any, b: Any, out: Any = None) -> Any:
    return deliver(flattened(asarray(a))[:, None] * flattened(asarray(b)), out)


def kron(a: Any, b: Any) -> Any:
    a, b = asarray(a), asarray(b)
    a, b = with_rank(a, b.ndim), with_rank(b, a.ndim)
    a_shape, b_shape, shape = (), (), ()
    for a_size, b_size in unrolled(zip(a.shape, b.shape)):
        a_shape += (a_size, 1)
        b_shape += (1, b_size)
        shape += (a_size * b_size,)
    return reshaped(asarray(reshaped(a, a_shape) * reshaped(b, b_shape)), shape)._or_scalar()


def cross(a: Any, b: Any, axisa: Any = -1, axisb: Any = -1, axisc: Any = -1, axis: Any = None) -> Any:
    if axis is not None:
        axisa = axisb = axisc = axis
    u, v = moveaxis(a, axisa, -1), moveaxis(b, axisb, -1)
    if u.shape[-1] != 3 or v.shape[-1] != 3:
        raise ValueError("Both input arrays must be (arrays of) 3-dimensional vectors")
    result = allocate(promote(u._element, v._element), broadcast_shapes(u.shape, v.shape))
    first, second, target = with_rank(u, v.ndim).T, with_rank(v, u.ndim).T, result.T
    for component in range(3):
        following, last = (component + 1) % 3, (component + 2) % 3
        target[component] = first[following] * second[last] - first[last] * second[following]
    return moveaxis(result, -1, axisc)


def trace(a: Any, offset: Any = 0, axis1: Any = 0, axis2: Any = 1, dtype: Static[Any] = None) -> Any:
    return total(diagonal(a, offset, axis1, axis2), -1, dtype)
