"""Reading and writing `x[key]`. The runtime applies the key; here the types of its items give the result's rank."""

from dylib.intrinsics import (
    Any,
    Static,
    displays,
    inline,
    native,
    pure,
    reads,
    static_failure,
    static_map,
    unrolled,
    writes,
)
from dylib.numpy import _indexing as numpy
from dylib.numpy._axes import is_fixed
from dylib.numpy._ndarray import ndarray
from dylib.numpy._scalars import bool_, int64, uint8

from ._conversion import as_torch, from_data, natural_element, scalar, to_numpy
from ._elementwise import assign, cast, filler
from ._ranks import ANY_RANK, widest
from ._tensor import Tensor
from ._views import detach, select

__header__ = "dy/torch.hpp"
__split__ = True


@native("dy::torch::update")
class Update:
    """How a value that is written meets the element that is there."""


@pure("dy::torch::update::replace")
def replacing() -> Update: ...


@pure("dy::torch::update::sum")
def adding() -> Update: ...


@pure("dy::torch::update::product")
def multiplying() -> Update: ...


@pure("dy::torch::update::max")
def maximising() -> Update: ...


@pure("dy::torch::update::min")
def minimising() -> Update: ...


@pure("$x.row($index)", raises="tensor dimension", shape="index($x, $index)")
def _row[T, N](x: Tensor[T, N], index: int) -> Tensor[T, N - 1]: ...


@pure("$x.view<$M>($key)", raises="tensor dimension", plain="$key", shape="index($x, $key)")
def _plain_view[T, N, M](x: Tensor[T, N], rank: Static[M], *key: Any) -> Tensor[T, M]: ...


@pure("dy::torch::index<$M>($x, $key)", raises="any", shape="torch_index($x, $key)")
def _view[T, N, M](x: Tensor[T, N], rank: Static[M], *key: Any) -> Tensor[T, M]: ...


@reads("dy::torch::index<$M>($x, $key)", raises="any", shape="torch_index($x, $key)")
def _gather[T, N, M](x: Tensor[T, N], rank: Static[M], *key: Any) -> Tensor[T, M]: ...


@writes("dy::torch::index_put($x, $values, {$key}, $how)", raises="any", shape="assign(torch_index($x, $key), $values)")
def _put(x: Any, values: Any, how: Update, *key: Any) -> None: ...


@reads("$Result(dy::torch::index($x, dy::torch::listed_key($items)))", raises="any")
def _gather_listed[T, N](x: Tensor[T, N], items: Any) -> Tensor[T, -1]: ...


@writes("dy::torch::index_put($x, $values, dy::torch::listed_key($items), $how)", raises="any")
def _put_listed(x: Any, values: Any, how: Update, items: Any) -> None: ...


@inline
def _store(x: Any, values: Any, how: Update, key: Any) -> None:
    if not is_fixed(key):
        return _put_listed(x, values, how, key)
    _result_rank(x, key)
    return _put(x, values, how, *key)


@inline
def _subscript(item: Any) -> Any:
    """An item of a key, as the runtime takes it."""
    if isinstance(item, bool):
        return scalar(bool_(item))
    if isinstance(item, (list, tuple, range)):
        item = from_data(item, natural_element(item, int64))
    elif isinstance(item, ndarray):
        item = as_torch(item)
    if not isinstance(item, Tensor):
        return numpy._subscript(item)
    if item._element is bool_ or item._element is uint8:
        return cast(item, bool_)
    if item._element._kind != "i":
        static_failure(IndexError, "tensors used as indices must be long, int, byte or bool tensors")
    return item.item() if item._rank == 0 else cast(item, int64)


@inline
def _subscripts(key: Any) -> Any:
    if not isinstance(key, tuple):
        return (_subscript(key),)
    return static_map(_subscript, key) if is_fixed(key) else [_subscript(item) for item in key]


@inline
def _result_rank(x: Any, key: Any) -> int:
    named = numpy._count(key, int)
    selected = 0  # The rank that the index tensors broadcast to.
    for item in unrolled(key):
        if isinstance(item, Tensor):
            if item._rank == ANY_RANK:
                return ANY_RANK
            named += item._rank if item._element is bool_ else 1
            selected = widest(selected, 1 if item._element is bool_ else item._rank)
    if x._rank == ANY_RANK:
        return ANY_RANK
    if named + numpy._count(key, numpy._Slice) > x._rank:
        static_failure(IndexError, f"too many indices for tensor of dimension {x._rank}")
    return x._rank - named + selected + numpy._count(key, numpy._NewAxis)


@inline
def row(x: Any, index: int) -> Any:
    return _row(x, index) if x._rank > 0 else select(x, 0, index)


@inline
def _is_as_in_numpy(written: Any) -> bool:
    """A step must be positive here, and a new dimension gets another stride."""
    for item in unrolled(written if isinstance(written, tuple) else (written,)):
        if item is None or (isinstance(item, slice) and item.step is not None):
            return False
    return True


@inline
def _select(x: Any, key: Any, written: Any) -> Any:
    rank = _result_rank(x, key)
    if len(key) == 0:
        return detach(x)
    if numpy._count(key, int) < len(key):
        is_plain = rank != ANY_RANK and numpy._count(key, numpy._Ellipsis) <= 1 and _is_as_in_numpy(written)
        return (_plain_view if is_plain else _view)(x, rank, *key)
    for index in unrolled(key):
        x = row(x, index)
    return x


@inline
def get_item(x: Any, written: Any, /) -> Any:
    key = _subscripts(written)
    if not is_fixed(key):
        return _gather_listed(x, key)
    return _read(x, written, *key)


@inline
def _read(x: Any, written: Any, *key: Any) -> Any:
    """The items come as arguments so that a union among them is split."""
    return _select(x, key, written) if numpy._count(key, Tensor) == 0 else _gather(x, _result_rank(x, key), *key)


@inline
def as_values(value: Any, element: Any) -> Any:
    return cast(value, element) if isinstance(value, Tensor) else scalar(filler(value, element))


@inline
def set_item(x: Any, written: Any, value: Any, /) -> None:
    key = _subscripts(written)
    if isinstance(value, (list, tuple, ndarray)):
        static_failure(TypeError, f"can't assign a {type(value).__name__} to a tensor")
    if not is_fixed(key):
        _store(x, as_values(value, x._element), replacing(), key)
    else:
        _write(x, written, value, *key)


@inline
def _write(x: Any, written: Any, value: Any, *key: Any) -> None:
    if numpy._count(key, Tensor) > 0:
        if isinstance(value, Tensor) and value._element is not x._element and value.dim() > 0:
            raise RuntimeError("Index put requires the source and destination dtypes match")
        _store(x, as_values(value, x._element), replacing(), key)
    elif numpy._count(key, int) == len(key) == x._rank and not isinstance(value, Tensor):
        to_numpy(x)[key] = filler(value, x._element)
    else:
        assign(_select(x, key, written), value)


@inline
@displays("indices")
def index_put_(input: Any, indices: Any, values: Any, accumulate: bool = False) -> Any:
    if values._element is not input._element:
        static_failure(RuntimeError, "Index put requires the source and destination dtypes match")
    _store(input, values, adding() if accumulate else replacing(), _subscripts(tuple(indices)))
    return input


@inline
@displays("indices")
def index_put(input: Any, indices: Any, values: Any, accumulate: bool = False) -> Any:
    return index_put_(input.clone(), indices, values, accumulate)
