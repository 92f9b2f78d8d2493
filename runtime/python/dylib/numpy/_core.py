"""The operations of the array core, which only arrange elements. A `dims` argument is an int or a sequence of ints."""

from dylib.intrinsics import Any, Index, Never, Optional, Static, pure, reads, writes

from ._ndarray import ndarray

__header__ = "dy/array.hpp"
__split__ = True


@writes("dy::nd::raise_unsupported($message)", raises="any")
def stop(message: str) -> Never:
    """Ends the program in a case that shows only at run time, and that cannot be done as NumPy does it."""


@pure("$Result::empty({$sizes})", raises="array", is_new="True", shape="new($sizes)")
def empty[T, N](dtype: type[T], rank: Static[N], *sizes: int) -> ndarray[T, N]: ...


@pure("$Result::zeros({$sizes})", raises="array", is_new="True", shape="new($sizes)")
def zeros[T, N](dtype: type[T], rank: Static[N], *sizes: int) -> ndarray[T, N]: ...


@pure("$Result::of({$length}, {$elements})", plain="$elements", shape="new($length)")
def vector[T](dtype: type[T], length: int, *elements: Any) -> ndarray[T, 1]: ...


@pure("$Result::of({$rows, $columns}, {$elements})", plain="$elements", shape="new(($rows, $columns))")
def matrix[T](dtype: type[T], rows: int, columns: int, *elements: Any) -> ndarray[T, 2]: ...


@pure("$Result(dy::nd::empty_like($Result::dtype, $model))", raises="array", shape="broadcast($model)")
def empty_like[T, U, N](dtype: type[T], model: ndarray[U, N]) -> ndarray[T, N]: ...


@reads("$a.copy()", is_new="True", shape="new(shape($a))")
def copy[T, N](a: ndarray[T, N]) -> ndarray[T, N]: ...


@reads("$Result(dy::nd::clone($a))", shape="broadcast($a)")
def clone[T, N](a: ndarray[T, N]) -> ndarray[T, N]: ...


@writes(
    "dy::assign($destination, dy::identity, $source)",
    raises="array",
    changes="$destination",
    shape="assign($destination, $source)",
)
def copy_into(destination: Any, source: Any) -> None:
    """The source is an array or scalar of the destination's dtype."""


@reads("$Result(dy::nd::true_positions($mask))")
def true_positions[T](dtype: type[T], mask: Any) -> ndarray[T, 1]: ...


@pure("$a.shape($axis)", value="size($a, $axis)")
def extent(a: Any, axis: int) -> int:
    """The axis must be in range, and not negative."""


@reads("$a.unchecked($index)")
def element_at[T, N](a: ndarray[T, N], index: int) -> T: ...


@pure("$a.transposed()", shape="transpose($a)")
def transposed[T, N](a: ndarray[T, N]) -> ndarray[T, N]: ...


@pure("$a.stride($axis)")
def stride(a: Any, axis: int) -> int: ...


@pure("std::int64_t{dy::nd::checked_axis($axis, $N)}", raises="array", content="$axis % $N")
def checked_axis[N](axis: Index, rank: Static[N]) -> int: ...


@pure("dy::nd::is_c_contiguous($a.as_operand())", layout="is_c_contiguous($a)")
def is_c_contiguous(a: Any) -> bool: ...


@pure("dy::nd::is_f_contiguous($a.as_operand())", layout="is_f_contiguous($a)")
def is_f_contiguous(a: Any) -> bool: ...


@pure("$a.is_writable()", value="writable($a)")
def is_writable(a: Any) -> bool: ...


@pure("dy::nd::may_share_memory($a.as_operand(), $b.as_operand())")
def may_share_memory(a: Any, b: Any) -> bool: ...


@pure("dy::nd::shares_memory($a, $b)")
def shares_memory(a: Any, b: Any) -> bool: ...


