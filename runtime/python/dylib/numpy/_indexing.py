"""Reading and writing `a[key]`. The types of the key's items decide the operation and the rank of its result.

a[i, j]        a(i, j)
a[i]           a.row(i)
a[1:, None]    a.view<3>(from(1), new_axis)
a[mask]        a.gather<1>(mask)
"""

from dylib.builtins.slices import bound
from dylib.intrinsics import (
    Any,
    Optional,
    Static,
    inline,
    native,
    overload,
    pure,
    reads,
    static_failure,
    static_map,
    unrolled,
    writes,
)

from . import _core
from ._axes import flattened, is_fixed, to_index
from ._conversion import _index_array, asarray
from ._elementwise import assign, cast, operand, stored
from ._ndarray import ndarray
from ._scalars import bool_, int64
from ._shapes import broadcast_to

__header__ = "dy/array.hpp"
__split__ = True


@native("dy::nd::slice")
class _Slice:
    pass


@native("dy::nd::new_axis_t")
class _NewAxis:
    pass


@native("dy::nd::ellipsis_t")
class _Ellipsis:
    pass


@pure("dy::nd::new_axis", content="new_axis")
def _new_axis() -> _NewAxis: ...


@pure("dy::nd::ellipsis", content="ellipsis")
def _ellipsis() -> _Ellipsis: ...


@overload
@pure("dy::nd::all", content="slice(None, None, None)")
def _slice(start: None, stop: None, step: None) -> _Slice: ...


@overload
@pure("dy::nd::from($start)", content="slice($start, None, None)")
def _slice(start: int, stop: None, step: None) -> _Slice: ...


@overload
@pure("dy::nd::until($stop)", content="slice(None, $stop, None)")
def _slice(start: None, stop: int, step: None) -> _Slice: ...


@overload
@pure("dy::nd::slice($start, $stop)", content="slice($start, $stop, None)")
def _slice(start: int, stop: int, step: None) -> _Slice: ...


@overload
@pure("dy::nd::slice($start, $stop, $step)", content="slice($start, $stop, $step)")
def _slice(start: Optional[int], stop: Optional[int], step: Optional[int]) -> _Slice: ...


@overload
@reads("$a()", raises="array index")
def _load[T, N](a: ndarray[T, N]) -> T: ...


@overload
@reads(
    "$a($i)", raises="array index", first_index="$i", kind="bounds", shortcuts={"has_index($a, $i)": "$a.unchecked($i)"}
)
def _load[T, N](a: ndarray[T, N], i: int) -> T: ...


@overload
@reads(
    "$a($i, $j)",
    raises="array index",
    first_index="$i",
    kind="bounds",
    shortcuts={"has_index($a, $i, $j)": "$a.unchecked($i, $j)"},
)
def _load[T, N](a: ndarray[T, N], i: int, j: int) -> T: ...


@overload
@reads(
    "$a($i, $j, $k)",
    raises="array index",
    first_index="$i",
    kind="bounds",
    shortcuts={"has_index($a, $i, $j, $k)": "$a.unchecked($i, $j, $k)"},
)
def _load[T, N](a: ndarray[T, N], i: int, j: int, k: int) -> T: ...


@overload
@reads(
    "$a($i, $j, $k, $m)",
    raises="array index",
    first_index="$i",
    kind="bounds",
    shortcuts={"has_index($a, $i, $j, $k, $m)": "$a.unchecked($i, $j, $k, $m)"},
)
def _load[T, N](a: ndarray[T, N], i: int, j: int, k: int, m: int) -> T: ...


@overload
@writes("$a.set($value)", raises="array index")
def _store(a: Any, value: Any) -> None: ...


@overload
@writes(
    "$a.set($i, $value)",
    raises="array index",
    changes="$a",
    first_index="$i",
    kind="bounds",
    shortcuts={"has_index($a, $i) and writable($a)": "$a.unchecked($i) = $value"},
)
def _store(a: Any, value: Any, i: int) -> None: ...


