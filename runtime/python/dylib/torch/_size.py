"""The shape of a tensor: a tuple, whose length is fixed if the rank is known."""

from dylib.intrinsics import Any, displays, inline, named, record, tuple_as
from dylib.numpy._axes import any_ints

__split__ = True


@inline
def _plain(size: Any) -> Any:
    return tuple_as(tuple, size)


@named("torch.Size")
@record
class Size(tuple):
    @inline
    @displays("sizes")
    def __new__(cls, sizes: Any = (), /) -> Any:
        return tuple_as(cls, tuple(any_ints(sizes)))

    @inline
    def __getitem__(self, key: Any) -> Any:
        return tuple_as(Size, _plain(self)[key]) if isinstance(key, slice) else _plain(self)[key]

    @inline
    def __add__(self, other: Any) -> Any:
        return Size(_plain(self) + _plain(other)) if isinstance(other, tuple) else NotImplemented

    @inline
    def __radd__(self, other: Any) -> Any:
        return Size(_plain(other) + _plain(self)) if isinstance(other, tuple) else NotImplemented

    @inline
    def __mul__(self, count: Any) -> Any:
        return tuple_as(Size, _plain(self) * count)

    __rmul__ = __mul__

    def __repr__(self) -> str:
        return "torch.Size([" + ", ".join([str(size) for size in self]) + "])"

    def numel(self) -> int:
        count = 1
        for size in self:
            count *= size
        return count