@reads("$Result(dy::nd::reshape($a, {$sizes}))", raises="array", shape="reshape($a, $sizes)")
def reshape[T, N, M](a: ndarray[T, N], rank: Static[M], *sizes: int) -> ndarray[T, M]: ...


@pure("$Result(dy::nd::transpose($a, $axes))", raises="array", shape="transpose($a, $axes)")
def transpose[T, N](a: ndarray[T, N], axes: Any) -> ndarray[T, N]: ...


@pure("$Result(dy::nd::swap_axes($a, $first, $second))", raises="array", shape="swap_axes($a, $first, $second)")
def swap_axes[T, N](a: ndarray[T, N], first: Index, second: Index) -> ndarray[T, N]: ...


@pure(
    "$Result(dy::nd::move_axes($a, $sources, $destinations))",
    raises="array",
    shape="move_axes($a, $sources, $destinations)",
)
def move_axes[T, N](a: ndarray[T, N], sources: Any, destinations: Any) -> ndarray[T, N]: ...


@pure("$Result(dy::nd::expand_dims($a, $axes))", raises="array", shape="expand_dims($a, $axes)")
def expand_dims[T, N, M](a: ndarray[T, N], rank: Static[M], axes: Any) -> ndarray[T, M]: ...


@pure("$Result(dy::nd::squeeze($a, $axes))", raises="array", shape="squeeze($a, $axes)")
def squeeze[T, N, M](a: ndarray[T, N], rank: Static[M], axes: Any) -> ndarray[T, M]: ...


@pure("$Result(dy::nd::flip($a, $axes))", raises="array", shape="like($a)")
def flip[T, N](a: ndarray[T, N], axes: Any) -> ndarray[T, N]: ...


@pure(
    "$Result(dy::nd::slice_axis($a, $axis, {$start, $stop, $step}))",
    raises="array",
    shape="slice_axis($a, $axis, $start, $stop, $step)",
)
def slice_axis[T, N](
    a: ndarray[T, N], axis: Index, start: Optional[int], stop: Optional[int], step: Optional[int] = None
) -> ndarray[T, N]: ...


@pure(
    "$Result(dy::nd::diagonal($a, $offset, $first, $second))",
    raises="array",
    shape="diagonal($a, $offset, $first, $second)",
)
def diagonal[T, N](a: ndarray[T, N], offset: Index, first: Index, second: Index) -> ndarray[T, N - 1]: ...


@pure("$Result(dy::nd::in_memory_order($a))")
def in_memory_order[T, N](a: ndarray[T, N]) -> ndarray[T, N]: ...


@pure("$Result(dy::nd::reinterpret($a, $Result::dtype))", raises="array")
def reinterpret[T, U, N](a: ndarray[T, N], dtype: type[U]) -> ndarray[U, N]: ...


@pure("$Result(dy::nd::complex_part($a, $part))", shape="like($a)")
def complex_part[T, U, N](a: ndarray[T, N], dtype: type[U], part: int) -> ndarray[U, N]: ...


@pure("$Result(dy::nd::as_strided($a, $shape, $strides))", raises="array", shape="like(new($shape))")
def as_strided[T, N, M](a: ndarray[T, N], rank: Static[M], shape: Any, strides: Any) -> ndarray[T, M]: ...


@pure("$Result(dy::nd::read_only($a))", shape="same($a)")
def read_only[T, N](a: ndarray[T, N]) -> ndarray[T, N]: ...


@pure("$Result(dy::nd::broadcast_to($a, $shape))", raises="array", shape="broadcast_to($a, $shape)")
def broadcast_to[T, N, M](a: ndarray[T, N], rank: Static[M], shape: Any) -> ndarray[T, M]: ...


@pure(
    "$Result(dy::nd::sliding_windows($a, $window, $axes))", raises="array", shape="sliding_windows($a, $window, $axes)"
)
def sliding_windows[T, N, M](a: ndarray[T, N], rank: Static[M], window: Any, axes: Any) -> ndarray[T, M]: ...