@overload
@writes(
    "$a.set($i, $j, $value)",
    raises="array index",
    changes="$a",
    first_index="$i",
    kind="bounds",
    shortcuts={"has_index($a, $i, $j) and writable($a)": "$a.unchecked($i, $j) = $value"},
)
def _store(a: Any, value: Any, i: int, j: int) -> None: ...


@overload
@writes(
    "$a.set($i, $j, $k, $value)",
    raises="array index",
    changes="$a",
    first_index="$i",
    kind="bounds",
    shortcuts={"has_index($a, $i, $j, $k) and writable($a)": "$a.unchecked($i, $j, $k) = $value"},
)
def _store(a: Any, value: Any, i: int, j: int, k: int) -> None: ...


@overload
@writes(
    "$a.set($i, $j, $k, $m, $value)",
    raises="array index",
    changes="$a",
    first_index="$i",
    kind="bounds",
    shortcuts={"has_index($a, $i, $j, $k, $m) and writable($a)": "$a.unchecked($i, $j, $k, $m) = $value"},
)
def _store(a: Any, value: Any, i: int, j: int, k: int, m: int) -> None: ...


@pure(
    "$a.row($index)",
    raises="array index",
    first_index="$index",
    kind="bounds",
    row_of="$a",
    shortcuts={
        "has_index($a, $index) and is_transient()": "$a.borrowed_row($index)",
        "has_index($a, $index)": "$a.unchecked_row($index)",
    },
    shape="index($a, $index)",
)
def _row[T, N](a: ndarray[T, N], index: int) -> ndarray[T, N - 1]: ...


@pure("$a.view<$M>($index)", raises="array index", plain="$index", first_index="$index", shape="index($a, $index)")
def _view[T, N, M](a: ndarray[T, N], rank: Static[M], *index: Any) -> ndarray[T, M]: ...


@pure("$a.view<$M>($index)", raises="array", first_index="$index", shape="index($a, $index)")
def _sliced[T, N, M](a: ndarray[T, N], rank: Static[M], *index: Any) -> ndarray[T, M]:
    """A view without positions, which can raise only the ValueError of a zero step."""


@reads("$a.gather<$M>($index)", raises="array index", shape="index($a, $index)")
def _gather[T, N, M](a: ndarray[T, N], rank: Static[M], *index: Any) -> ndarray[T, M]: ...


@writes("$a.scatter($values, $index)", raises="array index", shape="assign(index($a, $index), $values)")
def _scatter(a: Any, values: Any, *index: Any) -> None: ...


@reads("$Result(dy::nd::offsets($a, {$index}))", raises="array index", shape="index($a, $index)")
def _offsets[M](a: Any, rank: Static[M], *index: Any) -> ndarray[int64, M]: ...


@reads("$a.at_offset($offset)")
def _at_offset[T, N](a: ndarray[T, N], offset: int64) -> T: ...


@writes("$a.set_at_offset($offset, $value)", raises="array index")
def _set_at_offset(a: Any, offset: int64, value: Any) -> None: ...


@inline
def _subscript(item: Any) -> Any:
    """An item of a key, as the runtime takes it."""
    if isinstance(item, slice):
        return _slice(bound(item.start), bound(item.stop), bound(item.step))
    if item is None:
        return _new_axis()
    if item is ...:
        return _ellipsis()
    if isinstance(item, (bool, bool_)):
        return asarray(item)
    if isinstance(item, (ndarray, list, tuple, range)):
        item = _index_array(item)
        if item._element is bool_:
            return item
        if item._element._kind not in "iu":
            static_failure(IndexError, "arrays used as indices must be of integer (or boolean) type")
        return to_index(item) if item.ndim == 0 else cast(item, int64)
    if not hasattr(item, "__index__"):
        static_failure(IndexError, f"'{type(item).__name__}' is not a valid index; use an int, slice or array")
    if hasattr(item, "numel") and item.numel() != 1:
        _core.stop("this tensor cannot index an array; convert it with .numpy()")
    return item.__index__()


@inline
def _subscripts(a: Any, key: Any) -> Any:
    if not isinstance(key, tuple):
        return (_subscript(key),)
    if is_fixed(key):
        return static_map(_subscript, key)
    # The rank of the result must be known, so a tuple of unknown length is taken to have an item for each axis.
    if len(key) > a.ndim:
        raise IndexError("too many indices for array")
    if len(key) < a.ndim:
        _core.stop("an index tuple of run-time length must have an item for each axis")
    index = ()
    for axis in unrolled(range(a.ndim)):
        index += (_subscript(key[axis]),)
    return index


@inline
def _count(index: Any, cls: Any) -> int:
    count = 0
    for item in unrolled(index):
        if isinstance(item, cls):
            count += 1
    return count


@inline
def _result_rank(a: Any, index: Any) -> int:
    removed = _count(index, int)
    selected = 0  # The rank that the index arrays broadcast to.
    for item in unrolled(index):
        if isinstance(item, ndarray):
            used, made = (item.ndim, 1) if item._element is bool_ else (1, item.ndim)
            removed += used
            selected = made if made > selected else selected
    if removed + _count(index, _Slice) > a.ndim:
        static_failure(IndexError, f"too many indices for array: array is {a.ndim}-dimensional")
    if _count(index, _Ellipsis) > 1:
        static_failure(IndexError, "an index can only have a single ellipsis ('...')")
    return a.ndim - removed + selected + _count(index, _NewAxis)


@inline
def _names_element(a: Any, index: Any) -> bool:
    return len(index) == a.ndim and _count(index, int) == a.ndim


@inline
def _select(a: Any, index: Any) -> Any:
    rank = _result_rank(a, index)
    if _count(index, int) == 0:
        return _sliced(a, rank, *index)
    return _row(a, index[0]) if len(index) == 1 else _view(a, rank, *index)


@inline
def get_item(a: Any, key: Any, /) -> Any:
    # NumPy takes a tensor of one element for an int, whatever its rank.
    if hasattr(key, "numel") and key._rank > 0 and key.numel() != 1:
        return get_item(a, asarray(key))
    return _read(a, *_subscripts(a, key))


@inline
def _read(a: Any, *index: Any) -> Any:
    """The items come as arguments so that a union among them is split."""
    if _names_element(a, index):
        return _load(a, *index) if a.ndim <= 4 else _load(_select(a, index))
    if _count(index, ndarray) == 0:
        return _select(a, index)
    return _gather(a, _result_rank(a, index), *index)


@inline
def set_item(a: Any, key: Any, value: Any, /) -> None:
    if hasattr(key, "numel") and key._rank > 0 and key.numel() != 1:
        return set_item(a, asarray(key), value)
    _write(a, value, *_subscripts(a, key))


@inline
def _write(a: Any, value: Any, *index: Any) -> None:
    if _names_element(a, index) and a.ndim <= 4:
        _store(a, stored(a._element, value), *index)
    elif _count(index, ndarray) == 0:
        assign(_select(a, index), value)
    else:
        _result_rank(a, index)
        _scatter(a, asarray(value, a._element), *index)


def update_at(ufunc: Any, a: Any, key: Any, *second: Any) -> None:
    """`ufunc.at`: unlike `a[key] += b`, it applies the ufunc again for a repeated index."""
    index = _subscripts(a, key)
    if _count(index, ndarray) == 0:
        view = _select(a, index)
        assign(view, ufunc(view, *second))
        return
    offsets = _offsets(a, _result_rank(a, index), *index)
    if len(second) == 1 and isinstance(operand(second[0]), ndarray):
        for offset, value in zip(flattened(offsets), flattened(broadcast_to(second[0], offsets.shape))):
            _set_at_offset(a, offset, cast(ufunc(_at_offset(a, offset), value), a._element))
    else:
        for offset in flattened(offsets):
            _set_at_offset(a, offset, cast(ufunc(_at_offset(a, offset), *second), a._element))
